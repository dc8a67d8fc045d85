"""Draws every screen and scene into gallery/, to be looked at. Name some to draw only those."""

import argparse
import math
import tempfile
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import cache, partial
from pathlib import Path

from PIL import Image

from ecs_village.app.content import load_with_base, playable
from ecs_village.app.home import Home
from ecs_village.app.screenshot import SCREENS, Studio
from ecs_village.core.geometry import to_world
from ecs_village.saves.savefile import capture, write_save
from ecs_village.sim.game import Game
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position

TIMES = {"dawn": 6.4, "noon": 12.0, "dusk": 18.4, "night": 23.0}
# Metres right and ahead of the valley's start, and degrees to the right.
VIEWS = {
    "shore": (-19, -30, -50),
    "green": (11, 3, 90),
    "farms": (36, -38, 10),
    "trades": (32, 3, 90),
    "trail": (0, 120, 0),
}


def pictures(home: Home, size: tuple[int, int]) -> Iterator[tuple[str, Callable[[], Image.Image]]]:
    loaded = playable(load_with_base())
    studio, beginning = Studio(loaded, home), cache(partial(prepare, loaded.content))

    def game(scenario: str = "base:showcase", view: tuple[float, float, float] | None = None) -> Game:
        made = begin(loaded.content, beginning(scenario))
        if view:
            at, (x, z, heading) = made.world.get(players(made.world)[0], Position), beginning(scenario).valley.start
            at.x, at.z = to_world((x, z), heading, (-view[0], view[1]))
            at.y, at.heading = ground_at(made.world.get(at.area, Terrain), at.x, at.z), heading - math.radians(view[2])
        return made

    def shot(screen: str = "none", quality: str = "high", hour: float | None = None, **where: object) -> Image.Image:
        return studio.shoot(game(**where), screen, size, quality, hour)

    write_save(home.saves / "quick.village", capture(game().world, "0", "quick"))
    yield "start", partial(shot, "hud", scenario="base:new")
    yield "start-build", partial(shot, "build", scenario="base:new")
    yield from ((f"screen-{screen}", partial(shot, screen)) for screen in SCREENS)
    yield from ((f"time-{name}", partial(shot, hour=hour)) for name, hour in TIMES.items())
    yield from ((f"view-{name}", partial(shot, view=view)) for name, view in VIEWS.items())
    yield from ((f"preset-{quality}", partial(shot, quality=quality)) for quality in ("low", "medium", "high"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="patterns, such as 'screen-*'")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("W", "H"))
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        for name, draw in pictures(Home(Path(home)), tuple(options.size)):
            if any(fnmatch(name, pattern) for pattern in options.names):
                draw().save(options.out / f"{name}.png")
                print(options.out / f"{name}.png")


if __name__ == "__main__":
    main()
