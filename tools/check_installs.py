"""Installs the game in each way that is promised, and runs it from outside the checkout.

    python tools/check_installs.py [PYTHON...] [--ways folder,wheel,git] [--pinned] [--wheels]

Each install has a new environment and a new player's folder. `git` installs the last commit. `--pinned` applies
constraints.txt, where a user's pip would take the newest versions. `--wheels` only checks that pip finds a wheel of
every dependency for Windows and macOS. The window needs Xvfb.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from email import message_from_bytes
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from PIL import Image, ImageGrab

from ecs_village.ui.theme import CREAM

CHECKOUT = Path(__file__).resolve().parents[1]
WAYS = ("folder", "wheel", "git")
SYSTEMS = {
    "Windows": ({"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}, "win_amd64"),
    "macOS on Apple silicon": ({"sys_platform": "darwin", "platform_system": "Darwin"}, "macosx_14_0_arm64"),
    "macOS on Intel": ({"sys_platform": "darwin", "platform_system": "Darwin"}, "macosx_14_0_x86_64"),
}
PATIENCE_S = 300
IN_THE_TITLES_PANEL = (70, 100), (462, 100), (70, 600), (462, 600)
BESIDE_IT = (640, 360)


class Failed(Exception):
    pass


def run(*command: object, **options: object) -> str:
    done = subprocess.run([str(each) for each in command], capture_output=True, text=True, **options)
    if done.returncode:
        raise Failed(f"{' '.join(map(str, command))} gave {done.returncode}:\n{done.stderr[-2000:]}")
    return done.stdout


def expect(true: object, otherwise: str) -> None:
    if not true:
        raise Failed(otherwise)


@contextmanager
def display() -> Iterator[str]:
    expect(shutil.which("Xvfb"), "Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def shows_the_title(picture: Image.Image) -> bool:
    def is_cream(pixel: tuple[int, int]) -> bool:
        return all(
            abs(seen - 255 * wanted) < 4 for seen, wanted in zip(picture.getpixel(pixel)[:3], CREAM, strict=False)
        )

    return all(map(is_cream, IN_THE_TITLES_PANEL)) and not is_cream(BESIDE_IT)


def open_the_title(game: Path, work: Path, environment: dict[str, str]) -> None:
    with display() as name:
        options = {"cwd": work, "env": {**environment, "DISPLAY": name}, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([game, "--quality", "low"], **options) as window:
            latest, shown = time.monotonic() + PATIENCE_S, False
            while not shown and window.poll() is None and time.monotonic() < latest:
                time.sleep(0.5)
                shown = shows_the_title(ImageGrab.grab(xdisplay=name))
            window.terminate()
            said = window.communicate()[1]
    expect(shown and not window.returncode and not said, f"title shown: {shown}; status {window.returncode}\n{said}")


def try_install(python: str, way: str, work: Path, pins: list[object]) -> None:
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "DISPLAY")}
    environment["ECS_VILLAGE_HOME"] = str(work / "home")
    options = {"cwd": work, "env": environment}
    run(python, "-m", "venv", work / "venv", **options)
    installed, game = work / "venv/bin/python", work / "venv/bin/ecs-village"
    source = CHECKOUT if way == "folder" else f"git+{CHECKOUT.as_uri()}"
    if way == "wheel":  # by way of the source archive, as a release is made
        run(sys.executable, "-m", "build", "--outdir", work / "dist", CHECKOUT, **options)
        (source,) = (work / "dist").glob("*.whl")
    run(installed, "-m", "pip", "install", "--no-compile", *pins, source, **options)
    where = run(
        installed,
        "-c",
        "import ecs_village; print(ecs_village.load_content().packs[0].id, ecs_village.__file__)",
        **options,
    )
    expect(where.startswith(f"base {work}"), f"it ran from somewhere else: {where}")

    report = json.loads(
        run(
            game,
            "simulate",
            "--scenario",
            "cave_inside",
            "--bot",
            "--minutes",
            0.2,
            "--save",
            "a.village",
            "--json",
            **options,
        )
    )
    expect(report["player"]["distance_m"] > 3 and not report["problems"], f"simulate said {report}")
    run(game, "screenshot", "--load", "a.village", "--quality", "low", "--size", "320x180", "--out", "a.png", **options)
    with Image.open(work / "a.png") as picture:
        expect(len(picture.getcolors(1 << 20)) > 1000, "the screenshot is nearly blank")
    said = run(game, "doctor", **options)
    expect("Libraries: ok" in said and "Packs: ok" in said, f"doctor said:\n{said}")
    run(game, "pack", "new", "mine", **options)
    open_the_title(game, work, environment)


def find_wheels(system: str, version: str, work: Path, pins: list[object]) -> int:
    """pip judges a dependency's conditions by the system that it runs on, so they are followed here instead."""
    markers, platform = SYSTEMS[system]
    markers = {"python_version": version, "python_full_version": f"{version}.0", "extra": "", **markers}
    wanted = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    seen: set[str] = set()
    while needed := [each for each in map(Requirement, wanted) if not each.marker or each.marker.evaluate(markers)]:
        before, needed = set(work.glob("*.whl")), [each for each in needed if each.name.lower() not in seen]
        seen |= {each.name.lower() for each in needed}
        target = "--only-binary=:all:", "--platform", platform, "--python-version", version, "--dest", work
        if needed:
            names = (f"{each.name}{each.specifier}" for each in needed)
            run(sys.executable, "-m", "pip", "download", "--no-deps", *target, *pins, *names)
        wanted = []
        for wheel in set(work.glob("*.whl")) - before:
            with ZipFile(wheel) as archive:
                name = next(each for each in archive.namelist() if each.endswith(".dist-info/METADATA"))
                wanted += message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])
    return len(list(work.glob("*.whl")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    parser.add_argument("--ways", default=",".join(WAYS))
    parser.add_argument("--pinned", action="store_true")
    parser.add_argument("--wheels", action="store_true")
    asked, failures = parser.parse_args(), 0
    if not set(asked.ways.split(",")) <= set(WAYS):
        parser.error(f"the ways are {', '.join(WAYS)}")
    pins: list[object] = ["-c", CHECKOUT / "constraints.txt"] if asked.pinned else []
    for python in asked.pythons:
        version = run(python, "-c", "import sys; print(*sys.version_info[:2], sep='.')").strip()
        for case in SYSTEMS if asked.wheels else asked.ways.split(","):
            with tempfile.TemporaryDirectory() as folder:
                work = Path(folder).resolve()
                try:
                    if asked.wheels:
                        outcome = f"{find_wheels(case, version, work, pins)} wheels"
                    else:
                        try_install(python, case, work, pins)
                        outcome = "ok"
                except Failed as failure:
                    outcome, failures = f"FAILED: {failure}", failures + 1
            print(f"Python {version}, {case}: {outcome}", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
