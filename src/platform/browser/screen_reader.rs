//! Passes the game's announcements to a screen reader, through a live region of the page.

use bevy::{a11y::AccessibilityRequested, prelude::*};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::screen_reader::Announcement;

#[wasm_bindgen(js_namespace = breakoutPage)]
extern "C" {
    fn announce(words: &str);
}

pub fn plugin(app: &mut App) {
    // A page cannot tell whether a screen reader is running.
    app.world().resource::<AccessibilityRequested>().set(true);
    app.add_systems(Last, pass_announcements);
}

fn pass_announcements(mut announcements: MessageReader<Announcement>) {
    let lines: Vec<&str> = announcements.read().map(|words| words.0.as_str()).collect();
    if !lines.is_empty() {
        announce(&lines.join("\n"));
    }
}
