"""Every block and kind of definition that the simulation reads."""

from typing import Any

from pydantic import Field, create_model

from ecs_village.packs.schema import Kind
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.buildings.catalogue import BuildableBlock, Category
from ecs_village.sim.clips import Clip
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.goods import GoodBlock, StorageBlock
from ecs_village.sim.harvest import HarvestBlock
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.spots import Spots
from ecs_village.sim.states import Phase
from ecs_village.sim.strolling import StrollBlock
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Block, Thing
from ecs_village.sim.valley import Landscape
from ecs_village.sim.villagers import VillagerBlock
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.weather import Weather
from ecs_village.sim.work import Task

BLOCKS: tuple[type[Block], ...] = (
    BodyBlock,
    BuildableBlock,
    ConstructionBlock,
    GoodBlock,
    HarvestBlock,
    RiderBlock,
    StorageBlock,
    StrollBlock,
    VillageBlock,
    VillagerBlock,
)

TABLES: dict[str, Any] = {"spots": Spots, "states": Phase}
"""Maps of parts that a modder names."""

_fields: dict[str, Any] = {block.key: (block | None, None) for block in BLOCKS}
_fields |= {key: (dict[str, kind], Field(default_factory=dict)) for key, kind in TABLES.items()}  # type: ignore[valid-type]
ThingWithBlocks = create_model("ThingWithBlocks", __base__=Thing, **_fields)

KINDS = (
    *(Kind(folder, ThingWithBlocks, table="things") for folder in ("buildings", "creatures", "goods", "scenery")),
    Kind("categories", Category),
    Kind("clips", Clip),
    Kind("landscapes", Landscape),
    Kind("scenarios", Scenario),
    Kind("surfaces", Surface),
    Kind("tasks", Task),
    Kind("weather", Weather, also=("weathers",)),
)
