import os
import subprocess
import sys

import pytest

from ecs_village.sim.schedule import SYSTEMS
from ecs_village.sim.world import COMMANDS
from tests.conftest import CHECKOUT
from tools.break_systems import breaks


def test_every_system_and_every_command_can_be_broken():
    assert {each.owner for each in breaks()} > {*SYSTEMS, *COMMANDS.values()}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs Linux or macOS")
def test_it_tells_a_break_that_a_test_catches_from_one_that_survives():
    test = "tests/sim/test_refusals.py::test_no_ride_can_be_ended_before_one_has_begun"
    command = [sys.executable, "-m", "tools.break_systems", "EndWorkout", "--tests", test]
    run = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert [line.split() for line in run.stdout.splitlines()[:2]] == [
        ["EndWorkout.apply", "SURVIVED"],
        ["EndWorkout.check", test],
    ]
    assert run.returncode == 1
