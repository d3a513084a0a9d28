// Texels to a spacing, at the camera's target.
uniform float scale;
// The sprite's radius, in spacings.
uniform float reach;

flat out vec3 centre;
flat out float radius;
flat out float foam;

// The other particles around this one: 0 for a lone drop, about 0.5 in a sheet, and more in the body.
float company() {
    vec3 cellsPerMetre = 0.5 * daylightScale / daylightOffset;
    vec3 far = fract(place.xyz * cellsPerMetre);
    vec3 own = (far * far + (1.0 - far) * (1.0 - far)) * spacing * cellsPerMetre;
    return (fillAround(place.xyz) - own.x * own.y * own.z) / (spacing * cellsPerMetre.y);
}

void main() {
    centre = place.xyz;
    foam = place.w;
    // Spray is drawn smaller than the particles of the body, which must overlap.
    radius = reach * spacing * max(mix(0.42, 1.0, smoothstep(0.02, 0.5, company())), reach - 1.0);
    gl_Position = worldToClip * vec4(centre, 1.0);
    gl_PointSize = 2.1 * scale * radius / (spacing * gl_Position.w);
}
