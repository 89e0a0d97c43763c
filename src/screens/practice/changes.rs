//! The panel of changes to try. Each change puts the exercise back at its start.

use bevy::prelude::*;

use super::{CHANGES, restart};
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    rules::practice::{Changes, Exercise},
    screens::widgets::*,
    state::PracticeClock,
    view::art::Ink,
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
        .add_systems(PreUpdate, answer.in_set(Frame::AnswerActions))
        .add_systems(Update, draw.in_set(Frame::Draw));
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
        let label =
            (Node { width: px(170), ..row(0.0) }, children![(Label(knob), text("", Ink::Silver))]);
        let dial = children![
            (button("◀"), Arrow { knob, step: -1 }),
            label,
            (button("▶"), Arrow { knob, step: 1 })
        ];
        (column(1.0), children![(row(4.0), dial), text(KNOBS[knob].hint, Ink::Grey)])
    };
    let keys = "↑ ↓ ← → CHANGE · {OK} DONE";
    let done = worded([keys, "DONE", "DONE", keys], Ink::Gold);
    let content = children![
        text("CHANGES TO TRY: PREDICT, THEN CHECK", Ink::Gold),
        (column(6.0), each((0..KNOBS.len()).map(knob))),
        (sized_button(children![done], Val::Auto), Shortcut(Action::Confirm)),
    ];
    // It covers the court's own buttons, so it takes their clicks.
    commands.spawn((dialog(PracticeClock::Changing, content), Cursor(0), Clickable));
}

fn answer(
    mut commands: Commands,
    (actions, exercise): (Res<Actions>, Res<Exercise>),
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
        cursor.0 = wrap(cursor.0, action.downward(), KNOBS.len());
        (KNOBS[cursor.0].turn)(&mut changes, action.sideways());
        if matches!(action, Action::Confirm | Action::Back | CHANGES) {
            clock.set(PracticeClock::Paused);
        }
    }
    if changes != exercise.changes {
        restart(changes, &mut commands);
        sounds.write(Effect::Type.into());
    }
}

fn draw(
    exercise: Res<Exercise>,
    cursor: Single<&Cursor>,
    mut labels: Query<(&Label, &mut Text, &mut TextColor)>,
) {
    for (&Label(index), mut text, mut color) in &mut labels {
        let knob = &KNOBS[index];
        let (mark, ink) = if index == cursor.0 { ("▶ ", Ink::Cyan) } else { ("", Ink::Silver) };
        text.set_if_neq(Text(format!("{mark}{}: {}", knob.name, (knob.value)(&exercise.changes))));
        color.set_if_neq(TextColor(ink.into()));
    }
}
