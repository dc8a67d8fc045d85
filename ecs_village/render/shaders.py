"""Loads the programs in shaders/, and says where their textures and uniform blocks are bound."""

import re
from collections.abc import Sequence
from enum import IntEnum

import moderngl

from ecs_village.core.paths import shipped
from ecs_village.packs.problems import Problem
from ecs_village.render.shader_files import Files, ShaderError, Stage, problem_in, read_files, stage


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


_Variant = tuple[str, tuple[tuple[str, float], ...]]


class Shaders:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.ctx = ctx
        self.mistakes: tuple[Problem, ...] = ()
        self._folder = shipped("shaders")
        self._first_files = self._files = read_files(self._folder)
        """Kept, so that a mistake on disk cannot reach a variant that is first needed meanwhile."""
        self._programs: dict[_Variant, moderngl.Program] = {}
        self._texts: dict[_Variant, list[str]] = {}
        self._screens: dict[moderngl.Program, moderngl.VertexArray] = {}

    def program(self, name: str, **defines: float) -> moderngl.Program:
        """shaders/<name>.vert and .frag, compiled once for each set of defines."""
        key = name, tuple(defines.items())
        if key not in self._programs:
            try:
                program = self._compile(stages := _stages(self._files, key))
            except ShaderError as error:
                # A saved mistake that only this variant shows: the game goes on with the files that it began with.
                program = self._compile(stages := _stages(self._first_files, key))
                self.mistakes = tuple(dict.fromkeys((*self.mistakes, *error.problems)))
            self._programs[key], self._texts[key] = program, [each.text for each in stages]
        return self._programs[key]

    def reload(self) -> bool:
        """Replaces every program in use whose text has changed, or none. Whoever holds one must then let it go."""
        fresh: dict[_Variant, tuple[moderngl.Program, list[str]]] = {}
        try:
            files = read_files(self._folder)
            for key, before in self._programs.items():
                stages = _stages(files, key)
                if (texts := [each.text for each in stages]) != self._texts[key]:
                    fresh[key] = self._compile(stages), texts
                    _check_uniforms(before, fresh[key][0], stages)
        except ShaderError as error:
            self.mistakes = error.problems
            for program, _ in fresh.values():
                program.release()
            return False
        changed, self._files, self.mistakes = files != self._files, files, ()
        for key, (program, texts) in fresh.items():
            if screen := self._screens.pop(self._programs[key], None):
                screen.release()
            self._programs[key].release()
            self._programs[key], self._texts[key] = program, texts
        return changed or bool(fresh)

    def _compile(self, stages: tuple[Stage, Stage]) -> moderngl.Program:
        vertex, fragment = stages
        try:
            program = self.ctx.program(vertex.text, fragment.text)
        except moderngl.Error as error:
            log = str(error)
            culprit = vertex if "\nvertex_shader\n" in log else fragment
            said = " ".join(log.rpartition("===\n")[2].split()).removeprefix("error: ")
            if "Linker failed" in log:
                said = f"with {vertex.file}: {said}"
            problems = culprit.complaints(log) or [problem_in(culprit.file, said)]
            raise ShaderError(*problems) from None
        for unit in Unit:
            set_uniform(program, unit.name.lower(), int(unit))
        for block in Block:
            if isinstance(member := program.get(block.name.title(), None), moderngl.UniformBlock):
                member.binding = int(block)
        return program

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
        self._texts.clear()


def set_uniform(program: moderngl.Program, name: str, value: object) -> None:
    """Does nothing where the compiler has dropped the uniform as unused."""
    if isinstance(uniform := program.get(name, None), moderngl.Uniform):
        uniform.value = value


def array_of(
    program: moderngl.Program,
    inputs: Sequence[tuple[moderngl.Buffer, str, Sequence[str]]],
    indices: moderngl.Buffer | None = None,
    index_bytes: int = 4,
) -> moderngl.VertexArray:
    """Each input is a buffer, its layout in floats, and their names. Any that the compiler has dropped is skipped."""
    content = []
    for buffer, layout, names in inputs:
        forms, slash, divisor = layout.partition("/")
        # Padded by hand: moderngl's skip_errors mistakes gl_VertexID for the attribute that is missing.
        if used := [name for name in names if program.get(name, None) is not None]:
            padded = (form if name in used else f"{form[0]}x4" for form, name in zip(forms.split(), names, strict=True))
            content.append((buffer, " ".join(padded) + slash + divisor, *used))
    return program.ctx.vertex_array(program, content, indices, index_bytes)


def _stages(files: Files, variant: _Variant) -> tuple[Stage, Stage]:
    name, defines = variant[0], dict(variant[1])
    return stage(files, f"{name}.vert", defines), stage(files, f"{name}.frag", defines)


def _check_uniforms(before: moderngl.Program, after: moderngl.Program, stages: Sequence[Stage]) -> None:
    """The game sets them, and would stop at one that no longer fits."""
    for name in after:
        old, new = before.get(name, None), after[name]
        if isinstance(old, moderngl.Uniform) and isinstance(new, moderngl.Uniform) and _shape(old) != _shape(new):
            declared = re.compile(rf"\buniform\b.*\b{re.escape(name)}\b")
            lines = (pair for each in stages for pair in zip(each.text.split("\n"), each.origins, strict=True))
            file, line = next((origin for text, origin in lines if declared.search(text)), (stages[1].file, 0))
            raise ShaderError(problem_in(file, f"the running game sets {name}, so its type must stay as it was", line))


def _shape(uniform: moderngl.Uniform) -> object:
    return uniform.fmt, uniform.array_length  # type: ignore[attr-defined]
