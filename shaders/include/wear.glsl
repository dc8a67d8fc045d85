// How worn the ground is by feet, from 0 to 1. render/worn_ground.py keeps the map, which is centred on the origin.
uniform sampler2D wear;

const float WEAR_CELL_M = 0.8;  // as in sim/navigation/wear.py

float wear_at(vec2 ground) {
    return textureLod(wear, ground / (WEAR_CELL_M * vec2(textureSize(wear, 0))) + 0.5, 0.0).r;
}
