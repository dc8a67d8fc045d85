"""Small packs on disk."""

import shutil

JAM = "jam: {name: Jam, model: parcel, good: {}}"


def write_pack(folder, *, pack_id=None, version="1.0", requires=(), goods="", more=""):
    """Its name is its id with a capital."""
    pack_id = pack_id or folder.name
    (folder / "goods").mkdir(parents=True, exist_ok=True)
    needs = ", ".join(["base", *requires])
    (folder / "pack.yaml").write_text(
        f"id: {pack_id}\nname: {pack_id.title()}\nversion: {version}\nformat: 1\nrequires: [{needs}]\n{more}"
    )
    (folder / "goods" / "all.yaml").write_text(goods)
    return folder


def zipped(folder):
    archive = shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
    shutil.rmtree(folder)
    return folder.parent / archive


def running(content):
    return [pack.id for pack in content.packs[1:]]
