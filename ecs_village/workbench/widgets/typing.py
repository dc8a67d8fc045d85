"""The text of a field while it is being typed."""

from collections.abc import Callable
from dataclasses import dataclass

from ecs_village.ui.screen import Interface
from ecs_village.ui.typing_screen import NAME_LETTERS, TypingScreen

LONGEST = 1000


@dataclass(frozen=True, slots=True)
class Typable:
    text: str
    enter: Callable[[str], None]
    live: bool = False
    """`enter` is called at each letter, and not only at the end."""


class Typing:
    def __init__(self, key: str, typable: Typable) -> None:
        self.key, self.typable = key, typable
        self.text, self.caret = typable.text, len(typable.text)
        self.selected = True
        """All of it, so that the first letter replaces it."""

    def insert(self, text: str) -> None:
        if text := "".join(filter(str.isprintable, text))[: max(0, LONGEST - len(self.text))]:
            self._replace(self.caret, self.caret, text)

    def _replace(self, start: int, end: int, text: str = "") -> None:
        start, end = (0, len(self.text)) if self.selected else (max(0, start), end)
        self.text, self.caret, self.selected = self.text[:start] + text + self.text[end:], start + len(text), False
        if self.typable.live:
            self.typable.enter(self.text)

    def press(self, chord: str) -> bool:
        """Whether it was a key that edits text."""
        last, word = len(self.text), self.text[: self.caret].rstrip().rfind(" ") + 1
        places = {"home": 0, "end": last, "ctrl+left": word}
        places |= {"left": 0, "right": last} if self.selected else {"left": self.caret - 1, "right": self.caret + 1}
        if chord in places:
            self.caret, self.selected = max(0, min(places[chord], last)), False
        elif chord in ("backspace", "shift+backspace", "ctrl+backspace"):
            self._replace(word if "ctrl" in chord else self.caret - 1, self.caret)
        elif chord == "delete":
            self._replace(self.caret, self.caret + 1)
        elif chord == "ctrl+a":
            self.selected = True
        else:
            return False
        return True

    def finish(self) -> None:
        if self.text != self.typable.text and not self.typable.live:
            self.typable.enter(self.text)


def ask_text(ui: Interface, title: str, text: str, done: Callable[[str], None], longest: int = NAME_LETTERS) -> None:
    """With a keyboard on the screen, for a pad."""
    ui.open(TypingScreen(ui, title, text, done, longest=longest))
