//! Asks for a line of text, from the keyboard or from keys on the screen.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, state::Screen},
    input::{Action, Actions, Device, Typing},
    ui::widgets::*,
};

/// The keys on the screen.
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-' ";
/// The longest name that LBreakoutHD, which reads the same level files, can show.
const MAX_LETTERS: usize = 30;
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

/// What this screen asks for, the text so far, and what to do with the result.
#[derive(Resource)]
pub struct TextRequest {
    pub title: &'static str,
    pub text: String,
    /// Where to return to. `on_done` runs after that is set, and may choose another screen.
    pub return_to: Screen,
    pub on_done: fn(&mut World, String),
}

/// Opens this screen.
pub fn ask_for_text(request: TextRequest, commands: &mut Commands) {
    commands.insert_resource(request);
    commands.insert_resource(NextState::Pending(Screen::TextEntry));
}

/// A key on the screen.
#[derive(Component, Clone, Copy)]
struct Letter(char);

/// The text that shows what has been typed.
#[derive(Component)]
struct TextField;

fn spawn(mut commands: Commands, request: Res<TextRequest>) {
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
            heading(request.title),
            (
                field,
                BackgroundColor(Palette::Navy.into()),
                children![(TextField, text("", Palette::White))]
            ),
            (
                Menu { highlighted: 0, flow: Flow::Grid(13) },
                keys,
                children_from(CHARACTERS.chars().map(key))
            ),
            toolbar(&[ERASE, DONE, Tool::for_action("CANCEL", "{BACK}", Action::Back)]),
        ],
    ));
}

impl TextRequest {
    fn add(&mut self, letter: char) {
        if !letter.is_control() && self.text.chars().count() < MAX_LETTERS {
            self.text.push(letter);
        }
    }
}

/// Adds the typed characters. Enter means DONE here, so it does not press the highlighted key.
fn type_from_keyboard(
    mut actions: ResMut<Actions>,
    device: Res<Device>,
    mut request: ResMut<TextRequest>,
) {
    for letter in actions.text.chars() {
        request.add(letter);
    }
    if *device == Device::Keyboard && actions.has(Action::Confirm) {
        actions.pressed.retain(|&action| action != Action::Confirm);
        actions.pressed.push(DONE.action);
    }
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<Letter>,
    mut request: ResMut<TextRequest>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if let Some(Letter(letter)) = chosen.get() {
        request.add(letter);
    }
    for &action in &actions.pressed {
        if action == ERASE.action {
            request.text.pop();
        } else if action == Action::Back || action == DONE.action {
            screen.set(request.return_to);
        }
    }
    if actions.has(DONE.action) {
        let on_done = request.on_done;
        let text = request.text.trim().to_owned();
        commands.queue(move |world: &mut World| on_done(world, text));
    }
}

fn draw(request: Res<TextRequest>, mut field: Single<&mut Text, With<TextField>>) {
    field.set_if_neq(Text(format!("{}_", shorten(&request.text, MAX_LETTERS))));
}
