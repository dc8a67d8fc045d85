import pytest

from ecs_village.view.sightlines import Sightlines

EYE, RIDER, FOE = (0, -7), (0, 0), (4, 1)


@pytest.mark.parametrize(
    ("at", "thinned"), [((0.3, -2), True), ((2.6, -1.5), True), ((-2, -0.4), False), ((0, 2), False)]
)
def test_a_companion_thins_out_only_in_front_of_its_owner_or_their_foe(game, at, thinned):
    friend = game.spawn("construct", at)
    assert (friend in Sightlines(game.world, game.player).thin(EYE, [RIDER, FOE], 1.0)) == thinned


def test_it_reaches_the_picture_and_is_whole_again_once_out_of_the_way(sit, game):
    def least_highlight():
        batches = (each for each in seat.picture.scene.moving if each.model == "base:construct")
        return min(each.instances["highlight"].min() for each in batches)

    game.spawn("construct", (0, -2.5))
    seat = sit(game)
    seat.wait(0.3)
    assert least_highlight() == pytest.approx(-0.8)
    seat.hold("w", 1.5)
    assert least_highlight() == 0
