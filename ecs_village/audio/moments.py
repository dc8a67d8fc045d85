"""The sounds that clips carry: footfalls, and tools landing."""

from collections.abc import Iterable

from ecs_village.audio.soundscape import Soundscape
from ecs_village.sim.terrain import Terrain, surface_at
from ecs_village.view.animator import Moment


def hear_moments(soundscape: Soundscape, terrain: Terrain, moments: Iterable[Moment]) -> None:
    for moment in moments:
        if moment.event.sound:
            soundscape.play(moment.event.sound, moment.position)
        elif moment.event.step:
            soundscape.step(surface_at(terrain, moment.position[0], moment.position[2]), moment.position)
