//! The beat after a lost life. It says how many are left, and holds the serve back for a moment, so
//! that a player who was still firing does not throw the next ball away.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, Phrase, state::Pause},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    rules::{
        RuleEvent,
        court::{Phase, Round, Run},
    },
    runs::DelaysServe,
    ui::widgets::*,
};

const LENGTH: Duration = Duration::from_millis(800);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, start_beat.before(AppSystems::FollowRules)).add_systems(
        PreUpdate,
        hold_serve.in_set(AppSystems::HandleInput).run_if(in_state(Pause::Running)),
    );
}

/// The words on the court, and the time for which they stay.
#[derive(Component)]
#[require(DelaysServe)]
struct Beat(Timer);

/// How many lives are left, and the colour to say that in.
pub(super) fn lives_left(run: &Run) -> (Phrase, Palette) {
    let color = if run.lives == 1 { Palette::Coral } else { Palette::White };
    (phrase!("lives-left", lives = run.lives), color)
}

/// The last life of all has Game Over instead.
fn start_beat(
    mut commands: Commands,
    run: Res<Run>,
    round: Res<Round>,
    mut events: MessageReader<RuleEvent>,
    mut sounds: MessageWriter<Sound>,
) {
    let was_life_lost = events.read().filter(|event| **event == RuleEvent::LifeLost).count() > 0;
    if !was_life_lost || round.phase != Phase::Serving {
        return;
    }
    if run.lives == 1 {
        sounds.write(SoundEffect::LastLife.into());
    }
    let (words, color) = lives_left(&run);
    let band = Node { width: percent(100), padding: UiRect::all(px(10)), ..row(0.0) };
    commands.spawn((
        Name::new("Life lost"),
        Beat(Timer::new(LENGTH, TimerMode::Once)),
        full_canvas(),
        Announced::default(),
        // A pause ends it too.
        DespawnOnExit(Pause::Running),
        children![(
            band,
            BackgroundColor(Palette::Black.faded(0.85)),
            children![big_text(words, color, 2.0)]
        )],
    ));
}

/// The paddle can move meanwhile, and a rewind ends the beat. The assist that slows the game does
/// not make it longer.
fn hold_serve(
    mut commands: Commands,
    time: Res<Time<Real>>,
    round: Res<Round>,
    beat: Single<(Entity, &mut Beat)>,
    mut actions: ResMut<Actions>,
) {
    let (entity, mut beat) = beat.into_inner();
    if beat.0.tick(time.delta()).is_finished() || round.phase != Phase::Serving {
        commands.entity(entity).despawn();
    } else {
        actions.pressed.retain(|&action| action != Action::Confirm);
    }
}
