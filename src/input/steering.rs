//! Carries input from frames to ticks. A frame may hold no tick or several, so a press waits here
//! until exactly one tick has used it.

use std::mem::take;

use bevy::prelude::*;

use super::{Action, Actions, Pointer};
use crate::{
    Frame,
    rules::{Intent, Steer},
    state::{Pause, PracticeClock},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Steering>()
        .add_systems(PreUpdate, gather.in_set(Frame::Steer))
        .add_systems(FixedPreUpdate, Steering::write_intent);
}

#[derive(Resource, Default)]
pub struct Steering {
    /// What the mouse or a finger has asked for since the last tick.
    pub pointer: Steer,
    /// The way that is held, and a way that was pressed since the last tick: -1, 0 or 1.
    held: i32,
    tapped: i32,
    last_pressed: i32,
    launch: bool,
    fire: bool,
}

impl Steering {
    pub fn write_intent(mut steering: ResMut<Self>, mut intent: ResMut<Intent>) {
        let (tapped, pointer) = (take(&mut steering.tapped), take(&mut steering.pointer));
        let push = if steering.held != 0 { steering.held } else { tapped };
        let launch = take(&mut steering.launch);
        *intent = Intent {
            steer: if push != 0 { Steer::Push(push.into()) } else { pointer },
            launch,
            fire: launch || steering.fire,
        };
    }
}

fn gather(
    actions: Res<Actions>,
    pointer: Res<Pointer>,
    game: Option<Res<State<Pause>>>,
    practice: Option<Res<State<PracticeClock>>>,
    mut steering: ResMut<Steering>,
) {
    let in_game = game.is_some_and(|state| *state == Pause::Running);
    let practising = practice.is_some_and(|state| *state == PracticeClock::Running);
    if !in_game && !practising {
        // A press that works a menu must not also work the paddle.
        *steering = Steering::default();
    } else if let Some(way) =
        actions.pressed.iter().map(|action| action.sideways()).rfind(|&way| way != 0)
    {
        (steering.tapped, steering.last_pressed) = (way, way);
    }
    steering.held = match [Action::Left, Action::Right].map(|way| actions.held.contains(&way)) {
        [true, true] => steering.last_pressed,
        [left, right] => i32::from(right) - i32::from(left),
    };
    if !in_game {
        return;
    }

    steering.launch |= actions.has(Action::Confirm);
    steering.fire = actions.held.contains(&Action::Confirm) || !pointer.held.is_empty();
    if let Some(position) = pointer.moved_to {
        steering.pointer = Steer::To(position.x.into());
    } else if pointer.drag != 0.0 {
        let waiting = if let Steer::By(distance) = steering.pointer { distance } else { 0.0 };
        steering.pointer = Steer::By(waiting + f64::from(pointer.drag));
    }
}
