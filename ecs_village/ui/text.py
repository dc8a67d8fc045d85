"""Interface text: looked up by key in the packs, with its gaps filled."""

import re
from typing import Annotated

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Kind, Prose, Schema
from ecs_village.sim.language import contracted, figure, language_of, within
from ecs_village.sim.things import Thing
from ecs_village.sim.world import Reason


class Text(Schema):
    """A line of the interface. Its id is the key by which the game asks for it."""

    short = "text"

    text: Annotated[str, Prose()]
    """A name in braces, such as {count}, is a gap that the game fills."""


KINDS = (Kind("text", Text, also=("texts",), needed="each"),)

_GAP = re.compile(r"\{(?:(?P<form>[Tt]he|[Oo]ne) )?(?P<name>\w+)\}")
_COUNTED = re.compile(r"\{(\w+)\} (?:\w+ )?$")
"""What stands before a name that is being counted, as in "{count} more {good}"."""


class Words:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._texts: dict[str, str] = {}

    def __call__(self, key: str, /, **values: object) -> str:
        """A value that is a thing's id is shown as its name: as written in {Gap}, in lower case in {gap}.

        {one gap} and {the gap} give it an article, which in many languages depends on the thing.
        """
        if key not in self._texts:
            self._texts[key] = self._content.get(Text, self._content.find(Text, key) or key).text
        if not values:
            return self._texts[key]

        def fill(gap: re.Match[str]) -> str:
            value = str(values.get(gap["name"].lower(), gap[0]))
            if (thing := self._content.all(Thing).get(value)) is None:
                return value
            if gap["form"]:
                name = self._with_article(thing, definite=gap["form"].lower() == "the")
            else:
                counted = _COUNTED.search(gap.string, 0, gap.start())
                name = (counted and values.get(counted[1]) == 1 and thing.one.partition(" ")[2]) or thing.name
            return name[0].upper() + name[1:] if gap[0][1].isupper() else self.within(name)

        return contracted(self._content, _GAP.sub(fill, self._texts[key]))

    def _with_article(self, thing: Thing, *, definite: bool) -> str:
        if not definite:
            return thing.called_one
        first, _, rest = thing.called_one.partition(" ")
        article = language_of(self._content).articles.get(first.lower())
        return f"{article} {rest}" if article else thing.name

    def within(self, name: str) -> str:
        return within(self._content, name)

    def figure(self, number: float, decimals: int = 0) -> str:
        return figure(self._content, number, decimals)

    def reason(self, reason: Reason) -> str:
        return self(f"why_{reason.text}", **reason.values)

    def name(self, thing_id: str) -> str:
        return self._content.get(Thing, thing_id).name
