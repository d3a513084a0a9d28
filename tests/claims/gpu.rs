use crate::start;
use meniscus::{Field, Simulation};
use serde_json::json;

/// The id of the particle nearest to a point.
fn id_near(sim: &Simulation, [x, y]: [f32; 2]) -> u32 {
    let distance = |&i: &usize| (sim.field(Field::X)[i] - x).hypot(sim.field(Field::Y)[i] - y);
    sim.ids()[(0..sim.count()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap()]
}

#[test]
fn the_two_marked_particles_have_neighbours_in_common_throughout() {
    let mut sim = start("gpu-gather", 260, json!({}));
    let marked = [[0.3, 0.3], [0.46, 0.3]].map(|point| id_near(&sim, point));
    for _ in 0..10 {
        sim.advance(0.5).unwrap();
        let [left, right] = marked.map(|id| {
            let index = sim.ids().iter().position(|&other| other == id).unwrap();
            sim.neighbours_of(index).iter().filter_map(|neighbour| neighbour.index).collect::<Vec<_>>()
        });
        assert!(left.iter().filter(|j| right.contains(j)).count() >= 3, "at {} s", sim.time());
    }
}
