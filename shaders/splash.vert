// One upright triangle for each splash of rain on land near the camera. Each time it ends, it begins somewhere else.
#include "film.glsl"
#include "light.glsl"
#include "luck.glsl"

uniform sampler2D heights;
uniform float count;
out vec2 within;
flat out vec4 paint;
flat out float age;

const float PATCH_M = 18.0;

void main() {
    int splash = gl_VertexID / 3;
    float lives = seconds * 3.2 + luck_of(splash).x;
    vec4 luck = luck_of(splash + 4096 * int(lives));
    vec2 middle = viewer.xz + ray_ahead.xz * PATCH_M * 0.55;
    vec2 off = fract(luck.xy - middle / PATCH_M) - 0.5, ground = middle + off * PATCH_M;
    float height = textureLod(heights, ((ground + land_half_m) / cell_m + 0.5) / land_corners, 0.0).r;
    vec3 point = vec3(ground.x, height + 0.05, ground.y);
    age = fract(lives);
    within = triangle_corner(gl_VertexID);
    float opacity = step(water_level, height) * clamp(2.0 - 4.0 * length(off), 0.0, 1.0) * min(count - float(splash), 1.0);
    paint = vec4(develop(ambient + horizon + lamp_light(point, vec3(0.0, 1.0, 0.0)) + 0.04), opacity * (0.25 + 0.35 * luck.w) * (1.0 - age * age));
    point += (normalize(ray_right) * within.x + vec3(0.0, within.y, 0.0)) * (0.05 + 0.08 * luck.z);
    gl_Position = view_projection * vec4(point, 1.0);
}
