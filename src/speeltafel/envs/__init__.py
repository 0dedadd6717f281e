"""PettingZoo AEC environments for Trio Domino and Sudoku Sandokan. See docs/bots.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "The environments need PettingZoo: install speeltafel with its extra, speeltafel[envs].",
        name="pettingzoo",
    )

from speeltafel.envs.sandokan import sandokan_env
from speeltafel.envs.trio import trio_env

__all__ = ["sandokan_env", "trio_env"]
