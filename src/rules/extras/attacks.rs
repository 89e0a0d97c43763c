//! What foes and bosses send at a paddle. An attack marks its spot, waits, and then flies there.
//! A paddle that is on the spot as it lands is chipped.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Arena, Body};
use crate::{
    app::SpriteId,
    levels::Effect,
    rules::{
        RuleEvent, TickEvents,
        court::{Court, LevelScoped, Round},
        physics::Block,
        pieces::{Ball, Damage, DamageSource, Force, Paddle, Paddles, paddle::CHIPPED_TICKS},
        powers::Effects,
        ticks,
    },
};

pub const WIND_UP_TICKS: u32 = ticks(0.5);
const FLIGHT_TICKS: u32 = ticks(0.9);
/// Attacks begin at least this far apart, so that there is time to dodge each.
const TICKS_APART: u32 = ticks(0.6);
/// An attack does no harm while a ball is this many seconds from the paddles, coming or going. So
/// nobody has to choose between a dodge and a catch.
pub const GRACE_SECONDS: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackKind {
    Ink,
    Sting,
    Slag,
    Snow,
    Bolt,
    /// It also breaks the bricks in its way, and wounds a boss.
    Icicle,
}

impl AttackKind {
    /// Its picture, and the width of its spot.
    pub fn info(self) -> (SpriteId, f64) {
        match self {
            Self::Ink => (SpriteId::AttackInk, 28.0),
            Self::Sting => (SpriteId::AttackSting, 20.0),
            Self::Slag => (SpriteId::AttackSlag, 44.0),
            Self::Snow => (SpriteId::AttackSnow, 52.0),
            Self::Bolt => (SpriteId::AttackBolt, 28.0),
            Self::Icicle => (SpriteId::Icicle1, 20.0),
        }
    }
}

/// An attack that has not landed yet.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped)]
pub struct Attack {
    pub serial: u32,
    pub kind: AttackKind,
    /// Where it starts, and the x of its spot. Both are measured in cells.
    from: DVec2,
    spot: f64,
    pub ticks: u32,
}

impl Attack {
    /// It starts at a point, and lands at an x, both in court units.
    pub fn new(serial: u32, kind: AttackKind, from: DVec2, x: f64, court: &Court) -> Self {
        let spot = court.in_cells(DVec2::X * x).x;
        Self { serial, kind, from: court.in_cells(from), spot, ticks: 0 }
    }

    pub fn ticks_to_land(&self) -> u32 {
        (WIND_UP_TICKS + FLIGHT_TICKS).saturating_sub(self.ticks)
    }

    /// Where it lands: a flat rectangle at the paddles' height.
    pub fn spot(&self, court: &Court) -> Block {
        let centre = court.in_units(DVec2::X * self.spot).with_y(court.paddle_top);
        Block::around(centre, DVec2::X * self.kind.info().1)
    }

    /// It speeds up as it falls.
    pub fn position(&self, court: &Court) -> DVec2 {
        let time = f64::from(self.ticks.saturating_sub(WIND_UP_TICKS)) / f64::from(FLIGHT_TICKS);
        court.in_units(self.from).lerp(self.spot(court).centre(), time * time)
    }

    /// Whether it would hit a paddle of this width at this x.
    pub fn threatens(&self, x: f64, width: f64, court: &Court) -> bool {
        let spot = self.spot(court);
        (spot.centre().x - x).abs() < (spot.size().x + width) / 2.0
    }
}

/// A system parameter for beginning attacks.
#[derive(SystemParam)]
pub struct Attacker<'w, 's> {
    commands: Commands<'w, 's>,
    court: Res<'w, Court>,
    attacks: Query<'w, 's, &'static Attack>,
    paddles: Paddles<'w, 's>,
    round: ResMut<'w, Round>,
    pub events: ResMut<'w, TickEvents>,
}

impl Attacker<'_, '_> {
    /// Whether the last attack is long enough ago.
    pub fn is_free(&self) -> bool {
        !self.events.contains(&RuleEvent::AttackBegan)
            && self.attacks.iter().all(|attack| attack.ticks >= TICKS_APART)
    }

    /// Begins an attack on the spot where the nearest paddle is now.
    pub fn aim_at_paddle(&mut self, kind: AttackKind, from: DVec2) {
        let x = self.paddles.nearest_to(from.x).x;
        self.begin(kind, from, x, 0);
    }

    /// Drops an icicle straight down, with this many of its ticks already gone.
    pub fn drop_icicle(&mut self, from: DVec2, head_start: u32) {
        self.begin(AttackKind::Icicle, from, from.x, head_start);
    }

    fn begin(&mut self, kind: AttackKind, from: DVec2, x: f64, ticks: u32) {
        let attack = Attack::new(self.round.next_serial(), kind, from, x, &self.court);
        self.commands.spawn(Attack { ticks, ..attack });
        self.events.push(RuleEvent::AttackBegan);
    }
}

/// Moves each attack on. A falling icicle breaks every target that it meets, and ends on a boss.
pub fn fly(
    mut commands: Commands,
    court: Res<Court>,
    arena: Res<Arena>,
    mut attacks: Query<(Entity, &mut Attack)>,
    mut damage: Damage,
) {
    for (entity, mut attack) in attacks.iter_mut().sorted_by_key(|(_, attack)| attack.serial) {
        attack.ticks = attack.ticks.saturating_add(1);
        if attack.kind != AttackKind::Icicle || attack.ticks < WIND_UP_TICKS {
            continue;
        }
        let at = attack.position(&court);
        let grid = damage.grid();
        let tip = Block::around(at, DVec2::Y * court.cell_size.y);
        for cell in grid.bricks_in(tip, &court).filter(|&cell| grid.has_target(cell)).collect_vec()
        {
            damage.deal(cell, Force::Break, DamageSource::Icicle);
        }
        let half_width = attack.spot(&court).size().x / 2.0;
        if let Some(part) =
            arena.solids_near(at, half_width).find(|solid| matches!(solid.body, Body::Boss(_)))
        {
            damage.strike(part, at, DamageSource::Icicle);
            commands.entity(entity).despawn();
        }
    }
}

/// Ends each attack that has arrived, and chips the paddles that could have dodged it.
pub fn land(
    mut commands: Commands,
    court: Res<Court>,
    effects: Res<Effects>,
    attacks: Query<(Entity, &Attack)>,
    balls: Query<&Ball>,
    mut paddles: Query<&mut Paddle>,
    mut events: ResMut<TickEvents>,
) {
    let arrived = attacks.iter().filter(|(_, attack)| attack.ticks_to_land() == 0);
    for (entity, attack) in arrived.sorted_by_key(|(_, attack)| attack.serial) {
        let spot = attack.spot(&court);
        let room = (spot.min.x - court.left).max(court.right - spot.max.x);
        // Icicles can be knocked down in a row. One with another close behind does no harm.
        let is_crowded = attacks
            .iter()
            .any(|(other, next)| other != entity && next.ticks_to_land() < TICKS_APART);
        let is_fair = !is_crowded
            && !effects.has(Effect::Freeze)
            && !balls.iter().any(|ball| is_near_paddles(ball, &effects, &court));
        events.push(RuleEvent::AttackLanded { at: spot.centre() });
        for mut paddle in paddles.iter_mut().sorted_by_key(|paddle| paddle.player) {
            if !attack.threatens(paddle.x, paddle.width, &court) {
                continue;
            }
            let player = paddle.player;
            if is_fair && paddle.width <= room {
                paddle.chip_for(CHIPPED_TICKS, &court);
                events.push(RuleEvent::PaddleChipped { player });
            } else {
                events.push(RuleEvent::AttackBlocked { player });
            }
        }
        commands.entity(entity).despawn();
    }
}

fn is_near_paddles(ball: &Ball, effects: &Effects, court: &Court) -> bool {
    let reach = ball.effective_velocity(effects, court).y.abs() * GRACE_SECONDS;
    ball.hold.is_none() && (court.catch_height() - ball.position.y).abs() <= reach
}
