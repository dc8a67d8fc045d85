"""The stock bar: what the player can build with."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.packs.content import Content
from ecs_village.sim.collecting import Collected, CollectibleBlock
from ecs_village.sim.economy.market import Market, own_centre, people_of, things_of
from ecs_village.sim.goods import GoodBlock, GoodsGained, stock
from ecs_village.sim.homes import beds
from ecs_village.sim.life.larder import diet, meals_in
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import population
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.motion import hop
from ecs_village.ui.play import Play

_GAIN_S = 1.6
_MOST_GOODS = 6


def in_order(content: Content, goods: Iterable[str]) -> list[str]:
    return sorted(goods, key=lambda good: ((content.get(Thing, good).block(GoodBlock) or GoodBlock()).order, good))


class StockBar:
    def __init__(self, play: Play) -> None:
        self._play = play
        things = play.world.content.all(Thing)
        self._always = {
            good for good, thing in things.items() if (block := thing.block(GoodBlock)) and block.always_shown
        }
        self._gains: dict[str, tuple[int, float]] = {}
        self._rising: dict[str, tuple[int, float]] = {}
        """The same, except that a find which gives one of something is shown as itself."""

    def notice(self, events: Sequence[Event]) -> None:
        gained, found = Counter[str](), Counter[str]()
        for event in events:
            match event:
                case GoodsGained(self._play.player, good, count):
                    gained[good] += count
                case Collected(self._play.player, _, thing):
                    block = self._play.world.content.get(Thing, thing).block(CollectibleBlock)
                    if block and sum(block.gives.values()) == 1:
                        found[thing] += 1
                        found.subtract(block.gives)
        for shown, counts in ((self._gains, gained), (self._rising, gained + found)):
            shown.update({each: (shown.get(each, (0, 0.0))[0] + count, 0.0) for each, count in counts.items()})

    def update(self, dt: float) -> None:
        self._gains, self._rising = (
            {each: (count, age + dt) for each, (count, age) in shown.items() if age < _GAIN_S}
            for shown in (self._gains, self._rising)
        )

    def draw(self, canvas: Canvas) -> Box:
        world, player = self._play.world, self._play.player
        have = stock(world, player)
        village = world.derived((StockBar, player), world.tick // TICKS_PER_S, self._village)
        stamp = dict(have), village, dict(self._gains)
        return canvas.kept("stock", stamp, lambda: self._draw(canvas, have, *village))

    def _village(self) -> tuple[str, tuple[str, int] | None]:
        """The nearest one's people and beds, and its commonest food with all its meals."""
        world = self._play.world
        if not (village := own_centre(world, self._play.player)):
            return str(population(world) or ""), None
        people, room = len(people_of(world, village)), sum(beds(world, each) for each in things_of(world, village))
        held = world.get(village, Market).stock
        food = max(sorted(diet(world).foods), key=lambda good: held.get(good, 0), default=None)
        return f"{people}/{room}" if people or room else "", (
            food,
            meals_in(world, village),
        ) if food and people else None

    def _draw(self, canvas: Canvas, have: Counter[str], people: str, meals: tuple[str, int] | None) -> Box:
        world, shown = self._play.world, self._always | set(have)
        if meals:  # The village page lists the rest.
            shown = self._always | (set(self._gains) - diet(world).foods)
        # What was just gained is always among those shown.
        listed = in_order(world.content, shown)
        goods = in_order(world.content, sorted(listed, key=lambda good: good not in self._gains)[:_MOST_GOODS])
        figures = [str(have[good]) for good in goods]
        if meals:
            goods, figures = [*goods, meals[0]], [*figures, str(meals[1])]
        figures += [people] if people else []
        widths = [max(30.0, canvas.measure(figure, 22, True)) + 62 for figure in figures]
        box = Box(20, 18, sum(widths) + 8, 44)
        canvas.panel(box, theme.PANEL, 12)
        x = box.x + 14
        for index, (figure, width) in enumerate(zip(figures, widths, strict=True)):
            color = theme.CREAM
            if index == len(goods):
                canvas.sign("person", x + 15, box.middle_y, 25, theme.ZONES[1])
            else:
                _, age = self._gains.get(goods[index], (0, _GAIN_S))
                canvas.icon(
                    world.content.get(Thing, goods[index]).pictured_by,
                    x + 15,
                    box.middle_y - hop(age) * canvas.motion,
                    30,
                )
                color = theme.GOLD if age < 0.5 else color
            canvas.text(figure, x + 36, box.middle_y, 22, color, bold=True)
            x += width
        return box

    def draw_gains(self, canvas: Canvas, x: float, y: float) -> None:
        """What was just gained, rising from a point."""
        for good, (count, age) in self._rising.items():
            canvas.opacity = clamp((_GAIN_S - age) * 2.5, 0, 1)
            box = Box(x, y - 26 * min(1.0, age * 3) ** 0.5, canvas.measure(f"+{count}", 24, True) + 62, 40)
            canvas.panel(box, theme.PANEL, 20)
            canvas.icon(self._play.world.content.get(Thing, good).pictured_by, box.x + 26, box.middle_y, 30)
            canvas.text(f"+{count}", box.x + 46, box.middle_y, 24, theme.GOLD, bold=True)
            y -= 46
        canvas.opacity = 1.0
