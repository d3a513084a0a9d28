//! Sharing a pass over the particles between threads.
//!
//! Every pass writes only its own particles' slots, so outputs are simply cut into disjoint
//! slices. Nothing depends on where the cuts fall, so any number of threads gives the same bits.

use std::ops::Range;

/// Particles are worked on in chunks of this many, small enough to stay in the first-level cache.
pub const CHUNK: usize = 256;

/// Outputs that can be cut in two before a particle.
pub trait Split: Sized + Send {
    fn split(self, particle: usize) -> (Self, Self);
}

impl<T: Send> Split for &mut [T] {
    #[inline(always)]
    fn split(self, particle: usize) -> (Self, Self) {
        // Arrays that the scene has no use for are empty.
        self.split_at_mut(particle.min(self.len()))
    }
}

/// An output with one element for each chunk.
pub struct PerChunk<'a, T>(pub &'a mut [T]);

impl<T: Send> Split for PerChunk<'_, T> {
    #[inline(always)]
    fn split(self, particle: usize) -> (Self, Self) {
        let (before, after) = self.0.split(particle / CHUNK);
        (Self(before), Self(after))
    }
}

impl<T: Send, const N: usize> Split for [&mut [T]; N] {
    #[inline(always)]
    fn split(mut self, particle: usize) -> (Self, Self) {
        let before = std::array::from_fn(|k| {
            let (before, after) = std::mem::take(&mut self[k]).split(particle);
            self[k] = after;
            before
        });
        (before, self)
    }
}

macro_rules! split_tuple {
    ($($part:ident $index:tt),*) => {
        impl<$($part: Split),*> Split for ($($part,)*) {
            #[inline(always)]
            fn split(self, particle: usize) -> (Self, Self) {
                let halves = ($(self.$index.split(particle),)*);
                (($(halves.$index.0,)*), ($(halves.$index.1,)*))
            }
        }
    };
}
split_tuple!(A 0, B 1);
split_tuple!(A 0, B 1, C 2);
split_tuple!(A 0, B 1, C 2, D 3);

/// Borrows each array of a vector field as an output.
pub fn outputs<const D: usize>(axes: &mut [Vec<f32>; D]) -> [&mut [f32]; D] {
    axes.each_mut().map(Vec::as_mut_slice)
}

/// The threads that share each pass.
#[derive(Clone, Copy, Debug)]
pub struct Team {
    size: usize,
}

impl Team {
    pub const SOLO: Self = Self { size: 1 };

    /// With fewer particles than this each, threads spend longer meeting than working.
    const PARTICLES_PER_THREAD: usize = 3 * CHUNK;
    /// Spare tasks let a thread that finishes early help the others.
    const TASKS_PER_THREAD: usize = 16;

    /// As many of `threads` as exist and would help with this many particles.
    pub fn new(threads: usize, particles: usize) -> Self {
        let useful = threads.min(particles / Self::PARTICLES_PER_THREAD);
        if useful < 2 {
            return Self::SOLO;
        }
        Self { size: useful.min(pool::size()) }
    }

    pub fn size(self) -> usize {
        self.size
    }

    /// Runs `passes` with the team standing by, because waking a thread takes longer than a pass.
    pub fn assemble<R: Send>(self, passes: impl FnOnce() -> R + Send) -> R {
        if self.size == 1 { passes() } else { pool::keep_awake(self.size, passes) }
    }

    /// Runs two jobs, each with half of the team.
    pub fn fork(self, first: impl FnOnce(Self) + Send, second: impl FnOnce(Self) + Send) {
        let half = self.size / 2;
        pool::join(|| first(Self { size: half }), || second(Self { size: self.size - half }));
    }

    /// Calls `work` on each chunk of `count` particles with its share of `outputs`.
    pub fn each_chunk<S: Split>(self, count: usize, outputs: S, work: impl Fn(Range<usize>, S) + Sync) {
        self.fold_chunks(count, outputs, (), work, |(), ()| ());
    }

    /// The same, and merges the results. `merge` must not care about order or grouping.
    pub fn fold_chunks<S: Split, R: Copy + Send + Sync>(
        self,
        count: usize,
        outputs: S,
        empty: R,
        work: impl Fn(Range<usize>, S) -> R + Sync,
        merge: fn(R, R) -> R,
    ) -> R {
        let tasks = if self.size == 1 { 1 } else { self.size * Self::TASKS_PER_THREAD };
        share(0..count, tasks, outputs, empty, &work, merge)
    }
}

fn share<S: Split, R: Copy + Send + Sync>(
    particles: Range<usize>,
    tasks: usize,
    mut outputs: S,
    empty: R,
    work: &(impl Fn(Range<usize>, S) -> R + Sync),
    merge: fn(R, R) -> R,
) -> R {
    let chunks = particles.len().div_ceil(CHUNK);
    if cfg!(feature = "threads") && tasks > 1 && chunks > 1 {
        let half = chunks / 2 * CHUNK;
        let (before, after) = outputs.split(half);
        let middle = particles.start + half;
        let (a, b) = pool::join(
            || share(particles.start..middle, tasks / 2, before, empty, work, merge),
            || share(middle..particles.end, tasks / 2, after, empty, work, merge),
        );
        return merge(a, b);
    }
    let mut result = empty;
    for first in particles.clone().step_by(CHUNK) {
        let own;
        (own, outputs) = outputs.split(CHUNK);
        result = merge(result, work(first..particles.end.min(first + CHUNK), own));
    }
    result
}

#[cfg(feature = "threads")]
mod pool {
    pub use rayon::current_num_threads as size;
    use std::cell::Cell;
    use std::sync::Mutex;
    use std::sync::atomic::{AtomicBool, Ordering};

    /// A thread that finds no work this many times running goes back to the pool, so none can spin for ever.
    const PATIENCE: u32 = 1_000_000;

    thread_local! {
        /// Whether this thread has part of a pass unfinished.
        static IN_PASS: Cell<bool> = const { Cell::new(false) };
    }

    pub fn join<A: Send, B: Send>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B + Send) -> (A, B) {
        let was_in_pass = IN_PASS.replace(true);
        let results = rayon::join(first, second);
        IN_PASS.set(was_in_pass);
        results
    }

    /// Releases the waiting threads even if the passes panic.
    struct Dismiss<'a>(&'a AtomicBool);

    impl Drop for Dismiss<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Release);
        }
    }

    pub fn keep_awake<R: Send>(threads: usize, passes: impl FnOnce() -> R + Send) -> R {
        // The pool serves one simulation at a time. A second would be picked up by a thread
        // that the first is waiting for, so it runs its passes without anyone standing by.
        static IN_USE: Mutex<()> = Mutex::new(());
        let Ok(_turn) = IN_USE.try_lock() else {
            return passes();
        };
        let done = AtomicBool::new(false);
        rayon::scope(|scope| {
            let _dismiss = Dismiss(&done);
            let (done, leader) = (&done, rayon::current_thread_index().unwrap_or(0));
            scope.spawn_broadcast(move |_, thread| {
                let rank = (thread.index() + size() - leader) % size();
                // A thread that waits inside a pass can be handed this job.
                // To stand by there would hold the pass up for ever.
                let stands_by = (1..threads).contains(&rank) && !IN_PASS.get();
                let mut idle_polls = 0;
                while stands_by && idle_polls < PATIENCE && !done.load(Ordering::Acquire) {
                    if rayon::yield_now() == Some(rayon::Yield::Idle) {
                        idle_polls += 1;
                        std::thread::yield_now();
                    } else {
                        idle_polls = 0;
                    }
                }
            });
            passes()
        })
    }
}

#[cfg(not(feature = "threads"))]
mod pool {
    pub fn size() -> usize {
        1
    }

    pub fn join<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
        (first(), second())
    }

    pub fn keep_awake<R>(_threads: usize, passes: impl FnOnce() -> R) -> R {
        passes()
    }
}
