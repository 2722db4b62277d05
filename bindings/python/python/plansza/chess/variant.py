"""A board for each of Lichess's seven variants."""

from plansza._native import Board, uci_variant


class CrazyhouseBoard(Board):
    """A captured piece may be dropped back on the board. `pocket` counts them."""

    uci_variant = "crazyhouse"


class AtomicBoard(Board):
    """A capture blows up the pieces around it. Blow up the king to win."""

    uci_variant = "atomic"


class AntichessBoard(Board):
    """Capturing is compulsory. Run out of pieces or moves to win."""

    uci_variant = "antichess"


class ThreeCheckBoard(Board):
    """A third check wins too. `checks_given` counts them."""

    uci_variant = "3check"


class KingOfTheHillBoard(Board):
    """A king that reaches the centre wins too."""

    uci_variant = "kingofthehill"


class HordeBoard(Board):
    """White has 36 pawns and no king. Black wins by taking all of them."""

    uci_variant = "horde"


class RacingKingsBoard(Board):
    """Check is forbidden, and the first king on the eighth rank wins."""

    uci_variant = "racingkings"


VARIANTS: list[type[Board]] = [
    Board,
    CrazyhouseBoard,
    AtomicBoard,
    AntichessBoard,
    ThreeCheckBoard,
    KingOfTheHillBoard,
    HordeBoard,
    RacingKingsBoard,
]
_BOARDS = {board.uci_variant: board for board in VARIANTS}


def find_variant(name: str) -> type[Board]:
    """The class of board for a name such as "Standard", "Three-check" or "ZH"."""
    return _BOARDS[uci_variant(name)]
