// One triangle for each raindrop, or with FLAKES each snowflake. They fill the world in repeating boxes of three sizes,
// and the copy nearest the view is drawn, so they stay where they are as the camera moves.
#include "air.glsl"
#include "film.glsl"
#include "light.glsl"
#include "luck.glsl"

uniform float count;
out vec2 within;
flat out vec4 paint;

void main() {
    int drop = gl_VertexID / 3;
    vec4 luck = luck_of(drop);
    vec3 box = vec3(1.0, 0.6, 1.0) * (drop % 3 == 0 ? 12.0 : drop % 3 == 1 ? 24.0 : 46.0);
    vec2 corner = triangle_corner(gl_VertexID);
#if FLAKES
    vec2 gone = wind_travel * (0.25 + 0.15 * luck.w) + swing(seconds * vec2(0.21, 0.27) + luck.xz * 40.0) * 0.16;
    float fall_mps = 0.8 + 0.6 * luck.w;
#else
    vec2 gone = wind_travel * 0.55;
    float fall_mps = 9.0 + 3.0 * luck.w;
#endif
    vec3 middle = viewer + ray_ahead * box * 0.42;
    vec3 off = fract(luck.xyz + (vec3(gone.x, -seconds * fall_mps, gone.y) - middle) / box) - 0.5;
    vec3 point = middle + off * box, ray = point - viewer;
    float metres = length(ray), pixel_m = metres / focal_px;
    vec3 inside = min((0.5 - abs(off)) * 10.0, 1.0);
    float opacity = inside.x * inside.y * inside.z * clamp(metres - 0.9, 0.0, 1.0) * min((count - float(drop)) * 0.05, 1.0);
    vec3 light = lamp_light(point, vec3(0.0)) * 3.0;
#if FLAKES
    float radius_m = 0.011 + 0.012 * luck.w + box.x * 0.0003, shown_m = max(radius_m, pixel_m * 1.1);
    point += (normalize(ray_right) * corner.x + normalize(ray_up) * corner.y) * shown_m;
    light += ambient * 2.8 + light_color * 0.5;
    opacity *= 0.95 * radius_m / shown_m;
#else
    vec2 drift_mps = wind.xy * (0.8 + 12.2 * wind.z) * 0.55;
    vec3 streak = vec3(-drift_mps.x, fall_mps, -drift_mps.y) * (0.012 + box.x * 0.0005);
    float radius_m = 0.003 + box.x * 0.00014, shown_m = max(radius_m, pixel_m * 0.8);
    point += normalize(cross(ray, streak)) * corner.x * shown_m + streak * corner.y;
    light += ambient * 1.1 + horizon * 0.9 + light_color * 0.3 + 0.04;
    opacity *= (0.16 + 0.34 * luck.w * luck.w) * sqrt(radius_m / shown_m);
#endif
    within = corner;
    paint = vec4(develop(light), opacity);
    gl_Position = view_projection * vec4(point, 1.0);
}
