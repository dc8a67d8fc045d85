"""The whole application on the null renderer, as seen from a player's seat."""

from ecs_village.app.application import Application, Machine
from ecs_village.app.home import Home
from ecs_village.art.sounds.ambience import Ambience
from ecs_village.bike.demo import DemoBus
from ecs_village.input.controls import Pointed

FRAME_S = 1 / 30


class Seat:
    def __init__(self, loaded, assets, home, game=None, pads=None, size=(1280, 720), buses=None, **devices):
        self.machine, self.game, self.size = (
            Machine(pads=pads, buses=tuple([DemoBus()] if buses is None else buses), **devices),
            game,
            size,
        )
        self.app = Application(loaded, assets, Home(home), self.machine)
        if game:
            self.app.enter(game.game)
        else:
            self.app.show_title(with_backdrop=False)
        self.app.report_trouble()
        self.frame()

    @property
    def top(self):
        return self.app.ui.top

    @property
    def picture(self):
        return self.machine.renderer.frame

    @property
    def heard(self):
        """All but the birds and the like, which call when they please."""
        calls = {call for ambience in self.app.ui.content.all(Ambience).values() for call in ambience.calls}
        played = self.machine.output.played
        kept = [shot for shot in played if shot.sound not in calls]
        played.clear()
        played.extend(kept)
        return played

    @property
    def texts(self):
        return [label.text for label in self.app.ui.labels]

    @property
    def said(self):
        return " ".join(self.texts)

    def label(self, text):
        return next(label for label in self.app.ui.labels if label.text == text)

    def frame(self):
        self.app.frame(FRAME_S, self.size)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_S)):
            self.frame()

    def keys(self, *names):
        for name in names:
            self.app.controls.tap(f"key:{name}")
            self.frame()
        self.frame()

    def hold(self, name, seconds):
        self.app.controls.press(f"key:{name}")
        self.wait(seconds)
        self.app.controls.release(f"key:{name}")

    def click(self, text):
        box, scale = self.label(text).box, self.app.ui.scale
        self.app.controls.post(Pointed((box.middle_x * scale, box.middle_y * scale), clicked=True))
        self.wait(0.2)

    def settle(self):
        """Waits for whatever is being made, read or written."""
        self.app.shelving.update(wait=True)
        self.app.finish_waiting()
        self.app._folder._writer.submit(lambda: None).result()
        self.wait(0.2)
