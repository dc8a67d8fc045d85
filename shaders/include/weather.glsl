// IN_MIST, IN_WET and IN_SNOW compile in what each weather needs. A program that defines none has all three.
#include "world.glsl"

#ifndef IN_MIST
#define IN_MIST 1
#define IN_WET 1
#define IN_SNOW 1
#endif
#ifndef IN_CAVE
#define IN_CAVE 0
#endif

// Darker in sunshine, as if the eye had narrowed: otherwise it would burn out and lose its form.
vec3 snow_color() {
    return vec3(0.98, 1.04, 1.16) / (1.0 + 0.25 * light_color.r);
}

// Like a sine of `turns`, and much cheaper on a processor.
vec2 swing(vec2 turns) {
    vec2 t = abs(fract(turns) * 2.0 - 1.0);
    return t * t * (6.0 - 4.0 * t) - 1.0;
}

// 0 in a lull and 1 in a gust. Gusts are patches some 10 m across that run with the wind.
float gust_at(vec2 ground) {
    vec2 air = ground - wind_travel * 1.3;
    vec2 waves = swing(vec2(dot(air, vec2(0.047, 0.021)), dot(air, vec2(0.013, -0.034))));
    float gust = 0.5 + 0.3 * waves.x + 0.2 * waves.y;
    return gust * gust;
}
