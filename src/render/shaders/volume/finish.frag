// Follows each ray into the water: part is reflected, and the rest is bent and absorbed on its way to the floor.

uniform sampler2D surface;
uniform sampler2D sums;

in vec2 uv;
out vec4 pixel;

const float REFRACTIVE_INDEX = 1.33;

// A plain room with two soft lights.
vec3 room(vec3 direction) {
    vec3 colour = dark ? mix(vec3(0.03, 0.06, 0.1), vec3(0.25, 0.4, 0.55), smoothstep(-0.1, 0.9, direction.y))
                       : mix(vec3(0.35, 0.5, 0.62), vec3(0.95, 0.98, 1.0), smoothstep(-0.3, 0.4, direction.y));
    vec3 window = normalize(vec3(lens[2].x, 0.0, lens[2].z) * 0.6 + vec3(0.0, 0.75, 0.0) - 0.35 * normalize(lens[0]));
    return colour + 14.0 * smoothstep(0.95, 0.985, dot(direction, sun())) + 5.0 * smoothstep(0.9, 0.97, dot(direction, window));
}

// What lies behind the water along a ray, and how far away it is.
vec4 behind(vec3 from, vec3 ray, float blur) {
    float nearest = max(throughBox(from, ray, vec3(0.0), tank).y, 0.0);
    vec4 wall = tankColour(from + nearest * ray, blur);
    vec3 colour = 1.5 * wall.rgb + (1.0 - 1.5 * wall.a) * (dark ? vec3(0.6) : vec3(0.97));
    nearest = tankPresence > 0.0 ? nearest : MISS;
    for (int k = 0; k < solidCount; k++) {
        float distance = toSolid(from, ray, solids[2 * k], solids[2 * k + 1]);
        if (distance < nearest) {
            nearest = max(distance, 0.0);
            colour = solidColour(from + distance * ray, solids[2 * k], solids[2 * k + 1]);
        }
    }
    return vec4(colour, nearest);
}

void main() {
    vec3 ray = rayThrough(uv);
    vec4 found = texture(surface, uv), sum = texture(sums, uv);
    vec2 span = throughBox(eye, ray, nearWall, farWall);
    float cover = clamp((found.a - 0.62) / (fwidth(found.a) + 1e-4) + 0.5, 0.0, 1.0);
    cover *= clamp((span.y - span.x) / (fwidth(span.y - span.x) + 1e-9) + 0.5, 0.0, 1.0);
    float pastWaterline = (sum.g / STORED - 0.4) / (fwidth(sum.g) / STORED + 1e-4);
    float onGlass = clamp(pastWaterline + 0.5, 0.0, 1.0);
    float pixelSize = length(dFdy(ray));
    if (cover == 0.0) discard;

    vec2 tilt = 2.0 * found.xy - 1.0;
    vec3 normal = normalize(lens[0]) * tilt.x + normalize(lens[1]) * tilt.y - lens[2] * sqrt(max(1.0 - dot(tilt, tilt), 0.0));
    normal = normalize(mix(normal, faceOf(eye + span.x * ray, nearWall, farWall), onGlass));
    float depth = mix(max(nearestDepth(eye, lens[2]) + 2.0 * wetRadius * found.z, span.x), span.x, onGlass);
    vec3 point = eye + depth * ray, sight = normalize(ray);

    vec4 far = behind(point, refract(sight, normal, 1.0 / REFRACTIVE_INDEX), 1.5 * depth * pixelSize);
    float crossed = min(2.0 * wetRadius * sum.r, far.w) / tank.y;
    float shade = 1.0 - exp(-1.7 * crossed - 2.2 * overhead(point) - 0.12);
    vec3 colour = tint(shade) * mix(far.rgb / (dark ? 0.6 : 0.9), vec3(1.0), 0.5 * shade);
    colour *= 0.86 + 0.2 * dot(normal, sun());
    colour = mix(colour, mix(tints[0], vec3(1.0), 0.8), 0.7 * smoothstep(0.03, 0.5, sum.b) * (1.0 - 0.5 * onGlass));

    // Schlick's approximation to Fresnel's equations.
    float reflected = 0.03 + 0.97 * pow(1.0 - clamp(-dot(sight, normal), 0.0, 1.0), 4.0);
    colour = mix(colour, room(reflect(sight, normal)), reflected * (1.0 - 0.8 * onGlass));
    colour = mix(colour, mix(tints[0], vec3(1.0), 0.6), 0.7 * exp(-0.6 * pastWaterline * pastWaterline));
    pixel = vec4(min(colour, 1.0), 1.0) * cover * presence;
    gl_FragDepth = depthBufferValue(point);
}
