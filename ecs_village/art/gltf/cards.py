"""A PNG as a model: an upright card that shows it, which is also its icon."""

import base64
import json
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image

from ecs_village.art.gltf.pictures import as_rgba, opened_picture
from ecs_village.art.gltf.spec import GltfError
from ecs_village.packs.files import PackFile

CARD_ENDING = ".png"
_LONGER_SIDE_M = 0.5


def is_card(file: PackFile) -> bool:
    return file.name.lower().endswith(CARD_ENDING)


def face_of(file: PackFile) -> Image.Image:
    """Raises `GltfError`."""
    image = opened_picture(file.data, "")
    try:
        return as_rgba(image)
    except Exception as error:  # Pillow's decoders raise all sorts
        raise GltfError("", f"the picture is damaged ({error})") from None


@lru_cache(maxsize=64)
def card_of(file: PackFile) -> PackFile:
    """Written as glTF, so that it is fitted, placed and drawn like any other file."""
    size = face_of(file).size
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)], "<f4")
    points = np.pad((corners - (0.5, 0)) * size / max(size) * _LONGER_SIDE_M, ((0, 0), (0, 1))).astype("<f4")
    data = points.tobytes() + (corners * (1, -1) + (0, 1)).astype("<f4").tobytes()
    gltf = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [
            {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "alphaMode": "MASK", "doubleSided": True}
        ],
        "textures": [{"source": 0}],
        "images": [{"uri": _embedded(file.data)}],
        "accessors": [
            {"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": len(corners), "type": kind}
            for offset, kind in ((0, "VEC3"), (points.nbytes, "VEC2"))
        ],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"uri": _embedded(data), "byteLength": len(data)}],
    }
    return replace(file, data=json.dumps(gltf).encode())


def _embedded(data: bytes) -> str:
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()
