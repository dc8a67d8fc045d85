"""New levels, and opening scenarios as levels."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from ecs_village.core.errors import BadInput
from ecs_village.packs.content import Content
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.caves.planning import plan
from ecs_village.sim.caves.steps import finish
from ecs_village.sim.exploring import LandmarkBlock
from ecs_village.sim.scenarios import Scenario, scenarios
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import Landscape
from ecs_village.workbench.documents.ids import id_from, numbered
from ecs_village.workbench.level.model.heirs import OWN, key_of
from ecs_village.workbench.level.model.state import Entry, Level, as_list, dumped

Written = Callable[[str, str], Any]
"""From a kind and a full id, what the pack's files hold for it, or None."""
CAVE_NAME_LETTERS = 28
_READ = ("name", "landscape", "seed", "player", "starts_at", "things", "treasure", "terrain", "water_level")
_ON_THE_MEADOW = {"at": [30, 50], "facing": 200}
_SMALLEST_CAVE = {"start": [0, -36], "passages": [[[0, -36], [0, 0]]], "rooms": [{"at": [0, 0], "radius": 15}]}


def mouth_id(level_id: str) -> str:
    return f"{level_id}{OWN}entrance"


def _unwritten(kind: str, full_id: str) -> None:
    return None


def new_valley(
    content: Content,
    pack_id: str,
    name: str,
    landscape: str | None = None,
    seed: int = 1,
    written: Written = _unwritten,
) -> Level:
    landscapes, level_id = content.all(Landscape), _free_id(content, pack_id, name, written)
    scenario = {
        "name": name.strip() or level_id.partition(":")[2],
        "landscape": landscape or min(landscapes, key=lambda each: landscapes[each].size_m),
        "seed": seed,
        "same_land": True,
        "player": _player(content),
    }
    return Level({("scenarios", level_id): scenario}, level_id, None, content, {"player": {}})


def _player(content: Content) -> Entry:
    """Dressed as for a cave, since a level may have foes anywhere."""
    every = [content.get(Scenario, each) for each in scenarios(content)]
    player = next((each for each in every if each.starts_at), every[0]).player
    return {"thing": player.thing, "at": [0, 0], **dumped(player, "wears")}


def new_cave(
    content: Content, pack_id: str, name: str, like: str | None = None, written: Written = _unwritten
) -> Level:
    doors = {each: door.cave for each, thing in content.all(Thing).items() if (door := thing.block(EntranceBlock))}
    if not doors:
        raise BadInput("No pack has an entrance to a cave, for a new one to look like.")
    mouth = next((each for each, cave in doors.items() if cave == like), next(iter(doors)))
    level = new_valley(content, pack_id, name, written=written).with_settings(picture=content.get(Thing, mouth).model)
    return _with_own_cave(level, mouth, like or doors[mouth], None if like else _SMALLEST_CAVE, written)


def has_cave(content: Content, scenario_id: str) -> bool:
    return content.get(Scenario, scenario_id).starts_at is not None


def open_level(content: Content, pack_id: str, scenario_id: str, written: Written, as_cave: bool = False) -> Level:
    content = content.as_written
    scenario = content.get(Scenario, scenario_id)
    under: Entry = dumped(scenario, *_READ) | ({"town": scenario_id} if scenario.district else {})
    if own := scenario_id.partition(":")[0] == pack_id and written("scenarios", scenario_id):
        # What it writes itself may be taken away again, and nothing then lies under that but the defaults.
        under = {key: value for key, value in under.items() if key not in own or key == "player"}
        under["player"] = {key: value for key, value in under["player"].items() if key not in own.get("player", ())}
        level = Level({("scenarios", scenario_id): own}, scenario_id, None, content, under)
        for thing_id in content.all(Thing):
            if thing_id.startswith(scenario_id + OWN) and (heir := written(*key_of(content, thing_id))):
                level = level.with_definition(key_of(content, thing_id), heir)
    else:
        level_id = _free_id(content, pack_id, scenario_id.partition(":")[2], written)
        names = {each.name for each in content.all(Scenario).values()}
        name = next(each for number in count(2) if (each := f"{scenario.name} {number}") not in names)
        heir = {"extends": scenario_id, "name": name, "order": 100, "same_land": True}
        heir |= {"behind_title": False} if scenario.behind_title else {}
        level = Level({("scenarios", level_id): heir}, level_id, None, content, under)
    door = content.get(Thing, scenario.starts_at).block(EntranceBlock) if scenario.starts_at else None
    if not (door and scenario.starts_at and (scenario.inside or as_cave)):
        return level
    layout = content.get(CaveKind, door.cave).layout
    if layout and door.cave.partition(":")[0] == pack_id and (rules := written("caves", door.cave)):
        level = replace(level.with_definition(("caves", door.cave), rules), cave=door.cave, layout_under=dumped(layout))
        return level if scenario.inside else level.with_settings(inside=True)
    return _with_own_cave(level, scenario.starts_at, door.cave, None, written)


def _with_own_cave(level: Level, mouth: str, parent: str, layout: Entry | None, written: Written) -> Level:
    """An heir of the cave with a layout by hand, behind an heir of the entrance."""
    content, rules = level.content, level.content.get(CaveKind, parent)
    cave_id = next(each for each in numbered(level.id) if written("caves", each) is None)
    layout = dict(layout or dumped(finish(plan(rules, level.seed))))
    if rules.layout:  # or the parent's would show through
        layout = {key: [] for key in dumped(rules.layout, "rooms", "pools", "things", "treasure")} | layout
    name, door = level.name[:CAVE_NAME_LETTERS].strip(), mouth_id(level.id)
    cave = {"extends": parent, "name": name, "layout": layout | {"seed": layout.get("seed", abs(level.seed))}}
    entrance: Entry = {"extends": mouth, "name": name, "entrance": cave_id}
    entrance |= {"landmark": {"names": [name]}} if content.get(Thing, mouth).block(LandmarkBlock) else {}
    things = as_list(level.setting("things"))
    old = next((index for index, each in enumerate(things) if level.full_id(Thing, each["thing"]) == mouth), None)
    if old is None:
        things.append({"thing": door, **_ON_THE_MEADOW})
    else:
        things[old] = things[old] | {"thing": door}
    level = level.with_settings(things=things, starts_at=door, inside=True).with_definition(("caves", cave_id), cave)
    if mouth == door:
        entrance = level.draft[key_of(content, door)] | {"entrance": cave_id}
    return replace(level.with_definition((key_of(content, mouth)[0], door), entrance), cave=cave_id)


def _free_id(content: Content, pack_id: str, name: str, written: Written) -> str:
    """The files are asked too, since what is abstract or deleted is in no content."""
    # Bare names too, so that `--scenario NAME` finds this one.
    taken = {each.partition(":")[2] for schema in (Scenario, CaveKind) for each in content.all(schema)}
    ids = (f"{pack_id}:{each}" for each in numbered(id_from(name, "level")) if each not in taken)
    return next(each for each in ids if written("scenarios", each) is None)
