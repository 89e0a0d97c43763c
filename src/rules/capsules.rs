//! Capsules, from the brick that hides one to the paddle that catches it.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    LevelScoped, Round, TICK_SECONDS,
    assists::Assists,
    bricks::Wreckage,
    court::{self, PADDLE_HEIGHT, PADDLE_TOP},
    effects::Effects,
    paddle::Paddle,
};
use crate::levels::{CapsuleKind, Cell, Nature};

pub const SIZE: DVec2 = DVec2::new(26.0, 14.0);
pub const FALL_SPEED: f64 = 80.0;
const MAGNET_SPEED: f64 = 80.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Capsule {
    pub serial: u32,
    pub kind: CapsuleKind,
    pub position: DVec2,
}

/// The capsules that have not dropped yet.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HiddenCapsules(pub Vec<(Cell, CapsuleKind)>);

/// What the paddle caught in this tick, in order. It is empty between ticks.
#[derive(Resource, Default)]
pub(super) struct Caught(pub Vec<CapsuleKind>);

pub(super) fn release(
    mut commands: Commands,
    mut wreckage: ResMut<Wreckage>,
    mut hidden: ResMut<HiddenCapsules>,
    mut round: ResMut<Round>,
    (effects, assists): (Res<Effects>, Res<Assists>),
) {
    for (cell, blow) in wreckage.destroyed.drain(..) {
        let own = hidden.0.extract_if(.., |&mut (place, _)| place == cell).next();
        let gold = effects.has(CapsuleKind::GoldShower).then_some(CapsuleKind::Points1000);
        if let Some(kind) =
            own.map(|(_, kind)| kind).or(gold).filter(|&kind| blow.earned && assists.allow(kind))
        {
            let position = court::block_of(cell).centre();
            commands.spawn(Capsule { serial: round.next_serial(), kind, position });
        }
    }
}

pub(super) fn fall(
    mut commands: Commands,
    (effects, assists): (Res<Effects>, Res<Assists>),
    paddle: Single<&Paddle>,
    mut capsules: Query<(Entity, &mut Capsule)>,
    mut caught: ResMut<Caught>,
) {
    let paddle_centre = DVec2::new(paddle.x, PADDLE_TOP + PADDLE_HEIGHT / 2.0);
    let reach = (DVec2::new(paddle.width, PADDLE_HEIGHT) + SIZE) / 2.0;
    for (entity, mut capsule) in capsules.iter_mut().sort_by_key::<&Capsule, u32>(|c| c.serial) {
        if !assists.allow(capsule.kind) {
            commands.entity(entity).despawn();
            continue;
        }
        capsule.position.y += FALL_SPEED * TICK_SECONDS;
        if is_attracted(capsule.kind, &effects) {
            let most = MAGNET_SPEED * TICK_SECONDS;
            capsule.position.x += (paddle.x - capsule.position.x).clamp(-most, most);
        }
        if paddle.is_solid(&effects) && (capsule.position - paddle_centre).abs().cmple(reach).all()
        {
            caught.0.push(capsule.kind);
            commands.entity(entity).despawn();
        } else if capsule.position.y - SIZE.y / 2.0 > court::SIZE.y {
            commands.entity(entity).despawn();
        }
    }
}

fn is_attracted(kind: CapsuleKind, effects: &Effects) -> bool {
    match (kind, kind.row().nature) {
        (CapsuleKind::MoreTime | CapsuleKind::Cancel, _) | (_, Nature::Unknown) => false,
        (_, Nature::Good) => effects.has(CapsuleKind::Magnet),
        (_, Nature::Bad) => effects.has(CapsuleKind::BadMagnet),
    }
}
