//! The synthesiser from the outside: text in, samples out.

use std::{error::Error, fs, path::Path};

use super::{NotationError, Piece, Rendering, SAMPLE_RATE};

type TestResult = Result<(), Box<dyn Error>>;

const TUNE: &str = "
    step 0.05
    bar 4
    echo 0.15
    peak 0.2
    loop
    riff = c4 e4/g4 | g4>c5 - . c4+g4
    voice lead duty=0.25 vibrato=0.2 release=0.3 echo=0.5 pan=0.5
    play riff riff@f4
    voice drums
    notes KH H | S O | K T | R S";

fn render(text: &str) -> Result<Vec<[f32; 2]>, NotationError> {
    Ok(Rendering::new(text.parse()?).finish())
}

/// The level of the loudest sample.
fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn slice_size_does_not_change_the_result() -> TestResult {
    for slice in [1, 100, 4097] {
        let mut rendering = Rendering::new(TUNE.parse()?);
        while !rendering.advance(slice) {}
        assert!(rendering.finish() == render(TUNE)?, "slices of {slice}");
    }
    Ok(())
}

#[test]
fn the_loudest_sample_is_at_the_written_peak() -> TestResult {
    assert!((peak(&render(TUNE)?) - 0.2).abs() < 1e-6);
    assert!(peak(&render("step 0.1\nvoice mute volume=0\nnotes c4")?) < 1e-6);
    Ok(())
}

#[test]
fn waves_are_in_tune_and_have_no_offset() -> TestResult {
    for wave in ["wave=triangle", "duty=0.125"] {
        let frames = render(&format!("step 1\nvoice a {wave} sustain=1\nnotes a4"))?;
        let second = &frames[..SAMPLE_RATE as usize];
        let left: Vec<f32> = second.iter().map(|&[left, _]| left).collect();
        // The note a4 is 440 Hz, so its wave rises through zero 440 times a second.
        let rises = left.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
        assert!(rises.count().abs_diff(440) <= 1, "{wave}");
        let mean = left.iter().sum::<f32>() / left.len() as f32;
        assert!(mean.abs() < 1e-4, "{wave}");
    }
    Ok(())
}

#[test]
fn a_loop_wraps_its_tail_round_without_a_click() -> TestResult {
    let frames = render("step 0.1\nloop\nvoice a wave=triangle release=0.1\nnotes . c2")?;
    assert_eq!(frames.len(), 6400);
    assert!(peak(&frames[..640]) > 0.01);
    assert!((frames[0][0] - frames[6399][0]).abs() < 0.002);
    Ok(())
}

#[test]
fn shorthand_sounds_like_the_notes_written_out() -> TestResult {
    let short = "step 0.01\r\nbar 4 # steps\r\nup = c4 e4\r\n| g4\r\nvoice a\r\nplay up@d4*2";
    let long = "step 0.01\nvoice a\nnotes d4 - f#4 - a4 - - - d4 - gb4 - a4 - - -";
    assert!(render(short)? == render(long)?);
    Ok(())
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (mistake, expected) in [
        ("notes h4", "line 3: `h4` is not a note"),
        ("notes c4+é", "line 3: `é` is not a note"),
        ("notes . -", "line 3: `-` has no note"),
        ("play riff", "line 3: there is no pattern `riff`"),
        ("voice b pan=NaN", "line 3: pan must be a number from -1"),
        ("bar 4\nnotes c4 d4 e4", "line 4: the 3 words"),
        ("x = c4\nplay x*200", "line 4: the piece is over 120"),
        ("loop\nvoice b\nnotes c4", "line 2: `a` plays 0 of"),
        ("notes .", "line 1: the piece plays no notes"),
    ] {
        let parsed = format!("step 1\nvoice a\n{mistake}").parse::<Piece>();
        let message = parsed.err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.starts_with(expected), "{mistake}: {message}");
    }
}

#[test]
fn every_tune_loops_and_every_effect_is_short_and_clean() -> TestResult {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for (folder, is_music) in [("music", true), ("sounds", false)] {
        for entry in fs::read_dir(assets.join(folder))? {
            let path = entry?.path();
            let name = path.display();
            let parsed = fs::read_to_string(&path)?.parse::<Piece>();
            let piece = parsed.map_err(|error| format!("{name}: {error}"))?;
            assert_eq!(piece.loops, is_music, "{name}: only music loops");
            if !is_music {
                assert!(piece.peak <= 0.22, "{name} is too loud");
                let frames = Rendering::new(piece).finish();
                assert!(frames.len() < 2 * SAMPLE_RATE as usize, "{name} is too long");
                let ends = [frames[0], frames[frames.len() - 1]];
                assert!(peak(&ends) < 1e-3, "{name} clicks");
            }
        }
    }
    Ok(())
}
