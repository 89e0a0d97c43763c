//! Tells a screen reader what is on screen, through a live region of the page.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{
        Notice,
        state::{Pause, Screen},
    },
    storage::SaveStatus,
    ui::widgets::{Menu, Page},
};

#[wasm_bindgen(js_namespace = breakoutPage)]
extern "C" {
    fn announce(words: &str);
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, announce_changes.after(UiSystems::Prepare));
}

/// Announces each new screen, each notice, and each move of a menu's highlight.
fn announce_changes(
    screen: Res<State<Screen>>,
    pause: Option<Res<State<Pause>>>,
    status: SaveStatus,
    notice: Res<Notice>,
    new_pages: Query<Entity, Added<Page>>,
    menus: Query<(&Menu, &Children), Changed<Menu>>,
    page_text: PageText,
) {
    let mut lines: Vec<String> = Vec::new();
    if screen.is_changed() || pause.is_some_and(|pause| pause.is_changed()) {
        lines.push(format!("{:?}", **screen));
        lines.extend(status.error().map(ToString::to_string));
    }
    if notice.is_changed() {
        lines.extend(notice.0.clone());
    }
    lines.extend(new_pages.iter().map(|page| page_text.under(page)));
    for (menu, items) in &menus {
        lines.push(format!("Selected: {}", page_text.under(items[menu.highlighted])));
    }
    if !lines.is_empty() {
        announce(&lines.join("\n"));
    }
}

/// A system parameter that reads the text of a part of the screen.
#[derive(SystemParam)]
struct PageText<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static Text>,
}

impl PageText<'_, '_> {
    fn under(&self, root: Entity) -> String {
        let texts = self.texts.iter_many(self.children.iter_descendants_depth_first(root));
        let parts: Vec<&str> =
            texts.map(|text| text.as_str()).filter(|text| !text.is_empty()).collect();
        parts.join(" ")
    }
}
