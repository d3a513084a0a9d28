//! The running scene's equations and fields, as curves to plot.

use super::figure::Figure;
use super::input::to_js;
use crate::data::data;
use crate::physics::kernel::Kernel;
use wasm_bindgen::prelude::*;

data! {
    /// A kernel against distance, with lengths in particle spacings.
    pub struct KernelCurve {
        pub kernel: Kernel,
        /// V W: the share of an average that one particle at this distance has.
        pub weight: Vec<[f64; 2]>,
        /// How fast that share falls with distance.
        pub slope: Vec<[f64; 2]>,
    }

    /// The equation of state, as pairs of ρ/ρ₀ − 1 and pressure.
    pub struct StateCurve {
        pub curve: Vec<[f64; 2]>,
        /// Where the fluid's mean compression is on it.
        pub now: [f64; 2],
    }
}

/// Evenly spaced values from zero to `end`.
fn up_to(end: f64, pieces: u32) -> impl Iterator<Item = f64> {
    (0..=pieces).map(move |k| end * f64::from(k) / f64::from(pieces))
}

#[wasm_bindgen]
impl Figure {
    /// Every kernel, at this scene's radius.
    #[wasm_bindgen(js_name = kernelCurves, unchecked_return_type = "KernelCurve[]")]
    pub fn kernel_curves(&self) -> Result<JsValue, JsValue> {
        let p = self.sim.scene().parameters();
        let (d, h) = (p.dimension, p.h / p.spacing);
        // At exactly zero a gradient has no direction, and the spiky kernel's would read as none.
        let radii = || up_to(h, 100).map(|r| r.max(1e-6));
        to_js(&Kernel::ALL.map(|kernel| KernelCurve {
            kernel,
            weight: radii().map(|r| [r, kernel.value(d, h, r)]).collect(),
            slope: radii().map(|r| [r, -kernel.derivative(d, h, r)]).collect(),
        }))
    }

    #[wasm_bindgen(js_name = stateCurve, unchecked_return_type = "StateCurve")]
    pub fn state_curve(&self) -> Result<JsValue, JsValue> {
        const MOST_COMPRESSION: f64 = 0.3;
        let p = self.sim.scene().parameters();
        let point = |excess: f64| [excess, p.switches.state.pressure(1.0 + excess, p.bulk_modulus())];
        let excess = self.sim.stats().density_error.mean;
        to_js(&StateCurve { curve: up_to(MOST_COMPRESSION.max(excess), 60).map(point).collect(), now: point(excess) })
    }

    /// Σ m W against height, on the upright line through `x`.
    #[wasm_bindgen(js_name = densityProfile, unchecked_return_type = "[number, number][]")]
    pub fn density_profile(&self, x: f64) -> Result<JsValue, JsValue> {
        let sum = |y: f64| {
            let sample = self.sim.sample(&[x, y]);
            [y, sample.fill * sample.density]
        };
        to_js(&up_to(self.sim.scene().tank[1], 200).map(sum).collect::<Vec<_>>())
    }
}
