// The rectangle of the world that the passes' textures cover, and the side of its cells, in metres.
uniform vec2 origin;
uniform vec2 size;
uniform float cell;

// Sums are stored at this scale, which leaves bytes room for crowding.
const float STORED = 0.6;
// The stored value of the outline at the water's edge.
const float EDGE = 0.36 * STORED;

vec2 onSheet(vec2 point) {
    return (point - origin) / size;
}

// How far inside the body a place is, from the stored fill of its surroundings.
float interior(float fill) {
    return smoothstep(0.72, 0.94, fill / STORED);
}

// The way to the light.
const vec2 LIGHT = vec2(-0.37, 0.93);
