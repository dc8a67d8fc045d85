"""Shaders and assets being replaced under a real renderer."""

import gc
import shutil

import moderngl
import pytest

from ecs_village.app.content import KINDS
from ecs_village.core.paths import shipped
from ecs_village.packs.loader import load_packs
from ecs_village.packs.memory import Memory
from ecs_village.render import shaders
from ecs_village.render.shader_files import ShaderError, stage
from tests.render.conftest import PACK, Stage

pytestmark = pytest.mark.gl

FINISH, LAST = "finish.frag", "fragment = vec4(color * brightness, 1.0);"
RED = "fragment = vec4(1.0, 0.0, 0.0, 1.0);"
MIDDLE = (0, 1, -30)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    copy = shutil.copytree(shipped("shaders"), tmp_path / "shaders")
    monkeypatch.setattr(shaders, "shipped", lambda _: copy)
    return copy


@pytest.fixture
def own(_stage, stage_assets, folder):
    made = Stage(_stage.ctx, stage_assets)
    made.first = made.shoot()
    yield made
    made.renderer.release()


def edit(path, old, new):
    """Returns the line that it began on."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def places(renderer):
    return [mistake.place for mistake in renderer.mistakes]


def test_a_saved_shader_changes_the_picture_and_only_its_own_programs(own, folder):
    sky = own.renderer._shaders.program("overlay")
    assert not own.renderer.reload_shaders()
    edit(folder / FINISH, LAST, RED)
    assert own.renderer.reload_shaders() and own.shoot().red.all()
    assert own.renderer._shaders.program("overlay") is sky


def test_a_mistake_is_traced_through_includes_and_holds_back_every_other_change(own, folder):
    edit(folder / FINISH, LAST, RED)
    path = folder / "include" / "world.glsl"
    good = path.read_text()
    path.write_text(f"{good}\nfloat oops() {{ return missing; }}\n")
    assert not own.renderer.reload_shaders()
    assert places(own.renderer)[0] == f"shaders/include/world.glsl:{good.count(chr(10)) + 2}"
    assert "missing" in own.renderer.mistakes[0].message
    assert (own.shoot().pixels == own.first.pixels).all()
    own.shoot(blur=1.0)  # needs variants that were not made yet
    path.write_text(good)
    assert own.renderer.reload_shaders() and not own.renderer.mistakes and own.shoot().red.all()


def test_a_mistake_in_one_variant_is_found_at_once_if_it_is_in_use_and_otherwise_when_it_is_needed(own, folder):
    line = edit(folder / FINISH, "color *= 1.0 - 0.4 * blur;", "color *= dimmer;")
    assert own.renderer.reload_shaders() and not own.renderer.mistakes
    assert not own.shoot(blur=1.0).red.any() and places(own.renderer) == [f"shaders/{FINISH}:{line}"]
    edit(folder / FINISH, "dimmer", "darker")
    assert not own.renderer.reload_shaders() and "darker" in own.renderer.mistakes[0].message


def test_each_kind_of_mistake_is_located_and_leaves_the_picture_alone(own, folder):
    for file, old, new, said, has_line in [
        ("sky.frag", '"clouds.glsl"', '"cluods.glsl"', 'did you mean "clouds.glsl"', True),
        ("overlay.vert", "v_color = in_color;", "v_color = in_colour;", "in_colour", True),
        (FINISH, "uniform float brightness", "uniform vec3 brightness", "its type must stay", True),
        (FINISH, "void main()", "void other()", "main", False),
    ]:
        good, line = (folder / file).read_text(), edit(folder / file, old, new)
        assert not own.renderer.reload_shaders()
        assert places(own.renderer)[0] == f"shaders/{file}" + f":{line}" * has_line
        assert said in own.renderer.mistakes[0].message
        (folder / file).write_text(good)
    assert (own.shoot().pixels == own.first.pixels).all()


def test_a_shader_may_stop_using_its_inputs(own, folder):
    (folder / "terrain.vert").write_text("void main() { gl_Position = vec4(0.0); }")
    (folder / "terrain.frag").write_text(f"out vec4 fragment;\nvoid main() {{ {RED} }}")
    assert own.renderer.reload_shaders()
    assert (own.shoot().color(*MIDDLE) != own.first.color(*MIDDLE)).any()


@pytest.mark.parametrize(
    "log", ["0:4(9): error: no such thing", "0(4) : error C1008: no such thing", "ERROR: 0:4: no such thing"]
)
def test_each_makers_log_is_understood(log):
    files = {"a.frag": '#version 330 core\n#include "b.glsl"\nmain', "include/b.glsl": "one\ntwo"}
    (problem,) = stage(files, "a.frag", {"FINE": True}).complaints(f"0:1(1): warning: harmless\n{log}")
    assert str(problem) == "shaders/include/b.glsl:2: no such thing"


def test_a_mistake_at_the_start_is_one_located_error(_stage, folder):
    line = edit(folder / "overlay.vert", "v_color = in_color;", "v_color = in_colour;")
    with pytest.raises(ShaderError, match=f"shaders/overlay.vert:{line}: "):
        shaders.Shaders(_stage.ctx).program("overlay")


def test_changed_models_and_ground_are_drawn_and_nothing_piles_up(own, folder, tmp_path, stage_assets):
    memory, assets, lands, counts = Memory(), stage_assets, [], []
    kinds = moderngl.Buffer, moderngl.Texture, moderngl.VertexArray, moderngl.Program, moderngl.Framebuffer

    def reload(tower, turf):
        nonlocal assets
        beacon = f'beacon: {{ground_shade: 1, parts: [{{shape: box, size: [3, 20, 3], color: "{tower}"}}]}}'
        for name, text in {**PACK, "models/beacon.yaml": beacon}.items():
            (path := tmp_path / "stage" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("#6fa043", turf))
        assets = assets.following(load_packs([tmp_path / "stage"], KINDS, memory=memory).content)
        own.renderer.follow(assets)
        edit(folder / FINISH, "* brightness", "* brightness * 1.0")
        assert own.renderer.reload_shaders()
        shot = own.shoot(fixed=(own.batch("beacon", MIDDLE),))
        lands.append(own.renderer._scene.spare_ground().land.worn.texture.glo)
        # With no help from the collector, which may not come by for a long time.
        counts.append(sum(issubclass(type(each), kinds) for each in gc.get_objects()))
        return shot.blue[shot.where(0, 5, -29)], shot.red[shot.where(6, 1, -25)]

    assert reload("#1020e0", "#6fa043") == (True, False)
    assert reload("#e01010", "#6fa043") == (False, False)
    assert reload("#1020e0", "#c03020") == (True, True)
    assert reload("#e01010", "#6fa043") == (False, False)
    assert lands[0] == lands[1] != lands[2] and max(counts) <= counts[0]
