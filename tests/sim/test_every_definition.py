import re
from pathlib import Path

import pytest

import ecs_village
from ecs_village.sim.audit import problems
from ecs_village.sim.buildings.catalogue import BuildableBlock, grant, on_offer
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.buildings.enclosure import check_enclosure
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.economy.orders import Deliver
from ecs_village.sim.goods import make
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.things import Identity, Position, Thing, definition, outline_of
from ecs_village.sim.wants import lacking
from ecs_village.view.render_system import Pointers, RenderSystem
from tests.sandbox import Sandbox


def test_every_thing_can_be_spawned_ticked_drawn_saved_and_removed(game, content, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    for thing_id, thing in content.all(Thing).items():
        first = game.world.next_entity
        game.spawn(thing_id, (30, 30))
        game.run(1)
        spawned = [entity for entity, _ in game.world.each(Identity) if entity >= first]  # a herd brings its animals
        scene = view.scene(0.1, 1.0, Pointers())
        assert sum(len(batch.instances) for batch in (*scene.fixed, *scene.moving)) == 1 + len(spawned), thing_id
        assert shared_assets.mesh(thing.model).triangles, thing_id
        twin = Sandbox(game.game)
        twin.reload()
        assert twin.digest == game.digest, thing_id
        for entity in spawned:
            remove_thing(game.world, entity)
        game.run(1)
        assert problems(game.world) == [], thing_id


def test_every_building_can_be_placed_and_finished(content):
    buildings = [each for each, thing in content.all(Thing).items() if thing.block(BuildableBlock)]
    assert len(buildings) >= 12
    for thing_id in buildings:
        game = Sandbox.flat(content, size_m=192)
        game.found((-35, 0) if thing_id != "base:village_green" else (-80, 0))
        grant(game.world, thing_id, 1)
        assert thing_id in on_offer(game.world)
        site = game.place(thing_id, (0, 12), 1.0)
        game.stand(0, 11 - outline_of(game.world, site).reach)
        while not game.seen(BuildingFinished):
            assert game.world.tick < 300 * 30, thing_id
            if needs := lacking(game.world, site):
                make(game.world, game.player, needs)
                assert game.do(Deliver, site) is None, thing_id
            game.run(1)


@pytest.mark.parametrize("seed", [None, 42])
def test_the_showcase_is_a_village_that_a_player_could_have_built(content, seed):
    game = Sandbox(begin(content, prepare(content, "base:showcase", seed)))
    world = game.world
    game.run(30)
    assert problems(world) == []
    buildings = [building for building, _ in world.each(Building)]
    assert len({definition(world, building).name for building in buildings}) >= 12
    for index, building in enumerate(buildings):
        at, thing = world.get(building, Position), definition(world, building)
        assert at.y > 0.3, thing.name
        for other in buildings[:index]:
            assert not outline_of(world, building).overlaps(outline_of(world, other)), thing.name
        if thing.door:
            assert check_enclosure(world, game.player, thing, (at.x, at.z), at.heading) is None, thing.name


def test_no_thing_is_named_in_the_source(content):
    names = "|".join(thing.partition(":")[2] for thing in content.all(Thing))
    keywords = {"rider", "villager", "bridge", "hair", "flag", "chest", "trader"}  # blocks, a crossing and a dye
    materials = {"wood", "stone", "saw"}  # and so do two things that a sound can be struck on, and a waveform
    painters = {"brushing", "brushes", "painting", "strokes", "sculpting", "icons", "cues"}  # of the ground
    for path in Path(ecs_village.__file__).parent.rglob("*.py"):
        allowed = keywords | materials if "sounds" in path.parts else keywords
        allowed = allowed | {"brush", "paint"} if path.stem in painters else allowed
        assert set(re.findall(rf'"({names})"', path.read_text())) <= allowed, path
        assert '"base:' not in path.read_text(), path
