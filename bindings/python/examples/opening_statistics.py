"""How each first move scores in a PGN dump.

python opening_statistics.py lichess_db.pgn.zst
"""

import sys
from collections import Counter, defaultdict

from plansza import chess


def main(path: str) -> None:
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for game in chess.pgn.read(path, on_error=lambda error: print(error, file=sys.stderr)):
        first = game.next()
        if first is not None and game.board() == chess.Board():
            results[first.san()][game.headers["Result"]] += 1

    print("move   games  White   draw  Black")
    for move, counts in sorted(results.items(), key=lambda item: -item[1].total()):
        shares = (f"{counts[result] / counts.total():7.0%}" for result in ("1-0", "1/2-1/2", "0-1"))
        print(f"{move:5}{counts.total():7}{''.join(shares)}")


if __name__ == "__main__":
    main(sys.argv[1])
