"""Models, sounds and pictures that a pack brings."""

import zipfile
from typing import Annotated

import pytest

from ecs_village.packs import limits
from ecs_village.packs.files import NoSuchFile, PackFile, Takes
from ecs_village.packs.loader import load_packs
from ecs_village.packs.schema import Kind, Ref, Schema


class Statue(Schema):
    file: Annotated[PackFile | None, Takes(".glb")] = None


class Plinth(Schema):
    model: Annotated[str, Ref("models")]


KINDS = (Kind("models", Statue, files=(".glb",)), Kind("plinths", Plinth))
MEDIA = {"models/kit/Café Table.glb": b"table", "art/a/lion.glb": b"a", "art/b/lion.glb": b"b", "art/skin.png": b"s"}


@pytest.fixture
def load(shelf):
    return lambda files: load_packs([shelf.write("mod", MEDIA | files, "")], KINDS)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("kit/Café Table.glb", b"table"),
        ("models\\KIT\\café table.GLB", b"table"),
        ("Cafe\u0301 Table.glb", b"table"),
        ("../art/a/lion.glb", b"a"),
        ("b/lion.glb", b"b"),
    ],
)
def test_a_file_is_found_from_beside_its_user_from_the_top_or_by_a_name_of_its_own(load, name, data):
    loaded = load({"models/all.yaml": f"it: {{file: '{name}'}}"})
    assert {key: each.file.data for key, each in loaded.content.all(Statue).items()} == {"mod:it": data}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("lion.glb", "give its folder"),
        ("lino.glb", 'did you mean "lion.glb"'),
        ("lion.fbx", "expected a .glb file"),
        ("../../outside.glb", "leads out of the pack"),
        ("/outside.glb", "leads out of the pack"),
        ("C:\\outside.glb", "leads out of the pack"),
    ],
)
def test_a_file_that_is_not_there_is_a_located_error(load, shelf, name, said):
    (shelf.folder / "outside.glb").write_bytes(b"secret")
    (error,) = load({"models/all.yaml": f"it:\n  file: '{name}'"}).errors
    assert (error.place, said in error.message) == ("mod/models/all.yaml:2:9", True)


@pytest.mark.parametrize(
    ("name", "data"), [("café_table", b"table"), ("Café Table.glb", b"table"), ("a/lion.glb", b"a")]
)
def test_a_file_stands_for_a_definition_only_if_it_is_named(load, name, data):
    content = load({"plinths/all.yaml": f"it: {{model: {name}}}"}).content
    assert [each.file.data for each in content.all(Statue).values()] == [data]
    assert content.get(Plinth, "mod:it").model in content.all(Statue)


def test_a_definition_keeps_its_id_beside_a_file_of_that_name(load):
    files = {"models/bust.glb": b"file", "models/all.yaml": "bust:"}
    content = load(files | {"plinths/all.yaml": "{one: {model: bust}, two: {model: bust.glb}}"}).content
    one, two = (content.get(Statue, each.model).file for each in content.all(Plinth).values())
    assert (one, two.data) == (None, b"file")


def test_a_format_that_is_not_supported_is_named(load):
    (error,) = load({"plinths/all.yaml": "it: {model: lion.blend}"}).errors
    assert '"lion.blend" is neither an id in models nor a .glb file' in error.message


def test_a_file_past_the_limit_is_an_error_only_if_it_is_used(load, monkeypatch):
    monkeypatch.setattr(limits, "MEDIA_BYTES", 4)
    assert not load({}).errors
    assert "passes the limit" in load({"plinths/all.yaml": "it: {model: café_table}"}).errors[0].message


def test_a_zip_brings_the_same_files_and_any_change_to_one_shows_in_the_digest(load, shelf, tmp_path):
    first = load({"models/all.yaml": "it: {file: a/lion.glb}"}).content
    with zipfile.ZipFile(tmp_path / "mod.zip", "w") as archive:
        for path in (shelf.folder / "mod").rglob("*"):
            archive.write(path, path.relative_to(shelf.folder))
    zipped = load_packs([tmp_path / "mod.zip"], KINDS).content
    assert (zipped.packs, zipped.get(Statue, "mod:it").file.beside("../skin.png").data) == (first.packs, b"s")
    assert load({"art/skin.png": b"new"}).content.packs != first.packs


def test_a_file_on_disk_reaches_its_neighbours_but_not_out_of_its_pack(load, shelf):
    load({})
    (shelf.folder / "outside.png").write_bytes(b"secret")
    (shelf.folder / "mod/art/a/link.png").symlink_to(shelf.folder / "outside.png")
    file = PackFile.on_disk(shelf.folder / "mod/art/a/lion.glb")
    assert (file.data, file.beside("../SKIN.png").data) == (b"a", b"s")
    for name in "../../../outside.png", "link.png", "none.png":
        with pytest.raises(NoSuchFile):
            file.beside(name)
