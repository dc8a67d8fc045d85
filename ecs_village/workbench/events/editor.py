"""The editor of events. It holds the edits to any number of clips, and undoing one goes back to its clip."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from ecs_village.core.ticks import TICK_S
from ecs_village.packs.content import Content
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import MOST_EVENTS, Clip, ClipEvent
from ecs_village.sim.work import Task
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.view.frame import Scene
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.documents import Draft, Refused
from ecs_village.workbench.events import edits, offers, panels
from ecs_village.workbench.events.edits import Edited, Events
from ecs_village.workbench.events.keeping import Keeper
from ecs_village.workbench.viewer import lists
from ecs_village.workbench.viewer.show import Show, of_clip, with_clip
from ecs_village.workbench.viewer.theatre import Theatre
from ecs_village.workbench.widgets import Gui, Shortcut

_REST_S = 0.2
"""An event that is being dragged is set off whenever it has been still for this long."""


def first_show(content: Content, pack_id: str) -> Show | None:
    """A clip of the pack's own, or else some work with a tool."""
    own = [name for name in content.all(Clip) if name.startswith(f"{pack_id}:")]
    work = [task.clip for task in content.all(Task).values() if task.tool]
    return next(filter(None, (of_clip(content, name) for name in (*own, *work, *content.all(Clip)))), None)


def open_events(bench: Bench, show: Show | None = None) -> None:
    if first := show or first_show(bench.ui.content, bench.pack_id):
        bench.open(lambda: EventEditor(bench, replace(first, bones=True, footprint=False, spots=False)))


class EventEditor(Theatre[Edited]):
    def __init__(self, bench: Bench, show: Show) -> None:
        super().__init__(bench, bench.ui.words("bench_tool_events"), {}, show)
        self._keeper, self._last = Keeper(bench), self.state
        self._choosing: panels.Choosing | None = None
        self._set_off_in_s = math.inf
        timeline = self.timeline
        timeline.on_select, timeline.on_add = self._select, self.add
        timeline.on_move = lambda _, phase: self.alter("drag", at=round(phase, 3))

    @property
    def clip(self) -> Clip | None:
        seen = self.seen
        return self.ui.content.all(Clip).get(seen.clip) if seen else None

    def events(self) -> Events:
        return self._events_in(self.state, self.show.clip) if self.clip else ()

    def _events_in(self, edited: Edited, clip_id: str) -> Events:
        return edited[clip_id] if clip_id in edited else self._keeper.at_first(clip_id)

    @property
    def selected(self) -> int | None:
        index = self.timeline.selected
        return index if index is not None and index < len(self.events()) else None

    @property
    def event(self) -> ClipEvent | None:
        return None if self.selected is None else self.events()[self.selected]

    @property
    def has_lost_its_blow(self) -> bool:
        return self._keeper.has_lost_its_blow(self.show.clip, self.events())

    # Edits.

    def _put(self, events: Events, merge: Hashable = None) -> None:
        name = self.show.clip
        try:
            self._keeper.take_up(name)
        except Refused as trouble:
            self._deny(str(trouble))
            return
        edited = {clip: each for clip, each in self.state.items() if clip != name}
        self.edit(edited if events == self._keeper.at_first(name) else {**edited, name: events}, merge)
        if merge:
            self._set_off_in_s = _REST_S

    def _deny(self, text: str) -> None:
        self.ui.host.cue("denied")
        self.ui.notices.post(text, good=False)

    def add(self, at: float | None = None, like: ClipEvent | None = None) -> None:
        if len(self.events()) >= MOST_EVENTS:
            self._deny(self.ui.words("events_too_many", count=MOST_EVENTS))
        elif self.clip:
            self.playhead.playing = False
            self._put(edits.added(self.events(), self.playhead.phase if at is None else at, like))

    def duplicate(self) -> None:
        if self.event:
            self.add(like=self.event)

    def delete(self) -> None:
        if self.selected is not None:
            self._put(edits.removed(self.events(), self.selected))

    def alter(self, merge: str | None, /, **fields: Any) -> None:
        if self.selected is not None:
            self._put(edits.altered(self.events(), self.selected, **fields), merge and (merge, self.selected))

    def _nudge(self, frames: int) -> None:
        if (event := self.event) and (clip := self.clip):
            self.alter("nudge", at=event.at + frames * TICK_S / clip.length)

    def changed(self) -> None:
        """Whatever has changed is selected, seen and heard."""
        last, self._last = self._last, self.state
        name = next((each for each in {**last, **self.state} if last.get(each) != self.state.get(each)), "")
        if name not in self.ui.content.all(Clip):
            return
        if name != self.show.clip:
            self._play(name)
            self.playhead.playing = False
        self._select(edits.touched(self._events_in(last, name), self.events()))
        if (event := self.event) and not self.playhead.playing:
            self.playhead.jump(event.at)
        self._set_off_in_s = 0.0

    def bone_clicked(self, name: str) -> bool:
        if self.event and name in self._bones():
            self._take("bone", name)
            return True
        return False

    # Selecting and choosing.

    def _select(self, index: int | None) -> None:
        self.timeline.selected = index
        self._close_list()

    def visit(self, index: int) -> None:
        self._select(index)
        self.playhead.arrive(self.events()[index].at)

    def _visit_next(self, step: int) -> None:
        if order := edits.in_time(self.events()):
            at = order.index(self.selected) + step if self.selected is not None else min(step, 0)
            self.visit(order[at % len(order)])

    def set_off(self) -> None:
        if event := self.event:
            self.playhead.playing = False
            self.playhead.jump(event.at)
            self.stage.fire(event)

    def _bones(self) -> list[str]:
        return offers.bones_for(self.ui.content, self.clip, self.rig) if self.clip else []

    def offer(self, field: str) -> None:
        ui, lists_of = self.ui, {"effect": offers.effects, "sound": offers.sounds}
        items = lists_of[field](ui) if field in lists_of else offers.bones(ui, self._bones())
        self._choosing = panels.Choosing(field, items, partial(self._take, field), partial(self._sample, field))

    def _sample(self, field: str, item_id: str) -> None:
        if (event := self.event) and (field == "bone" or item_id != lists.NOTHING):
            alone = ClipEvent(at=event.at, bone=event.bone, offset=event.offset)
            tried = {"effect": event.effect, field: None if item_id == lists.NOTHING else item_id}
            self.stage.fire(alone.model_copy(update={"sound": item_id} if field == "sound" else tried))

    def _take(self, field: str, item_id: str) -> None:
        self._close_list()
        self.alter(None, **{field: None if item_id == lists.NOTHING else item_id})

    def _close_list(self) -> bool:
        choosing, self._choosing = self._choosing, None
        if choosing:
            self.gui.stop_typing()
            self.gui.focus = choosing.field
        return choosing is not None

    def cancel(self) -> bool:
        if self._close_list():
            return True
        had, self.timeline.selected = self.selected is not None, None
        return had

    def _key(self, chord: str) -> bool:
        if chord == "escape" and self._choosing:
            self.gui.stop_typing()
        return super()._key(chord)

    def choose_clip(self) -> None:
        def marked(clip_id: str) -> bool:
            return self._keeper.is_unsaved(self.state, clip_id)

        items = lists.clips(self.ui, self.seen)
        items = [replace(each, sign="disc", color=theme.RED) if marked(each.id) else each for each in items]
        self.ask(self.ui.words("viewer_clip"), items, self.show.clip, self._play)

    def _play(self, clip_id: str) -> None:
        """The body stays only if the clip is for its rig, since events are placed by that rig's bones."""
        content = self.ui.content
        rig, other = content.all(Rig).get(content.get(Clip, clip_id).rig or ""), of_clip(content, clip_id)
        suits = self.rig is not None and rig in (None, self.rig)
        self._select(None)
        self.present(self.show.instead(other) if other and not suits else with_clip(content, self.show, clip_id))

    def shortcuts(self) -> list[Shortcut]:
        words, (play, *others) = self.ui.words, super().shortcuts()
        if not self.clip:
            return [play, *others]
        found = [play, Shortcut("e", words("events_add"), self.add)]
        if self.event:
            found += [
                Shortcut("left", words("events_earlier"), partial(self._nudge, -1), repeats=True),
                Shortcut("right", words("events_later"), partial(self._nudge, 1), repeats=True),
                Shortcut("delete", words("events_delete"), self.delete),
                Shortcut("ctrl+d", words("events_copy"), self.duplicate),
            ]
        step = partial(Shortcut, text="", repeats=True)
        turns = [step(key, do=partial(self._visit_next, by)) for key, by in (("pageup", -1), ("pagedown", 1))]
        return [*found, *others, *turns]

    # Saving.

    def save(self, *, force: bool = False) -> None:
        self._keeper.save(self.state, force=force)

    def unsaved_draft(self) -> Draft:
        return self._keeper.rescued(self.state)

    def reloaded(self) -> None:
        """With nothing unsaved, events that were changed in a file are taken as a new start."""
        super().reloaded()
        if self._choosing:
            self.offer(self._choosing.field)
        if not (self.history.dirty or self.bench.busy) and self._keeper.is_outdated():
            self.history.reset({})
            self._keeper, self._last = Keeper(self.bench), self.state

    # Drawing.

    def scene(self, dt: float) -> Scene:
        self._set_off_in_s -= dt
        if self._set_off_in_s <= 0:
            self._set_off_in_s = math.inf
            if event := self.event:
                self.stage.fire(event)
        return super().scene(dt)

    def draw_sides(self, gui: Gui, area: Box) -> tuple[float, float]:
        clip, event, choosing = self.clip, self.event, self._choosing
        pointed = choosing.picker.cursor if choosing and choosing.field == "bone" else None
        self.lit_bone = pointed.id if pointed else event.bone if event else None
        if clip is None:
            return 0.0, 0.0
        if event:
            panels.draw_place(self, gui, event)
        panels.draw_list(self, gui, replace(area, width=panels.LEFT), clip)
        box = replace(area, x=area.right - panels.RIGHT, width=panels.RIGHT)
        if event and choosing:
            choosing.draw(gui, box, getattr(event, choosing.field), self._close_list)
        elif event:
            panels.draw_fields(self, gui, box, clip, event)
        else:
            panels.draw_advice(gui, box)
        return panels.LEFT, panels.RIGHT
