// Forked lightning: ribbons of STEPS pieces each. The first reaches the ground, and the others branch from it.
#include "luck.glsl"
#include "world.glsl"

uniform vec2 strike;  // its heading and distance from the eye
out float across;
flat out float strength;

// A jagged line: how far it has strayed at `along`, from 0 to 1.
float stray(int seed, float along) {
    float sum = 0.0;
    for (float bends = 4.0; bends <= float(STEPS); bends *= 2.0) {
        int bend = seed + int(bends) * 64 + int(along * bends);
        sum += (mix(luck_of(bend).x, luck_of(bend + 1).x, fract(along * bends)) - 0.5) * 0.42 / pow(bends, 0.75);
    }
    return sum;
}

void main() {
    int piece = gl_VertexID / 6, limb = piece / STEPS, seed = int(strike.x * 1000.0) * 32768;
    vec2 corner = square_corner(gl_VertexID);
    float along = (float(piece % STEPS) + 0.5 + 0.5 * corner.y) / float(STEPS);
    vec2 place = vec2(stray(seed, along), 1.0 - along);
    float width = 1.0;
    if (limb > 0) {
        vec4 luck = luck_of(seed - limb);
        float fork = floor((0.1 * float(limb) + 0.1 * luck.x) * float(STEPS)) / float(STEPS);
        float lean = (limb % 2 == 0 ? 1.0 : -1.0) * (0.35 + 0.5 * luck.y);
        float strayed = stray(seed + limb * 4096, along) - stray(seed + limb * 4096, 0.0);
        place = vec2(stray(seed, fork), 1.0 - fork) + vec2(lean * along + 1.5 * strayed, -along) * (0.18 + 0.2 * luck.z);
        width = 0.65 - 0.45 * along;
    }
    across = corner.x;
    strength = min(flash * 2.0, 1.0) * sqrt(width) * smoothstep(1.0, 0.85, place.y);
    vec2 away = vec2(sin(strike.x), cos(strike.x));
    float tall_m = 70.0 + 0.26 * strike.y;
    float aside_m = place.x * tall_m + across * strike.y * max(0.014 * width, 3.0 / focal_px);
    vec2 ground = eye.xz + away * strike.y + vec2(away.y, -away.x) * aside_m;
    gl_Position = view_projection * vec4(ground.x, water_level + place.y * tall_m, ground.y, 1.0);
}
