//! What a line without a wish asks, by its key words: "that's a bit steep", "get to the point".

use crate::catalog::Leaning;
use crate::typed::line::Line;
use crate::typed::vocabulary::{Meaning, Reply};
use crate::typed::wishes::{Command, Reading};

/// The likeliest first: a word on the price beats one on another product, and that beats a yes. There
/// is none if the line holds a wish, or is too long for one word to decide.
pub fn read(line: &Line<'_>, reading: &Reading) -> Vec<Command> {
    let meanings = || line.phrases.iter().flatten().map(|phrase| &phrase.entry.meaning);
    // "It's a lot of money" asks for no dear one.
    let is_a_remark_on_price = || {
        reading.leaning == Some(Leaning::Best)
            && !meanings().any(|own| matches!(own, Meaning::Leaning(_)))
            && line.has_remarks()
    };
    let has_a_wish = !reading.answers.is_empty()
        || !reading.doubts.is_empty()
        || !reading.vague.is_empty()
        || !reading.directions.is_empty()
        || !reading.needs.is_empty()
        || reading.words.iter().any(|word| word.soft.is_none())
        || reading.example.is_some()
        || reading.leaning.is_some() && !is_a_remark_on_price();
    if has_a_wish || reading.then.is_some() || !reading.missing.is_empty() || line.is_a_story() {
        return Vec::new();
    }
    let has = |command: &Command| {
        meanings().any(|own| matches!(own, Meaning::Hint(hinted) if hinted == command))
    };
    let is_denied =
        meanings().any(|own| own.is_negation() || matches!(own, Meaning::Reply(Reply::No)));
    let is_meant = |command: &Command| match command {
        Command::TakeIt => !is_denied,
        // "Suggest something for my aunt" goes on with the dialogue.
        Command::Enough => reading.words.is_empty(),
        _ => true,
    };
    let all = [Command::Cheaper, Command::NotThisOne, Command::TakeIt, Command::Enough];
    all.into_iter().filter(has).filter(is_meant).collect()
}
