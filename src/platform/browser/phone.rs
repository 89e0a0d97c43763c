//! A phone's habits: its Back button, its screen lock and its vibration. The page's side of this is
//! `breakoutPhone`.

use std::cell::Cell;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::wake;
use crate::{
    app::{
        AppSystems, Notice,
        state::{PlayState, Screen},
    },
    input::{BackButton, Device, Vibration},
    phrase,
};

#[wasm_bindgen(js_namespace = breakoutPhone)]
extern "C" {
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back(wanted: bool);
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(wanted: bool);
    fn vibrate(milliseconds: u32, strength: f32, on_pad: bool);
    #[wasm_bindgen(js_name = isInFrame)]
    fn is_in_frame() -> bool;
}

thread_local! {
    /// Whether Back has been pressed since the last frame.
    static WENT_BACK: Cell<bool> = const { Cell::new(false) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, warn_in_frame)
        .add_systems(PreUpdate, pass_back_on.before(AppSystems::ReadDevices))
        .add_systems(Update, catch_back_beyond_title.run_if(state_changed::<Screen>))
        .add_systems(Update, (stay_awake_in_play, pass_vibrations_on.after(AppSystems::Sound)));
}

/// The page calls this at the browser's or Android's Back.
#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    WENT_BACK.set(true);
    wake::wake();
}

fn pass_back_on(mut presses: MessageWriter<BackButton>) {
    if WENT_BACK.take() {
        presses.write(BackButton);
    }
}

/// A browser may forget what a page has stored while it was inside another site.
fn warn_in_frame(mut notice: ResMut<Notice>) {
    if is_in_frame() {
        notice.show(phrase!("browser-in-frame"));
    }
}

fn catch_back_beyond_title(screen: Res<State<Screen>>) {
    catch_back(*screen != Screen::Title);
}

fn stay_awake_in_play(play: PlayState, mut is_awake: Local<bool>) {
    if *is_awake != play.is_any_clock_running() {
        *is_awake = play.is_any_clock_running();
        keep_awake(*is_awake);
    }
}

fn pass_vibrations_on(device: Res<Device>, mut vibrations: MessageReader<Vibration>) {
    for Vibration { duration, strength } in vibrations.read() {
        vibrate(duration.as_millis() as u32, *strength, *device == Device::Gamepad);
    }
}
