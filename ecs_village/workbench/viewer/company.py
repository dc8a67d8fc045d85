"""The bodies on the stage: the one that is looked at, its mount, the users of its spots, and a rider for scale."""

from dataclasses import replace

from ecs_village.art.models.model import Model
from ecs_village.packs.content import Content
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.things import Thing
from ecs_village.view.animator import Actor
from ecs_village.view.cast import Costume, Wardrobe
from ecs_village.view.showcase import body_of, mount_for, rig_of, stands_of
from ecs_village.workbench.viewer.show import Show

LEAD, MOUNT, RIDER, _FIRST_USER = range(4)
"""Their entities."""
_BARE = "model "
"""Before a model's id, it stands for a thing that is nothing but that model."""


class StageWardrobe(Wardrobe):
    def _pick(self, thing_id: str, looks: int) -> Costume:
        if not thing_id.startswith(_BARE):
            # A rider would have all its tasks baked ahead, after every edit.
            return replace(super()._pick(thing_id, looks), rides=False)
        model = thing_id.removeprefix(_BARE)
        return self.costume_of(model, BodyBlock(), looks)


def leads(content: Content, show: Show, phase: float) -> list[Actor]:
    """A creature's own gait is played as one, so that a load is carried as in the game. Any other clip is a task."""
    clip = content.get(Clip, show.clip)
    lead = Actor(LEAD, show.thing or _BARE + show.model, show.looks, (0.0, 0.0, 0.0), 0.0, tool=show.tool or None)
    if show.thing and show.tool and show.clip in body_of(content, show.thing).gaits:
        return [replace(lead, speed=clip.speed)]
    lead = replace(lead, clip=show.clip, phase=phase)
    found = mount_for(content, show.clip) if clip.seated else None
    if found and (rig := rig_of(content, found[0])) and rig.seat:
        mount = Actor(MOUNT, found[0], 0, lead.position, 0.0, found[1])
        return [replace(lead, position=(0.0, rig.seat[1], 0.0)), mount]
    return [lead]


def extras(content: Content, show: Show, beside_x: float) -> list[Actor]:
    things = content.all(Thing)
    rider = next((name for name, thing in things.items() if thing.block(RiderBlock) and thing.block(BodyBlock)), None)
    if rider is None:
        return []
    actors = [Actor(RIDER, rider, 0, (beside_x + things[rider].radius + 0.4, 0.0, 0.0), 0.0)] if show.rider else []
    if show.spots and show.thing:
        user = _most_varied_like(content, rider)
        stands = [stand for _, stand in stands_of(things[show.thing], show.spot) if not stand.indoors]
        for entity, stand in enumerate(stands, _FIRST_USER):
            (x, z), y = stand.place, stand.floor_y or 0.0
            actors.append(Actor(entity, user, entity, (x, y, z), stand.heading))
    return actors


def _most_varied_like(content: Content, rider: str) -> str:
    rig = content.get(Model, content.get(Thing, rider).model).rig
    looks = {
        name: len(body.models)
        for name, thing in content.all(Thing).items()
        if (body := thing.block(BodyBlock)) and content.get(Model, thing.model).rig == rig
    }
    return max(looks, key=looks.__getitem__)
