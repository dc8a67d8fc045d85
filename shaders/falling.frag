in vec2 within;
flat in vec4 paint;
out vec4 fragment;

void main() {
    fragment = vec4(paint.rgb, paint.a * clamp((1.0 - dot(within, within)) * 1.4, 0.0, 1.0));
}
