// The solver keeps one array for each coordinate, so each is an attribute of its own.
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float z;
layout(location = 3) in float a;
layout(location = 4) in float b;
layout(location = 5) in float c;

uniform mat4 worldToClip;
uniform float diameter;
uniform vec2 limits;
uniform bool isVector;
uniform float opacity;
uniform float fadeAbove;
uniform sampler2D colours;

flat out vec4 colour;
flat out float size;
flat out float lit;

const float FADED = 0.16;

void main() {
    float value = isVector ? length(vec3(a, b, c)) : a;
    int steps = textureSize(colours, 0).x;
    float share = clamp((value - limits.x) / (limits.y - limits.x), 0.0, 1.0);
    int entry = min(int(share * float(steps)), steps - 1);
    colour = texelFetch(colours, ivec2(entry, 0), 0) * opacity * (value > fadeAbove ? FADED : 1.0);
    lit = exp(-4.0 * overhead(vec3(x, y, z)));

    gl_Position = worldToClip * vec4(x, y, z, 1.0);
    // One pixel more, for the soft edge.
    gl_PointSize = size = diameter / gl_Position.w + 1.0;
}
