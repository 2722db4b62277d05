"""What bad input raises. Some are also what python-chess raises in the same place."""


class Error(ValueError):
    """Bad input, which has changed nothing. `code` names the cause for a program."""

    def __init__(self, message: str, code: str = "bad-argument") -> None:
        super().__init__(message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])


class InvalidMoveError(Error):
    """The text is not a move."""


class IllegalMoveError(Error):
    """The rules forbid the move, and the message says why."""


class AmbiguousMoveError(Error):
    """The text fits several moves."""


class NoMoveError(Error, IndexError):
    """There is no such move to take back, or to look at."""


class NoVariationError(NoMoveError, KeyError):
    """A node has no such variation."""


class MissingTableError(Error, KeyError):
    """The tablebase does not cover the position."""


class EngineError(Error, RuntimeError):
    """An engine refused an option, or broke the protocol."""


class EngineTerminatedError(EngineError):
    """The engine's program has ended."""


class RecordError(Error):
    """A game of a file is bad. Reading can go on with the next, unless the error `is_fatal`.

    `game`, `line` and `column` count from 1, and are 0 where they are not known.
    """

    def __init__(
        self,
        message: str,
        code: str = "bad-record",
        game: int = 0,
        line: int = 0,
        column: int = 0,
        is_fatal: bool = False,
    ) -> None:
        super().__init__(message, code)
        self.game, self.line, self.column, self.is_fatal = game, line, column, is_fatal
