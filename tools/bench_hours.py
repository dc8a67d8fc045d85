"""Lets the bot play one seed for hours, and reports what grows.

A figure levels off if it rises in the last quarter of the run by no more than its share in `MOST_RISE`.
"""

import argparse
import gc
import json
import resource
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from ecs_village.app.content import load_with_base, playable
from ecs_village.app.session import new_lineage
from ecs_village.app.start import Start
from ecs_village.art.assets import Assets
from ecs_village.bot.player import Bot
from ecs_village.core.collector import spare_the_collector
from ecs_village.core.ticks import TICK_S, TICKS_PER_S
from ecs_village.saves.savefile import capture, write_save
from ecs_village.sim.audit import problems
from ecs_village.sim.riding.rider import Ride, players
from ecs_village.sim.villagers import population
from ecs_village.ui.placing import PlacingScreen
from tests.sandbox import Sandbox
from tests.seat import Seat

MINUTE = 60 * TICKS_PER_S
MOST_RISE = {"rss_mb": 0.05, "python_blocks": 0.05, "save_kb": 0.05, "entities": 0.25, "timers": 0.25}
"""Entities and timers come and go with the time of day."""


class Headless:
    def __init__(self, game):
        self.game, self.bot = game, Bot(game.world, players(game.world)[0])
        self.ranks = {}

    def advance(self):
        self._note(self.game.step(self.bot.commands()))

    def _note(self, events):
        for event in events:
            if event.label() == "rank_reached":
                self.ranks.setdefault(event.rank, round(self.game.world.tick / MINUTE, 1))  # stars come after
        return events

    def held(self):
        return {}


class Seated(Headless):
    """In the whole application, on the null renderer and the simulated bike, at three frames to a second of play."""

    def __init__(self, game, loaded, assets, home):
        super().__init__(game)
        self.seat = Seat(loaded, assets, home, Sandbox(game))
        self.app = self.seat.app
        self.app.cycling.seek("demo")
        tick = self.app.session._tick

        def with_the_bots_hands(commands):
            others = [command for command in commands if not isinstance(command, Ride)]
            return self._note(tick([*others, *self.bot.commands(self.app.bikes.live.effort)]))

        self.app.session._tick = with_the_bots_hands

    def advance(self):
        self.app.frame(self.app.session.MOST_TICKS * TICK_S, self.seat.size)
        for screen in self.app.ui.screens[1:]:  # the bot reads nothing, and some would pause the game
            if not isinstance(screen, PlacingScreen):
                screen.close()

    def held(self):
        journal = self.app.journal
        return {"recorded": self.app.session.recorder.count, "ride_lines": len(journal.lines) if journal else 0}


def _rss_mb():
    """The peak, on a system that does not tell the present figure."""
    if (statm := Path("/proc/self/statm")).exists():
        return int(statm.read_text().split()[1]) * resource.getpagesize() / 2**20
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _measure(player, folder):
    world, path = player.game.world, folder / "measured.village"
    write_save(path, capture(world, new_lineage()))
    gc.collect()
    return {
        "minute": round(world.tick / MINUTE),
        "rss_mb": round(_rss_mb(), 1),
        "python_blocks": sys.getallocatedblocks(),
        "save_kb": path.stat().st_size // 1000,
        "entities": len(world.entities()),
        "timers": sum(len(timers.pending()) for timers in world.timers.values()),
        "villagers": population(world),
        **player.held(),
    }


def still_rising(rows):
    before, last = rows[len(rows) * 3 // 4 - 1], rows[-1]
    return [name for name, share in MOST_RISE.items() if last[name] > before[name] * (1 + share)]


def play(player, minutes, folder, samples=8):
    world, rows, found, audited = player.game.world, [], {}, 0
    for sample in range(1, samples + 1):
        while world.tick < minutes * MINUTE * sample / samples:
            player.advance()
            if world.tick - audited >= MINUTE // 2:
                audited = world.tick
                found.update(dict.fromkeys(problems(world)))
        rows.append(_measure(player, folder))
        print(json.dumps(rows[-1]), *found, file=sys.stderr)
    return {
        "rows": rows,
        "minutes_to_rank": player.ranks,
        "given_up": Counter(player.bot.given_up),
        "problems": list({**found, **dict.fromkeys(problems(world))}),
        "still_rising": still_rising(rows),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8, help="of play; it is measured eight times")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seated", action="store_true", help=Seated.__doc__)
    args = parser.parse_args()
    loaded = playable(load_with_base())
    spare_the_collector()
    game = Start(args.seed).open(loaded.content)[0]
    with tempfile.TemporaryDirectory() as folder:
        player = Seated(game, loaded, Assets(loaded.content), Path(folder)) if args.seated else Headless(game)
        try:
            report = play(player, args.hours * 60, Path(folder))
        finally:
            if args.seated:
                player.app.close()
    print(json.dumps({**report, "cpu_s": round(time.process_time())}, indent=2))
    return bool(report["problems"] or report["still_rising"])


if __name__ == "__main__":
    sys.exit(main())
