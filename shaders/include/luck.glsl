// Four numbers from 0 to 1 that depend only on the seed, on every graphics card.
vec4 luck_of(int seed) {
    uvec4 bits = uint(seed) * uvec4(747796405u, 2891336453u, 1597334677u, 3812015801u) + 1013904223u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

// The corners of a triangle that just holds a circle of radius 1.
vec2 triangle_corner(int vertex) {
    int corner = vertex % 3;
    return corner == 0 ? vec2(0.0, 2.0) : vec2(corner == 1 ? -1.7321 : 1.7321, -1.0);
}

// The corners of a square from -1 to 1, as two triangles.
vec2 square_corner(int vertex) {
    int corner = vertex % 3 + vertex / 3 % 2;
    return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}
