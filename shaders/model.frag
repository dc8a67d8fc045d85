#include "film.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "texel.glsl"

in vec3 shaded;
#if CASCADES > 0 || FINE
in vec3 sunned;
#endif
#if FINE
in vec3 albedo;
in vec3 normal;
#endif
#if VEIL || FINE
in vec4 point_leafy;
#endif
#if TEXTURED
in vec4 black_snow;
#endif
out vec4 fragment;

// How far to thin out foliage that would hide the view.
float veil(vec3 point) {
    vec3 off = point - eye, sight = see_through - eye;
    float squared = dot(off, off), towards = dot(off, sight), along = towards / (dot(sight, sight) + 1e-4);
    float between = clamp(7.0 - 4.5 * (squared - towards * along), 0.0, 1.0) * clamp((0.85 - along) * 50.0, 0.0, 1.0);
    return max(7.0 - 1.8 * squared, between * see_through_on);
}

void main() {
#if TEXTURED
    vec3 painted = mix(texel(), vec3(1.0), black_snow.a);
#endif
#if VEIL
    // Below zero, it is the share of a body that is seen through.
    if ((point_leafy.w > 0.0 ? veil(point_leafy.xyz) : -point_leafy.w) > dither(gl_FragCoord.xy)) discard;
#endif
#if FINE
    vec3 light = shaded + sunned * sunlit() + albedo * lamp_light(point_leafy.xyz, normal);
#elif CASCADES > 0
    vec3 light = shaded + sunned * sunlit();
#else
    vec3 light = shaded;
#endif
#if TEXTURED
    light = mix(black_snow.rgb, light, painted);
#endif
#if FINE
    // Alpha tells the water what is above it, and so must not be refracted.
    fragment = vec4(develop(light), step(water_level, point_leafy.y));
#elif TEXTURED
    fragment = vec4(develop(light), 1.0);
#else
    fragment = vec4(light, 1.0);
#endif
}
