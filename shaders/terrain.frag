#include "air.glsl"
#include "film.glsl"
#include "light.glsl"
#include "marks.glsl"
#include "shadow.glsl"
#include "sunshine.glsl"
#include "wear.glsl"

uniform sampler2D ground_colors;  // the square root of linear colour; the trail's distance field
uniform vec3 trail_colors[2];

in vec3 point;
in vec4 normal_facets;
in vec4 air;
#if !FINE
in vec3 lamplight;
#endif
out vec4 fragment;

// What wet ground mirrors: the sky, and with FINE the lamps, drawn out into streaks.
vec3 mirrored_in_ground(vec3 ray, vec2 ripple) {
    vec3 light = mix(horizon, zenith, clamp(-ray.y * 1.2 + ripple.x, 0.0, 1.0)) * 1.15;
#if FINE
    vec3 bounce = normalize(vec3(ray.x, -ray.y, ray.z) + ripple.xyx * 0.12);
    for (int i = 0; i < int(lamp_count); i++) {
        vec3 to_lamp = lamps[2 * i].xyz - point, off = (normalize(to_lamp) - bounce) * vec3(20.0, 5.0, 20.0);
        off.xz -= bounce.xz * dot(off.xz, bounce.xz);
        float aligned = step(0.0, dot(to_lamp.xz, bounce.xz)) * exp(-dot(off, off));
        light += lamps[2 * i + 1].rgb * aligned * 1.6 / (1.0 + dot(to_lamp, to_lamp) * lamps[2 * i].w);
    }
#endif
    return light;
}

void main() {
    vec4 ground = texture(ground_colors, ((point.xz + land_half_m) / cell_m + 0.5) / land_corners, -1.0);
    vec3 albedo = ground.rgb * ground.rgb;
    float trail_m = (ground.a - 0.5) * 2.0 * TRAIL_RANGE_M;
    float depth = water_level - point.y;
#if CLIP
    vec4 grain = vec4(0.5);
#elif FINE
    vec4 grain = texture(noise, point.xz / 23.0);
#else
    // Without mipmaps, which cost software GL more than the sample does, the grain must fade before it sparkles.
    vec4 grain = mix(vec4(0.5), texture(noise, point.xz / 23.0), clamp(1.0 - air.a * 16.0, 0.0, 1.0));
#endif
    albedo *= vec3(0.84, 0.9, 0.8) + (grain.g - 0.5) * vec3(0.42, 0.26, 0.2);

    float worn = trail_m + (grain.b - 0.5) * 0.7;
#if !CLIP
    // Trodden grass first yellows, and then gives way to the trail's earth in patches.
    float trodden = wear_at(point.xz);
    albedo = mix(albedo, mix(albedo, trail_colors[0] * 0.8, 0.42), clamp(trodden * (1.2 + 2.0 * grain.b), 0.0, 1.0));
    worn = max(worn, min(trodden * 2.0 - 1.1 + (grain.b - 0.5) * 0.9, 0.45) - 9.0 * max(0.1 - trodden, 0.0));
#endif
    vec3 earth = mix(trail_colors[0], trail_colors[1], grain.g) * (0.8 + 0.2 * clamp(worn * 1.4, 0.0, 1.0));
#if FINE
    vec4 fine = texture(noise, point.zx / 5.3);
    worn += (fine.b - 0.5) * 0.3;
    earth *= 0.97 + 0.08 * fine.g + 0.22 * smoothstep(0.8, 0.86, fine.a) - 0.16 * smoothstep(0.8, 0.86, 1.0 - fine.a);
    albedo *= 0.94 + 0.12 * fine.b;
#endif
    float edge = clamp(0.5 + worn / (0.08 + 1.5 * fwidth(worn)), 0.0, 1.0), dry = clamp(-depth * 6.0, 0.0, 1.0);
    albedo = mix(albedo, earth, dry * (0.8 * edge + 0.2 * clamp(worn + 0.9, 0.0, 1.0)));
    albedo *= 0.72 + 0.28 * dry;

    vec3 facet = normalize(cross(dFdx(point), dFdy(point)));
    vec3 normal = normalize(mix(normal_facets.xyz, facet * sign(facet.y), normal_facets.w));
#if FINE && !CLIP
    // Close up, a cliff breaks into slanting facets smaller than the terrain's own.
    float cliff = clamp((0.85 - normal_facets.y) * 14.0, 0.0, 1.0) * clamp(1.0 - air.a * 9.0, 0.0, 1.0);
    vec2 face = vec2(dot(point, vec3(0.3, 0.12, 0.21)), dot(point, vec3(0.09, 0.7, -0.13)));
    face += abs(fract(face.yx * vec2(0.41, 0.29)) - 0.5) * 1.7;
    vec2 slab = floor(face), within = face - slab;
    float tone = fract(fract(dot(slab, vec2(0.137, 0.271))) * fract(dot(slab, vec2(0.59, 0.173))) * 23.0 + step(within.x, within.y) * 0.31);
    tone = fract(tone + floor(dot(point, vec3(-0.17, 0.06, 0.2)) + tone) * 0.38);
    albedo *= 1.0 + cliff * (0.5 * tone + 0.16 * within.y - 0.22);
#endif
    float sun = sunlit();
#if FINE
    sun *= past_clouds(point) * past_hills(point);
    albedo *= 1.0 + (gust_at(point.xz) - 0.3) * min(wind.z * 0.6, 0.3) * (1.0 - edge) * clamp(1.0 - air.a * 12.0, 0.0, 1.0);
#endif
#if IN_WET
    float hollow = grain.g + (grain.b - 0.5) * 0.25 - 0.2 * clamp(worn, 0.0, 1.0);
    float puddle = clamp((wet * 0.42 - 0.12 - hollow) * 30.0, 0.0, 1.0) * edge * dry * clamp((normal.y - 0.985) * 150.0, 0.0, 1.0) * min(wet * 4.0, 1.0);
    albedo *= (1.0 - wet * (0.3 + 0.25 * edge) * dry) * (1.0 - 0.55 * puddle);
#endif
#if IN_SNOW
    float drift = grain.g * 0.7 + grain.b * 0.3 + edge * (0.25 + 0.24 * clamp(worn * 2.0, 0.0, 1.0)) + max(0.8 - normal.y, 0.0) * 1.6;
    float snowy = clamp((lying_snow * 0.8 + 0.12 - drift) * (9.0 - 4.0 * edge), 0.0, 1.0) * min(lying_snow * 6.0, 1.0) * dry;
    albedo = mix(albedo, albedo * vec3(0.42, 0.42, 0.55), lying_snow * edge * dry);
    vec3 drifted = snow_color() * mix(vec3(0.62, 0.72, 0.88), vec3(1.2, 1.16, 1.1), grain.g * 0.75 + grain.b * 0.25);
    albedo = mix(albedo, drifted, max(snowy, 0.08 * lying_snow * dry));
#endif
    vec3 light = sky_light(normal) + sun_light(normal) * sun;
#if FINE
    light += lamp_light(point, normal);
#else
    light += lamplight;
#endif
    light *= albedo;
#if IN_WET
    vec3 ray = normalize(point - viewer);
    vec2 ripple = (grain.ba - 0.5) * (1.0 - 0.8 * puddle) + swing(grain.ab * 5.0 + seconds * 1.7) * 0.07 * rain * puddle;
    float grazing = 1.0 - abs(ray.y);
    light += mirrored_in_ground(ray, ripple) * (0.2 + 0.8 * grazing * grazing) * (wet * dry * (0.025 + 0.09 * edge) + 0.6 * puddle);
#endif
    vec3 color = develop(mix(light, air.rgb, air.a));
#if MARKS
    color = with_marks(color, point.xz);
#endif
    fragment = vec4(color, step(depth, 0.0));
}
