//! What a screen reader is told: as announcements in a browser, and as nodes on the desktop.

use accesskit::{NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    prelude::{KeyCode::*, *},
};
use breakout::app::state::Screen;

use crate::support::*;

fn listening() -> Game {
    let mut game = Game::new();
    game.listen();
    game
}

/// The texts in AccessKit's tree that a screen reader can come to.
fn labels_in_tree(game: &mut Game) -> Vec<String> {
    let mut nodes = game.query::<(Entity, &AccessibilityNode)>();
    let is_hidden = |node: Entity| {
        let parent = |node: &Entity| game.get::<ChildOf>(*node).map(ChildOf::parent);
        std::iter::successors(Some(node), parent)
            .any(|node| game.get::<AccessibilityNode>(node).unwrap().is_hidden())
    };
    let labels =
        nodes.iter(game).filter(|&(entity, node)| node.role() == Role::Label && !is_hidden(entity));
    labels.map(|(_, node)| node.value().unwrap().to_owned()).collect()
}

#[test]
fn a_control_is_read_with_its_role_and_value_and_then_only_its_changes() {
    let mut game = listening();
    assert_eq!(
        game.announcements().last().unwrap(),
        "START, button. The campaign: forty levels in five worlds."
    );
    game.click_through(&["SETTINGS", "SOUND"]);
    assert_eq!(
        game.announcements().last().unwrap(),
        "MUSIC, slider, 100%. The volume of the music."
    );
    for (key, words) in [
        (ArrowLeft, "90%"),
        (ArrowDown, "EFFECTS, slider, 100%. The volume of all other sounds."),
        (ArrowDown, "MUTE, switch, off. Silences both."),
        (Enter, "on"),
        (ArrowDown, "VIBRATION, switch, on. Shakes a phone or pad that has it."),
        (ArrowDown, "BACK, button"),
    ] {
        game.tap(key);
        assert_eq!(game.announcements(), [words]);
    }
    game.seconds(1.0);
    assert_eq!(game.announcements(), [""; 0]);
}

#[test]
fn a_turned_page_and_a_disabled_button_are_read() {
    let mut game = listening();
    game.click_through(&["LEVELS", "Campaign"]);
    game.announcements();
    game.tap(ArrowRight);
    assert_eq!(game.announcements(), ["Three Fishes Not reached yet"]);
    game.tap(ArrowDown);
    game.tap(ArrowUp);
    assert_eq!(game.announcements().last().unwrap(), "PLAY FROM HERE, button, unavailable");
}

#[test]
fn a_campaigns_game_over_is_read_without_what_is_hidden() {
    let mut game = listening();
    game.start();
    game.announcements();
    game.lose_run(1500);
    assert_eq!(
        game.announcements().last().unwrap(),
        "GAME OVER SCORE 1,500 LEVEL 1 ★ A new best score! ★ ENTER TO GO ON"
    );
}

#[test]
fn on_every_screen_the_tree_holds_only_text_that_is_on_show() {
    tour(&mut listening(), Game::click_on, |game| {
        let shown = game.words();
        let labels = labels_in_tree(game);
        assert!(!labels.is_empty());
        for label in labels {
            assert!(shown.contains(&label), "{label:?} on {:?}", game.screen());
        }
        // Bevy sends no tree while the focus is on something that is not in it.
        let focus = game.resource::<bevy::input_focus::InputFocus>().get();
        assert!(focus.is_none_or(|focused| game.get::<AccessibilityNode>(focused).is_some()));
    });
}

#[test]
fn on_the_desktop_a_screen_reader_can_read_and_work_the_controls() {
    let mut game = listening();
    let request = |game: &mut Game, name: &str, action: accesskit::Action| {
        let target_node = NodeId(game.control(name).to_bits());
        game.write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        }));
        game.frames(2);
    };
    request(&mut game, "SETTINGS", accesskit::Action::Click);
    assert_eq!(game.screen(), Screen::Settings);
    request(&mut game, "SOUND", accesskit::Action::Click);
    request(&mut game, "EFFECTS", accesskit::Action::Decrement);
    request(&mut game, "MUTE", accesskit::Action::Click);

    let [effects, mute] = ["EFFECTS", "MUTE"].map(|name| game.control(name));
    let effects = game.get::<AccessibilityNode>(effects).unwrap();
    assert_eq!(effects.role(), Role::Slider);
    assert_eq!(effects.numeric_value(), Some(90.0));
    let mute = game.get::<AccessibilityNode>(mute).unwrap();
    assert_eq!(mute.role(), Role::Switch);
    assert_eq!(mute.toggled(), Some(Toggled::True));
}

#[test]
fn a_switch_that_is_flipped_by_its_key_is_read() {
    let mut game = listening();
    game.click_through(&["LEVELS", "NEW SET"]);
    game.announcements();
    game.write("x");
    assert_eq!(game.announcements(), ["MIRROR [X], switch, on"]);
}
