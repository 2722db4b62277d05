"""Finds puzzles in Morris records: positions with just one way to win in three turns.

python morris_puzzles.py games.txt
"""

import sys

from plansza import read_records


def main(path: str) -> None:
    for tags, game in read_records(path):
        # Wins are near the end, so go through the game backwards.
        for _ in range(min(len(game.moves), 12)):
            game.undo()
            win = game.prove(plies=5)
            if win is not None and win.plies == 5 and win.is_only:
                print(f"{tags.get('Event', '?')}: {game.turn} to play and win\n{game}")
                print(f"Position: {game.position}\nSolution: {' '.join(win.moves)}\n")
                break


if __name__ == "__main__":
    main(sys.argv[1])
