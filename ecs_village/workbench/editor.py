"""What all editors share: a history, a camera, the bars above and below, and never losing work unasked."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from ecs_village.core.arrays import Vec3
from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import Point
from ecs_village.ui import theme
from ecs_village.ui.actions import DRAG_RADIANS, Axes
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.input_names import Device
from ecs_village.view.frame import Scene
from ecs_village.view.lens import pixel_of
from ecs_village.workbench.bars import draw_shortcuts
from ecs_village.workbench.camera import OrbitCamera
from ecs_village.workbench.documents import Changed, Draft, PackFolder
from ecs_village.workbench.history import History
from ecs_village.workbench.pointer import Pointer, ray
from ecs_village.workbench.widgets import GAP, Gui, Panel, Shortcut, Spot, button, button_width

if TYPE_CHECKING:
    from ecs_village.workbench.bench import Bench

_T = TypeVar("_T")
_TOP, _FOOT, _MARGIN = 48, 40, 10
_PAN_PER_S, _STICK_RADIANS_PER_S, _NOTCHES_PER_S = 0.9, 2.0, 8.0


class Editor(Panel, Generic[_T]):
    edits = True
    """One that only shows things has no Undo, Redo or Save."""

    def __init__(self, bench: "Bench", title: str, state: _T) -> None:
        super().__init__(bench.ui)
        self.bench, self.title = bench, title
        self.history, self.camera = History(state), OrbitCamera()
        self.shown: Scene | None = None
        """The last that `scene` gave."""
        self._took_drag = False

    # What an editor fills in.

    def scene(self, dt: float) -> Scene | None:
        return None

    def draw_panels(self, gui: Gui, area: Box) -> None:
        """`area` lies between the bars."""

    def draw_bar(self, gui: Gui, box: Box) -> None:
        """The free middle of the top bar."""

    def save(self, *, force: bool = False) -> None:
        """Writes the state. A BadInput or OSError is shown to the player, who may answer a Changed with `force`."""

    def unsaved_draft(self) -> Draft:
        """What `save` would write, unchecked."""
        return {}

    def changed(self) -> None:
        """After an edit, an undo or a redo."""

    def reloaded(self) -> None:
        """After the packs have been swapped."""

    def view_press(self, pointer: Pointer) -> bool:
        """The left button, on the view. True takes the drag, which otherwise moves the camera."""
        return False

    def view_drag(self, pointer: Pointer) -> None: ...

    def view_release(self, pointer: Pointer) -> None: ...

    def view_wheel(self, notches: int, pointer: Pointer) -> bool:
        """True keeps it from zooming."""
        return False

    def cancel(self) -> bool:
        """Drops the tool or the selection, and says whether there was one."""
        return False

    # Edits.

    @property
    def state(self) -> _T:
        return self.history.now

    def edit(self, new: _T, merge: Hashable = None) -> None:
        before = self.state
        self.history.do(new, merge)
        if self.state is not before:
            self.changed()

    def undo(self) -> None:
        self._step(self.history.can_undo, self.history.undo)

    def redo(self) -> None:
        self._step(self.history.can_redo, self.history.redo)

    def _step(self, possible: bool, step: Callable[[], None]) -> None:
        self.ui.host.cue("page" if possible else "denied")
        if possible:
            step()
            self.changed()

    def new_gesture(self) -> None:
        self.history.seal()

    def try_save(self, then: Callable[[], None] = lambda: None, *, force: bool = False) -> None:
        ui, words = self.ui, self.ui.words
        self.gui.stop_typing()
        try:
            self.save(force=force)
        except (BadInput, OSError) as trouble:
            overwrite = Choice(words("bench_overwrite"), partial(self.try_save, then, force=True))
            choices = (Choice(words("cancel"), lambda: None), overwrite) if isinstance(trouble, Changed) else ()
            ui.host.cue("denied")
            ui.open(message(ui, words("bench_not_saved"), str(trouble), *choices))
        else:
            self.note_saved()
            then()

    @property
    def is_unsaved(self) -> bool:
        return self.edits and self.history.dirty

    def save_copy(self, folder: Path) -> None:
        """The whole pack with the edits in it, leaving the pack itself as it is."""
        PackFolder(self.bench.folder, self.bench.loaded).save_copy(self.unsaved_draft(), folder)

    def note_saved(self) -> None:
        self.history.mark_saved()
        self.bench.saved()
        self.ui.notices.post(self.ui.words("bench_saved", pack=self.bench.pack.name if self.bench.pack else ""))
        self.ui.host.cue("saved")

    def before_leaving(self, leave: Callable[[], None]) -> None:
        """Leaves once the work is saved, or the player has said to discard it."""
        ui, words = self.ui, self.ui.words
        self.gui.stop_typing()
        if not self.is_unsaved:
            leave()
            return

        choices = Choice(words("save"), partial(self.try_save, leave)), Choice(words("bench_discard"), leave)
        title, text = words("bench_unsaved_title"), words("bench_unsaved", name=self.title)
        if getattr(ui.top, "title", None) == title:  # the window was closed while the question was up
            ui.top.close()
        ui.host.cue("open")
        ui.open(message(ui, title, text, *choices, Choice(words("cancel"), lambda: None)))

    def leave(self) -> None:
        self.before_leaving(self.close)

    def back(self) -> None:
        self.ui.host.cue("back")
        if not self.cancel():
            self.leave()

    def all_shortcuts(self) -> Sequence[Shortcut]:
        common = (
            Shortcut("ctrl+z", do=self.undo, repeats=True),
            Shortcut("ctrl+y", do=self.redo, repeats=True),
            Shortcut("ctrl+shift+z", do=self.redo, repeats=True),
            Shortcut("ctrl+s", do=self.try_save),
        )
        return [*self.shortcuts(), *(common if self.edits else ())]

    # The view.

    @property
    def over_view(self) -> bool:
        """Whether the mouse is on the scene, and not on a panel."""
        gui = self.gui
        # While a frame is being drawn, only `hovered` knows of the panels that are still to come.
        on_panel = gui.held or gui.hovered or gui.under_pointer()
        return self.ui.top is self and self.pointer.pixel[0] >= 0 and not on_panel

    def ray(self, pixel: Point) -> tuple[Vec3, Vec3]:
        return ray(self.shown.camera if self.shown else self.camera.view(), self.ui.size, pixel)

    def pixel_of(self, place: Vec3) -> Point | None:
        return pixel_of(self.shown.camera if self.shown else self.camera.view(), self.ui.size, place)

    def place_of(self, place: Vec3) -> Point | None:
        """On the canvas."""
        pixel = self.pixel_of(place)
        return (pixel[0] / self.ui.scale, pixel[1] / self.ui.scale) if pixel else None

    def outside(self, event: str) -> None:
        pointer = self.pointer
        if event.startswith("wheel"):
            notches = 1 if event == "wheel_up" else -1
            if not self.view_wheel(notches, pointer):
                self.camera.zoom(notches)
        elif event == "press":
            self._took_drag = pointer.button == "left" and self.view_press(pointer)
        elif self._took_drag:
            (self.view_drag if event == "drag" else self.view_release)(pointer)
        elif event == "drag":
            right, down = (each / self.ui.size[1] for each in pointer.moved)
            if pointer.shift:
                self.camera.pan(-right, down)
            else:
                self.camera.orbit(right * DRAG_RADIANS, down * DRAG_RADIANS)
        elif pointer.button == "right" and not pointer.dragged:
            self.cancel()

    def update(self, dt: float, axes: Axes) -> None:
        super().update(dt, axes)
        if self.ui.top is not self or self.gui.typing or self.pointer.ctrl:
            return
        held, camera = self.ui.inputs.held, self.camera

        def axis(less: str, more: str) -> float:
            return ((more in held) - (less in held)) * dt

        right, ahead = axis("key:a", "key:d"), axis("key:s", "key:w")
        if right or ahead:
            speed = _PAN_PER_S * (3 if self.pointer.shift else 1)
            camera.pan(right * speed, ahead * speed)
        right, down = axis("pad:right_left", "pad:right_right"), axis("pad:right_up", "pad:right_down")
        if "pad:rs" in held:
            camera.zoom(-down * _NOTCHES_PER_S)
        elif right or down:
            camera.orbit(right * _STICK_RADIANS_PER_S, down * _STICK_RADIANS_PER_S / 2)

    # Drawing.

    def build(self, gui: Gui) -> None:
        width, height = gui.canvas.width, gui.canvas.height
        area = Box(_MARGIN, _TOP + _MARGIN, width - 2 * _MARGIN, height - _TOP - _FOOT - 2 * _MARGIN)
        self.draw_panels(gui, area)
        self._draw_top(gui, Box(0, 0, width, _TOP))
        draw_shortcuts(gui, Box(0, height - _FOOT, width, _FOOT), [*self.shortcuts(), *self._camera_hints()])

    def draw_behind(self, canvas: Canvas) -> None:
        if not self.ui.top.blurs:
            self.gui.begin(canvas, covered=True)
            self.build(self.gui)

    def notice_lane(self, canvas: Canvas) -> Box:
        return Box(canvas.width * 0.27, _TOP + _MARGIN, canvas.width * 0.46, canvas.height)

    def _camera_hints(self) -> list[Shortcut]:
        words = self.ui.words
        if self.ui.inputs.device == Device.PAD:
            return [
                Shortcut("pad:right_right", words("bench_orbit")),
                Shortcut("pad:rs+pad:right_up", words("bench_zoom")),
            ]
        return [
            Shortcut("mouse:right", words("bench_orbit")),
            Shortcut("mouse:wheel_up", words("bench_zoom")),
            Shortcut("w+a+s+d", words("bench_pan")),
        ]

    def _draw_top(self, gui: Gui, bar: Box) -> None:
        canvas, words, history = gui.canvas, self.ui.words, self.history
        canvas.panel(Box(bar.x, bar.bottom, bar.width, 2), theme.SHADOW)
        canvas.panel(bar, theme.CREAM)
        gui.add(Spot("top bar", bar))
        left = 16 + canvas.text(self.title, 16, bar.middle_y, theme.ROW_TEXT, theme.INK, bold=True, width=250)
        unsaved = self.is_unsaved
        if unsaved:
            canvas.sign("disc", left + 12, bar.middle_y, 11, theme.RED)
            gui.add(Spot("unsaved", Box(left, 8, 24, 32), tip=words("bench_unsaved_title")))
        buttons = [(words("bench_close"), "cross", self.leave, True, "")]
        if self.edits:
            buttons[:0] = [
                (words("bench_undo"), "undo", self.undo, history.can_undo, "Ctrl+Z"),
                (words("bench_redo"), "redo", self.redo, history.can_redo, "Ctrl+Y"),
                (words("save"), "tick", self.try_save, True, "Ctrl+S"),
            ]
        x = bar.right - _MARGIN - sum(button_width(gui, label, sign) + GAP for label, sign, *_ in buttons) + GAP
        self.draw_bar(gui, Box(left + 32, 8, max(0.0, x - left - 32 - 3 * GAP), 32))
        for label, sign, press, enabled, tip in buttons:
            box = Box(x, 8, button_width(gui, label, sign), 32)
            button(gui, box, label, press, sign=sign, enabled=enabled, chosen=unsaved and sign == "tick", tip=tip)
            x = box.right + GAP
