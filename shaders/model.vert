// FINE lights each pixel; otherwise colours are developed here. VEIL lets foliage thin out.
// A TEXTURED model is lit here as if its texture were white, and again as if black, and each pixel lies between.
// Past PLAIN_M, unless that is 0, lamps and shadows have faded, so a program without LAMPS or CASCADES can take over.
#include "instance.glsl"
#include "air.glsl"
#include "film.glsl"
#include "shadow_points.glsl"
#if FINE
#include "sunshine.glsl"
#endif

out vec3 shaded;  // its colour in shadow
#if CASCADES > 0 || FINE
out vec3 sunned;  // what direct light adds
#endif
#if FINE
out vec3 albedo;
out vec3 normal;
#endif
#if VEIL || FINE
out vec4 point_leafy;
#endif
#if TEXTURED
out vec4 black_snow;  // its colour where the texture is black, and how far snow hides the texture
#endif

// A window is dark glass by day, so when lit it takes the colour of the flame behind it. A fire keeps its own.
vec3 glow_of(Vertex vertex) {
    float brightest = max(max(vertex.color.r, vertex.color.g), max(vertex.color.b, 1e-3));
    vec3 own = vertex.color / brightest * vec3(1.0, 0.75, 0.45);
    vec3 flame = mix(vec3(1.0, 0.46, 0.09), own, smoothstep(0.55, 0.85, brightest));
    return 1.9 * (flame * max(vertex.glow, 0.0) * lamp_level + vertex.color * max(-vertex.glow, 0.0));
}

vec3 highlight_of(Vertex vertex) {
    float strength = (source.w == lit_row ? 1.0 : max(highlight_pose.x, 0.0)) * (0.85 + 0.15 * swing(vec2(seconds * 0.8)).x);
    float rim = 1.0 - abs(dot(vertex.normal, normalize(viewer - vertex.point)));
    return strength * (vec3(1.0, 0.62, 0.2) * (0.03 + 0.25 * rim * rim * rim) + vertex.color * 0.45);
}

// Snow settles in patches on what faces up, but not on flames, or on people and animals.
float snow_on(Vertex vertex) {
    vec2 drifts = swing(vec2(dot(vertex.point, vec3(0.23, 0.31, 0.11)), dot(vertex.point, vec3(-0.13, 0.17, 0.29))));
    float settled = clamp(lying_snow * 2.6 - 0.8 + 0.4 * (drifts.x + drifts.y), 0.0, 1.0);
    float lies = smoothstep(0.2, 0.52, vertex.normal.y) * (source.z > 0.0 ? 0.3 : 0.94);
    // Foliage stays green where it is sheltered, or a tree would vanish against a white hill.
    if (vertex.sway > 0.0 || source.w >= 0.0) lies = lies * 0.8 * smoothstep(0.7, 1.15, vertex.shade) + 0.03;
    return highlight_pose.y < 0.0 && vertex.glow == 0.0 ? settled * lies : 0.0;
}

// The sky, mirrored in a film of water.
vec3 sheen_of(Vertex vertex) {
    float grazing = 1.0 - abs(dot(vertex.normal, normalize(viewer - vertex.point)));
    return horizon * (0.03 + 0.4 * grazing * grazing * grazing) * clamp(vertex.normal.y * 1.6, 0.0, 1.0);
}

// All the light that is not scattered by its surface.
vec3 added_to(Vertex vertex, vec4 air) {
    vec3 added = air.rgb * air.a + glow_of(vertex) * (1.0 - air.a) + highlight_of(vertex);
#if IN_WET
    added += sheen_of(vertex) * (vertex.sway > 0.0 ? 0.0 : wet * (1.0 - air.a));
#endif
    return added;
}

void main() {
    Vertex vertex = instance_vertex();
    // Bent grass shows its pale side, and so a gust can be seen crossing a meadow.
    vertex.color *= 1.0 + vertex.sway * vertex.gust * min(wind.z * 1.5, 0.8);
#if IN_WET
    vertex.color *= 1.0 - wet * (0.2 + 0.14 * vertex.normal.y);
#endif
    float snowed = 0.0;
#if IN_SNOW
    snowed = snow_on(vertex);
    vertex.color = mix(vertex.color, snow_color() * min(vertex.shade, 1.0), snowed);
#endif
    float leafy = vertex.sway > 0.0 && source.z == 0.0 ? 1.0 : 0.0;
#if PLAIN_M > 0
    float near = clamp((1.0 - distance(vertex.point, eye) / float(PLAIN_M)) * 4.0, 0.0, 1.0);
#else
    float near = 1.0;
#endif
    vec4 air = haze(vertex.point);
    // A lit window shows only its own light.
    vec3 color = vertex.color * (1.0 - air.a) * (1.0 - clamp(vertex.glow * lamp_level, 0.0, 0.85));
    // Some light comes through leaves, which keeps the underside of a crown from going black.
    vec3 light = sky_light(vertex.normal) + leafy * (light_color * 0.07 + ambient * 0.8 * max(-vertex.normal.y, 0.0));
#if IN_CAVE
    // Foes and chests stand out from the rock even where no lamp reaches.
    light += vec3(0.26, 0.22, 0.16) * (0.35 + 0.65 * max(dot(vertex.normal, normalize(eye - vertex.point)), 0.0));
#endif
#if LAMPS && !FINE
    light += lamp_light(vertex.point, vertex.normal) * near;
#endif
    vec3 dark = color * light + added_to(vertex, air);
#if TEXTURED
    Vertex black = vertex;
    black.color = vec3(0.0);
    black_snow = vec4(added_to(black, air), snowed);
#endif
    vec3 sun = color * sun_light(vertex.normal);
#if FINE
    sun *= past_clouds(vertex.point) * past_hills(position + vec3(0.0, 2.0, 0.0));
    shaded = dark;
    sunned = sun;
    albedo = color;
    normal = vertex.normal;
#elif TEXTURED && CASCADES > 0
    shaded = dark + sun * (1.0 - near);
    sunned = sun * near;
#elif TEXTURED
    shaded = dark + sun;
#elif CASCADES > 0
    shaded = develop(dark + sun * (1.0 - near));
    sunned = develop(dark + sun) - shaded;
#else
    shaded = develop(dark + sun);
#endif
#if VEIL || FINE
#if IN_CAVE
    leafy = source.w >= 0.0 ? 1.0 : leafy;  // stalagmites hide a rider as trees do
#endif
    point_leafy = vec4(vertex.point, highlight_pose.x < 0.0 ? highlight_pose.x : leafy);
#endif
    find_shadow_points(vertex.point, vertex.normal);
    gl_Position = view_projection * vec4(vertex.point, 1.0);
#if CLIP
    gl_ClipDistance[0] = vertex.point.y - floor_y;
#endif
}
