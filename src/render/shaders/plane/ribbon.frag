// Through the glass, the underside of the surface shows as a narrow ribbon that twists as it mirrors the room.
// This pass works out where a point lies across that ribbon, and `finish.frag` draws the sharp bands.

uniform sampler2D relief;
uniform sampler2D surroundings;
// The length over which the ribbon twists, in metres.
uniform float twist;

in vec2 uv;
out vec4 ribbon;

void main() {
    vec3 bevel = texture(relief, uv).rgb;
    vec4 around = texture(surroundings, uv);
    vec2 outward = 0.5 - bevel.yz;
    vec2 facing = outward / (length(outward) + 0.03);
    float dye = 2.0 * around.a / (around.r + 1e-3) - 1.0;
    float along = dot(origin + uv * size, vec2(1.0, 0.6)) / twist;
    float swell = ripple(along + 0.35 * facing.x + 0.12 * dye, time);
    float weave = ripple(1.4 * along + 0.4 - 0.3 * facing.x + 0.2 * dye, -time);

    // The inverse of the blur's profile gives the distance from the edge, in widths of the blur.
    float under = 0.6 * log(max(bevel.x, 0.02) / max(1.0 - bevel.x, 0.002));
    float across = under / (under > 0.0 ? 1.15 + 0.6 * swell : 1.15);
    ribbon = vec4(0.5 + across / 8.0, 0.5 + 0.5 * swell, 0.5 + 0.5 * weave, 0.5 + 0.5 * dot(facing, LIGHT));
}
