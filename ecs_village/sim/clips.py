"""Clips: movements of a rig, and the moments in them that the game acts on."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Ref, Schema, Seconds, Share
from ecs_village.sim.animation import TOOL, Amount, BoneName, Rig, Triple

MOST_EVENTS = 64
MOST_KEYS = 1024
ClipId = Annotated[str, Ref("clips")]
Track = Triple | Annotated[dict[Share, Triple], Field(min_length=1, max_length=MOST_KEYS)]
"""One value for the whole clip, or values by how far through it they are reached."""


class ClipEvent(Schema):
    """Something that happens at one moment of a clip."""

    at: Share
    """How far through the clip it happens."""
    bone: BoneName | None = None
    """Where it happens: a bone's joint, or `tool`. Without one, on the ground under the body."""
    offset: Triple = (0.0, 0.0, 0.0)
    """From that joint or from the tool's origin, turning with it."""
    hit: bool = False
    """A blow lands."""
    step: bool = False
    """A foot comes down."""
    sound: Annotated[str, Ref("sounds")] | None = None
    effect: Annotated[str, Ref("effects")] | None = None
    """Starts there, facing the way that the body does."""


class Step(Schema):
    """One foot's part in a gait. While it is down it keeps pace with the ground."""

    at: Share = 0.0
    """How far through the clip it lands."""
    down: Annotated[float, Field(ge=0.05, le=0.95)] = 0.6
    """The share of the clip that it stays on the ground."""
    lift: Amount = 0.1
    """How high it swings."""
    peak: Annotated[float, Field(ge=0.1, le=0.9)] = 0.4
    """How far through the swing it is highest."""
    heel: Amount = 0.0
    """Degrees that the toe is raised on landing."""
    toe: Amount = 0.0
    """Degrees that the heel is raised on leaving."""


class Wielding(Schema):
    """Where a tool or a load goes. The hands follow it."""

    at: Track
    """Its origin, in the model's space."""
    turn: Track = (0.0, 0.0, 0.0)
    """Degrees about x, y and z."""
    hands: dict[BoneName, Track] = Field(default_factory=dict)
    """The point of the tool that each hand grips, in the tool's own space."""
    follows: BoneName | None = None
    """A bone that carries it along."""
    level: bool = False
    """It is at the same height for every build, as work on a bench is."""


class Clip(Schema):
    """An animation for a rig."""

    length: Annotated[Seconds, Field(gt=0)]
    """How long it takes to play once."""
    events: Annotated[tuple[ClipEvent, ...], Field(max_length=MOST_EVENTS)] = ()
    rig: Annotated[str, Ref("rigs")] | None = None
    """The rig that it is written for. On another with the same bone names, its lengths are scaled to fit."""
    loops: bool = True
    """The last key leads back to the first."""
    speed: Annotated[float, Field(ge=0, le=100)] = 0.0
    """For a gait, the metres a second at which it lasts its `length`. 0 is standing."""
    turn: dict[BoneName, Track] = Field(default_factory=dict)
    """Degrees about x, y and z, as a part's `rotate`."""
    move: dict[BoneName, Track] = Field(default_factory=dict)
    """Metres from a bone's place at rest. Moving a foot bends its leg."""
    knees: dict[BoneName, Track] = Field(default_factory=dict)
    """By foot, added to its leg's `bends`, the way that the knee points. `[1, 0, 0]` turns a knee out to the left."""
    steps: dict[BoneName, Step] = Field(default_factory=dict)
    """By foot."""
    mirror: Share | None = None
    """Each `right` bone with no track or step of its own mirrors the `left` one, this share of the clip later."""
    tool: Wielding | None = None
    holds: tuple[Annotated[str, Ref("models")], ...] = ()
    """The models that are held this way. It picks among a body's `carries`."""
    seated: bool = False
    """It is played on a mount, with the origin at that rig's `seat`. The tool is in the same place for every build."""
    perched: bool = False
    """The first bone is at the same height for every build, as on a chair. Short legs dangle."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if self.rig is None:
            if self.turn or self.move or self.knees or self.steps or self.tool:
                yield Fault((), 'a clip that moves anything needs a "rig"')
            return
        rig = content.all(Rig).get(self.rig)
        if rig is None:
            return
        named: list[tuple[tuple[str | int, ...], str | None, list[str]]] = [
            *((("turn", name), name, [*rig.bones]) for name in self.turn),
            *((("move", name), name, [*rig.bones]) for name in self.move),
            *((("knees", name), name, [*rig.legs]) for name in self.knees),
            *((("steps", name), name, [*rig.legs]) for name in self.steps),
            *((("events", i, "bone"), event.bone, [*rig.bones, TOOL]) for i, event in enumerate(self.events)),
        ]
        if self.tool:
            named += [(("tool", "hands", name), name, [*rig.arms]) for name in self.tool.hands]
            named.append((("tool", "follows"), self.tool.follows, [*rig.bones]))
        for path, name, known in named:
            if name is not None and name not in known:
                yield Fault(path, f'"{name}" is not one of these in "{self.rig}": {", ".join(known) or "it has none"}')


def hits(clip: Clip) -> list[float]:
    """How far through the clip each blow lands, earliest first."""
    return sorted(event.at for event in clip.events if event.hit)
