uniform sampler3D daylight;
uniform vec3 daylightScale;
uniform vec3 daylightOffset;

// In 2D: near 1 in water and in air that it has trapped, and near 0 in the open.
float sealed(vec2 point) {
    return textureLod(daylight, vec3(point, 0.0) * daylightScale + daylightOffset, 0.0).r;
}

// In 3D: the share of the space around a point that fluid fills.
float fillAround(vec3 point) {
    return textureLod(daylight, point * daylightScale + daylightOffset, 0.0).r;
}

// The fluid above a point, in tank heights.
float overhead(vec3 point) {
    return textureLod(daylight, point * daylightScale + daylightOffset, 0.0).g;
}
