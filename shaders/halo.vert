// The glow of misty air round each lamp.
#include "air.glsl"
#include "luck.glsl"

out vec2 within;
flat out vec3 glow;

void main() {
    int lamp = gl_VertexID / 6;
    vec3 towards = lamps[2 * lamp].xyz - viewer, light = lamps[2 * lamp + 1].rgb;
    float metres = length(towards), radius_m = 0.3 * inversesqrt(lamps[2 * lamp].w);
    // It is drawn nearer than the lamp is, to clear the wall that the lamp hangs on.
    float nearer = max(1.0 - 1.2 / metres, 0.5);
    within = square_corner(gl_VertexID);
    glow = light / (1.0 + light.r) * fog * sqrt(through_mist(lamps[2 * lamp].xyz, metres)) * smoothstep(1.0, 5.0, metres);
    vec3 off = (normalize(ray_right) * within.x + normalize(ray_up) * within.y) * radius_m;
    gl_Position = view_projection * vec4(viewer + (towards + off) * nearer, 1.0);
}
