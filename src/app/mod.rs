//! What every other folder shares: the screens' states, the order of a frame, the settings, and the
//! names of colours and sprites. It uses no other folder.

pub mod calendar;
pub mod exchange;
mod game_mode;
pub mod layout;
mod notice;
mod palette;
pub mod scenery;
pub mod settings;
mod sprites;
pub mod state;
pub mod words;

use bevy::{input::InputSystems, prelude::*};

pub use game_mode::GameMode;
pub use notice::Notice;
pub use palette::Palette;
pub use sprites::SpriteId;
pub use words::{Catalogue, Phrase};

pub fn plugin(app: &mut App) {
    use AppSystems::*;

    // Input is handled before the frame's state change and ticks, so it shows in the same frame.
    app.configure_sets(
        PreUpdate,
        (ReadDevices, Intercept, UseFocus, Pick, PressWidgets, HandleInput, Steer)
            .chain()
            .after(InputSystems),
    );
    app.configure_sets(Update, (FollowRules, Draw, Sound).chain());

    app.add_plugins((state::plugin, layout::plugin, exchange::plugin))
        .init_resource::<calendar::Calendar>()
        .init_resource::<scenery::Scenery>()
        .init_resource::<Catalogue>()
        .init_resource::<Notice>();
}

/// The steps of a frame, in order. Between `Steer` and `FollowRules`, Bevy changes the states and
/// then runs the frame's ticks of the rules.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AppSystems {
    /// Keys, mouse, touch and gamepads become actions.
    ReadDevices,
    /// Whatever must see the input before the widgets do.
    Intercept,
    /// Actions go to the control that has the focus.
    UseFocus,
    /// Bevy's picking sends clicks, drags and the wheel to the widgets under them.
    Pick,
    /// Shortcuts, held buttons and clicks on nothing become actions.
    PressWidgets,
    /// Each screen responds to the actions that are left.
    HandleInput,
    /// The input that moves the paddle is kept for the next tick.
    Steer,
    /// The screen changes if the rules have moved on, for example to a victory.
    FollowRules,
    /// Sprites and text are updated to show the rules' state.
    Draw,
    /// The rules' events become sounds.
    Sound,
}
