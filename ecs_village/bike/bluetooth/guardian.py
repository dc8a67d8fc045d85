"""A tiny process that releases a trainer if the game is killed.

BlueZ keeps a link when the program that made it dies, so the trainer would never learn that the hill is over.
Other systems drop the link. This file is also that process, and so imports nothing of the game.
"""

import logging
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

_BETWEEN_WRITES_S = 0.25
_GIVE_UP_S = 10.0


class Guardian:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def post(self, address: str, service: str, control_point: str, commands: Sequence[bytes]) -> None:
        if self._process or sys.platform != "linux":
            return
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", __file__, address, service, control_point, *(each.hex() for each in commands)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # so that closing the terminal does not take it along with the game
            )
        except OSError as error:
            logging.getLogger(__name__).warning("If the game is killed, the trainer will keep its load: %r", error)

    def dismiss(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


def _release(address: str, service: str, control_point: str, *commands: str) -> None:
    import asyncio

    from bleak import BleakAdapter, BleakClient

    async def release() -> None:
        for device in await (await BleakAdapter.get()).get_connected_devices([service]):
            if device.address.upper() == address.upper():
                async with BleakClient(device) as client:
                    with suppress(Exception):
                        await client.start_notify(control_point, lambda *_: None)
                    for command in commands:
                        with suppress(Exception):
                            await client.write_gatt_char(control_point, bytes.fromhex(command))
                        await asyncio.sleep(_BETWEEN_WRITES_S)

    asyncio.run(asyncio.wait_for(release(), _GIVE_UP_S))


if __name__ == "__main__":
    sys.stdin.buffer.read()  # Nothing is ever sent: this returns when the game's end of the pipe is gone.
    _release(*sys.argv[1:])
