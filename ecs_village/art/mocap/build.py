"""The parts of a body in one of the game's rigs."""

from dataclasses import dataclass

from ecs_village.art.mocap.naming import ARM, LEG, SIDES, meaning
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.sim.animation import Rig


@dataclass(frozen=True, slots=True, eq=False)
class Build:
    body: Skeleton
    bones: dict[str, str]
    """By part."""

    def joint(self, part: str) -> Array:
        joint: Array = self.body.joints[self.body.rows[self.bones[part]]]
        return joint

    @property
    def leg_m(self) -> float:
        return float(sum(leg.bones_m.sum() for leg in self.body.legs.values()) / 2)


def is_biped(rig: Rig) -> bool:
    return len(rig.legs) == 2 and len({rig.bones[rig.chain(foot)[0]].parent for foot in rig.legs}) == 1


def build_of(rig: Rig) -> Build:
    """Limbs are known by the rig's `legs` and `arms`, whatever their bones are called."""
    bones: dict[str, str] = {}
    for parts, ends, trunk in ((LEG, rig.legs, "hips"), (ARM, rig.arms, "chest")):
        across = sorted(ends, key=lambda end: -rig.bones[end].at[0])
        for side, end in zip(SIDES, across[:1] + across[1:][-1:], strict=False):
            chain = rig.chain(end)
            side = side if len(across) > 1 else SIDES[rig.bones[end].at[0] < 0]
            bones |= {f"{part}_{side}": bone for part, bone in zip(parts, chain, strict=True)}
            if (parent := rig.bones[chain[0]].parent) and parent not in bones.values():
                bones.setdefault(trunk, parent)
    for part in ("chest", "head"):
        alike = (name for name in rig.bones if name == part or meaning(name) == (part, None))
        if bone := next((name for name in alike if name not in bones.values()), None):
            bones.setdefault(part, bone)
    return Build(Skeleton(rig), bones)
