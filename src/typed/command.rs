//! The buttons that can also be typed.

use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;

use super::role::Role;
use super::words::{self, Word};
use super::{Command, english};

/// Each phrase is a whole line, less its [`PADDING`].
#[rustfmt::skip]
const PHRASES: &[(Command, &str)] = &[
    (Command::Why, "why; why ask; why ask this; why ask that; why do ask; why do ask that; \
        why are asking; why are asking this; why are asking that; why this question; why this; \
        why that; why is that; why does it matter; why does that matter; why does this matter; \
        why do need know; why do know; why do know that; explain; how come; y do need know; y ask; \
        whys that"),
    (Command::Back, "back; go back; step back; go back step; undo; undo that; previous; \
        previous question; last question; take that back; oops; take back"),
    (Command::StartOver, "start over; start again; start afresh; start from scratch; \
        from scratch; begin again; restart; reset; new search"),
    (Command::Enough, "done; im done; all done; enough; thats enough; enough questions; thats all; \
        that is all; thats it; thats all care about; that is all care about; thats everything; \
        nothing else; nothing else matters; no more questions; stop asking; finish; pick; \
        pick for; results; result; dont care about rest; decide; choose"),
    (Command::Cheaper, "cheaper; less expensive; too expensive; thats too expensive; \
        its too expensive; too pricey; lower price; too much; thats too much; thats too pricey; \
        cheaper alternative; do cheaper"),
    (Command::NotThisOne, "not this; not that; dont this; dont that; dont it; another; \
        something else; anything else; else; different; next suggestion"),
    (Command::Compare, "compare; compare them; compare these; comparison; side by side; \
        whats difference; whats difference between these; whats difference between them; \
        how do they differ"),
    (Command::Change, "change; change answer; change answers; edit; edit answer; edit answers; \
        changed mind"),
    (Command::Help, "help; how does this work; how does it work; what type; what say; what do; \
        commands"),
];

/// Words that may come and go in a command. "1" is the word "one".
#[rustfmt::skip]
const PADDING: &[&str] = &[
    "please", "ok", "okay", "no", "wait", "hmm", "oh", "sorry", "thanks", "hey", "just",
    "lets", "can", "could", "i", "id", "we", "you", "me", "my", "a", "an", "the", "to", "1",
    "want", "like", "need", "show", "give", "got", "have", "something", "anything", "bit", "now",
    "actually", ",", "but", "and", "so", "nah", "nope", "ones", "for", "already", "any", "way",
    "really", "still", "lol", "maybe", "little", "even", "wanna", "option", "options", "tbh", "hi", "then", 
];

static COMMANDS: LazyLock<HashMap<String, &Command>> = LazyLock::new(|| {
    let rows = PHRASES
        .iter()
        .flat_map(|(command, list)| english::phrases(list).map(move |p| (p, command)));
    rows.map(|(phrase, command)| {
        (gist(&words::split(phrase)).map(|word| &word.text).join(" "), command)
    })
    .collect()
});

impl Command {
    /// The command that a line opens with, before its reason: "undo, I misclicked".
    pub(super) fn opening(line: &str, words: &[Word]) -> Option<Self> {
        let ends = |at: &usize| {
            english::role(&words[*at..])
                .is_some_and(|(_, role)| role.ends_clause() || role == Role::Subject)
        };
        (1..words.len()).filter(ends).find_map(|at| Self::read(line, &words[..at]))
    }

    pub(super) fn read(line: &str, words: &[Word]) -> Option<Self> {
        match gist(words).collect_vec()[..] {
            [why, not, ..] if why.text == "why" && not.text == "not" => {
                let name = line[not.span.end..].trim().trim_end_matches(['?', '!', '.', '…', ' ']);
                Some(Self::WhyNot(name.strip_prefix("the ").unwrap_or(name).into()))
            }
            ref gist => {
                COMMANDS.get(&gist.iter().map(|word| &word.text).join(" ")).copied().cloned()
            }
        }
    }
}

fn gist(words: &[Word]) -> impl Iterator<Item = &Word> {
    words.iter().filter(|word| !word.is_optional() && !PADDING.contains(&&*word.text))
}
