"""Where a clip's events are written, and saving them with the rest of the definition as it is on disk by then."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ecs_village.art.poses.imported import puppet_of
from ecs_village.packs.content import Content
from ecs_village.packs.loader import Loaded
from ecs_village.sim.clips import Clip, ClipEvent
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.documents import Changed, Draft, Key, PackFolder, Refused
from ecs_village.workbench.events.edits import Edited, Events
from ecs_village.workbench.forms.naming import Naming
from ecs_village.workbench.viewer.lists import short

_KINDS = {"sound": "sounds", "effect": "effects"}


@dataclass(frozen=True, slots=True)
class Home:
    key: Key
    act: str = ""
    """For a clip from a model's file, its name among that model's `clips`."""
    take: str = ""
    """And its name in the file."""

    def entry(self, definition: Any) -> Any:
        """The part that has `events`, if anything has."""
        return _inside(_inside(definition, "clips"), self.act) if self.act else definition

    def events(self, definition: Any) -> Any:
        return _inside(self.entry(definition), "events")

    def holding(self, definition: Any, events: Any, first_entry: Any) -> Any:
        """With no events, an entry that was only made to hold them goes back to `first_entry`."""
        if not self.act:
            return _with(definition, "events", events)
        entry, bare = self.entry(definition), {"from": _short_form(self.entry(definition)) or self.take}
        entry = _with(entry if isinstance(entry, Mapping) else bare, "events", events)
        if entry == {"from": _short_form(first_entry) or self.take} and not isinstance(first_entry, Mapping):
            entry = first_entry
        return _with(definition, "clips", _with(_inside(definition, "clips"), self.act, entry) or None)


def _short_form(entry: Any) -> str:
    """In `run: Gallop`."""
    return "" if entry is None or isinstance(entry, Mapping) else str(entry)


def _inside(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, Mapping) else None


def _with(value: Any, key: str, inner: Any) -> dict[str, Any]:
    fields = {**(value if isinstance(value, Mapping) else {}), key: inner}
    return {name: each for name, each in fields.items() if name != key or inner is not None}


def home_of(content: Content, clip_id: str) -> Home:
    puppet = puppet_of(content, content.get(Clip, clip_id).rig)
    for name, act in puppet.acts.items() if puppet else ():
        if puppet and act.id == clip_id:
            return Home(("models", puppet.id), name, act.take.name)
    return Home(("clips", clip_id))


@dataclass(slots=True)
class _Found:
    home: Home
    events: Events
    entry: Any
    written: Any
    """Its `events` in this pack at first, or None."""
    saved: Events
    on_disk: Any


class Keeper:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._found: dict[str, _Found] = {}
        """Each clip that has been edited, as it was before."""

    def _files(self) -> PackFolder:
        return PackFolder(self._bench.folder, self._bench.loaded)

    def at_first(self, clip_id: str) -> Events:
        if found := self._found.get(clip_id):
            return found.events
        clip = self._bench.ui.content.all(Clip).get(clip_id)
        return clip.events if clip else ()

    def take_up(self, clip_id: str) -> None:
        """Before an edit. Raises `Refused` if its file is broken."""
        if clip_id not in self._found:
            home, events = home_of(self._bench.ui.content, clip_id), self.at_first(clip_id)
            definition = self._files().read(home.key)
            written = home.events(definition)
            self._found[clip_id] = _Found(home, events, home.entry(definition), written, events, written)

    def is_outdated(self) -> bool:
        """Whether something else has changed the events of a clip that was edited here."""
        clips = self._bench.ui.content.all(Clip)
        return any(name in clips and clips[name].events != found.saved for name, found in self._found.items())

    def is_unsaved(self, edited: Edited, clip_id: str) -> bool:
        found = self._found.get(clip_id)
        return found is not None and edited.get(clip_id, found.events) != found.saved

    def has_lost_its_blow(self, clip_id: str, events: Events) -> bool:
        return any(each.hit for each in self.at_first(clip_id)) and not any(each.hit for each in events)

    def _due(self, edited: Edited) -> dict[str, _Found]:
        return {name: found for name, found in self._found.items() if self.is_unsaved(edited, name)}

    def draft(self, edited: Edited, *, force: bool = False) -> Draft:
        """Raises `Refused`, or `Changed` if saving it would lose a change to the same events on disk."""
        files, words, draft = self._files(), self._bench.ui.words, dict[Key, Any]()
        for name, found in self._due(edited).items():
            home = found.home
            definition = draft[home.key] if home.key in draft else files.read(home.key)
            if name not in self._bench.ui.content.all(Clip):
                raise Refused(words("viewer_gone", name=short(name)))
            if home.events(definition) != found.on_disk and not force:
                raise Changed(words("events_changed", name=short(name)))
            written = self._written(found, edited[name]) if name in edited else found.written
            draft[home.key] = home.holding(definition, written, found.entry)
        return draft

    def rescued(self, edited: Edited) -> Draft:
        """All that can be written, whatever has become of the files."""
        clips = self._bench.ui.content.all(Clip)
        as_saved = {name: found.saved for name, found in self._found.items() if name not in clips}
        return self.draft({**edited, **as_saved}, force=True)

    def save(self, edited: Edited, *, force: bool = False) -> None:
        files, due = self._files(), self._due(edited)
        if draft := self.draft(edited, force=force):
            trial = files.trial(self._bench.loaded, draft)
            self._check(trial.loaded, {name: edited[name] for name in due if name in edited})
            files.save(draft)
        for name, found in due.items():
            found.saved, found.on_disk = edited.get(name, found.events), found.home.events(files.read(found.home.key))

    def _check(self, tried: Loaded, wanted: Edited) -> None:
        """An error would take the whole pack out of the game."""
        words, known = self._bench.ui.words, {error.message for error in self._bench.loaded.errors}
        if error := next((error for error in tried.errors if error.message not in known), None):
            if lost := [short(name) for name, events in wanted.items() if self.has_lost_its_blow(name, events)]:
                raise Refused(words("events_blow_needed", names=", ".join(lost)))
            raise Refused(words("events_error", message=error.message))
        for name, events in wanted.items():
            if (clip := tried.content.all(Clip).get(name)) is None or clip.events != events:
                raise Refused(words("events_overridden", name=short(name)))

    def _written(self, found: _Found, events: Events) -> list[Any]:
        """One that has not been touched is spelt as it was."""
        lines = found.written if isinstance(found.written, list) else [found.written]
        pairs = zip(found.events, lines, strict=True) if len(lines) == len(found.events) else ()
        spelt = {event: line for event, line in pairs if _inside(line, "at") == event.at}
        return [spelt.get(event) or self._line(event) for event in events]

    def _line(self, event: ClipEvent) -> dict[str, Any]:
        naming, usual = Naming(self._bench.ui), ClipEvent(at=0)
        fields = {key: value for key, value in event if key == "at" or value != getattr(usual, key)}
        return fields | {key: naming.written_id(kind, fields[key]) for key, kind in _KINDS.items() if key in fields}
