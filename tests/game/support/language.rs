//! A made-up language: English, padded to be 40% longer.

use std::borrow::Cow;

use breakout::app::Catalogue;

use super::Game;

/// The letter that is added. No English message has it.
pub const PADDING: char = 'Ä';

/// Adds letters, spread evenly among the others, until the text is at least 40% longer.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let to_add = (text.chars().count() * 2).div_ceil(5);
    let letter_count = text.chars().filter(|c| c.is_alphabetic()).count();
    let mut longer = String::new();
    let (mut letters_seen, mut added) = (0, 0);
    for character in text.chars() {
        longer.push(character);
        if character.is_alphabetic() {
            letters_seen += 1;
            while added < to_add * letters_seen / letter_count {
                longer.push(PADDING);
                added += 1;
            }
        }
    }
    longer.into()
}

impl Game {
    pub fn use_longer_language(&mut self) {
        self.resource_mut::<Catalogue>().0.set_transform(Some(lengthen));
        self.frames(2);
    }
}
