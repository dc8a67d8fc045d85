"""What the level editor calls things, and the lists that it offers."""

from collections import Counter

from ecs_village.art.models.model import Model
from ecs_village.packs.content import Content
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.chests.chest import ChestBlock
from ecs_village.sim.enemies.enemy import EnemyBlock
from ecs_village.sim.loot.tables import LootTable
from ecs_village.sim.things import Thing
from ecs_village.ui.screen import Interface
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Piece
from ecs_village.workbench.widgets import Item

SORTS = {
    "buildings": "house",
    "foes": "bolt",
    "creatures": "paw",
    "chests": "chest",
    "scenery": "round_tree",
    "goods": "purse",
    "items": "slot_weapon",
    "caves": "cave",
}
"""The sign of each, in the order listed."""
SIGNS = {"start": "flag", "thing": "house", "treasure": "star", "room": "cave", "pool": "drop", "passage": "lines"}
_DEEPEST_TABLE = 12


def sort_of(content: Content, thing_id: str) -> str:
    """By what it does where that says more than the folder that defines it."""
    thing = content.get(Thing, thing_id)
    for block, sort in ((EnemyBlock, "foes"), (ChestBlock, "chests"), (EntranceBlock, "caves")):
        if thing.block(block):
            return sort
    return next((sort for sort in SORTS if thing_id in content.kinds.get(sort, ())), "scenery")


def spoken(full_id: str) -> str:
    """For a definition that has no name."""
    return full_id.rpartition(":")[2].replace("_", " ").capitalize()


def thing_items(ui: Interface, only: str = "") -> list[Item]:
    content, order = ui.content, list(SORTS)
    things = {each: content.get(Thing, each) for each in model.placeable(content)}
    sorts = {each: sort_of(content, each) for each in things}
    names = Counter(thing.name for thing in things.values())
    listed = sorted(things, key=lambda each: (order.index(sorts[each]), things[each].name.casefold()))
    return [
        Item(
            each,
            things[each].name,
            things[each].pictured_by,
            note=spoken(each).lower() if names[things[each].name] > 1 else "",
            group=ui.words(f"level_sort_{sorts[each]}"),
        )
        for each in listed
        if only in ("", sorts[each])
    ]


def finds_in(content: Content, table_id: str, depth: int = 0) -> list[str]:
    """All that a loot table can give, the likeliest first."""
    table, found = content.all(LootTable).get(table_id), list[str]()
    if table is None or depth > _DEEPEST_TABLE:
        return found
    for entry in (*table.always, *sorted(table.entries, key=lambda each: -each.weight)):
        found += [entry.thing] if entry.thing else finds_in(content, entry.table or "", depth + 1)
    return list(dict.fromkeys(found))


def likeliest_find(content: Content, table_id: str) -> Thing | None:
    return next((content.get(Thing, each) for each in finds_in(content, table_id)), None)


def treasure_items(ui: Interface) -> list[Item]:
    """Tables that can give a chest come first: they are the likeliest to be wanted."""
    content, items = ui.content, []
    for table_id in content.all(LootTable):
        finds = [content.get(Thing, each) for each in finds_in(content, table_id)]
        chests = any(find.block(ChestBlock) for find in finds)
        group = ui.words("level_tables_chests" if chests else "level_tables_loose")
        picture, sign = (finds[0].pictured_by, "") if finds else ("", SIGNS["treasure"])
        items.append((not chests, Item(table_id, spoken(table_id), picture, group=group, sign=sign)))
    return [item for _, item in sorted(items, key=lambda each: (each[0], each[1].label))]


def thing_of(content: Content, piece: Piece) -> Thing | None:
    return content.all(Thing).get(piece.what) if piece.part.kind in ("thing", "start") else None


def pictured(ui: Interface, thing: Thing | None) -> Thing | None:
    """None if a reload has taken its models away, while the level as it last loaded still has it."""
    return thing if thing and {thing.model, thing.pictured_by} <= ui.content.all(Model).keys() else None


def name_of(ui: Interface, content: Content, piece: Piece) -> str:
    """`content` is the level's own, which has its changed things."""
    kind = piece.part.kind
    if kind == "thing":
        thing = thing_of(content, piece)
        return thing.name if thing else spoken(piece.what)
    return spoken(piece.what) if kind == "treasure" else ui.words(f"level_part_{kind}", number=piece.part.index + 1)
