// The liquid's colour where it is shallow, middling and deep.
uniform mat3 tints;
uniform float presence;

// `depth` runs from 0 to 1.
vec3 tint(float depth) {
    return mix(mix(tints[0], tints[1], min(2.0 * depth, 1.0)), mix(tints[1], tints[2], depth), depth * depth);
}

vec4 over(vec4 top, vec4 bottom) {
    return top + (1.0 - top.a) * bottom;
}
