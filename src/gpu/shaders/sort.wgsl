// The rest of the counting sort: a prefix sum over the cells in three passes, and then the move.

// The cells that one thread adds up.
const RUN = 32u;

// Cells are h wide. Space is folded onto the table, and the distance test throws out whatever shares a slot.
fn cell_of(x: Vector) -> u32 {
    let cell = bitcast<vec3u>(vec3i(floor(clamp(widen(x) * (1f / tank.h), vec3f(-4e6), vec3f(4e6)))));
    return dot(cell, tank.strides) & tank.mask;
}

fn cells() -> u32 {
    return tank.mask + 1u;
}

@compute @workgroup_size(GROUP)
fn total_runs(@builtin(global_invocation_id) thread: vec3u) {
    if has_no_work(thread.x, cells() / RUN) {
        return;
    }
    var total = 0u;
    for (var k = 0u; k < RUN; k++) {
        total += atomicLoad(&counts[thread.x * RUN + k]);
    }
    starts[cells() + thread.x] = total;
}

var<workgroup> shares: array<u32, GROUP>;

// One workgroup turns the runs' totals into their starts. After an idle step it sums junk that nothing reads.
@compute @workgroup_size(GROUP)
fn start_runs(@builtin(local_invocation_index) thread: u32) {
    let each = cells() / RUN / GROUP;
    let first = cells() + thread * each;
    var share = 0u;
    for (var run = first; run < first + each; run++) {
        share += starts[run];
    }
    shares[thread] = share;
    workgroupBarrier();
    var start = 0u;
    for (var earlier = 0u; earlier < thread; earlier++) {
        start += shares[earlier];
    }
    for (var run = first; run < first + each; run++) {
        let total = starts[run];
        starts[run] = start;
        start += total;
    }
}

@compute @workgroup_size(GROUP)
fn start_cells(@builtin(global_invocation_id) thread: vec3u) {
    if has_no_work(thread.x, cells() / RUN) {
        return;
    }
    var start = starts[cells() + thread.x];
    for (var cell = thread.x * RUN; cell < (thread.x + 1u) * RUN; cell++) {
        starts[cell] = start;
        start += atomicLoad(&counts[cell]);
        atomicStore(&counts[cell], 0u);
    }
}

@compute @workgroup_size(GROUP)
fn reorder(@builtin(global_invocation_id) thread: vec3u) {
    if has_no_work(thread.x, tank.count) {
        return;
    }
    let record = &state.records[thread.x];
    let position = narrow((*record).position);
    let slot = starts[cell_of(position)] + (*record).distance_tests;
    spots[slot] = Spot(position, (*record).is_solid);
    felt[slot].velocity = narrow((*record).velocity);
    kept[slot].offset = (*record).offset;
    kept[slot].id = (*record).id;
}
