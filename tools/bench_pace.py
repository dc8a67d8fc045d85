"""Lets the bot play new games, and reports when it passes each milestone. The method is in docs/performance.md."""

import argparse
import json
import sys
import time
from pathlib import Path

from ecs_village.app.content import load_base
from ecs_village.app.start import Start
from ecs_village.bot.player import Bot
from ecs_village.core.collector import spare_the_collector
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.saves.savefile import capture, write_save
from ecs_village.sim.audit import problems
from ecs_village.sim.progress.climbing import standings
from ecs_village.sim.ranking import next_rank
from ecs_village.sim.riding.rider import players
from ecs_village.sim.villagers import population

MINUTE = 60 * TICKS_PER_S
FIRSTS = {"building_finished": 3, "newcomer_coming": 6, "quest_completed": 12, "mount_caught": 20}
"""Events, and the minute by which the first of each is due."""
TOP_RANK_MIN = (4 * 60, 8 * 60)


def play(opened, minutes, name, args):
    """Until that minute of the world's own clock, or the top rank."""
    (game, lineage), started, aim = opened, time.process_time(), None
    world = game.world
    bot, found, passed = Bot(world, players(world)[0]), {}, {}
    while world.tick < minutes * MINUTE:
        for event in game.step(bot.commands()):
            label = event.rank if event.label() == "rank_reached" else event.label()
            if label not in passed and (label in FIRSTS or event.label() == "rank_reached"):
                passed[label] = round(world.tick / MINUTE, 1)
                print(f"{name}: {label} at {passed[label]} min, {population(world)} villagers", file=sys.stderr)
        if args.trace and bot.aim is not aim and (aim := bot.aim):
            print(f"  {world.tick / MINUTE:.1f} {aim.name} (given up: {len(bot.given_up)})", file=sys.stderr)
        if world.tick % (MINUTE // 2) == 0:
            found.update(dict.fromkeys(problems(world)))
            if not next_rank(world):
                break
        if args.checkpoints and world.tick % (30 * MINUTE) == 0:
            write_save(args.checkpoints / f"{world.tick // MINUTE:03}.village", capture(world, lineage))
            needs = ", ".join(f"{each.need.key} {each.need.have(world)}/{each.count}" for each in standings(world))
            print(f"{name}: minute {world.tick // MINUTE}, {needs}", *found, sep="\n  ", file=sys.stderr)
    return {
        "minutes": passed,
        "top_rank_min": None if next_rank(world) else round(world.tick / MINUTE),
        "population": population(world),
        "given_up": bot.given_up,
        "problems": list(found),
        "cpu_s": round(time.process_time() - started, 1),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="*", default=[1, 2, 3, 4, 5], help="each is played for 20 minutes")
    parser.add_argument("--top", type=int, nargs="*", default=[1], help="seeds to play to the top rank")
    parser.add_argument("--load", type=Path, help="go on from a checkpoint, in place of --top")
    parser.add_argument("--checkpoints", type=Path, help="a folder for a save every half hour of the long game")
    parser.add_argument("--trace", action="store_true", help="print each aim that the bot takes up")
    args = parser.parse_args()
    content, report, missed = load_base(), {}, []
    spare_the_collector()
    if args.checkpoints:
        args.checkpoints.mkdir(parents=True, exist_ok=True)
    for seed in args.seeds:
        name = f"seed {seed}"
        report[name] = run = play(Start(seed).open(content), max(FIRSTS.values()), name, args)
        missed += [f"{name}: {each}" for each, due in FIRSTS.items() if run["minutes"].get(each, due + 1) > due]
    for start in [Start(load=args.load)] if args.load else map(Start, args.top):
        name = f"{start.load or f'seed {start.seed}'} to the top"
        report[name] = run = play(start.open(content), TOP_RANK_MIN[1], name, args)
        if (run["top_rank_min"] or 0) < TOP_RANK_MIN[0]:
            missed.append(f"{name}: top rank")
    missed += [f"{name}: {problem}" for name, run in report.items() for problem in run["problems"]]
    print(json.dumps({**report, "missed": missed}, indent=2))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
