from ecs_village.bike.usb.keys import keys_down
from ecs_village.ui.input_names import Device, is_known


def test_a_keyboards_report_gives_the_names_that_bindings_use():
    down = keys_down(bytes([1, 0x16, 0, 0x1A, 0x2C, 0x52, 0x58, 0x3A, 0x62]))
    names = {"shift", "alt", "ctrl", "w", "space", "up", "enter", "f1", "num_0"}
    assert down == {f"key:{name}" for name in names}
    assert all(is_known(Device.KEY, name) for name in names)
