#include "film.glsl"
#include "light.glsl"
#include "shadow.glsl"

in vec3 shaded;
in vec3 sunned;
in vec4 point_veil;
#if PIXEL_LAMPS
in vec3 albedo;
flat in vec3 normal;
#endif
out vec4 fragment;

void main() {
#if !CLIP
    if (point_veil.w > dither(gl_FragCoord.xy) + 0.001) discard;
#endif
    vec3 light = shaded + sunned * sunlit();
#if PIXEL_LAMPS
    light += albedo * lamp_light(point_veil.xyz, normal);
#endif
    // Alpha tells the water what is above it, and so must not be refracted.
    fragment = vec4(develop(light), step(water_level, point_veil.y));
}
