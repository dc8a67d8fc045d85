"""What stands over each foe: its bars, the lock, what it is about to do, and how it is faring."""

import math
from dataclasses import dataclass

from ecs_village.core.arrays import Vec3
from ecs_village.core.easing import ease
from ecs_village.core.geometry import Point, clamp, heading_to, wrap_angle
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.fighting.danger import foes_near, is_foe
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import Fighter, Stance, stamina_share, stance_of, winding_up
from ecs_village.sim.health import health_of
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position, definition
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.fighting.gauges import DARK, HEALTH, STAMINA, Gauge, shout
from ecs_village.ui.fighting.telegraphs import RADIUS, draw_telegraph, wound_share
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Screen
from ecs_village.view.missiles import height_of

BOSS = "boss"
"""The tag of a foe whose bar is wide, and named."""
BOSS_HEIGHT = 76
_SEEN_WITHIN_M, _MOST = 24.0, 8
_LOOKS_EVERY = 6
_EDGE, _TOP = 60, 150
_MARKS = {
    "staggered": ("star", theme.GOLD),
    "exhausted": ("drop", (0.6, 0.85, 1.0, 1.0)),
    "block": ("shield", theme.CREAM),
}


@dataclass(slots=True)
class _Foe:
    health: Gauge
    stamina: Gauge
    top: Vec3


class Foes:
    def __init__(self, screen: Screen, play: Play) -> None:
        self._screen, self._play = screen, play
        self._near: dict[Entity, _Foe] = {}
        self.boss: Entity | None = None

    def _top(self, foe: Entity) -> Vec3:
        world = self._play.world
        (x, z), terrain = place_of(world, foe), world.get(world.get(foe, Position).area, Terrain)
        return x, ground_at(terrain, x, z) + height_of(self._screen.ui.assets, world, foe) + 0.15, z

    def update(self, dt: float) -> None:
        world, player = self._play.world, self._play.player
        if not world.has(player, Fighter):
            return
        near = world.derived(
            (Foes, player), world.tick // _LOOKS_EVERY, lambda: foes_near(world, player, _SEEN_WITHIN_M)
        )
        known, self._near = self._near, {}
        for foe in (each for each in near[:_MOST] if is_foe(world, player, each)):
            health, stamina, top = health_of(world, foe), stamina_share(world, foe), self._top(foe)
            shown = self._near[foe] = known.get(foe) or _Foe(Gauge(health), Gauge(stamina), top)
            shown.health.update(dt, health)
            shown.stamina.update(dt, stamina)
            x, y, z = (was + (now - was) * ease(dt, 25) for was, now in zip(shown.top, top, strict=True))
            shown.top = x, y, z

    def draw(self, canvas: Canvas, lane: Box) -> list[Box]:
        """Returns where the warnings are."""
        warnings = []
        world, player = self._play.world, self._play.player
        near = {foe: shown for foe, shown in self._near.items() if is_foe(world, player, foe)}
        lock = world.find(player, Lock)
        boss = self.boss = next((foe for foe in near if BOSS in definition(world, foe).tags), None)
        if boss:
            self._draw_boss(canvas, lane, boss)
        blows = [(blow.lands_at, foe) for foe in near if (blow := winding_up(world, foe)) and blow.target == player]
        soonest = min(blows)[1] if blows else None
        for foe in sorted(near, key=lambda foe: (foe == soonest, bool(lock and lock.foe == foe))):
            shown, locked, blow = near[foe], bool(lock and lock.foe == foe), winding_up(world, foe)
            aimed = blow is not None and blow.target == player
            if not (locked or world.has(foe, Stance) or shown.health.share < 1):
                continue
            if not (spot := self._spot(canvas, foe, always=aimed or locked)):
                continue
            x, y = spot
            y = max(y, lane.y + BOSS_HEIGHT + 2 * RADIUS + 20) if boss else y
            if foe != boss:
                y = _draw_bars(canvas, shown, x, y, locked=locked)
            if blow and aimed:
                y -= RADIUS + 10
                share = wound_share(world, blow)
                warnings.append(draw_telegraph(self._screen, canvas, blow.kind, share, x, y, told=foe == soonest))
            elif (stance := stance_of(world, foe)) in _MARKS:
                self._draw_state(canvas, stance or "", x, y - 20, worded=locked)
            elif locked:
                canvas.sign("triangle", x, y - 15, 30, theme.INK, math.pi)
                canvas.sign("triangle", x, y - 16, 22, theme.WHITE, math.pi)
        return warnings

    def _spot(self, canvas: Canvas, foe: Entity, *, always: bool) -> Point | None:
        """One that is out of the picture is shown at the edge nearest to it, if it matters."""
        play = self._play
        spot = play.spot_of(canvas, self._near[foe].top)
        if not always:
            return spot if spot and Box(0, 0, canvas.width, canvas.height).holds(spot) else None
        if spot is None:
            way = wrap_angle(heading_to(play.camera.view.eye[::2], place_of(play.world, foe)) - play.camera.yaw)
            spot = canvas.width * (0.5 - 0.4 * math.sin(way)), canvas.height
        return clamp(spot[0], _EDGE, canvas.width - _EDGE), clamp(spot[1], _TOP, canvas.height - 190)

    def _draw_state(self, canvas: Canvas, stance: str, x: float, y: float, *, worded: bool) -> None:
        (sign, color), turn = _MARKS[stance], self._screen.age_s * 5 * canvas.motion
        for index in range(3 if stance == "staggered" else 1):
            angle, apart = turn + index * math.tau / 3, 26 * (stance == "staggered")
            at = x + math.sin(angle) * apart, y + math.cos(angle) * apart * 0.2
            canvas.sign(sign, *at, 32, theme.INK)
            canvas.sign(sign, *at, 25, color)
        if worded:
            shout(canvas, self._screen.ui.words(f"fight_foe_{stance}"), x, y - 34, theme.ROW_TEXT, color)

    def _draw_boss(self, canvas: Canvas, lane: Box, boss: Entity) -> None:
        shown, width = self._near[boss], min(620.0, lane.width)
        box = Box(clamp((canvas.width - width) / 2, lane.x, lane.right - width), lane.y, width, BOSS_HEIGHT)
        canvas.panel(box, theme.PANEL, 12)
        name = definition(self._play.world, boss).name
        canvas.text(name, box.middle_x, box.y + 19, theme.ROW_TEXT, theme.CREAM, bold=True, align="centre", width=width)
        shown.health.draw(canvas, Box(box.x + 16, box.y + 37, width - 32, 17), HEALTH)
        shown.stamina.draw(canvas, Box(box.x + 16, box.y + 58, width - 32, 7), STAMINA)


def _draw_bars(canvas: Canvas, foe: _Foe, x: float, y: float, *, locked: bool) -> float:
    """Returns their top."""
    box = around(x, y - 14, 124 if locked else 84, 28 if locked else 24)
    if locked:
        canvas.panel(box.grown(2), theme.WHITE, 8, border=2)
    canvas.panel(box, DARK, 6)
    foe.health.draw(canvas, Box(box.x + 4, box.y + 4, box.width - 8, box.height - 16), HEALTH)
    foe.stamina.draw(canvas, Box(box.x + 4, box.bottom - 10, box.width - 8, 6), STAMINA)
    return box.y - 2
