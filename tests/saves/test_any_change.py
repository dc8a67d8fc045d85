"""A busy world under packs that are changed at random, and the checks that every component has a fate."""

import random

import pytest

from ecs_village.core.registry import COMPONENTS
from ecs_village.saves.savefile import capture
from ecs_village.saves.snapshot import restore, take
from ecs_village.sim.chests.chest import Chest
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import Market
from ecs_village.sim.economy.parties import Party
from ecs_village.sim.kinds import BLOCKS
from ecs_village.sim.outliving import fates
from ecs_village.sim.outliving.ids import FULL_ID, fields_with_ids, rewritten
from ecs_village.sim.plans.claims import Claims
from ecs_village.sim.plans.running import Running
from ecs_village.sim.progress.lessons import Learning
from ecs_village.sim.quests.quest import QuestLog
from ecs_village.sim.ranking import Renown
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.things import Block, Position, Thing, spawn
from tests.busy_world import PACK, busy_world, commands
from tests.sandbox import Sandbox
from tests.saves.outliving import as_if_from_a_lost_pack, holdings, ids_in, play, under, with_the_lost_pack

_CHANGES = (
    "villager: {unset: [mood]}",
    "rider: {set: {rider: {gears: [1]}}}",
    "sheep: {unset: [body, mind]}",
    "bison: {set: {radius: 1.5, storage: {}}}",
    "horse: {unset: [mount]}",
    "slug: {unset: [enemy, fighter, mind]}",
    "scarecrow: {unset: [fighter]}",
    "construct: {unset: [companion]}",
    "trader: {unset: [trader]}",
    "hut: {set: {construction: {stages: []}, footprint: [9, 9], door: null}, unset: [offers, spots, solid]}",
    "hunting_lodge: {unset: [offers], set: {home: 2}}",
    "campfire: {unset: [fuel, offers], set: {states: {ashes: {}}}}",
    "flower_bed: {unset: [decoration], set: {storage: {}}}",
    "cairn: {unset: [landmark], set: {states: {new: {lasts: 1s, next: old}, old: {}}}}",
    "willow: {unset: [flammable]}",
    "burrow_mouth: {unset: [entrance]}",
    "effort_chest: {unset: [chest]}",
    "pile: {unset: [heap]}",
    "wolf_den: {unset: [den]}",
    "deer_herd: {unset: [herd]}",
    "sandals: {set: {item: {slot: head}}}",
    "scouting: {kind: quests, delete: true}",
    "festival: {kind: occasions, delete: true}",
    "squall: {kind: weather, delete: true}",
)


@pytest.fixture(scope="module")
def busy(module_pack):
    """Its content, and snapshots of it from the first tick on."""
    content = module_pack(**PACK).content
    game, moments = busy_world(content), []
    for tick in range(140):
        game.step(*commands(game.world))
        moments += [take(game.world)] if tick in (2, 20, 65, 139) else []
    return content, moments


def _there_and_back(game, save, changed, restored, seed):
    goods, items, _ = holdings(game.world)
    away = under(changed, save)
    assert holdings(away.world)[0] == goods
    assert not items - holdings(away.world)[1]
    play(away, 60, seed)
    away.reload()
    goods, items, _ = holdings(away.world)
    back = under(restored, away)
    assert holdings(back.world)[0] == goods
    assert max([*holdings(back.world)[1].values(), *holdings(back.world)[2].values()]) == 1
    twin = Sandbox(restore(take(back.world), restored))
    play(back, 30, seed)
    play(twin, 30, seed)
    assert twin.digest == back.digest
    return back


@pytest.mark.parametrize(("seed", "share"), list(enumerate((0.2, 1.0, 0.5, 0.3))))
def test_any_definitions_can_go_missing_and_come_back(busy, seed, share):
    content, moments = busy
    game = Sandbox(restore(moments[seed], content))
    ids = ids_in(game.world)
    lost = set(random.Random(seed).sample(ids, round(len(ids) * share)))
    save, restored = as_if_from_a_lost_pack(game.world, lost), with_the_lost_pack(content, lost)
    assert not _there_and_back(game, save, content, restored, seed).world.dormant

    at_once = under(restored, under(content, save))
    assert holdings(at_once.world)[:2] == holdings(game.world)[:2]
    for kind in (Chest, Renown):
        assert at_once.world.each(kind) == game.world.each(kind)


@pytest.mark.parametrize(("seed", "count"), list(enumerate((len(_CHANGES), 12, 6))))
def test_blocks_and_definitions_can_be_lost_and_gained(busy, with_pack, seed, count):
    (content, moments), luck = busy, random.Random(seed)
    loaded = with_pack(**PACK, patches="\n".join(luck.sample(_CHANGES, count)))
    assert not loaded.errors
    game = Sandbox(restore(moments[seed], content))
    _there_and_back(game, capture(game.world, "ab"), loaded.content, content, seed)


def test_every_component_with_an_id_has_one_fate():
    listed = [*fates.WHOLE, *fates.IN_PART, *fates.SET_ASIDE, *fates.BROKEN_OFF, *fates.STOOD_IN_FOR]
    with_ids = [name for name, kind in COMPONENTS.items() if fields_with_ids(kind)]
    assert sorted(kind.__name__ for kind in listed) == sorted(with_ids)


def test_no_id_hides_in_a_plain_string(busy):
    """These few are plans, which go by their marks; what is found again; and keys that are only looked up."""
    (content, moments), hiding = busy, set()
    for snapshot in moments:
        world = restore(snapshot, content).world
        for kind in COMPONENTS.values():

            def note(marked, text, kind=kind):
                hiding.update([kind] if not marked and FULL_ID.search(text) else [])
                return text

            for _, component in world.each(kind):
                rewritten(component, note)
    assert Running in hiding
    assert hiding <= {Running, Job, Party, Claims, Chooser, Market, Renown, QuestLog, Learning}


def test_every_component_that_a_block_attaches_goes_with_it(game):
    world, tried = game.world, set()
    for thing_id, thing in world.content.all(Thing).items():
        for block in [each for _, each in thing if isinstance(each, Block) and type(each) not in tried]:
            tried.add(type(block))
            entity = spawn(world, thing_id, Position(game.area, 40.0, 2.0, 40.0))
            before = world.components(entity)
            block.attach(world, entity)
            attached = {type(each) for each in world.components(entity) if not any(each is old for old in before)}
            assert attached <= set(fates.BROUGHT_BY.get(type(block), ())) or type(block) is RiderBlock
    assert tried == set(BLOCKS)
