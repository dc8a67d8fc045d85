"""What the viewer shows, as plain data."""

from dataclasses import dataclass, replace

from ecs_village.art.models.model import Model
from ecs_village.art.poses.imported import IDLE, puppet_of
from ecs_village.packs.content import Content
from ecs_village.sim.bodies import BodyBlock, model_of
from ecs_village.sim.clips import Clip
from ecs_village.sim.construction import ConstructionBlock, Stage
from ecs_village.sim.spots import spots_of
from ecs_village.sim.states import states_of
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Thing
from ecs_village.view.showcase import body_of, player_of, tool_for


@dataclass(frozen=True, slots=True)
class Show:
    model: str
    thing: str = ""
    """Where there is one, it decides the model."""
    clip: str = ""
    tool: str = ""
    hour: float = 10.0
    level: int = 0
    """Of detail."""
    stage: int | None = None
    """Of construction; None is finished."""
    state: str = ""
    ground: str = ""
    looks: int = 0
    footprint: bool = False
    spots: bool = False
    spot: str = ""
    """The only one of those that is shown."""
    bones: bool = False
    rider: bool = False

    @property
    def subject(self) -> str:
        return self.thing or self.model

    def instead(self, other: "Show") -> "Show":
        """The other's subject, under this one's light and with its switches."""
        fresh = replace(self, stage=None, state="", spot="", looks=0)
        return replace(fresh, model=other.model, thing=other.thing, clip=other.clip, tool=other.tool)


def of_model(content: Content, model_id: str) -> Show:
    puppet = puppet_of(content, content.get(Model, model_id).rig)
    return Show(model_id, clip=puppet.acts[IDLE].id if puppet and IDLE in puppet.acts else "")


def of_thing(content: Content, thing_id: str) -> Show:
    """A creature stands as it does in the game."""
    show = replace(of_model(content, content.get(Thing, thing_id).model), thing=thing_id)
    standing = [clip for clip in body_of(content, thing_id).gaits if not content.get(Clip, clip).speed]
    return replace(show, clip=standing[0]) if standing and content.get(Model, show.model).rig else show


def with_clip(content: Content, show: Show, clip_id: str) -> Show:
    return replace(show, clip=clip_id, tool=(clip_id and tool_for(content, clip_id)) or "")


def of_clip(content: Content, clip_id: str) -> Show | None:
    """On a creature of the clip's own rig, or else on a model of it, or else on a creature with its bones."""
    rig, player, models = content.get(Clip, clip_id).rig, player_of(content, clip_id), content.all(Model)
    exact = next((name for name, model in models.items() if rig and model.rig == rig), None)
    if player and (not exact or models[content.get(Thing, player).model].rig == rig):
        return with_clip(content, of_thing(content, player), clip_id)
    return with_clip(content, Show(exact), clip_id) if exact else None


def stages_of(thing: Thing | None) -> tuple[Stage, ...]:
    block = thing.block(ConstructionBlock) if thing else None
    return block.stages if block else ()


def possible(content: Content, show: Show) -> Show | None:
    """As much of it as these packs define, or None without its subject. The rest comes back when its files do."""
    thing = content.all(Thing).get(show.thing)
    if not (thing if show.thing else show.model in content.all(Model)):
        return None
    model = model_of(thing, thing.block(BodyBlock) or BodyBlock(), show.looks) if thing else show.model
    plays = show.clip in content.all(Clip) and content.get(Model, model).rig and show.stage is None
    stages = stages_of(thing)
    return replace(
        show,
        model=model,
        clip=show.clip if plays else "",
        tool=show.tool if plays and show.tool in content.all(Model) else "",
        stage=min(show.stage, len(stages) - 1) if stages and show.stage is not None else None,
        state=show.state if thing and show.state in states_of(thing) else "",
        spot=show.spot if thing and show.spot in spots_of(thing) else "",
        ground=show.ground if show.ground in content.all(Surface) else "",
    )
