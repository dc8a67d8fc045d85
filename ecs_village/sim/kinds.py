"""Every block and kind of definition that the simulation reads."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field, create_model

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Kind
from ecs_village.sim import trying as _console_commands  # noqa: F401
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.buildings.catalogue import BuildableBlock, Category
from ecs_village.sim.caves import guiding as _cave_guide  # noqa: F401
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.caves.scoring import PointsBlock
from ecs_village.sim.chests.chest import ChestBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.collecting import CollectibleBlock
from ecs_village.sim.companions import CompanionBlock
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.desires import Need
from ecs_village.sim.economy import meeting as _party_verbs  # noqa: F401
from ecs_village.sim.economy import verbs as _goods_verbs  # noqa: F401
from ecs_village.sim.economy.flags import FlagBlock
from ecs_village.sim.economy.offers import Chore, Offer, offer_faults
from ecs_village.sim.enemies import prowling as _prowling_verbs  # noqa: F401
from ecs_village.sim.enemies import senses as _enemy_senses  # noqa: F401
from ecs_village.sim.enemies.dens import DenBlock
from ecs_village.sim.enemies.enemy import EnemyBlock
from ecs_village.sim.enemies.fright import FrightBlock
from ecs_village.sim.enemies.wards import WardBlock
from ecs_village.sim.exploring import LandmarkBlock
from ecs_village.sim.fighting.danger import Difficulty
from ecs_village.sim.fighting.fighter import FighterBlock
from ecs_village.sim.fire import FlammableBlock
from ecs_village.sim.fuel import FuelBlock
from ecs_village.sim.gear import commands as _gear_commands  # noqa: F401
from ecs_village.sim.gear import uses as _uses  # noqa: F401
from ecs_village.sim.gear.items import Affix, ItemBlock, Rarity, item_faults
from ecs_village.sim.goods import GoodBlock, StorageBlock
from ecs_village.sim.harvest import HarvestBlock, UnworkableBlock
from ecs_village.sim.health import HealthBlock
from ecs_village.sim.heaps import HeapBlock
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.language import Language
from ecs_village.sim.life import weddings as _wedding_verbs  # noqa: F401
from ecs_village.sim.life.decorations import DecorationBlock
from ecs_village.sim.life.mood import MoodBlock
from ecs_village.sim.life.newcomers import NewcomersBlock
from ecs_village.sim.life.occasions import Occasion
from ecs_village.sim.loot.drops import DropsBlock
from ecs_village.sim.loot.tables import LootTable
from ecs_village.sim.minds import footwork as _fighting_verbs  # noqa: F401
from ecs_village.sim.minds import roaming as _roaming_verbs  # noqa: F401
from ecs_village.sim.minds import senses as _senses  # noqa: F401
from ecs_village.sim.minds import striking as _striking_verbs  # noqa: F401
from ecs_village.sim.minds.herds import HerdBlock
from ecs_village.sim.minds.rules import Mind, odds_faults
from ecs_village.sim.minds.thinking import MindBlock, mind_faults
from ecs_village.sim.mounts import fleeing as _fleeing_verbs  # noqa: F401
from ecs_village.sim.mounts import luring as _luring_verbs  # noqa: F401
from ecs_village.sim.mounts.mount import MountBlock
from ecs_village.sim.plans import verbs as _general_verbs  # noqa: F401
from ecs_village.sim.plans.steps import Plan
from ecs_village.sim.progress.lessons import Lesson
from ecs_village.sim.quests import guiding as _missions  # noqa: F401
from ecs_village.sim.quests.greeting import GreetingBlock
from ecs_village.sim.quests.templates import QuestTemplate
from ecs_village.sim.ranking import Rank
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.spots import Spots
from ecs_village.sim.states import Phase, state_faults
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Block, Thing
from ecs_village.sim.trading import TraderBlock
from ecs_village.sim.valley import Landscape
from ecs_village.sim.villagers import Trade, VillagerBlock
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.weather import Weather
from ecs_village.sim.work import Task
from ecs_village.sim.workouts.intervals import Workout
from ecs_village.sim.workouts.ride import ErrandsBlock

BLOCKS: tuple[type[Block], ...] = (
    BodyBlock,
    BuildableBlock,
    ChestBlock,
    CollectibleBlock,
    CompanionBlock,
    ConstructionBlock,
    DecorationBlock,
    DropsBlock,
    DenBlock,
    EnemyBlock,
    EntranceBlock,
    ErrandsBlock,
    FighterBlock,
    FlagBlock,
    FlammableBlock,
    FrightBlock,
    FuelBlock,
    GoodBlock,
    GreetingBlock,
    HarvestBlock,
    HealthBlock,
    HeapBlock,
    HerdBlock,
    HomeBlock,
    ItemBlock,
    LandmarkBlock,
    MoodBlock,
    NewcomersBlock,
    MindBlock,
    MountBlock,
    PointsBlock,
    RiderBlock,
    StorageBlock,
    TraderBlock,
    UnworkableBlock,
    VillageBlock,
    VillagerBlock,
    WardBlock,
)

TABLES: dict[str, Any] = {"offers": Offer, "spots": Spots, "states": Phase}
"""Maps of parts that a modder names."""
_TAKEN_AWAY = (BuildableBlock, CollectibleBlock, FlagBlock, GoodBlock, HarvestBlock, HeapBlock)
"""A thing with one of these can be picked up, used up or pulled down."""


class _Checked(Thing):
    def faults(self, content: Content) -> Iterator[Fault]:
        yield from super().faults(content)
        yield from state_faults(self)
        yield from item_faults(self)
        for block in _TAKEN_AWAY if self.block(RiderBlock) else ():
            if self.block(block):
                yield Fault((block.key,), f'a "rider" is a player, and "{block.key}" would take them out of the game')
        yield from mind_faults(content, self)
        yield from offer_faults(content, self)


class _CheckedDifficulty(Difficulty):
    def faults(self, content: Content) -> Iterator[Fault]:
        return odds_faults(content, self)


_fields: dict[str, Any] = {block.key: (block | None, None) for block in BLOCKS}
_fields |= {key: (dict[str, kind], Field(default_factory=dict)) for key, kind in TABLES.items()}  # type: ignore[valid-type]
ThingWithBlocks = create_model("ThingWithBlocks", __base__=_Checked, **_fields)

_THING_FOLDERS = ("buildings", "chests", "creatures", "goods", "items", "scenery")

KINDS = (
    *(Kind(folder, ThingWithBlocks, table="things") for folder in _THING_FOLDERS),
    Kind("affixes", Affix),
    Kind("categories", Category),
    Kind("caves", CaveKind),
    Kind("chores", Chore),
    Kind("clips", Clip),
    Kind("desires", Need),
    Kind("difficulties", _CheckedDifficulty),
    Kind("landscapes", Landscape),
    Kind("lessons", Lesson),
    Kind("loot", LootTable),
    Kind("occasions", Occasion),
    Kind("minds", Mind),
    Kind("plans", Plan),
    Kind("quests", QuestTemplate),
    Kind("ranks", Rank),
    Kind("rarities", Rarity, needed="one"),
    Kind("scenarios", Scenario, needed="one"),
    Kind("surfaces", Surface),
    Kind("tasks", Task),
    Kind("trades", Trade),
    Kind("languages", Language, also=("language",), wording=True),
    Kind("weather", Weather, also=("weathers",)),
    Kind("workouts", Workout, needed="one"),
)
