flat in vec4 colour;
flat in float size;
// 1 under open sky, and less beneath other particles.
flat in float lit;
out vec4 pixel;

const vec3 SUN = vec3(-0.39, 0.65, 0.65);
const vec3 GLINT = vec3(-0.215, 0.358, 0.909);

void main() {
    vec2 across = (2.0 * gl_PointCoord - 1.0) * vec2(1.0, -1.0);
    vec3 normal = vec3(across, sqrt(max(1.0 - dot(across, across), 0.0)));
    float light = 0.42 + 0.22 * normal.z + mix(0.24, 0.5, lit) * max(dot(normal, SUN), 0.0);
    float glint = mix(0.1, 0.4, lit) * pow(max(dot(normal, GLINT), 0.0), 36.0);
    pixel = vec4(min(colour.rgb * light + glint * colour.a, colour.a), colour.a);
    pixel *= clamp(0.5 * (1.0 - length(across)) * size, 0.0, 1.0);
}
