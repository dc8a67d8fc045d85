"""Everything that the player hears. It reads the world and never changes it."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import numpy as np

from ecs_village.art.sounds.ambience import Ambience
from ecs_village.art.sounds.bank import KEPT, SoundBank
from ecs_village.art.sounds.composer import Band
from ecs_village.art.sounds.cues import answer, cues_by_event, doer, subject
from ecs_village.art.sounds.music import Music
from ecs_village.art.sounds.sound import Sound
from ecs_village.audio.listener import CENTRED, Listener
from ecs_village.audio.output import Output
from ecs_village.audio.surroundings import Surroundings, beside
from ecs_village.audio.voices import Shot, Stream
from ecs_village.core.arrays import Vec3
from ecs_village.core.easing import ease
from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.sim.areas import Underground
from ecs_village.sim.daylight import hour
from ecs_village.sim.posing import Staged
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Surface, Terrain
from ecs_village.sim.things import Position
from ecs_village.sim.weather import conditions
from ecs_village.sim.world import World
from ecs_village.view.frame import Camera

_SURVEY_S = 0.25
_SAME_MOMENT_S = 0.04
"""Copies of a sound closer together than this would be heard as one, only too loud."""
_EFFORT_SETTLES_S = 3.0
_IDLE_EFFORT = 0.4
"""What the music follows while nobody is playing."""
_PAUSED_AMBIENCE = 0.35
_FAINTEST = 0.01
_BUSTLE_PER_S, _BUSTLE_AT_ONCE = 14.0, 8.0
"""The most sounds that clips make, beyond `_CLOSE_M` from the listener. Footsteps give way first."""
_CLOSE_M = 3.0


class Soundscape:
    def __init__(self, content: Content, output: Output, seed: int | None = None) -> None:
        self._content, self._output = content, output
        self._bank = SoundBank(content)
        self._chance = random.Random(seed)
        self._band = Band(self._bank, np.random.default_rng(seed))
        self._band.effort = _IDLE_EFFORT
        self._music = Stream("music", self._band.more)
        self._loops = self._new_loops()
        self._cues = cues_by_event(content, "sound")
        self._effects = self._ambience = self._music_volume = 1.0
        self._listener: Listener | None = None
        self._now = 0.0
        self._surveyed_at = -_SURVEY_S
        self._bustle = _BUSTLE_AT_ONCE
        self._last: dict[str, tuple[float, Shot]] = {}
        self._until_call: dict[str, float] = {}
        self._prepare()

    def follow(self, content: Content) -> None:
        """Takes up other content. Music and loops that it leaves as they were play on."""
        before, self._content, self._bank = self._content, content, SoundBank(content, self._bank)
        if _score(before) != _score(content):
            self._output.drop(self._music)
            band, self._band = self._band, Band(self._bank, np.random.default_rng(self._chance.getrandbits(32)))
            self._band.effort, self._band.hour, self._band.underground = band.effort, band.hour, band.underground
            self._music = Stream("music", self._band.more)
        playing, self._loops = self._loops, self._new_loops()
        for name, stream in playing.items():
            if name in self._loops and _loop(before, name) == _loop(content, name):
                self._loops[name] = stream
            else:
                self._output.drop(stream)
        self._cues, self._last = cues_by_event(content, "sound"), {}
        self._prepare()

    def _new_loops(self) -> dict[str, Stream]:
        ambiences = self._content.all(Ambience).items()
        return {name: Stream(name, partial(self._bank.wide, each.loop)) for name, each in ambiences if each.loop}

    def set_volumes(self, master: float, effects: float, ambience: float, music: float) -> None:
        """Each from 0 to 1. They are squared, so that a slider's steps sound even."""
        self._effects, self._ambience, self._music_volume = (
            (clamp(master, 0.0, 1.0) * clamp(volume, 0.0, 1.0)) ** 2 for volume in (effects, ambience, music)
        )

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """For screens that are opened again without the player having asked."""
        effects, self._effects = self._effects, 0.0
        try:
            yield
        finally:
            self._effects = effects

    def cue(self, name: str) -> None:
        """Answers a moment in the interface: one of `INTERFACE_CUES`."""
        if sound := next((cue.sound for cue in self._cues.get(name, ()) if cue.tag is None), None):
            self._sound(sound, None, self._effects)

    def hear(self, world: World, player: Entity, events: Sequence[Event]) -> None:
        """Answers the events of one tick."""
        for event in events:
            if isinstance(event, Staged) and event.sound and event.at.area == _area_of(world, player):
                self._sound(event.sound, (event.at.x, event.at.y, event.at.z), self._effects)
            if not (cues := self._cues.get(event.label())):
                continue
            about = subject(world, event)
            cue, at = answer(cues, about, events), about.at
            if cue is None or cue.sound is None:
                continue
            actor = doer(event, player)
            if cue.private or (at is None and actor == player):
                if actor == player:
                    self._sound(cue.sound, None, self._effects)
            elif (at := at or world.find(actor, Position)) and at.area == _area_of(world, player):
                self._sound(cue.sound, (at.x, at.y, at.z), self._effects)

    def play(self, sound: str, at: Vec3 | None = None) -> None:
        """Plays a sound by its full or bare id. One that no pack defines is silent."""
        if (sound_id := self._content.find(Sound, sound)) and self._has_room(sound_id, at, 0.0):
            self._sound(sound_id, at, self._effects)

    def step(self, surface: str, at: Vec3) -> None:
        surface_id = self._content.find(Surface, surface)
        sound_id = self._content.get(Surface, surface_id).step if surface_id else None
        if sound_id and self._has_room(sound_id, at, _BUSTLE_AT_ONCE / 2):
            self._sound(sound_id, at, self._effects * self._chance.uniform(0.75, 1.0))

    def update(
        self, dt: float, camera: Camera | None, world: World | None, player: Entity | None, paused: bool
    ) -> None:
        self._now += dt
        self._bustle = min(self._bustle + dt * _BUSTLE_PER_S, _BUSTLE_AT_ONCE)
        self._listener = Listener(camera) if camera else None
        since = self._now - self._surveyed_at
        if since < _SURVEY_S:
            return
        self._surveyed_at = self._now
        rider = world.find(player, Rider) if world and player is not None and not paused else None
        effort = rider.effort if rider else _IDLE_EFFORT
        self._band.effort += (effort - self._band.effort) * ease(since, 1 / _EFFORT_SETTLES_S)
        surroundings, area = None, _area_of(world, player) if world else None
        if world and camera and area is not None:
            self._band.hour, self._band.underground = hour(world), world.has(area, Underground)
            terrain, weather = world.get(area, Terrain), conditions(world, area)
            speed = abs(rider.speed) if rider else 0.0
            surroundings = Surroundings(
                terrain, camera.target, self._band.hour, speed, weather, underground=self._band.underground
            )
        self._output.hold(self._music, self._music_volume)
        for name, ambience in self._content.all(Ambience).items():
            level = surroundings.level(ambience) if surroundings else 0.0
            if level and ambience.by and world and camera and area is not None:
                level *= beside(world, area, camera.target, ambience.by)
            volume = ambience.volume * self._ambience * (_PAUSED_AMBIENCE if paused else 1.0)
            if ambience.loop:
                self._output.hold(self._loops[name], level * volume)
            if surroundings and ambience.calls and self._call_is_due(name, ambience, level * min(since, 1.0)):
                self._sound(self._chance.choice(ambience.calls), surroundings.place_for(ambience, self._chance), volume)

    def close(self) -> None:
        self._output.close()

    def _prepare(self) -> None:
        """Has the takes made before they are needed, short sounds first, since those must be the most punctual."""
        sounds = self._content.all(Sound)
        calls = {call for ambience in self._content.all(Ambience).values() for call in ambience.calls}
        instruments = {part.sound for music in self._content.all(Music).values() for part in music.parts.values()}
        takes = [
            (variant > 0, name in calls, sound.length_s, name, variant)
            for name, sound in sounds.items()
            if not sound.loop and name not in instruments
            for variant in range(sound.variants)
        ]
        self._output.prepare(partial(self._bank.take, *take[3:]) for take in sorted(takes)[: KEPT // 2])

    def _has_room(self, sound_id: str, at: Vec3 | None, spare: float) -> bool:
        """Rations a crowd's sounds. The farther off one is, the sooner it gives way."""
        away_m = math.dist(at, self._listener.camera.target) if at and self._listener else 0.0
        if away_m < _CLOSE_M:
            return True
        far = away_m / self._content.get(Sound, sound_id).reach
        if far >= 1 or self._bustle < 1 + spare + far * (_BUSTLE_AT_ONCE - 1 - spare):
            return False
        self._bustle -= 1
        return True

    def _call_is_due(self, name: str, ambience: Ambience, passed_s: float) -> bool:
        left = (self._until_call.get(name) or ambience.every * self._chance.random()) - passed_s
        self._until_call[name] = left if left > 0 else ambience.every * self._chance.uniform(0.3, 1.7)
        return left <= 0 < passed_s

    def _sound(self, sound_id: str, at: Vec3 | None, volume: float) -> None:
        sound = self._content.get(Sound, sound_id)
        left, right = self._listener.gains(at, sound.reach) if at and self._listener else CENTRED
        if max(left, right) < _FAINTEST or not volume:
            return
        left, right = left * volume, right * volume
        when, last = self._last.get(sound_id, (-math.inf, None))
        if last and self._now - when < _SAME_MOMENT_S and left + right < 2 * (last.left + last.right):
            return
        if last and sound.variants > 1:
            variant = (last.variant + self._chance.randrange(1, sound.variants)) % sound.variants
        else:
            variant = self._chance.randrange(sound.variants)
        shot = Shot(sound_id, variant, left, right, self._bank.taker(sound_id, variant))
        self._last[sound_id] = self._now, shot
        self._output.play(shot)


def _score(content: Content) -> object:
    """All that the music follows from."""
    pieces = list(content.all(Music).values())
    return pieces, [content.get(Sound, part.sound) for music in pieces for part in music.parts.values()]


def _loop(content: Content, ambience: str) -> Sound | None:
    return content.all(Sound).get(content.get(Ambience, ambience).loop or "")


def _area_of(world: World, player: Entity | None) -> Entity | None:
    """The player's area, or the first where there is no player."""
    if player is not None and (at := world.find(player, Position)):
        return at.area
    return next((area for area, _ in world.each(Terrain)), None)
