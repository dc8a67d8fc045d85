"""The objectives that lessons and ranks give, and the system that keeps both up to date."""

from collections.abc import Iterator

from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.sim.objectives import Objective, guides
from ecs_village.sim.progress.climbing import climb, standing, standings
from ecs_village.sim.progress.deeds import Counted, Opened
from ecs_village.sim.progress.lessons import Learning, Lesson, NoteOpened, current_lesson, teach
from ecs_village.sim.progress.tally import LOOK_EVERY, count_events, count_riding
from ecs_village.sim.ranking import Lead, Rank, Renown, next_rank, renown_of
from ecs_village.sim.riding.rider import Controls
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Reason, System, World


def _written(text: str) -> Reason:
    return Reason("lesson_words", {"text": text})


@guides
def lesson_in_hand(world: World, player: Entity) -> Iterator[Objective]:
    if not (lesson_id := current_lesson(world, player)):
        return
    lesson = world.content.get(Lesson, lesson_id)
    stands = standing(world, lesson.done)
    lead = lesson.done.lead(world, player, stands.more)
    line, action = _written(lesson.line), lesson.action
    if lesson.on_bike and world.get(player, Controls).pedals:
        line, action = _written(lesson.on_bike), None
    if lead.advice and lead.action != lesson.action:
        line, action = lead.advice, lead.action
    command = NoteOpened(player, lesson.done.action) if isinstance(lesson.done, Opened) else lead.command
    share = stands.share if stands.count > 1 else None
    yield Objective(
        "lesson", _written(lesson.name), line, share, lead.place, target=lead.target, command=command, action=action
    )


def aim(world: World) -> Reason:
    """What is being climbed towards."""
    if above := next_rank(world):
        return Reason("next_rank", {"rank": world.content.get(Rank, above).name})
    renown = renown_of(world)
    return Reason("next_star", {"count": renown.stars + 1 if renown else 1})


def _usefulness(lead: Lead) -> int:
    """Lowest first. It ignores what the player carries and where they are, so that the advice holds still."""
    if lead.waiting:
        return 3
    return 0 if lead.advice else 1 if lead.place else 2


@guides
def next_step_up(world: World, player: Entity) -> Iterator[Objective]:
    # One thing at a time: a lesson comes first. And stars are for a valley that has people in it.
    if current_lesson(world, player) or not (next_rank(world) or world.count(Villager)):
        return
    every = standings(world)
    leads = [(each, each.need.lead(world, player, each.more)) for each in every if each.more]
    if leads:
        stands, lead = min(leads, key=lambda pair: _usefulness(pair[1]))
        share = sum(each.share for each in every) / len(every)
        line = lead.advice or stands.told(world)
        yield Objective(
            "rank", aim(world), line, share, lead.place, target=lead.target, command=lead.command, action=lead.action
        )


def _counted(content: Content) -> frozenset[str]:
    needs = [need for rank in content.all(Rank).values() for need in (*rank.needs, *rank.stars)]
    needs += [need for lesson in content.all(Lesson).values() for need in (lesson.done, *lesson.when)]
    return frozenset(need.counts for need in needs if isinstance(need, Counted))


class ProgressSystem(System):
    def process(self, world: World) -> None:
        for _, renown in world.each(Renown):
            count_events(world, renown, world.derived(Counted, None, lambda: _counted(world.content)))
            if world.tick % LOOK_EVERY == 0:
                count_riding(world, renown)
                for player, learning in world.each(Learning):
                    teach(world, player, learning)
            if world.tick % TICKS_PER_S == 0:
                climb(world, renown)
