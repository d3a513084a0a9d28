// Blurs the water's shape along x, and then along y, into a relief: its height, and its slopes about 0.5.

uniform sampler2D source;
uniform vec2 sigma;

in vec2 uv;
out vec4 relief;

void main() {
    bool isFirst = sigma.x > 0.0;
    vec3 sum = vec3(0.0);
    for (float k = -2.7; k < 2.8; k += 0.45) {
        vec2 value = texture(source, uv + k * sigma).rg;
        if (isFirst) value.x = smoothstep(0.3 * EDGE, 1.7 * EDGE, value.x);
        // Where nothing was drawn the stored slope is 0, not 0.5.
        float slope = value.y > 0.0 ? value.y - 0.5 : 0.0;
        sum += 0.18 * exp(-0.5 * k * k) * vec3(value.x, k * value.x, slope);
    }
    relief = vec4(sum.x, 0.5 + (isFirst ? sum.yz : sum.zy), 0.0);
}
