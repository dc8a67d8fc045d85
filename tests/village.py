"""Short ways to set up and watch a village in a sandbox."""

from ecs_village.sim.daylight import Calendar, hour
from ecs_village.sim.desires import Desire, Need, satisfy
from ecs_village.sim.economy.jobs import Job, PlanFinished
from ecs_village.sim.economy.market import Market
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.things import Thing


def found(game, at=(-12, -12), **targets):
    """A village that keeps no stock but what is asked for here."""
    centre = game.found(at)
    goods = [each for each, thing in game.world.content.all(Thing).items() if thing.block(GoodBlock)]
    game.world.get(centre, Market).targets = dict.fromkeys(goods, 0) | {game.id(k): v for k, v in targets.items()}
    return centre


def set_hour(game, time):
    game.world.only(Calendar).first_hour += (time - hour(game.world)) % 24


def feel(game, person, **levels):
    for name, level in levels.items():
        urge = game.world.get(person, Desire).table[game.world.content.find(Need, name)]
        urge.level, urge.since = level, game.world.tick
    satisfy(game.world, person, ())


def workers(game, count=1, **where):
    """Villagers who want nothing but work."""
    people = game.settle(count, **where)
    for person in people:
        feel(game, person, food=0, rest=0, warmth=0, company=0, fun=0)
    return people


def doing(game, person):
    job = game.world.find(person, Job)
    return job and name_of(job.offer)


def name_of(key):
    return key[1] or key[0].partition(":")[2]


def finished(game):
    return [name_of(event.offer) for event in game.seen(PlanFinished)]
