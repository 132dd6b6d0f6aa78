//! A tally of the text that the readers go over, by which a test holds their work in proportion.

#[cfg(test)]
thread_local! {
    pub static BYTES: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

#[inline(always)]
pub fn count(_bytes: usize) {
    #[cfg(test)]
    BYTES.set(BYTES.get() + _bytes);
}
