// A Gaussian blur along one axis.

uniform sampler2D source;
uniform vec2 stride;
// In strides.
uniform float sigma;

in vec2 uv;
out vec4 blurred;

void main() {
    blurred = vec4(0.0);
    for (float k = -3.0; k <= 3.0; k++) {
        blurred += texture(source, uv + k * stride) * exp(-0.5 * k * k / (sigma * sigma));
    }
    blurred /= 2.5066 * sigma;
}
