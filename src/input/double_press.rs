//! The second half of a double press never acts on a screen that the first half has opened.
//!
//! Each device asks [`LastPress::admits`] as a button goes down, so no screen has to think of it.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::{layout::Layout, state::ScreenChanged};

/// The longest time from the first half to the second: of a key or pad button, and of a click or tap.
const DOUBLE_KEY_TIME: Duration = Duration::from_millis(300);
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// The pause in the pressing that a [`NeedsFreshPress`] page waits for.
const DELIBERATE_TIME: Duration = Duration::from_millis(600);
/// A new screen can be slow to build, which must not make a quick second press look late.
const LONGEST_FRAME: Duration = Duration::from_millis(140);
/// How far apart the two halves can land, in logical pixels.
const MOUSE_SLIP: f32 = 16.0;
const FINGER_SLIP: f32 = 44.0;

/// Marks a page on which one press decides something. A player who keeps tapping does not get past it.
#[derive(Component)]
pub struct NeedsFreshPress;

/// A pointer's place is in logical pixels.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press {
    Key(KeyCode),
    Pad(GamepadButton),
    Mouse(MouseButton, Vec2),
    Finger(Vec2),
}

impl Press {
    fn repeats(self, first: Self) -> bool {
        match (self, first) {
            (Self::Mouse(a, here), Self::Mouse(b, there)) => {
                a == b && here.distance(there) <= MOUSE_SLIP
            }
            (Self::Finger(here), Self::Finger(there)) => here.distance(there) <= FINGER_SLIP,
            _ => self == first,
        }
    }

    fn double_time(self) -> Duration {
        match self {
            Self::Key(_) | Self::Pad(_) => DOUBLE_KEY_TIME,
            Self::Mouse(..) | Self::Finger(_) => DOUBLE_CLICK_TIME,
        }
    }
}

/// The last press that was allowed to act.
#[derive(Resource, Default)]
pub struct LastPress {
    press: Option<Press>,
    age: Duration,
    pub(super) has_screen_changed: bool,
    is_page_deliberate: bool,
}

impl LastPress {
    /// Whether this press may act.
    pub(super) fn admits(&mut self, press: Press) -> bool {
        let time = if self.is_page_deliberate { DELIBERATE_TIME } else { press.double_time() };
        let is_repeat = self.press.is_some_and(|first| press.repeats(first)) && self.age < time;
        if !(is_repeat && self.has_screen_changed) {
            self.note(press);
            return true;
        }
        if self.is_page_deliberate {
            self.age = Duration::ZERO;
        }
        false
    }

    /// Notes a press that acts in any case.
    pub(super) fn note(&mut self, press: Press) {
        (self.press, self.age, self.has_screen_changed) = (Some(press), Duration::ZERO, false);
    }
}

pub(super) fn follow_screens(
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    deliberate_pages: Query<(), With<NeedsFreshPress>>,
    mut changes: MessageReader<ScreenChanged>,
    mut last: ResMut<LastPress>,
) {
    last.age += time.delta().min(LONGEST_FRAME);
    last.has_screen_changed |= changes.read().count() > 0 || layout.is_changed();
    last.is_page_deliberate = !deliberate_pages.is_empty();
}
