"""The panel of the selected part: what can be done to it, and its fields."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.goods import GoodBlock, StorageBlock
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.kinds import ThingWithBlocks
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import VillagerBlock
from ecs_village.sim.villages import VillageBlock
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.documents import Key
from ecs_village.workbench.forms import Form
from ecs_village.workbench.level import model, naming
from ecs_village.workbench.level.handling import Handling
from ecs_village.workbench.level.model import Level, Part, Piece
from ecs_village.workbench.level.model.heirs import key_of
from ecs_village.workbench.level.model.pieces import LISTS, written_facing
from ecs_village.workbench.level.tool import Desk
from ecs_village.workbench.widgets import (
    Gui,
    Option,
    Rows,
    button,
    labelled,
    number,
    paragraph,
    scroll,
    slider,
    split,
    strip,
)

_LABEL = 0.37
_SET_BY_HAND = ("thing", "at", "facing", "through")


def _fields_for(level: Level, part: Part, thing: Thing | None) -> list[str]:
    """Only those that mean something for it, and any that are written."""
    if part.kind == "start":
        return ["thing", "wears", "holds"]
    suits = {"wears": False}
    if thing:
        suits |= {
            "amount": bool(thing.block(GoodBlock)),
            "stage": bool(thing.block(BuildableBlock) and thing.block(ConstructionBlock)),
            "holds": bool(thing.block(StorageBlock) or thing.block(BodyBlock)),
            "state": bool(states_of(thing)),
            "residents": bool(thing.block(HomeBlock)),
            "targets": bool(thing.block(VillageBlock)),
        }
    written = model.entry(level, part)
    suits["step"] = "count" in written
    fields = (key for key in model.entry_schema(level, part).model_fields if key not in _SET_BY_HAND)
    return [key for key in fields if suits.get(key, True) or key in written]


def _with_follow_ups(level: Level, part: Part, written: dict[str, Any], thing: Thing | None) -> Level:
    """What one field cannot do without: a row needs a step, and residents someone to be."""
    if thing and written.get("count", 1) != 1 and "step" not in written:
        written = written | {"step": [thing.footprint[0] if thing.footprint else max(2.0, 3 * thing.radius), 0]}
    after = model.set_entry(level, part, written)
    if written.get("residents") and not level.setting("villager") and not level.under.get("villager"):
        people = (each for each, one in level.content.all(Thing).items() if one.block(VillagerBlock))
        after = model.set_setting(after, "villager", next(people, None))
    return after


class EntryForm:
    """A part's own line in the level."""

    def __init__(self, desk: Desk, key: str) -> None:
        self._desk, self._key = desk, key
        self._form: Form | None = None
        self._made_for: object = None

    def draw(self, gui: Gui, rows: Rows, part: Part) -> None:
        desk, level = self._desk, self._desk.level
        piece = model.piece(level, part)
        thing = naming.thing_of(desk.preview.content, piece) if piece else None
        if not (only := _fields_for(level, part, thing)):
            return

        def change(written: dict[str, Any], merge: Hashable) -> None:
            desk.edit(_with_follow_ups(desk.level, part, written, thing), merge)

        if not self._form or self._made_for != (part, piece and piece.what, desk.ui.content):
            self._made_for = part, piece and piece.what, desk.ui.content
            self._form = Form(desk.ui, model.entry_schema(level, part), {}, change, key=self._key)
        self._form.only, self._form.options = only, {"state": list(states_of(thing)) if thing else []}
        self._form.show(model.entry(level, part), faults=self._faults(part))
        self._form.draw_rows(gui, rows)

    def _faults(self, part: Part) -> dict[Any, str]:
        desk, level = self._desk, self._desk.level
        if part.kind == "start":
            return desk.faults(("scenarios", level.id), "player")
        if level.cave:
            return desk.faults(("caves", level.cave), "layout", LISTS[part.kind], part.index)
        return desk.faults(("scenarios", level.id), LISTS[part.kind], part.index)


class Inspector:
    def __init__(self, desk: Desk, handling: Handling) -> None:
        self._desk, self._handling, self._tab = desk, handling, "here"
        self._entry = EntryForm(desk, "entry")
        self._own: Form | None = None
        self._made_for: object = None

    def draw(self, gui: Gui, box: Box, piece: Piece) -> None:
        rows, words = Rows(box), self._desk.ui.words
        self._draw_head(gui, rows, piece)
        if piece.part.kind == "thing":
            tabs = [
                Option(tab, words(f"level_tab_{tab}"), tip=words(f"level_tab_{tab}_about")) for tab in ("here", "own")
            ]
            strip(gui, rows.next(), tabs, self._tab, lambda tab: setattr(self, "_tab", tab), key="tab")
        with scroll(gui, "inspector", rows.rest()) as inside:
            if piece.part.kind == "thing" and self._tab == "own":
                self._draw_own(gui, inside, piece)
            else:
                self._draw_place(gui, inside, piece)
                self._entry.draw(gui, inside, piece.part)

    def _draw_head(self, gui: Gui, rows: Rows, piece: Piece) -> None:
        desk, canvas, words, handling = self._desk, gui.canvas, self._desk.ui.words, self._handling
        head, content = rows.next(40), desk.preview.content
        if (thing := naming.pictured(desk.ui, naming.thing_of(content, piece))) and piece.part.kind == "thing":
            canvas.icon(thing.pictured_by, head.x + 20, head.middle_y, 40)
        else:
            canvas.sign(naming.SIGNS[piece.part.kind], head.x + 20, head.middle_y, 28, theme.GREEN_INK)
        name = naming.name_of(desk.ui, content, piece)
        canvas.text(name, head.x + 48, head.middle_y, theme.ROW_TEXT, theme.INK, bold=True, width=head.width - 86)
        close = Box(head.right - 32, head.y + 4, 32, 32)
        button(gui, close, "", handling.deselect, sign="cross", key="deselect", tip=words("level_deselect"))
        if piece.part.kind != "start":
            copy, remove = split(rows.next(), 2)
            button(gui, copy, words("level_duplicate"), handling.duplicate, sign="copy", key="duplicate", tip="Ctrl+D")
            button(gui, remove, words("level_delete"), handling.delete, sign="bin", key="delete")

    def _draw_place(self, gui: Gui, rows: Rows, piece: Piece) -> None:
        desk, level, words, part = self._desk, self._desk.level, self._desk.ui.words, piece.part
        written = piece.at if level.cave else level.origin.spot(piece.at)

        def move(axis: int, metres: float) -> None:
            to = (metres, written[1]) if axis == 0 else (written[0], metres)
            desk.edit(model.move(desk.level, part, to if level.cave else level.origin.place(to)), "place")

        def face(degrees: float) -> None:
            desk.edit(model.set_entry(desk.level, part, model.entry(desk.level, part) | {"facing": degrees}), "facing")

        tip = words("level_at_cave" if level.cave else "level_at_valley")
        across, along = split(labelled(gui, rows.next(), words("level_at"), _LABEL, tip=tip), 2)
        number(gui, across, "at across", round(written[0], 2), lambda to: move(0, to), step=0.25)
        number(gui, along, "at along", round(written[1], 2), lambda to: move(1, to), step=0.25)
        if self._handling.turns(part):
            box = labelled(gui, rows.next(), words("level_facing"), _LABEL)
            degrees = written_facing(level, piece.heading)
            slider(gui, box, "facing", degrees, 0, 355, face, step=5, show=lambda now: f"{now:.0f}°")

    def _draw_own(self, gui: Gui, rows: Rows, piece: Piece) -> None:
        desk, level, part = self._desk, self._desk.level, piece.part
        original, content = model.original(level, part), desk.ui.content
        if original not in content.all(Thing):
            return
        key: Key = key_of(content, original)[0], piece.what

        def change(fields: dict[str, Any], merge: Hashable) -> None:
            now = desk.level
            if original not in now.content.all(Thing):  # its pack has been loaded since the level was opened
                now = replace(now, content=content.as_written)
            desk.edit(model.set_own_fields(now, part, fields), merge)

        if not self._own or self._made_for != (part, original, content):
            self._made_for = part, original, content
            under = desk.definition((key[0], original))
            self._own = Form(desk.ui, ThingWithBlocks, {}, change, under, without=("rider", "buildable"), key="own")
        paragraph(gui, rows, desk.ui.words("level_own_about"))
        self._own.show(model.own_fields(level, part), faults=desk.faults(key))
        self._own.draw_rows(gui, rows)
