"""Makes the maps inside a definition as unchangeable as its fields."""

from typing import Any, NoReturn

from ecs_village.packs.schema import Schema


class FrozenDict(dict[Any, Any]):
    """A real dict, so that pydantic, json and pickle take it as one."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("definitions cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def freeze(value: Any, *, into_schemas: bool) -> Any:
    if isinstance(value, dict):
        return FrozenDict({key: freeze(item, into_schemas=into_schemas) for key, item in value.items()})
    if type(value) in (tuple, list):
        return tuple(freeze(item, into_schemas=into_schemas) for item in value)
    if into_schemas and isinstance(value, Schema):
        vars(value).update(freeze(vars(value), into_schemas=True))
    return value
