"""What the game can show of each material."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.art.gltf import spec
from ecs_village.art.gltf.document import Document
from ecs_village.art.gltf.pictures import Pictures
from ecs_village.art.gltf.spec import GltfError
from ecs_village.art.mesh import Texture, Wrap
from ecs_village.core.arrays import Array

MAX_TEXTURES = 32
_WRAPS = {10497: Wrap.REPEAT, 33071: Wrap.CLAMP, 33648: Wrap.MIRROR}
_NEAREST = 9728


@dataclass(frozen=True, slots=True, eq=False)
class Layer:
    texture: Texture
    attribute: str
    """The one that holds its coordinates."""
    transform: Array
    """2 by 3."""


@dataclass(frozen=True, slots=True, eq=False)
class Paint:
    color: Array
    layer: Layer | None
    emitted: Array
    emitted_layer: Layer | None
    two_sided: bool
    unseen: bool
    see_through: bool
    """It was meant to be blended, which the game does not do."""


def paints_of(document: Document, used: list[int]) -> dict[int, Paint]:
    gltf, pictures = document.gltf, Pictures(document)
    uses = [use for index in used for use in (_base(gltf.materials[index])[1], _lit(gltf.materials[index])) if use]
    images = {_image(gltf, use.index) for use in uses}
    if len(images) > MAX_TEXTURES:
        raise GltfError("images", f"it uses {len(images)}, and a model may use {MAX_TEXTURES} at most")
    pictures.check(sorted(images))
    return {index: _paint(gltf, gltf.materials[index], pictures) for index in used}


def _base(material: spec.Material) -> tuple[tuple[float, ...], spec.TextureUse | None]:
    if material.extensions and (glossy := material.extensions.glossy):
        return glossy.diffuse_factor, glossy.diffuse_texture
    pbr = material.pbr_metallic_roughness or spec.Pbr()
    return pbr.base_color_factor, pbr.base_color_texture


def _lit(material: spec.Material) -> spec.TextureUse | None:
    return material.emissive_texture if max(material.emissive_factor) > 0 else None


def _image(gltf: spec.Gltf, index: int) -> int:
    texture = gltf.textures[index]
    webp = texture.extensions and texture.extensions.webp
    source = webp.source if webp and texture.source is None else texture.source
    if source is None:
        raise GltfError(f"textures[{index}]", "it has no PNG or JPEG image; KTX2, DDS and AVIF are not supported")
    return source


def _paint(gltf: spec.Gltf, material: spec.Material, pictures: Pictures) -> Paint:
    (*color, alpha), use = _base(material)
    blended, lit = material.alpha_mode == "BLEND", _lit(material)
    cutoff = {"OPAQUE": 0.0, "MASK": material.alpha_cutoff / max(alpha, 1e-6), "BLEND": 0.5}[material.alpha_mode]
    layer = _layer(gltf, use, min(max(cutoff, 0), 1), pictures) if use else None
    misty = layer is not None and blended and pictures.opacity(layer.texture.picture)[1] > 0.2
    strength = material.extensions and material.extensions.strength
    return Paint(
        np.clip(color, 0, 1),
        layer,
        np.clip(material.emissive_factor, 0, 1) * (max(strength.emissive_strength, 0) if strength else 1),
        _layer(gltf, lit, 0.0, pictures) if lit else None,
        material.double_sided,
        unseen=cutoff > 1 or (blended and alpha <= 0),
        see_through=blended and (0 < alpha < 0.95 or misty),
    )


def _layer(gltf: spec.Gltf, use: spec.TextureUse, cutoff: float, pictures: Pictures) -> Layer:
    written = gltf.textures[use.index].sampler
    sampler = spec.Sampler() if written is None else gltf.samplers[written]
    blocky = sampler.mag_filter == _NEAREST
    picture = pictures.picture(_image(gltf, use.index), holes=cutoff > 0, blocky=blocky)
    if cutoff and not pictures.opacity(picture)[0]:
        cutoff = 0.0
    moved = (use.extensions and use.extensions.transform) or spec.Transform()
    (across, down), sin, cos = moved.scale, math.sin(moved.rotation), math.cos(moved.rotation)
    return Layer(
        Texture(picture, (_WRAPS[sampler.wrap_s], _WRAPS[sampler.wrap_t]), blocky, cutoff),
        f"TEXCOORD_{use.tex_coord if moved.tex_coord is None else moved.tex_coord}",
        np.array([(cos * across, sin * down, moved.offset[0]), (-sin * across, cos * down, moved.offset[1])]),
    )
