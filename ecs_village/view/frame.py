"""A Frame: everything that one picture shows, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ecs_village.art.mesh import DYES
from ecs_village.art.vault import Vault
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import Point, Shape
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.weather import Conditions
from ecs_village.view.overlay import Overlay
from ecs_village.view.weather import Lightning

INSTANCE = np.dtype(
    [
        ("position", "f4", 3),
        ("rotation", "f4", 4),  # a quaternion: x, y, z, w
        ("scale", "f4", 3),
        ("tint", "f4", 3),  # multiplies the colour
        ("highlight", "f4"),  # up to 1 for what a prompt refers to; down to -1 thins it out
        ("pose", "f4"),  # the row of Frame.bones that holds this instance's bone 0, or -1
        ("dyes", "u1", (DYES, 4)),  # sRGB; one whose fourth byte is 0 leaves the model's own colour
    ]
)


def instances(count: int) -> Array:
    """Unturned, unscaled and untinted, at the origin."""
    rows = np.zeros(count, INSTANCE)
    rows["rotation"][:, 3] = 1
    rows["scale"] = 1
    rows["tint"] = 1
    rows["pose"] = -1
    return rows


@dataclass(frozen=True, slots=True)
class Camera:
    eye: Vec3
    target: Vec3
    fov_deg: float = 50.0
    """Vertical."""


@dataclass(frozen=True, slots=True, eq=False)
class Batch:
    """Instances of one model, not yet culled."""

    model: str
    instances: Array


@dataclass(frozen=True, slots=True)
class Ghost:
    """A see-through model: a building that is being placed."""

    model: str
    position: Vec3
    heading: float
    allowed: bool


@dataclass(frozen=True, slots=True)
class Mark:
    """An outline drawn on the ground and the water, with a faint fill."""

    shape: Shape
    color: Vec3
    """sRGB, 0 to 1."""
    line_m: float = 0.2
    fill: float = 0.0
    arc_deg: float = 360.0
    """Only this wedge of the shape is drawn, about its heading."""


@dataclass(frozen=True, slots=True, eq=False)
class Below:
    """What a scene has underground."""

    vault: Vault
    pieces: tuple[Batch, ...]
    """The scenery again, for its lamps and effects. It stays the same tuple until a piece comes or goes."""
    rider: Vec3
    """There is always some light round this place."""
    flickers: bool = True


@dataclass(slots=True, eq=False)
class Scene:
    """One area, seen from one camera."""

    camera: Camera
    days: float
    """The game clock: whole days since the first midnight, and the fraction of this one."""
    seconds: float
    """Drives waves, clouds, sails and wind."""
    terrain: Terrain
    scenery: Scenery
    weather: Conditions = field(default_factory=Conditions)
    wind_travel: Point = (0.0, 0.0)
    """How far the air has gone, in metres. Drives clouds, gusts and the drift of rain and snow."""
    lightning: Lightning | None = None
    fixed: tuple[Batch, ...] = ()
    """Things that stand still. It stays the same tuple until one of them changes, and so does each batch."""
    moving: list[Batch] = field(default_factory=list)
    bones: Array = field(default_factory=lambda: np.zeros((0, 3, 4), np.float32))
    """float32 (n, 3, 4): matrices from a model at rest to the same model posed."""
    bare: tuple[Shape, ...] = ()
    """Where no tufts grow, such as under buildings. It stays the same tuple until that changes."""
    wear: Mapping[int, Array] = field(default_factory=dict)
    """`Wear.tiles`. It stays the same mapping until a tile changes."""
    lit_scenery: int = -1
    """The row of `scenery` that a prompt refers to."""
    see_through: Vec3 | None = None
    """Foliage between the camera and this point is thinned out."""
    ghost: Ghost | None = None
    marks: list[Mark] = field(default_factory=list)
    particles: tuple[Array, ...] = ()
    """Birth records, laid out in effects_rows.py. Each stays the same array until its rows change."""
    below: Below | None = None
    shade: Array | None = None
    """For each corner of `terrain`, its shade in red, green and blue: 1 is a wood's. Left out, trees decide."""
    retouched: Terrain | None = None
    """`terrain` with other heights, surfaces or water, as under a brush. Only the ground and the water follow it."""
    fade: float = 0.0
    """0 to 1: towards black."""
    levels: Mapping[str, int] = field(default_factory=dict)
    """Models among `moving` that are drawn at this level of detail, however near or far they are."""


@dataclass(slots=True, eq=False)
class Frame:
    size: tuple[int, int]
    """In pixels."""
    scene: Scene | None = None
    blur: float = 0.0
    """0 to 1: softens and dims the scene behind a dialog."""
    overlay: Overlay | None = None
    resolution: float = 1.0
    """Scales each side of the scene from what the preset would draw, up to `size`."""
