//! Reads a `.notes` file, line by line, into a [`Piece`].

use std::str::FromStr;

use super::{
    NotationError, Piece,
    error::number_in,
    instrument::Instrument,
    note::Note,
    pattern::{Pattern, parse_key},
};

/// Four pieces at this level can overlap without clipping.
const MAX_PEAK: f32 = 0.25;
/// Rendered sound takes 15 MB a minute, so a typing mistake must not ask for hours of it.
const MAX_SECONDS: f32 = 120.0;

impl FromStr for Piece {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut parser = Parser::default();
        // Some editors start a file with a byte order mark.
        for (row, line) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            let words: Vec<_> =
                row.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            parser.read_line(&words, line).map_err(|cause| NotationError { line, cause })?;
        }
        parser.into_piece()
    }
}

/// The settings, patterns and notes of the lines that have been read so far.
#[derive(Default)]
struct Parser<'a> {
    step_seconds: Option<f32>,
    bar_steps: Option<usize>,
    echo_seconds: Option<f32>,
    peak: Option<f32>,
    loops: bool,
    patterns: Vec<(&'a str, Pattern)>,
    voices: Vec<Voice<'a>>,
    notes: Vec<Note>,
}

/// An instrument, and how much it has played so far.
struct Voice<'a> {
    name: &'a str,
    /// Where the voice was declared, for error messages.
    line: usize,
    instrument: Instrument,
    steps: usize,
}

impl<'a> Parser<'a> {
    /// Applies one line, given as its words without any comment.
    fn read_line(&mut self, words: &[&'a str], line: usize) -> Result<(), String> {
        match *words {
            [] => {}
            ["step", _] if self.step_seconds.is_some() => return Err("step is set twice".into()),
            ["step", seconds] => self.step_seconds = Some(number_in(0.004..=2.0, "step", seconds)?),
            ["bar", steps] => self.bar_steps = Some(number_in(1..=64, "bar", steps)?),
            ["echo", seconds] => self.echo_seconds = Some(number_in(0.01..=1.0, "echo", seconds)?),
            ["peak", level] => self.peak = Some(number_in(0.0..=MAX_PEAK, "peak", level)?),
            ["loop"] => self.loops = true,
            ["voice", name, ref settings @ ..] => self.add_voice(name, settings, line)?,
            [name, "=", ref row @ ..] => self.add_pattern(name, row)?,
            ["|", ref row @ ..] => {
                let (_, pattern) = self.patterns.last_mut().ok_or("no pattern to continue")?;
                pattern.append(row, self.bar_steps)?;
            }
            ["play", ref order @ ..] => {
                for entry in order {
                    self.play(entry)?;
                }
            }
            ["notes", ref row @ ..] => {
                // An unnamed pattern, played at once.
                self.patterns.push(("", self.parse_pattern(row)?));
                self.append_to_voice(self.patterns.len() - 1, 0.0)?;
                self.patterns.pop();
            }
            _ => {
                return Err(format!("`{}` is not a setting, pattern or voice", words.join(" ")));
            }
        }
        Ok(())
    }

    fn add_voice(&mut self, name: &'a str, settings: &[&str], line: usize) -> Result<(), String> {
        if name.contains('=') {
            return Err(format!("the voice needs a name before `{name}`"));
        }
        let mut instrument = Instrument::default();
        for setting in settings {
            instrument.set(setting)?;
        }
        self.voices.push(Voice { name, line, instrument, steps: 0 });
        Ok(())
    }

    fn add_pattern(&mut self, name: &'a str, row: &[&str]) -> Result<(), String> {
        if self.find_pattern(name).is_ok() {
            return Err(format!("there is already a pattern `{name}`"));
        }
        self.patterns.push((name, self.parse_pattern(row)?));
        Ok(())
    }

    fn parse_pattern(&self, row: &[&str]) -> Result<Pattern, String> {
        let mut pattern = Pattern::default();
        pattern.append(row, self.bar_steps)?;
        Ok(pattern)
    }

    fn find_pattern(&self, name: &str) -> Result<usize, String> {
        let found = self.patterns.iter().position(|(known, _)| *known == name);
        found.ok_or_else(|| format!("there is no pattern `{name}` above this line"))
    }

    /// Plays one entry of an order list: `name`, `name@key`, `name*times` or `name@key*times`.
    fn play(&mut self, entry: &str) -> Result<(), String> {
        let (entry, times) = entry.split_once('*').unwrap_or((entry, "1"));
        let (name, key) = match entry.split_once('@') {
            Some((name, key)) => (name, Some(parse_key(key)?)),
            None => (entry, None),
        };
        let index = self.find_pattern(name)?;
        let (_, pattern) = &self.patterns[index];
        // With `@key`, the pattern is transposed so that it starts on that key.
        let transpose = match (key, pattern.first_key()) {
            (Some(key), Some(first_key)) => key - first_key,
            _ => 0.0,
        };
        for _ in 0..number_in(1..=256, "a repeat", times)? {
            self.append_to_voice(index, transpose)?;
        }
        Ok(())
    }

    /// Adds a pattern to the end of the latest voice.
    fn append_to_voice(&mut self, index: usize, transpose: f32) -> Result<(), String> {
        let (_, pattern) = &self.patterns[index];
        let step_seconds = self.step_seconds.ok_or("notes need a `step` line above them")?;
        let voice = self.voices.last_mut().ok_or("notes need a `voice` line above them")?;
        let notes = pattern.notes(voice.instrument, voice.steps, step_seconds, transpose);
        self.notes.extend(notes);
        voice.steps += pattern.steps;
        if voice.steps as f32 * step_seconds > MAX_SECONDS {
            return Err(format!("the piece is over {MAX_SECONDS} seconds long"));
        }
        Ok(())
    }

    /// Checks that the piece has notes, and that the voices of a loop are equally long.
    fn into_piece(mut self) -> Result<Piece, NotationError> {
        let step_seconds = match self.step_seconds {
            Some(seconds) if !self.notes.is_empty() => seconds,
            _ => return Err(NotationError { line: 1, cause: "the piece plays no notes".into() }),
        };
        let steps = self.voices.iter().map(|voice| voice.steps).max().unwrap_or(0);
        if self.loops
            && let Some(short) = self.voices.iter().find(|voice| voice.steps < steps)
        {
            let cause =
                format!("`{}` plays {} of the loop's {steps} steps", short.name, short.steps);
            return Err(NotationError { line: short.line, cause });
        }
        self.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Ok(Piece {
            notes: self.notes,
            seconds: steps as f32 * step_seconds,
            echo_seconds: self.echo_seconds,
            peak: self.peak.unwrap_or(MAX_PEAK / 2.0),
            loops: self.loops,
        })
    }
}
