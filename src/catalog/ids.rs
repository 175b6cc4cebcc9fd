//! The plain numbers in which catalogs and the engine speak.

/// An attribute's place in its model.
pub type AttributeId = usize;

/// A cell, as an index into its attribute's distinct values. The codes of a `number` or an
/// `ordered` attribute rise with its values, and an empty cell has the last.
pub type Code = u32;

/// A sum of misses. Dominance turns on exact equality, so it is a whole number.
pub type Score = i64;

/// A [`Score`] while it is added up for many products, since any processor can multiply and compare
/// several floats at once. The unit of score is chosen so that only sums with a penalty are rounded.
pub type Float = f64;
