//! The panel of changes to try. Each change puts the exercise back at its start.

use bevy::prelude::*;

use super::{
    PracticeClock,
    exercise::{Changes, Exercise},
    screen::{CHANGES, restart},
};
use crate::{
    app::{AppSystems, Palette},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    ui::widgets::{
        Chosen, Clickable, Shortcut, button, children_from, column, device_text, dialog, row,
        sized_button, text, wrap_index,
    },
};

/// One row of the panel.
struct Setting {
    name: &'static str,
    hint: &'static str,
    /// Formats the current value.
    value: fn(&Changes) -> String,
    /// Moves the value this many options up, or down if negative.
    turn: fn(&mut Changes, i32),
}

const SETTINGS: [Setting; 4] = [
    Setting {
        name: "PADDLE WIDTH",
        hint: "Where will it stop? START, and hold ▶.",
        value: |changes| changes.paddle_width.to_string(),
        turn: |changes, step| {
            step_through(
                &mut changes.paddle_width,
                &[20.0, 40.0, 60.0, 80.0, 120.0, 160.0, 320.0, 640.0],
                step,
            )
        },
    },
    Setting {
        name: "BALL SPEED",
        hint: "How far in one tick? Check with TICK.",
        value: |changes| format!("× {}", changes.speed),
        turn: |changes, step| {
            step_through(&mut changes.speed, &[0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0], step)
        },
    },
    Setting {
        name: "TARGET SCORE",
        hint: "What stops, what stays? Reach it, RESET.",
        value: |changes| changes.target.map_or("NONE".to_owned(), |target| target.to_string()),
        turn: |changes, step| {
            step_through(
                &mut changes.target,
                &[None, Some(1), Some(3), Some(5), Some(10), Some(25)],
                step,
            )
        },
    },
    Setting {
        name: "BALLS",
        hint: "Does one miss move the other? START.",
        value: |changes| changes.balls.to_string(),
        turn: |changes, step| step_through(&mut changes.balls, &[1, 2], step),
    },
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PracticeClock::Changing), spawn)
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(PracticeClock::Changing)),
        )
        .add_systems(
            Update,
            draw.in_set(AppSystems::Draw).run_if(in_state(PracticeClock::Changing)),
        );
}

/// Moves a value along a list of options. It stops at both ends.
fn step_through<T: Copy + PartialEq>(value: &mut T, options: &[T], step: i32) {
    let index = options.iter().position(|option| option == value).unwrap_or(0) as i32;
    *value = options[(index + step).clamp(0, options.len() as i32 - 1) as usize];
}

/// The index of the setting that the keys change.
#[derive(Component)]
struct Cursor(usize);

/// The text that shows the setting with this index.
#[derive(Component)]
struct SettingLabel(usize);

/// A button that changes a setting by one step.
#[derive(Component, Clone, Copy)]
struct Arrow {
    setting: usize,
    step: i32,
}

fn spawn(mut commands: Commands) {
    let setting_row = |setting: usize| {
        let label = (
            Node { width: px(170), ..row(0.0) },
            children![(SettingLabel(setting), text("", Palette::Silver))],
        );
        let dial = children![
            (button("◀"), Arrow { setting, step: -1 }),
            label,
            (button("▶"), Arrow { setting, step: 1 })
        ];
        (column(1.0), children![(row(4.0), dial), text(SETTINGS[setting].hint, Palette::Grey)])
    };
    let keys = "↑ ↓ ← → CHANGE · {OK} DONE";
    let done = device_text([keys, "DONE", "DONE", keys], Palette::Gold);
    let content = children![
        text("CHANGES TO TRY: PREDICT, THEN CHECK", Palette::Gold),
        (column(6.0), children_from((0..SETTINGS.len()).map(setting_row))),
        (sized_button(children![done], Val::Auto), Shortcut(Action::Confirm)),
    ];
    // The dialog is clickable so that clicks do not reach the buttons behind it.
    commands.spawn((dialog(PracticeClock::Changing, content), Cursor(0), Clickable));
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    exercise: Res<Exercise>,
    chosen: Chosen<Arrow>,
    mut cursor: Single<&mut Cursor>,
    mut clock: ResMut<NextState<PracticeClock>>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut changes = exercise.changes;
    if let Some(Arrow { setting, step }) = chosen.get() {
        cursor.0 = setting;
        (SETTINGS[setting].turn)(&mut changes, step);
    }
    for &action in &actions.pressed {
        cursor.0 = wrap_index(cursor.0, action.downward(), SETTINGS.len());
        (SETTINGS[cursor.0].turn)(&mut changes, action.sideways());
        if [Action::Confirm, Action::Back, CHANGES.action].contains(&action) {
            clock.set(PracticeClock::Paused);
        }
    }
    if changes != exercise.changes {
        restart(changes, &mut commands);
        sounds.write(SoundEffect::Type.into());
    }
}

fn draw(
    exercise: Res<Exercise>,
    cursor: Single<&Cursor>,
    mut labels: Query<(&SettingLabel, &mut Text, &mut TextColor)>,
) {
    for (&SettingLabel(index), mut text, mut text_color) in &mut labels {
        let setting = &SETTINGS[index];
        let is_selected = index == cursor.0;
        let mark = if is_selected { "▶ " } else { "" };
        let color = if is_selected { Palette::Cyan } else { Palette::Silver };
        text.set_if_neq(Text(format!(
            "{mark}{}: {}",
            setting.name,
            (setting.value)(&exercise.changes)
        )));
        text_color.set_if_neq(TextColor(color.into()));
    }
}
