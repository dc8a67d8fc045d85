// A tent filter, used to shrink and to enlarge. BRIGHT keeps only what is bright enough to bloom.
#include "film.glsl"

uniform sampler2D picture;
uniform vec2 spread;
uniform float threshold;
in vec2 uv;
out vec4 fragment;

vec3 tap(float x, float y) {
    vec3 color = textureLod(picture, uv + spread * vec2(x, y), 0.0).rgb;
#if BRIGHT
    vec3 light = undevelop(color);
    float peak = max(light.r, max(light.g, light.b));
    color = light * clamp(peak - threshold, 0.0, 3.0) / max(peak, 1e-3);
#endif
    return color;
}

void main() {
    vec3 sum = 2.0 * (tap(0.5, 0.5) + tap(-0.5, 0.5) + tap(0.5, -0.5) + tap(-0.5, -0.5));
    sum += tap(1.0, 0.0) + tap(-1.0, 0.0) + tap(0.0, 1.0) + tap(0.0, -1.0);
    fragment = vec4(sum / 12.0, 0.6);  // when blended, this much of a wide glow joins the narrower one
}
