// One quad for each particle, whose whole life follows from its birth record. view/effects_rows.py lays that out.
// A_PUFF and the like are the shapes' numbers. SHARE scales how far they are seen.
#include "air.glsl"
#include "film.glsl"
#include "light.glsl"

in vec4 source, site, birth, offset, box, aim, ranges, air, manner, options;
in vec4 sizes, opacities, reds, greens, blues;

out vec2 spot;            // from -1 to 1 across it
flat out vec4 shaded;     // its colour away from the light, and its opacity
flat out vec4 sunned;     // its colour towards the light, and how much of what lies behind shows through it
flat out vec4 form;       // its shape, the size of a pixel, and the way to the light in the quad

const float TAU = 6.2831853;

vec4 chance(uint seed) {
    uvec4 v = seed * 747796405u + uvec4(2891336453u, 1013904223u, 374761393u, 3266489917u);
    v = (v ^ v >> 16u) * 2146121005u;
    v = (v ^ v >> 15u) * 2221713035u;
    return vec4(ivec4(v >> 8u)) / 16777216.0;
}

vec2 around(float turns) {
    return vec2(cos(TAU * turns), sin(TAU * turns));
}

vec3 faced(vec3 v) {
    float s = sin(source.w), c = cos(source.w);
    return vec3(v.x * c + v.z * s, v.y, v.z * c - v.x * s);
}

// How far a speed of 1 carries it against drag, and how far a pull of 1 does.
vec2 carried(float age) {
    float drag = max(air.y, 0.05), coasted = (1.0 - exp(-drag * age)) / drag;
    return vec2(coasted, (age - coasted) / drag);
}

// Where it starts, from the source, and how fast.
void launch(vec4 a, vec4 b, out vec3 start, out vec3 velocity) {
    // Ranks are evenly spread, so a burst that goes by them leaves no gaps.
    vec2 away = around(birth.y > 0.0 ? a.w : birth.w / SHARE + 0.06 * a.w);
    vec3 inside = vec3(away.x * sqrt(a.x), a.y * 2.0 - 1.0, away.y * sqrt(a.x)) * box.xyz;
    vec2 edge = away / max(abs(away.x), abs(away.y)) * site.zw * options.y;
    vec3 side = normalize(cross(aim.xyz, abs(aim.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    float along = mix(1.0, aim.w, b.x);
    vec2 stray = around(b.y) * sqrt(max(1.0 - along * along, 0.0));
    velocity = (aim.xyz * along + side * stray.x + cross(aim.xyz, side) * stray.y) * mix(ranges.x, ranges.y, b.z);
    velocity.xz += away * manner.x * (0.6 + 0.8 * b.w);
    velocity = faced(velocity) * site.x;
    start = faced((offset.xyz + inside) * site.x + vec3(edge.x, 0.0, edge.y));
}

// The age at which it comes down: Newton's method, from when it would without drag.
float landing(float height, float rising, float gravity) {
    float age = (rising + sqrt(rising * rising + 2.0 * gravity * height)) / gravity;
    for (int i = 0; i < 2; i++) {
        vec2 far = carried(age);
        float sinking = gravity * far.x - rising * (1.0 - max(air.y, 0.05) * far.x);
        age = max(age + (height + rising * far.x - gravity * far.y) / max(sinking, 0.05), 0.0);
    }
    return age;
}

void main() {
    float age = seconds - birth.x, shape = box.w;
    float lives = birth.y > 0.0 ? floor(age / birth.y) : 0.0;
    age -= lives * birth.y;
    uint seed = (uint(birth.z) + uint(int(lives)) * 7919u) * 3u;
    vec4 luck = chance(seed);
    float life = mix(ranges.z, ranges.w, luck.x), through = age / life;
    if (through < 0.0 || through >= 1.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    vec4 keys = max(1.0 - abs(through * 3.0 - vec4(0.0, 1.0, 2.0, 3.0)), 0.0);
    float radius = 0.5 * dot(sizes, keys) * site.x * (1.0 + options.x * (luck.y * 2.0 - 1.0));
    // Solid things shrink away. A steady flow grows in too, as nothing explains where it comes from.
    radius *= shape == A_CHIP || shape == A_LEAF || shape == A_BUTTERFLY ? min((1.0 - through) * 8.0, 1.0) : 1.0;
    radius *= birth.y > 0.0 ? min(through * 16.0 + 0.1, 1.0) : 1.0;

    vec3 start, velocity;
    launch(chance(seed + 1u), chance(seed + 2u), start, velocity);
    start += source.xyz;
    float gravity = air.x * site.x, rest = site.y + 0.04;
    float flight = age;
    if (options.z > 0.0 && gravity > 0.0) flight = min(age, landing(max(start.y - rest, 0.0), velocity.y, gravity));
    vec2 far = carried(flight);
    vec3 centre = start + velocity * far.x - vec3(0.0, gravity * far.y, 0.0);
    centre.xz += wind.xy * (0.3 + 4.5 * wind.z) * air.z * (flight - far.x * step(0.05, air.y));
    vec3 sway = sin(flight * vec3(1.3, 1.9, 1.1) * (0.7 + 0.6 * luck.w) + TAU * luck.zwy);
    centre += sway * vec3(1.0, 0.35, 1.0) * air.w * site.x * min(flight, 1.0);
    if (shape == A_BUTTERFLY) centre.y += 0.3 * radius * sin(TAU * manner.y * 0.4 * age);
    if (options.z > 0.0) centre.y = max(centre.y, rest);

    vec3 back = viewer - centre;
    float metres = length(back);
    back /= metres;
    vec3 right = normalize(vec3(back.z, 0.0, -back.x + 1e-6)), up = cross(back, right), normal = back;
    float turns = luck.z + manner.y * flight * (luck.w < 0.5 ? luck.w - 1.0 : luck.w), pixel_m = metres / focal_px;
    float opacity = dot(opacities, keys) * clamp((1.0 - metres / (offset.w * SHARE)) * 5.0, 0.0, 1.0);
    vec2 turn = around(turns);
    if (shape == A_CHIP || shape == A_LEAF) {
        vec2 tumble = around(turns * 0.7 + luck.y);
        right = vec3(turn.x, 0.0, turn.y);
        up = vec3(-turn.y * tumble.x, tumble.y, turn.x * tumble.x);
        normal = cross(right, up);
        normal *= sign(dot(normal, back));
    } else if (shape == A_RING) {
        right = vec3(1.0, 0.0, 0.0);
        up = vec3(0.0, 0.0, 1.0);
        normal = vec3(0.0, 1.0, 0.0);
    } else if (shape == A_SPARK) {
        vec3 going = velocity * (1.0 - air.y * far.x) - vec3(0.0, gravity * far.x, 0.0);
        right = normalize(cross(going, back) + vec3(1e-6));
        up = cross(back, right) + going * 0.025 / max(radius, 0.005);
    } else if (shape == A_FLAME) {
        right *= 0.6;
        up = normalize(up + vec3(0.0, 1.0, 0.0)) * 1.15;
    } else if (shape == A_BUTTERFLY) {
        vec2 bank = around(0.1 * sway.x);
        up = up * bank.x - right * bank.y;
        right = cross(up, back) * (0.25 + 0.75 * abs(sin(0.5 * TAU * manner.y * age + TAU * luck.z)));
    } else if (shape == A_HEART || shape == A_NOTE) {
        vec2 tilt = around(0.05 * sway.x);
        up = up * tilt.x - right * tilt.y;
        right = cross(up, back);
    } else if (shape != A_STAR) {
        up = up * turn.x - right * turn.y;
        right = cross(up, back);
    }
    if (shape == A_PUFF || shape == A_MIST) {
        // Drawn from its near side, so that the ground does not slice it. It clears before it can fill the screen.
        opacity *= clamp((metres / max(radius, 1e-3) - 3.0) * 0.35, 0.0, 1.0);
        float nearer = min(0.7 * radius, 0.5 * metres);
        centre += back * nearer;
        radius *= 1.0 - nearer / metres;
    }
    if (shape == A_DOT || shape == A_STAR) opacity *= min((1.0 - through) * 6.0, 1.0) * clamp(metres - 1.5, 0.0, 1.0);
    if (options.w > 0.0) opacity *= smoothstep(0.2 * options.w, options.w, distance(viewer.xz, source.xz));
    if (manner.w > 0.0) opacity *= smoothstep(-0.8, 0.4, sin(TAU * (manner.w * age + luck.y)));
    // What is smaller than a pixel would flicker, so it is drawn larger and fainter.
    float drawn = max(radius, pixel_m * (shape == A_DOT ? 2.5 : 0.8));
    opacity *= radius / drawn;

    vec3 color = vec3(dot(reds, keys), dot(greens, keys), dot(blues, keys));
    vec4 veil = haze(centre);
    vec3 light = sky_light(normal * 0.5 + vec3(0.0, 0.5, 0.0)) + 0.6 * lamp_light(centre, vec3(0.0, 0.5, 0.0));
    vec3 dark = color * (light + 0.08 * light_color), sun = color * light_color * 0.68;
    if (shape == A_CHIP || shape == A_LEAF) sun *= 0.25 + abs(dot(normal, light_dir));
    if (manner.z > 0.0) {
        dark = color * manner.z * 1.3;
        sun = dark * 0.9;
    }
    dark = mix(dark, veil.rgb, veil.a);
    shaded = vec4(develop(dark), opacity);
    sunned = vec4(develop(dark + sun * (1.0 - veil.a)), shape == A_DOT || shape == A_STAR ? step(1e-3, manner.z) : 0.0);
    form = vec4(shape, pixel_m / drawn, dot(light_dir, right), dot(light_dir, up));
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = view_projection * vec4(centre + (right * spot.x + up * spot.y) * drawn, 1.0);
    if (opacity < 0.004) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
