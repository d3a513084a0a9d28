//! The scene format. Its comments are the descriptions in the JSON Schema and in TypeScript.

use crate::data::data;
use crate::neighbours::Side;
use crate::physics::{
    Integrator, density::Density, kernel::Kernel, pressure::Pressure, state::State, viscosity::Viscosity,
};

pub const VERSION: u32 = 1;

/// Declares a JSON object whose keys after `optional` may be left out.
macro_rules! object {
    ($(#[$about:meta])* $name:ident {
        $($(#[$required_about:meta])* $required:ident: $required_type:ty,)*
    } optional {
        $($(#[$optional_about:meta])* $optional:ident: $optional_type:ty,)*
    }) => {
        data! {
            $(#[$about])*
            #[derive(Default)]
            #[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object")]
            pub struct $name {
                $($(#[$required_about])* pub $required: $required_type,)*
                $(
                    $(#[$optional_about])*
                    #[serde(default, skip_serializing_if = "Option::is_none")]
                    pub $optional: Option<$optional_type>,
                )*
            }
        }
    };
}

object! {
    /// What to simulate, in SI units, with y up.
    Scene {
        /// The tank's size in m, from the origin. Two numbers make the scene 2D, three make it 3D.
        tank: Vec<f64>,
        /// The distance between particles at rest, in m.
        spacing: f64,
        /// The fluid at the start. Where bodies overlap, the first one counts.
        bodies: Vec<Body>,
    } optional {
        /// Where an editor finds the JSON Schema.
        #[serde(rename = "$schema")]
        schema: String,
        /// The version of this format: 1.
        version: u32,
        /// What the scene shows.
        description: String,
        /// In m/s². The default is 9.81 downwards.
        gravity: Vec<f64>,
        /// A preset of the solver's switches. The default is `modern`.
        method: Method,
        /// The kernel's radius, in spacings. The default is 3 in 2D and 2.6 in 3D.
        support: f64,
        fluid: Fluid,
        /// The tank's sides. The default is `free-slip`.
        walls: Walls,
        obstacles: Vec<Obstacle>,
        solver: SolverOptions,
    }
}

object! {
    /// The material. The default is water, without its surface tension.
    Fluid {} optional {
        /// The rest density in kg/m³. The default is 1000.
        density: f64,
        /// The kinematic viscosity in m²/s. The default is 1e-6.
        viscosity: f64,
        /// The stiffness, as a speed of sound in m/s. The default keeps compression under 1%.
        sound_speed: f64,
        /// A pull between all neighbours, as the tension in N/m that it would give a sharp, flat surface.
        cohesion: f64,
        /// The colour-field surface tension in N/m.
        surface_tension: f64,
    }
}

object! {
    /// Single switches, set over the method's own.
    SolverOptions {} optional {
        density: Density,
        density_kernel: Kernel,
        gradient_kernel: Kernel,
        state: State,
        /// Whether pressure is kept from going below zero.
        clamp: bool,
        pressure: Pressure,
        viscosity: Viscosity,
        integrator: Integrator,
        /// δ, the strength of the density diffusion that goes with `continuity`. The default is 0.1.
        delta: f64,
        /// α: the viscosity is at least α c h/(4(d+2)). The default is 0.02 for `modern`, 0 for `textbook`.
        alpha: f64,
        /// β, the quadratic term of the `alpha-beta` viscosity. The default is 1.
        beta: f64,
        /// Multiplies the automatic time step. Above 1, the run may blow up.
        step_scale: f64,
    }
}

object! {
    /// A piece of fluid: a `box` or a `ball`, and how it moves at the start.
    Body {} optional {
        r#box: Cuboid,
        ball: Ball,
        /// In m/s.
        velocity: Vec<f64>,
        /// Rotation about z through the body's middle, in rad/s.
        spin: f64,
        /// Stretching along x and squeezing along y, in 1/s: v = (strain · x, −strain · y).
        strain: f64,
        /// Sliding of layers, in 1/s: vx = shear · y.
        shear: f64,
        /// The longest standing wave that fits the body, as the peak speed of its surface in m/s.
        slosh: f64,
    }
}

object! {
    /// A solid `box` or `ball`.
    Obstacle {} optional {
        r#box: Cuboid,
        ball: Ball,
        /// `free-slip`, the default, or `no-slip`.
        surface: Side,
    }
}

object! {
    /// A box between two corners, in m.
    Cuboid { min: Vec<f64>, max: Vec<f64>, } optional {}
}

object! {
    /// A disc in 2D or a ball in 3D, in m.
    Ball { center: Vec<f64>, radius: f64, } optional {}
}

data! {
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Method {
        /// δ-SPH: the one to measure with.
        #[default]
        Modern,
        /// The equations of most tutorials, after Müller et al. (2003).
        Textbook,
    }

    /// One kind for every side, or one entry for each axis.
    #[serde(
        untagged,
        expecting = "must be \"free-slip\", \"no-slip\", \"periodic\" or \"open\", or a list with one of these, or a [low, high] pair of them, for each axis"
    )]
    pub enum Walls {
        All(Side),
        PerAxis(Vec<AxisWalls>),
    }

    /// One kind for both ends of an axis, or a [low, high] pair.
    #[serde(untagged)]
    pub enum AxisWalls {
        Both(Side),
        Each([Side; 2]),
    }
}
