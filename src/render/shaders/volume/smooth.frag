// Smooths depth along one axis, but not across the gap between one sheet of water and another.
// Alpha, the share of the neighbourhood that is wet, is blurred with it to round the silhouette.

uniform sampler2D depths;
// In texels.
uniform vec2 reach;
// Depths further apart than this belong to different sheets.
uniform float range;

in vec2 uv;
out vec4 stored;

vec4 fetch(vec2 offset) {
    return texelFetch(depths, clamp(ivec2(gl_FragCoord.xy + offset), ivec2(0), textureSize(depths, 0) - 1), 0);
}

void main() {
    vec4 middle = fetch(vec2(0.0));
    float here = unpacked(middle.rgb), sum = 0.0, weights = 1.0;
    for (float k = 1.0; k <= 6.0; k++) {
        vec2 offset = round(reach * k / 6.0);
        vec2 depth = vec2(unpacked(fetch(offset).rgb), unpacked(fetch(-offset).rgb));
        // Both sides count or neither does, which keeps a slope straight up to its edge.
        float gap = max(abs(depth.x - here), abs(depth.y - here));
        float weight = exp(-0.06 * k * k) * (1.0 - smoothstep(0.8, 1.8, gap / range)) * sign(depth.x * depth.y);
        sum += weight * (depth.x + depth.y - 2.0 * here);
        weights += 2.0 * weight;
    }
    stored = here > 0.0 ? vec4(packed3(here + sum / weights), 1.0) : vec4(0.0);
}
