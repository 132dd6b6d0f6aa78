//! What some cells must total, and the arithmetic that shows it.

use itertools::Itertools;

use crate::grid::{CellSet, HouseSet};
use crate::logic::explain::words::{Words, capital, list, number};
use crate::logic::explain::{Group, GroupKind};
use crate::logic::sums::{Equation, Origin};
use crate::rules::Cage;

/// Past this many cages, their total is given without its terms.
const MOST_TERMS: usize = 8;

/// Names the cells of an equation.
pub type Namer<'a> = &'a dyn Fn(CellSet) -> String;

/// "A and B total 9", "B is 6 more than A". `working` goes before the number, as "45 − 36 = " does.
pub fn claim(equation: &Equation, named: Namer, working: &str) -> String {
    let Equation { plus, minus, total, .. } = *equation;
    let (more, less) = if total < 0 { (minus, plus) } else { (plus, minus) };
    let (subject, amount) = (named(more), format!("{working}{}", total.abs()));
    match (less.is_empty(), total) {
        (true, _) => format!("{subject} {} {amount}", makes(more)),
        (false, 0) => format!("{subject} {} the same as {}", makes(more), named(less)),
        (false, _) => format!("{subject} {} {amount} more than {}", makes(more), named(less)),
    }
}

pub fn makes(cells: CellSet) -> &'static str {
    if cells.has_several() { "total" } else { "is" }
}

/// How the total comes about, and then the claim. With no `named`, a cage is spoken of as a whole.
pub fn opening(words: &Words, equation: &Equation, named: Option<Namer>) -> String {
    let by_place = |cells| words.cells(cells, "and");
    let text = match equation.origin {
        Origin::Cage(cage) => of_cage(words, equation, cage, named),
        Origin::Houses { houses, caged } => {
            of_houses(words, equation, houses, caged, named.unwrap_or(&by_place))
        }
    };
    let size = words.board.geometry().size();
    let digit = size.digit(equation.total.unsigned_abs().into());
    match digit.filter(|digit| digit.get() > 9 && !equation.cells().has_several()) {
        Some(digit) => format!("{text}, which is written {digit}"),
        None => text,
    }
}

pub fn cage_name(words: &Words, cage: Cage) -> String {
    let place =
        if words.has_letters() { String::new() } else { format!(" at {}", cage.head().in_words()) };
    format!("the {} cage{place}", cage.sum.unwrap_or_default())
}

fn of_cage(words: &Words, equation: &Equation, cage: Cage, named: Option<Namer>) -> String {
    let Equation { plus, known, total, .. } = *equation;
    let (sum, count) = (cage.sum.unwrap_or_default(), number(plus.len()));
    let held = known.in_reading_order().map(|cell| Equation::held(words.board, cell.into()));
    let held = added(words, &held.collect_vec());
    let working = format!("{sum} − {} = ", Equation::held(words.board, known));
    match (known.is_empty(), named) {
        (true, Some(named)) if !plus.has_several() => {
            format!("{} is a cage by itself, so it is {total}", capital(named(plus)))
        }
        (true, Some(named)) => format!("In their cage, {}", claim(equation, named, "")),
        (true, None) => {
            format!("The cage at {} totals {total} in {count} cells", cage.head().in_words())
        }
        (false, Some(named)) => {
            format!("The {sum} cage has {held}, so {}", claim(equation, named, &working))
        }
        (false, None) => format!(
            "{} has {held}, so its other {count} cells total {total}",
            capital(cage_name(words, cage))
        ),
    }
}

/// Two short sums, of the cages and of the houses, and the gap between them.
fn of_houses(
    words: &Words,
    equation: &Equation,
    houses: HouseSet,
    caged: CellSet,
    named: Namer,
) -> String {
    let (board, area, sums) = (words.board, words.cells_in(houses), sums_of(words, caged));
    let less = |total: i16, cells: CellSet, place: &str| match Equation::held(board, cells) {
        0 => (total, String::new()),
        held => (total - held, format!(", less {held} placed {place}: {}", total - held)),
    };
    let whole = board.geometry().size().house_total() as i16 * houses.len() as i16;
    let (of_cages, less_outside) = less(sums.iter().sum(), equation.known - area, "outside");
    let (of_houses, less_beside) = less(whole, equation.known & area, "in other cells");
    let place = match (area.contains(caged), caged.contains(area)) {
        (true, _) => "inside",
        (_, true) => "over",
        _ => "mostly in",
    };
    let (noun, verb) = if sums.len() == 1 { ("cage", "totals") } else { ("cages", "total") };
    let subject = match houses.single() {
        Some(house) => format!("The {} totals", words.kind(house)),
        None => match houses.iter().map(|house| words.kind(house)).all_equal_value() {
            Ok("box") => "The boxes total".to_owned(),
            Ok(kind) => format!("The {kind}s total"),
            Err(_) => "Those total".to_owned(),
        },
    };
    // On the command line, several cells take many words to name, and a reason is still to come.
    let working = match words.has_letters() || !equation.cells().has_several() {
        true => format!("{} − {} = ", of_cages.max(of_houses), of_cages.min(of_houses)),
        false => String::new(),
    };
    format!(
        "The {noun} {place} {} {verb} {}{less_outside}. {subject} {whole}{less_beside}. So {}",
        houses_name(words, houses),
        added(words, &sums),
        claim(equation, named, &working),
    )
}

/// "the top-left and top-middle boxes", which does not say "box" of each.
fn houses_name(words: &Words, houses: HouseSet) -> String {
    let names = houses.iter().map(|house| words.houses(house)).collect_vec();
    let places = names.iter().map(|name| name.strip_prefix("the ")?.strip_suffix(" box"));
    match places.collect::<Option<Vec<_>>>() {
        Some(places) if places.len() > 1 => format!("the {} boxes", list(places, "and")),
        _ => words.houses(houses),
    }
}

fn sums_of(words: &Words, caged: CellSet) -> Vec<i16> {
    let cages = words.board.geometry().cages().iter().filter(|cage| caged.contains(cage.cells));
    cages.filter_map(|cage| Some(cage.sum? as i16)).collect()
}

/// "3 + 5 = 8", or just "8". The command line, which draws nothing, has less room.
fn added(words: &Words, numbers: &[i16]) -> String {
    let total: i16 = numbers.iter().sum();
    let plus = if words.has_letters() || numbers.len() <= 3 { " + " } else { "+" };
    match numbers.len() {
        2..=MOST_TERMS => format!("{} = {total}", numbers.iter().join(plus)),
        _ => total.to_string(),
    }
}

/// What the rule of 45 adds up, and what it leaves over. A drawn cage has no groups.
pub fn groups(words: &Words, equation: &Equation) -> Vec<Group> {
    let Origin::Houses { houses, caged } = equation.origin else { return Vec::new() };
    let (held, area) = (|cells| Equation::held(words.board, cells), words.cells_in(houses));
    let of_cages = sums_of(words, caged).iter().sum::<i16>() - held(equation.known - area);
    let all = [
        (GroupKind::Cages, caged - equation.known, Some(of_cages)),
        (GroupKind::Placed, equation.known & area, Some(held(equation.known & area))),
        (GroupKind::Hidden, equation.plus, equation.minus.is_empty().then_some(equation.total)),
        (GroupKind::Hidden, equation.minus, None),
    ];
    let group = |(kind, cells, total): (_, _, Option<i16>)| Group {
        kind,
        cells,
        total: total.map(i16::unsigned_abs),
    };
    all.into_iter().map(group).filter(|group| !group.cells.is_empty()).collect()
}
