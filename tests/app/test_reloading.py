"""Live reload of packs, with real files under the whole application."""

import gc
import io
import shutil
import threading
import time
import weakref

import numpy as np
import pytest
from scipy.io import wavfile

from ecs_village.app import content as content_module
from ecs_village.app.screenshot import SCREENS
from ecs_village.core.paths import shipped
from ecs_village.saves.replay import read_replay
from ecs_village.saves.snapshot import take
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.clips import Clip
from ecs_village.sim.things import Identity, Thing
from ecs_village.ui.actions import Axes
from ecs_village.ui.build_menu import build_menu
from ecs_village.ui.maps.full_map import MapScreen
from ecs_village.ui.placing import PlacingScreen
from ecs_village.ui.riding import RidingScreen
from tests.fake_bike import on_a_bike
from tests.gltf_files import BLUE, RED, Drawing, png
from tests.modder import Modder, hut, hut_model

HUT, MODEL = "huts/buildings/hut.yaml", "huts/models/hut.yaml"
TYPO = hut().replace("name:", "nmae:")


@pytest.fixture
def modder(home, shared_assets):
    made = Modder(home, shared_assets)
    yield made
    made.app.close()


def heard(modder):
    return [shot.sound.partition(":")[2] for shot in modder.seat.heard]


def test_a_saved_file_shows_in_the_same_world_from_the_same_place(modder):
    seat = modder.start()
    seat.hold("w", 1)
    modder.app.session.play.camera.swing(1.0, 0.2)
    seat.frame()
    before, digest, assets = seat.picture.scene, take(modder.world).digest, modder.app.ui.assets
    modder.write(MODEL, hut_model(high=5))
    modder.save(HUT, hut("Shack"))
    assert (modder.hut_name, take(modder.world).digest) == ("Shack", digest)
    modder.app.frame(0.0, seat.size)
    assert seat.picture.scene.camera.eye == pytest.approx(before.camera.eye)
    assert seat.picture.scene.terrain is before.terrain
    assert "Reloaded: Huts" in modder.sees and heard(modder)[-1] == "ui_reloaded"
    assert modder.app.ui.assets.mesh("huts:hut").high[1] == pytest.approx(5)
    assert modder.app.ui.assets.mesh("base:cabin") is assets.mesh("base:cabin")


def test_a_mistake_changes_nothing_stops_nothing_and_stays_up_until_it_is_mended(modder):
    seat = modder.start()
    world, content = modder.world, modder.app.ui.content
    modder.save(HUT, TYPO)
    seat.hold("w", 1)
    modder.app.ui.update(600, Axes())
    assert modder.world is world and modder.app.ui.content is content and modder.game.rider.distance_m > 1
    seat.frame()
    assert {"huts/buildings/hut.yaml:3:3", "nmae: Hut"} <= set(seat.texts)
    assert 'did you mean "name"' in seat.said and "Nothing has changed" in seat.said
    modder.save(HUT, hut())
    assert "hut.yaml" not in modder.sees and "Mended" in seat.texts and modder.world is world


@pytest.mark.parametrize("dismiss", [lambda seat: seat.keys("escape"), lambda seat: seat.click("Dismiss")])
def test_a_mistake_can_be_dismissed_and_is_back_at_the_next_save(modder, dismiss):
    seat = modder.start()
    modder.save(HUT, TYPO)
    seat.frame()
    dismiss(seat)
    assert "hut.yaml" not in modder.sees and isinstance(seat.top, RidingScreen)
    modder.save(MODEL, hut_model(high=4))
    assert "hut.yaml:3:3" in modder.sees


def test_an_unreadable_manifest_is_a_mistake_and_those_that_need_the_pack_are_not_blamed(modder):
    modder.begin_pack("sheds", "huts")
    modder.start()
    modder.save("huts/pack.yaml", "id: [")
    assert "huts/pack.yaml:" in modder.sees and "sheds" not in modder.sees
    assert modder.packs == ["base", "huts", "sheds"]


def test_a_pack_that_was_broken_all_along_blocks_nothing_and_joins_once_it_is_mended(modder):
    modder.begin_pack("sheds")
    modder.write("sheds/buildings/shed.yaml", "shed: {extends: cabbin}")
    seat = modder.start()
    seat.keys("escape")
    modder.save(HUT, hut("Shack"))
    assert modder.hut_name == "Shack" and "shed.yaml" not in modder.sees
    modder.save("sheds/buildings/shed.yaml", "shed: {extends: cabbin}  # still")
    assert "sheds/buildings/shed.yaml:1:17" in modder.sees and "stays off" in seat.said
    modder.save("sheds/buildings/shed.yaml", "shed: {extends: cabin}")
    assert modder.packs == ["base", "huts", "sheds"] and "shed.yaml" not in modder.sees


def test_a_building_whose_pack_is_taken_away_comes_back_with_it(modder, tmp_path):
    seat = modder.start()
    modder.app.ui.open(build_menu(modder.app.ui, modder.app.session.play, "huts:hut"))
    shutil.move(modder.folder / "huts", tmp_path / "away")
    modder.saved(modder.folder / "huts")
    seat.wait(0.2)
    assert modder.packs == ["base"] and "huts:hut" not in [each.thing for _, each in modder.world.each(Identity)]
    assert "Goes to sleep: Hut" in modder.sees
    shutil.move(tmp_path / "away", modder.folder / "huts")
    modder.saved(modder.folder / "huts")
    assert "huts:hut" in [each.thing for _, each in modder.world.each(Identity)]


def test_a_new_choice_of_packs_is_taken_up_even_if_one_is_broken(modder):
    modder.start(playing=False)
    modder.write(HUT, TYPO)
    modder.app.reloader.ask()
    modder.app.finish_waiting()
    assert modder.packs == ["base"] and "huts" in modder.app.reloader.loaded.disabled


def test_the_game_goes_on_during_a_load_and_one_that_a_later_save_overtakes_is_never_shown(modder):
    seat, read, go_on = modder.start(), threading.Event(), threading.Event()
    load = modder.app.shelf.load

    def slow_load(switches):
        loaded = load(switches)
        read.set()
        go_on.wait(60)
        return loaded

    modder.app.shelf.load = slow_load
    modder.app.live.notice({modder.write(HUT, "hut: {extends: ")})
    seat.frame()
    assert read.wait(60)
    tick = modder.world.tick
    seat.wait(0.2)
    assert modder.world.tick == tick + 6
    modder.app.live.notice({modder.write(HUT, hut("Shack"))})
    go_on.set()
    modder.app.finish_waiting()
    assert modder.hut_name == "Shack" and "ui_denied" not in heard(modder)


def test_the_bike_and_its_ride_go_on_and_the_replay_still_plays_back(modder, home):
    seat, bike = on_a_bike(lambda _, buses: modder.start(buses=buses), None, power_w=120)
    seat.wait(4)
    journal, attached, speed = modder.app.journal, list(modder.app.bikes.attached), modder.game.rider.speed
    modder.save(HUT, hut("Shack"))
    seat.wait(1)
    assert modder.app.journal is journal is not None and list(modder.app.bikes.attached) == attached
    assert modder.game.rider.speed >= speed > 0 and bike.connected
    content = modder.world.content
    modder.app.show_title(with_backdrop=False)
    replay = read_replay(modder.app.replay_path, content)
    for _ in range(replay.ticks):
        replay.game.step(replay.commands.get(replay.game.world.tick, ()))
    assert replay.ticks == 30 and take(replay.game.world).digest == replay.digest


def test_open_menus_keep_their_cursors_and_take_up_new_words(modder):
    seat = modder.start()
    seat.keys("escape", "down", "down", "down", "enter", "down")
    heard_before = heard(modder)
    modder.save("huts/patches/words.yaml", "settings: {kind: text, set: {text: Einstellungen}}")
    assert "Einstellungen" in modder.sees and seat.top.row == 1
    assert heard(modder) == [*heard_before, "ui_reloaded"]
    seat.keys("escape")
    assert seat.top.choices[seat.top.row].label == "Einstellungen"


def test_a_ghost_stays_where_it_was_and_goes_with_its_building(modder):
    seat = modder.start()
    modder.game.found()
    modder.game.give(wood=200, stone=200)
    modder.app.session.play.send(StartPlacing(modder.game.player, "huts:hut"))
    seat.wait(0.2)
    seat.hold("d", 0.5)
    place = seat.top.place
    modder.save(MODEL, hut_model(high=4))
    assert isinstance(seat.top, PlacingScreen) and seat.top.place == place
    modder.save(HUT, "")
    seat.wait(0.2)
    assert isinstance(seat.top, RidingScreen) and modder.app.session.play.camera.overhead is None


def test_every_screen_outlasts_a_swap_and_lets_go_of_the_old_world(modder):
    seat = modder.start()
    modder.game.found()
    modder.game.settle(2)
    ui, play = modder.app.ui, modder.app.session.play
    for name in [name for name in SCREENS if name not in ("title", "placing", "trade", "cave-cleared")]:
        SCREENS[name](ui, play)
        seat.frame()
    kinds, old = [type(screen) for screen in ui.screens], weakref.ref(modder.world)
    modder.save(HUT, hut("Shack"))
    assert [type(screen) for screen in ui.screens] == kinds and len(kinds) > 25
    modder.game.step()
    seat.frame()
    gc.collect()
    assert old() is None
    while len(ui.screens) > 1:
        ui.draw(seat.size)
        ui.screens.pop()


def test_content_that_has_been_replaced_is_let_go(modder):
    seat, replaced = modder.start(), []
    for name in ("Shack", "Shed", "Hovel"):
        replaced.append(weakref.ref(modder.app.ui.content))
        modder.save(HUT, hut(name))
        seat.frame()
    gc.collect()
    assert [each() for each in replaced[1:]] == [None, None]  # the music that plays on holds the first


def test_changed_sounds_follow_and_the_rest_play_on(modder):
    seat = modder.start()
    seat.wait(0.3)
    sound = modder.app._sound
    music, kept, changed = sound._music, sound._bank.take("base:ui_open"), sound._bank.take("base:ui_reloaded")
    modder.save("huts/patches/all.yaml", "ui_reloaded: {kind: sounds, multiply: {volume: 2}}")
    assert abs(seat.heard[-1].samples()).max() == pytest.approx(2 * abs(changed).max(), rel=0.05)
    assert sound._bank.take("base:ui_open") is kept and sound._music is music


def test_a_texture_beside_a_model_and_a_recording_are_taken_up_by_themselves(modder):
    def recording(seconds):
        wavfile.write(buffer := io.BytesIO(), 44_100, np.sin(np.arange(int(44_100 * seconds)) / 9).astype("f4"))
        return buffer.getvalue()

    def mesh():
        return modder.app.ui.assets.mesh(modder.app.ui.content.get(Thing, "huts:sign").model)

    modder.write("huts/models/sign.gltf", Drawing().poster("paint.png").gltf())
    modder.write("huts/buildings/sign.yaml", "sign: {extends: cabin, model: sign}")
    modder.write("huts/models/paint.png", png([[RED]], 4))
    modder.write("huts/sounds/ding.wav", recording(0.2))
    modder.write("huts/patches/all.yaml", "reloaded: {kind: cues, set: {sound: ding}}")
    seat, red = modder.start(playing=False), mesh().vertices["color"].mean(0)
    modder.save("huts/models/paint.png", png([[BLUE]], 4))
    assert (red.argmax(), mesh().vertices["color"].mean(0).argmax()) == (0, 2)
    short = len(seat.heard[-1].samples())
    modder.save("huts/sounds/ding.wav", recording(0.4))
    assert len(seat.heard[-1].samples()) == pytest.approx(2 * short, rel=0.05)
    modder.save("huts/models/sign.gltf", "{")
    assert "sign.gltf" in modder.sees and mesh().triangles == 2


def test_buttons_follow_their_preset(modder):
    seat = modder.start()
    modder.save("huts/patches/all.yaml", "standard: {kind: controls, set: {keys: {riding: {map: k}}}}")
    seat.keys("k")
    assert isinstance(seat.top, MapScreen)


def test_a_changed_clip_is_baked_again_and_otherwise_none_is(modder):
    def poses():
        return modder.app.session.view._animator._repertoires

    modder.start()
    baked = poses()
    modder.save(HUT, hut("Shack"))
    assert poses() is baked
    modder.save(
        "huts/patches/all.yaml",
        f"{next(iter(modder.world.content.all(Clip)))}: {{kind: clips, multiply: {{length: 2}}}}".replace("base:", ""),
    )
    assert poses() is not baked


def test_a_colour_reaches_every_mesh_that_uses_it_and_no_other(modder):
    modder.start(playing=False)
    before = modder.app.ui.assets
    modder.save("huts/patches/all.yaml", 'timber: {kind: colors, set: {hex: "#ff0000"}}')
    after = modder.app.ui.assets
    fresh = type(after)(after.content)
    models = sorted({thing.model for thing in after.content.all(Thing).values()})[::4]
    assert all(after.mesh(each).vertices.tobytes() == fresh.mesh(each).vertices.tobytes() for each in models)
    assert 0 < sum(after.mesh(each) is before.mesh(each) for each in models) < len(models)


def test_the_base_is_reloaded_too_but_may_not_lose_a_text(modder, tmp_path, monkeypatch):
    base = shutil.copytree(shipped("content") / "base", tmp_path / "content" / "base")
    modder.start()
    monkeypatch.setattr(content_module, "shipped", lambda _: base.parent)
    path = base / "text" / "reloading.yaml"
    text = path.read_text()
    modder.save(path, text.replace("Reloaded: ", "Fresh: "))
    assert "Fresh: " in modder.sees
    modder.save(path, text.replace("mistake_dismiss:", "mistake_dismis:"))
    assert 'needs the text "mistake_dismiss"' in modder.sees and "Dismiss" in modder.seat.texts
    modder.save(path, text + "oops: [")
    assert "base/text/reloading.yaml:" in modder.sees and modder.packs == ["base", "huts"]


def test_the_watcher_brings_in_a_pack_that_appears(modder):
    seat = modder.start(playing=False)
    assert modder.app.watch_files().ready.wait(60)
    modder.begin_pack("sheds")
    for _ in range(1200):
        if "sheds" in modder.packs:
            break
        seat.frame()
        time.sleep(0.05)
    assert "Reloaded: Sheds" in modder.sees
