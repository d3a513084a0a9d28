// Bubbles and spray on particles that carry foam, and a few motes that show the flow everywhere else.

uniform sampler2D outline;
uniform mat4 worldToClip;
uniform vec4 walls;
// The share of these vertices that may show, so that the picture does not depend on the particle count.
uniform float share;
// Device pixels for each pixel of a large picture.
uniform float unit;

flat out float radius;
flat out float strength;
flat out float submerged;

void main() {
    uint seed = uint(state.w) * 8u + uint(gl_InstanceID);
    vec4 luck = random(seed), shape = random(seed + 4u);
    float chance = (luck.x + luck.y / 256.0) / share;
    float foam = smoothstep(chance, chance + 0.15, 0.8 * place.w);
    float mote = chance < 0.035 ? 0.2 + 0.5 * min(length(state.xy), 0.6) : 0.0;
    strength = max(foam, mote);
    vec2 point = place.xy + 1.8 * spacing * (shape.xy - 0.5);
    submerged = smoothstep(EDGE, 1.5 * EDGE, textureLod(outline, onSheet(point), 0.0).r);
    strength *= max(submerged, foam);
    radius = unit * (0.7 + submerged * (0.5 * shape.w + 3.2 * pow(shape.z, 9.0) * mix(0.4, 1.0, foam)));

    bool isInTank = point == clamp(point, walls.xy, walls.zw);
    gl_Position = strength > 0.01 && isInTank ? worldToClip * vec4(point, 0.0, 1.0) : NOWHERE;
    gl_PointSize = 2.0 * radius + 2.0;
}
