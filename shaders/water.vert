#include "air.glsl"
#include "film.glsl"
#include "shadow_points.glsl"
#include "water_light.glsl"
#include "waves.glsl"

uniform sampler2D noise;

in vec2 corner;
in vec3 tile;  // column, row, and quads along a side

out vec3 point;
out vec4 air;
out float steep;
out float stagger;  // so that waves do not reach the whole shore at once
// Software GL would work these out again for every pixel.
flat out vec3 glitter_color;
flat out vec3 glitter_dir;
#if !FINE
flat out vec3 shallow_color;
flat out vec3 deep_color;
flat out vec3 foam_color;
#endif

void main() {
    float side_m = TILE_CELLS * cell_m;
    vec2 share = corner / tile.z;
    // An edge that is too far off to heave may border a plain square. Its vertices gather at its ends, to leave no crack.
    vec2 from_eye = tile.xy * side_m - land_half_m - eye.xz;
    vec2 across = from_eye + share * side_m, along = max(max(from_eye, -from_eye - side_m), 0.0);
    vec2 gathered = step(0.499, abs(share.yx - 0.5)) * step(HEAVE_M * HEAVE_M, across.yx * across.yx + along * along);
    vec2 ground = (tile.xy + mix(share, step(0.5, share), gathered)) * side_m - land_half_m;
    ground = min(ground, land_half_m);

    // Gusts roughen the lake in patches.
    float gust = textureLod(noise, (ground - wind_travel * 0.5) / 610.0, 0.0).g;
    steep = steepness() * (0.2 + 1.6 * gust);
    stagger = dot(ground, vec2(0.037, 0.029));
    float near = 1.0 - smoothstep(0.6 * HEAVE_M, HEAVE_M, distance(ground, eye.xz));
    point = vec3(ground.x, water_level + swell_at(drifted_place(ground), NEAREST_LEVEL).height_m * steep * near, ground.y);
    air = haze(point);

    bool by_day = sun_dir.y > -0.1;
    vec3 source = by_day ? sun_dir : moon_dir;
    glitter_color = light_color * (by_day ? vec3(1.5, 1.3, 1.0) : vec3(5.5, 4.6, 2.8));
    // Lower than this, the ring of mountains hides it.
    glitter_color *= smoothstep(0.1, 0.2, source.y) * (1.0 - overcast);
    // The path is drawn wider and farther out than it would be, so that it shows from the saddle.
    glitter_dir = normalize(source * vec3(1.0, 0.5, 1.0)) + vec3(0.0, 0.3, 0.0);
#if !FINE
    vec3 light = water_light(1.0);
    air.rgb = develop(air.rgb);
    shallow_color = develop(SHALLOW * light);
    deep_color = develop(DEEP * light);
    foam_color = develop(light * 1.05);
#endif
    find_shadow_points(point, vec3(0.0));
    gl_Position = view_projection * vec4(point, 1.0);
}
