"""The dark panel of big live numbers at the foot of the set-up screens."""

from collections.abc import Callable, Mapping

from ecs_village.bike.hub import Attached
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.screen import Interface

HEIGHT = 140
_COLORS = {"cadence_rpm": theme.CREAM, "power_w": theme.GOLD, "speed_kmh": theme.CREAM, "hr_bpm": theme.CORAL}
SHOWN = tuple(_COLORS)
_FAINT = theme.faded(theme.CREAM, 0.55)

Figure = Callable[[Canvas, Box], None]


def live_numbers(ui: Interface, size: float = 48) -> Figure:
    """What the game is taking from all the devices together."""

    def draw(canvas: Canvas, area: Box) -> None:
        bikes, words = ui.host.bikes, ui.words
        live = bikes.live
        values = {name: getattr(live, name) for name in _COLORS}
        estimated = live.power_w is None and live.estimated_w is not None
        if estimated:
            values["power_w"] = live.estimated_w
        caption = words("setup_numbers_none")
        if bikes.has_pedals:
            percent = round(live.effort * 100)
            caption = words("setup_numbers_simulated" if live.simulated else "setup_numbers_effort", count=percent)
        _draw(ui, canvas, area, values, caption, size, estimated=estimated)

    return draw


def own_numbers(ui: Interface, attached: Attached) -> Figure:
    def draw(canvas: Canvas, area: Box) -> None:
        values = {name: attached.value(name) for name in _COLORS}
        _draw(ui, canvas, area, values, ui.words("setup_numbers_own"), 48, estimated=False)

    return draw


def _draw(
    ui: Interface,
    canvas: Canvas,
    area: Box,
    values: Mapping[str, float | None],
    caption: str,
    size: float,
    *,
    estimated: bool,
) -> None:
    if area.height < HEIGHT:  # a pack's longer words come first
        return
    box = Box(area.x, area.bottom - HEIGHT, area.width, HEIGHT)
    canvas.panel(box, theme.INK, 14)
    canvas.text(caption, box.middle_x, box.y + 21, theme.SMALL, theme.CREAM, align="centre", width=box.width - 24)
    pitch = (box.width - 16) / len(values)
    for place, (name, value) in enumerate(values.items()):
        x, guess = box.x + 8 + (place + 0.5) * pitch, estimated and name == "power_w"
        shown = "–" if value is None else f"{'~' * guess}{value:.0f}"
        fitted = size if canvas.measure(shown, size, True) < pitch - 4 else size * 0.8
        canvas.text(shown, x, box.y + 70, fitted, _FAINT if value is None else _COLORS[name], bold=True, align="centre")
        unit = ui.words("setup_estimated" if guess else f"setup_unit_{name}")
        canvas.text(unit, x, box.y + 116, theme.BODY, _FAINT if value is None else theme.CREAM, align="centre")


def threshold_on_show(ui: Interface) -> int | None:
    """The watts of a full effort, if the watts on the HUD are what effort is worked out from."""
    bikes, cyclist = ui.host.bikes, ui.host.bikes.household.cyclist
    return cyclist.threshold_w if bikes.live.power_w is not None and cyclist.effort_from == "pedals" else None
