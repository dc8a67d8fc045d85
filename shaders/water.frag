// FINE water paints the bed itself, refracted, and mixes light. Otherwise it is blended over the bed, and mixes
// developed colours, which saves undoing the film. LAMPS is the most lamps that glint; RAIN adds rings.
#include "film.glsl"
#include "light.glsl"
#include "marks.glsl"
#include "shadow.glsl"
#include "waves.glsl"

uniform sampler2D shore;
uniform sampler2D reflection;
uniform sampler2D refraction;
#if LAMPS
uniform vec4 glinting[LAMPS * 2];  // as `lamps`
uniform int glinting_count;
#endif

in vec3 point;
in vec4 air;
in float steep;
out vec4 fragment;

const vec3 SHALLOW = vec3(0.04, 0.28, 0.25), DEEP = vec3(0.008, 0.085, 0.17);
const vec3 ABSORBED_PER_M = vec3(1.5, 0.72, 0.68);
const vec3 EYE_LIGHT = vec3(0.07, 0.08, 0.09), EYE_SHEEN = vec3(0.01, 0.02, 0.032);

// How nearly this slope throws a light at the eye. Seen from low down, the slopes that do so lie along a narrow path.
float glint(vec3 source, vec3 towards, vec2 slope, float tolerance) {
    vec3 between = source + towards;
    vec2 off = slope * between.y + between.xz;
    float near = max(1.0 - dot(off, off) / (tolerance * tolerance * between.y * between.y + 1e-4), 0.0);
    return near * near;
}

// Lines of foam run in, each trailing lace, and melt into the band along the waterline.
float foam_at(float shore_m, Waves here, float pixel_m) {
    float stagger = abs(fract(dot(point.xz, vec2(0.031, 0.023))) - 0.5) + abs(fract(dot(point.xz, vec2(-0.043, 0.057))) - 0.5);
    float lap = fract(shore_m * 0.5 + seconds * 0.2 + stagger * 1.3);
    float line = min(lap * 14.0, 1.0 - lap) * (1.0 - lap) * clamp(1.25 - shore_m * (0.52 - 0.2 * wind.z), 0.0, 1.0);
    float cover = max(1.05 - shore_m * 1.5, line / (1.0 + pixel_m * 2.0));
    float foam = clamp((cover + here.net * 0.9 - 0.6) * 5.0, 0.0, 1.0) * min(cover * 3.0, 1.0);
    return (0.62 * foam + 0.14 * min(cover, 1.0)) * clamp(shore_m * 14.0, 0.0, 1.0) / (1.0 + pixel_m * 0.6);
}

void main() {
    vec2 bank = textureLod(shore, ((point.xz + land_half_m) / cell_m + 0.5) / land_corners, 0.0).rg;
    float depth = max(bank.x + point.y - water_level, 0.0);
    vec3 towards = eye - point;
    float metres = length(towards);
    towards /= metres;
    float pixel_m = metres / (focal_px * max(towards.y, 1e-3));

    float level = wave_level(pixel_m);
    Waves here = waves_at(point.xz, level);
    vec2 slope = here.slope * steep;
    float splash = 0.0;
#if RAIN
    vec3 rings = rain_rings(mat2(0.8, 0.6, -0.6, 0.8) * point.xz / 0.9);
#if FINE
    rings += rain_rings(point.xz / 0.67) + rain_rings(mat2(0.47, -0.88, 0.88, 0.47) * point.xz / 1.2);
#endif
    rings *= clamp(1.3 - pixel_m * 7.0, 0.0, 1.0);
    slope += rings.xy * 0.3;
    splash = rings.z * 0.16;
#endif

    // Positive where the surface leans away from the eye, and to the right.
    vec2 lean = vec2(dot(slope, towards.xz), dot(slope, vec2(-towards.z, towards.x)));
    vec2 uv = gl_FragCoord.xy * pixel;
    vec2 bend = lean.yx * vec2(0.06 + 0.25 * towards.y, 0.55) * min(depth * 1.2, 1.0) * min(towards.y * 7.0, 1.0);
    float grazing = 1.0 - clamp(towards.y - lean.x, 0.0, 1.0), squared = grazing * grazing;
    float fresnel = (0.06 + squared * (0.1 + 0.62 * squared * grazing)) * min(depth * 6.0, 1.0);
    vec3 mirrored = textureLod(reflection, uv + bend, 0.0).rgb;

    float sun = sunlit();
    float foam = min(foam_at(depth * bank.y, here, pixel_m) + splash, 1.0);
    float deep = 1.0 - 1.0 / (1.0 + depth * depth * 0.22);
    float facing = 1.0 - 2.2 * dot(slope, light_dir.xz);
    // The faint light from the eye, and its sheen on the waves that face it, keep water readable in the dark.
    vec3 light = ambient + light_color * (0.15 + 0.55 * light_dir.y * sun) + EYE_LIGHT;
    float sheen = clamp(0.35 - 0.45 * dot(here.slope, towards.xz) + here.net * towards.y, 0.0, 1.2) / (1.0 + metres * 0.03);

    // Glitter comes from ripples too small to draw, which are steeper than the waves that carry them.
    vec2 ruffled = slope * 1.5 + here.slope * 0.055;
    float tolerance = 0.06 + steep * 0.6 + 0.012 * level;
    bool by_day = sun_dir.y > -0.1;
    vec3 source = by_day ? sun_dir : moon_dir;
    vec3 shine = light_color * (by_day ? vec3(2.0) : vec3(7.0, 5.6, 3.2)) * clamp(source.y * 16.0, 0.0, 1.0) * (1.0 - overcast);
    shine *= glint(source, towards, ruffled, tolerance) * sun;
#if LAMPS
    for (int i = 0; i < (FINE == 1 ? glinting_count : LAMPS); i++) {
        vec3 to_lamp = glinting[2 * i].xyz - point;
        float lamp_m2 = dot(to_lamp, to_lamp);
        float aligned = glint(to_lamp * inversesqrt(lamp_m2), towards, ruffled, tolerance * 1.25);
        shine += glinting[2 * i + 1].rgb * (aligned * 0.6 / (1.0 + lamp_m2 * glinting[2 * i].w * 0.12));
    }
#endif
    shine *= min(depth * 6.0, 1.0);

#if FINE
    light += 0.5 * lamp_light(point, vec3(0.0, 1.0, 0.0));
    vec3 body = mix(SHALLOW, DEEP, deep) * light * facing + EYE_SHEEN * sheen * sheen * 1.5;
    vec4 bent = textureLod(refraction, uv + lean.yx * min(depth, 1.5) * 1.6 / (2.0 + metres), 0.0);
    vec3 bed = undevelop(bent.a > 0.01 ? textureLod(refraction, uv, 0.0).rgb : bent.rgb);
    // Crests gather the sun into a net of light on the bed.
    float caustic = smoothstep(0.15, 0.55, here.net) * min(depth * 2.5, 1.0) * min(light_color.g, 1.0) * sun;
    bed *= 1.0 + 0.7 * caustic * clamp(2.0 - level, 0.0, 1.0);
    vec3 color = mix(body, bed, exp(-depth * ABSORBED_PER_M * (1.0 + 0.6 * grazing)));
    color = mix(mix(color, undevelop(min(mirrored, 0.9)), fresnel) + shine, light * 1.05, foam);
    // What is reflected or refracted has come through the haze already.
    color = develop(mix(color, air.rgb, air.a * (1.0 - fresnel * (1.0 - air.a))));
    float opacity = 1.0;
#else
    float murk = 1.0 - exp(-depth * ABSORBED_PER_M.g * (1.5 + grazing));
    vec3 body = mix(develop(SHALLOW * light), develop(DEEP * light), deep) * (0.4 + 0.6 * facing) + EYE_SHEEN * sheen * 3.0;
    // Layers are laid over the bed one by one, with colour multiplied by opacity.
    vec4 water = mix(vec4(body, 1.0) * murk, vec4(mirrored, 1.0), fresnel * (1.3 - 0.3 * fresnel));
    shine /= 0.45 + shine;
    water += (1.0 - water) * vec4(shine, max(shine.r, shine.b));
    water = mix(water, vec4(develop(light * 1.05), 1.0), foam);
    float opacity = water.a;
    vec3 color = mix(water.rgb / max(opacity, 0.01), air.rgb, air.a * (1.0 - fresnel * (1.0 - air.a)));
#endif
#if MARKS
    color = with_marks(color, point.xz);
#endif
    fragment = vec4(color, opacity);
}
