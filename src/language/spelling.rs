//! Tells a mistyped word from another word.

use random_word::Lang;

/// Whether a folded word is spelled as some English word is, in any of its forms. Names are not.
pub fn is_english(word: &str) -> bool {
    random_word::all(Lang::En).binary_search(&word).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_can_be_searched() {
        assert!(random_word::all(Lang::En).is_sorted());
        assert!(is_english("massages") && !is_english("masage"));
    }
}
