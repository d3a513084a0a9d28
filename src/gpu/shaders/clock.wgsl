// Choosing each step, on one thread, from the peaks that the last one left.

const INFINITY_BITS = 0x7f800000u;

fn raise_peak(which: u32, value: f32) {
    // Few particles set a new peak, so few contend for it.
    if bitcast<u32>(value) > atomicLoad(&state.clock.peaks[which]) {
        atomicMax(&state.clock.peaks[which], bitcast<u32>(value));
    }
}

@compute @workgroup_size(1)
fn take_order() {
    state.clock.owed = select(0f, state.clock.owed, order.carries_on != 0u) + order.seconds;
    state.clock.elapsed = 0f;
    state.clock.steps = 0u;
}

@compute @workgroup_size(1)
fn choose_step() {
    let peaks = &state.clock.peaks;
    let bits = vec3u(atomicLoad(&(*peaks)[0]), atomicLoad(&(*peaks)[1]), atomicLoad(&(*peaks)[2]));
    let peak = bitcast<vec3f>(bits);
    let dt = time_step(sqrt(peak.x), sqrt(peak.y), peak.z);
    if any(bits >= vec3u(INFINITY_BITS)) || sqrt(peak.x) > order.fastest || !(dt > 0f) {
        state.clock.has_blown_up = 1u;
    }
    state.clock.is_idle = u32(state.clock.has_blown_up != 0u || state.clock.owed <= 0f);
    if state.clock.is_idle != 0u {
        return;
    }
    state.clock.dt = dt;
    state.clock.closing_kick = dt - opening_kick(dt);
    state.clock.owed -= dt;
    state.clock.elapsed += dt;
    state.clock.steps += 1u;
    for (var which = 0u; which < 3u; which++) {
        atomicStore(&(*peaks)[which], 0u);
    }
}
