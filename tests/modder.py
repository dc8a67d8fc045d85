"""Someone who saves a pack's files while the game runs."""

from ecs_village.app.home import Home
from ecs_village.app.preparing import prepare_models
from ecs_village.app.shelf import Shelf
from ecs_village.sim.things import Identity, Thing
from tests.sandbox import Sandbox
from tests.seat import Seat


def hut(name="Hut"):
    return f"hut:\n  extends: cabin\n  name: {name}\n  model: hut\n"


def hut_model(high=2, color="timber"):
    return f"hut:\n  parts:\n    - {{shape: box, size: [3, {high}, 3], at: [0, {high / 2}, 0], color: {color}}}\n"


class Modder:
    """Has installed the pack `huts`. `save` tells the game as its watcher would, and waits for the outcome."""

    def __init__(self, home, shared_assets):
        self.folder, self.home, self.seat, self._shared = home / "packs", home, None, shared_assets
        self.begin_pack("huts")
        self.write("huts/buildings/hut.yaml", hut())
        self.write("huts/models/hut.yaml", hut_model())

    def begin_pack(self, name, requires="base"):
        manifest = f"{{id: {name}, name: {name.title()}, version: 1.0.0, format: 1, requires: [{requires}]}}"
        return self.write(f"{name}/pack.yaml", manifest)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def start(self, *, playing=True, **options):
        loaded = Shelf(Home(self.home)).load({})
        prepare_models(self._shared, lambda _: None)
        game = Sandbox.flat(loaded.content) if playing else None
        self.hut = game.put("huts:hut", (8, 8)) if game else None
        self.seat = Seat(loaded, self._shared.following(loaded.content), self.home, game, **options)
        self.seat.game = None  # it would keep the first world alive
        self.app = self.seat.app
        return self.seat

    def save(self, name, text):
        self.saved(self.write(name, text))

    def saved(self, path):
        self.app.live.notice({path})
        self.app.finish_waiting()

    @property
    def game(self):
        return Sandbox(self.app.session.game)

    @property
    def world(self):
        return self.app.session.world

    @property
    def hut_name(self):
        return self.world.content.get(Thing, self.world.get(self.hut, Identity).thing).name

    @property
    def packs(self):
        return [pack.id for pack in self.app.ui.content.packs]

    @property
    def sees(self):
        self.seat.frame()
        return self.seat.said
