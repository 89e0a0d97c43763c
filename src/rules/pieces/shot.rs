//! What a paddle shoots: the gun's bullets, and the drills that a stuck player is handed.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Damage, DamageSource, Force, Paddle};
use crate::{
    levels::Effect,
    rules::{
        RuleEvent, TICK_SECONDS, TickEvents,
        court::{Court, Intent, LevelScoped, Player, Round, Stall},
        extras::Arena,
        physics::Block,
        powers::Effects,
        ticks,
    },
};

const RELOAD_TICKS: u32 = ticks(0.15);
const BULLET_SPEED: f64 = 300.0;
const DRILL_SPEED: f64 = 900.0;
/// A shot looks at one cell in each tick, so a court's cells must be higher than this
/// times its pace.
pub const LONGEST_STEP: f64 = DRILL_SPEED * TICK_SECONDS;

/// A bullet or a drill on its way up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Shot {
    pub serial: u32,
    pub player: Player,
    pub position: DVec2,
    /// A drill passes through unbreakable bricks, and breaks the first target in its column.
    pub is_drill: bool,
}

impl Shot {
    /// A shot is a point.
    fn block(&self) -> Block {
        Block::around(self.position, DVec2::ZERO)
    }
}

/// What the players have to shoot with.
#[derive(SystemParam)]
pub struct Ammunition<'w, 's> {
    effects: Res<'w, Effects>,
    stall: Res<'w, Stall>,
    shots: Query<'w, 's, &'static Shot>,
}

impl Ammunition<'_, '_> {
    /// A drill is used up only when it hits, so those in the air are still counted in the stall.
    fn drills_in_hand(&self) -> u32 {
        let in_the_air = self.shots.iter().filter(|shot| shot.is_drill).count();
        self.stall.drills.saturating_sub(in_the_air as u32)
    }
}

/// Shoots a drill when the button goes down, or else a bullet while it is held.
pub fn fire(
    mut commands: Commands,
    court: Res<Court>,
    ammunition: Ammunition,
    mut paddles: Query<(&mut Paddle, &Intent)>,
    mut round: ResMut<Round>,
    mut events: ResMut<TickEvents>,
) {
    let mut drills = ammunition.drills_in_hand();
    let has_gun = ammunition.effects.has(Effect::Gun);
    let in_order = paddles.iter_mut().sorted_by_key(|(paddle, _)| paddle.player);
    for (mut paddle, intent) in in_order {
        paddle.reload_ticks = paddle.reload_ticks.saturating_sub(1);
        let is_drill = intent.launch && drills > 0;
        let is_bullet = intent.fire && has_gun && paddle.reload_ticks == 0;
        if !is_drill && !is_bullet {
            continue;
        }
        if is_drill {
            drills -= 1;
        }
        paddle.reload_ticks = RELOAD_TICKS;
        let position = DVec2::new(paddle.muzzle(&court), court.paddle_top);
        commands.spawn(Shot {
            serial: round.next_serial(),
            player: paddle.player,
            position,
            is_drill,
        });
        events.push(RuleEvent::ShotFired { player: paddle.player });
    }
}

/// Moves each shot up, until something stops it.
pub fn move_shots(
    mut commands: Commands,
    court: Res<Court>,
    arena: Res<Arena>,
    mut shots: Query<(Entity, &mut Shot)>,
    mut stall: ResMut<Stall>,
    mut damage: Damage,
) {
    for (entity, mut shot) in shots.iter_mut().sorted_by_key(|(_, shot)| shot.serial) {
        let speed = if shot.is_drill { DRILL_SPEED } else { BULLET_SPEED };
        shot.position.y -= speed * court.pace * TICK_SECONDS;
        let hit = if shot.is_drill { drill_hits } else { bullet_hits };
        let has_hit = hit(&shot, &court, &arena, &mut damage);
        if has_hit && shot.is_drill {
            stall.drills = stall.drills.saturating_sub(1);
        }
        if has_hit || shot.position.y < court.ceiling {
            commands.entity(entity).despawn();
        }
    }
}

/// Returns whether the bullet has hit something, which it then damages if it can.
fn bullet_hits(shot: &Shot, court: &Court, arena: &Arena, damage: &mut Damage) -> bool {
    let by = DamageSource::Bullet(shot.player);
    let brick = damage.grid().bricks_in(shot.block(), court).next();
    match (brick, arena.solids_near(shot.position, 0.0).next()) {
        (Some(cell), _) if damage.grid().has_target(cell) => damage.deal(cell, Force::Hit, by),
        (Some(_), _) => damage.events.push(RuleEvent::BrickResisted { at: shot.position }),
        (None, Some(solid)) => damage.strike(solid, shot.position, by),
        (None, None) => return false,
    }
    true
}

/// The same for a drill. In a fight with a boss, it hits nothing but that.
fn drill_hits(shot: &Shot, court: &Court, arena: &Arena, damage: &mut Damage) -> bool {
    let by = DamageSource::Drill(shot.player);
    if let Some(trunk) = arena.boss_trunk() {
        let has_hit = trunk.block.distance_to(shot.position) == 0.0;
        if has_hit {
            damage.strike(trunk, shot.position, by);
        }
        return has_hit;
    }
    let grid = damage.grid();
    let target = grid.bricks_in(shot.block(), court).find(|&cell| grid.has_target(cell));
    if let Some(cell) = target {
        damage.deal(cell, Force::Break, by);
    }
    target.is_some()
}
