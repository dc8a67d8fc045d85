"""Plans that take no time, and variables that nothing sets. One that a step reads too early is an error at load."""

from collections.abc import Iterable, Iterator
from functools import cache

from ecs_village.packs.schema import Schema, Word
from ecs_village.sim.design.parts import Flaw, Parts, Site, named
from ecs_village.sim.economy.offers import Chore, Offer
from ecs_village.sim.economy.verbs import Fetch
from ecs_village.sim.minds.rules import Mind
from ecs_village.sim.plans.steps import HERE, HOME, ME, Plan, Verb
from ecs_village.sim.plans.verbs.flow import Chance, Find, If, Repeat, Run
from ecs_village.sim.plans.verbs.moving import WalkTo
from ecs_village.sim.plans.verbs.showing import Play, Wait
from ecs_village.sim.spots import spots_of
from ecs_village.sim.things import Thing

_INSTANT = frozenset(
    "become befriend consume effect find_flagged ignite make remove satisfy say sound spawn stow turn_to".split()  # noqa: SIM905
)
"""Any other verb is taken to last."""
_ADVICE = 'add a step that lasts, such as "play" or "wait: 5s"'


def routine_flaws(parts: Parts) -> Iterator[Flaw]:
    yield from _timeless(parts)
    yield from _never_set(parts)
    yield from _nowhere(parts)


def _timeless(parts: Parts) -> Iterator[Flaw]:
    @cache
    def plan_lasts(plan: str) -> bool:
        return last(parts.content.get(Plan, plan).steps)

    def last(steps: Iterable[Verb], *, fetches: bool = True) -> bool:
        """In at least one branch."""
        return any(lasts(step, fetches) for step in steps)

    def lasts(step: Verb, fetches: bool) -> bool:
        match step:
            case If() | Chance() | Find():
                return last((*step.then, *step.otherwise), fetches=fetches)
            case Repeat():
                return last(step.steps, fetches=fetches)
            case Run():
                return plan_lasts(step.plan)
            case Fetch():
                return fetches
            case Wait() if not isinstance(step, Play):
                return bool(step.time or step.vary) or step.until is not None
        return step.key not in _INSTANT

    for site, offer in parts.all(Offer):
        if not last(offer.steps, fetches=bool(offer.takes or offer.tool or isinstance(offer, Chore))):
            yield Flaw(site.at("steps"), f"these steps take no time, so they would be done over and over: {_ADVICE}")
    called = {step.plan for _, step in parts.all(Run)}
    for full_id in parts.content.all(Plan):
        if full_id not in called and not plan_lasts(full_id):
            yield Flaw(Site(Plan, full_id, ("steps",)), f"the plan {named(full_id)} takes no time: {_ADVICE}")
    for site, loop in parts.all(Repeat):
        if loop.until and not last(loop.steps):
            yield Flaw(site.at("steps"), f'these steps take no time, so "until" has none to come true in: {_ADVICE}')


def with_its_plans(parts: Parts, definition: Site) -> Iterator[Schema]:
    """Its parts, and those of the plans that it runs."""
    sites = [definition]
    for site in sites:
        for _, part in parts.inside[site]:
            yield part
            if isinstance(part, Run) and (plan := Site(Plan, part.plan)) not in sites:
                sites.append(plan)


def _set_in(parts: Parts, definition: Site) -> set[str | None]:
    """Every verb and condition that sets a variable holds it in `name`."""
    return {getattr(part, "name", None) for part in with_its_plans(parts, definition) if isinstance(part, Word)}


def _never_set(parts: Parts) -> Iterator[Flaw]:
    for full_id, mind in parts.content.all(Mind).items():
        known = {ME, HERE, HOME, *_set_in(parts, Site(Mind, full_id))}
        for index, name in enumerate(mind.remembers):
            if name not in known:
                message = (
                    f'nothing in {named(full_id)} sets "{name}": set it with "as: {name}", or take it off the list'
                )
                yield Flaw(Site(Mind, full_id, ("remembers", index)), message)


def _nowhere(parts: Parts) -> Iterator[Flaw]:
    """Where `here` may be any thing, the loader must take an unknown name for one of its spots."""
    spots = {"door", *(name for thing in parts.content.all(Thing).values() for name in spots_of(thing))}
    for site, step in parts.all(WalkTo):
        if site.schema in (Chore, Plan) and "." not in step.to and step.to not in spots:
            owner = parts.content.get(site.schema, site.id)
            given = {*owner.variables(), *owner.finds} if isinstance(owner, Chore) else getattr(owner, "uses", ())
            if step.to not in {ME, HERE, HOME, *given, *_set_in(parts, site.whole)}:
                advice = 'set it with "as"' + (', or list it under "uses"' if site.schema is Plan else "")
                yield Flaw(site, f'nothing sets "{step.to}", and no thing has such a spot: {advice}')
