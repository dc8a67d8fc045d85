"""The notice that pauses the game while the bike is away, and goes when it is back."""

from ecs_village.bike.devices import Trouble
from ecs_village.bike.hub import Attached
from ecs_village.ui.actions import Axes
from ecs_village.ui.bike.devices import name_of
from ecs_village.ui.bike.setup import bike_screen
from ecs_village.ui.choices import Choice, Choices
from ecs_village.ui.screen import Interface


class LostBike(Choices):
    def __init__(self, ui: Interface, bike: Attached) -> None:
        words = ui.words
        choices = (
            Choice(words("lost_set_up"), lambda: ui.open(bike_screen(ui))),
            Choice(words("lost_go_on"), self.close),
        )
        super().__init__(ui, words("lost_title"), choices)
        self._bike = bike
        ui.host.cue("bike_lost")

    def update(self, dt: float, axes: Axes) -> None:
        super().update(dt, axes)
        words, trouble = self.ui.words, self._bike.device.trouble or Trouble.ABSENT
        self.text = words("lost_about", name=name_of(self.ui, self._bike.found))
        if trouble != Trouble.ABSENT:
            self.text += "\n" + words(f"trouble_{trouble}")
        if self.ui.host.bikes.has_pedals:
            self.close()
