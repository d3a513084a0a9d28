// Adds up, along each ray, the water that it crosses, how wet the glass is where it enters, and foam.

uniform vec2 texel;

flat in vec3 centre;
flat in float radius;
flat in float foam;
out vec4 sum;

void main() {
    vec3 ray = rayThrough(gl_FragCoord.xy * texel);
    vec3 aside = (eye + dot(centre - eye, ray) / dot(ray, ray) * ray - centre) / radius;
    float inside = max(1.0 - dot(aside, aside), 0.0);
    float thickness = 0.955 * inside * inside * spacing * (spacing * spacing) / (radius * radius) / (2.0 * wetRadius);

    vec3 entry = eye + throughBox(eye, ray, nearWall, farWall).x * ray;
    vec3 away = (entry - centre) / radius;
    float near = max(1.0 - dot(away, away), 0.0);
    // The particle's images in the walls count too, or the water would shrink from the tank's corners.
    vec3 gaps = max(min(entry - nearWall, farWall - entry), 0.0) * max(min(centre - nearWall, farWall - centre), 0.0);
    vec3 images = 1.0 + exp(-12.0 * gaps / (radius * radius));
    float wetness = 0.1306 * near * near * images.x * images.y * images.z;
    sum = vec4(thickness, STORED * wetness, foam * thickness, 0.0);
}
