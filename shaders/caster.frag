// Only depth is kept.
#include "texel.glsl"

void main() {
#if HOLED
    texel();
#endif
}
