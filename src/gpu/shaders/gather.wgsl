// The neighbour loop. WGSL has no closures, so each pass gets a copy, with its name in place of PASS.

// Calls `add_to_PASS` with everything within h of x. Returns how many that was, and how many it tested.
fn gather_PASS(x: Vector) -> vec2u {
    let reached = sides_within(x, tank.h);
    var tally = vec2u();
    for (var image = 0u; image < select(tank.image_count, 1u, reached == 0u); image++) {
        if (tank.images[image].beyond & ~reached) != 0u {
            continue;
        }
        // Rather than mirror the fluid, look at it from the mirror image of the particle.
        let eye = original(image_at(image), x);
        let corner = cell_of(eye) - dot(tank.strides, vec3u(1u));
        for (var row = 0u; row < select(3u, 9u, D == 3u); row++) {
            let first = (corner + row % 3u * tank.strides.y + row / 3u * tank.strides.z) & tank.mask;
            let past = (first + 3u) & tank.mask;
            // A row can run off the end of the table, and goes on at its start.
            let end = starts[past] + select(0u, tank.count, past < first);
            tally.y += end - starts[first];
            for (var n = starts[first]; n < end; n++) {
                let j = select(n, n - tank.count, n >= tank.count);
                let offset = eye - spots[j].position;
                if dot(offset, offset) < tank.h * tank.h {
                    tally.x++;
                    add_to_PASS(j, image);
                }
            }
        }
    }
    return tally;
}
