//! Short lists of words in the grammar of amounts.

/// Folded, and separated by spaces.
pub type Words = &'static str;

/// Whether `word` is one of `words`.
pub fn lists(words: Words, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
