"""Every screen, and every entry of every dialog, in each shipped language and in windows of every shape."""

import pytest

from ecs_village.app.content import load_with_base
from ecs_village.app.screenshot import SCREENS, SHOTS
from ecs_village.core.paths import shipped
from ecs_village.ui import theme
from ecs_village.ui.actions import Axes
from ecs_village.ui.canvas import Box
from ecs_village.ui.dialog import Dialog
from ecs_village.ui.screen import Screen
from tests.layout import layout_faults
from tests.sandbox import Sandbox

_WINDOWS = [
    ((1280, 720), 100),
    ((701, 433), 100),
    ((600, 900), 100),
    ((1280, 720), 150),
    ((1024, 768), 150),
    ((2560, 1080), 70),
    ((320, 200), 100),
]
"""Each with a size of the interface."""
_LAST = ("trade", "mistake", "placing", "fight", "boss-fight", "workout")
"""These leave something behind."""
_SHOW_IDS = ("debug", "console", "packs", "pack-details", "todays-ride")
"""Or the paths of folders."""


def _village(content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 3), ("rock", 4, 0)], size_m=96)
    game.give(game.found(), wood=300, stone=300)
    game.settle(1, at=(0, -6))
    return game


def _views(seat, seen):
    """A dialog has only two layouts, so its other entries take turns with the first three windows."""
    yield from _WINDOWS
    if isinstance(dialog := seat.top, Dialog) and dialog.title not in seen:
        seen.add(dialog.title)
        for tab, entries in enumerate([each.entries for each in dialog._tabs]):
            for index in range(max(1, len(entries))):
                dialog.select(tab, index)
                yield _WINDOWS[index % 3]


@pytest.mark.parametrize("language", ["english", "spanish"])
def test_text_is_whole_and_clear_of_everything_on_every_screen(sit, loaded, language):
    loaded = loaded if language == "english" else load_with_base([shipped("content") / language])
    seat, faults, seen = sit(loaded=loaded), {}, set()
    app, game = seat.app, _village(loaded.content)
    for screen in [*(each for each in SCREENS if each not in _LAST), *_LAST]:
        game = _village(loaded.content) if screen in _LAST else game
        app.live.mistakes.dismiss()
        app.ui.notices.clear()
        app.enter(game.game)
        if app.bikes.attached:
            app.bikes.forget(app.bikes.attached[0].found.key)
        SHOTS[screen](app.ui, app.session.play)
        for _ in range(3):
            app.frame(0.1, seat.size)
        assert app.ui.labels
        if screen != "mistake":
            app.ui.notices.post(app.ui.words("nothing_to_flag"))
            app.ui.update(0.2, Axes())
        for size, percent in _views(seat, seen):
            app._settings = app.settings.model_copy(update={"interface_scale": percent})
            for fault in layout_faults(app.ui, size, ids=screen in _SHOW_IDS):
                faults.setdefault(f"{screen}: {fault}", set()).add(f"{size[0]}x{size[1]} at {percent}%")
        app._settings = app.settings.model_copy(update={"interface_scale": 100})
    assert not faults, "\n".join(f"{fault} ({', '.join(sorted(windows))})" for fault, windows in faults.items())


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda canvas: canvas.text("Wool", 1270, 50, 20, theme.INK), "off screen"),
        (lambda canvas: canvas.text("Woollen cloth", 500, 50, 20, theme.INK, width=60), "cut short"),
        (lambda canvas: canvas.text("Wool", 110, 110, 20, theme.INK), "under 'Wool'"),
        (lambda canvas: canvas.panel(Box(120, 90, 99, 99), theme.CREAM), "under a panel"),
        (lambda canvas: canvas.text("Woollen cloth", 200, 150, 20, theme.INK), "spills"),
    ],
)
def test_each_kind_of_fault_is_seen(sit, draw, fault):
    class Faulty(Screen):
        def draw(self, canvas):
            canvas.panel(Box(80, 80, 200, 100), theme.CREAM)
            canvas.text("Wood", 100, 100, 20, theme.INK)
            draw(canvas)

    ui = sit().app.ui
    ui.show_only(Faulty(ui))
    (found,) = layout_faults(ui, (1280, 720))
    assert fault in found


@pytest.mark.parametrize(
    ("screen", "size", "least_pixels"),
    [("hud", (960, 1040), 15), ("hud", (701, 433), 11), ("build", (960, 1040), 15), ("build", (600, 900), 12)],
)
def test_a_small_or_narrow_window_gives_its_room_to_the_text(sit, content, screen, size, least_pixels):
    seat = sit(_village(content), size=size)
    SHOTS[screen](seat.app.ui, seat.app.session.play)
    seat.frame()
    assert seat.app.ui.scale * theme.SMALL >= least_pixels
