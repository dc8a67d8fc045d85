"""A chain of reasons, in words and drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ecs_village.sim.why.asking import Chain
from ecs_village.sim.why.missing import is_stuck
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.text import Words

_SIZE, _LINE, _GAP, _PAD = 18, 23, 6, 8
_INDENT, _DEEPEST = 12, 4


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Told:
    links: tuple[str, ...]
    stuck: bool

    def __str__(self) -> str:
        return " → ".join(self.links)


def tell(words: Words, chain: Chain) -> Told:
    first, *rest = map(words.reason, chain)
    # A refusal is worded to stand alone, and a name keeps its capital.
    rest = [
        text if text.startswith(str(link.values.get("name", "\n"))) else words.within(text)
        for link, text in zip(chain[1:], rest, strict=True)
    ]
    return Told((capital(first), *rest), is_stuck(chain))


def _left(depth: int) -> float:
    return 12 + (20 + _INDENT * min(depth - 1, _DEEPEST) if depth else 0)


def draw_chains(canvas: Canvas, box: Box, chains: Sequence[Told], *, measure_only: bool = False) -> float:
    """A card for each, while there is room. One that is too long loses its middle. Returns where they end."""
    y = box.y
    for told in chains:
        links = list(told.links)
        while True:
            lines = [
                canvas.wrapped(link, _SIZE, box.width - _left(depth) - 8, bold=depth in (0, len(links) - 1))
                for depth, link in enumerate(links)
            ]
            height = sum(map(len, lines)) * _LINE + 2 * _PAD
            if y + height <= box.bottom or len(links) <= 3:
                break
            links[1:3] = ["…"]
        if y + height > box.bottom:
            continue
        if not measure_only:
            _draw_links(canvas, Box(box.x, y, box.width, height), lines, told.stuck)
        y += height + _GAP
    return y


def _draw_links(canvas: Canvas, box: Box, lines: list[list[str]], stuck: bool) -> None:
    canvas.panel(box, theme.ROW_CHOSEN, 10)
    canvas.panel(Box(box.x, box.y + 7, 4, box.height - 14), theme.RED if stuck else theme.GREEN, 2)
    middle = box.y + _PAD + _LINE / 2
    for depth, link in enumerate(lines):
        missing, x = stuck and depth == len(lines) - 1, box.x + _left(depth)
        if depth:
            canvas.sign("arrow", x - 12, middle, 13, theme.RED if missing else theme.GREY, math.pi / 2)
        for line in link:
            canvas.text(line, x, middle, _SIZE, theme.RED if missing else theme.INK, bold=missing or not depth)
            middle += _LINE
