//! The parts from which screens are built. Each is a function that returns a bundle.
//!
//! The controls are Bevy's widgets, which have no look of their own. A screen observes their
//! events: `Activate` from a button, and `ValueChange` from a slider or a switch.

mod buttons;
mod confirmation;
mod explanation;
mod fit;
mod layout;
mod list;
mod looks;
mod menu;
mod pager;
mod pages;
mod preview;
mod shortcuts;
mod slider;
mod switch;
mod text_field;
mod toolbar;
mod upgrade_list;
mod words;

use bevy::prelude::*;
pub use bevy::ui_widgets::{Activate, ValueChange, observe};

pub use super::{
    focus::{ControlGrid, FocusFirst, FocusOnHover, Focusable, PassesToScreen},
    screen_reader::{Announced, SpokenName, SpokenValue, role},
};
pub use buttons::{arrow_button, back_button, button, card, label, pressable, sized_button};
pub use confirmation::confirmation;
pub use explanation::{Explanation, ExplanationLine, explanation_box, explanation_line};
pub use fit::{FINGER_SIZE, Fit, LARGEST_FINGER_SIZE, Responsive};
pub use layout::{
    children_from, column, display_if, labelled_value, row, set_present, set_shown, wrap_index,
};
pub use list::{LongList, list, text_list};
pub use looks::Look;
pub use menu::{
    ChoiceObserver, menu, menu_item, menu_of, wide_button, wide_button_parts, wide_menu,
};
pub use pager::{Pager, PagerFocus, pager};
pub use pages::{Page, dialog, full_canvas, page, panel, prompt_line};
pub use preview::{cell_node, full_preview, preview};
pub use shortcuts::{ClickAnywhere, Cooldown, Held, Shortcut};
pub use slider::slider_item;
pub use switch::switch_item;
pub use text_field::{TextField, set_field_text, text_field};
pub use toolbar::{Tool, tool_button, tool_switch, toolbar};
pub use upgrade_list::{
    icon_line, upgrade_explanations, upgrade_icons, upgrade_label, upgrade_names,
};
pub use words::{
    Localized, Wording, big_text, clock_time, credit, heading, hint, left_text, paragraph, shorten,
    text,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        explanation::plugin,
        fit::plugin,
        list::plugin,
        looks::plugin,
        menu::plugin,
        pager::plugin,
        pages::plugin,
        shortcuts::plugin,
        slider::plugin,
        switch::plugin,
        text_field::plugin,
        toolbar::plugin,
        words::plugin,
    ));
}
