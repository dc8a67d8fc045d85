"""The world that a command line asks for."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ecs_village.app.content import load_with_base, playable
from ecs_village.app.home import Home
from ecs_village.app.session import new_lineage
from ecs_village.core.errors import BadInput
from ecs_village.packs.content import Content
from ecs_village.packs.loader import Loaded
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.saves.savefile import read_save, resume
from ecs_village.sim.game import Game
from ecs_village.sim.scenarios import Scenario, begin, prepare, scenarios


def load_content(home: Home, asked_for: Sequence[Path], *, forgiving: bool = False) -> Loaded:
    """A broken pack is switched off. Without a screen to say so on, one that was asked for by name is an error."""
    for path in asked_for:
        if not path.exists():
            raise BadInput(f"There is no pack or folder {path}: check the name.")
    installed = home.packs()
    loaded = playable(load_with_base([*installed, *asked_for]))
    if loaded.errors and asked_for and not forgiving:
        known = set(load_with_base(installed).errors) if installed else set()
        if errors := [str(error) for error in loaded.errors if error not in known]:
            raise BadInput("\n".join(errors))
    for pack, reason in loaded.disabled.items():
        print(f"The pack {pack} is switched off: {reason}", file=sys.stderr)
    return loaded


@dataclass(frozen=True, slots=True)
class Start:
    seed: int | None = None
    scenario: str | None = None
    load: Path | None = None

    def scenario_in(self, content: Content) -> str:
        if self.scenario is None:
            return scenarios(content)[0]
        if found := content.find(Scenario, self.scenario):
            return found
        names = (each.partition(":")[2] for each in scenarios(content))
        raise BadInput(f"There is no scenario {quoted(self.scenario)}{suggestion(self.scenario, names, or_list=True)}")

    def open(self, content: Content) -> tuple[Game, str]:
        """The game, and the lineage that its saves belong to."""
        if self.load:
            save = read_save(self.load)
            return resume(self.load, save, content), save.header.lineage
        return begin(content, prepare(content, self.scenario_in(content), self.seed)), new_lineage()
