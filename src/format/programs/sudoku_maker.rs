//! Sudoku Maker's JSON, alone or packed into a link. Its cells are one list, and each of its
//! constraints has a number for its type.

use itertools::Itertools;
use kurbo::Point;
use serde_json::Value;

use super::values::{self, is_set, items, whole_number};
use super::{marks, setter};
use crate::format::error::{Miss, Problem, malformed};
use crate::format::evidence::{Claim, Draft};
use crate::format::object::Object;
use crate::format::{LONGEST_LINE, content, rules};
use crate::grid::{Cell, CellSet, Size};
use crate::rules::kinds::{
    arrow, between, clone, diagonals, dots, entropic, greater, houses, little_killer, moves,
    palindrome, parity, quadruple, region_sum, renban, sandwich, thermo, whisper, x_sum, xv,
};
use crate::rules::{Cage, Kind, Place, Rule, Rules};

const GIVENS: usize = 0;
const REGIONS: usize = 1;
const DIAGONAL_TYPES: [usize; 2] = [10, 11];
const CAGES: usize = 301;
const DRAWN_CAGES: usize = 2001;
const DRAWINGS: [usize; 2] = [2000, 2002];
const ROWS_AND_COLUMNS: usize = 2003;
const MAXIMUM: usize = 102;
/// The types that are a kind of ours, each with the key of its list.
const KINDS: &[(usize, &Kind, &str)] = &[
    (12, moves::ANTI_KING, ""),
    (13, moves::ANTI_KNIGHT, ""),
    (14, houses::DISJOINT_GROUPS, ""),
    (15, moves::NON_CONSECUTIVE, ""),
    (100, parity::EVEN, "cells"),
    (101, parity::ODD, "cells"),
    (MAXIMUM, greater::GREATER, "cells"),
    (103, greater::GREATER, "cells"),
    (200, dots::WHITE, "clues"),
    (201, dots::BLACK, "clues"),
    (202, xv::X, "clues"),
    (300, thermo::THERMO, "thermometers"),
    (302, clone::CLONE, "groups"),
    (303, quadruple::QUADRUPLE, "clues"),
    (305, houses::HOUSE, "cells"),
    (400, renban::RENBAN, "lines"),
    (401, whisper::WHISPER, "lines"),
    (402, palindrome::PALINDROME, "lines"),
    (403, between::BETWEEN, "lines"),
    (404, region_sum::REGION_SUM, "lines"),
    (406, entropic::ENTROPIC, "lines"),
    (408, arrow::ARROW, "bulbsWithArrows"),
    (500, little_killer::LITTLE_KILLER, "clues"),
    (501, sandwich::SANDWICH, "clues"),
    (502, x_sum::X_SUM, "clues"),
];
const LACKING: [(usize, &str); 9] = [
    (16, "global entropy"),
    (304, "look-and-say cages"),
    (405, "sequence lines"),
    (407, "lockout lines"),
    (409, "double arrows"),
    (503, "skyscrapers"),
    (504, "numbered rooms"),
    (600, "indexing cells"),
    (601, "indexing cells"),
];
/// Low, middle and high, with a bit for each digit.
const ENTROPIC_GROUPS: [usize; 3] = [0o7 << 1, 0o70 << 1, 0o700 << 1];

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
    let long = DIAGONAL_TYPES.into_iter().zip(diagonals(size));
    let long = long.filter(|&(kind, _)| of(kind).next().is_some()).map(|(_, cells)| cells);
    rules::take_groups(&mut rules, &long.collect_vec());
    // A sum of 0 is none.
    let killer = |(cage, _): (Cage, _)| Cage { sum: cage.sum.filter(|&sum| sum > 0), ..cage };
    rules = rules.with_all(cages(CAGES)?.into_iter().map(killer));
    let (mut further, mut lacking) = (Vec::new(), Vec::new());
    for constraint in constraints.clone() {
        let Some(number) = whole_number(&constraint["type"]) else { continue };
        let is_read = [GIVENS, REGIONS, CAGES, DRAWN_CAGES, ROWS_AND_COLUMNS].contains(&number);
        if is_read || DIAGONAL_TYPES.contains(&number) || DRAWINGS.contains(&number) {
            continue;
        }
        let known = KINDS.iter().find(|it| it.0 == number);
        match known
            .and_then(|&(_, kind, list)| of_constraint(kind, &constraint[list], constraint, &rules))
        {
            Some(read) => further.extend(read),
            None => {
                let unusual = known.map(|it| format!("an unusual {}", it.1.noun));
                let name =
                    LACKING.iter().find(|it| it.0 == number).map_or("a further rule", |it| it.1);
                lacking.push(format!(
                    "{} (Sudoku Maker's type {number})",
                    unusual.as_deref().unwrap_or(name)
                ));
            }
        }
    }
    rules = rules.with_all(rules::few_enough(further)?);
    if rules.has(dots::ALL_WHITE) && rules.has(dots::ALL_BLACK) {
        rules = rules.without(dots::ALL_WHITE).without(dots::ALL_BLACK).with(dots::ALL);
    }

    let mut draft = Draft::from(content::board(rules, &digits)?);
    draft.board.title = puzzle["name"].as_str().unwrap_or_default().into();
    if map.is_none() || !draft.board.rules().is_finished() {
        draft.add_sign("cells in no region");
    }
    lacking.into_iter().for_each(|rule| draft.add_lacking(rule));
    draft.take(&Claim::Words(puzzle["comment"].as_str().unwrap_or_default().trim().into()));
    setter::take_drawn_cages(&mut draft, &cages(DRAWN_CAGES)?);
    if DRAWINGS.iter().any(|&kind| of(kind).next().is_some()) {
        draft.add_drawing("drawn lines or shapes");
    }
    Ok(draft)
}

/// None if it has a setting or a clue that our kind cannot.
fn of_constraint(
    kind: &'static Kind,
    list: &Value,
    constraint: &Value,
    board: &Rules,
) -> Option<Vec<Rule>> {
    let size = board.size;
    let numbers =
        |key: &str| items(&constraint[key]).filter_map(whole_number).sorted().collect_vec();
    let is_unusual = ["slow", "singleRegionTotals"].iter().any(|key| constraint[key] == true)
        || (kind == entropic::ENTROPIC && numbers("groups") != ENTROPIC_GROUPS);
    (!is_unusual && (kind.place == Place::Board || list.is_array())).then_some(())?;
    let lines = |list| items(list).map(|line| listed(size, line)).collect::<Option<Vec<_>>>();
    let mut rules = match kind.place {
        Place::Board => vec![kind.into()],
        _ if kind == greater::GREATER => marks::extremes(
            size,
            listed(size, list)?.into_iter().collect(),
            constraint["type"] == MAXIMUM,
        ),
        _ if kind == arrow::ARROW => {
            let arrows = |item| {
                let item: &Value = item;
                let circle = CellSet::from_iter(listed(size, &item["bulbCells"])?);
                Some(marks::arrows(
                    &circle.in_reading_order().collect_vec(),
                    &lines(&item["arrows"])?,
                ))
            };
            items(list).map(arrows).collect::<Option<Vec<_>>>()?.concat()
        }
        // Each group is cells that hold one digit.
        _ if kind == clone::CLONE => {
            let pairs =
                lines(list)?.into_iter().flat_map(|group| group.into_iter().tuple_windows());
            pairs
                .map(|(cell, twin)| Rule { others: vec![twin], ..Rule::new(kind, [cell]) })
                .collect()
        }
        Place::Area => {
            vec![Rule::new(kind, listed(size, list).filter(|it| it.len() == size.side())?)]
        }
        Place::Cell => {
            listed(size, list)?.into_iter().map(|cell| Rule::new(kind, [cell])).collect()
        }
        Place::Line => {
            let number = values::sum(&constraint["minDifference"]);
            lines(list)?
                .into_iter()
                .map(|it| Rule { number, ..marks::line(kind, it, board) })
                .collect()
        }
        _ => items(list).map(|clue| of_clue(kind, clue, size)).collect::<Option<_>>()?,
    };
    rules.extend(match &numbers("negative")[..] {
        [] => None,
        [1] if kind == dots::WHITE => Some(dots::ALL_WHITE.into()),
        [2] if kind == dots::BLACK => Some(dots::ALL_BLACK.into()),
        [5, 10] if kind == xv::X => Some(xv::ALL.into()),
        _ => return None,
    });
    Some(rules)
}

/// Edges, corners and the cells of the board with its margin are each numbered row by row.
fn of_clue(kind: &'static Kind, clue: &Value, size: Size) -> Option<Rule> {
    let place = |key: &str, width: usize| {
        whole_number(&clue[key]).map(|it| Point::new((it % width) as f64, (it / width) as f64))
    };
    let (side, number) = (size.side(), values::sum(&clue["value"]));
    let outside = || Some(place("outerCell", side + 2)? - (0.5, 0.5));
    let cells = match kind.place {
        Place::Edge => {
            // A row of left sides alternates with a row of bottoms.
            let at = place("edge", side)?;
            marks::cells_around(size, Point::new(at.x + at.y % 2.0 / 2.0, (at.y + 1.0) / 2.0))
        }
        Place::Corner => marks::cells_around(size, place("corner", side + 1)?),
        Place::Row => marks::row(size, outside()?)?,
        _ if clue["diagonal"] == 1 => marks::ray(size, outside()?, &[(-1, 1), (1, -1)])?,
        _ => marks::ray(size, outside()?, &[(1, 1), (-1, -1)])?,
    };
    Some(match (kind.place, number) {
        (Place::Corner, _) => {
            Rule { digits: values::digits(size, &clue["digits"])?, ..Rule::new(kind, cells) }
        }
        (_, Some(10)) if kind == xv::X => Rule::new(xv::X, cells),
        (_, Some(5)) if kind == xv::X => Rule::new(xv::V, cells),
        _ if kind == xv::X => return None,
        _ => Rule { number, ..Rule::new(kind, cells) },
    })
}

fn listed(size: Size, numbers: &Value) -> Option<Vec<Cell>> {
    items(numbers).map(|number| size.nth_cell(whole_number(number)?)).collect()
}

fn cells(size: Size, numbers: &Value) -> Result<CellSet, Problem> {
    let off = || malformed!("A cage has a cell that is off the {size} board");
    listed(size, numbers).map(CellSet::from_iter).ok_or_else(off)
}
