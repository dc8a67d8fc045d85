in float across;
flat in float strength;
out vec4 fragment;

void main() {
    float near = 1.0 - abs(across);
    fragment = vec4(min(vec3(0.3, 0.3, 0.55) * near * near + smoothstep(0.68, 0.9, near), 1.0) * strength, 0.0);
}
