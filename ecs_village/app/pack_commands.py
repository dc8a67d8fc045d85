"""The `pack` commands, for modders. Each imports what it needs, as in cli.py."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from ecs_village.app.options import Json, Packs, writing
from ecs_village.core.errors import BadInput

pack = typer.Typer(help="Commands for modders.", no_args_is_help=True, rich_markup_mode=None)


@pack.command()
def check(dirs: Annotated[list[Path], typer.Argument(metavar="DIR...")], as_json: Json = False) -> None:
    """Load packs on top of the base game and list everything that is wrong with them."""
    from ecs_village.app import content

    loaded = content.check(dirs)
    if as_json:
        keys = ("file", "line", "column", "message")
        lists = {"errors": loaded.errors, "warnings": loaded.warnings}
        print(
            json.dumps({name: [{key: getattr(p, key) for key in keys} for p in found] for name, found in lists.items()})
        )
    else:
        for warning in loaded.warnings:
            print(f"{warning.place}: warning: {warning.message}", file=sys.stderr)
        if not loaded.errors:
            print("No errors in", ", ".join(f"{each.id} {each.version}" for each in loaded.content.packs))
    if loaded.errors:
        raise BadInput("\n".join(map(str, loaded.errors)))


@pack.command("list")
def list_packs(packs: Packs = None, as_json: Json = False) -> None:
    """List every pack, whether it is on, and what is wrong with it."""
    from ecs_village.app.home import Home
    from ecs_village.app.pack_list import as_data, as_text, listed

    found = listed(Home.of_user(), packs or ())
    print(json.dumps([as_data(each) for each in found]) if as_json else "\n".join(map(as_text, found)))


@pack.command()
def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Write a small pack that works, to start from."""
    from ecs_village.app import new_pack
    from ecs_village.app.content import KINDS, load_with_base, playable
    from ecs_village.app.home import Home
    from ecs_village.app.shelf import Shelf
    from ecs_village.packs.json_schema import Schemas

    with writing(folder):
        new_pack.check_free(folder)
        shelf = Shelf(Home.of_user())
        others = shelf.describe(playable(load_with_base((), shelf.home.cache)))
        pack_id, files = new_pack.write_starter(folder, {each.id for each in others if each.manifest})
        schemas = Schemas(KINDS, load_with_base([folder], shelf.home.cache).written)
        new_pack.write_schemas(folder, schemas)
        new_pack.write_editor_settings(folder, schemas)
    where = f'"{folder}"' if sys.platform == "win32" else shlex.quote(str(folder))
    print(f"Made the pack {pack_id}:", *(f"  {file}" for file in files), sep="\n")
    print(f"\nPlay it, and look under Village in the build menu:\n  ecs-village play --packs {where}")
    print(f"Each file that you save changes the running game. To list every mistake:\n  ecs-village pack check {where}")


@pack.command()
def translate(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A pack that requires those that it translates.")],
    packs: Packs = None,
    write: Annotated[bool, typer.Option("--write", help="Put it in a new file in the pack's translations/.")] = False,
) -> None:
    """Print the words that a pack has not yet translated, as YAML to fill in."""
    from ecs_village.app.home import Home
    from ecs_village.app.translator import still_to_translate, write_template

    text, count = still_to_translate(folder, Home.of_user(), packs or ())
    if count and write:
        with writing(folder):
            print(f"Wrote {write_template(folder, text)}")
    else:
        print(text, end="")
    print(f"Left to translate: {count}" if count else "Everything is translated.", file=sys.stderr)


@pack.command()
def schema(
    kind: Annotated[
        str | None, typer.Argument(help="A folder such as buildings or patches, or pack. The default is any file.")
    ] = None,
    into: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write or refresh the schemas and editor settings in this pack.")
    ] = None,
    packs: Packs = None,
) -> None:
    """Print the JSON Schema by which editors complete and check a pack's files."""
    from ecs_village.app import new_pack
    from ecs_village.app.content import KINDS
    from ecs_village.app.home import Home
    from ecs_village.app.start import load_content
    from ecs_village.packs.json_schema import Schemas
    from ecs_village.packs.sources import MANIFESTS

    if into is None:
        name = kind and Schemas(KINDS).name_for(kind)
        schemas = Schemas(KINDS, load_content(Home.of_user(), packs or ()).written)
        print(json.dumps(schemas.of(name) if name else schemas.of_any_file()))
        return
    if kind:
        raise typer.BadParameter("it writes every kind, so name none", param_hint="--into")
    with writing(into):
        if not into.is_dir() or not any(entry.name.lower() in MANIFESTS for entry in into.iterdir()):
            raise BadInput(f"{into} is not a pack's folder: give the one that holds pack.yaml.")
        # The schemas are wanted most while the pack has mistakes.
        schemas = Schemas(KINDS, load_content(Home.of_user(), [*(packs or ()), into], forgiving=True).written)
        new_pack.write_schemas(into, schemas)
        print(f"Wrote {len(schemas.names)} schemas in {into / new_pack.SCHEMAS}")
        if not new_pack.write_editor_settings(into, schemas):
            print("Its .vscode/settings.json is more than plain JSON, so it was left as it is.", file=sys.stderr)


@pack.command()
def explain(
    name: Annotated[str, typer.Argument(metavar="ID", help="Such as cabin, or base:cabin.")],
    kind: Annotated[
        str | None, typer.Option("--kind", metavar="KIND", help="Only this kind, such as buildings or models.")
    ] = None,
    packs: Packs = None,
    defaults: Annotated[bool, typer.Option("--defaults", help="Also show the fields that nobody has set.")] = False,
    as_json: Json = False,
) -> None:
    """Print a definition as it ends up, with the file and line that set each field."""
    from ecs_village.app.content import KINDS
    from ecs_village.app.home import Home
    from ecs_village.app.start import load_content
    from ecs_village.packs import explaining, showing

    written = load_content(Home.of_user(), packs or ()).written
    definitions = explaining.definitions_called(written, name, KINDS, kind)
    found = [explaining.explain(written, each, defaults=defaults) for each in definitions]
    if as_json:
        print(json.dumps({"definitions": [showing.as_json(each) for each in found]}))
    else:
        print(showing.as_documents(found))
