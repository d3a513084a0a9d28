layout(location = 0) in vec4 place;  // on the viewport (xy) and within the shape (zw), in CSS pixels
layout(location = 1) in vec4 outline;  // half size (xy), corner radius, stroke width or 0 to fill
layout(location = 2) in vec4 paint;

uniform vec2 viewport;

out vec2 local;
flat out vec4 shape;
out vec4 colour;

void main() {
    local = place.zw;
    shape = outline;
    colour = vec4(paint.rgb * paint.a, paint.a);
    gl_Position = vec4(2.0 * place.xy / viewport - 1.0, 0.0, 1.0);
}
