// One obstacle, from four rays a pixel.

uniform vec4 solid[2];

in vec2 uv;
out vec4 pixel;

const vec2 RAYS[4] = vec2[](vec2(-0.375, -0.125), vec2(0.125, -0.375), vec2(0.375, 0.125), vec2(-0.125, 0.375));

void main() {
    vec2 pixelSize = vec2(dFdx(uv.x), dFdy(uv.y));
    float nearest = MISS;
    pixel = vec4(0.0);
    for (int k = 0; k < 4; k++) {
        vec3 ray = rayThrough(uv + RAYS[k] * pixelSize);
        float depth = toSolid(eye, ray, solid[0], solid[1]);
        if (depth < MISS) pixel += 0.25 * vec4(solidColour(eye + depth * ray, solid[0], solid[1]), 1.0);
        nearest = min(nearest, depth);
    }
    if (nearest == MISS) discard;
    gl_FragDepth = depthBufferValue(eye + nearest * rayThrough(uv));
}
