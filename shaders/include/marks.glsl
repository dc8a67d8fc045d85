#include "world.glsl"

// Paints the marks over a developed colour.
vec3 with_marks(vec3 color, vec2 ground) {
    vec2 across = dFdx(ground), along = dFdy(ground);
    float pixel_m = 0.6 * sqrt(dot(across, across) + dot(along, along)) + 1e-4;
    int count = int(mark_count);
    for (int i = 0; i < count; i++) {
        vec4 place = marks[4 * i], size = marks[4 * i + 1], paint = marks[4 * i + 2];
        vec2 off = ground - place.xy;
        vec2 local = vec2(abs(off.x * place.w - off.y * place.z), off.x * place.z + off.y * place.w);
        vec2 outside = abs(local) - size.xy;
        float edge = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - size.z;
        edge = max(edge, dot(vec3(local, 1.0), marks[4 * i + 3].xyz));
        float line = clamp((0.5 * size.w - abs(edge)) / pixel_m + 0.6, 0.0, 0.92) * step(1e-4, size.w);
        color = mix(color, paint.rgb, max(line, paint.a * clamp(0.5 - edge / pixel_m, 0.0, 1.0)));
    }
    return color;
}
