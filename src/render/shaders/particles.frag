#version 300 es
precision highp float;

uniform float diameter;

flat in vec4 colour;
out vec4 pixel;

void main() {
    float inside = (0.5 - length(gl_PointCoord - 0.5)) * (diameter + 1.0);
    pixel = colour * clamp(inside, 0.0, 1.0);
}
