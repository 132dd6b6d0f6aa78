//! The rules of a puzzle, as they are saved, and what each kind of rule has to say for itself.

use std::fmt;
use std::hash::{Hash, Hasher};

use itertools::Itertools;

use super::constraint::Constraint;
use super::figure::Figure;
use super::place::Place;
use super::regions::{Regions, name_by_cell};
use crate::grid::{Cell, CellSet, Digit, Size, SizedGrid};

/// All that is particular to a kind of rule. Two are the same if their keys are.
pub struct Kind {
    /// Its name in files.
    pub key: &'static str,
    /// What a person calls one: "cage".
    pub noun: &'static str,
    /// What a puzzle that has it is called, as `generate --rules` spells it: "killer".
    pub variant: &'static str,
    /// What a rule of the whole board is called, if not "the … rule": "the diagonals".
    pub title: &'static str,
    /// Whether the generator offers it.
    pub is_generated: bool,
    /// What it demands, as a sentence for a player.
    pub sentence: fn(&Rule, Size) -> String,
    /// What a player would work out from one before looking at the board, for a hint to quote.
    pub aside: fn(&Rule, Size) -> Option<String>,
    pub place: Place,
    pub argument: Argument,
    /// The number of one that states none, if it depends on the board.
    pub usual_number: fn(Size) -> Option<u16>,
    /// Whether its cells mean something else in reverse order.
    pub is_directed: bool,
    /// What else could be wrong with one whose place and argument are right, as the end of a
    /// sentence about it.
    pub fault: fn(&Rule, Size) -> Option<String>,
    /// What a player calls one of its cells, if anything: "the bulb".
    pub part: fn(&Rule, Cell) -> Option<&'static str>,
    /// If it makes cells peers, what one calls the others ("its cage"), and where two equal digits
    /// that break it are ("in one cage").
    pub peers: &'static str,
    pub twins: &'static str,
    /// Whether a board of this size and these regions can have it.
    pub suits: fn(&Rules) -> bool,
    pub lower: fn(&Rule, &Rules) -> Vec<Constraint>,
    pub figures: fn(&Rule, Size) -> Vec<Figure>,
    /// The cells of one of its constraints, inside a sentence: "the cage at row 1, column 4".
    pub name: fn(&Rule, CellSet, Size) -> String,
}

/// What a rule has beside its cells, with the key that it has in files.
#[derive(Clone, Copy, Debug)]
pub enum Argument {
    None,
    Number(&'static str),
    /// A number that is usually left out.
    OptionalNumber(&'static str),
    Digits,
    /// A second list of cells.
    Cells(&'static str),
}

impl Argument {
    pub fn key(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Digits => "digits",
            Self::Number(key) | Self::OptionalNumber(key) | Self::Cells(key) => key,
        }
    }
}

impl Kind {
    pub const DEFAULT: Self = Self {
        key: "",
        noun: "",
        variant: "",
        sentence: |_, _| String::new(),
        title: "",
        is_generated: false,
        aside: |_, _| None,
        usual_number: |_| None,
        place: Place::Board,
        argument: Argument::None,
        is_directed: false,
        fault: |_, _| None,
        part: |_, _| None,
        peers: "a cell that it sees",
        twins: "that see each other",
        suits: |_| true,
        lower: |_, _| Vec::new(),
        figures: |_, _| Vec::new(),
        name: |rule, cells, _| {
            let is_listed = matches!(rule.kind.place, Place::Line | Place::Row | Place::Diagonal);
            let first = rule.others.iter().chain(&rule.cells).next().filter(|_| is_listed);
            let cells = if rule.cells.is_empty() { cells } else { rule.area() };
            name_by_cell(rule.kind.noun, first.map_or(cells, |&first| first.into()))
        },
    };
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key)
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Rule {
    pub kind: &'static Kind,
    /// None, for a rule of the whole board.
    pub cells: Vec<Cell>,
    // At most one of these three, by its kind's `argument`.
    pub number: Option<u16>,
    pub digits: Vec<Digit>,
    pub others: Vec<Cell>,
}

impl Rule {
    pub fn new(kind: &'static Kind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().collect();
        Self { kind, cells, number: None, digits: Vec::new(), others: Vec::new() }
    }

    /// Every cell that it is drawn on.
    pub fn area(&self) -> CellSet {
        self.cells.iter().chain(&self.others).copied().collect()
    }

    /// Each cell with the next.
    pub fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.iter().copied().tuple_windows::<(_, _)>().map_into()
    }

    /// Inside a sentence: "the thermometer at row 1, column 4".
    pub fn name(&self, size: Size) -> String {
        match self.kind.place {
            Place::Board if !self.kind.title.is_empty() => self.kind.title.into(),
            Place::Board => format!("the {} rule", self.kind.variant),
            _ => (self.kind.name)(self, self.area(), size),
        }
    }

    /// Its name where nothing points at it. A cell has four edges, so an edge's mark names both cells.
    pub fn full_name(&self, size: Size) -> String {
        match (self.kind.place, &self.cells[..]) {
            (Place::Edge, [one, other]) => {
                format!(
                    "the {} between {} and {}",
                    self.kind.noun,
                    one.in_words(),
                    other.in_words()
                )
            }
            _ => self.name(size),
        }
    }

    /// Why it is malformed on this board, as the end of a sentence about it: "has no cells". Only a
    /// rule that passes may be added to a puzzle.
    pub fn check(&self, rules: &Rules) -> Result<(), String> {
        let (size, kind) = (rules.size, self.kind);
        if let Some(cell) = (self.area() - size.cells()).first() {
            return Err(format!("has {cell}, which is off the {size} board"));
        } else if let Some(digit) = self.digits.iter().find(|&&it| !size.digits().contains(it)) {
            return Err(format!("has the digit {}, which a {size} board lacks", digit.get()));
        } else if !rules.can_have(kind) {
            let board = if rules.is_jigsaw() { "jigsaw" } else { "board" };
            return Err(format!("does not suit a {size} {board}"));
        } else if self.cells.len().max(self.others.len()) > 2 * size.area() {
            return Err("lists far more cells than the board has".into());
        }
        kind.place.check(&self.cells, size)?;
        match kind.argument {
            Argument::Number(key) if self.number.is_none() => Err(format!("has no `{key}`")),
            Argument::Digits if self.digits.is_empty() => Err("has no `digits`".into()),
            Argument::Cells(key) if self.others.is_empty() => Err(format!("has no `{key}`")),
            _ => (kind.fault)(self, size).map_or(Ok(()), Err),
        }
    }

    /// Whether these digits break nothing that it demands, among these other rules.
    pub fn allows(&self, grid: &SizedGrid, rules: &Rules) -> bool {
        (self.kind.lower)(self, rules).iter().all(|constraint| match *constraint {
            Constraint::House(cells) | Constraint::Differ(cells) => {
                cells.iter().filter_map(|cell| grid[cell]).all_unique()
            }
            _ => constraint.is_in_reach(grid),
        })
    }
}

/// A rule of the whole board.
impl From<&'static Kind> for Rule {
    fn from(kind: &'static Kind) -> Self {
        Self::new(kind, [])
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Rules {
    pub size: Size,
    pub regions: Regions,
    /// Sorted by kind, so that two files that list the kinds in another order hold equal puzzles.
    list: Vec<Rule>,
}

impl Rules {
    pub const CLASSIC: Self = Self::new(Size::CLASSIC, Regions::Boxes { width: 3, height: 3 });

    pub const fn new(size: Size, regions: Regions) -> Self {
        Self { size, regions, list: Vec::new() }
    }

    /// The usual boxes and nothing else, or an unpainted jigsaw for a size that has no boxes.
    pub fn plain(size: Size) -> Self {
        Self::new(
            size,
            Regions::box_shapes(size).next().unwrap_or_else(|| Regions::unpainted(size)),
        )
    }

    /// The rules beyond rows, columns and regions.
    pub fn list(&self) -> &[Rule] {
        &self.list
    }

    pub fn of(&self, kind: &'static Kind) -> impl Iterator<Item = &Rule> + Clone {
        self.list.iter().filter(move |rule| rule.kind == kind)
    }

    pub fn has(&self, kind: &'static Kind) -> bool {
        self.of(kind).next().is_some()
    }

    /// Puts it after the others of its kind. A rule of the whole board is only there once.
    pub fn add(&mut self, rule: impl Into<Rule>) {
        let mut rule = rule.into();
        rule.number = rule.number.or((rule.kind.usual_number)(self.size));
        if !(rule.cells.is_empty() && self.list.contains(&rule)) {
            let place = self.list.partition_point(|other| other.kind.key <= rule.kind.key);
            self.list.insert(place, rule);
        }
    }

    pub fn retain(&mut self, keeps: impl FnMut(&Rule) -> bool) {
        self.list.retain(keeps);
    }

    pub fn with(self, rule: impl Into<Rule>) -> Self {
        self.with_all([rule])
    }

    pub fn with_all(mut self, rules: impl IntoIterator<Item: Into<Rule>>) -> Self {
        rules.into_iter().for_each(|rule| self.add(rule));
        self
    }

    pub fn without(mut self, kind: &'static Kind) -> Self {
        self.retain(|rule| rule.kind != kind);
        self
    }

    /// With a rule of the whole board turned on or off.
    pub fn switched(self, kind: &'static Kind, is_on: bool) -> Self {
        self.without(kind).with_all(is_on.then_some(kind))
    }

    pub fn with_regions(self, regions: Regions) -> Self {
        Self { regions, ..self }
    }

    pub fn is_classic(&self) -> bool {
        *self == Self::CLASSIC
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.regions, Regions::Jigsaw(_))
    }

    /// Whether every region has its right number of cells. Until then there is no verdict.
    pub fn is_finished(&self) -> bool {
        match &self.regions {
            Regions::Boxes { .. } => true,
            Regions::Jigsaw(regions) => regions.iter().all(|cells| cells.len() == self.size.side()),
        }
    }

    pub fn can_have(&self, kind: &Kind) -> bool {
        (kind.suits)(self)
    }

    /// Each two neighbours that have no mark of these kinds between them.
    pub fn edges_without(&self, kinds: &[&Kind]) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let marks = self.list.iter().filter(|rule| kinds.contains(&rule.kind));
        let marked = marks.map(Rule::area).collect_vec();
        let edges = self.size.pairs(&[(0, 1), (1, 0)]);
        edges.filter(move |&cells| !marked.contains(&cells.into_iter().collect()))
    }

    /// What its further rules demand, each thing once.
    pub fn sentences(&self) -> Vec<String> {
        self.list.iter().map(|rule| (rule.kind.sentence)(rule, self.size)).unique().collect()
    }

    /// Whether it has clues outside the board, which need room.
    pub fn has_outside_clues(&self) -> bool {
        self.list.iter().any(|rule| rule.kind.place.is_outside())
    }

    /// How all its rules are drawn.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.list.iter().flat_map(|rule| (rule.kind.figures)(rule, self.size))
    }

    /// The cells of each box or region.
    pub fn region_cells(&self) -> Vec<CellSet> {
        self.regions.cells(self.size)
    }
}
