"""Writes settings as they change, without undoing what another running game has changed meanwhile."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from ecs_village.app.home import as_written, write_settings
from ecs_village.bike.household import Household
from ecs_village.saves.locks import taking_turns
from ecs_village.ui.screen import Interface
from ecs_village.ui.settings import Settings

_S = TypeVar("_S", Settings, Household)
_ABSENT: Any = object()
_PATIENCE_S = 1.0


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Theirs, with what we have changed since `before`. Riders and devices are matched by their ids."""
    if ours == before:
        return theirs
    versions = before, ours, theirs
    if all(isinstance(each, dict) for each in versions):
        pairs = ((key, _merged(*(each.get(key, _ABSENT) for each in versions))) for key in theirs | ours)
        return {key: value for key, value in pairs if value is not _ABSENT}
    if theirs != before and all(
        isinstance(each, tuple) and all(type(row) is dict for row in each) for each in versions
    ):
        return tuple(_merged(*({row.get("id") or row["key"]: row for row in each} for each in versions)).values())
    return ours


def _with_ids_apart(before: Any, ours: Any, theirs: Any) -> tuple[Any, Any]:
    if not isinstance(ours, Household):
        return ours, theirs
    theirs = theirs.with_distinct_ids()
    return ours.with_ids_after(theirs.last_id, since=before), theirs


class Keeper(Generic[_S]):
    def __init__(self, ui: Interface, path: Path, held: _S, not_kept: str) -> None:
        """`not_kept` is the text that is posted when writing begins to fail."""
        self._ui, self._path, self._not_kept = ui, path, not_kept
        self._held: _S = held
        self._failing = False

    def keep(self, ours: _S) -> _S:
        """Returns what to go on with: the same, unless the other game has given a new rider's id away."""
        try:
            with taking_turns(self._path.parent, _PATIENCE_S):
                written = ours
                if theirs := as_written(self._path, type(ours)):
                    ours, theirs = _with_ids_apart(self._held, ours, theirs)
                    with suppress(ValidationError):  # between them they have too many riders, or none
                        written = ours.model_validate(
                            _merged(*(each.model_dump() for each in (self._held, ours, theirs)))
                        )
                write_settings(self._path, written)
        except OSError as error:
            if not self._failing:
                self._ui.notices.post(self._ui.words(self._not_kept, trouble=error.strerror), good=False)
            self._failing = True
        else:
            self._held, self._failing = ours, False
        return ours
