"""The whole game behind one call a frame. It needs no window, so tests and screenshots run this same code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ecs_village.app.backdrop import Backdrop
from ecs_village.app.benching import Benching
from ecs_village.app.cycling import Cycling
from ecs_village.app.entering import Entering
from ecs_village.app.home import Home, read_household, read_settings
from ecs_village.app.keeper import Keeper
from ecs_village.app.live import LiveReload
from ecs_village.app.machine import Machine
from ecs_village.app.pedal_inputs import mute_pedals
from ecs_village.app.photos import Photos
from ecs_village.app.picture import Picture, Setting
from ecs_village.app.reloader import Reloader
from ecs_village.app.saving import Saving
from ecs_village.app.session import Session
from ecs_village.app.shelf import Shelf
from ecs_village.app.shelving import Shelving
from ecs_village.app.troubles import report_troubles
from ecs_village.app.waiting import Waiting
from ecs_village.app.watcher import Watcher
from ecs_village.art.assets import Assets
from ecs_village.audio.moments import hear_moments
from ecs_village.audio.soundscape import Soundscape
from ecs_village.bike.household import Household
from ecs_village.bike.hub import Bikes
from ecs_village.bike.rides.journal import Journal
from ecs_village.bike.rides.logbook import Logbook
from ecs_village.input.controls import Controls, Input, Pointed, Typed
from ecs_village.input.pads import Pads
from ecs_village.input.rumble import shakes
from ecs_village.packs.loader import Loaded
from ecs_village.saves.differences import Differences
from ecs_village.saves.fallbacks import newly_unreadable
from ecs_village.saves.header import Occasion
from ecs_village.saves.savefile import Save
from ecs_village.saves.slots import SaveFolder, Slot
from ecs_village.sim.game import Game
from ecs_village.ui.actions import Action, Pressed
from ecs_village.ui.menus import TitleScreen, pause_menu
from ecs_village.ui.other_packs import difference_lines
from ecs_village.ui.quick_menu import toggle_quick_menu
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.screen import Interface
from ecs_village.ui.settings import Settings
from ecs_village.view.frame import Frame, Scene

_LONGEST_FRAME_S = 0.34


class Application:
    def __init__(
        self, loaded: Loaded, assets: Assets, home: Home, machine: Machine, quality: Setting | None = None
    ) -> None:
        """`quality` overrides the setting until the player changes that."""
        self.running = True
        self.session: Session | None = None
        self.backdrop: Backdrop | None = None
        self.replay_path = home.last_replay
        self.workouts_folder = home.workouts
        self.shelf = Shelf(home)
        self._assets, self._home, self._quality = assets, home, quality
        self._settings, self._settings_trouble = read_settings(home.settings, assets.content)
        home.sweep()
        self._folder = SaveFolder(home.saves)
        self._sound = Soundscape(assets.content, machine.output)
        self.controls = Controls(self._settings, assets.content)
        self.ui: Interface = Interface(assets, self, self.controls)
        household, self._household_trouble = read_household(home.household)
        if household == Household():
            household = household.with_cyclist(name=self.ui.words("setup_first_rider").strip()[:24] or "?")
        keep_household = Keeper(self.ui, home.household, household, "household_not_kept").keep
        self._keep_settings = Keeper(self.ui, home.settings, self._settings, "settings_not_kept").keep
        self.bikes, self.logbook = Bikes(machine.buses, household, keep_household), Logbook(home.rides)
        self.cycling = Cycling(self.bikes, self.logbook, self.ui)
        self._saving, self._waiting = Saving(self._folder, self.ui), Waiting(self.ui)
        self._entering = Entering(self.ui, self._waiting, home.saves, self.enter)
        self.reloader = Reloader(loaded, assets, lambda: self.shelf.load(self._settings.packs), self.swap)
        self.live = LiveReload(self.reloader, machine.renderer, self.ui)
        self._picture, self._photos = Picture(machine.renderer, machine.auto_quality), Photos(home.photos, self.ui)
        self.shelving = Shelving(self.shelf, self.ui, self.reloader, machine.show_folder)
        self.benching, self.controls.raw = Benching(self, self._sound, self._waiting), self.ui.wants_raw
        self._wants_photo = False
        self._pads = Pads(machine.pads, self.controls, self._pad_changed)
        self._apply_settings()

    def frame(self, dt: float, size: tuple[int, int]) -> None:
        frame = self.compose(dt, size)
        if self._wants_photo and min(size) > 0:
            self._wants_photo = False
            self._photos.keep(self._picture.photograph(frame))
        self._picture.draw(frame, min(dt, _LONGEST_FRAME_S))

    def make_way(self, frame_s: float) -> None:
        """Call it between frames, which would take the interpreter, and on software GL every core, from slow work."""
        self._waiting.make_way(frame_s)
        if self.backdrop:
            self.backdrop.make_way()

    def compose(self, dt: float, size: tuple[int, int]) -> Frame:
        ui, real_dt, dt = self.ui, dt, min(dt, _LONGEST_FRAME_S)
        self._waiting.update()
        if not self._waiting:  # its questions would go with the wait's screen
            self.shelving.update()
        # A game that is being made, or tried at the workbench, rests on the present content.
        self.live.update(may_swap=not (self._waiting or self.benching.playing))
        self.benching.bench.update()
        mute_pedals(self.bikes.buses, self.controls, self._pads)
        for event in self.controls.events(dt, lambda: ui.top.context):
            self._handle(event)
        ui.update(dt, self.cycling.update(real_dt, self.session, self.controls.axes(dt, ui.top.context)))
        scene = self._play(self.session, dt) if self.session else self.benching.scene(dt)
        if self.backdrop:
            scene = self.backdrop.scene(dt, still=self._settings.reduced_motion, giving_way=bool(self._waiting))
        ui.over_scene = scene is not None
        self._saving.update(self.session)
        self._photos.update()
        shown = self.session or (self.backdrop.session if self.backdrop else None)
        player = self.session.player if self.session else None
        self._sound.update(dt, scene.camera if scene else None, shown.world if shown else None, player, ui.paused)
        return Frame(size, scene, ui.blur, ui.draw(size) if min(size) > 0 else None)

    def _handle(self, event: Input) -> None:
        match event:
            case Pressed():
                self.ui.press(event)
            case Typed(text):
                self.ui.top.typed(text)
            case Pointed(pixel, clicked):
                (self.ui.click if clicked else self.ui.point)(pixel)
            case Action() if event == self.live.mistakes.dismissing:
                self.live.mistakes.dismiss()
            case Action.QUICK_MENU:
                toggle_quick_menu(self.ui)
            case Action.QUICK_SAVE:
                self.quick_save()
            case Action.FULL_SCREEN:
                self.change_settings(self._settings.model_copy(update={"fullscreen": not self._settings.fullscreen}))
            case Action():
                self.ui.top.handle(event)

    def _play(self, session: Session, dt: float) -> Scene:
        dt = session.view.impacts.pace(dt)
        for events in session.step() if self.ui.paused else session.advance(dt):
            self.ui.notice(events)
            self.cycling.notice(events)
            self._sound.hear(session.world, session.player, events)
            for shake in shakes(session.world, session.player, events):
                self._pads.rumble(shake.strength, shake.seconds, heavy=shake.heavy)
        camera = session.play.camera
        camera.automatic, camera.calm = self._settings.automatic_camera, self._settings.reduced_motion
        if self.bikes.has_pedals:
            self.controls.latches.clear()
        scene = session.scene(dt, paused=self.ui.paused)
        hear_moments(self._sound, scene.terrain, session.view.moments)
        return scene

    def _pad_changed(self, arrived: bool) -> None:
        self.ui.notices.post(self.ui.words("pad_connected" if arrived else "pad_lost"), good=arrived)
        if not arrived and self.controls.on_pad and self.session and not self.ui.paused:
            self.ui.open(pause_menu(self.ui, self.session.play))

    def show_title(self, *, with_backdrop: bool = True) -> None:
        self.end_session()
        self.backdrop = Backdrop(self._assets) if with_backdrop else None
        self.ui.show_only(TitleScreen(self.ui))
        for slot in newly_unreadable(self.slots()):
            self.ui.notices.post(self.ui.words("damaged_saves", file=slot.path.name), good=False)

    def report_trouble(self, *, quietly: bool = False) -> None:
        """Says what was wrong with the settings and packs: in a dialog, or quietly in a notice that stops nothing."""
        damaged = {"settings_damaged_title": self._settings_trouble, "household_damaged_title": self._household_trouble}
        report_troubles(self.ui, self._home, damaged, self.reloader.loaded.disabled, quietly)

    def enter(self, game: Game, lineage: str | None = None) -> None:
        self.end_session()
        self.session, self.backdrop = Session(self._assets, game, lineage), None
        self.session.records_all = self.replay_path != self._home.last_replay
        self.ui.show_only(RidingScreen(self.ui, self.session.play))

    def enter_when_ready(self, game: Game, lineage: str, differences: Differences | None = None) -> None:
        if differences:  # something to stand behind the question
            self.show_title()
        self._entering.opened(game, lineage, differences)

    def finish_waiting(self) -> None:
        """Blocks until the game that is being made or opened has begun, and the packs being loaded are in use."""
        self._waiting.finish()
        self.live.update(wait=True, may_swap=not self.benching.playing)
        self.benching.bench.update()

    def watch_files(self) -> Watcher:
        """From now on, saving a pack's file or a shader shows in the game."""
        shelf = self.shelf
        return self.live.watch(lambda: [*shelf.places(), *filter(Path.is_symlink, shelf.home.packs())])

    def swap(self, assets: Assets) -> None:
        """What can fail comes first, so that a failure changes nothing."""
        before = self.session.world if self.session else None
        take_up = self.session.under(assets) if self.session else Differences
        self.controls.follow(assets.content)
        differences = take_up()
        self._assets, self.backdrop = assets, self.backdrop.under(assets) if self.backdrop else None
        self._picture.follow(assets)
        self.cycling.follow(assets.content, before, self.session)
        self._sound.follow(assets.content)
        with self._sound.hushed():
            self.ui.follow(assets)
        if lines := difference_lines(self.ui.words, Differences(asleep=differences.asleep, awake=differences.awake)):
            self.ui.notices.post("\n".join(lines), good=not differences.asleep)

    def end_session(self) -> None:
        self.controls.latches.clear()
        if self.backdrop:
            self.backdrop.close()
        session, self.session = self.session, None
        if session and session.kept:
            self._saving.keep_replay(session, self.replay_path, asked_for=self.replay_path != self._home.last_replay)

    def save_now(self, save: Save) -> None:
        """Waits until it is written. Raises `OSError`."""
        self._folder.write(save).result()

    def _apply_settings(self) -> None:
        settings = self.controls.settings = self._settings
        self._picture.quality = self._quality or settings.quality
        volumes = settings.volume, settings.effects_volume, settings.ambience_volume, settings.music_volume
        self._sound.set_volumes(*(volume / 100 for volume in volumes))

    def close(self) -> None:
        self.cycling.close()  # first, so that nothing else going wrong can leave a trainer braking
        self._waiting.abandon()
        self.live.close()
        self.end_session()
        self._folder.close()
        self._photos.close()
        self.shelving.close()
        self._pads.close()
        self._sound.close()

    # What screens may ask for: see Host in ui/screen.py.

    @property
    def settings(self) -> Settings:
        return self._settings

    def change_settings(self, settings: Settings) -> None:
        self._quality = self._quality if settings.quality == self._settings.quality else None
        self._settings = settings
        self._apply_settings()
        self._keep_settings(settings)

    @property
    def journal(self) -> Journal | None:
        return self.cycling.outing.journal if self.cycling.outing else None

    def end_ride(self) -> None:
        self.cycling.finish(show=True)

    def slots(self) -> list[Slot]:
        return self._folder.slots()

    def new_game(self, scenario: str, seed: int | None) -> None:
        self._entering.new_game(scenario, seed)

    def load(self, slot: Slot) -> None:
        self._entering.load(slot.path, partial(self._after_saving, occasion="auto"))

    def delete(self, slot: Slot) -> bool:
        return self._folder.delete(slot)

    def save_as(self, name: str) -> None:
        if self.session:
            self._saving.start(self.session, "named", name)

    def open_workbench(self) -> None:
        self.benching.open()

    def quick_save(self) -> None:
        self.benching.stop()  # the key that plays a level comes back from it too
        if self.session:
            self._saving.start(self.session, "quick")

    def take_photo(self) -> None:
        self._wants_photo = True
        self.cue("photo")

    def leave(self) -> None:
        def to_title() -> None:
            self.show_title()
            self.end_ride()

        self._after_saving(to_title)

    def quit(self, *, at_once: bool = False) -> None:
        """Shows the ride's summary first, unless it is the window that is being closed."""
        self._after_saving(partial(self.cycling.finish, partial(setattr, self, "running", False), show=not at_once))

    def _after_saving(self, leave: Callable[[], None], occasion: Occasion = "quit") -> None:
        if self.session and self.session.kept:
            self._saving.before_leaving(self.session, occasion, leave)
        else:
            self.benching.bench.before_leaving(leave)

    def cue(self, name: str) -> None:
        self._sound.cue(name)
