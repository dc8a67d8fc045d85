#include "instance.glsl"
#include "air.glsl"
#include "shadow_points.glsl"

out vec3 shaded;  // its colour in shadow
out vec3 sunned;  // what direct light adds
out vec4 point_leafy;
#if PIXEL_LAMPS
out vec3 albedo;
out vec3 normal;
#endif

void main() {
    Vertex vertex = instance_vertex();
    bool tuft = source.z > 0.0;
    float leafy = vertex.sway > 0.0 ? 1.0 : 0.0;
    vec4 air = haze(vertex.point);
    vec3 color = vertex.color * (1.0 - air.a);

    vec3 light = sky_light(vertex.normal) + light_color * (tuft ? 0.02 : 0.07 * leafy);
#if PIXEL_LAMPS
    albedo = color;
    normal = vertex.normal;
#else
    light += lamp_light(vertex.point, vertex.normal);
#endif
    shaded = color * light + air.rgb * air.a;
    sunned = color * sun_light(vertex.normal);

    // A window is dark glass by day, so lit it takes the colour of the flame behind it. A fire keeps its own.
    float brightest = max(max(vertex.color.r, vertex.color.g), max(vertex.color.b, 1e-3));
    vec3 flame = mix(vec3(1.0, 0.56, 0.17), vertex.color / brightest * vec3(1.0, 0.8, 0.55), smoothstep(0.3, 0.6, brightest));
    shaded += (flame * max(vertex.glow, 0.0) * lamp_level + vertex.color * max(-vertex.glow, 0.0)) * (1.0 - air.a) * 1.6;

    float highlight = source.w == lit_row ? 1.0 : highlight_pose.x;
    float rim = 1.0 - abs(dot(vertex.normal, normalize(viewer - vertex.point)));
    float pulse = 0.85 + 0.15 * swing(vec2(seconds * 0.8)).x;
    shaded += highlight * pulse * (vec3(1.0, 0.62, 0.2) * (0.035 + 0.6 * rim * rim * rim) + vertex.color * 0.3);

    point_leafy = vec4(vertex.point, tuft ? 0.0 : leafy);
    find_shadow_points(vertex.point, vertex.normal);
    gl_Position = view_projection * vec4(vertex.point, 1.0);
#if CLIP
    gl_ClipDistance[0] = vertex.point.y - floor_y;
#endif
}
