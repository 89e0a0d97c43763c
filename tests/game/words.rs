//! The catalogue of words agrees with the code that uses it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use breakout::{
    app::{Phrase, words::ENGLISH},
    levels::{BrickKind, CapsuleKind, ExtraKind},
    rules::powers::Upgrade,
};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use crate::support::*;

/// The interface gives these to every message, so no call passes them.
const INTERFACE_VARIABLES: [&str; 11] =
    ["device", "ok", "back", "move", "left", "right", "serve", "skill", "pause", "rewind", "mute"];
/// Messages whose keys start with this belong to the web page.
const PAGE_PREFIX: &str = "page-";

/// What a message or an attribute is made of, over all its variants.
#[derive(Default)]
struct Message {
    text: String,
    variables: BTreeSet<String>,
    /// The keys of the other messages that it includes.
    references: Vec<String>,
}

impl Message {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut message = Self::default();
        message.add_pattern(pattern);
        message
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => self.text += value,
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.references.push(match attribute {
                    Some(attribute) => format!("{}.{}", id.name, attribute.name),
                    None => id.name.to_owned(),
                });
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.push(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { id, .. } => {
                panic!("the catalogue has no function {}", id.name)
            }
        }
    }
}

/// Every message, attribute and term by its key. An attribute's key is like `brick-bomb.help`.
fn catalogue() -> BTreeMap<String, Message> {
    let resource = parser::parse(ENGLISH).unwrap_or_else(|(_, errors)| panic!("{errors:#?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                if let Some(value) = &message.value {
                    messages.insert(id.to_owned(), Message::of(value));
                }
                for attribute in &message.attributes {
                    let key = format!("{id}.{}", attribute.id.name);
                    messages.insert(key, Message::of(&attribute.value));
                }
            }
            Entry::Term(term) => {
                messages.insert(format!("-{}", term.id.name), Message::of(&term.value));
            }
            _ => {}
        }
    }
    messages
}

/// The variables that a call must pass for this key, with those of the messages that it includes.
fn variables_of(key: &str, catalogue: &BTreeMap<String, Message>) -> BTreeSet<String> {
    let Some(message) = catalogue.get(key) else { return BTreeSet::new() };
    let mut variables = message.variables.clone();
    // A term cannot see the call's arguments.
    for reference in message.references.iter().filter(|key| !key.starts_with('-')) {
        variables.extend(variables_of(reference, catalogue));
    }
    variables.retain(|name| !INTERFACE_VARIABLES.contains(&name.as_str()));
    variables
}

/// The text files in a folder of the project and below it, joined, without their `//` comment lines.
fn text_in(folder: impl AsRef<Path>) -> String {
    let mut joined = String::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("node_modules") {
            joined += &text_in(path);
        } else if let Ok(text) = fs::read_to_string(path) {
            let lines = text.split_inclusive('\n');
            joined.extend(lines.filter(|line| !line.trim_start().starts_with("//")));
        }
    }
    joined
}

/// A place where the game asks for a message.
#[derive(Debug, PartialEq)]
struct Call {
    key: String,
    arguments: BTreeSet<String>,
}

/// Each `phrase!("key", …)` and `Phrase::new("key")` in some code.
fn calls_in(code: &str) -> Vec<Call> {
    let mut calls = Vec::new();
    for opening in ["phrase!(", "Phrase::new("] {
        for (index, _) in code.match_indices(opening) {
            let inside = code[index + opening.len()..].trim_start();
            let Some(literal) = inside.strip_prefix('"') else { continue };
            let (key, rest) = literal.split_once('"').unwrap();
            calls.push(Call { key: key.to_owned(), arguments: argument_names(rest) });
        }
    }
    calls
}

/// Gives `a` and `b` for `, a = f(1, 2), b = 3)`. It stops at the call's closing bracket.
fn argument_names(code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut depth = 0;
    let mut is_in_string = false;
    let mut letters = code.char_indices();
    while let Some((index, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let mut words = code[index + 1..].split_whitespace();
                if let (Some(name), Some("=")) = (words.next(), words.next()) {
                    names.insert(name.to_owned());
                }
            }
            _ => {}
        }
    }
    names
}

/// The calls in `src/`, and the name and help of every kind.
fn all_calls() -> Vec<Call> {
    let mut phrases = Vec::new();
    phrases.extend(BrickKind::ALL.iter().flat_map(|kind| [kind.name(), kind.help()]));
    phrases.extend(CapsuleKind::ALL.iter().flat_map(|kind| [kind.name(), kind.help()]));
    phrases.extend(ExtraKind::ALL.iter().flat_map(|kind| [kind.name(), kind.help()]));
    phrases.extend(Upgrade::ALL.iter().flat_map(|kind| [kind.name(), kind.help(1)]));
    let mut calls = calls_in(&text_in("src"));
    for phrase in phrases {
        let Phrase::Message { key, arguments } = phrase else { panic!("{phrase:?} has no key") };
        let arguments = arguments.iter().map(|&(name, _)| name.to_owned()).collect();
        calls.push(Call { key: key.to_owned(), arguments });
    }
    calls
}

#[test]
fn every_key_that_is_used_is_in_the_catalogue() {
    let catalogue = catalogue();
    let mut missing: BTreeSet<String> = all_calls().into_iter().map(|call| call.key).collect();
    missing.extend(catalogue.values().flat_map(|message| message.references.clone()));
    missing.retain(|key| !catalogue.contains_key(key));
    assert!(missing.is_empty(), "assets/words/en.ftl lacks {missing:#?}");
}

#[test]
fn every_message_and_attribute_is_used() {
    let catalogue = catalogue();
    let mut used: BTreeSet<String> = all_calls().into_iter().map(|call| call.key).collect();
    used.extend(catalogue.values().flat_map(|message| message.references.clone()));
    let page = text_in("web");
    let is_on_page = |key: &str| key.starts_with(PAGE_PREFIX) && page.contains(key);
    let unused: Vec<_> =
        catalogue.keys().filter(|&key| !used.contains(key) && !is_on_page(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:#?}");
}

#[test]
fn every_call_passes_the_variables_of_its_message_and_no_others() {
    let catalogue = catalogue();
    let mut faults = Vec::new();
    for Call { key, arguments } in all_calls() {
        let variables = variables_of(&key, &catalogue);
        if catalogue.contains_key(&key) && variables != arguments {
            faults.push(format!("{key} has {variables:?}, and is given {arguments:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_font_has_every_letter_of_the_catalogue() {
    // A line that starts with ":" names the glyphs that are drawn under it.
    let lines = include_str!("../../assets/source/glyphs.txt").lines();
    let glyphs: BTreeSet<&str> =
        lines.filter_map(|line| line.strip_prefix(':')).flat_map(str::split_whitespace).collect();
    for (key, message) in catalogue().iter().filter(|(key, _)| !key.starts_with(PAGE_PREFIX)) {
        for letter in message.text.chars().filter(|letter| !letter.is_whitespace()) {
            assert!(glyphs.contains(letter.to_string().as_str()), "{key} has {letter:?}");
        }
    }
}

#[test]
fn the_check_finds_each_call_with_its_own_arguments() {
    let code = r#"f(phrase!(
        "outer", a = g(1, ", x = )"), b = phrase!("inner", c = 2),
    ), d = Phrase::new("plain"), Phrase::new(key))"#;
    let call = |key: &str, names: &[&str]| Call {
        key: key.to_owned(),
        arguments: names.iter().map(|&name| name.to_owned()).collect(),
    };
    let expected = [call("outer", &["a", "b"]), call("inner", &["c"]), call("plain", &[])];
    assert_eq!(calls_in(code), expected);
}

#[test]
fn armour_shares_a_name_and_each_kind_says_its_hits() {
    let armour = [BrickKind::Armour1, BrickKind::Armour2, BrickKind::Armour3];
    assert_eq!(armour.map(BrickKind::name), armour.map(|_| BrickKind::Armour1.name()));
    assert_eq!(armour.map(|kind| english(kind.help())), ["One hit.", "Two hits.", "Three hits."]);
}
