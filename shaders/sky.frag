// NIGHT adds the moon and the stars.
#include "air.glsl"
#include "film.glsl"

uniform sampler2D noise;
in vec2 uv;
out vec4 fragment;

const float MOON_RADIUS = 0.05;

vec3 starlight(vec3 ray) {
    vec2 grid = ray.xz / (1.0 + abs(ray.y)) * 64.0;
    vec3 luck = fract(floor(grid).xyx * vec3(0.1031, 0.103, 0.0973));
    luck += dot(luck, luck.yxz + 33.33);
    luck = fract((luck.xxy + luck.yzz) * luck.zyx);
    float off_px = length(fract(grid) - 0.2 - 0.6 * luck.xy) * focal_px * (1.0 + abs(ray.y)) / 64.0;
    float size = max(luck.z - 0.72, 0.0) / 0.28;
    float twinkle = 0.6 + 0.8 * abs(fract(seconds * 0.3 + luck.x * 9.0) - 0.5);
    float star = clamp(0.75 + 0.5 * size - off_px, 0.0, 1.0) * (0.1 * size + size * size * size * size) * twinkle;
    return mix(vec3(0.8, 0.9, 1.3), vec3(1.2, 1.0, 0.8), luck.y) * star * clamp(ray.y * 5.0, 0.0, 1.0);
}

vec3 with_moon(vec3 light, vec3 ray) {
    vec3 right = normalize(cross(moon_dir, vec3(0.0, 1.0, 0.0)));
    vec2 face = vec2(dot(ray, right), dot(ray, cross(right, moon_dir))) / MOON_RADIUS;
    float off = distance(ray, moon_dir) / MOON_RADIUS;
    vec3 normal = vec3(face, sqrt(max(1.0 - off * off, 0.0)));
    float turn = moon_phase * 6.2831853;
    float lit = smoothstep(-0.04, 0.12, dot(normal, vec3(sin(turn), 0.0, -cos(turn))));
    float seas = 1.0 - 0.45 * smoothstep(0.45, 0.6, textureLod(noise, face * 0.07, 0.0).g);
    vec3 disc = mix(zenith + vec3(0.03, 0.04, 0.07), vec3(1.7, 1.8, 1.9) * seas, lit);
    light += vec3(0.07, 0.1, 0.17) * (0.6 - 0.4 * cos(turn)) / (1.0 + off * off * 0.12);
    return mix(light, disc, clamp((1.0 - off) * MOON_RADIUS * focal_px, 0.0, 1.0));
}

void main() {
    vec3 ray = normalize(ray_ahead + ray_right * (uv.x * 2.0 - 1.0) + ray_up * (uv.y * 2.0 - 1.0));
    vec3 light = sky_color(ray);
#if NIGHT
    light = mix(light, with_moon(light + starlight(ray), ray), stars);
#endif
    float off_sun = distance(ray, sun_dir);
    float halo = smoothstep(-0.1, 0.0, sun_dir.y) / (1.0 + off_sun * off_sun * 260.0);
    light += (light_color + afterglow) * halo * (0.45 + 6.0 * (1.0 - smoothstep(0.034, 0.04, off_sun)));

    vec2 layer = ray.xz / (max(ray.y, 0.0) + 0.3) * 0.23 + seconds * vec2(0.0011, 0.0004);
    vec2 billow = layer * 1.7 - seconds * vec2(0.0005, 0.0);
    vec4 mass = textureLod(noise, layer, 0.0), puffs = textureLod(noise, billow, 0.0);
    float density = mass.r + (puffs.g - 0.5) * 0.24 + (puffs.b - 0.5) * 0.06;
#if FINE
    // It is shaded where there is more cloud above it and towards the light.
    vec2 onward = light_dir.xz * 0.004 - ray.xz * 0.011;
    float beyond = textureLod(noise, layer + onward, 0.0).r + (textureLod(noise, billow + onward, 0.0).g - 0.5) * 0.24;
    float shade = clamp(0.3 + (beyond - density) * 4.0 + (density - 0.57) * 2.4, 0.0, 1.0);
#else
    float shade = clamp((density - 0.55) * 4.0 + (0.5 - puffs.g) * 0.9, 0.0, 1.0);
#endif
    vec3 cloud = mix(cloud_color, cloud_color * 0.21 + zenith * 0.36 + horizon * 0.1, shade);
    cloud += (light_color + afterglow) * halo * 0.8;
    float cover = smoothstep(0.525, 0.6, density) * smoothstep(0.0, 0.16, ray.y);
    light = mix(light, cloud, cover * cover * 0.95);
    fragment = vec4(develop(light) + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
