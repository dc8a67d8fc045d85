"""Icons: white signs that are tinted where they are drawn, and small pictures of models."""

import math
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ecs_village.art.assets import Assets
from ecs_village.art.gltf.cards import face_of, is_card
from ecs_village.art.mesh import Mesh
from ecs_village.art.models.model import Model
from ecs_village.art.sampling import faceted
from ecs_village.ui.raster import nearest_faces

_OVERSAMPLE = 4
_OUTLINE = (42, 32, 25, 255)
_TEETH = [(math.cos(tooth * math.tau / 8), math.sin(tooth * math.tau / 8)) for tooth in range(8)]

_Outline = list[tuple[float, float]]


def _disc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> _Outline:
    angles = np.radians(np.linspace(start, end, 32))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _rays() -> _Outline:
    return [(math.cos(i * math.pi / 8) * r, math.sin(i * math.pi / 8) * r) for i, r in enumerate([0.98, 0.62] * 8)]


def _points(radii: list[float]) -> _Outline:
    """Evenly round the middle, from the top."""
    turn = math.tau / len(radii)
    return [(math.sin(index * turn) * radius, -math.cos(index * turn) * radius) for index, radius in enumerate(radii)]


def _cloud(y: float) -> list[_Outline]:
    base = [(-0.55, y), (0.55, y), (0.55, y + 0.42), (-0.55, y + 0.42)]
    return [_disc(-0.55, y + 0.06, 0.36), _disc(0.58, y + 0.1, 0.32), _disc(0, y - 0.16, 0.5), base]


def _stroke(x: float, y: float, to_x: float, to_y: float, half_width: float = 0.11) -> _Outline:
    across = half_width / math.hypot(to_x - x, to_y - y)
    dx, dy = (to_y - y) * across, (x - to_x) * across
    return [(x - dx, y - dy), (x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy)]


def _wave(y: float, rise: float, half_width: float, count: int) -> _Outline:
    middle = [(x, y + rise * math.sin(x * count * math.pi)) for x in np.linspace(-0.95, 0.95, 32)]
    return [(x, y - half_width) for x, y in middle] + [(x, y + half_width) for x, y in reversed(middle)]


def _mirrored(right_half: _Outline) -> _Outline:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


_ARROW = _mirrored([(0, -0.92), (0.88, 0.08), (0.34, 0.08), (0.34, 0.85)])
_UNDO = [
    _disc(0.2, 0.18, 0.68, 270, 450) + _disc(0.2, 0.18, 0.38, 450, 270),
    _stroke(-0.15, -0.35, 0.22, -0.35, 0.15),
    _stroke(-0.4, 0.71, 0.22, 0.71, 0.15),
    [(-0.95, -0.35), (-0.12, -0.92), (-0.12, 0.22)],
]
_SIGNS: dict[str, list[_Outline]] = {
    "arrow": [[(0, -0.95), (0.7, 0.85), (0, 0.42), (-0.7, 0.85)]],
    "triangle": [[(0, -0.7), (0.85, 0.6), (-0.85, 0.6)]],
    "diamond": [[(0, -0.95), (0.8, 0), (0, 0.95), (-0.8, 0)]],
    "disc": [_disc(0, 0, 0.85)],
    "square": [[(-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72)]],
    "hexagon": [_points([0.95] * 6)],
    "star": [_points([1.0, 0.5] * 5)],
    "rose": [_points([1.0, 0.2] * 4)],
    "pin": [[*_disc(0, -0.3, 0.66, 148, 392), (0, 1)]],
    "tower": [
        [(-0.5, -0.4), (0.5, -0.4), (0.65, 0.9), (-0.65, 0.9)],
        _stroke(-0.7, -0.4, 0.7, -0.4, 0.2),
        *(_stroke(x, -0.92, x, -0.4, 0.17) for x in (-0.53, 0, 0.53)),
    ],
    "query": [
        _disc(0, -0.38, 0.55, 180, 450) + _disc(0, -0.38, 0.25, 450, 180),
        _stroke(0, -0.13, 0, 0.4, 0.15),
        _disc(0, 0.74, 0.19),
    ],
    "horseshoe": [_disc(0, 0, 0.85, -50, 230) + _disc(0, -0.08, 0.45, 235, -55)],
    "round_tree": [_disc(0, -0.38, 0.5), _disc(-0.3, 0.02, 0.44), _disc(0.3, 0.02, 0.44), _stroke(0, 0, 0, 0.9, 0.1)],
    "pointed_tree": [
        [(0, -0.98), (0.45, -0.05), (-0.45, -0.05)],
        [(0, -0.6), (0.65, 0.58), (-0.65, 0.58)],
        _stroke(0, 0, 0, 0.92, 0.1),
    ],
    "peak": [[(0, -0.7), (0.35, -0.15), (0.5, -0.25), (0.98, 0.55), (-0.98, 0.55)]],
    "peak_light": [[(0, -0.7), (0.06, -0.25), (-0.14, 0), (0.02, 0.25), (-0.2, 0.55), (-0.98, 0.55)]],
    "sun": [_rays(), _disc(0, 0, 0.68)],
    "moon": [_disc(0, 0, 0.85, 15, 285) + _disc(0.42, -0.25, 0.62, 250, 50)],
    "cloud": _cloud(0.1),
    "rain": [*_cloud(-0.3), *(_stroke(x + 0.1, 0.32, x - 0.1, 0.92) for x in (-0.5, 0, 0.5))],
    "storm": [
        *_cloud(-0.3),
        [(0.3, 0.1), (-0.2, 0.1), (-0.4, 0.6), (-0.05, 0.6), (-0.15, 1), (0.45, 0.38), (0.12, 0.38)],
    ],
    "snow": [_stroke(x, y, -x, -y) for x, y in ((0, 0.95), (0.82, 0.47), (0.82, -0.47))],
    "fog": [_stroke(x - 0.7, y, x + 0.7, y, 0.13) for x, y in ((-0.2, -0.5), (0.2, 0), (-0.2, 0.5))],
    "person": [_disc(0, -0.5, 0.4), [*_disc(0, 0.62, 0.64, 180, 360), (0.64, 0.92), (-0.64, 0.92)]],
    "house": [[(0, -0.9), (0.95, 0), (0.65, 0), (0.65, 0.85), (-0.65, 0.85), (-0.65, 0), (-0.95, 0)]],
    "flag": [[(-0.7, -0.9), (0.9, -0.35), (-0.35, 0.2), (-0.35, 0.95), (-0.7, 0.95)]],
    "tick": [[(-0.9, 0.05), (-0.6, -0.25), (-0.25, 0.12), (0.62, -0.75), (0.92, -0.45), (-0.25, 0.72)]],
    "cross": [
        [(-0.8, -0.52), (-0.52, -0.8), (0.8, 0.52), (0.52, 0.8)],
        [(0.8, -0.52), (0.52, -0.8), (-0.8, 0.52), (-0.52, 0.8)],
    ],
    "bolt": [[(0.3, -0.95), (-0.6, 0.15), (-0.08, 0.15), (-0.3, 0.95), (0.6, -0.2), (0.08, -0.2)]],
    "heart": [_disc(-0.43, -0.35, 0.48), _disc(0.43, -0.35, 0.48), [(-0.8, -0.04), (0, -0.3), (0.8, -0.04), (0, 0.88)]],
    "shield": [
        [(0, -0.95), (0.78, -0.68), (0.76, 0.1), (0.48, 0.6), (0, 0.98), (-0.48, 0.6), (-0.76, 0.1), (-0.78, -0.68)]
    ],
    "drop": [[*_disc(0, 0.3, 0.64, -30, 210), (0, -0.98)]],
    "lock": [
        [(-0.75, -0.1), (0.75, -0.1), (0.75, 0.92), (-0.75, 0.92)],
        [(-0.55, 0), *_disc(0, -0.4, 0.55, 180, 360), (0.55, 0), (0.3, 0), *_disc(0, -0.4, 0.3, 360, 180), (-0.3, 0)],
    ],
    "pause": [[(x - 0.22, -0.75), (x + 0.22, -0.75), (x + 0.22, 0.75), (x - 0.22, 0.75)] for x in (-0.4, 0.4)],
    "cog": [
        _disc(0, 0, 0.7) + _disc(0, 0, 0.3, 360, 0),
        *(_stroke(x * 0.6, y * 0.6, x * 0.95, y * 0.95, 0.17) for x, y in _TEETH),
    ],
    "up": [_ARROW],
    "down": [[(x, -y) for x, y in _ARROW]],
    "slot_weapon": [
        [(0.9, -0.9), (0.85, -0.5), (-0.2, 0.5), (-0.5, 0.2), (0.5, -0.85)],
        _stroke(-0.72, 0.02, -0.02, 0.72, 0.12),
        _stroke(-0.35, 0.35, -0.82, 0.82, 0.12),
    ],
    "slot_shield": [_mirrored([(0, -0.92), (0.75, -0.65), (0.72, 0.15), (0.45, 0.62), (0, 0.95)])],
    "slot_head": [_disc(0, 0.25, 0.7, 180, 360), _stroke(-0.95, 0.38, 0.95, 0.38, 0.14), _disc(0, -0.5, 0.14)],
    "slot_body": [
        _mirrored([(0, -0.5), (0.32, -0.8), (0.98, -0.4), (0.75, 0.02), (0.5, -0.1), (0.5, 0.85), (0, 0.85)])
    ],
    "slot_hands": [
        [*_disc(0.12, -0.42, 0.46, 180, 360), (0.52, 0.45), (-0.3, 0.45)],
        _stroke(-0.2, 0.28, -0.68, -0.2, 0.18),
        _stroke(-0.4, 0.72, 0.62, 0.72, 0.18),
    ],
    "slot_feet": [[(-0.7, -0.85), (0.1, -0.85), (0.1, 0.1), (0.75, 0.35), (0.9, 0.8), (-0.7, 0.8)]],
    "slot_charm": [
        _disc(0, 0.32, 0.6) + _disc(0, 0.32, 0.36, 360, 0),
        [(0, -0.95), (0.38, -0.6), (0, -0.2), (-0.38, -0.6)],
    ],
    "cave": [_mirrored([*_disc(0, 0, 0.85, 270, 350), (0.98, 0.8), (0.42, 0.8), *_disc(0, 0.2, 0.42, 360, 270)])],
    "chest": [
        [(-0.9, -0.12), (-0.8, -0.55), (-0.55, -0.75), (0.55, -0.75), (0.8, -0.55), (0.9, -0.12)],
        _mirrored([(0.28, 0.45), (0.28, 0.05), (0.9, 0.05), (0.9, 0.78)]),
        _stroke(0, -0.2, 0, 0.3, 0.13),
    ],
    "purse": [
        [*_disc(0, 0.25, 0.7, -60, 240)],
        [(-0.48, -0.92), (0.48, -0.92), (0.22, -0.5), (-0.22, -0.5)],
    ],
    "paw": [
        _disc(0, 0.42, 0.48),
        *(_disc(x, y, 0.24) for x, y in ((-0.72, -0.1), (-0.29, -0.58), (0.29, -0.58), (0.72, -0.1))),
    ],
    "move": [
        _stroke(-0.6, 0, 0.6, 0, 0.1),
        _stroke(0, -0.6, 0, 0.6, 0.1),
        *([(0, way), (-0.36, way * 0.55), (0.36, way * 0.55)] for way in (-1, 1)),
        *([(way, 0), (way * 0.55, -0.36), (way * 0.55, 0.36)] for way in (-1, 1)),
    ],
    "resize": [_mirrored([(0.4, -0.14), (0.4, -0.52), (1, 0), (0.4, 0.52), (0.4, 0.14)])],
    "brush": [_stroke(0.8, -0.8, 0, 0, 0.15), [(-0.3, 0), (0, 0.3), (-0.12, 0.7), (-0.95, 0.92), (-0.68, 0.16)]],
    "waves": [_wave(y, 0.16, 0.13, 2) for y in (-0.55, 0, 0.55)],
    "mound": [[*((x, 0.1 - 0.45 * math.cos(x * math.pi)) for x in np.linspace(-1, 1, 24)), (1, 0.7), (-1, 0.7)]],
    "flat": [_mirrored([(0.58, -0.25), (0.98, 0.6)])],
    "bend": [_wave(0, 0.5, 0.3, 1)],
    "undo": _UNDO,
    "cursor": [[(-0.55, -0.95), (0.7, 0.2), (0.14, 0.26), (0.42, 0.82), (0.14, 0.95), (-0.14, 0.38), (-0.55, 0.76)]],
    "warning": [[(-0.22, -0.9), (0.22, -0.9), (0.13, 0.3), (-0.13, 0.3)], _disc(0, 0.7, 0.21)],
    "redo": [[(-x, y) for x, y in outline] for outline in _UNDO],
    "plus": [_stroke(-0.8, 0, 0.8, 0, 0.17), _stroke(0, -0.8, 0, 0.8, 0.17)],
    "minus": [_stroke(-0.8, 0, 0.8, 0, 0.17)],
    "play": [[(-0.6, -0.85), (0.85, 0), (-0.6, 0.85)]],
    "step_on": [[(-0.75, -0.75), (0.35, 0), (-0.75, 0.75)], _stroke(0.58, -0.75, 0.58, 0.75, 0.15)],
    "step_back": [[(0.75, -0.75), (-0.35, 0), (0.75, 0.75)], _stroke(-0.58, -0.75, -0.58, 0.75, 0.15)],
    "speaker": [
        [(-0.9, -0.32), (-0.5, -0.32), (0.1, -0.85), (0.1, 0.85), (-0.5, 0.32), (-0.9, 0.32)],
        _disc(0, 0, 0.9, -45, 45) + _disc(0, 0, 0.6, 45, -45),
    ],
    "search": [_disc(-0.2, -0.2, 0.72) + _disc(-0.2, -0.2, 0.46, 360, 0), _stroke(0.25, 0.25, 0.85, 0.85, 0.16)],
    "copy": [_stroke(0.25, -0.35, 0.25, 0.9, 0.6), _stroke(-0.75, -0.9, -0.75, 0.4), _stroke(-0.85, -0.8, 0.4, -0.8)],
    "bin": [
        _mirrored([(0.62, -0.32), (0.5, 0.92)]),
        _stroke(-0.8, -0.58, 0.8, -0.58),
        _stroke(-0.28, -0.8, 0.28, -0.8),
    ],
    "lines": [[(-0.7, y - 0.12), (0.7, y - 0.12), (0.7, y + 0.12), (-0.7, y + 0.12)] for y in (-0.5, 0, 0.5)],
}


_drawn: WeakKeyDictionary[Mesh, dict[tuple[int, bool], Image.Image]] = WeakKeyDictionary()
"""A mesh's icons last as long as it does, so that a reload draws again only those that have changed."""
_MOST_SIZES = 8


@lru_cache(maxsize=512)
def sign(name: str, pixels: int) -> Image.Image:
    side = pixels * _OVERSAMPLE
    image = Image.new("RGBA", (side, side), (255, 255, 255, 0))
    for outline in _SIGNS[name]:
        ImageDraw.Draw(image).polygon([((x + 1) * side / 2, (y + 1) * side / 2) for x, y in outline], "white")
    return image.reduce(_OVERSAMPLE)


def icon_of(assets: Assets, model: str, pixels: int, *, outlined: bool = False) -> Image.Image:
    """A PNG is shown as it was drawn."""
    if (file := assets.content.get(Model, model).file) and is_card(file):
        face = face_of(file)
        # Pixel art stays crisp.
        manner = Image.Resampling.NEAREST if pixels >= 2 * max(face.size) else Image.Resampling.LANCZOS
        return ImageOps.pad(face, (pixels, pixels), manner)
    mesh = assets.mesh(model)
    drawn = _drawn.setdefault(mesh, {})
    if (pixels, outlined) not in drawn:
        if len(drawn) == _MOST_SIZES:
            del drawn[next(iter(drawn))]
        drawn[pixels, outlined] = (sticker_of if outlined else picture_of)(mesh, pixels)
    return drawn[pixels, outlined]


def sticker_of(mesh: Mesh, pixels: int) -> Image.Image:
    """Outlined, so that it shows on any colour. Something long and thin lies from corner to corner."""
    wide, tall, deep = np.subtract(mesh.high, mesh.low)
    edge = max(1, round(pixels / 45))
    lean = math.pi / 4 if tall > 2.6 * max(wide, deep) else 0.0
    picture = picture_of(mesh, max(1, pixels - 2 * edge), lean, 3 if pixels < 70 else 2)
    picture = picture.crop((-edge, -edge, pixels - edge, pixels - edge))
    sticker = Image.new("RGBA", picture.size, _OUTLINE)
    sticker.putalpha(picture.getchannel("A").filter(ImageFilter.BoxBlur(edge)).point(lambda alpha: min(230, alpha * 3)))
    return Image.alpha_composite(sticker, picture)


def picture_of(mesh: Mesh, pixels: int, lean: float = 0.0, oversample: int = _OVERSAMPLE) -> Image.Image:
    """A three-quarter view, so that a pack's new good has an icon without anyone drawing one."""
    side = pixels * oversample
    image = Image.new("RGBA", (side, side))
    if len(vertices := faceted(mesh, min(pixels, 64))):
        right, towards = np.array([0.8, 0, -0.6]), np.array([0.6 * 0.92, 0.39, 0.8 * 0.92])
        view = np.array([right, -np.cross(towards, right), towards])
        view[:2] = np.array([[math.cos(lean), -math.sin(lean)], [math.sin(lean), math.cos(lean)]]) @ view[:2]
        corners = (vertices["position"] @ view.T).reshape(-1, 3, 3)
        low, high = corners.min((0, 1))[:2], corners.max((0, 1))[:2]
        flat = (corners[..., :2] - (low + high) / 2) / max(float((high - low).max()), 1e-6) * side * 0.98 + side / 2
        faces = vertices[::3]
        light = 0.75 + 0.75 * np.clip(faces["normal"] @ [0.2, 0.8, 0.55], 0, 1)
        paint = vertices["color"].reshape(-1, 3, 3).mean(axis=1)
        colors = (np.clip(paint * light[:, None], 0, 1) ** (1 / 2.2) * 255).astype(int)
        front = (faces["normal"] @ towards > 0).nonzero()[0]
        nearest = nearest_faces(flat[front], corners[front, :, 2], side)
        palette = np.zeros((len(front) + 1, 4), np.uint8)
        palette[:-1, :3], palette[:-1, 3] = colors[front], 255
        image = Image.fromarray(palette.view(np.uint32).take(nearest).view(np.uint8).reshape(side, side, 4))
    return image.reduce(oversample)
