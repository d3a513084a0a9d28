uniform float ratio;

in vec2 local;
flat in vec4 shape;
in vec4 colour;
out vec4 pixel;

void main() {
    // Signed distance to a rounded box: a line, a disc and a square are all special cases.
    vec2 beyond = abs(local) - shape.xy + shape.z;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    edge = shape.w > 0.0 ? abs(edge) - 0.5 * shape.w : edge;
    pixel = colour * clamp(0.5 - edge * ratio, 0.0, 1.0);
}
