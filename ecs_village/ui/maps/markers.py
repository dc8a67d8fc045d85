"""Markers: pins that hang over objectives in the world."""

import math
from collections.abc import Sequence

from ecs_village.core.geometry import clamp, heading_to, wrap_angle
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position
from ecs_village.ui import theme
from ecs_village.ui.canvas import FULL_ROOM, Box, Canvas, around
from ecs_village.ui.directions import distance_words
from ecs_village.ui.maps.pins import LOOKS, Pin, draw_pin
from ecs_village.ui.play import Play
from ecs_village.ui.text import Words

_OVER_M, _THERE_M = 2.9, 5.0
_THERE_BELOW_M = 16.0
"""From here a foe can be seen, and a marker would only hide its bar."""
_EDGE, _CONTROLS = 52, 200


def draw_markers(
    canvas: Canvas, words: Words, play: Play, aims: Sequence[Pin], panels: Sequence[Box], seconds: float
) -> None:
    """The first has its distance, and waits at the edge when out of view. All keep below `panels`."""
    at = play.world.get(play.player, Position)
    terrain, here = play.world.get(at.area, Terrain), (at.x, at.z)
    for index, pin in reversed(list(enumerate(aims))):
        if (metres := math.dist(here, pin.place)) < (_THERE_BELOW_M if pin.look == "cave" else _THERE_M):
            continue
        height = max(ground_at(terrain, *pin.place), terrain.water_level) + _OVER_M
        spot = play.spot_of(canvas, (pin.place[0], height, pin.place[1]))
        x, y, side = 0.0, canvas.height * 0.42, 0.0
        if spot and _EDGE < spot[0] < canvas.width - _EDGE:
            x, y = spot[0], clamp(spot[1] - 12, 120, canvas.height - 250)
        elif index == 0:
            side = math.copysign(1, wrap_angle(play.camera.yaw - heading_to(here, pin.place)))
            x = canvas.width / 2 + side * (canvas.width / 2 - _EDGE)
            if side > 0 and canvas.height < FULL_ROOM[1]:  # the list of controls reaches up to the clock
                x -= _CONTROLS
        else:
            continue
        for panel in panels:
            if panel.x - 36 < x < panel.right + 36:
                y = max(y, panel.bottom + 48)
        bob = 4 * math.sin(seconds * 3 + index) * canvas.motion
        if side:
            for size, color in ((22, theme.INK), (15, LOOKS[pin.look][1])):
                canvas.sign("triangle", x + side * (29 + bob), y, size, color, side * math.pi / 2)
        else:
            y += bob
        draw_pin(canvas, pin.look, x, y, 26 if index == 0 else 18)
        if index == 0:
            label = distance_words(words, metres + pin.beyond_m)
            box = around(x, y - 32, canvas.measure(label, theme.SMALL, True) + 18, 26)
            canvas.panel(box, theme.PANEL, 13)
            canvas.text(label, x, box.middle_y, theme.SMALL, theme.CREAM, bold=True, align="centre")
