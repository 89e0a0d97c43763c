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

struct Knob {
    name: &'static str,
    hint: &'static str,
    value: fn(&Changes) -> String,
    turn: fn(&mut Changes, i32),
}

const KNOBS: [Knob; 4] = [
    Knob {
        name: "PADDLE WIDTH",
        hint: "Where will it stop? START, and hold ▶.",
        value: |changes| changes.paddle_width.to_string(),
        turn: |changes, step| {
            turn(
                &mut changes.paddle_width,
                &[20.0, 40.0, 60.0, 80.0, 120.0, 160.0, 320.0, 640.0],
                step,
            )
        },
    },
    Knob {
        name: "BALL SPEED",
        hint: "How far in one tick? Check with TICK.",
        value: |changes| format!("× {}", changes.speed),
        turn: |changes, step| {
            turn(&mut changes.speed, &[0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0], step)
        },
    },
    Knob {
        name: "TARGET SCORE",
        hint: "What stops, what stays? Reach it, RESET.",
        value: |changes| changes.target.map_or("NONE".to_owned(), |target| target.to_string()),
        turn: |changes, step| {
            turn(&mut changes.target, &[None, Some(1), Some(3), Some(5), Some(10), Some(25)], step)
        },
    },
    Knob {
        name: "BALLS",
        hint: "Does one miss move the other? START.",
        value: |changes| changes.balls.to_string(),
        turn: |changes, step| turn(&mut changes.balls, &[1, 2], step),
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

fn turn<T: Copy + PartialEq>(value: &mut T, stops: &[T], step: i32) {
    let place = stops.iter().position(|stop| stop == value).unwrap_or(0) as i32;
    *value = stops[(place + step).clamp(0, stops.len() as i32 - 1) as usize];
}

/// The knob that the keys turn.
#[derive(Component)]
struct Cursor(usize);

#[derive(Component)]
struct Label(usize);

#[derive(Component, Clone, Copy)]
struct Arrow {
    knob: usize,
    step: i32,
}

fn spawn(mut commands: Commands) {
    let knob = |knob: usize| {
        let label = (
            Node { width: px(170), ..row(0.0) },
            children![(Label(knob), text("", Palette::Silver))],
        );
        let dial = children![
            (button("◀"), Arrow { knob, step: -1 }),
            label,
            (button("▶"), Arrow { knob, step: 1 })
        ];
        (column(1.0), children![(row(4.0), dial), text(KNOBS[knob].hint, Palette::Grey)])
    };
    let keys = "↑ ↓ ← → CHANGE · {OK} DONE";
    let done = device_text([keys, "DONE", "DONE", keys], Palette::Gold);
    let content = children![
        text("CHANGES TO TRY: PREDICT, THEN CHECK", Palette::Gold),
        (column(6.0), children_from((0..KNOBS.len()).map(knob))),
        (sized_button(children![done], Val::Auto), Shortcut(Action::Confirm)),
    ];
    // It covers the court's own buttons, so it takes their clicks.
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
    if let Some(Arrow { knob, step }) = chosen.get() {
        cursor.0 = knob;
        (KNOBS[knob].turn)(&mut changes, step);
    }
    for &action in &actions.pressed {
        cursor.0 = wrap_index(cursor.0, action.downward(), KNOBS.len());
        (KNOBS[cursor.0].turn)(&mut changes, action.sideways());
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
    mut labels: Query<(&Label, &mut Text, &mut TextColor)>,
) {
    for (&Label(index), mut text, mut text_color) in &mut labels {
        let knob = &KNOBS[index];
        let (mark, color) =
            if index == cursor.0 { ("▶ ", Palette::Cyan) } else { ("", Palette::Silver) };
        text.set_if_neq(Text(format!("{mark}{}: {}", knob.name, (knob.value)(&exercise.changes))));
        text_color.set_if_neq(TextColor(color.into()));
    }
}
