"""An imported clip, put into a YAML file beside whatever is already there."""

import re
from pathlib import Path
from typing import Any

from ecs_village.core.errors import BadInput
from ecs_village.packs import limits
from ecs_village.packs.nodes import Map, Origin
from ecs_village.packs.reading import read
from ecs_village.sim.clips import Clip
from ecs_village.workbench.documents.layout import Unreadable
from ecs_village.workbench.documents.splicing import Unwritable, rewritten
from ecs_village.workbench.documents.storing import store
from ecs_village.workbench.documents.values import plain

_MARK = "# Imported from "
_FIELDS = ("rig", "length", "loops", "speed", "events", "move", "turn", "knees")
_OF_A_FOOTFALL = {"at", "bone", "offset", "step"}


def file_clip(path: Path, name: str, clip: Clip, source: str, *, replace: bool) -> bool:
    """Whether it took the place of another. One that was written or added to by hand goes only with `replace`."""
    before = b""
    if path.exists():
        if not path.is_file():
            raise BadInput(f"{path} is not a file: name one, such as {path / name}.yaml.")
        with path.open("rb") as stream:
            before = stream.read(limits.FILE_BYTES + 1)
    reading = read(before, Origin(str(path), ""))
    if reading.problems or not all(isinstance(document, Map) for document in reading.documents):
        problem = reading.problems[0] if reading.problems else f"{path}: this does not hold definitions"
        raise BadInput(f"{problem}. It is left as it is: mend it, or choose another --out.")
    pairs = [pair for document in reading.documents if isinstance(document, Map) for pair in document.pairs]
    old = next((node for key, node in pairs if key.text.lower() == name), None)
    heading = re.compile(rf'^("?{re.escape(name)}"?:)( +{_MARK}[^\r\n]*)?(?=\r?$)'.encode(), re.MULTILINE)
    marked = (found := heading.search(before)) and found[2]
    if old and not replace and not (marked and _untouched(plain(old))):
        raise BadInput(f'{old.place}: "{name}" is not as an import left it: choose another --name, or add --replace.')
    try:
        after = rewritten(before, name, _as_written(clip), file=str(path))
    except (Unreadable, Unwritable) as error:
        raise BadInput(f"{path} cannot take the clip ({error}): choose another --out.") from None
    mark = re.sub(r"[^ -~]", "?", f"  {_MARK}{source}").encode()
    after = heading.sub(lambda line: line[1] + mark, after, count=1)
    if len(after) > limits.FILE_BYTES or read(after, Origin(str(path), "")).problems:
        advice = "choose another --out" if pairs[bool(old) :] else "shorten the range or raise --tolerance"
        raise BadInput(f"{path} would be larger than a pack's file may be: {advice}.")
    store({path: after})
    return old is not None


def _untouched(written: Any) -> bool:
    if not (isinstance(written, dict) and written.keys() <= {*_FIELDS}):
        return False
    events = written.get("events", [])
    return isinstance(events, list) and all(isinstance(each, dict) and each.keys() <= _OF_A_FOOTFALL for each in events)


def _as_written(clip: Clip) -> dict[str, Any]:
    fields = {name: getattr(clip, name) for name in _FIELDS}
    fields["length"] = f"{clip.length:g}s"
    fields["events"] = [{key: value for key, value in event if key in _OF_A_FOOTFALL} for event in clip.events]
    return {name: value for name, value in fields.items() if value or name == "loops"}
