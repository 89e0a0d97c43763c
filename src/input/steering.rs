//! Carries input from frames to ticks. A frame may hold no tick or several, so a press waits here
//! until exactly one tick has used it.

use std::mem::take;

use bevy::prelude::*;

use super::{Action, Actions, Device, Mouse, Pointer, PointerLock};
use crate::{
    Frame,
    rules::{
        Intent, Steer,
        court::{self, Court},
        effects::Effects,
        paddle::Paddle,
    },
    settings::Settings,
    state::{Pause, Running},
};

/// A stick that leans all the way is this much faster than a key.
const FULL_LEAN: f64 = 1.25;
/// How fast the paddle goes on to the wall while the pointer rests at an edge, in units a second.
const EDGE_SPEED: f64 = 900.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Steering>()
        .add_systems(
            PreUpdate,
            (
                gather,
                follow_mouse
                    .run_if(in_state(Pause::Running).and_then(resource_equals(Device::Mouse))),
            )
                .chain()
                .in_set(Frame::Steer),
        )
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
    /// Multiples of the court's key speed: for a key, and for the stick as it leans now.
    key_push: f64,
    stick_push: f64,
    launch: bool,
    fire: bool,
}

impl Steering {
    pub fn write_intent(mut steering: ResMut<Self>, mut intent: ResMut<Intent>) {
        let (tapped, pointer) = (take(&mut steering.tapped), take(&mut steering.pointer));
        let way = if steering.held != 0 { steering.held } else { tapped };
        let push = if way != 0 { f64::from(way) * steering.key_push } else { steering.stick_push };
        let launch = take(&mut steering.launch);
        *intent = Intent {
            steer: if push != 0.0 { Steer::Push(push) } else { pointer },
            launch,
            fire: launch || steering.fire,
        };
    }
}

fn gather(
    actions: Res<Actions>,
    pointer: Res<Pointer>,
    (settings, running): (Res<Settings>, Running),
    mut steering: ResMut<Steering>,
) {
    if !running.any() {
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
    // The practice court's speeds are part of its exercise.
    (steering.key_push, steering.stick_push) = (1.0, actions.lean);
    if !running.game() {
        return;
    }

    steering.key_push = settings.key_speed.factor();
    steering.stick_push *= FULL_LEAN * settings.stick_sensitivity.factor();
    steering.launch |= actions.has(Action::Confirm);
    steering.fire = actions.held.contains(&Action::Confirm) || !pointer.held.is_empty();
    if pointer.drag != 0.0 {
        let waiting = if let Steer::By(distance) = steering.pointer { distance } else { 0.0 };
        steering.pointer = Steer::By(waiting + f64::from(pointer.drag));
    }
}

/// The paddle goes on from where it is, as far as the mouse goes. So it never jumps to the pointer
/// after keys, a pause or a freeze have parted the two. A wall brings them into line again.
fn follow_mouse(
    time: Res<Time<Virtual>>,
    (pointer, mouse, lock): (Res<Pointer>, Res<Mouse>, Res<PointerLock>),
    settings: Res<Settings>,
    (court, effects, paddle): (Res<Court>, Res<Effects>, Single<&Paddle>),
    mut steering: ResMut<Steering>,
) {
    let (middle, gain) = (court::SIZE.x / 2.0, settings.mouse_sensitivity.factor());
    let x = paddle.destination(steering.pointer, &court, &effects);
    let mut distance = f64::from(pointer.travel) * gain;

    // At a wall, the paddle waits for a pointer that has gone on past it to come back.
    let pointed_at = middle + (f64::from(mouse.position.x) - middle) * gain;
    let outward = (x - middle).signum();
    let is_at_wall = court.keep_inside(x + outward, paddle.width) == x;
    if is_at_wall && !lock.is_held {
        let back_to_pointer = ((pointed_at - x) * outward).min(0.0);
        distance = (distance * outward).max(back_to_pointer) * outward;
    }
    distance += f64::from(mouse.edge()) * EDGE_SPEED * time.delta_secs_f64();
    if distance != 0.0 {
        steering.pointer = Steer::To(x + distance);
    }
}
