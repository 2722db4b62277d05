"""Plays the `uci` example against Stockfish held to a rating, at 50 ms a move.

Usage: uci_strength.py STOCKFISH RATING [GAMES]
"""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import chess
from chess.engine import Limit, SimpleEngine
from programs import build

# Each is played with both colours.
OPENINGS = [
    "e4 e5 Nf3 Nc6",
    "e4 c5 Nf3 d6",
    "e4 e6 d4 d5",
    "e4 c6 d4 d5",
    "e4 d6 d4 Nf6",
    "d4 d5 c4 e6",
    "d4 d5 c4 c6",
    "d4 Nf6 c4 g6",
    "c4 e5 Nc3 Nf6",
    "Nf3 d5 g3 Nf6",
]


def play(number: int, ours: str, stockfish: str, rating: int) -> float:
    """Our points from one game."""
    board, our_color = chess.Board(), number % 2 == 0
    for san in OPENINGS[number // 2 % len(OPENINGS)].split():
        board.push_san(san)
    with SimpleEngine.popen_uci(ours) as we, SimpleEngine.popen_uci(stockfish) as they:
        they.configure({"UCI_LimitStrength": True, "UCI_Elo": rating})
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            move = (we if board.turn == our_color else they).play(board, Limit(time=0.05)).move
            assert move is not None
            board.push(move)
    return float(board.turn != our_color) if board.is_checkmate() else 0.5


def main() -> None:
    stockfish, rating = sys.argv[1], int(sys.argv[2])
    games = int(sys.argv[3]) if len(sys.argv) > 3 else 100
    ours = build("--release", "--example", "uci")
    with ThreadPoolExecutor(2) as pool:
        points = list(pool.map(lambda number: play(number, ours, stockfish, rating), range(games)))
    counts = Counter(points)
    print(f"{counts[1]} wins, {counts[0.5]} draws, {counts[0]} losses: {sum(points) / games:.0%}")


if __name__ == "__main__":
    main()
