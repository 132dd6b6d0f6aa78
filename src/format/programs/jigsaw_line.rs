//! A jigsaw as forums write it: a line of clues, and then a line of a label for each cell's region.

use itertools::Itertools;

use crate::format::error::{Miss, Problem};
use crate::format::{content, rules, sized};
use crate::game::Board;
use crate::grid::Size;
use crate::rules::Rules;

pub fn read(line: &str) -> Option<Result<Board, Miss>> {
    let words = line.split([' ', '\t', ',', ';', ':', '"']).filter(|word| word.len() >= 16);
    let words = words.filter(|word| word.is_ascii()).take(3).collect_vec();
    let halves = words.iter().map(|word| word.split_at(word.len() / 2));
    let pairs = words.iter().copied().tuple_windows();
    let board = halves.chain(pairs).find_map(|(clues, map)| {
        let size = Size::with_area(map.len()).filter(|_| clues.len() == map.len())?;
        let is_jigsaw = clues.contains(['.', '0'])
            && map.bytes().all(|label| label.is_ascii_alphanumeric())
            && rules::is_map(size, |cell| map.as_bytes()[size.place_of(cell)]);
        is_jigsaw.then(|| board(size, clues, map).map_err(Miss::sure))
    });
    board.or_else(|| {
        let advice = "Put it on their line, after them.";
        let kind = "a jigsaw's map of regions apart from its clues";
        rules::lettered_map(line.trim())
            .map(|_| Err(Miss::sure(Problem::Unreadable { kind, advice })))
    })
}

fn board(size: Size, clues: &str, map: &str) -> Result<Board, Problem> {
    let regions = rules::labelled_regions(size, |cell| map.as_bytes().get(size.place_of(cell)))?;
    let cells = sized::contents(size, &sized::characters(clues).collect_vec());
    content::board(Rules::new(size, regions), &cells)
}
