"""A stream of games from a path or a file, for PGN and for Morris records."""

import os
import weakref
from collections.abc import Callable, Iterator
from typing import Generic, Protocol, TypeVar

from plansza._errors import Error, RecordError

T = TypeVar("T")
_CHUNK = 1 << 16


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Path = str | os.PathLike[str]
Source = Path | Readable
OnError = Callable[[RecordError], object]


class Games(Generic[T]):
    """An iterator of games. After it has raised a `RecordError`, it goes on with the next game.

    A file that it opened is closed at the end, or by `close`, or at the end of a `with` block.
    """

    def __init__(
        self,
        source: Source,
        encoding: str | None,
        on_error: OnError | None,
        start: Callable[[Iterator[bytes]], Callable[[], T | None]],
    ) -> None:
        self._close: Callable[[], object] = lambda: None
        if isinstance(source, str | os.PathLike):
            source = open(source, "rb")  # noqa: SIM115 - it outlives this call
            self._close = weakref.finalize(self, source.close)
        self._on_error = on_error
        self._read = start(_chunks(source, encoding))

    def __iter__(self) -> "Games[T]":
        return self

    def __next__(self) -> T:
        while True:
            try:
                game = self._read()
            except RecordError as error:
                if self._on_error is None or error.is_fatal:
                    raise
                self._on_error(error)
                continue
            if game is None:
                self.close()
                raise StopIteration
            return game

    def close(self) -> None:
        """Stops reading."""
        self._read = lambda: None
        self._close()

    def __enter__(self) -> "Games[T]":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _chunks(file: Readable, encoding: str | None) -> Iterator[bytes]:
    while chunk := file.read(_CHUNK):
        if isinstance(chunk, str) and encoding is not None:
            raise Error("a file that is open as text has its encoding already")
        yield chunk.encode() if isinstance(chunk, str) else chunk
