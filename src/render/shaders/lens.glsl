uniform mat4 worldToClip;
uniform vec3 eye;
// The steps to the right, up and ahead that go with one metre of depth.
uniform mat3 lens;

// The way from the eye through a point of the viewport. It is scaled so that distances along it are depths.
vec3 rayThrough(vec2 uv) {
    return lens * vec3(2.0 * uv - 1.0, 1.0);
}

float depthBufferValue(vec3 point) {
    vec4 clip = worldToClip * vec4(point, 1.0);
    return 0.5 + 0.5 * clip.z / clip.w;
}

// The light is over the reader's left shoulder, wherever they stand.
vec3 sun() {
    return normalize(vec3(0.0, 0.75, 0.0) - 0.45 * normalize(lens[0]) - 0.5 * lens[2]);
}

// How far along a ray it enters and leaves a box. It misses if the first is the greater.
vec2 throughBox(vec3 from, vec3 ray, vec3 low, vec3 high) {
    vec3 perMetre = 1.0 / (ray + 1e-9);
    vec3 a = (low - from) * perMetre, b = (high - from) * perMetre;
    vec3 enters = min(a, b), leaves = max(a, b);
    return vec2(max(enters.x, max(enters.y, enters.z)), min(leaves.x, min(leaves.y, leaves.z)));
}

// The outward normal of the box's face nearest to a point on it.
vec3 faceOf(vec3 point, vec3 low, vec3 high) {
    vec3 gap = min(point - low, high - point);
    return sign(2.0 * point - low - high) * step(gap, gap.yzx) * step(gap, gap.zxy);
}
