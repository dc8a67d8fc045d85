"""The village page: how it fares, its people, its stocks and its wishes."""

import math
from functools import partial

from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market, people_of
from ecs_village.sim.economy.orders import SetPriority, SetTarget
from ecs_village.sim.economy.survey import target_of
from ecs_village.sim.history import History, stock_history
from ecs_village.sim.life.beds import vacancies
from ecs_village.sim.life.larder import meals_in
from ecs_village.sim.life.mood import Mood, mean_happiness
from ecs_village.sim.life.newcomers import newcomer_outlook
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.why.missing import Trace, is_stuck, remedy
from ecs_village.sim.why.purposes import unmet_wishes, villager_chains, wanted_for
from ecs_village.ui import theme
from ecs_village.ui.build_menu import build_menu
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.charts import draw_series, points_for, round_step
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.directions import distance_words
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.stock import in_order
from ecs_village.ui.village.cards import listed, mood_meter, trade_words
from ecs_village.ui.village.chains import Told, capital, draw_chains, tell
from ecs_village.ui.village.inspecting import draw_gauge, open_inspect
from ecs_village.ui.village.trades import trade_dialog

OVERVIEW, PEOPLE, STOCKS, WISHES = range(4)
_TARGETS = (0, 1, 2, 3, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000)
_PRIORITIES = {1.0: "priority_normal", 2.0: "priority_high", 0.5: "priority_low", 0.0: "priority_stopped"}
_CHART = 150


def open_village_page(ui: Interface, play: Play, tab: int = OVERVIEW) -> None:
    if play.world.each(Market):
        page = VillagePage(ui, play)
        page.select(tab, 0)
        ui.open(page)
    else:
        ui.notices.post(ui.words("why_no_village"), good=False)


class VillagePage(Dialog):
    def __init__(self, ui: Interface, play: Play) -> None:
        self.play, self.world, self.words = play, play.world, ui.words
        here = place_of(play.world, play.player)
        self._villages = sorted(
            (math.dist(here, place_of(self.world, each)), each) for each, _ in self.world.each(Market)
        )
        self.village = self._villages[0][1]
        super().__init__(ui, self.world.get(self.village, Village).name, self._open_tabs)

    def _open_tabs(self) -> list[Tab]:
        """Only the open one is filled."""
        fillers = {"overview": self._overview, "people": self._people, "stocks": self._stocks, "wishes": self._wishes}
        return [
            Tab(self.words(f"village_{name}"), fill() if index == self.tab else (), self.words(f"village_no_{name}"))
            if index in (PEOPLE, WISHES)
            else Tab(self.words(f"village_{name}"), fill() if index == self.tab else ())
            for index, (name, fill) in enumerate(fillers.items())
        ]

    def _build_button(self, thing: str | None) -> Button | None:
        if thing is None:
            return None
        return Button(self.words("go_build", thing=thing), lambda: self.ui.open(build_menu(self.ui, self.play, thing)))

    def _overview(self) -> list[Entry]:
        def switch(village: Entity) -> None:
            self.village, self.title = village, self.world.get(village, Village).name

        return [
            Entry(
                self.world.get(village, Village).name,
                partial(self._about_village, village),
                distance_words(self.words, metres),
                choose=None
                if village == self.village
                else Button(self.words("village_switch"), partial(switch, village)),
                marked=village == self.village,
                mark=("house", theme.INK),
            )
            for metres, village in self._villages
        ]

    def _about_village(self, village: Entity) -> Detail:
        world, words, trace = self.world, self.words, Trace(self.world, village)
        people, offers = len(trace.roll.people), catalogue(world).offers
        working = sum(offers[job.offer].is_work for job in trace.roll.jobs.values())
        free_beds, meals = sum(vacancies(world, village).values()), round(meals_in(world, village))
        text = words("village_figures", count=people, working=working, beds=free_beds, meals=meals)
        mood, outlook = mood_meter(words, mean_happiness(world, village)), newcomer_outlook(world, village)
        links = (words("newcomers_stay_away"), words.reason(outlook)) if outlook else (words("newcomers_come"),)
        series = [*world.get(village, History).people, people]

        def figure(canvas: Canvas, box: Box) -> None:
            if people:
                draw_gauge(canvas, Box(box.x + 2, box.y, box.width - 4, 26), mood, 130)
            y = draw_chains(canvas, Box(box.x, box.y + 36, box.width, 130), [Told(links, outlook is not None)])
            self._draw_trend(
                canvas, Box(box.x, y + 4, box.width, min(190, box.bottom - y - 4)), series, 0, "village_people"
            )

        return Detail(world.get(village, Village).name, text, figure=figure)

    def _people(self) -> list[Entry]:
        world, words = self.world, self.words
        people = sorted(((world.get(who, Villager), who) for who in people_of(world, self.village)), key=_by_name)
        return [
            Entry(
                villager.name,
                partial(self._about_person, who),
                trade_words(words, world, villager),
                choose=Button(words("action_inspect"), partial(open_inspect, self.ui, self.play, who)),
                extra=Button(words("assign"), partial(self._assign, who)),
                marked=(mood := world.find(who, Mood)) is not None and mood.warned,
                key=str(who),
            )
            for villager, who in people
        ]

    def _assign(self, who: Entity) -> None:
        self.ui.open(trade_dialog(self.ui, self.play, who))

    def _about_person(self, who: Entity) -> Detail:
        chains = [tell(self.words, chain) for chain in villager_chains(self.world, who)]
        mood = self.world.find(who, Mood)

        def figure(canvas: Canvas, box: Box) -> None:
            if mood:
                draw_gauge(
                    canvas, Box(box.x + 2, box.y - 4, box.width - 4, 26), mood_meter(self.words, mood.happiness), 130
                )
            draw_chains(canvas, Box(box.x, box.y + 32, box.width, box.height - 32), chains)

        return Detail(self.world.get(who, Villager).name, figure=figure)

    def _stocks(self) -> list[Entry]:
        return [self._stock(good) for good in in_order(self.world.content, catalogue(self.world).goods)]

    def _stock(self, good: str) -> Entry:
        words, play, market = self.words, self.play, self.world.get(self.village, Market)
        target, priority, have = (
            target_of(self.world, market, good),
            market.priorities.get(good, 1.0),
            market.stock.get(good, 0),
        )
        cycle = list(_PRIORITIES)
        following = cycle[(cycle.index(priority) + 1) % len(cycle)] if priority in cycle else 1.0

        def adjust(step: int) -> None:
            if beyond := [each for each in _TARGETS if (each - target) * step > 0]:
                play.send(SetTarget(play.player, self.village, good, beyond[0 if step > 0 else -1]))

        reset = Button(words("target_usual"), partial(play.send, SetTarget(play.player, self.village, good, None)))
        return Entry(
            words.name(good),
            partial(self._about_stock, good),
            words("stock_of_target", have=have, target=target),
            choose=Button(
                words("priority"), partial(play.send, SetPriority(play.player, self.village, good, following))
            ),
            extra=reset if good in market.targets else None,
            adjust=adjust,
            marked=priority != 1,
            mark=("bolt", theme.GREEN_INK) if priority > 1 else ("pause", theme.GREY if priority else theme.RED),
        )

    def _about_stock(self, good: str) -> Detail:
        world, words, market = self.world, self.words, self.world.get(self.village, Market)
        target, series = target_of(world, market, good), stock_history(world, self.village, good)
        chain = Trace(world, self.village).stock(good)
        chains = [tell(words, chain)]
        if (purpose := wanted_for(world, self.village, good)) and purpose[0].text != "for_stock":
            wanted = tell(words, purpose).links
            chains.append(
                Told((words("good_is_wanted", good=good), wanted[0][:1].lower() + wanted[0][1:], *wanted[1:]), False)
            )
        priority = words(_PRIORITIES.get(market.priorities.get(good, 1.0), "priority_high"))

        def figure(canvas: Canvas, box: Box) -> None:
            self._draw_trend(canvas, Box(box.x, box.y, box.width, _CHART), series, target, "in_stock")
            draw_chains(canvas, Box(box.x, box.y + _CHART + 8, box.width, box.height - _CHART - 8), chains)

        text = words("stock_figures", have=series[-1], target=target, priority=priority)
        return Detail(words.name(good), text, figure=figure)

    def _draw_trend(self, canvas: Canvas, box: Box, series: list[int], target: int, label: str) -> None:
        canvas.panel(box, theme.ROW_CHOSEN, 10)
        step = round_step(max(*series, target, 2) * 1.1, 2)
        plot = Box(box.x + 52, box.y + 16, box.width - 68, box.height - 46)
        for line in range(3):
            y = plot.bottom - plot.height * line / 2
            canvas.panel(Box(plot.x, y, plot.width, 1), theme.faded(theme.GREY, 0.3))
            canvas.text(str(step * line), plot.x - 8, y, theme.SMALL, theme.GREY, align="right")
        draw_series(canvas, plot, points_for(series, plot.width), (0, 2 * step), theme.BLUE, fill=0.2)
        for x in range(0, int(plot.width) - 6, 12) if target else ():
            canvas.panel(Box(plot.x + x, plot.bottom - plot.height * target / (2 * step) - 1, 7, 2), theme.RED)
        y = box.bottom - 15
        canvas.text(self.words("hours_ago", count=max(1, len(series) - 1)), plot.x, y, theme.SMALL, theme.GREY)
        canvas.text(self.words(label), plot.middle_x, y, theme.SMALL, theme.BLUE, bold=True, align="centre")
        canvas.text(self.words("chart_now"), plot.right, y, theme.SMALL, theme.GREY, align="right")

    def _wishes(self) -> list[Entry]:
        world, words, trace, entries = self.world, self.words, Trace(self.world, self.village), []
        for need_id, wishers in unmet_wishes(world, trace):
            need, chain = world.content.get(Need, need_id), trace.wish(wishers[0], need_id)
            names = words("wished_by", names=listed(words, (world.get(who, Villager).name for who in wishers)))
            figure = partial(_draw_one_chain, tell(words, chain))
            entries.append(
                Entry(
                    capital(need.name),
                    partial(Detail, capital(need.name), names, figure=figure),
                    str(len(wishers)),
                    choose=self._build_button(remedy(chain)),
                    marked=is_stuck(chain),
                    key=need_id,
                )
            )
        return entries


def _by_name(pair: tuple[Villager, Entity]) -> tuple[str, Entity]:
    return pair[0].name, pair[1]


def _draw_one_chain(told: Told, canvas: Canvas, box: Box) -> None:
    draw_chains(canvas, box, [told])
