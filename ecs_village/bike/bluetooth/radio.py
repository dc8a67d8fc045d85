"""The Bluetooth thread's event loop."""

import asyncio
from collections.abc import Sequence

from ecs_village.bike.bluetooth.link import Desk
from ecs_village.bike.bluetooth.lookout import Lookout
from ecs_village.bike.bluetooth.pace import Pace
from ecs_village.bike.bluetooth.tether import Tether
from ecs_village.bike.quirks import Quirk

_PARTING_S = 1.8


def run(desk: Desk, quirks: Sequence[Quirk], pace: Pace) -> None:
    """Returns once the desk is closing and every trainer has been released."""
    asyncio.run(_serve(desk, quirks, pace))


async def _serve(desk: Desk, quirks: Sequence[Quirk], pace: Pace) -> None:
    lookout, connecting = Lookout(desk, pace), asyncio.Lock()
    watch = asyncio.create_task(lookout.keep_watch())
    held: dict[asyncio.Task[None], Tether] = {}
    while not desk.closing:
        held = {task: tether for task, tether in held.items() if not task.done()}
        while desk.opened:
            link = desk.opened.popleft()
            earlier = [task for task, tether in held.items() if tether.link.address.upper() == link.address.upper()]
            tether = Tether(link, lookout, connecting, quirks, pace)
            held[asyncio.create_task(_hold(tether, earlier))] = tether
        await asyncio.sleep(pace.poll_s)
    for tether in held.values():
        tether.close()
    await asyncio.wait([watch, *held], timeout=_PARTING_S)


async def _hold(tether: Tether, earlier: list[asyncio.Task[None]]) -> None:
    """A device that is closed and opened again must be let go of first, or that would end the new link."""
    if earlier:
        await asyncio.wait(earlier)
    await tether.hold()
