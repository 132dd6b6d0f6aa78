//! Cells listed by box, by column, or each with its place.

use super::*;
use crate::grid::House;
use crate::rules::Geometry;

fn listed(house: fn(usize) -> House) -> impl Iterator<Item = (Cell, char)> {
    let cells = (0..9).flat_map(move |number| Geometry::classic().cells(house(number)));
    cells.map(|cell| (cell, char::from(PUZZLE.as_bytes()[cell.index()])))
}

fn by(house: fn(usize) -> House) -> String {
    listed(house).map(|(_, content)| content).collect()
}

#[test]
fn a_label_tells_boxes_and_columns_from_rows() {
    let (boxes, columns) = (by(House::block), by(House::column));
    let nested = |cells| rows(cells, "[$,$,$,$,$,$,$,$,$]", "0").join(",");
    let cells = "<div class='cell'>$</div>".repeat(9);
    assert_each_gives(
        &[PUZZLE],
        [
            drawn(&boxes, "Box N: $$$$$$$$$", "."),
            drawn(&columns, "column N: $ $ $ $ $ $ $ $ $", "0"),
            format!(r#"{{"boxes": [{}]}}"#, nested(&boxes)),
            format!(r#"{{"rows": [{}], "cols": [{}]}}"#, nested(PUZZLE), nested(&columns)),
            format!("<div>{}</div>", drawn(&boxes, &format!("<div class='box'>{cells}</div>"), "")),
            format!("<div class='box'>{}</div>", drawn(PUZZLE, &cells, "")),
        ],
    );
}

#[test]
fn a_cell_goes_to_the_place_that_it_names() {
    for (house, first) in [(House::block as fn(_) -> _, 0), (House::column, 1)] {
        let object = |(cell, content): (Cell, char)| {
            let (row, column) = (cell.row() + first, cell.column() + first);
            let value = content.to_digit(10).unwrap_or(0);
            format!(r#"{{"row": {row}, "col": {column}, "value": {value}}}"#)
        };
        let objects = listed(house).map(object).collect_vec();
        let nines = objects.chunks(9).map(|nine| format!("[{}]", nine.join(","))).join(",");
        assert_each_gives(&[PUZZLE], [format!("[{}]", objects.join(",")), format!("[{nines}]")]);
    }
}
