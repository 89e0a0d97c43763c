//! How a control shows that it is under the pointer, focused, switched on or disabled.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{IsFocused, IsFocusedHelper},
    picking::hover::Hovered,
    prelude::*,
    ui::{Checked, InteractionDisabled, Pressed},
};

use super::set_present;
use crate::{
    app::{Palette, SpriteId, settings::Settings},
    input::Device,
    ui::WidgetSystems,
    view::art,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (paint_frames, paint_labels, show_markers).in_set(WidgetSystems::Show),
    );
}

/// Gives a node the colours of a control. The node is a control, or holds one.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Hovered)]
pub enum Look {
    /// It always has a frame.
    Button,
    /// A menu's item. At rest it has a frame only on a touch screen.
    Item,
    /// An item with a switch in it, which shows by itself whether it is on.
    SwitchItem,
}

/// Marks a text that is a child of a node with a [`Look`], and is coloured with it.
#[derive(Component)]
pub(super) struct ControlLabel;

/// The arrow at the left of the focused item.
#[derive(Component)]
struct Marker;

pub(super) fn marker() -> impl Bundle {
    let at_left_edge = Node { position_type: PositionType::Absolute, left: px(5), ..default() };
    (Marker, at_left_edge, art::image(SpriteId::Pointer))
}

/// What a control has to show.
struct ControlState {
    has_frame: bool,
    is_pointed_at: bool,
    is_focused: bool,
    is_on: bool,
    is_disabled: bool,
}

impl ControlState {
    /// The fill shows the pointer and the value.
    fn fill(&self) -> Color {
        match self {
            Self { is_disabled: true, .. } => Palette::Black.into(),
            Self { is_on: true, is_pointed_at: true, .. } => Palette::Lagoon.into(),
            Self { is_on: true, .. } => Palette::Moss.into(),
            Self { is_pointed_at: true, .. } => Palette::Slate.into(),
            Self { is_focused: true, .. } => Palette::Indigo.into(),
            Self { has_frame: true, .. } => Palette::Navy.faded(0.8),
            _ => Color::NONE,
        }
    }

    /// The edge shows the focus.
    fn edge(&self) -> Color {
        match self {
            Self { is_focused: true, is_disabled: true, .. } => Palette::Steel.into(),
            Self { is_focused: true, .. } => Palette::Gold.into(),
            Self { is_disabled: true, .. } => Palette::Navy.into(),
            Self { is_pointed_at: true, .. } => Palette::Silver.into(),
            Self { is_on: true, .. } => Palette::Teal.into(),
            Self { has_frame: true, .. } => Palette::Slate.into(),
            _ => Color::NONE,
        }
    }

    fn label(&self) -> Palette {
        match self {
            Self { is_disabled: true, .. } => Palette::Grey,
            Self { is_focused: true, .. }
            | Self { is_pointed_at: true, .. }
            | Self { is_on: true, .. } => Palette::White,
            Self { has_frame: true, .. } => Palette::Silver,
            _ => Palette::Grey,
        }
    }
}

/// A system parameter that reads a control's state from Bevy's components.
#[derive(SystemParam)]
struct ControlStates<'w, 's> {
    device: Res<'w, Device>,
    focus: IsFocusedHelper<'w, 's>,
    controls: Query<
        'w,
        's,
        (&'static Look, &'static Hovered, Has<Pressed>, Has<Checked>, Has<InteractionDisabled>),
    >,
}

impl ControlStates<'_, '_> {
    fn of(&self, entity: Entity) -> Option<ControlState> {
        let (&look, hovered, is_pressed, is_checked, is_disabled) =
            self.controls.get(entity).ok()?;
        Some(ControlState {
            has_frame: look == Look::Button || *self.device == Device::Touch,
            // A mouse that lies still while another device is used points at nothing.
            is_pointed_at: is_pressed || hovered.get() && *self.device == Device::Mouse,
            is_focused: self.focus.is_focus_within(entity),
            is_on: is_checked && look != Look::SwitchItem,
            is_disabled,
        })
    }
}

fn paint_frames(
    states: ControlStates,
    mut frames: Query<(Entity, &mut BackgroundColor, &mut BorderColor), With<Look>>,
) {
    for (entity, mut background, mut border) in &mut frames {
        let Some(state) = states.of(entity) else { continue };
        background.set_if_neq(BackgroundColor(state.fill()));
        border.set_if_neq(BorderColor::all(state.edge()));
    }
}

/// A disabled control's label is struck through, so that colour is not all that tells it.
fn paint_labels(
    mut commands: Commands,
    states: ControlStates,
    settings: Res<Settings>,
    mut labels: Query<(Entity, &ChildOf, &mut TextColor, Has<Strikethrough>), With<ControlLabel>>,
) {
    for (label, child_of, mut text_color, is_struck) in &mut labels {
        let Some(state) = states.of(child_of.parent()) else { continue };
        let color = if settings.high_contrast { Palette::White } else { state.label() };
        text_color.set_if_neq(TextColor(color.into()));
        if is_struck != state.is_disabled {
            commands.entity(label).queue(set_present::<Strikethrough>(state.is_disabled));
        }
    }
}

fn show_markers(
    states: ControlStates,
    mut markers: Query<(&ChildOf, &mut ImageNode), With<Marker>>,
) {
    for (child_of, mut image) in &mut markers {
        let color = match states.of(child_of.parent()) {
            Some(ControlState { is_focused: true, is_disabled: true, .. }) => Palette::Steel.into(),
            Some(ControlState { is_focused: true, .. }) => Color::WHITE,
            _ => Color::NONE,
        };
        if image.color != color {
            image.color = color;
        }
    }
}
