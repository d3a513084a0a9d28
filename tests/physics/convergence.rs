use meniscus::validation::{Variant, case};

#[test]
fn errors_fall_as_the_spacing_halves() {
    for (name, score) in [("still-tank-3d", 0), ("channel", 0), ("ellipse", 0), ("square-drop", 1), ("wobble", 0)] {
        let case = case(&format!("validation-{name}")).unwrap();
        let [coarse, fine] =
            [Variant::Coarse, Variant::Modern].map(|variant| case.score(variant, 1)[score].error.unwrap());
        assert!(fine < 0.7 * coarse, "{name}: {coarse} became {fine}");
    }
}

#[test]
fn more_neighbours_lower_the_floor_that_a_finer_spacing_leaves() {
    let case = case("validation-wave").unwrap();
    let [narrow, wide] = [3, 4].map(|support| {
        let scene = case.preset().with(&serde_json::json!({ "support": support })).unwrap();
        case.run(&mut meniscus::Simulation::new(scene).unwrap()).unwrap().scores[0].error.unwrap()
    });
    assert!(wide < 0.6 * narrow, "{narrow} became {wide}");
}
