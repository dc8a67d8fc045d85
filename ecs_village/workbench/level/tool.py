"""A tool of the level editor: what the left button does in the view, and the panel that goes with it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import Point
from ecs_village.packs.explaining import FieldPath
from ecs_village.sim.unreached import Unreached
from ecs_village.ui.canvas import Box
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words
from ecs_village.view.frame import Ghost, Mark
from ecs_village.workbench.camera import OrbitCamera
from ecs_village.workbench.documents import Key
from ecs_village.workbench.level.model import Level, Part, Piece
from ecs_village.workbench.level.preview import Preview
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import Gui, Shortcut


class Desk(Protocol):
    """What a tool knows of the editor."""

    ui: Interface
    preview: Preview
    camera: OrbitCamera
    selected: Part | None
    hovered: Part | None
    pieces: list[Piece]
    unreached: Sequence[Unreached]

    @property
    def pointer(self) -> Pointer: ...

    @property
    def level(self) -> Level: ...

    @property
    def spot(self) -> Point | None:
        """The ground under the mouse, unless that is over a panel or the sky."""

    @property
    def middle(self) -> Point:
        """The ground in the middle of the view, for those who have no mouse to point with."""

    def edit(self, new: Level, merge: Hashable = None) -> None: ...

    def faults(self, key: Key, *within: str | int) -> dict[FieldPath, str]:
        """The errors in one of the draft's definitions, by their path from `within`."""

    def inherited(self, key: Key) -> Any:
        """What one of the draft's definitions lies over."""

    def definition(self, key: Key) -> Any:
        """A loaded one, as plain data."""

    def refuse(self, why: str) -> None: ...

    def go_to(self, at: Point) -> None:
        """Glides the camera there."""

    def use(self, name: str) -> None:
        """Takes up another tool."""

    def place_of(self, place: Vec3) -> Point | None: ...

    def ray(self, pixel: Point) -> tuple[Vec3, Vec3]: ...


class Tool:
    name = ""
    sign = ""
    valleys = caves = True
    picks: tuple[str, ...] = ()
    """The kinds of part that light up under the mouse."""
    rings_selection = True
    """False for one that outlines the selected part itself."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @property
    def level(self) -> Level:
        return self.desk.level

    @property
    def words(self) -> Words:
        return self.desk.ui.words

    @property
    def is_busy(self) -> bool:
        """More edits are likely at once and the preview can sketch these, so building the level again can wait."""
        return False

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def update(self, dt: float) -> None: ...

    def panel(self, gui: Gui, box: Box) -> None: ...

    def overlay(self, gui: Gui) -> None:
        """Draws over the view, and under the panels."""

    def press(self, pointer: Pointer) -> bool:
        """Whether it takes the drag, which otherwise turns the camera."""
        return False

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def wheel(self, notches: int, pointer: Pointer) -> bool:
        """Whether it took the turn, which otherwise zooms."""
        return False

    def cancel(self) -> bool:
        """Whether it had something to drop."""
        return False

    def marks(self) -> Sequence[Mark]:
        return ()

    def ghost(self) -> Ghost | None:
        return None

    def status(self) -> tuple[str, bool] | None:
        """A line for the foot of the view, and whether it is good news."""
        return None

    def shortcuts(self) -> list[Shortcut]:
        return []
