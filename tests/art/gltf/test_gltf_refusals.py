import json
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ecs_village.art.gltf.geometry import geometry_of
from ecs_village.art.gltf.spec import GltfError
from tests.gltf_files import CLEAR, QUAD, RED, Drawing, in_pack, png

IMAGE = png([[RED, CLEAR]] * 2, 8)


def whole():
    drawing = Drawing().poster(IMAGE, alphaMode="MASK", doubleSided=True, emissiveFactor=[1, 0, 0])
    shares = {"JOINTS_0": drawing.accessor([(0, 1, 0, 0)] * 4, "uint8"), "WEIGHTS_0": [(0.5, 0.5, 0, 0)] * 4}
    skin = drawing.add("skins", joints=[0, 1], inverseBindMatrices=drawing.accessor([np.eye(4)] * 2))
    mesh = drawing.mesh(attributes={"NORMAL": [(0, 0, 1)] * 4, "COLOR_0": [(1, 1, 0)] * 4, **shares}, mode=4)
    drawing.add("nodes", mesh=mesh, skin=skin, children=[0], scale=[1, 2, 1], rotation=[0, 0, 0, 1])
    drawing.add("scenes", nodes=[1])
    return drawing


def changed(path, value):
    written = json.loads(whole().gltf())
    holder = written
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return json.dumps(written).encode()


def refusal(data):
    with pytest.raises(GltfError) as caught:
        geometry_of(in_pack(data))
    return str(caught.value)


def claiming(side):
    """A PNG whose header says that it is this large."""
    header = b"IHDR" + struct.pack(">II", side, side) + IMAGE[24:29]
    return IMAGE[:12] + header + struct.pack(">I", zlib.crc32(header)) + IMAGE[33:]


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (("asset", "version"), "1.0", "glTF 1"),
        (("extensionsRequired",), ["KHR_draco_mesh_compression"], "Draco compression is not supported"),
        (("extensionsRequired",), ["EXT_meshopt_compression"], "meshopt compression is not supported"),
        (("extensionsRequired",), ["KHR_texture_basisu"], "KTX2"),
        (("extensionsRequired",), ["ACME_magic"], "it needs ACME_magic"),
        (("extensionsUsed",), ["EXT_mesh_gpu_instancing"], "GPU instances"),
        (("buffers", 0, "uri"), "https://models.invalid/a.bin", "nothing is fetched"),
        (("buffers", 0, "uri"), "../../a.bin", "leads out of the pack"),
        (("buffers", 0, "uri"), "%2e%2e/%2e%2e/a.bin", "leads out of the pack"),
        (("buffers", 0, "uri"), "/a.bin", "leads out of the pack"),
        (("buffers", 0, "uri"), "gone.bin", 'buffers[0]: the pack has no file "gone.bin"'),
        (("buffers", 0, "uri"), "data:;base64,AAAA", "buffers[0]: its data is cut short"),
        (("images", 0), {"uri": "gone.png"}, 'images[0]: the pack has no file "gone.png"'),
        (("nodes", 0, "children"), [1], "circle"),
        (("nodes", 1, "children"), [0, 0], "nodes[1].children: node 0 is already a child"),
        (("nodes", 0, "mesh"), 7, "nodes[0].mesh: there is no mesh 7"),
        (("nodes", 0, "scale"), [1, "wide", 1], "nodes[0].scale[1]: should be a valid number"),
        (("nodes",), [{}] * 10_001, "10,001 nodes"),
        (("extras",), [0] * 500_001, "500,000 values"),
        (("scenes", 0, "nodes"), [], "shows no triangles"),
        (("accessors", 0, "count"), 4_000_000_000, "accessors[0].count: should be less than or equal to 1000000"),
        (("accessors", 0, "count"), 5, "accessors[0]: it ends at byte 60"),
        (("accessors", 0, "count"), 3, "indices: one names vertex 3 of 3"),
        (("accessors", 0, "type"), "VEC2", "where VEC3 is needed"),
        (("accessors", 2, "count"), 900_000, "300,002 triangles"),
        (("meshes", 0, "primitives"), [{"attributes": {"POSITION": 0}}] * 2001, "2,000 primitives"),
        (("meshes", 0, "primitives", 0, "attributes"), {"POSITION": 0}, "no TEXCOORD_0"),
        (("meshes", 0, "primitives", 0, "attributes"), dict.fromkeys(range(65)), "attributes: there may be 64"),
        (("skins", 0, "joints"), [0], "names joint 1"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_with_its_place(path, value, said):
    assert said in refusal(changed(path, value))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "JSON is damaged"),
        (b'{\n "asset": }', "line 2, column 11"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "not a glTF file"),
        (IMAGE, "not a glTF file"),
        (b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
        (whole().glb()[:-9], "cut short"),
        (b"glTF\1" + whole().glb()[5:], "glTF 1"),
        (Drawing().show([*QUAD[:3], (0, np.nan, 0)]).glb(), "not a number"),
        (Drawing().show([(1, 1, 1)] * 4).glb(), "any area"),
        (Drawing().poster(IMAGE[:50]).glb(), "images[0]: the picture is damaged"),
        (Drawing().poster(b"\xabKTX 20\xbb").glb(), "KTX2"),
        (Drawing().poster(png([[RED]], kind="TIFF")).glb(), "not a PNG or JPEG"),
        *((Drawing().poster(claiming(side)).glb(), "4096 pixels each way") for side in (4097, 10_000, 2**30)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_model_says_so(data, said):
    assert said in refusal(data)


def test_many_large_pictures_are_refused_before_any_is_unpacked():
    drawing = Drawing()
    for _ in range(4):
        drawing.poster(claiming(4096))
    assert "images[3]: a file's images may have" in refusal(drawing.glb())


def test_accessors_that_hold_no_bytes_cannot_fill_the_memory():
    drawing = Drawing()
    for _ in range(8):
        drawing.show(drawing.add("accessors", componentType=5126, type="VEC3", count=1_000_000))
    assert "numbers at most" in refusal(drawing.glb())


def paths(holder, path=()):
    steps = holder if isinstance(holder, dict) else range(len(holder)) if isinstance(holder, list) else ()
    return [each for step in steps for each in [(*path, step), *paths(holder[step], (*path, step))]]


ODD = [None, True, -1, 0, 1, 2, 3, 5, 1e9, 1e-40, 2**31, 10**30, 5121, 5126, "", "VEC4", "MAT4", [], {}, [1], [[]]]
GLB = whole().glb()


def damaged(changes):
    data = bytearray(GLB)
    for at, byte in changes:
        data[at] = byte
    return bytes(data)


@pytest.mark.filterwarnings("error")
@settings(max_examples=200)
@given(
    st.builds(changed, st.sampled_from(paths(json.loads(whole().gltf()))), st.sampled_from(ODD))
    | st.lists(st.tuples(st.integers(-len(whole().buffer) - 8, 20), st.integers(0, 255)), max_size=6).map(damaged)
)
def test_a_mutated_file_is_either_sound_or_refused(data):
    try:
        vertices = geometry_of(in_pack(data)).vertices
    except GltfError:
        return
    assert all(np.isfinite(vertices[name]).all() for name in ("position", "color", "uv", "glow"))
    assert np.allclose(np.linalg.norm(vertices["normal"], axis=1), 1)
