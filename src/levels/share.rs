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

/// Reads a code or a link, even one that a mail program has broken into lines.
pub fn decode(pasted: &str) -> Result<Level, CodeError> {
    if pasted.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    let pasted = pasted.replace(char::is_whitespace, "");
    let code = pasted.rsplit_once(LINK_MARK).map_or(&*pasted, |(_, code)| code);
    let code = code.trim_matches(|c: char| c.is_ascii_punctuation() && c != '-' && c != '_');
    let (head, body) = code.split_once('-').ok_or(CodeError::NotACode)?;
    match head.strip_prefix('B').and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => unpack(body).ok_or(CodeError::Damaged),
        Some(VERSION..) => Err(CodeError::Newer),
        _ => Err(CodeError::NotACode),
    }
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
    text::parse_set(text::block(author, name, bricks, capsules).as_bytes()).ok()?.pop()
}
