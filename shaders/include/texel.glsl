// A model's texture at this pixel. instance.glsl says where its picture lies in the atlas.
#include "needs.glsl"

#if TEXTURED
uniform sampler2D atlas;
in vec2 uv;
flat in vec4 cell;  // x, y and side in texels, the side being 0 for no picture; then the cutoff
flat in uint manner;

float wrapped(float share, uint wrap) {
    return wrap == 0u ? fract(share) : wrap == 1u ? share : 1.0 - abs(mod(share, 2.0) - 1.0);
}

// Linear colour. A pixel in a hole is discarded.
vec3 texel() {
    float side = max(cell.z, 1.0);
    float across = length(dFdx(uv)), down = length(dFdy(uv));
    // Sharper than the usual choice, since nothing filters along a slant here.
    float level = clamp(log2(max(max(across, down) * 0.6, min(across, down)) * side + 1e-6), 0.0, log2(side));
    vec2 at = vec2(wrapped(uv.x, manner & 3u), wrapped(uv.y, (manner >> 2) & 3u)) * side;
    if (manner >= 16u && level == 0.0) at = floor(at) + 0.5;
    float margin = 0.5 * exp2(ceil(level));
    vec4 found = textureLod(atlas, (cell.xy + clamp(at, margin, side - margin)) / vec2(textureSize(atlas, 0)), level);
#if HOLED
    // Averaging thins leaves out, so alpha counts for more in the distance.
    if (found.a * (1.0 + 0.1 * level) < cell.w - 0.002) discard;
#endif
    return cell.z > 0.0 ? found.rgb : vec3(1.0);
}
#endif
