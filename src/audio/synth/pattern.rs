//! Reads rows of notes, such as `c4 - e4+g4 . | g4>c5 - KH .`.

use super::{
    drums::{DrumLayer, drum},
    instrument::Instrument,
    note::{Note, Pitch},
};

/// A phrase, timed in steps, that any voice can play.
#[derive(Default)]
pub struct Pattern {
    events: Vec<Event>,
    pub steps: usize,
}

/// A sound that lasts from step `start` up to step `end`.
struct Event {
    start: usize,
    end: usize,
    sound: Sound,
}

enum Sound {
    Chord(Vec<Pitch>),
    Drums(Vec<DrumLayer>),
}

impl Pattern {
    /// Appends a row. Its words take a step each, or share each bar equally if bars have a length.
    pub fn append(&mut self, words: &[&str], bar_steps: Option<usize>) -> Result<(), String> {
        for bar in words.split(|&word| word == "|").filter(|bar| !bar.is_empty()) {
            let steps = bar_steps.unwrap_or(bar.len());
            if !steps.is_multiple_of(bar.len()) {
                let count = bar.len();
                let bar = bar.join(" ");
                return Err(format!("the {count} words of `{bar}` cannot share {steps} steps"));
            }
            for word in bar {
                self.append_word(word, steps / bar.len())?;
            }
        }
        Ok(())
    }

    /// Appends a rest (`.`), a hold of the last note (`-`), or a new sound.
    fn append_word(&mut self, word: &str, steps: usize) -> Result<(), String> {
        let start = self.steps;
        let end = start + steps;
        match word {
            "." => {}
            "-" => match self.events.last_mut() {
                Some(event) if event.end == start => event.end = end,
                _ => return Err("`-` has no note to hold".into()),
            },
            _ => {
                let sound = parse_sound(word)?;
                self.events.push(Event { start, end, sound });
            }
        }
        self.steps = end;
        Ok(())
    }

    /// The key on which the pattern starts, unless it has only drums and rests.
    pub fn first_key(&self) -> Option<f32> {
        self.events.iter().find_map(|event| match &event.sound {
            Sound::Chord(pitches) => pitches.first().map(|pitch| pitch.key(0.0, 0)),
            Sound::Drums(_) => None,
        })
    }

    /// The notes that `instrument` makes of this pattern, starting at step `first_step`.
    pub fn notes(
        &self,
        instrument: Instrument,
        first_step: usize,
        step_seconds: f32,
        transpose: f32,
    ) -> Vec<Note> {
        let mut notes = Vec::new();
        for event in &self.events {
            let start = (first_step + event.start) as f32 * step_seconds;
            let held = (event.end - event.start) as f32 * step_seconds * instrument.gate;
            match &event.sound {
                Sound::Chord(pitches) => {
                    for pitch in pitches {
                        notes.push(Note {
                            start,
                            held,
                            pitch: pitch.clone(),
                            transpose,
                            instrument,
                        });
                    }
                }
                Sound::Drums(layers) => {
                    for layer in layers {
                        notes.push(layer.note(start, &instrument));
                    }
                }
            }
        }
        notes
    }
}

/// Reads drum letters such as `KH`, or a chord such as `c4+e4`. A single note is a chord of one.
fn parse_sound(word: &str) -> Result<Sound, String> {
    if let Some(drums) = word.chars().map(drum).collect::<Option<Vec<_>>>() {
        return Ok(Sound::Drums(drums.concat()));
    }
    let pitches: Result<_, _> = word.split('+').map(parse_pitch).collect();
    Ok(Sound::Chord(pitches?))
}

/// Reads a slide (`c4>g4`), an arpeggio (`c4/e4/g4`) or a steady note (`c4`).
fn parse_pitch(text: &str) -> Result<Pitch, String> {
    if let Some((from, to)) = text.split_once('>') {
        Ok(Pitch::Slide(parse_key(from)?, parse_key(to)?))
    } else if text.contains('/') {
        let keys: Result<_, _> = text.split('/').map(parse_key).collect();
        Ok(Pitch::Arpeggio(keys?))
    } else {
        Ok(Pitch::Steady(parse_key(text)?))
    }
}

/// Reads a note name as a MIDI key.
pub fn parse_key(name: &str) -> Result<f32, String> {
    let error = || format!("`{name}` is not a note like c4, f#3 or bb5");
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave @ b'0'..=b'9'] => (letter, 0.0, octave),
        [letter, b'#', octave @ b'0'..=b'9'] => (letter, 1.0, octave),
        [letter, b'b', octave @ b'0'..=b'9'] => (letter, -1.0, octave),
        _ => return Err(error()),
    };
    // A letter's index in this text is its number of semitones above C.
    let semitone = "c d ef g a b".find(char::from(letter)).ok_or_else(error)?;
    Ok(12.0 * f32::from(octave - b'0' + 1) + semitone as f32 + accidental)
}
