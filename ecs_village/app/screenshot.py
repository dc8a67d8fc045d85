"""How each screen is set up for its picture. Only this and its helpers arrange a world by hand."""

import math
from collections.abc import Callable
from functools import partial

from ecs_village.app.cave_scenes import CAVE_SCENES
from ecs_village.app.example_bag import fill_bag, meet_trader
from ecs_village.app.example_ride import example_ride
from ecs_village.app.staged_fight import stage_fight
from ecs_village.bike.demo import DEMO
from ecs_village.core.errors import BadInput
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.packs.problems import Problem
from ecs_village.saves.differences import Differences
from ecs_village.sim.areas import Transported
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import check_start, on_offer
from ecs_village.sim.buildings.commands import Building, StartPlacing
from ecs_village.sim.caves.scoring import CaveCleared, Scored, score_of
from ecs_village.sim.progress.climbing import RankReached
from ecs_village.sim.quests.commands import AcceptQuest
from ecs_village.sim.quests.offering import offer
from ecs_village.sim.quests.quest import Quest, in_hand
from ecs_village.sim.quests.quest import on_offer as quests_on_offer
from ecs_village.sim.ranking import ladder
from ecs_village.sim.things import Position
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.workouts.intervals import Workout, stretched
from ecs_village.sim.workouts.ride import StartWorkout
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.bag.screen import BagScreen
from ecs_village.ui.bike.calibrating import CalibrationScreen
from ecs_village.ui.bike.learn import sample_learn_screen
from ecs_village.ui.bike.setup import SetupScreen
from ecs_village.ui.build_menu import build_menu
from ecs_village.ui.console.screen import ConsoleScreen
from ecs_village.ui.controls_screen import bindings_dialog
from ecs_village.ui.input_names import Device
from ecs_village.ui.menus import TitleScreen, new_game_dialog, pause_menu
from ecs_village.ui.mistakes import Mistake, Mistakes
from ecs_village.ui.other_packs import other_packs_dialog
from ecs_village.ui.packs.screen import packs_screen
from ecs_village.ui.photo import PhotoScreen
from ecs_village.ui.play import Play
from ecs_village.ui.presets_screen import presets_dialog
from ecs_village.ui.quests.journal import journal
from ecs_village.ui.quests.offer import offer_dialog
from ecs_village.ui.quick_menu import QuickMenu
from ecs_village.ui.rides.history import history_screen
from ecs_village.ui.rides.summary import summary_screen
from ecs_village.ui.save_screens import load_dialog, save_dialog
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.settings_screen import settings_dialog
from ecs_village.ui.village.debugging import DebugScreen
from ecs_village.ui.village.inspecting import open_inspect
from ecs_village.ui.village.page import PEOPLE, RANK, STOCKS, WISHES, open_village_page
from ecs_village.ui.workouts.choosing import RideChooser
from ecs_village.ui.workouts.summary import WorkoutSummary


def _opening(make: Callable[[Interface], Screen]) -> Callable[[Interface, Play], None]:
    return lambda ui, _: ui.open(make(ui))


def _start_placing(_: Interface, play: Play) -> None:
    thing = next((each for each in on_offer(play.world) if not check_start(play.world, play.player, each)), None)
    if thing is None:
        raise BadInput("The player cannot afford to place anything: try --scenario showcase.")
    play.send(StartPlacing(play.player, thing))


def _nearest(kind: type, play: Play) -> Entity:
    world, place = play.world, place_of(play.world, play.player)
    if not world.count(kind):
        raise BadInput("There is nothing of that kind to inspect: try --scenario showcase.")
    return min((math.dist(place, place_of(world, each)), each) for each, _ in world.each(kind))[1]


def _inspect(kind: type, ui: Interface, play: Play) -> None:
    open_inspect(ui, play, _nearest(kind, play))


def _debug(ui: Interface, play: Play) -> None:
    ui.open(DebugScreen(ui, play, _nearest(Villager, play)))


def _celebrate(ui: Interface, play: Play) -> None:
    for rank in ladder(ui.content)[-2:-1]:
        ui.notice([RankReached(play.player, rank, play.world.get(play.player, Position))])
        ui.update(2.0, Axes())


def _heard_offer(play: Play) -> Entity:
    world = play.world
    standing = next((entity for entity, _ in quests_on_offer(world)), None)
    entity = standing or (offer(world, _nearest(Village, play)) if world.count(Village) else None)
    if entity is None:
        raise BadInput("There is nobody to offer a quest: try --scenario showcase.")
    world.get(entity, Quest).heard = True
    return entity


def _show_journal(ui: Interface, play: Play) -> None:
    if play.world.count(Villager) and not in_hand(play.world, play.player):
        play.send(AcceptQuest(play.player, _heard_offer(play)))
    ui.open(journal(ui, play))


def _show_bag(ui: Interface, play: Play) -> None:
    fill_bag(play)
    ui.open(BagScreen(ui, play))


def _show_mistake(ui: Interface, _: Play) -> None:
    problem = Problem("orchard/buildings/press.yaml", 9, 5, 'unknown field "cots" in buildable; did you mean "cost"?')
    Mistakes(ui).show("packs", [Mistake(problem, "    cots:", "mistake_changed_nothing")])


def _show_console(ui: Interface, play: Play) -> None:
    ui.open(console := ConsoleScreen(ui, play))
    ui.update(0.1, Axes())
    console.typed("help")
    console.handle(Action.SUBMIT)
    console.typed("spawn c")


def _show_pack_details(ui: Interface, _: Play) -> None:
    ui.open(dialog := packs_screen(ui, at_trouble=True))
    dialog.handle(Action.EXTRA if dialog.selected and dialog.selected.extra else Action.CONFIRM)


def _show_other_packs(ui: Interface, _: Play) -> None:
    things = [ui.words.name(ui.content.kinds[kind][0]) for kind in ("buildings", "creatures", "goods")]
    names = tuple(pack.name for pack in ui.content.packs)
    example = Differences(changed=names, asleep=tuple(zip(things, (2, 1, 40), strict=True)))
    ui.open(other_packs_dialog(ui, example, lambda: None))


def _show_summary(ui: Interface, _: Play) -> None:
    ui.open(summary_screen(ui, example_ride(ui.content, ui.host.bikes.household.cyclist, ui.host.logbook.now())))


def _show_rides(ui: Interface, _: Play) -> None:
    ui.open(history_screen(ui))
    ui.host.logbook.history().result()  # queued behind the screen's own reading


def _set_up(ui: Interface, tab: int, row: int = 0) -> Screen:
    ui.host.bikes.use(DEMO)
    screen = SetupScreen(ui)
    screen.select(tab, row)
    return screen


def _calibrating(ui: Interface) -> Screen:
    ui.host.bikes.use(DEMO)
    screen = CalibrationScreen(ui)
    screen.calibration.pedalled_s = 112
    return screen


def _sample_workout(ui: Interface, play: Play) -> StartWorkout:
    *_, workout = ui.content.all(Workout).values()
    return StartWorkout(play.player, workout.name, stretched(workout, 30))


def _show_workout_summary(ui: Interface, play: Play) -> None:
    ride = _sample_workout(ui, play).planned(play.world)
    ride.tick = sum(each.seconds for each in ride.intervals) * TICKS_PER_S
    ride.tally.zone_ticks = [each.seconds * TICKS_PER_S * 9 // 10 for each in ride.intervals]
    ui.open(WorkoutSummary(ui, ride, at_home=True))


def _show_difficulty(ui: Interface, play: Play) -> None:
    ui.open(dialog := settings_dialog(ui, play))
    dialog.select(4, 0)


def _visit_cave(scene: str, ui: Interface, play: Play) -> None:
    left = play.world.get(play.player, Position).area
    CAVE_SCENES[scene](play.world, play.player)
    play.camera.yaw = play.world.get(play.player, Position).heading
    ui.notice([Transported(play.player, left)])


def _show_cave_map(ui: Interface, play: Play) -> None:
    _visit_cave("treasure", ui, play)
    ui.top.handle(Action.MAP)


def _clear_cave(ui: Interface, play: Play) -> None:
    at, name = play.world.get(play.player, Position), score_of(play.world, play.player).cave or ui.words("map_mouth")
    ui.notice([Scored(play.player, 50, at), CaveCleared(play.player, at.area, name, 200)])


SCREENS: dict[str, Callable[[Interface, Play], None]] = {
    "hud": lambda _ui, _play: None,
    "other-packs": _show_other_packs,
    "hud-bike": lambda ui, _: ui.host.bikes.use(DEMO),
    "none": lambda _ui, _play: None,
    "build": lambda ui, play: ui.open(build_menu(ui, play)),
    "inspect": partial(_inspect, Villager),
    "inspect-building": partial(_inspect, Building),
    "debug": _debug,
    "village": open_village_page,
    "people": partial(open_village_page, tab=PEOPLE),
    "stocks": partial(open_village_page, tab=STOCKS),
    "wishes": partial(open_village_page, tab=WISHES),
    "rank": partial(open_village_page, tab=RANK),
    "rank-reached": _celebrate,
    "difficulty": _show_difficulty,
    "map": lambda ui, _: ui.top.handle(Action.MAP),
    "cave-cleared": _clear_cave,
    "quest": lambda ui, play: ui.open(offer_dialog(ui, play, _heard_offer(play))),
    "journal": _show_journal,
    "bag": _show_bag,
    "trade": lambda _, play: meet_trader(play),
    "placing": _start_placing,
    "title": lambda ui, _: ui.show_only(TitleScreen(ui)),
    "new": _opening(new_game_dialog),
    "pause": lambda ui, play: ui.open(pause_menu(ui, play)),
    "photo": lambda ui, play: ui.open(PhotoScreen(ui, play)),
    "learn": _opening(sample_learn_screen),
    "save": _opening(save_dialog),
    "load": _opening(load_dialog),
    "summary": _show_summary,
    "rides": _show_rides,
    "todays-ride": lambda ui, play: ui.open(RideChooser(ui, play)),
    "workout": lambda ui, play: play.send(_sample_workout(ui, play)),
    "workout-summary": _show_workout_summary,
    "settings": _opening(settings_dialog),
    "presets": _opening(presets_dialog),
    "buttons": _opening(partial(bindings_dialog, device=Device.PAD)),
    "packs": _opening(partial(packs_screen, at_trouble=True)),
    "pack-details": _show_pack_details,
    "console": _show_console,
    "mistake": _show_mistake,
    "quick": _opening(QuickMenu),
    "bike": _opening(partial(_set_up, tab=0)),
    "bike-device": _opening(partial(_set_up, tab=0, row=1)),
    "effort": _opening(partial(_set_up, tab=1, row=1)),
    "trainer": _opening(partial(_set_up, tab=2)),
    "riders": _opening(partial(_set_up, tab=3)),
    "calibration": _opening(_calibrating),
}
SHOTS: dict[str, Callable[[Interface, Play], None]] = {
    **SCREENS,
    "fight": partial(stage_fight, boss=False),
    "boss-fight": partial(stage_fight, boss=True),
    **{f"cave-{scene}": partial(_visit_cave, scene) for scene in CAVE_SCENES},
    "cave-map": _show_cave_map,
}
"""The screens, and the scenes that have to be staged in the world."""
