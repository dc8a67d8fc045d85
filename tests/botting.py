"""Running the bot, or one of its skills, in a sandbox."""

from ecs_village.core.ticks import TICKS_PER_S


def carry_out(game, hands, doing, most_s):
    """Returns whether it worked."""
    for _ in range(most_s * TICKS_PER_S):
        try:
            next(doing)
        except StopIteration as end:
            return end.value
        game.step(*hands.commands())
    raise AssertionError(f"it was not over within {most_s} s")
