"""glTF files that lie in a pack with nothing naming them, so that the game does not load them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from ecs_village.art.models.model import Model
from ecs_village.packs.listing import Listed
from ecs_village.ui.choices import Choice, message
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.documents import PackFolder, Refused
from ecs_village.workbench.documents.ids import id_from, numbered


@dataclass(frozen=True, slots=True)
class Loose:
    pack: Listed
    name: str
    """Its path inside the pack."""


def loose_files(bench: Bench) -> list[Loose]:
    """In the packs that may be written to."""
    models = bench.ui.content.all(Model).items()
    named = {(name.partition(":")[0], model.file.name) for name, model in models if model.file}
    return [
        Loose(pack, name)
        for pack in bench.packs
        for path in sorted(pack.path.glob("models/**/*.[gG][lL]*") if pack.loaded else ())
        if path.suffix.lower() in (".glb", ".gltf")
        and (pack.id, name := path.relative_to(pack.path).as_posix()) not in named
    ]


def offer_to_name(bench: Bench, file: Loose, then: Callable[[str], None]) -> None:
    """Asks before it writes a definition. `then` is given the model's id, which the next reload brings."""
    ui, words = bench.ui, bench.ui.words
    # What is abstract or deleted is in no content, and must not be written over.
    written = (each.id for each in bench.loaded.written.drafts if each.kind.schema is Model and not each.implied)
    taken = {*ui.content.all(Model), *written}
    names = numbered(id_from(PurePosixPath(file.name).stem, "model", 40))
    name = next(each for each in names if f"{file.pack.id}:{each}" not in taken)

    def write() -> None:
        draft = {("models", f"{file.pack.id}:{name}"): {"file": file.name}}
        try:
            folder = PackFolder(file.pack.path, bench.loaded)
            if errors := folder.trial(bench.loaded, draft).errors:
                raise Refused(errors[0].message)
            folder.save(draft)
        except Refused as trouble:
            ui.host.cue("denied")
            ui.open(message(ui, words("viewer_not_added"), str(trouble)))
            return
        bench.saved()
        then(f"{file.pack.id}:{name}")

    text = words("viewer_add_about", file=file.name, name=name, pack=file.pack.name)
    ui.open(
        message(
            ui, words("viewer_add"), text, Choice(words("viewer_add_it"), write), Choice(words("cancel"), lambda: None)
        )
    )
