"""Unfolds groups, repeats, mirrors and sub-models into a flat list of placed pieces.

Every mistake that depends on a parameter's value shows here, so a model that lays out always meshes.
"""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary, finalize

import numpy as np

from ecs_village.art.effects import Effect
from ecs_village.art.mesh import LEVELS, MAX_TRIANGLES, Emitter, Lamp, Spin, Texture
from ecs_village.art.models.copying import copies, jittered, reflections_in, signed
from ecs_village.art.models.expressions import Values, mix
from ecs_village.art.models.imported import Import, fitting, opened, styled_nodes
from ecs_village.art.models.parts import Blueprint, Light, Part, Spinning
from ecs_village.art.models.reading import ModelError, Reader
from ecs_village.art.models.settings import Setting, Settings, Solid
from ecs_village.art.models.shapes import Form
from ecs_village.art.models.style import Style
from ecs_village.art.palette import srgb, to_linear
from ecs_village.art.poses.imported import puppet_of
from ecs_village.core.arrays import Array, Vec3
from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.sim.animation import Rig

MAX_PARTS = 8_000
MAX_TEXTURES = 64
MAX_DEPTH = 24
MAX_SPINS = 4
MAX_LAMPS = 16
MAX_EMITTERS = 16
MAX_REACH_M = 2_000.0
_T = TypeVar("_T")
_OTHER_HAND = {"left": "right", "right": "left", "l": "r", "r": "l"}


class Piece(NamedTuple):
    form: Form
    matrix: Array
    """3 by 4, from the form to the model."""
    style: Style
    seed: int


@dataclass(slots=True, eq=False)
class Layout:
    pieces: list[Piece] = field(default_factory=list)
    imports: list[Import] = field(default_factory=list)
    textures: dict[Texture, None] = field(default_factory=dict)
    spins: list[Spin] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)
    emitters: list[Emitter] = field(default_factory=list)
    asked_for: set[str] = field(default_factory=set)
    """The ids of the other definitions that it rests on."""


_Question = tuple[Callable[[Content, str], object], str]

_known: dict[tuple[int, int], tuple[Layout, dict[_Question, object]]] = {}
"""For each living blueprint and seed: its layout, which holds for any content that gives the same answers."""
_settings: WeakKeyDictionary[Content, Settings] = WeakKeyDictionary()


def lay_out(blueprint: Blueprint, content: Content, seed: int) -> Layout:
    """Raises ModelError at the first mistake."""
    key = id(blueprint), seed
    known = _known.get(key)
    if known and all(_same(ask(content, name), answer) for (ask, name), answer in known[1].items()):
        return known[0]
    unfolding = _Unfolding(content, blueprint)
    unfolding.blueprint(blueprint, {}, np.eye(4), Style(), seed, 0)
    if known is None:
        finalize(blueprint, _known.pop, key, None)
    _known[key] = unfolding.layout, unfolding.answers
    return unfolding.layout


def _same(now: object, then: object) -> bool:
    return now is then or (isinstance(now, tuple) and now == then)


def _blueprint(content: Content, name: str) -> Blueprint | None:
    return content.all(Blueprint).get(name)


def _bones(content: Content, rig: str) -> tuple[str, ...]:
    return tuple(bone.lower() for bone in content.get(Rig, rig).bones)


def _effect(content: Content, name: str) -> Effect | None:
    return content.all(Effect).get(name)


class _Unfolding:
    def __init__(self, content: Content, outermost: Blueprint) -> None:
        self._content = content
        self.answers: dict[_Question, Any] = {}
        self.settings = _settings.setdefault(content, Settings())
        self.layout = Layout()
        self.within = [outermost]
        self.parts = 0
        self.triangles = 0

    def ask(self, ask: Callable[[Content, str], _T], name: str) -> _T:
        """The only way to the content, so that everything the layout rests on is noted."""
        if (ask, name) not in self.answers:
            self.answers[ask, name] = ask(self._content, name)
            self.layout.asked_for.add(name)
        answer: _T = self.answers[ask, name]
        return answer

    def blueprint(self, blueprint: Blueprint, given: Values, frame: Array, style: Style, seed: int, depth: int) -> None:
        read = self.settings.parameters(blueprint, given)
        if blueprint.rig or blueprint.normals:
            style = style._replace(rig=style.rig or blueprint.rig, normals=blueprint.normals or style.normals)
        if blueprint.file:
            self.file(blueprint, read, frame, style)
        self.group(blueprint.parts, read, frame, style, seed, depth)

    def file(self, blueprint: Blueprint, read: Reader, frame: Array, style: Style) -> None:
        geometry = opened(blueprint)
        frame = frame.dot(fitting(blueprint, geometry))
        self.triangles += geometry.triangles
        self.layout.textures |= dict.fromkeys(geometry.textures)
        if self.triangles > MAX_TRIANGLES:
            raise read.error("file", f"a model may have {MAX_TRIANGLES:,} triangles at most")
        if len(self.layout.textures) > MAX_TEXTURES:
            raise read.error("file", f"a model may have {MAX_TEXTURES} textures at most, counting those of its parts")

        def restyled(part: Part, read: Reader, node: Array, style: Style) -> Style:
            return self.restyled(part, Setting(part, read), read, frame.dot(node), style, 1.0)

        # Inside another model, a file is at rest.
        puppet = self.ask(puppet_of, blueprint.rig) if blueprint.rig and blueprint is self.within[0] else None
        puppet = puppet if puppet and puppet.armature.geometry is geometry else None
        for own_style, chosen in styled_nodes(blueprint, geometry, read, style, restyled):
            piece = Import(geometry, frame[:3], own_style, chosen, puppet.armature.bones if puppet else None)
            if abs(piece.points()).max() > MAX_REACH_M:
                raise read.error("file", f'it reaches past {MAX_REACH_M:,g} m; give a "height" or a smaller "scale"')
            self.layout.imports.append(piece)

    def group(self, parts: tuple[Part, ...], outer: Reader, frame: Array, style: Style, seed: int, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise ModelError(outer.path, f"groups and models may be nested {MAX_DEPTH} deep at most")
        for index, part in enumerate(parts):
            written = Reader(outer.values, (*outer.path, "parts", index))
            self.count(written)
            own_seed, reflections = mix(seed, index), reflections_in(part.mirror)
            for copy, (read, offset) in enumerate(copies(part.repeat, written) if part.repeat else ((written, None),)):
                if part.let:
                    read = read.extended("let", part.let, {})
                if part.condition is not None and not read.number("if", part.condition):
                    self.count(read)
                    continue
                for image, (reflection, across_x) in enumerate(reflections):
                    if copy or image:
                        self.count(read)
                    where = frame.dot(reflection) if image else frame
                    where = where if offset is None else where.dot(offset)
                    seen = style._replace(mirrored=not style.mirrored) if across_x else style
                    self.place(part, read, where, seen, mix(own_seed, copy * 8 + image), depth)

    def count(self, read: Reader) -> None:
        self.parts += 1
        if self.parts > MAX_PARTS:
            message = f"a model may have {MAX_PARTS:,} parts at most, counting every copy"
            raise ModelError(read.path, message, past_limit=True)

    def place(self, part: Part, read: Reader, frame: Array, style: Style, seed: int, depth: int) -> None:
        setting = self.settings.of(part, read)
        matrix, brightness = setting.matrix, 1.0
        if shaking := setting.shaking:
            seed = mix(seed, shaking.seed)
            if any(shaking.position) or any(shaking.turn) or any(shaking.size):
                matrix = jittered(setting, shaking, seed)
            if shaking.brightness:
                brightness += shaking.brightness * signed(seed + 40)
        frame = frame.dot(matrix)
        # The sum of squares is much quicker to find, and nearly always settles it.
        if np.vdot(frame, frame) > MAX_REACH_M**2 and abs(frame).max() > MAX_REACH_M:
            raise ModelError(read.path, f"this part is moved or scaled past {MAX_REACH_M:,g} m")
        style = self.restyled(part, setting, read, frame, style, brightness)

        if part.light:
            self.light(part.light, read, frame)
        if part.effect:
            self.emitter(part.effect, read, frame)
        if setting.solid:
            self.shape(setting.solid, read, frame, style, seed)
        elif part.parts:
            self.group(part.parts, read, frame, style, seed, depth + 1)
        elif part.model:
            self.sub_model(part.model, part, read, frame, style, seed, depth + 1)

    def restyled(
        self, part: Part, setting: Setting, read: Reader, frame: Array, style: Style, brightness: float
    ) -> Style:
        changes = setting.changes.copy()
        if setting.shade or brightness != 1:
            bottom, top = setting.shade or (1.0, 1.0)
            changes["shade"] = (min(style.shade[0] * bottom * brightness, 9), min(style.shade[1] * top * brightness, 9))
        if part.bone is not None:
            changes["bone"] = self.bone(part.bone.lower(), read, style)
        if part.spin is not None:
            changes["spin"] = self.spin(part.spin, read, frame, style)
        if part.detail is not None:
            first, last = part.detail if isinstance(part.detail, tuple) else (0, part.detail)
            outer = style.levels or (0, LEVELS - 1)
            changes["levels"] = max(first, outer[0]), min(last, outer[1])
        return style._replace(**changes) if changes else style

    def shape(self, solid: Solid, read: Reader, frame: Array, style: Style, seed: int) -> None:
        self.triangles += solid.triangles
        if self.triangles > MAX_TRIANGLES:
            raise ModelError(read.path, f"a model may have {MAX_TRIANGLES:,} triangles at most", past_limit=True)
        self.layout.pieces.append(Piece(solid.form, frame[:3].dot(solid.sizing), style, seed))

    def sub_model(self, name: str, part: Part, read: Reader, frame: Array, style: Style, seed: int, depth: int) -> None:
        inner = self.ask(_blueprint, name)
        if inner is None:
            return  # It has an error of its own, which keeps this pack from loading.
        if any(inner is outer for outer in self.within):
            raise read.error("model", f'the model "{name}" contains itself')
        given = {}
        for key, written in part.given.items():
            if key not in inner.params:
                raise read.error(f"with.{key}", f'"{name}" has no parameter "{key}"{suggestion(key, inner.params)}')
            given[key] = read.value(f"with.{key}", written)
        self.within.append(inner)
        try:
            self.blueprint(inner, given, frame, style, seed, depth)
        except ModelError as error:
            where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.path)
            outer = read.error("model", f"in {name}{where}: {error.message}")
            outer.past_limit = error.past_limit
            raise outer from None
        self.within.pop()

    def bone(self, name: str, read: Reader, style: Style) -> int:
        if style.rig is None:
            raise read.error("bone", 'a "bone" needs the model to have a "rig"')
        bones = self.ask(_bones, style.rig)
        if name not in bones:
            raise read.error("bone", f'the rig "{style.rig}" has no bone "{name}"{suggestion(name, bones)}')
        if style.mirrored:
            opposite = re.sub("[a-z]+", lambda word: _OTHER_HAND.get(word[0], word[0]), name)
            name = opposite if opposite in bones else name
        # A rigged model inside one without a rig is a statue.
        return bones.index(name) if self.within[0].rig else 0

    def spin(self, spinning: Spinning, read: Reader, frame: Array, style: Style) -> int:
        if style.spin:
            raise read.error("spin", "a part cannot spin inside another that spins")
        axis = frame[:3, "xyz".index(spinning.axis)]
        axis = axis / max(float(np.linalg.norm(axis)), 1e-30) * np.sign(np.linalg.det(frame))
        spin = Spin(_vec3(frame[:3, 3]), _vec3(axis), read.number("spin.rpm", spinning.rpm) * math.tau / 60)
        spins = self.layout.spins
        if spin not in spins:
            spins.append(spin)
        if len(spins) > MAX_SPINS:
            raise read.error("spin", f"a model may have {MAX_SPINS} spinning parts at most; spin a group as one")
        return spins.index(spin) + 1

    def light(self, light: Light, read: Reader, frame: Array) -> None:
        if len(self.layout.lamps) == MAX_LAMPS:
            raise read.error("light", f"a model may have {MAX_LAMPS} lights at most")
        color = np.array(to_linear(self.ask(srgb, read.color("light.color", light.color))))
        color *= read.number("light.brightness", light.brightness, 0)
        (reach_m,) = read.lengths("light.reach", light.reach)
        self.layout.lamps.append(Lamp(_vec3(frame[:3, 3]), _vec3(color), reach_m, light.always, light.flicker))

    def emitter(self, effect_id: str, read: Reader, frame: Array) -> None:
        if len(self.layout.emitters) == MAX_EMITTERS:
            raise read.error("effect", f"a model may have {MAX_EMITTERS} effects at most")
        if (effect := self.ask(_effect, effect_id)) and not effect.steady:
            raise read.error("effect", f'"{effect_id}" is a burst; a model needs an effect whose layers have a "rate"')
        heading, scale = math.atan2(frame[0, 2], frame[2, 2]), abs(float(np.linalg.det(frame))) ** (1 / 3)
        self.layout.emitters.append(Emitter(effect_id, _vec3(frame[:3, 3]), heading, scale))


def _vec3(array: Array) -> Vec3:
    x, y, z = array.round(6).tolist()
    return x, y, z
