//! What is particular to a browser. `web/page.js` is the other half.

mod alarm;
mod exchange;

use std::panic;

use bevy::{ecs::system::SystemParam, log::LogPlugin, prelude::*, ui::UiSystems};
use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::audio::output::plugin as sound;

use super::{last_chance, rest::IdleTime};
use crate::{
    app::{
        AppSystems, Notice,
        layout::CanFillScreen,
        settings::Settings,
        state::{Pause, PlayState, Screen},
    },
    audio::WantedTune,
    input::{Action, Actions, Device, PointerLock},
    storage::SaveStatus,
    ui::widgets::{Menu, Page},
};

#[wasm_bindgen(js_namespace = breakoutPage)]
extern "C" {
    fn announce(words: &str);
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
    #[wasm_bindgen(js_name = holdPointer)]
    fn hold_pointer(wanted: bool) -> bool;
    #[wasm_bindgen(js_name = takeMotion)]
    fn take_motion() -> f32;
    #[wasm_bindgen(js_name = keepStorage)]
    fn keep_storage();
}

pub fn plugin(app: &mut App) {
    app.add_plugins((alarm::plugin, exchange::plugin))
        .insert_resource(if prefers_touch() { Device::Touch } else { Device::Keyboard })
        .add_systems(Startup, follow_the_browser)
        .add_systems(Update, follow_full_screen)
        .add_systems(PostStartup, show_game)
        // On a phone the page's button would cover cells of the grid.
        .add_systems(OnEnter(Screen::Editor), || offer_full_screen(false))
        .add_systems(OnExit(Screen::Editor), || offer_full_screen(true))
        .add_systems(PreUpdate, follow_pointer_lock.before(AppSystems::ReadDevices))
        .add_systems(PostUpdate, read_aloud.after(UiSystems::Prepare))
        .add_systems(Last, rest_in_silence)
        .add_systems(Last, ask_to_keep_storage.run_if(not(in_state(Pause::Running))));
}

pub fn window() -> Window {
    // The page stops the few keys that would scroll it. The rest belong to the browser.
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

/// As `breakout replay`, to show that a game comes out the same here.
#[wasm_bindgen]
pub fn replay(recording: &str) -> Result<String, String> {
    crate::modes::gauntlet::replay(recording.as_bytes()).map_err(|error| error.to_string())
}

/// Some browsers put this to the player, so it waits for a break and for something to keep.
fn ask_to_keep_storage(status: SaveStatus, mut has_asked: Local<bool>) {
    if !*has_asked && status.has_progress() {
        *has_asked = true;
        keep_storage();
    }
}

/// A browser works as hard to play silence as to play music.
fn rest_in_silence(still: Res<IdleTime>, tune: Res<WantedTune>) {
    rest_sound(still.is_at_rest() && tune.0.is_none());
}

fn follow_the_browser(mut settings: ResMut<Settings>, mut can_fill: ResMut<CanFillScreen>) {
    can_fill.0 = can_fill_screen();
    if settings.reduced_motion.is_none() && prefers_reduced_motion() {
        settings.reduced_motion = Some(true);
    }
}

/// The player can also enter and leave full screen through the page, and the browser can refuse it.
fn follow_full_screen(settings: ResMut<Settings>) {
    let is_on = fill_screen(settings.full_screen);
    settings.map_unchanged(|settings| &mut settings.full_screen).set_if_neq(is_on);
}

fn follow_pointer_lock(
    play: PlayState,
    device: Res<Device>,
    mut lock: ResMut<PointerLock>,
    mut actions: ResMut<Actions>,
) {
    // Once held, the pointer stays held if the player goes on with keys.
    let wanted = super::mouse_steers(&play, if lock.is_held { Device::Mouse } else { *device });
    let locked = hold_pointer(wanted);
    // The browser keeps Escape for itself in a lock, and ends the lock with it.
    if wanted && lock.is_held && !locked {
        actions.pressed.push(Action::Interrupt);
    }
    *lock = PointerLock { is_held: locked, motion: take_motion() };
}

/// Gives a screen reader each new screen, and each move of the highlight.
fn read_aloud(
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    status: SaveStatus,
    notice: Res<Notice>,
    new_pages: Query<Entity, Added<Page>>,
    menus: Query<(&Menu, &Children), Changed<Menu>>,
    page_text: PageText,
) {
    let words_under = |root: Entity| page_text.under(root);
    let mut lines: Vec<String> = Vec::new();
    if screen.is_changed() || pause.is_some_and(|pause| pause.is_changed()) {
        lines.push(format!("{:?}", **screen));
        lines.extend(status.error().map(ToString::to_string));
    }
    if notice.is_changed() {
        lines.extend(notice.0.clone());
    }
    lines.extend(new_pages.iter().map(words_under));
    for (menu, items) in &menus {
        lines.push(format!("Selected: {}", words_under(items[menu.highlighted])));
    }
    if !lines.is_empty() {
        announce(&lines.join("\n"));
    }
}

/// A system parameter that reads the text of a part of the screen.
#[derive(SystemParam)]
struct PageText<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static Text>,
}

impl PageText<'_, '_> {
    fn under(&self, root: Entity) -> String {
        let texts = self.texts.iter_many(self.children.iter_descendants_depth_first(root));
        let parts: Vec<&str> =
            texts.map(|text| text.as_str()).filter(|text| !text.is_empty()).collect();
        parts.join(" ")
    }
}
