"""A small real world for tests, and short ways to act in it."""

import math
from collections import Counter

import numpy as np

from ecs_village.core.arrays import frozen
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.saves.snapshot import restore, take
from ecs_village.sim import goods
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.buildings.commands import BuildingPlaced, Place, StartPlacing, raise_building
from ecs_village.sim.buildings.placement import check_spot
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.economy.market import Market
from ecs_village.sim.homes import move_in
from ecs_village.sim.prompts import prompt_for
from ecs_village.sim.riding.rider import Ride, Rider, players
from ecs_village.sim.scenarios import Beginning, Placed, Scenario, begin
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain, ground_at, heights_at
from ecs_village.sim.things import Position, Thing, spawn
from ecs_village.sim.valley import Valley, make_terrain
from ecs_village.sim.world import Refused

EAST, WEST, SOUTH, NORTH = math.pi / 2, -math.pi / 2, 0.0, math.pi


class Sandbox:
    def __init__(self, game):
        self.game = game
        self.player = players(game.world)[0]
        self.area = self.at.area
        self.events = []

    @classmethod
    def flat(cls, content, *, height=lambda x, z: 2.0, scenery=(), size_m=256, surface="base:grass", seed=1):
        """The player stands at the origin, facing south (+z). `scenery` is (name, x, z) for each piece."""
        x, z = np.meshgrid(*[np.arange(-size_m / 2, size_m / 2 + 1, 2.0)] * 2)
        terrain = make_terrain(
            height(x, z) + 0 * x,
            cell_m=2.0,
            water_level=0.0,
            surface_id=surface,
            trail_surface="base:trail",
            start=(0, 0),
        )
        kinds = tuple(dict.fromkeys(content.find(Thing, name) for name, _, _ in scenery))
        xs, zs = (np.array([piece[axis] for piece in scenery], float) for axis in (1, 2))
        pieces = Scenery(
            kinds,
            frozen(np.array([kinds.index(content.find(Thing, name)) for name, _, _ in scenery], np.uint16)),
            frozen(np.stack([xs, heights_at(terrain, xs, zs), zs], 1).astype(np.float32)),
            frozen(np.zeros(len(xs), np.float32)),
            frozen(np.ones(len(xs), np.float32)),
            frozen(np.ones(len(xs), bool)),
        )
        scenario = Scenario(name="Test", landscape="base:glade", player=Placed(thing="base:rider", at=(0, 0)))
        return cls(begin(content, Beginning(scenario, seed, Valley(terrain, pieces, (0.0, 0.0, 0.0), (), ()))))

    @property
    def world(self):
        return self.game.world

    @property
    def at(self):
        return self.world.get(self.player, Position)

    @property
    def rider(self):
        return self.world.get(self.player, Rider)

    @property
    def stock(self):
        return Counter({good.partition(":")[2]: count for good, count in goods.stock(self.world, self.player).items()})

    @property
    def digest(self):
        return take(self.world).digest

    @property
    def prompt(self):
        return prompt_for(self.world, self.player)

    def id(self, name):
        return self.world.content.find(Thing, name)

    def step(self, *commands):
        """Returns the reason for the first refusal, if there is one."""
        events = self.game.step(commands)
        self.events += events
        return next((event.reason.text for event in events if isinstance(event, Refused)), None)

    def do(self, kind, *args, **fields):
        return self.step(kind(self.player, *args, **fields))

    def run(self, seconds):
        for _ in range(round(seconds * TICKS_PER_S)):
            self.step()

    def ride(self, seconds, effort=0.75, **controls):
        self.do(Ride, effort, **controls)
        self.run(seconds - 1 / TICKS_PER_S)

    def until(self, kind, most_s=120):
        """Runs until an event of this kind happens, and returns the seconds that took."""
        for tick in range(1, most_s * TICKS_PER_S):
            self.step()
            if self.world.happened(kind):
                return tick / TICKS_PER_S
        raise AssertionError(f"no {kind.__name__} within {most_s} s")

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def reload(self):
        self.game = restore(take(self.world), self.world.content)

    def stand(self, x, z, heading=SOUTH):
        at = self.at
        at.x, at.y, at.z, at.heading = float(x), ground_at(self.world.get(self.area, Terrain), x, z), float(z), heading

    def give(self, holder=None, **counts):
        goods.make(self.world, holder or self.player, {self.id(name): count for name, count in counts.items()})

    def spawn(self, name, at):
        x, z = map(float, at)
        return spawn(
            self.world, self.id(name), Position(self.area, x, ground_at(self.world.get(self.area, Terrain), x, z), z)
        )

    def put(self, name, at, heading=0.0):
        """A finished building, for nothing and unchecked."""
        return raise_building(self.world, self.area, self.id(name), at, heading, {})

    def found(self, at=(-12, -12)):
        return self.put("village_green", at)

    def settle(self, count=1, at=(0, -6), home=None):
        """Villagers, who live in `home` if one is given."""
        people = [self.spawn("villager", (at[0] + index % 10, at[1] - index // 10)) for index in range(count)]
        for person in people if home else ():
            move_in(self.world, person, home)
        return people

    def market(self, centre):
        return self.world.get(centre, Market)

    def holding(self, holder):
        return Counter({good.partition(":")[2]: count for good, count in goods.contents(self.world, holder).items()})

    def wait_for(self, happens, most_s=120):
        for _ in range(most_s):
            if happens():
                return
            self.run(1)
        raise AssertionError(f"it did not happen within {most_s} s")

    def place(self, name, at, heading=0.0):
        """Through the player's own commands, with the cost given first."""
        goods.make(self.world, self.player, buildable_block(self.world.content, self.id(name)).cost)
        assert self.step(StartPlacing(self.player, self.id(name)), Place(self.player, *at, heading)) is None
        return self.seen(BuildingPlaced)[-1].site

    def why_not(self, name, at, heading=0.0):
        reason = check_spot(self.world, self.player, self.id(name), at, heading)
        return reason and reason.text

    def stage_of(self, site):
        stage = self.world.find(site, ConstructionStage)
        return stage and stage.index
