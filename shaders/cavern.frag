#include "film.glsl"
#include "light.glsl"
#include "marks.glsl"

uniform sampler2D noise;

in vec3 point;
in vec4 albedo_wall;
in vec4 air;
in vec3 glow_color;
in vec3 glow_towards;
flat in vec4 facet;
out vec4 fragment;

void main() {
    vec3 normal = normalize(normalize(cross(dFdx(point), dFdy(point))) * upright + facet.xyz);
    vec3 albedo = albedo_wall.rgb * (1.0 + facet.w);

    // Strata dip a little across the cave, and show on whatever is steep.
    vec2 folds = abs(fract(point.xz * vec2(0.043, 0.057)) - 0.5);
    float level = point.y * 1.05 + (folds.x - folds.y) * 2.6, bed = floor(level);
    float tone = fract(bed * bed * 0.37 + bed * 0.11) - 0.5 + (level - bed - 0.5) * 0.35;
    albedo *= 1.0 + tone * vec3(0.56, 0.46, 0.34) * albedo_wall.a * clamp(1.6 - 2.0 * abs(normal.y), 0.0, 1.0);
#if FINE
    albedo *= 0.94 + 0.12 * texture(noise, (point.xz + point.y * vec2(0.8, 0.6)) / 17.0).b;
#endif
    float over_water = point.y - water_level;
    albedo *= 0.7 + 0.3 * clamp(over_water * 4.0, 0.0, 1.0);

    vec3 lamplight = lit_by(Glow(glow_color, glow_towards), normal) + listed_lamps(point, normal);
    vec3 light = albedo * (sky_light(normal) + sun_light(normal) + softened(lamplight));
    vec3 color = develop(mix(light, air.rgb, air.a));
#if MARKS
    color = mix(with_marks(color, point.xz), color, albedo_wall.a);
#endif
    // Dark slopes of colour would show bands. Alpha tells the water what is above it.
    fragment = vec4(color + (dither(gl_FragCoord.xy) - 0.5) / 255.0, step(0.0, over_water));
}
