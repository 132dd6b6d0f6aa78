//! The names by which a heading, a link or a key announces a variant.

use super::error::Problem;
use super::rules;
use crate::game::Board;
use crate::rules::Geometry;
use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Variant {
    Diagonal,
    Windoku,
    Killer,
    Jigsaw,
    /// One that ninefold does not have, as the source spells it.
    Lacking(String),
}

/// In letters alone, and in the singular.
const KNOWN: [(&str, Variant); 4] = [
    ("x diagonal", Variant::Diagonal),
    ("hyper windoku", Variant::Windoku),
    ("killer killercage cage", Variant::Killer),
    ("jigsaw irregular squiggly nonomino", Variant::Jigsaw),
];
const LACKING: &str = "diagonalpositive diagonalnegative extraregion samurai thermo thermometer \
    slowthermometer arrow doublearrow sandwich sandwichsum kropki antiknight antiking \
    nonconsecutive renban whisper germanwhisper palindrome xv disjointgroup littlekiller \
    littlekillersum xsum skyscraper regionsumline entropicline modularline nabner zipperline \
    betweenline lockout quadruple fogofwar mathdoku kenken";

impl Variant {
    /// The variant that a name such as `killer`, `Sudoku X` or `antiKnight` stands for.
    pub fn named(name: &str) -> Option<Self> {
        let lower = (name.len() <= 40).then(|| name.to_ascii_lowercase())?;
        let letters = lower.replace(|c: char| !c.is_ascii_alphabetic(), "").replace("sudoku", "");
        let singular = letters.strip_suffix('s').filter(|rest| rest.len() > 2).unwrap_or(&letters);
        let is_among = |names: &str| names.split(' ').any(|known| known == singular);
        if is_among(LACKING) || matches!(&*lower, "diagonal+" | "diagonal-") {
            return Some(Self::Lacking(name.to_owned()));
        }
        KNOWN.into_iter().find(|(names, _)| is_among(names)).map(|(_, variant)| variant)
    }

    /// What a heading announces: "Killer Sudoku 12" or "Variant: X", but not "A killer!"
    pub fn in_heading(heading: &str) -> Option<Self> {
        let heading = (heading.len() <= 40).then(|| heading.to_ascii_lowercase())?;
        let heading = heading.replace("anti-", "anti").replace("non-", "non");
        let words = heading.split(|c: char| !c.is_ascii_alphanumeric());
        let mut words = words.filter(|word| !word.is_empty());
        match (words.next()?, words.next()) {
            ("sudoku" | "variant" | "type", Some(name)) | (name, Some("sudoku")) => {
                Self::named(name)
            }
            (name, _) if name.contains("doku") => Self::named(name),
            _ => None,
        }
    }

    /// What the name of a link's page announces: `…/SudokuX.aspx?…`.
    pub fn in_link(link: &str) -> Option<Self> {
        let parts = link.split(['/', '?', '#', '&', '=', ')', ']']);
        let pages = parts.filter(|part| part.len() < 30).filter_map(|part| part.split('.').next());
        pages.filter(|page| page.len() > 1).find_map(Self::named)
    }

    /// The board with this rule, unless the rule needs more than its name.
    pub fn apply(&self, board: Board) -> Result<Board, Problem> {
        let stated = board.rules().clone();
        let missing = |variant, part| Err(Problem::Incomplete { variant, part });
        let rules = match self {
            Self::Diagonal => stated.with(DIAGONALS),
            Self::Windoku => rules::checked(stated.with(WINDOWS))?,
            Self::Killer if !stated.has(CAGE) => return missing("killer", "cages"),
            Self::Jigsaw if !stated.is_jigsaw() => return missing("jigsaw", "regions"),
            Self::Killer | Self::Jigsaw => return Ok(board),
            Self::Lacking(name) => return Err(Problem::lacking([name])),
        };
        Ok(Board { geometry: Geometry::of(rules), ..board })
    }
}

/// The rules that ninefold lacks, of those that a setter's own words speak of.
pub fn lacking_in_prose(prose: &str) -> Vec<&'static str> {
    const SIGNS: [&str; 12] = [
        "knight",
        "king's move",
        "kings move",
        "anti-king",
        "antiking",
        "consecutive",
        "thermo",
        "kropki",
        "sandwich",
        "disjoint",
        "palindrome",
        "whisper",
    ];
    let prose = prose.to_lowercase().replace('’', "'");
    SIGNS.into_iter().filter(|sign| prose.contains(sign)).collect()
}
