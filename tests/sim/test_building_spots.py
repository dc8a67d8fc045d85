import numpy as np
import pytest

from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.spots import spots_of, stand_for
from ecs_village.sim.things import Position, Thing

CROWD = 30


@pytest.fixture
def buildings(content):
    found = [thing for thing in content.all(Thing).values() if thing.block(BuildableBlock) and spots_of(thing)]
    assert len(found) >= 25
    return found


def stands(thing):
    for name, spots in spots_of(thing).items():
        # A ring round some other point may cross the building, and those of its places are passed over in play.
        for place in range(len(spots) if not spots[0].ring else CROWD if spots[0].at == (0, 0) else 1):
            yield f"{thing.name}: {name} {place}", stand_for(thing, Position(0, 0, 0, 0), name, place)


def surfaces_at(mesh, place):
    """The heights at which a plumb line meets faces that look upwards."""
    a, b, c = mesh.vertices["position"].reshape(-1, 3, 3).astype(float).transpose(1, 0, 2)
    point = np.array((place[0], 0, place[1]))
    shares = np.array([np.cross(p - point, q - point)[:, 1] for p, q in ((b, c), (c, a), (a, b))])
    met = (shares >= 0).all(axis=0) & (shares.sum(axis=0) > 1e-9)
    return (shares * (a[:, 1], b[:, 1], c[:, 1])).sum(axis=0)[met] / shares.sum(axis=0)[met]


def test_every_spot_is_clear_of_the_solid_parts_or_has_an_entry_that_is(buildings):
    blocked = [
        label
        for thing in buildings
        for label, stand in stands(thing)
        for solid in thing.solids((0, 0), 0)
        if solid.distance(*(stand.entry or stand.place)) < (0.69 if stand.entry else 0.5)
    ]
    assert blocked == []


def test_a_spot_with_a_floor_has_one_in_the_model(buildings, shared_assets):
    floating = [
        label
        for thing in buildings
        for label, stand in stands(thing)
        if stand.floor_y is not None and not stand.indoors
        if not (abs(surfaces_at(shared_assets.mesh(thing.model), stand.place) - stand.floor_y) < 0.06).any()
    ]
    assert floating == []
