import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from speeltafel import IllegalMove, make_bot
from speeltafel.envs import sandokan_env, trio_env

every_env = pytest.mark.parametrize(
    ("make", "players", "options"),
    [
        (trio_env, 1, {}),
        (trio_env, 2, {}),
        (trio_env, 4, {"ending": "play-out", "doubling": "all"}),
        (sandokan_env, 2, {}),
        (sandokan_env, 3, {"judge": "clash", "calls": "auto"}),
    ],
)


@every_env
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoos_own_tests_pass(make, players, options):
    api_test(make(players, **options), num_cycles=200)
    seed_test(lambda: make(players, **options), num_cycles=50)


@every_env
def test_the_mask_holds_the_legal_moves_and_the_winner_is_rewarded(make, players, options):
    env, rewards = make(players, **options), {}
    env.reset(seed=3)
    match = env.match
    bot = make_bot(match.game.name, "medium", 1)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        if over:
            env.step(None)
            continue
        view, actions = match.view(env.possible_agents.index(agent)), env.legal_actions()
        assert np.flatnonzero(observation["action_mask"]).tolist() == sorted(actions)
        assert sorted(actions.values()) == sorted(view["legal"])
        env.step({move: action for action, move in actions.items()}[bot.choose(view)])
    assert max(rewards, key=rewards.get) in [f"player_{seat}" for seat in match.winners]
    assert sum(rewards.values()) == pytest.approx(match.scores[0] if players == 1 else 0)


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    env = trio_env()
    env.reset(seed=1)
    with pytest.raises(IllegalMove, match="not in the action mask"):
        env.step(int(np.argmin(env.last()[0]["action_mask"])))
    assert not env.match.history


def test_a_bad_option_is_refused_at_once():
    with pytest.raises(ValueError, match="ending takes choice"):
        trio_env(ending="never")
