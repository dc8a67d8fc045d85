"""What Inspect says of a villager, an animal or a building."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, BodyBlock, model_of
from ecs_village.sim.construction import ConstructionStage, construction_progress
from ecs_village.sim.desires import Need, cravings, levels
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.goods import Belongings, contents
from ecs_village.sim.health import Health, health_of
from ecs_village.sim.homes import beds, home_of, residents
from ecs_village.sim.life.friends import friends_of
from ecs_village.sim.life.mood import Mood, mood_factors
from ecs_village.sim.states import phase_of
from ecs_village.sim.things import Thing, block_of, definition
from ecs_village.sim.villagers import Trade, Villager, calling
from ecs_village.sim.villages import Village
from ecs_village.sim.why.asking import Chain, name_of
from ecs_village.sim.why.missing import remedy, trace_for
from ecs_village.sim.why.purposes import animal_chains, building_chains, villager_chains
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.stock import in_order
from ecs_village.ui.text import Words
from ecs_village.ui.village.chains import Told, capital, tell
from ecs_village.view.cast import pick_colors

_MOST_NAMES = 4
_MOODS = ("mood_miserable", "mood_unhappy", "mood_content", "mood_happy", "mood_delighted")


@dataclass(frozen=True, slots=True)
class Meter:
    label: str
    share: float
    color: theme.Rgba
    icon: str | None = None


@dataclass(slots=True)
class Card:
    title: str
    subtitle: str
    model: str
    dyes: tuple[str | None, ...] = ()
    chains: list[Told] = field(default_factory=list)
    headline: Meter | None = None
    """Beside the portrait."""
    meters: list[Meter] = field(default_factory=list)
    facts: list[tuple[str, str]] = field(default_factory=list)
    goods: list[tuple[str, int]] = field(default_factory=list)
    """A model and a count for each."""
    remedy: str | None = None
    """A building that would mend one of the chains."""


def mood_meter(words: Words, happiness: float) -> Meter:
    color = theme.GREEN if happiness >= 0.4 else theme.GOLD if happiness >= 0.2 else theme.RED
    return Meter(words(_MOODS[min(int(happiness * len(_MOODS)), len(_MOODS) - 1)]), happiness, color)


def trade_words(words: Words, world: World, villager: Villager) -> str:
    trade = calling(villager)
    return world.content.get(Trade, trade).name if trade else words("no_trade")


def listed(words: Words, names: Iterable[str]) -> str:
    every = list(names)
    text = ", ".join(every[:_MOST_NAMES]) or words("nothing_listed")
    return words("and_more", names=text, count=len(every) - _MOST_NAMES) if len(every) > _MOST_NAMES else text


def card_of(words: Words, world: World, entity: Entity) -> Card:
    thing, chains = definition(world, entity), list[Chain]()
    card = Card(name_of(world, entity), thing.description, thing.model, goods=_goods(world, contents(world, entity)))
    if body := world.find(entity, Body):
        block = block_of(world, entity, BodyBlock)
        card.model, card.dyes = model_of(thing, block, body.looks), pick_colors(block, random.Random(body.looks))
    if villager := world.find(entity, Villager):
        chains = villager_chains(world, entity)
        _describe_villager(words, world, entity, villager, card)
    elif body:
        chains = animal_chains(world, entity)
        if world.find(entity, Health):
            card.headline = Meter(words("health"), health_of(world, entity), theme.GREEN)
    else:
        chains = building_chains(world, entity)
        _describe_building(words, world, entity, card)
    card.chains += [tell(words, chain) for chain in chains]
    card.remedy = next(filter(None, map(remedy, chains)), None)
    return card


def _goods(world: World, held: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(world.content.get(Thing, good).pictured_by, held[good]) for good in in_order(world.content, held)]


def _describe_villager(words: Words, world: World, who: Entity, villager: Villager, card: Card) -> None:
    content, trade = world.content, trade_words(words, world, villager)
    card.subtitle = words("trade_assigned", trade=trade) if villager.assigned else trade
    for need_id, level in levels(world, who).items():
        if (need := content.get(Need, need_id)).rises_in:
            color = theme.RED if need_id in cravings(world, who) else theme.GOLD if level > 0.6 else theme.GREEN
            card.meters.append(Meter(need.label or capital(need.name), 1 - level, color, need.icon))
    if mood := world.find(who, Mood):
        card.headline = mood_meter(words, mood.happiness)
        factors = sorted(mood_factors(world, who), key=lambda pair: -abs(pair[1]))
        for key, sign in (("fact_glad", 1), ("fact_sad", -1)):
            if reasons := [words.reason(reason) for reason, weight in factors if weight * sign > 0]:
                card.facts.append((words(key), " · ".join(reasons[:3])))
    best = sorted(villager.skills.items(), key=lambda pair: -pair[1])[:3]
    skills = (words("skill", trade=content.get(Trade, each).name, count=round(skill * 100)) for each, skill in best)
    home, belongings = home_of(world, who), world.find(who, Belongings)
    card.facts += [
        (words("fact_skills"), listed(words, skills)),
        (words("fact_home"), name_of(world, home) if home else words("nothing_listed")),
        (words("fact_tools"), listed(words, map(words.name, belongings.tools if belongings else ()))),
        (words("fact_friends"), listed(words, (name_of(world, each) for each in friends_of(world, who)))),
    ]


def _describe_building(words: Words, world: World, building: Entity, card: Card) -> None:
    if village := world.find(building, Village):
        card.title = words("centre_of", village=village.name)
    if world.find(building, ConstructionStage):
        card.headline = Meter(words("being_built"), construction_progress(world, building), theme.GOLD)
        return
    if phase := phase_of(world, building):
        card.model, card.dyes = phase.model or card.model, (phase.dye,)
        card.facts += [(words("fact_state"), phase.name)] if phase.name else []
    trace, offers = trace_for(world, building), catalogue(world).offers
    people = trace.roll.at_work(building) if trace else []
    for key, working in (("fact_workers", True), ("fact_visitors", False)):
        if trace and (some := [who for who in people if offers[trace.roll.jobs[who].offer].is_work == working]):
            card.facts.append((words(key), listed(words, (name_of(world, who) for who in some))))
    if count := beds(world, building):
        living = residents(world, building)
        card.headline = Meter(words("beds_taken", have=len(living), count=count), len(living) / count, theme.BLUE)
        card.facts.append((words("fact_residents"), listed(words, (name_of(world, who) for who in living))))
