"""The chart of a ride: power, heart rate and height in lanes, one above another, along the ride clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.bike.rides.ride import Ride, told
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, Hotspot
from ecs_village.ui.charts import draw_series, points_for, round_step
from ecs_village.ui.rides.figures import clock, whole
from ecs_village.ui.text import Words
from ecs_village.ui.theme import Rgba

_STOPS = 60
"""The places at which the marker can stand."""
_LEAST_SPAN = 10


@dataclass(frozen=True, slots=True)
class _Lane:
    name: str
    unit: str
    values: Sequence[float | None]
    color: Rgba
    fill: float
    from_zero: bool = False
    estimated: bool = False


class Trace:
    def __init__(self, words: Words, ride: Ride) -> None:
        samples, self._words, self._ride = ride.samples, words, ride
        watts = [each.watts for each in samples]
        lanes = (
            _Lane(words("rides_power"), words("rides_w"), watts, theme.GOLD, 0.3, True, ride.totals.estimated),
            _Lane(words("rides_heart"), words("rides_bpm"), [each.hr_bpm for each in samples], theme.CORAL, 0.12),
            _Lane(words("rides_height"), words("rides_m"), [each.height_m for each in samples], theme.GREEN, 0.45),
        )
        self._lanes = [lane for lane in lanes if any(value is not None for value in lane.values)]
        self._stop: int | None = None

    def step(self, by: int) -> None:
        """Moves the marker, which leaves at either end and comes back at the other."""
        stop = ((_STOPS if self._stop is None else self._stop) + by) % (_STOPS + 1)
        self.mark(None if stop == _STOPS else stop)

    def mark(self, stop: int | None) -> None:
        self._stop = stop

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.INK, 14)
        if not self._lanes:
            canvas.text(self._words("rides_no_chart"), box.middle_x, box.middle_y, 22, theme.CREAM, align="centre")
            return
        plot = Box(box.x + 148, box.y + 14, box.width - 170, box.height - 48)
        pitch, seconds = plot.height / len(self._lanes), len(self._ride.samples)
        boxes = [Box(plot.x, plot.y + row * pitch + 4, plot.width, pitch - 10) for row in range(len(self._lanes))]
        ranges = canvas.kept("ride trace", (self, box), lambda: self._draw_lanes(canvas, plot, boxes))
        second = None if self._stop is None else round(self._stop / (_STOPS - 1) * (seconds - 1))
        for lane, place, extent in zip(self._lanes, boxes, ranges, strict=True):
            figure = extent if second is None else whole(lane.values[second], lane.estimated)
            canvas.text(lane.name, box.x + 18, place.middle_y - 12, theme.BODY, lane.color, bold=True, width=124)
            canvas.text(f"{figure} {lane.unit}", box.x + 18, place.middle_y + 12, theme.SMALL, theme.CREAM, width=128)
        if second is not None:
            x = plot.x + plot.width * second / max(1, seconds - 1)
            canvas.panel(Box(x - 1, plot.y, 2, plot.height), theme.CREAM)
            canvas.text(self._words("rides_at", time=clock(second + 1)), box.x + 18, plot.bottom + 14, 17, theme.CREAM)

    def _draw_lanes(self, canvas: Canvas, plot: Box, boxes: Sequence[Box]) -> list[str]:
        """Returns the range that each lane covers."""
        self._draw_times(canvas, plot)
        ranges = []
        for lane, box in zip(self._lanes, boxes, strict=True):
            points = points_for(lane.values, box.width)
            least, most = min(told(lane.values)), max(told(lane.values))
            room = max(most - least, _LEAST_SPAN)
            span = (0.0, max(most, _LEAST_SPAN)) if lane.from_zero else (least - room * 0.12, least + room)
            draw_series(canvas, box, points, span, lane.color, fill=lane.fill)
            canvas.panel(Box(box.x, box.bottom, box.width, 1), theme.TRACK)
            low, high = whole(0 if lane.from_zero else least), whole(most, lane.estimated)
            ranges.append(high if low == high else self._words("rides_range", low=low, high=high))
        pitch = plot.width / (_STOPS - 1)
        for stop in range(_STOPS):
            mark = partial(self.mark, stop)
            canvas.hotspots.append(Hotspot(Box(plot.x + (stop - 0.5) * pitch, plot.y, pitch, plot.height), mark, mark))
        return ranges

    def _draw_times(self, canvas: Canvas, plot: Box) -> None:
        seconds = len(self._ride.samples)
        unit_s, key = (60, "minutes") if seconds >= 180 else (1, "rides_seconds")
        step_s = round_step(seconds / unit_s, 7) * unit_s
        for at_s in range(step_s, seconds + 1, step_s):
            x, text = plot.x + plot.width * at_s / seconds, self._words(key, count=at_s // unit_s)
            canvas.panel(Box(x - 0.5, plot.y, 1, plot.height), theme.faded(theme.WHITE, 0.12))
            x = min(x, plot.right + 12 - canvas.measure(text, theme.SMALL) / 2)
            canvas.text(text, x, plot.bottom + 14, theme.SMALL, theme.faded(theme.CREAM, 0.8), align="centre")
