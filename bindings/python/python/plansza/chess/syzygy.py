"""Syzygy endgame tablebases, for standard chess."""

from plansza import _native
from plansza._errors import MissingTableError as MissingTableError
from plansza._native import Board, Move
from plansza._reading import Path


class Tablebase:
    """The tables of some folders. Threads can share it.

    A position that they do not cover, as when a side may castle, raises `MissingTableError`.
    """

    def __init__(self) -> None:
        self._folders: list[Path] = []
        self._tables = _native.Tablebase([])

    def add_directory(self, directory: Path) -> None:
        """Adds the tables of another folder."""
        self._tables = _native.Tablebase([*self._folders, directory])
        self._folders.append(directory)

    def probe_wdl(self, board: Board) -> int:
        """For the side to move, 2 is a win, 0 a draw and -2 a loss.

        1 and -1 are a win and a loss that the fifty-move rule makes a draw.
        """
        return self._tables.wdl(board)

    def probe_dtz(self, board: Board) -> int:
        """The plies to the next capture, pawn move or mate. It has the sign of `probe_wdl`."""
        return self._tables.dtz(board)

    def get_wdl(self, board: Board, default: int | None = None) -> int | None:
        """`probe_wdl`, or `default` for a position that is not covered."""
        try:
            return self.probe_wdl(board)
        except MissingTableError:
            return default

    def get_dtz(self, board: Board, default: int | None = None) -> int | None:
        """`probe_dtz`, or `default` for a position that is not covered."""
        try:
            return self.probe_dtz(board)
        except MissingTableError:
            return default

    def best_move(self, board: Board) -> Move | None:
        """A perfect move under the fifty-move rule, or None if there is no move."""
        return self._tables.best_move(board)

    def close(self) -> None:
        """Closes the files, and forgets the folders."""
        self._folders, self._tables = [], _native.Tablebase([])

    def __enter__(self) -> "Tablebase":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_tablebase(directory: Path) -> Tablebase:
    """Opens the tables of a folder."""
    tablebase = Tablebase()
    tablebase.add_directory(directory)
    return tablebase
