// FINE steps through a slab of heaped cloud, under a thin high layer. Otherwise there is one flat sheet.
#include "air.glsl"
#include "film.glsl"

uniform sampler2D cloud_shapes;  // art/cloud_shapes.py

// Where a ray meets the clouds' base, which curves down to the horizon.
vec2 on_cloud_base(vec3 ray) {
    return ray.xz / (max(ray.y, 0.0) + 0.3) * 0.2;
}

// Thickness and its slope, each about 0. The small billows drift at another speed, so shapes slowly change.
vec3 cloud_at(vec2 place) {
    vec3 heaps = textureLod(cloud_shapes, place - wind_travel * 0.0004, 0.0).rgb - 0.5;
    vec3 billows = textureLod(cloud_shapes, place * 2.7 - wind_travel * 0.0007, 0.0).rgb - 0.5;
    return heaps + billows * vec3(0.27, 0.65, 0.65);
}

// `lit` runs from 0 in a cloud's own shadow to 1 in the sun.
vec3 cloud_lit(float lit) {
    vec3 shadow = mix(cloud_color * 0.09 + zenith * 0.42 + horizon * 0.1, zenith * 0.72, overcast);
    return mix(shadow, cloud_color, lit * lit);
}

// How brightly the underside of an unbroken sheet is lit.
float sheet_light(vec3 cloud, vec3 ray) {
    return clamp(0.55 - cloud.x * 1.35 + dot(cloud.yz, ray.xz) * 0.42, 0.0, 1.0);
}

// `glow` is the light that thin cloud passes on from the sun or moon behind it.
vec3 with_clouds(vec3 light, vec3 ray, vec3 glow) {
    vec2 base = on_cloud_base(ray);
    float risen = smoothstep(0.0, 0.14, ray.y), least = 0.33 - 1.1 * clouds + 0.78 * clouds * clouds;
    // Their lit side faces the light, and upward on the screen.
    vec2 shine = light_dir.xz * 0.7 - ray.xz * 0.5;
#if FINE
    vec2 high = mat2(0.8, 0.6, -0.6, 0.8) * (base - wind_travel * 0.00012);
    vec4 veil = textureLod(cloud_shapes, high * 0.6 + 0.4, 0.0);
    float streaks = textureLod(cloud_shapes, high * vec2(0.9, 1.6) + veil.r * 0.06, 0.0).a;
    float thin = smoothstep(0.4, 0.9, streaks) * smoothstep(0.35, 0.7, veil.r) * min(clouds * 3.3, 1.0);
    light = mix(light, cloud_color * 0.75 + glow, thin * 0.2 * risen);

    vec3 sheet = cloud_at(base * 0.8 + 0.5);
    float closed = smoothstep(0.0, 0.25, sheet.x - 0.5 + 1.25 * overcast);
    light = mix(light, cloud_lit(sheet_light(sheet, ray)) + glow * 0.3, closed * risen);

    vec2 frayed = textureLod(cloud_shapes, base * 7.0 - wind_travel * 0.0024, 0.0).rg - 0.5;
    least += frayed.x * 0.1 + frayed.y * 0.035;

    const int SLICES = 24;
    vec3 heaped = vec3(0.0);
    float clear = 1.0, start = dither(gl_FragCoord.xy) * 0.7;
    for (int slice = 0; slice < SLICES && clear > 0.02; slice++) {
        float up = (float(slice) + start) / float(SLICES), bulge = up - 0.2;
        vec3 cloud = cloud_at(base * (1.0 + 0.14 * up));
        float inside = cloud.x - least - bulge * bulge * (bulge < 0.0 ? 1.6 : 0.42);
        float hides = smoothstep(-0.01, 0.06, inside) * 0.6 * clear;
        float fair = 0.36 + up * 0.9 - dot(cloud.yz, shine) * 0.8 - inside * 0.9;
        float lit = clamp(mix(fair, 0.3 + up * 0.6 - dot(cloud.yz, shine) * 0.4 - inside * 0.9, overcast), 0.0, 1.0);
        heaped += (cloud_lit(lit) + glow * exp(-max(inside, 0.0) * 30.0) * (0.3 + up)) * hides;
        clear -= hides;
    }
    return mix(light, light * max(clear - 0.02, 0.0) / 0.98 + heaped, risen);
#else
    vec3 cloud = cloud_at(base);
    float inside = cloud.x - least + overcast * overcast * 0.55;
    float lit = mix(clamp(0.92 - dot(cloud.yz, shine) * 0.7 - inside * 2.4, 0.2, 1.0), sheet_light(cloud, ray), overcast);
    return mix(light, cloud_lit(lit) + glow * lit * 0.6, clamp(inside * 22.0, 0.0, 1.0) * risen);
#endif
}
