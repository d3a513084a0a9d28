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
