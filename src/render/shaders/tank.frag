// The floor and the far walls, seen from inside.

in vec2 uv;
out vec4 pixel;

void main() {
    vec3 ray = rayThrough(uv);
    vec2 span = throughBox(eye, ray, vec3(0.0), tank);
    vec3 point = eye + span.y * ray, face = faceOf(point, vec3(0.0), tank);
    float joint = joints(point, span.y * length(dFdy(ray))), isFloor = max(-face.y, 0.0);

    float wall = (0.035 + 0.025 * abs(face.x) + 0.1 * joint) * (1.0 - 0.85 * point.y / tank.y);
    pixel = vec4(dark ? vec3(0.55, 0.7, 0.88) : vec3(0.2, 0.3, 0.4), 1.0) * mix(wall, 0.11 + 0.15 * joint, isFloor);
    float shadow = isFloor * (dark ? 0.6 : 0.4) * (1.0 - exp(-9.0 * overhead(point)));
    pixel = mix(pixel, vec4(dark ? vec3(0.0, 0.02, 0.05) : vec3(0.1, 0.25, 0.4), 1.0), shadow);
    pixel *= tankPresence * step(span.x, span.y);
}
