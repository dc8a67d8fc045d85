"""Puts changed definitions to use: in a real world, under the real interface, on the null renderer."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from ecs_village.app.screenshot import SCREENS
from ecs_village.art.assets import Assets
from ecs_village.art.sounds.bank import SoundBank
from ecs_village.art.sounds.composer import compose
from ecs_village.art.sounds.music import Music
from ecs_village.art.sounds.sound import Sound
from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import heading_to
from ecs_village.sim import goods
from ecs_village.sim.bodies import BodyBlock, place_of, stand_at
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.buildings.commands import Demolish, Place, StartPlacing
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.daylight import Calendar
from ecs_village.sim.design import design_faults
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.fighting.duelling import Attack
from ecs_village.sim.gear.bag import outfit
from ecs_village.sim.gear.commands import UseItem
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.life.diary import announce
from ecs_village.sim.loot.bringing import bring_forth
from ecs_village.sim.loot.tables import draw
from ecs_village.sim.minds.thinking import MindBlock
from ecs_village.sim.posing import Staged
from ecs_village.sim.progress.lessons import Learning
from ecs_village.sim.quests.commands import AcceptQuest, HearQuest
from ecs_village.sim.quests.offering import offer
from ecs_village.sim.riding.rider import Ride, players
from ecs_village.sim.scenarios import Scenario, begin, prepare, scenarios
from ecs_village.sim.things import Position, Thing, outline_of
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.villages import Village
from ecs_village.sim.weather import begin_weather
from ecs_village.sim.workouts.intervals import Workout, stretched
from ecs_village.sim.workouts.ride import StartWorkout
from ecs_village.ui.text import Words
from ecs_village.ui.village.inspecting import open_inspect
from ecs_village.view.animator import Actor, Animator
from tests.sandbox import Sandbox
from tests.seat import Seat
from tools.clip_strip import EYE, UNDRESSED, hillside, player_of, poses

SLOW_KINDS = ("landscapes", "scenarios", "caves")
"""Each of these makes a valley or a cave."""
_FRAME_S = 0.3
_THINGS = ("buildings", "chests", "creatures", "goods", "items", "scenery")


class Trial:
    """A village with everything changed standing round it, and a player who goes from one to the next."""

    def __init__(self, loaded, home):
        self.loaded, self.content, self.home, self.assets = loaded, loaded.content, home, Assets(loaded.content)
        self.seat, self.placed = None, 0

    def steps(self, mutants, village_s):
        """Pairs of a name and something to call, so that a long run can go on after one that fails."""
        yield "design", lambda: list(design_faults(self.content))
        for each in mutants:
            if each.id in self.content.kinds[each.kind]:
                use = self._thing if each.kind in _THINGS else getattr(self, f"_{each.kind}", None)
                if use:
                    yield str(each), partial(use, each.id)
        yield "village", partial(self._live, village_s)
        for name in SCREENS:
            yield f"screen {name}", partial(self._screen, name)
        yield "save", lambda: self.game.reload()
        yield "new game", lambda: scenarios(self.content)[0]

    def close(self):
        if self.seat:
            self.seat.app.close()
            self.seat = None

    @property
    def game(self):
        if not self.seat:
            game = Sandbox.flat(self.content, size_m=192)
            game.found((0, -12))
            game.settle(4, (8, -4), game.put("cottage", (14, -14)))
            game.world.add(game.player, Learning())
            lay_trails(game.world, game.area, (np.array([(x, 4) for x in range(-90, 90, 2)], np.float32),))
            stock = {each: 50 for each, thing in self.content.all(Thing).items() if thing.block(goods.GoodBlock)}
            goods.make(game.world, game.player, stock)
            self.seat, self.placed = Seat(self.loaded, self.assets, self.home, game, size=(640, 360)), 0
        return self.seat.game

    def _frames(self, count=1, *commands):
        for command in filter(None, commands):
            self.seat.app.session.play.send(command)
        for _ in range(count):
            self.seat.app.frame(_FRAME_S, self.seat.size)
        while self.seat.top is not self.seat.app.ui.screens[0]:
            self.seat.top.close()

    def _next_place(self):
        self.placed += 1
        metres, angle = 24 + 7 * math.sqrt(self.placed % 60), self.placed * 2.4
        return metres * math.sin(angle), metres * math.cos(angle)

    def _visit(self, entity):
        game, (x, z) = self.game, place_of(self.game.world, entity)
        near = x, z + min(20, outline_of(game.world, entity).reach) + 1
        stand_at(game.world, game.player, near, heading_to(near, (x, z)))
        open_inspect(self.seat.app.ui, self.seat.app.session.play, entity)
        self._frames()
        self._frames(2, game.prompt and game.prompt.command, Attack(game.player))

    def _thing(self, name):
        game, thing = self.game, self.content.get(Thing, name)
        if thing.block(ItemBlock):
            item = outfit(game.world, game.player, name)
            self._frames(1, UseItem(game.player, item.serial))
        if thing.block(BuildableBlock):
            x, z = self._next_place()
            stand_at(game.world, game.player, (x, z + 9), math.pi)
            self._frames(1, StartPlacing(game.player, name))
            self._frames(1, Place(game.player, x, z, 0.0))
            self._visit(building := game.put(name, self._next_place()))
            self._frames(1, self.placed % 3 == 0 and Demolish(game.player, building))
        else:
            self._visit(game.spawn(name, self._next_place()))

    def _having(self, block, field, name):
        things = self.content.all(Thing).items()
        return [each for each, thing in things if getattr(thing.block(block), field, None) == name][:1]

    def _minds(self, name):
        for thing in self._having(MindBlock, "rules", name):
            self._thing(thing)
            self._frames(12)

    def _caves(self, name):
        for thing in self._having(EntranceBlock, "cave", name):
            go_in(self.game.world, self.game.player, self.game.spawn(thing, self._next_place()))
            self._frames(3, Ride(self.game.player, 1.0))
            self.close()

    def _scenarios(self, name):
        self.close()
        with suppress(BadInput):
            game = begin(self.content, prepare(self.content, name))
            self.seat = Seat(self.loaded, self.assets, self.home, Sandbox(game), size=(640, 360))
            self._frames(3, Ride(players(game.world)[0], 1.0))
        self.close()

    def _landscapes(self, name):
        for scenario in [
            each for each in scenarios(self.content) if self.content.get(Scenario, each).landscape == name
        ][:1]:
            self._scenarios(scenario)

    def _loot(self, name):
        game = self.game
        bring_forth(game.world, draw(game.world, name), game.at, game.at)
        self._frames(2)

    def _quests(self, name):
        game = self.game
        if quest := offer(game.world, game.world.each(Village)[0][0], only=name):
            self._frames(2, HearQuest(game.player, quest), AcceptQuest(game.player, quest))

    def _occasions(self, name):
        announce(self.game.world, self.game.world.each(Village)[0][0], name, 1)

    def _weather(self, name):
        begin_weather(self.game.world, self.game.area, name, at_once=True)
        self._frames(2)

    def _difficulties(self, name):
        self._frames(1, SetDifficulty(self.game.player, name))

    def _workouts(self, name):
        workout = self.content.get(Workout, name)
        self._frames(2, StartWorkout(self.game.player, workout.name, stretched(workout, 20)))

    def _effects(self, name):
        game = self.game
        self.seat.app.session.view.after_tick([Staged(replace(game.world.get(game.player, Position)), effect=name)])
        self._frames(2)

    def _models(self, name):
        self.assets.prepare([name])

    def _clips(self, name):
        if thing := player_of(self.content, name):
            poses(self.assets, Actor(1, thing, 0, (0, 0, 0), 0.0, 0.0), name, 3, hillside(0.1), UNDRESSED)

    def _rigs(self, _):
        bodies = [each for each, thing in self.content.all(Thing).items() if thing.block(BodyBlock)]
        actors = [Actor(index, each, 0, (0, 0, 0), 0.0, 2.0) for index, each in enumerate(bodies)]
        Animator(self.assets).pose(actors, 0.1, hillside(0.1), EYE)

    def _worn(self, name):
        for thing in self._having(ItemBlock, "worn", name):
            self._thing(thing)

    def _sounds(self, name):
        assert np.isfinite(SoundBank(self.content).take(name, self.content.get(Sound, name).variants - 1)).all()

    def _music(self, name):
        list(zip(range(40), compose(self.content.get(Music, name), np.random.default_rng(1)), strict=False))

    def _text(self, name):
        Words(self.content)(name, count=1, thing=next(iter(self.content.all(Thing))))

    def _live(self, seconds):
        game = self.game
        stand_at(game.world, game.player, (0, 0), 0.0)
        self._workouts(next(iter(self.content.all(Workout))))
        for _ in range(seconds // 3):
            game.world.only(Calendar).first_hour += 72 / seconds  # a whole day goes by
            game.run(3)
            self._frames()

    def _screen(self, name):
        play = self.game and self.seat.app.session.play
        with suppress(BadInput):
            SCREENS[name](self.seat.app.ui, play)
        self._frames()
