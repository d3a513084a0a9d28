//! The grid and its lists, against testing all pairs.

use crate::seeded;
use meniscus::math::Bounds;
use meniscus::math::lanes::{self, WIDTH};
use meniscus::math::team::{CHUNK, Team};
use meniscus::neighbours::{Grid, Images, Lists, Search, Searched, Searcher, Side, Source};
use proptest::collection::vec;
use proptest::prelude::*;

fn arrays<const D: usize>(points: &[[f32; 3]]) -> [Vec<f32>; D] {
    let padded = points.len().next_multiple_of(CHUNK) + WIDTH;
    std::array::from_fn(|axis| (0..padded).map(|i| points.get(i).map_or(0.0, |x| x[axis])).collect())
}

/// Checks every `stride`th chunk's lists.
fn check<const D: usize>(points: &[[f32; 3]], h: f32, threads: usize, stride: usize) {
    let (count, unsorted) = (points.len(), arrays::<D>(points));
    let bounds = (0..count).map(|i| Bounds::around(lanes::broadcast(&unsorted, i))).fold(Bounds::EMPTY, Bounds::union);
    let (mut grid, mut order) = (Grid::default(), vec![0; count]);
    let team = Team::new(threads, count);
    grid.sort(team, (&unsorted, count), (bounds, h), order.as_mut_slice(), |from, to| to.copy_from_slice(from));
    let position = arrays::<D>(&order.iter().map(|&i| points[i as usize]).collect::<Vec<_>>());
    order.sort_unstable();
    assert!(order.into_iter().eq(0..count as u32), "the sort lost a particle");

    let images = Images::new([1.0; D], [[Side::Open; 2]; D]);
    let search = Search { h, images: &images, fluid: Searched { grid: &grid, position: &position }, solids: None };
    let is_near = |i, j| (lanes::vector_at(&position, i) - lanes::vector_at(&position, j)).length_squared() < h * h;
    let mut lists = Lists::default();
    for start in (0..count).step_by(CHUNK * stride) {
        let (mut next, end) = (start, count.min(start + CHUNK));
        lists.build(&search, &position, start..end);
        for block in lists.blocks() {
            assert_eq!(start + block.first, next);
            let own = next..next + block.lanes;
            let mut listed = Vec::new();
            block.each_neighbour(|j, source| listed.push((j, source)));
            listed.sort_unstable_by_key(|(j, _)| *j);
            let expected = (0..count).filter(|&j| own.clone().any(|i| is_near(i, j))).map(|j| (j, Source::Fluid));
            assert_eq!(listed, expected.collect::<Vec<_>>());
            next = own.end;
        }
        assert_eq!(next, end);
    }
}

/// Clusters of any tightness, from coincident points to spray, anywhere in a space of any size.
fn clouds() -> impl Strategy<Value = Vec<[f32; 3]>> {
    let unit = || prop::array::uniform3(-1.0..1.0f32);
    let cluster = (unit(), prop::sample::select(vec![0.0, 0.5, 3.0, 8.0, 60.0]), vec(unit(), 0..400));
    (prop::sample::select(vec![1.0, 20.0, 3000.0]), vec(cluster, 1..7)).prop_map(|(space, clusters)| {
        let spread = |(middle, size, offsets): ([f32; 3], f32, Vec<[f32; 3]>)| {
            offsets.into_iter().map(move |offset| [0, 1, 2].map(|axis| space * middle[axis] + size * offset[axis]))
        };
        clusters.into_iter().flat_map(spread).collect()
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_lists_hold_exactly_the_all_pairs_neighbours(points in clouds(), h in 0.7..1.5f32, threads in 1..4usize) {
        check::<2>(&points, h, threads, 1);
        check::<3>(&points, h, threads, 1);
    }

    #[test]
    fn the_three_searchers_find_the_same_pairs(points in clouds(), h in 0.7..1.5f32) {
        let results = [Searcher::AllPairs, Searcher::SpatialHash, Searcher::Grid].map(|searcher| {
            let found = [searcher.find(&arrays::<2>(&points), points.len(), h), searcher.find(&arrays::<3>(&points), points.len(), h)];
            found.map(|found| (found.pairs, found.fingerprint))
        });
        prop_assert_eq!(results[0], results[1]);
        prop_assert_eq!(results[0], results[2]);
    }
}

#[test]
fn neighbours_too_far_apart_in_memory_for_sixteen_bits_are_found() {
    let golden = |i: u32, ratio: f64| (f64::from(i) * ratio).fract() as f32;
    let sheet =
        |length: f32| (0..160_000).map(move |i| [length * golden(i, 0.754_877_67), 2.9 * golden(i, 0.569_840_29), 0.0]);
    check::<2>(&sheet(9000.0).collect::<Vec<_>>(), 1.0, 2, 200);
    // Here a single row of cells has more.
    check::<2>(&sheet(0.5).map(|[x, y, z]| [x, y / 2.0, z]).collect::<Vec<_>>(), 1.0, 2, 700);
}
