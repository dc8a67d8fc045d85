"""An opened glTF file: its records, its numbers as arrays, and where each node stands."""

import base64
import binascii
import re
from urllib.parse import unquote
from weakref import WeakValueDictionary

import numpy as np

from ecs_village.art.gltf.container import unpack
from ecs_village.art.gltf.spec import Gltf, GltfError, Node
from ecs_village.core.arrays import Array, frozen
from ecs_village.packs.files import NoSuchFile, PackFile

MAX_NUMBERS = 20_000_000
"""In all the accessors that are read from one file. Many may share the same few bytes."""
MAX_BYTES = 64_000_000
"""In all the files that it names."""
_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}


class Document:
    def __init__(self, file: PackFile) -> None:
        self.file = file
        self.gltf, self._own_buffer = unpack(file.data)
        self._fetched: dict[str, bytes] = {}
        self._buffers: dict[int, memoryview] = {}
        self._arrays: dict[int, Array] = {}
        self._numbers = 0
        self.parents = _parents(self.gltf)
        """-1 for a node that has none."""
        roots = [node for node, parent in enumerate(self.parents) if parent < 0]
        everything = self._descent(roots)
        if len(everything) < len(self.parents):
            lost = min(set(range(len(self.parents))).difference(everything))
            raise GltfError(f"nodes[{lost}]", "its parents go round in a circle")
        self.order = self._descent(self.gltf.scenes[self.gltf.scene or 0].nodes) if self.gltf.scenes else everything
        """The nodes of the scene that is shown, parents first."""
        self.local: Array = frozen(np.array([_matrix(node) for node in self.gltf.nodes]).reshape(-1, 4, 4))
        world = self.local.copy()
        for node in everything:
            if self.parents[node] >= 0:
                world[node] = world[self.parents[node]] @ world[node]
                if abs(world[node]).max() > 1e12:
                    raise GltfError(f"nodes[{node}]", "it is moved or scaled impossibly far")
        self.world: Array = frozen(world)

    def read(self, index: int, *types: str) -> Array:
        """An accessor, with a row for each element: float32 if it is float or normalised, and otherwise int64."""
        accessor, where = self.gltf.accessors[index], f"accessors[{index}]"
        if types and accessor.type not in types:
            raise GltfError(where, f"it is {accessor.type}, where {' or '.join(types)} is needed")
        if index not in self._arrays:
            self._arrays[index] = frozen(self._decoded(index, where))
        return self._arrays[index]

    def view(self, index: int) -> memoryview:
        view = self.gltf.buffer_views[index]
        buffer, end = self._buffer(view.buffer), view.byte_offset + view.byte_length
        if end > len(buffer):
            raise GltfError(f"bufferViews[{index}]", f"it ends at byte {end:,} of a buffer that has {len(buffer):,}")
        return buffer[view.byte_offset : end]

    def fetch(self, uri: str, where: str) -> bytes:
        """What a uri holds, or names inside the pack."""
        if uri[:5].lower() == "data:":
            kind, _, text = uri.partition(",")
            try:
                if kind.endswith(";base64"):
                    return base64.b64decode(text + "==")
            except (binascii.Error, ValueError):
                pass
            raise GltfError(where, "its data is not sound base64")
        if re.match(r"[A-Za-z][\w+.-]*://", uri):
            raise GltfError(where, f'"{uri[:80]}" is an address, and nothing is fetched; copy the file into the pack')
        if uri not in self._fetched:
            try:
                data = _named(self.file, uri)
            except NoSuchFile as error:
                raise GltfError(where, str(error)) from None
            if len(data) + sum(map(len, self._fetched.values())) > MAX_BYTES:
                raise GltfError(where, f"the files that a model names may take {MAX_BYTES:,} bytes in all")
            self._fetched[uri] = data
        return self._fetched[uri]

    def stands_for(self, file: PackFile) -> bool:
        """Whether the files that it has read are the same beside that one."""
        try:
            return all(_named(file, uri) == data for uri, data in list(self._fetched.items()))
        except NoSuchFile:
            return False

    def _decoded(self, index: int, where: str) -> Array:
        accessor = self.gltf.accessors[index]
        kind, shape = np.dtype(_COMPONENTS[accessor.component_type]), (accessor.count, _WIDTHS[accessor.type])
        if self._numbers + shape[0] * shape[1] > MAX_NUMBERS:
            raise GltfError(where, f"a file's accessors may hold {MAX_NUMBERS:,} numbers at most")
        if accessor.buffer_view is None:
            raw = np.zeros(shape, kind)
        else:
            raw = self._rows(accessor.buffer_view, accessor.byte_offset, kind, shape, where)
        with np.errstate(invalid="ignore"):
            values: Array = raw.astype(np.float32 if kind.kind == "f" or accessor.normalized else np.int64)
        if sparse := accessor.sparse:
            if sparse.count > accessor.count:
                raise GltfError(f"{where}.sparse", "it replaces more elements than there are")
            indices, given = sparse.indices, sparse.values
            index_kind = np.dtype(_COMPONENTS[indices.component_type])
            rows = self._rows(indices.buffer_view, indices.byte_offset, index_kind, (sparse.count, 1), where)[:, 0]
            if rows.max() >= accessor.count:
                raise GltfError(f"{where}.sparse", f"it replaces element {rows.max():,} of {accessor.count:,}")
            values[rows] = self._rows(given.buffer_view, given.byte_offset, kind, (sparse.count, shape[1]), where)
        if kind.kind == "f" and not (np.isfinite(values).all() and abs(values).max() <= 1e9):
            raise GltfError(where, "it holds a number that is infinite, far too large or not a number")
        if accessor.normalized and kind.kind != "f":
            values = np.maximum(values / np.float32(np.iinfo(kind).max), -1)
        self._numbers += values.size
        return values

    def _rows(self, view: int, offset: int, kind: np.dtype[np.generic], shape: tuple[int, int], where: str) -> Array:
        data, size = self.view(view), kind.itemsize * shape[1]
        stride = self.gltf.buffer_views[view].byte_stride or size
        end = offset + stride * (shape[0] - 1) + size
        if stride < size:
            raise GltfError(where, f"its elements of {size} bytes are only {stride} apart")
        if end > len(data):
            raise GltfError(where, f"it ends at byte {end:,} of a buffer view that has {len(data):,}")
        return np.ndarray(shape, kind, data, offset, (stride, kind.itemsize))

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            buffer, where = self.gltf.buffers[index], f"buffers[{index}]"
            data = self._own_buffer if buffer.uri is None else memoryview(self.fetch(buffer.uri, where))
            if data is None:
                raise GltfError(where, 'it has no "uri", and the file has no data of its own')
            if len(data) < buffer.byte_length:
                raise GltfError(where, f"its data is cut short: it has {len(data):,} of {buffer.byte_length:,} bytes")
            self._buffers[index] = data
        return self._buffers[index]

    def _descent(self, roots: list[int] | tuple[int, ...]) -> tuple[int, ...]:
        found: dict[int, None] = {}
        waiting = list(reversed(roots))
        while waiting:
            if (node := waiting.pop()) not in found:
                found[node] = None
                waiting += reversed(self.gltf.nodes[node].children)
        return tuple(found)


_opened: WeakValueDictionary[PackFile, Document] = WeakValueDictionary()


def open_document(file: PackFile) -> Document:
    """The same one while it is in use, unless a file that it names has changed. Raises `GltfError`."""
    document = _opened.get(file)
    if document is None or not document.stands_for(file):
        document = _opened[file] = Document(file)
    document.file = file
    return document


def _named(file: PackFile, uri: str) -> bytes:
    """Some exporters encode the name as they should, and some write it as it is."""
    try:
        return file.beside(unquote(uri)).data
    except NoSuchFile as error:
        try:
            return file.beside(uri).data
        except NoSuchFile:
            raise error from None


def _parents(gltf: Gltf) -> tuple[int, ...]:
    parents = [-1] * len(gltf.nodes)
    for index, node in enumerate(gltf.nodes):
        for child in node.children:
            if parents[child] >= 0:
                raise GltfError(f"nodes[{index}].children", f"node {child} is already a child of node {parents[child]}")
            parents[child] = index
    return tuple(parents)


def _matrix(node: Node) -> Array:
    if node.matrix:
        return np.vstack([np.reshape(node.matrix, (4, 4)).T[:3], (0, 0, 0, 1)])
    x, y, z, w = node.rotation
    s = 2 / max(x * x + y * y + z * z + w * w, 1e-30)
    (a, b, c), at = node.scale, node.translation
    return np.array(
        (
            ((1 - s * (y * y + z * z)) * a, s * (x * y - z * w) * b, s * (x * z + y * w) * c, at[0]),
            (s * (x * y + z * w) * a, (1 - s * (x * x + z * z)) * b, s * (y * z - x * w) * c, at[1]),
            (s * (x * z - y * w) * a, s * (y * z + x * w) * b, (1 - s * (x * x + y * y)) * c, at[2]),
            (0.0, 0.0, 0.0, 1.0),
        )
    )
