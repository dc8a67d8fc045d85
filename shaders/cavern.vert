// A cave's floor, walls and roof.
#include "air.glsl"
#include "cave_light.glsl"
#include "luck.glsl"

in vec3 place;
in vec4 color_wall;

out vec3 point;
out vec4 albedo_wall;
out vec4 air;
out vec3 glow_color;
out vec3 glow_towards;
flat out vec4 facet;  // a tilt, and a tone

void main() {
    point = place;
    albedo_wall = color_wall;
    air = haze(place);
    Glow glow = glow_at(place);
    glow_color = glow.color;
    glow_towards = glow.towards;
    // Facets gather into slabs that tilt together.
    ivec2 slab = ivec2(floor(mat2(0.34, 0.13, -0.1, 0.4) * place.xz + swing(place.zx * 0.11) * 0.4 + place.y * 0.5));
    vec4 luck = luck_of(gl_VertexID) * 0.4 + luck_of(slab.x * 977 + slab.y) * 0.6;
    facet = (luck - 0.5) * vec4(0.5, 0.0, 0.5, 0.5);
    gl_Position = view_projection * vec4(place, 1.0);
#if CLIP
    gl_ClipDistance[0] = place.y - floor_y;
#endif
}
