"""What each quality setting spends."""

from dataclasses import dataclass

from ecs_village.view.renderer import Quality


@dataclass(frozen=True, slots=True)
class Detail:
    """How finely models are drawn, by their radius divided by their distance."""

    sizes: tuple[float, float, float]
    """Below the first, level 1 is drawn; below the second, level 2; below the third, scenery becomes a sprite."""
    smallest: float
    """Anything smaller is left out."""


@dataclass(frozen=True, slots=True)
class Cascade:
    """A shadow map."""

    radius_m: float
    pixels: int
    level: int
    """The level of detail of what casts the shadows."""
    slack_m: float = 0.0
    """How far its centre may lag behind the camera before it is drawn again."""


@dataclass(frozen=True, slots=True)
class Preset:
    most_pixels: int
    """A larger window shows the scene scaled up."""
    samples: int
    fine: bool
    """Lamps for each pixel, soft shadows, refraction, bloom, and more grain in ground and clouds."""
    detail: Detail
    plain_m: int
    """Models beyond this distance receive no shadows or lamplight; 0 for no such distance."""
    crowd_m: float
    """Beyond this, a person or an animal is a sprite."""
    mirror_detail: Detail
    mirror_scale: float
    heave_m: float
    """The water's vertices move within this distance."""
    wave_grid: int
    """Quads along the side of a tile of water that moves."""
    water_lamps: int
    """How many lamps glint on the water."""
    cascades: tuple[Cascade, ...]
    keep_shadows: bool
    """Still things' shadows are drawn again only when the sun or the camera has moved on."""
    patch_cells: int
    patch_reach: float
    """A patch of terrain is split in four when it is nearer than this many times its side."""
    cover_m: float
    cover_density: float
    """Multiplies the tufts that a surface asks for, close to the camera."""
    lamps: int
    drops: int
    """Raindrops or snowflakes round the camera, in the heaviest fall."""
    padding: float
    """Meshes whose sizes are within this ratio share a draw call, at the price of spare vertices."""
    step_m: float
    """What is in view is worked out again once the camera has moved this far..."""
    turn_rad: float
    """...or turned this far."""
    particles: float = 1.0
    """The share of each effect's particles that is drawn, and of its reach."""


PRESETS: dict[Quality, Preset] = {
    "low": Preset(
        most_pixels=720 * 405,
        samples=0,
        fine=False,
        detail=Detail((0.22, 0.085, 0.05), 0.008),
        plain_m=42,
        crowd_m=80,
        mirror_detail=Detail((9.0, 0.4, 0.12), 0.012),
        mirror_scale=0.35,
        heave_m=15.0,
        wave_grid=8,
        water_lamps=2,
        cascades=(Cascade(44.0, 1024, 1),),
        keep_shadows=True,
        patch_cells=8,
        patch_reach=1.9,
        cover_m=30.0,
        cover_density=1.3,
        lamps=16,
        drops=5000,
        padding=1.1,
        step_m=1.5,
        turn_rad=0.04,
        particles=0.6,
    ),
    "medium": Preset(
        most_pixels=1920 * 1080,
        samples=2,
        fine=True,
        detail=Detail((0.08, 0.03, 0.012), 0.002),
        plain_m=0,
        crowd_m=200,
        mirror_detail=Detail((0.5, 0.1, 0.03), 0.005),
        mirror_scale=0.4,
        heave_m=32.0,
        wave_grid=20,
        water_lamps=8,
        cascades=(Cascade(36.0, 1536, 1), Cascade(170.0, 1536, 2, 3.0)),
        keep_shadows=False,
        patch_cells=16,
        patch_reach=2.1,
        cover_m=45.0,
        cover_density=1.4,
        lamps=16,
        drops=7000,
        padding=1.3,
        step_m=4.0,
        turn_rad=0.15,
    ),
    "high": Preset(
        most_pixels=3840 * 2160,
        samples=4,
        fine=True,
        detail=Detail((0.045, 0.018, 0.006), 0.0012),
        plain_m=0,
        crowd_m=320,
        mirror_detail=Detail((0.2, 0.06, 0.015), 0.003),
        mirror_scale=0.6,
        heave_m=48.0,
        wave_grid=32,
        water_lamps=16,
        cascades=(Cascade(38.0, 2048, 0), Cascade(260.0, 3072, 2, 4.0)),
        keep_shadows=False,
        patch_cells=16,
        patch_reach=2.6,
        cover_m=64.0,
        cover_density=2.0,
        lamps=24,
        drops=10000,
        padding=1.8,
        step_m=5.0,
        turn_rad=0.2,
    ),
}
