#include "instance.glsl"

void main() {
    gl_Position = view_projection * vec4(instance_vertex().point, 1.0);
}
