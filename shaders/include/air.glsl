#include "weather.glsl"

// The sky without clouds, sun or stars.
vec3 sky_color(vec3 ray) {
    float low = 1.0 - clamp(ray.y, 0.0, 1.0);
    low *= low;
    low *= low;
    float sunward = dot(ray, sun_dir) * 0.5 + 0.5;
    sunward *= sunward;
    float close = sunward * sunward;
    close *= close;
    close *= close;
    return mix(zenith, horizon, low * (0.35 + 0.65 * low)) + afterglow * (sunward * low + 0.45 * close * close);
}

// The colour that things fade to in that direction.
vec3 air_color(vec3 ray) {
    return sky_color(vec3(ray.x * 0.85, 0.09 + 0.3 * max(ray.y, 0.0), ray.z * 0.85));
}

// How much of a point shows through fog, which lies thickest just above the water and drifts in banks.
float through_mist(vec3 point, float metres) {
    vec2 above = max(vec2(point.y, eye.y) - water_level, 0.0), air = point.xz - wind_travel * 0.6;
    vec2 lying = 1.0 / (1.0 + above * 0.3);
    vec2 banks = swing(vec2(dot(air, vec2(0.019, 0.011)), dot(air, vec2(-0.008, 0.023))));
    float thickness = mist_per_m * metres * (0.6 + lying.x * (0.65 + 0.3 * banks.x * banks.y) + 0.3 * lying.y);
    // Peaks go up into low cloud.
    thickness += mist_per_m * max(above.x - 110.0, 0.0) * 4.0;
    // What is close stays clear, so that the rider and the way ahead keep their colour.
    return exp(-thickness * metres * metres / (metres * metres + 1100.0));
}

// The colour of the air in front of a point, and how much of the point it hides.
vec4 haze(vec3 point) {
    vec3 ray = point - viewer;
    float metres = length(ray);
    float clear = 1.0 / (1.0 + max(metres - 40.0, 0.0) * haze_per_m / (1.0 + max(point.y - water_level, 0.0) * 0.004));
#if IN_MIST
    clear *= through_mist(point, metres);
#endif
    return vec4(air_color(ray / metres), 1.0 - clear);
}
