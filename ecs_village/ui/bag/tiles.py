"""A tile: one item, or one lot of goods, as it lies on a shelf."""

from collections.abc import Hashable
from dataclasses import dataclass

from ecs_village.sim.gear.appraisal import beats_worn
from ecs_village.sim.gear.items import Item, rarity_of, slot_of
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas, around
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.theme import Rgba

SIDE = 66
_PICTURE = 56
_PLAIN = theme.mixed(theme.ROW, theme.GREY, 0.12)


@dataclass(frozen=True, slots=True)
class Tile:
    key: Hashable
    """It flies when this turns up in another cell."""
    model: str
    color: Rgba = _PLAIN
    stars: int = 0
    count: int = 1
    new: bool = False
    upgrade: bool = False
    locked: bool = False
    faint: bool = False

    @property
    def rim(self) -> Rgba:
        return theme.mixed(self.color, theme.INK, 0.14)


def item_tile(ui: Interface, play: Play, item: Item, *, may_be_new: bool = True) -> Tile:
    world, rarity = play.world, rarity_of(play.world, item)
    model, new = ui.content.get(Thing, item.thing).pictured_by, may_be_new and item.serial not in play.seen_items
    if not slot_of(world, item):
        return Tile(item.serial, model, new=new)
    color = (*ui.assets.color(rarity.color), 1.0)
    return Tile(item.serial, model, color, rarity.stars, new=new, upgrade=beats_worn(world, play.player, item))


def draw_tile(canvas: Canvas, tile: Tile, x: float, y: float, size: float = 1.0) -> None:
    side = SIDE * size
    box = around(x, y, side)
    canvas.panel(box, theme.mixed(theme.ROW_CHOSEN, tile.color, 0.42), 11 * size)
    canvas.panel(box.grown(-8 * size), theme.faded(theme.WHITE, 0.35), side)
    canvas.panel(box, tile.rim, 11 * size, border=3 * size)
    canvas.sticker(tile.model, x, y - (3 if tile.stars else 0) * size, _PICTURE, size)
    if size < 0.9:
        return
    if tile.stars:
        canvas.panel(around(x, box.bottom - 8, tile.stars * 11 + 7, 15), theme.mixed(tile.color, theme.INK, 0.62), 7)
        for star in range(tile.stars):
            canvas.sign("star", x + (star - (tile.stars - 1) / 2) * 11, box.bottom - 7.5, 12, theme.WHITE)
    if tile.count > 1:
        width = canvas.measure(str(tile.count), theme.SMALL, True) + 10
        canvas.panel(around(box.right - width / 2, box.bottom - 10, width, 20), theme.INK, 9)
        canvas.text(str(tile.count), box.right - 5, box.bottom - 10, theme.SMALL, theme.CREAM, bold=True, align="right")
    if tile.faint:
        canvas.panel(box, theme.faded(theme.ROW, 0.5), 11 * size)
    if tile.locked or tile.upgrade:
        canvas.panel(around(box.right - 9, box.y + 9, 25), theme.WHITE, 13)
        canvas.panel(around(box.right - 9, box.y + 9, 22), theme.INK if tile.locked else theme.GREEN_INK, 11)
        canvas.sign("lock" if tile.locked else "up", box.right - 9, box.y + 8.5, 15, theme.WHITE)
    if tile.new:
        canvas.panel(around(box.x + 7, box.y + 7, 19), theme.WHITE, 10)
        canvas.panel(around(box.x + 7, box.y + 7, 14), theme.RED, 7)
