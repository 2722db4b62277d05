"""Times plansza beside python-chess, and beside bulletchess and rust-chess if they are installed.

python benches/speed.py GAMES.pgn
"""

import importlib
import importlib.util
import math
import random
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import plansza

ROUNDS = 9
# Each returns how much work it did.
Workloads = dict[str, Callable[[], int]]

path = Path(sys.argv[1])
records = [game for game in plansza.chess.pgn.read(path) if "FEN" not in game.headers][:200]
sans = [[node.san() for node in game.mainline()] for game in records]
fens = [node.board().fen() for game in records[:80] for node in game.mainline()]


def with_python_chess_names(chess: Any) -> Workloads:
    """The same code runs python-chess and plansza."""
    boards = [chess.Board(fen) for fen in fens]

    def random_games() -> int:
        choose, plies = random.Random(1).choice, 0
        while plies < 5000:
            board = chess.Board()
            while not board.is_game_over():
                board.push(choose(list(board.legal_moves)))
                plies += 1
        return plies

    def read_sans() -> int:
        for game in sans:
            board = chess.Board()
            for san in game:
                board.push_san(san)
        return sum(map(len, sans))

    def read_game_by_game() -> int:
        with open(path, encoding="utf-8") as file:
            return count_moves(iter(lambda: chess.pgn.read_game(file), None))

    return {
        "random games": random_games,
        "SAN read and played": read_sans,
        "FEN read": lambda: sum(1 for fen in fens if chess.Board(fen)),
        "FEN written": lambda: sum(1 for board in boards if board.fen()),
        "PGN to headers and moves": read_game_by_game,
        "PGN by read_game": read_game_by_game,
    }


def count_moves(games: Any) -> int:
    return sum(len(list(game.mainline_moves())) for game in games if game.headers["White"])


def with_bulletchess(bullet: Any) -> Workloads:
    boards = [bullet.Board.from_fen(fen) for fen in fens]

    def random_games() -> int:
        choose, plies = random.Random(1).choice, 0
        while plies < 5000:
            board = bullet.Board()
            while board not in bullet.MATE and board not in bullet.FORCED_DRAW:
                board.apply(choose(board.legal_moves()))
                plies += 1
        return plies

    def read_sans() -> int:
        read = bullet.Move.from_san
        for game in sans:
            board = bullet.Board()
            for san in game:
                board.apply(read(san, board))
        return sum(map(len, sans))

    def read_pgn() -> int:
        with bullet.pgn.PGNFile.open(str(path)) as file:
            return sum(len(game.moves) for game in iter(file.next_game, None) if game.white_player)

    return {
        "random games": random_games,
        "SAN read and played": read_sans,
        "FEN read": lambda: sum(1 for fen in fens if bullet.Board.from_fen(fen)),
        "FEN written": lambda: sum(1 for board in boards if board.fen()),
        "PGN to headers and moves": read_pgn,
    }


def with_rust_chess(rust: Any) -> Workloads:
    boards = [rust.Board(fen) for fen in fens]

    def random_games() -> int:
        choose, plies = random.Random(1).choice, 0
        while plies < 5000:
            board = rust.Board()
            while board.get_status() == rust.BoardStatus.ONGOING:
                board.make_move(choose(list(board.generate_legal_moves())), check_legality=False)
                plies += 1
        return plies

    # It refuses some signs, and needs to be told of en passant.
    plain_sans = [
        [
            re.sub("[=+#]", "", node.san()) + " e.p." * node.parent.board().is_en_passant(node.move)
            for node in game.mainline()
        ]
        for game in records
    ]

    def read_sans() -> int:
        for game in plain_sans:
            board = rust.Board()
            for san in game:
                board.make_move(board.get_move_from_san(san), check_legality=False)
        return sum(map(len, sans))

    return {
        "random games": random_games,
        "SAN read and played": read_sans,
        "FEN read": lambda: sum(1 for fen in fens if rust.Board(fen)),
        "FEN written": lambda: sum(1 for board in boards if board.get_fen()),
    }


def main() -> None:
    importlib.import_module("chess.pgn")
    rivals = {
        "python-chess": with_python_chess_names(importlib.import_module("chess")),
        "plansza": with_python_chess_names(plansza.chess),
    }
    rivals["plansza"]["PGN to headers and moves"] = lambda: count_moves(
        plansza.chess.pgn.read(path)
    )
    for name, workloads in [("bulletchess", with_bulletchess), ("rust_chess", with_rust_chess)]:
        if importlib.util.find_spec(name):
            rivals[name] = workloads(importlib.import_module(name))

    for row in rivals["python-chess"]:
        best = {name: math.inf for name, workloads in rivals.items() if row in workloads}
        for _ in range(ROUNDS):
            for name in list(best):
                try:
                    best[name] = min(best[name], seconds_each(rivals[name][row]))
                except ValueError as error:
                    print(f"{name} fails at {row}: {error}", file=sys.stderr)
                    del best[name]
        base = best.pop("python-chess")
        ratios = ", ".join(f"{name} {base / seconds:.0f}x" for name, seconds in best.items())
        print(f"{row}: {ratios} (python-chess takes {base * 1e6:.1f} µs)")


def seconds_each(workload: Callable[[], int]) -> float:
    """Every rival runs for at least as long, so that none gains by slipping between two stalls."""
    started, done = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < 0.3:
        done += workload()
    return elapsed / done


if __name__ == "__main__":
    main()
