//! Each sound and tune, named once and built into the binary.

use super::synth::Piece;
use crate::levels::campaign::WORLDS;

/// Defines [`SoundEffect`] from a list of names, each with its file in `assets/sounds`.
macro_rules! effects {
    ($($name:ident => $file:literal,)*) => {
        /// A short sound. Write a [`Sound`](super::Sound) message to play one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SoundEffect {
            $($name),*
        }

        impl SoundEffect {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn piece(self) -> Piece {
                parse(match self {
                    $(Self::$name => include_str!(concat!("../../assets/sounds/", $file, ".notes"))),*
                })
            }
        }
    };
}

effects! {
    Back => "back",
    BallLost => "ball-lost",
    Brick => "brick",
    CapsuleBad => "capsule-bad",
    CapsuleGood => "capsule-good",
    Clank => "clank",
    Combo => "combo",
    Confirm => "confirm",
    Crack => "crack",
    Explosion => "explosion",
    ExtraLife => "extra-life",
    GameOver => "game-over",
    Grow => "grow",
    Handout => "handout",
    HighScore => "high-score",
    LastLife => "last-life",
    LifeLost => "life-lost",
    Paddle => "paddle",
    Pause => "pause",
    Serve => "serve",
    Shot => "shot",
    Type => "type",
    Victory => "victory",
    Wall => "wall",
}

const WORLD_TUNES: [&str; WORLDS] = [
    include_str!("../../assets/music/world-1.notes"),
    include_str!("../../assets/music/world-2.notes"),
    include_str!("../../assets/music/world-3.notes"),
    include_str!("../../assets/music/world-4.notes"),
    include_str!("../../assets/music/world-5.notes"),
];

/// A piece of music that loops. Worlds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    World(usize),
}

impl Tune {
    pub fn piece(self) -> Piece {
        parse(match self {
            Self::Title => include_str!("../../assets/music/title.notes"),
            Self::World(world) => WORLD_TUNES[world],
        })
    }
}

fn parse(notes: &str) -> Piece {
    notes.parse().expect("the synthesiser's tests parse every asset")
}
