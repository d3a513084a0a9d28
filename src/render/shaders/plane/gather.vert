// Spreads what each particle carries over the nine cells around it.

flat out vec2 centre;
flat out vec4 carried;

void main() {
    centre = (place.xy - origin) / cell;
    float speed = min(length(state.xy), 1.0);
    carried = vec4(1.0, place.w, speed, 0.5 + 0.5 * state.z) * STORED * (spacing * spacing) / (cell * cell);
    gl_Position = vec4(2.0 * onSheet(place.xy) - 1.0, 0.0, 1.0);
    gl_PointSize = 3.0;
}
