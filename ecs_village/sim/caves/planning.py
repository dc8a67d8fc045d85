"""From a kind of cave and a seed to a layout: a winding loop of rooms, ways across it, and treasure rooms off it."""

import math
from dataclasses import dataclass, field

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.core.randomness import generator
from ecs_village.sim.caves.kind import CaveRules, pick, some
from ecs_village.sim.caves.layout import Furnishing, Layout, Passage, Pool, Room
from ecs_village.sim.caves.paths import STEP_M, Depths, curve, gaps_m, paths_of
from ecs_village.sim.caves.steps import Steps
from ecs_village.sim.valley.curves import turns
from ecs_village.sim.valley.grid import between

MARGIN_M = 12.0
"""Rock between the outermost room and the edge of the area."""
TIGHTEST_BEND_M = 8.0
_WALL_M = 12.0
"""Left between two hollows, whose walls each wander outwards."""
_PORCH_M = 36.0
_TREASURE_ROOM_M, _GUARDIANS_EXTRA_M = 11.0, 3.0
_TRIES = 30


@dataclass(slots=True)
class _Draft:
    rules: CaveRules
    rng: np.random.Generator
    halls: list[Room]
    """On the main loop, from the way in."""
    loop: Array
    passages: list[Array]
    """The points that each goes through."""
    dug: Array
    """Points along all of them."""
    vaults: list[Room] = field(default_factory=list)

    def dig(self, through: Array) -> None:
        self.passages.append(through)
        self.dug = np.concatenate([self.dug, curve(through)])

    def rock_m(self, places: Array) -> Array:
        """From each place to the nearest hollow."""
        rooms = [np.hypot(*(places - room.at).T) - room.radius for room in (*self.halls, *self.vaults)]
        rock: Array = np.min([gaps_m(places, self.dug) - self.rules.passage_width_m / 2, *rooms], axis=0)
        return rock


def least_size_m(rules: CaveRules) -> float:
    """Enough for the main loop as a plain circle."""
    widest_m = max(rules.room_radius_m) + _GUARDIANS_EXTRA_M
    apart_m = max(2 * widest_m, rules.passage_width_m * 2) + _WALL_M
    return 2 * (apart_m / 2 / math.sin(math.pi / max(rules.rooms)) + max(widest_m, _PORCH_M) + MARGIN_M)


def plan(rules: CaveRules, seed: int) -> Steps[Layout]:
    if rules.layout:
        return rules.layout
    rng = generator(seed, "cave plan")
    count = some(rng, rules.rooms)
    for attempt in range(_TRIES + 1):
        # Each try is tamer than the one before, and the last is a plain circle.
        draft = _main_loop(rules, rng, count, 1 - (attempt / _TRIES) ** 2)
        yield
        if _is_sound(draft):
            break
    first = np.array(draft.halls[0].at)
    start = first + first / np.linalg.norm(first) * _PORCH_M
    draft.dig(np.array([start, first]))
    lair = draft.halls[count // 2]
    for _ in range(some(rng, rules.loops)):
        yield from _cross(draft, lair)
    for _ in range(some(rng, rules.treasure_rooms)):
        _add_vault(draft, lair)
        yield
    bare = Layout(
        start=_place(start),
        rooms=(*draft.halls, *draft.vaults),
        passages=tuple(
            Passage(through=tuple(map(_place, each)), width=rules.passage_width_m) for each in draft.passages
        ),
    )
    return (yield from _furnish(draft, bare))


def _place(point: Array) -> Point:
    return round(float(point[0]), 1), round(float(point[1]), 1)


def _main_loop(rules: CaveRules, rng: np.random.Generator, count: int, wildness: float) -> _Draft:
    radii = rng.uniform(min(rules.room_radius_m), max(rules.room_radius_m), count)
    radii[0], radii[count // 2] = min(rules.room_radius_m), min(40.0, max(rules.room_radius_m) + _GUARDIANS_EXTRA_M)
    angles = (
        rng.uniform(0, math.tau) + (np.arange(count) + wildness * rng.uniform(-0.22, 0.22, count)) * math.tau / count
    )
    out = np.stack([np.sin(angles), np.cos(angles)], axis=1)
    edge_m = (rules.size_m / 2 - MARGIN_M) / np.abs(out).max(axis=1) ** (0.6 * wildness)
    reach_m = (edge_m - radii) * (1 - 0.45 * wildness * rng.random(count) ** 1.5)
    reach_m[0], reach_m[count // 2] = edge_m[0] - _PORCH_M, edge_m[count // 2] - radii[count // 2]
    middles = out * reach_m[:, None]
    onward = np.roll(middles, -1, axis=0) - middles
    bends = middles + onward / 2 + onward[:, ::-1] * (1, -1) * wildness * rng.uniform(-0.2, 0.2, (count, 1))
    through = np.concatenate([np.stack([middles, bends], axis=1).reshape(-1, 2), middles[:1]])
    halls = [Room(at=_place(at), radius=round(radius, 1)) for at, radius in zip(middles, radii.tolist(), strict=True)]
    loop = curve(through)
    return _Draft(rules, rng, halls, loop, [through], loop)


def _is_sound(draft: _Draft) -> bool:
    halls, porch = draft.halls, np.array([draft.halls[0].at])
    porch *= 1 + _PORCH_M / np.linalg.norm(porch)
    return bool(
        turns(draft.loop, closed=True).max() < STEP_M / TIGHTEST_BEND_M
        and np.abs(draft.loop).max() < draft.rules.size_m / 2 - MARGIN_M
        and draft.rock_m(porch)[0] > _WALL_M + 6
        and all(
            math.dist(one.at, other.at) > one.radius + other.radius + _WALL_M
            for index, one in enumerate(halls)
            for other in halls[:index]
        )
    )


def _cross(draft: _Draft, lair: Room) -> Steps[None]:
    """Joins two parts of the main loop, square on to both, without leading straight to the deepest room."""
    loop, rng, count = draft.loop, draft.rng, len(draft.loop) - 1
    ahead = np.roll(loop[:-1], -1, axis=0) - loop[:-1]
    inward = ahead[:, ::-1] * (1, -1) / STEP_M
    inward *= -np.sign((inward * loop[:-1]).sum())
    ends = np.array([lair.at, *(end for each in draft.passages[1:] for end in (each[0], each[-1]))])
    free = np.flatnonzero((gaps_m(loop[:-1], ends) > 26) & (gaps_m(loop[:-1], ends[:1]) > lair.radius + 20))
    for _ in range(_TRIES if len(free) else 0):
        one, other = rng.choice(free, 2).tolist()
        if min((one - other) % count, (other - one) % count) < count / 5:
            continue
        lead_m = math.dist(loop[one], loop[other]) / 3.5
        leads = loop[[one, other]] + inward[[one, other]] * lead_m
        through = np.array([loop[one], *leads, loop[other]])
        line, clear = curve(through), draft.rules.passage_width_m / 2 + _WALL_M / 2
        middle = line[gaps_m(line, line[[0, -1]]) > max(draft.rules.room_radius_m) + clear + 2]
        yield
        bent = turns(line, closed=False).max() > STEP_M / TIGHTEST_BEND_M
        if len(middle) > 3 and not bent and draft.rock_m(middle).min() > clear:
            draft.dig(through)
            return


def _add_vault(draft: _Draft, lair: Room) -> None:
    reach_m = draft.rules.size_m / 2 - MARGIN_M - _TREASURE_ROOM_M
    places = draft.rng.uniform(-reach_m, reach_m, (160, 2))
    ends = np.array([end for each in draft.passages[1:] for end in (each[0], each[-1])])
    spare_m = draft.rock_m(places) - _TREASURE_ROOM_M - _WALL_M * 0.75
    for place in places[spare_m > 0][np.argsort(np.abs(spare_m[spare_m > 0] - 6))]:
        junction = draft.dug[np.hypot(*(draft.dug - place).T).argmin()]
        if gaps_m(junction[None], ends)[0] > 24 and math.dist(junction, lair.at) > lair.radius + 10:
            draft.vaults.append(Room(at=_place(place), radius=_TREASURE_ROOM_M))
            draft.dig(np.array([junction, place]))
            return


def _make_lair(draft: _Draft, depths: Depths) -> Room:
    """The large room is planned opposite the way in, but the passages across may leave another deeper."""
    halls = draft.halls
    planned, deepest = len(halls) // 2, int(np.argmax(depths.of(np.array([room.at for room in halls]))))
    halls[planned], halls[deepest] = (
        Room(at=halls[planned].at, radius=halls[deepest].radius),
        Room(at=halls[deepest].at, radius=halls[planned].radius),
    )
    return halls[deepest]


def _furnish(draft: _Draft, bare: Layout) -> Steps[Layout]:
    rules, rng = draft.rules, draft.rng
    paths = yield from paths_of(bare)
    depths, ridden = Depths(paths, bare.start), np.concatenate([path.points for path in paths])
    lair = _make_lair(draft, depths)
    rooms = (*draft.halls, *draft.vaults)
    pools, things = list[Pool](), list[Furnishing]()

    def put(thing: str, room: Room, off_path_m: float, within: float) -> None:
        """As near as may be to that far from a path, and clear of all else."""
        angle, share = rng.random((2, 40))
        out_m = np.sqrt(share) * (room.radius - 2) * within
        places = room.at + np.stack([np.sin(angle * math.tau), np.cos(angle * math.tau)], axis=1) * out_m[:, None]
        amiss = np.abs(gaps_m(places, ridden) - off_path_m)
        for at, room_m in (*((each.at, each.radius + 3.5) for each in pools), *((each.at, 3.5) for each in things)):
            if math.dist(at, room.at) < room.radius + room_m:
                amiss += 50 * np.maximum(room_m - np.hypot(*(places - at).T), 0)
        things.append(Furnishing.model_construct(thing=thing, at=_place(places[amiss.argmin()])))

    for room in draft.halls:
        if rng.random() < rules.pools:
            angles, radius = rng.uniform(0, math.tau, 10), between(rng, (0.55, 0.8)) * room.radius
            places = room.at + np.stack([np.sin(angles), np.cos(angles)], axis=1) * (room.radius - 0.5)
            best = places[np.argmax(gaps_m(places, ridden))]
            radius = min(radius, gaps_m(best[None], ridden)[0] - 2.5, rules.size_m / 2 - np.abs(best).max() - 7)
            pools += [Pool(at=_place(best), radius=round(float(radius), 1))] if radius >= 5 else []
    for room in rooms[1:]:
        yield
        depth = depths.of(np.array([room.at]))[0]
        chest, dweller = pick(rules.chests, depth, rng.random()), pick(rules.dwellers, depth, rng.random())
        if room == lair and rules.hoard:
            put(rules.hoard, room, 6.0, 1.0)
        elif chest and (room in draft.vaults or rng.random() < rules.chest_share):
            for _ in range(chest.count):
                put(chest.thing, room, 3.4, 1.0)
        if room == lair and rules.guardian:
            put(rules.guardian, room, 0.0, 0.4)
        elif dweller:
            for _ in range(dweller.count):
                put(dweller.thing, room, 2.5, 0.7)
    things += _colonnade(rules, lair, ridden, pools, things)
    return bare.model_copy(update={"rooms": rooms, "pools": tuple(pools), "things": tuple(things)})


def _colonnade(
    rules: CaveRules, lair: Room, ridden: Array, pools: list[Pool], things: list[Furnishing]
) -> list[Furnishing]:
    angles = np.linspace(0, math.tau, len(rules.colonnade), endpoint=False)
    places = lair.at + np.stack([np.sin(angles), np.cos(angles)], axis=1) * lair.radius * 0.62
    taken = [*((each.at, each.radius + 3.5) for each in pools), *((each.at, 4.5) for each in things)]
    return [
        Furnishing.model_construct(thing=thing, at=_place(place))
        for thing, place, gap_m in zip(rules.colonnade, places, gaps_m(places, ridden), strict=True)
        if gap_m > 4.5 and all(math.dist(place, at) > room_m for at, room_m in taken)
    ]
