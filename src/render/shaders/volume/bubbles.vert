uniform sampler2D surface;

void main() {
    vec3 point = bubble();
    vec4 position = worldToClip * vec4(point, 1.0);
    vec4 found = textureLod(surface, 0.5 + 0.5 * position.xy / position.w, 0.0);
    submerged = smoothstep(0.5, 0.9, found.a);
    float behind = dot(point - eye, lens[2]) - depthOf(found.z);
    float seen = float(point == clamp(point, nearWall, farWall)) * exp(-3.5 * submerged * max(behind, 0.0) / tank.y);
    for (int k = 0; k < solidCount; k++) seen *= step(1.0, toSolid(eye, point - eye, solids[2 * k], solids[2 * k + 1]));
    showBubble(position, 0.85 * seen);
}
