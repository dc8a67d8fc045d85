"""One fitting, step by step."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from ecs_village.core.registry import COMPONENTS
from ecs_village.sim.caves.cave import mend_caves
from ecs_village.sim.construction import mend_site
from ecs_village.sim.desires import mend_desires
from ecs_village.sim.economy.choosing import mend_choosers
from ecs_village.sim.economy.survey import mend_markets
from ecs_village.sim.gear.bag import mend_outfits
from ecs_village.sim.gear.making import count_items
from ecs_village.sim.goods import count_goods
from ecs_village.sim.homes import mend_homes
from ecs_village.sim.life.friends import mend_friendships
from ecs_village.sim.life.wellbeing import mend_wellbeing
from ecs_village.sim.minds.thinking import mend_minds
from ecs_village.sim.mounts.pastures import turn_out_new_kinds
from ecs_village.sim.outliving import blocks, interrupting, parts, room, sleeping, stand_ins
from ecs_village.sim.outliving.dormant import Dormant, Fitting, Kept, census, goods_in, items_in
from ecs_village.sim.outliving.ids import Known, rewritten
from ecs_village.sim.outliving.marks import Marks, key_of
from ecs_village.sim.progress.lessons import mend_lessons
from ecs_village.sim.quests.offering import mend_quests
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.quests.templates import QuestTemplate
from ecs_village.sim.riding.rider import mend_gears
from ecs_village.sim.states import mend_states
from ecs_village.sim.things import Identity
from ecs_village.sim.world import World

MENDS: tuple[Callable[[World], None], ...] = (
    mend_gears,
    mend_states,
    mend_minds,
    mend_desires,
    mend_outfits,
    mend_caves,
    mend_friendships,
    mend_choosers,
    mend_markets,
    mend_quests,
    mend_lessons,
)
"""Each feature's own, for whatever else follows from its definitions. They change nothing that is in order."""


@dataclass(frozen=True, slots=True)
class Adapted:
    dormant: Dormant
    asleep: Counter[str]
    awake: Counter[str]
    """How many of each id have just gone to sleep, and just woken."""


def _rename(fitting: Fitting) -> None:
    world, name = fitting.world, fitting.known.present_name
    for kind in COMPONENTS.values():
        for entity, component in world.each(kind):
            if (new := rewritten(component, name)) is not component:
                world.add(entity, new)
    fitting.kept[:] = [replace(each, component=rewritten(each.component, name)) for each in fitting.kept]
    fitting.marks = {name(None, key): mark for key, mark in fitting.marks.items()} | fitting.marks


def _account(world: World, kept: list[Kept], sign: int) -> None:
    """The ledgers count only what is awake, so the audit proves that a fitting lost and doubled nothing."""
    for each in kept:
        count_goods(world, {good: sign * count for good, count in goods_in(each.component).items()})
        count_items(world, [item.serial for item in items_in(each.component)], sign)


def adapt(world: World, dormant: Dormant, marks: Marks) -> Adapted:
    """Fits a world to its content, which is not what it was saved with."""
    fitting = Fitting(world, Known(world.content), {**dormant.marks, **marks}, list(dormant.kept))
    if fitting.known.renamed:
        _rename(fitting)
    before = census(fitting.kept)
    _account(world, fitting.kept, 1)
    interrupting.cancel_placing(fitting)
    sleeping.wake_all(fitting)
    stand_ins.stand_in(fitting)
    sleeping.put_to_sleep(fitting)
    stand_ins.thin_scenery(fitting)
    blocks.shed(fitting)
    parts.sift(fitting)
    interrupting.interrupt(fitting)
    blocks.gain(fitting)
    room.make_room_for_the_woken(fitting)
    parts.return_parts(fitting)
    for site, _ in world.each(Identity):
        if site in fitting.altered:
            mend_site(world, site)
    mend_homes(world, fitting.woken)
    mend_wellbeing(world, fitting.altered)
    room.clear_the_way(fitting)
    for mend in MENDS:
        mend(world)
    turn_out_new_kinds(world, census(fitting.kept))
    _account(world, fitting.kept, -1)
    world.events = []
    after = census(fitting.kept)
    quests = (key_of(QuestTemplate, each.component.template) for each in fitting.kept if type(each.component) is Quest)
    remembered = {key: fitting.marks[key] for key in quests if key in fitting.marks}
    return Adapted(Dormant(fitting.kept, remembered), after - before, before - after)
