#version 330 core
// One quad of the interface for each instance; see view/overlay.py for the layout.

in vec4 in_rect;
in vec4 in_uv;
in vec4 in_color;
in vec4 in_style;  // corner radius, border, paint, turn

uniform vec2 u_size;

out vec2 v_local;
out vec2 v_uv;
flat out vec2 v_half;
flat out vec4 v_color;
flat out vec3 v_style;

const float PAINT_MAP = 2.0;

vec2 turned(vec2 p, float angle) {
    return vec2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    bool map = in_style.z == PAINT_MAP;  // a map turns inside its frame; anything else turns whole
    v_half = in_rect.zw * 0.5;
    v_local = corner * v_half;
    v_uv = (in_uv.xy + in_uv.zw) * 0.5 + turned(corner, map ? in_style.w : 0.0) * (in_uv.zw - in_uv.xy) * 0.5;
    v_color = in_color;
    v_style = in_style.xyz;
    vec2 pixel = in_rect.xy + v_half + turned(v_local, map ? 0.0 : in_style.w);
    gl_Position = vec4((pixel / u_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
