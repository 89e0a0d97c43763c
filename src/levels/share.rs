//! A level as a short code, which `docs/levels.md` describes.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{COLUMNS, Level, ROWS, text};

/// The highest number after a code's "B". Version 2 adds the extras.
pub const VERSION: u32 = 2;
/// In a link, the code follows this.
pub const LINK_MARK: &str = "#level=";
/// The longest text that is searched for a code. It is several times what any level needs.
pub const MAX_CODE_BYTES: usize = 4096;
/// Text with a version above 1 and a shorter body, such as "B12-rich", is taken for a word and not
/// for a code.
const MIN_LATER_BODY_BYTES: usize = 20;

/// Why a text could not be read as a code.
#[derive(Debug, PartialEq)]
pub enum CodeError {
    TooLong,
    NotACode,
    /// A later version of the game wrote it.
    Newer,
    /// It is cut short or mistyped.
    Damaged,
}

/// Writes a level's code: "B", the version, "-", and a body. The body is the compressed level and
/// its checksum, in Base64.
pub fn encode(level: &Level) -> String {
    let bricks = text::brick_rows(level).concat();
    let capsules = text::capsule_rows(level).concat();
    let mut plain = format!("{}\n{}\n{bricks}{capsules}", level.author, level.name);
    // A level with no extras gets the version that every release can open.
    let mut version = 1;
    if !level.extras.is_empty() {
        plain += &format!("\n{}", text::extras_part(level));
        version = VERSION;
    }
    let mut bytes = compress_to_vec(plain.as_bytes(), 10);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("B{version}-{}", BASE64URL_NOPAD.encode(&bytes))
}

/// Reads a code or a link, even one that stands among other words or is broken into lines.
pub fn decode(pasted: &str) -> Result<Level, CodeError> {
    if pasted.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    // An email may have wrapped the code, and quoted each line with ">".
    let joined = pasted.replace(|c: char| c.is_whitespace() || c == '>', "");
    let text = match joined.rsplit_once(LINK_MARK) {
        Some((_, after_mark)) => after_mark,
        None => &joined,
    };
    let code = find_code(text).ok_or(CodeError::NotACode)?;
    if code.version > VERSION {
        return Err(CodeError::Newer);
    }
    // Other words may follow with nothing between, so try each length until the checksum matches.
    for length in 1..=code.body.len() {
        if let Some(level) = decode_body(&code.body[..length]) {
            return Ok(level);
        }
    }
    Err(CodeError::Damaged)
}

/// The two parts of a code that follow its "B".
struct Code<'a> {
    version: u32,
    body: &'a str,
}

/// The first part of a text that looks like a code.
fn find_code(text: &str) -> Option<Code<'_>> {
    text.match_indices('B').find_map(|(index, _)| split_code(&text[index + 1..]))
}

/// Splits the text after a "B". Returns `None` unless it looks like a code.
fn split_code(text: &str) -> Option<Code<'_>> {
    let (version, rest) = text.split_once('-')?;
    let version: u32 = version.parse().ok()?;
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let body_length = rest.find(|c| !is_base64(c)).unwrap_or(rest.len());
    let body = &rest[..body_length];
    let is_later = version > 1 && body.len() >= MIN_LATER_BODY_BYTES;
    if version == 1 || is_later { Some(Code { version, body }) } else { None }
}

/// Undoes the steps of [`encode`]. Returns `None` if any of them fails.
fn decode_body(body: &str) -> Option<Level> {
    let bytes = BASE64URL_NOPAD.decode(body.as_bytes()).ok()?;
    let (compressed, &checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(compressed) != u32::from_le_bytes(checksum) {
        return None;
    }
    let decompressed = decompress_to_vec_with_limit(compressed, MAX_CODE_BYTES).ok()?;
    let plain = String::from_utf8(decompressed).ok()?;

    let (author, rest) = plain.split_once('\n')?;
    let (name, rest) = rest.split_once('\n')?;
    let (cells, extras) = rest.split_once('\n').unwrap_or((rest, ""));
    let cells: Vec<char> = cells.chars().collect();
    let rows: Vec<String> = cells.chunks(COLUMNS as usize).map(String::from_iter).collect();
    let (bricks, capsules) = rows.split_at_checked(ROWS as usize)?;

    // The level goes through the text format, so that it gets the same checks as one from a file.
    let level_text = text::write_level(author, name, bricks, capsules) + extras;
    let mut levels = text::parse_own_text(&level_text).ok()?;
    levels.pop()
}
