//! The rules of a puzzle, as they are saved, and what each kind of rule has to say for itself.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::constraint::Constraint;
use super::figure::Figure;
use super::regions::{Regions, name_by_cell};
use crate::grid::{Cell, CellSet, Size};

/// All that is particular to a kind of rule. Two are the same if their keys are.
pub struct Kind {
    /// Its name in files.
    pub key: &'static str,
    /// What a person calls one: "cage".
    pub noun: &'static str,
    /// What a puzzle that has it is called, as `generate --rules` spells it: "killer".
    pub variant: &'static str,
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

impl Kind {
    pub const DEFAULT: Self = Self {
        key: "",
        noun: "",
        variant: "",
        peers: "a cell that it sees",
        twins: "that see each other",
        suits: |_| true,
        lower: |_, _| Vec::new(),
        figures: |_, _| Vec::new(),
        name: |rule, _, _| name_by_cell(rule.kind.noun, rule.area()),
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
    /// A cage's sum.
    pub number: Option<u16>,
}

impl Rule {
    pub fn new(kind: &'static Kind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), number: None }
    }

    /// Every cell that it is drawn on.
    pub fn area(&self) -> CellSet {
        self.cells.iter().copied().collect()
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
        let rule = rule.into();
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

    /// How all its rules are drawn.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.list.iter().flat_map(|rule| (rule.kind.figures)(rule, self.size))
    }

    /// The cells of each box or region.
    pub fn region_cells(&self) -> Vec<CellSet> {
        self.regions.cells(self.size)
    }
}
