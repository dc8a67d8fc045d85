"""Inspect: a card beside whoever or whatever is near. The game goes on behind it."""

import math
from collections.abc import Sequence

from ecs_village.core.easing import ease
from ecs_village.core.geometry import forward, heading_to, wrap_angle
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, bodies_near, place_of
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.health import Fallen
from ecs_village.sim.obstacles import Obstacle, fixed_near
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Identity, Position, outline_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.build_menu import build_menu
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.dialog import Button
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.village.cards import Card, Meter, card_of
from ecs_village.ui.village.chains import draw_chains
from ecs_village.ui.village.debugging import DebugScreen
from ecs_village.ui.village.trades import trade_dialog
from ecs_village.ui.widgets import Hint, draw_hint_bar, draw_meter
from ecs_village.view.render_system import Pointers

_NEAR_M, _AHEAD_M = 24.0, 2.0
_WIDTH, _PORTRAIT, _REFRESH_S = 520, 104, 0.5
_FACT, _METER, _GOOD = 23, 30, 34
_TURNS_FOR_S, _ASIDE = 0.8, 0.4
"""The camera turns to a subject that is out of the picture, and leaves it this many radians left of the middle."""


def subjects(world: World, player: Entity, within_m: float = _NEAR_M) -> list[Entity]:
    """Creatures and buildings, those nearest to just ahead of the player first."""
    at = world.get(player, Position)
    dx, dz = forward(at.heading)
    ahead = at.x + dx * _AHEAD_M, at.z + dz * _AHEAD_M
    bodies = bodies_near(world, at.area, *ahead, within_m)
    standing = ((body, place) for body, place in bodies if not (world.has(body, Rider) or world.has(body, Fallen)))
    found = [(math.dist(ahead, place), body) for body, place in standing]
    for thing in fixed_near(world, at.area, *ahead, within_m):
        if world.find(thing, Building) or world.find(thing, Flag):
            # Someone standing by a wall is chosen before it.
            found.append((max(0.0, outline_of(world, thing).distance(*ahead)) + 1.5, thing))
    return [entity for metres, entity in sorted(found) if metres <= within_m]


def open_inspect(ui: Interface, play: Play, first: Entity | None = None) -> None:
    near = subjects(play.world, play.player)
    if around := [*([first] if first else []), *(each for each in near if each != first)]:
        ui.open(InspectScreen(ui, play, around))
    else:
        ui.refuse(ui.words("nothing_to_inspect"))


def point_at(play: Play, entity: Entity) -> None:
    world = play.world
    if world.find(entity, Body):
        play.pointers = Pointers(body=entity)
    else:
        play.pointers = Pointers(
            Obstacle(world.get(entity, Identity).thing, outline_of(world, entity), (), entity=entity)
        )


class InspectScreen(Screen):
    room = 1000, 700

    def __init__(self, ui: Interface, play: Play, around: Sequence[Entity]) -> None:
        super().__init__(ui)
        self.play, self._around = play, list(around)
        self.again = lambda: InspectScreen(ui, play, self._around) if self._has_subject() else None
        self._on_left: bool | None = None
        """The card keeps out of its subject's way, but does not jump about as they move."""
        self._turning_s = 0.0
        self._refresh()
        ui.host.cue("open")

    @property
    def subject(self) -> Entity:
        return self._around[0]

    def _has_subject(self) -> bool:
        return bool(self._around) and self.play.world.exists(self.subject)

    def _refresh(self) -> None:
        self._around = [each for each in self._around if self.play.world.exists(each)]
        if self._around:
            self.card, self._refreshed_s = card_of(self.ui.words, self.play.world, self.subject), self.age_s
            point_at(self.play, self.subject)
        else:
            self.close()

    def _buttons(self) -> dict[Action, Button]:
        ui, play, words, buttons = self.ui, self.play, self.ui.words, {}
        if play.world.find(self.subject, Villager):
            buttons[Action.CONFIRM] = Button(words("assign"), lambda: ui.open(trade_dialog(ui, play, self.subject)))
        if thing := self.card.remedy:
            buttons[Action.EXTRA] = Button(words("go_build", thing=thing), lambda: ui.open(build_menu(ui, play, thing)))
        if ui.host.settings.debug_view and play.world.has(self.subject, Body):
            buttons[Action.MENU_DOWN] = Button(words("debug"), lambda: ui.open(DebugScreen(ui, play, self.subject)))
        return buttons

    def handle(self, action: Action) -> None:
        self._refresh()
        if not self._around:
            return
        if action in (Action.MENU_LEFT, Action.PREVIOUS_TAB, Action.MENU_RIGHT, Action.NEXT_TAB):
            step = 1 if action in (Action.MENU_RIGHT, Action.NEXT_TAB) else -1
            self._around = self._around[step:] + self._around[:step]
            self._on_left = None
            self.ui.host.cue("move")
            self._refresh()
        elif action in (Action.BACK, Action.PAUSE, Action.BUILD):
            self.ui.host.cue("back")
            self.close()
        elif button := self._buttons().get(action):
            self.ui.host.cue("choose")
            button.press()

    def update(self, dt: float, axes: Axes) -> None:
        if self.ui.top is self and self.age_s - self._refreshed_s > _REFRESH_S:
            self._refresh()
        if self._turning_s > 0 and self._has_subject():
            self._turning_s -= dt
            world, camera = self.play.world, self.play.camera
            way = heading_to(place_of(world, self.play.player), place_of(world, self.subject))
            camera.swing(wrap_angle(camera.yaw - way + _ASIDE) * (1.0 if camera.calm else ease(dt, 6)), 0.0)

    def notice_lane(self, canvas: Canvas) -> Box:
        return Box(_WIDTH + 32 if self._on_left else 20, 72, canvas.width - _WIDTH - 52, canvas.height)

    def draw(self, canvas: Canvas) -> None:
        if self._on_left is None and self.play.world.exists(self.subject):
            x = self._subject_x(canvas)
            self._on_left = x is not None and x > canvas.width - _WIDTH - 60
            self._turning_s = _TURNS_FOR_S if x is None else 0.0
        room = Box(canvas.width - _WIDTH - 20, 18, _WIDTH, canvas.height - 92)
        if self._on_left:  # below the stock bar
            room = Box(20, 72, _WIDTH, canvas.height - 146)
        canvas.kept("inspect", (self.card, room), lambda: _draw_card(canvas, room, self.card))
        portrait = Box(room.x + 18, room.y + 18, _PORTRAIT, _PORTRAIT)
        turn = 0.45 * math.sin(self.age_s * 0.8) * canvas.motion
        canvas.portrait(portrait, self.card.model, turn, 12, self.card.dyes)
        hints = [Hint((action,), button.label) for action, button in self._buttons().items()]
        if len(self._around) > 1:
            hints.append(Hint((Action.MENU_LEFT, Action.MENU_RIGHT), self.ui.words("others_nearby")))
        hints.append(Hint((Action.BACK,), self.ui.words("back")))
        draw_hint_bar(self, canvas, hints, canvas.width / 2, canvas.height - 60)

    def _subject_x(self, canvas: Canvas) -> float | None:
        """None if it is out of the picture."""
        (x, z), y = place_of(self.play.world, self.subject), self.play.world.get(self.subject, Position).y
        spot = self.play.spot_of(canvas, (x, y, z))
        return spot[0] if spot and 0 < spot[0] < canvas.width else None


def draw_gauge(canvas: Canvas, box: Box, meter: Meter, label_width: float) -> None:
    if meter.icon:
        canvas.icon(meter.icon, box.x + 11, box.middle_y, 24)
    x = box.x + (28 if meter.icon else 0)
    canvas.text(meter.label, x, box.middle_y, theme.SMALL, theme.INK, width=label_width - 6)
    bar = Box(x + label_width, box.middle_y - 5, box.right - x - label_width, 10)
    draw_meter(canvas, bar, meter.share, meter.color, theme.faded(theme.GREY, 0.25))


def _draw_card(canvas: Canvas, room: Box, card: Card) -> None:
    x, width, per_row = room.x + 18, room.width - 36, 6
    facts = [(label, canvas.wrapped(text, theme.SMALL, width - 96, 2)) for label, text in card.facts]
    below = sum(len(lines) for _, lines in facts) * _FACT + math.ceil(len(card.meters) / 2) * _METER
    below += math.ceil(len(card.goods) / per_row) * _GOOD + 22
    top = room.y + _PORTRAIT + 30
    chains = Box(x, top, width, room.bottom - below - top)
    y = draw_chains(canvas, chains, card.chains, measure_only=True)
    box = Box(room.x, room.y, room.width, y + below - room.y)
    canvas.sheet(box)

    left, beside = x + _PORTRAIT + 16, width - _PORTRAIT - 16
    canvas.text(card.title, left, box.y + 38, theme.HEADING + 2, theme.INK, bold=True, width=beside)
    for index, line in enumerate(canvas.wrapped(card.subtitle, theme.SMALL, beside, 2 if card.headline else 3)):
        canvas.text(line, left, box.y + 68 + index * 20, theme.SMALL, theme.GREY)
    if card.headline:
        draw_gauge(canvas, Box(left, box.y + 100, beside, 24), card.headline, 150)
    draw_chains(canvas, chains, card.chains)
    for index, meter in enumerate(card.meters):
        row, column = divmod(index, 2)
        draw_gauge(canvas, Box(x + column * (width / 2 + 8), y + row * _METER, width / 2 - 8, _METER), meter, 84)
    y += math.ceil(len(card.meters) / 2) * _METER + 4
    for label, lines in facts:
        canvas.text(label, x, y + _FACT / 2, theme.SMALL, theme.GREY, width=92)
        for line in lines:
            canvas.text(line, x + 96, y + _FACT / 2, theme.SMALL, theme.INK)
            y += _FACT
    for index, (model, count) in enumerate(card.goods):
        row, column = divmod(index, per_row)
        at = x + column * width / per_row, y + (row + 0.6) * _GOOD
        canvas.icon(model, at[0] + 14, at[1], 28)
        canvas.text(str(count), at[0] + 32, at[1], theme.BODY, theme.INK, bold=True)
