//! The words that a player reads. They are all in `assets/words/en.ftl`, a Fluent catalogue.
//!
//! Code passes a [`Phrase`] around, and only what shows it asks the [`Catalogue`] for its words.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// The English catalogue's text.
pub const ENGLISH: &str = include_str!("../../assets/words/en.ftl");

/// Makes a [`Phrase`] from a message's key and its arguments: `phrase!("hud-level", level = 3)`.
/// A key such as `"brick-bomb.help"` names an attribute of a message.
#[macro_export]
macro_rules! phrase {
    ($key:literal) => {
        $crate::app::Phrase::new($key)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::app::Phrase::Message {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::app::Phrase::from($value))),+],
        }
    };
}

/// Something to tell the player, which is not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// A message of the catalogue. Make one with [`phrase!`].
    Message { key: &'static str, arguments: Vec<(&'static str, Phrase)> },
    /// A count or a score. It is written with its thousands marked, and it chooses a plural.
    Number(u64),
    /// Text that is the same in every language, such as a name that a player typed.
    Verbatim(String),
}

impl Phrase {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    /// The message with this key, which takes no arguments.
    pub const fn new(key: &'static str) -> Self {
        Self::Message { key, arguments: Vec::new() }
    }

    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

/// The messages of one language.
#[derive(Resource)]
pub struct Catalogue(pub FluentBundle<FluentResource>);

impl Default for Catalogue {
    /// The English catalogue.
    fn default() -> Self {
        let language = "en".parse().expect("this is a language's code");
        let messages = FluentResource::try_new(ENGLISH.to_owned()).expect("the catalogue parses");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.add_resource(messages).expect("no key is in the catalogue twice");
        // The font has no marks for the direction of text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(thousands(number.value as u64)),
            _ => None,
        }));
        Self(bundle)
    }
}

impl Catalogue {
    /// The words for a phrase.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.say_with(phrase, &[])
    }

    /// The same, with more variables that any message may use, as names and values.
    pub fn say_with(&self, phrase: &Phrase, variables: &[(&'static str, String)]) -> String {
        let (key, arguments) = match phrase {
            Phrase::Message { key, arguments } => (*key, arguments),
            Phrase::Number(number) => return thousands(*number),
            Phrase::Verbatim(text) => return text.clone(),
        };
        let mut values = FluentArgs::new();
        for (name, value) in variables {
            values.set(*name, value);
        }
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, number),
                _ => values.set(*name, self.say_with(argument, variables)),
            }
        }
        let pattern = match key.split_once('.') {
            Some((id, attribute)) => self
                .0
                .get_message(id)
                .and_then(|message| message.get_attribute(attribute))
                .map(|attribute| attribute.value()),
            None => self.0.get_message(key).and_then(|message| message.value()),
        };
        // `cargo test words` finds a missing message or variable. A release shows what it can.
        debug_assert!(pattern.is_some(), "the catalogue has no message {key}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "the message {key} has errors: {errors:?}");
        words.into_owned()
    }
}

/// A number with commas between its thousands.
fn thousands(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1000), number % 1000)
    }
}
