//! The one grammar of amounts, for cells and typed lines alike.
