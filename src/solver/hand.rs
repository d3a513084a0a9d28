//! Stirring and splashing.

use super::Solver;
use crate::data::data;
use crate::math::lanes::{self, Lanes, WIDTH};
use crate::math::team::{self, Team};
use crate::math::{Real, Vector};
use crate::physics::stir::{self, Brush, Paddle};
use crate::scene::{SceneError, in_range, limits};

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
        /// A speed away from the middle, added to `velocity`, in m/s. Below zero it pulls.
        #[serde(default)]
        pub push: f64,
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

    /// A round patch to take the fluid out of. In 2D, z is ignored.
    #[derive(Copy)]
    pub struct Eraser {
        /// In m.
        pub position: [f64; 3],
        /// In m.
        pub radius: f64,
        /// As for a stir.
        pub axis: [f64; 3],
    }
}

fn check_brush(position: [f64; 3], axis: [f64; 3], radius: f64) -> Result<(), SceneError> {
    position.into_iter().try_for_each(|x| in_range("position", x, [-1e9, 1e9], " m"))?;
    axis.into_iter().try_for_each(|x| in_range("axis", x, [-1e9, 1e9], ""))?;
    in_range("radius", radius, [1e-9, 1e9], " m")
}

impl Stir {
    pub(super) fn paddle<T: Real, const D: usize>(&self) -> Paddle<T, D> {
        let brush = brush(self.position, self.axis, self.radius);
        Paddle { brush, velocity: Vector::of(&self.velocity), push: T::of(self.push) }
    }

    pub(crate) fn check(&self) -> Result<(), SceneError> {
        check_brush(self.position, self.axis, self.radius)?;
        self.velocity.into_iter().try_for_each(|v| in_range("velocity", v, limits::SPEED, " m/s"))?;
        in_range("push", self.push, limits::SPEED, " m/s")?;
        in_range("grip", self.grip, [0.0, 1e9], " 1/s")
    }
}

impl Splash {
    pub(crate) fn check(&self) -> Result<(), SceneError> {
        check_brush(self.position, self.axis, self.radius)?;
        in_range("speed", self.speed, limits::SPEED, " m/s")
    }
}

impl Eraser {
    pub(crate) fn check(&self) -> Result<(), SceneError> {
        check_brush(self.position, self.axis, self.radius)
    }
}

fn brush<T: Real, const D: usize>(position: [f64; 3], axis: [f64; 3], radius: f64) -> Brush<T, D> {
    Brush { center: Vector::of(&position), axis: Vector::of(&axis).direction(), inverse_radius: T::of(1.0 / radius) }
}

impl<const D: usize> Solver<D> {
    pub(super) fn apply_stir(&mut self, team: Team, dt: f64) {
        let Some(stir) = self.stir else { return };
        let (paddle, grip) = (stir.paddle(), Lanes::of(stir::grip(stir.grip, dt)));
        self.allow_for(stir);
        self.change_velocities(team, |x, v| paddle.stir(x, v, grip));
    }

    /// Speed that a paddle gives is no sign of a blow-up.
    pub(super) fn allow_for(&mut self, stir: Stir) {
        self.natural_speed = self.natural_speed.max(Vector(stir.velocity).length() + stir.push.abs());
    }

    pub fn splash(&mut self, splash: Splash) {
        let brush = brush(splash.position, splash.axis, splash.radius);
        let speed = Lanes::of(splash.speed);
        self.change_velocities(Team::SOLO, |x, v| brush.drag(x, v, brush.outward(x).direction() * speed, Lanes::ONE));
        self.hold_density();
        self.refresh();
    }

    pub fn rub_out(&mut self, eraser: Eraser) -> usize {
        let brush = brush::<f64, D>(eraser.position, eraser.axis, eraser.radius);
        self.erase(|x| brush.weight(Vector::of(&x.0)) > 0.0)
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
