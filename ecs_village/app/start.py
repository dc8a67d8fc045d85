"""The world that a command line asks for."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ecs_village.app.content import playable
from ecs_village.app.home import Home
from ecs_village.app.session import new_lineage
from ecs_village.app.shelf import Shelf
from ecs_village.core.collector import spare_the_collector
from ecs_village.core.errors import BadInput
from ecs_village.packs.content import Content
from ecs_village.packs.loader import Loaded
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.schema import Schema
from ecs_village.saves.differences import Differences, open_save
from ecs_village.saves.fallbacks import fallbacks
from ecs_village.saves.savefile import Damaged, read_save
from ecs_village.sim.game import Game
from ecs_village.sim.scenarios import Scenario, begin, prepare, scenarios
from ecs_village.sim.weather import Spell, Weather, begin_weather
from ecs_village.ui.other_packs import difference_lines
from ecs_village.ui.text import Words


def load_content(home: Home, asked_for: Sequence[Path], *, forgiving: bool = False, cached: bool = False) -> Loaded:
    """A broken pack is switched off. Without a screen to say so on, one that was asked for by name is an error."""
    for path in asked_for:
        if not path.exists():
            raise BadInput(f"There is no pack or folder {path}: check the name.")
    shelf = Shelf(home, asked_for)
    loaded = playable(shelf.load_at_start() if cached else shelf.load())
    if loaded.errors and asked_for and not forgiving:
        known = set(Shelf(home).load().errors)
        if errors := [str(error) for error in loaded.errors if error not in known]:
            raise BadInput("\n".join(errors))
    for pack, reason in loaded.disabled.items():
        print(f"The pack {pack} is switched off: {reason}", file=sys.stderr)
    spare_the_collector()
    return loaded


@dataclass(frozen=True, slots=True)
class Start:
    seed: int | None = None
    scenario: str | None = None
    load: Path | None = None
    weather: str | None = None
    villagers: int | None = None

    def open(self, content: Content) -> tuple[Game, str]:
        """The game, and the lineage that its saves belong to."""
        return self.open_and_compare(content)[:2]

    def open_and_compare(self, content: Content) -> tuple[Game, str, Differences]:
        """A save that was made with other packs says so on standard error."""
        differences = Differences()
        weather = None if self.weather is None else id_named(content, Weather, "weather", self.weather)
        if self.load:
            try:
                save = read_save(self.load)
                (game, differences), lineage = open_save(self.load, save, content), save.header.lineage
            except Damaged as damaged:
                others = fallbacks(self.load, Home.of_user().saves).slots
                raise Damaged(self.load, others[0].path if others else None) from damaged.__cause__
            if differences:
                words = Words(content)
                lines = difference_lines(words, differences, in_full=True)
                print(words("other_packs_told", file=self.load.name), *lines, sep="\n  ", file=sys.stderr)
        else:
            scenario = (
                scenarios(content)[0]
                if self.scenario is None
                else id_named(content, Scenario, "scenario", self.scenario)
            )
            beginning = prepare(content, scenario, self.seed, villagers=self.villagers)
            game, lineage = begin(content, beginning), new_lineage()
        for area, _ in game.world.each(Spell):
            if weather:
                begin_weather(game.world, area, weather, at_once=True)
        return game, lineage, differences


def id_named(content: Content, schema: type[Schema], kind: str, name: str) -> str:
    if found := content.find(schema, name):
        return found
    names = (each.partition(":")[2] for each in content.all(schema))
    raise BadInput(f"There is no {kind} {quoted(name)}{suggestion(name, names, or_list=True)}")
