// A ball that holds all the fluid. Depths are stored as shares of the way through it.
uniform vec3 wetCentre;
uniform float wetRadius;

// Thickness is stored in units of the ball's diameter, and wetness at this scale.
const float STORED = 0.6;

// A share as three bytes, so that depths need no float textures.
vec3 packed3(float share) {
    uint bits = uint(clamp(share, 0.0, 0.99999) * 16777216.0);
    return vec3((uvec3(bits) >> uvec3(16, 8, 0)) & 255u) / 255.0;
}

vec4 fetch(sampler2D depths, vec2 texel) {
    return texelFetch(depths, clamp(ivec2(texel), ivec2(0), textureSize(depths, 0) - 1), 0);
}

// Bytes of zero mean that there is no fluid, and read as 0.
float unpacked(vec3 bytes) {
    return dot(round(255.0 * bytes), vec3(65536.0, 256.0, 1.0) / 16777216.0);
}

// From a share of the way through the ball to metres from the eye.
float depthOf(float share) {
    return dot(wetCentre - eye, lens[2]) + (2.0 * share - 1.0) * wetRadius;
}
