"""How personal wishes come and go."""

from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import locked_by
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.desires import Desire, Need, wish_for, wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market, things_of, village_of
from ecs_village.sim.economy.offers import Offer
from ecs_village.sim.homes import home_of
from ecs_village.sim.life.mood import HOUR, Mood, MoodBlock
from ecs_village.sim.plans.verbs.changing import Become
from ecs_village.sim.states import is_in_state
from ecs_village.sim.things import Identity, block_of
from ecs_village.sim.world import World

_HOPELESS = 6


def _granting(world: World, home: Entity, wish: str) -> Offer | None:
    """The home's offer that would grant it, unless the home is already as that would leave it."""
    known = catalogue(world)
    for key in known.work.get(world.get(home, Identity).thing, ()):
        if (offer := known.offers[key]).grants == wish:
            states = tuple(step.state for step in offer.steps if isinstance(step, Become))
            return None if states and is_in_state(world, home, states) else offer
    return None


def _any_locked(world: World, shops: set[str] | None) -> bool:
    return any(locked_by(world, each) for each in shops or ())


def missing_workplaces(world: World, village: Entity, offer: Offer) -> set[str] | None:
    """Those that the village would have to build before it could do this. None if no building would do."""
    known, stock = catalogue(world), world.get(village, Market).stock
    finished = (each for each in things_of(world, village) if not world.find(each, ConstructionStage))
    built = {world.get(each, Identity).thing for each in finished}
    lacking: dict[str, set[str] | None] = {}

    def for_offer(offer: Offer, shops: set[str]) -> set[str] | None:
        for good in (*offer.takes, *([offer.tool] if offer.tool else [])):
            if (more := for_good(good)) is None:
                return None
            shops |= more
        return shops

    def for_good(good: str) -> set[str] | None:
        """None if nothing could make it."""
        if good not in lacking and not stock.get(good):
            lacking[good] = None  # the answer to a recipe that leads back here
            ways = [for_offer(known.offers[key], {key[0]} - built) for key in known.recipes.get(good, ())]
            lacking[good] = min(
                (way for way in ways if way is not None),
                key=lambda way: (_any_locked(world, way), len(way)),
                default=None,
            )
        return lacking.get(good, set())

    return for_offer(offer, set())


def daydream(world: World, who: Entity, mood: Mood) -> None:
    """An hour's chance of a new wish, or of giving up an old one."""
    rules, table = block_of(world, who, MoodBlock).wishes, world.get(who, Desire).table
    for wish in wishes(world, who):
        mood.wished_at = world.tick
        if world.tick - table[wish].since > ticks(rules.forgotten_after):
            del table[wish]
    home, village = home_of(world, who), village_of(world, who)
    if not (home and village) or world.tick - mood.wished_at < ticks(rules.after):
        return
    for wish, need in world.content.all(Need).items():
        if need.wish_every and (luck := world.random["wishes"].random() * ticks(need.wish_every) / HOUR) < 1:
            if (offer := _granting(world, home, wish)) is None:
                continue
            shops = missing_workplaces(world, village, offer)
            if luck < rules.far_off ** (_HOPELESS if shops is None else len(shops)) and not _any_locked(world, shops):
                wish_for(world, who, wish)
                return
