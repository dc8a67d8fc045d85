"""Cues: which sound and which effect answer an event, or which moment in the interface."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ecs_village.art.effects import EffectId, burst_faults
from ecs_village.art.sounds.sound import Sound, SoundId
from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Schema
from ecs_village.sim import schedule as _every_event  # noqa: F401
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.sim.world import World

INTERFACE_CUES = (
    *("foe_near", "warn_attack", "warn_break", "telling_blow", "fight_won", "fight_lost"),
    *("move", "choose", "back", "denied", "open", "page", "saved", "type", "turn", "photo"),
    *("count", "go", "bike_connected", "bike_lost", "ride_finished", "bag", "lift", "reloaded"),
    *("dig", "paint", "carve", "flood"),
)
_SUBJECTS = ("source", "site", "building", "centre", "target", "mount", "entity")
"""The fields in which events name the entity that they are about."""


def _labels(kind: type[Event]) -> set[str]:
    return {label for heir in kind.__subclasses__() for label in (heir.label(), *_labels(heir))}


@cache
def _moments() -> list[str]:
    return sorted({*_labels(Event), *INTERFACE_CUES})


class Cue(Schema):
    """The sound and effect that answer an event.

    Of those that fit, one with a tag beats one without, and a later one beats an earlier.

    The sound and the effect are each chosen among the cues that have one.
    """

    on: str
    """An event, such as `building_finished`, or a moment in the interface, such as `choose`."""
    tag: str | None = None
    """Answers only when the event is about a thing with this tag."""
    sound: SoundId | None = None
    effect: EffectId | None = None
    """A burst, which starts at the thing that the event is about."""
    unless: tuple[str, ...] = ()
    """Keeps quiet when one of these events happens at the same moment."""
    private: bool = False
    """Heard only by the player whom it concerns, and from no direction."""

    def faults(self, content: Content) -> Iterator[Fault]:
        known = _moments()
        places: list[tuple[str | int, ...]] = [("on",), *(("unless", index) for index in range(len(self.unless)))]
        for place, name in zip(places, (self.on, *self.unless), strict=True):
            if name.lower() not in known:
                advice = suggestion(name.lower(), known) or f"; there are {', '.join(known)}"
                yield Fault(place, f'there is no event "{name}"{advice}')
        if self.sound and content.get(Sound, self.sound).loop:
            yield Fault(("sound",), "a cue cannot play a loop")
        if not self.sound and not self.effect:
            yield Fault((), 'a cue needs a "sound", an "effect" or both')
        if self.effect and self.on.lower() in INTERFACE_CUES:
            yield Fault(("effect",), "a moment in the interface has no place for an effect to start")
        yield from burst_faults(content, ("effect",), self.effect)


class Subject(NamedTuple):
    """What an event is about, as far as it says."""

    thing: Thing | None
    at: Position | None
    entity: Entity | None = None


def subject(world: World, event: Event) -> Subject:
    for field in _SUBJECTS:
        if (entity := getattr(event, field, None)) is not None and (identity := world.find(entity, Identity)):
            return Subject(world.content.get(Thing, identity.thing), world.find(entity, Position), entity)
    thing: str | None = getattr(event, "thing", None) or getattr(event, "good", None)
    return Subject(world.content.get(Thing, thing) if thing else None, getattr(event, "at", None))


def doer(event: Event, otherwise: Entity) -> Entity:
    """Whom an event concerns, who may be a villager."""
    return getattr(event, "player", None) or getattr(event, "worker", None) or otherwise


def cues_by_event(content: Content, giving: Literal["sound", "effect"]) -> dict[str, list[Cue]]:
    """For each event's label, the strongest claim first."""
    found: dict[str, list[Cue]] = {}
    for cue in sorted(content.all(Cue).values(), key=lambda cue: cue.tag is not None):
        if getattr(cue, giving):
            found.setdefault(cue.on.lower(), []).insert(0, cue)
    return found


def answer(cues: Sequence[Cue], about: Subject, events: Sequence[Event]) -> Cue | None:
    """The first cue that fits, unless another of the tick's `events` silences it."""
    tags = [tag.lower() for tag in about.thing.tags] if about.thing else []
    cue = next((cue for cue in cues if cue.tag is None or cue.tag.lower() in tags), None)
    silenced = cue and any(event.label() == other.lower() for other in cue.unless for event in events)
    return None if silenced else cue
