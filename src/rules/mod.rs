//! What happens in a game. Each tick, the rules read every paddle's [`Intent`], change their own
//! components and resources, and announce what they did as [`RuleEvent`]s. They know nothing of
//! windows, sound, files or devices.
//!
//! Positions are in court units, with y downward. Times are in ticks.

pub mod bosses;
pub mod court;
mod events;
pub mod extras;
pub mod physics;
pub mod pieces;
pub mod powers;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub use events::{RuleEvent, TickEvents, publish_events};

use bosses::{Boss, fight};
use court::{Snapshot, assists, referee, reshape, score, stall};
use events::has_events;
use extras::{Attack, Vine, arena, attacks, fixtures, foes, movers, vines};
use pieces::{Shot, blast, brick, flight, paddle, serve, shot};
use powers::{
    capsules, effects, pickups, skills,
    upgrades::{bolts, turns},
};

pub const TICKS_PER_SECOND: u32 = 120;
pub const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// Converts seconds to ticks.
pub const fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64).round() as u32
}

pub fn plugin(app: &mut App) {
    let move_paddles =
        (paddle::steer, serve::carry_and_launch, assists::apply, reshape::note_shape).chain();
    let move_extras = (
        (movers::advance, fixtures::advance, foes::moving::advance)
            .chain()
            .run_if(skills::is_time_running),
        (fight::advance.run_if(skills::is_time_running), fight::change_stage, fight::open_or_shut)
            .chain()
            .run_if(any_with_component::<Boss>),
        arena::refresh,
    )
        .chain()
        .run_if(referee::has_extras);
    let move_everything_else = (
        skills::spend,
        skills::pull,
        flight::move_balls,
        shot::fire,
        shot::move_shots.run_if(any_with_component::<Shot>),
        bolts::land.run_if(bolts::are_flying),
        (blast::take_burnt_fuses.pipe(blast::explode), blast::shorten_fuses)
            .chain()
            .run_if(blast::are_fuses_burning),
        capsules::fall,
        pickups::apply_caught.run_if(has_events),
    )
        .chain();
    let extras_respond = (
        (attacks::fly, attacks::land).chain().run_if(any_with_component::<Attack>),
        paddle::mend,
        (
            movers::push_floes,
            foes::take_hits,
            foes::drop_gifts,
            foes::attacking::knock_down_icicles,
        )
            .chain()
            .run_if(has_events),
        vines::grow.run_if(any_with_component::<Vine>.and_then(skills::is_time_running)),
        foes::attacking::attack.run_if(skills::is_time_running),
        (
            fight::take_hits,
            fight::attack.run_if(skills::is_time_running),
            fight::drop_gift,
            fight::keep_player_safe,
        )
            .chain()
            .run_if(any_with_component::<Boss>),
    )
        .chain()
        .run_if(referee::has_extras);
    let follow_up = (
        (vines::wither, score::score_bricks, skills::charge).chain().run_if(has_events),
        turns::take_turns.run_if(turns::has_upgrades),
        (brick::grow, capsules::uncover.pipe(capsules::release), stall::note_progress)
            .chain()
            .run_if(has_events),
        brick::heal,
        effects::count_down,
        stall::hand_out_drills,
    )
        .chain();
    let decide = (
        referee::check_for_win,
        score::pay_extra_lives,
        referee::check_for_lost_life,
        (referee::reset_court, serve::serve_again).chain().run_if(referee::was_life_lost),
    )
        .chain();

    app.add_systems(
        GameTick,
        (
            (move_paddles, move_extras).chain().run_if(referee::is_undecided),
            (move_everything_else, extras_respond, follow_up, decide)
                .chain()
                .run_if(referee::is_in_flight),
            publish_events,
        )
            .chain(),
    );
    app.add_systems(ReadyTick, (paddle::steer, serve::carry_and_launch, publish_events).chain());

    app.add_message::<RuleEvent>()
        .init_resource::<TickEvents>()
        .init_resource::<assists::Assists>();
    // An empty court, so that the rules' resources exist before the first game.
    Snapshot::default().spawn(app.world_mut());
}

/// One tick of a game. Whoever owns the clock runs it: `runs/clock.rs`, a simulation or a test.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTick;

/// One tick of the moment after a pause, in which the paddles move and everything else waits.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadyTick;
