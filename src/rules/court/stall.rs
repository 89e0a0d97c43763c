//! Help for a player who is stuck. When no brick has broken for a while, they are handed drills.
//!
//! A drill is a shot that reaches any brick, even a walled-in one. So every level can be won, and
//! no brick has to be removed for free. It also wounds a boss through any armour.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Round;
use crate::rules::{RuleEvent, TickEvents, pieces::Ball, ticks};

/// Drills are handed out after this long without damage to a brick.
pub const TICKS_WITHOUT_DAMAGE: u32 = ticks(6.0);
/// Or after this long without a broken brick, because a healing one can be cracked for ever.
pub const TICKS_WITHOUT_BREAK: u32 = ticks(10.0);
/// A ball that rattles just above the paddle leaves no time to go and aim. So when drills have gone
/// unused for this long, the paddle holds the ball until they are spent.
pub const TICKS_TO_HOLD_BALL: u32 = ticks(4.0);
/// A level that has gone on this long earns drills steadily, even while bricks still break.
pub const OVERTIME: u32 = ticks(5.0 * 60.0);
/// In a fight with a boss, this long without a wound earns a drill. Overtime earns more.
pub const TICKS_WITHOUT_WOUND: u32 = ticks(12.0);

pub const FIRST_HANDOUT: u32 = 3;
const OVERTIME_HANDOUT: u32 = 24;
const LARGEST_HANDOUT: u32 = 48;

/// How long progress has stalled, and the drills that this has earned. All players share them.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stall {
    pub drills: u32,
    /// Ticks since a brick was damaged, and since one was broken.
    since_damage: u32,
    since_break: u32,
    /// Ticks with drills in hand since a brick was last broken without a drill.
    with_drills: u32,
    /// The size of the last handout. The next is twice as large, unless a brick is broken without
    /// a drill first.
    last_handout: u32,
}

impl Stall {
    /// Whether a paddle that catches a ball holds on to it, so that its player can aim the drills.
    pub fn holds_ball(&self) -> bool {
        self.drills > 0 && self.with_drills >= TICKS_TO_HOLD_BALL
    }

    /// A brick was broken without a drill, so the player is no longer stuck.
    pub fn end(&mut self) {
        self.with_drills = 0;
        self.last_handout = 0;
    }
}

/// Restarts the timers for each brick that was damaged in this tick. In a fight with a boss, only
/// a wound counts.
pub fn note_progress(round: Res<Round>, events: Res<TickEvents>, mut stall: ResMut<Stall>) {
    for event in events.iter() {
        match (event, round.boss) {
            (RuleEvent::BrickCracked { .. }, None) => stall.since_damage = 0,

            (RuleEvent::BrickBroken { by, .. }, None) | (RuleEvent::BossWounded { by, .. }, _) => {
                stall.since_damage = 0;
                stall.since_break = 0;
                if by.is_earned() {
                    stall.end();
                }
            }
            _ => {}
        }
    }
}

/// Advances the timers, and hands out drills when one of them has run too long.
pub fn hand_out_drills(
    round: Res<Round>,
    balls: Query<&Ball>,
    mut stall: ResMut<Stall>,
    mut events: ResMut<TickEvents>,
) {
    if stall.drills > 0 {
        stall.with_drills = stall.with_drills.saturating_add(1);
        return;
    }
    // A player who holds every ball is not stuck: they only have to launch one.
    if balls.iter().all(|ball| ball.hold.is_some()) {
        return;
    }
    stall.since_damage = stall.since_damage.saturating_add(1);
    stall.since_break = stall.since_break.saturating_add(1);

    let is_overtime = round.ticks >= OVERTIME && round.ticks.is_multiple_of(TICKS_WITHOUT_BREAK);
    let is_stuck = match round.boss {
        Some(_) => stall.since_break >= TICKS_WITHOUT_WOUND,
        None => {
            stall.since_damage >= TICKS_WITHOUT_DAMAGE || stall.since_break >= TICKS_WITHOUT_BREAK
        }
    };
    if is_overtime || is_stuck {
        let least = if is_overtime { OVERTIME_HANDOUT } else { FIRST_HANDOUT };
        let most = if round.boss.is_some() && !is_overtime { 1 } else { LARGEST_HANDOUT };
        let drills = stall.last_handout.saturating_mul(2).max(least).min(most);
        *stall = Stall { drills, last_handout: drills, ..default() };
        events.push(RuleEvent::Handout);
    }
}
