//! The scene reader, on scenes as people mistype them and as a fuzzer mangles them.
//!
//! The properties run a fixed seed here. `npm run fuzz` runs them for longer, on a new seed each time.

use meniscus::{Field, Scene, SceneError, Simulation};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const SMALL: &str = r#"{"version": 1, "tank": [1, 1], "spacing": 0.1, "method": "modern", "bodies": []}"#;

#[test]
fn slips_are_named_in_plain_words() {
    for (from, to, cause) in [
        (SMALL, " \n", "the scene is empty"),
        (SMALL, "[1, 2]", "must be an object"),
        ("{", "```json\n{", "Markdown fence"),
        ("{", "{ // my tank\n", "no comments"),
        ("\"tank\"", "“tank”", "straight double quotes"),
        ("0.1", ".1", "a digit before its point"),
        ("0.1", "−0.1", "plain minus sign"),
        ("0.1", "NaN", "must be finite"),
        ("0.1", "1e999", "out of range"),
        ("0.1", "\"0.1\"", "spacing: must be a number, not the text \"0.1\""),
        ("[1, 1]", "1", "tank: must be a list, not 1"),
        ("[]", r#"[{"box": [[0, 0], [1, 1]]}]"#, "bodies[0].box: must be an object, not a list"),
        ("[]", r#"[{"ball": {"center": [0, null]}}]"#, "bodies[0].ball.center[1]: must be a number, not null"),
        ("[]", r#"[{"ball": {"center": [0, 0]}}]"#, "bodies[0].ball.radius: is required"),
        ("[]", r#"[], "walls": [["open", "open", "open"], "open"]"#, "walls: must be"),
        ("0.1", "1234.56789", "spacing: must be from 5e-5 to 0.333333 m in this tank, not 1234.57"),
        ("0.1", "0", "not 0"),
        ("\"modern\"", "\"Modern\"", "method: unknown choice \"Modern\"; the choices are modern, textbook"),
        ("\"method\"", "\"mehtod\"", "mehtod: unknown key \"mehtod\"; the keys are tank, "),
        ("\"version\": 1", "\"spacing\": 0.2", "the key \"spacing\" is given twice"),
        ("\"version\": 1", "\"version\": 2.0, \"new\": 1", "needs a later Meniscus"),
        ("[]}", "[],}", "trailing comma at line 1"),
        ("[]}", "[]", "cut short"),
        ("[]", &"[".repeat(100_000), "recursion limit"),
        ("[]", &" ".repeat(1 << 20), "at most 1048576 bytes"),
        ("modern", &"m".repeat(100_000), "the choices are modern, textbook"),
    ] {
        let message = Scene::from_json(&SMALL.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(message.contains(cause) && message.len() < 600, "{to:.40}: {message:.600}");
    }
}

#[test]
fn harmless_spellings_give_the_same_scene() {
    for (from, to) in [("{", "\u{feff}{"), (", ", ",\r\n\t"), (": 1,", ": 1.0,"), ("0.1", "1E-1")] {
        assert_eq!(Scene::from_json(&SMALL.replacen(from, to, 1)), Ok(Scene::from_json(SMALL).unwrap()), "{to}");
    }
}

/// Two small scenes that between them use every key.
fn seeds() -> Vec<Value> {
    let plane = json!({
        "tank": [1.0, 1.0], "spacing": 0.1, "walls": ["periodic", ["no-slip", "open"]],
        "fluid": { "cohesion": 1.0, "surfaceTension": 1.0 },
        "bodies": [
            { "box": { "min": [0.0, 0.0], "max": [0.5, 0.5] }, "shear": 1.0, "slosh": 0.1 },
            { "ball": { "center": [0.5, 0.5], "radius": 0.3 }, "velocity": [1.0, 0.0], "spin": 1.0, "strain": 1.0 },
        ],
        "obstacles": [{ "ball": { "center": [0.8, 0.1], "radius": 0.2 }, "surface": "no-slip" }],
    });
    let volume = json!({
        "tank": [1.0, 1.0, 1.0], "spacing": 0.15, "method": "textbook",
        "bodies": [{ "box": { "min": [0.0, 0.0, 0.0], "max": [0.5, 0.5, 1.0] } }],
        "obstacles": [{ "box": { "min": [0.4, 0.0, 0.0], "max": [0.7, 0.3, 0.5] } }],
    });
    let in_full = |scene: &Value| serde_json::to_value(Scene::from_value(scene.clone()).unwrap().resolved()).unwrap();
    vec![in_full(&plane), in_full(&volume), plane, volume]
}

/// The JSON pointer of everything inside `value`.
fn places(value: &Value, here: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(keys) => keys.iter().map(|(key, child)| (format!("{here}/{key}"), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(i, child)| (format!("{here}/{i}"), child)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(place, child)| places(child, &place).into_iter().chain([place])).collect()
}

fn replacement() -> impl Strategy<Value = Value> {
    let edges = vec![0.0, -0.0, -1.0, 5e-324, 1e-38, 1e-6, 1e-3, 0.01, 0.2, 1.5, 6.0, 1e3, 1e4, 1e5, 1e6, 4e38, 1e308];
    let words = "periodic open no-slip free-slip modern textbook summed continuity poly6 spiky cubic wendland linear \
                 tait symmetric sum average one-sided laplacian central alpha-beta morris euler leapfrog";
    prop_oneof![
        4 => select(edges).prop_map(Value::from),
        4 => (0.0..1.2).prop_map(Value::from),
        2 => select(words.split(' ').collect::<Vec<_>>()).prop_map(Value::from),
        1 => select(vec![json!(null), json!(false), json!([]), json!({}), json!([[[]]]), json!([0.5, 0.5]), json!(u64::MAX)]),
    ]
}

/// A seed with a few of its values replaced.
fn mangled() -> impl Strategy<Value = Value> {
    (select(seeds()), prop::collection::vec((any::<Index>(), replacement()), 1..4)).prop_map(|(mut scene, edits)| {
        for (index, value) in edits {
            let place = index.get(&places(&scene, "")).clone();
            *scene.pointer_mut(&place).unwrap() = value;
        }
        scene
    })
}

fn assert_is_usable(sim: &mut Simulation) {
    let count = sim.count();
    if sim.step(3).is_ok() {
        assert!([Field::X, Field::Vy, Field::Density].iter().all(|&f| sim.field(f).iter().all(|x| x.is_finite())));
        assert!(sim.stats().energy.total.is_finite() && sim.sample(&[0.2, 0.2]).pressure.is_finite());
    }
    assert_eq!(sim.count(), count);
}

fn assert_runs_or_is_refused(read: Result<Scene, SceneError>) {
    let scene = match read {
        Ok(scene) => scene,
        Err(error) => return assert!((10..600).contains(&error.to_string().len()), "{error}"),
    };
    let written = Scene::from_json(&serde_json::to_string(&scene.resolved()).unwrap());
    assert_eq!(written, Ok(scene.resolved()), "the full scene that a run writes does not read back");
    // A finer scene would only be slower.
    if scene.spacing > 0.04 {
        assert_is_usable(&mut Simulation::new(scene).unwrap());
    }
}

fn config() -> ProptestConfig {
    let fixed = ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1977), ..Default::default() };
    // `proptest!` lets PROPTEST_CASES and PROPTEST_RNG_SEED override these.
    ProptestConfig { failure_persistence: None, ..fixed }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_values_run_or_are_refused(scene in mangled()) {
        assert_runs_or_is_refused(Scene::from_value(scene));
    }

    #[test]
    fn any_text_runs_or_is_refused(
        seed in select(seeds()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, "[\\]\\[{}\",:0-9e.\n-]{0,2}|.{1,2}"), 1..3),
    ) {
        let mut text = seed.to_string();
        for (index, cut, paste) in edits {
            let start = text.floor_char_boundary(index.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + cut), &paste);
        }
        assert_runs_or_is_refused(Scene::from_json(&text));
    }

    #[test]
    fn any_live_change_works_or_changes_nothing(mut changes in mangled()) {
        let seed = seeds().swap_remove(usize::from(changes["tank"].as_array().is_some_and(|tank| tank.len() == 3)));
        changes.as_object_mut().unwrap().retain(|key, _| !["tank", "spacing", "bodies"].contains(&key.as_str()));
        let mut sim = Simulation::new(Scene::from_value(seed).unwrap()).unwrap();
        sim.step(2).unwrap();
        let before = (sim.state_hash(), sim.scene().clone());
        if sim.set(&changes).is_err() {
            prop_assert_eq!((sim.state_hash(), sim.scene().clone()), before);
        }
        assert_is_usable(&mut sim);
    }
}
