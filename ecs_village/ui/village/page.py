"""The village page: how it fares, its people, its stocks and its wishes."""

import math
from collections.abc import Callable
from functools import partial

from ecs_village.core.world import Entity
from ecs_village.sim.areas import place_above
from ecs_village.sim.bodies import place_of
from ecs_village.sim.desires import Need
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.market import Market, people_of
from ecs_village.sim.economy.orders import SetPriority, SetTarget
from ecs_village.sim.economy.survey import target_of
from ecs_village.sim.history import History, stock_history
from ecs_village.sim.life.beds import spare_beds
from ecs_village.sim.life.larder import meals_in
from ecs_village.sim.life.mood import Mood, mean_happiness
from ecs_village.sim.life.newcomers import newcomer_outlook
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.why.asking import Chain
from ecs_village.sim.why.missing import Trace, is_stuck, remedy
from ecs_village.sim.why.purposes import troubles, unmet_wishes, villager_chains, wanted_for
from ecs_village.sim.world import Reason
from ecs_village.ui import theme
from ecs_village.ui.build_menu import build_menu
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.directions import distance_words
from ecs_village.ui.play import Play
from ecs_village.ui.progress.ladder import rank_entries
from ecs_village.ui.screen import Interface
from ecs_village.ui.stock import in_order
from ecs_village.ui.village.cards import listed, mood_meter, trade_words
from ecs_village.ui.village.chains import Told, capital, draw_chains, tell
from ecs_village.ui.village.inspecting import draw_gauge, open_inspect
from ecs_village.ui.village.trades import trade_dialog
from ecs_village.ui.village.trend import draw_trend
from ecs_village.ui.widgets import stepped

OVERVIEW, PEOPLE, STOCKS, WISHES, RANK = range(5)
_TARGETS = (0, 1, 2, 3, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000)
_PRIORITIES = {1.0: "priority_normal", 2.0: "priority_high", 0.5: "priority_low", 0.0: "priority_stopped"}
_CHART = 150


def open_village_page(ui: Interface, play: Play, tab: int = OVERVIEW) -> None:
    if play.world.each(Market):
        page = VillagePage(ui, play)
        page.select(tab, 0)
        ui.open(page)
    else:
        ui.refuse(ui.words("why_no_village"))


class VillagePage(Dialog):
    def __init__(self, ui: Interface, play: Play) -> None:
        self.play, self.world, self.words = play, play.world, ui.words
        here = place_above(play.world, play.player)
        self._villages = sorted(
            (math.dist(here, place_of(self.world, each)), each) for each, _ in self.world.each(Market)
        )
        self.village = self._villages[0][1]
        self._kept: tuple[object, list[Entry]] = None, []
        super().__init__(ui, self.world.get(self.village, Village).name, self._open_tabs)
        self.again = lambda: VillagePage(ui, play)

    def _open_tabs(self) -> list[Tab]:
        """Only the open one is filled."""
        wishes = partial(self._each_survey, self._wishes)
        fillers: dict[str, Callable[[], list[Entry]]] = {
            "overview": self._overview,
            "people": self._people,
            "stocks": self._stocks,
            "wishes": wishes,
            "rank": partial(rank_entries, self.words, self.world),
        }
        empty = {PEOPLE: self.words("village_no_people"), WISHES: self.words("village_no_wishes")}
        return [
            Tab(self.words(f"village_{name}"), fill() if index == self.tab else (), empty.get(index, ""))
            for index, (name, fill) in enumerate(fillers.items())
        ]

    def _build_button(self, thing: str | None) -> Button | None:
        if thing is None:
            return None
        return Button(self.words("go_build", thing=thing), lambda: self.ui.open(build_menu(self.ui, self.play, thing)))

    def _wanted_for(self, good: str) -> list[Told]:
        purpose = wanted_for(self.world, self.village, good)
        if not purpose or purpose[0].text == "for_stock":
            return []
        return [tell(self.words, [Reason("is_needed", {"good": good}), *purpose])]

    def _chain_figure(self, chain: Chain, good: str = "") -> Callable[[Canvas, Box], None]:
        """With a picture of the building that is missing, where there is room."""
        chains, missing = [tell(self.words, chain), *self._wanted_for(good)], remedy(chain)

        def figure(canvas: Canvas, box: Box) -> None:
            y = draw_chains(canvas, box, chains) + 4
            if missing and box.bottom - y > 110:
                model, turn = self.world.content.get(Thing, missing).model, self.age_s * 0.6 * canvas.motion
                canvas.portrait(Box(box.x, y, box.width, box.bottom - y), model, turn, 11)

        return figure

    def _overview(self) -> list[Entry]:
        def switch(village: Entity) -> None:
            self.village, self.title = village, self.world.get(village, Village).name
            self.select(OVERVIEW, 0)

        def entry(metres: float, village: Entity) -> Entry:
            name, shown = self.world.get(village, Village).name, village == self.village
            ids = [each for _, each in self._villages]
            to = ids[(ids.index(village) + 1) % len(ids)] if shown else village
            label = self.words("village_next" if shown else "village_switch")
            return Entry(
                name,
                partial(self._about_village, village),
                distance_words(self.words, metres),
                choose=Button(label, partial(switch, to)) if len(ids) > 1 else None,
                marked=True,
                mark=("house", theme.INK if shown else theme.GREY),
            )

        entries = [entry(*pair) for pair in sorted(self._villages, key=lambda pair: pair[1] != self.village)]
        return [entries[0], *self._each_survey(self._troubles), *entries[1:]]

    def _each_survey(self, fill: Callable[[], list[Entry]]) -> list[Entry]:
        """Following every chain of a village is too much work to do several times a second."""
        stamp = fill, self.village, self.world.get(self.village, Market).surveyed_at
        if self._kept[0] != stamp:
            self._kept = stamp, fill()
        return self._kept[1]

    def _troubles(self) -> list[Entry]:
        return [
            Entry(
                self.words.name(thing),
                partial(Detail, self.words.name(thing), figure=self._chain_figure(chain, thing)),
                self.words("village_trouble"),
                choose=self._build_button(remedy(chain)),
                marked=True,
                key=thing,
            )
            for thing, chain in troubles(Trace(self.world, self.village))
        ]

    def _about_village(self, village: Entity) -> Detail:
        world, words, trace = self.world, self.words, Trace(self.world, village)
        people, offers = len(trace.roll.people), catalogue(world).offers
        working = sum(offers[job.offer].is_work for job in trace.roll.jobs.values())
        free_beds, meals = spare_beds(world, village), round(meals_in(world, village))
        text = words("village_figures", count=people, working=working, beds=free_beds, meals=meals)
        mood, outlook = mood_meter(words, mean_happiness(world, village)), newcomer_outlook(world, village)
        links = (words("newcomers_stay_away"), words.reason(outlook)) if outlook else (words("newcomers_come"),)
        series = [*world.get(village, History).people, people]

        def figure(canvas: Canvas, box: Box) -> None:
            if people:
                draw_gauge(canvas, Box(box.x + 2, box.y, box.width - 4, 26), mood, 130)
            y = draw_chains(canvas, Box(box.x, box.y + 36, box.width, 130), [Told(links, outlook is not None)])
            draw_trend(
                words, canvas, Box(box.x, y + 4, box.width, min(190, box.bottom - y - 4)), series, 0, "village_people"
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
            if (wanted := stepped(target, step, _TARGETS)) != target:
                play.send(SetTarget(play.player, self.village, good, wanted))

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
        chains = [tell(words, chain), *self._wanted_for(good)]
        priority = words(_PRIORITIES.get(market.priorities.get(good, 1.0), "priority_high"))

        def figure(canvas: Canvas, box: Box) -> None:
            draw_trend(words, canvas, Box(box.x, box.y, box.width, _CHART), series, target, "in_stock")
            draw_chains(canvas, Box(box.x, box.y + _CHART + 8, box.width, box.height - _CHART - 8), chains)

        text = words("stock_figures", have=series[-1], target=target, priority=priority)
        return Detail(words.name(good), text, figure=figure)

    def _wishes(self) -> list[Entry]:
        world, words, trace, entries = self.world, self.words, Trace(self.world, self.village), []
        for need_id, wishers in unmet_wishes(world, trace):
            need, chain = world.content.get(Need, need_id), trace.wish(wishers[0], need_id)
            names = words("wished_by", names=listed(words, (world.get(who, Villager).name for who in wishers)))
            figure = self._chain_figure(chain)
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
