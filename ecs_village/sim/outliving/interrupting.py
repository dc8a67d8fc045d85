"""Whatever is going on ends, if anything that it rests on has changed. Nobody loses what they hold."""

from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import CancelPlacing
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import Cause
from ecs_village.sim.economy.parties import InParty
from ecs_village.sim.fighting.blows import Shot
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import Fighter
from ecs_village.sim.life.occasions import Gathering
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.outliving.dormant import Fitting
from ecs_village.sim.plans.running import Running, end_plan
from ecs_village.sim.posing import Pose
from ecs_village.sim.riding.rider import Footwork, Rider
from ecs_village.sim.riding.saddle import Mounted
from ecs_village.sim.things import Thing
from ecs_village.sim.wants import Wants
from ecs_village.sim.work import Working, stop_work
from ecs_village.sim.workouts.errands import drop_course
from ecs_village.sim.workouts.ride import TodaysRide
from ecs_village.sim.world import World


def cancel_placing(fitting: Fitting) -> None:
    """First of all, so that the goods are back where they came from before anything sleeps."""
    for player, _ in fitting.world.each(Placing):
        CancelPlacing(player).apply(fitting.world)


def break_off(world: World, actor: Entity) -> None:
    """A party is dissolved first, or it would look for others to carry on with."""
    member = world.find(actor, InParty)
    if member and world.exists(member.party):
        world.delete(member.party)
        for other, theirs in world.each(InParty):
            if theirs.party == member.party:
                end_plan(world, other)
    end_plan(world, actor)
    stand_still(world, actor)


def _still_holds(fitting: Fitting, cause: Cause) -> bool:
    world = fitting.world
    about = not cause.about or any(cause.about in world.content.all(schema) for schema in (Thing, Need))
    return about and cause.who not in fitting.asleep and (not cause.offer or cause.offer in catalogue(world).offers)


def _is_upset(fitting: Fitting, actor: Entity, running: Running) -> bool:
    world = fitting.world
    job, member = world.find(actor, Job), world.find(actor, InParty)
    involved = {actor, *running.variables.values(), *(entity for entity, _, _ in running.claims)}
    return bool(
        any(fitting.differs(*frame.address[:2]) for frame in running.frames)
        or not (involved.isdisjoint(fitting.altered) and involved.isdisjoint(fitting.asleep))
        or (member and not world.exists(member.party))
        or (job and not (fitting.known.all_of(job) and all(_still_holds(fitting, each) for each in job.causes)))
    )


def interrupt(fitting: Fitting) -> None:
    world, known, disturbed = fitting.world, fitting.known, fitting.altered | fitting.asleep
    for actor, running in world.each(Running):
        if world.has(actor, Running) and _is_upset(fitting, actor, running):
            break_off(world, actor)
    for _, chooser in world.each(Chooser):
        chooser.setbacks.clear()
    for kind in (Gathering, Pose):
        for entity, each in world.each(kind):
            if not known.all_of(each):
                world.remove(entity, kind)
    for entity, wants in world.each(Wants):  # a fire or a workshop asks again; a site is mended
        if (entity in disturbed or not known.all_of(wants)) and not world.has(entity, ConstructionStage):
            world.remove(entity, Wants)
    for worker, working in world.each(Working):
        if worker in disturbed or working.target in disturbed or not known.all_of(working):
            stop_work(world, worker)
    for entity, shot in world.each(Shot):
        if not known.all_of(shot) or not disturbed.isdisjoint((shot.by, shot.target, shot.area)):
            world.delete(entity)
    for player, lock in world.each(Lock):
        if not world.has(lock.foe, Fighter):
            world.remove(player, Lock)
            world.remove(player, Footwork)
    for _, ride in world.each(TodaysRide):
        _carry_on(fitting, ride)
    _unsaddle(world)


def _carry_on(fitting: Fitting, ride: TodaysRide) -> None:
    """The workout goes on. Its course is laid again if something on it has gone."""
    world = fitting.world
    if ride.quarry and not world.has(ride.quarry, Mount):
        ride.quarry = None
    if not all(map(world.exists, ride.laid)):
        drop_course(world, ride)
    for good in [each for each in ride.tally.earned if not fitting.known.has("goods", each)]:
        del ride.tally.earned[good]


def _unsaddle(world: World) -> None:
    for player, mounted in world.each(Mounted):
        if not world.has(mounted.mount, Mount):
            world.remove(player, Mounted)
            world.get(player, Rider).speed = 0.0
    for entity, mount in world.each(Mount):
        saddle = world.find(mount.rider or 0, Mounted)
        if mount.rider and not (saddle and saddle.mount == entity):
            mount.rider, mount.chaser, mount.wind = None, None, 1.0
