"""A game's headers, comments and NAGs as collections whose changes reach the game."""

from collections.abc import Callable, Iterator, MutableMapping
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

    def update(self, *others: Any, **more: str) -> None:
        """Sets several tags. `Variant` goes first, since it says how `FEN` is read."""
        tags = dict(*others, **more)
        for name in sorted(tags, key=lambda name: name != "Variant"):
            self[name] = tags[name]

    def clear(self) -> None:
        """Removes every tag but those that say where the game starts."""
        for name in set(self._tree.tag_names()) - {"FEN", "SetUp", "Variant"}:
            del self[name]

    def copy(self) -> dict[str, str]:
        """The tags in a dictionary of their own."""
        return dict(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    def __repr__(self) -> str:
        return f"Headers({dict(self)})"


def _writing_through(kind: type[Any], methods: str) -> Callable[..., Any]:
    """A list or a set that is read from the game, and whose `methods` change the game too."""

    def start(self: Any, read: Callable[[], Any], write: Callable[[Any], None]) -> None:
        kind.__init__(self, read())
        self._read, self._write = read, write

    def through(name: str) -> Callable[..., Any]:
        def change(self: Any, *arguments: Any, **keywords: Any) -> Any:
            changed = kind(self._read())
            result = getattr(changed, name)(*arguments, **keywords)
            self._write(changed)
            kind.__init__(self, self._read())
            return self if result is changed else result

        return change

    members: dict[str, Any] = {name: through(name) for name in methods.split()}
    members["__init__"] = start
    members["__reduce_ex__"] = lambda self, _: (kind, (kind(self),))
    members["__repr__"] = lambda self: repr(kind(self))
    return type(kind.__name__, (kind,), members)


node_list = _writing_through(
    list, "append clear extend insert pop remove reverse sort __delitem__ __iadd__ __setitem__"
)
node_set = _writing_through(
    set,
    "add clear discard pop remove update difference_update intersection_update "
    "symmetric_difference_update __iand__ __ior__ __isub__ __ixor__",
)
