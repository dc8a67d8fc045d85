"""What becomes of each component when something that it rests on is gone. A test fails until a new one is listed."""

from typing import Any

from ecs_village.sim.bodies import Body, BodyBlock, Walk
from ecs_village.sim.buildings.catalogue import Buildable, BuildableBlock, Placing
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.caves.cave import Cave, Entrance, EntranceBlock
from ecs_village.sim.chests.chest import Chest, ChestBlock
from ecs_village.sim.collecting import Collectible, CollectibleBlock
from ecs_village.sim.companions import Companion, CompanionBlock
from ecs_village.sim.desires import Desire
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import Market
from ecs_village.sim.economy.parties import InParty
from ecs_village.sim.enemies.dens import Den, DenBlock
from ecs_village.sim.enemies.enemy import Enemy, EnemyBlock
from ecs_village.sim.enemies.wards import Ward, WardBlock
from ecs_village.sim.exploring import Landmark, LandmarkBlock
from ecs_village.sim.fighting.blows import Shot
from ecs_village.sim.fighting.danger import Danger
from ecs_village.sim.fighting.duelling import Intent, Lock
from ecs_village.sim.fighting.fighter import Fighter, FighterBlock, Stance
from ecs_village.sim.fire import Burning, FlammableBlock
from ecs_village.sim.fuel import FuelBlock, Fuelled
from ecs_village.sim.gear.bag import Bag, Equipment
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.goals import Goal
from ecs_village.sim.goods import Belongings, Held, Inventory, Ledger, StorageBlock, Store
from ecs_village.sim.harvest import Felled, Harvestable, HarvestBlock, Regrowing
from ecs_village.sim.health import Fallen, Health, HealthBlock
from ecs_village.sim.heaps import Heap, HeapBlock
from ecs_village.sim.history import History
from ecs_village.sim.homes import Home, HomeBlock
from ecs_village.sim.life.decorations import Decoration, DecorationBlock
from ecs_village.sim.life.diary import Diary
from ecs_village.sim.life.errands import OnErrand
from ecs_village.sim.life.friends import Friends
from ecs_village.sim.life.leaving import Leaving
from ecs_village.sim.life.mood import Mood, MoodBlock
from ecs_village.sim.life.newcomers import NewcomersBlock, Welcome
from ecs_village.sim.life.occasions import Gathering, Guest
from ecs_village.sim.loot.drops import Drops, DropsBlock
from ecs_village.sim.minds.herds import Herd, HerdBlock
from ecs_village.sim.minds.thinking import MindBlock, Thinking
from ecs_village.sim.mounts.mount import Mount, MountBlock
from ecs_village.sim.navigation.travel import AwaitingRoute
from ecs_village.sim.plans.claims import Claims
from ecs_village.sim.plans.running import Running
from ecs_village.sim.posing import Inside, Pose
from ecs_village.sim.progress.lessons import Learning
from ecs_village.sim.quests.quest import Quest, QuestLog
from ecs_village.sim.ranking import Renown
from ecs_village.sim.riding.rider import Footwork
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Block, Identity
from ecs_village.sim.trading import Trader, TraderBlock
from ecs_village.sim.villagers import Villager, VillagerBlock
from ecs_village.sim.villages import Village, VillageBlock
from ecs_village.sim.wants import Wants
from ecs_village.sim.weather import Spell
from ecs_village.sim.work import Working
from ecs_village.sim.workouts.ride import TodaysRide

# Every component with an id in it is in one of these five, which say what happens when the id is not defined.

WHOLE: tuple[type[Any], ...] = (Identity, Loose, Flag, Buildable, Quest, Cave)
"""The entity sleeps."""
IN_PART: tuple[type[Any], ...] = (
    *(Inventory, Belongings, Building, Bag, Equipment, Trader, Fallen, Felled),
    *(Villager, Desire, Mood, Market, History, Diary, Learning, QuestLog),
)
"""Those entries of its maps and lists sleep, and an optional field is emptied."""
SET_ASIDE: tuple[type[Any], ...] = (Goal, Danger)
"""The component sleeps, and returns unless there is a new one."""
BROKEN_OFF: tuple[type[Any], ...] = (Job, Guest, Gathering, Placing, Held, Working, Wants, Pose, Shot, TodaysRide)
"""It is something going on, which interrupting.py ends."""
STOOD_IN_FOR: tuple[type[Any], ...] = (Terrain, Scenery, Spell, Renown, Ledger)
"""The world cannot do without it: see stand_ins.py. The ledger counts only what is awake."""

PASSING: tuple[type[Any], ...] = (
    Running,
    Job,
    InParty,
    Guest,
    OnErrand,
    Gathering,
    Claims,
    Walk,
    AwaitingRoute,
    Inside,
    Stance,
)
"""Not kept with an entity that sleeps."""

BROUGHT_BY: dict[type[Block], tuple[type[Any], ...]] = {
    BodyBlock: (Body,),
    BuildableBlock: (Building,),
    ChestBlock: (Chest,),
    CollectibleBlock: (Collectible,),
    CompanionBlock: (Companion,),
    DecorationBlock: (Decoration,),
    DenBlock: (Den,),
    DropsBlock: (Drops,),
    EnemyBlock: (Enemy,),
    EntranceBlock: (Entrance,),
    FighterBlock: (Fighter,),
    FuelBlock: (Fuelled,),
    HarvestBlock: (Harvestable, Felled, Regrowing),
    HealthBlock: (Health,),
    HeapBlock: (Heap,),
    HerdBlock: (Herd,),
    HomeBlock: (Home,),
    LandmarkBlock: (Landmark,),
    MindBlock: (Thinking,),
    MoodBlock: (Mood,),
    MountBlock: (Mount,),
    NewcomersBlock: (Welcome,),
    StorageBlock: (Store,),
    TraderBlock: (Trader,),
    VillageBlock: (Village,),
    VillagerBlock: (Villager, Desire, Chooser, Friends),
    WardBlock: (Ward,),
}
"""They sleep while the thing lacks the block. A thing that has the block and none of them has just gained it."""

ENDED_WITH: dict[type[Block], tuple[type[Any], ...]] = {
    BodyBlock: (Inside, Pose),
    FighterBlock: (Stance, Lock, Intent, Footwork),
    FlammableBlock: (Burning,),
    HealthBlock: (Fallen,),
    MoodBlock: (Leaving,),
}
"""Dropped when the thing loses the block."""
