// The lamps that stand still in a cave, from the maps of render/cave_light.py.
#include "weather.glsl"

uniform sampler2D cave_glow;
uniform sampler2D cave_sources;

struct Glow {
    vec3 color;
    vec3 towards;  // metres to where it comes from
};

Glow glow_at(vec3 point) {
    vec2 uv = ((point.xz + land_half_m) / cell_m + 0.5) / land_corners;
    vec4 glow = textureLod(cave_glow, uv, 0.0), sources = textureLod(cave_sources, uv, 0.0);
    float per_weight = 1.0 / max(sources.w, 1e-3);
    vec3 towards = sources.xyz * per_weight - vec3(0.0, point.y, 0.0);
    vec2 wavers = swing(seconds * vec2(1.3, 2.9) + (point.xz + towards.xz) * 0.07);
    float strength = 1.0 + flicker * glow.a * per_weight * (0.6 * wavers.x + 0.4 * wavers.y);
    return Glow(max(glow.rgb, 0.0) * strength / (1.0 + 0.035 * towards.y * towards.y), towards);
}

vec3 lit_by(Glow glow, vec3 normal) {
    return glow.color * max(dot(normal, glow.towards) * inversesqrt(dot(glow.towards, glow.towards) + 0.01) * 0.72 + 0.28, 0.04);
}
