// Cuts the water out along its outline, and lights the edge as the rim of a lens.

uniform sampler2D outline;
uniform sampler2D relief;
uniform sampler2D colours;
uniform vec2 viewOrigin;
uniform vec2 viewSize;
uniform float ratio;

in vec2 uv;
out vec4 pixel;

void main() {
    vec2 at = onSheet(viewOrigin + uv * viewSize);
    float value = texture(outline, at).r;
    // In device pixels.
    float inside = (value - EDGE) / (length(vec2(dFdx(value), dFdy(value))) + 1e-5);
    vec3 bevel = texture(relief, at).rgb;
    vec2 outward = (0.5 - bevel.yz) / 0.38;
    float rim = length(outward);

    pixel = texture(colours, at);
    float lit = dot(outward, vec2(-0.4, 0.92));
    pixel = over(vec4(tints[1], 1.0) * 0.45 * smoothstep(0.1, 1.0, rim), pixel);
    pixel = over(vec4(1.0) * 0.8 * smoothstep(0.35, 0.6, lit) * (1.0 - smoothstep(0.6, 0.85, rim)), pixel);
    vec3 line = dark ? mix(tints[0], vec3(1.0), 0.6) : tint(0.8);
    pixel = over(vec4(line, 1.0) * 0.8 * (1.0 - smoothstep(0.3, 1.8, inside / ratio)), pixel);
    pixel *= presence * clamp(inside + 0.5, 0.0, 1.0);
}
