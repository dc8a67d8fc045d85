#include "patch.glsl"
#include "air.glsl"

out vec3 point;
out vec4 air;

void main() {
    vec2 ground = patch_cell() * cell_m - land_half_m;
    // Only the finest grid heaves, and not at its rim, so that it meets the coarser ones.
    float near = origin_step.z > 1.0 ? 0.0 : 1.0 - patch_morph(ground);
    float swell = sin(dot(ground, vec2(0.55, 0.31)) + seconds * 1.1) + sin(dot(ground, vec2(-0.27, 0.63)) + seconds * 0.8);
    point = vec3(ground.x, water_level + swell * 0.018 * near, ground.y);
    air = haze(point);
    gl_Position = view_projection * vec4(point, 1.0);
}
