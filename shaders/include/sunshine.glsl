// How much direct light gets past the clouds and the hills. Too costly for any but FINE programs.
#include "world.glsl"

uniform sampler2D noise;
uniform sampler2D heights;

float past_clouds(vec3 point) {
    float thickness = textureLod(noise, (point.xz - wind_travel * 1.5) / 1100.0 + vec2(0.31, 0.12), 0.0).r;
    return 1.0 - 0.7 * smoothstep(0.0, 0.07, thickness - 0.74 + 0.4 * clouds) * min(clouds * 5.0, 1.0);
}

float past_hills(vec3 point) {
    float low = smoothstep(0.62, 0.5, light_dir.y), clearance = 1.0;
    if (low == 0.0 || land_corners == 0.0) return 1.0;
    for (float metres = 14.0; metres < 600.0; metres *= 1.5) {
        vec3 ahead = point + light_dir * metres;
        float ground = textureLod(heights, ((ahead.xz + land_half_m) / cell_m + 0.5) / land_corners, 0.0).r;
        clearance = min(clearance, (ahead.y - ground) / metres);
    }
    return mix(1.0, smoothstep(-0.03, 0.07, clearance), low);
}
