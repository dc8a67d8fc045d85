"""The compass: a strip that shows the half of the horizon that the camera faces."""

import math
from collections.abc import Sequence

from ecs_village.core.geometry import Point, clamp, heading_to, wrap_angle
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.maps.pins import Pin, draw_pin
from ecs_village.ui.text import Words

_WIDEST, _NARROWEST = 400, 170
_TICKS = 24
_LETTERS = {0: "south_letter", 6: "east_letter", 12: "north_letter", 18: "west_letter"}


def draw_compass(
    canvas: Canvas, words: Words, room: Point, here: Point, yaw: float, places: Sequence[Pin], aims: Sequence[Pin]
) -> None:
    """`room` is its least and most x. `aims` that are behind wait at the ends, and `places` do not."""
    width = min(_WIDEST, room[1] - room[0])
    if width < _NARROWEST:
        return
    box = around(clamp(canvas.width / 2, room[0] + width / 2, room[1] - width / 2), 34, width, 30)

    def across(heading: float) -> float:
        """From -1 to 1 on the strip."""
        return wrap_angle(yaw - heading) / (math.pi / 2)

    def draw() -> None:
        canvas.panel(box, theme.faded(theme.PANEL, 0.85), 15)
        for tick in range(_TICKS):
            if abs(share := across(tick * math.tau / _TICKS)) < 1:
                x, color = _x(box, share), theme.faded(theme.CREAM, min(1.0, (1 - abs(share)) * 6))
                if tick in _LETTERS:
                    canvas.text(words(_LETTERS[tick]), x, box.middle_y, theme.SMALL, color, bold=True, align="centre")
                else:
                    canvas.panel(around(x, box.middle_y, 2, 6 if tick % 3 else 12), theme.faded(color, 0.55), 1)
        canvas.sign("triangle", box.middle_x, box.y, 11, theme.CREAM, math.pi)
        for look, x in pins:
            draw_pin(canvas, look, x, box.middle_y, 17)

    shares = [(pin, across(heading_to(here, pin.place))) for pin in (*places, *reversed(aims))]
    pins = [(pin.look, round(_x(box, share))) for pin, share in shares if abs(share) < 1 or pin in aims]
    canvas.kept("compass", (box, round(yaw * 250), pins), draw)


def _x(box: Box, share: float) -> float:
    return box.middle_x + clamp(share, -1.0, 1.0) * (box.width / 2 - 16)
