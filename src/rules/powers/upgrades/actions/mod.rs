//! What an upgrade can do. Each action shows itself, by an event that joins its cause to its target.

mod balls;
mod paddle;
mod prizes;
mod strikes;

use bevy::math::DVec2;

pub use strikes::Aim;

use super::{triggers::Cause, turns::Turn};
use crate::{
    levels::{CapsuleKind, Effect},
    rules::{RuleEvent, pieces::Force, ticks},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// So many new balls leave the paddle.
    AddBalls(u32),
    /// A new ball leaves the ball that is nearest to the cause.
    Split,
    /// That ball turns toward the nearest brick.
    Seek,
    /// It swerves toward its paddle, with this strength.
    Tug(u32),
    /// It is sent back up.
    BatBack,

    /// Bolts fly to so many targets.
    Strike(Aim, u32, Force),
    /// There is an explosion at the brick that was the cause.
    Explode,
    /// So many bricks turn into bombs.
    Mine(u32),

    /// The paddle fires so many shots, side by side.
    Shoot(u32),
    /// So many shots rise from the cause.
    Shrapnel(u32),
    /// So many shots rise from all along the floor.
    Barrage(u32),
    /// The paddle grows by the first number, until it is wider than it starts a life by the second.
    Widen(u32, u32),
    /// The paddle shrinks to this much less than the width with which it starts a life.
    Narrow(u32),
    /// The meter gains this much.
    Charge(u32),

    /// An effect is on for so many seconds.
    Arm(Effect, f64),
    /// An effect is on for the next tick.
    Grant(Effect),
    /// The upgrade's stock is set to this. The next two use the stock.
    Refill(u32),
    Spend,
    /// An effect is on for the next tick, if any stock is left.
    Hold(Effect),

    Pay(u32),
    /// The brick that was the cause pays so many per cent more.
    PayMore(u32),
    /// The combo that has just ended goes on.
    KeepCombo,
    /// One of these capsules falls from the cause.
    Drop(&'static [CapsuleKind]),
    /// Each bad capsule turns into one of these.
    Transmute(&'static [CapsuleKind]),
    GainLife,
    /// A player who has lives to spare trades one for these effects, for so many seconds.
    SellLife(&'static [Effect], f64),
}

/// What the summary counts for an upgrade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Balls,
    Strikes,
    Blasts,
    Bombs,
    Shots,
    Saves,
    Points,
    Capsules,
    Lives,
    Uses,
}

impl Action {
    pub fn deed(self) -> Deed {
        match self {
            Self::AddBalls(_) | Self::Split => Deed::Balls,
            Self::Explode | Self::Strike(_, _, Force::Explode) => Deed::Blasts,
            Self::Strike(..) => Deed::Strikes,
            Self::Mine(_) => Deed::Bombs,
            Self::Shoot(_) | Self::Shrapnel(_) | Self::Barrage(_) => Deed::Shots,
            Self::BatBack => Deed::Saves,
            Self::Pay(_) | Self::PayMore(_) => Deed::Points,
            Self::Drop(_) | Self::Transmute(_) => Deed::Capsules,
            Self::GainLife => Deed::Lives,
            _ => Deed::Uses,
        }
    }
}

impl Turn<'_, '_> {
    /// Carries out an action, and credits its upgrade with what came of it.
    pub(super) fn act(&mut self, action: Action, cause: Cause) {
        let (events_before, score_before) = (self.events.len(), self.run.score);
        self.carry_out(action, cause);

        let is_shown = |event: &&RuleEvent| matches!(event, RuleEvent::UpgradeFired { .. });
        let shown = self.events[events_before..].iter().filter(is_shown).count() as u32;
        if shown > 0 && action.deed() == cause.upgrade.deed() {
            let points = (self.run.score - score_before) as u32;
            let credit = &mut self.tallies.edit(cause.upgrade).credit;
            *credit =
                credit.saturating_add(if action.deed() == Deed::Points { points } else { shown });
        }
    }

    fn carry_out(&mut self, action: Action, cause: Cause) {
        match action {
            Action::AddBalls(count) => (0..count).for_each(|_| self.add_ball(cause)),
            Action::Split => self.split_ball(cause),
            Action::Seek => self.seek(cause),
            Action::Tug(strength) => self.tug(strength, cause),
            Action::BatBack => self.bat_back(cause),
            Action::Strike(aim, count, force) => self.strike(aim, count, force, cause),
            Action::Explode => self.explode(cause),
            Action::Mine(count) => self.mine(count, cause),
            Action::Shoot(count) => self.shoot(count, cause),
            Action::Shrapnel(count) => self.shoot_side_by_side(count, cause.at, cause),
            Action::Barrage(count) => self.barrage(count, cause),
            Action::Widen(growth, limit) => self.widen(growth.into(), limit.into(), cause),
            Action::Narrow(loss) => self.narrow(loss.into(), cause),
            Action::Charge(gain) => self.charge(gain, cause),
            Action::Arm(effect, seconds) => self.arm(effect, seconds, cause),
            Action::Grant(effect) => self.effects.grant(effect),
            Action::Refill(stock) => self.tallies.edit(cause.upgrade).count = stock,
            Action::Spend => self.spend_stock(cause),
            Action::Hold(effect) if self.tallies.of(cause.upgrade).count > 0 => {
                self.effects.grant(effect)
            }
            Action::Hold(_) => {}
            Action::Pay(points) => self.pay(points, cause),
            Action::PayMore(per_cent) => self.pay(cause.points * per_cent / 100, cause),
            Action::KeepCombo => self.keep_combo(cause),
            Action::Drop(kinds) => self.drop_capsule(kinds, cause),
            Action::Transmute(kinds) => self.transmute(kinds, cause),
            Action::GainLife => self.gain_life(cause),
            Action::SellLife(effects, seconds) => self.sell_life(effects, seconds, cause),
        }
    }

    /// Announces that an upgrade has acted on what is at `to`.
    fn show(&mut self, cause: Cause, to: DVec2) {
        self.events.push(RuleEvent::UpgradeFired { upgrade: cause.upgrade, from: cause.at, to });
    }

    fn arm(&mut self, effect: Effect, seconds: f64, cause: Cause) {
        self.effects.keep_for(effect, ticks(seconds));
        let paddle = self.paddle_top(cause.player);
        let to = match effect {
            Effect::Floor => paddle.with_y(self.court.floor),
            Effect::Explosive => self.nearest_ball(cause.at).map_or(paddle, |ball| ball.position),
            _ => paddle,
        };
        self.show(cause, to);
    }

    fn spend_stock(&mut self, cause: Cause) {
        let stock = &mut self.tallies.edit(cause.upgrade).count;
        if *stock > 0 {
            *stock -= 1;
            self.show(cause, cause.at);
        }
    }
}
