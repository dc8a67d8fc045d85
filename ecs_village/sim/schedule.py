"""Every system, in the order that it runs. A tick's commands are carried out before the first."""

from ecs_village.sim.bodies import WalkSystem
from ecs_village.sim.caves.entrances import EntranceSystem
from ecs_village.sim.caves.scoring import ScoreSystem
from ecs_village.sim.chests.chest import ChestSystem
from ecs_village.sim.collecting import CollectSystem
from ecs_village.sim.companions import CompanionSystem
from ecs_village.sim.construction import ConstructionSystem
from ecs_village.sim.desires import DesireSystem
from ecs_village.sim.economy.choosing import ChoosingSystem
from ecs_village.sim.economy.flags import FlagSystem
from ecs_village.sim.economy.survey import SurveySystem
from ecs_village.sim.enemies.defeat import DefeatSystem
from ecs_village.sim.enemies.dens import DenSystem
from ecs_village.sim.enemies.enemy import EnemySystem
from ecs_village.sim.enemies.fright import FrightSystem
from ecs_village.sim.enemies.shooing import ShooSystem
from ecs_village.sim.exploring import ExploreSystem
from ecs_village.sim.fighting.bout import BoutSystem
from ecs_village.sim.fighting.duelling import DuelSystem
from ecs_village.sim.fire import FireSystem
from ecs_village.sim.fuel import FuelSystem
from ecs_village.sim.goals import GoalSystem
from ecs_village.sim.harvest import HarvestSystem
from ecs_village.sim.history import HistorySystem
from ecs_village.sim.life.beds import BedSystem
from ecs_village.sim.life.diary import OccasionSystem
from ecs_village.sim.life.newcomers import NewcomerSystem
from ecs_village.sim.life.wellbeing import WellbeingSystem
from ecs_village.sim.loot.drops import DropSystem
from ecs_village.sim.loot.picking import PickUpSystem
from ecs_village.sim.minds.herds import HerdSystem
from ecs_village.sim.minds.striking import HealthSystem
from ecs_village.sim.minds.thinking import MindSystem
from ecs_village.sim.mounts.catching import SaddleSystem
from ecs_village.sim.mounts.luring import HomingSystem
from ecs_village.sim.navigation.travel import DetourSystem, NavigationSystem
from ecs_village.sim.navigation.wear import WearSystem
from ecs_village.sim.peddling import TraderSystem
from ecs_village.sim.plans.running import PlanSystem
from ecs_village.sim.progress.guiding import ProgressSystem
from ecs_village.sim.quests.offering import QuestSystem
from ecs_village.sim.riding.movement import MovementSystem
from ecs_village.sim.states import StateSystem
from ecs_village.sim.weather import WeatherSystem
from ecs_village.sim.work import WorkSystem
from ecs_village.sim.workouts.clock import WorkoutSystem
from ecs_village.sim.world import System

SYSTEMS: tuple[type[System], ...] = (
    WeatherSystem,
    DuelSystem,
    MovementSystem,
    SaddleSystem,
    EntranceSystem,
    HomingSystem,
    WorkSystem,  # lands the blows that harvest and construction answer
    ChestSystem,
    CollectSystem,
    ExploreSystem,
    WorkoutSystem,
    WalkSystem,
    NavigationSystem,
    WearSystem,
    PlanSystem,  # every verb runs here, after the walks that end and before the blows are answered
    BoutSystem,
    HealthSystem,
    EnemySystem,
    DefeatSystem,
    ShooSystem,
    DenSystem,
    FrightSystem,
    HerdSystem,
    FireSystem,
    HarvestSystem,
    ConstructionSystem,
    StateSystem,
    FuelSystem,
    DesireSystem,
    BedSystem,
    NewcomerSystem,
    OccasionSystem,
    WellbeingSystem,  # sees leavers off before they can choose again
    FlagSystem,
    SurveySystem,
    HistorySystem,
    ChoosingSystem,
    DropSystem,
    PickUpSystem,
    ScoreSystem,
    TraderSystem,
    GoalSystem,
    QuestSystem,
    CompanionSystem,
    DetourSystem,  # after everything that can put something in a walker's way
    MindSystem,  # hears of straight walks that have been blocked
    ProgressSystem,  # last, since it counts the events of all the others
)
