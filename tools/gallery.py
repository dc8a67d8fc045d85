"""Draws every screen and scene into gallery/, to be looked at. Name some to draw only those."""

import argparse
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import cache, partial
from pathlib import Path

from PIL import Image

from ecs_village.app.bench_shots import BENCH_SHOTS
from ecs_village.app.cave_scenes import CAVE_SCENES
from ecs_village.app.content import load_with_base, playable
from ecs_village.app.home import Home
from ecs_village.app.screenshot import SHOTS
from ecs_village.app.studio import Studio
from ecs_village.core.geometry import heading_to, to_world
from ecs_village.saves.savefile import capture, write_save
from ecs_village.sim.game import Game
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.prompts import prompt_for
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position
from ecs_village.sim.weather import Weather, begin_weather

TIMES = {"dawn": 6.4, "noon": 12.0, "sunset": 17.7, "dusk": 18.4, "night": 23.0}
View = tuple[float, float, float]
"""Metres right and ahead of the valley's start, and degrees to the right."""
SHORE = (-19, -28, -50)
VIEWS = {
    "green": (11, 3, 90),
    "farms": (36, -38, 10),
    "trades": (32, 3, 90),
    "trail": (0, 120, 0),
}


def pictures(home: Home, size: tuple[int, int]) -> Iterator[tuple[str, Callable[[], Image.Image]]]:
    loaded = playable(load_with_base())
    studio, beginning = Studio(loaded, home), cache(partial(prepare, loaded.content))

    def game(scenario: str = "base:showcase", view: View | None = None, weather: str | None = None) -> Game:
        made = begin(loaded.content, beginning(scenario))
        player = players(made.world)[0]
        at, (x, z, heading) = made.world.get(player, Position), beginning(scenario).valley.start
        if weather:
            begin_weather(made.world, at.area, weather, at_once=True)
        if view:
            at.x, at.z = to_world((x, z), heading, (-view[0], view[1]))
            at.y, at.heading = ground_at(made.world.get(at.area, Terrain), at.x, at.z), heading - math.radians(view[2])
        return made

    def shot(screen: str = "none", quality: str = "high", hour: float | None = None, **where: object) -> Image.Image:
        return studio.shoot(game(**where), screen, size, quality, hour)

    def harvesting(good: str, quality: str) -> Image.Image:
        """Caught just after a blow."""
        made = game("base:new")
        player = players(made.world)[0]
        at, (_, (x, z)) = made.world.get(player, Position), nearest_source(made.world, player, good)
        at.heading = heading_to((at.x, at.z), (x, z))
        at.x, at.z = to_world((x, z), at.heading, (0, -2.2))
        made.step([prompt_for(made.world, player).command])
        for _ in range(18):
            made.step()
        return studio.shoot(made, "hud", size, quality)

    def cave(scene: str, quality: str) -> Image.Image:
        made = game("base:cave")
        CAVE_SCENES[scene](made.world, players(made.world)[0])
        return studio.shoot(made, "none", size, quality)

    write_save(home.saves / "quick.village", capture(game().world, "0", "quick"))
    yield "start", partial(shot, "hud", scenario="base:new")
    yield "start-build", partial(shot, "build", scenario="base:new")
    yield from ((f"screen-{screen}", partial(shot, screen)) for screen in (*SHOTS, *BENCH_SHOTS))
    yield from ((f"time-{name}", partial(shot, hour=hour)) for name, hour in TIMES.items())
    yield from ((f"view-{name}", partial(shot, view=view)) for name, view in VIEWS.items())
    for weather in loaded.content.all(Weather):
        name = weather.partition(":")[2]
        yield f"weather-{name}", partial(shot, weather=weather)
        yield f"weather-{name}-night", partial(shot, weather=weather, hour=TIMES["night"])
        yield f"weather-{name}-low", partial(shot, weather=weather, quality="low")
    yield from ((f"shore-{name}", partial(shot, hour=hour, view=SHORE)) for name, hour in TIMES.items())
    for scene in CAVE_SCENES:
        yield f"cave-{scene}", partial(cave, scene, "high")
        yield f"cave-{scene}-low", partial(cave, scene, "low")
    yield "work-chop", partial(harvesting, "base:wood", "high")
    yield "work-chop-low", partial(harvesting, "base:wood", "low")
    yield "work-mine", partial(harvesting, "base:stone", "high")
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
    # These two draw with contexts of their own.
    sheets = {
        "models": ["model_sheet.py", "--no-floor", "--out", options.out / "models.png"],
        "clips": ["clip_strip.py", "--every", options.out / "clips"],
    }
    for name, (tool, *arguments) in sheets.items():
        if any(fnmatch(name, pattern) for pattern in options.names):
            subprocess.run([sys.executable, Path(__file__).with_name(tool), *arguments], check=True)


if __name__ == "__main__":
    main()
