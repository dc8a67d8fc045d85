// Vertices are fetched from one texture that holds every mesh, so that one call can draw many models.
// render/meshes.py packs them. ANIMATED adds bones and spins.
#include "needs.glsl"
#include "wear.glsl"
#include "weather.glsl"

uniform usampler2D meshes;
uniform sampler2D bones;

in vec3 position;
in vec4 rotation;
in vec3 scale;
in vec3 tint;
in vec2 highlight_pose;
in uvec4 dyes;
in vec4 source;  // first vertex, vertex count, the distance at which a tuft has gone (or 0), scenery row

#if TEXTURED
uniform sampler2D atlas_cells;
out vec2 uv;
flat out vec4 cell;
flat out uint manner;
#endif

struct Vertex {
    vec3 point;
    vec3 normal;
    vec3 color;
    float shade;
    float glow;
    float sway;
    float gust;
};

uvec4 mesh_texel(int vertex, int part) {
    return texelFetch(meshes, ivec2((vertex & 1023) * 2 + part, vertex >> 10), 0);
}

vec4 bytes(uint word) {
    return vec4((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & 255u);
}

vec3 turned(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

mat3x4 posed_bone(float index) {
    int bone = int(highlight_pose.y + index);
    ivec2 at = ivec2((bone & 255) * 3, bone >> 8);
    return mat3x4(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0), texelFetch(bones, at + ivec2(2, 0), 0));
}

// How far the wind carries a vertex whose sway is 1.
vec3 blown(vec3 point, float gust) {
    vec2 flutter = swing(seconds * vec2(0.37, 0.83) - vec2(dot(point.xz, vec2(0.07, 0.05)), dot(point.xz, vec2(0.19, 0.23))));
    float lean = wind.z * (0.15 + gust) + flutter.x * (0.05 + 0.2 * wind.z);
    vec2 off = wind.xy * lean + vec2(wind.y, -wind.x) * flutter.y * (0.03 + 0.12 * wind.z);
    // A tree's crown swings much farther than a blade of grass or a flag.
    float reach = source.w >= 0.0 && source.z == 0.0 ? 0.5 + 0.4 * clamp(point.y - position.y, 0.0, 8.0) : 0.5;
    return vec3(off.x, -0.25 * lean * lean, off.y) * reach;
}

Vertex instance_vertex() {
    // A call draws as many vertices as its largest mesh has; the spare ones of a smaller mesh collapse on its last.
    int first = int(source.x);
    int index = first + min(gl_VertexID, int(source.y) - 1);
    uvec4 shape = mesh_texel(index, 0), look = mesh_texel(index, 1);
    vec4 parts = bytes(shape.w);  // bone, spin, dye, sway
    vec3 point = uintBitsToFloat(shape.xyz);
    vec3 normal = bytes(look.x).xyz / 127.0 - 1.0;
#if ANIMATED
    if (parts.y > 0.0) {
        vec4 pivot = uintBitsToFloat(mesh_texel(first - int(parts.y), 0));
        vec3 axis = uintBitsToFloat(mesh_texel(first - int(parts.y), 1).xyz);
        float angle = 0.5 * mod(pivot.w * seconds + position.x + position.z, 6.2831853);
        vec4 spin = vec4(axis * sin(angle), cos(angle));
        point = pivot.xyz + turned(spin, point - pivot.xyz);
        normal = turned(spin, normal);
    }
    if (highlight_pose.y >= 0.0) {
        mat3x4 posed = posed_bone(parts.x);
#if SKINNED
        uvec4 skin = mesh_texel(index + int(source.y), 1);
        if (skin.y != 0u) {
            vec4 joints = bytes(skin.x), weights = bytes(skin.y) / 255.0;
            posed = posed * weights.x + posed_bone(joints.y) * weights.y + posed_bone(joints.z) * weights.z + posed_bone(joints.w) * weights.w;
        }
#endif
        point = vec4(point, 1.0) * posed;
        normal = vec4(normal, 0.0) * posed;
    }
#endif
    float grown = source.z > 0.0 ? clamp((1.0 - distance(position, eye) / source.z) * 3.5, 0.0, 1.0) : 1.0;
    // Feet flatten tufts, and then wear them away.
    if (source.z > 0.0) grown *= clamp(1.0 - wear_at(position.xz) * (2.0 + 3.0 * fract(position.x * 5.1 + position.z * 9.7)), 0.0, 1.0);
#if IN_SNOW
    // Snow buries most tufts, one after another.
    if (source.z > 0.0) grown *= clamp(1.0 + (fract(position.x * 7.3 + position.z * 3.1) - 1.0) * lying_snow * 3.0 - lying_snow * 0.2, 0.0, 1.0);
#endif
    vec3 color = bytes(look.y).rgb / 255.0;
#if TEXTURED
    uvec4 paint = mesh_texel(index + int(source.y), 0);
    int picture = int(paint.w & 65535u) - 1;
    vec4 stain = bytes(paint.z) / 255.0;
    uv = uintBitsToFloat(paint.xy);
    cell = picture < 0 ? vec4(0.0) : vec4(texelFetch(atlas_cells, ivec2(picture, 0), 0).xyz, stain.a);
    manner = paint.w >> 16;
    if (picture >= 0) color = stain.rgb;
#endif
    color *= color;
    vec4 dye = bytes(parts.z < 1.5 ? dyes.x : parts.z < 2.5 ? dyes.y : parts.z < 3.5 ? dyes.z : dyes.w) / 255.0;
    if (parts.z > 0.0 && dye.a > 0.0) color = dye.rgb * (dye.rgb * (dye.rgb * 0.305306 + 0.682171) + 0.012523);

    Vertex vertex;
    vertex.sway = parts.w / 255.0;
    vertex.point = position + turned(rotation, point * scale * grown);
    vertex.gust = gust_at(position.xz);
    vertex.point += blown(vertex.point, vertex.gust) * (vertex.sway * grown);
    vertex.normal = normalize(turned(rotation, normal / max(abs(scale), 1e-4)) + vec3(0.0, 1e-6, 0.0));
    vertex.shade = uintBitsToFloat(look.z);
    vertex.color = color * tint * vertex.shade;
    vertex.glow = uintBitsToFloat(look.w);
    return vertex;
}
