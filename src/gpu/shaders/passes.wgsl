// The sums over neighbours. Each has one thread for each particle, and writes only that particle.

var<private> me: Particle;
var<private> my_response: Response;
var<private> sum: Both;
var<private> pull: Vector;
var<private> beside: Beside;

// A bit for each closed side that is less than `reach` away.
fn sides_within(x: Vector, reach: f32) -> u32 {
    var sides = 0u;
    for (var axis = 0u; axis < D; axis++) {
        sides |= (select(0u, 0x01u, (x[axis] - reach) < 0f) | select(0u, 0x10u, (x[axis] + reach) > tank.size[axis])) << axis;
    }
    return sides & tank.closed;
}

fn image_at(index: u32) -> Image {
    let placed = tank.images[index];
    return Image(narrow(placed.flip), narrow(placed.shift), narrow(placed.velocity_flip));
}

fn is_solid(j: u32) -> bool {
    return tank.barrier_count != 0u && spots[j].is_solid != 0u;
}

fn particle_at(j: u32) -> Particle {
    let own = felt[j];
    return Particle(spots[j].position, own.velocity, own.pressure, own.inverse_density, own.excess_density);
}

fn store(i: u32, own: Particle) {
    felt[i] = Felt(own.velocity, own.pressure, own.inverse_density, own.excess_density);
}

fn neighbour_position(j: u32, image: u32) -> Vector {
    if image == 0u {
        return spots[j].position;
    }
    return image_of(image_at(image), spots[j].position);
}

fn neighbour(j: u32, image: u32) -> Particle {
    if image == 0u && !is_solid(j) {
        return particle_at(j);
    }
    return image_particle(image_at(image), particle_at(j));
}

fn add_to_density(j: u32, image: u32) {
    let x_j = neighbour_position(j, image);
    sum.scalar += density_shape(me.position, x_j);
    if HAS_TENSION {
        let part = colour(me.position, x_j);
        my_response = Response(my_response.to_colour + part.scalar, my_response.to_inward + part.vector);
    }
}

// The colour field needs only positions too, so its sums are taken on the same visit.
@compute @workgroup_size(GROUP)
fn find_density(@builtin(global_invocation_id) thread: vec3u) {
    let i = thread.x;
    if has_no_work(i, tank.count) || is_solid(i) {
        return;
    }
    me.position = spots[i].position;
    let tally = gather_density(me.position);
    let ratio = summed_ratio(sum.scalar) + select(0f, kept[i].offset, CARRIES_DENSITY);
    store(i, particle(me.position, felt[i].velocity, ratio));
    kept[i].density_ratio = ratio;
    kept[i].neighbours = tally.x - 1u;
    kept[i].distance_tests = tally.y;
    if HAS_TENSION {
        kept[i].response = response(my_response.to_colour, my_response.to_inward);
    }
    raise_peak(2u, abs(ratio));
}

fn add_to_solid(j: u32, image: u32) {
    if !is_solid(j) {
        beside = beside_with(beside, me.position, neighbour(j, image));
    }
}

@compute @workgroup_size(GROUP)
fn extend_fluid_into_solids(@builtin(global_invocation_id) thread: vec3u) {
    let i = thread.x;
    if has_no_work(i, tank.count) || !is_solid(i) {
        return;
    }
    me.position = spots[i].position;
    beside = beside_nothing();
    _ = gather_solid(me.position);
    let mean = beside_mean(beside);
    let barrier = tank.barriers[kept[i].id];
    var dummy = particle(me.position, dummy_velocity(mean.flow, to_barrier(me.position, barrier).vector, barrier.slip), 1f);
    dummy.pressure = mean.pressure;
    store(i, dummy);
    kept[i].response = Response();
}

fn add_to_forces(j: u32, image: u32) {
    let other = neighbour(j, image);
    let terms = pair_terms(me, other);
    sum.vector += terms.vector;
    if !is_solid(j) {
        sum.scalar += terms.scalar;
        if HAS_COHESION && tank.images[image].is_mirrored == 0u {
            pull += cohesion(me.position, other.position);
        }
    }
    if HAS_TENSION {
        let theirs = image_response(image_at(image), kept[j].response);
        pull += surface_tension(me.position, my_response, other.position, theirs);
    }
}

// Writes the records back in their new order, after the closing kick.
@compute @workgroup_size(GROUP)
fn find_forces(@builtin(global_invocation_id) thread: vec3u) {
    let i = thread.x;
    if has_no_work(i, tank.count) {
        return;
    }
    me = particle_at(i);
    let own = kept[i];
    var record = Record(
        widen(me.position), own.offset, vec3f(), own.id, vec3f(), 0f,
        own.density_ratio, spots[i].is_solid, own.neighbours, own.distance_tests,
    );
    if !is_solid(i) {
        my_response = own.response;
        _ = gather_forces(me.position);
        let a = acceleration(sum.vector) + pull + gravity();
        let v = advance(me.velocity, a, state.clock.closing_kick);
        record.acceleration = widen(a);
        record.velocity = widen(v);
        if CARRIES_DENSITY {
            record.offset_rate = offset_rate(sum.scalar, own.density_ratio, own.offset);
        }
        raise_peak(0u, dot(v, v));
        raise_peak(1u, dot(a, a));
    }
    state.records[i] = record;
}
