//! Reads the keyboard, mouse, touch screen and gamepads. The interface gets [`Actions`] and Bevy's
//! picking events in each frame, and the rules get one intent in each tick.

mod action_map;
mod double_press;
mod gamepad;
mod keys;
mod mouse;
mod picking;
mod steering;
mod touch;
mod typed;
mod vibration;

use bevy::{
    picking::pointer::PointerId,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

pub use double_press::{LastPress, NeedsFreshPress};
pub use keys::Typing;
pub use mouse::{Mouse, PointerLock};
pub use steering::Steering;
pub use typed::TypedKey;
pub use vibration::Vibration;

use crate::app::{
    AppSystems,
    layout::{Layout, Shape},
    settings::{Control, Key, PadButton},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<Pointing>()
        .init_resource::<Device>()
        .init_resource::<LastPress>()
        .init_resource::<Mouse>()
        .init_resource::<PointerLock>()
        .init_resource::<touch::Fingers>()
        .init_resource::<gamepad::ButtonDirection>()
        .init_resource::<gamepad::StickMemory>()
        .add_message::<BackButton>()
        .add_plugins((steering::plugin, picking::plugin, vibration::plugin))
        .add_systems(First, clear_last_frame)
        .add_systems(
            PreUpdate,
            (
                double_press::update_last_press,
                detect_interruptions,
                detect_turning,
                read_back_button,
                gamepad::detect_unplugging,
                keys::read,
                mouse::read_motion,
                mouse::track_focus,
                mouse::read_buttons,
                mouse::read_wheel,
                touch::read_events,
                touch::report_held_fingers,
                (gamepad::read_buttons, gamepad::stop_repeating, gamepad::read_stick)
                    .chain()
                    .run_if(gamepad::window_has_focus),
            )
                .chain()
                .in_set(AppSystems::ReadDevices),
        );
}

/// What a key, button or click means, whichever device it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    /// Tab, and Shift+Tab.
    Next,
    Previous,
    PageUp,
    PageDown,
    /// Home and End.
    First,
    Last,
    Confirm,
    Back,
    /// A phone's or a browser's Back. It comes with `Back`, for the screens on which that does not
    /// lead toward the title.
    Leave,
    Skill,
    Pause,
    Rewind,
    Mute,
    FullScreen,
    Erase,
    /// A letter or digit, in upper case.
    Letter(char),
    /// A letter with Ctrl or the system key, in upper case.
    Command(char),
    /// The window lost the focus, or was hidden or turned. Or a pad was unplugged, or the system
    /// key went down.
    Interrupt,
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        match control {
            Control::Left => Self::Left,
            Control::Right => Self::Right,
            Control::Serve => Self::Confirm,
            Control::Skill => Self::Skill,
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

    /// Whether it moves from one control to another.
    fn moves_focus(self) -> bool {
        use Action::*;
        self.is_direction() || matches!(self, Next | Previous | PageUp | PageDown | First | Last)
    }

    /// Whether it only moves something. Such an action is never ignored as a double press.
    fn is_movement(self) -> bool {
        self.moves_focus() || self == Self::Rewind
    }

    /// -1 for left, 1 for right, and otherwise 0.
    pub fn sideways(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
            _ => 0,
        }
    }

    /// -1 for up, 1 for down, and otherwise 0.
    pub fn downward(self) -> i32 {
        match self {
            Self::Up => -1,
            Self::Down => 1,
            _ => 0,
        }
    }
}

/// What the player did in this frame.
#[derive(Resource, Default)]
pub struct Actions {
    /// The actions that began in this frame, in order.
    pub pressed: Vec<Action>,
    /// For each action that came from a letter key: its index in `pressed`, and the letter.
    pub letters: Vec<(usize, char)>,
    /// The actions whose key or button is down.
    pub held: Vec<Action>,
    /// How far a stick leans, from -1 (left) to 1 (right).
    pub lean: f64,
    /// The key and the pad button that went down, for rebinding.
    pub key: Option<Key>,
    pub button: Option<PadButton>,
    /// The key presses for a text field: all but the second half of a double press.
    pub typed: Vec<TypedKey>,
}

impl Actions {
    pub fn has(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// The number of presses of right, minus the number of presses of left.
    pub fn sideways(&self) -> i32 {
        self.pressed.iter().map(|action| action.sideways()).sum()
    }

    /// The number of presses of down, minus the number of presses of up.
    pub fn downward(&self) -> i32 {
        self.pressed.iter().map(|action| action.downward()).sum()
    }
}

/// What the mouse and fingers did in this frame, in canvas pixels.
#[derive(Resource, Default)]
pub struct Pointing {
    /// Where the mouse is, if it moved in this frame.
    pub moved_to: Option<Vec2>,
    /// How far the mouse moved to the right. The first report of its position does not count.
    pub mouse_travel: f32,
    /// Where a button went down, or a finger tapped.
    pub click: Option<Vec2>,
    pub clicked_by: PointerId,
    /// Where a button or fingers are down.
    pub held: Vec<Vec2>,
    /// Where the right button is down.
    pub held_right: Option<Vec2>,
    /// How far fingers slid to the right.
    pub finger_drag: f32,
    /// All of it, in order, for Bevy's picking.
    steps: Vec<picking::PointerStep>,
}

/// The device that was used last. Hints on screen are worded for it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

/// The platform sends this for a phone's or a browser's Back.
#[derive(Message)]
pub struct BackButton;

fn read_back_button(mut presses: MessageReader<BackButton>, mut actions: ResMut<Actions>) {
    if presses.read().count() > 0 {
        actions.pressed.extend([Action::Back, Action::Leave]);
    }
}

fn clear_last_frame(mut actions: ResMut<Actions>, mut pointer: ResMut<Pointing>) {
    *actions = Actions::default();
    *pointer = Pointing::default();
}

/// Sends [`Action::Interrupt`] when the window loses the focus or is hidden.
fn detect_interruptions(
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

/// Sends [`Action::Interrupt`] when a wide window becomes upright, or an upright one wide.
fn detect_turning(layout: Res<Layout>, mut last_shape: Local<Shape>, mut actions: ResMut<Actions>) {
    if *last_shape != layout.window_shape() {
        *last_shape = layout.window_shape();
        actions.pressed.push(Action::Interrupt);
    }
}
