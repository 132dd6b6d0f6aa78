//! Boxes, and a jigsaw's regions.

use crate::grid::{CellSet, Size};

/// What cuts the board into houses beside its rows and columns.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Regions {
    /// `width × height` is the board's side.
    Boxes { width: usize, height: usize },
    /// As many regions as the board's side, no two overlapping. While they are being painted, each
    /// may have any number of cells.
    Jigsaw(Vec<CellSet>),
}

impl Regions {
    /// Every way to cut a board into boxes, the usual one first: nearly square, and lying flat.
    pub fn box_shapes(size: Size) -> impl Iterator<Item = Self> {
        let side = size.side();
        let heights = (2..=side.isqrt()).rev().chain(side.isqrt() + 1..side);
        let heights = heights.filter(move |&height| side.is_multiple_of(height));
        heights.map(move |height| Self::Boxes { width: side / height, height })
    }

    /// A jigsaw with nothing painted yet.
    pub fn unpainted(size: Size) -> Self {
        Self::Jigsaw(vec![CellSet::EMPTY; size.side()])
    }

    /// The cells of each box or region.
    pub fn cells(&self, size: Size) -> Vec<CellSet> {
        match *self {
            Self::Jigsaw(ref regions) => regions.clone(),
            Self::Boxes { width, height } => (0..size.side())
                .map(|n| CellSet::rectangle(n / height * height, n % height * width, width, height))
                .collect(),
        }
    }

    /// One of them, as people name it inside a sentence: "the top-left box".
    pub fn name(&self, cells: CellSet, size: Size) -> String {
        match *self {
            Self::Jigsaw(_) => name_by_cell("region", cells),
            Self::Boxes { height, .. } => name_by_place("box", cells, &self.cells(size), height),
        }
    }
}

/// "the region at row 1, column 4", by the first of its cells.
pub fn name_by_cell(noun: &str, cells: CellSet) -> String {
    match cells.in_reading_order().next() {
        Some(first) => format!("the {noun} at {}", first.in_words()),
        None => format!("the {noun}"),
    }
}

/// "the top-left box", if `cells` are one of `all`, which stand in at most three rows of `across`.
pub fn name_by_place(noun: &str, cells: CellSet, all: &[CellSet], across: usize) -> String {
    let word = |n: usize, count: usize, [first, last]: [&'static str; 2]| match n {
        0 => first,
        _ if n + 1 == count => last,
        _ => "middle",
    };
    let (number, rows) = (all.iter().take_while(|it| **it != cells).count(), all.len() / across);
    let down = word(number / across, rows, ["top", "bottom"]);
    match (rows.max(across), [down, word(number % across, across, ["left", "right"])]) {
        (1, _) => format!("the {noun}"),
        (4.., _) => name_by_cell(noun, cells),
        (_, ["middle", "middle"]) => format!("the centre {noun}"),
        (_, [down, across]) => format!("the {down}-{across} {noun}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_boxes_lie_flat() {
        let usual = |side| Regions::box_shapes(Size::new(side).unwrap()).next();
        assert_eq!(usual(6), Some(Regions::Boxes { width: 3, height: 2 }));
        assert_eq!(usual(12), Some(Regions::Boxes { width: 4, height: 3 }));
        assert_eq!(usual(7), None);
    }

    #[test]
    fn boxes_of_every_shape_tile_their_board() {
        for size in Size::all() {
            for regions in Regions::box_shapes(size) {
                let boxes = regions.cells(size);
                assert!(boxes.iter().all(|cells| cells.len() == size.side()));
                assert_eq!(boxes.into_iter().collect::<CellSet>(), size.cells());
            }
        }
    }
}
