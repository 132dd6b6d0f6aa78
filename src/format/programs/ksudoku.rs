//! KSudoku's save: XML with the board's groups and cages, its clues, and the moves made. Cells are
//! numbered column by column.

use crate::cancel::Cancel;
use crate::format::content::{self, Content};
use crate::format::error::{Problem, ReadError, excerpt, malformed};
use crate::format::tags::{self, Tag, Token};
use crate::format::{order, rules};
use crate::game::Board;
use crate::grid::{Cell, CellSet, DigitSet, Size};
use crate::rules::{Cage, Regions, Rules};

/// Hands over each game. Saves may be joined in one file.
pub fn read(document: &str, cancel: &Cancel, mut take: impl FnMut(Board)) -> Result<(), ReadError> {
    let (mut game, mut open, mut text) = (Game::default(), None, String::new());
    // What its Solve wrote, which KSudoku itself drops on loading.
    let mut is_solvers = false;
    tags::xml(document, cancel, |token, line| {
        match token {
            Token::Start(tag) if tag.name == "complex-event" => is_solvers = true,
            Token::End("complex-event") => is_solvers = false,
            _ if is_solvers => {}
            Token::Start(tag) if tag.name == "graph" => {
                game.board.take().into_iter().for_each(&mut take);
                game.start(tag).map_err(|problem| problem.on_line(line))?;
            }
            Token::Start(tag) => (open, text) = (Some(tag.clone()), String::new()),
            Token::Text(more) => text.push_str(more),
            Token::End(_) => {
                let taken = open.take().map_or(Ok(()), |tag| game.take(&tag, text.trim()));
                taken.map_err(|problem| problem.on_line(line))?;
            }
        }
        Ok(())
    })?;
    take(game.board.ok_or(Problem::NoPuzzle)?);
    Ok(())
}

#[derive(Default)]
struct Game {
    /// By KSudoku's numbers.
    cells: Vec<Cell>,
    has_boxes: bool,
    groups: Vec<CellSet>,
    cages: Vec<Cage>,
    board: Option<Board>,
}

fn number(tag: &Tag, name: &str) -> Option<usize> {
    tag.attribute(name)?.parse().ok()
}

impl Game {
    fn start(&mut self, graph: &Tag) -> Result<(), Problem> {
        let kind = graph.attribute("specific-type").or(graph.attribute("type")).unwrap_or_default();
        let side = number(graph, "order").ok_or_else(|| malformed!("The board has no order"))?;
        let is_square = [("sizex", side), ("sizey", side), ("sizez", 1)]
            .iter()
            .all(|&(name, usual)| number(graph, name).is_none_or(|length| length == usual));
        if graph.attribute("type") == Some("roxdoku") {
            return Err(Problem::lacking("Roxdoku"));
        } else if !is_square || kind == "Mathdoku" {
            return Err(Problem::lacking(kind));
        }
        let (cells, has_boxes) =
            (order::by_column(rules::size(side)?), graph.attribute("type") != Some("custom"));
        *self = Self { cells, has_boxes, ..Self::default() };
        Ok(())
    }

    fn cell(&self, number: &str) -> Result<Cell, Problem> {
        let cell = number.parse().ok().and_then(|index: usize| self.cells.get(index));
        cell.copied().ok_or_else(|| malformed!("The board has no cell \"{}\"", excerpt(number)))
    }

    fn take(&mut self, tag: &Tag, text: &str) -> Result<(), Problem> {
        let cells =
            || text.split_whitespace().map(|it| self.cell(it)).collect::<Result<CellSet, _>>();
        match &*tag.name {
            "sudokugroups" => self.has_boxes |= tag.attribute("withblocks") != Some("0"),
            "clique" => self.groups.push(cells()?),
            // The other operators divide, subtract and multiply.
            "cage" if !matches!(number(tag, "operator"), Some(0 | 4)) => {
                return Err(Problem::lacking("Mathdoku"));
            }
            "cage" => {
                let sum = number(tag, "value").and_then(|sum| sum.try_into().ok());
                let sum = sum.ok_or_else(|| malformed!("A cage has no sum"))?;
                self.cages.push(Cage { cells: cells()?, sum: Some(sum) });
            }
            "values" if self.board.is_none() => self.board = Some(self.with_values(text)?),
            "simple-event" => self.play(tag)?,
            _ => {}
        }
        Ok(())
    }

    fn rules(&self, size: Size) -> Result<Rules, Problem> {
        let regions = match self.has_boxes {
            true => rules::regions(size, None, None)?,
            false => self.regions(size)?,
        };
        let mut rules = Rules::new(size, regions).with_all(self.cages.clone());
        match rules::take_groups(&mut rules, &self.groups) {
            true => Ok(rules),
            false => Err(Problem::lacking("extra regions")),
        }
    }

    /// The groups that are no other kind of house, if they tile the board.
    fn regions(&self, size: Size) -> Result<Regions, Problem> {
        let is_straight = |cells: &CellSet| {
            let ways: [fn(Cell) -> usize; 4] = [
                Cell::row,
                Cell::column,
                |it| it.row() + it.column(),
                |it| 16 + it.row() - it.column(),
            ];
            ways.iter().any(|&way| itertools::Itertools::all_equal(&mut cells.iter().map(way)))
        };
        let (mut regions, mut covered) = (Vec::new(), CellSet::EMPTY);
        // A region may itself be a whole row, so those are tried last.
        let (straight, others): (Vec<CellSet>, _) =
            self.groups.iter().copied().partition(is_straight);
        let rest = if others.is_empty() { Vec::new() } else { straight };
        for cells in others.into_iter().chain(rest) {
            if cells.len() == size.side() && !cells.intersects(covered) {
                regions.push(cells);
                covered |= cells;
            }
        }
        match covered == size.cells() {
            true => rules::listed_regions(size, &regions),
            false => Err(Problem::lacking("a board without boxes or regions")),
        }
    }

    /// `_` is a blank, `b` is 1, `c` is 2 and so on.
    fn with_values(&self, text: &str) -> Result<Board, Problem> {
        let size = Size::with_area(self.cells.len()).ok_or(Problem::NoPuzzle)?;
        if text.len() != size.area() {
            return Err(malformed!("The puzzle has {} cells, not {}", text.len(), size.area()));
        }
        let content = |cell: Cell| match text.as_bytes()[cell.column() * size.side() + cell.row()] {
            b'_' => Content::Blank,
            letter @ b'a'..=b'z' => Content::of_number((letter - b'a').into()),
            other => Content::Stray(char::from(other).to_string().into()),
        };
        content::board(self.rules(size)?, &size.in_reading_order().map(content).collect::<Vec<_>>())
    }

    /// A hint is written as a given, but is no clue of the puzzle.
    fn play(&mut self, event: &Tag) -> Result<(), Problem> {
        let cell = self.cell(event.attribute("index").unwrap_or_default())?;
        let Some(board) = self.board.as_mut().filter(|it| it.givens[cell].is_none()) else {
            return Ok(());
        };
        let size = board.size();
        let markers =
            size.digits().iter().zip(event.attribute("markers").unwrap_or_default().chars());
        let marks: DigitSet =
            markers.filter(|&(_, on)| on == '1').map(|(digit, _)| digit).collect();
        let stray = |value: usize| Problem::stray(cell, &value.to_string(), size);
        let value = number(event, "value").filter(|&value| value > 0);
        let digit = value.map(|value| size.digit(value).ok_or_else(|| stray(value))).transpose()?;
        (board.entries[cell], board.centre_marks[cell]) = (digit, marks);
        Ok(())
    }
}
