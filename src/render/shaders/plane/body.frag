// The colour inside the water, and in alpha the tint of any air that it has swallowed.
// Both change slowly, so they are worked out at low resolution.

uniform sampler2D fields;
uniform sampler2D surroundings;
uniform sampler2D relief;
uniform float height;

in vec2 uv;
out vec4 colour;

void main() {
    vec2 point = origin + uv * size;
    vec4 near = texture(fields, uv), around = texture(surroundings, uv);
    vec3 carried = (near.gba + around.gba) / (near.r + around.r + 1e-3);
    float foam = carried.x, speed = carried.y, dye = 2.0 * carried.z - 1.0;
    float depth = overhead(vec3(point, 0.0));
    float thick = smoothstep(0.35, 0.95, texture(relief, uv).r);

    float shade = 1.0 - exp(-4.4 * depth - 0.12);
    shade -= 0.1 * speed + 0.12 * dye * smoothstep(0.0, 0.3, speed);
    vec3 water = tint(clamp(mix(0.2, shade, thick), 0.0, 1.0));

    float across = dot(point, vec2(LIGHT.y, -LIGHT.x)) / height;
    float shafts = max(ripple(2.3 * across, time) + 0.5 * ripple(0.9 * across + 3.0, -0.7 * time), 0.0);
    water = mix(water, tints[0], 0.3 * shafts * smoothstep(0.0, 0.07, depth) * exp(-4.0 * depth));
    float milky = mix(0.4, 1.0, thick) * foam;
    water = mix(water, mix(tints[0], vec3(1.0), 0.8 * milky), 0.72 * smoothstep(0.0, 0.75, milky));
    colour = vec4(water, smoothstep(0.7, 0.98, sealed(point)));
}
