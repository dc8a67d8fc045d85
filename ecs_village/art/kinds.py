"""The folders of a pack that hold art."""

from ecs_village.art.effects import Effect
from ecs_village.art.models.model import Model, brings
from ecs_village.art.models.parts import FILE_ENDINGS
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
    Kind("models", Model, files=FILE_ENDINGS, brings=brings),
    Kind("rigs", Rig),
    Kind("worn", Worn),
    Kind("effects", Effect, also=("particles",)),
    Kind("sounds", Sound, files=(".wav",)),
    Kind("cues", Cue),
    Kind("ambience", Ambience, also=("ambiance",)),
    Kind("music", Music),
)
