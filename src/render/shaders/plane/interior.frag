// The inside of the body is filled all at once, so only particles near a surface need drawing.

uniform sampler2D surroundings;

in vec2 uv;
out vec4 sum;

void main() {
    sum = vec4(STORED * interior(texture(surroundings, uv).r), 0.0, 0.0, 0.0);
}
