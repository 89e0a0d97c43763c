//! A capsule's way from the brick that hides it to the paddle that catches it. `pickups.rs` has
//! what it then does.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Effects;
use crate::{
    levels::{CapsuleKind, Cell, Effect, Nature},
    rules::{
        RuleEvent, TICK_SECONDS, TickEvents,
        court::{Assists, Court, LevelScoped, Round},
        pieces::{BrickGrid, Paddle, Paddles, paddle},
    },
};

pub const SIZE: DVec2 = DVec2::new(26.0, 14.0);
pub const FALL_SPEED: f64 = 80.0;
const MAGNET_SPEED: f64 = 80.0;

/// A capsule that is falling.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Capsule {
    pub serial: u32,
    pub kind: CapsuleKind,
    pub position: DVec2,
}

/// The capsules that have not dropped yet, each with its cell.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HiddenCapsules(pub Vec<(Cell, CapsuleKind)>);

impl HiddenCapsules {
    fn take(&mut self, cell: Cell) -> Option<CapsuleKind> {
        let index = self.0.iter().position(|&(place, _)| place == cell)?;
        Some(self.0.remove(index).1)
    }
}

/// Takes the capsules out of the bricks that broke in this tick. They are piped into [`release`].
pub fn uncover(
    events: Res<TickEvents>,
    effects: Res<Effects>,
    assists: Res<Assists>,
    mut hidden: ResMut<HiddenCapsules>,
) -> Vec<(Cell, CapsuleKind)> {
    let mut uncovered = Vec::new();
    for event in events.iter() {
        let RuleEvent::BrickBroken { brick, by, .. } = event else { continue };
        let kind = match hidden.take(brick.cell) {
            Some(kind) => kind,
            None if effects.has(Effect::GoldShower) => CapsuleKind::Points1000,
            None => continue,
        };
        if by.is_earned() && assists.allow(kind) {
            uncovered.push((brick.cell, kind));
        }
    }
    uncovered
}

/// Drops each of those from where its brick was.
pub fn release(
    In(uncovered): In<Vec<(Cell, CapsuleKind)>>,
    mut commands: Commands,
    court: Res<Court>,
    grid: Res<BrickGrid>,
    mut round: ResMut<Round>,
) {
    for (cell, kind) in uncovered {
        let position = grid.centre_of(cell, &court);
        commands.spawn(Capsule { serial: round.next_serial(), kind, position });
    }
}

/// Moves each capsule down, until a paddle catches it or it falls out of the court.
pub fn fall(
    mut commands: Commands,
    court: Res<Court>,
    effects: Res<Effects>,
    assists: Res<Assists>,
    paddles: Paddles,
    mut capsules: Query<(Entity, &mut Capsule)>,
    mut events: ResMut<TickEvents>,
) {
    let in_order = capsules.iter_mut().sorted_by_key(|(_, capsule)| capsule.serial);
    for (entity, mut capsule) in in_order {
        // The assist may have been switched on while this one was falling.
        if !assists.allow(capsule.kind) {
            commands.entity(entity).despawn();
            continue;
        }
        capsule.position.y += FALL_SPEED * court.pace * TICK_SECONDS;
        if is_attracted(capsule.kind, &effects) {
            let gap = paddles.nearest_to(capsule.position.x).x - capsule.position.x;
            let longest_step = MAGNET_SPEED * TICK_SECONDS;
            capsule.position.x += gap.clamp(-longest_step, longest_step);
        }

        let catcher = paddles
            .in_order()
            .find(|paddle| paddle.is_solid(&effects) && touches(&capsule, paddle, &court));
        if let Some(Paddle { player, .. }) = catcher {
            events.push(RuleEvent::CapsuleCaught { player, kind: capsule.kind });
            commands.entity(entity).despawn();
        } else if capsule.position.y - SIZE.y / 2.0 > court.size.y {
            commands.entity(entity).despawn();
        }
    }
}

fn touches(capsule: &Capsule, paddle: &Paddle, court: &Court) -> bool {
    let paddle_centre = DVec2::new(paddle.x, court.paddle_top + paddle::HEIGHT / 2.0);
    let gap = (capsule.position - paddle_centre).abs();
    let reach = (DVec2::new(paddle.width, paddle::HEIGHT) + SIZE) / 2.0;
    gap.x <= reach.x && gap.y <= reach.y
}

/// Whether a magnet pulls this kind toward the nearest paddle.
fn is_attracted(kind: CapsuleKind, effects: &Effects) -> bool {
    // Whether these two help depends on the effects that are running, so no magnet pulls them.
    if matches!(kind, CapsuleKind::MoreTime | CapsuleKind::Cancel) {
        return false;
    }
    match kind.info().nature {
        Nature::Good => effects.has(Effect::Magnet) || effects.has(Effect::Pull),
        Nature::Bad => effects.has(Effect::BadMagnet),
        Nature::Unknown => false,
    }
}
