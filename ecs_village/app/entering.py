"""The way into a game: making or reading it behind a meter, and asking first if it was saved with other packs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ecs_village.app.job import Job
from ecs_village.app.preparing import Progress, prepare_game, prepare_play
from ecs_village.app.waiting import Waiting
from ecs_village.saves.carrying import carry_over
from ecs_village.saves.differences import Differences, open_save
from ecs_village.saves.fallbacks import Fallbacks, fallbacks
from ecs_village.saves.savefile import Damaged, Save, capture, read_save
from ecs_village.sim.game import Game
from ecs_village.sim.scenarios import begin
from ecs_village.ui.damaged_save import damaged_save_dialog
from ecs_village.ui.other_packs import other_packs_dialog
from ecs_village.ui.screen import Interface


class Entering:
    def __init__(self, ui: Interface, waiting: Waiting, saves: Path, enter: Callable[[Game, str | None], None]) -> None:
        self._ui, self._waiting, self._saves, self._enter = ui, waiting, saves, enter

    def new_game(self, scenario: str, seed: int | None) -> None:
        assets = self._ui.assets
        job = Job(
            partial(prepare_game, assets, scenario, seed), lambda it: self._enter(begin(assets.content, it), None)
        )
        self._waiting.begin(job, "shaping")

    def opened(self, game: Game, lineage: str, differences: Differences | None) -> None:
        """For a game that the command line has made."""

        def go_on() -> None:
            world, content = game.world, self._ui.content
            fitted = game if world.content is content else carry_over(world, capture(world, lineage), content)[0]
            job = Job(partial(prepare_play, self._ui.assets), lambda _: self._enter(fitted, lineage))
            self._waiting.begin(job, "shaping")

        self._after_asking(differences, go_on)

    def load(
        self, path: Path, after_saving: Callable[[Callable[[], None]], None], refused: tuple[Path, ...] = ()
    ) -> None:
        """`after_saving` puts the game in hand away, and then calls what it is given. `refused` were tried before."""

        def read(progress: Progress) -> Save | Fallbacks:
            prepare_play(self._ui.assets, progress)
            try:
                return read_save(path)
            except Damaged:
                return fallbacks(path, self._saves, refused)

        def offer(others: Fallbacks, *, tried: bool) -> None:
            load = partial(self.load, after_saving=after_saving, refused=(*refused, path))
            self._ui.open(damaged_save_dialog(self._ui, path, others, load, tried=tried))

        def resume(save: Save | Fallbacks) -> None:
            if isinstance(save, Fallbacks):
                offer(save, tried=False)
                return
            try:
                game, differences = open_save(path, save, self._ui.content)
            except Damaged:
                offer(fallbacks(path, self._saves, refused), tried=True)
                return

            def enter() -> None:
                if game.world.content is self._ui.content:
                    self._enter(game, save.header.lineage)
                else:  # the packs changed again while a question was up
                    self._waiting.begin(Job(lambda _: save, resume), "opening")

            self._after_asking(differences, partial(after_saving, enter))

        self._waiting.begin(Job(read, resume), "opening")

    def _after_asking(self, differences: Differences | None, go_on: Callable[[], None]) -> None:
        if differences:
            self._ui.open(other_packs_dialog(self._ui, differences, go_on))
        else:
            go_on()
