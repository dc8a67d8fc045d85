"""Writes a pack to start from, and the files by which editors complete and check one."""

import json
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

from ecs_village.core.errors import BadInput
from ecs_village.packs.json_schema import MANIFEST, Schemas
from ecs_village.packs.showing import flow
from ecs_village.saves.files import is_reserved

SCHEMAS = ".schemas"
"""The loader passes over a name that starts with a dot."""
_STARTER = Path(__file__).with_name("starter")
_LONGEST = 40


def id_for(folder_name: str, taken: Collection[str]) -> str:
    """Accents are dropped, so that it can be typed anywhere. Other alphabets are kept."""
    letters = (_unaccented(letter) for letter in unicodedata.normalize("NFC", folder_name).casefold())
    found = re.sub(r"[\W_]+", "_", "".join(letters).replace("'", ""))[:_LONGEST].strip("_") or "my_pack"
    while found in taken or is_reserved(found):
        found = f"my_{found}"
    return found


def _unaccented(letter: str) -> str:
    bare = unicodedata.normalize("NFKD", letter)[0]
    return bare if bare.isascii() and bare.isalpha() else letter


def check_free(folder: Path) -> None:
    """Hidden files do not count, so a fresh clone will do."""
    if folder.is_dir():
        if any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise BadInput(f"{folder} is not empty, and nothing was changed: choose a new folder.")
    elif folder.exists() or folder.is_symlink():
        raise BadInput(f"{folder} is a file, and nothing was changed: choose a new folder.")


def write_starter(folder: Path, taken: Collection[str]) -> tuple[str, list[Path]]:
    """The new pack's id, which is none of those taken, and its files."""
    called = "".join(filter(str.isprintable, folder.resolve().name))
    pack_id = id_for(called, taken)
    name = " ".join(re.sub(r"[_-]", " ", called).split())[:_LONGEST].strip(". ") or "My pack"
    gaps = {"PACK_ID": flow(pack_id), "PACK_NAME": flow(name[0].upper() + name[1:])}
    files = []
    for source in sorted(_STARTER.rglob("*.yaml"), key=lambda each: (len(each.parts), each)):
        files.append(target := folder / source.relative_to(_STARTER))
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("x", encoding="utf-8") as file:
            file.write(re.sub("|".join(gaps), lambda gap: gaps[gap[0]], source.read_text("utf-8")))
    return pack_id, files


def write_manifest(folder: Path, pack_id: str, name: str, description: str) -> None:
    """A pack with nothing in it yet."""
    fields = {"id": pack_id, "name": name[:_LONGEST], "description": description}
    lines = [f"{field}: {flow(value)}" for field, value in fields.items()]
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "pack.yaml").open("x", encoding="utf-8") as file:
        file.write("\n".join([*lines, "version: 0.1.0", "format: 1", "requires: [base]", ""]))


def write_schemas(folder: Path, schemas: Schemas) -> None:
    (folder / SCHEMAS).mkdir(exist_ok=True)
    for name in schemas.names:
        (folder / SCHEMAS / f"{name}.json").write_text(json.dumps(schemas.of(name), separators=(",", ":")), "utf-8")


def write_editor_settings(folder: Path, schemas: Schemas) -> bool:
    """Tells VS Code the schema for each folder. False if its settings are more than plain JSON, and were left alone."""
    globs = {MANIFEST: ["pack.yaml"]}
    for kind_folder, name in schemas.folders.items():
        globs.setdefault(name, []).extend(f"{kind_folder}/**/*.{ending}" for ending in ("yaml", "yml"))
    path, extensions = folder / ".vscode" / "settings.json", folder / ".vscode" / "extensions.json"
    try:
        settings = json.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        settings["yaml.schemas"] = settings.get("yaml.schemas", {}) | {
            f"./{SCHEMAS}/{name}.json": patterns for name, patterns in globs.items()
        }
    except (ValueError, TypeError, AttributeError):
        return False
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(settings, indent=2) + "\n", "utf-8")
    if not extensions.exists():
        extensions.write_text('{"recommendations": ["redhat.vscode-yaml"]}\n', "utf-8")
    return True
