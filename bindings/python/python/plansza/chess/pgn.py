"""Reading and writing PGN, as it is really saved."""

import contextlib
import re
import weakref
from collections.abc import Callable, Iterator
from typing import TextIO

from plansza._errors import RecordError as RecordError
from plansza._native import PgnReader
from plansza._reading import Games, OnError, Source
from plansza.chess._nodes import ChildNode as ChildNode
from plansza.chess._nodes import Examples as Examples
from plansza.chess._nodes import Game as Game
from plansza.chess._nodes import GameNode as GameNode
from plansza.chess._views import Headers as Headers

NAG_GOOD_MOVE, NAG_MISTAKE, NAG_BRILLIANT_MOVE, NAG_BLUNDER = range(1, 5)
NAG_SPECULATIVE_MOVE, NAG_DUBIOUS_MOVE = range(5, 7)


def read(
    source: Source,
    *,
    encoding: str | None = None,
    lenient: bool = False,
    on_error: OnError | None = None,
) -> Games[Game]:
    """The games of a path or an open file, which may be compressed with gzip, bzip2 or zstd.

    The text is UTF-8, unless `encoding` or a byte-order mark says otherwise. A bad game raises a
    `RecordError`. To go on past it, give a function as `on_error`, which is called with the error
    instead. `lenient` repairs faults that leave the main line beyond doubt.
    """
    return Games(source, encoding, on_error, lambda chunks: _reader(chunks, encoding, lenient))


def _reader(
    chunks: Iterator[bytes], encoding: str | None = None, lenient: bool = False
) -> Callable[[], Game | None]:
    read_tree = PgnReader(chunks, encoding, lenient).read

    def read_next() -> Game | None:
        tree = read_tree()
        if tree is None:
            return None
        game = Game.__new__(Game)
        game._tree = tree
        return game

    return read_next


def read_game(handle: TextIO) -> Game | None:
    """The next game of a file that is open as text, or None at its end.

    A bad game raises a `RecordError`, whose line counts from where this call began. The next call
    reads the next game. `read` is faster.
    """
    if handle not in _handles:
        _handles[handle] = _Handle(weakref.proxy(handle))
    return _handles[handle].read_game()


_ENDS_WITH_RESULT = re.compile(r"(1-0|0-1|1/2-1/2|\*)\s*\Z")


class _Handle:
    """Reads no further than the blank line after a game, so that `tell` and `seek` work.

    Where no blank line parts two games, the second has been read too, and waits here.
    """

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._read: Callable[[], Game | None] = lambda: None
        self._waiting: Game | RecordError | None = None
        self._place: int | None = None
        self._has_read = False

    def read_game(self) -> Game | None:
        found = self._waiting if self._waiting and self._place == self._tell() else self._begin()
        self._has_read, self._waiting = True, None
        self._waiting = found and self._next()
        self._place = self._tell() if self._waiting else None
        if isinstance(found, RecordError):
            raise found
        return found

    def _begin(self) -> Game | RecordError | None:
        while True:
            self._read = _reader(self._to_next_gap())
            found = self._next()
            # Text without a game is a title or a last word, unless it is all that the file holds.
            is_prose = isinstance(found, RecordError) and found.code == "no-game"
            if not (is_prose and (self._has_read or self._is_at_tag())):
                return found

    def _next(self) -> Game | RecordError | None:
        try:
            return self._read()
        except RecordError as error:
            return error

    def _tell(self) -> int | None:
        # A pipe cannot tell, and neither can a file that is being iterated.
        with contextlib.suppress(OSError):
            return self._file.tell()
        return None

    def _is_at_tag(self) -> bool:
        place = self._tell()
        if place is None:
            return False
        is_tag = self._file.read(1) == "["
        self._file.seek(place)
        return is_tag

    def _to_next_gap(self) -> Iterator[bytes]:
        lines: list[str] = []
        is_in_comment = has_ended = may_have_ended = False
        for line in iter(self._file.readline, ""):
            lines.append(line)
            if line.isspace() and (has_ended or (may_have_ended and self._is_at_tag())):
                break
            if "{" in line or "}" in line:
                is_in_comment = line.rfind("{") > line.rfind("}")
            has_ended = not is_in_comment and bool(_ENDS_WITH_RESULT.search(line[-16:]))
            if not line.isspace():
                may_have_ended = not is_in_comment and not line.rstrip().endswith("]")
            if len(lines) == 1024:
                yield "".join(lines).encode()
                lines.clear()
        yield "".join(lines).encode()


_handles: weakref.WeakKeyDictionary[TextIO, _Handle] = weakref.WeakKeyDictionary()
