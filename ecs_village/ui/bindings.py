"""Which input means which action: a preset with the player's changes on top."""

from ecs_village.packs.content import Content
from ecs_village.ui.actions import (
    LOOKING,
    MOVING,
    ON_THE_MOVE,
    Action,
    Context,
    Glyph,
    actions_in,
    live_in,
    quick_actions_in,
)
from ecs_village.ui.input_names import LONG, Device
from ecs_village.ui.presets import SECTIONS, Preset, Table, preset_id, preset_table
from ecs_village.ui.settings import Settings

_MENU_BASICS = (Action.CONFIRM, Action.BACK, Action.MENU_DOWN, Action.MENU_UP)


def essentials(device: Device, context: Context) -> tuple[Action, ...]:
    """With these a device can reach everything else. A mouse needs none, since hints can be clicked."""
    if device == Device.MOUSE:
        return ()
    return (*_MENU_BASICS, Action.QUICK_MENU) if context == Context.MENU else (Action.QUICK_MENU,)


class Bindings:
    def __init__(self, content: Content, settings: Settings) -> None:
        self._content, self._settings = content, settings
        self._usual = {device: preset_table(content, settings.preset, device) for device in Device}
        self.restored: set[tuple[Device, Context, Action]] = set()
        """Essential actions that the settings left with nothing, and which have their usual inputs back."""
        self._meanings = {(device, context): self._resolve(device, context) for device in Device for context in Context}
        self._working = {
            (device, context, action): tuple(
                part
                for part in dict.fromkeys((*self.asked(device, context, action), *meanings))
                if meanings.get(part) == action
            )
            for (device, context), meanings in self._meanings.items()
            for action in live_in(context)
        }

    def _changes(self, device: Device) -> Table:
        changes: Table = getattr(self._settings, SECTIONS[device])
        return changes

    def usual(self, device: Device, context: Context, action: Action) -> tuple[str, ...]:
        return self._usual[device].get(context, {}).get(action, ())

    def asked(self, device: Device, context: Context, action: Action) -> tuple[str, ...]:
        """What the settings say, even where another action has taken an input."""
        changed = self._changes(device).get(context, {}).get(action)
        return self.usual(device, context, action) if changed is None else changed

    def _resolve(self, device: Device, context: Context) -> dict[str, Action]:
        changes = self._changes(device).get(context, {})
        weakest_first = sorted(actions_in(context), key=lambda action: action in changes)
        meanings = {part: action for action in weakest_first for part in self.asked(device, context, action)}
        if context == Context.FIGHTING:
            return self._over_riding(device, meanings)
        needed = essentials(device, context)
        for _ in needed:  # giving one its inputs back may leave another with none
            for action in (action for action in needed if action not in meanings.values()):
                default = preset_table(self._content, None, device).get(context, {}).get(action, ())
                meanings |= dict.fromkeys(self.usual(device, context, action) or default, action)
                self.restored.add((device, context, action))
        return meanings

    def _over_riding(self, device: Device, own: dict[str, Action]) -> dict[str, Action]:
        """A borrowed button loses its long press too, or it would have to wait to see which it is."""
        riding, borrowed = self._resolve(device, Context.RIDING), {part.removeprefix(LONG) for part in own}
        meanings = {part: each for part, each in riding.items() if part.removeprefix(LONG) not in borrowed} | own
        for action in essentials(device, Context.FIGHTING):
            if action not in meanings.values():
                meanings |= {part: each for part, each in riding.items() if each == action}
                self.restored.add((device, Context.FIGHTING, action))
        return meanings

    def meaning(self, device: Device, context: Context, part: str) -> Action | None:
        return self._meanings[device, context].get(part)

    def inputs(self, device: Device, context: Context, action: Action) -> tuple[str, ...]:
        """Those that really do it."""
        return self._working.get((device, context, action), ())

    def rivals(self, device: Device, context: Context, action: Action) -> list[tuple[str, Action]]:
        """Each of its inputs that the settings also give to another action."""
        others = [other for other in actions_in(context) if other != action]
        mine = self.asked(device, context, action)
        return [(part, other) for part in mine for other in others if part in self.asked(device, context, other)]

    def gesture(self, context: Context, action: Action) -> str | None:
        """How the mouse does it without any binding."""
        if action in LOOKING:
            return "drag"
        steers = context in ON_THE_MOVE and self._settings.pointer_steering and action in (Action.LEFT, Action.RIGHT)
        return "point" if steers or (context == Context.PLACING and action in MOVING) else None

    def glyph(self, device: Device, context: Context, action: Action) -> Glyph | None:
        """What a hint shows: the action's own input, or else the way to it."""
        if device == Device.MOUSE and not self._settings.pointer_steering:
            device = Device.KEY  # the other hand is on the keyboard
        if parts := self.inputs(device, context, action):
            return Glyph.of(device, parts[0])
        if device == Device.MOUSE:
            in_menu = context in (Context.MENU, Context.TYPING)
            if gesture := self.gesture(context, action) or ("left" if in_menu else None):
                return Glyph.of(device, gesture)
        if action == Action.QUICK_MENU or action not in live_in(context):
            return None
        if device == Device.KEY and (parts := self.inputs(Device.MOUSE, context, action)):
            return Glyph.of(Device.MOUSE, parts[0])
        return None if context == Context.TYPING else self.glyph(device, context, Action.QUICK_MENU)

    def remaining(self, device: Device, context: Context) -> list[Action]:
        """What the quick menu must offer. With toggles on, that includes whatever would need a long press."""

        def at_hand(action: Action) -> bool:
            parts = self.inputs(device, context, action)
            short = any(not (self._settings.toggles and part.startswith(LONG)) for part in parts)
            return short or bool(device == Device.MOUSE and self.gesture(context, action))

        return [action for action in quick_actions_in(context) if not at_hand(action)]

    def changed(self, device: Device, context: Context, changes: dict[Action, tuple[str, ...]]) -> Settings:
        """The settings with these bindings. They keep only what differs from the preset."""
        wanted = {**self._changes(device).get(context, {}), **changes}
        kept = {action: parts for action, parts in wanted.items() if parts != self.usual(device, context, action)}
        table = {each: actions for each, actions in {**self._changes(device), context: kept}.items() if actions}
        return self._settings.model_copy(update={SECTIONS[device]: table})


def with_preset(content: Content, settings: Settings, full_id: str) -> Settings:
    """Sets its assists in place of the last preset's. Changes stay on the devices whose layout stays."""
    old, new = content.get(Preset, preset_id(content, settings.preset)), content.get(Preset, full_id)
    bare = full_id.partition(":")[2]
    update: dict[str, object] = {"preset": bare if content.find(Preset, bare) == full_id else full_id}
    update |= {name: on for name, on in new.assists if on or getattr(old.assists, name)}
    for device, section in SECTIONS.items():
        if preset_table(content, settings.preset, device) != preset_table(content, full_id, device):
            update[section] = {}
    return settings.model_copy(update=update)
