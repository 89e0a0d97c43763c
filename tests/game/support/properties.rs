//! Settings for property tests.

use proptest::test_runner::{Config, RngSeed};

/// Runs this many cases from a fixed seed, so that a failure can be repeated.
pub fn repeatable_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
