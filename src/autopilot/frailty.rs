//! How a person errs: they see the court late, and their aim is off.

use std::collections::VecDeque;

use super::{Glance, TICKS_BETWEEN_GLANCES, aim::Landing};
use crate::rules::{dice::Dice, paddle::STARTING_WIDTH, ticks};

const DELAY_SECONDS: f64 = 0.2;
const GLANCES_LATE: usize = (ticks(DELAY_SECONDS) / TICKS_BETWEEN_GLANCES) as usize;
/// The standard deviation of the aim.
const SPREAD: f64 = STARTING_WIDTH / 4.0;
/// Someone who knows that they err keeps to the middle of the paddle.
pub const TRUSTED_REACH: f64 = 0.3;
/// When the next landing is this much further off than at the last glance, it is another one.
const NEW_APPROACH_SECONDS: f64 = 0.3;

pub struct Frailty {
    unseen: VecDeque<Glance>,
    dice: Dice,
    last_seconds: f64,
    /// How far off the aim is for the ball that is coming.
    pub slip: f64,
}

impl Frailty {
    pub fn new(seed: u64) -> Self {
        Self {
            unseen: VecDeque::new(),
            dice: Dice::for_level(seed, u32::MAX),
            last_seconds: 0.0,
            slip: 0.0,
        }
    }

    pub fn delay(&mut self, now: Glance) -> Glance {
        self.unseen.push_back(now);
        if self.unseen.len() > GLANCES_LATE + 1 {
            self.unseen.pop_front();
        }
        self.unseen[0].clone()
    }

    /// Also draws the slip, once for each approach.
    pub fn allow_for_delay(&mut self, seen: Landing) -> Landing {
        if seen.seconds > self.last_seconds + NEW_APPROACH_SECONDS {
            // Twelve even draws add up to a normal one, with no maths that differs by platform.
            self.slip = (0..12).map(|_| self.dice.within(0.5)).sum::<f64>() * SPREAD;
        }
        self.last_seconds = seen.seconds;
        Landing { seconds: seen.seconds - DELAY_SECONDS, ..seen }
    }
}
