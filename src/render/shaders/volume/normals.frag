// The surface's tilt across and up the picture, about 0.5; its depth; and how wet the neighbourhood is.

uniform sampler2D depths;
uniform float scale;
uniform float spacing;

in vec2 uv;
out vec4 surface;

float fetch(ivec2 offset) {
    return unpacked(texelFetch(depths, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(depths, 0) - 1), 0).rgb);
}

void main() {
    float here = fetch(ivec2(0)), wet = 0.0, total = 0.0, mean = 0.0;
    vec2 slope = vec2(0.0);
    float perTexel = 2.0 * wetRadius * scale / spacing;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            float depth = fetch(ivec2(x, y)), weight = exp(-0.22 * float(x * x + y * y));
            float rise = depth > 0.0 ? (here > 0.0 ? clamp((depth - here) * perTexel, -8.0, 8.0) : -4.0) : (here > 0.0 ? 4.0 : 0.0);
            slope += weight * rise * vec2(x, y);
            wet += weight * sign(depth);
            mean += weight * depth;
            total += weight;
        }
    }
    vec3 normal = normalize(vec3(slope / (1.48 * total), 1.0));
    surface = vec4(0.5 + 0.5 * normal.xy, wet > 0.0 ? mean / wet : 0.0, wet / total);
}
