"""A bike adds chips to every menu and a row or two to the HUD."""

import pytest

from ecs_village.app.content import load_with_base
from ecs_village.app.screenshot import SHOTS
from ecs_village.bike.demo import DEMO
from ecs_village.core.paths import shipped
from ecs_village.sim.banking import BankEffort
from ecs_village.ui.input_names import Device
from tests.chasing import mount_up
from tests.layout import layout_faults
from tests.sandbox import Sandbox

WINDOWS = [((1920, 1080), 100), ((1920, 1080), 150), ((701, 433), 100), ((1024, 768), 150), ((600, 900), 100)]
MENUS = "build", "quick", "inspect", "pause", "map", "bag", "summary", "photo", "console", "calibration", "placing"
RIDES = {
    "chase": lambda game, ui, play: game.spawn("horse", (0, 9)),
    "mounted": lambda game, ui, play: mount_up(game),
    "fight": lambda game, ui, play: SHOTS["fight"](ui, play),
    "workout": lambda game, ui, play: SHOTS["workout"](ui, play),
    "fight in a workout": lambda game, ui, play: [SHOTS[each](ui, play) for each in ("workout", "fight")],
}


@pytest.mark.parametrize("language", ["english", "spanish"])
def test_text_is_whole_and_clear_of_everything(sit, loaded, language):
    loaded = loaded if language == "english" else load_with_base([shipped("content") / language])
    seat, faults = sit(loaded=loaded), []
    app = seat.app
    app.bikes.use(DEMO)
    for name in (*MENUS, *RIDES):
        game = Sandbox.flat(loaded.content, size_m=96)
        game.give(game.found(), wood=300, stone=300)
        game.settle(1, at=(0, -6))
        game.do(BankEffort, 754)
        app.enter(game.game)
        app.controls.device = Device.PAD
        RIDES[name](game, app.ui, app.session.play) if name in RIDES else SHOTS[name](app.ui, app.session.play)
        for _ in range(7 if name in RIDES else 3):
            app.frame(0.1, seat.size)
        app.ui.notices.clear()
        for size, percent in WINDOWS:
            app._settings = app.settings.model_copy(update={"interface_scale": percent})
            found = layout_faults(app.ui, size, ids=name == "console")
            faults += [f"{name}, {size} at {percent} %: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
