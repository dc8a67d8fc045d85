// The water's shape: layers of cell noise (art/wave_noise.py) that drift across each other, each longer than the last.
// When a layer grows too fine for the pixels it fades, and its slot is given to a longer one. So there are ripples at
// every distance for the same few samples, and none is small enough to shimmer.
#include "world.glsl"

uniform sampler2D waves;

#if FINE
const float SLOTS = 4.0, SHORTEST_M = 0.3, LONGER = 2.37;
#else
const float SLOTS = 2.0, SHORTEST_M = 0.6, LONGER = 5.3;
#endif
const float NEAREST_LEVEL = 0.5;
const float CREST_LENGTH = 1.45;

struct Waves {
    float height_m;  // this and the slope are for a steepness of 1
    vec2 slope;
    vec2 ripple;     // the slope, mostly of the shortest layer in sight
    float net;       // about 0, and highest on the borders of the short layers' cells
};

// Where a place on the lake lies among the waves, which the wind pushes along.
vec2 drifted_place(vec2 ground) {
    return ground - wind_travel * 0.04;
}

// The standard deviation of the water's slope.
float steepness() {
    return 0.012 + wind.z * (0.2 - 0.07 * wind.z) + 0.015 * rain;
}

// Straight lines between the powers of two: near enough here, and much cheaper on a processor.
float rough_log2(float x) {
    return float(floatBitsToInt(x)) / 8388608.0 - 127.0;
}

float rough_exp2(float x) {
    return intBitsToFloat(int((x + 127.0) * 8388608.0));
}

// How many of the shortest layers are lost where a pixel covers so much water.
float wave_level(float pixel_m) {
    return max(1.0 + rough_log2(pixel_m * (FINE == 1 ? 2.2 : 1.6) / SHORTEST_M) / log2(LONGER), NEAREST_LEVEL);
}

void add_layer(inout Waves sum, vec2 drifted, float level, float slot, vec2 heading) {
    float turns = (level + SLOTS - 1.0 - slot) / SLOTS, age = fract(turns) * SLOTS;
    float weight = min(2.0 * min(age, SLOTS - age), 1.0);
    float root = rough_exp2(-0.5 * log2(LONGER) * (slot + SLOTS * floor(turns))) * inversesqrt(SHORTEST_M), per_m = root * root;
    mat2 axes = mat2(heading, vec2(-heading.y, heading.x) / CREST_LENGTH);
    // A wave's speed goes with the root of its length. The layers already summed bend this one, so crests come and go.
    vec2 cell = drifted * axes * per_m + sum.slope * 0.17;
    cell.x -= seconds * 0.42 * root;
    // A zigzag whose length is no simple share of the tile's keeps the tile from ever lining up with itself.
    cell += abs(fract(cell.yx * (0.382 / WAVE_CELLS)) - 0.5) * (0.55 * WAVE_CELLS);
    vec4 found = textureLod(waves, cell / WAVE_CELLS + slot * 0.37, 0.0) - 0.5;
    float strength = weight * WAVE_RANGE * inversesqrt(SLOTS) * min(0.35 + 2.6 * per_m, 1.0);
    sum.height_m += found.r * strength / per_m;
    vec2 slope = axes * found.gb;
    sum.slope += slope * strength;
    float fine = weight * age * age / (SLOTS * SLOTS);
    sum.ripple += slope * (fine * WAVE_RANGE);
    sum.net += found.a * fine * 1.5;
}

// The layers that are long enough to move vertices.
Waves swell_at(vec2 drifted, float level) {
    Waves sum = Waves(0.0, vec2(0.0), vec2(0.0), 0.0);
    add_layer(sum, drifted, level, SLOTS - 1.0, vec2(0.866, 0.5));
#if FINE
    add_layer(sum, drifted, level, 2.0, vec2(-0.375, -0.927));
#endif
    return sum;
}

Waves waves_at(vec2 drifted, float level) {
    Waves sum = swell_at(drifted, level);
#if FINE
    add_layer(sum, drifted, level, 1.0, vec2(0.602, -0.799));
    add_layer(sum, drifted, level, 0.0, vec2(-0.961, 0.276));
#else
    add_layer(sum, drifted, level, 0.0, vec2(-0.375, -0.927));
#endif
    return sum;
}

// The slope of the rings that drops make, one in each square of a grid, and how bright they are.
vec3 rain_rings(vec2 grid) {
    vec3 luck = fract(floor(grid).xyx * vec3(0.1031, 0.103, 0.0973));
    luck += dot(luck, luck.yxz + 33.33);
    luck = fract((luck.xxy + luck.yzz) * luck.zyx);
    float life = seconds * 1.1 + luck.z * 7.0, age = fract(life);
    luck = fract(luck + floor(life) * vec3(0.618, 0.755, 0.57));
    vec2 off = fract(grid) - 0.32 - 0.36 * luck.xy;
    float radius = length(off) + 1e-4, front = (radius - age * 0.26) / 0.06;
    float ring = max(1.0 - front * front, 0.0) * (1.0 - age) * clamp((rain - luck.z * 0.9) * 10.0, 0.0, 1.0);
    return vec3(off / radius * front, 1.0) * ring;
}
