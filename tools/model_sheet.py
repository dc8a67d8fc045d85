"""Draws models on one labelled contact sheet. It needs EGL, and no display.

python tools/model_sheet.py oak "pine*" --level 0 --level 2 --angle 30 --angle 210 --out sheet.png
python tools/model_sheet.py --spots pottery --pitch 50
python tools/model_sheet.py "my_pack:*" --packs my_pack/
"""

import math
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatch
from itertools import product
from pathlib import Path
from typing import Annotated

import moderngl
import numpy as np
import typer
from PIL import Image, ImageDraw, ImageFont

from ecs_village.app.content import KINDS
from ecs_village.art.assets import Assets
from ecs_village.art.mesh import LEVELS, VERTEX, Mesh
from ecs_village.art.models.model import Model
from ecs_village.art.sampling import faceted
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.core.paths import shipped
from ecs_village.packs.content import Content
from ecs_village.packs.loader import load_packs
from ecs_village.sim.things import Thing
from ecs_village.view.showcase import stands_of

SUPERSAMPLE = 2
SHADOW_PX = 1024
SHEET_PX = 1600

VERTEX_SHADER = """#version 330
uniform mat4 camera, sun_view;
in vec3 position, normal, color;
in float shade, glow;
out vec3 v_normal, v_color, v_shadow;
out float v_glow, v_height;
void main() {
    v_normal = normal;
    v_color = color * shade;
    v_glow = glow;
    v_height = position.y;
    v_shadow = (sun_view * vec4(position, 1)).xyz * 0.5 + 0.5;
    gl_Position = camera * vec4(position, 1);
}"""
FRAGMENT_SHADER = """#version 330
uniform vec3 sun;
uniform bool night, buried;
uniform sampler2DShadow shadows;
in vec3 v_normal, v_color, v_shadow;
in float v_glow, v_height;
out vec4 pixel;
void main() {
    if (buried && v_height < -0.001) discard;
    vec3 n = normalize(v_normal);
    float lit = max(dot(n, sun), 0) * texture(shadows, v_shadow - vec3(0, 0, 0.004));
    vec3 light = vec3(2.3, 2.0, 1.55) * lit + mix(vec3(0.36, 0.36, 0.28), vec3(0.48, 0.6, 0.85), n.y * 0.5 + 0.5);
    vec3 c = v_color * light * (night ? vec3(0.07, 0.1, 0.22) : vec3(1));
    if (v_glow < 0) c -= v_color * v_glow * 2;
    else if (night) c += vec3(2.0, 1.3, 0.5) * v_glow;
    c *= 0.72;
    pixel = vec4(pow(clamp(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14), 0, 1), vec3(1 / 2.2)), 1);
}"""


def load_art(drafts: list[Path], packs: Sequence[Path] = ()) -> Content:
    """The base pack, with each folder of drafts laid over it, and then the other packs."""
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(shutil.copytree(shipped("content") / "base", Path(scratch) / "base"))
        for draft in drafts:
            has_kinds = any((draft / kind.name).is_dir() for kind in KINDS)
            shutil.copytree(draft, pack if has_kinds else pack / "models" / draft.name, dirs_exist_ok=True)
        loaded = load_packs([pack, *packs], KINDS)
    for error in loaded.errors:
        typer.echo(error, err=True)
    if loaded.errors:
        raise typer.Exit(1)
    return loaded.content


def direction(yaw: float, pitch: float) -> Array:
    yaw, pitch = math.radians(yaw), math.radians(pitch)
    return np.array((math.sin(yaw) * math.cos(pitch), math.sin(pitch), math.cos(yaw) * math.cos(pitch)))


def framing(points: Array, towards_eye: Array) -> bytes:
    """A parallel projection that just holds the points."""
    right = np.cross((0, 1, 0), towards_eye)
    right /= np.linalg.norm(right)
    axes = np.array((right, np.cross(towards_eye, right), -towards_eye))
    seen = points @ axes.T
    low, high = seen.min(axis=0), seen.max(axis=0)
    half = np.array((0.61, 0.61, 0)) * (high - low)[:2].max() + (0, 0, 2 * (high - low).max())
    matrix = np.eye(4)
    matrix[:3] = np.column_stack((axes, -(low + high) / 2)) / half[:, None]
    return matrix.T.astype("f4").tobytes()


def ground(radius: float) -> Array:
    disc = np.zeros((32, 3), VERTEX)
    angles = (np.arange(32)[:, None] + (0, 1)) * math.tau / 32
    disc["position"][:, 1:, 0], disc["position"][:, 1:, 2] = radius * np.sin(angles), radius * np.cos(angles)
    disc["normal"], disc["color"], disc["shade"] = (0, 1, 0), (0.19, 0.35, 0.07), 1
    return disc.ravel()


def placed(figure: Mesh, at: Point, heading: float, y: float) -> Array:
    vertices, sin, cos = figure.vertices.copy(), math.sin(heading), math.cos(heading)
    turn = np.array(((cos, 0, -sin), (0, 1, 0), (sin, 0, cos)))
    vertices["position"] = vertices["position"] @ turn + (at[0], y, at[1])
    vertices["normal"] = vertices["normal"] @ turn
    return vertices


def trail(start: Point, end: Point) -> Array:
    """Red dots along the ground."""
    dots = []
    for x, z in np.linspace(start, end, 2 + int(math.dist(start, end) / 0.25)):
        dot = ground(0.09)
        dot["position"] += (x, 0.08, z)
        dot["color"] = (0.9, 0.02, 0.02)
        dots.append(dot)
    return np.concatenate(dots)


def peopled(mesh: Mesh, thing: Thing, figure: Mesh) -> Mesh:
    """With a figure on each spot out of doors, a trail along the way in to it, and a dot on the doorstep."""
    parts = [mesh.vertices, trail(thing.door, thing.door)] if thing.door else [mesh.vertices]
    for _, stand in stands_of(thing):
        if not stand.indoors:
            parts.append(placed(figure, stand.place, stand.heading, stand.floor_y or 0))
        if stand.entry:
            parts.append(trail(stand.entry, stand.place))
    return replace(mesh, vertices=np.concatenate(parts))


class Studio:
    def __init__(self, cell_px: int, night: bool, floor: bool) -> None:
        self.gl = moderngl.create_context(standalone=True, backend="egl")
        self.cell_px, self.floor = cell_px, floor
        self.lit = self.gl.program(VERTEX_SHADER, FRAGMENT_SHADER)
        self.lit["night"].value = night
        self.lit["buried"].value = floor
        self.depth = self.gl.program(VERTEX_SHADER, "#version 330\nvoid main() {}")
        self.sky = (0.06, 0.09, 0.2) if night else (0.72, 0.82, 0.92)
        self.target = self.gl.simple_framebuffer((cell_px * SUPERSAMPLE,) * 2)
        self.shadows = self.gl.depth_texture((SHADOW_PX, SHADOW_PX))
        self.shadows.repeat_x = self.shadows.repeat_y = False
        self.shadow_target = self.gl.framebuffer(depth_attachment=self.shadows)
        self.gl.enable(moderngl.DEPTH_TEST | moderngl.CULL_FACE)

    def picture(self, mesh: Mesh, whole: Mesh, yaw: float, pitch: float) -> Image.Image:
        """Framed on `whole`, so that levels of detail can be compared."""
        points = np.vstack((whole.vertices["position"], np.eye(3) * 0.01))
        if self.floor:
            points[:, 1] = points[:, 1].clip(0)
        mesh = replace(mesh, vertices=faceted(mesh, self.cell_px))
        disc = ground(1.15 * np.hypot(points[:, 0], points[:, 2]).max())
        buffer = self.gl.buffer(np.concatenate((mesh.vertices, disc)).tobytes())
        sun = direction(yaw - 50, 48)
        sun_view = framing(np.vstack((points, disc["position"])), sun)

        self.shadow_target.use()
        self.shadow_target.clear()
        self.depth["camera"].write(sun_view)
        casters = self.gl.vertex_array(self.depth, [(buffer, f"3f {VERTEX.itemsize - 12}x", "position")])
        casters.render(vertices=len(mesh.vertices))

        self.target.use()
        self.target.clear(*self.sky)
        self.shadows.use()
        self.lit["camera"].write(framing(points, direction(yaw, pitch)))
        self.lit["sun_view"].write(sun_view)
        self.lit["sun"].value = tuple(sun)
        layout = (buffer, f"3f 3f 3f f f {VERTEX.itemsize - 44}x", "position", "normal", "color", "shade", "glow")
        shown = self.gl.vertex_array(self.lit, [layout])
        shown.render(vertices=len(mesh.vertices) + len(disc) * self.floor)
        for made in (casters, shown, buffer):
            made.release()
        image = Image.frombytes("RGB", self.target.size, self.target.read())
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).reduce(SUPERSAMPLE)


def main(
    names: Annotated[list[str] | None, typer.Argument(help="Model ids or patterns; all models if none.")] = None,
    out: Path = Path("model_sheet.png"),
    drafts: Annotated[
        list[Path] | None,
        typer.Option(exists=True, file_okay=False, help="A folder of model files, or of models/, rigs/ and colors/."),
    ] = None,
    packs: Annotated[list[Path] | None, typer.Option(exists=True, help="A pack to load after the base.")] = None,
    level: Annotated[list[int] | None, typer.Option(min=0, max=LEVELS - 1, help="May be given several times.")] = None,
    angle: Annotated[list[float] | None, typer.Option(help="Degrees from the front; likewise.")] = None,
    pitch: Annotated[float, typer.Option(min=-89, max=89, help="Degrees above the horizon.")] = 16,
    cell: Annotated[int, typer.Option(min=32, max=2048, help="Pixels across each picture.")] = 260,
    night: Annotated[bool, typer.Option(help="Show what glows.")] = False,
    floor: Annotated[bool, typer.Option(help="Stand each model on a disc of ground.")] = True,
    spots: Annotated[bool, typer.Option(help="The names are of things: stand a figure on each spot.")] = False,
    figure: Annotated[str, typer.Option(help="The model that --spots uses.")] = "base:farmhand",
) -> None:
    assets = Assets(load_art(drafts or [], packs or []))
    known = assets.content.all(Thing) if spots else assets.content.all(Model)

    def shown(full: str, detail: int) -> tuple[Mesh, Mesh]:
        """The model alone, and as it is drawn."""
        thing = assets.content.get(Thing, full) if spots else None
        mesh = assets.mesh(thing.model if thing else full, detail)
        return mesh, peopled(mesh, thing, assets.mesh(figure)) if thing else mesh

    ids = []
    for name in names or ["*"]:
        found = [full for full in known if fnmatch(full, name if ":" in name else f"*:{name}")]
        if not found:
            raise typer.BadParameter(f'no {"thing" if spots else "model"} matches "{name}"')
        ids += found
    views = list(product(level or [0], angle or [30.0]))
    across = max(1, SHEET_PX // cell)
    columns = min(len(ids) * len(views), across // len(views) * len(views) or across)
    sheet = Image.new("RGB", (columns * cell, math.ceil(len(ids) * len(views) / columns) * cell), "white")
    pen, font, studio = ImageDraw.Draw(sheet), ImageFont.load_default(13), Studio(cell, night, floor)
    for index, (model_id, (detail, yaw)) in enumerate(product(ids, views)):
        mesh, drawn = shown(model_id, detail)
        x, y = index % columns * cell, index // columns * cell
        sheet.paste(studio.picture(drawn, shown(model_id, 0)[1], yaw, pitch), (x, y))
        size = " x ".join(f"{high - low:.1f}" for low, high in zip(mesh.low, mesh.high, strict=True))
        label = f"{model_id.partition(':')[2]}  L{detail}  {mesh.triangles} tris\n{size} m"
        pen.text((x + 4, y + 2), label, "white" if night else "black", font)
    sheet.save(out)
    typer.echo(out)


if __name__ == "__main__":
    typer.run(main)
