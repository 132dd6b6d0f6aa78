//! The colours: light, dark, and black and grey for paper.

use crate::game::COLOURS;
use crate::grid::Digit;
use crate::logic::GroupKind;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    /// So much of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| (from + (to - from) * share).round() as u8;
        Self(std::array::from_fn(|n| between(self.0[n].into(), other.0[n].into())))
    }

    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0).round() as u8])
    }
}

pub struct Palette {
    pub page: Colour,
    pub cell: Colour,
    /// A clue's tint: plain, under the faint wash, and under the strong one. Blue over it would
    /// make grey, so it deepens instead.
    pub given_cell: [Colour; 3],
    pub ink: Colour,
    pub soft_ink: Colour,
    pub player_ink: Colour,
    /// Also the solver's ink.
    pub accent: Colour,
    pub on_accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub suspect: Colour,
    pub cell_line: Colour,
    pub box_line: Colour,
    /// The diagonals and the windows.
    pub extra_house: Colour,
    /// How much of a player's colour shows in its cell.
    colour_strength: f64,
}

// Highlighters, which unlike the inks are bright in both themes.
pub const AMBER: Colour = Colour::hex(0xFFB01F);
pub const WASH: Colour = Colour::hex(0x4D8DFF);

pub const LIGHT: Palette = Palette {
    page: Colour::hex(0xF6F7F9),
    cell: Colour::hex(0xFFFFFF),
    given_cell: [Colour::hex(0xF6EFDD), Colour::hex(0xF1E6C9), Colour::hex(0xEDDBAC)],
    ink: Colour::hex(0x1B1F27),
    soft_ink: Colour::hex(0x565D6B),
    player_ink: Colour::hex(0x6B3FA0),
    accent: Colour::hex(0x2560CF),
    on_accent: Colour::hex(0xFFFFFF),
    good: Colour::hex(0x1C7A4A),
    bad: Colour::hex(0xB3261E),
    suspect: Colour::hex(0x8A5700),
    cell_line: Colour::hex(0xCDD2DB),
    box_line: Colour::hex(0x232834),
    extra_house: Colour::hex(0x1A9C8C),
    colour_strength: 0.38,
};

pub const DARK: Palette = Palette {
    page: Colour::hex(0x15181E),
    cell: Colour::hex(0x1B1F26),
    given_cell: [Colour::hex(0x363127), Colour::hex(0x423A2A), Colour::hex(0x54472C)],
    ink: Colour::hex(0xEEF0F4),
    soft_ink: Colour::hex(0xA9B0BE),
    player_ink: Colour::hex(0xD2B3FF),
    accent: Colour::hex(0x86AEFF),
    on_accent: Colour::hex(0x10141B),
    good: Colour::hex(0x6FD39B),
    bad: Colour::hex(0xFF9A90),
    suspect: Colour::hex(0xFFC861),
    cell_line: Colour::hex(0x3D4350),
    box_line: Colour::hex(0x9AA3B5),
    extra_house: Colour::hex(0x45C4B3),
    colour_strength: 0.34,
};

const WHITE: Colour = Colour::hex(0xFFFFFF);
const GREY: Colour = Colour::hex(0x5A5A5A);
const BLACK: Colour = Colour::hex(0x000000);

pub const PAPER: Palette = Palette {
    page: WHITE,
    cell: WHITE,
    given_cell: [WHITE; 3],
    ink: BLACK,
    soft_ink: GREY,
    player_ink: GREY,
    accent: GREY,
    on_accent: WHITE,
    good: BLACK,
    bad: BLACK,
    suspect: BLACK,
    cell_line: Colour::hex(0x808080),
    box_line: BLACK,
    extra_house: BLACK,
    colour_strength: 0.0,
};

impl Palette {
    /// The outline and the total of cells that a step adds up.
    pub fn group_ink(&self, kind: GroupKind) -> Colour {
        match kind {
            GroupKind::Cages => self.accent,
            GroupKind::Placed => self.player_ink,
            GroupKind::Hidden => self.suspect,
        }
    }

    /// The colour that a player sets with this digit's key.
    pub fn cell_colour(&self, number: Digit) -> Colour {
        let (_, [red, green, blue]) = COLOURS[number.index() % COLOURS.len()];
        self.cell.mix(Colour([red, green, blue, 0xFF]), self.colour_strength)
    }

    /// The tint of a jigsaw's region while it is painted.
    pub fn region_colour(&self, region: usize) -> Colour {
        const HUES: [u32; 16] = [
            0xF04A45, 0x10BFB0, 0xF2D000, 0xA555F5, 0x55BE35, 0xF560C0, 0x2FA0F5, 0xFF8F1F,
            0x808790, 0x4550E6, 0xB5D61E, 0x8F5A2B, 0x00804D, 0xB01E5A, 0x7FE0FF, 0x205070,
        ];
        self.cell.mix(Colour::hex(HUES[region]), self.colour_strength * 0.85)
    }
}
