"""What can be tried here of an install that lacks something, and of Windows."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from ecs_village.app.libraries import MODULES, lacking
from ecs_village.saves import files

CHECKOUT = Path(__file__).parents[2]
WITHOUT = "import sys; sys.modules[sys.argv.pop(1)] = None; from ecs_village.__main__ import main; main()"


def test_every_dependency_is_looked_for_and_found():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert {Requirement(each).name for each in project["dependencies"]} == MODULES.keys()
    assert lacking() == []


@pytest.mark.parametrize(("module", "package", "command"), [("typer", "typer", "play"), ("yaml", "pyyaml", "doctor")])
def test_a_missing_library_is_named_with_the_command_that_brings_it(home, module, package, command):
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT, module, command], cwd=CHECKOUT, capture_output=True, text=True
    )
    said, advice = done.stderr.splitlines()
    assert (done.returncode, said) == (1, f"The Python library {package} is not installed.")
    assert advice.endswith(f"-m pip install --force-reinstall {package}")
    assert not (home / "logs").exists()


def test_a_library_that_checks_content_is_named_and_is_not_missed_once_it_is_back(home):
    command = ["simulate", "--minutes", "0"]
    done = subprocess.run([sys.executable, "-c", WITHOUT, "scipy", *command], cwd=CHECKOUT, capture_output=True)
    assert (done.returncode, done.stderr.startswith(b"The Python library scipy ")) == (1, True)
    assert not (home / "cache" / "content.cache").exists()


def test_a_file_that_something_has_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def as_on_windows(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(files, "_WAITS_FOR_READERS_S", (0, 0))
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with files.atomically(tmp_path / "a") as file:
        file.write(b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"new")]


NO_OPENGL = """
import pyglet.lib
def load_library(*names, **_):
    raise ImportError(f'Library "{names[0]}" not found.')
pyglet.lib.load_library = load_library
from ecs_village.app.window import _open_window, open_output
open_output()
try:
    _open_window((320, 200), "")
except Exception as error:
    print(type(error).__name__, error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="OpenGL comes with the other systems")
def test_without_the_systems_libraries_there_is_one_sentence_and_no_traceback_at_exit():
    done = subprocess.run([sys.executable, "-c", NO_OPENGL], cwd=CHECKOUT, capture_output=True, text=True)
    assert (done.stdout.startswith("BadInput A system library is missing"), done.stderr) == (True, "")
