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
    (40, 2), (55, 5), (75, 4), (55, 10), (80, 6), (50, 8), (75, 6), (75, 28),
    (70, 6), (80, 9), (90, 9), (75, 10), (70, 10), (90, 5), (45, 16), (140, 13),
    (70, 15), (70, 9), (40, 31), (70, 12), (55, 17), (70, 9), (60, 13), (75, 32),
    (105, 6), (85, 10), (60, 18), (80, 8), (80, 24), (100, 8), (60, 12), (120, 19),
    (85, 10), (60, 10), (90, 7), (55, 8), (45, 31), (80, 9), (120, 9), (115, 24),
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
