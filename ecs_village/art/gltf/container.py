"""From the bytes of a .gltf or .glb to checked records, in which every index points at something."""

import json
import struct
from collections.abc import Iterator, Sized
from typing import Any

from pydantic import ValidationError

from ecs_village.art.gltf.spec import MAX_ACCESSORS, MAX_ITEMS, Gltf, GltfError

MAX_JSON_VALUES = 500_000
UNDERSTOOD = frozenset(
    {
        "KHR_texture_transform",
        "KHR_mesh_quantization",
        "KHR_materials_emissive_strength",
        "KHR_materials_pbrSpecularGlossiness",
        "EXT_texture_webp",
    }
)
_HARMLESS = ("KHR_materials_unlit", "KHR_lights_punctual")
"""Exporters call these required, yet the model is whole without them."""
_REFUSED = {
    "KHR_draco_mesh_compression": "Draco compression is not supported; export it again without compression",
    "EXT_meshopt_compression": "meshopt compression is not supported; export it again without compression",
    "KHR_meshopt_compression": "meshopt compression is not supported; export it again without compression",
    "KHR_texture_basisu": "KTX2 textures are not supported; export it again with PNG or JPEG images",
    "EXT_mesh_gpu_instancing": "GPU instances are not supported; export it again with them as ordinary objects",
}
_VERSION_1 = "this is glTF 1, and only glTF 2 is supported; export it again"


def unpack(data: bytes) -> tuple[Gltf, memoryview | None]:
    """Its records, and a .glb's own buffer."""
    text, binary = _chunks(data) if data.startswith(b"glTF") else (data, None)
    written = _json(text)
    for name, items in written.items():
        most = MAX_ACCESSORS if name in ("accessors", "bufferViews") else MAX_ITEMS
        if isinstance(items, list) and len(items) > most:
            raise GltfError("", f"it has {len(items):,} {name[:40]}, and may have {most:,} at most")
    _check_extensions(written)
    try:
        gltf = Gltf.model_validate(written)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in first["loc"])
        message = first["msg"].replace("Input should", "should").replace("Field required", "is missing")
        message = message.removeprefix("Value error, ")
        raise GltfError(where.lstrip("."), message) from None
    for where, index, kind, items in _references(gltf):
        if index is not None and index >= len(items):
            raise GltfError(where, f"there is no {kind} {index}; the file has {len(items)}")
    return gltf, binary


def _chunks(data: bytes) -> tuple[bytes, memoryview | None]:
    if len(data) < 20:
        raise GltfError("", "the file is cut short")
    version, length, text_length, kind = struct.unpack_from("<III4s", data, 4)
    if version != 2:
        raise GltfError("", _VERSION_1 if version == 1 else f"its header says version {version}, and not 2")
    if length > len(data):
        raise GltfError("", f"the file is cut short: it has {len(data):,} of its {length:,} bytes")
    end = 20 + text_length
    if kind != b"JSON" or end > length:
        raise GltfError("", "the file is damaged: it does not begin with a whole JSON chunk")
    if end + 8 > length or data[end + 4 : end + 8] != b"BIN\0":
        return data[20:end], None
    return data[20:end], memoryview(data)[end + 8 : end + 8 + int.from_bytes(data[end : end + 4], "little")]


def _json(text: bytes) -> dict[str, Any]:
    if text.startswith(b"version https://git-lfs"):
        raise GltfError("", 'this is only a Git LFS pointer; fetch the model itself with "git lfs pull"')
    # Counted before parsing, since each tiny value costs a hundred times its size once it is an object.
    if text.count(b",") + text.count(b"[") + text.count(b"{") > MAX_JSON_VALUES:
        raise GltfError("", f"its JSON may hold {MAX_JSON_VALUES:,} values at most")
    try:
        written = json.loads(text.rstrip(b"\0").decode("utf-8-sig"))
    except json.JSONDecodeError as error:
        raise GltfError(f"line {error.lineno}, column {error.colno}", f"its JSON is damaged ({error.msg})") from None
    except RecursionError:
        raise GltfError("", "its JSON is nested too deeply") from None
    except ValueError:
        raise GltfError("", "this is not a glTF file, or it is damaged") from None
    asset = written.get("asset") if isinstance(written, dict) else None
    if not isinstance(asset, dict):
        raise GltfError("", 'this is not a glTF file: it has no "asset"')
    version = str(asset.get("version", "1"))
    if version.split(".")[0] != "2":
        raise GltfError("asset.version", _VERSION_1 if version[:1] == "1" else "only glTF 2 is supported")
    return dict(written)


def _check_extensions(written: dict[str, Any]) -> None:
    used, required = (
        [name for name in names if isinstance(name, str)] if isinstance(names := written.get(key), list) else []
        for key in ("extensionsUsed", "extensionsRequired")
    )
    # Unlike compression, instancing has no fallback: without it, one copy would stand in for them all.
    for name in [*required, *{"EXT_mesh_gpu_instancing"}.intersection(used)]:
        if name not in UNDERSTOOD and name not in _HARMLESS:
            raise GltfError("", f"it needs {name[:60]}: {_REFUSED.get(name, 'that extension is not supported')}")


def _references(gltf: Gltf) -> Iterator[tuple[str, int | None, str, Sized]]:
    nodes, accessors, views = ("node", gltf.nodes), ("accessor", gltf.accessors), ("buffer view", gltf.buffer_views)
    yield "scene", gltf.scene, "scene", gltf.scenes
    for at, scene in enumerate(gltf.scenes):
        yield f"scenes[{at}].nodes", max(scene.nodes, default=None), *nodes
    for at, node in enumerate(gltf.nodes):
        yield f"nodes[{at}].children", max(node.children, default=None), *nodes
        yield f"nodes[{at}].mesh", node.mesh, "mesh", gltf.meshes
        yield f"nodes[{at}].skin", node.skin, "skin", gltf.skins
    for at, mesh in enumerate(gltf.meshes):
        for part, primitive in enumerate(mesh.primitives):
            where = f"meshes[{at}].primitives[{part}]"
            yield f"{where}.attributes", max(primitive.attributes.values(), default=None), *accessors
            yield f"{where}.indices", primitive.indices, *accessors
            yield f"{where}.material", primitive.material, "material", gltf.materials
    for at, material in enumerate(gltf.materials):
        pbr, glossy = material.pbr_metallic_roughness, material.extensions and material.extensions.glossy
        for use in (pbr and pbr.base_color_texture, glossy and glossy.diffuse_texture, material.emissive_texture):
            yield f"materials[{at}]", use.index if use else None, "texture", gltf.textures
    for at, texture in enumerate(gltf.textures):
        yield f"textures[{at}].sampler", texture.sampler, "sampler", gltf.samplers
        yield f"textures[{at}].source", texture.source, "image", gltf.images
        if texture.extensions and texture.extensions.webp:
            yield f"textures[{at}].extensions", texture.extensions.webp.source, "image", gltf.images
    for at, image in enumerate(gltf.images):
        yield f"images[{at}].bufferView", image.buffer_view, *views
    for at, skin in enumerate(gltf.skins):
        yield f"skins[{at}].joints", max(skin.joints), *nodes
        yield f"skins[{at}].inverseBindMatrices", skin.inverse_bind_matrices, *accessors
    for at, animation in enumerate(gltf.animations):
        for part, channel in enumerate(animation.channels):
            yield f"animations[{at}].channels[{part}].sampler", channel.sampler, "sampler", animation.samplers
            yield f"animations[{at}].channels[{part}].target", channel.target.node, *nodes
        for part, keys in enumerate(animation.samplers):
            yield f"animations[{at}].samplers[{part}]", max(keys.input, keys.output), *accessors
    for at, accessor in enumerate(gltf.accessors):
        yield f"accessors[{at}].bufferView", accessor.buffer_view, *views
        if sparse := accessor.sparse:
            yield f"accessors[{at}].sparse", max(sparse.indices.buffer_view, sparse.values.buffer_view), *views
    for at, view in enumerate(gltf.buffer_views):
        yield f"bufferViews[{at}].buffer", view.buffer, "buffer", gltf.buffers
