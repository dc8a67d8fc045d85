"""An editor with a stage and a timeline. The viewer is one, and so is the editor of a clip's events."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from ecs_village.art.models.model import Model
from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import forward
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import Clip, ClipEvent
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.view.frame import Camera, Scene
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.editor import Editor
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.viewer import lists, timeline
from ecs_village.workbench.viewer.playhead import Playhead
from ecs_village.workbench.viewer.show import Show, possible, with_clip
from ecs_village.workbench.viewer.sketches import draw_bones, draw_plan, draw_spots, joint_at
from ecs_village.workbench.viewer.stage import Stage
from ecs_village.workbench.widgets import Gui, Item, Rows, Shortcut, dropdown, labelled, panel, pick

_T = TypeVar("_T")
_FOV_DEG, _YAW, _PITCH = 40.0, math.radians(210), math.radians(16)
_PADDING, _GAP = 12, 10
_FURTHEST_M = 110.0
_FILLS = 0.6
"""The share of the window's height that a framed subject may take."""
_SWAY_M = 0.3
"""How far a body may stray before the camera goes with it."""
_SWING = 1.15
"""A body in motion needs this much more room than at rest."""


def _say(canvas: Canvas, room: Box, text: str) -> None:
    text = canvas.shortened(text, theme.SMALL, False, room.width - 48)
    box = around(room.middle_x, room.bottom - 24, canvas.measure(text, theme.SMALL) + 32, 40)
    canvas.panel(box, theme.PANEL, 12)
    canvas.text(text, box.middle_x, box.middle_y, theme.SMALL, theme.WHITE, align="centre")


class Theatre(Editor[_T]):
    def __init__(self, bench: Bench, title: str, state: _T, show: Show) -> None:
        super().__init__(bench, title, state)
        self.show, self.stage, self.playhead = show, Stage(self.ui.assets), Playhead()
        self.timeline = timeline.Timeline(self.playhead)
        self.lit_bone: str | None = None
        self._off_centre = 0.0, 0.0
        """Of the room between the panels, in heights of the window: to the right, and down."""
        camera = self.camera
        camera.fov_deg, camera.yaw, camera.pitch, camera.nearest = _FOV_DEG, _YAW, _PITCH, 0.6
        self.frame()

    def draw_sides(self, gui: Gui, area: Box) -> tuple[float, float]:
        """Returns how much the panels cover on the left and on the right."""
        return 0.0, 0.0

    def events(self) -> Sequence[ClipEvent] | None:
        """In place of the clip's own."""
        return None

    def bone_clicked(self, name: str) -> bool:
        return False

    @property
    def seen(self) -> Show | None:
        return possible(self.ui.content, self.show)

    @property
    def rig(self) -> Rig | None:
        """Of the subject."""
        content, seen = self.ui.content, self.seen
        return content.all(Rig).get(content.get(Model, seen.model).rig or "") if seen else None

    def present(self, show: Show) -> None:
        before, self.show = self.show, show
        if show.clip != before.clip:
            self.playhead.jump(0.0)
            self.playhead.playing = True
        if (show.subject, show.clip) != (before.subject, before.clip):
            self.stage.effects.clear()
        if self._in_frame(show) != self._in_frame(before):
            self.frame()

    def adjust(self, **fields: Any) -> None:
        self.present(replace(self.show, **fields))

    def _in_frame(self, show: Show) -> object:
        clip = self.ui.content.all(Clip).get(show.clip)
        return show.thing, show.model, show.rider, bool(clip and clip.seated)

    def frame(self) -> None:
        """Brings the whole subject into the picture, from the same side as before."""
        if seen := self.seen:
            low, high = self.stage.extent(seen)
            x, y, z = ((low + high) / 2).tolist()
            across_m = float(np.linalg.norm(high - low)) * (_SWING if seen.clip else 0.9)
            distance = max(across_m, 0.1) / 2 / math.tan(math.radians(_FOV_DEG) / 2) / _FILLS
            self.camera.furthest = max(_FURTHEST_M, 2 * distance)
            self.camera.look_at((x, y, z), distance)

    def reloaded(self) -> None:
        self.stage.follow(self.ui.assets)

    def scene(self, dt: float) -> Scene:
        scene = self.stage.scene(self.show, self._view(), self.playhead, dt, self.events())
        self.bench.hear_moments(scene.terrain, self.stage.moments)
        self.timeline.notice(dt, [moment.event for moment in self.stage.moments])
        return scene

    def _view(self) -> Camera:
        """It looks a little aside, so that its target is in the middle of the room that the panels leave."""
        orbit = self.camera
        view, (ahead_x, ahead_z) = orbit.view(self.stage.field), forward(orbit.yaw)
        metres = 2 * orbit.distance * math.tan(math.radians(orbit.fov_deg) / 2)
        (right, down), (x, y, z) = (each * metres for each in self._off_centre), view.target
        up, ahead = down * math.cos(orbit.pitch), down * math.sin(orbit.pitch)
        # Straight down, tipping further would turn the picture over.
        ahead = max(ahead, -orbit.distance * math.cos(orbit.pitch) / 2)
        aim = x + ahead_z * right + ahead_x * ahead, y + up, z - ahead_x * right + ahead_z * ahead
        eye, target = (tuple(np.add(each, self._travel()).tolist()) for each in (view.eye, aim))
        return replace(view, eye=eye, target=target)

    def _travel(self) -> Vec3:
        """How far the camera is carried along by a clip that leaves its place."""
        root, bone = next(iter(rig.bones.items())) if (rig := self.rig) else ("", None)
        if bone is None or root not in self.stage.joints:
            return 0.0, 0.0, 0.0
        x, _, z = np.subtract(self.stage.joints[root], bone.at).tolist()
        share = 1 - _SWAY_M / max(_SWAY_M, math.hypot(x, z))
        return x * share, 0.0, z * share

    def shortcuts(self) -> list[Shortcut]:
        words, head, seen = self.ui.words, self.playhead, self.seen
        found = [Shortcut("f", words("viewer_frame"), self.frame)]
        if self.rig:
            found.append(Shortcut("b", words("viewer_bones"), partial(self.adjust, bones=not self.show.bones)))
        if seen and seen.clip:
            found[:0] = [
                Shortcut("space", words("viewer_play"), head.toggle),
                Shortcut("comma", words("viewer_back"), partial(head.step, -1), repeats=True),
                Shortcut("period", words("viewer_on"), partial(head.step, 1), repeats=True),
            ]
        return found

    def _bones_under_pointer(self) -> list[str]:
        return joint_at(self.stage.joints, self.place_of, self.pointer.place) if self.show.bones else []

    def view_press(self, pointer: Pointer) -> bool:
        return any(self.bone_clicked(name) for name in self._bones_under_pointer()[:1])

    def draw_panels(self, gui: Gui, area: Box) -> None:
        seen = self.seen
        if seen:
            self._sketch(gui, seen)
        clip = self.ui.content.all(Clip).get(seen.clip) if seen else None
        foot = (timeline.HEIGHT if clip else timeline.BUTTONS) + 2 * _PADDING if self.rig else 0.0
        room = Box(area.x, area.y, area.width, area.height - (foot + _GAP if foot else 0))
        left, right = self.draw_sides(gui, room)
        canvas, free = gui.canvas, Box(room.x + left, room.y, room.width - left - right, room.height)
        self._off_centre = (free.middle_x - canvas.width / 2) / canvas.height, free.middle_y / canvas.height - 0.5
        if status := self._status():
            _say(canvas, free, status)
        if seen and foot:
            self._draw_foot(gui, panel(gui, Box(area.x, area.bottom - foot, area.width, foot)), seen, clip)

    def _status(self) -> str:
        if self.bench.busy:
            return self.ui.words("viewer_loading")
        lost_clip = "" if self.show.clip in self.ui.content.all(Clip) else self.show.clip
        gone = lost_clip if self.seen else self.show.subject
        return gone and self.ui.words("viewer_gone", name=lists.short(gone))

    def _sketch(self, gui: Gui, seen: Show) -> None:
        words, thing = self.ui.words, self.ui.content.all(Thing).get(seen.thing)
        if thing and seen.footprint:
            draw_plan(gui.canvas, thing, self.place_of, words("viewer_door"))
        if thing and seen.spots:
            draw_spots(gui.canvas, thing, seen.spot, self.place_of, lambda name: words("viewer_indoors", name=name))
        if seen.bones and (rig := self.rig):
            lit = self._bones_under_pointer() if self.over_view else []
            draw_bones(gui.canvas, rig, self.stage.joints, self.place_of, lit or [self.lit_bone or ""])

    def _draw_foot(self, gui: Gui, box: Box, seen: Show, clip: Clip | None) -> None:
        words = self.ui.words
        if clip:
            self.timeline.draw(gui, box, clip, self.stage.events)
        width = min(340.0, box.width - timeline.BUTTONS_WIDTH)
        place = labelled(gui, Box(box.right - width, box.y, width, timeline.BUTTONS), words("viewer_clip"), 0.2)
        dropdown(gui, place, "clip", lists.short(seen.clip) or words("viewer_at_rest"), self.choose_clip)

    def body_rows(self, gui: Gui, rows: Rows) -> None:
        words, seen = self.ui.words, self.seen or self.show
        name = words.name(seen.thing) if seen.thing in self.ui.content.all(Thing) else lists.short(seen.subject)
        dropdown(gui, labelled(gui, rows.next(), words("viewer_played_by")), "body", name, self.choose_body)
        if (rig := self.rig) and rig.arms:
            held = lists.short(seen.tool) or words("viewer_nothing")
            dropdown(gui, labelled(gui, rows.next(), words("viewer_holding")), "tool", held, self._choose_tool)

    def ask(self, title: str, items: list[Item], chosen: str, then: Callable[[str], None]) -> None:
        def take(item_id: str) -> None:
            then("" if item_id == lists.NOTHING else item_id)

        pick(self.ui, title, items, take, chosen or lists.NOTHING)

    def choose_clip(self) -> None:
        def play(clip_id: str) -> None:
            self.present(with_clip(self.ui.content, replace(self.show, stage=None), clip_id))

        at_rest = Item(lists.NOTHING, self.ui.words("viewer_at_rest"))
        self.ask(self.ui.words("viewer_clip"), [at_rest, *lists.clips(self.ui, self.seen)], self.show.clip, play)

    def choose_body(self) -> None:
        """The clip and its tool stay."""

        def cast(item_id: str) -> None:
            show = self.show.instead(lists.chosen(self.ui.content, item_id))
            self.present(replace(show, clip=self.show.clip, tool=self.show.tool))

        self.ask(self.ui.words("viewer_played_by"), lists.bodies(self.ui), lists.item_of(self.show), cast)

    def _choose_tool(self) -> None:
        title = self.ui.words("viewer_holding")
        self.ask(title, lists.tools(self.ui), self.show.tool, lambda tool: self.adjust(tool=tool))
