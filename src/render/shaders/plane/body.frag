// The colour inside the water. It changes slowly, so it is worked out at low resolution.

uniform sampler2D fields;
uniform sampler2D surroundings;
uniform sampler2D relief;
uniform float height;
uniform float time;

in vec2 uv;
out vec4 colour;

void main() {
    vec2 point = origin + uv * size;
    vec4 near = texture(fields, uv), around = texture(surroundings, uv);
    vec3 carried = (near.gba + around.gba) / (near.r + around.r + 1e-3);
    float foam = carried.x, speed = carried.y, dye = 2.0 * carried.z - 1.0;
    float depth = overhead(vec3(point, 0.0));
    float shade = 1.0 - exp(-3.4 * depth - 0.2);

    float across = (point.x + 0.28 * point.y) / height;
    float shafts = ripple(3.0 * across + 1.2 * depth, time) * smoothstep(0.0, 0.05, depth) * exp(-3.5 * depth);
    shade -= 0.09 * shafts + 0.14 * speed + 0.1 * dye * smoothstep(0.0, 0.3, speed);

    colour = vec4(tint(clamp(shade, 0.0, 1.0)), 1.0) * mix(0.8, 0.97, shade);
    colour = over(vec4(mix(tints[0], vec3(1.0), 0.75), 1.0) * 0.8 * smoothstep(0.03, 0.9, foam), colour);
}
