//! Asks for a line of text.

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit},
};

use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::{Action, Actions, Device, TypedKey, Typing},
    phrase,
    ui::widgets::*,
};

/// The letters on the screen, for a player with no keyboard.
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-' ";
const DIGITS: &str = "0123456789";
const DONE: Tool = Tool {
    name: phrase!("done"),
    action: Action::Confirm,
    key: Some(phrase!("shortcut-ok")),
    pad: Some(GamepadButton::Start),
};
const ERASE: Tool = Tool {
    name: phrase!("text-erase"),
    action: Action::Erase,
    key: None,
    pad: Some(GamepadButton::West),
};
const CANCEL: Tool =
    Tool::for_action(phrase!("text-cancel"), phrase!("shortcut-back"), Action::Back);

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::TextEntry);
    app.add_systems(OnEnter(Screen::TextEntry), spawn)
        .add_systems(PreUpdate, handle_input.in_set(AppSystems::HandleInput).run_if(is_open()))
        .add_systems(
            Update,
            (tidy_text, finish).chain().before(AppSystems::Draw).run_if(is_open()),
        );
}

/// What this screen asks for, and what to do with the answer.
#[derive(Resource)]
pub struct TextRequest {
    pub title: Phrase,
    /// What the field holds at first.
    pub text: String,
    pub is_for_digits: bool,
    /// Given the text after each change, it may return other text to put in its place.
    pub tidy: fn(&str) -> Option<String>,
    /// Where to return to. `on_done` runs after that is set, and may choose another screen.
    pub return_to: Screen,
    /// If it returns an error, the screen shows that, and stays open with the text as it was.
    pub on_done: fn(&mut World, String) -> Result<(), Phrase>,
}

impl TextRequest {
    /// A request for any text, with an empty field.
    pub fn new(
        title: Phrase,
        return_to: Screen,
        on_done: fn(&mut World, String) -> Result<(), Phrase>,
    ) -> Self {
        Self {
            title,
            text: String::new(),
            is_for_digits: false,
            tidy: |_| None,
            return_to,
            on_done,
        }
    }
}

/// Opens this screen.
pub fn ask_for_text(request: TextRequest, commands: &mut Commands) {
    commands.insert_resource(request);
    commands.insert_resource(NextState::Pending(Screen::TextEntry));
}

/// A letter on the screen.
#[derive(Component)]
struct Letter(char);

/// The line that says what is wrong with the text.
#[derive(Component)]
struct ErrorLine;

/// Put on the field when the player has finished. Its last edits may not have been applied yet.
#[derive(Component)]
struct Finished;

/// A phone's browser has a keyboard of its own, but a desktop's touch screen may have none.
fn needs_letters(fit: Fit) -> bool {
    fit.gamepad || fit.touch && cfg!(not(target_family = "wasm"))
}

fn spawn(mut commands: Commands, request: Res<TextRequest>, device: Res<Device>) {
    let starts_on_letters = *device == Device::Gamepad;
    let characters = if request.is_for_digits { DIGITS } else { CHARACTERS };
    let key = |letter: char| {
        let name = if letter == ' ' { phrase!("text-space") } else { Phrase::verbatim(letter) };
        (
            Letter(letter),
            button(name),
            observe(type_letter),
            FocusFirst(starts_on_letters && characters.starts_with(letter)),
        )
    };
    let letters = Responsive(|node, fit| {
        node.width = px(if fit.touch && !fit.upright { 560 } else { 300 });
        node.display = display_if(needs_letters(fit));
    });
    let with_letters = Responsive(|node, fit| node.display = display_if(needs_letters(fit)));
    let field = TextField { is_for_digits: request.is_for_digits };
    // A phone's keyboard covers the lower half of the window.
    let place = Responsive(|node, fit| {
        node.padding.top = px(8);
        node.align_self =
            if fit.touch && !needs_letters(fit) { AlignSelf::Start } else { AlignSelf::Center };
    });
    commands.spawn((
        page(Screen::TextEntry),
        place,
        Typing,
        children![
            heading(request.title.clone()),
            text_field(request.title.clone(), &request.text, field),
            (
                Node { min_height: px(12), flex_shrink: 0.0, ..row(0.0) },
                children![(ErrorLine, Announced::default(), text(Phrase::EMPTY, Palette::Coral))]
            ),
            (row(2.0), ControlGrid, letters, children_from(characters.chars().map(key))),
            (
                row(2.0),
                children![
                    (row(0.0), with_letters, children![tool_button(ERASE)]),
                    tool_button(DONE),
                    tool_button(CANCEL)
                ]
            ),
        ],
    ));
}

fn type_letter(
    activate: On<Activate>,
    letters: Query<&Letter>,
    mut field: Single<&mut EditableText>,
) {
    if let Ok(Letter(letter)) = letters.get(activate.entity) {
        field.queue_edit(TextEdit::Insert(letter.to_string().into()));
    }
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    request: Res<TextRequest>,
    field: Single<(Entity, &mut EditableText)>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (entity, mut field) = field.into_inner();
    // The field has handled the Backspace key itself.
    if actions.has(ERASE.action) && !actions.typed.iter().any(TypedKey::is_backspace) {
        field.queue_edit(TextEdit::Backspace);
    }
    if actions.has(CANCEL.action) {
        screen.set(request.return_to);
    } else if actions.has(DONE.action) {
        commands.entity(entity).insert(Finished);
    }
}

/// After each change, clears the error, makes pasted lines one line, and lets the request tidy it.
fn tidy_text(
    request: Res<TextRequest>,
    mut last_text: Local<String>,
    mut field: Single<&mut EditableText>,
    mut error: Single<&mut Localized, With<ErrorLine>>,
) {
    let text = field.value().to_string();
    if text == *last_text {
        return;
    }
    error.0 = Phrase::EMPTY;
    let one_line = text.replace(char::is_control, " ");
    *last_text = (request.tidy)(&one_line).unwrap_or(one_line);
    if *last_text != text {
        set_field_text(&mut field, &last_text);
    }
}

/// Hands the text over, once Bevy has applied all that was typed before DONE.
fn finish(mut commands: Commands, field: Single<(Entity, &EditableText), With<Finished>>) {
    let (entity, field) = *field;
    if field.pending_edits.is_empty() {
        commands.entity(entity).remove::<Finished>();
        commands.run_system_cached_with(hand_over, field.value().to_string().trim().to_owned());
    }
}

fn hand_over(In(text): In<String>, world: &mut World) {
    let &TextRequest { return_to, on_done, .. } = world.resource();
    world.insert_resource(NextState::Pending(return_to));
    if let Err(error) = on_done(world, text) {
        world.insert_resource(NextState::<Screen>::Unchanged);
        for mut line in world.query_filtered::<&mut Localized, With<ErrorLine>>().iter_mut(world) {
            line.0 = error.clone();
        }
    }
}
