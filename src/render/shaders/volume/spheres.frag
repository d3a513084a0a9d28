// The depth of the nearest particle, drawn as a sphere.

uniform vec2 texel;

flat in vec3 centre;
flat in float radius;
out vec4 stored;

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy * texel);
    float closest = dot(centre - eye, ray) / dot(ray, ray);
    vec3 aside = eye + closest * ray - centre;
    float inside = radius * radius - dot(aside, aside);
    if (inside < 0.0) discard;
    float share = (closest - sqrt(inside) - depthOf(0.0)) / (2.0 * wetRadius);
    stored = vec4(packed3(share), 1.0);
    gl_FragDepth = share;
}
