"""A save: a header and a snapshot in one zip."""

import logging
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ecs_village import __version__
from ecs_village.core.errors import BadInput
from ecs_village.packs.content import Content
from ecs_village.saves.dormancy import fit
from ecs_village.saves.files import DAMAGE, read_zip, write_zip
from ecs_village.saves.header import MOST_HEADER_BYTES, Header, Newer, Occasion, PackRecord, decode, encode
from ecs_village.saves.migrations import FORMAT, migrate
from ecs_village.saves.snapshot import Snapshot, array_name, restore, take
from ecs_village.saves.soundness import check_fitted, check_state, try_out
from ecs_village.saves.vetting import vet
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.daylight import days
from ecs_village.sim.desires import Need
from ecs_village.sim.game import Game
from ecs_village.sim.outliving.adapting import Adapted
from ecs_village.sim.outliving.marks import marks_of
from ecs_village.sim.quests.templates import QuestTemplate
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Identity, Thing
from ecs_village.sim.villages import Village
from ecs_village.sim.world import World

_log = logging.getLogger(__name__)

SUFFIX = ".village"
_HEADER = "save.json"


class Damaged(BadInput):
    """Another save of the same game may do instead."""

    def __init__(self, path: Path, instead: Path | None = None) -> None:
        advice = f"the nearest whole save is {instead}" if instead else "load another save"
        super().__init__(f"{path.name} is damaged and has been left as it is: {advice}.")
        self.path, self.instead = path, instead


@dataclass(frozen=True, slots=True)
class Save:
    header: Header
    snapshot: Snapshot
    from_file: bool = False
    """It may then be anybody's work, and is checked as it is opened."""


def names_in(content: Content, but_for: str = "") -> dict[str, str]:
    names = {
        **{each: quest.title for each, quest in content.all(QuestTemplate).items() if "{" not in quest.title},
        **{each: need.label or need.name for each, need in content.all(Need).items()},
        **{each: cave.name for each, cave in content.all(CaveKind).items()},
        **{each: thing.name for each, thing in content.all(Thing).items()},
    }
    return {each: name for each, name in names.items() if not each.startswith(f"{but_for}:")}


def capture(world: World, lineage: str, occasion: Occasion = "named", name: str = "") -> Save:
    snapshot, buildings = take(world), world.each(Building)
    header = Header(
        format=FORMAT,
        game_version=__version__,
        saved_at=datetime.now(UTC),
        occasion=occasion,
        name=name,
        lineage=lineage,
        village=next((village.name for _, village in world.each(Village)), None),
        days=days(world),
        buildings=len(buildings),
        newest_building=world.get(buildings[-1][0], Identity).thing if buildings else None,
        packs=[PackRecord.model_validate(pack, from_attributes=True) for pack in world.content.packs_of_rules],
        digest=snapshot.digest,
        marks=marks_of(world),
        names=names_in(world.content, but_for=world.content.packs[0].id),
    )
    return Save(header, snapshot)


def write_save(path: Path, save: Save, beside: Mapping[str, bytes] | None = None) -> None:
    write_zip(path, {_HEADER: encode(save.header), **save.snapshot.chunks, **(beside or {})})


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with a file into one sentence."""
    try:
        yield
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}: check the name.") from None
    except OSError as error:
        raise BadInput(f"{path.name} cannot be read ({error.strerror}): check the file and its folder.") from None
    except Newer:
        raise BadInput(f"{path.name} was saved by a newer version of the game: update to open it.") from None
    except DAMAGE as error:
        raise Damaged(path) from error


def read_header(path: Path) -> Header:
    with reading(path):
        return decode(read_zip(path, lambda name: name == _HEADER, MOST_HEADER_BYTES)[_HEADER])


def unpack(chunks: dict[str, bytes]) -> Save:
    header = decode(chunks.pop(_HEADER))
    vet(chunks)
    arrays_match = all(array_name(data) == name for name, data in chunks.items() if name.endswith(".npy"))
    if not arrays_match or Snapshot(chunks).digest != header.digest:
        raise ValueError("altered")
    return Save(header, Snapshot(migrate(chunks, header.format)), from_file=True)


def read_save(path: Path) -> Save:
    """Touches no world, so it can run on a thread."""
    read_header(path)  # a newer version's may be past this one's limits
    with reading(path):
        return unpack(read_zip(path))


def check_replaceable(path: Path) -> None:
    """Only a whole save that this version understands may be written over."""
    if path.is_file() and path.stat().st_size:
        try:
            read_save(path)
        except BadInput:
            raise BadInput(f"{path.name} is not a save that can be replaced safely: choose another name.") from None


@contextmanager
def _doubting(path: Path, save: Save) -> Iterator[None]:
    """A forged world can make any code raise anything."""
    try:
        yield
    except Exception as error:
        if not (save.from_file or isinstance(error, DAMAGE)):
            raise
        where = "".join(traceback.format_tb(error.__traceback__))  # its own words could run to a million lines
        _log.info("%s makes no world that can be played: %s\n%s", path, type(error).__name__, where)
        raise Damaged(path) from error


def resume(path: Path, save: Save, content: Content, *, trial: bool = True) -> Game:
    """Under any packs. Those that differ from the save's change the world, but never the save."""
    return resume_and_tell(path, save, content, trial=trial)[0]


def resume_and_tell(path: Path, save: Save, content: Content, *, trial: bool = True) -> tuple[Game, Adapted | None]:
    with _doubting(path, save):
        game, adapted = restore(save.snapshot, content), None
        if not players(game.world):
            raise ValueError("nobody to play")
        if save.from_file:
            check_state(game.world)
    present = [(pack.id, pack.digest) for pack in content.packs_of_rules]
    if [(pack.id, pack.digest) for pack in save.header.packs] != present:
        try:
            with _doubting(path, save):
                adapted = fit(game.world, save.header.marks)
        except Damaged as error:
            raise BadInput(
                f"{path.name} cannot be fitted to these packs and has been left as it is: go back to its own."
            ) from error.__cause__
    if save.from_file:
        with _doubting(path, save):
            if adapted and adapted.awake:
                check_state(game.world)
            check_fitted(game.world)
            again = capture(game.world, save.header.lineage)  # it must also be one that can be saved
            if trial and save.header.occasion != "emergency":  # whose fault the player has been warned of
                try_out(again.snapshot, content)
    return game, adapted
