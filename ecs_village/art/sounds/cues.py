"""Cues: which sound answers which event, or which moment in the interface."""

from collections.abc import Iterator

from ecs_village.art.sounds.sound import Sound, SoundId
from ecs_village.core.events import Event
from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Schema
from ecs_village.sim import schedule as _every_event  # noqa: F401

INTERFACE_CUES = ("move", "choose", "back", "denied", "open", "page", "saved", "type", "turn", "photo")


def _labels(kind: type[Event]) -> set[str]:
    return {label for heir in kind.__subclasses__() for label in (heir.label(), *_labels(heir))}


class Cue(Schema):
    """Of those that fit, one with a tag beats one without, and a later one beats an earlier."""

    on: str
    """An event, such as `building_finished`, or a moment in the interface, such as `choose`."""
    tag: str | None = None
    """Answers only when the event is about a thing with this tag."""
    sound: SoundId
    unless: tuple[str, ...] = ()
    """Keeps quiet when one of these events happens at the same moment."""
    private: bool = False
    """Heard only by the player whom it concerns, and from no direction."""

    def faults(self, content: Content) -> Iterator[Fault]:
        known = sorted({*_labels(Event), *INTERFACE_CUES})
        places: list[tuple[str | int, ...]] = [("on",), *(("unless", index) for index in range(len(self.unless)))]
        for place, name in zip(places, (self.on, *self.unless), strict=True):
            if name.lower() not in known:
                advice = suggestion(name.lower(), known) or f"; there are {', '.join(known)}"
                yield Fault(place, f'there is no event "{name}"{advice}')
        if content.get(Sound, self.sound).loop:
            yield Fault(("sound",), "a cue cannot play a loop")
