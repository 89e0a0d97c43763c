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
    app.add_plugins((page_for::<Key>, page_for::<PadButton>));
}

/// What differs between the two pages.
trait Rebindable: Binding + Send + Sync + 'static {
    const PAGE: SettingsPage;
    const NOUN: &str;
    const NOTE: &str;

    fn bindings(settings: &mut Settings) -> &mut Bindings<Self>;
    fn pressed(actions: &Actions) -> Option<Self>;
}

impl Rebindable for Key {
    const PAGE: SettingsPage = SettingsPage::Keys;
    const NOUN: &str = "key";
    const NOTE: &str = "Arrows, Enter and Esc always work menus.";

    fn bindings(settings: &mut Settings) -> &mut Bindings<Self> {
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

    fn bindings(settings: &mut Settings) -> &mut Bindings<Self> {
        &mut settings.buttons
    }

    fn pressed(actions: &Actions) -> Option<Self> {
        actions.button
    }
}

fn page_for<T: Rebindable>(app: &mut App) {
    let listen = listen::<T>.after(AppSystems::ReadDevices).before(AppSystems::PressWidgets);
    app.add_systems(OnEnter(T::PAGE), spawn::<T>)
        .add_systems(
            PreUpdate,
            (listen, handle_input::<T>.in_set(AppSystems::HandleInput)).run_if(in_state(T::PAGE)),
        )
        .add_systems(Update, draw::<T>.in_set(AppSystems::Draw).run_if(in_state(T::PAGE)));
}

/// A control to rebind, or else the reset.
#[derive(Component, Clone, Copy)]
struct Choice(Option<Control>);

#[derive(Component)]
struct Bound(Option<Control>);

/// The line under the list, and the control that waits for its new binding.
#[derive(Component)]
struct Listening(Option<Control>);

fn spawn<T: Rebindable>(mut commands: Commands) {
    let item = |control: Option<Control>| {
        let margin = Node { margin: UiRect::right(px(8)), ..default() };
        let label = control.map_or("RESET ALL".to_owned(), Control::name);
        (Choice(control), wide_item(label, (Bound(control), margin, text("", Palette::Cyan))))
    };
    let items = children_from(Control::ALL.map(Some).into_iter().chain([None]).map(item));
    let content =
        children![(wide_menu(0), items), (Listening(None), text(T::NOTE, Palette::White))];
    commands.spawn(super::frame(T::PAGE, content, "↑ ↓ CHOOSE · {OK} CHANGE · {BACK} BACK"));
}

fn handle_input<T: Rebindable>(
    chosen: Chosen<Choice>,
    line: Single<(&mut Listening, &mut Text)>,
    mut settings: ResMut<Settings>,
    mut changes: MessageWriter<ScreenChanged>,
) {
    let Some(Choice(control)) = chosen.get() else { return };
    let (mut listening, mut text) = line.into_inner();
    listening.0 = control;
    if let Some(control) = control {
        text.0 = format!("Press the {} for {}.", T::NOUN, control.name());
        changes.write(ScreenChanged);
    } else {
        *T::bindings(&mut settings) = default();
        text.0 = "All are back as they came.".to_owned();
    }
}

/// Takes the next press for itself. One from another device, or Escape, calls the change off.
fn listen<T: Rebindable>(
    mut actions: ResMut<Actions>,
    mut pointer: ResMut<Pointer>,
    line: Single<(&mut Listening, &mut Text)>,
    mut settings: ResMut<Settings>,
    mut changes: MessageWriter<ScreenChanged>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut listening, mut text) = line.into_inner();
    let Some(control) = listening.0 else { return };
    let pressed = T::pressed(&actions);
    let is_over = pressed.is_some()
        || pointer.click.is_some()
        || actions
            .pressed
            .iter()
            .any(|&action| !action.is_direction() && action != Action::FullScreen);
    (*actions, *pointer) = default();
    if is_over {
        (listening.0, text.0) = (None, T::NOTE.to_owned());
        changes.write(ScreenChanged);
    }
    let Some(new) = pressed else { return };
    let bindings = T::bindings(&mut settings);
    if let Some(rival) = bindings.control_of(&new).filter(|&rival| rival != control) {
        text.0 = format!(
            "{} was {}, which is now {}.",
            new.label(),
            rival.name(),
            bindings.of(control).label()
        );
    }
    bindings.bind(control, new);
    sounds.write(SoundEffect::Confirm.into());
}

fn draw<T: Rebindable>(
    settings: Res<Settings>,
    listening: Single<&Listening>,
    mut labels: Query<(&Bound, &mut Text)>,
) {
    let bindings = T::bindings(&mut settings.clone()).clone();
    for (bound, mut text) in &mut labels {
        let Some(control) = bound.0 else { continue };
        let binding = bindings.of(control);
        text.set_if_neq(Text(match bindings.control_of(binding) {
            _ if listening.0 == Some(control) => "...".to_owned(),
            // Only a damaged file can leave two controls on one binding.
            Some(rival) if rival != control => format!("TAKEN BY {}", rival.name()),
            _ => binding.label().to_owned(),
        }));
    }
}
