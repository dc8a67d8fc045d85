"""`doctor`: what was found of everything that the game uses, and how to mend what was not."""

import os
import platform
import sys
from collections.abc import Callable
from ctypes.util import find_library
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ecs_village import __version__
from ecs_village.app.content import playable
from ecs_village.app.home import Home, read_settings
from ecs_village.app.libraries import lacking
from ecs_village.app.shelf import Shelf
from ecs_village.app.survey import Survey, indented, surveying
from ecs_village.bike.devices import Sort
from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import Loaded

_LISTENING_S = 3.0


class Finding(NamedTuple):
    well: bool
    lines: list[str]


def examine(home: Home) -> None:
    print(f"ECS Village {__version__}, Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    loaded = Shelf(home).load()
    for title, check in MACHINE.items():
        _report(title, check)
    _report("Folders", partial(_folders, home))
    _report("Settings", partial(_settings, home))
    _report("Packs", partial(_packs, loaded))
    try:
        content = playable(loaded).content
    except BadInput:
        return
    with surveying(content) as survey:
        survey.look(_LISTENING_S)
        _report("USB", partial(_usb, survey))
        _report("Bluetooth", lambda: Finding(not any(bus.trouble for bus in survey.radios), survey.bluetooth_lines()))
        _report("Remembered bikes", lambda: Finding(not survey.household_trouble, survey.remembered_lines()))


def _report(title: str, check: Callable[[], Finding]) -> None:
    try:
        finding = check()
    except BadInput as trouble:
        finding = Finding(False, str(trouble).splitlines())
    except Exception as error:  # a driver's own error is a finding too
        finding = Finding(False, [f"It could not be checked: {error!r}"])
    print(f"{title}: {'ok' if finding.well else 'needs attention'}", *indented(finding.lines), sep="\n", flush=True)


def _libraries() -> Finding:
    lines = lacking()
    return Finding(not lines, lines)


def _graphics() -> Finding:
    from ecs_village.render.context import headless_context, is_software

    ctx = headless_context()
    lines, slow = [f"{ctx.info['GL_RENDERER']}, OpenGL {ctx.info['GL_VERSION']}"], is_software(ctx)
    ctx.release()
    if slow:
        lines.append("This draws without a graphics card. Install your card's driver, or play with --quality low.")
    return Finding(not slow, lines)


def _pyglet_without_a_window() -> None:
    import pyglet

    pyglet.options.shadow_window = False


def _display() -> Finding:
    _pyglet_without_a_window()
    try:
        from pyglet import display

        screens = display.get_display().get_screens()
    except ImportError as error:
        return Finding(False, [f"A system library is missing ({error}): install the OpenGL and X11 packages."])
    except Exception:  # each platform has its own class for this
        return Finding(False, ["There is none: start the game from a desktop. screenshot and simulate need none."])
    return Finding(True, [f"{screen.width}x{screen.height}" for screen in screens])


def _sound() -> Finding:
    from ecs_village.audio.output import NullOutput, open_output

    output = open_output()
    output.close()
    if isinstance(output, NullOutput):
        if sys.platform == "linux" and not any(map(find_library, ("pulse", "openal"))):
            advice = "install PulseAudio's or OpenAL (on Debian or Ubuntu, libpulse0 or libopenal1)"
            return Finding(False, [f"There is no sound library, so the game will be silent: {advice}."])
        needs = " It needs PulseAudio, PipeWire or OpenAL." if sys.platform == "linux" else ""
        return Finding(False, [f"There is no device, so the game will be silent. Check the system's output.{needs}"])
    return Finding(True, [])


def _pads() -> Finding:
    from ecs_village.input.pads import system_pads

    _pyglet_without_a_window()
    manager = system_pads()
    names = [str(pad.name) for pad in manager.get_controllers()] if manager else []
    access = " If one is, check that you may read it in /dev/input." if sys.platform == "linux" else ""
    return Finding(True, names or [f"None is plugged in; keys and the mouse can do everything.{access}"])


MACHINE = {"Libraries": _libraries, "Graphics": _graphics, "Display": _display, "Sound": _sound, "Pads": _pads}


def _folders(home: Home) -> Finding:
    folders = (home.folder, home.saves, home.rides, home.devices, home.photos, home.log.parent)
    blocked = dict.fromkeys(place for folder in folders if (place := _in_the_way(folder)))
    advice = "is not a folder that you may write in: mend that, or set ECS_VILLAGE_HOME to another."
    return Finding(not blocked, [f"Everything is kept in {home.folder}", *(f"{each} {advice}" for each in blocked)])


def _in_the_way(folder: Path) -> Path | None:
    """A folder that is not there yet is made when it is needed."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    return None if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK) else nearest


def _settings(home: Home) -> Finding:
    trouble = read_settings(home.settings)[1]
    return Finding(not trouble, [f"The defaults are used until you mend or remove {trouble}"] if trouble else [])


def _packs(loaded: Loaded) -> Finding:
    lines = [f"{pack.id} {pack.version}" for pack in playable(loaded).content.packs]
    lines += [f"{pack} is switched off: {reason}" for pack, reason in loaded.disabled.items()]
    if loaded.disabled:
        lines.append('"ecs-village pack check DIR" lists all that is wrong with a pack.')
    return Finding(not loaded.disabled, lines)


def _usb(survey: Survey) -> Finding:
    tried = survey.try_usb()
    ailing = any(trouble and found.sort != Sort.UNKNOWN for found, trouble in tried.items())
    return Finding(not (ailing or survey.usb.trouble or survey.usb.shelf.problems), survey.usb_lines(tried))
