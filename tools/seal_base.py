"""Checks the base pack in full, and records that it passed, so that a start need not lay out its models."""

import sys

from ecs_village.app.content import KINDS, seal_of_base
from ecs_village.packs.loader import load_packs
from ecs_village.packs.memory import Passes


def fresh_seal() -> bytes:
    passes = Passes()
    if errors := load_packs([seal_of_base().parent], KINDS, passes=passes).errors:
        sys.exit("\n".join(map(str, errors)))
    return b"".join(mark + b"\n" for mark in passes.earned)


if __name__ == "__main__":
    seal_of_base().write_bytes(fresh_seal())
