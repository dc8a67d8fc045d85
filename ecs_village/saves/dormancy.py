"""What a world keeps for missing packs, as chunks, and fitting a restored world to other packs."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from pydantic import BaseModel, TypeAdapter

from ecs_village.core.registry import COMPONENTS
from ecs_village.saves.snapshot import DORMANT, load_array, store_array
from ecs_village.sim.outliving.adapting import Adapted, adapt
from ecs_village.sim.outliving.dormant import Dormant, How, Kept
from ecs_village.sim.outliving.marks import Marks
from ecs_village.sim.world import World


class _Row(BaseModel):
    entity: int
    how: How
    component: str
    fields: Any
    wakes_at: int | None


class _Record(BaseModel):
    kept: list[_Row]
    marks: dict[str, str]


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(COMPONENTS[name])


def dormant_in(chunks: Mapping[str, bytes]) -> Dormant:
    if DORMANT not in chunks:
        return Dormant()
    record, load = _Record.model_validate_json(chunks[DORMANT]), partial(load_array, chunks)
    kept = [
        Kept(row.entity, row.how, _adapter(row.component).validate_python(row.fields, context=load), row.wakes_at)
        for row in record.kept
    ]
    return Dormant(kept, record.marks)


def _chunks_of(dormant: Dormant) -> dict[str, bytes]:
    chunks: dict[str, bytes] = {}
    rows = []
    for kept in dormant.kept:
        name = type(kept.component).__name__
        fields = _adapter(name).dump_python(kept.component, mode="json", context=partial(store_array, chunks))
        rows.append(_Row(entity=kept.entity, how=kept.how, component=name, fields=fields, wakes_at=kept.wakes_at))
    return {**chunks, DORMANT: _Record(kept=rows, marks=dormant.marks).model_dump_json().encode()} if rows else {}


def fit(world: World, marks: Marks) -> Adapted:
    adapted = adapt(world, dormant_in(world.dormant), marks)
    world.dormant = _chunks_of(adapted.dormant)
    return adapted
