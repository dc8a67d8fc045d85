"""The tool that lists what a rider cannot get to."""

from functools import partial

from ecs_village.sim.things import Thing
from ecs_village.sim.unreached import Unreached
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.level import model, naming
from ecs_village.workbench.level.model import Level, Part
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.widgets import Gui, Spot, paragraph, scroll
from ecs_village.workbench.widgets.buttons import face_color

_MOST_LISTED = 60


def part_of(lost: Unreached) -> Part | None:
    """None for what the landscape put there."""
    return Part("thing" if lost.kind == "entrance" else lost.kind, lost.index) if lost.index >= 0 else None


def is_untouched(lost: Unreached, before: Level, now: Level) -> bool:
    part = part_of(lost)
    return part is None or model.piece(before, part) == model.piece(now, part)


def name_of(desk: Desk, lost: Unreached) -> str:
    content, part = desk.preview.content, part_of(lost)
    if piece := model.piece(desk.level, part) if part else None:
        return naming.name_of(desk.ui, content, piece)
    return thing.name if (thing := content.all(Thing).get(lost.what)) else naming.spoken(lost.what)


def why(desk: Desk, lost: Unreached) -> str:
    return desk.ui.words(
        "level_why_blocked" if (lost.kind, lost.why) == ("start", "cut_off") else f"level_why_{lost.why}"
    )


class Check(Tool):
    name, sign = "check", "tick"

    def _show(self, lost: Unreached) -> None:
        desk = self.desk
        desk.ui.host.cue("choose")
        desk.use("select")
        desk.selected = part_of(lost)
        desk.go_to(lost.at)

    def panel(self, gui: Gui, box: Box) -> None:
        desk, canvas, words = self.desk, gui.canvas, self.words
        with scroll(gui, "check", box) as rows:
            for error in desk.preview.errors:
                paragraph(gui, rows, words("level_error", message=error.message), theme.RED)
            if not desk.preview.errors:
                text = words("level_some_lost" if desk.unreached else "level_none_lost")
                paragraph(gui, rows, text, theme.INK if desk.unreached else theme.GREEN_INK)
            for index, lost in enumerate(desk.unreached[:_MOST_LISTED]):
                if rows.shows(row := rows.next(52)):
                    look = gui.add(Spot(f"lost {index}", row, click=partial(self._show, lost)))
                    canvas.panel(row, face_color(look), 8)
                    canvas.sign("warning", row.x + 22, row.middle_y, 24, theme.RED)
                    left, width = row.x + 44, row.width - 50
                    canvas.text(name_of(desk, lost), left, row.y + 16, theme.SMALL, theme.INK, bold=True, width=width)
                    canvas.text(why(desk, lost), left, row.y + 37, theme.SMALL, theme.GREY, width=width)
