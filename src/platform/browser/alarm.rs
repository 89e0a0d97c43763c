//! Lets the page wake a game that is at rest.

use std::cell::OnceCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static EVENT_LOOP: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

pub fn plugin(app: &mut App) {
    let proxy = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    EVENT_LOOP.with(|event_loop| _ = event_loop.set(proxy));
}

/// Runs one frame, which decides whether more are needed.
#[wasm_bindgen]
pub fn wake() {
    EVENT_LOOP.with(|event_loop| event_loop.get().map(|it| it.send_event(WinitUserEvent::WakeUp)));
}
