//! Puzzles anywhere in a JSON document: a known program's object, cells in lists, or text.

use std::mem::take;

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::cells::{self, ListedCell};
use super::keys::{self, is_among};
use crate::cancel::Cancel;
use crate::format::error::{Problem, ReadError, malformed};
use crate::format::evidence::names::Name;
use crate::format::evidence::{Claim, Draft};
use crate::format::object::{self, Object};
use crate::format::own::json_board;
use crate::format::programs::{fpuzzles, gnome, scl, sudoku_maker};
use crate::format::sequence::{self, Meaning, Notation, Sequence, Written};
use crate::format::sized::LONGEST_SIDE;
use crate::format::text::TextReader;
use crate::format::{DEEPEST, LONGEST_LINE, order, plain, rules, work};
use crate::game::Board;

/// How many grids wait to be compared with the others of their object. More are a list.
const MOST_HELD: usize = 8;
const MOST_CLAIMS: usize = 16;
/// A longer string is neither a cell nor a row.
const LONGEST_WORD: usize = 35;
/// The length of a 4×4 puzzle, which is also that of a row.
const SMALL_PUZZLE: usize = 16;
/// Keys under which a grid is not a puzzle.
const NOT_PUZZLES: &[&str] = &[
    "candidates",
    "notes",
    "pencilmarks",
    "mask",
    "hints",
    "repairs",
    "rule_repairs",
    "steps",
    "colors",
    "title",
    "source",
    "fault",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Whole,
    /// Right so far.
    Unfinished,
    Wrong,
}

pub fn syntax(text: &str) -> Syntax {
    work::count(text.len());
    let values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match values.filter_map(Result::err).next().map(|error| error.classify()) {
        None => Syntax::Whole,
        Some(Category::Eof) => Syntax::Unfinished,
        Some(_) => Syntax::Wrong,
    }
}

/// Adds the puzzles of a text whose syntax is not wrong, and says whether there were any.
/// `above` has read what stands above it, which may be a heading.
pub fn read(
    text: &str,
    above: &mut TextReader,
    found: &mut Sequence,
    cancel: &Cancel,
) -> Result<bool, ReadError> {
    let mut search = JsonSearch { text, above, found, cancel, added: 0, claims: Vec::new() };
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let raw = value.map_err(|error| Problem::CutOff.at(error.line(), error.column()))?.get();
        let (before, value) = (search.added, search.value(raw, 0)?);
        let puzzles = search.puzzles_of(value, raw)?;
        search.add(puzzles, raw)?;
        search.end_claims(0, before, raw)?;
    }
    Ok(search.added > 0)
}

struct JsonSearch<'a> {
    text: &'a str,
    above: &'a mut TextReader,
    found: &'a mut Sequence,
    cancel: &'a Cancel,
    added: usize,
    /// What the objects around, and those in them that had no puzzle, have claimed, each with
    /// how many puzzles had been added by then.
    claims: Vec<(Claim, usize)>,
}

enum Value {
    Cell(ListedCell),
    /// A short list of cells: a row, or one cell's candidates.
    Row(Vec<ListedCell>),
    Puzzles(Vec<Written>),
    Other,
}

impl JsonSearch<'_> {
    /// `raw` is a slice of the text.
    fn locate(&self, raw: &str, problem: Problem) -> ReadError {
        problem.at_offset(self.text, raw.as_ptr() as usize - self.text.as_ptr() as usize)
    }

    fn value(&mut self, raw: &str, depth: usize) -> Result<Value, ReadError> {
        self.cancel.check()?;
        Ok(match raw.as_bytes()[0] {
            b'[' | b'{' if depth == DEEPEST => return Err(self.locate(raw, Problem::DeepDocument)),
            b'[' => {
                let mut list = Listing::default();
                object::each_item(raw, |item| self.push(&mut list, item, depth))?;
                self.end_list(list, raw)?
            }
            b'{' => self.object(&Object::parse(raw).unwrap_or_default(), raw, depth)?,
            b'"' => self.string(raw)?,
            b'n' | b'f' => Value::Cell(ListedCell::default()),
            b't' => Value::Other,
            _ if raw.parse().is_ok_and(|number: f64| (1e56..1e81).contains(&number)) => {
                let problem = malformed!("A puzzle is written as a number: put it between quotes");
                return Err(self.locate(raw, problem));
            }
            _ => Value::Cell(raw.to_owned().into()),
        })
    }

    fn string(&mut self, raw: &str) -> Result<Value, ReadError> {
        // The commonest string of all needs no text reader.
        if let Some(givens) =
            raw.as_bytes()[1..raw.len() - 1].try_into().ok().and_then(plain::cells)
        {
            return Ok(Value::Puzzles(vec![(Board::new(givens).into(), Notation::Line)]));
        }
        Ok(match serde_json::from_str::<String>(raw).unwrap_or_default() {
            text if text.len() > LONGEST_WORD => self.lines(text.lines(), raw)?,
            word if word == " " => Value::Cell(ListedCell::default()),
            word => Value::Cell(word.into()),
        })
    }

    /// The puzzles in strings, which are text like any other.
    fn lines<'b>(
        &mut self,
        lines: impl Iterator<Item = &'b str>,
        raw: &str,
    ) -> Result<Value, ReadError> {
        let (mut reader, mut found) = (TextReader::new(self.cancel), Sequence::default());
        let mut lines = lines.filter(|line| line.len() <= LONGEST_LINE).zip(1..);
        let read = lines.try_for_each(|(text, line)| reader.read(text, line, &mut found));
        read.and_then(|()| reader.settle(&mut found)).map_err(|it| self.locate(raw, it.problem))?;
        let puzzles = found.into_drafts().map(|draft| (draft, Notation::Line));
        if (1..=MOST_HELD).contains(&puzzles.len()) {
            return Ok(Value::Puzzles(puzzles.collect()));
        }
        self.add(puzzles, raw).map(|()| Value::Other)
    }

    /// The puzzles of a value that is no part of a list, and so no row either.
    fn puzzles_of(&mut self, value: Value, raw: &str) -> Result<Vec<Written>, ReadError> {
        let value = match value {
            Value::Cell(ListedCell { symbol, .. })
                if symbol.len() == SMALL_PUZZLE && raw.starts_with('"') =>
            {
                self.lines(symbol.lines(), raw)?
            }
            Value::Row(items) => self.grid(cells::in_list(&items), raw)?,
            other => other,
        };
        Ok(if let Value::Puzzles(puzzles) = value { puzzles } else { Vec::new() })
    }

    fn grid(&self, draft: Option<Result<Draft, Problem>>, raw: &str) -> Result<Value, ReadError> {
        let draft = draft.transpose().map_err(|problem| self.locate(raw, problem))?;
        Ok(draft.map_or(Value::Other, |draft| Value::Puzzles(vec![(draft, Notation::Grid(0))])))
    }

    fn tell_claims(&self, draft: &mut Draft) {
        self.claims.iter().for_each(|(claim, _)| draft.take(claim));
    }

    fn add(
        &mut self,
        puzzles: impl IntoIterator<Item = Written>,
        raw: &str,
    ) -> Result<(), ReadError> {
        for (mut draft, notation) in puzzles {
            // Only strings make a plain list: a second grid may be the first one's solution.
            let meaning =
                if notation == Notation::Line { Meaning::Listed } else { Meaning::Puzzle };
            self.tell_claims(&mut draft);
            self.above.head(&mut draft);
            self.found.add((draft, notation), meaning).map_err(|it| self.locate(raw, it))?;
            self.added += 1;
        }
        Ok(())
    }

    fn push(&mut self, list: &mut Listing, raw: &str, depth: usize) -> Result<(), ReadError> {
        list.length += 1;
        let has_room = list.length <= LONGEST_SIDE.pow(2);
        let outer = self.claims.len();
        let value = self.value(raw, depth + 1)?;
        // An item with no puzzle may state a rule of the next, but its other keys are its own.
        let own = self.claims.split_off(outer.min(self.claims.len()));
        self.claims.extend(own.into_iter().filter(|it| matches!(it.0, Claim::Stated(..))));
        match value {
            Value::Puzzles(puzzles) if list.length == 1 => list.held = puzzles,
            Value::Puzzles(puzzles) => {
                self.add(take(&mut list.held).into_iter().chain(puzzles), raw)?
            }
            Value::Cell(item) if has_room || item.symbol.len() == SMALL_PUZZLE => {
                list.items.push(vec![item])
            }
            Value::Row(items) if has_room => {
                list.rows += 1;
                list.items.push(items);
            }
            _ => {}
        }
        Ok(())
    }

    fn end_list(
        &mut self,
        Listing { length, rows, items, held }: Listing,
        raw: &str,
    ) -> Result<Value, ReadError> {
        if held.len() == 1 {
            return Ok(Value::Puzzles(held));
        } else if items.len() < length {
            return self.add(held, raw).map(|()| Value::Other);
        }
        let symbols = || items.iter().flatten().map(|item| &*item.symbol);
        let shortest = symbols().map(str::len).min().unwrap_or(0);
        if rows == 0
            && (shortest > 9 || (shortest >= 4 && length <= LONGEST_SIDE))
            && raw.contains('"')
        {
            return self.lines(symbols(), raw);
        }
        let are_candidates =
            |list: &Vec<ListedCell>| list.is_sorted_by(|one, next| one.symbol < next.symbol);
        if rows == length && length <= LONGEST_SIDE && !items.iter().all(are_candidates) {
            return self.grid(cells::in_rows(&items), raw);
        }
        let cell = |list: Vec<ListedCell>| match list.into_iter().exactly_one() {
            Ok(item) => item,
            Err(candidates) => candidates.map(|item| item.symbol).collect::<String>().into(),
        };
        let cells = items.into_iter().map(cell).collect_vec();
        match length {
            ..=LONGEST_SIDE => Ok(Value::Row(cells)),
            _ => self.grid(cells::in_list(&cells), raw),
        }
    }

    fn object(&mut self, object: &Object, raw: &str, depth: usize) -> Result<Value, ReadError> {
        if let Some(items) = numbered(object) {
            let mut list = Listing::default();
            items.into_iter().try_for_each(|item| self.push(&mut list, item, depth))?;
            return self.end_list(list, raw);
        }
        let (outer, before) = (self.claims.len(), self.added);
        let title = ["title", "name"].iter().find_map(|key| object.get::<String>(key).ok()?);
        let entitle = |draft: &mut Draft| {
            title.iter().for_each(|title| draft.board.title = title.as_str().into());
        };
        let mut puzzles = Vec::new();
        if let Some(draft) = self.known(object, raw, depth)? {
            let mut draft = draft.map_err(|it| self.locate(raw, it))?;
            entitle(&mut draft);
            self.tell_claims(&mut draft);
            self.above.head(&mut draft);
            self.found.add_apart(draft).map_err(|it| self.locate(raw, it))?;
            self.added += 1;
        } else {
            object.fields().for_each(|(key, value)| self.announce(keys::claims(key, value)));
            puzzles = self.fields(object, raw, depth)?;
        }
        if puzzles.is_empty() && self.added == before {
            return Ok(Value::Cell(cell(object)));
        }
        if let [(only, _)] = &mut puzzles[..] {
            entitle(only);
        }
        puzzles.iter_mut().for_each(|(draft, _)| self.tell_claims(draft));
        self.end_claims(outer, before, raw)?;
        Ok(if puzzles.is_empty() { Value::Other } else { Value::Puzzles(puzzles) })
    }

    /// The puzzle, if the object is our own or a known program's.
    fn known(
        &mut self,
        object: &Object,
        raw: &str,
        depth: usize,
    ) -> Result<Option<Result<Draft, Problem>>, ReadError> {
        let readers = [fpuzzles::from_object, scl::from_object, sudoku_maker::from_object];
        if let draft @ Some(_) = readers.iter().find_map(|read| read(object, raw)) {
            return Ok(draft);
        } else if !json_board::is_board(object) {
            return Ok(gnome::is_save(object).then(|| gnome::read(object).map(Draft::from)));
        }
        for (key, value) in object.fields().filter(|(key, value)| !json_board::is_field(key, value))
        {
            self.announce(keys::claims(key, value));
            if value.starts_with('{') || (keys::lists_rules(key) && value.contains('{')) {
                self.value(value, depth + 1)?;
            }
            self.announce(keys::further_claims(key, value));
        }
        Ok(Some(json_board::read(object).map(Draft::from)))
    }

    fn announce(&mut self, claims: impl IntoIterator<Item = Claim>) {
        for claim in claims {
            // Signs leave room for the rules that are stated after them.
            let room =
                if matches!(claim, Claim::Stated(..)) { 2 * MOST_CLAIMS } else { MOST_CLAIMS };
            if self.claims.len() < room && self.claims.iter().all(|(it, _)| *it != claim) {
                self.claims.push((claim, self.added));
            }
        }
    }

    /// Drops the claims of a value that has ended, unless a rule came too late for its puzzles.
    fn end_claims(
        &mut self,
        outer: usize,
        added_before: usize,
        raw: &str,
    ) -> Result<(), ReadError> {
        let is_late = |(claim, added): &(Claim, usize)| {
            matches!(claim, Claim::Stated(..)) && *added > added_before
        };
        match self.claims.split_off(outer).iter().any(is_late) {
            true => Err(self.locate(raw, malformed!("The JSON names a variant after its puzzles"))),
            false => Ok(()),
        }
    }

    fn fields(
        &mut self,
        object: &Object,
        raw: &str,
        depth: usize,
    ) -> Result<Vec<Written>, ReadError> {
        let (mut puzzles, mut map) = (Vec::new(), None);
        for (key, raw) in object.fields().filter(|(key, _)| !is_among(NOT_PUZZLES, key)) {
            if let lettered @ Some(_) = rules::lettered_map(raw.trim_matches('"')) {
                map = lettered;
                continue;
            }
            let (before, value) = (self.added, self.value(raw, depth + 1)?);
            let mut found = self.puzzles_of(value, raw)?;
            if found.is_empty() && self.added == before {
                self.announce(keys::further_claims(key, raw));
            }
            if let [(Draft { board, .. }, _)] = &mut found[..]
                && let Some(listed) = order::named(key, board.rules())
                && !sequence::is_map_of_regions(&board.givens)
            {
                order::restore(board, &listed);
            }
            puzzles.extend(found);
            if puzzles.len() > MOST_HELD {
                let some = sequence::puzzles_of_record(take(&mut puzzles));
                self.add(some.map_err(|problem| self.locate(raw, problem))?, raw)?;
            }
        }
        for (draft, _) in &mut puzzles {
            if let Some((_, regions)) = map.clone().filter(|(size, _)| *size == draft.board.size())
            {
                draft.set_regions(regions);
            }
        }
        if map.is_some() && puzzles.is_empty() {
            self.announce(
                Name::stated_by("jigsaw").map(|name| Claim::Stated(name, "jigsaw".into())),
            );
        }
        sequence::puzzles_of_record(puzzles).map_err(|problem| self.locate(raw, problem))
    }
}

/// What a list has had so far.
#[derive(Default)]
struct Listing {
    length: usize,
    /// Its cells, each alone, and its short lists.
    items: Vec<Vec<ListedCell>>,
    /// How many of those are lists.
    rows: usize,
    /// The puzzles of its first item. If there are no more, their solution may follow the list.
    held: Vec<Written>,
}

/// The values in order, if the keys count them from 0 or 1.
fn numbered<'a>(object: &Object<'a>) -> Option<Vec<&'a str>> {
    let number = |(key, value): (&str, &'a str)| Some((key.parse::<usize>().ok()?, value));
    let mut items: Vec<(usize, &str)> = object.fields().map(number).collect::<Option<_>>()?;
    items.sort_unstable();
    let first = items.first()?.0;
    let counts = first <= 1 && items.iter().zip(first..).all(|(item, number)| item.0 == number);
    counts.then(|| items.into_iter().map(|(_, value)| value).collect())
}

/// An object as a cell: its digit, whether that is the player's, and its place.
fn cell(object: &Object) -> ListedCell {
    let any = |keys: &[&str]| object.fields().find(|(key, _)| is_among(keys, key)).map(|it| it.1);
    let word = |keys: &[&str]| {
        any(keys).filter(|it| it.len() <= 8 && !it.starts_with(['[', '{']) && object::is_set(it))
    };
    let word = |keys: &[&str]| word(keys).map(|it| it.trim_matches('"'));
    let number = |keys: &[&str]| word(keys)?.parse().ok();
    let digit = word(&["value", "val", "v", "digit", "number"])
        .filter(|_| any(&["hidden"]) != Some("true"));
    ListedCell {
        symbol: digit.unwrap_or_default().to_owned(),
        is_entry: any(&["given", "fixed", "isgiven", "readonly"])
            .is_some_and(|it| !object::is_set(it)),
        place: number(&["row", "r"]).zip(number(&["column", "col", "c"])).map(Into::into),
    }
}
