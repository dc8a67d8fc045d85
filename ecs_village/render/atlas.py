"""Every model's pictures in one texture, so that textured models too are drawn many to a call."""

import moderngl
import numpy as np
from PIL import Image

from ecs_village.art.mesh import Picture
from ecs_village.render.shaders import Unit

_LARGEST_SIDE = 4096
_SRGB8_ALPHA8 = 0x8C43


class Atlas:
    """Each square lies at a multiple of its own side, so its smaller copies never mix with a neighbour's."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._numbers: dict[Picture, int] = {}
        self._written: list[tuple[int, int, int]] = []
        self._textures: tuple[moderngl.Texture, moderngl.Texture] | None = None

    def number(self, picture: Picture) -> int:
        return self._numbers.setdefault(picture, len(self._numbers))

    def use(self) -> None:
        if len(self._written) < len(self._numbers):
            self._upload()
        if self._textures:
            self._textures[0].use(Unit.ATLAS)
            self._textures[1].use(Unit.ATLAS_CELLS)

    def _upload(self) -> None:
        side, cells = arranged([len(picture.pixels) for picture in self._numbers])
        if self._textures and self._textures[0].width == side:
            sheet = self._textures[0]
        else:
            sheet, self._written = self._ctx.texture((side, side), 4, internal_format=_SRGB8_ALPHA8), []
        for index, (picture, (x, y, size)) in enumerate(zip(self._numbers, cells, strict=True)):
            if self._written[index : index + 1] != [(x, y, size)]:
                # As CMYK, so that Pillow averages the four channels each by itself.
                image = Image.frombytes("CMYK", picture.pixels.shape[:2], picture.pixels.tobytes())
                sheet.write(image.reduce(image.width // size).tobytes(), (x, y, size, size))
        sheet.build_mipmaps()
        table = self._ctx.texture((len(cells), 1), 3, np.array(cells, np.float32).tobytes(), dtype="f4")
        table.filter = (moderngl.NEAREST, moderngl.NEAREST)
        self._textures, self._written = (sheet, table), cells


def arranged(sides: list[int], largest: int = _LARGEST_SIDE) -> tuple[int, list[tuple[int, int, int]]]:
    """The atlas's side, and each square's x, y and side. While they do not fit, the largest are halved."""
    while sum(side * side for side in sides) > largest * largest:
        most = max(sides)
        sides = [side // 2 if side == most else side for side in sides]
    cells, used = [(0, 0, 0)] * len(sides), 0
    # Largest first along a Z curve, which leaves no gaps.
    for index in sorted(range(len(sides)), key=lambda index: -sides[index]):
        bits = f"{used:032b}"
        cells[index] = int(bits[1::2], 2), int(bits[::2], 2), sides[index]
        used += sides[index] ** 2
    return 1 << ((used - 1).bit_length() + 1) // 2, cells
