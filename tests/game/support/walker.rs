//! A walk through every screen that presses each control twice, and misses them all.
//!
//! It finds the screens by pressing what it sees.

use std::collections::{BTreeSet, VecDeque};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    reflect::ReflectRef,
    state::reflect::ReflectState,
};
use breakout::{
    app::{GameMode, layout::Layout, settings::Settings, state::Screen},
    editor::EditorPage,
    input::{Action, Device},
    rules::{
        court::{Phase, Round, Run},
        pieces::Paddle,
    },
    runs::RunSetup,
    screens::settings::InSettings,
    storage::{self, RunId},
    ui::widgets::{ClickAnywhere, Clickable, Menu, MenuItem, Shortcut},
};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Finger,
    Keys,
}

/// A way on from a screen.
#[derive(Clone, Copy, Debug)]
enum Step {
    /// The control with this place in reading order.
    Press(usize),
    Enter,
    Clear,
    Lose,
}

/// What a slip could change: the stored documents, the settings, and the run in play.
type Stakes = (Documents, Settings, RunId, u32, Phase);

pub struct Walker {
    pub game: Game,
    store: Memory,
    hand: Hand,
    /// What a player has stored who has much to lose.
    start: Documents,
}

/// Runs in the campaign and the gauntlet, and an own set of two levels.
pub fn much_to_lose() -> Documents {
    let store = Memory::new();
    let mut game = store.open();
    game.click_through(&["LEVELS", "NEW SET"]);
    game.tap(KeyCode::Space);
    game.click_through(&["MENU", "COPY LEVEL", "MENU", "LEAVE", "BACK"]);
    for way in [&["GAUNTLET", "NEW RUN", "NEON"][..], &["START", "NEON"]] {
        game.click_through(way);
        game.resource_mut::<Run>().score = 700;
        game.tap(KeyCode::KeyP);
        game.click_on("QUIT TO TITLE");
    }
    store.documents()
}

impl Walker {
    pub fn new(hand: Hand, start: Documents) -> Self {
        let store = Memory::of(start.clone());
        let mut game = store.open();
        if hand == Hand::Finger {
            game.become_phone(375.0, 553.0);
        }
        Self { game, store, hand, start }
    }

    /// Starts afresh at the title, and takes these steps.
    fn go(&mut self, path: &[Step]) {
        self.game.resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.game.insert_resource(Settings::default());
        self.game.frames(1);
        self.store = Memory::of(self.start.clone());
        storage::open(&mut self.game, self.store.clone());
        self.game.resource_mut::<NextState<Screen>>().set(Screen::Title);
        self.take_in_hand();
        self.game.frames(2);
        for &step in path {
            match step {
                Step::Press(number) => {
                    let (control, place) = self.controls()[number];
                    let key = self.key_for(control);
                    self.game.look();
                    self.press(key, place);
                }
                Step::Enter => self.game.tap(KeyCode::Enter),
                Step::Clear => self.game.clear_level(),
                Step::Lose => self.game.lose_run(900),
            }
            self.take_in_hand();
            let waits =
                matches!(self.game.screen(), Screen::Victory | Screen::GameOver | Screen::Upgrade);
            self.game.seconds(if waits { 0.55 } else { 0.05 });
        }
        self.game.look();
    }

    /// The screens are laid out for the device that was used last.
    fn take_in_hand(&mut self) {
        if self.hand == Hand::Finger {
            self.game.insert_resource(Device::Touch);
        }
    }

    /// Each that is on show, in reading order, with its area on the canvas.
    fn areas(&mut self) -> Vec<(Entity, Rect)> {
        let mut nodes = self
            .game
            .query_filtered::<(Entity, &ComputedNode, &UiGlobalTransform), With<Clickable>>();
        let mut areas: Vec<_> = (nodes.iter(&self.game).filter(|it| !it.1.is_empty()))
            .map(|(entity, node, at)| (entity, Rect::from_center_size(at.translation, node.size())))
            .collect();
        areas.sort_by_key(|(_, area)| (area.center().y as i32, area.center().x as i32));
        areas
    }

    fn controls(&mut self) -> Vec<(Entity, Vec2)> {
        self.areas().into_iter().map(|(entity, area)| (entity, area.center())).collect()
    }

    /// The value of each state that the game has now, such as `Pause::Paused`.
    fn states(&self) -> BTreeSet<String> {
        let types = self.game.resource::<AppTypeRegistry>().read();
        let values =
            types.iter_with_data::<ReflectState>().filter_map(|it| it.1.reflect(&self.game));
        let name = |value: &dyn Reflect| match value.reflect_ref() {
            ReflectRef::Enum(state) => {
                format!("{}::{}", value.reflect_short_type_path(), state.variant_name())
            }
            _ => unreachable!(),
        };
        values.map(name).collect()
    }

    /// A run's screens count once for each kind of mode, and the settings once in all.
    fn screen(&mut self) -> String {
        let mut states = self.states();
        if self.game.contains_resource::<State<InSettings>>() {
            states.retain(|it| !it.starts_with("Screen"));
        } else if self.game.all::<Paddle>().len() == 1 || self.game.screen() == Screen::PaddleSelect
        {
            let mode = match self.game.screen() {
                Screen::PaddleSelect => &self.game.resource::<RunSetup>().mode,
                _ => self.game.resource::<GameMode>(),
            };
            states.insert(mode.name().to_owned());
        } else if self.game.screen() == Screen::LevelSet {
            states.insert(self.game.shows("DELETE").to_string());
        }
        format!("{states:?}")
    }

    fn stakes(&self) -> Stakes {
        let game = &self.game;
        let phase = game.resource::<Round>().phase;
        (self.store.documents(), game.settings().clone(), *game.resource(), game.run().level, phase)
    }

    /// One click or tap, which takes 50 ms.
    fn point_at(&mut self, place: Vec2) {
        let place = self.game.in_window(place);
        if self.hand == Hand::Finger {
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

    fn press(&mut self, key: Option<(KeyCode, Option<char>)>, place: Vec2) {
        match key {
            Some((key, printed)) => self.game.strike(key, printed),
            None => self.point_at(place),
        }
    }

    /// Highlights a control if it is in a menu, and gives the key that presses it.
    fn key_for(&mut self, control: Entity) -> Option<(KeyCode, Option<char>)> {
        if self.hand != Hand::Keys {
            return None;
        }
        if self.game.get::<MenuItem>(control).is_some() {
            let menu = self.game.get::<ChildOf>(control)?.parent();
            let place = self.game.get::<Children>(menu)?.iter().position(|item| item == control)?;
            self.game.get_mut::<Menu>(menu)?.highlighted = place;
            return Some((KeyCode::Enter, None));
        }
        Some(match self.game.get::<Shortcut>(control)?.0 {
            Action::Letter(letter) => (KeyCode::F20, Some(letter)),
            Action::Confirm => (KeyCode::Enter, None),
            Action::Back => (KeyCode::Escape, None),
            Action::Pause => (KeyCode::KeyP, None),
            Action::Erase => (KeyCode::Backspace, None),
            Action::Up => (KeyCode::ArrowUp, None),
            Action::Down => (KeyCode::ArrowDown, None),
            Action::Left => (KeyCode::ArrowLeft, None),
            Action::Right => (KeyCode::ArrowRight, None),
            other => panic!("no key is known for {other:?}"),
        })
    }

    /// Presses a control twice, and gives the screen that the first press led to.
    fn double_press(&mut self, path: &[Step], number: usize) -> String {
        self.go(path);
        let (control, place) = self.controls()[number];
        let key = self.key_for(control);
        let start = self.screen();
        let [once, twice] = [(); 2].map(|()| {
            self.press(key, place);
            self.game.seconds(0.1);
            (self.screen(), self.stakes(), self.game.get_entity(control).is_ok())
        });
        // A control that stays, such as a dial's arrow or UNDO, may be used twice in a row.
        let stays = once.0 == start && once.2;
        let what = format!("control {number} of {start}, by {:?} after {path:?}", self.hand);
        assert!(stays || once.1 == twice.1, "a second press changed something: {what}");
        assert!(
            once.0 == start || once.0 == twice.0,
            "a second press went on to {}: {what}",
            twice.0
        );
        once.0
    }

    /// Clicks where there is no control, after the mouse has passed over the last one.
    fn miss(&mut self, path: &[Step]) {
        self.go(path);
        let areas = self.areas();
        if self.game.query::<&ClickAnywhere>().iter(&self.game).len() > 0 {
            return assert_eq!(self.game.query::<&Menu>().iter(&self.game).len(), 0);
        }
        let canvas = self.game.resource::<Layout>().canvas.as_vec2();
        // There, the grid is the control.
        let is_painting = self
            .game
            .get_resource::<State<EditorPage>>()
            .is_some_and(|it| *it == EditorPage::Painting);
        let spots = (0..25).map(|it| {
            canvas * Vec2::new(0.02 + (it % 5) as f32 * 0.24, 0.02 + (it / 5) as f32 * 0.24)
        });
        let before = (self.screen(), self.stakes());
        for spot in spots.filter(|&spot| !areas.iter().any(|it| it.1.inflate(1.0).contains(spot))) {
            if is_painting && spot.y < 240.0 {
                continue;
            }
            if let Some((_, last)) = areas.last().filter(|_| self.hand == Hand::Mouse) {
                self.game.move_mouse(self.game.in_window(last.center()));
            }
            self.game.look();
            self.point_at(spot);
            assert!(
                (self.screen(), self.stakes()) == before,
                "a miss at {spot} acted on {}",
                before.0
            );
        }
    }

    /// Gives the states that it has met.
    pub fn walk(&mut self) -> BTreeSet<String> {
        self.go(&[]);
        let mut found = BTreeSet::from([self.screen()]);
        let mut to_visit = VecDeque::from([Vec::new()]);
        let mut met = BTreeSet::new();
        while let Some(path) = to_visit.pop_front() {
            if self.hand != Hand::Keys {
                self.miss(&path);
            }
            self.go(&path);
            met.extend(self.states());
            let is_serving =
                self.states().contains("Pause::Running") && self.game.screen() == Screen::Serve;
            let has_no_control = self.controls().is_empty();
            let mut ways: Vec<_> = (0..self.controls().len())
                .map(|it| (Step::Press(it), self.double_press(&path, it)))
                .collect();
            let events = match (is_serving, has_no_control) {
                (true, _) => &[Step::Enter, Step::Clear, Step::Lose][..],
                (_, true) => &[Step::Enter],
                _ => &[],
            };
            for &step in events {
                self.go(&[&path[..], &[step]].concat());
                ways.push((step, self.screen()));
            }
            for (step, screen) in ways {
                if found.insert(screen) {
                    to_visit.push_back([&path[..], &[step]].concat());
                }
            }
        }
        met
    }
}
