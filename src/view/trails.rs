//! What a flying ball leaves behind: a faint streak, lightning, or fire.

use bevy::{math::DVec2, prelude::*};

use super::{Particle, art, combo_color, motion::PreviousPosition, particles::ParticleRng};
use crate::{
    app::{Palette, settings::Settings, state::Pause},
    levels::Effect,
    rules::{
        court::{Phase, Round, score::combo_tier},
        pieces::Ball,
        powers::Effects,
    },
};

/// With more balls than this, trails would only be clutter.
const MAX_TRAILS: usize = 8;
/// Sparks are left by this many balls at most, and at one tick in this many.
const MAX_SPARKLING_BALLS: usize = 3;
const TICKS_PER_SPARK: u32 = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedPostUpdate, leave_trails.run_if(in_state(Pause::Running)));
}

/// The look of a trail, which is a row of shrinking squares.
struct Trail {
    color: Color,
    width: f32,
    seconds: f32,
    sparks: Option<Sparks>,
}

/// Small bright squares that scatter from a trail.
struct Sparks {
    colors: &'static [Palette],
    /// How far from the ball's path they start, and their speed at most.
    spread: f64,
    speed: f64,
    seconds: f32,
}

/// Lightning flickers where it strikes. Embers drift, and last longer.
const LIGHTNING: Sparks =
    Sparks { colors: &[Palette::White, Palette::Cyan], spread: 9.0, speed: 1.0, seconds: 0.12 };
const EMBERS: Sparks = Sparks {
    colors: &[Palette::Yellow, Palette::Orange, Palette::Red],
    spread: 3.0,
    speed: 45.0,
    seconds: 0.4,
};

fn trail_for(effects: &Effects, combo: u32) -> Trail {
    let faint = |color: Color| Trail { color, width: 6.0, seconds: 0.14, sparks: None };
    if effects.has(Effect::Energy) {
        Trail { color: Palette::Cyan.faded(0.4), width: 6.0, seconds: 0.3, sparks: Some(LIGHTNING) }
    } else if effects.has(Effect::Explosive) {
        Trail {
            color: Palette::Orange.faded(0.3),
            width: 12.0,
            seconds: 0.16,
            sparks: Some(EMBERS),
        }
    } else if effects.has(Effect::Weak) {
        faint(Palette::Violet.faded(0.12))
    } else if combo_tier(combo) > 0 {
        faint(combo_color(combo).faded(0.35))
    } else {
        faint(Palette::Silver.faded(0.12))
    }
}

/// Runs once a tick, so that a trail is as dense at any frame rate.
fn leave_trails(
    mut commands: Commands,
    round: Res<Round>,
    effects: Res<Effects>,
    settings: Res<Settings>,
    balls: Query<(&Ball, &PreviousPosition)>,
    mut rng: ResMut<ParticleRng>,
) {
    let count = balls.iter().len();
    if round.phase != Phase::InFlight || count > MAX_TRAILS {
        return;
    }
    let Trail { color, width, seconds, sparks } = trail_for(&effects, round.combo);
    let may_sparkle = !settings.reduces_motion()
        && count <= MAX_SPARKLING_BALLS
        && round.ticks.is_multiple_of(TICKS_PER_SPARK);
    for (_, &PreviousPosition(place)) in balls.iter().filter(|(ball, _)| ball.hold.is_none()) {
        let square = Particle::at(place, seconds).shrinking(width);
        commands.spawn((square, art::rectangle(Vec2::ZERO, color)));
        if may_sparkle && let Some(sparks) = &sparks {
            commands.spawn(spark(sparks, place, &mut rng));
        }
    }
}

fn spark(sparks: &Sparks, near: DVec2, rng: &mut ParticleRng) -> impl Bundle + use<> {
    let particle = Particle::at(near + rng.within(sparks.spread), sparks.seconds);
    let color = rng.pick(sparks.colors);
    (particle.drifting(rng.within(sparks.speed)), art::rectangle(Vec2::splat(2.0), color))
}
