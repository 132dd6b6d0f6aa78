//! Sets of ASCII characters. Rows mix digits and blanks at random, so a test that branches on each
//! character is mispredicted half the time.

pub struct AsciiSet([bool; 128]);

impl AsciiSet {
    pub const fn of(characters: &str) -> Self {
        let (mut members, mut rest) = ([false; 128], characters.as_bytes());
        while let [first, others @ ..] = rest {
            (members[*first as usize], rest) = (true, others);
        }
        Self(members)
    }

    #[inline]
    pub fn contains(&self, character: char) -> bool {
        self.0.get(character as usize) == Some(&true)
    }

    /// How many of a text's characters are members.
    #[inline]
    pub fn count_in(&self, text: &str) -> usize {
        text.bytes().filter(|&byte| self.contains(byte.into())).count()
    }
}
