"""What the viewer's lists offer."""

from ecs_village.art.models.model import Model
from ecs_village.packs.content import Content
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import Clip
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Thing
from ecs_village.ui.screen import Interface
from ecs_village.workbench.viewer.show import Show, of_model, of_thing
from ecs_village.workbench.widgets import Item

_MODEL = "model "
"""Before an item's id, since a thing and its model often have the same one."""
NOTHING = "-"


def short(full_id: str) -> str:
    return full_id.partition(":")[2] or full_id


def item_of(show: Show) -> str:
    return show.thing or _MODEL + show.model


def chosen(content: Content, item_id: str) -> Show:
    return of_model(content, item_id.removeprefix(_MODEL)) if item_id.startswith(_MODEL) else of_thing(content, item_id)


def subjects(ui: Interface) -> list[Item]:
    """The last pack's come first, since that is the one being worked on."""
    items = []
    for pack in reversed(ui.content.packs):
        things = [(name, each) for name, each in ui.content.all(Thing).items() if name.startswith(f"{pack.id}:")]
        group = ui.words("viewer_things", pack=pack.name)
        items += [
            Item(name, thing.name, model=thing.model, note=_unlike(short(name), thing.name), group=group)
            for name, thing in sorted(things, key=lambda each: each[1].name)
        ]
        group = ui.words("viewer_models", pack=pack.name)
        models = sorted(name for name in ui.content.all(Model) if name.startswith(f"{pack.id}:"))
        items += [Item(_MODEL + name, short(name), model=name, group=group) for name in models]
    return items


def _unlike(bare_id: str, name: str) -> str:
    return "" if bare_id == name.lower().replace(" ", "_") else bare_id


def bodies(ui: Interface) -> list[Item]:
    models = ui.content.all(Model)
    return [item for item in subjects(ui) if models[item.model].rig]


def clips(ui: Interface, show: Show | None = None) -> list[Item]:
    """By rig, starting with the one on show and those that have no bone that it lacks."""
    content, rigs = ui.content, ui.content.all(Rig)
    own = model.rig if show and (model := content.all(Model).get(show.model)) else None
    bones = rigs[own].bones.keys() if own else set()

    def order(name: str) -> tuple[bool, bool, str, str]:
        rig = content.get(Clip, name).rig
        return rig != own, not (rig and rigs[rig].bones.keys() <= bones), rig or "", short(name)

    items = []
    for name in sorted(content.all(Clip), key=order):
        clip = content.get(Clip, name)
        group = ui.words("viewer_for_rig", rig=short(clip.rig)) if clip.rig else ui.words("viewer_for_any")
        length = ui.words("viewer_seconds", seconds=ui.words.figure(clip.length, 2))
        items.append(Item(name, short(name), note=f"{short(clip.rig or '')}  {length}".strip(), group=group))
    return items


def tools(ui: Interface) -> list[Item]:
    held = {model for clip in ui.content.all(Clip).values() for model in clip.holds}
    groups = {True: ui.words("viewer_usually_held"), False: ui.words("viewer_other_models")}
    models = sorted(ui.content.all(Model), key=lambda name: (name not in held, short(name)))
    items = [Item(name, short(name), model=name, group=groups[name in held]) for name in models]
    return [Item(NOTHING, ui.words("viewer_nothing")), *items]


def grounds(ui: Interface) -> list[Item]:
    surfaces = ui.content.all(Surface).items()
    return [Item(name, each.name, color=(*ui.assets.color(each.colors[0]), 1.0)) for name, each in surfaces]
