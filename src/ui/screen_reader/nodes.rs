//! Keeps each node's `AccessibilityNode` true to what is on screen.

use accesskit::{Action, Affine, Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui::UiSystems,
};

use super::{Announced, SpokenName, SpokenValue, is_listening, role};
use crate::{
    app::layout::Layout,
    ui::{
        WidgetSystems,
        focus::{Focusable, FrontPage},
        tree::UiTree,
        widgets::{Explanation, Page, Wording},
    },
};

pub fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, DescribeNodes.in_set(WidgetSystems::Describe))
        .add_systems(PostUpdate, describe_controls.in_set(DescribeNodes));
    // A browser has no AccessKit, and its announcements need only the controls.
    if cfg!(not(target_family = "wasm")) {
        let after_layout =
            place_in_window.after(UiSystems::PostLayout).before(AccessibilitySystems::Update);
        app.add_systems(
            PostUpdate,
            (add_nodes, describe_the_rest, describe_page).chain().in_set(DescribeNodes),
        )
        .add_systems(PostUpdate, after_layout.run_if(is_listening));
    }
}

/// The systems that fill in the nodes.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DescribeNodes;

/// Bevy keeps the nodes in reading order only if each one's parent has a node too.
fn add_nodes(
    mut commands: Commands,
    bare: Query<Entity, (With<Node>, Without<AccessibilityNode>)>,
) {
    for entity in &bare {
        commands.entity(entity).insert(role(Role::GenericContainer));
    }
}

/// Bevy's widgets have set each control's role, and whether it is on or disabled.
fn describe_controls(
    wording: Wording,
    tree: UiTree,
    focus: Res<InputFocus>,
    mut controls: Query<
        (
            Entity,
            &mut AccessibilityNode,
            Option<Ref<SpokenName>>,
            Option<&SpokenValue>,
            Option<&EditableText>,
            Option<&Explanation>,
        ),
        With<Focusable>,
    >,
) {
    for (entity, mut node, name, value, field, explanation) in &mut controls {
        match name {
            Some(name) if name.is_changed() || wording.is_changed() => {
                node.set_label(wording.say(&name.0))
            }
            Some(_) => {}
            None => node.set_label(tree.text_in(entity, &|_| false)),
        }
        if let Some(SpokenValue(value)) = value {
            node.set_value(wording.say(value));
        }
        if let Some(field) = field {
            node.set_value(field.value().to_string());
        }
        if let Some(Explanation(phrase)) = explanation
            && focus.get() == Some(entity)
        {
            node.set_description(wording.say(phrase));
        }
        let requests: &[Action] = match node.role() {
            Role::Button | Role::Switch => &[Action::Focus, Action::Click],
            Role::Slider => {
                &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue]
            }
            _ => &[Action::Focus],
        };
        for &request in requests {
            node.add_action(request);
        }
    }
}

/// Makes each text a label, and hides all that a player cannot see or need not hear.
fn describe_the_rest(
    tree: UiTree,
    front: Res<FrontPage>,
    controls: Query<(), With<Focusable>>,
    mut nodes: Query<
        (
            Entity,
            &mut AccessibilityNode,
            Option<&Text>,
            Option<&ChildOf>,
            Has<ImageNode>,
            Has<Page>,
        ),
        With<Node>,
    >,
) {
    for (entity, mut node, text, child_of, is_picture, is_page) in &mut nodes {
        if let Some(text) = text {
            node.set_role(Role::Label);
            node.set_value(text.as_str());
        }
        let is_part_of_control =
            child_of.is_some_and(|child_of| controls.contains(child_of.parent()));
        let is_behind_dialog = is_page && front.0 != Some(entity);
        let is_blank = is_picture || text.is_some_and(|text| text.is_empty());
        if !tree.is_shown(entity) || is_part_of_control || is_behind_dialog || is_blank {
            node.set_hidden();
        } else {
            node.clear_hidden();
        }
    }
}

/// Names the front page, and each announced node, by its text.
fn describe_page(
    tree: UiTree,
    controls: Query<(), With<Focusable>>,
    mut nodes: Query<
        (Entity, &mut AccessibilityNode, Has<Page>),
        Or<(With<Page>, With<Announced>)>,
    >,
) {
    for (entity, mut node, is_page) in &mut nodes {
        node.set_label(tree.text_in(entity, &|node| controls.contains(node)));
        if is_page {
            node.set_role(Role::Dialog);
        } else {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
        }
    }
}

/// Bevy gives each node's place on the canvas, but a screen reader needs it in the window.
fn place_in_window(
    layout: Res<Layout>,
    mut roots: Query<(&mut AccessibilityNode, &UiGlobalTransform), Without<ChildOf>>,
) {
    let scale = layout.canvas_per_physical().recip();
    for (mut node, transform) in &mut roots {
        let centre = layout.picture.min + transform.translation * scale;
        node.set_transform(Affine::new(
            [scale.x, 0.0, 0.0, scale.y, centre.x, centre.y].map(f64::from),
        ));
    }
}
