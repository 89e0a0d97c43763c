//! Which control has Bevy's `InputFocus`. It is always one on the front page.

mod actions;
mod navigation;
mod pointer;

use bevy::{
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

pub use actions::{FocusedAction, PassesToScreen};
pub use navigation::ControlGrid;
pub use pointer::FocusOnHover;

use super::{WidgetSystems, tree::UiTree, widgets::Page};

pub fn plugin(app: &mut App) {
    app.init_resource::<FrontPage>()
        .add_plugins((actions::plugin, navigation::plugin, pointer::plugin))
        .add_systems(
            PostUpdate,
            (find_front_page, mark_reachable_controls, keep_focus_on_page)
                .chain()
                .in_set(WidgetSystems::Focus),
        );
}

/// Marks a control: something that a player can point at, and that has a name.
#[derive(Component, Default)]
#[require(Pickable, Hovered)]
pub struct Focusable;

/// If true, this control has the focus when its page opens. Unlike Bevy's `AutoFocus`, it can be
/// given to each item of a list, and it works again when a dialog over the page closes.
#[derive(Component)]
pub struct FocusFirst(pub bool);

/// The page that is shown in front of any other.
#[derive(Resource, Default, PartialEq)]
pub struct FrontPage(pub Option<Entity>);

/// The components by which Bevy's two kinds of navigation find a control.
type Reachable = (TabIndex, AutoDirectionalNavigation);

fn find_front_page(
    tree: UiTree,
    pages: Query<(Entity, &GlobalZIndex), With<Page>>,
    mut front: ResMut<FrontPage>,
) {
    let shown = pages.iter().filter(|&(page, _)| tree.is_shown(page));
    let highest = shown.max_by_key(|(_, z_index)| z_index.0);
    front.set_if_neq(FrontPage(highest.map(|(page, _)| page)));
}

/// Bevy's navigation would also stop at a control that is hidden, or behind a dialog. So only those
/// on show on the front page are made [`Reachable`].
fn mark_reachable_controls(
    mut commands: Commands,
    tree: UiTree,
    front: Res<FrontPage>,
    controls: Query<(Entity, Has<TabIndex>), With<Focusable>>,
) {
    let mut shown = front.0.map(|page| tree.shown_in(page, &|_| false)).unwrap_or_default();
    shown.sort();
    for (control, was_reachable) in &controls {
        let is_reachable = shown.binary_search(&control).is_ok();
        if is_reachable && !was_reachable {
            commands.entity(control).insert(Reachable::default());
        } else if was_reachable && !is_reachable {
            commands.entity(control).remove::<Reachable>();
        }
    }
}

/// If the focused control is gone, focuses the page's [`FocusFirst`] control, or else its first. A
/// page with no control takes the focus itself, so that a screen reader reads it.
fn keep_focus_on_page(
    front: Res<FrontPage>,
    children: Query<&Children>,
    reachable: Query<Option<&FocusFirst>, With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
) {
    if focus.get().is_some_and(|focused| reachable.contains(focused)) {
        return;
    }
    let wanted = front.0.map(|page| {
        let nodes = || children.iter_descendants_depth_first(page);
        let preferred =
            nodes().find(|&node| matches!(reachable.get(node), Ok(Some(FocusFirst(true)))));
        preferred.or_else(|| nodes().find(|&node| reachable.contains(node))).unwrap_or(page)
    });
    if focus.get() != wanted {
        match wanted {
            Some(entity) => focus.set(entity, FocusCause::Navigated),
            None => focus.clear(),
        }
    }
}
