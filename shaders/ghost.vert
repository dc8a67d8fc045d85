#include "instance.glsl"

uniform vec3 glass;
out vec3 color;

void main() {
    Vertex vertex = instance_vertex();
    float form = 0.68 + 0.32 * dot(vertex.normal, vec3(0.5, 0.7, 0.5));
    color = glass * form * mix(vec3(1.0), sqrt(vertex.color) * 1.3, 0.5);
    gl_Position = view_projection * vec4(vertex.point, 1.0);
    // Squeezed into the depths nearest the eye, where it hides its own far side and nothing else hides it.
    gl_Position.z = mix(-gl_Position.w, gl_Position.z, 0.25);
    gl_ClipDistance[0] = vertex.point.y - position.y + 0.05;
}
