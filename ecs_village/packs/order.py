"""Load order, and the packs that cannot have a place in it."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ecs_village.packs.manifest import ranges, satisfies
from ecs_village.packs.pack import Pack
from ecs_village.packs.problems import Problem, quoted, suggestion


def unmet(packs: Mapping[str, Pack], off: Mapping[str, str]) -> Iterator[Problem]:
    """Requirements that are missing, switched off, of the wrong version or circular."""
    for pack in packs.values():
        for other, wanted in pack.requires.items():
            if other in packs and satisfies(packs[other].manifest.version, wanted):
                continue
            if other in packs:
                why = f" {wanted}, and the version here is {packs[other].manifest.version}"
            elif other in off:
                why = ", which is switched off"
            else:
                why = ", which is not installed" + suggestion(other, (each for each in packs if each != pack.id))
            yield pack.at("requires", other).problem(f"needs the pack {quoted(other)}{why}")
    try:
        TopologicalSorter({pack.id: list(pack.requires) for pack in packs.values()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        for name, other in pairwise(circle):
            message = f"packs require each other in a circle: {' -> '.join(circle)}; remove one requirement"
            yield packs[name].at("requires", other).problem(message)


def in_order(packs: Mapping[str, Pack]) -> list[Pack]:
    """By dependencies, then id. Where optional ones form a circle, the first id goes without its own."""
    order: list[Pack] = []
    waiting = dict(sorted(packs.items()))
    while waiting:
        able = [pack for pack in waiting.values() if waiting.keys().isdisjoint(pack.requires)]
        first = next((pack for pack in able if waiting.keys().isdisjoint(pack.manifest.optional)), able[0])
        order.append(waiting.pop(first.id))
    return order


def named_in(packs: Sequence[Pack], field: str, *, in_range: bool) -> Iterator[tuple[Pack, Pack]]:
    """Each pack with those that a field of its manifest names, later packs first."""
    for pack in reversed(packs):
        named = ranges(getattr(pack.manifest, field))
        for other in packs:
            if other.id in named and satisfies(other.manifest.version, named[other.id]) == in_range:
                yield pack, other
