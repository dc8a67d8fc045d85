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
    seat, left = hands.seat, hands.buttons["left"]
    go_to(hands, source)
    (x, y), (to_x, to_y) = hands.pointer, pixel_of(seat, target)
    hands.set("left", True)
    for hands.pointer in ((x + 10, y), (to_x, seat.size[1] - to_y)):
        hands.desk.on_mouse_drag(*hands.pointer, 10, 0, left, 0)
        seat.frame()
    hands.set("left", False)
    seat.frame()
