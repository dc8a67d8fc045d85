// FINE water paints the bed itself, refracted, and mixes light. Otherwise it is blended over the bed, and mixes
// developed colours, which saves undoing the film. GLITTER is of the sun or moon, LAMPS the most lamps that glint, and
// RAIN adds rings.
#include "film.glsl"
#include "light.glsl"
#include "marks.glsl"
#include "shadow.glsl"
#include "water_light.glsl"
#include "waves.glsl"

uniform sampler2D shore;
uniform sampler2D reflection;
uniform sampler2D refraction;
#if LAMPS
uniform vec4 glinting[LAMPS * 2];  // position; colour of the streak
uniform int glinting_count;
#endif

in vec3 point;
in vec4 air;
in float steep;
in float stagger;
flat in vec3 glitter_color;
flat in vec3 glitter_dir;
#if !FINE
flat in vec3 shallow_color;
flat in vec3 deep_color;
flat in vec3 foam_color;
#endif
out vec4 fragment;

const vec3 ABSORBED_PER_M = vec3(1.5, 0.72, 0.68);

// How nearly this slope throws a light at the eye. Seen from low down, the slopes that do so lie along a narrow path.
// `between` is the sum of the directions to the light and to the eye.
float glint(vec3 between, vec2 slope, float tolerance) {
    vec2 off = slope + between.xz * (1.0 / max(between.y, 0.01));
    float near = max(1.0 - dot(off, off) * (1.0 / (tolerance * tolerance)), 0.0);
    return near * near;
}

// Lines of foam run in, each trailing lace, and melt into the band along the waterline.
float foam_at(float shore_m, Waves here, float pixel_m) {
    float lap = fract(shore_m * 0.42 + seconds * 0.18 + stagger);
    float line = min(lap * 14.0, 1.0 - lap) * (1.0 - lap) * clamp(1.2 - shore_m * (0.6 - 0.33 * wind.z), 0.0, 1.0);
    float cover = max(1.1 - shore_m * (1.5 - 0.6 * wind.z), line * max(1.15 - pixel_m * 0.9, 0.0));
    float foam = clamp((cover + here.net * 0.9 - 0.6) * 5.0, 0.0, 1.0) * min(cover * 3.0, 1.0);
    return (0.62 * foam + 0.2 * min(cover, 1.0)) * clamp(shore_m * 14.0, 0.0, 1.0) * max(1.0 - pixel_m * 0.4, 0.3);
}

void main() {
    vec2 bank = textureLod(shore, ((point.xz + land_half_m) / cell_m + 0.5) / land_corners, 0.0).rg;
    float depth = max(bank.x + point.y - water_level, 0.0);
    vec3 towards = eye - point;
    float metres = length(towards);
    towards *= 1.0 / metres;
    float pixel_m = metres / (focal_px * max(towards.y, 1e-3));

    float level = wave_level(pixel_m);
    Waves here = waves_at(drifted_place(point.xz), level);
    vec2 slope = here.slope * steep;
    float splash = 0.0;
#if RAIN
    vec3 rings = rain_rings(mat2(0.8, 0.6, -0.6, 0.8) * point.xz / 1.1);
#if FINE
    rings += rain_rings(point.xz / 0.8) + rain_rings(mat2(0.47, -0.88, 0.88, 0.47) * point.xz / 1.5);
#endif
    rings *= clamp(1.4 - pixel_m * 4.5, 0.0, 1.0);
    slope += rings.xy * 0.3;
    splash = rings.z * (FINE == 1 ? 0.25 : 0.45);
#endif

    // Positive where the surface leans away from the eye, and to the right.
    vec2 lean = vec2(dot(slope, towards.xz), dot(slope, vec2(-towards.z, towards.x)));
    vec2 uv = gl_FragCoord.xy * pixel;
    vec2 bend = lean.yx * vec2(0.06 + 0.25 * towards.y, 0.55) * min(depth * 1.2, 1.0) * min(towards.y * 7.0, 1.0);
    float grazing = 1.0 - clamp(towards.y - lean.x, 0.0, 1.0), squared = grazing * grazing;
    float fresnel = (0.06 + squared * (0.1 + 0.62 * squared * grazing)) * min(depth * 6.0, 1.0);
#if IN_CAVE
    // With no sky to brighten it, a pool must mirror more than water does to be seen as water.
    fresnel = (0.3 + 0.55 * squared) * min(depth * 4.0, 1.0);
#endif
    vec3 mirrored = textureLod(reflection, uv + bend, 0.0).rgb;

    float sun = sunlit();
    float foam = min(foam_at(depth * bank.y, here, pixel_m) + splash, 1.0);
#if IN_CAVE
    foam *= 0.3;
#endif
    float deep = 1.0 - 1.0 / (1.0 + depth * depth * 0.22);
    float facing = 1.0 - 2.2 * dot(slope, light_dir.xz);
    float sheen = clamp(0.35 - 0.45 * dot(here.slope, towards.xz) + here.net * towards.y, 0.0, 1.2) * max(1.0 - metres * 0.012, 0.25);

    // Glitter comes from ripples too small to draw, which are steeper than the waves that carry them.
    vec2 ruffled = slope * 0.8 + here.ripple * (0.1 + steep * 0.5);
    float tolerance = 0.085 + steep * 0.5;
    vec3 between = glitter_dir + towards;
    vec3 shine = vec3(0.0);
#if GLITTER
    float path = glint(between, slope * 0.5, tolerance * 2.6);
    shine = glitter_color * (glint(between, ruffled, tolerance) * (0.1 + path) + 0.045 * path) * sun;
#endif
#if LAMPS
    for (int i = 0; i < (FINE == 1 ? glinting_count : LAMPS); i++) {
        between = normalize(glinting[2 * i].xyz - point) + towards;
        float streak = glint(between, ruffled * 0.8, tolerance * 1.2);
#if FINE
        streak = (streak + 0.03) * glint(between, slope * 0.3, tolerance * 2.1);
#endif
        shine += glinting[2 * i + 1].rgb * streak;
    }
#endif
    shine *= min(depth * 6.0, 1.0);
    // What is reflected has come through the haze already.
    float hazed = air.a * (1.0 - fresnel * (1.0 - air.a));

#if FINE
    vec3 light = water_light(sun) + 0.5 * lamp_light(point, vec3(0.0, 1.0, 0.0));
    vec3 body = mix(SHALLOW, DEEP, deep) * light * facing + EYE_SHEEN * sheen * sheen * 1.5;
    vec4 bent = textureLod(refraction, uv + lean.yx * min(depth, 1.5) * 1.6 / (2.0 + metres), 0.0);
    vec3 bed = undevelop(bent.a > 0.01 ? textureLod(refraction, uv, 0.0).rgb : bent.rgb);
    // Crests gather the sun into a net of light on the bed.
    float caustic = smoothstep(0.15, 0.55, here.net) * min(depth * 2.5, 1.0) * min(light_color.g, 1.0) * sun;
    bed *= 1.0 + 0.7 * caustic * clamp(2.0 - level, 0.0, 1.0);
    vec3 color = mix(body, bed, exp(-depth * ABSORBED_PER_M * (1.0 + 0.6 * grazing)));
    color = mix(mix(color, undevelop(min(mirrored, 0.9)), fresnel) + shine, light * 1.05, foam);
    color = develop(mix(color, air.rgb, hazed));
    float opacity = 1.0;
#else
    float clear = 1.0 - min(depth * ABSORBED_PER_M.g * (1.5 + grazing) / 4.4, 1.0);
    clear *= clear;
    float murk = 1.0 - clear * clear;
    vec3 body = mix(shallow_color, deep_color, deep) * (0.4 + 0.6 * facing) + EYE_SHEEN * sheen * 3.0;
    // Layers are laid over the bed one by one, with colour multiplied by opacity.
    vec4 water = mix(vec4(body, 1.0) * murk, vec4(mirrored, 1.0), fresnel * (1.6 - 0.7 * fresnel));
    shine /= 0.4 + shine;
    water += (1.0 - water) * vec4(shine, max(shine.r, shine.b));
    water = mix(water, vec4(foam_color, 1.0), foam);
    float opacity = water.a;
    vec3 color = mix(water.rgb * (1.0 / max(opacity, 0.01)), air.rgb, hazed);
#endif
#if MARKS
    color = with_marks(color, point.xz);
#endif
    fragment = vec4(color, opacity);
}
