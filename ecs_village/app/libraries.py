"""Which of the Python libraries that the game needs cannot be imported. This needs none of them."""

import importlib
import sys

MODULES = {
    "bleak": "bleak",
    "esper": "esper",
    "fontpkg-atkinson-hyperlegible": "fontpkg_atkinson_hyperlegible",
    "hidapi": "hid",
    "moderngl": "moderngl",
    "numpy": "numpy",
    "packaging": "packaging",
    "pillow": "PIL.Image",
    "platformdirs": "platformdirs",
    "pydantic": "pydantic.main",
    "pyglet": "pyglet",
    "pyyaml": "yaml",
    "rich": "rich",
    "scipy": "scipy.ndimage",
    "tcod": "tcod",
    "typer": "typer",
    "watchfiles": "watchfiles",
}
"""By the name that pip knows it by."""


def lacking() -> list[str]:
    """What is wrong and how to mend it, or nothing."""
    troubles, packages = {}, {module.partition(".")[0] for module in MODULES.values()}
    for name, module in MODULES.items():
        try:
            importlib.import_module(module)
        except (ImportError, OSError) as error:
            missing = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else None
            if missing == module.partition(".")[0]:
                troubles[name] = "is not installed"
            elif missing not in packages:  # or else it only waits for one that is listed itself
                troubles[name] = f"cannot be loaded ({str(error).strip().splitlines()[0]})"
    lines = [f"The Python library {name} {trouble}." for name, trouble in troubles.items()]
    mend = f'Run: "{sys.executable}" -m pip install --force-reinstall {" ".join(troubles)}'
    return [*lines, mend] if lines else []
