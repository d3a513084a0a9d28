flat in vec2 centre;
flat in vec4 carried;
out vec4 sum;

void main() {
    // The quadratic B-spline, whose weights add up to 1 wherever the particle is.
    vec2 away = abs(gl_FragCoord.xy - centre), tail = max(1.5 - away, 0.0);
    vec2 weight = mix(0.75 - away * away, 0.5 * tail * tail, step(0.5, away));
    sum = carried * weight.x * weight.y;
}
