uniform sampler2D outline;
uniform mat4 worldToClip;

void main() {
    vec2 point = bubble().xy;
    submerged = smoothstep(EDGE, 1.5 * EDGE, textureLod(outline, onSheet(point), 0.0).r);
    showBubble(worldToClip * vec4(point, 0.0, 1.0), float(point == clamp(point, nearWall.xy, farWall.xy)));
}
