//! The names that rules go by, in keys, headings and addresses.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::grid::Size;
use crate::rules::kinds::{self, parity};
use crate::rules::{Kind, Place, Rule};

/// A rule that people have a name for, whether or not ninefold has it.
pub struct Name {
    /// What a message calls it.
    pub in_words: String,
    pub needs: Needs,
    /// In lower case and the singular, without "sudoku" and with nothing between the words.
    spellings: Vec<String>,
}

/// What it takes to read a rule.
#[derive(Clone, Copy)]
pub enum Needs {
    /// Only its name.
    Nothing(&'static Kind),
    /// The cages, marks or regions of this variant.
    Marks(&'static str),
    /// A later ninefold.
    Unknown,
}

/// A variant's spellings beyond the key, the noun and the variant that its kinds have.
const ALSO: &[(&str, &str)] = &[
    ("diagonal", "x diagonale"),
    ("windoku", "hyper"),
    ("killer", "killercage"),
    ("sandwich", "sandwichsum"),
    ("kropki", "consecutive difference ratio"),
    ("greater", "greaterthan inequality fortress maximum minimum"),
    ("even-odd", "oddeven"),
    ("whisper", "germanwhisper dutchwhisper"),
    ("little-killer", "littlekillersum"),
    ("entropic", "entropy"),
    ("quadruple", "quad"),
    ("extra-region", "diagonalpositive diagonalnegative"),
];
/// Everyday words. They state a rule only as keys in a setter's program, and elsewhere suggest it.
const EVERYDAY: &str = "diagonale window difference ratio greater maximum minimum even odd between \
    clone entropy quad";
/// Keys of ours that name no rule anywhere else.
const OURS_ALONE: [&str; 3] = ["house", "x", "v"];

/// Rules that ninefold lacks, with their spellings.
const UNKNOWN: &[(&str, &str)] = &[
    ("overlapping grids", "samurai"),
    ("slow thermometers", "slowthermo slowthermometer"),
    ("double arrows", "doublearrow"),
    ("skyscrapers", "skyscraper"),
    ("modular lines", "modularline"),
    ("nabner lines", "nabner"),
    ("zipper lines", "zipperline"),
    ("lockout lines", "lockout"),
    ("indexing cells", "rowindexer columnindexer boxindexer"),
    ("fog of war", "fogofwar foglight"),
    ("cages with products and quotients", "mathdoku kenken"),
];

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let name = |in_words: &str, needs, spellings: &str| Name {
        in_words: in_words.into(),
        needs,
        spellings: spellings.split(' ').map_into().collect(),
    };
    // "Pencil marks" are nearly always the player's.
    let kinds = kinds::ALL.iter().copied().filter(|&kind| kind != parity::ONLY);
    let variants = kinds.clone().map(|kind| kind.variant).unique();
    let ours = variants
        .map(|it| of_variant(&kinds.clone().filter(|kind| kind.variant == it).collect_vec()));
    let jigsaw =
        name("jigsaw regions", Needs::Marks("jigsaw"), "jigsaw irregular squiggly nonomino");
    let unknown =
        UNKNOWN.iter().map(|(in_words, spellings)| name(in_words, Needs::Unknown, spellings));
    ours.chain([jigsaw]).chain(unknown).collect()
});

fn of_variant(kinds: &[&'static Kind]) -> Name {
    let (first, variant) = (kinds[0], kinds[0].variant);
    let plural =
        |kind: &&Kind| format!("{}{}s", kind.noun, if kind.noun.ends_with('h') { "e" } else { "" });
    let (in_words, needs) = match first.place {
        Place::Board => (Rule::from(first).name(Size::CLASSIC), Needs::Nothing(first)),
        _ => (kinds.iter().map(plural).join(" and "), Needs::Marks(variant)),
    };
    // The noun of a rule of the whole board is that of a part of it: "corner".
    let nouns = kinds.iter().filter(|kind| kind.place != Place::Board).map(|kind| kind.noun);
    let own = kinds.iter().map(|kind| kind.key).chain(nouns).chain([variant]).map(|words| {
        let letters = words.to_lowercase().replace([' ', '-', '_'], "");
        letters.strip_suffix('s').unwrap_or(&letters).to_owned()
    });
    let also = ALSO.iter().filter(|it| it.0 == variant).flat_map(|it| it.1.split(' ').map_into());
    let spellings = own.filter(|it| !OURS_ALONE.contains(&&**it)).chain(also).collect();
    Name { in_words, needs, spellings }
}

/// No spelling has more letters.
const LONGEST: usize = 24;

/// Each spelling's name, and whether it is an everyday word.
static SPELLINGS: LazyLock<HashMap<&str, (&Name, bool)>> = LazyLock::new(|| {
    let spellings = |name: &'static Name| {
        name.spellings
            .iter()
            .map(move |it| (&**it, (name, EVERYDAY.split_whitespace().contains(&&**it))))
    };
    NAMES.iter().flat_map(spellings).collect()
});

/// Whether some name starts as this word does. Few words of a sentence pass.
pub(super) fn may_start_with(word: &str) -> bool {
    static STARTS: LazyLock<Vec<[u8; 3]>> =
        LazyLock::new(|| SPELLINGS.keys().map(|it| start(it)).sorted().dedup().collect());
    // The rest of it may be the ending of a plural.
    fn start(word: &str) -> [u8; 3] {
        std::array::from_fn(|place| word.as_bytes().get(place).copied().unwrap_or(0))
    }
    let number = |[a, b, c]: [u8; 3]| u32::from_be_bytes([0, a, b, c]);
    let own = start(word);
    let place = STARTS.partition_point(|&other| number(other) < number(own));
    STARTS.get(place).is_some_and(|other| other.iter().zip(word.bytes()).all(|(&a, b)| a == b))
}

/// The name that is spelt with these lower-case letters, and whether that is an everyday word.
pub(super) fn spelt(letters: &str) -> Option<(&'static Name, bool)> {
    let find = |letters: &str| SPELLINGS.get(letters).copied();
    (letters.len() <= LONGEST).then_some(())?;
    find(letters).or_else(|| match letters.strip_suffix("ies") {
        Some(stem) => find(&format!("{stem}y")),
        None => find(letters.strip_suffix('s').filter(|stem| stem.len() > 2)?),
    })
}

fn of_key(key: &str) -> Option<(&'static Name, bool)> {
    let mut letters = (key.len() <= 2 * LONGEST).then(|| key.to_ascii_lowercase())?;
    // f-puzzles has a key for each diagonal.
    match letters.as_str() {
        "diagonal+" => return spelt("diagonalpositive"),
        "diagonal-" => return spelt("diagonalnegative"),
        _ => {}
    }
    letters.retain(|character| !" -_".contains(character));
    spelt(letters.trim_start_matches("sudoku").trim_end_matches("sudoku"))
}

impl Name {
    /// The rule that a key or a value such as `killer`, `Sudoku X` or `antiKnight` states.
    pub fn stated_by(key: &str) -> Option<&'static Self> {
        of_key(key).filter(|(_, is_everyday)| !is_everyday).map(|(name, _)| name)
    }

    /// The same in a setter's program, where `odd` or `ratio` can mean nothing else.
    pub fn stated_by_setter(key: &str) -> Option<&'static Self> {
        of_key(key).map(|(name, _)| name)
    }

    /// What a message calls it, with the source's own key if that is another word.
    pub fn with_key(&self, key: &str) -> String {
        match self.in_words.contains(key) {
            true => self.in_words.clone(),
            false => format!("{} ({key})", self.in_words),
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.in_words == other.in_words
    }
}
