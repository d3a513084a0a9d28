use crate::seeded;
use meniscus::physics::kernel::{self, Kernel};
use proptest::prelude::*;

/// ∫ f(x, r) dV over a cube, which shares nothing with the kernels' own radial constants.
fn over_space(dimension: usize, h: f64, f: impl Fn(f64, f64) -> f64) -> f64 {
    let cells: usize = if dimension == 2 { 400 } else { 70 };
    let width = 2.0 * h / cells as f64;
    let term = |index: usize| {
        let x = |axis: usize| ((index / cells.pow(axis as u32) % cells) as f64 + 0.5) * width - h;
        f(x(0), (0..dimension).map(|axis| x(axis).powi(2)).sum::<f64>().sqrt())
    };
    (0..cells.pow(dimension as u32)).map(term).sum::<f64>() * width.powi(dimension as i32)
}

#[test]
fn each_kernel_integrates_to_one() {
    for (dimension, h) in [(2, 0.03), (3, 1.7)] {
        for kernel in Kernel::ALL {
            let total = over_space(dimension, h, |_, r| kernel.value(dimension, h, r));
            assert!((total - 1.0).abs() < 1e-4, "{kernel:?} in {dimension}D gives {total}");
        }
    }
}

#[test]
fn the_viscosity_kernel_gives_the_laplacian_of_x_squared() {
    for (dimension, h) in [(2, 0.03), (3, 1.7)] {
        let weight = |r: f64| kernel::laplacian_normalisation(dimension, h) * kernel::laplacian_shape(r / h);
        let laplacian = over_space(dimension, h, |x, r| x * x * weight(r));
        assert!((laplacian - 2.0).abs() < 2e-3, "{laplacian} in {dimension}D");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn gradients_match_finite_differences(dimension in 2..=3usize, h in 0.001..10.0, q in 0.001..1.3) {
        for kernel in Kernel::ALL {
            let (r, step): (f64, f64) = (q * h, 1e-6 * h);
            let difference = (kernel.value(dimension, h, r + step) - kernel.value(dimension, h, r - step)) / (2.0 * step);
            let scale = kernel.value(dimension, h, 0.0) / h;
            prop_assert!((kernel.derivative(dimension, h, r) - difference).abs() < 1e-6 * scale, "{kernel:?}");
            prop_assert!(q < 1.0 || kernel.value(dimension, h, r) == 0.0);
        }
    }
}
