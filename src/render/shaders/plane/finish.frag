// Cuts the water out along its outline, and draws the ribbon and the rim. The only pass at full resolution.

uniform sampler2D outline;
uniform sampler2D ribbon;
uniform sampler2D colours;
uniform vec2 viewOrigin;
uniform vec2 viewSize;
uniform float ratio;

in vec2 uv;
out vec4 pixel;

// 1 within `width` of zero, and fading over `soft`.
float band(float x, float width, float soft) {
    return clamp((width - abs(x)) / soft + 0.5, 0.0, 1.0);
}

// The colour as it should look on the page, but letting through some of whatever lies behind the canvas.
vec4 seeThrough(vec3 colour) {
    if (dark) return vec4(colour, mix(max(colour.r, max(colour.g, colour.b)), 1.0, 0.5));
    float clear = 0.7 * min(colour.r, min(colour.g, colour.b));
    return vec4(colour - clear, 1.0 - clear);
}

void main() {
    vec2 at = onSheet(viewOrigin + uv * viewSize);
    vec4 body = texture(colours, at), twists = 2.0 * texture(ribbon, at) - 1.0;
    float across = 4.0 * twists.x, swell = twists.y, weave = twists.z, lit = twists.w;
    vec3 bright = mix(tints[0], vec3(1.0), 0.88), deep = mix(tints[1], tints[2], 0.85);

    // `across` runs from 0 at the edge to 1 where the ribbon ends.
    float inRibbon = clamp((1.0 - across) / 0.1, 0.0, 1.0);
    vec3 colour = mix(body.rgb, tints[0], 0.4 * band(across - 1.0, 0.45, 0.9) * (0.6 + 0.4 * lit));
    colour = mix(colour, mix(tints[0], tints[1], 0.15 + 0.8 * band(across - 0.1 - 0.5 * weave, 0.2, 0.5)), 0.65 * inRibbon);
    colour = mix(colour, deep, 0.72 * inRibbon * band(across - 0.95, 0.16 + 0.28 * weave, 0.22));
    colour = mix(colour, bright, (0.6 + 0.35 * lit) * band(across - 0.42 + 0.3 * weave, 0.07 + 0.14 * swell * lit, 0.1));

    float value = texture(outline, at).r;
    vec2 rise = vec2(dFdx(value), dFdy(value));
    float perPixel = length(rise) + 1e-5;
    float inside = (value - EDGE) / perPixel, facing = -dot(rise, LIGHT) / perPixel;
    // Drops and crests too small for the ribbon get a glint on the lit side, and shade on the other.
    float small = clamp(-1.5 * across, 0.0, 1.0), rim = band(inside / ratio - 2.4, 1.0, 1.2);
    colour = mix(colour, facing > 0.0 ? bright : tints[1], small * rim * facing * facing);
    float line = clamp(1.5 - 0.8 * inside / ratio, 0.0, 1.0);
    colour = dark ? mix(colour, bright, line * (0.5 + 0.35 * facing)) : mix(colour, deep, line * (0.5 - 0.2 * facing));

    vec4 air = vec4(dark ? tints[1] : tints[0], 1.0) * (0.7 * body.a + (dark ? 0.2 : 0.0) * smoothstep(-1.4, 0.6, across));
    pixel = presence * mix(air, seeThrough(colour), clamp(inside + 0.5, 0.0, 1.0));
}
