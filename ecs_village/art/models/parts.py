"""What a modeller writes: parts, and the blueprint that lists them."""

from __future__ import annotations

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ecs_village.art.effects import EffectId
from ecs_village.art.mesh import DYES, LEVELS
from ecs_village.art.models.expressions import NAME
from ecs_village.art.models.sizing import GEOMETRY, check_sizing
from ecs_village.art.palette import HEX
from ecs_village.packs.files import PackFile, Takes
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Ref, Schema
from ecs_village.sim.things import ModelId

DYE_SLOTS = ("skin", "hair", "shirt", "trousers")
MAX_POINTS = 64
FILE_ENDINGS = (".gltf", ".glb", ".png")
_ARITHMETIC = r"[-0-9.].*|[^#]*[$(].*"


def is_arithmetic(text: str) -> bool:
    """Tells a parameter's expression from a colour. A full palette id may start with a digit, but has a colon."""
    return ":" not in text and re.fullmatch(_ARITHMETIC, text) is not None


def _name(text: str) -> str:
    if not re.fullmatch(NAME, text):
        raise ValueError(f'"{text}" cannot name a parameter: use letters, digits and "_", without the "$"')
    return text.lower()


def _dye(slot: int | str | None) -> int | None:
    if slot is None:
        return None
    if isinstance(slot, str) and slot.lower() in DYE_SLOTS:
        return DYE_SLOTS.index(slot.lower()) + 1
    if slot == "none":
        return 0
    if isinstance(slot, str) or not 0 <= slot <= DYES:
        hint = suggestion(str(slot), DYE_SLOTS)
        raise ValueError(f"a dye is {', '.join(DYE_SLOTS)}, none, or a number from 0 to {DYES}{hint}")
    return slot


Number = float | str
"""Text is an expression."""
Pair = tuple[Number, Number]
Triple = tuple[Number, Number, Number]
Name = Annotated[str, AfterValidator(_name)]
Paint = Annotated[str, Ref("colors", literal=rf"{HEX}|\${NAME}")]
Value = float | bool | Annotated[str, Ref("colors", literal=f"{HEX}|{_ARITHMETIC}")]
Level = Annotated[int, Field(ge=0, lt=LEVELS)]
Metres = Annotated[float, Field(ge=-2000, le=2000)]
Axis = Literal["x", "y", "z"]
Side = Literal["top", "bottom", "front", "back", "left", "right"]
Normals = Literal["flat", "smooth", "up"]
Shape = Literal["box", "cylinder", "cone", "sphere", "roof", "wedge", "pyramid", "lathe", "prism", "beam", "blade"]


class Repeat(Schema):
    """Makes copies of a part, in a row or a circle."""

    short: ClassVar[str | None] = "count"

    count: Number
    """How many copies, rounded to a whole number."""
    step: Triple | None = None
    """How far each copy is from the one before."""
    turn: Number | None = None
    """Degrees from each copy to the next, about the origin of the group or model that holds the part."""
    axis: Axis | None = None
    """What the copies turn about; y unless given. Without `turn`, they share a full circle."""
    centred: bool = False
    """Puts the middle of the row at `at`, in place of its first copy."""
    index: Name = Field("i", alias="as")
    """The parameter that numbers the copies from 0."""


class Jitter(Schema):
    """Each amount is the most that a copy may differ, either way."""

    short: ClassVar[str | None] = "vertices"

    vertices: Number | None = None
    """Metres that each corner moves. Children inherit it."""
    facets: Number | None = None
    """The share by which each triangle's brightness differs. Children inherit it."""
    position: Number | Triple = 0.0
    """Metres."""
    turn: Number | Triple = 0.0
    """Degrees; one number turns about y."""
    size: Number | Triple = 0.0
    """A share of the size."""
    brightness: Number = 0.0
    """A share of the brightness."""
    seed: Number = 0.0
    """Another number gives another result."""


class Glow(Schema):
    """Makes a part shine, once the lamps are lit."""

    short: ClassVar[str | None] = "strength"

    strength: Number = 1.0
    """A factor: 1 is a lit window."""
    always: bool = False
    """Shines by day too, as a fire does."""


class Spinning(Schema):
    """Turns a part for ever about its own centre."""

    axis: Axis = "z"
    """Through the part's centre, and turned with the part."""
    rpm: Number
    """Turns a minute, anticlockwise as seen from the axis's positive end."""


class Light(Schema):
    """Lights what is near, once the lamps are lit."""

    short: ClassVar[str | None] = "color"

    color: Paint = "#ffc477"
    brightness: Number = 1.0
    """A factor: 1 is a usual lamp."""
    reach: Number = 8.0
    """Metres."""
    always: bool = False
    """Lit by day too."""
    flicker: Annotated[float, Field(ge=0, le=0.3)] = 0.0
    """The share by which it wavers, as a flame does."""


class Part(Schema):
    """A shape, a group of parts, another model, a light or an effect."""

    shape: Shape | None = None
    """Each shape has its own fields for its size, such as `size`, or `radius` and `height`."""
    size: Number | tuple[Number, ...] | None = None
    """Along x, y and z; a blade has only the first two. One number stands for all."""
    radius: Number | None = None
    height: Number | None = None
    sides: Number | None = None
    """How many faces go round; 8 unless given. A beam with sides is round."""
    rings: Number | None = None
    """A sphere's rings of corners between its poles; half its sides unless given."""
    stagger: bool | None = None
    """Turns every other ring by half a side, which gives triangular facets."""
    profile: Annotated[tuple[Pair, ...], Field(min_length=2, max_length=MAX_POINTS)] | None = None
    """A lathe's outline as `[radius, y]`, from the bottom up the outside."""
    points: Annotated[tuple[tuple[Number, ...], ...], Field(min_length=3, max_length=MAX_POINTS)] | None = None
    """A prism's outline as `[x, y]`, or a blade's corners as `[x, y]` or `[x, y, z]`."""
    depth: Number | None = None
    """A prism's length along z."""
    start: Triple | None = Field(None, alias="from")
    """Where a beam begins."""
    to: Triple | None = None
    """Where a beam ends."""
    thickness: Number | Pair | None = None
    """A beam's section; two numbers are its level width and its other side."""
    taper: Number | Pair | None = None
    """The size of the top (a beam's `to` end) as a share of the bottom; two numbers are for x and z."""
    open: Side | tuple[Side, ...] | None = None
    """Flat faces to leave out because nobody will see them."""

    parts: tuple[Part, ...] | None = None
    """Makes this a group, whose parts are placed from its `at`."""
    model: ModelId | None = None
    """Another model to place here."""
    given: dict[Name, Value] = Field(default_factory=dict, alias="with")
    """Values for that model's parameters."""
    light: Light | None = None
    effect: EffectId | None = None
    """A steady effect, such as smoke, that comes from the part's centre. It is turned about y and scaled with it."""

    at: Triple | None = None
    """The part's centre."""
    rotate: Number | Triple | None = None
    """Degrees about x, y and z, applied x first and y last. One number turns about y."""
    scale: Number | Triple | None = None
    """One factor, or one each for x, y and z."""
    mirror: Literal["x", "y", "z", "xy", "xz", "yz", "xyz"] | tuple[Axis, ...] = ()
    """Adds a reflection across each of these axes of the group or model that holds the part."""
    repeat: Repeat | None = None
    jitter: Jitter | None = None
    let: dict[Name, Value] = Field(default_factory=dict)
    """Further parameters, worked out for each copy."""
    condition: Number | None = Field(None, alias="if")
    """A copy is left out where this comes to 0 or false."""

    color: Paint | None = None
    """A palette name, `"#rrggbb"` or a `$parameter`. Children inherit it."""
    shade: Number | Pair | None = None
    """Multiplies the brightness; two numbers are for the bottom and the top of each shape."""
    glow: Glow | None = None
    """Shines once the lamps are lit."""
    sway: Number | None = None
    """From 0 to 1: how far the wind moves it at the top of the model. Nothing moves at ground level."""
    dye: Annotated[int | str | None, AfterValidator(_dye)] = None
    """The wearer's colour that replaces this one: skin, hair, shirt or trousers, or 1 to 4."""
    bone: str | None = None
    """The bone of the model's rig that carries it. A mirror across x swaps `left` and `right` in the name."""
    spin: Spinning | None = None
    normals: Normals | None = None
    """How it is shaded. `up` lights grass like the ground beneath it."""
    detail: Level | tuple[Level, Level] | None = None
    """The coarsest level at which it is drawn, or the first and the last such level."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        bodies = [name for name in ("shape", "parts", "model") if getattr(self, name) is not None]
        if len(bodies) > 1:
            raise ValueError(f'a part cannot have both "{bodies[0]}" and "{bodies[1]}"')
        if not bodies and self.light is None and self.effect is None:
            raise ValueError('a part needs one of "shape", "parts", "model", "light" and "effect"')
        if self.given and self.model is None:
            raise ValueError('"with" needs a "model" to give its values to')
        if isinstance(self.detail, tuple) and self.detail[0] > self.detail[1]:
            raise ValueError('"detail" gives the finer level first, as in [1, 2]')
        return self

    @model_validator(mode="after")
    def _suits_its_shape(self) -> Self:
        fields = vars(self)
        check_sizing(self.shape, *[key for name, key in GEOMETRY.items() if fields[name] is not None])
        length = 2 if self.shape == "blade" else 3
        if isinstance(self.size, tuple) and len(self.size) != length:
            raise ValueError(f'the "size" of a {self.shape} is {length} numbers')
        if self.points and any(not 2 <= len(point) <= 2 + (self.shape == "blade") for point in self.points):
            raise ValueError('each of the "points" is [x, y]' + " or [x, y, z]" * (self.shape == "blade"))
        return self


class NodeLook(Schema):
    """What becomes of one of a file's objects, and of its children."""

    hidden: bool = False
    """Leaves it out."""
    spin: Spinning | None = None
    """Turns it for ever about its own origin."""
    glow: Glow | None = None
    """Shines once the lamps are lit."""
    sway: Number | None = None
    """From 0 to 1: how far the wind moves it at the top of the model."""
    dye: Annotated[int | str | None, AfterValidator(_dye)] = None
    """The wearer's colour that replaces its material's: skin, hair, shirt or trousers, or 1 to 4."""
    bone: str | None = None
    """The bone of the model's rig that carries it."""


class Blueprint(Schema):
    """All of a model that counts when it is placed inside another."""

    params: dict[Name, Value] = Field(default_factory=dict)
    """Numbers and colours, used as `$name`, with their defaults. One may be worked out from those before it."""
    parts: tuple[Part, ...] = ()
    """Shapes, other models, lights and effects. Beside a `file` they are placed in metres, whatever its scale."""
    file: Annotated[PackFile | None, Takes(*FILE_ENDINGS)] = None
    """A glTF model in the pack, from Blender or an asset kit. A PNG is an icon, and in the world a flat card."""
    scale: Annotated[float, Field(gt=0, le=10_000)] | None = None
    """Metres for each of the file's units."""
    height: Annotated[float, Field(gt=0, le=2000)] | None = None
    """In place of `scale`: the file is scaled to be this many metres tall."""
    turn: Annotated[float, Field(ge=-360, le=360)] = 0.0
    """Degrees by which the file is turned about y, so that its front faces +z."""
    offset: tuple[Metres, Metres, Metres] = (0.0, 0.0, 0.0)
    """Metres by which the file is moved, once it is scaled, turned and grounded."""
    grounded: bool = True
    """Stands the file's lowest point on the ground. `false` keeps its own origin, such as a tool's grip."""
    nodes: dict[str, NodeLook] = Field(default_factory=dict)
    """Changes to the file's objects, by the names that `model check` lists."""
    rig: Annotated[str, Ref("rigs")] | None = None
    """The skeleton whose bones the parts name."""
    normals: Normals | None = None
    """How light falls: on each `flat` face, `smooth` across a shape, or as if it faced `up`, which suits grass."""

    @model_validator(mode="after")
    def _has_a_body(self) -> Self:
        written = self.model_fields_set
        if self.file is None and "parts" not in written:
            raise ValueError('a model needs "parts" or a "file"')
        if self.file is None and (
            stray := sorted(written & {"scale", "height", "turn", "offset", "grounded", "nodes"})
        ):
            raise ValueError(f'"{stray[0]}" is for fitting a "file", and this model has none')
        if self.scale and self.height:
            raise ValueError('give "scale" or "height", and not both')
        return self
