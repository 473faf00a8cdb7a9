//! Runs property tests on a fixed seed, so that every run tries the same cases.

use std::cell::RefCell;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Calls `test` on `cases` values of the strategy. If it panics, the value is shrunk and then reported.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl FnMut(S::Value)) {
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    // A test may count the kinds of case that it saw, to show that none was missed.
    let test = RefCell::new(test);
    let result = TestRunner::new(config).run(&strategy, |value| {
        test.borrow_mut()(value);
        Ok(())
    });
    if let Err(error) = result {
        panic!("{error}");
    }
}
