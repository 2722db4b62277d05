"""Fast, exact rules for chess and Nine Men's Morris.

`plansza.chess` has python-chess's names. A `Referee` runs any game in text, and `Envs` steps many
games at once for a learner.
"""

from plansza import chess
from plansza._errors import (
    AmbiguousMoveError,
    Error,
    IllegalMoveError,
    InvalidMoveError,
    RecordError,
)
from plansza._games import Outcome, Record, Win, read_records, solve
from plansza._learning import Envs, RandomGames, Step, random_games
from plansza._native import VERSION, Referee, Table

__version__ = VERSION
__all__ = [
    "AmbiguousMoveError",
    "Envs",
    "Error",
    "IllegalMoveError",
    "InvalidMoveError",
    "Outcome",
    "RandomGames",
    "Record",
    "RecordError",
    "Referee",
    "Step",
    "Table",
    "Win",
    "chess",
    "random_games",
    "read_records",
    "solve",
]
