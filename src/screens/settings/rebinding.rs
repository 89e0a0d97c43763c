//! The pages on which keys and pad buttons are rebound.

use bevy::prelude::*;

use super::SettingsPage;
use crate::{
    app::{
        AppSystems, Palette,
        settings::{Binding, Bindings, Control, Key, PadButton, Settings},
        state::ScreenChanged,
    },
    audio::{Sound, SoundEffect},
    input::{Action, Actions, Pointer},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((page_plugin::<Key>, page_plugin::<PadButton>));
}

/// What differs between the two pages.
trait Rebindable: Binding + Send + Sync + 'static {
    const PAGE: SettingsPage;
    const NOUN: &str;
    const NOTE: &str;

    fn bindings(settings: &Settings) -> &Bindings<Self>;
    fn bindings_mut(settings: &mut Settings) -> &mut Bindings<Self>;
    /// The key or button that went down in this frame.
    fn pressed(actions: &Actions) -> Option<Self>;
}

impl Rebindable for Key {
    const PAGE: SettingsPage = SettingsPage::Keys;
    const NOUN: &str = "key";
    const NOTE: &str = "Arrows, Enter and Esc always work menus.";

    fn bindings(settings: &Settings) -> &Bindings<Self> {
        &settings.keys
    }

    fn bindings_mut(settings: &mut Settings) -> &mut Bindings<Self> {
        &mut settings.keys
    }

    fn pressed(actions: &Actions) -> Option<Self> {
        actions.key.clone()
    }
}

impl Rebindable for PadButton {
    const PAGE: SettingsPage = SettingsPage::Buttons;
    const NOUN: &str = "pad button";
    const NOTE: &str = "The stick, A and B always work menus.";

    fn bindings(settings: &Settings) -> &Bindings<Self> {
        &settings.buttons
    }

    fn bindings_mut(settings: &mut Settings) -> &mut Bindings<Self> {
        &mut settings.buttons
    }

    fn pressed(actions: &Actions) -> Option<Self> {
        actions.button
    }
}

fn page_plugin<T: Rebindable>(app: &mut App) {
    let capture_press =
        capture_press::<T>.after(AppSystems::ReadDevices).before(AppSystems::PressWidgets);
    app.add_systems(OnEnter(T::PAGE), spawn::<T>)
        .add_systems(
            PreUpdate,
            (capture_press, handle_input::<T>.in_set(AppSystems::HandleInput))
                .run_if(in_state(T::PAGE)),
        )
        .add_systems(Update, draw::<T>.in_set(AppSystems::Draw).run_if(in_state(T::PAGE)));
}

/// An item of the menu.
#[derive(Component, Clone, Copy)]
enum Choice {
    Rebind(Control),
    ResetAll,
}

/// The text on the right of an item, which shows what its control is bound to.
#[derive(Component)]
struct BindingLabel(Choice);

/// The line of text under the menu.
#[derive(Component, Default)]
struct Prompt {
    /// The control that the next press will be bound to.
    waiting_for: Option<Control>,
}

fn spawn<T: Rebindable>(mut commands: Commands) {
    let mut items = Vec::new();
    for control in Control::ALL {
        items.push(item(control.name(), Choice::Rebind(control)));
    }
    items.push(item("RESET ALL".to_owned(), Choice::ResetAll));
    let content = children![
        (wide_menu(0), children_from(items)),
        (Prompt::default(), text(T::NOTE, Palette::White))
    ];
    commands.spawn(super::settings_dialog(
        T::PAGE,
        content,
        "↑ ↓ CHOOSE · {OK} CHANGE · {BACK} BACK",
    ));
}

fn item(label: String, choice: Choice) -> impl Bundle {
    let margin = Node { margin: UiRect::right(px(8)), ..default() };
    (choice, wide_item(label, (BindingLabel(choice), margin, text("", Palette::Cyan))))
}

fn handle_input<T: Rebindable>(
    chosen: Chosen<Choice>,
    line: Single<(&mut Prompt, &mut Text)>,
    mut settings: ResMut<Settings>,
    mut changes: MessageWriter<ScreenChanged>,
) {
    let Some(choice) = chosen.get() else { return };
    let (mut prompt, mut text) = line.into_inner();
    match choice {
        Choice::Rebind(control) => {
            prompt.waiting_for = Some(control);
            text.0 = format!("Press the {} for {}.", T::NOUN, control.name());
            changes.write(ScreenChanged);
        }
        Choice::ResetAll => {
            prompt.waiting_for = None;
            *T::bindings_mut(&mut settings) = default();
            text.0 = "All are back as they came.".to_owned();
        }
    }
}

/// While a control waits, binds it to the next press and hides all input from other systems.
/// Escape, or a press on another device, cancels.
fn capture_press<T: Rebindable>(
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<Pointer>,
    line: Single<(&mut Prompt, &mut Text)>,
    mut settings: ResMut<Settings>,
    mut changes: MessageWriter<ScreenChanged>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut prompt, mut text) = line.into_inner();
    let Some(control) = prompt.waiting_for else { return };
    let pressed = T::pressed(&actions);
    let has_other_action = actions
        .pressed
        .iter()
        .any(|&action| !action.is_direction() && action != Action::FullScreen);
    let is_done = pressed.is_some() || pointer.click.is_some() || has_other_action;
    *actions = Actions::default();
    *pointer = Pointer::default();
    if is_done {
        prompt.waiting_for = None;
        text.0 = T::NOTE.to_owned();
        changes.write(ScreenChanged);
    }
    let Some(new) = pressed else { return };
    let bindings = T::bindings_mut(&mut settings);
    if let Some(other) = bindings.control_of(&new)
        && other != control
    {
        text.0 = format!(
            "{} was {}, which is now {}.",
            new.label(),
            other.name(),
            bindings.of(control).label()
        );
    }
    bindings.bind(control, new);
    sounds.write(SoundEffect::Confirm.into());
}

fn draw<T: Rebindable>(
    settings: Res<Settings>,
    prompt: Single<&Prompt>,
    mut labels: Query<(&BindingLabel, &mut Text)>,
) {
    let bindings = T::bindings(&settings);
    for (&BindingLabel(choice), mut text) in &mut labels {
        let Choice::Rebind(control) = choice else { continue };
        let binding = bindings.of(control);
        let words = if prompt.waiting_for == Some(control) {
            "...".to_owned()
        } else if let Some(other) = bindings.control_of(binding)
            && other != control
        {
            // Only a damaged file can leave two controls on one binding.
            format!("TAKEN BY {}", other.name())
        } else {
            binding.label().to_owned()
        };
        text.set_if_neq(Text(words));
    }
}
