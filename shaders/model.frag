#include "film.glsl"
#include "light.glsl"
#include "shadow.glsl"

in vec3 shaded;
in vec3 sunned;
in vec4 point_leafy;
#if PIXEL_LAMPS
in vec3 albedo;
in vec3 normal;
#endif
out vec4 fragment;

// How far to thin out foliage that would hide the view.
float veil(vec3 point) {
    vec3 off = point - eye, sight = see_through - eye;
    float squared = dot(off, off), towards = dot(off, sight), along = towards / (dot(sight, sight) + 1e-4);
    float between = clamp(1.4 - 0.16 * (squared - towards * along), 0.0, 0.9) * clamp((1.0 - along) * 10.0, 0.0, 1.0);
    return max(1.6 - 0.11 * squared, between * see_through_on);
}

void main() {
#if !CLIP
    if (point_leafy.w > 0.0 && veil(point_leafy.xyz) > dither(gl_FragCoord.xy)) discard;
#endif
    vec3 light = shaded + sunned * sunlit();
#if PIXEL_LAMPS
    light += albedo * lamp_light(point_leafy.xyz, normal);
#endif
    // Alpha tells the water what is above it, and so must not be refracted.
    fragment = vec4(develop(light), step(water_level, point_leafy.y));
}
