import re

from tools import reference


def test_the_reference_is_current_and_its_links_lead_somewhere():
    pages = reference.Reference().pages()
    on_disk = {file.name: file.read_text("utf-8") for file in reference.FOLDER.glob("*.md")}
    stale = sorted(name for name in {*pages, *on_disk} if pages.get(name) != on_disk.get(name))
    assert not stale, "run `make reference`"

    headings = {name: re.findall(r"^#+ (.+)", text, re.M) for name, text in pages.items()}
    anchors = {
        name: [re.sub(r"[`.]", "", each).lower().replace(" ", "-") for each in found]
        for name, found in headings.items()
    }
    for name, text in pages.items():
        for page, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            assert (reference.FOLDER / (page or name)).is_file(), f"{name} links to {page}"
            assert not anchor or anchors[page or name].count(anchor) == 1, f"{name} links to {page}#{anchor}"
