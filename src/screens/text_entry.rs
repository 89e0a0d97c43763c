//! Asks for a line of text, from the keyboard or from keys on the screen.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, state::Screen},
    input::{Action, Actions, Device, Typing},
    ui::widgets::*,
};

const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-' ";
/// LBreakoutHD shows no more.
const MOST_LETTERS: usize = 30;
const DONE: Tool =
    Tool { name: "DONE", action: Action::Pause, key: "ENTER", pad: Some(GamepadButton::Start) };
const ERASE: Tool =
    Tool { name: "ERASE", action: Action::Erase, key: "←", pad: Some(GamepadButton::West) };

pub fn plugin(app: &mut App) {
    let typing = type_from_keyboard.after(AppSystems::ReadDevices).before(AppSystems::PressWidgets);
    app.add_systems(OnEnter(Screen::TextEntry), spawn)
        .add_systems(
            PreUpdate,
            (typing, handle_input.in_set(AppSystems::HandleInput))
                .run_if(in_state(Screen::TextEntry)),
        )
        .add_systems(Update, draw.in_set(AppSystems::Draw).run_if(in_state(Screen::TextEntry)));
}

#[derive(Resource)]
pub struct TextRequest {
    pub title: &'static str,
    pub text: String,
    /// Where to return to. `on_answer` runs after that is set, and may choose another screen.
    pub from: Screen,
    pub on_answer: fn(&mut World, String),
}

pub fn ask_for_text(question: TextRequest, commands: &mut Commands) {
    commands.insert_resource(question);
    commands.insert_resource(NextState::Pending(Screen::TextEntry));
}

#[derive(Component, Clone, Copy)]
struct Letter(char);

#[derive(Component)]
struct Field;

fn spawn(mut commands: Commands, question: Res<TextRequest>) {
    let key = |letter: char| {
        let label = if letter == ' ' { "SPACE".to_owned() } else { letter.to_string() };
        (Letter(letter), grid_item(text(label, Palette::Silver)))
    };
    let field = Node { min_width: px(290), padding: UiRect::all(px(6)), ..row(0.0) };
    let keys = Node { max_width: px(13.0 * (FINGER_SIZE + 4.0)), ..row(2.0) };
    commands.spawn((
        page(Screen::TextEntry),
        Typing,
        children![
            heading(question.title),
            (
                field,
                BackgroundColor(Palette::Navy.into()),
                children![(Field, text("", Palette::White))]
            ),
            (
                Menu { highlighted: 0, flow: Flow::Grid(13) },
                keys,
                children_from(KEYS.chars().map(key))
            ),
            toolbar(&[ERASE, DONE, Tool::of("CANCEL", "{BACK}", Action::Back)]),
        ],
    ));
}

impl TextRequest {
    fn add(&mut self, letter: char) {
        if !letter.is_control() && self.text.chars().count() < MOST_LETTERS {
            self.text.push(letter);
        }
    }
}

/// Here Enter ends the line, and presses no key on the screen.
fn type_from_keyboard(
    mut actions: ResMut<Actions>,
    device: Res<Device>,
    mut question: ResMut<TextRequest>,
) {
    actions.text.chars().for_each(|letter| question.add(letter));
    if *device == Device::Keyboard && actions.has(Action::Confirm) {
        actions.pressed.retain(|&action| action != Action::Confirm);
        actions.pressed.push(DONE.action);
    }
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Letter>,
    mut question: ResMut<TextRequest>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if let Some(Letter(letter)) = chosen.get() {
        question.add(letter);
    }
    for &action in &actions.pressed {
        if action == ERASE.action {
            question.text.pop();
        } else if action == Action::Back || action == DONE.action {
            screen.set(question.from);
        }
    }
    if actions.has(DONE.action) {
        let (on_answer, text) = (question.on_answer, question.text.trim().to_owned());
        commands.queue(move |world: &mut World| on_answer(world, text));
    }
}

fn draw(question: Res<TextRequest>, mut field: Single<&mut Text, With<Field>>) {
    field.set_if_neq(Text(format!("{}_", shorten(&question.text, MOST_LETTERS))));
}
