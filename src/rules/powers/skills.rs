//! The paddles' skills. Combos fill a paddle's meter, and its player spends a full one.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Effects;
use crate::{
    app::{Phrase, SpriteId},
    levels::Effect,
    phrase,
    rules::{
        RuleEvent, TickEvents,
        court::{Court, Intent, Player},
        pieces::{Ball, Paddle, Paddles},
        ticks,
    },
};

pub const FULL_CHARGE: u32 = 36;
/// The second brick of a combo charges 1, the third 2, and so on up to this.
const MOST_FOR_A_BRICK: u32 = 3;
const CHARGE_FOR_A_FOE: u32 = 4;
const CHARGE_FOR_A_WOUND: u32 = 8;
/// How much the pull changes a ball's lean in a tick.
const PULL_STRENGTH: f64 = 0.03;

/// What a paddle can do with a full meter. They are in the order of the paddles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Shield,
    Slow,
    Pull,
    Smash,
}

/// One row of the table.
pub struct SkillInfo {
    pub name: Phrase,
    pub help: Phrase,
    pub sprite: SpriteId,
    /// Using it switches this on, for this long.
    pub effect: Effect,
    pub ticks: u32,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Shield, Self::Slow, Self::Pull, Self::Smash];

    /// The skill of the paddle with this index in Paddle Select.
    pub fn of_paddle(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    #[rustfmt::skip]
    pub fn info(self) -> SkillInfo {
        use {Effect::*, SpriteId::{SkillPull, SkillShield, SkillSlow, SkillSmash}};
        let (name, help, sprite, effect, seconds) = match self {
            Self::Shield => (phrase!("skill-shield"), phrase!("skill-shield.help"), SkillShield, Floor,    10.0),
            Self::Slow   => (phrase!("skill-slow"),   phrase!("skill-slow.help"),   SkillSlow,   SlowTime, 8.0),
            Self::Pull   => (phrase!("skill-pull"),   phrase!("skill-pull.help"),   SkillPull,   Pull,     12.0),
            Self::Smash  => (phrase!("skill-smash"),  phrase!("skill-smash.help"),  SkillSmash,  Energy,   2.0),
        };
        SkillInfo { name, help, sprite, effect, ticks: ticks(seconds) }
    }
}

/// A paddle's skill, and how near it is to being ready. Its charge lasts from level to level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    /// The practice court's paddle has none.
    pub skill: Option<Skill>,
    pub charge: u32,
    /// Ticks until the skill in use ends. The meter does not fill meanwhile.
    pub active_ticks: u32,
}

impl Meter {
    pub fn of(skill: Skill) -> Self {
        Self { skill: Some(skill), ..default() }
    }

    /// The skill, if it can be used now.
    pub fn ready_skill(&self) -> Option<Skill> {
        self.skill.filter(|_| self.charge >= FULL_CHARGE)
    }

    pub(super) fn has_room(&self) -> bool {
        self.skill.is_some() && self.active_ticks == 0 && self.charge < FULL_CHARGE
    }

    /// Adds to the charge of this player's meter, and announces it if that makes it full.
    pub(super) fn fill(&mut self, gain: u32, player: Player, events: &mut TickEvents) {
        self.charge = (self.charge + gain).min(FULL_CHARGE);
        if let Some(skill) = self.ready_skill() {
            events.push(RuleEvent::SkillReady { player, skill });
        }
    }
}

/// Starts the skill of each player who asks for it with a full meter.
pub fn spend(
    mut paddles: Query<(&mut Paddle, &Intent)>,
    mut effects: ResMut<Effects>,
    mut events: ResMut<TickEvents>,
) {
    for (mut paddle, intent) in paddles.iter_mut().sorted_by_key(|(paddle, _)| paddle.player) {
        paddle.meter.active_ticks = paddle.meter.active_ticks.saturating_sub(1);
        if intent.skill
            && let Some(skill) = paddle.meter.ready_skill()
        {
            let SkillInfo { effect, ticks, .. } = skill.info();
            // It adds to the time of a capsule with the same effect, and ends no other.
            let total = effects.ticks_left(effect).saturating_add(ticks);
            effects.keep_for(effect, total);
            paddle.meter = Meter { active_ticks: ticks, ..Meter::of(skill) };
            events.push(RuleEvent::SkillUsed { player: paddle.player, skill });
        }
    }
}

/// Fills the meters for what was earned in this tick. What no player did counts for all of them.
pub fn charge(mut paddles: Query<&mut Paddle>, mut events: ResMut<TickEvents>) {
    for index in 0..events.len() {
        let (by, gain) = match events[index] {
            RuleEvent::BrickScored { by, combo, .. } => {
                (by, combo.saturating_sub(1).min(MOST_FOR_A_BRICK))
            }
            RuleEvent::FoeBeaten { by, points, .. } if points > 0 => (by, CHARGE_FOR_A_FOE),
            RuleEvent::BossWounded { by, .. } => (by, CHARGE_FOR_A_WOUND),
            _ => continue,
        };
        for mut paddle in paddles.iter_mut().sorted_by_key(|paddle| paddle.player) {
            let Paddle { player, meter, .. } = &mut *paddle;
            let is_theirs = by.is_earned() && by.player().is_none_or(|earner| earner == *player);
            if is_theirs && meter.has_room() {
                meter.fill(gain, *player, &mut events);
            }
        }
    }
}

/// Whether the pull has hold of this ball: it is falling, in the lower half of the court.
pub fn is_pulled(ball: &Ball, effects: &Effects, court: &Court) -> bool {
    let in_range = court.ceiling.midpoint(court.paddle_top)..court.catch_height();
    effects.has(Effect::Pull) && ball.velocity.y > 0.0 && in_range.contains(&ball.position.y)
}

/// Bends each ball that the pull has hold of toward the nearest paddle.
pub fn pull(
    court: Res<Court>,
    effects: Res<Effects>,
    paddles: Paddles,
    mut balls: Query<&mut Ball>,
) {
    for mut ball in balls.iter_mut().filter(|ball| is_pulled(ball, &effects, &court)) {
        let paddle = paddles.nearest_to(ball.position.x);
        ball.bend_toward(DVec2::new(paddle.x, court.paddle_top), PULL_STRENGTH);
    }
}

/// A run condition. While time is slow, movers, foes and bosses stand still.
pub fn is_time_running(effects: Res<Effects>) -> bool {
    !effects.has(Effect::SlowTime)
}
