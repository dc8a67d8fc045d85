"""Interface text: looked up by key in the packs, with its gaps filled."""

import re

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Kind, Schema
from ecs_village.sim.things import Thing
from ecs_village.sim.world import Reason


class Text(Schema):
    """A line of the interface. Its id is the key by which the game asks for it."""

    short = "text"

    text: str
    """A name in braces, such as {count}, is a gap that the game fills."""


KINDS = (Kind("text", Text, also=("texts",), needed="each"),)

_GAP = re.compile(r"\{(\w+)\}")
_COUNTED = re.compile(r"\{(\w+)\} (?:\w+ )?$")
"""What stands before a name that is being counted, as in "{count} more {good}"."""


class Words:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._texts: dict[str, str] = {}

    def __call__(self, key: str, /, **values: object) -> str:
        """A value that is a thing's id is shown as its name: as written in {Gap}, in lower case in {gap}."""
        if key not in self._texts:
            self._texts[key] = self._content.get(Text, self._content.find(Text, key) or key).text
        if not values:
            return self._texts[key]

        def fill(gap: re.Match[str]) -> str:
            value = str(values.get(gap[1].lower(), gap[0]))
            if thing := self._content.all(Thing).get(value):
                counted = _COUNTED.search(gap.string, 0, gap.start())
                name = (counted and values.get(counted[1]) == 1 and thing.one.partition(" ")[2]) or thing.name
                return (name[0].upper() if gap[1][0].isupper() else name[0].lower()) + name[1:]
            return value

        return _GAP.sub(fill, self._texts[key])

    def reason(self, reason: Reason) -> str:
        return self(f"why_{reason.text}", **reason.values)

    def name(self, thing_id: str) -> str:
        return self._content.get(Thing, thing_id).name
