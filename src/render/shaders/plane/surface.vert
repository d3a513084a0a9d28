// Draws each particle near a surface as an ellipse shaped like its neighbourhood, after Yu and Turk
// (2010): flat along a calm surface, long in a thread, and small when alone.

uniform sampler2D surroundings;
// Texels to a cell.
uniform float detail;

flat out vec2 centre;
// The quadratic form, in texels, that is 1 on the ellipse; then the kernel's peak.
flat out vec4 ellipse;

// The variance of the blur behind `surroundings`, in cells.
const float VARIANCE = 1.8;
// The ellipse's half axes in cells, across nothing and across solid fluid.
const float THIN = 0.8, WIDE = 2.9;

float logFill(float x, float y) {
    return log(textureLod(surroundings, onSheet(place.xy + cell * vec2(x, y)), 0.0).r + 1e-3);
}

void main() {
    float fill = textureLod(surroundings, onSheet(place.xy), 0.0).r;
    float share = 1.0 - interior(fill);
    gl_Position = NOWHERE;
    gl_PointSize = 1.0;
    if (share < 0.004) return;

    // Under a Gaussian, the neighbours' mean and covariance are derivatives of the fill's logarithm.
    float here = log(fill + 1e-3);
    vec2 ahead = vec2(logFill(1.0, 0.0), logFill(0.0, 1.0)), behind = vec2(logFill(-1.0, 0.0), logFill(0.0, -1.0));
    float twist = 0.25 * (logFill(1.0, 1.0) + logFill(-1.0, -1.0) - logFill(1.0, -1.0) - logFill(-1.0, 1.0));
    vec2 toMean = 0.5 * VARIANCE * (ahead - behind);
    vec3 spread = vec3(1.0, 1.0, 0.0) + VARIANCE * vec3(ahead + behind - 2.0 * here, twist);

    // Spray is drawn out along its path, as the eye would see it.
    float alone = 1.0 - smoothstep(0.1, 0.3, fill / STORED);
    vec2 path = state.xy / max(length(state.xy), 0.6);
    spread += 0.16 * alone * vec3(path * path, path.x * path.y);

    float mean = 0.5 * (spread.x + spread.y), skew = length(vec2(0.5 * (spread.x - spread.y), spread.z));
    float angle = 0.5 * atan(2.0 * spread.z, spread.x - spread.y + 1e-6);
    vec2 along = vec2(cos(angle), sin(angle));
    vec2 variances = clamp(mean + vec2(skew, -skew), 0.0, 1.0);
    vec2 radii = mix(vec2(THIN), vec2(WIDE), vec2(pow(variances.x, 0.7), variances.y));
    float peak = 1.273 * share * (spacing * spacing) / (cell * cell * radii.x * radii.y);
    radii *= detail * mix(1.0, 0.45 + 0.55 * random(uint(state.w)).x, alone);

    vec2 form = 1.0 / (radii * radii);
    ellipse = vec4(form.x * along * along + form.y * along.yx * along.yx, 2.0 * (form.x - form.y) * along.x * along.y, STORED * peak);
    vec2 point = place.xy + 0.7 * cell * clamp(toMean, -1.5, 1.5);
    centre = (point - origin) / cell * detail;
    gl_Position = vec4(2.0 * onSheet(point) - 1.0, 0.0, 1.0);
    gl_PointSize = 2.0 * radii.x;
}
