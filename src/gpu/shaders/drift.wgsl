// Moving the particles, keeping them in the tank, and counting them into cells.

fn to_barrier(x: Vector, barrier: Barrier) -> Both {
    let low = narrow(barrier.low);
    let high = narrow(barrier.high);
    if barrier.is_ball != 0u {
        return to_ball(x, 0.5 * (low + high), 0.5 * (high.x - low.x));
    }
    return to_box(x, low, high);
}

fn keep_out_of_obstacles(moving: Motion) -> Motion {
    var m = moving;
    for (var index = 0u; index < tank.barrier_count; index++) {
        let barrier = tank.barriers[index];
        if all(m.position > narrow(barrier.low)) && all(m.position < narrow(barrier.high)) {
            let surface = to_barrier(m.position, barrier);
            if surface.scalar < 0f {
                m = bounce(m.position, m.velocity, surface.scalar, surface.vector);
            }
        }
    }
    return m;
}

fn keep_in_tank(moving: Motion) -> Motion {
    var m = moving;
    let crossed = sides_within(m.position, 0f);
    for (var axis = 0u; axis < D; axis++) {
        let side = crossed & (0x11u << axis);
        let size = tank.size[axis];
        let plane = select(0f, size, side >= 0x10u);
        if (side & tank.periodic) != 0u {
            m.position[axis] = wrap(m.position[axis], plane, size);
        } else if side != 0u {
            let back = rebound(m.position[axis], m.velocity[axis], plane, size);
            m.position[axis] = back.x;
            m.velocity[axis] = back.y;
        }
    }
    return m;
}

@compute @workgroup_size(GROUP)
fn kick_and_drift(@builtin(global_invocation_id) thread: vec3u) {
    if has_no_work(thread.x, tank.count) {
        return;
    }
    let record = &state.records[thread.x];
    var m = Motion(narrow((*record).position), narrow((*record).velocity));
    if (*record).is_solid == 0u {
        let dt = state.clock.dt;
        if order.grip > 0f {
            let brush = Brush(narrow(order.center), narrow(order.axis), order.inverse_radius);
            m.velocity = stir(Paddle(brush, narrow(order.velocity), order.push), m.position, m.velocity, order.grip, dt);
        }
        m.velocity = advance(m.velocity, narrow((*record).acceleration), opening_kick(dt));
        m.position = advance(m.position, m.velocity, dt);
        m = keep_in_tank(keep_out_of_obstacles(m));
        (*record).position = widen(m.position);
        (*record).velocity = widen(m.velocity);
        if CARRIES_DENSITY {
            (*record).offset = advance_scalar((*record).offset, (*record).offset_rate, dt);
        }
    }
    (*record).distance_tests = atomicAdd(&counts[cell_of(m.position)], 1u);
}
