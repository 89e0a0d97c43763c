//! The assists that change the rules, and the mark that any assist leaves on a run.

use bevy::prelude::*;

use super::{Court, Phase, Round, Run};
use crate::{levels::CapsuleKind, rules::pieces::Paddle};

/// The assists that are on. Like an intent, this comes from outside the rules and is not in the
/// snapshot. It can change between any two ticks.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Assists {
    pub wide_paddle: bool,
    pub no_bad_capsules: bool,
    /// An assist is on that does not change what a tick does, such as a slower clock.
    pub other: bool,
}

impl Assists {
    /// Whether a capsule of this kind may appear.
    pub fn allow(&self, kind: CapsuleKind) -> bool {
        !(self.no_bad_capsules && kind.is_bad())
    }
}

/// Widens the paddles if that assist is on, and marks the run as assisted once a ball flies.
pub fn apply(
    assists: Res<Assists>,
    court: Res<Court>,
    round: Res<Round>,
    mut run: ResMut<Run>,
    mut paddles: Query<&mut Paddle>,
) {
    for mut paddle in &mut paddles {
        paddle.set_extended(assists.wide_paddle, &court);
    }
    if round.phase == Phase::InFlight && *assists != Assists::default() {
        run.assisted = true;
    }
}
