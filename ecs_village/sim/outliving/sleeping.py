"""Whole entities: which must sleep, and taking them out of the world and putting them back."""

from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, transport
from ecs_village.sim.caves.cave import Cave, Entrance, EntranceBlock
from ecs_village.sim.collecting import Collectible, CollectibleBlock
from ecs_village.sim.companions import Companion
from ecs_village.sim.economy.flags import Flag, FlagBlock
from ecs_village.sim.economy.parties import InParty
from ecs_village.sim.enemies.defeat import Waking, wake_here
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.goals import take_markers_from
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.outliving.dormant import Fitting
from ecs_village.sim.outliving.fates import PASSING, WHOLE
from ecs_village.sim.outliving.marks import key_of, mark
from ecs_village.sim.plans.claims import change_claim
from ecs_village.sim.plans.running import Running
from ecs_village.sim.posing import Pose
from ecs_village.sim.quests.fetching import Collect
from ecs_village.sim.quests.offering import withdraw
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.quests.templates import QuestTemplate, mission_of
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.riding.saddle import Mounted
from ecs_village.sim.things import Block, Identity, Position, Thing
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village, VillageBlock


def wake_all(fitting: Fitting) -> None:
    """Those that still cannot stay go back to sleep with the rest, so that there is one rule for both."""
    world = fitting.world
    for kept in fitting.take("whole"):
        if kept.entity not in fitting.woken:
            world.restore(kept.entity, ())
            fitting.woken.add(kept.entity)
        fitting.put_back(kept)
    for entity in sorted(fitting.woken):
        at = world.find(entity, Position)
        if at and world.has(entity, Loose) and not world.exists(at.area):  # its cave has filled in
            beside = world.get(players(world)[0], Position)
            at.area, at.x, at.y, at.z = beside.area, beside.x, beside.y, beside.z


def _lacks(fitting: Fitting, entity: Entity, block: type[Block]) -> bool:
    thing = fitting.thing(entity)
    return thing is None or thing.block(block) is None


def _unfit(fitting: Fitting) -> set[Entity]:
    world, known = fitting.world, fitting.known
    unfit = {entity for kind in WHOLE for entity, each in world.each(kind) if not known.all_of(each)}
    for kind, block in ((Flag, FlagBlock), (Village, VillageBlock)):
        unfit.update(entity for entity, _ in world.each(kind) if _lacks(fitting, entity, block))
    for entity, loose in world.each(Loose):
        if not loose.item and not known.has("goods", world.get(entity, Identity).thing):
            unfit.add(entity)
    for entity, quest in world.each(Quest):
        if entity not in unfit and isinstance(mission_of(world, quest), Collect) and quest.thing:
            unfit.update([] if world.content.get(Thing, quest.thing).block(CollectibleBlock) else [entity])
    for area, cave in world.each(Cave):
        mouth = world.find(cave.entrance, Entrance)
        leads_elsewhere = mouth and mouth.area not in (0, area)
        if leads_elsewhere or (world.exists(cave.entrance) and _lacks(fitting, cave.entrance, EntranceBlock)):
            unfit.add(area)
    return unfit


def _with_dependants(fitting: Fitting, sleepers: set[Entity]) -> set[Entity]:
    world = fitting.world
    travellers = {*players(world), *(each for each, _ in world.each(Companion))}
    travellers.update(mounted.mount for _, mounted in world.each(Mounted))

    def is_gone(entity: Entity) -> bool:
        return entity in sleepers or not world.exists(entity)

    while True:
        more = {each for each, at in world.each(Position) if is_gone(at.area) and each not in travellers}
        more.update(area for area, below in world.each(Underground) if below.above and is_gone(below.above))
        more.update(area for area, cave in world.each(Cave) if cave.entrance in sleepers)
        for entity, quest in world.each(Quest):
            if is_gone(quest.village) or (quest.target in sleepers and not world.has(quest.target, Villager)):
                more.add(entity)
        if more <= sleepers:
            return sleepers
        sleepers |= more


def _withdraw_changed_quests(fitting: Fitting) -> None:
    """One whose template has another mission by now cannot be carried on."""
    world = fitting.world
    for entity, quest in world.each(Quest):
        key = key_of(QuestTemplate, quest.template)
        if (now := mark(world.content, key)) and fitting.marks.get(key, now) != now:
            withdraw(world, entity)


def _lead_out(fitting: Fitting, sleepers: set[Entity]) -> None:
    world = fitting.world
    for entity, at in world.each(Position):
        while entity not in sleepers and at.area in sleepers:
            below = world.get(at.area, Underground)
            facing = world.find(world.get(at.area, Cave).entrance, Position) or at
            transport(world, entity, below.above, below.mouth, facing.heading)
            fitting.altered.add(entity)
            if mount := world.find(entity, Mount):
                mount.home = below.mouth
            if rider := world.find(entity, Rider):
                rider.speed, rider.rising = 0.0, None
        if not world.exists(at.area) and entity not in sleepers:  # a companion, whose cave filled in as it slept
            beside = world.get(players(world)[0], Position)
            at.area, at.x, at.y, at.z = beside.area, beside.x, beside.y, beside.z
    for player, waking in world.each(Waking):
        if waking.area in sleepers and player not in sleepers:
            wake_here(world, player)
    for area, cave in world.each(Cave):
        mouth = world.find(cave.entrance, Entrance)
        if area in sleepers:
            take_markers_from(world, area)
            if mouth and mouth.area == area:
                mouth.area = 0
                world.timers[Entrance].cancel(cave.entrance)


def _settle(fitting: Fitting, entity: Entity) -> None:
    """Ends what it was doing. `end_plan` would ask for the definitions that are gone."""
    world = fitting.world
    stand_still(world, entity)
    if running := world.find(entity, Running):
        world.remove(entity, Pose)
        for held, key, count in running.claims:
            change_claim(world, held, key, -count)
    if (member := world.find(entity, InParty)) and world.exists(member.party):
        world.delete(member.party)


def put_to_sleep(fitting: Fitting) -> None:
    world = fitting.world
    _withdraw_changed_quests(fitting)
    sleepers = _with_dependants(fitting, _unfit(fitting))
    for entity, laid in world.each(Collectible):  # its quest or ride lays another, when it can
        if laid.owner and (laid.owner in sleepers or entity in sleepers or _lacks(fitting, entity, CollectibleBlock)):
            sleepers.discard(entity)
            world.delete(entity)
    _lead_out(fitting, sleepers)
    for entity in sorted(sleepers):
        _settle(fitting, entity)
    for entity in sorted(sleepers):
        for kind in sorted(map(type, world.components(entity)), key=lambda each: each.__name__):
            if kind not in PASSING:
                fitting.lift(entity, kind, "whole")
        world.delete(entity)
    fitting.asleep = sleepers
    fitting.woken = {each for each in fitting.woken if world.exists(each)}
    things = {identity.thing for _, identity in world.each(Identity)}
    changed = {thing for thing in things if fitting.differs(Thing, thing)}
    fitting.altered.update(fitting.woken, (each for each, it in world.each(Identity) if it.thing in changed))
    fitting.altered = {each for each in fitting.altered if world.has(each, Identity)}
