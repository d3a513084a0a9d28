use crate::{assert_within, run};
use meniscus::neighbours::Searcher;
use meniscus::{Field, Simulation};
use serde_json::json;

fn cells(sim: &Simulation) -> Vec<[i32; 2]> {
    let cell = |x: &f32| (f64::from(*x) / sim.support_radius()).floor() as i32;
    sim.field(Field::X).iter().zip(sim.field(Field::Y)).map(|(x, y)| [cell(x), cell(y)]).collect()
}

fn touch(a: [i32; 2], b: [i32; 2]) -> bool {
    (a[0] - b[0]).abs() <= 1 && (a[1] - b[1]).abs() <= 1
}

fn tests(sim: &Simulation) -> f64 {
    let cells = cells(sim);
    cells.iter().map(|&a| cells.iter().filter(|&&b| touch(a, b)).count() - 1).sum::<usize>() as f64
}

#[test]
fn the_ring_never_leaves_the_block_and_holds_about_a_third_of_it() {
    let sim = run("neighbours", 1100, json!({}), 0.6);
    let (cells, mut found) = (cells(&sim), 0.0);
    for (i, &home) in cells.iter().enumerate() {
        for j in sim.neighbours_of(i).iter().filter_map(|other| other.index).filter(|&j| j != i) {
            assert!(touch(home, cells[j]));
            found += 1.0;
        }
    }
    assert_within(found / tests(&sim), 0.3, 0.4);
}

#[test]
fn ten_times_the_particles_is_about_ten_times_the_work() {
    let work = |count| tests(&run("neighbours", count, json!({}), 0.0));
    assert_within(work(11_000) / work(1100), 9.0, 12.0);
}

#[test]
fn twice_the_radius_is_nearly_four_times_the_work() {
    let work = |support: f64| tests(&run("neighbours", 1100, json!({ "support": support }), 0.6));
    assert_within(work(4.0) / work(2.0), 3.2, 4.2);
}

#[test]
fn all_three_searches_find_the_same_pairs_and_cells_gain_with_the_count() {
    let [few, many] = [1100, 4400].map(|count| {
        let sim = run("neighbours", count, json!({}), 0.4);
        let [all, hash, grid] = [Searcher::AllPairs, Searcher::SpatialHash, Searcher::Grid].map(|way| sim.search(way));
        for found in [hash, grid] {
            assert_eq!((found.pairs, found.fingerprint), (all.pairs, all.fingerprint));
        }
        all.distance_tests / hash.distance_tests.max(grid.distance_tests)
    });
    assert!(few > 10.0 && many > 3.0 * few);
}
