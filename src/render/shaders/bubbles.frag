flat in float radius;
flat in float strength;
flat in float submerged;
out vec4 pixel;

void main() {
    vec2 away = (2.0 * gl_PointCoord - 1.0) * (radius + 1.0);
    float across = length(away) / radius;
    // A large bubble is a bright ring, brightest towards the light. A small one is only a speck.
    float ring = 0.12 + 0.88 * smoothstep(0.45, 1.0, across) * (0.7 - 0.3 * (away.y + 0.5 * away.x) / radius);
    float light = mix(0.8, ring, smoothstep(1.2, 2.5, radius));
    vec3 colour = mix(dark ? tints[0] : tints[1], vec3(1.0), max(submerged, dark ? 0.5 : 0.0));
    pixel = vec4(colour, 1.0) * presence * strength * min(light, 1.0) * clamp(radius + 0.5 - length(away), 0.0, 1.0);
}
