// The floor and the far walls, seen from inside.

in vec2 uv;
out vec4 pixel;

void main() {
    vec3 ray = rayThrough(uv);
    vec2 span = throughBox(eye, ray, vec3(0.0), tank);
    pixel = tankColour(eye + span.y * ray, span.y * length(dFdy(ray))) * step(span.x, span.y);
}
