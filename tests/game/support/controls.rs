//! Finds the controls on screen, and what a screen reader is told of them.

use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::EditableText,
    ui::CalculatedClip,
};
use breakout::{
    app::state::Screen,
    input::Action,
    levels::ROWS,
    ui::widgets::{Focusable, Page, Shortcut},
};

use super::Game;

impl Game {
    /// The controls that a player can press: those of the front page, and those that belong to no
    /// page, such as the pause button.
    pub fn controls(&mut self) -> Vec<Entity> {
        let mut controls =
            self.query_filtered::<(Entity, &ComputedNode, Has<TabIndex>), With<Focusable>>();
        let shown = controls.iter(self).filter(|(_, node, _)| !node.is_empty());
        let usable =
            shown.filter(|&(control, _, is_reachable)| is_reachable || !self.is_on_a_page(control));
        usable.map(|(control, ..)| control).collect()
    }

    fn is_on_a_page(&self, node: Entity) -> bool {
        self.get::<Page>(node).is_some()
            || self
                .get::<ChildOf>(node)
                .is_some_and(|child_of| self.is_on_a_page(child_of.parent()))
    }

    /// The part of the canvas that a node takes.
    pub fn area_of(&self, node: Entity) -> Rect {
        let centre = self.get::<UiGlobalTransform>(node).unwrap().translation;
        Rect::from_center_size(centre, self.get::<ComputedNode>(node).unwrap().size())
    }

    /// The part of that which is not scrolled out of its list.
    pub fn visible_area_of(&self, node: Entity) -> Rect {
        let area = self.area_of(node);
        let Some(clip) = self.get::<CalculatedClip>(node) else { return area };
        let Some(clips) = clip.rects() else { return Rect::default() };
        clips.iter().fold(area, |area, clip| {
            // No list is turned or scaled, so its place is all that counts.
            let to_canvas = |corner| corner - clip.world_to_clip_local.translation;
            area.intersect(Rect::from_corners(to_canvas(clip.rect.min), to_canvas(clip.rect.max)))
        })
    }

    pub fn focused(&self) -> Entity {
        self.resource::<InputFocus>().get().unwrap()
    }

    /// Starts a screen reader. Until then, controls have no names.
    pub fn listen(&mut self) {
        self.resource::<AccessibilityRequested>().set(true);
        self.frames(1);
    }

    pub fn name_of(&self, control: Entity) -> String {
        self.get::<AccessibilityNode>(control).unwrap().label().unwrap_or_default().to_owned()
    }

    /// The name of the focused control, without a key hint such as " [ESC]".
    pub fn focused_name(&mut self) -> String {
        self.listen();
        self.name_of(self.focused()).split(" [").next().unwrap().to_owned()
    }

    /// The control with this name. A key hint after it is ignored.
    #[track_caller]
    pub fn control(&mut self, name: &str) -> Entity {
        self.listen();
        let controls = self.controls();
        let found = controls
            .iter()
            .find(|&&control| self.name_of(control).split(" [").next() == Some(name));
        *found.unwrap_or_else(|| panic!("no control is named {name:?}"))
    }

    /// What the text field holds.
    pub fn field_text(&mut self) -> String {
        self.query::<&EditableText>().single(self).unwrap().value().to_string()
    }
}

/// Checks that each control has a name, and that the direction pad leads to it from the focused one.
pub fn assert_pad_reaches_every_control(game: &mut Game) {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};

    let screen = game.screen();
    let controls = game.controls();
    for &control in &controls {
        let name = game.name_of(control);
        assert!(
            name.contains(char::is_alphanumeric) || name == "-" || name == "'",
            "{name:?} on {screen:?}"
        );
    }
    let mut reached: Vec<Entity> = game.resource::<InputFocus>().get().into_iter().collect();
    let mut next = 0;
    while let Some(&from) = reached.get(next).filter(|from| controls.contains(from)) {
        next += 1;
        for direction in [DPadDown, DPadUp, DPadRight, DPadLeft] {
            game.resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
            // In the editor, the cursor first goes down all the rows of the level.
            let presses = if screen == Screen::Editor && direction == DPadDown { ROWS } else { 1 };
            for _ in 0..presses {
                if game.focused() == from {
                    game.push(&[direction]);
                }
            }
            if !reached.contains(&game.focused()) {
                reached.push(game.focused());
            }
        }
    }
    for control in controls {
        // In play the pad steers, and has buttons of its own for these.
        let has_pad_button =
            matches!(game.get(control), Some(Shortcut(Action::Pause | Action::Skill)))
                && screen != Screen::Practice;
        assert!(
            reached.contains(&control) || has_pad_button,
            "{} on {screen:?}",
            game.name_of(control)
        );
    }
}
