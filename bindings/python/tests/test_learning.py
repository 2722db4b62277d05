import numpy as np
import pytest

import plansza
from plansza import Envs, Referee


@pytest.mark.parametrize(("name", "rules"), [("chess", "casual"), ("morris", "standard")])
def test_envs_agree_with_a_referee_for_each_game(name, rules):
    envs = Envs(name, 6, rules=rules, max_moves=200, seed=1)
    games, step, ends = [Referee(name, rules) for _ in range(len(envs))], envs.observe(), set()
    for _ in range(700):
        assert envs.positions() == [game.position for game in games]
        assert (step.planes == [game.planes() for game in games]).all()
        assert (step.masks == [game.mask() for game in games]).all()
        assert step.players.tolist() == [game.players.index(game.turn) for game in games]
        step = envs.step(actions := envs.sample())
        for index, game in enumerate(games):
            game.play(game.move_of(actions[index]))
            winner = game.outcome() and game.outcome().winner
            rewards = [0 if not winner else 1 if it == winner else -1 for it in game.players]
            is_cut = not game.is_over() and len(game.moves) == 200
            end = step.terminated[index], step.truncated[index]
            assert (step.rewards[index].tolist(), end) == (rewards, (game.is_over(), is_cut))
            assert (envs.final_planes(index) is not None) == any(end)
            if any(end):
                assert (envs.final_planes(index)[0] == game.planes()).all()
                games[index] = Referee(name, rules)
            ends.add(end)
    assert len(ends) == 3


def test_a_finished_game_has_no_actions():
    game = Referee("chess")
    assert game.action_of("e4") == 64 * 1 + 12
    game.resign()
    assert not game.mask().any()
    for call in [lambda: game.move_of(64 * 1 + 12), lambda: game.action_of("e4")]:
        with pytest.raises(plansza.Error) as error:
            call()
        assert error.value.code == "game-over"


def test_a_symmetry_turns_planes_and_actions_alike():
    assert [len(Referee(name).symmetries()) for name in ["morris", "chess"]] == [16, 1]
    game = Referee(position="4k3/8/8/8/8/8/1P6/R3K3 w - - 0 1")
    image = Referee(position="3k4/8/8/8/8/8/6P1/3K3R w - - 0 1")
    cells, actions = game.symmetries()[1]
    assert (game.planes().ravel()[cells] == image.planes()).all()
    assert (game.mask()[actions] == image.mask()).all()


def test_a_step_is_overwritten_only_on_request():
    envs = Envs("morris", 2)
    first = envs.step([0, 1])
    kept = first.planes.copy()
    second = envs.step([1, 0])
    assert (first.planes == kept).all() and (second.planes != kept).any()
    assert envs.step([2, 2], out=first) is first and (first.planes == envs.observe().planes).all()


@pytest.mark.parametrize("actions", [[0, 599], [0, -1], [0], [0.0, 1.0], [[0, 1]], [0, 10**30]])
def test_bad_actions_change_nothing(actions):
    envs = Envs("morris", 2)
    with pytest.raises(plansza.Error):
        envs.step(actions)
    assert envs.positions() == [Referee("morris").position] * 2


@pytest.mark.parametrize(
    "arguments", [("mlynek", 1), ("horde", 1), ("chess", -1), ("chess", 2**40)]
)
def test_bad_envs(arguments):
    with pytest.raises(plansza.Error):
        Envs(*arguments)


def test_arrays_that_cannot_be_filled_are_refused():
    envs = Envs("chess", 2)
    step = envs.observe()
    for changes in [{"planes": np.asfortranarray(step.planes)}, {"truncated": step.terminated}]:
        with pytest.raises(plansza.Error):
            envs.step(envs.sample(), out=step._replace(**changes))


def test_a_reset_goes_back_to_each_games_own_start():
    envs, fen = Envs("chess", 2, seed=3), "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"
    envs.restart(1, fen)
    envs.step(envs.sample().astype(np.int32))
    envs.reset()
    assert envs.positions() == [Referee().position, fen]
    assert (Envs("chess", 50, seed=3).sample() == Envs("chess", 50, seed=3).sample()).all()


@pytest.mark.parametrize("name", ["chess", "morris", "atomic"])
def test_random_games_replay_under_a_referee(name):
    games = plansza.random_games(Referee(name), 20, seed=1, max_moves=150, keep_moves=True)
    for score, length, has_ended, moves in zip(*games, strict=True):
        game = Referee(name)
        for move in moves:
            game.play(move)
        winner = game.outcome() and game.outcome().winner
        scores = dict(zip(game.players, [1, -1], strict=True))
        assert (score, length, has_ended) == (scores.get(winner, 0), len(moves), game.is_over())
    again = plansza.random_games(Referee(name), 2000, seed=1, max_moves=150)
    assert again.moves is None and (again.lengths[:20] == games.lengths).all()
