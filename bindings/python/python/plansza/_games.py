"""What goes with a `Referee`: its answers, Morris records, and the solver."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from plansza import _native
from plansza._reading import Games, OnError, Path, Source


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    winner: str | None
    """The player who won, if one did."""
    reason: str
    """A code that never changes, such as "checkmate"."""
    sentence: str
    """Both of those, for a person."""

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True)
class Win:
    """The shortest forced win."""

    plies: int
    """How many turns it takes, counting both players'."""
    moves: list[str]
    """The moves to the end of the game, with the longest defence."""
    is_only: bool | None
    """Whether no other first turn wins as quickly. None if a limit stopped that search."""


class Record(NamedTuple):
    """A Morris record's tags, and the game of its main line."""

    tags: dict[str, str]
    game: _native.Referee


def read_records(
    source: Source,
    *,
    rules: str | None = None,
    encoding: str | None = None,
    lenient: bool = False,
    on_error: OnError | None = None,
) -> Games[Record]:
    """Reads Morris records as `chess.pgn.read` reads PGN.

    `rules` names the rule set, for records that do not say it.
    """

    def start(chunks: Iterator[bytes]) -> Callable[[], Record | None]:
        read = _native.RecordReader(chunks, encoding, lenient, rules).read
        return lambda: (found := read()) and Record(dict(found[0]), found[1])

    return Games(source, encoding, on_error, start)


def solve(
    path: Path,
    rules: str = "polish",
    *,
    progress: bool | Callable[[float], object] = True,
    threads: int | None = None,
    memory: int | None = None,
) -> _native.Table:
    """Solves a rule set of Morris, writes its table to `path`, and opens it.

    With nine men that takes minutes, and the file has about 1 GB. Progress is shown on standard
    error, unless `progress` is False, or a function to call with the share that is done. Rules that
    need more than `memory` bytes are refused. After Ctrl-C, `path` is as it was.
    """
    shown = None

    def report(done: float) -> None:
        nonlocal shown
        if callable(progress):
            progress(done)
        elif progress and shown != (percent := int(100 * done)):
            shown = percent
            print(f"\rSolving {rules}: {percent}%", end="", file=sys.stderr, flush=True)

    try:
        _native.solve(path, rules, threads, memory, report)
    finally:
        if shown is not None:
            print(file=sys.stderr)
    return _native.Table(path)
