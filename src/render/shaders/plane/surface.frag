flat in vec2 centre;
flat in vec4 ellipse;
out vec4 sum;

void main() {
    vec2 away = gl_FragCoord.xy - centre;
    float inside = max(1.0 - dot(ellipse.xyz, vec3(away * away, away.x * away.y)), 0.0);
    sum = vec4(ellipse.w * inside * inside * inside, 0.0, 0.0, 0.0);
}
