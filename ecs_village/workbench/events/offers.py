"""What an event may be given: a bone, an effect and a sound."""

from collections.abc import Iterable

from ecs_village.art.effects import Effect
from ecs_village.art.poses.imported import puppet_of
from ecs_village.art.sounds.sound import Sound
from ecs_village.packs.content import Content
from ecs_village.sim.animation import TOOL, Rig
from ecs_village.sim.clips import Clip
from ecs_village.ui.screen import Interface
from ecs_village.workbench.viewer.lists import NOTHING, short
from ecs_village.workbench.widgets import Item


def bones_for(content: Content, clip: Clip, body: Rig | None) -> list[str]:
    """Those of the rig that the clip is written for, whoever is playing it."""
    rig = content.all(Rig).get(clip.rig or "") or body
    has_tool = rig and (rig.arms or clip.tool) and not puppet_of(content, clip.rig)
    return [*([TOOL] if has_tool else []), *(rig.bones if rig else ())]


def bones(ui: Interface, names: Iterable[str]) -> list[Item]:
    return [Item(NOTHING, ui.words("events_no_bone")), *(Item(name, name) for name in names)]


def effects(ui: Interface) -> list[Item]:
    """A steady one would never end."""
    return _by_pack(ui, [name for name, effect in ui.content.all(Effect).items() if not effect.steady], "star")


def sounds(ui: Interface) -> list[Item]:
    """Loops are for wind and wheels."""
    return _by_pack(ui, [name for name, sound in ui.content.all(Sound).items() if not sound.loop], "speaker")


def _by_pack(ui: Interface, names: list[str], sign: str) -> list[Item]:
    items = [Item(NOTHING, ui.words("events_none"))]
    for pack in reversed(ui.content.packs):
        own = sorted(name for name in names if name.startswith(f"{pack.id}:"))
        items += [Item(name, short(name), sign=sign, group=pack.name) for name in own]
    return items
