"""The Riders tab: who is on the bike, and adding, renaming and removing them."""

from collections.abc import Callable
from functools import partial

from ecs_village.bike.calibration import POWER, measure_in_use
from ecs_village.bike.household import Cyclist
from ecs_village.bike.zones import EFFORT_EDGES, HEART_EDGES, ZONES
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.choices import Choice, Choices, message
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Entry
from ecs_village.ui.screen import Interface
from ecs_village.ui.typing_screen import TypingScreen

MOST_RIDERS = LONGEST_NAME = 24


def rider_entries(ui: Interface) -> list[Entry]:
    words, riders = ui.words, ui.host.bikes.household.riders
    room = len(riders) < MOST_RIDERS
    detail = Detail(
        words("setup_add_rider"),
        words("setup_add_rider_about"),
        footnote="" if room else words("setup_too_many_riders"),
        warning=True,
    )
    add = Entry(detail.title, lambda: detail, enabled=room, choose=Button(words("name_it"), partial(_add, ui)))
    return [*(_entry(ui, each) for each in riders), add]


def _entry(ui: Interface, rider: Cyclist) -> Entry:
    words, bikes = ui.words, ui.host.bikes
    riding, measure = rider is bikes.household.cyclist, measure_in_use(bikes) or POWER
    about = words(
        "setup_rider_about",
        threshold=words(f"setup_amount_{measure.value}", count=getattr(rider, measure.threshold)),
        heart=words("setup_amount_hr_bpm", count=rider.max_hr_bpm),
    )
    footnote = words("setup_rider_calibrated" if rider.calibrated else "setup_rider_uncalibrated")
    edit = Button(words("setup_rename_or_remove"), partial(_edit, ui, rider))

    def switch() -> None:
        bikes.change(bikes.household.model_copy(update={"riding": rider.id}))
        ui.notices.post(words("setup_rider_now", name=rider.name))

    return Entry(
        rider.name,
        lambda: Detail(rider.name, about, footnote=footnote, figure=partial(_draw_zones, ui, rider)),
        words("setup_riding") if riding else "",
        choose=edit if riding else Button(words("setup_switch"), switch),
        extra=None if riding else edit,
        marked=riding,
        key=f"rider {rider.id}",
    )


def _draw_zones(ui: Interface, rider: Cyclist, canvas: Canvas, area: Box) -> None:
    words = ui.words
    for zone, color in enumerate(theme.ZONES):
        row = Box(area.x, area.bottom - (ZONES - zone) * 50 + 6, area.width, 44)
        canvas.panel(row, theme.ROW, 11)
        canvas.panel(Box(row.x + 10, row.y + 8, 10, 28), color, 5)
        name = words("setup_zone", number=zone + 1)
        canvas.text(name, row.x + 32, row.middle_y, theme.BODY, theme.INK, bold=True, width=120)
        columns = (
            ("power_w", EFFORT_EDGES, rider.threshold_w, row.right - 180),
            ("hr_bpm", HEART_EDGES, rider.max_hr_bpm, row.right - 16),
        )
        for unit, edges, whole, x in columns:
            low, high = (round(edge * whole) for edge in edges[zone : zone + 2])
            span = words("setup_span" if zone < ZONES - 1 else "setup_span_open", low=low, high=high)
            canvas.text(
                words(f"setup_amount_{unit}", count=span), x, row.middle_y, theme.BODY, theme.INK, align="right"
            )


def _taken(ui: Interface, name: str, but: Cyclist | None = None) -> bool:
    others = (each for each in ui.host.bikes.household.riders if each != but)
    return any(each.name.casefold() == name.casefold() for each in others)


def _ask_name(ui: Interface, suggested: str, done: Callable[[str], None], of: Cyclist | None = None) -> None:
    def typed(text: str) -> None:
        name = " ".join(text.split())[:LONGEST_NAME].rstrip()
        if _taken(ui, name, but=of):
            ui.refuse(ui.words("setup_name_taken", name=name))
            _ask_name(ui, name, done, of)
        else:
            done(name)

    ui.open(TypingScreen(ui, ui.words("setup_name_title"), suggested, typed))


def _add(ui: Interface) -> None:
    bikes = ui.host.bikes
    first = len(bikes.household.riders) + 1
    names = (ui.words("setup_name_suggested", number=number) for number in range(first, first + MOST_RIDERS))
    suggested = next((name for name in names if not _taken(ui, name)), "")
    _ask_name(ui, suggested, lambda name: bikes.change(bikes.household.with_new_rider(name)))


def _edit(ui: Interface, rider: Cyclist) -> None:
    words, bikes = ui.words, ui.host.bikes

    def put(*instead: Cyclist) -> None:
        old = bikes.household
        riders = tuple(new for each in old.riders for new in (instead if each == rider else (each,)))
        riding = old.cyclist.id if instead or old.cyclist != rider else riders[0].id
        last_id = max(old.last_id, rider.id)
        bikes.change(old.model_copy(update={"riders": riders, "riding": riding, "last_id": last_id}))

    def rename() -> None:
        menu.close()
        _ask_name(ui, rider.name, lambda name: put(rider.model_copy(update={"name": name})), rider)

    def remove() -> None:
        menu.close()
        choices = Choice(words("setup_keep_rider"), lambda: None), Choice(words("setup_remove"), put)
        ui.open(message(ui, words("setup_remove_title", name=rider.name), words("setup_remove_about"), *choices))

    alone = len(bikes.household.riders) == 1
    removing = Choice(words("setup_remove"), remove, words("setup_only_rider") if alone else "", enabled=not alone)
    menu = Choices(ui, rider.name, [Choice(words("setup_rename"), rename), removing])
    ui.open(menu)
