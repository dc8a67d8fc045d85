"""Draws strips of a creature's poses, exactly as the game's animator makes them. It needs EGL, and no display.

python tools/clip_strip.py run chop --creature rider --angle 90 --angle 180 --out strips.png
python tools/clip_strip.py --every gallery/clips
"""

import sys
from collections.abc import Sequence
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
from ecs_village.art.sampling import faceted
from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema
from ecs_village.sim.clips import Clip
from ecs_village.sim.fighting.fighter import FighterBlock
from ecs_village.sim.mounts.mount import MountBlock
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.view.animator import Actor, Animator, Posed
from ecs_village.view.outfits import Dress
from ecs_village.view.showcase import body_of, mount_for, player_of, rig_of, tool_for

sys.path.insert(0, str(Path(__file__).parent))
from model_sheet import Studio

EYE = (0.0, 2.0, 4.0)
UNDRESSED = Dress()
FACETS = 100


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
            mesh = assets.mesh(batch.model)
            vertices = mesh.vertices.copy()
            if instance["pose"] >= 0:
                bones = posed.bones[int(instance["pose"]) + vertices["bone"].astype(int)]
                shared = vertices["weights"].any(axis=1)
                each = posed.bones[int(instance["pose"]) + vertices["joints"][shared].astype(int)]
                bones[shared] = np.einsum("nk,nkij->nij", vertices["weights"][shared] / 255, each)
                for name in ("position", "normal"):
                    vertices[name] = np.einsum("nij,nj->ni", bones[..., :3], vertices[name])
                vertices["position"] += bones[..., 3]
            vertices["position"] += instance["position"]
            vertices = faceted(replace(mesh, vertices=vertices), FACETS)
            for slot, dye in enumerate(instance["dyes"]):
                if dye[3]:
                    vertices["color"][vertices["dye"] == slot + 1] = (dye[:3] / 255) ** 2.2
            parts.append(vertices)
    return np.concatenate(parts)


def mounted(assets: Assets, riders: list[Array], clip_id: str, terrain: Terrain) -> list[Array]:
    content, animator = assets.content, Animator(assets)
    if not ((found := mount_for(content, clip_id)) and (rig := rig_of(content, found[0]))):
        return riders
    mount, pairs, seconds = Actor(0, found[0], 0, (0, 0, 0), 0.0, found[1]), [], content.get(Clip, clip_id).length
    for rider in riders:
        posed = animator.pose([mount], seconds / len(riders), terrain, EYE)
        rider["position"] = (rider["position"] + rig.seat) @ posed.bones[0, :, :3].T + posed.bones[0, :, 3]
        pairs.append(np.concatenate((rider, skinned(posed, assets))))
    return pairs


def astride(content: Content, rider: str, mount: Actor) -> Actor:
    block, rig = content.get(Thing, mount.thing).block(MountBlock), rig_of(content, mount.thing)
    if not (block and rig and rig.seat):
        raise typer.BadParameter(f'"{mount.thing}" is not a mount with a seat')
    clip = max(block.seats, key=lambda each: block.seats[each] if block.seats[each] <= mount.speed else -1)
    return Actor(mount.entity + 1, rider, 0, (0, rig.seat[1], 0), 0.0, clip=clip, tool=block.reins)


def poses(
    assets: Assets, actor: Actor, clip_id: str, count: int, terrain: Terrain, dress: Dress, rider: str | None = None
) -> list[Array]:
    """A gait, a jump or a way of carrying is played through time; any other clip is played as a task."""
    content, animator = assets.content, Animator(assets)
    clip, body = content.get(Clip, clip_id), body_of(content, actor.thing)
    actor = replace(actor, tool=actor.tool or tool_for(content, clip_id))
    if dress.drawn and (fighter := content.get(Thing, actor.thing).block(FighterBlock)):
        actor.tool = fighter.weapon
    animator.dresses = {actor.entity: dress}
    animator.seats = {actor.entity + 1: actor.entity}

    def riders(mount: Actor) -> list[Actor]:
        return [astride(content, rider, mount)] if rider else []

    if clip_id in (*body.gaits, body.jump, *body.carries):
        if clip_id in body.carries and body.gaits:
            clip = content.get(Clip, body.gaits[len(body.gaits) // 2])
        actor = replace(actor, speed=clip.speed)
        animator.pose([actor, *riders(actor)], 0.0, terrain, EYE)
        frames = [(replace(actor, airborne=clip_id == body.jump), clip.length / count)] * count
    else:
        start = next((event.at % (1 / count) for event in clip.events if event.hit), 0.0)
        frames = [(replace(actor, clip=clip_id, phase=start + index / count), 0.0) for index in range(count)]
    ground = hillside(0) if clip.seated else terrain
    shown = [skinned(animator.pose([each, *riders(each)], dt, ground, EYE), assets) for each, dt in frames]
    return mounted(assets, shown, clip_id, terrain) if clip.seated else shown


def sheet(
    assets: Assets,
    studio: Studio,
    rows: Sequence[tuple[str, Actor, float]],
    frames: int = 10,
    grade: float = 0.0,
    dress: Dress = UNDRESSED,
    rider: str | None = None,
) -> Image.Image:
    """A strip for each clip, actor and angle."""
    cell = studio.cell_px
    image = Image.new("RGB", (frames * cell, len(rows) * cell))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(13)
    for row, (clip_id, actor, yaw) in enumerate(rows):
        strip = poses(assets, actor, clip_id, frames, hillside(grade), dress, rider)
        *meshes, whole = (Mesh(vertices, (0, 0, 0), (0, 0, 0)) for vertices in [*strip, np.concatenate(strip)])
        for column, mesh in enumerate(meshes):
            image.paste(studio.picture(mesh, whole, yaw, 8), (column * cell, row * cell))
        pen.text((4, row * cell + 2), clip_id.partition(":")[2], "black", font)
    return image


def write_every_clip(content: Content, folder: Path, frames: int = 10, cell: int = 170) -> list[Path]:
    """One picture for each clip that some creature can play, from the side and from behind."""
    folder.mkdir(parents=True, exist_ok=True)
    assets, studio, written = Assets(content), Studio(cell, night=False, floor=True), []
    for clip_id in content.all(Clip):
        if thing := player_of(content, clip_id):
            rows = [(clip_id, Actor(0, thing, 0, (0, 0, 0), 0.0), yaw) for yaw in (-80.0, 195.0)]
            written.append(folder / f"{clip_id.replace(':', '-')}.png")
            sheet(assets, studio, rows, frames).save(written[-1])
    return written


def named(content: Content, schema: type[Schema], name: str) -> str:
    if full_id := content.find(schema, name):
        return full_id
    raise typer.BadParameter(f'there is no {schema.__name__.lower()} "{name}"')


def main(
    clips: Annotated[list[str] | None, typer.Argument(help="Clip ids; the creature's gaits if none.")] = None,
    creature: str = "rider",
    out: Path = Path("clip_strip.png"),
    every: Annotated[Path | None, typer.Option(help="Write a picture of every clip to this folder.")] = None,
    pack: Annotated[list[Path] | None, typer.Option(exists=True, help="Another pack to load.")] = None,
    looks: Annotated[list[int] | None, typer.Option(help="Seeds the model and dyes; may be repeated.")] = None,
    angle: Annotated[list[float] | None, typer.Option(help="Degrees from the front; likewise.")] = None,
    tool: Annotated[str | None, typer.Option(help="A model to hold.")] = None,
    wearing: Annotated[list[str] | None, typer.Option(help="An item to wear; may be repeated.")] = None,
    drawn: Annotated[bool, typer.Option(help="With weapons in hand, as in a fight.")] = False,
    rider: Annotated[str | None, typer.Option(help="A creature to ride it.")] = None,
    grade: Annotated[float, typer.Option(min=-1, max=1, help="Rise over run of the ground.")] = 0.0,
    frames: Annotated[int, typer.Option(min=1, max=48)] = 10,
    cell: Annotated[int, typer.Option(min=32, max=1024, help="Pixels across each pose.")] = 170,
) -> None:
    loaded = load_with_base(pack or [])
    for error in loaded.errors:
        typer.echo(error, err=True)
    content = playable(loaded).content
    if every:
        typer.echo("\n".join(map(str, write_every_clip(content, every, frames, cell))))
        return
    thing = named(content, Thing, creature)
    clip_ids = [named(content, Clip, name) for name in clips or body_of(content, thing).gaits]
    if not clip_ids:
        raise typer.BadParameter(f'"{creature}" has no gaits, so name a clip')
    held = named(content, Model, tool) if tool else None
    actors = [Actor(0, thing, seed, (0, 0, 0), 0.0, tool=held) for seed in looks or [0]]
    rows = list(product(clip_ids, actors, angle or [-90.0, 180.0]))
    dress = Dress(tuple(named(content, Thing, item) for item in wearing or []), float(drawn))
    studio, ridden_by = Studio(cell, night=False, floor=not grade), rider and named(content, Thing, rider)
    sheet(Assets(content), studio, rows, frames, grade, dress, ridden_by).save(out)
    typer.echo(out)


if __name__ == "__main__":
    typer.run(main)
