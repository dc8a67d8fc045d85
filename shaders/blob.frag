in vec2 across;
in float strength;
out vec4 fragment;

void main() {
    fragment = vec4(0.01, 0.02, 0.05, strength * (1.0 - smoothstep(0.25, 1.0, length(across))));
}
