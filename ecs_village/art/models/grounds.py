"""What a model's mesh follows from, so that a reload builds again only those that would come out differently."""

from ecs_village.art.models.layout import lay_out
from ecs_village.art.models.model import Model
from ecs_village.art.models.parts import Blueprint
from ecs_village.art.palette import Swatch
from ecs_village.art.poses.imported import puppet_of
from ecs_village.packs.content import Content
from ecs_village.sim.animation import Rig


def grounds_of(model_id: str, content: Content) -> frozenset[str]:
    """The ids of the models, rigs and colours that go into it."""
    model = content.get(Model, model_id)
    layout = lay_out(model, content, model.seed)
    colors = {each.style.color for each in layout.pieces} | {each.style.color for each in layout.imports}
    return frozenset({model_id, *layout.asked_for, *colors})


def is_alike(name: str, before: Content, after: Content) -> bool:
    """Whether all that has this id would go into a mesh in the same way."""
    rig, new_rig = before.all(Rig).get(name), after.all(Rig).get(name)
    return (
        before.all(Swatch).get(name) == after.all(Swatch).get(name)
        and (rig and rig.bones) == (new_rig and new_rig.bones)
        and (rig is None or puppet_of(before, name) is puppet_of(after, name))
        and _is_same(before.all(Blueprint).get(name), after.all(Blueprint).get(name))
    )


def _is_same(old: Blueprint | None, new: Blueprint | None) -> bool:
    """A file may name others, which could have changed. The order of parameters counts, so `==` would not do."""
    if old is new or old is None or new is None or old.file or new.file:
        return old is new
    return old.model_dump_json(exclude_unset=True) == new.model_dump_json(exclude_unset=True)
