// Texels to a spacing, at the camera's target.
uniform float scale;
// The sprite's radius, in spacings.
uniform float reach;

flat out vec3 centre;
flat out float radius;
flat out float foam;

void main() {
    centre = place.xyz;
    foam = place.w;
    // Spray is drawn smaller than the particles of the body, which must overlap.
    radius = reach * spacing * mix(0.6, 1.0, smoothstep(0.06, 0.35, fillAround(centre)));
    gl_Position = worldToClip * vec4(centre, 1.0);
    gl_PointSize = 2.1 * scale * radius / (spacing * gl_Position.w);
}
