"""Ways to change the packs under a save, and to count what it holds."""

import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from ecs_village.packs.content import PackInfo
from ecs_village.saves.dormancy import dormant_in
from ecs_village.saves.savefile import Save, capture, resume
from ecs_village.saves.snapshot import Snapshot, take
from ecs_village.saves.soundness import check_fitted, check_state
from ecs_village.sim.audit import problems
from ecs_village.sim.gear.making import ItemLedger
from ecs_village.sim.goods import in_existence
from ecs_village.sim.outliving.dormant import goods_in, items_in
from ecs_village.sim.outliving.ids import FULL_ID
from ecs_village.sim.prompts import prompt_for
from ecs_village.sim.riding.rider import Ride, players
from ecs_village.sim.things import Identity
from tests.sandbox import Sandbox


def under(content, game):
    """The same world, saved and opened with other packs."""
    save = game if isinstance(game, Save) else capture(game.world, "ab")
    opened = Sandbox(resume(Path("test.village"), save, content))
    assert problems(opened.world) == []
    check_state(opened.world)  # or the same save, read from a file, would be refused
    check_fitted(opened.world)
    return opened


def ids_in(world):
    texts = (data.decode() for name, data in take(world).chunks.items() if name.endswith(".json"))
    return sorted({each for text in texts for each in re.findall(r'"(\w+:\w+)"', text)})


def as_if_from_a_lost_pack(world, ids):
    """A save in which these ids belong to a pack, "lost", that defined them just as their own packs do."""

    def disguised(text):
        return FULL_ID.sub(lambda found: _lost(found[0]) if found[0] in ids else found[0], text)

    save = capture(world, "ab")
    chunks = {
        name: disguised(data.decode()).encode() if name.endswith(".json") else data
        for name, data in save.snapshot.chunks.items()
    }
    lost = save.header.packs[0].model_copy(update={"id": "lost", "name": "Lost"})
    marks = {disguised(key): mark for key, mark in save.header.marks.items()}
    return Save(save.header.model_copy(update={"packs": [*save.header.packs, lost], "marks": marks}), Snapshot(chunks))


def with_the_lost_pack(content, ids):
    found = PackInfo("found", "Found", "1.0", "", {_lost(each): each for each in ids})
    return replace(content, packs=(*content.packs, found))


def _lost(full_id):
    return "lost:" + full_id.replace(":", "_")


def holdings(world):
    """All goods, items and things that there are, awake or not."""
    kept = dormant_in(world.dormant).kept
    goods = sum((goods_in(each.component) for each in kept), in_existence(world))
    items = [serial for _, ledger in world.each(ItemLedger) for serial in ledger.serials]
    items += [item.serial for each in kept for item in items_in(each.component)]
    things = [each for each, _ in world.each(Identity)]
    things += [each.entity for each in kept if each.how == "whole" and isinstance(each.component, Identity)]
    return sum(goods.values()), Counter(items), Counter(things)


def play(game, ticks, seed=0):
    """Everyone rides about and answers every prompt."""
    luck = random.Random(seed)
    for tick in range(ticks):
        world, sent = game.world, []
        for player in players(world) if tick % 10 == 0 else ():
            prompt = prompt_for(world, player)
            answer = prompt and prompt.command and luck.random() < 0.4
            sent.append(prompt.command if answer else Ride(player, luck.random(), luck.uniform(-1, 1)))
        game.step(*sent)
    assert problems(game.world) == []
