"""The vocabulary in which features describe their definitions to the loader."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

if TYPE_CHECKING:
    from ecs_village.packs.content import Content

PATCHED_BY_DEFAULT = "things"
"""The table in which a patch that gives no `kind` looks for its target."""


@dataclass(frozen=True, slots=True)
class Fault:
    """Something wrong that only shows once everything is linked. The loader locates it by `path`."""

    path: tuple[str | int, ...]
    message: str
    warning: bool = False
    """The pack loads all the same."""
    past_limit: bool = False
    """It took long to find, as may the next, so the pack is looked at no further."""


class Schema(BaseModel):
    """A frozen definition, or a part of one. The docstring under a field is the modders' manual for it."""

    # Validators are built on first use, since content that comes from the cache needs none.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    short: ClassVar[str | None] = None
    """The field that a value fills when it is written in place of the whole map."""
    rests_on: ClassVar[tuple[str, ...]] = ()
    """For a kind whose `faults` are slow and follow only the ids it names: all the kinds that those can lead to.

    A pack that has passed is not checked again until it, a pack that it uses, or a patch to those kinds changes.
    """

    def faults(self, content: Content) -> Iterator[Fault]:
        """Checks across definitions. Called on nested schemas too; paths start at this one."""
        return iter(())


class Word(Schema):
    """One of a family, such as the verbs of a plan, written `key: value` or as its bare key.

    A direct subclass founds a family. Each of its own subclasses that has a `key` joins it.
    """

    called: ClassVar[str]
    """What messages call one of the family."""
    key: ClassVar[str]
    words: ClassVar[dict[str, type[Word]]]
    _place: tuple[str, int] = PrivateAttr(("", 0))

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if Word in cls.__bases__:
            cls.words = {}
        elif "key" in vars(cls) and cls.words.setdefault(cls.key, cls) is not cls:
            raise TypeError(f"two of a family are called {cls.key}")

    @property
    def written_at(self) -> tuple[str, int]:
        """Its file and line."""
        return self._place

    def note_place(self, file: str, line: int) -> None:
        self._place = file, line


@dataclass(frozen=True, slots=True)
class Kind:
    """A folder name, and what its files define. Kinds that share a schema share one set of ids."""

    name: str
    schema: type[Schema]
    table: str | None = None
    """The name of the shared set of ids, which a `Ref` may use to accept any of its kinds."""
    also: tuple[str, ...] = ()
    """Other spellings of the folder."""
    files: tuple[str, ...] = ()
    """The endings of files that need no definition: each stands for one that has it as its `file`."""
    brings: Callable[[str, Any], Mapping[tuple[str, str], Schema]] | None = None
    """From a full id and its definition, others that come with it, by kind and full id. It may replace itself too."""
    needed: Literal["one", "each"] | None = None
    """What no patch may delete: the last of the kind, or any of the first pack's, which the game asks for by name."""
    wording: bool = False
    """It only shapes how things are said, so a translation may bring it and still be nothing to a save."""


@dataclass(frozen=True, slots=True)
class Ref:
    """Marks a text field, or a map's key, as the id of a kind or table. It holds the full id once loaded."""

    kind: str
    literal: str | None = None
    """A regular expression for values that are kept as written, such as `#rrggbb`."""


@dataclass(frozen=True, slots=True)
class Prose:
    """Marks text as words that players read, which a translation can replace. No rule may depend on them."""

    always: bool = False
    """It needs translating even when blank, because the game then makes it up in English."""


@dataclass(frozen=True, slots=True)
class Duration:
    """Marks a number as written with a unit (`10s`, `2min`, `3h`, `1d`). It holds seconds as played."""


@dataclass(frozen=True, slots=True)
class ClockTime:
    """Marks a number as written `06:30`. It holds hours since midnight."""


Color = Annotated[str, Ref("colors", literal=r"#[0-9a-fA-F]{6}")]
Seconds = Annotated[float, Duration(), Field(ge=0)]
TimeOfDay = Annotated[float, ClockTime()]
Positive = Annotated[float, Field(gt=0, le=10_000)]
Share = Annotated[float, Field(ge=0, le=1)]
