//! Refusing a scene that cannot run, before anything is allocated for it.

use super::{Ball, Body, Cuboid, Scene, SceneError, Walls, format::VERSION};
use crate::neighbours::Side;

/// How large a scene may be.
pub mod limits {
    pub const JSON_BYTES: usize = 1 << 20;
    pub const PARTICLES: usize = 4_000_000;
    /// Bodies, and also obstacles.
    pub const SHAPES: usize = 256;
    /// Along one side of the tank. Beyond this, 32-bit positions are too coarse for the kernel.
    pub const SPACINGS_ACROSS: f64 = 20_000.0;
    /// Memory shared between threads has a fixed, small maximum, because phones refuse more.
    pub const MEMORY_BYTES: f64 = if cfg!(target_feature = "atomics") { 2.2e8 } else { 3.0e9 };
    pub const SOUND_SPEED: [f64; 2] = [1e-3, 1e5];
    pub const SPEED: [f64; 2] = [-1e4, 1e4];
}

type Checked = Result<(), SceneError>;

/// Short, and free of rounding noise. Parsing the digits back would add 14 kB to the page's download.
fn shown(value: f64) -> String {
    let trimmed = |digits: &str| digits.trim_end_matches('0').trim_end_matches('.').to_owned();
    let scientific = format!("{value:.5e}");
    let Some((digits, exponent)) = scientific.split_once('e') else { return scientific };
    match exponent.parse::<i32>() {
        Ok(power @ -4..7) => trimmed(&format!("{value:.*}", (5 - power).max(1) as usize)),
        _ => format!("{}e{exponent}", trimmed(digits)),
    }
}

pub(crate) fn in_range(path: &str, value: f64, [low, high]: [f64; 2], unit: &str) -> Checked {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    Err(SceneError::new(path, format!("must be from {} to {}{unit}, not {}", shown(low), shown(high), shown(value))))
}

pub(super) fn version(version: Option<u64>) -> Checked {
    match version {
        Some(version) if version != u64::from(VERSION) => Err(SceneError::new(
            "version",
            format!("must be {VERSION}, not {version}; a later format needs a later Meniscus"),
        )),
        _ => Ok(()),
    }
}

impl Scene {
    /// Whether the scene can run. If not, the error names the key and what is allowed.
    pub fn check(&self) -> Checked {
        version(self.version.map(u64::from))?;
        if !matches!(self.dimension(), 2 | 3) {
            return Err(SceneError::new("tank", format!("must have 2 or 3 numbers, not {}", self.dimension())));
        }
        self.check_vector("tank", &self.tank, |_| [1e-6, 1e6], " m")?;
        self.check_numbers()?;
        self.check_walls()?;
        let obstacles = self.obstacles.as_deref().unwrap_or_default();
        for (path, count) in [("bodies", self.bodies.len()), ("obstacles", obstacles.len())] {
            if count > limits::SHAPES {
                return Err(SceneError::new(path, format!("may have at most {} entries, not {count}", limits::SHAPES)));
            }
        }
        // The spacing comes before the shapes, whose least size follows from it.
        let longest = self.tank.iter().copied().fold(0.0, f64::max);
        let shortest = self.tank.iter().copied().fold(longest, f64::min);
        let support = Self { bodies: Vec::new(), spacing: 1.0, ..self.clone() }.parameters().h;
        let spacings = [longest / limits::SPACINGS_ACROSS, shortest / support.max(3.0)];
        in_range("spacing", self.spacing, spacings, " m in this tank")?;
        for (index, body) in self.bodies.iter().enumerate() {
            self.check_body(&format!("bodies[{index}]"), body)?;
        }
        for (index, obstacle) in obstacles.iter().enumerate() {
            let path = format!("obstacles[{index}]");
            self.check_shape(&path, &obstacle.r#box, &obstacle.ball, true)?;
            if !obstacle.surface.unwrap_or_default().is_wall() {
                return Err(SceneError::new(path + ".surface", "must be \"free-slip\" or \"no-slip\""));
            }
        }
        self.check_size(self.fluid_volume() / self.parameters().particle_volume())
    }

    fn check_numbers(&self) -> Checked {
        let fluid = self.fluid.clone().unwrap_or_default();
        let solver = self.solver.clone().unwrap_or_default();
        let numbers = [
            ("support", self.support, [1.5, 6.0], " spacings"),
            ("fluid.density", fluid.density, [1e-3, 1e5], " kg/m³"),
            ("fluid.viscosity", fluid.viscosity, [0.0, 1e3], " m²/s"),
            ("fluid.soundSpeed", fluid.sound_speed, limits::SOUND_SPEED, " m/s"),
            ("fluid.cohesion", fluid.cohesion, [0.0, 1e5], " N/m"),
            ("fluid.surfaceTension", fluid.surface_tension, [0.0, 1e5], " N/m"),
            ("solver.delta", solver.delta, [0.0, 0.2], ""),
            ("solver.alpha", solver.alpha, [0.0, 2.0], ""),
            ("solver.beta", solver.beta, [0.0, 4.0], ""),
            ("solver.stepScale", solver.step_scale, [0.01, 10.0], ""),
        ];
        for (path, value, range, unit) in numbers {
            value.map_or(Ok(()), |value| in_range(path, value, range, unit))?;
        }
        self.gravity.as_ref().map_or(Ok(()), |gravity| self.check_vector("gravity", gravity, |_| [-1e4, 1e4], " m/s²"))
    }

    fn check_length(&self, path: &str, length: usize) -> Checked {
        if length == self.dimension() {
            return Ok(());
        }
        Err(SceneError::new(path, format!("must have {} entries, like tank, not {length}", self.dimension())))
    }

    pub(crate) fn check_vector(
        &self,
        path: &str,
        vector: &[f64],
        range: impl Fn(usize) -> [f64; 2],
        unit: &str,
    ) -> Checked {
        self.check_length(path, vector.len())?;
        vector
            .iter()
            .enumerate()
            .try_for_each(|(axis, &value)| in_range(&format!("{path}[{axis}]"), value, range(axis), unit))
    }

    fn check_walls(&self) -> Checked {
        if let Some(Walls::PerAxis(axes)) = &self.walls {
            self.check_length("walls", axes.len())?;
        }
        for axis in 0..self.dimension() {
            let [low, high] = self.sides(axis);
            if (low == Side::Periodic) != (high == Side::Periodic) {
                return Err(SceneError::new(format!("walls[{axis}]"), "must be periodic at both ends or at neither"));
            }
        }
        Ok(())
    }

    pub(crate) fn check_body(&self, path: &str, body: &Body) -> Checked {
        self.check_shape(path, &body.r#box, &body.ball, false)?;
        if let Some(velocity) = &body.velocity {
            self.check_vector(&format!("{path}.velocity"), velocity, |_| limits::SPEED, " m/s")?;
        }
        let rate = limits::SPEED.map(|speed| speed / body.shape().size().length());
        let numbers = [
            ("spin", body.spin, rate, " rad/s"),
            ("strain", body.strain, rate, " 1/s"),
            ("shear", body.shear, rate, " 1/s"),
            ("slosh", body.slosh, limits::SPEED, " m/s"),
        ];
        numbers.into_iter().try_for_each(|(key, value, range, unit)| {
            in_range(&format!("{path}.{key}"), value.unwrap_or(0.0), range, unit)
        })
    }

    /// A solid ball may be sunk in a wall, as far as its middle. All else must be in the tank.
    fn check_shape(&self, path: &str, cuboid: &Option<Cuboid>, ball: &Option<Ball>, is_solid: bool) -> Checked {
        const WHY: &str = " m, to be inside the tank and at least one spacing across";
        // Sums such as 0.1 + 0.2 must not fall outside a tank of 0.3.
        let loose = |low: f64, high: f64| [low - 1e-9 * low.abs(), high + 1e-9 * high.abs()];
        let dx = self.spacing;
        match (cuboid, ball) {
            (Some(Cuboid { min, max }), None) => {
                self.check_vector(&format!("{path}.box.min"), min, |axis| loose(0.0, self.tank[axis] - dx), WHY)?;
                self.check_vector(&format!("{path}.box.max"), max, |axis| loose(min[axis] + dx, self.tank[axis]), WHY)
            }
            (None, Some(Ball { center, radius })) => {
                self.check_vector(
                    &format!("{path}.ball.center"),
                    center,
                    |axis| [0.0, self.tank[axis]],
                    " m, to be inside the tank",
                )?;
                let room =
                    center.iter().zip(&self.tank).map(|(&x, &size)| if is_solid { size } else { x.min(size - x) });
                in_range(&format!("{path}.ball.radius"), *radius, loose(dx / 2.0, room.fold(f64::MAX, f64::min)), WHY)
            }
            _ => Err(SceneError::new(path, "must have either a \"box\" or a \"ball\"")),
        }
    }

    /// Whether this many fluid particles fit, together with the obstacles' own.
    pub(crate) fn check_size(&self, fluid: f64) -> Checked {
        let p = self.parameters();
        let shells = self.obstacles.iter().flatten().map(|obstacle| obstacle.shape());
        let solid: f64 = shells.map(|shape| shape.volume() - shape.shrunk(p.h).volume()).sum();
        let count = fluid + solid / p.particle_volume();
        let bytes_each = 60.0 * p.dimension as f64 + p.list_entries() * 2.0;
        let most = (limits::MEMORY_BYTES / bytes_each).min(limits::PARTICLES as f64);
        if count <= most {
            return Ok(());
        }
        let problem = format!(
            "{} m gives about {count:.0} particles, and the limit is {most:.0}; use a larger spacing",
            shown(self.spacing)
        );
        Err(SceneError::new("spacing", problem))
    }
}
