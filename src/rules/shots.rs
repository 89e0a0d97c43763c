//! What the paddle shoots: the gun's bullets, and the drills that a stall earns.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Intent, LevelScoped, Round, RuleEvent, TICK_SECONDS,
    bricks::{Blow, Bricks},
    court::{self, Court, PADDLE_TOP},
    effects::Effects,
    paddle::Paddle,
    ticks,
};
use crate::levels::CapsuleKind;

const RELOAD_TICKS: u32 = ticks(0.15);
const BULLET_SPEED: f64 = 300.0;
const DRILL_SPEED: f64 = 900.0;
// A shot looks at one cell a tick, so it must not cross a whole one.
const _: () = assert!(DRILL_SPEED * TICK_SECONDS < court::CELL_SIZE.y);

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Shot {
    pub serial: u32,
    pub position: DVec2,
    /// A drill passes through unbreakable bricks and destroys the first target in its column.
    pub is_drill: bool,
}

pub(super) fn fire(
    mut commands: Commands,
    intent: Res<Intent>,
    effects: Res<Effects>,
    paddle: Single<&Paddle>,
    shots: Query<&Shot>,
    mut round: ResMut<Round>,
    mut events: MessageWriter<RuleEvent>,
) {
    round.reload_ticks = round.reload_ticks.saturating_sub(1);
    let drills_in_flight = shots.iter().filter(|shot| shot.is_drill).count() as u32;
    let is_drill = intent.launch && round.stall.drills > drills_in_flight;
    let is_bullet = intent.fire && effects.has(CapsuleKind::Gun) && round.reload_ticks == 0;
    if is_drill || is_bullet {
        round.reload_ticks = RELOAD_TICKS;
        let position = DVec2::new(paddle.muzzle(), PADDLE_TOP);
        commands.spawn(Shot { serial: round.next_serial(), position, is_drill });
        events.write(RuleEvent::ShotFired);
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut shots: Query<(Entity, &mut Shot)>,
    mut bricks: Bricks,
) {
    for (entity, mut shot) in shots.iter_mut().sort_by_key::<&Shot, u32>(|shot| shot.serial) {
        shot.position.y -= if shot.is_drill { DRILL_SPEED } else { BULLET_SPEED } * TICK_SECONDS;
        let cell = court::cell_at(shot.position);
        match (bricks.kind_at(cell).map(|kind| kind.counts()), shot.is_drill) {
            (Some(true), true) => {
                // Only a drill that hits is used up.
                bricks.round.stall.drills = bricks.round.stall.drills.saturating_sub(1);
                bricks.destroy(cell, Blow::HANDOUT);
            }
            (Some(true), false) => bricks.damage(cell),
            (Some(false), false) => {
                bricks.events.write(RuleEvent::BrickResisted { at: shot.position });
            }
            _ if shot.position.y >= Court::GAME.ceiling => continue,
            _ => {}
        }
        commands.entity(entity).despawn();
    }
}
