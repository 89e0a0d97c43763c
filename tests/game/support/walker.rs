//! Explores every screen, and checks that a double press or a missed click does no harm there.
//!
//! There is no list of screens. The walker finds them by pressing each control that it sees, so it
//! also checks a screen that has just been added.

use std::collections::{BTreeSet, VecDeque};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    reflect::ReflectRef,
    state::reflect::ReflectState,
};
use breakout::{
    app::{GameMode, layout::Layout, settings::Settings, state::Screen},
    input::{Action, Device},
    modes::gauntlet,
    rules::{
        court::{Phase, Round, Run},
        pieces::Paddle,
    },
    runs::RunSetup,
    screens::settings::InSettings,
    storage::{self, RunId},
    storage::{GauntletRecord, SavedScores},
    ui::widgets::{ClickAnywhere, FocusOnHover, Shortcut},
};

use super::*;

/// How the walker presses controls. With `Keys`, it clicks on a control that has no key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputMethod {
    Mouse,
    Finger,
    Keys,
    Pad,
}

/// One step on a path from the title to another screen.
#[derive(Clone, Copy, Debug)]
enum Step {
    /// Presses the control with this index, in reading order.
    Press(usize),
    TapEnter,
    ClearLevel,
    LoseRun,
}

/// Everything that an accidental press must not change.
#[derive(PartialEq)]
struct Progress {
    documents: Documents,
    settings: Settings,
    run_id: RunId,
    level: u32,
    phase: Phase,
}

/// Something on screen that can be pressed.
#[derive(Clone, Copy)]
struct Control {
    entity: Entity,
    /// Where it is on the canvas.
    area: Rect,
}

/// The input that presses a control.
#[derive(Clone, Copy)]
enum Input {
    Key(KeyCode),
    Letter(char),
    Pad(GamepadButton),
    /// A click or a tap at this place on the canvas.
    Point(Vec2),
}

/// Explores the screens with one input method. See [`Self::walk`].
pub struct Walker {
    pub game: Game,
    store: Memory,
    method: InputMethod,
    /// What is stored at the start of each path.
    start: Documents,
}

/// The saves of a player with a campaign run, a gauntlet run at its last level, an open tier, and a
/// set of two levels of their own.
pub fn saves_with_progress() -> Documents {
    let store = Memory::new();
    let mut game = store.open();
    game.click_through(&["LEVELS", "NEW SET"]);
    game.tap(KeyCode::Space);
    game.click_through(&["MENU", "COPY LEVEL", "MENU", "LEAVE", "BACK"]);
    for labels in [&["GAUNTLET", "NEW RUN", "NEON"][..], &["START", "NEON"]] {
        game.click_through(labels);
        if game.screen() == Screen::Prepare {
            game.prepare();
            game.resource_mut::<Run>().level = gauntlet::LEVELS;
        }
        game.resource_mut::<Run>().score = 700;
        game.tap(KeyCode::KeyP);
        game.click_on("QUIT TO TITLE");
    }
    let record = GauntletRecord { tiers_won: 1, ..default() };
    game.resource_mut::<SavedScores>().add_to_gauntlet_record(record);
    store.documents()
}

impl Walker {
    pub fn new(method: InputMethod, start: Documents) -> Self {
        let store = Memory::of(start.clone());
        let mut game = store.open();
        if method == InputMethod::Finger {
            game.become_phone(375.0, 553.0);
        }
        if method == InputMethod::Pad {
            game.plug_in();
            game.listen();
        }
        Self { game, store, method, start }
    }

    /// Goes back to the title with the starting saves, and takes these steps.
    fn replay(&mut self, path: &[Step]) {
        self.game.resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.game.insert_resource(Settings::default());
        self.game.frames(1);
        self.store = Memory::of(self.start.clone());
        storage::open(&mut self.game, self.store.clone());
        self.game.resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.restore_device();
        self.game.frames(2);
        for &step in path {
            match step {
                Step::Press(index) => {
                    let control = self.controls()[index];
                    let input = self.prepare_press(control);
                    self.game.look();
                    self.send(input);
                }
                Step::TapEnter => self.game.tap(KeyCode::Enter),
                Step::ClearLevel => self.game.clear_level(),
                Step::LoseRun => self.game.lose_run(900),
            }
            self.restore_device();
            // These screens ignore input for their first half second.
            let waits = matches!(
                self.game.screen(),
                Screen::Victory | Screen::GameOver | Screen::Prepare | Screen::Onward
            );
            self.game.seconds(if waits { 0.55 } else { 0.05 });
        }
        self.game.look();
    }

    /// Keeps the layout for touch or a pad after a step by key. The layout follows the last device used.
    fn restore_device(&mut self) {
        if self.method == InputMethod::Finger {
            self.game.insert_resource(Device::Touch);
        }
        if self.method == InputMethod::Pad {
            self.game.insert_resource(Device::Gamepad);
        }
    }

    /// The controls on screen, in reading order.
    fn controls(&mut self) -> Vec<Control> {
        let mut controls = Vec::new();
        for entity in self.game.controls() {
            controls.push(Control { entity, area: self.game.area_of(entity) });
        }
        controls
            .sort_by_key(|Control { area, .. }| (area.center().y as i32, area.center().x as i32));
        controls
    }

    /// The current value of each Bevy state, such as "Pause::Paused". Reflection finds the states,
    /// so they need not be listed here.
    fn states(&self) -> BTreeSet<String> {
        let registry = self.game.resource::<AppTypeRegistry>().read();
        let mut names = BTreeSet::new();
        for (_, state) in registry.iter_with_data::<ReflectState>() {
            // A sub-state has no value while its parent state is elsewhere.
            let Some(value) = state.reflect(&self.game) else { continue };
            let ReflectRef::Enum(variant) = value.reflect_ref() else {
                panic!("every state should be an enum")
            };
            names.insert(format!(
                "{}::{}",
                value.reflect_short_type_path(),
                variant.variant_name()
            ));
        }
        names
    }

    /// A name for the current screen. The walk explores each name once.
    fn screen_name(&mut self) -> String {
        let mut parts = self.states();
        let screen = self.game.screen();
        if self.game.contains_resource::<State<InSettings>>() {
            // The settings are the same whichever screen they were opened from.
            parts.retain(|state| !state.starts_with("Screen"));
        } else if screen == Screen::PaddleSelect {
            // This screen, and those of a run, are explored once for each kind of mode.
            parts.insert(self.game.resource::<RunSetup>().mode.name().to_owned());
        } else if screen == Screen::Prepare {
            // It shows either the routes or an offer.
            parts.insert(self.game.shows("SAFER").to_string());
        } else if self.game.all::<Paddle>().len() == 1 {
            parts.insert(self.game.resource::<GameMode>().name().to_owned());
        } else if screen == Screen::LevelSet {
            // A set that can be deleted has other controls than one that cannot.
            parts.insert(self.game.shows("DELETE").to_string());
        }
        format!("{parts:?}")
    }

    fn progress(&self) -> Progress {
        Progress {
            documents: self.store.documents(),
            settings: self.game.settings().clone(),
            run_id: *self.game.resource::<RunId>(),
            level: self.game.run().level,
            phase: self.game.resource::<Round>().phase,
        }
    }

    /// One click or tap at this place on the canvas, which takes 50 ms.
    fn point_at(&mut self, place: Vec2) {
        let place = self.game.in_window(place);
        if self.method == InputMethod::Finger {
            self.game.finger(TouchPhase::Started, place);
            self.game.seconds(0.05);
            self.game.finger(TouchPhase::Ended, place);
        } else {
            self.game.move_mouse(place);
            self.game.mouse_button(MouseButton::Left, ButtonState::Pressed);
            self.game.seconds(0.05);
            self.game.mouse_button(MouseButton::Left, ButtonState::Released);
        }
    }

    fn send(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.game.strike(key, None),
            // A shortcut goes by the letter typed, so any key with no other use will do.
            Input::Letter(letter) => self.game.strike(KeyCode::F20, Some(letter)),
            Input::Pad(button) => {
                self.game.hold_button(button, true);
                self.game.hold_button(button, false);
            }
            // The canvas may have changed its size since the place was chosen.
            Input::Point(place) => self.point_at(self.game.resource::<Layout>().to_canvas(place)),
        }
    }

    /// Returns the input that presses this control. For keys, it may be focused first.
    fn prepare_press(&mut self, control: Control) -> Input {
        if self.method == InputMethod::Keys
            && let Some(key) = self.prepare_key(control.entity)
        {
            return key;
        }
        if self.method == InputMethod::Pad {
            // The pause button is on no page, and has a pad button of its own.
            let button = if self.focus(control.entity) {
                GamepadButton::South
            } else {
                GamepadButton::Start
            };
            return Input::Pad(button);
        }
        Input::Point(self.game.in_window(control.area.center()))
    }

    /// Returns the control's own key if it has one. Otherwise it focuses the control, for Enter.
    fn prepare_key(&mut self, control: Entity) -> Option<Input> {
        match self.game.get::<Shortcut>(control) {
            Some(&Shortcut(Action::Letter(letter))) => return Some(Input::Letter(letter)),
            Some(Shortcut(Action::Back)) => return Some(Input::Key(KeyCode::Escape)),
            Some(Shortcut(Action::Pause)) => return Some(Input::Key(KeyCode::KeyP)),
            _ => {}
        }
        self.focus(control).then_some(Input::Key(KeyCode::Enter))
    }

    /// Gives a control the focus, and says whether it can have that.
    fn focus(&mut self, control: Entity) -> bool {
        self.game.resource_mut::<InputFocus>().set(control, FocusCause::Navigated);
        self.game.frames(1);
        self.game.get::<TabIndex>(control).is_some()
    }

    /// Presses a control twice, and checks that the second press does no harm. Returns the screen
    /// that the first press led to.
    fn check_double_press(&mut self, path: &[Step], index: usize) -> String {
        self.replay(path);
        let control = self.controls()[index];
        let input = self.prepare_press(control);
        let start = self.screen_name();
        let context = format!("control {index} of {start}, by {:?} after {path:?}", self.method);

        self.send(input);
        self.game.seconds(0.1);
        let screen = self.screen_name();
        let progress = self.progress();
        let has_left_screen = screen != start;
        let is_control_gone = self.game.get_entity(control.entity).is_err();

        self.send(input);
        self.game.seconds(0.1);
        // A control that stays, such as a dial's arrow or UNDO, may be used twice in a row.
        if has_left_screen || is_control_gone {
            assert!(self.progress() == progress, "a second press changed something: {context}");
        }
        if has_left_screen {
            assert_eq!(self.screen_name(), screen, "a second press went on: {context}");
        }
        screen
    }

    /// Clicks all over the screen where there is no control, and checks that nothing changes.
    fn check_misses(&mut self, path: &[Step]) {
        self.replay(path);
        let controls = self.controls();
        // A screen that takes a click anywhere cannot be missed, but then it must offer no choice.
        if self.game.query::<&ClickAnywhere>().iter(&self.game).len() > 0 {
            assert_eq!(self.game.query::<&FocusOnHover>().iter(&self.game).len(), 0);
            return;
        }
        let canvas = self.game.resource::<Layout>().canvas.as_vec2();
        let screen = self.screen_name();
        let progress = self.progress();
        for spot in spots_across(canvas) {
            let is_on_control =
                controls.iter().any(|control| control.area.inflate(1.0).contains(spot));
            if is_on_control {
                continue;
            }
            // The mouse passes over a control on its way, which highlights that control.
            if self.method == InputMethod::Mouse
                && let Some(last) = controls.last()
            {
                self.game.move_mouse(self.game.in_window(last.area.center()));
            }
            self.game.look();
            self.point_at(spot);
            assert_eq!(self.screen_name(), screen, "a miss at {spot} acted on {screen}");
            assert!(self.progress() == progress, "a miss at {spot} acted on {screen}");
        }
    }

    /// The steps that lead on from the current screen without pressing a control.
    fn steps_without_controls(&mut self) -> &'static [Step] {
        let is_serving =
            self.states().contains("Pause::Running") && self.game.screen() == Screen::Serve;
        if is_serving {
            &[Step::TapEnter, Step::ClearLevel, Step::LoseRun]
        } else if self.controls().is_empty() {
            &[Step::TapEnter]
        } else {
            &[]
        }
    }

    /// Checks every screen, in a breadth-first search from the title. Returns the value of each
    /// state that it came to, such as "Pause::Paused".
    pub fn walk(&mut self) -> BTreeSet<String> {
        self.replay(&[]);
        let mut found_screens = BTreeSet::from([self.screen_name()]);
        let mut paths_to_visit = VecDeque::from([Vec::new()]);
        let mut visited_states = BTreeSet::new();
        while let Some(path) = paths_to_visit.pop_front() {
            match self.method {
                InputMethod::Mouse | InputMethod::Finger => self.check_misses(&path),
                InputMethod::Keys => {}
                InputMethod::Pad => {
                    self.replay(&path);
                    assert_pad_reaches_every_control(&mut self.game);
                }
            }
            self.replay(&path);
            visited_states.extend(self.states());
            let control_count = self.controls().len();
            let other_steps = self.steps_without_controls();

            for index in 0..control_count {
                let screen = self.check_double_press(&path, index);
                if found_screens.insert(screen) {
                    paths_to_visit.push_back(extended(&path, Step::Press(index)));
                }
            }
            for &step in other_steps {
                let longer_path = extended(&path, step);
                self.replay(&longer_path);
                if found_screens.insert(self.screen_name()) {
                    paths_to_visit.push_back(longer_path);
                }
            }
        }
        visited_states
    }
}

/// This path with one more step.
fn extended(path: &[Step], step: Step) -> Vec<Step> {
    [path, &[step]].concat()
}

/// Five rows of five points, evenly spread from 2% to 98% of the canvas.
fn spots_across(canvas: Vec2) -> Vec<Vec2> {
    let mut spots = Vec::new();
    for row in 0..5 {
        for column in 0..5 {
            spots.push(canvas * Vec2::new(0.02 + column as f32 * 0.24, 0.02 + row as f32 * 0.24));
        }
    }
    spots
}
