uniform float opacity;
in vec3 color;
out vec4 fragment;

void main() {
    fragment = vec4(color, opacity);
}
