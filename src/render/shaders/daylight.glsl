uniform sampler3D daylight;
uniform vec3 daylightScale;
uniform vec3 daylightOffset;

// The share of the space around a point that fluid fills.
float fillAround(vec3 point) {
    return textureLod(daylight, point * daylightScale + daylightOffset, 0.0).r;
}

// The fluid above a point, in tank heights.
float overhead(vec3 point) {
    return textureLod(daylight, point * daylightScale + daylightOffset, 0.0).g;
}
