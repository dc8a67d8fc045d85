// Cuts each shape out of its quad. The colour comes out multiplied by its opacity.
in vec2 spot;
flat in vec4 shaded;
flat in vec4 sunned;
flat in vec4 form;
out vec4 fragment;

const vec2 SIDE = vec2(0.5, 0.8660254);

void main() {
    float shape = form.x, radius = length(spot), halo = 0.0;
    vec2 folded = abs(spot);
    float inside;     // how far in from its edge
    float lit = 1.0;  // from its shaded colour to its sunned one
    if (shape == A_PUFF) {
        // A ball with twenty faces, seen face on: a hexagon, with a triangle in the middle.
        vec2 side = folded.x > dot(folded, SIDE) ? vec2(sign(spot.x), 0.0) : sign(spot) * SIDE;
        float out_by = dot(spot, side), middle = max(spot.y, dot(vec2(folded.x, -spot.y), SIDE.yx));
        inside = 0.86 - out_by;
        lit = clamp(0.6 + (middle < 0.31 ? 0.08 : 0.7 * dot(side, form.zw)), 0.0, 1.1);
    } else if (shape == A_CHIP) {
        inside = min(0.55 - 0.15 * spot.y - folded.x, 0.85 - abs(spot.y + 0.25 * spot.x));
    } else if (shape == A_LEAF) {
        inside = 0.55 * (1.0 - spot.y * spot.y) - folded.x;
        lit = spot.x > 0.0 ? 1.0 : 0.65;
    } else if (shape == A_RING) {
        inside = 0.045 - abs(radius - 0.9);
    } else if (shape == A_FLAME) {
        inside = min((1.0 - spot.y) * 0.68, (1.0 + spot.y) * 1.6) - folded.x;
        lit = step(0.42, inside);
    } else if (shape == A_BUTTERFLY) {
        vec2 wing = vec2(folded.x, spot.y);
        inside = max(0.48 - distance(wing, vec2(0.5, 0.3)), 0.36 - distance(wing, vec2(0.36, -0.36)));
        lit = step(0.1, inside);
    } else if (shape == A_HEART) {
        float point = min(0.73 * (spot.y + 0.88) - 0.68 * folded.x, 0.1 - spot.y + 0.3 * (0.8 - folded.x));
        inside = max(0.5 - distance(vec2(folded.x, spot.y), vec2(0.43, 0.33)), point);
    } else if (shape == A_NOTE) {
        float stem = min(0.09 - abs(spot.x), 0.72 - abs(spot.y - 0.2));
        float flag = min(0.32 - abs(spot.x - 0.32), 0.17 - abs(spot.y - 0.75 + 0.55 * spot.x));
        inside = max(0.36 - length((spot + vec2(0.34, 0.55)) * vec2(0.85, 1.0)), max(stem, flag));
    } else if (shape == A_SPARK) {
        inside = 1.0 - radius;
    } else {
        halo = max(1.0 - radius, 0.0);
        halo *= halo * (shape == A_MIST ? 3.0 - 2.0 * halo : 0.7);
        vec2 root = sqrt(folded);
        inside = shape == A_MIST ? -9.0 : shape == A_STAR ? 0.5 * (1.0 - root.x - root.y) : 0.24 - radius;
    }
    float solid = clamp(inside / form.y + 0.5, 0.0, 1.0), cover = max(solid, halo) * shaded.a;
    fragment = vec4(mix(shaded.rgb, sunned.rgb, lit) * cover, mix(cover, solid * shaded.a, sunned.a));
}
