// Four unrelated numbers from 0 to 1, the same each time for the same seed.
vec4 random(uint seed) {
    seed = (seed ^ (seed >> 15)) * 0x2c1b3c6du;
    seed = (seed ^ (seed >> 12)) * 0x297a2d39u;
    seed ^= seed >> 15;
    return (vec4((uvec4(seed) >> uvec4(0, 8, 16, 24)) & 255u) + 0.5) / 256.0;
}

// An uneven ripple from -1 to 1, with crests about one unit apart.
float ripple(float x, float time) {
    return 0.5 * sin(6.3 * x + 0.9 * time) + 0.3 * sin(10.9 * x - 1.3 * time + 1.0) + 0.2 * sin(23.3 * x + 1.7 * time);
}
