//! What each of the campaign's levels asks for its medals. `docs/levels.md` says how the figures
//! were chosen.

use crate::{
    levels::campaign::LAST_LEVEL,
    rules::{TICKS_PER_SECOND, court::Round},
    storage::Medal,
};

/// Each level's par in seconds and its combo, a world to a line.
#[rustfmt::skip]
const GOALS: [(u32, u32); LAST_LEVEL as usize] = [
    (35, 23), (80, 13), (90, 10), (55, 13), (95, 14), (70, 19), (65, 14), (85, 19),
    (70, 15), (100, 13), (65, 14), (80, 11), (85, 35), (90, 23), (80, 14), (80, 17),
    (90, 9), (85, 11), (90, 30), (95, 18), (90, 12), (95, 12), (105, 10), (95, 12),
    (95, 7), (100, 9), (105, 11), (75, 13), (105, 6), (110, 8), (110, 8), (90, 20),
    (115, 8), (100, 10), (110, 9), (115, 10), (120, 19), (120, 9), (140, 12), (120, 14),
];

/// One level's goals.
#[derive(Clone, Copy)]
pub struct Goals {
    pub par_ticks: u32,
    pub combo: u32,
}

impl Goals {
    /// The generated levels after the last have none.
    pub fn of(level: u32) -> Option<Self> {
        let &(seconds, combo) = GOALS.get(level as usize - 1)?;
        Some(Self { par_ticks: seconds * TICKS_PER_SECOND, combo })
    }

    /// Whether a round that was won earns this medal.
    pub fn is_earned(self, medal: Medal, round: &Round) -> bool {
        match medal {
            Medal::NoLifeLost => !round.has_lost_life,
            Medal::UnderPar => round.ticks < self.par_ticks,
            Medal::Combo => round.best_combo >= self.combo,
        }
    }
}
