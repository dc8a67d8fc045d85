// What lies beyond the last rock that is drawn in a cave.
#include "film.glsl"
#include "world.glsl"

out vec4 fragment;

void main() {
    fragment = vec4(develop(horizon), 1.0);
}
