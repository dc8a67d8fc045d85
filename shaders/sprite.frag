#include "film.glsl"
#include "weather.glsl"

uniform sampler2D sprites;
flat in vec2 cell;
flat in vec3 left_light;
flat in vec3 right_light;
flat in vec3 air_light;
out vec4 fragment;

void main() {
    vec2 at = vec2(gl_PointCoord.x, 0.5 + (gl_PointCoord.y - 0.5) * upright);
    vec4 picture = texelFetch(sprites, ivec2((cell + clamp(at, 0.0, 0.999)) * float(SPRITE_PX)), 0);
    if (picture.a == 0.0) discard;
    vec3 color = picture.rgb * picture.rgb;
#if IN_SNOW
    // A picture has no normals, so snow lies along its upper outline and dusts the rest.
    float below = texelFetch(sprites, ivec2((cell + clamp(at - vec2(0.0, 0.2), 0.0, 0.999)) * float(SPRITE_PX)), 0).a;
    color = mix(color, snow_color(), clamp(lying_snow * lying_snow, 0.0, 1.0) * (below == 0.0 || at.y < 0.2 ? 0.7 : 0.14));
#endif
    // Alpha says how far the facet is turned to the right.
    fragment = vec4(develop(color * mix(left_light, right_light, picture.a) + air_light), 1.0);
}
