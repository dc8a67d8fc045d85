from dataclasses import replace

import numpy as np
import pytest

from ecs_village.app.content import KINDS
from ecs_village.art.assets import Assets
from ecs_village.packs.loader import load_packs
from ecs_village.sim.weather import Conditions
from ecs_village.view.effects_rows import LOOKS, SOURCE, Templates, flowing

pytestmark = pytest.mark.gl

RED = 'color: "#ff0000"'
EFFECTS = f"""
smoke: {{layers: [{{rate: 8, life: 2s, speed: 2, spread: 0, wind: 1, size: 1, {RED}}}]}}
hail: {{layers: [{{count: 20, life: 9s, at: [0, 5, 0], outward: 2, gravity: 10, lands: true, size: 0.6, {RED}}}]}}
dull: {{layers: [{{count: 1, at: [0, 2, 0], size: 2, color: "#c0c0c0"}}]}}
bright: {{layers: [{{count: 1, at: [0, 2, 0], size: 2, color: "#c0c0c0", glow: 3}}]}}
shy: {{layers: [{{count: 1, at: [0, 2, 0], size: 2, clears: 80, {RED}}}]}}
bold: {{layers: [{{count: 1, at: [0, 2, 0], size: 2, clears: 15, {RED}}}]}}
"""
EFFECTS += "".join(
    f"{look}: {{layers: [{{shape: {look}, count: 3, size: 3, at: [0, 2, 0], {RED}}}]}}\n" for look in LOOKS
)
VIEW = {"eye": (0, 6, -14), "target": (0, 3, -30)}
ORIGIN = np.array([[0, 1, -30, 0, 1, 1, 0, 0]], np.float32)


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "fx"
    (folder / "effects").mkdir(parents=True)
    (folder / "pack.yaml").write_text("{id: fx, name: Effects, version: 1.0.0, format: 1}")
    (folder / "effects" / "all.yaml").write_text(EFFECTS)
    loaded = load_packs([folder], KINDS)
    assert not loaded.errors, "\n".join(map(str, loaded.errors))
    return Templates(Assets(loaded.content))


@pytest.fixture
def burst(stage, templates):
    def shoot(name, seconds, **scene):
        rows = templates.of(f"fx:{name}").copy()
        rows[:, :SOURCE] = ORIGIN
        return stage.shoot(**VIEW, seconds=seconds, particles=(rows,), **scene)

    return shoot


def test_smoke_is_in_full_flow_at_once_and_leans_with_the_wind(stage, templates):
    smoke, calm = (flowing(templates.of("fx:smoke"), ORIGIN),), Conditions(wind=0.0, wind_heading=np.pi / 2)
    upright = stage.shoot(**VIEW, particles=smoke, weather=calm)
    blown = stage.shoot(**VIEW, particles=smoke, weather=replace(calm, wind=0.6))
    assert upright.red.nonzero()[0].min() < upright.where(0, 4.2, -30)[0]
    assert blown.red.nonzero()[1].max() > upright.red.nonzero()[1].max() + 20


def test_a_burst_falls_lies_still_and_ends(burst):
    early, landed, later = burst("hail", 0.2), burst("hail", 2.0), burst("hail", 5.0)
    assert early.red.nonzero()[0].mean() == pytest.approx(early.where(0, 5.8, -30)[0], abs=3)
    assert landed.red.nonzero()[0].mean() == pytest.approx(landed.where(0, 1, -30)[0], abs=3)
    assert (landed.red ^ later.red).sum() < landed.red.sum() / 4
    assert not burst("hail", -0.1).red.any()
    assert not burst("hail", 9.1).red.any()


def test_a_burst_goes_all_the_way_round(burst):
    landed = burst("hail", 2.0)
    left = landed.red.nonzero()[1] < landed.where(0, 1, -30)[1]
    assert 0.35 < left.mean() < 0.65


def test_a_layer_clears_as_the_camera_comes_near(burst):
    assert burst("bold", 0.5).red.any()
    assert not burst("shy", 0.5).red.any()


def test_only_what_glows_stays_bright_at_night(burst):
    noon, night = (burst("dull", 0.5, hour=hour).brightness(0, 3, -30) for hour in (12, 0))
    assert night < noon * 0.6
    assert burst("bright", 0.5, hour=0).brightness(0, 3, -30) > 220


def test_solid_things_hide_particles(stage, burst):
    seen = burst("bright", 0.5, hour=0, fixed=(stage.batch("tower", (0, 1, -25)),))
    assert seen.brightness(0, 3, -30) < 100


def test_every_shape_shows_and_is_unlike_the_others(burst):
    outlines = [burst(look, 0.5).red for look in LOOKS]
    assert all(outline.any() for outline in outlines)
    assert len({outline.tobytes() for outline in outlines}) == len(LOOKS)
