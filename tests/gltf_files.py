"""Writes small glTF files."""

import base64
import io
import json
import struct

import numpy as np
from PIL import Image

from ecs_village.packs.files import Files

QUAD = [(-1, 0, 0), (1, 0, 0), (1, 2, 0), (-1, 2, 0)]
"""Upright, and facing +z."""
QUAD_UV = [(0, 1), (1, 1), (1, 0), (0, 0)]
QUAD_INDICES = [0, 1, 2, 0, 2, 3]
RED, GREEN, BLUE, WHITE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4, (0,) * 4
_COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def png(rows, times=1, kind="PNG"):
    stream = io.BytesIO()
    image = Image.fromarray(np.array(rows, np.uint8).repeat(times, 0).repeat(times, 1))
    (image.convert("RGB") if kind == "JPEG" else image).save(stream, kind)
    return stream.getvalue()


def data_uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def in_pack(data, name="models/thing.glb", **others):
    return Files({name: data, **others}).open(name)


class Drawing:
    def __init__(self):
        self.json = {"asset": {"version": "2.0"}}
        self.buffer = b""

    def add(self, kind, **fields):
        self.json.setdefault(kind, []).append(fields)
        return len(self.json[kind]) - 1

    def view(self, data, **fields):
        start, self.buffer = len(self.buffer), self.buffer + data + b"\0" * (-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **fields)

    def accessor(self, rows, dtype="float32", **fields):
        rows = np.array(rows, dtype).reshape(len(rows), -1)
        kinds = {"componentType": _COMPONENTS[dtype], "type": _TYPES[rows.shape[1]], "count": len(rows)}
        return self.add("accessors", bufferView=self.view(rows.tobytes()), **kinds, **fields)

    def mesh(self, points=QUAD, indices=QUAD_INDICES, attributes=None, **primitive):
        given = {"POSITION": points, **(attributes or {})}
        primitive["attributes"] = {
            name: rows if isinstance(rows, int) else self.accessor(rows) for name, rows in given.items()
        }
        if indices is not None:
            primitive["indices"] = self.accessor(indices, "uint16")
        return self.add("meshes", primitives=[primitive])

    def show(self, *args, **options):
        self.add("nodes", mesh=self.mesh(*args, **options))
        return self

    def texture(self, image, **sampler):
        """The image is its bytes or its uri."""
        source = {"uri": image} if isinstance(image, str) else {"bufferView": self.view(image)}
        return self.add("textures", source=self.add("images", **source), sampler=self.add("samplers", **sampler))

    def poster(self, image, uv=QUAD_UV, sampler=None, use=None, factor=(1, 1, 1, 1), **material):
        use = {"index": self.texture(image, **(sampler or {})), **(use or {})}
        pbr = {"baseColorTexture": use, "baseColorFactor": factor}
        material = self.add("materials", pbrMetallicRoughness=pbr, **material)
        return self.show(attributes={"TEXCOORD_0": uv}, material=material)

    def gltf(self, uri=None):
        buffer = {"uri": uri or data_uri(self.buffer), "byteLength": len(self.buffer)}
        return json.dumps({"buffers": [buffer], **self.json}).encode()

    def glb(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.buffer)}], **self.json}).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.buffer), b"BIN\0")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.buffer)) + chunks + self.buffer


def write_pack(folder, files, requires="[base]"):
    manifest = f"{{id: {folder.name}, name: Kit, version: 1.0.0, format: 1, requires: {requires}}}"
    for name, data in {"pack.yaml": manifest, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder
