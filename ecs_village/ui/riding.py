"""The screen that is up while playing: it turns actions into commands and draws the HUD."""

from collections.abc import Sequence
from typing import Self

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.areas import is_underground
from ecs_village.sim.bodies import Body
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import Building, BuildingDemolished
from ecs_village.sim.construction import BuildingFinished, HeadStart
from ecs_village.sim.economy.flags import FlagPlanted, WorkedOut
from ecs_village.sim.gear.bag import carried, worn
from ecs_village.sim.mounts.mount import Mount, is_mounted
from ecs_village.sim.progress.lessons import Learning, NoteOpened
from ecs_village.sim.prompts import Prompt, prompt_for
from ecs_village.sim.riding.rider import Busy, Controls, Jump, Ride, Rider, Shift
from ecs_village.sim.trading import TradeOpened
from ecs_village.sim.villages import Village, VillageFounded
from ecs_village.sim.work import StopWork, Working
from ecs_village.sim.world import Refused
from ecs_village.ui.actions import Action, Axes, Context
from ecs_village.ui.bag.screen import BagScreen
from ecs_village.ui.bag.trade import TradeScreen
from ecs_village.ui.build_menu import build_menu, demolish_dialog
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.cave_score import CaveScore
from ecs_village.ui.coaching import Coach
from ecs_village.ui.console.screen import ConsoleScreen
from ecs_village.ui.control_list import draw_controls
from ecs_village.ui.fighting.fight import Fight
from ecs_village.ui.finds import post_finds
from ecs_village.ui.maps.full_map import MapScreen
from ecs_village.ui.maps.wayfinding import Wayfinding, notice_lane
from ecs_village.ui.menus import pause_menu
from ecs_village.ui.mounts import post_mount_news
from ecs_village.ui.photo import PhotoScreen
from ecs_village.ui.placing import PlacingScreen
from ecs_village.ui.play import Play
from ecs_village.ui.progress.celebration import Celebration
from ecs_village.ui.prompt import STOPPED, demolishable, draw_prompt, offers
from ecs_village.ui.quests.journal import journal
from ecs_village.ui.quests.talking import Talking
from ecs_village.ui.ride_panel import RidePanel
from ecs_village.ui.rides.summary import Summary
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.steering import Steering
from ecs_village.ui.stock import StockBar
from ecs_village.ui.village.bubbles import Bubbles
from ecs_village.ui.village.inspecting import open_inspect, subjects
from ecs_village.ui.village.page import open_village_page
from ecs_village.ui.village_news import village_news
from ecs_village.ui.widgets import Hint
from ecs_village.ui.workouts.choosing import open_todays_ride
from ecs_village.ui.workouts.panel import WorkoutPanel
from ecs_village.view.render_system import Pointers

_LESSON_M = 120.0
"""How far a player rides before the controls are no longer listed."""
_BESIDE_M = 3.0


class RidingScreen(Screen):
    context = Context.RIDING
    room = 1020, 590
    pause_text = "do_pause"

    def __init__(self, ui: Interface, play: Play) -> None:
        super().__init__(ui)
        self.play = play
        self.again = lambda: RidingScreen(ui, play)
        self._stock, self._ride = StockBar(play), RidePanel(ui, play)
        self._wayfinding = Wayfinding(self, play)
        self._prompt: Prompt | None = None
        self._bubbles = Bubbles(play)
        self._workout = WorkoutPanel(ui, play)
        self._talking = Talking(ui, play)
        self._celebration = Celebration(ui, play)
        self._score = CaveScore(ui, play)
        self._fight = Fight(self, play)
        self._beside: Entity | None = None
        """A creature that the player has stopped by."""
        self._braking = False
        self._steering, self._coach = Steering(play), Coach(ui, play)
        self._first_m = play.world.get(play.player, Rider).distance_m
        owned = *carried(play.world, play.player), *worn(play.world, play.player).values()
        play.seen_items.update(item.serial for item in owned)

    def take_place_of(self, before: Self) -> None:
        super().take_place_of(before)
        self._first_m = before._first_m

    def handle(self, action: Action) -> None:
        play, prompt = self.play, self._prompt
        world, player = play.world, play.player
        match action:
            case Action.ATTACK | Action.BREAK:
                self._fight.strike(action)
            case Action.INTERACT | Action.JUMP if world.find(player, Working):
                play.send(StopWork(player))
            case Action.INTERACT if self._talking.hint():
                self._talking.talk()
            case Action.JOURNAL:
                self.ui.open(journal(self.ui, play))
            case Action.INTERACT if prompt and prompt.command:
                play.send(prompt.command)
            case Action.SEND if prompt and prompt.order:
                play.send(prompt.order)
            case Action.SEND:
                self.ui.refuse(self.ui.words("nothing_to_flag"))
            case Action.INSPECT:
                target = prompt.target.entity if prompt else None
                open_inspect(self.ui, play, self._beside or (target if world.find(target or 0, Building) else None))
            case Action.BAG:
                self.ui.open(BagScreen(self.ui, play))
            case Action.MAP:
                self._wayfinding.open_map()
            case Action.TODAYS_RIDE:
                open_todays_ride(self.ui, play)
            case Action.VILLAGE:
                open_village_page(self.ui, play)
            case Action.DEMOLISH if prompt and (building := demolishable(play, prompt)):
                self.ui.open(demolish_dialog(self.ui, play, building))
            case Action.DEMOLISH:
                self.ui.refuse(self.ui.words("nothing_to_demolish"))
            case Action.JUMP:
                play.send(Jump(player))
            case Action.GEAR_UP | Action.GEAR_DOWN:
                play.send(Shift(player, 1 if action == Action.GEAR_UP else -1))
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                play.camera.zoom(1 if action == Action.ZOOM_IN else -1)
            case Action.BUILD:
                self.ui.open(build_menu(self.ui, play))
            case Action.PAUSE:
                self.ui.open(pause_menu(self.ui, play))
            case Action.CONSOLE:
                self.ui.open(ConsoleScreen(self.ui, play))
            case Action.PHOTO:
                self.ui.open(PhotoScreen(self.ui, play))
        if self.ui.top is not self and not (opened := NoteOpened(player, action.value)).check(world):
            play.send(opened)

    def update(self, dt: float, axes: Axes) -> None:
        play = self.play
        world, player = play.world, play.player
        axes, way = self._fight.carrying_on(axes), self._wayfinding.bearings.way
        assisted = self.ui.host.settings.follow_trail and not self._fight.squared_up
        steer = self._steering.steer(dt, axes.move[0], assisted=assisted, way=way)
        controls = Controls(round(axes.effort, 2), round(steer, 2), axes.brake, axes.sprint, axes.pedals)
        play.outbox[:] = [command for command in play.outbox if not isinstance(command, Ride)]
        if controls != world.get(player, Controls):
            play.send(Ride(player, controls.effort, controls.steer, controls.brake, controls.sprint, controls.pedals))
        if world.find(player, Working) is not None and axes.brake and not self._braking:
            play.send(StopWork(player))
        self._braking = axes.brake
        play.camera.swing(*axes.look)
        self._fight.update(dt, axes)
        self.context = Context.FIGHTING if self._fight.is_on else Context.RIDING

        if self.ui.top is self:
            self._celebration.update(dt)
            self._score.update(dt)
            self._coach.update(dt)
            self._look_about()
            self._talking.update(dt, self._prompt)
            self._beside = world.derived((Body, player), world.tick, self._creature_beside)
            target = self._prompt.target if self._prompt and self._offers()[0] else None
            target = None if target and world.has(target.entity or 0, Mount) else target
            marks = self._fight.marks() + ([] if self._fight.squared_up else self._wayfinding.chevrons())
            play.pointers = Pointers(target, marks=marks, body=self._fight.foe or self._beside)
            if world.find(player, Placing):
                self.ui.open(PlacingScreen(self.ui, play))
        self._stock.update(dt)
        self._ride.update(dt)
        self._wayfinding.update(dt)
        self._bubbles.update(dt)

    def _look_about(self) -> None:
        world, player = self.play.world, self.play.player
        self._prompt = world.derived((Prompt, player), world.tick, lambda: prompt_for(world, player))

    def _creature_beside(self) -> Entity | None:
        world, player = self.play.world, self.play.player
        if abs(world.get(player, Rider).speed) >= STOPPED or world.has(player, Busy) or is_mounted(world, player):
            return None
        if self._fight.is_on:
            return None
        nearest = (each for each in subjects(world, player, _BESIDE_M)[:1] if world.find(each, Body))
        return self._talking.listener or next(nearest, None)

    def notice(self, events: Sequence[Event]) -> None:
        self._stock.notice(events)
        self._bubbles.notice(events)
        self._workout.notice(events)
        self._talking.notice(events)
        self._wayfinding.notice(events)
        self._celebration.notice(events)
        self._score.notice(events)
        self._fight.notice(events)
        post_mount_news(self.ui, self.play, events)
        post_finds(self.ui, self.play, events)
        words, post = self.ui.words, self.ui.notices.post
        for text, welcome in village_news(self.play.world, self.play.player, words, events):
            post(text, good=welcome)
        for event in events:
            match event:
                case Refused(player, reason) if player == self.play.player:
                    post(words.reason(reason), good=False)
                case TradeOpened(self.play.player, trader) if self.ui.top is self:
                    self.ui.open(TradeScreen(self.ui, self.play, trader))
                case FlagPlanted(player, good) if player == self.play.player:
                    post(words("flag_planted", good=good))
                case WorkedOut(good):
                    post(words("flag_worked_out", good=good))
                case VillageFounded(_, name):
                    post(words("village_founded", village=name))
                case BuildingFinished(_, thing):
                    post(words("building_finished", thing=thing))
                case HeadStart(player, seconds) if player == self.play.player:
                    post(words("bank_spent", count=round(seconds)))
                case BuildingDemolished(_, thing):
                    post(words("building_demolished", thing=thing))

    def notice_lane(self, canvas: Canvas) -> Box:
        return self._fight.under_boss(notice_lane(canvas))

    def draw_behind(self, canvas: Canvas) -> None:
        if isinstance(self.ui.top, MapScreen | Summary):  # these fill the window
            return
        stock = None if self.ui.paused else self._stock.draw(canvas)
        if stock and isinstance(self.ui.top, PlacingScreen):
            self._wayfinding.draw_minimap(canvas)
        if not isinstance(self.ui.top, ConsoleScreen):
            self._ride.draw_in_menu(canvas, stock)

    def draw(self, canvas: Canvas) -> None:
        self._look_about()  # the ticks since `update` may have changed what the prompt is about
        self._talking.draw(canvas, self._bubbles.draw(canvas, self._talking.marked))
        bar = self._score.draw_bar(canvas) or self._stock.draw(canvas)
        self._wayfinding.draw(canvas, bar, duelling=self._fight.squared_up and self._fight.is_on)
        self._stock.draw_gains(canvas, canvas.width / 2 + 50, canvas.height / 2 - 10)
        self._fight.draw_overhead(canvas, notice_lane(canvas))
        panel = self._ride.draw(canvas)
        learning = self.play.world.get(self.play.player, Rider).distance_m - self._first_m < _LESSON_M
        learning &= not (self.ui.host.settings.guidance and self.play.world.has(self.play.player, Learning))
        learning &= not self._score.cheers  # a card leaves no room for the list
        device = self, self.context, self.ui.inputs.device, self.ui.inputs.bindings, self.ui.host.bikes.has_pedals
        stage = learning, self.play.world.count(Village) > 0, is_underground(self.play.world, self.play.player)
        workout = self._workout.draw(canvas)
        floor = workout.y - 8 if workout else canvas.height - 20
        left = self._fight.draw_buttons(canvas, floor) or (workout and workout.right + 12)
        left = left or self._celebration.left(canvas)
        if not left:
            left = canvas.kept(
                "controls", (device, stage), lambda: draw_controls(self, canvas, self.pause_text, *stage)
            )
        vitals = self._fight.vitals.draw(canvas, panel.right + 12, (workout.x if workout else left) - 12)
        lines, room = self._offers(), (panel.right + 12, left - 12, workout or vitals)
        canvas.kept("prompt", (device, lines, room), lambda: draw_prompt(self, canvas, lines[0], lines[1], *room))
        self._score.draw(canvas)
        self._celebration.draw(canvas)
        self._fight.blackout.draw(canvas)

    def _offers(self) -> tuple[list[Hint], float | None]:
        if self._fight.squared_up:
            return [], None
        return offers(self.ui, self.play, self._prompt, self._beside, self._talking.hint())
