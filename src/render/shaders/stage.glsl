uniform vec3 tank;
uniform float tankPresence;
uniform vec3 stone;
// Two corners for each obstacle. Their w is 1 for a ball.
uniform vec4 solids[32];
uniform int solidCount;

const float MISS = 1e20;

// 1 on a joint between the tiles of the floor or a wall. `blur` is a pixel's width there, in metres.
float joints(vec3 point, float blur) {
    const float TILES_ACROSS = 12.0;
    vec3 tile = tank / max(round(TILES_ACROSS * tank / max(tank.x, tank.z)), 1.0);
    vec3 gap = abs(fract(point / tile + 0.5) - 0.5) * tile + abs(faceOf(point, vec3(0.0), tank)) * MISS;
    return 1.0 - smoothstep(0.0, 1.3 * blur, min(gap.x, min(gap.y, gap.z)));
}

// How far along a ray it meets an obstacle.
float toSolid(vec3 from, vec3 ray, vec4 low, vec4 high) {
    if (low.w == 0.0) {
        vec2 span = throughBox(from, ray, low.xyz, high.xyz);
        return span.x < span.y && span.y > 0.0 ? span.x : MISS;
    }
    vec3 toCentre = 0.5 * (low.xyz + high.xyz) - from;
    float radius = 0.5 * (high.x - low.x), closest = dot(toCentre, ray) / dot(ray, ray);
    vec3 aside = toCentre - closest * ray;
    float inside = radius * radius - dot(aside, aside);
    return inside > 0.0 && closest > 0.0 ? closest - sqrt(inside / dot(ray, ray)) : MISS;
}

vec3 solidColour(vec3 point, vec4 low, vec4 high) {
    vec3 normal = low.w == 0.0 ? faceOf(point, low.xyz, high.xyz) : normalize(2.0 * point - low.xyz - high.xyz);
    float light = 0.66 + 0.12 * normal.y + 0.4 * max(dot(normal, sun()), 0.0);
    float sheen = pow(max(dot(normal, normalize(sun() - lens[2])), 0.0), 24.0);
    float nearFloor = 0.82 + 0.18 * smoothstep(0.0, 0.12 * tank.y, point.y);
    return (stone * light + 0.1 * sheen) * nearFloor * mix(0.7, 1.0, exp(-5.0 * overhead(point)));
}
