"""The slow work before a game is shown, in a form that can run on a thread."""

from collections.abc import Callable

from ecs_village.art.assets import Assets
from ecs_village.art.worn import Worn
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.scenarios import Beginning, prepare
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing

Progress = Callable[[float], None]
_VALLEY_SHARE = 0.7


def prepare_models(assets: Assets, progress: Progress) -> None:
    """Those of every thing, so that neither the first frame nor the build menu has to wait for one."""
    models = []
    for thing in assets.content.all(Thing).values():
        body, construction = (
            thing.block(BodyBlock) or BodyBlock(),
            thing.block(ConstructionBlock) or ConstructionBlock(),
        )
        models += [thing.model, *body.models, *(stage.model for stage in construction.stages)]
        models += [phase.model for phase in states_of(thing).values() if phase.model]
    for worn in assets.content.all(Worn).values():
        models += filter(None, [worn.model, *(piece.model for piece in (*worn.pieces, *(worn.drawn or ())))])
    assets.prepare(models, progress)


def prepare_game(assets: Assets, scenario: str, seed: int | None, progress: Progress) -> Beginning:
    beginning = prepare(assets.content, scenario, seed, lambda share: progress(share * _VALLEY_SHARE))
    prepare_models(assets, lambda share: progress(_VALLEY_SHARE + share * (1 - _VALLEY_SHARE)))
    return beginning
