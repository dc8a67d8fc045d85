"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from unicodedata import normalize


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    """From 1, or 0 when the whole file is meant."""
    column: int
    message: str
    pack: str = ""
    """The pack at fault: its id, or its folder's name when it has none of its own."""

    @property
    def place(self) -> str:
        file = self.file.replace("\n", "\\u000a")  # or a file's name could pass for a message of its own
        return ":".join([file, *(str(number) for number in (self.line, self.column) if self.line and number)])

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class GivingUp(Exception):
    """A limit is passed, so the pack is looked at no further."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems

    @classmethod
    def past_error_limit(cls, problems: list[Problem]) -> "GivingUp":
        return cls([*problems, replace(problems[-1], message="there are too many errors to go on")])


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def suggestion(word: str, known: Iterable[str], *, or_list: bool = False) -> str:
    """The end of a message about an unknown word: the nearest known one or, if asked, all of them."""
    choices = list(dict.fromkeys(known))
    if close := get_close_matches(normalize("NFKC", word[:80]), choices, n=1):
        return f'; did you mean "{close[0]}"?'
    return f"; choose from {', '.join(choices)}" if or_list and choices else ""
