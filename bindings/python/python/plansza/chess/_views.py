"""A game's headers, comments and NAGs as collections whose changes reach the game."""

from collections.abc import (
    Callable,
    Iterable,
    Iterator,
    MutableMapping,
    MutableSequence,
    MutableSet,
)
from typing import Any

from plansza._native import Tree

ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}


class Headers(MutableMapping[str, str]):
    """The tags of a game. PGN's seven standard ones are always there, and come first."""

    __slots__ = ("_tree",)

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def __getitem__(self, name: str) -> str:
        value = self._tree.tag(name)
        return ROSTER[name] if value is None else value

    def __setitem__(self, name: str, value: str) -> None:
        self._tree.set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._tree.set_tag(name, None)

    def __iter__(self) -> Iterator[str]:
        return iter(ROSTER | dict.fromkeys(self._tree.tag_names()))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def clear(self) -> None:
        """Removes every tag but those that say where the game starts."""
        for name in set(self._tree.tag_names()) - {"FEN", "SetUp", "Variant"}:
            del self[name]

    def copy(self) -> dict[str, str]:
        """The tags in a dictionary of their own."""
        return dict(self)

    def __repr__(self) -> str:
        return f"Headers({dict(self)})"


class Comments(MutableSequence[str]):
    """The comments of a node."""

    def __init__(self, read: Callable[[], list[str]], write: Callable[[list[str]], None]) -> None:
        self._read, self._write = read, write

    def _change(self, change: Callable[[list[str]], None]) -> None:
        comments = self._read()
        change(comments)
        self._write(comments)

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._change(lambda comments: comments.__setitem__(index, value))

    def __delitem__(self, index: Any) -> None:
        self._change(lambda comments: comments.__delitem__(index))

    def insert(self, index: int, value: str) -> None:
        self._change(lambda comments: comments.insert(index, value))

    def __len__(self) -> int:
        return len(self._read())

    def __eq__(self, other: object) -> bool:
        return self._read() == other

    def __repr__(self) -> str:
        return repr(self._read())


class Nags(MutableSet[int]):
    """The numbers of a move's annotation signs, such as 1 for "!"."""

    def __init__(self, tree: Tree, node: int) -> None:
        self._tree, self._node = tree, node

    @classmethod
    def _from_iterable(cls, nags: Iterable[Any]) -> set[Any]:
        return set(nags)

    def add(self, value: int) -> None:
        self._tree.set_nags(self._node, sorted({*self, value}))

    def discard(self, value: int) -> None:
        self._tree.set_nags(self._node, [nag for nag in self if nag != value])

    def __contains__(self, nag: object) -> bool:
        return nag in self._tree.nags(self._node)

    def __iter__(self) -> Iterator[int]:
        return iter(dict.fromkeys(self._tree.nags(self._node)))

    def __len__(self) -> int:
        return len(set(self._tree.nags(self._node)))

    def __repr__(self) -> str:
        return repr(set(self))
