//! The output folder. Each file in it is complete whenever a method here returns.

use crate::failure::Failure;
use crate::instruments::Instruments;
use crate::output::pretty;
use crate::snapshot::Snapshot;
use meniscus::Simulation;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const SCENE: &str = "scene.json";
const INSTRUMENTS: &str = "instruments.csv";
const SNAPSHOT_TIMES: &str = "snapshots.csv";
const SERIES: &str = "particles.pvd";
const SUMMARY: &str = "summary.json";
const PARTICLES: &str = "particles";

const SERIES_HEAD: &str = "<?xml version=\"1.0\"?>\n<VTKFile type=\"Collection\" version=\"1.0\">\n<Collection>\n";
const SERIES_TAIL: &str = "</Collection>\n</VTKFile>\n";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Csv,
    Vtk,
    /// No snapshots: only the instruments
    None,
}

pub struct Results {
    folder: PathBuf,
    instruments: Instruments,
    csv: bool,
    vtk: bool,
    snapshots: usize,
}

impl Results {
    pub fn create(
        folder: &Path,
        formats: &[Format],
        overwrite: bool,
        instruments: Instruments,
        sim: &Simulation,
    ) -> Result<Self, Failure> {
        if folder.exists() && !folder.is_dir() {
            return Err(Failure::BadInput(format!("--out {} is a file, not a folder", folder.display())));
        }
        let earlier = earlier_results(folder);
        if let (Some(file), false) = (earlier.first(), overwrite) {
            return Err(Failure::BadInput(format!(
                "{} already exists. Choose another --out, or pass --overwrite to replace the earlier results",
                file.display()
            )));
        }
        earlier.iter().try_for_each(|file| fs::remove_file(file).map_err(cannot_write(file)))?;

        let (csv, vtk) = (formats.contains(&Format::Csv), formats.contains(&Format::Vtk));
        let deepest = if csv || vtk { folder.join(PARTICLES) } else { folder.into() };
        fs::create_dir_all(&deepest).map_err(cannot_write(&deepest))?;
        let results = Self { folder: folder.into(), instruments, csv, vtk, snapshots: 0 };
        results.write(SCENE, |out| writeln!(out, "{}", pretty(&sim.scene().resolved())))?;
        results.write(INSTRUMENTS, |out| writeln!(out, "{}", results.instruments.header(sim)))?;
        if csv {
            results.write(SNAPSHOT_TIMES, |out| writeln!(out, "time_s,file"))?;
        }
        if vtk {
            results.write(SERIES, |out| write!(out, "{SERIES_HEAD}{SERIES_TAIL}"))?;
        }
        Ok(results)
    }

    pub fn record_instruments(&self, sim: &Simulation) -> Result<(), Failure> {
        self.write(INSTRUMENTS, |out| writeln!(out, "{}", self.instruments.row(sim)))
    }

    pub fn record_particles(&mut self, sim: &Simulation) -> Result<(), Failure> {
        if !self.csv && !self.vtk {
            return Ok(());
        }
        let (snapshot, time) = (Snapshot::of(sim), sim.time());
        let stem = format!("{PARTICLES}/{:06}", self.snapshots);
        self.snapshots += 1;
        if self.csv {
            self.write(&format!("{stem}.csv"), |out| snapshot.write_csv(out))?;
            self.write(SNAPSHOT_TIMES, |out| writeln!(out, "{time},{stem}.csv"))?;
        }
        if self.vtk {
            self.write(&format!("{stem}.vtp"), |out| snapshot.write_vtk(out))?;
            self.write(SERIES, |out| {
                out.seek(SeekFrom::End(-(SERIES_TAIL.len() as i64)))?;
                write!(out, "<DataSet timestep=\"{time}\" file=\"{stem}.vtp\"/>\n{SERIES_TAIL}")
            })?;
        }
        Ok(())
    }

    pub fn finish(self, summary: &serde_json::Value) -> Result<(), Failure> {
        self.write(SUMMARY, |out| writeln!(out, "{}", pretty(summary)))
    }

    /// Opens a file at its end, making it if need be, and flushes what `contents` writes.
    fn write(&self, name: &str, contents: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Failure> {
        let path = self.folder.join(name);
        let attempt = || {
            let mut out = BufWriter::new(File::options().write(true).create(true).truncate(false).open(&path)?);
            out.seek(SeekFrom::End(0))?;
            contents(&mut out)?;
            out.flush()
        };
        attempt().map_err(cannot_write(&path))
    }
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Failed(format!("cannot write {}: {error}", path.display()))
}

/// The files in `folder` that bear a name that a run writes. Nothing else there is ever touched.
fn earlier_results(folder: &Path) -> Vec<PathBuf> {
    let is_snapshot = |name: &str| {
        name.split_once('.').is_some_and(|(stem, extension)| {
            stem.len() == 6 && stem.bytes().all(|digit| digit.is_ascii_digit()) && ["csv", "vtp"].contains(&extension)
        })
    };
    let entries = fs::read_dir(folder.join(PARTICLES)).into_iter().flatten().flatten();
    let snapshots = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_snapshot));
    let named = [INSTRUMENTS, SCENE, SNAPSHOT_TIMES, SERIES, SUMMARY].map(|name| folder.join(name));
    named
        .into_iter()
        .filter(|path| path.symlink_metadata().is_ok())
        .chain(snapshots.map(|entry| entry.path()))
        .collect()
}
