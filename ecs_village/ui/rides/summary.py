"""The page at the end of a ride."""

from collections.abc import Callable, Mapping

from ecs_village.bike.rides.ride import Ride
from ecs_village.core.geometry import Point
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, Hotspot, around
from ecs_village.ui.charts import Bar, draw_bars
from ecs_village.ui.motion import arrive
from ecs_village.ui.rides.festive import draw_bunting, draw_confetti
from ecs_village.ui.rides.figures import Figure, clock, day_words, draw_figures, duration, kilometres, whole
from ecs_village.ui.rides.trace import Trace
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

_WIDTH, _HEIGHT, _MARGIN = 1140, 636, 28
_ZONES_WIDTH = 280
_ICON = 58
_MORE_WIDTH = 84


class Summary(Screen):
    pauses = blurs = True

    def __init__(self, ui: Interface, ride: Ride, then: Callable[[], None] | None = None, *, fresh: bool) -> None:
        """A fresh ride has only just ended, and is celebrated."""
        super().__init__(ui)
        self.ride, self._then, self._fresh = ride, then, fresh
        self._trace = Trace(ui.words, ride)
        self._has_heart = any(ride.totals.heart_zones_s)
        self._by_heart = False
        ui.host.cue("ride_finished" if fresh else "open")

    def handle(self, action: Action) -> None:
        match action:
            case Action.MENU_LEFT | Action.MENU_RIGHT:
                self._trace.step(1 if action == Action.MENU_RIGHT else -1)
                self.ui.host.cue("move")
            case Action.MENU_UP | Action.MENU_DOWN if self._has_heart:
                self._by_heart = not self._by_heart
                self.ui.host.cue("page")
            case Action.CONFIRM | Action.BACK | Action.PAUSE:
                self.ui.host.cue("choose" if action == Action.CONFIRM else "back")
                self.close()

    def point(self, pixel: Point) -> None:
        self._trace.mark(None)

    def close(self) -> None:
        super().close()
        then, self._then = self._then, None
        if then:
            then()

    def draw(self, canvas: Canvas) -> None:
        words, lively = self.ui.words, not self.ui.host.settings.reduced_motion
        slide = arrive(canvas, self.age_s, 0.2)
        card = around(canvas.width / 2, canvas.height / 2 - 27 + slide, _WIDTH, _HEIGHT)
        canvas.sheet(card)
        page = card.grown(-_MARGIN)
        for left in (card.x + 10, card.right - 270):
            draw_bunting(canvas, left, left + 260, card.y + 12, self.age_s * lively)
        canvas.kept("ride summary", (self, page, self._by_heart), lambda: self._draw_page(canvas, page))
        self._trace.draw(canvas, Box(page.x, page.y + 162, page.width - _ZONES_WIDTH - 24, 282))
        self._draw_file(canvas, page)
        hints = [
            Hint((Action.CONFIRM,), words("done")),
            Hint((Action.MENU_LEFT, Action.MENU_RIGHT), words("rides_look")),
        ]
        if self._has_heart:
            other = words("rides_show_effort" if self._by_heart else "rides_show_heart")
            hints.append(Hint((Action.MENU_UP, Action.MENU_DOWN), other))
        draw_hint_bar(self, canvas, hints, card.middle_x, card.bottom + 11)
        if self._fresh and lively:
            draw_confetti(canvas, page.width - 40, self.age_s)

    def _draw_page(self, canvas: Canvas, page: Box) -> None:
        words, heading, totals = self.ui.words, self.ride.heading, self.ride.totals
        title = words("rides_well_ridden" if self._fresh else "rides_whose", name=heading.rider)
        canvas.text(title, page.middle_x, page.y + 8, 34, theme.INK, bold=True, align="centre", width=590)
        started = heading.started
        when = words("rides_when", day=day_words(words, started), year=started.year, time=f"{started:%H:%M}")
        mark = words("rides_simulated") if heading.simulated else ""
        badge_width = canvas.measure(mark, theme.SMALL, True) + 24 if mark else -12
        left = page.middle_x - (canvas.measure(when, theme.BODY) + 12 + badge_width) / 2
        left += canvas.text(when, left, page.y + 44, theme.BODY, theme.GREY) + 12
        if mark:
            canvas.panel(Box(left, page.y + 31, badge_width, 26), theme.BLUE, 13)
            canvas.text(mark, left + 12, page.y + 44, theme.SMALL, theme.WHITE, bold=True)

        draw_figures(canvas, Box(page.x, page.y + 66, page.width, 84), self._figures())
        self._draw_zones(canvas, Box(page.right - _ZONES_WIDTH, page.y + 162, _ZONES_WIDTH, 284))
        self._draw_deeds(canvas, Box(page.x, page.y + 456, page.width, 100))
        if totals.estimated:
            canvas.text(words("rides_estimate"), page.right, page.bottom + 2, theme.SMALL, theme.INK, align="right")

    def _figures(self) -> list[Figure]:
        words, totals = self.ui.words, self.ride.totals
        figures = [
            Figure(clock(totals.ride_s), words("rides_time")),
            Figure(kilometres(words, totals.distance_m), words("rides_distance")),
            Figure(whole(totals.climb_m), words("rides_climb"), theme.GREEN_INK),
        ]
        if totals.mean_w is not None:
            figures += [
                Figure(whole(totals.mean_w, totals.estimated), words("rides_mean_power")),
                Figure(whole(totals.best_w, totals.estimated), words("rides_best_power")),
                Figure(whole(totals.work_kj, totals.estimated), words("rides_work")),
            ]
        if totals.mean_hr_bpm is not None:
            figures.append(Figure(whole(totals.mean_hr_bpm), words("rides_mean_heart"), theme.RED))
        elif totals.mean_rpm is not None:
            figures.append(Figure(whole(totals.mean_rpm), words("rides_mean_cadence")))
        return figures

    def _draw_zones(self, canvas: Canvas, box: Box) -> None:
        words, totals = self.ui.words, self.ride.totals
        title = words("rides_heart_zones" if self._by_heart else "rides_effort_zones")
        canvas.text(title, box.x, box.y + 14, theme.ROW_TEXT, theme.INK, bold=True, width=box.width)
        seconds = totals.heart_zones_s if self._by_heart else totals.effort_zones_s
        bars = [
            Bar(words(f"rides_zone_{zone + 1}"), spent, clock(spent), theme.ZONES[zone], spent == max(seconds) > 0)
            for zone, spent in enumerate(seconds)
        ]
        draw_bars(canvas, Box(box.x, box.y + 40, box.width, box.height - 36), bars)
        canvas.hotspots.append(Hotspot(box, lambda: self.handle(Action.MENU_DOWN)))

    def _draw_deeds(self, canvas: Canvas, box: Box) -> None:
        words, totals = self.ui.words, self.ride.totals
        canvas.text(words("rides_deeds"), box.x, box.y + 12, theme.ROW_TEXT, theme.INK, bold=True)
        if totals.banked_s >= 1:
            banked = words("rides_banked", time=duration(words, totals.banked_s))
            canvas.text(banked, box.right, box.y + 13, theme.SMALL, theme.GREY, align="right")
        row = Box(box.x, box.y + 32, box.width, box.height - 32)
        built, gained = self._deeds(totals.built, "rides_built"), self._deeds(totals.gained, "rides_gathered")
        if not (built or gained):
            canvas.panel(row, theme.ROW, 12)
            canvas.text(words("rides_no_deeds"), row.middle_x, row.middle_y, theme.BODY, theme.INK, align="centre")
            return

        def width(deed: tuple[str | None, str, str]) -> float:
            return _ICON + 28 + min(170, max(canvas.measure(deed[1], 19, True), canvas.measure(deed[2], theme.SMALL)))

        left_out = 0
        while sum(width(deed) + 8 for deed in built + gained) - 8 > row.width - bool(left_out) * _MORE_WIDTH:
            max(gained, built, key=len).pop()
            left_out += 1
        x = row.x
        for deed in built + gained:
            (model, name, figure), tile = deed, Box(x, row.y, width(deed), row.height)
            canvas.panel(tile, theme.faded(theme.GOLD, 0.45) if deed in built else theme.ROW, 12)
            if model:
                canvas.icon(model, x + 8 + _ICON / 2, tile.middle_y, _ICON - (4 if deed in built else 14))
            else:
                canvas.sign("diamond", x + 8 + _ICON / 2, tile.middle_y, 30, theme.GREY)
            canvas.text(name, x + _ICON + 14, tile.middle_y - 12, 19, theme.INK, bold=True, width=170)
            canvas.text(figure, x + _ICON + 14, tile.middle_y + 12, theme.SMALL, theme.INK, width=170)
            x = tile.right + 8
        if left_out:
            canvas.text(words("rides_more", count=left_out), x + 2, row.middle_y, theme.SMALL, theme.GREY)

    def _deeds(self, counts: Mapping[str, int], key: str) -> list[tuple[str | None, str, str]]:
        """A model, a name and a figure for each. Things from packs that have gone are counted together."""
        words, things = self.ui.words, self.ui.content.all(Thing)
        known = sorted((each for each in counts if each in things), key=lambda each: -counts[each])
        deeds: list[tuple[str | None, str, str]] = [
            (things[each].pictured_by, things[each].name, words(key, count=counts[each])) for each in known
        ]
        if others := sum(count for each, count in counts.items() if each not in things):
            deeds.append((None, words("rides_others"), words(key, count=others)))
        return deeds

    def _draw_file(self, canvas: Canvas, page: Box) -> None:
        words, path, y = self.ui.words, self.ride.fit_path, page.bottom + 2
        if path is None:
            canvas.text(words("rides_no_file"), page.x, y, theme.SMALL, theme.GREY)
            return
        state = self.ui.host.logbook.state(self.ride)
        sign, color = ("cross", theme.RED) if state == "failing" else ("tick", theme.GREEN_INK)
        canvas.sign("lines" if state == "writing" else sign, page.x + 9, y, 18, color)
        left = page.x + 34 + canvas.text(words(f"rides_{state}"), page.x + 26, y, theme.SMALL, color, bold=True)
        room = page.right - left - self.ride.totals.estimated * (canvas.measure(words("rides_estimate"), 17) + 20)
        tails = (str(path), *(str(type(path)("…", *path.parts[cut:])) for cut in range(2, len(path.parts))))
        shown = next((tail for tail in tails if canvas.measure(tail, theme.SMALL) <= room), path.name)
        canvas.text(shown, left, y, theme.SMALL, theme.GREY, width=room)


def summary_screen(ui: Interface, ride: Ride, then: Callable[[], None] | None = None) -> Screen:
    """For a ride that has just ended. `then` is called when the page is closed."""
    return Summary(ui, ride, then, fresh=True)
