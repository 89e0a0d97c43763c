//! Keys, mouse, touch and gamepads become [`Actions`] for the screens, and one intent a tick for the rules.

mod double_press;
mod gamepad;
mod keys;
mod meaning;
mod mouse;
mod steering;
mod touch;

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

pub use double_press::{LastPress, NeedsFreshPress};
pub use keys::Typing;
pub use mouse::{Mouse, PointerLock};
pub use steering::Steering;

use crate::app::{
    AppSystems,
    settings::{Control, Key, PadButton},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<Pointer>()
        .init_resource::<Device>()
        .init_resource::<LastPress>()
        .init_resource::<Mouse>()
        .init_resource::<PointerLock>()
        .add_plugins(steering::plugin)
        .add_systems(First, forget_last_frame)
        .add_systems(
            PreUpdate,
            (
                double_press::follow_screens,
                notice_interruptions,
                gamepad::notice_unplugging,
                keys::read,
                mouse::read_motion,
                mouse::read_buttons,
                touch::read,
                gamepad::read,
            )
                .chain()
                .in_set(AppSystems::ReadDevices),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Rewind,
    Mute,
    FullScreen,
    Erase,
    /// A letter or digit, in upper case.
    Letter(char),
    /// A letter with Ctrl or the system key, in upper case.
    Command(char),
    /// The window lost the focus or was hidden, a pad was unplugged, or the system key went down.
    Interrupt,
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        match control {
            Control::Left => Self::Left,
            Control::Right => Self::Right,
            Control::Serve => Self::Confirm,
            Control::Pause => Self::Pause,
            Control::Rewind => Self::Rewind,
            Control::Mute => Self::Mute,
        }
    }
}

impl Action {
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// Whether it only moves something. It decides nothing, and must work even as a screen changes.
    fn is_movement(self) -> bool {
        self.is_direction() || self == Self::Rewind
    }

    /// -1 for left, 1 for right, and otherwise 0.
    pub fn sideways(self) -> i32 {
        i32::from(self == Self::Right) - i32::from(self == Self::Left)
    }

    /// -1 for up, 1 for down, and otherwise 0.
    pub fn downward(self) -> i32 {
        i32::from(self == Self::Down) - i32::from(self == Self::Up)
    }
}

/// What the player did in this frame.
#[derive(Resource, Default)]
pub struct Actions {
    /// In the order in which they happened.
    pub pressed: Vec<Action>,
    /// The letters printed on the keys behind some of those, by their place in `pressed`.
    pub letters: Vec<(usize, char)>,
    pub held: Vec<Action>,
    /// How far a stick leans, from -1 (left) to 1 (right).
    pub lean: f64,
    /// The key and the pad button that went down, for rebinding.
    pub key: Option<Key>,
    pub button: Option<PadButton>,
    /// The characters that were typed.
    pub text: String,
}

impl Actions {
    pub fn has(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// Presses of right, less presses of left.
    pub fn sideways(&self) -> i32 {
        self.pressed.iter().map(|action| action.sideways()).sum()
    }

    pub fn downward(&self) -> i32 {
        self.pressed.iter().map(|action| action.downward()).sum()
    }
}

/// What the mouse and fingers did in this frame, in canvas pixels.
#[derive(Resource, Default)]
pub struct Pointer {
    /// Where the mouse went, if it moved. A mouse at rest asks for nothing.
    pub moved_to: Option<Vec2>,
    /// How far the mouse went to the right. A pointer that has only just been found went nowhere.
    pub travel: f32,
    /// Where a button went down, or a finger tapped.
    pub click: Option<Vec2>,
    /// Where a button or fingers are down.
    pub held: Vec<Vec2>,
    /// Where the right button is down.
    pub held_right: Option<Vec2>,
    /// How far fingers slid to the right.
    pub drag: f32,
}

/// The device that was used last. Hints name it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

fn forget_last_frame(mut actions: ResMut<Actions>, mut pointer: ResMut<Pointer>) {
    *actions = Actions::default();
    *pointer = Pointer::default();
}

fn notice_interruptions(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut actions: ResMut<Actions>,
) {
    // Some platforms never report that a window is hidden, and others report only that.
    let unfocused = focus.read().filter(|message| !message.focused).count();
    let hidden = occlusion.read().filter(|message| message.occluded).count();
    if unfocused + hidden > 0 {
        actions.pressed.push(Action::Interrupt);
    }
}
