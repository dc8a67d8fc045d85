// A widening ring, and droplets thrown up from it.
in vec2 within;
flat in vec4 paint;
flat in float age;
out vec4 fragment;

void main() {
    float ring = 1.0 - abs(length(within * vec2(1.0, 3.2)) - 0.15 - 0.75 * age) * 5.0;
    float hop = age * (1.0 - 0.7 * age) * 2.4;
    float droplets = min(distance(vec2(abs(within.x), within.y), vec2(0.6 * age, 0.7 * hop)), distance(within, vec2(0.0, hop)));
    fragment = vec4(paint.rgb, paint.a * clamp(max(ring * 0.8, 1.4 - droplets * 8.0), 0.0, 1.0));
}
