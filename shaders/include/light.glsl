#include "weather.glsl"
#include "cave_light.glsl"

vec3 sky_light(vec3 normal) {
    vec3 bounced = ambient * vec3(0.55, 0.5, 0.34) + light_color * light_dir.y * vec3(0.15, 0.145, 0.09);
#if IN_SNOW
    bounced = mix(bounced, ambient * 0.8 + light_color * light_dir.y * 0.3, lying_snow);
#endif
    // Under cloud the sun's side of the sky is still the brighter, which keeps some form in things.
    return mix(bounced, ambient, normal.y * 0.5 + 0.5) * (1.0 + 0.3 * overcast * dot(normal.xz, sun_dir.xz));
}

vec3 sun_light(vec3 normal) {
    return light_color * max(dot(normal, light_dir), 0.0);
}

vec3 listed_lamps(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
    int count = int(lamp_count);
    for (int i = 0; i < count; i++) {
        vec4 lamp = lamps[2 * i];
        vec3 towards = lamp.xyz - point;
        float squared = dot(towards, towards) + 0.01;
        float near = max(1.0 - squared * lamp.w, 0.0);
        float facing = max(dot(normal, towards) * inversesqrt(squared) * 0.8 + 0.2, 0.0);
        sum += lamps[2 * i + 1].rgb * (near * near * facing / (1.0 + 9.0 * squared * lamp.w));
    }
    return sum;
}

// Where many lamps overlap, night must not turn into day.
vec3 softened(vec3 lamplight) {
    return lamplight / (1.0 + 0.22 * lamplight.r);
}

vec3 lamp_light(vec3 point, vec3 normal) {
#if IN_CAVE
    return softened(listed_lamps(point, normal) + lit_by(glow_at(point), normal));
#else
    return softened(listed_lamps(point, normal));
#endif
}

// Lifted off the surface, so that it does not shade itself.
vec3 shadow_point(int cascade, vec3 point, vec3 normal) {
    return (to_shadow[cascade] * vec4(point + normal * shadow_texel_m[cascade] * 1.6, 1.0)).xyz;
}
