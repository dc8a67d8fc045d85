// Every pass writes developed colour, so that edges are smoothed and glass is blended as the eye will see them.
const float EXPOSURE = 0.72;

// A filmic curve, then a close and cheap fit to sRGB.
vec3 develop(vec3 light) {
    vec3 x = max(light, 0.0) * EXPOSURE;
    vec3 s = sqrt(min(x * (2.51 * x + 0.07) / (x * (2.43 * x + 0.59) + 0.14), 1.0));
    return s * (1.14 - 0.14 * s);
}

// The inverse of develop.
vec3 undevelop(vec3 color) {
    vec3 s = (1.14 - sqrt(1.2996 - 0.56 * clamp(color, 0.0, 1.0))) / 0.28;
    vec3 y = s * s;
    vec3 a = 2.51 - 2.43 * y, b = 0.07 - 0.59 * y;
    return (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * EXPOSURE * a);
}

// 0 to 1, evenly spread over any few neighbouring pixels.
float dither(vec2 fragment) {
    return fract(52.9829189 * fract(dot(fragment, vec2(0.06711056, 0.00583715))));
}
