// The scene onto the screen. BLOOM adds the glow of lights, and BLUR mixes in a softened copy.
#include "film.glsl"

uniform sampler2D picture;
uniform sampler2D bloom;
uniform sampler2D blurred;
uniform float blur;
uniform float brightness;
in vec2 uv;
out vec4 fragment;

void main() {
    vec3 color = texture(picture, uv).rgb;
#if BLUR
    color = mix(color, texture(blurred, uv).rgb, min(blur * 1.5, 1.0));
#endif
#if BLOOM
    vec3 glow = texture(bloom, uv).rgb;
    color += (1.0 - color) * glow / (glow + 0.8);
    vec2 off = uv - 0.5;
    color = color * (1.0 - 0.16 * dot(off, off)) + (dither(gl_FragCoord.xy) - 0.5) / 255.0;
#endif
#if BLUR
    color *= 1.0 - 0.4 * blur;
#endif
    fragment = vec4(color * brightness, 1.0);
}
