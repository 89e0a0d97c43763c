//! While nothing moves, the game runs no frames. This lets the page start them again.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

pub fn plugin(app: &mut App) {
    let proxy = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    EVENT_LOOP.set(Some(proxy));
}

/// Runs one frame, which decides whether more are needed.
#[wasm_bindgen]
pub fn wake() {
    EVENT_LOOP.with_borrow(|event_loop| {
        if let Some(event_loop) = event_loop {
            // This fails only after the game has ended.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    });
}
