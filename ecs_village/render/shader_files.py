"""The text of the shaders: includes put in, and each line's way back to the file that it came from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ecs_village.core.errors import BadInput
from ecs_village.packs.problems import Problem, quoted, suggestion

_INCLUDE = re.compile(r'\s*#\s*include\s+"(.+)"\s*(//.*)?')
_VERSION = re.compile(r"\s*#\s*version\b")
_COMPLAINT = re.compile(
    r"""(?:ERROR:\ \d+:(?P<apple>\d+):                      # Apple, AMD and Intel
    | \d+:(?P<mesa>\d+)\(\d+\):\ (?:preprocessor\ )?error:
    | \d+\((?P<nvidia>\d+)\)\ :\ (?:fatal\ )?error\ \w+:
    )\s*(?P<message>.+)""",
    re.VERBOSE,
)

Files = Mapping[str, str]
"""By path inside shaders/."""


class ShaderError(BadInput):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


@dataclass(frozen=True, slots=True)
class Stage:
    file: str
    text: str
    origins: list[tuple[str, int]]
    """The file and line of each line. Drivers disagree about `#line`, so it is not used."""

    def complaints(self, log: str) -> list[Problem]:
        """The errors in a compiler's log that name a line: the first on each, since the rest follow from it."""
        problems: dict[tuple[str, int], Problem] = {}
        for found in filter(None, map(_COMPLAINT.match, log.splitlines())):
            row = int(found["apple"] or found["mesa"] or found["nvidia"])
            file, line = self.origins[min(max(row, 1), len(self.origins)) - 1]
            problems.setdefault((file, line), problem_in(file, found["message"].strip(), line))
        return list(problems.values())


def problem_in(file: str, message: str, line: int = 0) -> Problem:
    # Drivers count columns after the preprocessor has been at the line, so theirs would mislead.
    return Problem(f"shaders/{file}", line, 0, message)


def read_files(folder: Path) -> Files:
    files = {}
    for path in (path for ending in ("vert", "frag", "glsl") for path in folder.rglob(f"[!.#~]*.{ending}")):
        name = path.relative_to(folder).as_posix()
        try:
            files[name] = path.read_text("utf-8-sig", errors="replace")
        except OSError as error:
            raise ShaderError(problem_in(name, f"this cannot be read: {error.strerror}")) from None
    return files


def stage(files: Files, file: str, defines: Mapping[str, float]) -> Stage:
    if file not in files:
        raise ShaderError(problem_in(file, "this file is missing"))
    head = ["#version 330 core"]
    head += [f"#define {name} {int(value) if isinstance(value, bool) else value}" for name, value in defines.items()]
    body = list(_lines(files, file, set()))
    text = "\n".join([*head, *(line for line, _ in body)])
    return Stage(file, text, [(file, 1)] * len(head) + [origin for _, origin in body])


def _lines(files: Files, file: str, seen: set[str]) -> Iterator[tuple[str, tuple[str, int]]]:
    for number, line in enumerate(files[file].split("\n"), 1):
        if found := _INCLUDE.fullmatch(line):
            if (name := f"include/{found[1]}") not in files:
                known = (each.removeprefix("include/") for each in files if each.startswith("include/"))
                message = f"there is no {quoted(found[1])} in shaders/include{suggestion(found[1], known)}"
                raise ShaderError(problem_in(file, message, number))
            if name not in seen:
                seen.add(name)
                yield from _lines(files, name, seen)
        elif not _VERSION.match(line):
            yield line, (file, number)
