// FINE water paints the bed itself, refracted. Otherwise it is blended over the bed.
#include "air.glsl"
#include "film.glsl"
#include "light.glsl"
#include "marks.glsl"

uniform sampler2D heights;
uniform sampler2D noise;
uniform sampler2D reflection;
uniform sampler2D refraction;

in vec3 point;
in vec4 air;
out vec4 fragment;

const vec3 SHALLOW = vec3(0.045, 0.27, 0.25), DEEP = vec3(0.012, 0.105, 0.18);
const vec3 ABSORBED_PER_M = vec3(1.5, 0.75, 0.7);

void main() {
    vec2 on_land = ((point.xz + land_half_m) / cell_m + 0.5) / land_corners;
    float depth = max(point.y - textureLod(heights, on_land, 0.0).r, 0.0);
    vec3 towards = eye - point;
    float metres = length(towards);
    towards /= metres;

    vec4 broad = texture(noise, point.xz / 61.0 + seconds * vec2(0.0061, 0.0034));
    vec4 ripple = texture(noise, mat2(0.8, 0.6, -0.6, 0.8) * point.xz / 27.0 - seconds * vec2(0.011, -0.007));
    vec2 slope = (broad.gb - 0.5) * 0.5 + (ripple.bg - 0.5) * 0.55;
#if FINE
    vec4 fine = texture(noise, point.zx / 9.0 + slope * 0.02 + seconds * vec2(0.021, 0.026));
    slope += (fine.gb - 0.5) * 0.42;
    ripple.a = 0.5 * (ripple.a + fine.b);
#else
    slope /= 1.0 + metres * metres * 0.0001;  // there are no mipmaps to calm far water
#endif
    vec3 normal = normalize(vec3(slope.x * 0.42, 1.0, slope.y * 0.42));

    vec2 uv = gl_FragCoord.xy * pixel;
    vec2 bend = slope * vec2(0.035, 0.07) * min(depth * 1.5, 1.0) / (1.0 + metres * 0.012);
    vec3 mirrored = undevelop(min(texture(reflection, uv + bend).rgb, 0.88));
    float grazing = 1.0 - clamp(dot(normal, towards), 0.0, 1.0);
    float fresnel = (0.05 + 0.66 * grazing * grazing * grazing * grazing) * min(depth * 5.0, 1.0);

    // The faint light from the eye keeps water readable in the dark.
    vec3 light = ambient + light_color * (0.15 + 0.55 * dot(normal, light_dir)) + 0.06;
    vec3 body = mix(DEEP, SHALLOW, 1.0 / (1.0 + depth * depth * 0.3)) * light;

    vec3 bounce = reflect(-towards, normal);
    vec3 source = sun_dir.y > -0.1 ? sun_dir : moon_dir;
    float glint = smoothstep(0.9925, 0.9985, dot(bounce, source)) * smoothstep(0.42, 0.6, ripple.a);
    vec3 shine = light_color * glint * 2.2;
#if FINE
    for (int i = 0; i < int(lamp_count); i++) {
        vec3 to_lamp = lamps[2 * i].xyz - point;
        float squared = dot(to_lamp, to_lamp);
        float aligned = smoothstep(0.985, 0.999, dot(bounce, to_lamp) * inversesqrt(squared));
        shine += lamps[2 * i + 1].rgb * aligned * 0.15 / (1.0 + squared * lamps[2 * i].w);
    }
#endif

    float lap = depth + (ripple.b - 0.5) * 0.08 + (ripple.a - 0.5) * 0.12;
    float band = abs(fract(lap * 2.6 + seconds * 0.16 + broad.g) - 0.5);
    float foam = max(1.0 - smoothstep(0.035, 0.06, lap), 0.6 * (1.0 - smoothstep(0.03, 0.07, band)) * (1.0 - smoothstep(0.1, 0.42, lap)));
    foam *= 0.65 * min(depth * 40.0, 1.0);

#if FINE
    vec4 bent = texture(refraction, uv + bend * 0.6);
    vec3 bed = undevelop(bent.a > 0.01 ? texture(refraction, uv).rgb : bent.rgb);
    bed *= 1.0 + 0.5 * (1.0 - smoothstep(0.0, 0.07, abs(ripple.b - broad.a))) * min(depth * 2.0, 1.0);
    vec3 color = mix(body, bed, exp(-depth * ABSORBED_PER_M * (1.0 + 0.6 * grazing)));
    color = mix(mix(color, mirrored, fresnel) + shine, light * 1.05, foam);
    float opacity = 1.0;
#else
    float murk = 1.0 - exp(-depth * ABSORBED_PER_M.g * (1.5 + grazing));
    float opacity = 1.0 - (1.0 - murk) * (1.0 - fresnel) * (1.0 - foam);
    vec3 color = mix(mix(body * murk, mirrored, fresnel) + shine, light * 1.05, foam) / max(opacity, 0.01);
#endif
    // What is reflected or refracted has come through the haze already.
    color = develop(mix(color, air.rgb, air.a * (1.0 - fresnel)));
    fragment = vec4(with_marks(color, point.xz), opacity);
}
