//! How a figure shows its simulation. The page writes these as data, one for each view.

use super::colour::Colouring;
use super::framing::Framing;
use super::overlays::Overlay;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Look {
    /// Draws a continuous surface in place of the particles. It is amber if the colour map is `honey`.
    #[tsify(optional)]
    pub water: Option<bool>,
    pub colour: Colouring,
    /// The diameter of a particle's dot, in spacings.
    pub dot_size: f32,
    /// Below 1, the particles step back so that the overlays stand out.
    pub opacity: f32,
    /// Fades every particle whose value, in SI units, is above this.
    #[tsify(optional)]
    pub fade_above: Option<f32>,
    pub camera: Framing,
    pub overlays: Vec<Overlay>,
}
