// Bubbles and spray on particles that carry foam, and a few motes that show the flow everywhere else.

// The share of these vertices that may show, so that the picture does not depend on the particle count.
uniform float share;
// Device pixels for each pixel of a large picture.
uniform float unit;

flat out float radius;
flat out float strength;
flat out float submerged;

uint seed() {
    return uint(state.w) * 8u + uint(gl_InstanceID);
}

// Where this vertex's bubble is. It keeps its place beside its particle.
vec3 bubble() {
    return place.xyz + 1.8 * spacing * (random(seed() + 4u).xyz - 0.5);
}

// Call once `submerged` is set. `seen` fades a bubble that is hidden.
void showBubble(vec4 position, float seen) {
    vec4 luck = random(seed());
    float chance = (luck.x + luck.y / 256.0) / share;
    float foam = smoothstep(chance, chance + 0.15, 0.8 * place.w);
    float mote = chance < 0.035 ? 0.2 + 0.5 * min(length(state.xy), 0.6) : 0.0;
    strength = seen * max(foam, mote * submerged);
    radius = unit * (0.7 + submerged * (0.5 * luck.w + 3.2 * pow(luck.z, 9.0) * mix(0.4, 1.0, foam)));
    gl_Position = strength > 0.01 ? position : NOWHERE;
    gl_PointSize = 2.0 * radius + 2.0;
}
