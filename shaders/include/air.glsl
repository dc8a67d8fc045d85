#include "world.glsl"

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

// The colour of the air in front of a point, and how much of the point it hides.
vec4 haze(vec3 point) {
    vec3 ray = point - viewer;
    float metres = length(ray);
    float thickness = max(metres - 40.0, 0.0) * haze_per_m / (1.0 + max(point.y - water_level, 0.0) * 0.004);
    ray /= metres;
    return vec4(sky_color(vec3(ray.x * 0.85, 0.09 + 0.3 * max(ray.y, 0.0), ray.z * 0.85)), thickness / (1.0 + thickness));
}
