//! The panel of changes to try. Each change puts the exercise back at its start.

use bevy::{
    ecs::spawn::{Spawn, SpawnIter},
    prelude::*,
    ui::Checked,
    ui_widgets::{SliderPrecision, SliderRange, SliderValue},
};

use super::{
    PracticeClock,
    exercise::{Changes, Exercise},
    screen::{CHANGES, restart},
};
use crate::{
    app::{AppSystems, Palette, Phrase},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    ui::widgets::*,
};

/// A change with a slider. The slider's value is an index into its options.
struct Change {
    name: Phrase,
    /// What to predict, and how to check it.
    question: Phrase,
    options: &'static [f64],
    get: fn(&Changes) -> f64,
    set: fn(&mut Changes, f64),
    describe: fn(f64) -> Phrase,
}

const SLIDERS: &[Change] = &[
    Change {
        name: phrase!("change-width"),
        question: phrase!("change-width.help"),
        options: &[20.0, 40.0, 60.0, 80.0, 120.0, 160.0, 320.0, 640.0],
        get: |changes| changes.paddle_width,
        set: |changes, width| changes.paddle_width = width,
        describe: |width| Phrase::verbatim(width),
    },
    Change {
        name: phrase!("change-speed"),
        question: phrase!("change-speed.help"),
        options: &[0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0],
        get: |changes| changes.speed,
        set: |changes, speed| changes.speed = speed,
        describe: |speed| Phrase::Verbatim(format!("× {speed}")),
    },
    // A target of 0 stands for none.
    Change {
        name: phrase!("change-target"),
        question: phrase!("change-target.help"),
        options: &[0.0, 1.0, 3.0, 5.0, 10.0, 25.0],
        get: |changes| changes.target.unwrap_or(0).into(),
        set: |changes, target| changes.target = (target > 0.0).then_some(target as u32),
        describe: |target| phrase!("change-target-value", target = target as u32),
    },
];

pub fn plugin(app: &mut App) {
    let is_open = || in_state(PracticeClock::Changing);
    app.add_systems(OnEnter(PracticeClock::Changing), spawn)
        .add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_open()))
        .add_systems(Update, show_values.in_set(AppSystems::Draw).run_if(is_open()));
}

/// The change that a slider makes.
#[derive(Component)]
struct ChangeSlider(&'static Change);

/// The switch for a second ball.
#[derive(Component)]
struct SecondBall;

fn spawn(mut commands: Commands) {
    let sliders = SLIDERS.iter().map(|change| {
        let steps = (SliderRange::new(0.0, change.options.len() as f32 - 1.0), SliderPrecision(0));
        let question = Explanation(change.question.clone());
        slider_item(change.name.clone(), (ChangeSlider(change), steps, question, observe(slide)))
    });
    let second_ball = (
        switch_item(phrase!("change-balls")),
        SecondBall,
        Explanation(phrase!("change-balls.help")),
        observe(flip),
    );
    let content = children![
        text(phrase!("changes-heading"), Palette::Gold),
        wide_menu(Children::spawn((SpawnIter(sliders), Spawn(second_ball)))),
        explanation_box(),
        (button(phrase!("done")), Shortcut(Action::Confirm)),
        hint(phrase!("changes-hint")),
    ];
    commands.spawn(dialog(PracticeClock::Changing, content));
}

fn slide(
    event: On<ValueChange<f32>>,
    mut commands: Commands,
    sliders: Query<&ChangeSlider>,
    exercise: Res<Exercise>,
) {
    let Ok(ChangeSlider(change)) = sliders.get(event.source) else { return };
    let mut changes = exercise.changes;
    (change.set)(&mut changes, change.options[event.value.round() as usize]);
    if changes != exercise.changes {
        commands.entity(event.source).insert(SliderValue(event.value));
        apply(changes, &mut commands);
    }
}

fn flip(event: On<ValueChange<bool>>, mut commands: Commands, exercise: Res<Exercise>) {
    apply(Changes { balls: if event.value { 2 } else { 1 }, ..exercise.changes }, &mut commands);
}

fn apply(changes: Changes, commands: &mut Commands) {
    restart(changes, commands);
    commands.write_message(Sound::from(SoundEffect::Type));
}

fn handle_input(actions: Res<Actions>, mut clock: ResMut<NextState<PracticeClock>>) {
    if [Action::Confirm, Action::Back, CHANGES.action].into_iter().any(|action| actions.has(action))
    {
        clock.set(PracticeClock::Paused);
    }
}

fn show_values(
    mut commands: Commands,
    exercise: Res<Exercise>,
    sliders: Query<(Entity, Ref<ChangeSlider>)>,
    switch: Single<Entity, With<SecondBall>>,
) {
    for (entity, slider) in &sliders {
        if !slider.is_added() && !exercise.is_changed() {
            continue;
        }
        let ChangeSlider(change) = *slider;
        let value = (change.get)(&exercise.changes);
        let index = change.options.iter().position(|&option| option == value).unwrap_or(0);
        commands
            .entity(entity)
            .insert((SliderValue(index as f32), SpokenValue((change.describe)(value))));
    }
    commands.entity(*switch).queue(set_present::<Checked>(exercise.changes.balls > 1));
}
