//! Lists the presets, so that adding one is adding a file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let folder = "src/scene/presets";
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".json").map(str::to_owned));
    }
    names.sort();
    let entries: String = names
        .iter()
        .map(|name| {
            format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/{name}.json"))),"#)
        })
        .collect();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("presets.rs"), format!("&[{entries}]"))
}
