// A far tree, rock or creature is one point, painted with a small picture of it.
#include "air.glsl"
#include "light.glsl"
#if FINE
#include "sunshine.glsl"
#endif

in vec3 position;
in vec3 scale;
in vec3 tint;
in vec4 source;  // its picture's column and row, and the side of the square that it shows in metres

flat out vec2 cell;
flat out vec3 left_light;
flat out vec3 right_light;
flat out vec3 air_light;

void main() {
    float side_m = source.z * scale.y;
    vec3 centre = position + vec3(0.0, 0.5 * side_m, 0.0);
    vec3 back = normalize(vec3(viewer.x - centre.x, 0.0, viewer.z - centre.z)), right = vec3(back.z, 0.0, -back.x);
    vec3 middle = back * 0.62 + vec3(0.0, 0.4, 0.0);
    vec4 air = haze(centre);
    vec3 clear = tint * (1.0 - air.a), around = sky_light(middle) + light_color * 0.07;
    float sun = 0.85;
#if FINE
    sun *= past_clouds(centre) * past_hills(position + vec3(0.0, 2.0, 0.0));
#endif
#if IN_WET
    clear *= 1.0 - 0.25 * wet;
#endif
    left_light = clear * (around + sun * sun_light(middle - right * 0.67));
    right_light = clear * (around + sun * sun_light(middle + right * 0.67));
    air_light = air.rgb * air.a;
    cell = source.xy;
    gl_Position = view_projection * vec4(centre, 1.0);
    gl_PointSize = side_m * focal_px / max(gl_Position.w, 1.0);
}
