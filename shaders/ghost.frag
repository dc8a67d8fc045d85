#include "texel.glsl"

uniform float opacity;
in vec3 color;
out vec4 fragment;

void main() {
    fragment = vec4(color, opacity);
#if TEXTURED
    fragment.rgb *= mix(vec3(0.43), vec3(1.0), sqrt(texel()));
#endif
}
