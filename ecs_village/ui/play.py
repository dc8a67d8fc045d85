"""A game in progress, as the interface sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.world import Command, World
from ecs_village.ui.canvas import Canvas
from ecs_village.view.camera import FollowCamera
from ecs_village.view.lens import pixel_of
from ecs_village.view.render_system import Head, Pointers


@dataclass(slots=True, eq=False)
class Play:
    world: World
    """To be read. The interface changes it only by sending commands."""
    player: Entity
    camera: FollowCamera
    pointers: Pointers = field(default_factory=Pointers)
    outbox: list[Command] = field(default_factory=list)
    unbanked_s: float = 0.0
    """Effort that goes into the bank at the next tick."""
    last_built: str | None = None
    """Where the build menu opens when nothing is pinned."""
    heads: Callable[[int], list[Head]] = lambda _most: []
    """The nearest bodies in the last frame, up to so many: `RenderSystem.heads`."""
    step_until: Callable[[], bool] | None = None
    """Runs ticks of a paused game until this holds after one."""

    at_once: list[Command] = field(default_factory=list)
    """Commands from a screen that pauses. The game runs one tick for them."""
    seen_items: set[int] = field(default_factory=set)
    """The serials of those that the bag no longer marks as new."""
    typed: list[str] = field(default_factory=list)
    """The console's lines, oldest first."""
    answers: list[tuple[str, str]] = field(default_factory=list)
    """What the console has said, each with its manner."""

    def follow(self, world: World, heads: Callable[[int], list[Head]]) -> None:
        """The same game under other content. Whatever might name a thing that is gone is dropped."""
        before, after = self.world.content.kinds, world.content.kinds
        if any(not set(ids) <= set(after[kind]) for kind, ids in before.items()):
            self.outbox, self.at_once, self.last_built = [], [], None
        self.world, self.heads, self.step_until = world, heads, None
        self.pointers = Pointers(hours_ahead=self.pointers.hours_ahead)

    def spot_of(self, canvas: Canvas, place: Vec3) -> Point | None:
        """Where a place in the world is on the canvas; None behind the camera."""
        pixel = pixel_of(self.camera.view, canvas.size, place)
        return (pixel[0] / canvas.scale, pixel[1] / canvas.scale) if pixel else None

    def send(self, command: Command) -> None:
        self.outbox.append(command)
