"""A file's images as squares that the renderer can keep side by side."""

import hashlib
import io
import warnings
from weakref import WeakValueDictionary

import numpy as np
from PIL import Image

from ecs_village.art.gltf.document import MAX_BYTES, Document
from ecs_village.art.gltf.spec import GltfError
from ecs_village.art.mesh import Picture
from ecs_village.core.arrays import frozen
from ecs_village.core.numerics import ndimage

MAX_SIDE = 4096
MAX_PIXELS = 3 * MAX_SIDE**2
"""In all the images that one file uses."""
KEPT_SIDE = 1024
_FORMATS = ("PNG", "JPEG", "WEBP")

_known: WeakValueDictionary[tuple[bytes, bool, bool], Picture] = WeakValueDictionary()
"""By content, since all the models of a kit share one image."""


class Pictures:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._opened: dict[int, tuple[bytes, Image.Image]] = {}
        self._opacities: dict[Picture, tuple[float, float]] = {}
        self._pixels = self._bytes = 0

    def check(self, indices: list[int]) -> None:
        """The cheapest steps first, so that a bad file is refused quickly."""
        for index in indices:
            self._open(index)
        known = {digest for digest, _, _ in list(_known)}
        for index in indices:
            if self._opened[index][0] not in known:
                self._unpacked(index)

    def _unpacked(self, index: int) -> Image.Image:
        image = self._opened[index][1]
        try:
            image.load()
        except Exception as error:  # Pillow's decoders raise all sorts
            raise GltfError(f"images[{index}]", f"the picture is damaged ({error})") from None
        return image

    def _open(self, index: int) -> bytes:
        """Reads only its header, and gives its digest."""
        if index not in self._opened:
            where, data = f"images[{index}]", self._data(index)
            image = opened_picture(data, where)
            self._pixels += image.width * image.height
            self._bytes += len(data)
            if self._bytes > MAX_BYTES:
                raise GltfError(where, f"a file's images may take {MAX_BYTES:,} bytes in all")
            if self._pixels > MAX_PIXELS:
                raise GltfError(where, f"a file's images may have {MAX_PIXELS:,} pixels in all")
            self._opened[index] = hashlib.sha256(data).digest(), image
        return self._opened[index][0]

    def picture(self, index: int, *, holes: bool, blocky: bool) -> Picture:
        digest = self._open(index)
        if (picture := _known.get((digest, holes, blocky))) is None:
            picture = _known[digest, holes, blocky] = _squared(self._unpacked(index), holes, blocky)
        return picture

    def opacity(self, picture: Picture) -> tuple[float, float]:
        """The shares of it that are not quite solid, and that are neither nearly solid nor nearly clear."""
        if picture not in self._opacities:
            alpha = picture.pixels[..., 3]
            self._opacities[picture] = float((alpha < 255).mean()), float(((alpha > 25) & (alpha < 230)).mean())
        return self._opacities[picture]

    def _data(self, index: int) -> bytes:
        image = self._document.gltf.images[index]
        if image.uri is not None:
            return self._document.fetch(image.uri, f"images[{index}]")
        if image.buffer_view is None:
            raise GltfError(f"images[{index}]", 'it has neither a "uri" nor a "bufferView"')
        return bytes(self._document.view(image.buffer_view))


def opened_picture(data: bytes, where: str) -> Image.Image:
    """Only its header has been read."""
    if data[1:4] == b"KTX":
        raise GltfError(where, "KTX2 textures are not supported; export it again with PNG or JPEG images")
    too_large = f"a picture may be {MAX_SIDE} pixels each way at most"
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise GltfError(where, too_large) from None
    except Exception:
        raise GltfError(where, "it is not a PNG or JPEG picture, or it is damaged") from None
    if max(image.size) > MAX_SIDE:
        raise GltfError(where, f"it is {image.width} by {image.height}, and {too_large}")
    return image


def as_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGBA")


def _squared(image: Image.Image, holes: bool, blocky: bool) -> Picture:
    image = as_rgba(image)
    if not holes:
        image.putalpha(255)
    side = 1 << (max(image.size) - 1).bit_length()
    if image.size != (side, side) and side < 128:
        side, blocky = side * 8, True  # a palette, whose colours must stay pure and in their places
    side = min(side, KEPT_SIDE)
    manner = Image.Resampling.NEAREST if blocky and side >= max(image.size) else Image.Resampling.BILINEAR
    pixels = np.array(image.resize((side, side), manner))
    clear = pixels[..., 3] < 16
    if clear.any() and not clear.all():
        # What is clear is often black, which would darken every edge that is blended with it.
        rows, columns = ndimage.distance_transform_edt(clear, return_distances=False, return_indices=True)
        pixels[..., :3] = pixels[rows, columns, :3]
    return Picture(frozen(pixels))
