"""Opening books in the Polyglot format."""

import random as _random
from collections.abc import Container, Iterator
from typing import NamedTuple

from plansza._errors import Error, NoMoveError
from plansza._native import Board, Book, Move
from plansza._native import zobrist_hash as zobrist_hash
from plansza._reading import Path


class Entry(NamedTuple):
    """A move that a book gives for a position."""

    key: int
    weight: int
    learn: int
    move: Move


class Reader:
    """An open book."""

    def __init__(self, path: Path) -> None:
        self._book: Book | None = Book(path)

    def find_all(
        self, board: Board, *, minimum_weight: int = 1, exclude_moves: Container[Move] = ()
    ) -> Iterator[Entry]:
        """The book's legal moves in a position. One with a weight of 0 counts as deleted."""
        if self._book is None:
            raise Error("the book has been closed", "closed")
        entries = [Entry(zobrist_hash(board), *found) for found in self._book.look_up(board)]
        return (
            it for it in entries if it.weight >= minimum_weight and it.move not in exclude_moves
        )

    def find(
        self, board: Board, *, minimum_weight: int = 1, exclude_moves: Container[Move] = ()
    ) -> Entry:
        """The first entry with the greatest weight. Without one, it raises an IndexError."""
        entries = self.find_all(board, minimum_weight=minimum_weight, exclude_moves=exclude_moves)
        return max(_at_least_one(entries), key=lambda entry: entry.weight)

    def weighted_choice(
        self,
        board: Board,
        *,
        exclude_moves: Container[Move] = (),
        random: _random.Random | None = None,
    ) -> Entry:
        """A random entry, as likely as its weight says. Without one, it raises an IndexError."""
        entries = _at_least_one(self.find_all(board, exclude_moves=exclude_moves))
        choices = _random.choices if random is None else random.choices
        return choices(entries, [entry.weight for entry in entries])[0]

    def close(self) -> None:
        """Closes the file."""
        self._book = None

    def __enter__(self) -> "Reader":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_reader(path: Path) -> Reader:
    """Opens a book."""
    return Reader(path)


def _at_least_one(entries: Iterator[Entry]) -> list[Entry]:
    if found := list(entries):
        return found
    raise NoMoveError("the book has no move for this position", "not-in-book")
