"""Getting about the bag and the trader's stall."""

from ecs_village.ui.actions import Action
from ecs_village.ui.input_names import Device


def pixel_of(seat, place):
    """A pixel stands for itself."""
    if not isinstance(place[0], str):
        return place
    cell = seat.top.cell_at(place)
    box = next(shelf for shelf in seat.top.shelves if cell in shelf.cells).shown(cell.box)
    return box.middle_x * seat.app.ui.scale, box.middle_y * seat.app.ui.scale


def go_to(hands, place):
    """By pointing, or by stepping right and then down."""
    seat, top = hands.seat, hands.seat.top
    seat.app.frame(0.3, seat.size)
    if hands.device == Device.MOUSE:
        hands.point(*(along / side for along, side in zip(pixel_of(seat, place), seat.size, strict=True)))
        seat.frame()
    for _ in range(20):
        if top.cursor == place:
            return
        in_its_column = abs(pixel_of(seat, place)[0] - pixel_of(seat, top.cursor)[0]) < 1
        hands.do(Action.MENU_DOWN if in_its_column else Action.MENU_RIGHT)
    raise AssertionError(f"the cursor never reached {place}")


def drag(hands, source, target):
    """A flick, which begins and ends between two frames."""
    go_to(hands, source)
    x, y = pixel_of(hands.seat, target)
    hands.set("left", True)
    hands.pointer = x, hands.seat.size[1] - y
    hands.desk.on_mouse_drag(*hands.pointer, 50, 0, hands.buttons["left"], 0)
    hands.set("left", False)
    hands.seat.frame()
    hands.seat.frame()
