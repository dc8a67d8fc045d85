"""The slow work before a game is shown, in a form that can run on a thread."""

from collections.abc import Callable

from ecs_village.art.assets import Assets
from ecs_village.art.worn import Worn
from ecs_village.packs.content import Content
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.scenarios import Beginning, prepare
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing

Progress = Callable[[float], None]
_MODELS_A_VALLEY = 200
"""So many models take about as long to build as a valley does."""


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


def prepare_game(assets: Assets, scenario: str, seed: int | None, progress: Progress) -> Beginning:
    valley = _MODELS_A_VALLEY / (_MODELS_A_VALLEY + len(assets.unbuilt(_models_in(assets.content))))
    beginning = prepare(assets.content, scenario, seed, lambda share: progress(share * valley))
    prepare_models(assets, lambda share: progress(valley + share * (1 - valley)))
    return beginning
