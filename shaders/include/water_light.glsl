// The light on the water, and the colours that it is given by that.
#include "weather.glsl"

const vec3 SHALLOW = vec3(0.04, 0.28, 0.25), DEEP = vec3(0.008, 0.085, 0.17);

// A faint light from the eye, and its sheen on the waves that face it, keep water readable in the dark.
const vec3 EYE_LIGHT = vec3(0.07, 0.08, 0.09), EYE_SHEEN = vec3(0.01, 0.02, 0.032);

// A cave's pools shine a little of themselves, or an unlit one would look like a pit.
const vec3 CAVE_GLIMMER = vec3(0.1, 0.55, 0.5);

vec3 water_light(float sun) {
    return ambient + light_color * (0.15 + 0.55 * light_dir.y * sun) + EYE_LIGHT + CAVE_GLIMMER * float(IN_CAVE);
}
