//! Carries input from frames to ticks. A frame may hold no tick or several, so a press waits here
//! until exactly one tick has used it.

use std::mem::take;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Action, Actions, Device, Mouse, PointerLock, Pointing};
use crate::{
    app::{
        AppSystems,
        layout::Layout,
        settings::Settings,
        state::{Pause, PlayState},
    },
    rules::{
        court::{Court, Intent, Player, Steer},
        pieces::{Paddle, Paddles},
        powers::Effects,
    },
};

/// A stick that leans all the way gives this multiple of the court's key speed, before the player's
/// sensitivity setting.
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
                .in_set(AppSystems::Steer),
        )
        .add_systems(FixedPreUpdate, Steering::write_intent);
}

/// The input for the paddle that is waiting for the next tick.
#[derive(Resource, Default)]
pub struct Steering {
    /// What the mouse or a finger has asked for since the last tick.
    pub pointer: Steer,
    /// The direction that is held: -1 for left, 1 for right, or 0.
    held: i32,
    /// A direction that was pressed since the last tick, even if it was released again.
    tapped: i32,
    /// The direction that wins while both are held.
    last_pressed: i32,
    /// Multiples of the court's key speed: for a key, and for the stick as it leans now.
    key_push: f64,
    stick_push: f64,
    /// The button went down since the last tick. That serves, or shoots a drill.
    launch: bool,
    /// The button is down now. That fires the gun.
    fire: bool,
    /// The skill's button went down since the last tick.
    skill: bool,
}

impl Steering {
    /// The player whose paddle the devices move.
    pub const PLAYER: Player = Player::ONE;

    /// Turns what has been gathered into the paddle's intent for one tick.
    pub fn write_intent(mut steering: ResMut<Self>, mut paddles: Query<(&Paddle, &mut Intent)>) {
        let tapped = take(&mut steering.tapped);
        let pointer = take(&mut steering.pointer);
        let launch = take(&mut steering.launch);
        let skill = take(&mut steering.skill);
        let direction = if steering.held != 0 { steering.held } else { tapped };
        let push = if direction != 0 {
            f64::from(direction) * steering.key_push
        } else {
            steering.stick_push
        };
        let steer = if push != 0.0 { Steer::Push(push) } else { pointer };
        for (paddle, mut intent) in &mut paddles {
            if paddle.player == Self::PLAYER {
                *intent = Intent { steer, launch, fire: launch || steering.fire, skill };
            }
        }
    }
}

/// Adds this frame's input to what waits for the next tick.
fn gather(
    actions: Res<Actions>,
    pointer: Res<Pointing>,
    settings: Res<Settings>,
    play: PlayState,
    mut steering: ResMut<Steering>,
) {
    if !play.is_any_clock_running() {
        // A press that works a menu must not also work the paddle.
        *steering = Steering::default();
    } else {
        for action in &actions.pressed {
            let direction = action.sideways();
            if direction != 0 {
                steering.tapped = direction;
                steering.last_pressed = direction;
            }
        }
    }
    let holds_left = actions.held.contains(&Action::Left);
    let holds_right = actions.held.contains(&Action::Right);
    steering.held = match (holds_left, holds_right) {
        (true, true) => steering.last_pressed,
        (true, false) => -1,
        (false, true) => 1,
        (false, false) => 0,
    };
    // A mode that ticks the rules itself, as practice does, gets only keys and the stick, at the
    // court's own speeds. The rest of this function is for a run that is not paused.
    steering.key_push = 1.0;
    steering.stick_push = actions.lean;
    if !play.is_running() {
        return;
    }

    steering.key_push = settings.key_speed.factor();
    steering.stick_push *= FULL_LEAN * settings.stick_sensitivity.factor();
    if actions.has(Action::Confirm) {
        steering.launch = true;
    }
    steering.skill |= actions.has(Action::Skill);
    steering.fire = actions.held.contains(&Action::Confirm) || !pointer.held.is_empty();
    if pointer.finger_drag != 0.0 {
        let waiting = if let Steer::By(distance) = steering.pointer { distance } else { 0.0 };
        steering.pointer = Steer::By(waiting + f64::from(pointer.finger_drag));
    }
}

/// Moves the paddle as far as the mouse has moved, and not to where the pointer is. So the paddle
/// never jumps after keys, a pause or the freeze effect have separated the two. They line up again
/// at a wall.
fn follow_mouse(
    time: Res<Time<Virtual>>,
    mouse: MouseSteering,
    court: Res<Court>,
    effects: Res<Effects>,
    paddles: Paddles,
    mut steering: ResMut<Steering>,
) {
    let paddle = paddles.of(Steering::PLAYER);
    let x = paddle.destination(steering.pointer, &court, &effects);
    let gain = mouse.settings.mouse_sensitivity.factor();
    let mut distance = f64::from(mouse.pointer.mouse_travel) * gain;

    // The paddle is at a wall if it cannot go one unit further out. There it waits until a pointer
    // that has gone past it comes back. A locked pointer has no position to wait for.
    let outward = (x - court.middle()).signum();
    let is_at_wall = court.keep_inside(x + outward, paddle.width) == x;
    if is_at_wall && !mouse.lock.is_locked {
        let pointed_at =
            court.middle() + (f64::from(mouse.state.position.x) - court.middle()) * gain;
        let back_to_pointer = ((pointed_at - x) * outward).min(0.0);
        distance = (distance * outward).max(back_to_pointer) * outward;
    }
    // A pointer at the window's edge can go no further, so the paddle glides on to that wall.
    distance += f64::from(mouse.state.edge(&mouse.layout)) * EDGE_SPEED * time.delta_secs_f64();
    if distance != 0.0 {
        steering.pointer = Steer::To(x + distance);
    }
}

/// Where the mouse is, how it has moved, and how strongly that should move the paddle.
#[derive(SystemParam)]
struct MouseSteering<'w> {
    state: Res<'w, Mouse>,
    pointer: Res<'w, Pointing>,
    lock: Res<'w, PointerLock>,
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
}
