"""Screens, the stack that they sit in, and what they may ask of the application."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol, Self

from ecs_village.art.assets import Assets
from ecs_village.bike.devices import Load
from ecs_village.bike.hub import Bikes
from ecs_village.bike.rides.journal import Journal
from ecs_village.bike.rides.logbook import Logbook
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.packs.listing import Listed
from ecs_village.saves.slots import Slot
from ecs_village.ui.actions import Action, Axes, Context, Glyph, Pressed
from ecs_village.ui.atlas import Atlas, AtlasFull
from ecs_village.ui.bindings import Bindings
from ecs_village.ui.canvas import FULL_ROOM, Box, Canvas, Hotspot, Label, scale_for
from ecs_village.ui.curtain import draw_curtain
from ecs_village.ui.input_names import Device
from ecs_village.ui.notices import Notices
from ecs_village.ui.settings import Settings
from ecs_village.ui.text import Words
from ecs_village.view.overlay import Overlay


class Shelving(Protocol):
    """What the Packs screen may ask."""

    @property
    def packs(self) -> Sequence[Listed]:
        """The base comes first."""

    @property
    def listed(self) -> Sequence[Listed]:
        """The same, without starting the search for faults of design."""

    @property
    def broken(self) -> int: ...

    @property
    def folder(self) -> Path: ...

    def is_switching(self, pack: Listed) -> bool: ...

    def switch(self, switches: Mapping[str, bool]) -> None: ...

    def open_folder(self, path: Path) -> None: ...


class Host(Protocol):
    bikes: Bikes
    logbook: Logbook
    workouts_folder: Path

    @property
    def journal(self) -> Journal | None:
        """Of the ride under way."""

    @property
    def shelving(self) -> Shelving: ...

    def end_ride(self) -> None: ...

    @property
    def settings(self) -> Settings: ...

    def change_settings(self, settings: Settings) -> None: ...

    def slots(self) -> list[Slot]: ...

    def new_game(self, scenario: str, seed: int) -> None: ...

    def load(self, slot: Slot) -> None: ...

    def delete(self, slot: Slot) -> bool:
        """False if it has been written again since it was listed. Raises `OSError`."""

    def save_as(self, name: str) -> None: ...

    def quick_save(self) -> None: ...

    def take_photo(self) -> None: ...

    def open_workbench(self) -> None: ...

    def leave(self) -> None:
        """Saves, and goes back to the title."""

    def quit(self) -> None:
        """Saves, and closes the game."""

    def cue(self, name: str) -> None:
        """Makes one of the interface's sounds."""


class Inputs(Protocol):
    """What screens know of keys, mice and pads."""

    device: Device
    bindings: Bindings

    @property
    def held(self) -> frozenset[str]:
        """The inputs that are down, such as `key:shift`."""

    def glyph(self, context: Context, action: Action) -> Glyph | None:
        """For the device last used."""

    def perform(self, action: Action) -> None:
        """As if its button had been pressed."""

    def click_through(self, context: Context) -> None:
        """Does whatever the left mouse button is bound to."""

    def square_up(self, *, squared: bool) -> None:
        """While the rider faces a foe, pulling back leaves cruise control on."""

    def lower_guard(self) -> None:
        """Undoes a tap or a toggle of the block button."""

    def listen(self, device: Device, heard: Callable[[str], None]) -> None:
        """Until the next frame, this device's next input goes to `heard` and does nothing else."""


class Screen:
    context = Context.MENU
    pauses = False
    """Stops the game while it is open."""
    blurs = False
    raw = False
    """Keys and mouse buttons come to `pressed` as they are, whatever they are bound to. A pad still gives actions."""
    room: tuple[float, float] = FULL_ROOM
    """The least width and height that it can be drawn in, which limits the interface's scale."""
    tall_room: tuple[float, float] | None = None
    """The same for its other layout, if it has one for narrow windows."""
    last_quick_action: Action | None = None
    again: Callable[[], Screen | None] | None = None
    """Makes it anew after a reload. One that holds neither the world nor a definition may do without, and stay."""

    def __init__(self, ui: Interface) -> None:
        self.ui = ui
        self.age_s = 0.0

    @property
    def load(self) -> Load | None:
        """What the top screen asks of a trainer, in place of the road."""
        return None

    def handle(self, action: Action) -> None:
        """Only the top screen is given input."""

    def typed(self, text: str) -> None: ...

    def pressed(self, event: Pressed) -> None: ...

    def point(self, pixel: Point) -> None:
        """The mouse moved, and not over a hotspot."""

    def click(self) -> None:
        """Not on a hotspot."""
        self.ui.inputs.click_through(self.context)

    def update(self, dt: float, axes: Axes) -> None:
        """Every screen in the stack gets this; all but the top one get empty axes."""

    def notice(self, events: Sequence[Event]) -> None: ...

    def saves_changed(self) -> None:
        """Every screen in the stack is told when the player has deleted one."""

    def draw(self, canvas: Canvas) -> None:
        """As the top screen."""

    def draw_behind(self, canvas: Canvas) -> None:
        """While another screen covers it."""

    def notice_lane(self, canvas: Canvas) -> Box | None:
        """Where notices go while it is on top, if not at the top of the window."""
        return None

    def take_place_of(self, before: Self) -> None:
        """Once made by `again`, copies whatever the player would miss, such as the cursor."""
        self.age_s, self.last_quick_action = before.age_s, before.last_quick_action

    def close(self) -> None:
        if self in self.ui.screens:
            self.ui.screens.remove(self)


def _renewed(screen: Screen) -> Screen | None:
    renewed = screen.again() if screen.again else screen
    if renewed and renewed is not screen and type(renewed) is type(screen):
        renewed.take_place_of(screen)
    return renewed


class Interface:
    def __init__(self, assets: Assets, host: Host, inputs: Inputs) -> None:
        self.assets, self.content, self.host, self.inputs = assets, assets.content, host, inputs
        self.words = Words(assets.content)
        self.notices = Notices()
        self.banner: Callable[[Canvas, Box | None], Box | None] = lambda _canvas, lane: lane
        """Draws over every screen, and returns what it leaves of the lane for notices."""
        self.screens: list[Screen] = []
        self.blur = 0.0
        self.over_scene = False
        """While there is no scene, a painted one stands behind the screens."""
        self._curtain = 1.0
        self.size, self.scale = (1280, 720), 1.0
        self.labels: list[Label] = []
        """The text of the last frame."""
        self._hotspots: list[Hotspot] = []
        self._drawn: Screen | None = None
        self._atlas = Atlas(1024)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def paused(self) -> bool:
        return any(screen.pauses for screen in self.screens)

    def wants_raw(self) -> bool:
        return bool(self.screens) and self.top.raw

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def refuse(self, text: str) -> None:
        """Aloud, since a rider may not be looking at the top of the window."""
        self.host.cue("denied")
        self.notices.post(text, good=False)

    def show_only(self, screen: Screen) -> None:
        self.screens = [screen]

    def follow(self, assets: Assets) -> None:
        """Takes up other content. A screen about something that is gone is closed."""
        self.assets, self.content, self.words = assets, assets.content, Words(assets.content)
        self._atlas, self._hotspots, self._drawn = Atlas(self._atlas.side), [], None
        before, self.screens = self.screens, []
        notices, self.notices = self.notices, Notices()  # out of reach of screens that clear them as they open
        try:
            self.screens.append(_renewed(before[0]) or before[0])
            for screen in before[1:]:
                with suppress(LookupError):
                    self.screens += filter(None, [_renewed(screen)])
        finally:
            self.screens, self.notices = self.screens or before, notices
        notices.drop_cards()

    def _hotspot_at(self, pixel: Point) -> Hotspot | None:
        place = pixel[0] / self.scale, pixel[1] / self.scale
        spots = self._hotspots if self._drawn is self.top else []
        return next((spot for spot in reversed(spots) if spot.box.holds(place)), None)

    def point(self, pixel: Point) -> None:
        spot = self._hotspot_at(pixel)
        if spot is None or self.top.raw:
            self.top.point(pixel)
        elif spot.hover:
            spot.hover()

    def click(self, pixel: Point) -> None:
        self.point(pixel)
        spot = self._hotspot_at(pixel)
        (spot.click if spot else self.top.click)()

    def press(self, event: Pressed) -> None:
        spot = self._hotspot_at(event.pixel) if event.down and event.source == "mouse:left" else None
        if spot:
            spot.click()
        else:
            self.top.pressed(event)

    def update(self, dt: float, axes: Axes) -> None:
        top = self.top
        for screen in list(self.screens):
            screen.age_s += dt
            screen.update(dt, axes if screen is top else Axes())
        self.notices.update(dt)
        self._curtain = max(0.0, self._curtain - dt * 2) if self.over_scene else 1.0
        self.blur = min(1.0, self.blur + dt * 7) if self.top.blurs else max(0.0, self.blur - dt * 7)

    def notice(self, events: Sequence[Event]) -> None:
        for screen in list(self.screens):
            screen.notice(events)

    def draw(self, size: tuple[int, int]) -> Overlay:
        settings = self.host.settings
        rooms = self.top.room, self.top.tall_room or self.top.room
        self.size, self.scale = size, max(scale_for(size, settings.interface_scale / 100, room) for room in rooms)
        side = 1024 if self.scale < 1.3 else 2048
        while True:
            canvas = Canvas(self.assets, self._atlas, size, self.scale, still=settings.reduced_motion)
            try:
                if self._curtain:
                    draw_curtain(canvas, self._curtain)
                for screen in self.screens[:-1]:
                    screen.draw_behind(canvas)
                canvas.hotspots.clear()
                self.top.draw(canvas)
                canvas.opacity = 1.0
                self.notices.draw(canvas, self.banner(canvas, self.top.notice_lane(canvas)))
            except AtlasFull:
                self._atlas, side = Atlas(side), side * 2  # sizes from before a resize are dropped with it
            else:
                self._hotspots, self.labels, self._drawn = canvas.hotspots, canvas.labels, self.top
                return canvas.finish()
