//! Runs work on all cores, or in turn without the feature `parallel`.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use crate::error::Result;

/// Calls `work` with each number below `count`, until one fails.
#[cfg(feature = "parallel")]
pub fn for_each(count: usize, work: impl Fn(usize) -> Result<()> + Send + Sync) -> Result<()> {
    use rayon::prelude::*;
    // Starting the threads would take longer than a small deck does.
    if count == 1 {
        return work(0);
    }
    let one_at_a_time = (0..count).into_par_iter().with_max_len(1);
    one_at_a_time.try_for_each(work)
}

/// Calls `work` with each number below `count`, until one fails.
#[cfg(not(feature = "parallel"))]
pub fn for_each(count: usize, work: impl Fn(usize) -> Result<()>) -> Result<()> {
    (0..count).try_for_each(work)
}

/// What `work` makes of each of `inputs`, of which at most `at_once` are in hand at any time.
/// If several fail, the error is that of the first, whatever the threads do.
pub fn map<I: Sync, T: Send + Sync>(
    inputs: &[I],
    at_once: usize,
    work: impl Fn(&I) -> Result<T> + Send + Sync,
) -> Result<Vec<T>> {
    let results: Vec<OnceLock<Result<T>>> = inputs.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    for_each(at_once.min(inputs.len()), |_| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(input) = inputs.get(index) else {
                return Ok(());
            };
            if results[index].get_or_init(|| work(input)).is_err() {
                // All earlier inputs are already in hand, and no later one is needed.
                next.store(inputs.len(), Ordering::Relaxed);
            }
        }
    })?;
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
