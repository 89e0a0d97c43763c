//! What a screen reader hears. Each control's role, name and value is in its `AccessibilityNode`.
//! On the desktop, Bevy hands those nodes to AccessKit. A web page gets [`Announcement`]s instead.

mod announcements;
mod nodes;
mod requests;

use accesskit::Role;
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    prelude::*,
};

pub use announcements::Announcement;

use super::WidgetSystems;
use crate::app::Phrase;

pub fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, WidgetSystems::Describe.run_if(is_listening)).add_plugins((
        nodes::plugin,
        announcements::plugin,
        requests::plugin,
    ));
}

/// A run condition: a screen reader has asked what is on screen.
fn is_listening(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

/// A control's name, if that is not the text on it.
#[derive(Component)]
pub struct SpokenName(pub Phrase);

/// A control's value, in words.
#[derive(Component, PartialEq)]
pub struct SpokenValue(pub Phrase);

/// The text in this node is read out whenever it changes.
#[derive(Component, Default)]
pub struct Announced {
    last_text: String,
}

/// Says what kind of control a node is, where no widget of Bevy's does.
pub fn role(role: Role) -> AccessibilityNode {
    accesskit::Node::new(role).into()
}
