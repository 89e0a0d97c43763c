//! The form in which the table says what an upgrade does.

use super::{actions::Action, triggers::Trigger};

/// When this has happened so many times, do that. An upgrade has one count, so only one of its
/// rules may wait for more than one.
pub struct Rule {
    pub when: Trigger,
    pub every: u32,
    pub then: Vec<Action>,
}

/// A rule that acts each time.
pub fn on(when: Trigger, then: impl Into<Vec<Action>>) -> Rule {
    every(1, when, then)
}

/// A rule that counts. Its count goes on from level to level.
pub fn every(every: u32, when: Trigger, then: impl Into<Vec<Action>>) -> Rule {
    Rule { when, every, then: then.into() }
}
