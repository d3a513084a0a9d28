// Blurs the water's shape along x, and then along y, into a relief: its height, and its slopes about 0.5.

uniform sampler2D source;
uniform vec2 sigma;

in vec2 uv;
out vec4 relief;

void main() {
    bool isFirst = sigma.x > 0.0;
    // In standard deviations. Small particles make a sharp outline, which needs closer samples.
    float stride = length(sigma * size) > 2.0 * cell ? 0.3 : 0.6;
    vec3 sum = vec3(0.0);
    for (float k = -2.4; k < 2.5; k += stride) {
        vec2 value = texture(source, uv + k * sigma).rg;
        if (isFirst) value.x = smoothstep(0.3 * EDGE, 1.7 * EDGE, value.x);
        // Where nothing was drawn the stored slope is 0, not 0.5.
        float slope = value.y > 0.0 ? value.y - 0.5 : 0.0;
        sum += 0.402 * stride * exp(-0.5 * k * k) * vec3(value.x, k * value.x, slope);
    }
    relief = vec4(sum.x, 0.5 + (isFirst ? sum.yz : sum.zy), 0.0);
}
