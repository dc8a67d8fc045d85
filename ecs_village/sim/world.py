"""What every feature builds on: the world, systems, commands and reasons."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import esper

from ecs_village.core.events import Event
from ecs_village.core.world import Entity, EntityWorld
from ecs_village.packs.content import Content

_T = TypeVar("_T", bound=type)
_F = TypeVar("_F", bound=Callable[..., object])


class World(EntityWorld):
    def __init__(self, content: Content, seed: int) -> None:
        super().__init__(seed)
        self.content = content
        self.dormant: Mapping[str, bytes] = {}
        """What is kept for missing packs. It is carried from save to save, and nothing in play reads it."""


class System(esper.Processor):
    """Runs once a tick and keeps nothing between ticks: whatever must last is a component."""

    def process(self, world: World) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Reason:
    """Why not, as the id of a text and the values for its gaps. A thing's id is shown as its name."""

    text: str
    values: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Command:
    """Something that a player asks for. The interface calls `check` for its previews; the game calls both."""

    player: Entity

    def check(self, world: World) -> Reason | None:
        return None

    def apply(self, world: World) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Refused(Event):
    player: Entity
    reason: Reason


COMMANDS: dict[str, type[Any]] = {}


def command(cls: _T) -> _T:
    """Marks a command as one that a replay may hold. Its class and field names are part of the replay format."""
    COMMANDS[cls.__name__] = cls
    return cls


def add_hook(hooks: list[_F], hook: _F) -> _F:
    """Keeps them in order of name, so that the order of imports decides nothing."""
    hooks.append(hook)
    hooks.sort(key=lambda each: (each.__module__, each.__name__))
    return hook
