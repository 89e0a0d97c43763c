//! The mistakes of an autopilot that plays like a person: it sees the court late, and aims badly.

use std::collections::VecDeque;

use super::{Observation, TICKS_BETWEEN_LOOKS, aim::Landing};
use crate::rules::{court::Dice, pieces::paddle::STARTING_WIDTH, ticks};

const DELAY_SECONDS: f64 = 0.2;
const LOOKS_LATE: usize = (ticks(DELAY_SECONDS) / TICKS_BETWEEN_LOOKS) as usize;
/// The standard deviation of its aim.
const SPREAD: f64 = STARTING_WIDTH / 4.0;
/// Someone who knows that they aim badly keeps to the middle of the paddle.
pub const TRUSTED_REACH: f64 = 0.3;
/// If the next landing is this much later than it was at the last look, it is a new landing.
const NEW_LANDING_SECONDS: f64 = 0.3;

pub(super) struct HumanError {
    /// The latest looks, oldest first.
    recent: VecDeque<Observation>,
    /// It has dice of its own, so that it does not change the game's.
    dice: Dice,
    last_seconds_to_landing: f64,
    /// How far off its aim is for the ball that is coming.
    pub aim_error: f64,
}

impl HumanError {
    pub fn new(seed: u64) -> Self {
        Self {
            recent: VecDeque::new(),
            dice: Dice::for_level(seed, u32::MAX),
            last_seconds_to_landing: 0.0,
            aim_error: 0.0,
        }
    }

    /// Takes the court as it is now, and returns it as it was a moment ago.
    pub fn delay(&mut self, now: Observation) -> Observation {
        self.recent.push_back(now);
        if self.recent.len() > LOOKS_LATE + 1 {
            self.recent.pop_front();
        }
        self.recent[0].clone()
    }

    /// Corrects a landing's time for the delay. For a new landing, it also draws a new aim error.
    pub fn allow_for_delay(&mut self, seen: Landing) -> Landing {
        if seen.seconds > self.last_seconds_to_landing + NEW_LANDING_SECONDS {
            // The sum of twelve uniform numbers is close to normally distributed, and needs no
            // maths that differs between platforms.
            self.aim_error = (0..12).map(|_| self.dice.within(0.5)).sum::<f64>() * SPREAD;
        }
        self.last_seconds_to_landing = seen.seconds;
        Landing { seconds: seen.seconds - DELAY_SECONDS, ..seen }
    }
}
