"""Past rides: a tab for each rider, and beside each ride the totals of its week."""

from collections.abc import Sequence
from concurrent.futures import Future
from datetime import date, timedelta
from functools import partial
from typing import overload

from ecs_village.bike.rides.history import History, monday_of, weeks
from ecs_village.bike.rides.lines import Listed
from ecs_village.bike.rides.ride import Ride
from ecs_village.ui import theme
from ecs_village.ui.actions import Axes
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.charts import Bar, draw_columns
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import PAGE, Button, Dialog, Entry, Tab
from ecs_village.ui.renewing import reopens
from ecs_village.ui.rides.festive import draw_bunting
from ecs_village.ui.rides.figures import Figure, day_words, draw_figures, duration, hours, kilometres, month, whole
from ecs_village.ui.rides.summary import Summary
from ecs_village.ui.screen import Interface, Screen

_WEEKS = 8


class _Entries(Sequence[Entry]):
    """Made as they are shown, because a rider may have thousands."""

    def __init__(self, dialog: "PastRides", rides: Sequence[Listed]) -> None:
        self._dialog, self._rides = dialog, rides

    def __len__(self) -> int:
        return len(self._rides)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | Sequence[Entry]:
        make, places = partial(self._dialog.entry, self._rides), range(len(self._rides))
        return [make(each) for each in places[index]] if isinstance(index, slice) else make(places[index])


class PastRides(Dialog):
    def __init__(self, ui: Interface) -> None:
        self._logbook = ui.host.logbook
        self._today = self._logbook.now().date()
        self._coming: Future[History] | None = self._logbook.history()
        self._opening: Future[Ride | None] | None = None
        self._riders = [Tab("", (), ui.words("rides_reading"))]
        super().__init__(ui, ui.words("rides_title"), lambda: self._riders, pauses=True)

    def update(self, dt: float, axes: Axes) -> None:
        if self._coming and self._coming.done():
            self._riders, self._coming = self._tabs_of(self._coming.result()), None
            self.refresh()
        if self._opening and self._opening.done():
            ride, self._opening = self._opening.result(), None
            if ride and self.ui.top is self:
                self.ui.open(Summary(self.ui, ride, fresh=False))
        super().update(dt, axes)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not (self._coming or self._riders[self.tab].entries):
            x, y, lively = canvas.width / 2, canvas.height / 2, not self.ui.host.settings.reduced_motion
            draw_bunting(canvas, x - 190, x + 190, y - 122, self.age_s * lively)
            canvas.text(self.ui.words("rides_none_title"), x, y - 48, theme.TITLE, theme.INK, bold=True, align="centre")

    def _tabs_of(self, history: History) -> list[Tab]:
        """Whoever is on the bike comes first. A rider who was removed keeps their last name and their rides."""
        words, household = self.ui.words, self.ui.host.bikes.household
        names = {each.id: each.name for each in (household.cyclist, *household.riders)}
        for each in history.rides:
            names.setdefault(each.heading.rider_id, each.heading.rider)
        tabs = [Tab(name, _Entries(self, history.of(rider)), words("rides_none")) for rider, name in names.items()]
        skipped = [
            Entry(
                name, partial(Detail, words("cannot_open"), words("rides_skipped_about", name=name, why=why)), "", False
            )
            for name, why in history.skipped.items()
        ]
        return [*tabs, Tab(words("rides_skipped"), skipped)] if skipped else tabs

    def entry(self, rides: Sequence[Listed], index: int) -> Entry:
        words, ride = self.ui.words, rides[index]
        started, time = ride.heading.started, duration(words, ride.totals.ride_s)
        distance = words("kilometres", count=kilometres(words, ride.totals.distance_m))
        pages = -(-len(rides) // PAGE)
        back = Button(words("rides_page_back"), lambda: self.select(self.tab, (index // PAGE - 1) % pages * PAGE))
        return Entry(
            day_words(words, started),
            partial(self._week, rides, ride),
            f"{time} · {words('rides_simulated') if ride.heading.simulated else distance}",
            choose=Button(words("rides_open"), partial(self._open, ride)),
            extra=back if pages > 1 else None,
        )

    def _open(self, ride: Listed) -> None:
        self._opening = self._logbook.read(ride)

    def _week(self, rides: Sequence[Listed], ride: Listed) -> Detail:
        words, monday = self.ui.words, monday_of(ride.heading.started.date())
        ago = (monday_of(self._today) - monday).days // 7
        title = words("rides_week_of", day=monday.day, month=month(words, monday), year=monday.year)
        title = {0: words("rides_this_week"), 1: words("rides_last_week")}.get(ago, title)
        until = monday + timedelta(weeks=max(0, ago) % _WEEKS)

        def figure(canvas: Canvas, box: Box) -> None:
            canvas.kept("ride weeks", (self, ride.path, box), lambda: self._draw_weeks(canvas, box, rides, ride, until))

        return Detail(title, figure=figure)

    def _draw_weeks(self, canvas: Canvas, box: Box, rides: Sequence[Listed], ride: Listed, until: date) -> None:
        words, shown = self.ui.words, weeks(rides, until, _WEEKS)
        week = next(each for each in shown if each.monday == monday_of(ride.heading.started.date()))
        figures = (
            Figure(str(week.rides), words("rides_one" if week.rides == 1 else "rides_count")),
            Figure(kilometres(words, week.distance_m), words("rides_distance")),
            Figure(whole(week.climb_m), words("rides_climb"), theme.GREEN_INK),
            Figure(whole(week.work_kj, week.estimated), words("rides_work")),
        )
        draw_figures(canvas, Box(box.x, box.y, box.width, 78), figures, 34)
        title = words("rides_not_counted" if ride.heading.simulated else "rides_each_week")
        canvas.text(title, box.x + 2, box.y + 104, theme.BODY, theme.INK, bold=True, width=box.width)
        bars = [
            Bar(
                f"{each.monday.day}\n{month(words, each.monday)}",
                each.ride_s,
                hours(each.ride_s) if each.rides else "",
                theme.GOLD if each is week else theme.GREEN,
                each is week,
            )
            for each in shown
        ]
        draw_columns(canvas, Box(box.x, box.y + 124, box.width, box.height - 124), bars)


@reopens
def history_screen(ui: Interface) -> Screen:
    return PastRides(ui)
