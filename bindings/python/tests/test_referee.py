import copy
import io
import json
import pickle
import random
import signal
import threading
from pathlib import Path

import pytest

import plansza
from plansza import Referee, chess

GAMES = ["chess", "morris", "mlynek", *["crazyhouse", "atomic", "antichess", "three-check"]]
GAMES += ["king-of-the-hill", "horde", "racing-kings"]


def played(name, rules=None, moves=60, seed=0):
    game, rng = Referee(name, rules), random.Random(seed)
    while not game.is_over() and len(game.moves) < moves:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    ("name", "rules"), [(name, rules) for name in GAMES for rules in Referee(name).rule_sets]
)
def test_every_game_is_played_saved_and_recorded(name, rules):
    game = played(name, rules)
    twins = [Referee.load(game.save()), Referee.unpack(game.pack()), game.copy()]
    for twin in [*twins, pickle.loads(pickle.dumps(game)), copy.deepcopy(game), copy.copy(game)]:
        assert twin == game and (twin.game, twin.rules, twin.moves) == (name, rules, game.moves)
        twin.undo()
        assert twin != game
    assert eval(repr(game)).position == game.position
    assert "version" in json.loads(game.save())
    text = io.StringIO(game.to_record({"White": "Ola"}))
    if name in ("morris", "mlynek"):
        ((tags, again),) = plansza.read_records(text)
        assert again.history() == game.history()
    else:
        tags, moves = (record := chess.pgn.read_game(text)).headers, record.mainline_moves()
        assert [move.uci() for move in moves] == game.moves
    assert tags["White"] == "Ola"


def test_refusals_are_explained_in_both_languages():
    for language, words in [("en", "There is already a man on d2."), ("pl", "d2")]:
        game = Referee("morris", "standard", language=language)
        game.play("d2")
        with pytest.raises(plansza.IllegalMoveError, match=words) as raised:
            copy.copy(game).play("d2")
        assert (raised.value.code, "There" in str(raised.value)) == (
            "point-taken",
            language == "en",
        )


@pytest.mark.parametrize(
    ("act", "code"),
    [
        (lambda it: it.play("hello"), "unreadable"),
        (lambda it: it.undo(), "nothing-to-undo"),
        (lambda it: it.claim_draw(), "no-claim"),
        (lambda it: it.resign("white"), "bad-argument"),
        (lambda it: it.best_move(11), "bad-argument"),
        (lambda it: it.best_move(-1), "bad-argument"),
        (lambda it: it.best_move(time=float("nan")), "bad-argument"),
        (lambda it: it.prove(30, nodes=10), "limit"),
        (lambda it: it.move_of(599), "illegal-action"),
        (lambda it: it.load("{}"), "bad-save"),
        (lambda it: it.unpack(b"\xff"), "bad-save"),
        (lambda it: Referee("go"), "unknown-name"),
        (lambda it: Referee("morris", "fide"), "unknown-name"),
        (lambda it: Referee("morris", position="x"), "bad-position"),
        (lambda it: Referee("atomic").planes(), "no-actions"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(act, code):
    game = Referee("morris")
    with pytest.raises(plansza.Error) as raised:
        act(game)
    assert (raised.value.code, game) == (code, Referee("morris"))


def test_a_mill_is_two_moves_or_one_turn():
    steps = Referee("morris", "standard", position="WW./.../.../....../.../.../B.. w 7 7 0 3")
    whole = steps.copy()
    steps.play("g7")
    assert (steps.turn, steps.legal_moves()) == ("light", ["xa1"])
    steps.play("xa1")
    whole.play("g7xa1")
    assert steps == whole and whole.history() == ["g7xa1"]


def test_endings():
    game = Referee("chess", "fide")
    for move in ["f3", "e5", "g4", "Qh4#"]:
        game.play(move)
    assert game.outcome() == plansza.Outcome("black", "checkmate", "Black wins: checkmate")
    assert (game.legal_moves(), game.best_move()) == ([], None)
    game.undo()
    for end, outcome in [
        (game.resign, ("white", "resignation")),
        (game.agree_draw, (None, "agreement")),
    ]:
        end()
        assert (game.outcome().winner, game.outcome().reason) == outcome
        game.undo()
    game = Referee("chess", "fide", position="7k/8/8/8/8/8/8/KR6 w - - 100 90")
    game.claim_draw()
    assert game.outcome().reason == "move-limit"


def test_the_opponent_and_the_prover():
    morphy = Referee(position="kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
    win = morphy.prove(5)
    assert (win.plies, win.moves[0], win.is_only, morphy.prove(1)) == (3, "a1a6", True, None)
    assert morphy.best_move(depth=4) == "a1a6"
    for name in GAMES:
        game = played(name, moves=6)
        moves = {game.best_move(level=3, nodes=2000, seed=7) for _ in range(2)}
        assert len(moves) == 1 and moves <= set(game.legal_moves())


def test_solving_shows_progress_and_gives_a_perfect_player(tmp_path, capsys):
    table = pickle.loads(pickle.dumps(plansza.solve(tmp_path / "six.table", "six")))
    assert "100%" in capsys.readouterr().err
    # Six Men's Morris is known to be a draw.
    assert (table.rules, table.value(Referee("morris", "six"))) == ("six", "draw")
    for name in ["morris", "mlynek"]:
        games = (played(name, "six", moves=16, seed=seed) for seed in range(100))
        game = next(it for it in games if not it.is_over() and table.value(it) == "win")
        assert set(table.moves(game)) == set(game.legal_moves())
        assert table.moves(game)[table.best_move(game, time=0.05)] == "win"
        ours, theirs = table.prove(game, 5), game.prove(5)
        assert (ours and ours.plies) == (theirs and theirs.plies)
    for other in [Referee("morris"), Referee("chess")]:
        with pytest.raises(plansza.Error) as raised:
            table.value(other)
        assert raised.value.code == "other-rules"
    with pytest.raises(plansza.Error, match="not a"):
        plansza.Table(Path(__file__))
    with pytest.raises(plansza.Error, match="memory"):
        plansza.solve(tmp_path / "nine.table", memory=1000, progress=False)


@pytest.mark.parametrize(
    "call",
    [
        lambda folder: Referee().best_move(time=3600),
        lambda folder: Referee().prove(40),
        lambda folder: plansza.random_games(Referee(), 10**8),
        lambda folder: plansza.solve(folder / "nine.table", progress=False),
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(call, tmp_path):
    # A job that a shell runs in the background starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread needs the GIL in order to send the signal.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        call(tmp_path)
    assert list(tmp_path.iterdir()) == []
