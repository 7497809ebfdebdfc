//! Runs a job's files on all cores, or in turn without the feature `parallel`.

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
