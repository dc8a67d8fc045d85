// A square of the terrain's grid. render/land.py chooses them.
#include "world.glsl"

uniform sampler2D heights;

in vec2 corner;
in vec3 origin_step;  // in cells
in vec2 morph_m;      // between these distances it turns into the next coarser grid

vec2 patch_cell() {
    return origin_step.xy + corner * origin_step.z;
}

float patch_morph(vec2 ground) {
    return clamp((distance(ground, eye.xz) - morph_m.x) / (morph_m.y - morph_m.x), 0.0, 1.0);
}

float corner_height(vec2 cell) {
    return texelFetch(heights, ivec2(clamp(cell, 0.0, land_corners - 1.0)), 0).r;
}
