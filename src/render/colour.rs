//! Colour maps. One table feeds both the particle shader and the legend.

use glam::Vec4;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The page's colours, as red, green and blue from 0 to 1.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub struct Theme {
    pub ink: [f32; 3],
    pub accent: [f32; 3],
}

impl Theme {
    /// Light ink means a dark page.
    pub fn is_dark(&self) -> bool {
        self.ink.iter().sum::<f32>() > 1.5
    }

    /// The colour of obstacles.
    pub fn stone(&self) -> glam::Vec3 {
        if self.is_dark() { [0.4, 0.42, 0.47] } else { [0.74, 0.71, 0.66] }.into()
    }

    pub fn ink(&self, opacity: f32) -> Vec4 {
        glam::Vec3::from(self.ink).extend(opacity)
    }

    pub fn accent(&self, opacity: f32) -> Vec4 {
        glam::Vec3::from(self.accent).extend(opacity)
    }
}

/// What a particle's colour stands for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Quantity {
    Speed,
    Density,
    Pressure,
    /// The height at which the particle started: a dye that shows how the fluid has deformed.
    StartHeight,
    /// Σ V W, from which surface tension finds the surface.
    ColourField,
}

/// Each map changes steadily in lightness, so it reads without colour vision.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ColourMap {
    Water,
    Depth,
    Heat,
    Honey,
}

pub const TABLE_SIZE: usize = 64;

/// Red, green, blue and alpha bytes, from the lowest value to the highest.
pub type Table = [[u8; 4]; TABLE_SIZE];

impl ColourMap {
    /// Each map is cut short at the end that would vanish into the page.
    pub fn table(self, dark: bool) -> Table {
        let (gradient, from, to) = match (self, dark) {
            (Self::Water, false) => (colorous::GREEN_BLUE, 0.98, 0.5),
            (Self::Water, true) => (colorous::GREEN_BLUE, 0.86, 0.14),
            (Self::Depth, false) => (colorous::YELLOW_GREEN_BLUE, 0.34, 0.85),
            (Self::Depth, true) => (colorous::YELLOW_GREEN_BLUE, 0.08, 0.74),
            (Self::Heat, false) => (colorous::PLASMA, 0.03, 0.9),
            (Self::Heat, true) => (colorous::PLASMA, 0.14, 1.0),
            (Self::Honey, false) => (colorous::YELLOW_ORANGE_BROWN, 0.92, 0.34),
            (Self::Honey, true) => (colorous::YELLOW_ORANGE_BROWN, 0.82, 0.2),
        };
        std::array::from_fn(|i| {
            let share = i as f64 / (TABLE_SIZE - 1) as f64;
            let colour = gradient.eval_continuous(from + (to - from) * share);
            [colour.r, colour.g, colour.b, u8::MAX]
        })
    }
}

/// A quantity, a map and a fixed scale.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Colouring {
    pub by: Quantity,
    pub map: ColourMap,
    /// In SI units, except that density is in multiples of the rest density.
    pub range: [f32; 2],
    /// Rounds the scale into this many flat bands.
    #[tsify(optional)]
    pub bands: Option<usize>,
}

impl Colouring {
    pub fn table(&self, dark: bool) -> Table {
        let smooth = self.map.table(dark);
        let Some(bands) = self.bands.map(|bands| bands.clamp(2, TABLE_SIZE)) else {
            return smooth;
        };
        std::array::from_fn(|i| smooth[i * bands / TABLE_SIZE * (TABLE_SIZE - 1) / (bands - 1)])
    }

    /// The scale's ends in SI units.
    pub fn limits(&self, rest_density: f32) -> [f32; 2] {
        let unit = if self.by == Quantity::Density { rest_density } else { 1.0 };
        self.range.map(|end| end * unit)
    }

    pub fn legend(&self, theme: &Theme, rest_density: f32) -> Legend {
        let css = |[r, g, b, _]: [u8; 4]| format!("#{r:02x}{g:02x}{b:02x}");
        Legend {
            quantity: self.by,
            range: self.limits(rest_density),
            rest: (self.by == Quantity::Density).then_some(rest_density),
            colours: self.table(theme.is_dark()).map(css).into(),
        }
    }
}

/// All that the page needs to draw the colour bar.
#[derive(Serialize, Tsify)]
pub struct Legend {
    pub quantity: Quantity,
    pub range: [f32; 2],
    /// The rest density, where the quantity is density.
    pub rest: Option<f32>,
    /// CSS colours of equal steps along the range.
    pub colours: Vec<String>,
}
