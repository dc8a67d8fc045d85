"""States that nothing leads to, in minds and in things, and rules that never get their turn."""

from collections.abc import Iterator

from ecs_village.sim.chests.chest import ChestBlock
from ecs_village.sim.design.parts import Flaw, Parts, Site, named
from ecs_village.sim.fuel import FuelBlock
from ecs_village.sim.minds.rules import Mind
from ecs_village.sim.plans.steps import HERE
from ecs_village.sim.plans.verbs.changing import Become
from ecs_village.sim.scenarios import Placed
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing


def chart_flaws(parts: Parts) -> Iterator[Flaw]:
    for full_id, mind in parts.content.all(Mind).items():
        yield from _mind_flaws(Site(Mind, full_id), mind)
    yield from _phase_flaws(parts)


def _mind_flaws(site: Site, mind: Mind) -> Iterator[Flaw]:
    reached = [next(iter(mind.states))]
    for state in reached:
        rules = mind.rules_in(state)
        for path, rule in rules:
            if rule.to and rule.chance and rule.to not in reached:
                reached.append(rule.to)
            if not (rule.when or rule.once or rule.roll) and rule.chance == 1:
                if any(later[0] == "states" for later, _ in rules):
                    advice = 'give it "when" or "chance", or move it to the end'
                    yield Flaw(site.at(*path), f"this rule always applies, so those after it are never tried: {advice}")
                break
    for state in mind.states:
        if state not in reached:
            message = f'{named(site.id)} can never get from "{reached[0]}" to the state "{state}"'
            yield Flaw(site.at("states", state), f'{message}: add a rule with "to: {state}", or remove the state')


def _phase_flaws(parts: Parts) -> Iterator[Flaw]:
    entered = {(placed.thing, placed.state) for _, placed in parts.all(Placed)}
    entered |= {
        (site.id if site.schema is Thing and step.who == HERE else "", step.state) for site, step in parts.all(Become)
    }
    for full_id, thing in parts.content.all(Thing).items():
        states = states_of(thing)
        by_itself = [*list(states)[: 2 if thing.block(FuelBlock) else 1]]
        by_itself += ["ready", "open"] if thing.block(ChestBlock) else []
        reached = [each for each in states if each in by_itself or {(full_id, each), ("", each)} & entered]
        for state in reached:
            if (following := states[state].next) and following not in reached:
                reached.append(following)
        for state in states:
            if state not in reached:
                advice = f'add a step "become: {state}", make it another\'s "next", or remove it'
                yield Flaw(
                    Site(Thing, full_id, ("states", state)), f'{named(full_id)} never becomes "{state}": {advice}'
                )
