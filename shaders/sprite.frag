#include "film.glsl"
#include "world.glsl"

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
    // Alpha says how far the facet is turned to the right.
    fragment = vec4(develop(picture.rgb * picture.rgb * mix(left_light, right_light, picture.a) + air_light), 1.0);
}
