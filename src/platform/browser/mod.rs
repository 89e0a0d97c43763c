//! What the game needs only in a browser. The functions that it calls in the page are in
//! `web/page.js`.

mod exchange;
mod focus;
mod keys;
mod phone;
mod screen_reader;
mod text_field;
mod wake;

use std::panic;

use bevy::{log::LogPlugin, prelude::*};
use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::audio::output::plugin as sound;

use super::{last_chance, rest::IdleTime};
use crate::{
    app::{
        AppSystems,
        layout::CanFillScreen,
        settings::Settings,
        state::{Pause, PlayState, Screen},
    },
    audio::{Sound, WantedTune},
    input::{Action, Actions, Device, PointerLock},
    storage::SaveStatus,
};

#[wasm_bindgen(js_namespace = breakoutPage)]
extern "C" {
    fn fail(message: &str);
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = prefersTouch)]
    fn prefers_touch() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = canFillScreen)]
    fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(wanted: bool) -> bool;
    #[wasm_bindgen(js_name = offerFullScreen)]
    fn offer_full_screen(offered: bool);
    #[wasm_bindgen(js_name = restSound)]
    fn rest_sound(is_silent: bool);
    #[wasm_bindgen(js_name = canPlaySound)]
    fn can_play_sound() -> bool;
    #[wasm_bindgen(js_name = holdPointer)]
    fn hold_pointer(wanted: bool) -> bool;
    #[wasm_bindgen(js_name = takeMotion)]
    fn take_motion() -> f32;
    #[wasm_bindgen(js_name = keepStorage)]
    fn keep_storage();
}

pub fn plugin(app: &mut App) {
    app.add_plugins((wake::plugin, exchange::plugin, screen_reader::plugin))
        .add_plugins((focus::plugin, keys::plugin, phone::plugin, text_field::plugin))
        .insert_resource(if prefers_touch() { Device::Touch } else { Device::Keyboard })
        .add_systems(Startup, read_browser_preferences)
        .add_systems(Update, follow_full_screen)
        .add_systems(PostStartup, show_game)
        // On a phone the page's button would cover part of the editor.
        .add_systems(OnEnter(Screen::Editor), || offer_full_screen(false))
        .add_systems(OnExit(Screen::Editor), || offer_full_screen(true))
        .add_systems(PreUpdate, follow_pointer_lock.before(AppSystems::ReadDevices))
        .add_systems(Update, drop_early_sounds.in_set(AppSystems::Sound))
        .add_systems(Last, suspend_silent_audio)
        .add_systems(Last, ask_to_keep_storage.run_if(not(in_state(Pause::Running))));
}

pub fn window() -> Window {
    // The page stops the few keys that would scroll or search it. The rest belong to the browser.
    Window { canvas: Some("#game".to_owned()), prevent_default_event_handling: false, ..default() }
}

pub fn log() -> LogPlugin {
    LogPlugin::default()
}

pub fn explain_failures() {
    panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
}

/// The page calls this as it is hidden or closed.
#[wasm_bindgen]
pub fn save() {
    last_chance::save();
}

/// Does what `breakout replay` does, so that a test can compare the browser with the desktop.
#[wasm_bindgen]
pub fn replay(recording: &str) -> Result<String, String> {
    crate::modes::gauntlet::replay(recording.as_bytes()).map_err(|error| error.to_string())
}

/// Asks the browser not to delete the saved data. Some browsers show the player a prompt for that,
/// so it waits for a break in play, and until there is something to keep.
fn ask_to_keep_storage(status: SaveStatus, mut has_asked: Local<bool>) {
    if !*has_asked && status.has_progress() {
        *has_asked = true;
        keep_storage();
    }
}

/// Drops sounds until the browser lets the page play them. They would all play at the first click.
fn drop_early_sounds(mut sounds: ResMut<Messages<Sound>>) {
    if !sounds.is_empty() && !can_play_sound() {
        sounds.clear();
    }
}

/// Suspends the page's audio while nothing sounds, because playing silence costs as much as music.
fn suspend_silent_audio(idle: Res<IdleTime>, tune: Res<WantedTune>) {
    rest_sound(idle.is_at_rest() && tune.0.is_none());
}

/// Asks the browser whether it has full screen, and whether the player prefers reduced motion.
fn read_browser_preferences(mut settings: ResMut<Settings>, mut can_fill: ResMut<CanFillScreen>) {
    can_fill.0 = can_fill_screen();
    if settings.reduced_motion.is_none() && prefers_reduced_motion() {
        settings.reduced_motion = Some(true);
    }
}

/// The player can also enter and leave full screen through the page, and the browser can refuse it.
fn follow_full_screen(mut settings: ResMut<Settings>) {
    let is_on = fill_screen(settings.full_screen);
    if settings.full_screen != is_on {
        settings.full_screen = is_on;
    }
}

/// Locks the pointer while the mouse steers, and passes on how far it has moved.
fn follow_pointer_lock(
    play: PlayState,
    device: Res<Device>,
    mut lock: ResMut<PointerLock>,
    mut actions: ResMut<Actions>,
) {
    // Once held, the pointer stays held if the player goes on with keys.
    let wanted = super::mouse_steers(&play, if lock.is_locked { Device::Mouse } else { *device });
    let locked = hold_pointer(wanted);
    // Escape ends the lock, and the game never sees that key. So losing the lock pauses.
    if wanted && lock.is_locked && !locked {
        actions.pressed.push(Action::Interrupt);
    }
    *lock = PointerLock { is_locked: locked, motion: take_motion() };
}
