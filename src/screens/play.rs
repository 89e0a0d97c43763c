//! Play: the ball is in flight. `view/` draws the court, so this screen adds only a prompt.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::Steering,
    levels::Effect,
    phrase,
    rules::{
        court::{Phase, Round, Stall},
        pieces::{Ball, Paddles},
        powers::{Effects, Upgrades},
    },
    runs::GameClock,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn)
        .add_systems(Update, write_prompt.in_set(AppSystems::Draw).run_if(in_state(Screen::Play)));
}

/// Says what the button does now, when it does anything.
#[derive(Component)]
struct Prompt;

fn spawn(mut commands: Commands, upgrades: Res<Upgrades>) {
    // The floor runs behind the words.
    let backing = BackgroundColor(Palette::Black.into());
    let prompt = children![(Prompt, backing, text(Phrase::EMPTY, Palette::Cyan))];
    commands.spawn((
        Name::new("Prompt"),
        prompt_line(&upgrades, prompt),
        DespawnOnExit(Screen::Play),
    ));
}

fn write_prompt(
    round: Res<Round>,
    stall: Res<Stall>,
    paddles: Paddles,
    effects: Res<Effects>,
    clock: Res<GameClock>,
    balls: Query<&Ball>,
    mut prompt: Single<&mut Localized, With<Prompt>>,
) {
    let words = if clock.is_rewinding {
        phrase!("prompt-rewinding")
    } else if round.phase == Phase::Serving {
        // In the beat after a lost life, the button does nothing.
        Phrase::EMPTY
    } else if clock.ready_ticks > 0 {
        phrase!("prompt-get-ready")
    } else if stall.drills > 0 {
        phrase!("prompt-drills", drills = stall.drills)
    } else if balls.iter().any(|ball| ball.hold.is_some()) {
        phrase!("prompt-launch")
    } else if effects.has(Effect::Gun) {
        phrase!("prompt-fire")
    } else if let Some(skill) = paddles.of(Steering::PLAYER).meter.ready_skill() {
        phrase!("prompt-skill", name = skill.info().name)
    } else {
        Phrase::EMPTY
    };
    prompt.set_if_neq(Localized(words));
}
