//! The pages on which keys and pad buttons are rebound.

use bevy::prelude::*;

use super::SettingsPage;
use crate::{
    app::{
        AppSystems, Palette, Phrase,
        settings::{Binding, Bindings, Control, Key, PadButton, Settings},
        state::ScreenChanged,
    },
    audio::{Sound, SoundEffect},
    input::{Action, Actions, Pointing},
    phrase,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((page_plugin::<Key>, page_plugin::<PadButton>));
}

/// What differs between the two pages.
trait Rebindable: Binding + Send + Sync + 'static {
    const PAGE: SettingsPage;
    const NOTE: Phrase;

    /// Asks for the key or button for a control.
    fn prompt(control: Control) -> Phrase;
    fn bindings(settings: &Settings) -> &Bindings<Self>;
    fn bindings_mut(settings: &mut Settings) -> &mut Bindings<Self>;
    /// The key or button that went down in this frame.
    fn pressed(actions: &Actions) -> Option<Self>;
}

impl Rebindable for Key {
    const PAGE: SettingsPage = SettingsPage::Keys;
    const NOTE: Phrase = phrase!("rebind-keys-note");

    fn prompt(control: Control) -> Phrase {
        phrase!("rebind-press-key", control = control.name())
    }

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
    const NOTE: Phrase = phrase!("rebind-buttons-note");

    fn prompt(control: Control) -> Phrase {
        phrase!("rebind-press-button", control = control.name())
    }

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
        capture_press::<T>.after(AppSystems::ReadDevices).before(AppSystems::Intercept);
    app.add_systems(OnEnter(T::PAGE), spawn::<T>)
        .add_systems(PreUpdate, capture_press.run_if(in_state(T::PAGE)))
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
        items.push(item::<T>(control.name(), Choice::Rebind(control)));
    }
    items.push(item::<T>(phrase!("rebind-reset"), Choice::ResetAll));
    let room = Node { width: px(290), min_height: px(24), flex_shrink: 0.0, ..row(0.0) };
    let content = children![
        wide_menu(children_from(items)),
        (room, children![(Prompt::default(), Announced::default(), text(T::NOTE, Palette::White))])
    ];
    commands.spawn(super::settings_dialog(T::PAGE, content, phrase!("settings-hint")));
}

fn item<T: Rebindable>(name: Phrase, choice: Choice) -> impl Bundle {
    let binding = (BindingLabel(choice), text(Phrase::EMPTY, Palette::Cyan));
    (choice, observe(choose::<T>), wide_button(), wide_button_parts(name, binding))
}

fn choose<T: Rebindable>(
    activate: On<Activate>,
    choices: Query<&Choice>,
    line: Single<(&mut Prompt, &mut Localized)>,
    mut settings: ResMut<Settings>,
    mut changes: MessageWriter<ScreenChanged>,
) {
    let Ok(&choice) = choices.get(activate.entity) else { return };
    let (mut prompt, mut text) = line.into_inner();
    match choice {
        Choice::Rebind(control) => {
            prompt.waiting_for = Some(control);
            text.0 = T::prompt(control);
            changes.write(ScreenChanged);
        }
        Choice::ResetAll => {
            prompt.waiting_for = None;
            *T::bindings_mut(&mut settings) = default();
            text.0 = phrase!("rebind-was-reset");
        }
    }
}

/// While a control waits, binds it to the next press and hides all input from other systems.
/// Escape, or a press on another device, cancels.
fn capture_press<T: Rebindable>(
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<Pointing>,
    line: Single<(&mut Prompt, &mut Localized)>,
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
    *pointer = Pointing::default();
    if is_done {
        prompt.waiting_for = None;
        text.0 = T::NOTE;
        changes.write(ScreenChanged);
    }
    let Some(new) = pressed else { return };
    let bindings = T::bindings_mut(&mut settings);
    if let Some(other) = bindings.control_of(&new)
        && other != control
    {
        text.0 = phrase!(
            "rebind-swapped",
            key = new.name(),
            control = other.name(),
            other_key = bindings.of(control).name()
        );
    }
    bindings.bind(control, new);
    sounds.write(SoundEffect::Confirm.into());
}

fn draw<T: Rebindable>(
    settings: Res<Settings>,
    prompt: Single<&Prompt>,
    mut labels: Query<(&BindingLabel, &mut Localized)>,
) {
    let bindings = T::bindings(&settings);
    for (&BindingLabel(choice), mut text) in &mut labels {
        let Choice::Rebind(control) = choice else { continue };
        let binding = bindings.of(control);
        let words = if prompt.waiting_for == Some(control) {
            Phrase::verbatim("...")
        } else if let Some(other) = bindings.control_of(binding)
            && other != control
        {
            // Only a damaged file can leave two controls on one binding.
            phrase!("rebind-taken", control = other.name())
        } else {
            binding.name()
        };
        text.set_if_neq(Localized(words));
    }
}
