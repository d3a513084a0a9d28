//! The particles at one moment, as CSV and as VTK.

use meniscus::{Field, Simulation, csv};
use rayon::prelude::*;
use std::io::{Result, Write};

/// The particles in the order of their ids, so that row n is the same particle in every file.
pub struct Snapshot<'a> {
    simulation: &'a Simulation,
    order: Vec<u32>,
    dimension: usize,
}

const POSITION: [Field; 3] = [Field::X, Field::Y, Field::Z];
const VELOCITY: [Field; 3] = [Field::Vx, Field::Vy, Field::Vz];

impl<'a> Snapshot<'a> {
    pub fn of(simulation: &'a Simulation) -> Self {
        let ids = simulation.ids();
        let mut order: Vec<u32> = (0..ids.len() as u32).collect();
        order.par_sort_unstable_by_key(|&i| ids[i as usize]);
        Self { simulation, order, dimension: simulation.scene().dimension() }
    }

    pub fn write_csv(&self, out: &mut impl Write) -> Result<()> {
        out.write_all(csv::header(self.simulation).as_bytes())?;
        // Printing the numbers is the slow part, so all cores share it, a few megabytes at a time.
        for batch in self.order.chunks(1 << 16) {
            let pieces: Vec<_> = batch.par_chunks(1 << 10).map(|rows| csv::rows(self.simulation, rows)).collect();
            pieces.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))?;
        }
        Ok(())
    }

    /// VTK's XML PolyData, with the arrays appended as raw bytes. One cell holds every point.
    pub fn write_vtk(&self, out: &mut impl Write) -> Result<()> {
        let count = self.order.len() as u32;
        let ids = self.simulation.ids();
        let sections = [
            (
                "PointData",
                r#" Scalars="pressure" Vectors="velocity""#,
                vec![
                    ("id", "UInt32", 1, self.order.iter().map(|&i| ids[i as usize]).collect()),
                    ("velocity", "Float32", 3, self.interleaved(&VELOCITY)),
                    ("density", "Float32", 1, self.interleaved(&[Field::Density])),
                    ("pressure", "Float32", 1, self.interleaved(&[Field::Pressure])),
                ],
            ),
            ("Points", "", vec![("position", "Float32", 3, self.interleaved(&POSITION))]),
            (
                "Verts",
                "",
                vec![("connectivity", "Int32", 1, (0..count).collect()), ("offsets", "Int32", 1, vec![count])],
            ),
        ];

        let byte_order = if cfg!(target_endian = "little") { "LittleEndian" } else { "BigEndian" };
        writeln!(out, r#"<?xml version="1.0"?>"#)?;
        writeln!(out, r#"<VTKFile type="PolyData" version="1.0" byte_order="{byte_order}" header_type="UInt32">"#)?;
        writeln!(out, r#"<PolyData><Piece NumberOfPoints="{count}" NumberOfVerts="1">"#)?;
        let mut offset = 0;
        for (section, attributes, arrays) in &sections {
            writeln!(out, "<{section}{attributes}>")?;
            for (name, kind, components, words) in arrays {
                write!(out, r#"<DataArray Name="{name}" type="{kind}" NumberOfComponents="{components}" "#)?;
                writeln!(out, r#"format="appended" offset="{offset}"/>"#)?;
                offset += 4 * (1 + words.len());
            }
            writeln!(out, "</{section}>")?;
        }
        write!(out, "</Piece></PolyData>\n<AppendedData encoding=\"raw\">_")?;
        for (.., words) in sections.iter().flat_map(|(.., arrays)| arrays) {
            out.write_all(&(4 * words.len() as u32).to_ne_bytes())?;
            out.write_all(bytemuck::cast_slice(words))?;
        }
        writeln!(out, "\n</AppendedData>\n</VTKFile>")
    }

    /// The bits of these fields, particle by particle. VTK is always 3D, so a 2D scene's z is zero.
    fn interleaved(&self, fields: &[Field]) -> Vec<u32> {
        let mut words = vec![0; self.order.len() * fields.len()];
        for (component, &field) in fields.iter().enumerate().take(self.dimension) {
            let values = self.simulation.field(field);
            for (tuple, &i) in words.chunks_exact_mut(fields.len()).zip(&self.order) {
                tuple[component] = values[i as usize].to_bits();
            }
        }
        words
    }
}
