// CASCADES is 0, 1 or 2 shadow maps. FINE takes several samples of each.
#if CASCADES > 0
uniform sampler2DShadow near_shadow;
in vec3 near_point;
#endif
#if CASCADES > 1
uniform sampler2DShadow far_shadow;
in vec3 far_point;
#endif

float within_map(vec3 point) {
    vec2 off = point.xy * 2.0 - 1.0;
    return clamp((0.96 - dot(off, off)) * 4.0, 0.0, 1.0);
}

float four_samples(sampler2DShadow map, vec3 point, vec2 texels) {
    vec2 a = texels / vec2(textureSize(map, 0)), b = vec2(-a.y, a.x);
    return 0.25 * (textureLod(map, point + vec3(a, 0.0), 0.0) + textureLod(map, point - vec3(a, 0.0), 0.0)
                 + textureLod(map, point + vec3(b, 0.0), 0.0) + textureLod(map, point - vec3(b, 0.0), 0.0));
}

float sunlit() {
    float lit = 1.0;
#if CASCADES > 1
    lit = mix(lit, four_samples(far_shadow, far_point, vec2(0.7, 0.35)), within_map(far_point));
#endif
#if CASCADES > 0 && FINE
    float near = four_samples(near_shadow, near_point, vec2(0.6, 0.4)) + four_samples(near_shadow, near_point, vec2(1.4, -0.4));
    lit = mix(lit, 0.5 * near, within_map(near_point));
#elif CASCADES > 0
    lit = mix(lit, textureLod(near_shadow, near_point, 0.0), within_map(near_point));
#endif
    return lit;
}
