// A soft shade under a creature, for when there is no sun to cast one.
// Without FINE some is always there, since a coarse shadow map misses the feet.
#include "air.glsl"

uniform sampler2D heights;

in vec3 position;
in vec4 source;  // its radius

out vec2 across;
out float strength;

void main() {
    across = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 point = position + vec3(across.x, 0.0, -across.y) * source.x;
    float ground = textureLod(heights, ((point.xz + land_half_m) / cell_m + 0.5) / land_corners, 0.0).r;
    // Over water it lies on whatever the feet are on, such as a bridge.
    point.y = (ground < water_level ? position.y : ground) + 0.07;
    strength = 0.5 * max(overcast, FINE == 1 ? 0.0 : 0.55) * (1.0 - haze(point).a) * clamp(1.0 - 0.5 * (position.y - point.y), 0.0, 1.0);
    gl_Position = view_projection * vec4(point, 1.0);
}
