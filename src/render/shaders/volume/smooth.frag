// Smooths depth along one axis, but not across the gap between one sheet of water and another.
// Alpha gets a plain blur of the water's silhouette.

uniform sampler2D depths;
// In texels.
uniform vec2 reach;
// Depths much further apart than this belong to different sheets.
uniform float range;

in vec2 uv;
out vec4 stored;

void main() {
    vec4 middle = fetch(depths, gl_FragCoord.xy);
    float here = unpacked(middle.rgb), sum = 0.0, weights = 1.0;
    bool isFirst = reach.x > 0.0;
    float wet = isFirst ? sign(here) : middle.a, total = 1.0;
    for (float k = 1.0; k <= 6.0; k++) {
        vec2 offset = round(reach * k / 6.0);
        vec4 ahead = fetch(depths, gl_FragCoord.xy + offset), behind = fetch(depths, gl_FragCoord.xy - offset);
        vec2 depth = vec2(unpacked(ahead.rgb), unpacked(behind.rgb));
        float weight = exp(-0.06 * k * k);
        wet += weight * (isFirst ? sign(depth.x) + sign(depth.y) : ahead.a + behind.a);
        total += 2.0 * weight;
        // Both sides count or neither does, which keeps a slope straight up to its edge.
        float gap = max(abs(depth.x - here), abs(depth.y - here));
        weight *= (1.0 - smoothstep(0.8, 1.8, gap / range)) * sign(depth.x * depth.y);
        sum += weight * (depth.x + depth.y - 2.0 * here);
        weights += 2.0 * weight;
    }
    stored = vec4(packed3(sign(here) * (here + sum / weights)), wet / total);
}
