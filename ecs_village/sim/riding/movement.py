"""Each tick: effort, gear, slope and surface give a speed, and the rider moves."""

import math

from ecs_village.core.geometry import Point, clamp, forward, heading_to, turn_towards, wrap_angle
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import factor
from ecs_village.sim.obstacles import Contact, slide
from ecs_village.sim.riding.rider import (
    GRAVITY,
    STEADY_EFFORT,
    Bumped,
    Busy,
    Controls,
    Footwork,
    Landed,
    Rider,
    RiderBlock,
)
from ecs_village.sim.riding.saddle import full_lock, girth_of, handling_of
from ecs_village.sim.terrain import Surface, Terrain, ground_at, surface_at
from ecs_village.sim.things import Position, block_of
from ecs_village.sim.world import System, World

_BRAKING = 22.0
_PULLING_UP = 7.0
"""Real pedals are known to have stopped only a second or two later, so the coasting is already done."""
_BACKING_SPEED = 1.8
_SECOND_WIND = 0.3
_ARMS_LENGTH_M = 0.85
_STEPPING_UP_SPEED = 4.5
_CLOSING_SPEED, _CIRCLING_SPEED, _GIVING_GROUND_SPEED, _BACK_STEP_SPEED = 5.5, 2.8, 1.5, 5.5
_SLACK_M = 0.2
"""A foe that shifts by less than this does not move the rider's feet."""


def cruising_speed(steady_speed: float, effort: float, gear: float, grade: float, surface: float) -> float:
    """The speed that a rider settles at. `grade` is rise over run, and `gear` and `surface` are factors."""
    flat = steady_speed * (effort / STEADY_EFFORT) ** 0.6 * gear * surface
    if grade >= 0:
        return float(flat / (1 + 3.5 * grade * gear**5))
    return float(flat * (1 + min(-grade * 2.5, 0.5)))


def grade_ahead(world: World, at: Position) -> float:
    terrain, (dx, dz) = world.get(at.area, Terrain), forward(at.heading)
    return (ground_at(terrain, at.x + dx, at.z + dz) - ground_at(terrain, at.x - dx, at.z - dz)) / 2


def surface_under(world: World, at: Position) -> Surface:
    return world.content.get(Surface, surface_at(world.get(at.area, Terrain), at.x, at.z))


class MovementSystem(System):
    def process(self, world: World) -> None:
        for player, rider in world.each(Rider):
            block, controls = block_of(world, player, RiderBlock), world.get(player, Controls)
            _spend_effort(rider, controls, block, factor(world, player, "sprint_time"))
            if busy := world.find(player, Busy):
                _step_up(world, player, rider, busy.at)
            elif footwork := world.find(player, Footwork):
                _square_up(world, player, rider, controls, footwork)
            else:
                _ride(world, player, rider, controls, block)
            _meet_ground(world, player, rider)


def _spend_effort(rider: Rider, controls: Controls, block: RiderBlock, lasting: float) -> None:
    if controls.sprint and not rider.winded and not controls.brake:
        rider.effort = max(controls.effort, block.sprint_effort)
        rider.meter = max(0.0, rider.meter - TICK_S / (block.sprint_time * lasting))
        rider.winded = rider.meter == 0
    else:
        rider.effort = controls.effort
        rider.meter = min(1.0, rider.meter + TICK_S / block.recovery_time)
        rider.winded = rider.winded and rider.meter < _SECOND_WIND


def _ride(world: World, player: Entity, rider: Rider, controls: Controls, block: RiderBlock) -> None:
    at, handling = world.get(player, Position), handling_of(world, player)
    steer = clamp(controls.steer + handling.pull * min(1.0, abs(rider.speed)), -1.0, 1.0)
    rider.turning += clamp(steer - rider.turning, -7 * TICK_S, 7 * TICK_S)
    lock = full_lock(block.turn, rider.speed, handling)
    at.heading = wrap_angle(at.heading - rider.turning * lock * TICK_S)
    dx, dz = forward(at.heading)

    if controls.brake:
        # Backing up needs no effort, so a rider who brakes while pedalling stays still.
        floor = 0.0 if rider.effort else -_BACKING_SPEED
        rider.speed = max(floor, rider.speed - (_BRAKING if rider.speed > 0 else 2.0) * TICK_S)
    elif rider.rising is None:
        gear, goal = block.gears[rider.gear], 0.0
        if rider.effort:
            grade, surface = grade_ahead(world, at), surface_under(world, at)
            grade *= handling.slope if grade > 0 else 1.0
            goal = cruising_speed(block.steady_speed, rider.effort, gear, grade, surface.speed) * handling.speed
        rider.speed += (goal - rider.speed) * min(1.0, (2.2 / gear**3 if goal > rider.speed else 2.0) * TICK_S)
        if not goal and controls.pedals:
            rider.speed -= _PULLING_UP * handling.speed * TICK_S
        if not goal and rider.speed < 0.3:
            rider.speed = 0.0

    if rider.speed and (contact := _move(world, player, rider, (dx * rider.speed * TICK_S, dz * rider.speed * TICK_S))):
        _glance_off(world, player, rider, controls, contact)


def _move(world: World, player: Entity, rider: Rider, move: Point) -> Contact | None:
    at = world.get(player, Position)
    end, contact = slide(world, at.area, (at.x, at.z), move, girth_of(world, player))
    rider.distance_m += math.dist((at.x, at.z), end)
    at.x, at.z = end
    return contact


def _glance_off(world: World, player: Entity, rider: Rider, controls: Controls, contact: Contact) -> None:
    """A hit costs speed. A wall or shore also turns a rider who is not steering, so hands-off pedalling goes on."""
    at = world.get(player, Position)
    (dx, dz), (nx, nz) = forward(at.heading), contact.outward
    squareness = -(dx * nx + dz * nz)
    if squareness <= 0 or rider.speed <= 0:
        return
    allowed = (9.0 - 6.5 * squareness) * max(1.0, handling_of(world, player).speed * (1 - squareness))
    if rider.speed > allowed + 1.5:
        world.emit(Bumped(player, rider.speed))
    rider.speed = min(rider.speed, allowed)
    if contact.wall and not controls.steer:
        side = math.copysign(1.0, dx * nz - dz * nx)
        at.heading = turn_towards(at.heading, math.atan2(nz * side, -nx * side), 1.6 * TICK_S)


def _step_up(world: World, player: Entity, rider: Rider, goal: Point | None) -> None:
    at = world.get(player, Position)
    rider.speed = rider.turning = 0.0
    if goal is None:
        return
    heading = heading_to((at.x, at.z), goal)
    at.heading = turn_towards(at.heading, heading, 9 * TICK_S)
    gap = math.dist((at.x, at.z), goal) - _ARMS_LENGTH_M
    if gap > 0.02:
        step, (dx, dz), before = min(gap, _STEPPING_UP_SPEED * TICK_S), forward(heading), (at.x, at.z)
        _move(world, player, rider, (dx * step, dz * step))
        rider.speed = math.dist(before, (at.x, at.z)) / TICK_S


def _square_up(world: World, player: Entity, rider: Rider, controls: Controls, footwork: Footwork) -> None:
    at, ahead, aside = world.get(player, Position), 0.0, 0.0
    rider.turning, heading = 0.0, at.heading
    if footwork.foe_at:
        heading = heading_to((at.x, at.z), footwork.foe_at)
        facing = wrap_angle(heading + math.pi) if footwork.step == "turn_tail" else heading
        at.heading = turn_towards(at.heading, facing, 12 * TICK_S)
        gap = math.dist((at.x, at.z), footwork.foe_at) - footwork.apart_m
        if footwork.step in ("back", "turn_tail"):
            ahead = -_BACK_STEP_SPEED
        elif abs(gap) > _SLACK_M:
            ahead = clamp(gap * 7, -_GIVING_GROUND_SPEED, _CLOSING_SPEED * footwork.pace * (footwork.step == "close"))
        aside = controls.steer * _CIRCLING_SPEED * footwork.pace
    rider.speed += clamp(ahead - rider.speed, -_BRAKING * 2 * TICK_S, _BRAKING * 2 * TICK_S)
    if rider.speed or aside:
        dx, dz = forward(heading)
        move = (dx * rider.speed - dz * aside) * TICK_S, (dz * rider.speed + dx * aside) * TICK_S
        _move(world, player, rider, move)


def _meet_ground(world: World, player: Entity, rider: Rider) -> None:
    at = world.get(player, Position)
    ground = ground_at(world.get(at.area, Terrain), at.x, at.z)
    if rider.rising is None:
        at.y = ground
        return
    at.y += (rider.rising - GRAVITY * TICK_S / 2) * TICK_S
    rider.rising -= GRAVITY * TICK_S
    if at.y <= ground:
        at.y = ground
        if rider.rising < 0:
            rider.rising = None
            world.emit(Landed(player))
