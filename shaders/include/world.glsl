// What every pass knows. render/uniforms.py lays out the same bytes.
const int MAX_LAMPS = 24;
const int MAX_MARKS = 16;

layout(std140) uniform World {
    vec3 eye;         float seconds;
    vec3 light_dir;   float lamp_level;
    vec3 light_color; float water_level;
    vec3 zenith;      float stars;
    vec3 horizon;     float moon_phase;
    vec3 afterglow;   float haze_per_m;
    vec3 ambient;     float lit_row;
    vec3 sun_dir;     float lamp_count;
    vec3 moon_dir;    float mark_count;
    vec3 cloud_color; float see_through_on;
    vec3 see_through; float land_half_m;
    vec3 wind;        float rain;      // wind.xy is the unit x and z that it blows towards, wind.z its strength, 0 to 1
    vec2 wind_travel; float wet; float lying_snow;  // how far the air has gone, in metres of x and z
    vec3 sun_color;   float overcast;  // the light above the clouds, and how much of it they keep from the ground
    vec3 flash_dir;   float flash;
    float clouds; float fog; float snow; float mist_per_m;
    float cell_m; float land_corners; vec2 shadow_texel_m;
    vec3 world_padding; float flicker;  // 0 keeps flames steady
    mat4 to_shadow[2];
    vec4 lamps[MAX_LAMPS * 2];  // position and 1 / reach squared; colour
    // x, z, sine, cosine; half width, half depth, radius, line; colour and fill; the line that is a wedge's side
    vec4 marks[MAX_MARKS * 4];
};

layout(std140) uniform View {
    mat4 view_projection;
    vec3 viewer;    float floor_y;   // nothing is drawn below floor_y by a CLIP program
    vec3 ray_right; float focal_px;
    vec3 ray_up;    float upright;   // -1 in a reflection
    vec3 ray_ahead; float view_spare;
    vec2 pixel;     vec2 view_padding;
};
