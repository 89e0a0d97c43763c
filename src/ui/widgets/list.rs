//! Lists that scroll when they have too little room. Bevy's `ScrollArea` follows the wheel, and
//! this adds dragging and keys.

use bevy::{
    input_focus::{
        FocusCause, FocusGained, InputFocus, InputFocusSystems, tab_navigation::TabIndex,
    },
    prelude::*,
    ui::UiSystems,
    ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb},
};

use super::{FocusOnHover, column};
use crate::{
    app::{AppSystems, Palette},
    audio::{Sound, SoundEffect},
    input::{Action, Actions, Mouse},
    ui::{WidgetSystems, focus::FocusedAction},
};

/// A mouse that drags a list this far does not also click on it, in canvas pixels.
const DRAG_TOLERANCE: f32 = 6.0;
/// How far an arrow scrolls a list of text, in the interface's pixels.
const KEY_STEP: f32 = 48.0;

pub fn plugin(app: &mut App) {
    // A control is scrolled into view when it gets the focus, and for that it must be laid out.
    app.configure_sets(PostUpdate, InputFocusSystems::FocusChangeEvents.after(UiSystems::Layout))
        .add_observer(scroll_to_focus)
        .add_observer(scroll_by_drag)
        .add_observer(jump_by_keys)
        .add_systems(
            PreUpdate,
            scroll_text_by_keys.after(AppSystems::Intercept).before(AppSystems::UseFocus),
        )
        .add_systems(
            PostUpdate,
            (add_scrollbars, show_scrollbars).chain().in_set(WidgetSystems::Fit),
        );
}

/// Marks the node whose children are a list's items. Its parent is the `ScrollArea`.
#[derive(Component)]
struct ListItems;

/// Marks a list with no control in it, which the arrows scroll from anywhere on the page.
#[derive(Component)]
struct TextList;

/// Marks a list that may be long. Left and right go through it a page at a time, and Tab leaves it.
#[derive(Component)]
pub struct LongList;

/// A list, which is a grid of one column unless `content` changes that. `content` has its children.
pub fn list(content: impl Bundle) -> impl Bundle {
    let frame = Node { min_height: px(0), ..column(0.0) };
    let area = Node { overflow: Overflow::scroll_y(), ..frame.clone() };
    // The grid is a node of its own, because Bevy cannot measure what overflows a grid.
    let grid = Node {
        display: Display::Grid,
        flex_shrink: 0.0,
        min_height: px(0),
        max_width: percent(100),
        ..default()
    };
    (
        frame,
        children![(ScrollArea, Pickable::default(), area, children![(ListItems, grid, content)])],
    )
}

/// A list of things to read.
pub fn text_list(content: impl Bundle) -> impl Bundle {
    list((TextList, content))
}

/// How far a list can scroll, in the interface's pixels.
fn scroll_range(area: &ComputedNode) -> f32 {
    ((area.content_size().y - area.size().y) * area.inverse_scale_factor).max(0.0)
}

/// A control that the pointer has focused is in view already, and must not move from under it.
fn scroll_to_focus(gained: On<FocusGained>, mut commands: Commands) {
    if gained.cause == FocusCause::Navigated && gained.entity == gained.original_event_target() {
        commands.trigger(ScrollIntoView { entity: gained.entity });
    }
}

fn scroll_by_drag(
    drag: On<PointerDrag>,
    mut mouse: ResMut<Mouse>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    let Ok((area, mut position)) = areas.get_mut(drag.entity) else { return };
    let range = scroll_range(area);
    position.y = (position.y - drag.delta.y * area.inverse_scale_factor).clamp(0.0, range);
    if drag.pointer.id.is_mouse() && range > 0.0 && drag.distance.y.abs() > DRAG_TOLERANCE {
        mouse.is_dragging = true;
    }
}

/// Moves the focus by a page, or to an end of the list.
fn jump_by_keys(
    mut event: On<FocusedAction>,
    lists: Query<(&ChildOf, &Children, Has<LongList>), With<ListItems>>,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    controls: Query<&ComputedNode, With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<Sound>,
) {
    let Ok((child_of, items, is_long)) = lists.get(event.entity) else { return };
    let Ok(area) = areas.get(child_of.parent()) else { return };
    let focused = event.original_event_target();
    let Some(index) = items.iter().position(|item| item == focused) else { return };
    let Ok(item) = controls.get(focused) else { return };
    let page = (area.size().y / item.size().y.max(1.0)) as usize;
    let last = items.len() - 1;
    let action = event.action;
    let target = match action {
        Action::First => 0,
        Action::Last => last,
        Action::PageUp => index.saturating_sub(page),
        Action::PageDown => (index + page).min(last),
        Action::Left if is_long => index.saturating_sub(page),
        Action::Right if is_long => (index + page).min(last),
        Action::Next | Action::Previous if is_long => {
            // The focus goes to the list's end without scrolling it. Tab is left unused, so it then
            // moves the focus one further, out of the list.
            let end = if action == Action::Next { last } else { 0 };
            focus.set(items[end], FocusCause::Pressed);
            return;
        }
        _ => return,
    };
    if event.take(&[action]) && target != index && controls.contains(items[target]) {
        focus.set(items[target], FocusCause::Navigated);
        sounds.write(SoundEffect::Paddle.into());
    }
}

/// An arrow that has scrolled a text is used up, unless it is needed to go through a menu.
fn scroll_text_by_keys(
    focus: Res<InputFocus>,
    menu_items: Query<(), With<FocusOnHover>>,
    lists: Query<&ChildOf, With<TextList>>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition)>,
    mut actions: ResMut<Actions>,
) {
    let is_in_menu = focus.get().is_some_and(|focused| menu_items.contains(focused));
    for child_of in &lists {
        let Ok((area, mut position)) = areas.get_mut(child_of.parent()) else { continue };
        let page = area.size().y * area.inverse_scale_factor;
        actions.pressed.retain(|action| {
            let distance = match action {
                Action::PageUp => -page,
                Action::PageDown => page,
                _ => action.downward() as f32 * KEY_STEP,
            };
            let before = position.y;
            position.y = (before + distance).clamp(0.0, scroll_range(area));
            distance == 0.0 || position.y == before || is_in_menu
        });
    }
}

/// A scrollbar names its list's entity, so it can only be spawned after the list.
fn add_scrollbars(mut commands: Commands, areas: Query<(Entity, &ChildOf), Added<ScrollArea>>) {
    for (area, child_of) in &areas {
        let track = Node {
            position_type: PositionType::Absolute,
            right: px(-6),
            width: px(4),
            height: percent(100),
            ..default()
        };
        let thumb =
            (ScrollbarThumb::default(), Pickable::default(), BackgroundColor(Palette::Grey.into()));
        commands.spawn((
            Scrollbar::new(area, ControlOrientation::Vertical, 12.0),
            Pickable::default(),
            track,
            BackgroundColor(Palette::Indigo.into()),
            ChildOf(child_of.parent()),
            children![thumb],
        ));
    }
}

fn show_scrollbars(areas: Query<&ComputedNode>, mut bars: Query<(&Scrollbar, &mut Visibility)>) {
    for (bar, mut visibility) in &mut bars {
        let can_scroll = areas.get(bar.target).is_ok_and(|area| scroll_range(area) >= 1.0);
        visibility.set_if_neq(if can_scroll { Visibility::Inherited } else { Visibility::Hidden });
    }
}
