import math

import numpy as np
import pytest
from PIL import Image

from ecs_village.art.gltf.document import open_document
from ecs_village.art.gltf.geometry import geometry_of
from ecs_village.art.sampling import sample
from tests.gltf_files import BLUE, CLEAR, GREEN, QUAD, RED, WHITE, Drawing, data_uri, in_pack, png

QUARTER_ABOUT_Y = [0, math.sqrt(0.5), 0, math.sqrt(0.5)]
TETRAHEDRON = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)], [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]


def read(drawing, **others):
    return geometry_of(in_pack(drawing.glb(), **others))


def facing(geometry):
    a, b, c = geometry.vertices["position"].reshape(-1, 3, 3).transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    return normals / np.linalg.norm(normals, axis=1, keepdims=True)


@pytest.mark.parametrize("uri", [None, "my data.bin", "my%20data.bin", "..\\models\\MY DATA.bin"])
def test_a_buffer_may_be_embedded_or_named_in_any_spelling(uri):
    drawing = Drawing().show()
    file = in_pack(drawing.gltf(uri), "models/thing.gltf", **{"models/my data.bin": drawing.buffer})
    assert geometry_of(file).vertices["position"].tolist() == [list(QUAD[index]) for index in (0, 1, 2, 0, 2, 3)]


def test_a_changed_buffer_is_noticed_though_the_file_that_names_it_is_the_same():
    for size in (1, 3):
        drawing = Drawing().show(np.multiply(QUAD, size))
        file = in_pack(drawing.gltf("data.bin"), "thing.gltf", **{"data.bin": drawing.buffer})
        assert geometry_of(file).high[1] == 2 * size


def test_accessors_may_be_interleaved_normalised_or_sparse():
    drawing = Drawing().show()
    view = drawing.view(np.arange(12, dtype="<u2").tobytes(), byteStride=8)
    strided = drawing.add("accessors", bufferView=view, byteOffset=2, componentType=5123, type="VEC2", count=3)
    signed = drawing.accessor([-128, 0, 127], "int8", normalized=True)
    changes = {
        "count": 1,
        "indices": {"bufferView": drawing.view(b"\2"), "componentType": 5121},
        "values": {"bufferView": drawing.view(np.float32(7).tobytes())},
    }
    sparse = drawing.add("accessors", componentType=5126, type="SCALAR", count=4, sparse=changes)
    document = open_document(in_pack(drawing.glb()))
    assert document.read(strided).tolist() == [[1, 2], [5, 6], [9, 10]]
    assert document.read(signed).ravel().tolist() == [-1, 0, 1]
    assert document.read(sparse).ravel().tolist() == [0, 0, 7, 0]


def test_a_node_is_placed_within_its_parent_and_only_the_scene_is_shown():
    drawing = Drawing()
    mesh = drawing.mesh(attributes={"NORMAL": [(0, 0, 1)] * 4})
    child = drawing.add("nodes", mesh=mesh, matrix=[2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 5, 1])
    parent = drawing.add("nodes", children=[child], rotation=QUARTER_ABOUT_Y, translation=[0, 10, 0])
    drawing.add("nodes", mesh=mesh, translation=[99, 0, 0])
    drawing.add("scenes", nodes=[parent])
    geometry = read(drawing)
    assert np.allclose([geometry.low, geometry.high], [(5, 10, -2), (5, 14, 2)])
    assert np.allclose(geometry.vertices["normal"], (1, 0, 0), atol=1e-6)


@pytest.mark.parametrize("attributes", [{}, {"NORMAL": [(0, 0, 1)] * 4}])
@pytest.mark.parametrize(("scale", "towards"), [((-1, 1, 1), 1), ((1, 1, -2), -1), ((-1, -1, 1), 1)])
def test_a_mirrored_node_is_not_inside_out(scale, towards, attributes):
    drawing = Drawing()
    drawing.add("nodes", mesh=drawing.mesh(attributes=attributes), scale=scale)
    geometry = read(drawing)
    assert np.allclose(facing(geometry), (0, 0, towards))
    assert np.allclose(geometry.vertices["normal"], (0, 0, towards))


@pytest.mark.parametrize(("mode", "order"), [(4, [0, 1, 2, 0, 2, 3]), (5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])])
def test_lists_strips_and_fans_need_no_indices(mode, order):
    geometry = read(Drawing().show([QUAD[index] for index in order], None, mode=mode))
    assert np.allclose(facing(geometry), [(0, 0, 1)] * 2)
    assert len(np.unique(geometry.vertices["position"], axis=0)) == 4


def test_two_sides_are_made_only_where_a_back_can_be_seen():
    points, indices = TETRAHEDRON
    made = []
    for order in (indices, indices[:9], indices[::-1]):
        drawing = Drawing()
        geometry = read(drawing.show(points, order, material=drawing.add("materials", doubleSided=True)))
        assert np.allclose(facing(geometry), geometry.vertices["normal"][::3])
        made.append((geometry.triangles, len(geometry.vertices) // 3))
    assert made == [(4, 4), (3, 6), (4, 8)]


def test_vertex_colour_factor_and_texture_multiply():
    drawing = Drawing().poster(png([[(188, 255, 255, 0)]]), factor=(1, 0.25, 1, 1))
    colors = drawing.accessor([(255, 255, 51, 255)] * 4, "uint8", normalized=True)
    drawing.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = colors
    vertices = read(drawing).vertices
    assert np.allclose(vertices["color"], (0.5, 0.25, 0.2), atol=0.01)
    assert np.allclose(vertices["stain"], (1, 0.25, 0.2))


def test_a_picture_is_the_same_one_wherever_it_is_kept():
    image = png([[RED, GREEN], [BLUE, WHITE]])
    files = {"models/Textures/my map.png": image}
    found = [read(Drawing().poster(each), **files) for each in (image, data_uri(image), "Textures/my%20map.png")]
    (picture,) = {geometry.textures[0].picture for geometry in found}
    assert picture.pixels[1, 0].tolist() == list(BLUE)


@pytest.mark.parametrize(("times", "kind"), [(1, "PNG"), (50, "JPEG"), (400, "PNG")])
def test_a_picture_of_any_shape_keeps_its_colours_in_place(times, kind):
    (texture,) = read(Drawing().poster(png([[RED, GREEN, BLUE]], times, kind))).textures
    middles = np.array([(1 / 6, 0.5), (0.5, 0.5), (5 / 6, 0.5)])
    assert np.allclose(sample(texture, middles)[:, :3], np.eye(3), atol=0.06)
    assert len(texture.picture.pixels) <= 1024


def test_a_sixteen_bit_grey_is_not_white(tmp_path):
    Image.fromarray(np.full((2, 2), 0x4000, np.uint16)).save(tmp_path / "grey.png")
    (texture,) = read(Drawing().poster((tmp_path / "grey.png").read_bytes())).textures
    assert texture.picture.pixels[0, 0].tolist() == [64, 64, 64, 255]


def test_a_texture_transform_scales_turns_and_then_moves():
    moved = {"KHR_texture_transform": {"offset": [0, 1], "rotation": math.pi / 2, "scale": [0.5, 0.25]}}
    uv = read(Drawing().poster(png([[RED]]), use={"extensions": moved})).vertices["uv"]
    assert np.allclose(uv[:3], [(0.25, 1), (0.25, 0.5), (0, 0.5)])


@pytest.mark.parametrize(("mode", "cutoff"), [("OPAQUE", 0), ("MASK", 0.3), ("BLEND", 0.5)])
def test_only_a_masked_or_blended_texture_has_holes_and_they_have_no_dark_rim(mode, cutoff):
    (texture,) = read(Drawing().poster(png([[GREEN, CLEAR]] * 2), alphaMode=mode, alphaCutoff=0.3)).textures
    assert texture.cutoff == cutoff
    assert texture.picture.pixels[0, 1].tolist() == ([0, 255, 0, 0] if cutoff else [0, 0, 0, 255])


def test_emission_glows_by_day_in_its_own_colour_and_only_where_its_map_is_lit():
    drawing = Drawing()
    lit = {"index": drawing.texture(png([[WHITE, (0, 0, 0, 255)]] * 2))}
    material = drawing.add("materials", emissiveFactor=[0, 0, 1], emissiveTexture=lit)
    uv = [(0.25, 0.5)] * 3 + [(0.75, 0.5)] * 3
    vertices = read(drawing.show(QUAD[:3] * 2, None, {"TEXCOORD_0": uv}, material=material)).vertices
    assert np.sign(vertices["glow"]).tolist() == [-1] * 3 + [0] * 3
    assert vertices["color"][::3].tolist() == [[0, 0, 1], [1, 1, 1]]


def test_a_skin_stands_as_its_joints_do_and_not_as_its_own_node():
    drawing = Drawing()
    joints = [drawing.add("nodes"), drawing.add("nodes", translation=[0, 6, 0])]
    unbind = np.eye(4)
    unbind[3, 1] = -2
    skin = drawing.add("skins", joints=joints, inverseBindMatrices=drawing.accessor([np.eye(4), unbind]))
    shares = {"JOINTS_0": drawing.accessor([(0, 1, 9, 9)] * 4, "uint8")}
    shares["WEIGHTS_0"] = [(1, 0, 0, 0)] * 2 + [(0.25, 0.75, 0, 0)] * 2
    drawing.add("nodes", mesh=drawing.mesh(attributes=shares), skin=skin, translation=[50, 0, 0])
    geometry = read(drawing)
    assert np.allclose([geometry.low, geometry.high], [(-1, 0, 0), (1, 5, 0)])
    assert (geometry.nodes[2, :2].tolist(), geometry.weights[2].tolist()) == ([1, 0], [0.75, 0.25, 0, 0])


def test_all_that_is_left_out_is_named():
    drawing = Drawing().poster(png([[RED]]), factor=(1, 1, 1, 0.5), alphaMode="BLEND", normalTexture={"index": 0})
    assert read(Drawing().poster(png([[RED]]))).warnings == ()
    drawing.show(targets=[{"POSITION": 0}]).show(mode=1)
    drawing.add("cameras", type="perspective")
    drawing.json["extensionsUsed"] = ["KHR_lights_punctual", "KHR_materials_sheen", "KHR_texture_transform"]
    warnings = read(drawing).warnings
    named = ["normal maps", "see-through", "morph targets", "lines", "cameras", "lights", "KHR_materials_sheen"]
    assert all(name in warning for name, warning in zip(named, warnings, strict=True))
