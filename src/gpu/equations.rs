//! The equations that the GPU's passes call, each printed from the Rust that the CPU runs.

use super::expr::{Expr, with_parameters};
use super::wgsl::{self, Both, Motion, Value, Vect, function, functions};
use crate::math::{Real, Vector, distance};
use crate::physics::boundary::{self, Beside, Hydrostatics, Image};
use crate::physics::density::Density;
use crate::physics::stir::{self, Paddle};
use crate::physics::tension::{self, Response};
use crate::physics::time_step::{Extremes, StepRule};
use crate::physics::{Model, Parameters, Particle, motion};

/// The WGSL, which depends only on the switches and on which forces act, and the numbers that it reads.
pub fn print<const D: usize>(parameters: &Parameters) -> (String, Vec<f32>) {
    let ((model, rule, hydrostatics), values) = with_parameters(|| {
        (Model::<Expr, D>::new(parameters), StepRule::new(parameters), Hydrostatics::new(parameters))
    });
    let switches = parameters.switches;
    let flags = [
        ("CARRIES_DENSITY", switches.density == Density::Continuity),
        ("HAS_COHESION", parameters.cohesion > 0.0),
        ("HAS_TENSION", parameters.surface_tension > 0.0),
    ];
    let flags = flags.map(|(name, value)| format!("const {name} = {value};\n")).concat();
    let opening = Expr::of(switches.integrator.opening_kick());

    let stepping = functions! {
        fn time_step(speed: Expr, acceleration: Expr, density_ratio: Expr) {
            rule.step(Extremes { speed, acceleration, density_ratio })
        }
        fn opening_kick(dt: Expr) { dt * opening }
        fn advance(value: Vect<D>, rate: Vect<D>, seconds: Expr) { motion::advance(value, rate, seconds) }
        fn advance_scalar(value: Expr, rate: Expr, seconds: Expr) { motion::advance(value, rate, seconds) }
        fn stir(paddle: Paddle<Expr, D>, x: Vect<D>, v: Vect<D>, rate: Expr, dt: Expr) {
            paddle.stir(x, v, stir::grip(rate, dt))
        }
    };
    let fluid = functions! {
        fn density_shape(x_i: Vect<D>, x_j: Vect<D>) {
            let pair = model.pair(x_i, x_j);
            switches.density_kernel.shape(pair.q, pair.q_squared)
        }
        fn summed_ratio(shapes: Expr) { model.summed_ratio(shapes) }
        fn particle(x: Vect<D>, v: Vect<D>, ratio: Expr) { model.particle(switches, x, v, ratio) }
        fn pair_terms(i: Particle<Expr, D>, j: Particle<Expr, D>) {
            let terms = model.pair_terms(switches, &i, &j);
            Both::from((terms.diffusion, terms.acceleration))
        }
        fn acceleration(terms: Vect<D>) { model.acceleration(terms) }
        fn gravity() { model.gravity }
        fn offset_rate(diffusion: Expr, ratio: Expr, offset: Expr) {
            model.offset_rate(diffusion, model.density(ratio), offset)
        }
        fn cohesion(x_i: Vect<D>, x_j: Vect<D>) { model.cohesion(x_i, x_j) }
        fn colour(x_i: Vect<D>, x_j: Vect<D>) { Both::from(model.colour(x_i, x_j)) }
        fn response(colour: Expr, inward: Vect<D>) { tension::response(colour, inward) }
        fn surface_tension(x_i: Vect<D>, i: Response<Expr, D>, x_j: Vect<D>, j: Response<Expr, D>) {
            model.surface_tension((x_i, &i), (x_j, &j))
        }
    };
    let walls = functions! {
        fn image_of(image: Image<Expr, D>, x: Vect<D>) { image.of(x) }
        fn original(image: Image<Expr, D>, x: Vect<D>) { image.original(x) }
        fn image_particle(image: Image<Expr, D>, j: Particle<Expr, D>) { image.particle(j, &hydrostatics) }
        fn image_response(image: Image<Expr, D>, j: Response<Expr, D>) { image.response(j) }
        fn rebound(x: Expr, v: Expr, plane: Expr, size: Expr) {
            let (x, v) = boundary::rebound(x, v, plane, size);
            Vector::<_, D>::from_fn(|k| if k == 0 { x } else { v })
        }
        fn wrap(x: Expr, plane: Expr, size: Expr) { boundary::wrap(x, plane, size) }
    };
    // Obstacles are at rest whenever the GPU has the run.
    let obstacles = functions! {
        fn to_ball(x: Vect<D>, center: Vect<D>, radius: Expr) { Both::from(distance::to_ball(x, center, radius)) }
        fn to_box(x: Vect<D>, low: Vect<D>, high: Vect<D>) { Both::from(distance::to_box(x, [low, high], D)) }
        fn bounce(x: Vect<D>, v: Vect<D>, distance: Expr, normal: Vect<D>) {
            let [position, velocity] = boundary::bounce([x, v], (distance, normal), Vector::zero());
            Motion { position, velocity }
        }
        fn beside_nothing() { Beside::<Expr, D>::nothing() }
        fn beside_with(beside: Beside<Expr, D>, x: Vect<D>, j: Particle<Expr, D>) {
            beside.with(&model.pair(x, j.position), hydrostatics.pressure_at(x, &j), j.velocity)
        }
        fn beside_mean(beside: Beside<Expr, D>) { beside.mean() }
        fn dummy_velocity(flow: Vect<D>, normal: Vect<D>, slip: Expr) {
            boundary::dummy_velocity(flow, Vector::zero(), normal, slip)
        }
    };
    let sizes = format!("const D = {D}u;\nconst PARAMETER_ROWS = {};\n", values.len().div_ceil(4));
    ([sizes, flags, wgsl::declarations::<D>(), stepping, fluid, walls, obstacles].concat(), values)
}
