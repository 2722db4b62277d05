"""A client for engines that speak UCI, such as Stockfish."""

import os
import threading
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, TypedDict, overload

from plansza._errors import EngineError as EngineError
from plansza._errors import EngineTerminatedError as EngineTerminatedError
from plansza._native import Board, Engine, Move
from plansza._reading import Path
from plansza.chess._scores import Cp as Cp
from plansza.chess._scores import Mate as Mate
from plansza.chess._scores import MateGiven as MateGiven
from plansza.chess._scores import PovScore as PovScore
from plansza.chess._scores import Score as Score
from plansza.chess._scores import score_of


@dataclass
class Limit:
    """When an engine must stop. Times are in seconds. With nothing set, it has one second."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    _: KW_ONLY
    white_clock: float | None = None
    black_clock: float | None = None
    white_inc: float | None = None
    black_inc: float | None = None
    remaining_moves: int | None = None


class InfoDict(TypedDict, total=False):
    """One line that an engine has found. `multipv` is 1 for the best."""

    score: PovScore
    pv: list[Move]
    depth: int
    nodes: int
    multipv: int


@dataclass
class PlayResult:
    """An engine's move, the answer that it expects, and its best line."""

    move: Move | None
    ponder: Move | None
    info: InfoDict


class Option(NamedTuple):
    """A setting of an engine. `var` lists the choices of a "combo"."""

    name: str
    type: str
    default: str | int | bool
    min: int | None
    max: int | None
    var: list[str]


class SimpleEngine:
    """A running engine. One that dies, hangs or plays an illegal move raises an error."""

    id: dict[str, str]
    """The engine's "name"."""
    options: dict[str, Option]
    """What `configure` can set."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._close = weakref.finalize(self, engine.close)
        # A search takes several commands, which those of another thread must not come between.
        self._lock = threading.Lock()
        self._game: object = None
        self._lines = 1
        name, options = engine.describe()
        self.id = {} if name is None else {"name": name}
        self.options = {
            name: Option(name, kind, _typed(kind, default), least, greatest, choices)
            for name, kind, default, least, greatest, choices in options
        }

    @classmethod
    def popen_uci(
        cls, command: Path | Sequence[Path], *, timeout: float = 10.0, cwd: Path | None = None
    ) -> "SimpleEngine":
        """Starts a program, or a list of a program and its arguments.

        `timeout` is how many seconds it may be late with an answer.
        """
        words = [command] if isinstance(command, str | os.PathLike) else list(command)
        return cls(Engine(words, timeout, cwd))

    def configure(self, options: Mapping[str, str | int | bool | None]) -> None:
        """Sets options. To press a button, give it None."""
        with self._lock:
            for name, value in options.items():
                if name.lower() == "multipv":
                    raise EngineError("pass multipv= to analyse instead", "bad-option")
                text = str(value).lower() if isinstance(value, bool) else str(value)
                self._engine.set_option(name, "" if value is None else text)

    def play(self, board: Board, limit: Limit, *, game: object = None) -> PlayResult:
        """The engine's move. When `game` changes, the engine is told that a new game has begun."""
        move, (best, *_) = self._search(board, limit, 1, game)
        line = best.get("pv", [])
        return PlayResult(move, line[1] if len(line) > 1 and line[0] == move else None, best)

    @overload
    def analyse(self, board: Board, limit: Limit, *, game: object = None) -> InfoDict: ...
    @overload
    def analyse(
        self, board: Board, limit: Limit, *, multipv: int, game: object = None
    ) -> list[InfoDict]: ...
    def analyse(
        self, board: Board, limit: Limit, *, multipv: int | None = None, game: object = None
    ) -> InfoDict | list[InfoDict]:
        """The best line with its score. With `multipv`, a list of up to so many lines."""
        _, lines = self._search(board, limit, multipv or 1, game)
        return lines[0] if multipv is None else lines

    def quit(self) -> None:
        """Ends the engine's program."""
        self._close()

    close = quit

    def __enter__(self) -> "SimpleEngine":
        return self

    def __exit__(self, *_: object) -> None:
        self.quit()

    def __repr__(self) -> str:
        return f"<SimpleEngine {self.id.get('name')!r}>"

    def _search(
        self, board: Board, limit: Limit, lines: int, game: object
    ) -> tuple[Move | None, list[InfoDict]]:
        with self._lock:
            if lines != self._lines:
                self._engine.set_option("MultiPV", str(lines))
                self._lines = lines
            if game != self._game:
                self._engine.new_game()
                self._game = game
            found = self._engine.search(board, limit)
        if found is None:
            score = Mate(0) if board.is_checkmate() else Cp(0)
            return None, [InfoDict(score=PovScore(score, board.turn), depth=0)]
        infos = [
            InfoDict(
                score=PovScore(score_of(centipawns, mate), board.turn),
                pv=line,
                depth=depth,
                nodes=nodes,
                multipv=rank,
            )
            for rank, depth, nodes, centipawns, mate, line in found[1]
        ]
        return found[0], infos or [InfoDict()]


def _typed(kind: str, default: str) -> str | int | bool:
    if kind == "spin" and default.removeprefix("-").isdecimal():
        return int(default)
    return default == "true" if kind == "check" else default
