"""The full map. The game goes on behind it."""

import math
from dataclasses import replace
from typing import Self

from ecs_village.core.easing import ease
from ecs_village.core.geometry import Point, clamp
from ecs_village.sim.caves.cave import Cave
from ecs_village.sim.exploring import explored_share, found, landmarks
from ecs_village.sim.goals import Marker, PlaceMarker
from ecs_village.sim.terrain import Terrain, half_size
from ecs_village.sim.things import Position
from ecs_village.sim.villages import Village
from ecs_village.ui import theme
from ecs_village.ui.actions import DIRECTIONS, DRAG_RADIANS, Action, Axes
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.directions import distance_words, way_words
from ecs_village.ui.input_names import Device
from ecs_village.ui.maps.bearings import Bearings
from ecs_village.ui.maps.cave_plan import CavePlan, parchment_of
from ecs_village.ui.maps.parchment import Parchment
from ecs_village.ui.maps.pins import LOOKS, Pin, draw_pin
from ecs_village.ui.maps.sheet import Sheet
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar, draw_meter

_ZOOMS = (0.33, 0.5, 0.8, 1.25, 2.0)
_ZOOMS_BELOW = (1.4, 2.0, 2.8, 3.8, 5.0)
"""Units to a metre."""
_LITTLE_SEEN = 0.05
"""Until this share is explored the map opens closer in, since the rest is blank."""
_STEP, _SNAP = 26.0, 18.0
_LEGEND, _FRAME = 236, 14
_BARS_M = (20, 50, 100, 200, 500)


class MapScreen(Screen):
    blurs = True
    room = 1020, 590

    def __init__(self, ui: Interface, play: Play, bearings: Bearings, parchment: Parchment) -> None:
        super().__init__(ui)
        self._play, self._bearings, self._parchment = play, bearings, parchment
        self.again = lambda: MapScreen(ui, play, Bearings(ui, play), parchment_of(ui.assets, play))
        world, area = play.world, play.world.get(play.player, Position).area
        terrain = world.get(area, Terrain)
        self._area = area
        self._half_m, self._zoom = half_size(terrain), 3 if explored_share(world, play.player) < _LITTLE_SEEN else 2
        self._cave = world.find(area, Cave)
        self._zooms = _ZOOMS_BELOW if isinstance(parchment, CavePlan) else _ZOOMS
        self.cursor = self._centre = bearings.here
        self.sheet = Sheet(Box(0, 0, 700, 500), self._centre, self._zooms[self._zoom])
        """As drawn: it glides after the centre and the zoom that are wanted."""
        self._visited, self._over_sheet = -1, False
        ui.host.cue("open")

    def take_place_of(self, before: Self) -> None:
        super().take_place_of(before)
        if before._area == self._area:
            self.cursor, self._centre, self._zoom, self.sheet = (
                before.cursor,
                before._centre,
                before._zoom,
                before.sheet,
            )

    def handle(self, action: Action) -> None:
        match action:
            case Action.MENU_UP | Action.MENU_DOWN if self.ui.inputs.device == Device.MOUSE:
                self._zoom_by(1 if action == Action.MENU_UP else -1)
            case Action.NEXT_TAB | Action.PREVIOUS_TAB:
                self._zoom_by(1 if action == Action.NEXT_TAB else -1)
            case _ if action in DIRECTIONS:
                (x, z), (east, south), step = self.cursor, DIRECTIONS[action], _STEP / self._zooms[self._zoom]
                self._centre = self.cursor = self._on_land((x + east * step, z + south * step))
            case Action.CONFIRM:
                pin = self._pointed()
                place = None if pin and pin.look == "marker" else pin.place if pin else self.cursor
                self._play.send(PlaceMarker(self._play.player, place))
                self.ui.host.cue("open" if place else "back")
            case Action.EXTRA:
                stops = [pin.place for pin in self._pins() if pin.look not in ("flag", "mount", "foe")]
                self._visited = (self._visited + 1) % (len(stops) + 1)
                self._centre = self.cursor = [*stops, self._bearings.here][self._visited]
            case Action.BACK | Action.MAP | Action.PAUSE:
                self.ui.host.cue("back")
                self.close()

    def _zoom_by(self, steps: int) -> None:
        """The cursor stays where it is on the screen."""
        was, self._zoom = self._zooms[self._zoom], min(max(self._zoom + steps, 0), len(self._zooms) - 1)
        (x, z), share = self.cursor, was / self._zooms[self._zoom]
        self._centre = x + (self._centre[0] - x) * share, z + (self._centre[1] - z) * share

    def _on_land(self, place: Point) -> Point:
        return clamp(place[0], -self._half_m, self._half_m), clamp(place[1], -self._half_m, self._half_m)

    def notice_lane(self, canvas: Canvas) -> Box:
        return self.sheet.box.grown(-14)

    def point(self, pixel: Point) -> None:
        spot = pixel[0] / self.ui.scale, pixel[1] / self.ui.scale
        self._over_sheet = self.sheet.box.holds(spot)
        if self._over_sheet:
            self.cursor = self._on_land(self.sheet.place(spot))

    def click(self) -> None:
        if self._over_sheet:
            self.handle(Action.CONFIRM)

    def update(self, dt: float, axes: Axes) -> None:
        if self._has_left:
            self.close()
        sheet, settings, per_m = self.sheet, self.ui.host.settings, self._zooms[self._zoom]
        if any(axes.look):
            metres = self.ui.size[1] / self.ui.scale / per_m / DRAG_RADIANS / (settings.look_speed / 100)
            right, up = axes.look[0] * metres, axes.look[1] * metres * (-1 if settings.invert_look else 1)
            self._centre = sheet.centre[0] - right, sheet.centre[1] + up
        across, down = (max(0.0, self._half_m - side / 2 / per_m) for side in (sheet.box.width, sheet.box.height))
        x, z = clamp(self._centre[0], -across, across), clamp(self._centre[1], -down, down)
        arrived = math.dist((x, z), sheet.centre) * per_m < 0.5 and abs(per_m / sheet.per_m - 1) < 0.002
        if not (arrived or settings.reduced_motion or any(axes.look) or self.age_s <= dt):
            share, (was_x, was_z) = ease(dt, 14), sheet.centre
            x, z = was_x + (x - was_x) * share, was_z + (z - was_z) * share
            per_m = 1 / (1 / sheet.per_m + (1 / per_m - 1 / sheet.per_m) * share)
        self.sheet = Sheet(sheet.box, (x, z), per_m)

    def _pins(self) -> list[Pin]:
        """The most important first."""
        world, bearings = self._play.world, self._bearings
        area = world.get(self._play.player, Position).area
        villages = [
            Pin("village", (at.x, at.z), village.name)
            for centre, village in world.each(Village)
            if (at := world.get(centre, Position)).area == area
        ]
        aims = [Pin(each.sort, place) for each in bearings.objectives if (place := bearings.place_of(each))]
        return [*aims, *villages, *bearings.places]

    def _pointed(self) -> Pin | None:
        near = (pin for pin in self._pins() if math.dist(pin.place, self.cursor) * self.sheet.per_m < _SNAP)
        return next(near, None)

    @property
    def _has_left(self) -> bool:
        """The ride goes on behind the map, and may lead into or out of a cave."""
        return self._play.world.get(self._play.player, Position).area != self._area

    def draw(self, canvas: Canvas) -> None:
        if self._has_left:
            return
        play, bearings, words = self._play, self._bearings, self.ui.words
        page = Box(20, 16, canvas.width - 40, canvas.height - 90)
        box = Box(page.x + _FRAME, page.y + _FRAME, page.width - _FRAME - _LEGEND, page.height - 2 * _FRAME)
        sheet = self.sheet = replace(self.sheet, box=box)
        canvas.sheet(page, 18)
        sheet.draw_land(canvas, play, self._parchment)
        if bearings.way:
            sheet.draw_way(canvas, bearings.way.rest(bearings.here, 6 / sheet.per_m), LOOKS[bearings.way_look][1])
        canvas.panel(box.grown(12), theme.CREAM, 16, border=12)
        canvas.panel(box.grown(1), theme.INK, 6, border=2.5)
        canvas.panel(box.grown(6), theme.faded(theme.GREY, 0.7), 10, border=1.2)
        pins, pointed = self._pins(), self._pointed()
        others = bearings.others()
        sheet.draw_names(canvas, pins, [bearings.here, *(pin.place for pin in others)])
        sheet.draw_pins(canvas, others, 11)
        sheet.draw_pins(canvas, pins[::-1], 21)
        if box.holds(spot := sheet.spot(bearings.here)):
            swell = self.age_s % 1.4 / 1.4 * canvas.motion
            canvas.panel(around(*spot, 30 + 36 * swell), theme.faded(theme.RED, 1 - swell), 40, border=3)
            draw_pin(canvas, "you", *spot, 22, math.pi - play.world.get(play.player, Position).heading)
        if box.holds(spot := sheet.spot(pointed.place if pointed else self.cursor)):
            for side, color, border in ((44, theme.CREAM, 6), (41, theme.INK, 3)):
                canvas.panel(around(*spot, side), color, 22, border=border)
        self._draw_rose_and_scale(canvas, box)
        self._draw_legend(canvas, Box(box.right + 26, page.y, _LEGEND - 44, page.height), pins, pointed)
        removing = pointed and pointed.look == "marker" and play.world.find(play.player, Marker)
        hints = [
            Hint((Action.CONFIRM,), words("map_clear_marker" if removing else "map_set_marker")),
            Hint((Action.MENU_UP, Action.MENU_DOWN, Action.MENU_LEFT, Action.MENU_RIGHT), words("do_move")),
            Hint((Action.PREVIOUS_TAB, Action.NEXT_TAB), words("do_zoom")),
            Hint((Action.EXTRA,), words("map_next_place")),
            Hint((Action.BACK,), words("back")),
        ]
        if self.ui.inputs.device == Device.MOUSE:
            hints[:3] = [Hint((), words("map_by_mouse")), Hint((Action.MENU_DOWN, Action.MENU_UP), words("do_zoom"))]
        draw_hint_bar(self, canvas, hints, page.middle_x, page.bottom + 14)

    def _draw_rose_and_scale(self, canvas: Canvas, box: Box) -> None:
        words, x, y = self.ui.words, box.right - 58, box.bottom - 56
        canvas.panel(around(x, y, 62), theme.faded(theme.CREAM, 0.8), 31)
        canvas.panel(around(x, y, 62), theme.GREY, 31, border=1.5)
        canvas.sign("rose", x, y, 56, theme.GREY, math.pi / 4)
        canvas.sign("rose", x, y, 84, theme.INK)
        canvas.sign("disc", x, y, 10, theme.GOLD)
        canvas.text(words("north_letter"), x, y - 54, theme.ROW_TEXT, theme.RED, bold=True, align="centre")
        metres = min(_BARS_M, key=lambda each: abs(each * self.sheet.per_m - 110))
        bar = Box(box.x + 24, box.bottom - 28, metres * self.sheet.per_m, 8)
        canvas.panel(Box(bar.x - 10, bar.y - 12, bar.width + 80, 30), theme.faded(theme.CREAM, 0.8), 8)
        canvas.panel(bar, theme.INK, border=1.5)
        canvas.panel(replace(bar, width=bar.width / 2), theme.INK)
        canvas.text(distance_words(words, metres), bar.right + 10, bar.y + 3, theme.SMALL, theme.INK)

    def _draw_legend(self, canvas: Canvas, box: Box, pins: list[Pin], pointed: Pin | None) -> None:
        world, player, words = self._play.world, self._play.player, self.ui.words
        share = explored_share(world, player)
        title, size = (self._cave.name, theme.ROW_TEXT) if self._cave else (words("map_title"), theme.TITLE)
        canvas.text(title, box.x, box.y + 38, size, theme.INK, bold=True, width=box.width + 10)
        canvas.text(words("map_explored", count=int(share * 100)), box.x, box.y + 74, theme.BODY, theme.INK, bold=True)
        draw_meter(canvas, Box(box.x, box.y + 90, box.width, 10), share, theme.GREEN, theme.ROW)
        if not self._cave and (total := len(landmarks(world))):
            line = words("map_landmarks", count=len(found(world, player)), total=total)
            canvas.text(line, box.x, box.y + 118, theme.SMALL, theme.INK, width=box.width)
        always = ("chest", "foe") if self._cave else ("village", "landmark", "viewpoint", "unfound")
        shown = {"you", *always, *(pin.look for pin in pins)}
        looks = [look for look in LOOKS if look in shown]
        pitch = min(34.0, (box.height - 220) / len(looks))
        for index, look in enumerate(looks):
            y = box.y + 142 + (index + 0.5) * pitch
            draw_pin(canvas, look, box.x + 13, y, 16)
            canvas.text(words(f"map_{look}"), box.x + 36, y, theme.SMALL + 1, theme.INK, width=box.width - 36)
        place = pointed.place if pointed else self.cursor
        if pointed or math.dist(place, self._bearings.here) > 10:
            note = Box(box.x - 6, box.bottom - 72, box.width + 12, 58)
            canvas.panel(note, theme.ROW, 10)
            name = (pointed.name or words(f"map_{pointed.look}")) if pointed else words("map_here")
            canvas.text(name, box.x + 4, note.y + 18, theme.SMALL + 1, theme.INK, bold=True, width=box.width - 8)
            way = way_words(words, self._bearings.here, place)
            canvas.text(way, box.x + 4, note.y + 41, theme.SMALL, theme.INK, width=box.width - 8)
