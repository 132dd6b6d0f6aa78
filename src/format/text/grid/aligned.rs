//! Rows whose blanks are spaces, so that only a digit's place tells its column.

use itertools::Itertools;

use super::cut::Cut;
use crate::format::content::{self, Content, is_digit};
use crate::format::most_common;

/// Three boxes between bars, each of which divides into three.
pub fn within_boxes(rows: &[&str]) -> Option<Cut> {
    let boxes = rows.iter().map(|row| boxes(row)).collect::<Option<Vec<_>>>()?;
    if boxes.iter().flatten().any(|text| text.contains(content::is_blank)) {
        return None;
    }
    let usual_width = |nth: usize| most_common(boxes.iter().map(|row| row[nth].chars().count()));
    // With no right border, the last box ends wherever its digits do.
    let open_ended = !rows.iter().all(|row| row.matches(['|', '!']).count() > 2);
    let widths = [usual_width(0), usual_width(1), usual_width(if open_ended { 1 } else { 2 })];
    let mut places = [None; 9];
    let mut cut = Vec::new();
    for row in &boxes {
        let mut cells = Vec::new();
        for (nth, (text, width)) in row.iter().zip(widths).enumerate() {
            let mut three = [const { Content::Blank }; 3];
            let even = text.chars().count() == width || (open_ended && nth == 2);
            for (place, content) in marked_places(text).filter(|_| even) {
                let column = (place * 3).checked_div(width).filter(|&column| column < 3)?;
                if *places[nth * 3 + column].get_or_insert(place) != place {
                    return None;
                }
                three[column] = content;
            }
            // A box of another width has lost or gained a cell.
            let count = (text.chars().count() * 3).div_ceil(width.max(1));
            let count = if even {
                3
            } else if count == 3 {
                2
            } else {
                count
            };
            cells.extend(three.into_iter().chain(std::iter::repeat(Content::Blank)).take(count));
        }
        cut.push(cells);
    }
    widths.iter().all(|&width| width >= 3).then_some(cut)
}

fn boxes(row: &str) -> Option<[&str; 3]> {
    match row.split(['|', '!']).collect_vec()[..] {
        [left, middle, right] | [_, left, middle, right, _] => Some([left, middle, right]),
        [left, middle, right, end]
            if end.trim().is_empty() && left.len() >= middle.len() - middle.len().min(1) =>
        {
            Some([left, middle, right])
        }
        [_, left, middle, right] => Some([left, middle, right]),
        _ => None,
    }
}

/// No bars: digits in nine places, or in fewer that are evenly spaced.
pub fn in_columns(rows: &[&str]) -> Option<Cut> {
    let enclosed: Option<Vec<&str>> = rows.iter().map(|row| between_quotes(row)).collect();
    let rows = enclosed
        .filter(|rows| rows.iter().map(|row| row.len()).all_equal())
        .unwrap_or(rows.to_vec());
    let digits: usize = rows.iter().map(|row| row.matches(is_digit).count()).sum();
    // With few blanks, it is more likely a full grid that has lost a digit.
    if digits > 64 || rows.iter().any(|row| row.contains(|c| c != ' ' && !is_digit(c))) {
        return None;
    }
    let used = rows.iter().flat_map(|row| marked_places(row)).map(|(place, _)| place);
    let mut places = used.sorted().dedup().collect_vec();
    let (first, span) = (*places.first()?, places.last()? - places.first()?);
    if places.len() < 9
        && span > 0
        && span % 8 == 0
        && places.iter().all(|place| (place - first) % (span / 8) == 0)
    {
        places = (0..9).map(|column| first + column * span / 8).collect();
    }
    let cell = |row: &str, place: usize| Content::of_field(row.get(place..=place).unwrap_or(""));
    let cells = |row: &&str| places.iter().map(|&place| cell(row, place)).collect();
    // Rows that all start together are numbers of different lengths.
    let is_ragged = rows.iter().all(|row| !row.trim().contains(' '));
    (places.len() == 9 && !is_ragged).then(|| rows.iter().map(cells).collect())
}

fn between_quotes(row: &str) -> Option<&str> {
    const EDGES: [char; 3] = ['"', '\'', '|'];
    Some(row.split_once(EDGES)?.1.rsplit_once(EDGES)?.0)
}

fn marked_places(text: &str) -> impl Iterator<Item = (usize, Content)> {
    let marked = text.chars().enumerate().filter(|(_, character)| !character.is_whitespace());
    marked.map(|(place, character)| (place, Content::of_word(&character.to_string())))
}
