//! Walks the part of the interface that is on show.

use bevy::{ecs::system::SystemParam, prelude::*};

/// A system parameter that finds shown nodes and their text. It needs no layout, so it works in
/// the frame in which a page is spawned.
#[derive(SystemParam)]
pub struct UiTree<'w, 's> {
    nodes: Query<'w, 's, (&'static Node, &'static Visibility, Option<&'static Children>)>,
    texts: Query<'w, 's, &'static Text>,
}

impl UiTree<'_, '_> {
    /// Whether this node is neither hidden nor left out of the layout. Its parent may still be.
    pub fn is_shown(&self, entity: Entity) -> bool {
        self.nodes.get(entity).is_ok_and(|(node, visibility, _)| {
            node.display != Display::None && visibility != Visibility::Hidden
        })
    }

    /// A node and all that is shown inside it, in reading order. A node for which `skip` is true
    /// is left out, with all that it holds.
    pub fn shown_in(&self, root: Entity, skip: &dyn Fn(Entity) -> bool) -> Vec<Entity> {
        let mut shown = Vec::new();
        let mut to_visit = vec![root];
        while let Some(entity) = to_visit.pop() {
            if !self.is_shown(entity) || skip(entity) {
                continue;
            }
            shown.push(entity);
            if let Ok((_, _, Some(children))) = self.nodes.get(entity) {
                to_visit.extend(children.iter().rev());
            }
        }
        shown
    }

    /// The text of those same nodes.
    pub fn text_in(&self, root: Entity, skip: &dyn Fn(Entity) -> bool) -> String {
        let texts = self.texts.iter_many(self.shown_in(root, skip)).matched();
        let parts: Vec<&str> =
            texts.map(|text| text.trim()).filter(|text| !text.is_empty()).collect();
        parts.join(" ")
    }
}
