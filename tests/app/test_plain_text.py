"""Words from a pack are shown as they are written, and never obeyed."""

import io
import json
import sys

import pytest

from ecs_village.app.cli import main
from ecs_village.app.terminal import plain_output
from ecs_village.sim.world import Reason
from ecs_village.ui.text import Words
from ecs_village.ui.village.inspecting import open_inspect
from tests.sandbox import Sandbox

MARKUP = "[b]<i>%s{0}{name}{a.b}{[/]"


def run(monkeypatch, capsys, *arguments):
    monkeypatch.setattr(sys, "argv", ["ecs-village", *map(str, arguments)])
    with pytest.raises(SystemExit):
        main()
    return capsys.readouterr()


def test_markup_and_braces_are_drawn_as_written(with_pack, sit):
    loaded = with_pack(
        buildings=f"odd: {{extends: cabin, name: '{MARKUP}', description: '&amp;{{count}}\\n'}}",
        patches="why_gone: {kind: text, set: '{Thing} {thing.__class__} {0!r} {} %d {'}",
    )
    game = Sandbox.flat(loaded.content)
    seat, building = sit(game, loaded=loaded), game.put("odd", (0, 9))
    open_inspect(seat.app.ui, seat.app.session.play, building)
    seat.frame()
    assert {MARKUP, "&amp;{count}\\n"} <= set(seat.texts)
    told = Words(loaded.content).reason(Reason("gone", {"thing": "extra:odd", "name": "no"}))
    assert told == MARKUP + " {thing.__class__} {0!r} {} %d {"


@pytest.mark.parametrize("escape", [r"\e[2J", r"\x9b", r"\0", r"\a", r"\r", r"\b"])
def test_an_escape_cannot_bring_in_a_control_character(with_pack, escape):
    (error,) = with_pack(goods=f'odd:\n  extends: wood\n  name: "a{escape}z"').errors
    assert (error.line, error.column) == (3, 9)
    assert "invisible character" in error.message


@pytest.mark.skipif(sys.platform == "win32", reason="its files cannot have such names")
def test_the_terminal_gets_names_and_words_as_plain_text(with_pack, tmp_path, monkeypatch, capsys):
    with_pack(goods="")
    name = "a\x1b]0;title\x07\r\nb.yaml"
    (tmp_path / "extra" / "goods" / name).write_text(f"odd: {{extends: '{MARKUP}\u202e'}}", encoding="utf-8")
    (line,) = run(monkeypatch, capsys, "pack", "check", tmp_path / "extra").err.splitlines()[:1]
    assert line.startswith(r"extra/goods/a\u001b]0;title\u0007\u000d\u000ab.yaml:1:16: ")
    assert MARKUP + r"\u202e" in line
    (error,) = json.loads(run(monkeypatch, capsys, "pack", "check", "--json", tmp_path / "extra").out)["errors"]
    assert error["file"] == f"extra/goods/{name}"


def test_a_terminal_that_lacks_a_letter_gets_its_number(monkeypatch):
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252", newline=""))
    with plain_output():
        print("é木\udcff", flush=True)
    assert stream.buffer.getvalue() == "é\\u6728\\udcff\n".encode("cp1252")
