//! A gauntlet's seed, as it is typed or passed on in a link. The errors are written for the player.

/// In a link, the seed follows this.
pub const LINK_MARK: &str = "#gauntlet=";

const NOT_A_SEED: &str = "A seed is a whole number, such as 20270131.";

pub fn parse(typed: &str) -> Result<u64, &'static str> {
    typed.replace([' ', ',', '-'], "").trim().parse().map_err(|_| NOT_A_SEED)
}

/// The seed of a link, which may stand among other words. `None` if there is no such link.
pub fn from_link(words: &str) -> Option<Result<u64, &'static str>> {
    let (_, rest) = words.rsplit_once(LINK_MARK)?;
    let rest = rest.trim_start();
    let length =
        rest.len() - rest.trim_start_matches(|c: char| matches!(c, '0'..='9' | ',' | '-')).len();
    let seed = rest[..length].trim_end_matches([',', '-']);
    let runs_into_a_word = rest[seed.len()..].starts_with(|c: char| c.is_ascii_alphabetic());
    Some(if runs_into_a_word { Err(NOT_A_SEED) } else { parse(seed) })
}
