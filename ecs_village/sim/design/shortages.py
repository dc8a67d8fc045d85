"""Goods that nobody can obtain, circles of recipes with no way in, and desires that nothing satisfies."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ecs_village.sim.design.parts import Flaw, Parts, Site, named
from ecs_village.sim.design.ways import Way, offer_needs, ways_in, within_reach
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.offers import Offer
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.life.occasions import Occasion
from ecs_village.sim.things import Thing

_SOURCES = 'list it under an offer\'s "makes" or a harvest\'s "yields", or in loot, a reward or a trader\'s "sells"'
_Blocked = Mapping[Site, list[tuple[Way, Site]]]
"""For each thing that is out of reach, its ways with each thing that they lack."""


def shortage_flaws(parts: Parts) -> Iterator[Flaw]:
    ways = ways_in(parts)
    reached = within_reach(ways)
    blocked: dict[Site, list[tuple[Way, Site]]] = defaultdict(list)
    for way in ways:
        if way.gives not in reached:
            blocked[way.gives] += [(way, need) for need in way.needs if need not in reached]
    yield from _goods(parts, reached, blocked)
    yield from _desires(parts, reached)


def _goods(parts: Parts, reached: set[Site], blocked: _Blocked) -> Iterator[Flaw]:
    told = set(reached)
    for full_id, thing in parts.content.all(Thing).items():
        if not thing.block(GoodBlock) or (good := Site(Thing, full_id)) in told:
            continue
        if circle := _circle(good, blocked):
            told.update(way.gives for way in circle)
            chain = " needs ".join(named(way.gives.id) for way in (*circle, circle[0]))
            yield Flaw(circle[0].site, f"this is a circle with no way in: {chain}; give one of them another source")
        elif blocked.get(good):
            way, need = blocked[good][0]
            why = "nobody can obtain" if blocked.get(need) or _is_good(parts, need) else "nothing puts in the game"
            source = "" if need == way.site.whole else f"{named(way.site.id)}, and that needs "
            message = f"nobody can obtain {named(full_id)}: it comes from {source}{named(need.id)}, which {why}"
            yield Flaw(good, f"{message}; give either another source")
        else:
            yield Flaw(good, f"nobody can obtain {named(full_id)}: {_SOURCES}")


def _is_good(parts: Parts, site: Site) -> bool:
    return site.schema is Thing and parts.content.get(Thing, site.id).block(GoodBlock) is not None


def _circle(good: Site, blocked: _Blocked) -> list[Way]:
    """The shortest chain of needs that leads back to it, or none."""
    came_by: dict[Site, Way] = {}
    queue = [good]
    for site in queue:
        for way, need in blocked.get(site, ()):
            if need == good:
                chain = [way]
                while chain[-1].gives != good:
                    chain.append(came_by[chain[-1].gives])
                return chain[::-1]
            if need not in came_by:
                came_by[need] = way
                queue.append(need)
    return []


def _desires(parts: Parts, reached: set[Site]) -> Iterator[Flaw]:
    content = parts.content
    met = {need for each in content.all(Occasion).values() for need, share in each.satisfies.items() if share}
    shut: dict[str, str] = {}
    for site, offer in parts.all(Offer):
        lacking = next((need for need in offer_needs(site, offer) if need not in reached), None)
        at_home = site.schema is Thing and content.get(Thing, site.id).block(HomeBlock)
        wishes = [offer.grants] if offer.grants and at_home else []
        for need_id in (*(each for each, share in offer.satisfies.items() if share), *wishes):
            if lacking:
                shut.setdefault(need_id, lacking.id)
            else:
                met.add(need_id)
    for full_id, need in content.all(Need).items():
        if not (need.rises_in or need.wish_every):
            yield Flaw(Site(Need, full_id), f'nobody ever has {named(full_id)}: give it "rises_in" or "wish_every"')
        elif full_id not in met and not need.work:
            advice = (
                'name it under an offer\'s "satisfies"' if need.rises_in else 'give a home an offer that "grants" it'
            )
            if full_id in shut:
                advice = (
                    f"the offer that would needs {named(shut[full_id])}, which nobody can obtain; give that a source"
                )
            yield Flaw(Site(Need, full_id), f"nothing satisfies {named(full_id)}: {advice}")
