//! Sudoku Maker's JSON, alone or packed into a link. Its cells are one list, and each of its
//! constraints has a number for its type.

use itertools::Itertools;
use serde_json::Value;

use super::setter;
use super::values::{self, is_set, items, whole_number};
use crate::format::error::{Miss, Problem, malformed};
use crate::format::evidence::names::Name;
use crate::format::evidence::{Claim, Draft};
use crate::format::object::Object;
use crate::format::{LONGEST_LINE, content, rules};
use crate::grid::{CellSet, Size};
use crate::rules::kinds::DIAGONALS;
use crate::rules::{Cage, Rules};

const GIVENS: usize = 0;
const REGIONS: usize = 1;
const DIAGONAL_TYPES: [usize; 2] = [10, 11];
const CAGES: usize = 301;
const DRAWN_CAGES: usize = 2001;
const DRAWINGS: [usize; 2] = [2000, 2002];
const ROWS_AND_COLUMNS: usize = 2003;
/// The first number of each run of types, and their names.
const TYPES: [(usize, &str); 7] = [
    (10, "diagonalnegative diagonalpositive antiking antiknight disjointgroups nonconsecutive"),
    (100, "even odd maximum minimum"),
    (200, "difference ratio xv"),
    (300, "thermometer killercage clone quadruple"),
    (400, "renban whisper palindrome between regionsum - entropic lockout arrow doublearrow"),
    (500, "littlekiller sandwich xsum skyscraper"),
    (600, "rowindexer columnindexer"),
];

pub(super) fn read(line: &str) -> Option<Result<Draft, Miss>> {
    let data = line.split_once("sudokumaker.app/")?.1.split_once("puzzle=")?.1;
    Some(values::unpacked(data).and_then(|file| draft(&file["puzzle"])).map_err(Miss::sure))
}

pub fn from_object(object: &Object, text: &str) -> Option<Result<Draft, Problem>> {
    object.raw("formatVersion").filter(|_| text.len() <= LONGEST_LINE)?;
    let puzzle: Value = object.get("puzzle").ok()??;
    (puzzle["cells"][0].is_object() && puzzle["constraints"].is_array()).then(|| draft(&puzzle))
}

fn draft(puzzle: &Value) -> Result<Draft, Problem> {
    let digits = items(&puzzle["cells"]).map(values::clue_or_entry).collect_vec();
    let is_square = puzzle["width"] == puzzle["height"];
    let size = Size::with_area(digits.len()).filter(|_| is_square);
    let size =
        size.ok_or_else(|| malformed!("Sudoku Maker's board is no square from 4×4 to 16×16"))?;
    let constraints = items(&puzzle["constraints"]).filter(|it| it["disabled"] != true);
    let of = |kind: usize| constraints.clone().filter(move |it| it["type"] == kind);
    let cages = |kind| -> Result<Vec<_>, Problem> {
        let cages = of(kind).flat_map(|it| items(&it["cages"]));
        cages.map(|cage| Ok(setter::cage(cells(size, &cage["cells"])?, &cage["value"]))).collect()
    };

    let mut rules = Rules::plain(size);
    let map = of(REGIONS).next().map(|it| &it["regions"]);
    if let Some(map) = map.filter(|map| is_set(map)) {
        rules.regions = rules::labelled_regions(size, |it| whole_number(&map[size.place_of(it)]))?;
    }
    let has_diagonals = DIAGONAL_TYPES.iter().all(|&kind| of(kind).next().is_some());
    // A sum of 0 is none.
    let killer = |(cage, _): (Cage, _)| Cage { sum: cage.sum.filter(|&sum| sum > 0), ..cage };
    rules =
        rules.switched(DIAGONALS, has_diagonals).with_all(cages(CAGES)?.into_iter().map(killer));

    let mut draft = Draft::from(content::board(rules, &digits)?);
    draft.board.title = puzzle["name"].as_str().unwrap_or_default().into();
    if map.is_none() || !draft.board.rules().is_finished() {
        draft.add_sign("cells in no region");
    }
    setter::take_drawn_cages(&mut draft, &cages(DRAWN_CAGES)?);
    for kind in constraints.clone().filter_map(|it| whole_number(&it["type"])) {
        match kind {
            GIVENS | REGIONS | CAGES | DRAWN_CAGES | ROWS_AND_COLUMNS => {}
            _ if has_diagonals && DIAGONAL_TYPES.contains(&kind) => {}
            _ if DRAWINGS.contains(&kind) => draft.add_drawing("drawn lines or shapes"),
            _ => draft.add_lacking(format!("{} (Sudoku Maker's type {kind})", in_words(kind))),
        }
    }
    draft.take(&Claim::Words(puzzle["comment"].as_str().unwrap_or_default().trim().into()));
    Ok(draft)
}

fn in_words(kind: usize) -> &'static str {
    let key = TYPES.iter().find_map(|(first, keys)| keys.split(' ').nth(kind.checked_sub(*first)?));
    key.and_then(Name::stated_by_setter).map_or("a further rule", |name| name.in_words)
}

fn cells(size: Size, numbers: &Value) -> Result<CellSet, Problem> {
    let cell = |number| size.in_reading_order().nth(whole_number(number)?);
    let off = || malformed!("A cage has a cell that is off the {size} board");
    items(numbers).map(|number| cell(number).ok_or_else(off)).collect()
}
