//! What products like each one usually cost.
//!
//! Much of what makes a product good is in columns that no topic explains, such as a vineyard or a
//! kind of panel, or only in its text. Sellers know it, and their prices show it. Products with the same
//! values and words have the same going rate, so paying more for the same thing never counts.

use itertools::Itertools;

use super::{Attribute, Code, Hit, Kind, WordIndex};

/// How many products must share a value for their prices to say something of it.
const WITNESSES: f32 = 4.0;

/// The same for a word. Among thousands of words, some go with high prices by chance.
const WORD_WITNESSES: usize = 10;

/// How many products of the expected price are counted beside those that have a word.
const WORD_PRIOR: usize = 20;

/// Into how many bands, of about as many products each, an attribute's numbers are cut.
const BANDS: usize = 8;

/// How much of what is yet unexplained each attribute or word takes. The rest is left to later ones, so that
/// their order matters little.
const RATE: f32 = 0.3;

/// For each product, the percentile of price to be expected from its values and words. `prices` are the true
/// percentiles, and `columns` have each attribute but the price, with every product's code.
pub(super) fn of<'a>(
    prices: &[Option<f32>],
    columns: impl Iterator<Item = (&'a Attribute, &'a [Code])>,
    index: &WordIndex,
) -> Vec<f32> {
    let mut expected = vec![0.5; prices.len()];
    for (attribute, codes) in columns {
        let groups = groups(attribute, codes);
        let mut surplus = vec![(0.0, 0.0); groups.len().max(BANDS + 1)];
        for ((&code, price), expected) in codes.iter().zip(prices).zip(&expected) {
            if let Some(price) = price {
                let (count, sum) = &mut surplus[groups[code as usize]];
                (*count, *sum) = (*count + 1.0, *sum + price - expected);
            }
        }
        let premium = |&group: &usize| match surplus[group] {
            (count, sum) if count >= WITNESSES => RATE * sum / (count + WITNESSES),
            _ => 0.0,
        };
        let premiums = groups.iter().map(premium).collect_vec();
        expected.iter_mut().zip(codes).for_each(|(own, &code)| *own += premiums[code as usize]);
    }
    for hits in index.words().filter(|hits| hits.len() >= WORD_WITNESSES) {
        add_premium(&mut expected, prices, hits);
    }
    expected
}

/// Raises what is expected of the products that have a word by a part of what they cost beyond that.
fn add_premium(expected: &mut [f32], prices: &[Option<f32>], hits: &[Hit]) {
    let holders = || hits.iter().map(|hit| hit.document() as usize);
    let surplus: f32 = holders().filter_map(|at| Some(prices[at]? - expected[at])).sum();
    let premium = RATE * surplus / (hits.len() + WORD_PRIOR) as f32;
    holders().for_each(|at| expected[at] += premium);
}

/// For each code, the group of values that are judged together.
fn groups(attribute: &Attribute, codes: &[Code]) -> Vec<usize> {
    let count = attribute.code_count() as usize;
    if !matches!(attribute.kind(), Kind::Number | Kind::Span) || count <= BANDS {
        return (0..count).collect();
    }
    let mut counts = vec![0; count];
    codes.iter().for_each(|&code| counts[code as usize] += 1);
    // The last code is that of an empty cell.
    let known = codes.len() - counts.pop().unwrap_or(0);
    let bands = counts.into_iter().scan(0, |below, count| {
        let middle = *below + count / 2;
        *below += count;
        Some(middle * BANDS / known.max(1))
    });
    bands.chain([BANDS]).collect()
}
