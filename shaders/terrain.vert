#include "patch.glsl"
#include "air.glsl"
#include "shadow_points.glsl"

uniform sampler2D slopes;

out vec3 point;
out vec4 normal_facets;
out vec4 air;
#if !FINE
out vec3 lamplight;
#endif

void main() {
    vec2 cell = patch_cell(), ground = cell * cell_m - land_half_m;
    // A vertex that the coarser grid lacks lies halfway along one of that grid's edges or diagonals.
    vec2 odd = mod(corner, 2.0) * origin_step.z;
    float coarse = 0.5 * (corner_height(cell - odd) + corner_height(cell + odd));
    point = vec3(ground.x, mix(corner_height(cell), coarse, patch_morph(ground)), ground.y);

    vec4 slope = texelFetch(slopes, ivec2(min(cell, land_corners - 1.0)), 0);
    vec3 normal = slope.xyz * 2.0 - 1.0;
    normal_facets = vec4(normal, slope.w);
    air = haze(point);
#if !FINE
    lamplight = lamp_light(point, normal);
#endif
    find_shadow_points(point, vec3(0.0));
    gl_Position = view_projection * vec4(point, 1.0);
#if CLIP
    gl_ClipDistance[0] = point.y - floor_y;
#endif
}
