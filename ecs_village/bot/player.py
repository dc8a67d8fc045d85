"""The bot itself: it takes up one aim at a time, and gives up on what is not working."""

from collections.abc import Iterator

from ecs_village.bot.choosing import Aim, choose
from ecs_village.bot.delving import attacker
from ecs_village.bot.hands import SPRINT_EFFORT, Hands
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import CancelPlacing
from ecs_village.sim.work import StopWork, Working
from ecs_village.sim.world import Command, World

_LONGEST_AIM_S = 600.0
_IDLE_S = 3.0


class Bot:
    """What it does follows from the world that it starts in, and from nothing else."""

    def __init__(self, world: World, player: Entity) -> None:
        self._hands = Hands(world, player)
        self._playing = self._play()
        self.aim: Aim | None = None
        self.given_up: list[str] = []

    @property
    def is_sprinting(self) -> bool:
        return self._hands.effort == SPRINT_EFFORT

    def commands(self, pedalled: float | None = None) -> list[Command]:
        """Asked once before each tick. With the effort of someone on a bike, the bot does all but pedal."""
        self._hands.pedalled = pedalled
        next(self._playing)
        return self._hands.commands()

    def _play(self) -> Iterator[None]:
        hands, world = self._hands, self._hands.world
        while True:
            yield from self._let_go()
            self.aim = aim = choose(hands)
            if aim is None:
                yield from hands.wait(_IDLE_S)
                continue
            too_late, worked = world.tick + ticks(_LONGEST_AIM_S), False
            try:
                while world.tick < too_late and (aim.fights or not (worked := attacker(hands) is not None)):
                    yield next(aim.doing)
            except StopIteration as end:
                worked = end.value
            hands.setbacks.note(aim.turn, aim.rest_s)
            if worked:
                hands.setbacks.forget(aim.name)
            else:
                hands.setbacks.note(aim.name)
                self.given_up.append(aim.name)

    def _let_go(self) -> Iterator[None]:
        """Of whatever a saved game or an abandoned aim has left it in the middle of."""
        hands = self._hands
        hands.stand()
        if hands.world.find(hands.player, Placing):
            yield from hands.send(CancelPlacing(hands.player))
        if hands.world.find(hands.player, Working):
            yield from hands.send(StopWork(hands.player))
        yield
