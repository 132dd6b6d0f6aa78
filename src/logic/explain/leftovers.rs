//! The wording of the law of leftovers.

use super::words::{self, Words, capital, list};
use super::{Explanation, Role};
use crate::logic::patterns::Mirror;
use crate::rules::Leftovers;

impl Explanation {
    pub(super) fn leftovers(&mut self, words: &Words, mirror: &Mirror) {
        let Mirror { leftovers: Leftovers { lines, regions, sides }, from, to, needed } = *mirror;
        let (board, name) = (words.board, words.houses(lines));
        let (hold, many, them) = match lines.len() {
            1 => ("holds", "the region that nearly matches it".to_owned(), "it"),
            count => (
                "hold",
                format!("the {} regions that nearly match them", words::number(count)),
                "them",
            ),
        };
        self.look_at(words.cells_in(lines | regions), format!("Compare {name} with {many}."));
        (self.houses, self.cells) = (lines, from | to);
        self.highlight(board.among(from, mirror.room(board)), Role::Pattern);
        let [inside, outside] = sides.map(|side| words.the_cells(None, side));
        let law = format!(
            "{} {hold} the same digits as {many}. So what is left over inside {them} ({inside}) \
             matches what sticks out ({outside})",
            capital(&name)
        );
        let [source, other] =
            if from == sides[0] { ["first", "second"] } else { ["second", "first"] };
        let result = self.result(words);
        self.text = match needed {
            None => {
                let absent = list(self.eliminations.digits(), "or");
                format!("{law}. The {source} part has no room for {absent}, so {result}.")
            }
            Some(digit) => {
                let places = board.places(digit) & to;
                self.highlight(board.among(places, digit), Role::Key);
                self.block(words, digit, to - places);
                let has =
                    format!("The {source} part has {}, so the {other} needs one", words::a(digit));
                match self.placement {
                    Some(_) => format!("{law}. {has}, and has only one place for it: {result}."),
                    None => format!(
                        "{law}. {has}, in {}. Any cell that {} each of those is not {digit}, so {result}.",
                        words.cells(places, "or"),
                        words.shares()
                    ),
                }
            }
        };
    }
}
