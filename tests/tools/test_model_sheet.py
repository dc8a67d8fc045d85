import numpy as np
import pytest

from ecs_village.art.assets import Assets
from ecs_village.sim.spots import Spot
from ecs_village.sim.things import Thing
from tools.model_sheet import peopled


def test_a_figure_stands_on_a_spot_and_faces_its_way(content):
    figure = Assets(content).mesh("base:farmhand")
    spots = {"work": (Spot(at=(20, 5), facing=90, via=(20, 8), floor=0.5),), "bed": (Spot(indoors=True),)}
    thing = content.get(Thing, "base:pottery").model_copy(update={"spots": spots})
    drawn = peopled(figure, thing, figure).vertices["position"][len(figure.vertices) :]
    x, y, z = figure.vertices["position"].T
    assert drawn[drawn[:, 1] > 1] == pytest.approx(np.column_stack((20 + z, y + 0.5, 5 - x))[y + 0.5 > 1], abs=1e-4)
