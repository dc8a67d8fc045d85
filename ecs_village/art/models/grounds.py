"""What a model's mesh follows from, so that a reload builds again only those that would come out differently."""

from ecs_village.art.models.layout import lay_out
from ecs_village.art.models.model import Model
from ecs_village.art.palette import srgb
from ecs_village.packs.content import Content


def grounds_of(model_id: str, content: Content) -> object:
    """Equal for two contents only if the mesh is. A layout stays the same object while all that it uses does."""
    model = content.get(Model, model_id)
    layout = lay_out(model, content, model.seed)
    colors = {each.style.color for each in layout.pieces} | {each.style.color for each in layout.imports}
    return model, layout, {color: srgb(content, color) for color in colors}
