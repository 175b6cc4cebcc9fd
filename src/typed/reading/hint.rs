//! What a reply to a pick asks, by its key words: "that's a bit steep", "got any others?".

use itertools::Itertools;

use crate::catalog::Leaning;
use crate::typed::line::Line;
use crate::typed::vocabulary::{Meaning, Reply};
use crate::typed::wishes::{Command, Reading};

/// `None` if the line holds a wish, or is too long for one word to decide. A word on the price beats
/// one on another product, and that beats a yes.
pub fn read(line: &Line<'_>, reading: &Reading) -> Option<Command> {
    let Reading { answers, doubts, vague, directions, needs, words, leaning, example, .. } =
        reading;
    let meanings = line.phrases.iter().flatten().map(|phrase| &phrase.entry.meaning).collect_vec();
    // "It's a lot of money" asks for no dear one.
    let is_a_remark_on_price = *leaning == Some(Leaning::Best)
        && !meanings.iter().any(|own| matches!(own, Meaning::Leaning(_)))
        && line.has_remarks();
    let has_a_wish = !(answers.is_empty() && doubts.is_empty() && needs.is_empty())
        || !(vague.is_empty() && directions.is_empty())
        || leaning.is_some() && !is_a_remark_on_price
        || words.iter().any(|word| word.soft.is_none())
        || example.is_some();
    if has_a_wish || reading.then.is_some() || !reading.missing.is_empty() || line.is_a_story() {
        return None;
    }
    let has = |command: &Command| {
        meanings.iter().any(|own| matches!(own, Meaning::Hint(hinted) if hinted == command))
    };
    let is_denied =
        meanings.iter().any(|own| own.is_negation() || matches!(own, Meaning::Reply(Reply::No)));
    let hinted = [Command::Cheaper, Command::NotThisOne, Command::TakeIt].into_iter().find(has)?;
    Some(hinted).filter(|own| *own != Command::TakeIt || !is_denied)
}
