//! Stirring and splashing.

use super::Solver;
use crate::data::data;
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::{self, Team};
use crate::math::{Real, Vector};
use crate::physics::stir::Brush;

data! {
    /// A paddle that drags the fluid near it along. In 2D, z is ignored.
    #[derive(Copy)]
    pub struct Stir {
        /// In m.
        pub position: [f64; 3],
        /// In m/s.
        pub velocity: [f64; 3],
        /// In m.
        pub radius: f64,
        /// How quickly fluid at the middle takes up the paddle's velocity, in 1/s.
        pub grip: f64,
        /// In 3D, the direction of a rod through `position`, such as the line of sight. Zero makes it a ball.
        pub axis: [f64; 3],
    }

    /// A burst that throws the fluid near it outwards. In 2D, z is ignored.
    #[derive(Copy)]
    pub struct Splash {
        /// In m.
        pub position: [f64; 3],
        /// In m.
        pub radius: f64,
        /// The fastest that it throws anything, in m/s.
        pub speed: f64,
        /// As for a stir.
        pub axis: [f64; 3],
    }
}

fn brush<const D: usize>(position: [f64; 3], axis: [f64; 3], radius: f64) -> Brush<Lanes, D> {
    Brush {
        center: Vector::of(&position),
        axis: Vector::of(&axis).direction(),
        inverse_radius: Lanes::of(1.0 / radius),
    }
}

impl<const D: usize> Solver<D> {
    pub(super) fn apply_stir(&mut self, team: Team, dt: f64) {
        let Some(stir) = self.stir else { return };
        let (brush, target) = (brush(stir.position, stir.axis, stir.radius), Vector::of(&stir.velocity));
        let grip = Lanes::of(stir.grip * dt / (1.0 + stir.grip * dt));
        self.change_velocities(team, |x, v| brush.drag(x, v, target, grip));
    }

    pub fn splash(&mut self, splash: Splash) {
        let brush = brush(splash.position, splash.axis, splash.radius);
        let speed = Lanes::of(splash.speed);
        self.change_velocities(Team::SOLO, |x, v| brush.drag(x, v, brush.outward(x).direction() * speed, Lanes::ONE));
        self.hold_density();
        self.refresh();
    }

    fn change_velocities(
        &mut self,
        team: Team,
        change: impl Fn(Vector<Lanes, D>, Vector<Lanes, D>) -> Vector<Lanes, D> + Sync,
    ) {
        let now = &mut self.fluid.now;
        team.each_chunk(self.fluid.count, team::outputs(&mut now.velocity), |particles, mut velocity| {
            for k in (0..particles.len()).step_by(WIDTH) {
                let changed =
                    change(lanes::load_vector(&now.position, particles.start + k), lanes::load_vector(&velocity, k));
                lanes::store_vector(&mut velocity, k, changed);
            }
        });
    }
}
