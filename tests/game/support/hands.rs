//! Keyboard, mouse and touch input, sent as the same messages that a window sends.

use bevy::{
    input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    ui_widgets::ScrollIntoView,
    window::WindowFocused,
};
use breakout::{app::layout::Layout, input::LastPress};

use super::Game;

/// What a keyboard reports for a key that types no character.
fn named_key(key: KeyCode) -> Key {
    match key {
        KeyCode::ArrowLeft => Key::ArrowLeft,
        KeyCode::ArrowRight => Key::ArrowRight,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Space => Key::Space,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::ShiftLeft => Key::Shift,
        KeyCode::ControlLeft => Key::Control,
        _ => Key::Unidentified(NativeKey::Unidentified),
    }
}

impl Game {
    /// Makes the game forget the last press, as if the player had paused to read the screen. The
    /// next press then does not count as the second half of a double press.
    pub fn look(&mut self) {
        self.insert_resource(LastPress::default());
    }

    /// Sends one key message, and runs no frame. `printed` is the character that the key types.
    pub fn send_key(&mut self, key_code: KeyCode, printed: Option<char>, state: ButtonState) {
        let repeat = state == Pressed && self.resource::<ButtonInput<KeyCode>>().pressed(key_code);
        let text = printed.map(|letter| letter.to_string().into());
        let logical_key = text.clone().map_or(named_key(key_code), Key::Character);
        let text = text.or((key_code == KeyCode::Space).then(|| " ".into()));
        let window = self.window;
        self.write_message(KeyboardInput { key_code, logical_key, state, text, repeat, window });
    }

    /// Holds a key down until [`Self::release`]. Runs no frame.
    pub fn press(&mut self, key: KeyCode) {
        self.look();
        self.send_key(key, None, Pressed);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.send_key(key, None, Released);
    }

    /// Presses and releases a key, which takes two frames. It never counts as a double press.
    pub fn tap(&mut self, key: KeyCode) {
        self.tap_printed(key, None);
    }

    /// Like [`Self::tap`], for a key that types this character.
    pub fn tap_printed(&mut self, key: KeyCode, printed: Option<char>) {
        self.look();
        self.strike(key, printed);
    }

    /// Presses and releases a key. Unlike [`Self::tap`], this can count as a double press.
    pub fn strike(&mut self, key: KeyCode, printed: Option<char>) {
        for state in [Pressed, Released] {
            self.send_key(key, printed, state);
            self.frames(1);
        }
    }

    /// Types letters, wherever they are on the keyboard.
    pub fn write(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.tap_printed(KeyCode::Unidentified(NativeKeyCode::Unidentified), Some(letter));
        }
    }

    /// Gives the window the keyboard focus, or takes it away.
    pub fn set_focus(&mut self, focused: bool) {
        let window = self.window;
        self.write_message(WindowFocused { window, focused });
        if !focused {
            self.write_message(KeyboardFocusLost);
        }
        self.frames(2);
    }

    /// Gives the window this size in logical pixels, on a screen of this density.
    pub fn resize(&mut self, width: f32, height: f32, density: f32) {
        let window = self.window;
        let resolution = &mut self.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width, height);
        self.frames(3);
    }

    /// Where a point of the canvas is in the window.
    pub fn in_window(&self, point: Vec2) -> Vec2 {
        let layout = self.resource::<Layout>();
        let density = self.get::<Window>(self.window).unwrap().scale_factor();
        (layout.picture.min + point / layout.canvas_per_physical()) / density
    }

    /// Where a label is in the window. A key hint after it, such as " [ESC]", is ignored. If the
    /// label is there more than once, this is the lowest. Its list is scrolled to it if need be.
    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let texts = self.texts();
        let found = texts.iter().filter(|(text, _)| text.split(" [").next() == Some(label));
        let height = |&&(_, text): &&(String, Entity)| self.area_of(text).center().y as i32;
        let Some(&(_, lowest)) = found.max_by_key(height) else {
            panic!("no {label:?} in {:?}", self.words())
        };
        if self.visible_area_of(lowest) != self.area_of(lowest) {
            self.trigger(ScrollIntoView { entity: lowest });
            self.frames(1);
        }
        self.in_window(self.area_of(lowest).center())
    }

    /// Moves the pointer to this position in the window.
    pub fn move_mouse(&mut self, position: Vec2) {
        let window = self.window;
        self.write_message(CursorMoved { window, position, delta: Some(Vec2::ONE) });
        self.frames(1);
    }

    /// Sweeps the mouse from right to left. That pushes the paddle against the left wall, and from
    /// there on it is under the pointer.
    pub fn line_up(&mut self) {
        let canvas = self.resource::<Layout>().canvas.as_vec2();
        for x in [canvas.x - 2.0, 2.0] {
            self.move_mouse(self.in_window(Vec2::new(x, canvas.y / 2.0)));
        }
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window;
        self.write_message(MouseButtonInput { button, state, window });
        self.frames(1);
    }

    /// Clicks wherever the pointer is. It never counts as a double click.
    pub fn click(&mut self) {
        self.look();
        self.mouse_button(MouseButton::Left, Pressed);
        self.mouse_button(MouseButton::Left, Released);
        self.frames(1);
    }

    #[track_caller]
    pub fn click_on(&mut self, label: &str) {
        let place = self.place_of(label);
        self.move_mouse(place);
        self.click();
    }

    /// Sends one touch message, and runs a frame.
    pub fn finger(&mut self, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.write_message(TouchInput { phase, position, window, force: None, id: 1 });
        self.frames(1);
    }

    /// Taps this position in the window. It never counts as a double tap.
    pub fn touch_at(&mut self, position: Vec2) {
        self.look();
        self.finger(TouchPhase::Started, position);
        self.finger(TouchPhase::Ended, position);
        self.frames(1);
    }

    /// Taps a label with a finger.
    #[track_caller]
    pub fn touch(&mut self, label: &str) {
        let place = self.place_of(label);
        self.touch_at(place);
    }

    /// The campaign at its first serve, on a phone.
    pub fn started_on_phone(width: f32, height: f32) -> Self {
        let mut game = Self::new();
        game.become_phone(width, height);
        game.touch("START");
        game.touch("NEON");
        game
    }

    /// Resizes the window to a phone's screen, and sends a touch so that the game lays out for one.
    pub fn become_phone(&mut self, width: f32, height: f32) {
        self.resize(width, height, 3.0);
        self.finger(TouchPhase::Canceled, Vec2::ZERO);
        self.frames(1);
    }
}
