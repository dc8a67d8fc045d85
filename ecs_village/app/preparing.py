"""The slow work before a game is shown, in a form that can run on a thread."""

from collections.abc import Callable
from functools import partial

from ecs_village.art.assets import Assets
from ecs_village.art.cloud_shapes import cloud_shapes
from ecs_village.art.ground_noise import tiling_noise
from ecs_village.art.wave_noise import cell_noise
from ecs_village.art.worn import Worn
from ecs_village.core.numerics import import_now, not_yet_imported
from ecs_village.packs.content import Content
from ecs_village.saves.snapshot import prepare_formats
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.scenarios import Beginning, prepare
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing

Progress = Callable[[float], None]
_Step = tuple[float, Callable[[Progress], object]]
_VALLEY_S, _MODEL_S, _LIBRARY_S, _NOISES_S, _FORMATS_S = 2.0, 0.01, 0.06, 0.1, 0.1
"""As measured on one machine. Only their proportions matter."""
_FIRST_FRAME_S = 0.6
"""The end of the bar stands for drawing the land for the first time, during which it cannot move."""


def prepare_models(assets: Assets, progress: Progress) -> None:
    """Those of every thing, so that neither the first frame nor the build menu has to wait for one."""
    assets.prepare(_models_in(assets.content), progress)


def _models_in(content: Content) -> list[str]:
    models = []
    for thing in content.all(Thing).values():
        body, construction = (
            thing.block(BodyBlock) or BodyBlock(),
            thing.block(ConstructionBlock) or ConstructionBlock(),
        )
        models += [thing.model, *body.models, *(stage.model for stage in construction.stages)]
        models += [phase.model for phase in states_of(thing).values() if phase.model]
    for worn in content.all(Worn).values():
        models += filter(None, [worn.model, *(piece.model for piece in (*worn.pieces, *(worn.drawn or ())))])
    return models


def prepare_play(assets: Assets, progress: Progress, *more: _Step) -> None:
    """All that any game needs. Each step has as much of the bar as it is expected to take of the time."""
    steps: list[_Step] = [
        *((_LIBRARY_S, partial(_import, module)) for module in not_yet_imported()),
        *more,
        (_MODEL_S * len(assets.unbuilt(_models_in(assets.content))), partial(prepare_models, assets)),
        (_NOISES_S, lambda _: (cloud_shapes(), tiling_noise(), cell_noise())),
        (_FORMATS_S, lambda _: prepare_formats()),
    ]
    total, done = sum(seconds for seconds, _ in steps) + _FIRST_FRAME_S, 0.0

    def report(share: float) -> None:
        progress((done + share * seconds) / total)

    for seconds, work in steps:
        work(report)
        report(1.0)
        done += seconds


def _import(module: str, _: Progress) -> None:
    import_now(module)


def prepare_game(assets: Assets, scenario: str, seed: int | None, progress: Progress) -> Beginning:
    made: list[Beginning] = []
    prepare_play(assets, progress, (_VALLEY_S, lambda part: made.append(prepare(assets.content, scenario, seed, part))))
    return made[0]
