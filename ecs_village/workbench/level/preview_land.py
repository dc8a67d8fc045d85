"""The ground of a preview: growing a valley only once, and showing a stroke before it is finished."""

from dataclasses import replace

from pydantic import ValidationError

from ecs_village.packs.content import Content
from ecs_village.sim.scenarios import Beginning, Scenario
from ecs_village.sim.scenarios.beginning import planned
from ecs_village.sim.scenarios.sculpting import painted, sculpted, shaped
from ecs_village.sim.scenarios.strokes import Stroke
from ecs_village.sim.terrain import Surface, Terrain
from ecs_village.sim.valley import Valley, generate
from ecs_village.workbench.level.model import Level
from ecs_village.workbench.level.model.state import Entry


class Lands:
    def __init__(self) -> None:
        self._grown: tuple[object, Valley] | None = None
        self._sculpted: tuple[object, Valley] | None = None

    def prepare(self, content: Content, scenario_id: str) -> Beginning:
        """As the game's `prepare`, with what has not changed since the last time kept."""
        written = content.get(Scenario, scenario_id)
        scenario, landscape = planned(content, written, written.seed)
        if not self._grown or self._grown[0] != (landscape, written.seed):
            self._grown, self._sculpted = ((landscape, written.seed), generate(content, landscape, written.seed)), None
        edits = scenario.keeps_its_land, scenario.terrain, scenario.water_level, scenario.player.at
        if not self._sculpted or self._sculpted[0] != edits:
            self._sculpted = edits, sculpted(self._grown[1], scenario) if scenario.keeps_its_land else self._grown[1]
        return Beginning(scenario, written.seed, self._sculpted[1])


class Sketch:
    """The ground with what has been done since it settled. Only the stroke in hand is worked out again."""

    def __init__(self, settled: Level, terrain: Terrain) -> None:
        self._settled = self._under = self._last = settled, terrain

    def of(self, level: Level) -> Terrain | None:
        """None if nothing is new."""
        strokes = _strokes(level)

        def comes_before(known: tuple[Level, Terrain]) -> bool:
            done = _strokes(known[0])
            return len(done) < len(strokes) and strokes[: len(done)] == done

        self._under = next(filter(comes_before, (self._last, self._under)), self._settled)
        terrain = _brushed(self._under[1], self._under[0], level)
        self._last = (level, terrain) if terrain and comes_before(self._under) else self._settled
        return terrain


def _strokes(level: Level) -> list[Entry]:
    return [] if level.cave else level.listed("terrain")


def _brushed(terrain: Terrain, settled: Level, level: Level) -> Terrain | None:
    """With the strokes and water that are new since it settled; None if there are none."""
    done, strokes = _strokes(settled), _strokes(level)
    written = strokes[len(done) :] if strokes[: len(done)] == done else []
    try:
        named = (
            each | {"surface": level.full_id(Surface, each["surface"])} if "surface" in each else each
            for each in written
        )
        new = [Stroke.model_validate(each) for each in named]
    except ValidationError:
        return None
    if new:
        terrain = painted(shaped(terrain, new, level.origin), new, level.origin)
    if level.water_level != settled.water_level:
        return replace(terrain, water_level=level.water_level)
    return terrain if new else None
