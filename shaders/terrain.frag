#include "film.glsl"
#include "light.glsl"
#include "marks.glsl"
#include "shadow.glsl"

uniform sampler2D ground_colors;  // the square root of linear colour; the trail's distance field
uniform sampler2D noise;
uniform vec3 trail_colors[2];

in vec3 point;
in vec4 normal_facets;
in vec4 air;
#if !FINE
in vec3 lamplight;
#endif
out vec4 fragment;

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
    float sun = sunlit();
#if FINE
    float cloud = texture(noise, point.xz / 1900.0 + seconds * vec2(0.0016, 0.0006)).r;
    sun *= 1.0 - 0.4 * smoothstep(0.56, 0.66, cloud) * smoothstep(90.0, 300.0, distance(point, eye));
#endif
    vec3 light = sky_light(normal) + sun_light(normal) * sun;
#if FINE
    light += lamp_light(point, normal);
#else
    light += lamplight;
#endif
    vec3 color = develop(mix(albedo * light, air.rgb, air.a));
#if MARKS
    color = with_marks(color, point.xz);
#endif
    fragment = vec4(color, step(depth, 0.0));
}
