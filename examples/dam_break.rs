use meniscus::{Field, Scene, Simulation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scene = Scene::from_json(
        r#"{
            "tank": [2.0, 1.0],
            "spacing": 0.02,
            "bodies": [{ "box": { "min": [0, 0], "max": [0.5, 0.8] } }]
        }"#,
    )?;
    let mut sim = Simulation::new(scene)?;
    for _ in 0..4 {
        sim.advance(0.1)?;
        let front = sim.field(Field::X).iter().copied().fold(0.0, f32::max);
        let compression = 100.0 * sim.stats().density_error.mean;
        println!("t = {:.2} s: the front is at {front:.2} m, and compression is {compression:.2}%", sim.time());
    }
    Ok(())
}
