"""Clips: movements of a rig, and the moments in them that the game acts on."""

from typing import Annotated

from pydantic import Field

from ecs_village.packs.schema import Ref, Schema, Seconds, Share

ClipId = Annotated[str, Ref("clips")]


class ClipEvent(Schema):
    at: Share
    """How far through the clip it happens."""
    hit: bool = False
    """A blow lands."""


class Clip(Schema):
    length: Annotated[Seconds, Field(gt=0)]
    events: tuple[ClipEvent, ...] = ()


def hits(clip: Clip) -> list[float]:
    """How far through the clip each blow lands."""
    return [event.at for event in clip.events if event.hit]
