"""Games as NumPy arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from plansza import _native
from plansza._errors import Error


class Step(NamedTuple):
    """What a step gives. Each array has a row for each game.

    planes: The position now, as the player to move sees it.
    masks: For each action, whether it is legal now.
    players: Who is to move now: 0 for the player who starts a game, and 1 for the other.
    rewards: A column for each of those two players. It holds 1 if the step won them the game, -1
        if it lost it, and else 0.
    terminated: Whether the step ended the game.
    truncated: Whether the step cut the game short, at `max_moves`.
    """

    planes: NDArray[np.float32]
    masks: NDArray[np.bool_]
    players: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Envs:
    """Many games of "chess" or "morris", which each step advances by one action.

    A game that ends starts again in the same step. The rewards are then those of the old game, and
    the planes, the mask and the player those of the new one. `seed` fixes what `sample` chooses.
    """

    plane_shape: tuple[int, ...]
    """The shape of one position's planes."""
    action_count: int
    """How many actions there are."""

    def __init__(
        self,
        game: str,
        games: int,
        *,
        rules: str | None = None,
        max_moves: int = 1000,
        seed: int | None = None,
    ) -> None:
        self._batch = _native.Batch(game, rules, games, max_moves, seed)
        self._repr = f"Envs({game!r}, {games}, rules={rules!r}, max_moves={max_moves})"
        self._games = games
        shape, self.action_count = self._batch.sizes()
        self.plane_shape = tuple(shape)

    def observe(self) -> Step:
        """The games as they stand."""
        step = self._new_step()
        self._batch.observe(step)
        return step

    def reset(self) -> Step:
        """Starts every game again: from the usual start, or from the one that `restart` gave it."""
        self._batch.reset()
        return self.observe()

    def step(self, actions: ArrayLike, *, out: Step | None = None) -> Step:
        """Plays an action in each game. If one is illegal, none is played.

        The arrays are new, unless you pass an earlier step as `out`, to have it overwritten.
        """
        given = np.asarray(actions)
        if given.ndim != 1 or given.dtype.kind not in "iu":
            raise Error("the actions must be one whole number for each game")
        step = self._new_step() if out is None else out
        self._batch.step(given.astype(np.int64, copy=False), step)
        return step

    def sample(self) -> NDArray[np.int64]:
        """A random legal action for each game."""
        return self._batch.sample()

    def positions(self) -> list[str]:
        """The position of each game, as text."""
        return self._batch.positions()

    def restart(self, index: int, position: str | None = None) -> None:
        """Starts one game again from a position, to which it returns whenever it ends."""
        self._batch.restart(index, position)

    def final_planes(self, index: int) -> tuple[NDArray[np.float32], int] | None:
        """If the last step finished a game: its last planes, and the player who sees them."""
        return self._batch.final_planes(index)

    def __len__(self) -> int:
        return self._games

    def __repr__(self) -> str:
        return self._repr

    def _new_step(self) -> Step:
        games = self._games
        return Step(
            np.empty((games, *self.plane_shape), np.float32),
            np.empty((games, self.action_count), np.bool_),
            np.empty(games, np.uint8),
            np.empty((games, 2), np.float32),
            np.empty(games, np.bool_),
            np.empty(games, np.bool_),
        )


class RandomGames(NamedTuple):
    """Random games, with an entry for each.

    scores: 1 if the first of the referee's `players` won, -1 if the second did, and else 0.
    lengths: How many moves were played.
    terminated: False if `max_moves` cut the game short.
    moves: The moves, if they were kept.
    """

    scores: NDArray[np.int8]
    lengths: NDArray[np.int64]
    terminated: NDArray[np.bool_]
    moves: list[list[str]] | None


def random_games(
    start: _native.Referee,
    count: int,
    *,
    seed: int | None = None,
    max_moves: int | None = None,
    keep_moves: bool = False,
) -> RandomGames:
    """Plays on from a game to its end `count` times, with every legal move equally likely."""
    return RandomGames(*_native.play_out(start, count, seed, max_moves, keep_moves))
