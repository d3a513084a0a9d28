//! The command line, as a user meets it.
#![cfg(feature = "cli")]

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

const DAM: &str = r#"{
  "description": "Ein Dammbruch für Übungen",
  "tank": [1.0, 0.6],
  "spacing": 0.05,
  "bodies": [{ "box": { "min": [0, 0], "max": [0.3, 0.4] } }]
}
"#;

/// An empty working folder with `dam.json` in it.
struct Desk(PathBuf);

impl Desk {
    fn new(test: &str) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("cli").join(test);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let desk = Self(folder);
        desk.write("dam.json", DAM);
        desk
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The named column of a CSV file, whose rows must all be whole.
    fn column(&self, file: &str, name: &str) -> Vec<String> {
        let text = self.read(file);
        assert!(text.ends_with('\n'), "{file} is cut short");
        let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{file} is ragged");
        let index = rows[0].iter().position(|&header| header == name).expect(name);
        rows[1..].iter().map(|row| row[index].into()).collect()
    }

    fn numbers(&self, file: &str, name: &str) -> Vec<f64> {
        self.column(file, name).iter().map(|cell| cell.parse().unwrap()).collect()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_meniscus"));
        command.current_dir(&self.0).args(line.split_whitespace());
        command
    }

    /// Returns standard output after success, and standard error otherwise.
    fn expect(&self, status: i32, line: &str) -> String {
        let Output { status: found, stdout, stderr } = self.command(line).output().unwrap();
        assert_eq!(found.code(), Some(status), "{line}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(if status == 0 { stdout } else { stderr }).unwrap()
    }

    fn hash(&self, scene_and_flags: &str) -> String {
        let printed = self.expect(0, &format!("run {scene_and_flags} --until 0.02 --out out --overwrite"));
        let hash = self.json("out/summary.json")["stateHash"].as_str().unwrap().to_owned();
        assert!(printed.contains(&hash));
        hash
    }
}

#[test]
fn every_listed_preset_prints_as_a_file_that_is_the_same_scene() {
    let desk = Desk::new("presets");
    let list = desk.expect(0, "scenes");
    assert_eq!(list.lines().count(), meniscus::Scene::presets().count());
    for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
        let printed = desk.expect(0, &format!("scenes {name}"));
        assert_eq!(meniscus::Scene::from_json(&printed).unwrap(), meniscus::Scene::preset(name).unwrap());
    }
    assert!(desk.expect(2, "scenes nonesuch").contains("nonesuch"));
}

#[test]
fn the_committed_schema_is_current() {
    let printed: Value = serde_json::from_str(&Desk::new("schema").expect(0, "schema")).unwrap();
    let committed: Value = serde_json::from_str(include_str!("../scene.schema.json")).unwrap();
    assert!(printed == committed, "run `npm run pin`");
}

#[test]
fn a_run_writes_instruments_and_snapshots_on_schedule() {
    let desk = Desk::new("outputs");
    desk.expect(0, "run dam.json --until 0.2 --snapshot-every 0.05 --measure-every 0.02 --out out");
    for (file, interval, rows) in [("out/snapshots.csv", 0.05, 5), ("out/instruments.csv", 0.02, 11)] {
        let times = desk.numbers(file, "time_s");
        assert_eq!(times.len(), rows);
        assert!(times.iter().enumerate().all(|(i, time)| (-1e-9..0.01).contains(&(time - i as f64 * interval))));
    }
    let potential = desk.numbers("out/instruments.csv", "potential_energy_J_per_m");
    let exact = 1000.0 * 0.3 * 0.4 * 9.81 * 0.2;
    assert!((potential[0] / exact - 1.0).abs() < 0.01 && potential[10] < 0.9 * exact, "{potential:?}");
    assert_eq!(desk.numbers("out/particles/000004.csv", "id"), (0..48).map(f64::from).collect::<Vec<_>>());
    assert_eq!(desk.json("out/summary.json")["status"], "finished");
}

#[test]
fn a_probe_reads_the_pressure_at_its_depth() {
    let desk = Desk::new("probe");
    desk.expect(
        0,
        "run dam.json --set bodies[0].box.max=[1,0.5] --until 0.1 --probe 0.5,0.2 --probe 0.5,0.6 --out out",
    );
    let last = |name| *desk.numbers("out/instruments.csv", name).last().unwrap();
    assert!((last("probe1_pressure_Pa") / (1000.0 * 9.81 * 0.3) - 1.0).abs() < 0.05);
    assert!(last("probe1_fill") > 0.95 && last("probe2_fill") < 0.1);
}

#[test]
fn validate_runs_the_cases_that_it_is_given() {
    let desk = Desk::new("validate");
    let table = desk.expect(0, "validate ellipse --marks-only");
    assert_eq!(table.lines().filter(|line| line.contains('%')).count(), 1, "{table}");
    assert!(desk.expect(2, "validate nonesuch").contains("still-tank"));
}

#[test]
fn the_written_scene_repeats_the_run_whatever_is_recorded() {
    let desk = Desk::new("repeat");
    let changed = desk.hash("dam.json --set method=textbook --set fluid.viscosity=.01 --set bodies[0].velocity=[1,0]");
    let scene = desk.json("out/scene.json");
    assert_eq!((&scene["method"], &scene["fluid"]["viscosity"]), (&"textbook".into(), &0.01.into()));
    assert!(scene["fluid"]["soundSpeed"].is_number());
    assert_eq!(desk.hash("out/scene.json --measure-every 0 --format none"), changed);
    assert_ne!(desk.hash("dam.json"), changed);
}

#[test]
fn files_as_notepad_saves_them_give_the_same_run() {
    let desk = Desk::new("notepad");
    let clean = desk.hash("dam.json");
    let text = format!("\u{feff}{}", DAM.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for saved in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        desk.write("saved.json", saved);
        assert_eq!(desk.hash("saved.json"), clean);
        assert_eq!(desk.json("out/scene.json")["description"], "Ein Dammbruch für Übungen");
    }
}

#[test]
fn earlier_results_are_replaced_only_when_asked_and_other_files_never() {
    let desk = Desk::new("overwrite");
    desk.expect(0, "run dam.json --until 0.1 --out out");
    desk.write("out/particles/notes.csv", "mine");
    let before = desk.read("out/instruments.csv");
    assert!(desk.expect(2, "run dam.json --until 0.05 --out out").contains("--overwrite"));
    desk.expect(2, "run dam.json --set spacing=-1 --until 0.05 --out out --overwrite");
    assert_eq!(desk.read("out/instruments.csv"), before);

    desk.expect(0, "run dam.json --until 0 --out out --overwrite");
    assert_eq!(desk.numbers("out/instruments.csv", "time_s"), [0.0]);
    assert!(!desk.0.join("out/particles/000001.vtp").exists());
    assert_eq!(desk.read("out/particles/notes.csv"), "mine");
}

#[test]
fn bad_input_names_its_cause_and_writes_nothing() {
    let desk = Desk::new("bad");
    desk.write("typo.json", DAM.replace("spacing", "spaceing"));
    desk.write("cut.json", &DAM[..60]);
    desk.write("huge.json", DAM.to_owned() + &" ".repeat(1 << 20));
    desk.write("deep.json", format!("{{\"tank\": {}", "[".repeat(100_000)));
    desk.write("latin.json", b"{\"description\": \"f\xfcr\"}");
    for (arguments, cause) in [
        ("absent.json --until 1", "no such file or preset"),
        ("typo.json --until 1", "spaceing"),
        ("cut.json --until 1", "cut short"),
        ("huge.json --until 1", "at most 1 MiB"),
        ("deep.json --until 1", "deep.json"),
        ("latin.json --until 1", "UTF-8"),
        ("dam.json --until NaN", "expected seconds"),
        ("dam.json --until -1", "expected seconds"),
        ("dam.json --until 1 --snapshot-every 0", "--snapshot-every"),
        ("dam.json --until 1 --threads 0", "--threads"),
        ("dam.json --until 1 --probe 0.5", "not a point in the tank"),
        ("dam.json --until 1 --probe 0.5,NaN", "expected a point"),
        ("dam.json --until 1 --set spacing", "KEY=VALUE"),
        ("dam.json --until 1 --set spacing=1e-5", "spacing"),
        ("dam.json --until 1 --set fluid.viscosity=NaN", "fluid.viscosity"),
        ("dam.json --until 1 --set fluid.viscosity=-1", "fluid.viscosity"),
        ("dam.json --until 1 --set fluid.colour=1", "colour"),
        ("dam.json --until 1 --set bodies[3].spin=1", "no item 3"),
        ("dam.json --until 1 --set bodies[0].box.max=[5,5]", "bodies[0]"),
    ] {
        let message = desk.expect(2, &format!("run {arguments} --out out"));
        assert!(message.contains(cause), "{arguments}: {message}");
        assert!(!desk.0.join("out").exists(), "{arguments}");
    }
}

#[test]
fn a_blow_up_fails_and_keeps_what_came_before() {
    let desk = Desk::new("unstable");
    desk.expect(1, "run dam.json --set solver.stepScale=8 --until 20 --out out");
    assert_eq!(desk.json("out/summary.json")["status"], "unstable");
    assert_eq!(desk.numbers("out/snapshots.csv", "time_s")[0], 0.0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_complete_files() {
    let desk = Desk::new("interrupt");
    let line = "run dam.json --set spacing=0.01 --until 100 --snapshot-every 0.002 --out out";
    let mut child = desk.command(line).stdout(Stdio::null()).spawn().unwrap();
    while !desk.0.join("out/particles/000002.csv").exists() {
        assert!(child.try_wait().unwrap().is_none(), "the run ended early");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));

    let summary = desk.json("out/summary.json");
    assert_eq!(summary["status"], "interrupted");
    for file in ["out/instruments.csv", "out/snapshots.csv"] {
        assert_eq!(desk.numbers(file, "time_s").last().copied(), summary["time"].as_f64());
    }
    let series = desk.read("out/particles.pvd");
    assert!(series.ends_with("</Collection>\n</VTKFile>\n"));
    for table in desk.column("out/snapshots.csv", "file") {
        assert_eq!(desk.numbers(&format!("out/{table}"), "pressure_Pa").len(), 1200);
        let mesh = table.replace(".csv", ".vtp");
        assert!(series.contains(&mesh) && fs::read(desk.0.join("out").join(mesh)).unwrap().ends_with(b"</VTKFile>\n"));
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn the_gpu_writes_what_the_cpu_does() {
    let desk = Desk::new("gpu");
    for engine in ["cpu", "gpu"] {
        desk.expect(
            0,
            &format!("run dam.json --until 0.1 --measure-every 0 --probe 0.1,0.1 --out {engine} --engine {engine}"),
        );
        assert_eq!(desk.json(&format!("{engine}/summary.json"))["engine"], engine);
    }
    let headings = desk.read("cpu/instruments.csv").lines().next().unwrap().to_owned();
    let wanted = ["time", "kinetic", "neighbours", "probe"];
    let compared: Vec<_> =
        headings.split(',').filter(|name| wanted.iter().any(|start| name.starts_with(start))).collect();
    assert!(compared.len() > wanted.len(), "{headings}");
    for name in compared {
        let [cpu, gpu] = ["cpu", "gpu"].map(|engine| desk.numbers(&format!("{engine}/instruments.csv"), name));
        let scale = cpu.iter().fold(0.0, |largest, value| value.abs().max(largest));
        assert_eq!(cpu.len(), gpu.len());
        assert!(cpu.iter().zip(&gpu).all(|(a, b)| (a - b).abs() <= 0.01 * scale), "{name}: {cpu:?} and {gpu:?}");
    }
    let blown_up = desk.expect(1, "run dam.json --set solver.stepScale=4 --until 5 --out bang --engine gpu");
    assert!(blown_up.contains("blew up"));
}

#[test]
fn without_a_gpu_the_reason_is_given_and_nothing_is_written() {
    let desk = Desk::new("no-gpu");
    for line in ["run dam.json --until 0.1 --out out --engine gpu", "validate still-tank --engine gpu"] {
        // OpenGL is a backend that is not built in.
        let output = desk.command(line).env("WGPU_BACKEND", "gl").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: no GPU can be used: "));
    }
    assert!(!desk.0.join("out").exists());
}
