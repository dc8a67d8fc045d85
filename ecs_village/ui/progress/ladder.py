"""The village page's list of ranks: what each asks for, and what it brings."""

from collections.abc import Sequence
from functools import partial

from ecs_village.sim.buildings.catalogue import brought_by
from ecs_village.sim.progress.climbing import Standing, standing, standings
from ecs_village.sim.progress.guiding import aim
from ecs_village.sim.ranking import Rank, is_reached, ladder, next_rank, rank_of
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Entry
from ecs_village.ui.text import Words
from ecs_village.ui.widgets import draw_meter

_PITCH, _LINE, _METER = 30, 23, 130


def rank_entries(words: Words, world: World) -> list[Entry]:
    """The next aim first, then those beyond it, then those already reached."""
    ranks, above, now = ladder(world.content), next_rank(world), rank_of(world)
    ahead = [each for each in ranks if not is_reached(world, each)]
    entries = []
    if not above and (every := standings(world)):
        title = words.reason(aim(world))
        figure = partial(_draw_needs, words, world, every, "")
        entries.append(Entry(title, partial(Detail, title, words("star_about"), figure=figure), _met(words, every)))
    for each in (*ahead, *(each for each in reversed(ranks) if each not in ahead)):
        rank = world.content.get(Rank, each)
        if each in ahead:
            note = _met(words, standings(world)) if each == above else ""
            mark = ("flag", theme.RED) if each == above else ("lock", theme.GREY)
        elif rank is now or rank.needs:
            note, mark = words("rank_now") if rank is now else "", ("tick", theme.GREEN_INK)
        else:
            continue
        entries.append(Entry(rank.name, partial(_about, words, world, each), note, marked=True, mark=mark))
    return entries


def _met(words: Words, every: Sequence[Standing]) -> str:
    return words("rank_met", have=sum(not each.more for each in every), count=len(every))


def _about(words: Words, world: World, rank_id: str) -> Detail:
    rank, names = world.content.get(Rank, rank_id), [words.name(each) for each in brought_by(world.content, rank_id)]
    brings = words("rank_unlocks", names=", ".join(map(words.within, names))) if names else ""
    if is_reached(world, rank_id):
        return Detail(rank.name, "\n".join(filter(None, (rank.description, brings))), rank.picture)
    every = [standing(world, need) for need in rank.needs]
    return Detail(rank.name, rank.description, figure=partial(_draw_needs, words, world, every, brings))


def _draw_needs(words: Words, world: World, every: Sequence[Standing], brings: str, canvas: Canvas, box: Box) -> None:
    lines = canvas.wrapped(brings, theme.SMALL + 1, box.width - 8, 4)
    pitch = min(_PITCH, (box.height - len(lines) * _LINE - 8) / max(1, len(every)))
    for index, each in enumerate(every):
        y, color = box.y + (index + 0.5) * pitch, theme.INK if each.more else theme.GREEN_INK
        canvas.sign("diamond" if each.more else "tick", box.x + 12, y, 11 if each.more else 17, color)
        canvas.text(words.reason(each.told(world)), box.x + 30, y, theme.BODY, color, width=box.width - _METER - 44)
        meter = Box(box.right - _METER - 4, y - 5, _METER, 10)
        draw_meter(canvas, meter, each.share, theme.GOLD if each.more else theme.GREEN, theme.ROW)
    for index, line in enumerate(lines):
        canvas.text(
            line, box.x + 2, box.y + len(every) * pitch + 8 + (index + 0.5) * _LINE, theme.SMALL + 1, theme.GREY
        )
