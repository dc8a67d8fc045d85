import pytest

from ecs_village.app.application import Application, Machine
from ecs_village.app.home import Home
from ecs_village.app.screenshot import SCREENS, SHOTS
from ecs_village.render.renderer import GLRenderer
from tests.busy_world import PACK, busy_world, commands

pytestmark = pytest.mark.gl


@pytest.fixture(scope="module")
def busy(module_pack, assets_for):
    loaded = module_pack(**PACK)
    return loaded, assets_for(loaded.content)


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_drawing_a_busy_world_and_every_screen_leaves_no_error_and_never_changes_the_digest(
    _stage, busy, home, quality
):
    loaded, assets = busy
    drawn, unseen = busy_world(loaded.content), busy_world(loaded.content)
    renderer = GLRenderer(_stage.ctx, assets, quality, offscreen=True)
    app = Application(loaded, assets, Home(home), Machine(renderer), quality)
    app.enter(drawn.game)
    for tick in range(240):
        for game in (drawn, unseen):
            game.step(*commands(game.world))
        app.session.view.after_tick(drawn.world.events)
        if tick % 20 == 0:
            app.frame(0.0, (160, 90))
    for screen in sorted(SCREENS.keys() - {"placing", "bag", "trade"}):
        SCREENS[screen](app.ui, app.session.play)
        app.frame(0.0, (160, 90))
    assert drawn.digest == unseen.digest
    for screen in ("bag", "trade", "fight"):  # these first put gear, a trader or a foe into the world
        SHOTS[screen](app.ui, app.session.play)
        app.frame(0.0, (160, 90))
    assert _stage.ctx.error == "GL_NO_ERROR"
    renderer.release()
