"""A game and its nodes, which look into one tree of the crate's."""

import contextlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from plansza._errors import Error, NoVariationError
from plansza._native import Board, Move, Tree
from plansza.chess._scores import PovScore, score_of
from plansza.chess._views import Headers, node_list, node_set


class _Moves(list[Move]):
    __slots__ = ("start",)
    start: "GameNode"

    def __str__(self) -> str:
        return self.start.board().variation_san(self)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (list(self),)


class GameNode:
    """A point in a game: its start, or a move with its notes."""

    _tree: Tree
    _id: int

    def game(self) -> "Game":
        """The game, which is also its first node."""
        raise NotImplementedError

    def root(self) -> "Game":
        """The same as `game`."""
        return self.game()

    @property
    def move(self) -> Move | None:
        """The move that leads here. The start has none."""
        return None

    @property
    def parent(self) -> "GameNode | None":
        """The node before this one. The start has none."""
        return None

    @property
    def variations(self) -> list["ChildNode"]:
        """The moves that the game gives from here, with the main one first, in a new list."""
        return [self._node(child) for child in self._tree.children(self._id)]

    def next(self) -> "ChildNode | None":
        """The next node of this line, or None."""
        children = self._tree.children(self._id)
        return self._node(children[0]) if children else None

    def variation(self, move: "int | Move | GameNode") -> "ChildNode":
        """One of the `variations`, by its index or its move."""
        variations = self.variations
        if isinstance(move, int) and -len(variations) <= move < len(variations):
            return variations[move]
        for node in variations:
            if move is node or move == node.move:
                return node
        raise NoVariationError(f"there is no variation {move!r} here", "no-variation")

    def __getitem__(self, move: "int | Move | GameNode") -> "ChildNode":
        return self.variation(move)

    def has_variation(self, move: "Move | GameNode") -> bool:
        """Whether this is one of the `variations`."""
        return any(move is node or move == node.move for node in self.variations)

    def mainline(self) -> list["ChildNode"]:
        """The nodes of this line that follow."""
        return [self._node(node) for node in self._tree.line(self._id)]

    def mainline_moves(self) -> list[Move]:
        """The moves of this line that follow. `str` gives them in SAN."""
        moves = _Moves(self._tree.line_moves(self._id))
        moves.start = self
        return moves

    def end(self) -> "GameNode":
        """The last node of this line."""
        line = self._tree.line(self._id)
        return self._node(line[-1]) if line else self

    def is_end(self) -> bool:
        """Whether no move follows."""
        return not self._tree.children(self._id)

    def is_mainline(self) -> bool:
        """Whether the game's main line passes through here."""
        return self._id == 0 or self._id in self._tree.line(0)

    def board(self) -> Board:
        """A new board, with the moves that lead here played."""
        return self._tree.board(self._id)

    def ply(self) -> int:
        """The `ply` of the board here."""
        return self._tree.ply(self._id)

    def turn(self) -> bool:
        """The side to move here."""
        return self.ply() % 2 == 0

    def add_line(
        self,
        moves: Iterable[Move],
        *,
        comment: str | list[str] = "",
        starting_comment: str | list[str] = "",
        nags: Iterable[int] = (),
    ) -> "GameNode":
        """Adds moves that follow one another, and returns the last node.

        Moves that the game already has here are followed, and not added twice.
        """
        before, after = _listed(starting_comment), _listed(comment)
        last = self._tree.add_line(self._id, list(moves), (before, after, list(nags)))
        return self if last == self._id else self._node(last)

    def add_variation(
        self,
        move: Move,
        *,
        comment: str | list[str] = "",
        starting_comment: str | list[str] = "",
        nags: Iterable[int] = (),
    ) -> "ChildNode":
        """Adds a move as the last of the `variations`, unless it is one, and returns its node."""
        node = self.add_line([move], comment=comment, starting_comment=starting_comment, nags=nags)
        return self._node(node._id)

    def add_main_variation(
        self, move: Move, *, comment: str | list[str] = "", nags: Iterable[int] = ()
    ) -> "ChildNode":
        """Adds a move as the first of the `variations`, and returns its node."""
        node = self.add_variation(move, comment=comment, nags=nags)
        self.promote_to_main(node)
        return node

    def promote_to_main(self, move: "int | Move | GameNode") -> None:
        """Makes one of the `variations` the first."""
        self._tree.promote(self.variation(move)._id)

    def remove_variation(self, move: "int | Move | GameNode") -> None:
        """Removes one of the `variations`, with all that follows it."""
        self._tree.remove(self.variation(move)._id)

    @property
    def comments(self) -> list[str]:
        """The comments after the move. At the start, those that open the game."""
        return cast(list[str], node_list(lambda: self._comments()[1], self._set_comments))

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        self._set_comments(_listed(comments))

    @property
    def comment(self) -> str:
        """The `comments` as one text."""
        return " ".join(self._comments()[1])

    @comment.setter
    def comment(self, text: str) -> None:
        self._set_comments(_listed(text))

    @property
    def nags(self) -> set[int]:
        """The numbers of the move's annotation signs, such as 1 for "!"."""
        return cast(set[int], node_set(lambda: self._tree.nags(self._id), self._set_nags))

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        self._set_nags(nags)

    def eval(self) -> PovScore | None:
        """The score in the comment's `%eval`, or None."""
        found, turn = self._tree.eval(self._id), self.turn()
        if found is None:
            return None
        # A mate in 0 has no sign: the side to move has been mated.
        is_relative = turn or found[1] == 0
        return PovScore(score_of(*found) if is_relative else -score_of(*found), turn)

    def set_eval(self, score: PovScore | None, depth: int | None = None) -> None:
        """Writes `%eval` into the comment, or with None removes it."""
        values = (None, None) if score is None else (score.white().score(), score.white().mate())
        self._tree.set_eval(self._id, *values, depth)

    def clock(self) -> float | None:
        """The seconds in the comment's `%clk`, or None."""
        return self._tree.clock(self._id)

    def set_clock(self, seconds: float | None) -> None:
        """Writes `%clk` into the comment, or with None removes it."""
        self._tree.set_clock(self._id, seconds)

    def _repr_svg_(self) -> str | None:
        return self.board()._repr_svg_()

    def _comments(self) -> tuple[list[str], list[str]]:
        return self._tree.comments(self._id)

    def _set_comments(self, comments: list[str]) -> None:
        self._tree.set_comments(self._id, self._comments()[0], comments)

    def _set_nags(self, nags: Iterable[int]) -> None:
        self._tree.set_nags(self._id, sorted(set(nags)))

    def _node(self, node: int) -> "ChildNode":
        """The one object for an id, so that nodes can be compared with `is`."""
        game = self.game()
        if node not in game._nodes:
            game._nodes[node] = ChildNode(game, node)
        return game._nodes[node]


class ChildNode(GameNode):
    """A move of a game, with its notes."""

    def __init__(self, game: "Game", node: int) -> None:
        self._game, self._id = game, node
        # These are kept, so that they can still be asked for once the node has been removed.
        self._parent, self._move = self._tree.parent(node), self._tree.last_move(node)

    @property
    def _tree(self) -> Tree:  # type: ignore[override]
        return self._game._tree

    def game(self) -> "Game":
        return self._game

    @property
    def move(self) -> Move:
        """The move."""
        return self._move

    @property
    def parent(self) -> GameNode:
        """The node before this one."""
        return self._node(self._parent) if self._parent else self._game

    @property
    def starting_comments(self) -> list[str]:
        """The comments that lead up to the move, at the start of a variation."""
        return cast(list[str], node_list(lambda: self._comments()[0], self._set_starting_comments))

    @starting_comments.setter
    def starting_comments(self, comments: Iterable[str]) -> None:
        self._set_starting_comments(_listed(comments))

    def _set_starting_comments(self, comments: list[str]) -> None:
        self._tree.set_comments(self._id, comments, self._comments()[1])

    def san(self) -> str:
        """The move in SAN."""
        return self._tree.san(self._id)

    def uci(self) -> str:
        """The move in UCI."""
        return self.move.uci()

    def __reduce__(self) -> tuple[Any, ...]:
        return _node_of, (self._game, self._id)

    def __repr__(self) -> str:
        return f"<ChildNode {(self.ply() + 1) // 2}{'...' if self.turn() else '.'} {self.san()}>"


class Examples(NamedTuple):
    """The main line of a game for a learner. Each array has a row for each move.

    planes: The position before the move, as its player sees it.
    actions: The number of the move.
    values: 1 if its player went on to win, -1 for a loss, 0 for a draw, and NaN without a result.
    """

    planes: NDArray[np.float32]
    actions: NDArray[np.int64]
    values: NDArray[np.float32]


class Game(GameNode):
    """A game with its headers, variations and notes. `str` gives its PGN."""

    _id = 0

    def __init__(self, headers: Mapping[str, str] | None = None) -> None:
        self._tree = Tree(Board())
        self.headers.update(headers or {})

    @classmethod
    def from_board(cls, board: Board) -> "Game":
        """The game of a board's moves, with its result."""
        return cls.__new__(cls)._hold(Tree.of_moves(board))

    def game(self) -> "Game":
        return self

    @property
    def headers(self) -> Headers:
        """The tags, such as "White" and "Result"."""
        return Headers(self._tree)

    @headers.setter
    def headers(self, headers: Mapping[str, str]) -> None:
        # The change is made on a copy, so a bad tag changes nothing and the old headers stay whole.
        tree = self._tree.copy()
        Headers(tree).clear()
        Headers(tree).update(headers)
        self._tree = tree

    def setup(self, board: Board | str) -> None:
        """Starts a game that has no moves yet from a board or a FEN."""
        self._tree.set_start(Board(board) if isinstance(board, str) else board)

    def examples(self) -> Examples:
        """The planes and the action of each move of the main line, and how the game ended."""
        planes, actions, players = self._tree.examples()
        score = {"1-0": 1, "0-1": -1, "1/2-1/2": 0}.get(self._tree.result(), np.nan)
        return Examples(planes, actions, np.array([score, -score], np.float32)[players])

    def __reduce__(self) -> tuple[Any, ...]:
        # A program may have put attributes of its own on the game and its nodes.
        nodes = {0: self, **self._nodes}.items()
        attributes = {id: own for id, node in nodes if (own := _added_attributes(node))}
        return _load_game, (type(self), *self._tree.save()), attributes

    def __setstate__(self, attributes: dict[int, dict[str, Any]]) -> None:
        for id, own in attributes.items():
            with contextlib.suppress(Error):  # The node has been removed.
                vars(self._node(id) if id else self).update(own)

    def __str__(self) -> str:
        return self._tree.text().rstrip()

    def __repr__(self) -> str:
        names = ("White", "Black", "Date", "Result")
        return "<Game {!r} vs. {!r}, {}, {}>".format(*(self.headers[name] for name in names))

    @cached_property
    def _nodes(self) -> dict[int, ChildNode]:
        return {}

    def _hold(self, tree: Tree) -> "Game":
        self._tree = tree
        return self


# Pickles name these two functions, so they must stay where they are.
def _load_game(cls: type[Game], is_variant: bool, saved: str) -> Game:
    return cls.__new__(cls)._hold(Tree.load(is_variant, saved))


def _node_of(game: Game, node: int) -> ChildNode:
    return game._node(node)


def _added_attributes(node: GameNode) -> dict[str, Any]:
    ours = ("_tree", "_nodes", "_game", "_id", "_parent", "_move")
    return {name: value for name, value in vars(node).items() if name not in ours}


def _listed(comments: str | Iterable[str]) -> list[str]:
    return [text for text in ([comments] if isinstance(comments, str) else comments) if text]
