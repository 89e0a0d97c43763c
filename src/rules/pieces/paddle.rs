//! A paddle: how it moves, and how it aims a ball.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    levels::Effect,
    rules::{
        TICK_SECONDS,
        court::{Court, Intent, LevelScoped, Player, Steer},
        physics::MAX_LEAN,
        powers::{Effects, Meter},
        ticks,
    },
};

pub const HEIGHT: f64 = 10.0;
pub const STARTING_WIDTH: f64 = 72.0;
/// The widths that capsules and upgrades can give a paddle.
pub const WIDTHS: RangeInclusive<f64> = 36.0..=180.0;
/// What the wide-paddle assist adds to any of those.
const EXTENSION: f64 = 36.0;
pub const WIDEST: f64 = *WIDTHS.end() + EXTENSION;
/// A chipped paddle has this share of its width, for this long.
const CHIPPED_SHARE: f64 = 0.625;
pub const CHIPPED_TICKS: u32 = ticks(8.0);
const TICKS_TO_HOLD_SPEED: u32 = ticks(0.12);
/// Under the ghost effect, a paddle that has stood still for this long lets everything through.
const TICKS_TO_TURN_GHOST: u32 = ticks(0.2);

/// One player's paddle. The same entity has that player's [`Intent`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[require(LevelScoped, Intent)]
pub struct Paddle {
    pub player: Player,
    /// The x of its centre.
    pub x: f64,
    /// Its real width, with the assist's extension, the court's trim and any chip.
    pub width: f64,
    pub meter: Meter,
    is_extended: bool,
    /// Ticks until it is whole again, after an attack has hit it.
    chipped_ticks: u32,
    /// For how many ticks a key has pushed it one way, negative to the left.
    pushed_ticks: f64,
    still_ticks: u32,
    /// Ticks until its gun can fire again.
    pub(super) reload_ticks: u32,
}

impl Paddle {
    pub fn new(player: Player, x: f64, width: f64) -> Self {
        Self {
            player,
            x,
            width,
            meter: Meter::default(),
            is_extended: false,
            chipped_ticks: 0,
            pushed_ticks: 0.0,
            still_ticks: 0,
            reload_ticks: 0,
        }
    }

    pub fn left(&self) -> f64 {
        self.x - self.width / 2.0
    }

    /// How far from the paddle's centre a ball's centre can be and still touch it.
    pub fn reach(&self, court: &Court) -> f64 {
        self.width / 2.0 + court.ball_radius
    }

    /// The lean of a ball that leaves from `offset` units right of the centre.
    pub fn lean_at(&self, offset: f64, court: &Court) -> f64 {
        offset / self.reach(court) * MAX_LEAN
    }

    /// The x from which shots leave. The gun slides outward as the paddle nears a wall, so that
    /// even the widest paddle can aim at the outer columns.
    pub fn muzzle(&self, court: &Court) -> f64 {
        court.middle() + (self.x - court.middle()) * self.muzzle_gain(court)
    }

    /// Where the paddle's centre must be for its shots to leave from `muzzle`.
    pub fn x_for_muzzle(&self, muzzle: f64, court: &Court) -> f64 {
        court.middle() + (muzzle - court.middle()) / self.muzzle_gain(court)
    }

    /// How far the gun moves for each unit that the paddle moves.
    fn muzzle_gain(&self, court: &Court) -> f64 {
        (court.inner_width() - court.cell_size.x) / (court.inner_width() - self.width)
    }

    /// Whether it can catch balls and capsules now.
    pub fn is_solid(&self, effects: &Effects) -> bool {
        self.still_ticks < TICKS_TO_TURN_GHOST || !effects.has(Effect::Ghost)
    }

    /// The width that capsules and upgrades have given it, which is the same on any court.
    pub fn own_width(&self, court: &Court) -> f64 {
        self.width / self.share_left() - self.extension() + court.paddle_trim
    }

    pub fn is_chipped(&self) -> bool {
        self.chipped_ticks > 0
    }

    fn share_left(&self) -> f64 {
        if self.is_chipped() { CHIPPED_SHARE } else { 1.0 }
    }

    /// Makes it narrower for this many ticks. With 0, it is whole at once.
    pub fn chip_for(&mut self, ticks: u32, court: &Court) {
        let own_width = self.own_width(court);
        self.chipped_ticks = ticks;
        self.resize(own_width, court);
    }

    fn extension(&self) -> f64 {
        if self.is_extended { EXTENSION } else { 0.0 }
    }

    /// Sets its own width, and moves it off a wall that it would then overlap.
    pub fn resize(&mut self, own_width: f64, court: &Court) {
        self.width = (own_width + self.extension() - court.paddle_trim) * self.share_left();
        self.x = court.keep_inside(self.x, self.width);
    }

    /// Switches the wide-paddle assist on or off.
    pub fn set_extended(&mut self, is_extended: bool, court: &Court) {
        let own_width = self.own_width(court);
        self.is_extended = is_extended;
        self.resize(own_width, court);
    }

    /// Where one tick of this steering would put the centre.
    pub fn destination(&self, steer: Steer, court: &Court, effects: &Effects) -> f64 {
        let steer = if effects.has(Effect::Freeze) { Steer::Still } else { steer };
        let wanted = match steer {
            Steer::Still => self.x,
            Steer::To(x) => x,
            Steer::By(distance) => self.x + distance,
            Steer::Push(push) => self.x + push * self.key_speed(push, court) * TICK_SECONDS,
        };
        court.keep_inside(wanted, self.width)
    }

    /// Rises from the court's tap speed to its hold speed while a key pushes the same way.
    fn key_speed(&self, push: f64, court: &Court) -> f64 {
        let held = self.pushed_ticks * push.signum() / f64::from(TICKS_TO_HOLD_SPEED);
        court.tap_speed + (court.hold_speed - court.tap_speed) * held.clamp(0.0, 1.0)
    }
}

/// Counts down the time for which each chipped paddle stays so.
pub fn mend(court: Res<Court>, mut paddles: Query<&mut Paddle>) {
    for mut paddle in paddles.iter_mut().filter(|paddle| paddle.is_chipped()) {
        let ticks_left = paddle.chipped_ticks - 1;
        paddle.chip_for(ticks_left, &court);
    }
}

/// A paddle for each player's meter, evenly spread between the walls.
pub fn line_up(meters: &[Meter], own_width: f64, court: &Court) -> Vec<Paddle> {
    let spacing = court.inner_width() / (meters.len() as f64 + 1.0);
    let width = own_width - court.paddle_trim;
    let paddle = |(index, &meter): (u8, &Meter)| Paddle {
        meter,
        ..Paddle::new(Player(index), court.left + spacing * f64::from(index + 1), width)
    };
    (0..).zip(meters).map(paddle).collect()
}

/// A system parameter for looking at the paddles, with results that do not depend on query order.
#[derive(SystemParam)]
pub struct Paddles<'w, 's>(Query<'w, 's, &'static Paddle>);

impl Paddles<'_, '_> {
    pub fn in_order(&self) -> impl Iterator<Item = Paddle> {
        self.0.iter().sorted_by_key(|paddle| paddle.player).copied()
    }

    pub fn of(&self, player: Player) -> Paddle {
        *self.0.iter().find(|paddle| paddle.player == player).expect("each player has a paddle")
    }

    pub fn nearest_to(&self, x: f64) -> Paddle {
        let distance = |paddle: &Paddle| (paddle.x - x).abs();
        let nearest = self.in_order().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.expect("a court has a paddle")
    }
}

/// Moves each paddle as its player asks. Paddles pass through each other.
pub fn steer(court: Res<Court>, effects: Res<Effects>, mut paddles: Query<(&mut Paddle, &Intent)>) {
    for (mut paddle, intent) in &mut paddles {
        let x = paddle.destination(intent.steer, &court, &effects);
        paddle.still_ticks = if x == paddle.x { paddle.still_ticks.saturating_add(1) } else { 0 };
        paddle.x = x;
        // The count starts again when the key is let go, or pushes the other way.
        paddle.pushed_ticks = match intent.steer {
            Steer::Push(push) if push * paddle.pushed_ticks >= 0.0 => {
                paddle.pushed_ticks + push.signum()
            }
            _ => 0.0,
        };
    }
}
