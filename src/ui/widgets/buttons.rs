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
                press,
                press_by_pad,
                hold,
                cool_down.run_if(any_with_component::<Cooldown>),
            )
                .chain()
                .in_set(AppSystems::PressWidgets),
        )
        .add_systems(Update, light_up.in_set(AppSystems::Draw));
}

#[derive(Component, Default)]
pub struct Clickable;

/// A click on this does what a key would.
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

/// While this runs, nothing is confirmed. A player who is still clicking as a level ends must not
/// skip the screen that follows.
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
        self.choices.get(self.pressed.0?).ok().cloned()
    }
}

#[derive(Component)]
struct LightsUp;

/// A button for something that is switched on.
#[derive(Component)]
pub struct Lit;

pub fn button(label: &str) -> impl Bundle + use<> {
    sized_button(children![text(label.to_owned(), Palette::Silver)], Val::Auto)
}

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
        (node.min_width, node.min_height) = (side, side);
    });
    (Clickable, LightsUp, node, size, content)
}

/// A button that names its key, and the pad button that also presses it.
#[derive(Component, Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    pub action: Action,
    pub key: &'static str,
    pub pad: Option<GamepadButton>,
}

impl Tool {
    /// One that is worked by a letter.
    pub const fn new(name: &'static str, key: &'static str, pad: GamepadButton) -> Self {
        Self { name, action: Action::Letter(key.as_bytes()[0] as char), key, pad: Some(pad) }
    }

    /// One for an action that each device already has, named as for [`super::DeviceWording`].
    pub const fn of(name: &'static str, key: &'static str, action: Action) -> Self {
        Self { name, action, key, pad: None }
    }
}

pub fn toolbar(tools: &[Tool]) -> impl Bundle + use<> {
    let button = |&tool: &Tool| {
        let pad = tool.pad.and_then(PadButton::new);
        let [keys, pad] = [tool.key, pad.as_ref().map_or(tool.key, Binding::label)]
            .map(|key| format!("{} [{key}]", tool.name));
        let label = device_text([keys.clone(), keys, tool.name.to_owned(), pad], Palette::Silver);
        (tool, Shortcut(tool.action), sized_button(children![label], Val::Auto))
    };
    (row(2.0), children_from(tools.iter().map(button).collect::<Vec<_>>()))
}

/// A tool's letter wins over what the key would do for its place, or is bound to.
fn press_by_letter(tools: Query<&Tool>, mut actions: ResMut<Actions>) {
    for (place, letter) in std::mem::take(&mut actions.letters) {
        if tools.iter().any(|tool| tool.action == Action::Letter(letter)) {
            actions.pressed[place] = Action::Letter(letter);
        }
    }
}

fn press_by_pad(tools: Query<&Tool>, mut actions: ResMut<Actions>) {
    for tool in &tools {
        let is_down = |button| actions.button.is_some() && actions.button == PadButton::new(button);
        if tool.pad.is_some_and(is_down) {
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
        (self.nodes.iter())
            .filter(|(_, node, transform, _)| node.contains_point(**transform, point))
            .max_by_key(|(.., depth)| depth.0)
            .map(|(entity, ..)| entity)
    }
}

pub(super) fn press(
    pointer: Res<Pointer>,
    clickables: Clickables,
    shortcuts: Query<&Shortcut>,
    anywhere: Query<(), With<ClickAnywhere>>,
    mut actions: ResMut<Actions>,
    mut pressed: ResMut<Pressed>,
) {
    pressed.0 = pointer.click.and_then(|point| clickables.at(point));
    let confirms = pointer.click.is_some() && !anywhere.is_empty();
    actions.pressed.extend(match pressed.0 {
        Some(widget) => shortcuts.get(widget).ok().map(|shortcut| shortcut.0),
        None => confirms.then_some(Action::Confirm),
    });
}

fn hold(
    pointer: Res<Pointer>,
    clickables: Clickables,
    held: Query<&Held>,
    mut actions: ResMut<Actions>,
) {
    let under = pointer.held.iter().filter_map(|&point| clickables.at(point));
    actions.held.extend(held.iter_many(under).map(|held| held.0));
}

pub(super) fn cool_down(
    time: Res<Time>,
    mut cooldown: Single<&mut Cooldown>,
    mut actions: ResMut<Actions>,
) {
    if !cooldown.0.tick(time.delta()).is_finished() {
        actions.pressed.retain(|&action| action != Action::Confirm);
    }
}

fn light_up(
    mouse: Res<Mouse>,
    pointer: Res<Pointer>,
    device: Res<Device>,
    clickables: Clickables,
    mut buttons: Query<(Entity, &mut BackgroundColor, &mut BorderColor, Has<Lit>), With<LightsUp>>,
) {
    let hover = (*device == Device::Mouse).then_some(mouse.position);
    let lit: Vec<Entity> =
        pointer.held.iter().chain(&hover).filter_map(|&point| clickables.at(point)).collect();
    for (entity, mut background, mut border, is_on) in &mut buttons {
        let (fill, edge) = if is_on || lit.contains(&entity) {
            (Palette::Indigo, Palette::Gold)
        } else {
            (Palette::Navy, Palette::Slate)
        };
        background.set_if_neq(BackgroundColor(fill.faded(0.6)));
        border.set_if_neq(BorderColor::all(edge.color()));
    }
}
