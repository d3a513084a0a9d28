// What the passes share. `solver/handover.rs` and `gpu/layout.rs` have the same structs in Rust.

const GROUP = 128u;

struct Clock {
    // The largest squared speed, squared acceleration and density ratio, as bits, so that NaN beats everything.
    peaks: array<atomic<u32>, 3>,
    edition: u32,
    dt: f32,
    closing_kick: f32,
    owed: f32,
    elapsed: f32,
    steps: u32,
    is_idle: u32,
    has_blown_up: u32,
    unused: u32,
}

struct Record {
    position: vec3f,
    offset: f32,
    velocity: vec3f,
    id: u32,
    acceleration: vec3f,
    offset_rate: f32,
    density_ratio: f32,
    is_solid: u32,
    neighbours: u32,
    // While the particles are being sorted, this is the particle's place within its cell.
    distance_tests: u32,
}

struct State {
    clock: Clock,
    records: array<Record>,
}

struct Order {
    center: vec3f,
    inverse_radius: f32,
    axis: vec3f,
    push: f32,
    velocity: vec3f,
    grip: f32,
    seconds: f32,
    carries_on: u32,
    fastest: f32,
    steps: u32,
}

struct Placed {
    flip: vec3f,
    beyond: u32,
    shift: vec3f,
    is_mirrored: u32,
    velocity_flip: vec3f,
}

struct Barrier {
    low: vec3f,
    is_ball: u32,
    high: vec3f,
    slip: f32,
}

struct Tank {
    size: vec3f,
    h: f32,
    strides: vec3u,
    mask: u32,
    // A bit for each side, as in `Placed.beyond`.
    closed: u32,
    periodic: u32,
    count: u32,
    image_count: u32,
    barrier_count: u32,
    images: array<Placed, 27>,
    barriers: array<Barrier, 256>,
}

// The sorted particles, in three arrays so that each pass fetches little more than it needs.
struct Spot {
    position: Vector,
    is_solid: u32,
}

struct Felt {
    velocity: Vector,
    pressure: f32,
    inverse_density: f32,
    excess_density: f32,
}

struct Kept {
    response: Response,
    offset: f32,
    id: u32,
    density_ratio: f32,
    neighbours: u32,
    distance_tests: u32,
}

@group(0) @binding(0) var<uniform> parameters: array<vec4f, PARAMETER_ROWS>;
@group(0) @binding(1) var<uniform> tank: Tank;
@group(0) @binding(2) var<uniform> order: Order;
@group(0) @binding(3) var<storage, read_write> state: State;
@group(0) @binding(4) var<storage, read_write> spots: array<Spot>;
@group(0) @binding(5) var<storage, read_write> felt: array<Felt>;
@group(0) @binding(6) var<storage, read_write> kept: array<Kept>;
@group(0) @binding(7) var<storage, read_write> counts: array<atomic<u32>>;
// Each cell's first particle, and after them each run of cells' first particle.
@group(0) @binding(8) var<storage, read_write> starts: array<u32>;

fn narrow(vector: vec3f) -> Vector {
    var result: Vector;
    for (var axis = 0u; axis < D; axis++) {
        result[axis] = vector[axis];
    }
    return result;
}

fn widen(vector: Vector) -> vec3f {
    var result: vec3f;
    for (var axis = 0u; axis < D; axis++) {
        result[axis] = vector[axis];
    }
    return result;
}

// A submission has room for more steps than it may need. The spare ones do nothing.
fn has_no_work(thread: u32, threads: u32) -> bool {
    return thread >= threads || state.clock.is_idle != 0u;
}
