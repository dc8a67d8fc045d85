"""Every screen under a translation: nothing is left in English."""

import json
import re

from ecs_village.app.screenshot import SCREENS, SHOTS
from ecs_village.art.assets import Assets
from ecs_village.packs.untranslated import untranslated
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import VillagerBlock
from ecs_village.sim.villages import VillageBlock
from tests.sandbox import Sandbox
from tests.seat import Seat

_ACCENTED = str.maketrans("abcdefghijklmnopqrstuvwxyz", "áßçðéƒĝĥíĵķłɱñóþǫŕšţúṽŵẋýž")
_SHOW_IDS = ("debug", "console", "packs", "pack-details", "other-packs", "learn")
"""These show ids, paths and the names of packs and devices."""


def _labels(loaded, home):
    """One game and one application serve all the screens, which is much quicker. A modder's mistake stays English."""
    game = Sandbox.flat(loaded.content, scenery=[("oak", 0, 3), ("rock", 4, 0)], size_m=96)
    game.give(game.found(), wood=300, stone=300)
    game.settle(1, at=(0, -6))
    seat = Seat(loaded, Assets(loaded.content), home, game)
    for screen in [*(each for each in SCREENS if each not in ("workout", "mistake")), "workout", "fight"]:
        seat.app.enter(game.game)
        SHOTS[screen](seat.app.ui, seat.app.session.play)
        for _ in range(3):
            seat.app.frame(0.1, seat.size)
        yield screen, seat.app.ui.labels
    seat.app.close()


def test_no_screen_has_english_that_a_translation_cannot_reach(loaded, with_pack, tmp_path):
    words = {}
    for definition, phrase in untranslated(loaded, "nobody", ["base"]):
        parts = re.split(r"(\{[^}]*\})", phrase.text or "one of them")
        text = "".join(part if part.startswith("{") else part.lower().translate(_ACCENTED) for part in parts)
        table = words.setdefault(definition.kind.name, {})
        table[definition.id] = {**table.get(definition.id, {}), phrase.path: text} if phrase.path else text
    accented = with_pack(translations=json.dumps(words, ensure_ascii=False))
    assert not (accented.errors or accented.warnings)
    names = set()
    for thing in loaded.content.all(Thing).values():
        if people := thing.block(VillagerBlock):
            names.update(people.names, *people.names_for.values())
        if village := thing.block(VillageBlock):
            names.update(village.names)
    english = {
        (screen, label.text)
        for screen, labels in _labels(accented, tmp_path / "home")
        for label in labels
        if screen not in _SHOW_IDS and set(re.findall(r"[A-Za-z][a-z]+", label.text)) - names
    }
    assert not english, "\n".join(map(str, sorted(english)))
