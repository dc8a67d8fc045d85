"""Choosing a villager's trade."""

from functools import partial

from ecs_village.core.world import Entity
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.orders import AssignTrade
from ecs_village.sim.villagers import Trade, Villager
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.play import Play
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface
from ecs_village.ui.village.chains import capital


def _work_of(world: World, trade: str) -> str:
    offers = catalogue(world).offers.values()
    return "\n".join(dict.fromkeys(capital(offer.doing) for offer in offers if offer.trade == trade))


@reopens
def trade_dialog(ui: Interface, play: Play, who: Entity) -> Dialog:
    words, villager = ui.words, play.world.get(who, Villager)

    def assign(trade: str | None) -> None:
        play.send(AssignTrade(play.player, who, trade))
        dialog.close()

    def entry(trade: str | None) -> Entry:
        name = ui.content.get(Trade, trade).name if trade else words("no_trade")
        about = _work_of(play.world, trade) if trade else words("no_trade_about")
        skill = round(villager.skills.get(trade or "", 0.0) * 100)
        return Entry(
            name,
            partial(Detail, name, about, footnote=words("trade_about") if trade else ""),
            words("percent", count=skill) if skill else "",
            choose=Button(words("select"), partial(assign, trade)),
            marked=trade == (villager.trade if villager.assigned else None),
            mark=("tick", theme.GREEN_INK),
        )

    trades = sorted(ui.content.all(Trade), key=lambda each: (each != villager.trade, -villager.skills.get(each, 0.0)))
    entries = [entry(None), *map(entry, trades)]
    dialog = Dialog(ui, words("trade_for", name=villager.name), lambda: [Tab("", entries)])
    return dialog
