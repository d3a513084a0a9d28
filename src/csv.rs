//! Particles as CSV, the same from the command line and from the page.

use crate::{Field, Simulation};

const COLUMNS: [(Field, &str); 8] = [
    (Field::X, "x_m"),
    (Field::Y, "y_m"),
    (Field::Z, "z_m"),
    (Field::Vx, "vx_m_per_s"),
    (Field::Vy, "vy_m_per_s"),
    (Field::Vz, "vz_m_per_s"),
    (Field::Density, "density_kg_per_m3"),
    (Field::Pressure, "pressure_Pa"),
];

fn columns(sim: &Simulation) -> impl Iterator<Item = (Field, &'static str)> {
    let is_flat = sim.scene().dimension() == 2;
    COLUMNS.into_iter().filter(move |(field, _)| !(is_flat && matches!(field, Field::Z | Field::Vz)))
}

/// The first line. Each name ends in its unit.
pub fn header(sim: &Simulation) -> String {
    columns(sim).fold("id".to_owned(), |line, (_, name)| line + "," + name) + "\n"
}

/// A line for the particle at each of these indices in the fields. Each number reads back to the same bits.
pub fn rows(sim: &Simulation, indices: &[u32]) -> String {
    let columns: Vec<&[f32]> = columns(sim).map(|(field, _)| sim.field(field)).collect();
    let mut text = String::with_capacity(indices.len() * 16 * columns.len());
    for &i in indices {
        text.push_str(itoa::Buffer::new().format(sim.ids()[i as usize]));
        for column in &columns {
            text.push(',');
            text.push_str(zmij::Buffer::new().format(column[i as usize]));
        }
        text.push('\n');
    }
    text
}
