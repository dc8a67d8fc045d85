"""Feet that stay where they are put, on a build whose legs and boots are not the performer's."""

from dataclasses import dataclass

import numpy as np

from ecs_village.art.mocap.build import Build
from ecs_village.art.mocap.performance import UP, Performance, resampled
from ecs_village.art.poses.joints import about, lengths, turned
from ecs_village.core.arrays import Array
from ecs_village.core.easing import smooth_within
from ecs_village.core.numerics import ndimage

_STILL = 0.45
"""Legs a second."""
_STILL_OF_PACE = 0.25
_LOW = 0.07
"""Legs above the floor."""
_CLEARANCE = 0.03
"""Legs under a swinging foot. A long boot would drag where the performer's shoe did not."""
_CLEAR_IN_FRAMES = 2.0
_BRIEF_S = 0.08
_LEVEL_DEGREES = 6.0
_STRAIGHTEST = 0.99
"""Of a leg's length. A knee snaps over the last of its reach."""


@dataclass(frozen=True, slots=True, eq=False)
class Contact:
    down: Array
    """By frame."""
    on_toe: Array
    """By frame, the toe rather than the heel is what a flat foot swivels on."""

    def laps(self, count: int) -> "Contact":
        return Contact(lapped(self.down, count), lapped(self.on_toe, count))


def lapped(values: Array, count: int) -> Array:
    """A loop's frames several times over. Its last frame is its first."""
    return np.concatenate([values[:-1]] * count + [values[:1]])


def runs(flags: Array) -> list[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(flags.astype(int), prepend=0, append=0)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def contact_of(take: Performance, side: str) -> Contact:
    """The foot is down while its heel or its toe is low and still."""
    ankle, toe, turns = take.points[f"foot_{side}"], take.points[f"toe_{side}"], take.turns[f"foot_{side}"]
    reach = turned(turns.swapaxes(1, 2), toe - ankle).mean(axis=0)
    under = min(reach[1], -0.05) * UP
    heel = ankle + turned(turns, under)
    speeds = lengths(np.array([take.velocity(heel), take.velocity(toe)]))
    low = np.array([heel[:, 1] - under[1], toe[:, 1] - reach[1]]) < _LOW
    still = np.maximum(_STILL, _STILL_OF_PACE * lengths(take.velocity(take.points["hips"])))
    down: Array = np.logical_or(*(low & (speeds < still)))
    brief = _BRIEF_S / take.frame_s
    for state in (False, True):
        for start, stop in runs(down == state):
            if stop - start < brief / (1 + state) and start and stop < len(down):
                down[start:stop] = not state
    return Contact(down, ndimage.median_filter(speeds[1] - speeds[0], 9, mode="nearest") < 0)


def levelled(degrees: Array, contact: Contact) -> Array:
    """A boot that is nearly flat on the ground is quite flat, and it never stands on its edge."""
    grounded = ndimage.gaussian_filter1d(ndimage.maximum_filter1d(contact.down.astype(float), 7), 1.5, mode="nearest")
    slack = (degrees + 180) % 360 - 180
    slack[:, 0] *= 1 - smooth_within(abs(slack[:, 0]) / _LEVEL_DEGREES - 0.5)
    result: Array = degrees - slack * (1, 0, 1) * grounded[:, None]
    return result


def _sole(build: Build, side: str, degrees: Array) -> tuple[Array, Array]:
    """(2, frames, 3): the heel and the toe from the ankle. Also which of them the baked foot rolls over."""
    foot = f"foot_{side}"
    turns = about(1, np.radians(degrees[:, 1])) @ about(0, np.radians(degrees[:, 0]))
    ends = build.body.rig.legs[build.bones[foot]].sole
    return np.array([turned(turns, np.array((0, -build.joint(foot)[1], z))) for z in ends]), degrees[:, 0] > 0


def planted(build: Build, side: str, ankle: Array, degrees: Array, contact: Contact) -> Array:
    """The ankle's path, changed as little as will hold the sole's pivot still and keep it out of the ground."""
    sole, tiptoe = _sole(build, side, degrees)
    pivots = np.where(abs(degrees[:, 0]) < 1, contact.on_toe, tiptoe).astype(int)
    steps = -np.diff(sole, axis=1)[pivots[1:], np.arange(len(ankle) - 1)]
    rolling = np.vstack((np.zeros(3), steps.cumsum(axis=0)))
    resting = -sole[..., 1].min(axis=0)
    shift = rolling - ankle
    for start, stop in runs(contact.down):
        shift[start:stop] -= shift[start:stop].mean(axis=0)
    shift[:, 1] = resting - ankle[:, 1]
    held = np.flatnonzero(contact.down)
    path: Array = ankle + (resampled(shift[held], held, np.arange(len(ankle))) if len(held) else 0)
    aloft = ndimage.distance_transform_edt(~contact.down) if len(held) else np.inf
    clear = _CLEARANCE * build.leg_m * (1 - np.exp(-aloft / _CLEAR_IN_FRAMES))
    path[:, 1] = np.maximum(path[:, 1], resting + clear)
    return path


def foot_track(build: Build, side: str, ankle: Array, degrees: Array) -> Array:
    """The `move` that puts the ankle there, given that baking rolls a tipped foot over its heel or toe."""
    sole, tiptoe = _sole(build, side, degrees)
    flat, _ = _sole(build, side, degrees * (0, 1, 0))
    rolled = (flat - sole)[tiptoe.astype(int), np.arange(len(ankle))]
    track: Array = ankle - rolled - build.joint(f"foot_{side}")
    return track


def crouch(tops: Array, ankles: Array, down: Array, leg_m: float) -> Array:
    """By frame, how far the hips must sink for both legs to reach. Each array has a row for each leg."""
    way = tops - ankles
    highest = np.sqrt(np.maximum((_STRAIGHTEST * leg_m) ** 2 - way[..., 0] ** 2 - way[..., 2] ** 2, 0))
    needed = np.where(down, way[..., 1] - highest, 0).max(axis=0).clip(0, leg_m / 4)
    eased: Array = ndimage.gaussian_filter1d(
        ndimage.maximum_filter1d(needed, 13, mode="nearest"), 3, mode="nearest", truncate=2
    )
    return eased
