//! Puts what has changed into words, for a platform that cannot read the nodes itself.

use accesskit::{Role, Toggled};
use bevy::{
    a11y::AccessibilityNode,
    ecs::entity::EntityHashMap,
    input_focus::InputFocus,
    prelude::*,
    ui::{Checkable, Checked},
};

use super::{Announced, nodes::DescribeNodes};
use crate::{
    app::{Catalogue, Phrase},
    phrase,
    ui::{
        WidgetSystems,
        focus::{Focusable, FrontPage},
        tree::UiTree,
        widgets::{ExplanationLine, Look},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Announcement>().add_systems(
        PostUpdate,
        (announce_page, announce_texts, announce_switches, announce_control)
            .chain()
            .in_set(WidgetSystems::Describe)
            .after(DescribeNodes),
    );
}

/// Words for a screen reader to say.
#[derive(Message, Clone, Debug)]
pub struct Announcement(pub String);

/// Reads a new page's text. Its controls are read as the focus comes to them.
fn announce_page(
    tree: UiTree,
    front: Res<FrontPage>,
    read_elsewhere: Query<(), Or<(With<Focusable>, With<Look>, With<ExplanationLine>)>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Some(page) = front.0.filter(|_| front.is_changed()) else { return };
    let text = tree.text_in(page, &|node| read_elsewhere.contains(node));
    if !text.is_empty() {
        announcements.write(Announcement(text));
    }
}

fn announce_texts(
    tree: UiTree,
    front: Res<FrontPage>,
    parents: Query<&ChildOf>,
    mut nodes: Query<(Entity, &mut Announced)>,
    mut announcements: MessageWriter<Announcement>,
) {
    for (entity, mut announced) in &mut nodes {
        let is_shown = parents.iter_ancestors(entity).all(|ancestor| tree.is_shown(ancestor));
        let text = if is_shown { tree.text_in(entity, &|_| false) } else { String::new() };
        let is_read_with_page =
            front.is_changed() && front.0 == Some(parents.root_ancestor(entity));
        if text != announced.last_text && !text.is_empty() && !is_read_with_page {
            announcements.write(Announcement(text.clone()));
        }
        announced.last_text = text;
    }
}

/// Reads a switch that a key has flipped while the focus was elsewhere.
fn announce_switches(
    catalogue: Res<Catalogue>,
    focus: Res<InputFocus>,
    switches: Query<(Entity, &AccessibilityNode, Has<Checked>), With<Checkable>>,
    mut were_on: Local<EntityHashMap<bool>>,
    mut announcements: MessageWriter<Announcement>,
) {
    were_on.retain(|&switch, _| switches.contains(switch));
    for (switch, node, is_on) in &switches {
        let has_flipped = were_on.insert(switch, is_on) == Some(!is_on);
        if has_flipped && focus.get() != Some(switch) {
            announcements.write(Announcement(catalogue.say(&describe(node, value_of(node)))));
        }
    }
}

/// Reads a control when it gets the focus, and its value when that changes.
fn announce_control(
    catalogue: Res<Catalogue>,
    focus: Res<InputFocus>,
    controls: Query<&AccessibilityNode, With<Focusable>>,
    mut last: Local<Option<(Entity, Option<Phrase>)>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Some((control, Ok(node))) = focus.get().map(|focused| (focused, controls.get(focused)))
    else {
        *last = None;
        return;
    };
    let value = value_of(node);
    let phrase = match last.replace((control, value.clone())) {
        // The page's own text field says what is typed.
        Some((same, _)) if same == control && node.role() == Role::TextInput => None,
        Some((same, old_value)) if same == control => {
            value.filter(|value| old_value.as_ref() != Some(value))
        }
        _ => Some(describe(node, value)),
    };
    if let Some(phrase) = phrase {
        announcements.write(Announcement(catalogue.say(&phrase)));
    }
}

fn value_of(node: &accesskit::Node) -> Option<Phrase> {
    match node.toggled() {
        Some(Toggled::True) => Some(phrase!("spoken-on")),
        Some(_) if node.role() == Role::Switch => Some(phrase!("spoken-off")),
        _ => node.value().filter(|value| !value.is_empty()).map(Phrase::verbatim),
    }
}

/// Words such as "MUSIC, slider, 80%. The volume of the music."
fn describe(node: &accesskit::Node, value: Option<Phrase>) -> Phrase {
    let name = Phrase::verbatim(node.label().unwrap_or_default());
    let mut control = match node.role() {
        Role::Slider => phrase!("spoken-slider", name = name),
        Role::Switch => phrase!("spoken-switch", name = name),
        Role::TextInput => phrase!("spoken-text-field", name = name),
        Role::Canvas => phrase!("spoken-canvas", name = name),
        _ => phrase!("spoken-button", name = name),
    };
    if let Some(value) = value {
        control = phrase!("spoken-with-value", control = control, value = value);
    }
    if node.is_disabled() {
        control = phrase!("spoken-disabled", control = control);
    }
    match node.description() {
        Some(help) => phrase!("spoken-with-help", control = control, help = Phrase::verbatim(help)),
        None => control,
    }
}
