"""Lessons: the first ten minutes, one short thing to do at a time."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Prose, Ref, Schema, Seconds
from ecs_village.sim.plans.verbs.showing import Said
from ecs_village.sim.progress.deeds import Opened, nearest
from ecs_village.sim.progress.tally import LOOK_EVERY, note
from ecs_village.sim.ranking import Requirement, Requirements, renown_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Command, Reason, World, command

_Line = Annotated[str, Field(min_length=1, max_length=80), Prose()]


class Lesson(Schema):
    """One thing that a new player is taught."""

    name: Annotated[str, Field(min_length=1, max_length=30), Prose()]
    line: _Line
    """What to do. While something must be gathered first, the game says that instead."""
    action: Annotated[str, Field(max_length=40)] | None = None
    """The action whose button goes with the line, by its name in `controls/`. A space parts two."""
    on_bike: _Line | None = None
    """For a player who is pedalling, in place of both."""
    order: int = 1000
    """The lowest that is neither done nor held back by `when` is shown."""
    when: Requirements = ()
    """It is held back until all of these are met."""
    done: Requirement
    """It counts from the start of the game, shown or not."""
    patience: Seconds | None = None
    """After it has been shown for this long, the lessons go on without it."""
    greeting: _Line | None = None
    """What the nearest villager says when it is done."""


@component
@dataclass(slots=True)
class Learning:
    """On a player, until the lessons are over."""

    done: list[Annotated[str, Ref("lessons")]] = field(default_factory=list)
    shown: dict[str, Tick] = field(default_factory=dict)
    """For how long, for those with a `patience`."""


@dataclass(frozen=True, slots=True)
class LessonLearned(Event):
    player: Entity
    lesson: str


def _left(world: World, player: Entity) -> dict[str, Lesson]:
    if not (learning := world.find(player, Learning)):
        return {}
    lessons = sorted(world.content.all(Lesson).items(), key=lambda pair: pair[1].order)
    return {each: lesson for each, lesson in lessons if each not in learning.done}


def current_lesson(world: World, player: Entity) -> str | None:
    ready = (each for each, lesson in _left(world, player).items() if all(need.is_met(world) for need in lesson.when))
    return next(ready, None)


def teach(world: World, player: Entity, learning: Learning) -> None:
    shown = current_lesson(world, player)
    for each, lesson in _left(world, player).items():
        if lesson.done.is_met(world):
            learning.done.append(each)
            if each == shown:
                world.emit(LessonLearned(player, each))
            if lesson.greeting and (who := nearest(world, player, (who for who, _ in world.each(Villager)))):
                world.emit(Said(who, lesson.greeting))
        elif each == shown and lesson.patience is not None:
            learning.shown[each] = learning.shown.get(each, 0) + LOOK_EVERY
            if learning.shown[each] >= ticks(lesson.patience):
                learning.done.append(each)
    if not _left(world, player):
        world.remove(player, Learning)


def mend_lessons(world: World) -> None:
    """Two that were done may since have been renamed into one."""
    for _, learning in world.each(Learning):
        learning.done = list(dict.fromkeys(learning.done))


@command
@dataclass(frozen=True, slots=True)
class SkipLessons(Command):
    def apply(self, world: World) -> None:
        world.remove(self.player, Learning)


@command
@dataclass(frozen=True, slots=True)
class NoteOpened(Command):
    """The simulation cannot see screens, so the interface tells it of those that a lesson is waiting for."""

    action: str

    def check(self, world: World) -> Reason | None:
        awaited = (lesson.done for lesson in _left(world, self.player).values())
        return (
            None
            if any(isinstance(need, Opened) and need.action == self.action for need in awaited)
            else Reason("cannot")
        )

    def apply(self, world: World) -> None:
        if renown := renown_of(world):
            note(renown, f"opened {self.action}")
