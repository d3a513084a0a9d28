// Follows each ray into the water: part is reflected, and the rest is bent and absorbed on its way to the floor.

uniform sampler2D surface;
uniform sampler2D sums;

in vec2 uv;
out vec4 pixel;

const float REFRACTIVE_INDEX = 1.33;

float fall(float from, float to, float x) {
    return 1.0 - smoothstep(from, to, x);
}

// The plain room that the water mirrors.
vec3 room(vec3 direction) {
    return mix(dark ? tints[0] : tint(0.7), mix(tints[0], vec3(1.0), 0.7), smoothstep(-0.05, 0.6, direction.y));
}

// Its lamp and its long window, in multiples of white.
float lights(vec3 direction) {
    float aside = dot(direction, normalize(lens[0])), ahead = dot(direction, lens[2]);
    float window = smoothstep(0.54, 0.57, direction.y) * fall(0.58, 0.8, direction.y);
    window *= fall(-0.4, 0.7, aside) * smoothstep(-0.5, 0.1, ahead);
    return 4.2 * window + 16.0 * smoothstep(0.93, 0.975, dot(direction, sun()));
}

// The net of light on the floor. It is a pattern, and is not traced, but the waves overhead bend it.
float caustics(vec3 point, float depth) {
    vec2 at = 38.0 * point.xz / tank.y + vec2(42.0, 31.0) * depth;
    at += 0.9 * sin(0.73 * at.yx + 0.8 * time);
    float net = sin(at.x) + sin(0.5 * at.x + 0.87 * at.y + 0.5 * time) + sin(0.87 * at.y - 0.5 * at.x);
    return smoothstep(0.0, 0.1, depth) / (1.0 + 9.0 * net * net);
}

// The light that comes back along a ray in the water, and from how far away.
vec4 behind(vec3 from, vec3 ray, float blur) {
    float nearest = max(throughBox(from, ray, vec3(0.0), tank).y, 0.0);
    vec3 point = from + nearest * ray;
    float onFloor = fall(0.0, 0.02 * tank.y, point.y);
    float light = onFloor * (0.26 * caustics(point, overhead(point)) - 0.1) - 0.2 * joints(point, blur);
    vec3 colour = vec3(1.0 + tankPresence * light);
    nearest = tankPresence > 0.0 ? nearest : MISS;
    for (int k = 0; k < solidCount; k++) {
        float distance = toSolid(from, ray, solids[2 * k], solids[2 * k + 1]);
        if (distance < nearest) {
            nearest = max(distance, 0.0);
            colour = solidColour(from + distance * ray, solids[2 * k], solids[2 * k + 1]) * (dark ? 1.5 : 1.0);
        }
    }
    return vec4(colour, nearest);
}

// The share of a pixel in which a smooth value is above zero.
float covered(float value) {
    return clamp(value / (fwidth(value) + 1e-7) + 0.5, 0.0, 1.0);
}

void main() {
    vec3 ray = rayThrough(uv);
    vec4 found = texture(surface, uv), sum = texture(sums, uv);
    vec2 span = throughBox(eye, ray, nearWall, farWall);
    float cover = covered(found.a - 0.58) * covered(span.y - span.x);
    float wetness = sum.g / STORED - 0.45, onGlass = covered(wetness);
    float waterline = fall(0.3, 1.7, abs(wetness) / (length(vec2(dFdx(wetness), dFdy(wetness))) + 1e-4));
    float pixelSize = length(dFdy(ray));
    if (cover == 0.0) discard;

    vec2 tilt = 2.0 * found.xy - 1.0;
    vec3 normal = mat3(normalize(lens[0]), normalize(lens[1]), -lens[2]) * vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    normal = onGlass > 0.5 ? normalize(faceOf(eye + span.x * ray, nearWall, farWall)) : normal;
    float depth = mix(max(depthOf(found.z), span.x), span.x, onGlass);
    vec3 point = eye + depth * ray, sight = normalize(ray);

    vec4 far = behind(point, refract(sight, normal, 1.0 / REFRACTIVE_INDEX), 1.5 * depth * pixelSize);
    float thickness = 2.0 * wetRadius * sum.r, crossed = mix(thickness, min(thickness, far.w), 0.7) / tank.y;
    // Spray, or a film on the glass, is not as thick as all that lies behind it, and it scatters light.
    float spray = fall(0.15, 0.75, fillAround(point + 2.5 * spacing * sight));
    float throughGlass = onGlass * (1.0 - spray);
    float shade = 1.0 - exp(-1.9 * crossed * (1.0 - 0.5 * spray) - throughGlass * (0.25 + 2.5 * overhead(point)) - 0.25);
    float sunlit = dot(normal, sun()), foam = smoothstep(0.1, 1.0, sum.b / (sum.r + 1e-3));
    vec3 colour = tint(shade - 0.1 * sunlit + 0.05) * mix(far.rgb, vec3(1.0), max(0.4 * shade, 0.4 * spray));
    colour = mix(colour, mix(tints[0], vec3(1.0), 0.7), (0.16 * spray + 0.2 * foam * (1.0 - shade)) * (0.6 + 0.6 * sunlit));

    // Schlick's approximation to Fresnel's equations, a little stronger than life.
    float reflected = 0.06 + 0.94 * pow(1.0 - clamp(-dot(sight, normal), 0.0, 1.0), 4.0);
    reflected *= 1.0 - 0.8 * onGlass;
    colour = mix(colour, room(reflect(sight, normal)), reflected);
    colour = 1.0 - (1.0 - colour) * exp(-reflected * lights(reflect(sight, normal)) * 2.2 * mix(tints[0], vec3(1.0), 0.3));
    colour = mix(colour, mix(tints[0], vec3(1.0), 0.5), 0.6 * waterline * (1.0 - 0.6 * spray));
    pixel = vec4(min(colour, 1.0), 1.0) * cover * presence;
    gl_FragDepth = depthBufferValue(point);
}
