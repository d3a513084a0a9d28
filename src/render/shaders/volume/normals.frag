// The surface's tilt across and up the picture, about 0.5; its depth; and a smooth silhouette.

uniform sampler2D depths;
// Texels to a spacing.
uniform float scale;

in vec2 uv;
out vec4 surface;

// The steepest slope that counts, and the slope that is taken to lie beyond an edge.
const float STEEPEST = 8.0, AT_EDGE = 4.0;

void main() {
    vec4 middle = fetch(depths, gl_FragCoord.xy);
    float here = unpacked(middle.rgb), inTexels = 2.0 * wetRadius * scale / spacing;
    float wet = 0.0, total = 0.0, moment = 0.0, mean = 0.0;
    vec2 slope = vec2(0.0);
    for (float y = -2.0; y <= 2.0; y++) {
        for (float x = -2.0; x <= 2.0; x++) {
            float depth = unpacked(fetch(depths, gl_FragCoord.xy + vec2(x, y)).rgb), weight = exp(-0.22 * (x * x + y * y));
            float rise = clamp((depth - here) * inTexels, -STEEPEST, STEEPEST);
            slope += weight * vec2(x, y) * (depth * here > 0.0 ? rise : AT_EDGE * (sign(here) - sign(depth)));
            wet += weight * sign(depth);
            mean += weight * depth;
            moment += weight * x * x;
            total += weight;
        }
    }
    vec3 normal = normalize(vec3(slope / moment, 1.0));
    // The wide blur irons out the edge of the body, but would wipe out a drop.
    float silhouette = mix(wet / total, middle.a, 0.8 * smoothstep(0.3, 0.55, middle.a));
    surface = vec4(0.5 + 0.5 * normal.xy, mean / (wet + 1e-6), silhouette);
}
