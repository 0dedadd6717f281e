"""Has pydantic build each schema when it is first used.

A server builds them all as it starts. The app starts at every opening and uses few of them.
"""

import os
import sys
import warnings


def build_at_first_use() -> None:
    """Call this before FastAPI is imported."""
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # looking for them reads every package's metadata
    # It is not in the app, and FastAPI would search for it again for each parameter of each route.
    sys.modules["pydantic.v1"] = None  # type: ignore[assignment]
    from pydantic import BaseModel, TypeAdapter
    from pydantic.warnings import UnsupportedFieldAttributeWarning

    BaseModel.model_config["defer_build"] = True
    # FastAPI passes no setting on to its adapters. This is private API, but the app has its own pydantic.
    TypeAdapter._defer_build = True  # type: ignore[assignment, method-assign]
    # FastAPI hides this warning only while it makes an adapter.
    warnings.simplefilter("ignore", UnsupportedFieldAttributeWarning)
