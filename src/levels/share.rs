//! A level as a short code, which `docs/levels.md` describes.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use thiserror::Error;

use super::{Level, text};

const VERSION: u32 = 1;
/// In a link, the code follows this.
pub const LINK_MARK: &str = "#level=";
/// Several times the longest that a level can need.
pub const MAX_CODE_BYTES: usize = 4096;
/// Anything shorter after a higher number, as in "B12-rich", is a word and not a newer code.
const SHORTEST_BODY: usize = 20;

#[derive(Debug, Error, PartialEq)]
pub enum CodeError {
    #[error("This is longer than any level code: the limit is {MAX_CODE_BYTES} characters.")]
    TooLong,
    #[error("This is not a level code. One starts with \"B{VERSION}-\".")]
    NotACode,
    #[error("This level code is from a newer version of the game.")]
    Newer,
    #[error("This level code is cut short or mistyped. Copy the whole of it again.")]
    Damaged,
}

pub fn encode(level: &Level) -> String {
    let [bricks, capsules] = text::grids(level).map(|rows| rows.concat());
    let plain = format!("{}\n{}\n{bricks}{capsules}", level.author, level.name);
    let mut bytes = compress_to_vec(plain.as_bytes(), 10);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("B{VERSION}-{}", BASE64URL_NOPAD.encode(&bytes))
}

/// Reads a code or a link, even one that stands among other words or is broken into lines.
pub fn decode(pasted: &str) -> Result<Level, CodeError> {
    if pasted.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    let pasted = pasted.replace(|c: char| c.is_whitespace() || c == '>', "");
    let words = pasted.rsplit_once(LINK_MARK).map_or(&*pasted, |(_, code)| code);
    match words.match_indices('B').find_map(|(at, _)| split_code(&words[at + 1..])) {
        // Words may follow with nothing between, so the checksum has to say where the code ends.
        Some((VERSION, body)) => {
            (1..=body.len()).find_map(|end| unpack(&body[..end])).ok_or(CodeError::Damaged)
        }
        Some(_) => Err(CodeError::Newer),
        None => Err(CodeError::NotACode),
    }
}

/// The version and the body of a code, given what follows its "B".
fn split_code(words: &str) -> Option<(u32, &str)> {
    let (version, rest) = words.split_once('-')?;
    let version = version.parse().ok()?;
    let body = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next()?;
    let is_newer = version > VERSION && body.len() >= SHORTEST_BODY;
    (version == VERSION || is_newer).then_some((version, body))
}

fn unpack(body: &str) -> Option<Level> {
    let bytes = BASE64URL_NOPAD.decode(body.as_bytes()).ok()?;
    let (packed, &checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(packed) != u32::from_le_bytes(checksum) {
        return None;
    }
    let plain =
        String::from_utf8(decompress_to_vec_with_limit(packed, MAX_CODE_BYTES).ok()?).ok()?;
    let (author, rest) = plain.split_once('\n')?;
    let (name, cells) = rest.split_once('\n')?;
    let cells: Vec<char> = cells.chars().collect();
    let rows: Vec<String> = cells.chunks(super::COLUMNS as usize).map(String::from_iter).collect();
    let (bricks, capsules) = rows.split_at_checked(super::ROWS as usize)?;
    text::parse_set(&text::block(author, name, bricks, capsules)).ok()?.pop()
}
