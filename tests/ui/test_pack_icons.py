"""PNG files from packs, as icons and as cards in the world."""

import io

import numpy as np
import pytest
from PIL import Image

from ecs_village.art.assets import Assets
from ecs_village.sim.things import Thing
from ecs_village.ui.icons import icon_of
from tests.sandbox import Sandbox

PINK = (255, 0, 200)
RELISH = "relish: {name: Relish, model: good_berries, icon: Jar.png, good: }"


def png(mode="RGBA", size=(64, 32)):
    Image.new("RGB", size, PINK).convert(mode).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@pytest.fixture
def load(with_pack, tmp_path):
    def load(data, goods=RELISH):
        (tmp_path / "extra" / "icons").mkdir(parents=True, exist_ok=True)
        (tmp_path / "extra" / "icons" / "jar.png").write_bytes(data)
        return with_pack(goods=goods)

    return load


def test_the_stock_bar_shows_a_goods_own_icon_and_not_that_of_another_with_its_model(load, sit):
    loaded, shown = load(png()), []
    for good in "berries", "relish":
        game = Sandbox.flat(loaded.content)
        game.give(**{good: 3})
        seat = sit(game, loaded=loaded)
        seat.wait(0.5)
        shown.append(bool((seat.picture.overlay.atlas.pixels[..., :3] == PINK).all(axis=2).any()))
    assert shown == [False, True]


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "P", "LA", "1"])
def test_an_icon_keeps_its_proportions_in_any_colour_mode(load, mode):
    content = load(png(mode)).content
    icon = icon_of(Assets(content), content.get(Thing, "extra:relish").pictured_by, 40)
    assert icon.getchannel("A").getbbox() == (0, 10, 40, 30)


def test_a_png_serves_as_a_model_standing_upright_with_its_top_at_the_top(load):
    content = load(png(), "relish: {name: Relish, model: jar.png, good: }").content
    mesh = Assets(content).mesh(content.get(Thing, "extra:relish").model)
    assert np.subtract(mesh.high, mesh.low) == pytest.approx((0.5, 0.25, 0), abs=0.01)
    assert mesh.vertices["uv"][mesh.vertices["position"][:, 1].argmax(), 1] == 0
    assert tuple(mesh.textures[0].picture.pixels[5, 5, :3]) == PINK


@pytest.mark.parametrize(
    ("data", "said"), [(b"GIF89a", "not a PNG"), (png()[:60], "damaged"), (png("1", (5000, 1)), "4096")], ids=range(3)
)
def test_a_picture_that_cannot_be_shown_is_named(load, data, said):
    (error,) = load(data).errors
    assert (error.file, said in error.message) == ("extra/icons/jar.png", True)
