"""Choosing: everything that the bot might do next, the most pressing first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from ecs_village.bot import keeping
from ecs_village.bot.building import build, can_finish, finish
from ecs_village.bot.delving import attacker, delve, tempting_cave
from ecs_village.bot.fighting import fight
from ecs_village.bot.following import follow, is_actionable
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.pilot import ride_to
from ecs_village.bot.questing import do_quest, quests_to_do, stale_quests
from ecs_village.sim.areas import is_underground
from ecs_village.sim.bodies import place_of
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.objectives import Objective, objectives
from ecs_village.sim.progress.climbing import standings
from ecs_village.sim.progress.requirements import Beds, People
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.ranking import Requirement
from ecs_village.sim.trailways import network_of
from ecs_village.sim.world import Reason

_NEAR_SITE_M = 150.0
_BETWEEN_QUESTS_S = 180.0
_BETWEEN_MENDING_S = 240.0
_OUTING_M = 250.0


@dataclass(frozen=True, slots=True)
class Aim:
    name: str
    """Setbacks are remembered by it."""
    doing: Doing
    turn: str = ""
    rest_s: float = 0.0
    """After it, aims that share its `turn` make way for the others for so long."""
    fights: bool = False
    """Any other is dropped when the bot is attacked."""


def _building(hands: Hands, why: str, projects: Iterable[keeping.Project], rest_s: float = 0.0) -> Iterator[Aim]:
    for thing, village in () if why in hands.setbacks else projects:
        yield Aim(f"{why}: {thing} in {village}", build(hands, thing, village), why, rest_s)


def _lesson(hands: Hands, title: Reason | None = None) -> Objective | None:
    lessons = (each for each in objectives(hands.world, hands.player) if each.sort == "lesson")
    return next((each for each in lessons if title in (None, each.title) and is_actionable(each)), None)


def _step_towards(hands: Hands, need: Requirement, more: int) -> Objective | None:
    """The tracker shows one requirement at a time, and the rank's page all of them."""
    if not any(each.need is need and each.more == more for each in standings(hands.world)):
        return None
    lead, title = need.lead(hands.world, hands.player, more), Reason(need.key)
    step = Objective("rank", title, title, place=lead.place, target=lead.target, command=lead.command)
    return step if is_actionable(step) else None


def _sites(hands: Hands) -> Iterator[Aim]:
    for site, _ in hands.world.each(ConstructionStage):
        if hands.metres_to(place_of(hands.world, site)) < _NEAR_SITE_M and can_finish(hands, site):
            yield Aim(f"finish {site}", finish(hands, site))


def _quests(hands: Hands) -> Iterator[Aim]:
    for entity in quests_to_do(hands):
        name = f"quest: {hands.world.get(entity, Quest).template} {entity}"
        yield Aim(name, do_quest(hands, entity), "quests", _BETWEEN_QUESTS_S)


def _outing(hands: Hands) -> Iterator[Aim]:
    """With nothing else to do, it rides the trails."""
    if network := network_of(hands.world, hands.at.area):
        metres = network.metres_from(network.nearest(hands.place))
        ends = network.points[abs(metres - _OUTING_M) < 10].tolist()
        if ends:
            x, z = ends[hands.world.tick % len(ends)]
            yield Aim("outing", ride_to(hands, (x, z), 3.0))


def _aims(hands: Hands) -> Iterator[Aim]:
    if foe := attacker(hands):
        yield Aim(f"fight {foe}", fight(hands, foe), fights=True)
    if is_underground(hands.world, hands.player):
        yield Aim(f"delve at {hands.world.tick}", delve(hands), fights=True)
    elif mouth := tempting_cave(hands):
        yield Aim(f"go into {mouth}", delve(hands, mouth))
    if lesson := _lesson(hands):
        yield Aim(f"lesson: {lesson.title.values['text']}", follow(hands, partial(_lesson, hands, lesson.title)))
    if not keeping.villages(hands):
        yield from _building(hands, "found", keeping.housing(hands))
    yield from _sites(hands)
    yield from _building(hands, "feed", keeping.feeding(hands))
    yield from _building(hands, "cheer", keeping.cheering(hands), _BETWEEN_MENDING_S / 4)
    yield from _building(hands, "reward", keeping.rewards(hands))
    yield from (Aim("drop a quest", hands.send(drop)) for drop in stale_quests(hands))
    if "quests" not in hands.setbacks:
        yield from _quests(hands)
    for each in standings(hands.world):
        look = partial(_step_towards, hands, each.need, each.more)
        if each.more and isinstance(each.need, People | Beds):
            yield from _building(hands, "house", keeping.housing(hands))
        elif each.more and (step := look()):
            yield Aim(f"rank: {each.need.key} {getattr(step.command, 'thing', '')}".strip(), follow(hands, look))
    yield from _building(hands, "mend", keeping.mending(hands), _BETWEEN_MENDING_S)
    yield from _quests(hands)
    yield from _outing(hands)


def choose(hands: Hands) -> Aim | None:
    return next((aim for aim in _aims(hands) if aim.name not in hands.setbacks), None)
