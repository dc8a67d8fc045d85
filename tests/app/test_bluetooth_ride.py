"""A ride on a Bluetooth trainer: the whole application, unmodified bleak and a fake BlueZ."""

import numpy as np
import pytest

from ecs_village.bike.bluetooth.bus import BluetoothBus
from ecs_village.ui.bike.lost import LostBike
from tests.fake_bluez import BRISK, until
from tests.sandbox import Sandbox

pytestmark = pytest.mark.bus


def test_a_trainer_is_found_ridden_up_a_hill_lost_and_ridden_on(bluez, sit, content):
    trainer = bluez.add_trainer("Hill Climber")
    game = Sandbox.flat(content, height=lambda x, z: 2 + 0.06 * np.maximum(z - 4, 0), size_m=512)
    seat = sit(game, buses=[BluetoothBus(content, BRISK)])
    app = seat.app

    def pedal():
        trainer.ride(power_w=110)
        seat.frame()

    app.bikes.scan(True)
    (found,) = until(app.bikes.found)
    app.bikes.use(found)
    app.bikes.scan(False)
    until(lambda: game.at.z > 1, pedal)
    ride = app.cycling.outing
    assert (app.bikes.live.power_w, ride is not None) == (110, True)

    def on_the_hill():
        return trainer.grade == pytest.approx(0.06 / 2, abs=0.0005)  # at the usual difficulty

    until(on_the_hill, pedal)
    seat.keys("escape")
    until(lambda: trainer.released, pedal)
    seat.keys("escape")
    until(on_the_hill, pedal)

    trainer.drop()
    until(lambda: isinstance(seat.top, LostBike), seat.frame)
    tick, z = game.world.tick, game.at.z
    seat.wait(0.5)
    assert game.world.tick == tick
    assert "Hill Climber" in seat.said

    trainer.grade = None
    trainer.restore()
    until(lambda: game.at.z > z + 5 and on_the_hill(), pedal)
    assert app.cycling.outing is ride

    app.close()
    assert trainer.released and not trainer.connected
