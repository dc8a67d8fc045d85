// NIGHT adds the moon and the stars.
#include "clouds.glsl"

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
    vec3 light = mix(vec3(0.8, 0.9, 1.3), vec3(1.2, 1.0, 0.8), luck.y) * star;
#if FINE
    vec4 dust = textureLod(noise, grid / 150.0, 0.0);
    float off_band = dot(ray, vec3(0.62, 0.5, -0.6)) + (dust.r - 0.5) * 0.2;
    float galaxy = exp(-off_band * off_band * 50.0) * smoothstep(0.2, 0.8, dust.g * 0.7 + dust.b * 0.3);
    light += vec3(0.03, 0.032, 0.055) * galaxy * (1.0 + 5.0 * smoothstep(0.76, 0.9, textureLod(noise, grid / 23.0, 0.0).a));
#endif
    return light * clamp(ray.y * 5.0, 0.0, 1.0);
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
    light = mix(light, with_moon(light + starlight(ray), ray), stars * (1.0 - overcast * overcast));
#endif
    float off_sun = distance(ray, sun_dir);
    vec3 glow = (sun_color + afterglow) * smoothstep(-0.1, 0.0, sun_dir.y) * (1.0 - overcast) / (1.0 + off_sun * off_sun * 260.0);
    light += glow * (0.4 + 6.0 * (1.0 - smoothstep(0.034, 0.04, off_sun)));
    glow = glow * 1.2 + afterglow * 1.5 / (1.0 + off_sun * off_sun * 5.0);
#if NIGHT
    float off_moon = distance(ray, moon_dir);
    glow += vec3(0.3, 0.36, 0.5) * stars * (1.0 - 0.7 * overcast) / (1.0 + off_moon * off_moon * 70.0);
#endif
#if IN_MIST
    vec3 off_flash = ray - flash_dir;
    glow += vec3(1.3, 1.35, 1.9) * flash / (1.0 + dot(off_flash, off_flash) * 22.0);
#endif
    light = with_clouds(light, ray, glow);
#if IN_MIST
    light = mix(air_color(ray), light, exp(-mist_per_m * 17.0 / (max(ray.y, 0.0) * max(ray.y, 0.0) * 2.5 + 0.02) * (0.6 + 2.4 * fog * fog)));
#endif
    fragment = vec4(develop(light) + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
