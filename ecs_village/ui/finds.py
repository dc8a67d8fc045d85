"""News of loot: what was picked up, how rare it is, and whether it beats what is worn."""

from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.sim.gear.appraisal import name_of
from ecs_village.sim.gear.items import Item, rarity_of, slot_of
from ecs_village.sim.gear.uses import PermitWon
from ecs_village.sim.loot.picking import ItemFound, NoRoom
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.notices import Badge
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface


def post_finds(ui: Interface, play: Play, events: Sequence[Event]) -> None:
    for event in events:
        match event:
            case ItemFound(play.player, item, "worn"):
                _post(ui, play, item, ui.words("found_worn"), "tick")
            case ItemFound(play.player, item, "carried", better):
                _post(ui, play, item, ui.words("found_better") if better else "", "triangle")
            case ItemFound(play.player, item, "used") if not any(isinstance(each, PermitWon) for each in events):
                _post(ui, play, item, "", "")
            case NoRoom(play.player, item):
                _post(ui, play, item, ui.words("found_no_room"), "cross", good=False)
            case PermitWon(play.player, thing):
                badge = Badge(
                    ui.content.get(Thing, thing).pictured_by, theme.GOLD, remark=ui.words("found_permit_waits")
                )
                ui.notices.post(ui.words("found_permit", thing=thing), badge=badge)


def _post(ui: Interface, play: Play, item: Item, remark: str, sign: str, *, good: bool = True) -> None:
    rarity, name = rarity_of(play.world, item), name_of(play.world, item)
    stars, grade = (rarity.stars, rarity.name) if slot_of(play.world, item) else (0, "")
    badge = Badge(
        ui.content.get(Thing, item.thing).pictured_by, (*ui.assets.color(rarity.color), 1.0), stars, grade, remark, sign
    )
    ui.notices.post(ui.words(name.text, **name.values), good=good, badge=badge)
