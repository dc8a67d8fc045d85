"""The title screen, the pause menu, starting a game, and the wait while one is made."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ecs_village.saves.fallbacks import to_continue
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.progress.lessons import Learning, SkipLessons
from ecs_village.sim.scenarios import Scenario, scenarios
from ecs_village.ui import theme
from ecs_village.ui.actions import Axes
from ecs_village.ui.bag.screen import BagScreen
from ecs_village.ui.bike.devices import name_of
from ecs_village.ui.bike.setup import bike_screen
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.choices import Choice, Choices
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.packs.screen import packs_screen
from ecs_village.ui.photo import PhotoScreen
from ecs_village.ui.play import Play
from ecs_village.ui.renewing import reopens
from ecs_village.ui.rides.history import history_screen
from ecs_village.ui.save_screens import load_dialog, save_dialog, slot_summary
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.settings_screen import settings_dialog
from ecs_village.ui.typing_screen import TypingScreen
from ecs_village.ui.widgets import draw_hint_bar, draw_meter
from ecs_village.ui.workouts.choosing import open_todays_ride

_NARROWEST_LANE = 300


def _bike_choice(ui: Interface) -> Choice:
    bikes, words = ui.host.bikes, ui.words
    connected = next((name_of(ui, each.found) for each in bikes.attached if each.device.connected), None)
    note = connected or words("bike_waiting" if bikes.attached else "bike_none")
    return Choice(words("menu_bike"), lambda: ui.open(bike_screen(ui)), note)


def _packs_choice(ui: Interface, play: Play | None = None) -> Choice:
    broken = ui.host.shelving.broken
    note = ui.words("packs_to_mend", count=broken) if broken else ""
    return Choice(ui.words("packs"), lambda: ui.open(packs_screen(ui, play, at_trouble=True)), note)


class _Menu(Choices):
    """Its lines for the bike and the packs follow what is connected and what is broken."""

    def update(self, dt: float, axes: Axes) -> None:
        super().update(dt, axes)
        fresh = {choice.label: choice.note for choice in (_bike_choice(self.ui), _packs_choice(self.ui))}
        self.choices = [replace(choice, note=fresh.get(choice.label, choice.note)) for choice in self.choices]


def _continue_choice(ui: Interface) -> Choice:
    words, newest = ui.words, to_continue(ui.host.slots())
    if not newest:
        return Choice(words("continue"), lambda: None, words("no_saves"), enabled=False)
    about = slot_summary(words, newest.header) if newest.header else words("damaged_look")
    return Choice(words("continue"), partial(ui.host.load, newest), about)


def _title_card(canvas: Canvas) -> Box:
    return Box(56, canvas.height / 2 - 334, 420, 604)


class TitleScreen(_Menu):
    pauses = blurs = False
    tallest = 432

    def __init__(self, ui: Interface) -> None:
        words = ui.words
        choices = (
            _continue_choice(ui),
            Choice(words("new_game"), lambda: ui.open(new_game_dialog(ui))),
            Choice(words("load"), lambda: ui.open(load_dialog(ui))),
            _bike_choice(ui),
            Choice(words("menu_rides"), lambda: ui.open(history_screen(ui))),
            _packs_choice(ui),
            Choice(words("bench_title"), ui.host.open_workbench),
            Choice(words("settings"), lambda: ui.open(settings_dialog(ui))),
            Choice(words("quit"), ui.host.quit),
        )
        super().__init__(ui, words("game_title"), choices)
        self.again, self.room = lambda: TitleScreen(ui), (532, 700)

    def saves_changed(self) -> None:
        self.choices = [_continue_choice(self.ui), *self.choices[1:]]

    def notice_lane(self, canvas: Canvas) -> Box | None:
        """Beside the card, if the window has room there."""
        left = _title_card(canvas).right + 24
        lane = Box(left, 26, canvas.width - left - 12, canvas.height)
        return lane if lane.width >= _NARROWEST_LANE else None

    def draw(self, canvas: Canvas) -> None:
        box = _title_card(canvas)
        canvas.sheet(box, 24)
        canvas.text(self.title, box.middle_x, box.y + 64, 60, theme.INK, bold=True, align="centre", width=380)
        canvas.text(
            self.ui.words("tagline"), box.middle_x, box.y + 116, theme.BODY, theme.RED, align="centre", width=380
        )
        self.draw_choices(canvas, box.x + 30, box.y + 156, box.width - 60)
        draw_hint_bar(self, canvas, self.hints(), box.middle_x, box.bottom + 16)


@reopens
def pause_menu(ui: Interface, play: Play) -> Choices:
    def photo() -> None:
        menu.close()
        ui.open(PhotoScreen(ui, play))

    def bag() -> None:
        menu.close()
        ui.open(BagScreen(ui, play))

    def todays_ride() -> None:
        menu.close()
        open_todays_ride(ui, play)

    def end_ride() -> None:
        menu.close()
        ui.host.end_ride()

    def skip_lessons() -> None:
        menu.close()
        play.send(SkipLessons(play.player))

    words = ui.words
    choices = (
        Choice(words("resume"), lambda: menu.close()),
        Choice(words("save"), lambda: ui.open(save_dialog(ui))),
        Choice(words("load"), lambda: ui.open(load_dialog(ui))),
        Choice(words("settings"), lambda: ui.open(settings_dialog(ui, play))),
        _bike_choice(ui),
        *([Choice(words("end_ride"), end_ride)] if ui.host.journal else []),
        Choice(words("action_bag"), bag, enabled=not play.world.has(play.player, Placing)),
        Choice(words("action_todays_ride"), todays_ride),
        Choice(words("menu_rides"), lambda: ui.open(history_screen(ui))),
        Choice(words("photo_mode"), photo, enabled=play.camera.overhead is None),
        *([Choice(words("skip_lessons"), skip_lessons)] if play.world.has(play.player, Learning) else []),
        _packs_choice(ui, play),
        Choice(words("quit_to_title"), ui.host.leave, words("saves_first")),
        Choice(words("quit"), ui.host.quit, words("saves_first")),
    )
    menu: Choices = _Menu(ui, words("paused"), choices)
    ui.host.cue("open")
    return menu


@reopens
def new_game_dialog(ui: Interface) -> Dialog:
    words, seed = ui.words, random.randrange(1, 10_000)

    def set_seed(value: int) -> None:
        nonlocal seed
        seed = max(0, value)

    def entry(scenario_id: str) -> Entry:
        scenario = ui.content.get(Scenario, scenario_id)
        start = Button(words("start"), lambda: ui.host.new_game(scenario_id, seed))
        return Entry(scenario.name, lambda: Detail(scenario.name, scenario.description, scenario.picture), choose=start)

    def type_seed() -> None:
        ui.open(TypingScreen(ui, words("valley_number"), str(seed), lambda text: set_seed(int(text)), digits=True))

    def tabs() -> list[Tab]:
        number = Entry(
            words("valley_number"),
            lambda: Detail(words("valley_number"), words("valley_number_about")),
            str(seed),
            choose=Button(words("type_it"), type_seed),
            adjust=lambda step: set_seed(seed + step),
        )
        return [Tab("", [*map(entry, scenarios(ui.content)), number])]

    return Dialog(ui, words("new_game"), tabs, pauses=True)


class WaitScreen(Screen):
    pauses = blurs = True

    def __init__(self, ui: Interface, text: str, progress: Callable[[], float]) -> None:
        super().__init__(ui)
        self._text, self.progress = text, progress

    def draw(self, canvas: Canvas) -> None:
        box = around(canvas.width / 2, canvas.height / 2, 520, 130)
        canvas.panel(box, theme.CREAM, 20)
        canvas.text(self._text, box.middle_x, box.y + 45, theme.HEADING, theme.INK, bold=True, align="centre")
        draw_meter(canvas, Box(box.x + 40, box.y + 84, 440, 14), max(0.03, self.progress()), theme.GREEN, theme.ROW)
