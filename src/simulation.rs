//! The public face of the solver, for 2D and 3D alike.

use crate::data::data;
use crate::measure::{Neighbour, Sample, Stats, SurfacePoint};
use crate::neighbours::{Found, Searcher};
use crate::scene::{Body, Obstacle, Scene, SceneError, point};
use crate::solver::handover::Errand;
use crate::solver::{Eraser, Solver, Splash, Stir, Unstable};
use serde_json::Value;

data! {
    /// A quantity that every particle has, in SI units.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Field {
        X,
        Y,
        Z,
        Vx,
        Vy,
        Vz,
        Ax,
        Ay,
        Az,
        Density,
        Pressure,
    }
}

enum Space {
    Plane(Box<Solver<2>>),
    Volume(Box<Solver<3>>),
}

/// Evaluates an expression on the solver, whichever its dimension.
macro_rules! on_solver {
    ($space:expr, $solver:ident => $body:expr) => {
        match $space {
            Space::Plane($solver) => $body,
            Space::Volume($solver) => $body,
        }
    };
}

/// A running scene. The same scene and calls give the same bits on any machine and thread count.
pub struct Simulation {
    scene: Scene,
    space: Space,
    /// How far the last [`Self::advance`] went past the time that it was asked for.
    ahead: f64,
}

impl Simulation {
    /// Starts a scene, on one thread.
    pub fn new(scene: Scene) -> Result<Self, SceneError> {
        scene.check()?;
        let space = match scene.dimension() {
            2 => Space::Plane(Box::new(Solver::new(&scene))),
            _ => Space::Volume(Box::new(Solver::new(&scene))),
        };
        Ok(Self { scene, space, ahead: 0.0 })
    }

    /// Steps for as long as `keep_going`, given the time and the steps taken in this call, says to.
    pub fn run(&mut self, mut keep_going: impl FnMut(f64, u64) -> bool + Send) -> Result<(), Unstable> {
        let before = self.time();
        let result = on_solver!(&mut self.space, solver => solver.run(&mut keep_going));
        if self.time() > before {
            self.ahead = 0.0;
        }
        result
    }

    pub fn step(&mut self, steps: u64) -> Result<(), Unstable> {
        self.run(|_, taken| taken < steps)
    }

    /// Takes whole steps until `seconds` have passed. What the last step overshoots counts towards
    /// the next call, so the result does not depend on how the time is sliced.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Unstable> {
        let end = self.time() - self.ahead + seconds;
        self.run(|time, _| time < end)?;
        self.ahead = (self.time() - end).max(0.0);
        Ok(())
    }

    /// Changes parameters without a restart, as [`Scene::with`] does. After an error nothing has changed.
    ///
    /// An obstacle that has only moved glides to its new place. A new or resized one replaces the fluid that it covers.
    pub fn set(&mut self, changes: &Value) -> Result<(), SceneError> {
        let (old, new) = (&self.scene, self.scene.with(changes)?);
        let fixed = [
            ("tank", new.tank != old.tank),
            ("spacing", new.spacing != old.spacing),
            ("bodies", new.bodies != old.bodies),
        ];
        if let Some((key, _)) = fixed.into_iter().find(|(_, changed)| *changed) {
            return Err(SceneError::new(key, "cannot change during a run; start a new simulation"));
        }
        new.check_size(self.count() as f64)?;
        if new.resolved() != old.resolved() {
            on_solver!(&mut self.space, solver => solver.reconfigure(&new));
        }
        self.scene = new;
        Ok(())
    }

    /// Holds a paddle in the fluid until the next call.
    pub fn stir(&mut self, stir: Option<Stir>) -> Result<(), SceneError> {
        stir.as_ref().map_or(Ok(()), Stir::check)?;
        on_solver!(&mut self.space, solver => solver.stir = stir);
        Ok(())
    }

    pub fn splash(&mut self, splash: Splash) -> Result<(), SceneError> {
        splash.check()?;
        on_solver!(&mut self.space, solver => solver.splash(splash));
        Ok(())
    }

    /// Adds fluid wherever the body has none yet, and returns how many particles that took.
    pub fn pour(&mut self, body: Body) -> Result<usize, SceneError> {
        self.scene.check_body("body", &body)?;
        self.scene
            .check_size(self.count() as f64 + body.shape().volume() / self.scene.parameters().particle_volume())?;
        Ok(on_solver!(&mut self.space, solver => solver.pour(&self.scene, body)))
    }

    /// Removes fluid, and returns how many particles it was.
    pub fn erase(&mut self, eraser: Eraser) -> Result<usize, SceneError> {
        eraser.check()?;
        Ok(on_solver!(&mut self.space, solver => solver.rub_out(eraser)))
    }

    /// The obstacles where they are now. One that [`Self::set`] has moved takes a moment to get there.
    pub fn obstacles(&self) -> impl Iterator<Item = Obstacle> {
        let solids = on_solver!(&self.space, solver => &solver.obstacles.shapes);
        solids.iter().map(|solid| solid.shape.obstacle(solid.surface))
    }

    /// Finds every pair of fluid particles within h afresh, so that the searchers can be timed and compared.
    pub fn search(&self, searcher: Searcher) -> Found {
        let h = self.support_radius() as f32;
        on_solver!(&self.space, solver => searcher.find(&solver.fluid.now.position, solver.fluid.count, h))
    }

    /// Lets each step use up to this many threads of rayon's pool. Small scenes use fewer.
    pub fn set_threads(&mut self, threads: usize) {
        on_solver!(&mut self.space, solver => solver.threads = threads);
    }

    /// How many threads share each step.
    pub fn threads(&self) -> usize {
        on_solver!(&self.space, solver => solver.team().size())
    }

    /// The scene as given, with the changes made since.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn count(&self) -> usize {
        on_solver!(&self.space, solver => solver.fluid.count)
    }

    pub fn time(&self) -> f64 {
        on_solver!(&self.space, solver => solver.time)
    }

    /// The length of the next step, in seconds.
    pub fn time_step(&self) -> f64 {
        on_solver!(&self.space, solver => solver.time_step())
    }

    /// The kernel's radius h, in metres.
    pub fn support_radius(&self) -> f64 {
        on_solver!(&self.space, solver => solver.setup.parameters.h)
    }

    /// One value for each fluid particle, in the order of [`Self::ids`]. In 2D the z fields are empty.
    pub fn field(&self, field: Field) -> &[f32] {
        on_solver!(&self.space, solver => {
            let (now, derived) = (&solver.fluid.now, &solver.fluid.derived);
            let axis = field as usize % 3;
            let values = match field {
                Field::X | Field::Y | Field::Z => now.position.get(axis),
                Field::Vx | Field::Vy | Field::Vz => now.velocity.get(axis),
                Field::Ax | Field::Ay | Field::Az => solver.acceleration.get(axis),
                Field::Density => Some(&derived.density),
                Field::Pressure => Some(&derived.pressure),
            };
            values.map_or(&[], |values| &values[..solver.fluid.count])
        })
    }

    /// Each particle's lasting number. Their order changes with every step.
    pub fn ids(&self) -> &[u32] {
        on_solver!(&self.space, solver => &solver.fluid.now.id[..solver.fluid.count])
    }

    /// The places in the fields of the particles that are within 0.3 spacings of another.
    pub fn clumped(&self) -> Vec<usize> {
        on_solver!(&self.space, solver => solver.clumped())
    }

    pub fn stats(&self) -> Stats {
        on_solver!(&self.space, solver => solver.stats())
    }

    /// The fields at a point. Missing coordinates are zero.
    pub fn sample(&self, at: &[f64]) -> Sample {
        on_solver!(&self.space, solver => solver.sample(point(at)))
    }

    /// Everything within h of the particle at `index` in the fields, and what each does to it.
    pub fn neighbours_of(&self, index: usize) -> Vec<Neighbour> {
        on_solver!(&self.space, solver => solver.neighbours_of(index))
    }

    /// The colour field, normal and curvature at each particle, in the order of the fields.
    pub fn surface(&self) -> Vec<SurfacePoint> {
        on_solver!(&self.space, solver => solver.surface())
    }

    /// A fingerprint of the whole state.
    pub fn state_hash(&self) -> u64 {
        on_solver!(&self.space, solver => solver.state_hash())
    }
}

/// What [`Relay`](crate::relay::Relay) needs.
impl Simulation {
    pub(crate) fn edition(&self) -> u32 {
        on_solver!(&self.space, solver => solver.edition)
    }

    /// A moving obstacle feels its way step by step, which only the CPU does.
    pub(crate) fn can_be_lent(&self) -> bool {
        on_solver!(&self.space, solver => solver.failure.is_none() && solver.obstacles.are_at_rest())
    }

    pub(crate) fn count_with_solids(&self) -> usize {
        on_solver!(&self.space, solver => solver.fluid.count + solver.obstacles.solids.count)
    }

    pub(crate) fn batch(&mut self, errand: Errand) -> Vec<u32> {
        on_solver!(&mut self.space, solver => solver.batch(errand))
    }

    pub(crate) fn adopt(&mut self, state: &[u32]) -> Result<u32, Unstable> {
        self.ahead = 0.0;
        on_solver!(&mut self.space, solver => solver.adopt(state))
    }
}
