"""An engine's scores, which PGN's `%eval` holds too."""

from dataclasses import dataclass
from functools import total_ordering
from typing import overload


@total_ordering
@dataclass(frozen=True, eq=False, repr=False)
class Score:
    """How well one side stands: `Cp`, `Mate` or `MateGiven`. A better score is greater."""

    # 1 if this side mates, -1 if it is mated, and 0 for centipawns.
    _mater: int
    _number: int

    def is_mate(self) -> bool:
        """Whether either side mates."""
        return self._mater != 0

    def mate(self) -> int | None:
        """The moves to the mate, which are negative for the side that is mated. Or None."""
        return self._number if self.is_mate() else None

    @overload
    def score(self, *, mate_score: int) -> int: ...
    @overload
    def score(self, *, mate_score: int | None = None) -> int | None: ...
    def score(self, *, mate_score: int | None = None) -> int | None:
        """The centipawns. A mate gives None, or else `mate_score` less its moves."""
        if not self.is_mate():
            return self._number
        return None if mate_score is None else self._mater * mate_score - self._number

    def _rank(self) -> tuple[int, int]:
        return self._mater, -self._number if self.is_mate() else self._number

    def __eq__(self, other: object) -> bool:
        return self._rank() == other._rank() if isinstance(other, Score) else NotImplemented

    def __lt__(self, other: "Score") -> bool:
        return self._rank() < other._rank() if isinstance(other, Score) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._rank())

    def __neg__(self) -> "Score":
        if self._mater == -1 and self._number == 0:
            return MateGiven
        return Mate(-self._number) if self.is_mate() else Cp(-self._number)

    def __str__(self) -> str:
        if self.is_mate():
            return f"#{'+' if self._mater > 0 else '-'}{abs(self._number)}"
        return f"{self._number:+d}" if self._number else "0"

    def __repr__(self) -> str:
        if self == MateGiven:
            return "MateGiven"
        return f"{type(self).__name__}({str(self).lstrip('#')})"


class Cp(Score):
    """A lead in hundredths of a pawn."""

    def __init__(self, cp: int) -> None:
        super().__init__(0, cp)


class Mate(Score):
    """A mate in so many moves. With 0 or less, it is this side that is mated."""

    def __init__(self, moves: int) -> None:
        super().__init__(1 if moves > 0 else -1, moves)


MateGiven = Score(1, 0)


@dataclass(frozen=True, eq=False, repr=False)
class PovScore:
    """A score, and the side whose score it is."""

    relative: Score
    turn: bool

    def pov(self, color: bool) -> Score:
        """The score of this side."""
        return self.relative if color == self.turn else -self.relative

    def white(self) -> Score:
        """White's score."""
        return self.pov(True)

    def black(self) -> Score:
        """Black's score."""
        return self.pov(False)

    def is_mate(self) -> bool:
        """Whether either side mates."""
        return self.relative.is_mate()

    def __eq__(self, other: object) -> bool:
        return self.white() == other.white() if isinstance(other, PovScore) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.white())

    def __repr__(self) -> str:
        return f"PovScore({self.relative!r}, {'WHITE' if self.turn else 'BLACK'})"


def score_of(centipawns: int | None, mate: int | None) -> Score:
    """A score as the native module gives it."""
    return Mate(mate or 0) if centipawns is None else Cp(centipawns)
