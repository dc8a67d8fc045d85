"""Draws strips of a creature's poses, exactly as the game's animator makes them. It needs EGL, and no display.

python tools/clip_strip.py run chop --creature rider --angle 90 --angle 180 --out strips.png
"""

import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from PIL import Image, ImageDraw, ImageFont

from ecs_village.app.content import load_with_base, playable
from ecs_village.art.assets import Assets
from ecs_village.art.mesh import Mesh
from ecs_village.art.models.model import Model
from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.sim.work import Task
from ecs_village.view.animator import Actor, Animator, Posed

sys.path.insert(0, str(Path(__file__).parent))
from model_sheet import Studio


def hillside(grade: float) -> Terrain:
    """It rises towards +z, through the origin."""
    heights = np.tile(np.array([[-50], [50]], np.float32) * grade, (1, 2))
    nothing = np.zeros((2, 2), np.int8)
    return Terrain(100.0, -100.0, heights, nothing, ("",), nothing, "", nothing)


def skinned(posed: Posed, assets: Assets) -> Array:
    """Every vertex posed and dyed, as the vertex shader would. Headings are left out."""
    parts = []
    for batch in posed.batches:
        for instance in batch.instances:
            vertices = assets.mesh(batch.model).vertices.copy()
            if instance["pose"] >= 0:
                bones = posed.bones[int(instance["pose"]) + vertices["bone"].astype(int)]
                for name in ("position", "normal"):
                    vertices[name] = np.einsum("nij,nj->ni", bones[..., :3], vertices[name])
                vertices["position"] += bones[..., 3]
            vertices["position"] += instance["position"]
            for slot, dye in enumerate(instance["dyes"]):
                if dye[3]:
                    vertices["color"][vertices["dye"] == slot + 1] = (dye[:3] / 255) ** 2.2
            parts.append(vertices)
    return np.concatenate(parts)


def poses(assets: Assets, actor: Actor, clip_id: str, count: int, terrain: Terrain) -> list[Array]:
    """A gait or a jump is played through time, so that what is carried shows; any other clip is played as a task."""
    clip, body = assets.content.get(Clip, clip_id), assets.content.get(Thing, actor.thing).block(BodyBlock)
    animator, eye = Animator(assets), (0.0, 2.0, 4.0)
    if body and clip_id in (*body.gaits, body.jump):
        actor = replace(actor, speed=clip.speed)
        animator.pose([actor], 0.0, terrain, eye)
        frames = [(replace(actor, airborne=clip_id == body.jump), clip.length / count)] * count
    else:
        tools = (task.tool for task in assets.content.all(Task).values() if task.clip == clip_id)
        actor = replace(actor, clip=clip_id, tool=actor.tool or next(tools, None))
        start = next((event.at % (1 / count) for event in clip.events if event.hit), 0.0)
        frames = [(replace(actor, phase=start + index / count), 0.0) for index in range(count)]
    return [skinned(animator.pose([each], dt, terrain, eye), assets) for each, dt in frames]


def named(content: Content, schema: type[Schema], name: str) -> str:
    if full_id := content.find(schema, name):
        return full_id
    raise typer.BadParameter(f'there is no {schema.__name__.lower()} "{name}"')


def main(
    clips: Annotated[list[str] | None, typer.Argument(help="Clip ids; the creature's gaits if none.")] = None,
    creature: str = "rider",
    out: Path = Path("clip_strip.png"),
    pack: Annotated[list[Path] | None, typer.Option(exists=True, help="Another pack to load.")] = None,
    looks: Annotated[list[int] | None, typer.Option(help="Seeds the model and dyes; may be repeated.")] = None,
    angle: Annotated[list[float] | None, typer.Option(help="Degrees from the front; likewise.")] = None,
    tool: Annotated[str | None, typer.Option(help="A model to hold.")] = None,
    grade: Annotated[float, typer.Option(min=-1, max=1, help="Rise over run of the ground.")] = 0.0,
    frames: Annotated[int, typer.Option(min=1, max=48)] = 10,
    cell: Annotated[int, typer.Option(min=32, max=1024, help="Pixels across each pose.")] = 170,
) -> None:
    loaded = load_with_base(pack or [])
    for error in loaded.errors:
        typer.echo(error, err=True)
    content = playable(loaded).content
    assets, thing = Assets(content), named(content, Thing, creature)
    body = content.get(Thing, thing).block(BodyBlock) or BodyBlock()
    clip_ids = [named(content, Clip, name) for name in clips or body.gaits]
    if not clip_ids:
        raise typer.BadParameter(f'"{creature}" has no gaits, so name a clip')
    held = named(content, Model, tool) if tool else None
    rows = list(product(clip_ids, looks or [0], angle or [-90.0, 180.0]))
    sheet = Image.new("RGB", (frames * cell, len(rows) * cell))
    pen, font, studio = ImageDraw.Draw(sheet), ImageFont.load_default(13), Studio(cell, night=False, floor=not grade)
    for row, (clip_id, seed, yaw) in enumerate(rows):
        strip = poses(assets, Actor(0, thing, seed, (0, 0, 0), 0.0, tool=held), clip_id, frames, hillside(grade))
        *meshes, whole = (Mesh(vertices, (0, 0, 0), (0, 0, 0)) for vertices in [*strip, np.concatenate(strip)])
        for column, mesh in enumerate(meshes):
            sheet.paste(studio.picture(mesh, whole, yaw, 8), (column * cell, row * cell))
        pen.text((4, row * cell + 2), clip_id.partition(":")[2], "black", font)
    sheet.save(out)
    typer.echo(out)


if __name__ == "__main__":
    typer.run(main)
