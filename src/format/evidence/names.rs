//! The names that rules go by, in keys, headings and addresses.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::kinds::{CAGE, DIAGONALS, WINDOWS};
use crate::rules::{Kind, Rules};

/// A rule that people have a name for, whether or not ninefold has it.
pub struct Name {
    /// What a message calls it.
    pub in_words: &'static str,
    pub needs: Needs,
    /// In lower case and the singular, without "sudoku" and with nothing between the words.
    spellings: &'static str,
    /// Everyday words. They state it only as keys in a setter's program, and elsewhere suggest it.
    everyday: &'static str,
}

/// What it takes to read a rule.
#[derive(Clone, Copy)]
pub enum Needs {
    /// Only its name.
    Nothing(&'static Kind),
    /// Its cages or marks, with the test of whether a puzzle has them.
    Marks(fn(&Rules) -> bool),
    /// A later ninefold.
    Unknown,
}

const fn unknown(in_words: &'static str, spellings: &'static str, everyday: &'static str) -> Name {
    Name { in_words, needs: Needs::Unknown, spellings, everyday }
}

static NAMES: &[Name] = &[
    Name { needs: Needs::Nothing(DIAGONALS), ..unknown("diagonals", "x diagonal", "diagonale") },
    Name { needs: Needs::Nothing(WINDOWS), ..unknown("windows", "hyper windoku", "window") },
    Name {
        needs: Needs::Marks(|rules| rules.has(CAGE)),
        ..unknown("killer cages", "killer killercage cage", "")
    },
    Name {
        needs: Needs::Marks(Rules::is_jigsaw),
        ..unknown("jigsaw regions", "jigsaw irregular squiggly nonomino", "")
    },
    unknown("a single diagonal", "diagonalpositive diagonalnegative", ""),
    unknown("extra regions", "extraregion", ""),
    unknown("overlapping grids", "samurai", ""),
    unknown("thermometers", "thermo thermometer", ""),
    unknown("slow thermometers", "slowthermometer", ""),
    unknown("arrows", "arrow", ""),
    unknown("double arrows", "doublearrow", ""),
    unknown("sandwich sums", "sandwich sandwichsum", ""),
    unknown("Kropki dots", "kropki", ""),
    unknown("white dots", "whitedot", "difference"),
    unknown("black dots", "blackdot", "ratio"),
    unknown("marks for consecutive digits", "consecutive", ""),
    unknown("X and V marks", "xv", ""),
    unknown("a ban on unmarked pairs", "alldot allwhitedot allblackdot allxv", "negative"),
    unknown("greater-than signs", "greaterthan inequality", "greater"),
    unknown("fortress cells", "fortress", "maximum minimum"),
    unknown("even and odd cells", "evenodd oddeven", "even odd"),
    unknown("anti-knight", "antiknight", ""),
    unknown("anti-king", "antiking", ""),
    unknown("non-consecutive neighbours", "nonconsecutive", ""),
    unknown("disjoint groups", "disjointgroup", ""),
    unknown("renban lines", "renban", ""),
    unknown("whisper lines", "whisper germanwhisper", ""),
    unknown("palindromes", "palindrome", ""),
    unknown("little killer sums", "littlekiller littlekillersum", ""),
    unknown("X-sums", "xsum", ""),
    unknown("skyscrapers", "skyscraper", ""),
    unknown("region sum lines", "regionsum regionsumline", ""),
    unknown("entropic lines", "entropic entropicline", ""),
    unknown("modular lines", "modularline", ""),
    unknown("nabner lines", "nabner", ""),
    unknown("zipper lines", "zipperline", ""),
    unknown("between lines", "betweenline", "between"),
    unknown("lockout lines", "lockout", ""),
    unknown("quadruples", "quadruple", ""),
    unknown("clones", "", "clone"),
    unknown("indexing cells", "rowindexer columnindexer boxindexer", ""),
    unknown("fog of war", "fogofwar foglight", ""),
    unknown("cages with products and quotients", "mathdoku kenken", ""),
];

/// No spelling has more letters.
const LONGEST: usize = 24;

/// Each spelling's name, and whether it is an everyday word.
static SPELLINGS: LazyLock<HashMap<&str, (&Name, bool)>> = LazyLock::new(|| {
    let spellings = |name: &'static Name| {
        let each = |list: &'static str, is_everyday| {
            list.split_whitespace().map(move |spelling| (spelling, (name, is_everyday)))
        };
        each(name.spellings, false).chain(each(name.everyday, true))
    };
    NAMES.iter().flat_map(spellings).collect()
});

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
            true => self.in_words.to_owned(),
            false => format!("{} ({key})", self.in_words),
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.in_words == other.in_words
    }
}
