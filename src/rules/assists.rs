//! The assists that change the rules, and the mark that any assist leaves on a run.

use bevy::prelude::*;

use super::{Phase, Round, paddle::Paddle, score::Run};
use crate::levels::{CapsuleKind, Nature};

/// Like the intent, this comes from outside, and can change between any two ticks.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Assists {
    pub wide_paddle: bool,
    pub no_bad_capsules: bool,
    /// One that changes no tick is in use, such as a slower clock.
    pub other: bool,
}

impl Assists {
    pub(super) fn allow(&self, kind: CapsuleKind) -> bool {
        !self.no_bad_capsules || kind.row().nature != Nature::Bad
    }
}

pub(super) fn apply(
    assists: Res<Assists>,
    round: Res<Round>,
    mut run: ResMut<Run>,
    mut paddle: Single<&mut Paddle>,
) {
    paddle.extend(assists.wide_paddle);
    run.assisted |= round.phase == Phase::InFlight && *assists != Assists::default();
}
