"""The examples and the README run, and every public name has a docstring."""

import gzip
import inspect
import re
import subprocess
import sys
from pathlib import Path

import plansza
from plansza import Referee, chess

PACKAGE = Path(__file__).parents[1]
PGN = '[White "Tal"] 1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. e5 *\n\n1. d4 1/2-1/2\n'


def run(example, *arguments):
    command = [sys.executable, PACKAGE / "examples" / example, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_opening_statistics(tmp_path):
    (tmp_path / "games.pgn.gz").write_bytes(gzip.compress(PGN.encode()))
    lines = run("opening_statistics.py", tmp_path / "games.pgn.gz").splitlines()
    rows = [["e4", "2", "50%", "0%", "50%"], ["d4", "1", "0%", "100%", "0%"]]
    assert [line.split() for line in lines[1:]] == rows


def test_the_learner_learns():
    first, *_, last = map(float, re.findall(r"[-+]\d\.\d+", run("learner.py")))
    assert last > first + 0.3


def test_morris_puzzles(tmp_path):
    records = []
    for moves in plansza.random_games(Referee("morris"), 30, seed=1, keep_moves=True).moves:
        game = Referee("morris")
        for move in moves:
            game.play(move)
        records.append(game.to_record())
    (tmp_path / "games.txt").write_text("".join(records))
    output = run("morris_puzzles.py", tmp_path / "games.txt")
    puzzles = re.findall(r"Position: (.*)\nSolution: (.*)", output)
    assert puzzles
    for position, solution in puzzles:
        game = Referee("morris", position=position)
        solver = game.turn
        for move in solution.split():
            game.play(move)
        assert (game.outcome().winner, len(game.history())) == (solver, 5)


def test_pettingzoo_passes_its_own_test():
    assert run("pettingzoo_env.py").count("Passed API test") == 2


def test_the_readme(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.pgn.gz").write_bytes(gzip.compress(PGN.encode()))
    blocks = re.findall(r"```python\n(.*?)```", (PACKAGE / "README.md").read_text("utf-8"), re.S)
    assert blocks
    for block in blocks:
        exec(block, {})


def test_every_public_name_has_a_docstring():
    modules = [plansza, chess, chess.pgn, chess.engine, chess.polyglot, chess.syzygy, chess.variant]
    for module in modules:
        for name, value in inspect.getmembers(module, callable):
            if name[0] == "_" or not getattr(value, "__module__", "").startswith("plansza"):
                continue
            # These are imported there for the module's own use.
            if value.__module__ == "plansza._native" and inspect.isclass(value):
                continue
            assert inspect.getdoc(value), name
            for member, item in vars(value).items() if inspect.isclass(value) else []:
                if member[0] != "_" and (
                    inspect.isroutine(item) or inspect.isgetsetdescriptor(item)
                ):
                    assert inspect.getdoc(getattr(value, member)), (name, member)
