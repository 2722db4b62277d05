"""Chess under python-chess's names, with the same meanings. The README lists what differs."""

import enum
from dataclasses import dataclass

from plansza._errors import AmbiguousMoveError as AmbiguousMoveError
from plansza._errors import Error as _Error
from plansza._errors import IllegalMoveError as IllegalMoveError
from plansza._errors import InvalidMoveError as InvalidMoveError
from plansza._native import Board as Board
from plansza._native import LegalMoveGenerator as LegalMoveGenerator
from plansza._native import Move as Move
from plansza._native import Piece as Piece
from plansza._native import SquareSet as SquareSet
from plansza.chess import engine as engine
from plansza.chess import pgn as pgn
from plansza.chess import polyglot as polyglot
from plansza.chess import syzygy as syzygy
from plansza.chess import variant as variant

Color = bool
WHITE, BLACK = True, False
COLORS = [WHITE, BLACK]
COLOR_NAMES = ["black", "white"]

PieceType = int
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = PIECE_TYPES = range(1, 7)
PIECE_SYMBOLS = [None, *"pnbrqk"]
PIECE_NAMES = [None, "pawn", "knight", "bishop", "rook", "queen", "king"]

Square = int
SQUARES = list(range(64))
A1, B1, C1, D1, E1, F1, G1, H1 = range(0, 8)
A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)
FILE_NAMES = list("abcdefgh")
RANK_NAMES = list("12345678")
SQUARE_NAMES = [file + rank for rank in RANK_NAMES for file in FILE_NAMES]

# A bit for each square, as in `Board.castling_rights`.
BB_SQUARES = [1 << square for square in SQUARES]
BB_A1, BB_B1, BB_C1, BB_D1, BB_E1, BB_F1, BB_G1, BB_H1 = BB_SQUARES[0:8]
BB_A2, BB_B2, BB_C2, BB_D2, BB_E2, BB_F2, BB_G2, BB_H2 = BB_SQUARES[8:16]
BB_A3, BB_B3, BB_C3, BB_D3, BB_E3, BB_F3, BB_G3, BB_H3 = BB_SQUARES[16:24]
BB_A4, BB_B4, BB_C4, BB_D4, BB_E4, BB_F4, BB_G4, BB_H4 = BB_SQUARES[24:32]
BB_A5, BB_B5, BB_C5, BB_D5, BB_E5, BB_F5, BB_G5, BB_H5 = BB_SQUARES[32:40]
BB_A6, BB_B6, BB_C6, BB_D6, BB_E6, BB_F6, BB_G6, BB_H6 = BB_SQUARES[40:48]
BB_A7, BB_B7, BB_C7, BB_D7, BB_E7, BB_F7, BB_G7, BB_H7 = BB_SQUARES[48:56]
BB_A8, BB_B8, BB_C8, BB_D8, BB_E8, BB_F8, BB_G8, BB_H8 = BB_SQUARES[56:64]

STARTING_FEN = Board().fen()
STARTING_BOARD_FEN = Board().board_fen()


def square(file_index: int, rank_index: int) -> Square:
    """The square on a file and a rank, which both count from 0."""
    return rank_index * 8 + file_index


def square_file(square: Square) -> int:
    """From 0 for the a-file to 7."""
    return square % 8


def square_rank(square: Square) -> int:
    """From 0 for the first rank to 7."""
    return square // 8


def square_mirror(square: Square) -> Square:
    """The square on the same file, as far from the other side of the board."""
    return square ^ 56


def square_distance(a: Square, b: Square) -> int:
    """How many moves a king needs from one square to the other."""
    return max(abs(a % 8 - b % 8), abs(a // 8 - b // 8))


def square_name(square: Square) -> str:
    """A name such as "e4"."""
    if not 0 <= square < 64:
        raise _Error(f"a square is from 0 to 63, not {square}")
    return SQUARE_NAMES[square]


def parse_square(name: str) -> Square:
    """The square with a name such as "e4"."""
    if name not in SQUARE_NAMES:
        raise _Error(f"{name!r:.80} is not a square")
    return SQUARE_NAMES.index(name)


class Termination(enum.Enum):
    """Why a game ended. A variant's win or loss is that of the side to move."""

    CHECKMATE = 1
    STALEMATE = 2
    INSUFFICIENT_MATERIAL = 3
    SEVENTYFIVE_MOVES = 4
    FIVEFOLD_REPETITION = 5
    FIFTY_MOVES = 6
    THREEFOLD_REPETITION = 7
    VARIANT_WIN = 8
    VARIANT_LOSS = 9
    VARIANT_DRAW = 10
    DEAD_POSITION = 11
    """There is material enough, but no legal moves lead to a mate."""


@dataclass
class Outcome:
    """Why a game ended, and who won it."""

    termination: Termination
    winner: Color | None

    def result(self) -> str:
        """The result as PGN writes it."""
        return {WHITE: "1-0", BLACK: "0-1", None: "1/2-1/2"}[self.winner]
