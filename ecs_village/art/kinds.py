"""The folders of a pack that hold art."""

from ecs_village.art.effects import Effect
from ecs_village.art.models.model import Model
from ecs_village.art.palette import Swatch
from ecs_village.art.sounds.ambience import Ambience
from ecs_village.art.sounds.cues import Cue
from ecs_village.art.sounds.music import Music
from ecs_village.art.sounds.sound import Sound
from ecs_village.art.worn import Worn
from ecs_village.packs.schema import Kind
from ecs_village.sim.animation import Rig

KINDS = (
    Kind("colors", Swatch, also=("colours", "palette")),
    Kind("models", Model),
    Kind("rigs", Rig),
    Kind("worn", Worn),
    Kind("effects", Effect, also=("particles",)),
    Kind("sounds", Sound),
    Kind("cues", Cue),
    Kind("ambience", Ambience, also=("ambiance",)),
    Kind("music", Music),
)
