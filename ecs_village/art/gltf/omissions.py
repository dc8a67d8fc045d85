"""Names whatever a file holds that the game leaves out."""

from collections.abc import Iterator, Mapping, Sequence

from ecs_village.art.gltf.container import UNDERSTOOD
from ecs_village.art.gltf.materials import Paint
from ecs_village.art.gltf.primitives import TRIANGLES
from ecs_village.art.gltf.spec import Gltf, Primitive

_MOST_NAMED = 8
_ADVICE = {
    "KHR_lights_punctual": "its lights (KHR_lights_punctual) are left out; give the model a part with a light",
    "KHR_materials_unlit": "its unlit materials (KHR_materials_unlit) are lit like any other",
}


def omissions(gltf: Gltf, shown: Sequence[Primitive], paints: Mapping[int, Paint]) -> Iterator[str]:
    materials = [gltf.materials[index] for index in paints]
    pbrs = [material.pbr_metallic_roughness for material in materials]
    maps = {
        "normal": any(material.normal_texture for material in materials),
        "metallic-roughness": any(pbr and pbr.metallic_roughness_texture for pbr in pbrs),
        "occlusion": any(material.occlusion_texture for material in materials),
    }
    if kinds := [kind for kind, present in maps.items() if present]:
        yield f"its {' and '.join(kinds)} maps are left out; only base colour and emission are drawn"
    if any(paint.see_through for paint in paints.values()):
        yield "its see-through materials (alpha blending) are drawn solid, with holes where a texture is mostly clear"
    if any(paint.emitted_layer for paint in paints.values()):
        yield "its emissive maps light whole triangles, and not single pixels"
    if any(primitive.targets for primitive in shown):
        yield "its morph targets (shape keys) are left out; it keeps its basic shape"
    if any(primitive.mode < TRIANGLES for primitive in shown):
        yield "its points and lines are left out; only triangles are drawn"
    if any("JOINTS_1" in primitive.attributes for primitive in shown):
        yield "only the first four bones of each vertex move it (JOINTS_1 is left out)"
    if gltf.cameras:
        yield "its cameras are left out"
    if len(gltf.scenes) > 1:
        yield f"only one of its {len(gltf.scenes)} scenes is drawn"
    unknown = [name for name in dict.fromkeys(gltf.extensions_used) if name not in UNDERSTOOD]
    yield from (_ADVICE[name] for name in unknown if name in _ADVICE)
    if others := [name[:60] for name in unknown if name not in _ADVICE]:
        more = f" and {len(others) - _MOST_NAMED} more" * (len(others) > _MOST_NAMED)
        yield f"what it says in {', '.join(others[:_MOST_NAMED])}{more} is left out"
