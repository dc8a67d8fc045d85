"""The tools that set something down: a click places it, and a drag from there says which way it faces."""

import math
from collections.abc import Sequence

from ecs_village.core.geometry import Point, Shape, heading_to, wrap_angle
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.view.frame import Ghost, Mark
from ecs_village.workbench.level import model, naming
from ecs_village.workbench.level.inspector import EntryForm
from ecs_village.workbench.level.model import Level, Part
from ecs_village.workbench.level.refusals import refusal
from ecs_village.workbench.level.snapping import TURN, snapped, snapped_heading
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import (
    GAP,
    ROW,
    Gui,
    Option,
    Picker,
    Rows,
    Shortcut,
    button,
    heading,
    paragraph,
    scroll,
    strip,
)

_GOOD, _BAD = (0.85, 1.0, 0.8), (1.0, 0.2, 0.15)
_AIMS_FROM_M, _MOVED_ON_M = 1.0, 1.5


def ghost_at(desk: Desk, thing: Thing, at: Point, facing: float, *, allowed: bool) -> Ghost:
    return Ghost(thing.model, (at[0], desk.preview.height(at), at[1]), facing, allowed)


def footing(thing: Thing | None, at: Point, facing: float, *, allowed: bool) -> list[Mark]:
    color = _GOOD if allowed else _BAD
    outline = thing.outline(at, facing) if thing else Shape(*at)
    marks = [Mark(outline if outline.half_width else Shape(*at, radius=max(outline.radius, 0.9)), color, 0.16, 0.25)]
    if thing and (doorstep := thing.doorstep(at, facing)):
        marks.append(Mark(Shape(*doorstep, radius=0.5), color, 0.12, 0.6))
    return marks


class Placing(Tool):
    moves: Part | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.heading: float | None = None
        """Until it is first turned, it faces the camera."""
        self._pressed_at: Point | None = None
        self._judged: tuple[object, str | None] = None, None
        self._placed_at: Point | None = None

    def thing(self) -> Thing | None:
        """What the ghost is."""
        raise NotImplementedError

    def is_armed(self) -> bool:
        return self.thing() is not None

    def placed(self, at: Point, facing: float) -> Level:
        raise NotImplementedError

    @property
    def facing(self) -> float:
        return snapped_heading(self.level, self.desk.camera.yaw + math.pi) if self.heading is None else self.heading

    @property
    def _at(self) -> Point | None:
        """Nowhere just after a click, or the ghost would at once object to what it has become."""
        spot = self.desk.spot
        at = self._pressed_at or (snapped(self.level, spot) if spot and self.is_armed() else None)
        if at and self._placed_at and not self._pressed_at and math.dist(at, self._placed_at) < _MOVED_ON_M:
            return None
        return at

    def why_not(self, at: Point) -> str | None:
        stamp = at, self.facing, self.desk.pointer.ctrl, id(self.level), id(self.thing())
        if stamp != self._judged[0]:
            self._judged = stamp, refusal(self.desk, self.thing(), at, self.facing, self.moves)
        return self._judged[1]

    def put(self, at: Point) -> None:
        self._judged = None, None
        if why := self.why_not(at):
            self.desk.refuse(why)
        elif (after := self.placed(at, self.facing)) != self.level:
            self.desk.edit(after)
            self.desk.ui.host.cue("building_placed")
            self._placed_at = at
        elif not self.moves:
            self.desk.refuse(self.words("level_full"))

    def middle_button(self, gui: Gui, box: Box) -> None:
        def press() -> None:
            self.put(snapped(self.level, self.desk.middle))

        button(gui, box, self.words("level_put_in_middle"), press, sign="plus", enabled=self.is_armed(), key="put")

    def press(self, pointer: Pointer) -> bool:
        spot = self.desk.spot
        self._pressed_at = snapped(self.level, spot) if spot and self.is_armed() else None
        return self._pressed_at is not None

    def update(self, dt: float) -> None:
        if self._at and not self._pressed_at:
            self._placed_at = None

    def drag(self, pointer: Pointer) -> None:
        at, spot = self._pressed_at, self.desk.spot
        if at and spot and pointer.dragged and math.dist(at, spot) > _AIMS_FROM_M:
            aim = heading_to(at, spot)
            self.heading = aim if pointer.shift else snapped_heading(self.level, aim)

    def release(self, pointer: Pointer) -> None:
        at, self._pressed_at = self._pressed_at, None
        if at:
            self.put(at)

    def cancel(self) -> bool:
        at, self._pressed_at = self._pressed_at, None
        return at is not None

    def leave(self) -> None:
        self._pressed_at = self._placed_at = None

    def turn(self, steps: int) -> None:
        self.heading = wrap_angle(self.facing - steps * TURN)
        self.desk.ui.host.cue("turn")

    def marks(self) -> Sequence[Mark]:
        at = self._at
        return footing(self.thing(), at, self.facing, allowed=not self.why_not(at)) if at else ()

    def ghost(self) -> Ghost | None:
        at, thing = self._at, self.thing()
        return ghost_at(self.desk, thing, at, self.facing, allowed=not self.why_not(at)) if at and thing else None

    def status(self) -> tuple[str, bool] | None:
        if not self.is_armed():
            return self.words("level_choose_first"), True
        why = self.why_not(at) if (at := self._at) else None
        return (why, False) if why else None

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("mouse:left", self.words("level_hint_place")),
            Shortcut("r", self.words("level_rotate"), lambda: self.turn(1), repeats=True),
            Shortcut("shift+r", do=lambda: self.turn(-1), repeats=True),
        ]


class Place(Placing):
    name, sign = "place", "plus"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chosen = self._sort = ""
        self._picker = Picker((), self._choose, key="things")
        self._listed: object = None

    def _choose(self, thing_id: str) -> None:
        self.chosen, self._placed_at = thing_id, None

    def _show_only(self, sort: str) -> None:
        self._sort, self._picker.query = "" if sort == self._sort and not self._picker.query else sort, ""

    def thing(self) -> Thing | None:
        return self.desk.ui.content.all(Thing).get(self.chosen)

    def placed(self, at: Point, facing: float) -> Level:
        return model.place(self.level, self.chosen, at, facing)

    def panel(self, gui: Gui, box: Box) -> None:
        ui, rows = self.desk.ui, Rows(box)
        sort = "" if self._picker.query else self._sort  # a search looks everywhere
        if self._listed != (ui.content, sort):
            self._listed, self._picker.items = (ui.content, sort), naming.thing_items(ui, sort)
            gui.scrolls.pop(self._picker.key, None)
        sorts = [Option(each, "", sign, self.words(f"level_sort_{each}")) for each, sign in naming.SORTS.items()]
        strip(gui, rows.next(), sorts, sort, self._show_only, key="sort")
        self._picker.draw(gui, rows.next(box.bottom - rows.y - ROW - GAP), self.chosen)
        self.middle_button(gui, rows.next())


class Treasure(Placing):
    name, sign = "treasure", "star"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chosen = ""
        self._picker = Picker((), lambda table: setattr(self, "chosen", table), key="tables", preview=False)
        self._listed: object = None

    def is_armed(self) -> bool:
        return any(item.id == self.chosen for item in self._picker.items)

    def thing(self) -> Thing | None:
        return naming.likeliest_find(self.desk.ui.content, self.chosen)

    def placed(self, at: Point, facing: float) -> Level:
        after = model.add_treasure(self.level, self.chosen, at)
        return model.rotate(after, model.last(after, "treasure"), facing) if after != self.level else after

    def panel(self, gui: Gui, box: Box) -> None:
        ui, rows = self.desk.ui, Rows(box)
        if self._listed is not ui.content:
            self._listed, self._picker.items = ui.content, naming.treasure_items(ui)
            self.chosen = self.chosen or next((item.id for item in self._picker.items), "")
        paragraph(gui, rows, self.words("level_treasure_about"))
        self._picker.draw(gui, rows.next(box.bottom - rows.y - ROW - 3 * GAP - 66), self.chosen)
        below, shown = rows.next(66 + GAP), self._picker.cursor
        names = [self.words.name(each) for each in naming.finds_in(ui.content, shown.id)] if shown else []
        text = self.words("level_can_give", things=", ".join(names)) if names else ""
        for index, line in enumerate(gui.canvas.wrapped(text, theme.SMALL, below.width - 6, 3)):
            gui.canvas.text(line, below.x + 3, below.y + 14 + index * 22, theme.SMALL, theme.INK)
        self.middle_button(gui, rows.next())


class Start(Placing):
    name, sign, moves = "start", "flag", Part("start")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._form = EntryForm(desk, "player")

    def enter(self) -> None:
        self.heading = start.heading if (start := model.piece(self.level, Part("start"))) else None

    def thing(self) -> Thing | None:
        start = model.piece(self.level, Part("start"))
        return naming.thing_of(self.desk.preview.content, start) if start else None

    def why_not(self, at: Point) -> str | None:
        """A cave's start takes its passage along, so it may go into the rock."""
        return None if self.level.cave else super().why_not(at)

    def placed(self, at: Point, facing: float) -> Level:
        return model.set_start(self.level, at, facing)

    def panel(self, gui: Gui, box: Box) -> None:
        with scroll(gui, "start", box) as rows:
            paragraph(gui, rows, self.words("level_start_cave" if self.level.cave else "level_start_valley"))
            self.middle_button(gui, rows.next())
            heading(gui, rows, self.words("level_player"))
            self._form.draw(gui, rows, Part("start"))
