flat in vec4 colour;
flat in float size;
out vec4 pixel;

void main() {
    pixel = colour * clamp((0.5 - length(gl_PointCoord - 0.5)) * size, 0.0, 1.0);
}
