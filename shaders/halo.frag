in vec2 within;
flat in vec3 glow;
out vec4 fragment;

void main() {
    float squared = dot(within, within), edge = max(1.0 - squared, 0.0);
    fragment = vec4(glow * edge * edge * (0.22 + 0.8 / (1.0 + 22.0 * squared)), 0.0);
}
