//! Gives each upgrade its turn, late in each tick.
//!
//! All of them are told of the same events: those from before the first turn. What an upgrade
//! starts takes time to land, so it can set off others in a later tick, but never in an endless
//! loop.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use super::{Bolts, Tallies, Upgrade, Upgrades, rule::Rule};
use crate::rules::{
    TickEvents,
    bosses::Boss,
    court::{Court, Dice, Player, Round, Run},
    extras::Arena,
    pieces::{Ball, Brick, BrickGrid, Fuses, Paddle},
    powers::{Capsule, Effects},
};

pub fn has_upgrades(upgrades: Res<Upgrades>) -> bool {
    !upgrades.is_empty()
}

/// Carries out the rules of all the upgrades that are held, in the order of the table.
pub fn take_turns(upgrades: Res<Upgrades>, mut rules: Local<HeldRules>, mut turn: Turn) {
    if upgrades.is_changed() {
        let with_rules = |upgrade: Upgrade| (upgrade, upgrade.rules(upgrades.stacks(upgrade)));
        rules.0 = upgrades.held().map(with_rules).collect();
    }
    // All the causes are found first, so that no upgrade's action can hide one from another.
    let mut set_off = Vec::new();
    for (upgrade, rules) in &rules.0 {
        for rule in rules {
            let causes = turn.causes(rule.when, *upgrade);
            set_off.extend(causes.into_iter().map(|cause| (rule, cause)));
        }
    }
    turn.effects.end_grants();
    for (rule, cause) in set_off {
        if turn.is_due(cause.upgrade, rule.every) {
            rule.then.iter().for_each(|&action| turn.act(action, cause));
        }
    }
}

/// The rules of the held upgrades, which are kept so that they need not be made in each tick.
#[derive(Default)]
pub struct HeldRules(Vec<(Upgrade, Vec<Rule>)>);

/// All that an upgrade can look at or change. `triggers.rs` and `actions/` have its methods.
#[derive(SystemParam)]
pub struct Turn<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) court: Res<'w, Court>,
    pub(super) arena: Res<'w, Arena>,
    pub(super) grid: ResMut<'w, BrickGrid>,
    pub(super) round: ResMut<'w, Round>,
    pub(super) run: ResMut<'w, Run>,
    pub(super) dice: ResMut<'w, Dice>,
    pub(super) effects: ResMut<'w, Effects>,
    pub(super) events: ResMut<'w, TickEvents>,
    pub(super) fuses: ResMut<'w, Fuses>,
    pub(super) bolts: ResMut<'w, Bolts>,
    pub(super) tallies: ResMut<'w, Tallies>,
    pub(super) balls: Query<'w, 's, &'static mut Ball>,
    pub(super) paddles: Query<'w, 's, &'static mut Paddle>,
    pub(super) capsules: Query<'w, 's, &'static mut Capsule>,
    pub(super) bricks: Query<'w, 's, &'static mut Brick>,
    pub(super) bosses: Query<'w, 's, &'static Boss>,
}

impl Turn<'_, '_> {
    /// Counts one, and returns whether the count is complete.
    fn is_due(&mut self, upgrade: Upgrade, every: u32) -> bool {
        if every == 1 {
            return true;
        }
        let count = &mut self.tallies.edit(upgrade).count;
        *count = if *count >= every - 1 { 0 } else { *count + 1 };
        *count == 0
    }

    pub(super) fn paddle(&self, player: Player) -> Paddle {
        *self.paddles.iter().find(|paddle| paddle.player == player).expect("each has a paddle")
    }

    /// The middle of the top of a player's paddle.
    pub(super) fn paddle_top(&self, player: Player) -> DVec2 {
        DVec2::new(self.paddle(player).x, self.court.paddle_top)
    }

    /// The balls that are in flight, in their order.
    pub(super) fn flying_balls(&self) -> Vec<Ball> {
        let mut balls: Vec<Ball> =
            self.balls.iter().filter(|ball| ball.hold.is_none()).copied().collect();
        balls.sort_by_key(|ball| ball.serial);
        balls
    }
}
