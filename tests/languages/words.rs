//! The words of the typed reader and of the grammar of amounts.
