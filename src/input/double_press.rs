//! Ignores the second half of a double press if the first half changed the screen.
//!
//! Each device calls [`LastPress::try_accept`] on a press, so screens need no such check.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::{layout::Layout, state::ScreenChanged};

/// Two presses of a key or pad button within this time are a double press.
const DOUBLE_KEY_TIME: Duration = Duration::from_millis(300);
/// The same, for clicks and taps.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// How long the player must stop pressing before a [`NeedsFreshPress`] page accepts a press.
const FRESH_PRESS_TIME: Duration = Duration::from_millis(600);
/// A frame counts as this long at most, so that a slow one does not hide a double press.
const LONGEST_FRAME: Duration = Duration::from_millis(140);
/// How far apart the two halves can land, in logical pixels.
const MOUSE_TOLERANCE: f32 = 16.0;
const FINGER_TOLERANCE: f32 = 44.0;

/// Marks a page on which one press decides something. It ignores a player who keeps tapping.
#[derive(Component)]
pub struct NeedsFreshPress;

/// A press on any device. Positions are in logical pixels.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press {
    Key(KeyCode),
    Pad(GamepadButton),
    Mouse(MouseButton, Vec2),
    Finger(Vec2),
}

impl Press {
    /// Whether this is the same button as `first`, at about the same position.
    fn repeats(self, first: Self) -> bool {
        match (self, first) {
            (Self::Mouse(button, here), Self::Mouse(first_button, there)) => {
                button == first_button && here.distance(there) <= MOUSE_TOLERANCE
            }
            (Self::Finger(here), Self::Finger(there)) => here.distance(there) <= FINGER_TOLERANCE,
            _ => self == first,
        }
    }

    fn double_press_time(self) -> Duration {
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
    /// Whether the screen has changed since that press.
    pub(super) has_screen_changed: bool,
    /// Whether a [`NeedsFreshPress`] page is open.
    needs_fresh_press: bool,
}

impl LastPress {
    /// Records a press and returns `true`, unless it should be ignored.
    pub(super) fn try_accept(&mut self, press: Press) -> bool {
        let time =
            if self.needs_fresh_press { FRESH_PRESS_TIME } else { press.double_press_time() };
        let is_repeat = self.press.is_some_and(|first| press.repeats(first)) && self.age < time;
        if is_repeat && self.has_screen_changed {
            if self.needs_fresh_press {
                // The wait starts again with each ignored press.
                self.age = Duration::ZERO;
            }
            return false;
        }
        self.record(press);
        true
    }

    /// Records a press without checking it.
    pub(super) fn record(&mut self, press: Press) {
        self.press = Some(press);
        self.age = Duration::ZERO;
        self.has_screen_changed = false;
    }
}

pub(super) fn update_last_press(
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    fresh_press_pages: Query<(), With<NeedsFreshPress>>,
    mut changes: MessageReader<ScreenChanged>,
    mut last: ResMut<LastPress>,
) {
    last.age += time.delta().min(LONGEST_FRAME);
    if changes.read().count() > 0 || layout.is_changed() {
        last.has_screen_changed = true;
    }
    last.needs_fresh_press = !fresh_press_pages.is_empty();
}
