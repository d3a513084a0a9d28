// Two corners, as shares of the viewport.
uniform vec4 rectangle;

out vec2 uv;

void main() {
    uv = mix(rectangle.xy, rectangle.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}
