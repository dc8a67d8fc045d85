"""Loads the programs in shaders/, and says where their textures and uniform blocks are bound."""

import re
from enum import IntEnum

import moderngl

from ecs_village.core.paths import shipped

_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


class Unit(IntEnum):
    """A sampler with one of these names, in lower case, reads that texture unit."""

    PICTURE = 0
    BLOOM = 1
    BLURRED = 2
    MESHES = 3
    BONES = 4
    NOISE = 5
    HEIGHTS = 6
    SLOPES = 7
    GROUND_COLORS = 8
    SPRITES = 9
    NEAR_SHADOW = 10
    FAR_SHADOW = 11
    REFLECTION = 12
    REFRACTION = 13
    WAVES = 14
    WEAR = 15
    SHORE = 16
    CLOUD_SHAPES = 18
    CAVE_GLOW = 19
    CAVE_SOURCES = 20
    ATLAS = 21
    ATLAS_CELLS = 22


class Block(IntEnum):
    """Uniform blocks. pyglet keeps the low bindings for itself."""

    WORLD = 10
    VIEW = 11


class Shaders:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.ctx = ctx
        self._programs: dict[object, moderngl.Program] = {}
        self._screens: dict[moderngl.Program, moderngl.VertexArray] = {}

    def program(self, name: str, **defines: float) -> moderngl.Program:
        """shaders/<name>.vert and .frag, compiled once for each set of defines."""
        key = (name, *defines.items())
        if key not in self._programs:
            program = self.ctx.program(_stage(f"{name}.vert", defines), _stage(f"{name}.frag", defines))
            for unit in Unit:
                set_uniform(program, unit.name.lower(), int(unit))
            for block in Block:
                if isinstance(member := program.get(block.name.title(), None), moderngl.UniformBlock):
                    member.binding = int(block)
            self._programs[key] = program
        return self._programs[key]

    def fill(self, program: moderngl.Program) -> None:
        """Runs a program whose vertex shader is screen.glsl over the whole of the bound target."""
        if program not in self._screens:
            self._screens[program] = self.ctx.vertex_array(program, [])
        self._screens[program].render(moderngl.TRIANGLES, vertices=3)

    def release(self) -> None:
        for screen in self._screens.values():
            screen.release()
        for program in self._programs.values():
            program.release()
        self._screens.clear()
        self._programs.clear()


def set_uniform(program: moderngl.Program, name: str, value: object) -> None:
    """Does nothing where the compiler has dropped the uniform as unused."""
    if isinstance(uniform := program.get(name, None), moderngl.Uniform):
        uniform.value = value


def _stage(file: str, defines: dict[str, float]) -> str:
    folder = shipped("shaders")
    seen: set[str] = set()

    def include(match: re.Match[str]) -> str:
        if match[1] in seen:
            return ""
        seen.add(match[1])
        return _INCLUDE.sub(include, (folder / "include" / match[1]).read_text(encoding="utf-8"))

    body = _INCLUDE.sub(include, (folder / file).read_text(encoding="utf-8")).removeprefix("#version 330 core\n")
    lines = [f"#define {name} {int(value) if isinstance(value, bool) else value}" for name, value in defines.items()]
    return "\n".join(["#version 330 core", *lines, body.removeprefix("#version 330\n")])
