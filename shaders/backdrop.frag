// The soft sky behind a portrait.
in vec2 uv;
out vec4 fragment;

void main() {
    fragment = vec4(mix(vec3(0.9, 0.93, 0.9), vec3(0.53, 0.72, 0.89), smoothstep(0.0, 1.1, uv.y)), 1.0);
}
