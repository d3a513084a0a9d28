//! A fingerprint of the state, to show that two runs agree to the bit.

use crate::solver::Solver;

impl<const D: usize> Solver<D> {
    /// FNV-1a, taken a word at a time, over the time and each particle's id, position, velocity and density.
    pub fn state_hash(&self) -> u64 {
        let (now, count) = (&self.fluid.now, self.fluid.count);
        let arrays = now.position.iter().chain(&now.velocity).chain([&self.fluid.derived.density]);
        // Adding zero turns −0 into 0, on which the platforms' min and max disagree.
        let floats = arrays.flat_map(|values| &values[..count]).map(|value| (value + 0.0).to_bits());
        let words = now.id[..count].iter().copied().chain(floats).map(u64::from).chain([self.time.to_bits()]);
        words.fold(0xcbf2_9ce4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01b3))
    }
}
