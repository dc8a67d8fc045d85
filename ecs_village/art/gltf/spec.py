"""The parts of a glTF 2 file's JSON that the game reads, or names when it leaves them out."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

MAX_ITEMS = 10_000
"""Of each kind: nodes, meshes, materials and so on."""
MAX_ACCESSORS = 50_000
MAX_ELEMENTS = 1_000_000
"""In one accessor."""
_MOST_ATTRIBUTES = 64

_T = TypeVar("_T")
Many = Annotated[tuple[_T, ...], Field(fail_fast=True)]
Index = Annotated[int, Field(ge=0, lt=2**32)]
Number = Annotated[float, Field(ge=-1e9, le=1e9)]
Count = Annotated[int, Field(ge=1, le=MAX_ELEMENTS)]
Wrap = Literal[10497, 33071, 33648]


class GltfError(Exception):
    """`where` is a place in the file's JSON, such as `meshes[0].primitives[1]`, or empty for the file as a whole."""

    def __init__(self, where: str, message: str) -> None:
        super().__init__(f"{where}: {message}" if where else message)


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True, allow_inf_nan=False)


class Named(Record):
    name: str | None = None


class Buffer(Record):
    uri: str | None = None
    byte_length: Index


class BufferView(Record):
    buffer: Index
    byte_offset: Index = 0
    byte_length: Index
    byte_stride: Annotated[int, Field(ge=0, le=252)] = 0


class SparseValues(Record):
    buffer_view: Index
    byte_offset: Index = 0


class SparseIndices(SparseValues):
    component_type: Literal[5121, 5123, 5125]


class Sparse(Record):
    count: Count
    indices: SparseIndices
    values: SparseValues


class Accessor(Record):
    buffer_view: Index | None = None
    byte_offset: Index = 0
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    normalized: bool = False
    count: Count
    type: Literal["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]
    sparse: Sparse | None = None


def _few(attributes: object) -> object:
    """Checked first, since each wrong one would cost an error of its own."""
    if isinstance(attributes, dict) and len(attributes) > _MOST_ATTRIBUTES:
        raise ValueError(f"there may be {_MOST_ATTRIBUTES} at most")
    return attributes


class Primitive(Record):
    attributes: Annotated[dict[str, Index], BeforeValidator(_few)]
    indices: Index | None = None
    material: Index | None = None
    mode: Annotated[int, Field(ge=0, le=6)] = 4
    targets: Many[Any] = ()


class Mesh(Named):
    primitives: Many[Primitive]


class Node(Named):
    children: Many[Index] = ()
    mesh: Index | None = None
    skin: Index | None = None
    matrix: Annotated[Many[Number], Field(min_length=16, max_length=16)] | None = None
    translation: tuple[Number, Number, Number] = (0.0, 0.0, 0.0)
    rotation: tuple[Number, Number, Number, Number] = (0.0, 0.0, 0.0, 1.0)
    scale: tuple[Number, Number, Number] = (1.0, 1.0, 1.0)


class Scene(Record):
    nodes: Many[Index] = ()


class Image(Named):
    uri: str | None = None
    buffer_view: Index | None = None


class Sampler(Record):
    mag_filter: int | None = None
    wrap_s: Wrap = 10497
    wrap_t: Wrap = 10497


class OtherSource(Record):
    source: Index | None = None


class TextureExtensions(Record):
    webp: OtherSource | None = Field(None, alias="EXT_texture_webp")


class Texture(Record):
    sampler: Index | None = None
    source: Index | None = None
    extensions: TextureExtensions | None = None


class Transform(Record):
    offset: tuple[Number, Number] = (0.0, 0.0)
    rotation: Number = 0.0
    scale: tuple[Number, Number] = (1.0, 1.0)
    tex_coord: Index | None = None


class UseExtensions(Record):
    transform: Transform | None = Field(None, alias="KHR_texture_transform")


class TextureUse(Record):
    index: Index
    tex_coord: Index = 0
    extensions: UseExtensions | None = None


class Pbr(Record):
    base_color_factor: tuple[Number, Number, Number, Number] = (1.0, 1.0, 1.0, 1.0)
    base_color_texture: TextureUse | None = None
    metallic_roughness_texture: Any = None


class EmissiveStrength(Record):
    emissive_strength: Number = 1.0


class Glossy(Record):
    diffuse_factor: tuple[Number, Number, Number, Number] = (1.0, 1.0, 1.0, 1.0)
    diffuse_texture: TextureUse | None = None


class MaterialExtensions(Record):
    strength: EmissiveStrength | None = Field(None, alias="KHR_materials_emissive_strength")
    glossy: Glossy | None = Field(None, alias="KHR_materials_pbrSpecularGlossiness")


class Material(Named):
    pbr_metallic_roughness: Pbr | None = None
    normal_texture: Any = None
    occlusion_texture: Any = None
    emissive_texture: TextureUse | None = None
    emissive_factor: tuple[Number, Number, Number] = (0.0, 0.0, 0.0)
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: Number = 0.5
    double_sided: bool = False
    extensions: MaterialExtensions | None = None


class Skin(Named):
    joints: Annotated[Many[Index], Field(min_length=1, max_length=MAX_ITEMS)]
    inverse_bind_matrices: Index | None = None


class Target(Record):
    node: Index | None = None
    path: str


class Channel(Record):
    sampler: Index
    target: Target


class Keys(Record):
    input: Index
    output: Index
    interpolation: Literal["LINEAR", "STEP", "CUBICSPLINE"] = "LINEAR"


class Animation(Named):
    channels: Many[Channel]
    samplers: Many[Keys]


class Gltf(Record):
    scene: Index | None = None
    scenes: Many[Scene] = ()
    nodes: Many[Node] = ()
    meshes: Many[Mesh] = ()
    materials: Many[Material] = ()
    textures: Many[Texture] = ()
    samplers: Many[Sampler] = ()
    images: Many[Image] = ()
    skins: Many[Skin] = ()
    animations: Many[Animation] = ()
    cameras: Many[Any] = ()
    accessors: Many[Accessor] = ()
    buffer_views: Many[BufferView] = ()
    buffers: Many[Buffer] = ()
    extensions_used: Many[str] = ()
    extensions_required: Many[str] = ()
