#version 330 core

in vec2 v_local;
in vec2 v_uv;
flat in vec2 v_half;
flat in vec4 v_color;
flat in vec3 v_style;

uniform sampler2D u_picture;  // premultiplied

out vec4 color;

void main() {
    float radius = v_style.x, border = v_style.y;
    int paint = int(v_style.z);
    vec2 beyond = abs(v_local) - v_half + radius;
    float inside = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float cover = clamp(inside + 0.5, 0.0, 1.0);
    if (border > 0.0) cover *= clamp(border - inside + 0.5, 0.0, 1.0);

    // A portrait was drawn by GL, so its top row comes last.
    vec4 texel = textureLod(u_picture, paint == 3 ? vec2(v_uv.x, 1.0 - v_uv.y) : v_uv, 0.0);
    texel = paint == 0 ? vec4(1.0) : paint == 3 ? vec4(texel.rgb, 1.0) : texel;
    color = texel * vec4(v_color.rgb, 1.0) * v_color.a * cover;
}
