// The liquid's colour where it is shallow, middling and deep.
uniform mat3 tints;
uniform float presence;
uniform float spacing;
// The corners of the space that the fluid can reach.
uniform vec3 nearWall;
uniform vec3 farWall;
// The simulated time, in units that suit the tank.
uniform float time;

// `depth` runs from 0 to 1.
vec3 tint(float depth) {
    return mix(mix(tints[0], tints[1], min(2.0 * depth, 1.0)), mix(tints[1], tints[2], depth), depth * depth);
}
