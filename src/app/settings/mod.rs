//! What the player has chosen. Screens change the resource, and storage saves each change.

mod bindings;
mod values;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use bindings::{Binding, Bindings, Control, Key, PadButton};
pub use values::{Initials, Percent, Slidable};

/// Every setting. The field names are stored in the save file, so they must not change.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The index of the paddle that was chosen in Paddle Select.
    pub paddle: usize,
    /// The initials that were entered last. A new score has them until the player enters others.
    pub name: Initials,

    pub muted: bool,
    pub music_volume: Percent<0, 100>,
    pub effects_volume: Percent<0, 100>,
    /// Of a phone or a pad. It is on until the player says otherwise.
    pub vibration: Option<bool>,

    pub full_screen: bool,
    /// Scale the picture only by whole numbers.
    pub whole_scaling: bool,
    /// `None` until the player or the browser has stated a preference.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,

    /// Any lower, and a pointer at the window's edge would leave the paddle short of the wall.
    pub mouse_sensitivity: Percent<90, 200>,
    pub stick_sensitivity: Percent<50, 200>,
    pub key_speed: Percent<50, 200>,
    pub keys: Bindings<Key>,
    pub buttons: Bindings<PadButton>,

    // The assists, which make the game easier.
    pub game_speed: Percent<50, 100>,
    pub wide_paddle: bool,
    pub guide_line: bool,
    pub no_bad_capsules: bool,
    pub rewind: bool,
}

impl Settings {
    pub fn vibrates(&self) -> bool {
        self.vibration != Some(false)
    }

    pub fn reduces_motion(&self) -> bool {
        self.reduced_motion == Some(true)
    }
}
