// The vertex shader's half of shadow.glsl.
#include "light.glsl"

#if CASCADES > 0
out vec3 near_point;
#endif
#if CASCADES > 1
out vec3 far_point;
#endif

void find_shadow_points(vec3 point, vec3 normal) {
#if CASCADES > 0
    near_point = shadow_point(0, point, normal);
#endif
#if CASCADES > 1
    far_point = shadow_point(1, point, normal);
#endif
}
