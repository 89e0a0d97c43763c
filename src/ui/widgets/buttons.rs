//! Things to click or tap.
//!
//! Bevy's own `Interaction` follows only cameras that draw straight to a window, and ours draws to
//! the canvas.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, ui::ComputedStackIndex};

use super::{FINGER_SIZE, Responsive, children_from, device_text, row, text};
use crate::{
    app::{
        AppSystems, Palette,
        settings::{Binding, PadButton},
    },
    input::{Action, Actions, Device, Mouse, Pointer},
};

const BUTTON_HEIGHT: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pressed>()
        .add_systems(
            PreUpdate,
            (
                press_by_letter,
                press_by_pointer,
                press_by_pad,
                hold_by_pointer,
                tick_cooldown.run_if(any_with_component::<Cooldown>),
            )
                .chain()
                .in_set(AppSystems::PressWidgets),
        )
        .add_systems(Update, update_colors.in_set(AppSystems::Draw));
}

/// Marks a node that can be clicked or tapped.
#[derive(Component, Default)]
pub struct Clickable;

/// A click on this sends an action, as a key would.
#[derive(Component)]
#[require(Clickable)]
pub struct Shortcut(pub Action);

/// While the mouse or a finger is down on this, it counts as a held key.
#[derive(Component)]
#[require(Clickable)]
pub struct Held(pub Action);

/// Marks a screen with no choice to make. There, a click on nothing confirms.
#[derive(Component)]
pub struct ClickAnywhere;

/// Blocks [`Action::Confirm`] for a moment, so that a player who is still clicking as a level ends
/// does not skip the screen that follows.
#[derive(Component)]
pub struct Cooldown(Timer);

impl Cooldown {
    pub fn is_over(&self) -> bool {
        self.0.is_finished()
    }
}

impl Default for Cooldown {
    fn default() -> Self {
        Self(Timer::new(Duration::from_millis(500), TimerMode::Once))
    }
}

/// The widget that was pressed in this frame.
#[derive(Resource, Default)]
pub(super) struct Pressed(pub Option<Entity>);

/// Tells a screen which of its widgets was pressed, by the component that the screen gave it.
#[derive(SystemParam)]
pub struct Chosen<'w, 's, Choice: Component + Clone> {
    pressed: Res<'w, Pressed>,
    choices: Query<'w, 's, &'static Choice>,
}

impl<Choice: Component + Clone> Chosen<'_, '_, Choice> {
    pub fn get(&self) -> Option<Choice> {
        let widget = self.pressed.0?;
        self.choices.get(widget).ok().cloned()
    }
}

/// Marks a button, whose colours change under the pointer.
#[derive(Component)]
struct ButtonFrame;

/// Keeps a button highlighted, to show that something is switched on.
#[derive(Component)]
pub struct Lit;

pub fn button(label: &str) -> impl Bundle + use<> {
    sized_button(children![text(label.to_owned(), Palette::Silver)], Val::Auto)
}

/// A button with any content. It grows to the size of a finger on a touch screen.
pub fn sized_button<B: Bundle>(content: B, width: Val) -> impl Bundle + use<B> {
    let node = Node {
        width,
        padding: UiRect::horizontal(px(6)),
        border: UiRect::all(px(1)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let size = Responsive(|node, fit| {
        let side = px(if fit.touch { FINGER_SIZE } else { BUTTON_HEIGHT });
        node.min_width = side;
        node.min_height = side;
    });
    (Clickable, ButtonFrame, node, size, content)
}

/// A button in a [`toolbar`], with the key and the pad button that also press it.
#[derive(Component, Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    pub action: Action,
    pub key: &'static str,
    pub pad: Option<GamepadButton>,
}

impl Tool {
    /// A tool that is pressed by a letter key.
    pub const fn for_letter(name: &'static str, key: &'static str, pad: GamepadButton) -> Self {
        Self { name, action: Action::Letter(key.as_bytes()[0] as char), key, pad: Some(pad) }
    }

    /// A tool for an action that every device already has. `key` may be a placeholder such as
    /// `{BACK}`: see [`super::DeviceWording`].
    pub const fn for_action(name: &'static str, key: &'static str, action: Action) -> Self {
        Self { name, action, key, pad: None }
    }
}

/// A row of buttons. Each label names the button's shortcut on the device in use.
pub fn toolbar(tools: &[Tool]) -> impl Bundle + use<> {
    let buttons: Vec<_> = tools.iter().copied().map(tool_button).collect();
    (row(2.0), children_from(buttons))
}

fn tool_button(tool: Tool) -> impl Bundle {
    let for_keys = format!("{} [{}]", tool.name, tool.key);
    let for_touch = tool.name.to_owned();
    let for_pad = match tool.pad.and_then(PadButton::new) {
        Some(button) => format!("{} [{}]", tool.name, button.label()),
        None => for_keys.clone(),
    };
    let label = device_text([for_keys.clone(), for_keys, for_touch, for_pad], Palette::Silver);
    (tool, Shortcut(tool.action), sized_button(children![label], Val::Auto))
}

/// If a key has a tool's letter on it, it presses that tool instead of doing its usual action.
fn press_by_letter(tools: Query<&Tool>, mut actions: ResMut<Actions>) {
    for (index, letter) in std::mem::take(&mut actions.letters) {
        if tools.iter().any(|tool| tool.action == Action::Letter(letter)) {
            actions.pressed[index] = Action::Letter(letter);
        }
    }
}

/// Presses each tool whose pad button went down.
fn press_by_pad(tools: Query<&Tool>, mut actions: ResMut<Actions>) {
    let Some(button) = actions.button else { return };
    for tool in &tools {
        if tool.pad.and_then(PadButton::new) == Some(button) {
            actions.pressed.push(tool.action);
        }
    }
}

/// Finds the front-most clickable thing at a point of the canvas.
#[derive(SystemParam)]
pub(super) struct Clickables<'w, 's> {
    nodes: Query<
        'w,
        's,
        (Entity, &'static ComputedNode, &'static UiGlobalTransform, &'static ComputedStackIndex),
        With<Clickable>,
    >,
}

impl Clickables<'_, '_> {
    pub fn at(&self, point: Vec2) -> Option<Entity> {
        self.nodes
            .iter()
            .filter(|(_, node, transform, _)| node.contains_point(**transform, point))
            .max_by_key(|(.., depth)| depth.0)
            .map(|(entity, ..)| entity)
    }
}

/// Records which widget was clicked or tapped, and sends its [`Shortcut`] if it has one.
fn press_by_pointer(
    pointer: Res<Pointer>,
    clickables: Clickables,
    shortcuts: Query<&Shortcut>,
    click_anywhere: Query<(), With<ClickAnywhere>>,
    mut actions: ResMut<Actions>,
    mut pressed: ResMut<Pressed>,
) {
    pressed.0 = pointer.click.and_then(|point| clickables.at(point));
    if let Some(widget) = pressed.0 {
        if let Ok(&Shortcut(action)) = shortcuts.get(widget) {
            actions.pressed.push(action);
        }
    } else if pointer.click.is_some() && !click_anywhere.is_empty() {
        actions.pressed.push(Action::Confirm);
    }
}

/// Holds the action of each [`Held`] widget that a finger or the mouse is down on.
fn hold_by_pointer(
    pointer: Res<Pointer>,
    clickables: Clickables,
    held: Query<&Held>,
    mut actions: ResMut<Actions>,
) {
    for &point in &pointer.held {
        if let Some(widget) = clickables.at(point)
            && let Ok(&Held(action)) = held.get(widget)
        {
            actions.held.push(action);
        }
    }
}

pub(super) fn tick_cooldown(
    time: Res<Time>,
    mut cooldown: Single<&mut Cooldown>,
    mut actions: ResMut<Actions>,
) {
    cooldown.0.tick(time.delta());
    if !cooldown.is_over() {
        actions.pressed.retain(|&action| action != Action::Confirm);
    }
}

/// Highlights the buttons that are [`Lit`], under the mouse, or under a finger.
fn update_colors(
    mouse: Res<Mouse>,
    pointer: Res<Pointer>,
    device: Res<Device>,
    clickables: Clickables,
    mut buttons: Query<
        (Entity, &mut BackgroundColor, &mut BorderColor, Has<Lit>),
        With<ButtonFrame>,
    >,
) {
    let mut points = pointer.held.clone();
    if *device == Device::Mouse {
        points.push(mouse.position);
    }
    let pointed_at: Vec<Entity> =
        points.into_iter().filter_map(|point| clickables.at(point)).collect();
    for (entity, mut background, mut border, is_lit) in &mut buttons {
        let (fill, edge) = if is_lit || pointed_at.contains(&entity) {
            (Palette::Indigo, Palette::Gold)
        } else {
            (Palette::Navy, Palette::Slate)
        };
        background.set_if_neq(BackgroundColor(fill.faded(0.6)));
        border.set_if_neq(BorderColor::all(edge.color()));
    }
}
