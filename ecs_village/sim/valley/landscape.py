"""Landscapes: what a pack says about the valleys that seeds grow into."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Prose, Ref, Schema, Share
from ecs_village.sim.things import ThingId

SurfaceId = Annotated[str, Ref("surfaces")]
Between = tuple[Positive, Positive]
Count = Annotated[int, Field(ge=0, le=40)]
Metres = Annotated[float, Field(ge=0, le=10_000)]
Mix = Annotated[dict[ThingId, Positive], Field(min_length=1)]

MOST_CELLS = 2048


class Span(Schema):
    """A range of values. Either end may be left open."""

    above: float | None = None
    """Its lower end."""
    below: float | None = None
    """Its upper end."""
    fray: Metres = 0.0
    """About how far noise moves both ends, so that the border is ragged."""


class Patches(Schema):
    """Random blotches."""

    size_m: Annotated[float, Field(ge=4, le=2000)]
    """About how wide one is."""
    share: Annotated[float, Field(gt=0, lt=1)]
    """How much of the ground they cover."""


class Where(Schema):
    """Ground that meets every condition given."""

    height_m: Span | None = None
    """Height over the water; negative under it."""
    grade: Span | None = None
    """Rise over run. Nobody can stand on more than 0.85."""
    shore_m: Span | None = None
    """Distance from the water's edge; negative in the water."""
    trail_m: Span | None = None
    """Distance from the middle of a trail, up to 30."""
    woods: Span | None = None
    """0 in open country, 0.5 at a forest's edge, 1 deep inside."""
    crags: Span | None = None
    """0 on smooth ground, 1 in the heart of a rocky hill."""
    patches: Patches | None = None


class Layer(Schema):
    """A surface, and where it lies."""

    surface: SurfaceId
    where: Where = Where()


class Scatter(Schema):
    """Scenery that is strewn over the whole valley."""

    things: Mix
    """What to choose from, each with a weight."""
    per_hectare: Annotated[float, Field(gt=0, le=600)]
    """How many are tried; those that would crowd another are left out."""
    where: Where = Where()
    in_gaps: bool = False
    """Planted last, in the room that is left, so that adding it moves nothing else."""


class Sights(Schema):
    """Landmarks, on level ground that can be ridden to, and as far from each other as may be."""

    things: Annotated[tuple[ThingId, ...], Field(min_length=1)]
    """Each is used once before any is used again."""
    count: Count
    """How many, if they fit."""
    off_trail_m: Between = (18, 45)
    """The least and the most distance from the middle of a trail."""
    within_m: Positive | None = None
    """Of the start."""
    high: bool = False
    """Takes the places that stand highest over the land round them."""
    clearing_m: Annotated[float, Field(ge=0, le=60)] = 12
    """No scenery stands this near."""
    where: Where = Where()


class CaveSite(Schema):
    """An entrance, at the foot of rising ground and facing a trail."""

    short = "thing"

    thing: ThingId
    from_start_m: tuple[Metres, Metres] = (150, 10_000)
    """The least and the most, as nearly as the land allows."""


class Spot(Schema):
    """A circle, as seen by the player at the start."""

    ahead_m: float
    """Negative is behind."""
    left_m: float
    """Negative is to the right."""
    radius_m: Positive


class Knoll(Spot):
    """A hill near the start."""

    height_m: Positive


class Clump(Spot):
    """Scenery near the start."""

    things: Mix
    """What to choose from, each with a weight."""
    count: Count
    """How many, if they fit."""
    in_gaps: bool = False
    """Planted last, in the room that is left, so that adding it moves nothing else."""


class Start(Schema):
    """The same for every seed: a straight trail, a lake to its left and a level meadow to its right."""

    bearing: tuple[float, float] = (10, 40)
    """The least and most degrees west of north that the player faces."""
    trail_behind_m: Positive = 45
    trail_ahead_m: Positive = 70
    meadow_ahead_m: Positive = 85
    meadow_right_m: Positive = 70
    meadow_height_m: Positive = 2
    """Over the water."""
    shore_m: Annotated[float, Field(ge=16, le=200)] = 23
    """From the trail to the lake."""
    lake_width_m: Between = (90, 104)
    lake_ends_m: Between = (95, 125)
    """How far the lake runs on past each end of the straight."""
    hills: tuple[Knoll, ...] = ()
    woods: tuple[Spot, ...] = ()
    """Where there is always forest."""
    clumps: tuple[Clump, ...] = ()
    wildlife: tuple[Clump, ...] = ()
    """Herds, each on the most open ground in its circle that is clear of the meadow."""
    ponds: tuple[Spot, ...] = ()


class Hills(Schema):
    """The valley's floor."""

    rolling_m: Metres
    """The height of the swells in open country."""
    count: Count = 0
    height_m: Between = (25, 55)
    """The least and the most."""
    radius_m: Between = (170, 260)
    """The least and the most."""
    rocky: Share = 0.5
    """The share of hills that have crags."""
    crag_m: Metres = 9
    """The height of a crag."""


class Mountains(Schema):
    """The ring that closes the valley."""

    width_m: Positive
    """From their foot to the edge of the map."""
    peaks_m: Between
    """The lowest and the highest summit."""
    foothills_m: Metres = 0
    """How high the floor climbs before it meets them."""


class Lakes(Schema):
    """Lakes besides the one at the start. Those that do not fit are left out."""

    count: Count = 0
    radius_m: Between = (60, 100)
    """The least and the most."""


class Bridge(Schema):
    """The thing that carries a trail over the river, and the deck that feet rest on."""

    thing: ThingId
    surface: SurfaceId
    half_width_m: Positive
    half_depth_m: Annotated[float, Field(ge=8, le=16)]
    rise_m: Metres
    """How much higher its middle is than its ends."""
    height_m: Positive
    """Of its ends, over the water."""


class River(Schema):
    """It flows through the lake at the start, and links it to others."""

    width_m: Annotated[float, Field(ge=8, le=20)]
    bridge: Bridge
    ford_depth_m: Annotated[float, Field(gt=0, le=0.6)] = 0.3
    crossings: Annotated[tuple[Literal["bridge", "ford"], ...], Field(min_length=1)] = ("bridge", "ford")
    """Taken in turn, beginning with the one ahead of the start and the one behind it."""


class Trails(Schema):
    """There is always a lap of the first lake."""

    surface: SurfaceId
    width_m: Annotated[float, Field(ge=2.5, le=8)] = 3.5
    steepest_grade: Annotated[float, Field(ge=0.03, le=0.3)] = 0.1
    """The ground is cut and filled to keep them to about this."""
    tour: bool = False
    """Whether a long loop goes round the whole valley, with four links to the lap."""
    byways: Count = 0
    """At most this many more trails visit the places that are farthest from the others."""


class Landscape(Schema):
    """A kind of valley."""

    name: Annotated[str, Prose()]
    size_m: Annotated[float, Field(ge=256, le=4096)]
    """The side of the square."""
    cell_m: Annotated[float, Field(ge=1, le=2)] = 2
    """The side of one square of the ground."""
    water_level: float = 0
    """The height of the lakes and the river."""
    start: Start = Start()
    hills: Hills
    mountains: Mountains
    lakes: Lakes = Lakes()
    river: River | None = None
    trails: Trails
    woods: Patches
    """The forests. What grows in them is up to `scenery`."""
    ground: Annotated[tuple[Layer, ...], Field(min_length=1, max_length=64)]
    """Painted in order, each over those before. The first lies everywhere."""
    scenery: Annotated[tuple[Scatter, ...], Field(max_length=64)] = ()
    """Where two pieces would crowd each other, the one listed first stays."""
    wildlife: Annotated[tuple[Scatter, ...], Field(max_length=16)] = ()
    """Herds, or any other things that are alive from the start."""
    mounts: dict[ThingId, Annotated[int, Field(ge=0, le=50)]] = Field(default_factory=dict)
    """How many of each roam it, beside its trails. The first three are put within 200 m of the start."""
    landmarks: Annotated[tuple[Sights, ...], Field(max_length=16)] = ()
    """Those listed first get the best places."""
    caves: Annotated[tuple[CaveSite, ...], Field(max_length=16)] = ()
    scale: Between = (0.75, 1.35)
    """Of the smallest and the largest piece of scenery."""
    gap_m: Metres = 1.7
    """The room left round every solid piece."""

    def faults(self, content: Content) -> Iterator[Fault]:
        cells = self.size_m / self.cell_m
        if cells != int(cells) or cells > MOST_CELLS:
            yield Fault(("size_m",), f"size_m must be a whole number of cells, at most {MOST_CELLS}")
        start = self.start
        length = start.trail_behind_m + start.trail_ahead_m + 2 * max(start.lake_ends_m)
        width = start.meadow_right_m + start.shore_m + max(start.lake_width_m)
        needed = max(length, width) + 2 * self.mountains.width_m + 60
        if self.size_m < needed:
            yield Fault(("size_m",), f"the start and the mountains need a size_m of at least {needed:.0f}")
