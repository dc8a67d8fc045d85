"""The level editor: a strip of tools, the tool's panel, the selected part's, and the level itself between them."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ecs_village.core.geometry import Point
from ecs_village.packs.explaining import FieldPath
from ecs_village.sim.unreached import Unreached
from ecs_village.ui.actions import Axes
from ecs_village.ui.canvas import Box
from ecs_village.view.frame import Scene
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.documents import Draft, Key, Refused, inherited, resolved
from ecs_village.workbench.editor import Editor
from ecs_village.workbench.level import model
from ecs_village.workbench.level.brushes import Sculpt
from ecs_village.workbench.level.carving import Pools, Rooms
from ecs_village.workbench.level.checking import Check, is_untouched
from ecs_village.workbench.level.flooding import Water
from ecs_village.workbench.level.framing import Framing
from ecs_village.workbench.level.handling import STANDING, Handling
from ecs_village.workbench.level.inspector import Inspector
from ecs_village.workbench.level.layout import STRIP, Snug, draw_status, draw_strip
from ecs_village.workbench.level.model import Level, Part
from ecs_village.workbench.level.painting import Paint
from ecs_village.workbench.level.pins import Pins
from ecs_village.workbench.level.placing import Place, Start, Treasure
from ecs_village.workbench.level.selecting import Select
from ecs_village.workbench.level.settings import Settings
from ecs_village.workbench.level.tool import Tool
from ecs_village.workbench.level.trying import Trying
from ecs_village.workbench.level.tunnelling import Passages
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import GAP, Gui, Shortcut, button, button_width

TOOLS: tuple[type[Tool], ...] = (
    Select,
    Place,
    Treasure,
    Start,
    Sculpt,
    Paint,
    Water,
    Rooms,
    Passages,
    Pools,
    Settings,
    Check,
)
_PANEL, _INSPECTOR = 296, 330
_REFUSAL_S = 2.5
_SETTLES_AFTER_S, _CHECKS_AFTER_S = 0.3, 0.8


class LevelEditor(Editor[Level]):
    def __init__(self, bench: Bench, level: Level, trying: Trying, open_another: Callable[[], None]) -> None:
        """`trying` has shown the level once."""
        super().__init__(bench, level.name, level)
        self._trying, self._open_another = trying, open_another
        self.preview, self.pieces = trying.preview, model.parts(level)
        self.selected: Part | None = None
        self.hovered: Part | None = None
        self.unreached: Sequence[Unreached] = ()
        self.handling, self._pins, self._snug = Handling(self), Pins(self), Snug()
        self._inspector, self._inspected = Inspector(self, self.handling), False
        self.tools = {each.name: each(self) for each in TOOLS if (each.caves if level.cave else each.valleys)}
        self.tool = next(iter(self.tools.values()))
        self._before_drag: Level | None = None
        self._checked: Level | None = None
        self._was_busy = False
        self._edited_s = self._repeated_s = -math.inf
        self._refused, self._refused_s = "", -math.inf
        self._framing = Framing(self.camera, self.preview)
        self._framing.show_whole(level)

    # What the tools ask of it: see Desk.

    @property
    def level(self) -> Level:
        return self.state

    @property
    def spot(self) -> Point | None:
        ground = self.preview.ground(*self.ray(self.pointer.pixel)) if self.over_view or self._before_drag else None
        return (ground[0], ground[2]) if ground else None

    @property
    def middle(self) -> Point:
        return self.camera.target[0], self.camera.target[2]

    def edit(self, new: Level, merge: Hashable = None) -> None:
        if merge is not None and not self.pointer.down:
            self._repeated_s = self.age_s
        super().edit(new, merge)

    def faults(self, key: Key, *within: str | int) -> dict[FieldPath, str]:
        found = self._trying.faults(key).items()
        return {path[len(within) :]: text for path, text in found if path[: len(within)] == within}

    def inherited(self, key: Key) -> Any:
        return inherited(self.bench.loaded, self.bench.pack_id, key, self.level.draft[key])

    def definition(self, key: Key) -> Any:
        return resolved(self.bench.loaded, key)

    def refuse(self, why: str) -> None:
        self._refused, self._refused_s = why, self.age_s
        self.ui.host.cue("denied")

    def go_to(self, at: Point) -> None:
        self._framing.go_to(at)

    def use(self, name: str) -> None:
        if self.tools[name] is not self.tool:
            self._take_drag_back()
            self.tool.leave()
            self.tool, self.selected, self._refused_s = self.tools[name], None, -math.inf
            self.tool.enter()

    # Edits.

    def changed(self) -> None:
        self.title, self._edited_s, self.pieces = self.level.name, self.age_s, model.parts(self.level)
        if before := self._checked:  # until it is checked again, what has not been touched is taken to be as it was
            self.unreached = [each for each in self.unreached if is_untouched(each, before, self.level)]
        if self.selected and not self.handling.piece:
            self.selected = None

    def _step(self, possible: bool, step: Callable[[], None]) -> None:
        """Parts are known by their numbers, which shift as others come and go."""
        count = len(self.pieces)
        super()._step(possible, step)
        if len(self.pieces) != count:
            self.selected = None

    def reloaded(self) -> None:
        self.preview.follow(self.ui.assets)
        self._checked = None
        if not (self.history.dirty or self._before_drag) and (level := self._trying.edited_by_hand(self.level)):
            self.history.reset(level)
            self.changed()

    def _check(self) -> None:
        self.preview.show(self.level)
        self._checked, self.unreached = self.level, () if self.preview.errors else self.preview.unreachable()

    def play(self) -> None:
        self._take_drag_back()
        self.preview.try_again()
        self.preview.show(self.level)
        if self.preview.errors:
            self.use(Check.name)
            self.refuse(self.ui.words("level_error", message=self.preview.errors[0].message))
        else:
            self.bench.play(self.preview.game())

    def save(self, *, force: bool = False) -> None:
        """A level with an error would take its whole pack out of the game, so it is not written."""
        self.preview.try_again()
        self._check()
        if self.preview.errors:
            self.use(Check.name)
            raise Refused(self.ui.words("level_error", message=self.preview.errors[0].message))
        self._trying.save(self.level, force=force)

    def unsaved_draft(self) -> Draft:
        return self.level.draft

    def note_saved(self) -> None:
        super().note_saved()
        if self.unreached:
            self.use(Check.name)
            self.ui.notices.post(self.ui.words("level_saved_lost", count=len(self.unreached)), good=False)

    # Input.

    def shortcuts(self) -> list[Shortcut]:
        keys = [Shortcut(str(key), do=partial(self.use, name)) for key, name in enumerate(self.tools, 1)]
        common = [
            Shortcut("f5", self.ui.words("level_play"), self.play),
            Shortcut("f", self.ui.words("level_find"), self._find),
        ]
        held = [] if self._before_drag else self.handling.shortcuts()
        return [*self.tool.shortcuts(), *held, *keys[:9], *common]

    def _find(self) -> None:
        if piece := self.handling.piece:
            self.go_to(piece.at)
        else:
            self._framing.show_whole(self.level)

    def view_press(self, pointer: Pointer) -> bool:
        self._hover()
        before = self.level
        self._before_drag = before if self.tool.press(pointer) else None
        return self._before_drag is not None

    def view_drag(self, pointer: Pointer) -> None:
        if self._before_drag:
            self.tool.drag(pointer)

    def view_release(self, pointer: Pointer) -> None:
        if self._before_drag:
            self.tool.release(pointer)
        self._before_drag = None

    def view_wheel(self, notches: int, pointer: Pointer) -> bool:
        self._framing.stop()
        return self.tool.wheel(notches, pointer)

    def _take_drag_back(self) -> bool:
        before, self._before_drag = self._before_drag, None
        if before:
            self.tool.cancel()
            self.history.take_back_to(before)
            self.changed()
        return before is not None

    def cancel(self) -> bool:
        if self._take_drag_back() or self.tool.cancel():
            return True
        was = self.selected, self.tool
        if self.selected:
            self.selected = None
        else:
            self.use(Select.name)
        return was != (self.selected, self.tool)

    def _hover(self) -> None:
        picks, self.hovered = self.tool.picks, None
        if picks and self.over_view and not self._before_drag:
            pinned = self._pins.under(self.pointer.place)
            is_pinned = pinned and pinned.kind in picks
            self.hovered = pinned if is_pinned else self.preview.pick(*self.ray(self.pointer.pixel), picks)

    def update(self, dt: float, axes: Axes) -> None:
        camera, target = self.camera, self.camera.target
        super().update(dt, axes)
        if camera.target != target or self.pointer.down:
            self._framing.stop()
        self._framing.update(dt, at_once=self.ui.host.settings.reduced_motion)
        if self.ui.top is self:
            self.tool.update(dt)

    # Drawing.

    def scene(self, dt: float) -> Scene | None:
        level, preview = self.level, self.preview
        was_busy, self._was_busy = self._was_busy, self.bench.busy
        if was_busy and not self._was_busy and preview.errors:
            preview.try_again()
            self._checked = None
        settled = not self.pointer.down and self.age_s - self._repeated_s > _SETTLES_AFTER_S and not self.tool.is_busy
        preview.show(level, settled)
        if self._checked is not level:
            is_idle = self.age_s - self._edited_s > _CHECKS_AFTER_S and self._trying.is_quick(level)
            if settled and (is_idle or isinstance(self.tool, Check)):
                self._check()
        camera, tool = self.camera.view(None if level.cave else preview.terrain), self.tool
        ringed = self.selected if tool.rings_selection else None
        scene = preview.scene(camera, dt, tool.marks(), tool.ghost(), ringed, self.hovered)
        if scene and not settled and not level.cave and isinstance(tool, Settings):
            return replace(scene, days=tool.hours / 24)
        return scene

    def draw_bar(self, gui: Gui, box: Box) -> None:
        words, x = self.ui.words, box.right
        for key, sign, press, tip in (("play", "play", self.play, "F5"), ("open", "lines", self._open_another, "")):
            width = button_width(gui, words(f"level_{key}"), sign)
            x -= width + GAP
            button(gui, Box(x + GAP, box.y, width, box.height), words(f"level_{key}"), press, sign=sign, tip=tip)

    def draw_panels(self, gui: Gui, area: Box) -> None:
        words, piece, tool = self.ui.words, self.handling.piece, self.tool
        self._hover()
        self._pins.draw(gui.canvas)
        tool.overlay(gui)
        if self.hovered and self.hovered.kind in STANDING and not self.pointer.down:
            self._pins.draw_name(gui.canvas, self.hovered)
        draw_strip(gui, area, self.tools, tool, self.use, {Check.name: len(self.unreached) + len(self.preview.errors)})
        room = Box(area.x + STRIP + GAP + 2, area.y, _PANEL, area.height)
        self._snug.draw(gui, tool.name, room, words(f"level_tool_{tool.name}"), tool.panel)
        # It waits for the release, or it might cover what has just been taken hold of.
        self._inspected = piece is not None and (self._inspected or not self._before_drag)
        right = area.right - _INSPECTOR * self._inspected
        if piece and self._inspected:
            fill = partial(self._inspector.draw, piece=piece)
            self._snug.draw(gui, "inspector", Box(right, area.y, _INSPECTOR, area.height), "", fill)
        self._draw_status(gui, Box(room.right + GAP, area.y, right - room.right - 2 * GAP, area.height))

    def _draw_status(self, gui: Gui, lane: Box) -> None:
        if (since := self.age_s - self._refused_s) < _REFUSAL_S:
            draw_status(gui.canvas, lane, self._refused, good=False, shaken_s=since)
        elif errors := self.preview.errors:
            draw_status(gui.canvas, lane, self.ui.words("level_error", message=errors[0].message), good=False)
        elif status := self.tool.status():
            draw_status(gui.canvas, lane, status[0], good=status[1])
