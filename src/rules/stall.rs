//! No dead time: when progress stalls, the player is handed drills to aim.
//!
//! A drill reaches any brick, even a sealed one, so no brick ever has to be removed for free.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Round, RuleEvent, ball::Ball, bricks::Blow, ticks};

pub const TICKS_WITHOUT_DAMAGE: u32 = ticks(6.0);
/// Cracks alone are not progress for ever: a healing brick can take any number of them.
pub const TICKS_WITHOUT_BREAK: u32 = ticks(10.0);
/// A ball that rattles just above the paddle leaves no time to go and aim. So when drills have gone
/// unused for this long, the paddle holds the ball until they are spent.
pub const TICKS_TO_CRADLE: u32 = ticks(4.0);
/// A level that has gone on this long is a slog, even if bricks still break, and earns drills steadily.
pub const OVERTIME: u32 = ticks(5.0 * 60.0);
const OVERTIME_HANDOUT: u32 = 24;
pub const FIRST_HANDOUT: u32 = 3;
const LARGEST_HANDOUT: u32 = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stall {
    pub drills: u32,
    since_damage: u32,
    since_break: u32,
    /// Ticks with drills in hand since a brick was last broken without help.
    with_drills: u32,
    /// The last handout's size, until a brick is broken without help. The next is twice as large.
    last_handout: u32,
}

impl Stall {
    pub fn cradles(&self) -> bool {
        self.drills > 0 && self.with_drills >= TICKS_TO_CRADLE
    }

    pub(super) fn note_damage(&mut self) {
        self.since_damage = 0;
    }

    pub(super) fn note_break(&mut self, blow: Blow) {
        (self.since_damage, self.since_break) = (0, 0);
        if blow.earned {
            (self.last_handout, self.with_drills) = (0, 0);
        }
    }
}

pub(super) fn hand_out(
    mut round: ResMut<Round>,
    balls: Query<&Ball>,
    mut events: MessageWriter<RuleEvent>,
) {
    let is_due = round.ticks >= OVERTIME && round.ticks.is_multiple_of(TICKS_WITHOUT_BREAK);
    let stall = &mut round.stall;
    stall.with_drills = stall.with_drills.saturating_add((stall.drills > 0).into());
    // A player who holds every ball, or has drills left, already has something to do.
    if stall.drills > 0 || balls.iter().all(|ball| ball.hold.is_some()) {
        return;
    }
    stall.since_damage = stall.since_damage.saturating_add(1);
    stall.since_break = stall.since_break.saturating_add(1);
    if is_due
        || stall.since_damage >= TICKS_WITHOUT_DAMAGE
        || stall.since_break >= TICKS_WITHOUT_BREAK
    {
        let least = if is_due { OVERTIME_HANDOUT } else { FIRST_HANDOUT };
        let drills = stall.last_handout.saturating_mul(2).clamp(least, LARGEST_HANDOUT);
        *stall = Stall { drills, last_handout: drills, ..Stall::default() };
        events.write(RuleEvent::Handout);
    }
}
