//! Cuts a line into clauses, and lets what was said once hold across a conjunction.

use std::ops::Range;

use itertools::Itertools;

use super::mention::{Loose, Mention, Piece, Stance};
use super::role::Role;
use super::{Context, lexicon, modifiers};

/// A stretch of the line between commas, full stops and conjunctions.
#[derive(Default)]
pub struct Clause {
    /// What joins it to the clause before.
    pub opener: Option<Role>,
    pub mentions: Vec<Mention>,
    /// The words before each mention, and those after the last.
    gaps: Vec<Vec<Loose>>,
}

/// The clauses that say anything, with their words applied to their mentions.
pub fn split(context: Context<'_>, pieces: Vec<Piece>) -> Vec<Clause> {
    let open = |opener| Clause { opener, gaps: vec![Vec::new()], ..Clause::default() };
    let (mut clauses, mut clause) = (Vec::new(), open(None));
    for piece in pieces {
        match piece {
            Piece::Word(word) if word.role.ends_clause() => {
                clauses.push(std::mem::replace(&mut clause, open(Some(word.role))));
            }
            Piece::Word(word) => clause.gaps[clause.mentions.len()].push(word),
            Piece::Mention(mention) => {
                clause.mentions.push(mention);
                clause.gaps.push(Vec::new());
            }
        }
    }
    clauses.push(clause);
    clauses.retain(|clause| !(clause.mentions.is_empty() && clause.gaps[0].is_empty()));
    clauses.iter_mut().for_each(Clause::apply_words);
    for at in 1..clauses.len() {
        if let [.., previous, clause] = &mut clauses[..=at] {
            clause.follow(context, previous);
        }
    }
    let mut mentions = clauses.iter_mut().flat_map(|clause| &mut clause.mentions).collect_vec();
    for at in 1..mentions.len() {
        if let [.., left, right] = &mut mentions[..=at] {
            left.borrow_unit(right);
            right.borrow_unit(left);
        }
    }
    clauses
}

impl Clause {
    /// Where the words stand that were not understood, or found nothing to apply to.
    pub fn leftovers(&self) -> impl Iterator<Item = Range<usize>> {
        let is_free =
            |word: &&Loose| !self.mentions.iter().any(|m| m.span.contains(&word.span.start));
        let is_lost = |word: &&Loose| word.role == Role::Unknown || word.role.matters();
        self.gaps.iter().flatten().filter(is_lost).filter(is_free).map(|word| word.span.clone())
    }

    /// What a clause says that names nothing: "no", "yes please", "don't care".
    pub fn bare_reply(&self, is_whole_line: bool) -> Option<Mention> {
        let [words] = &*self.gaps else { return None };
        // The reason in "it stays at home so I don't care" is no part of the reply.
        let words =
            words.split(|word| word.role == Role::Hedge).rfind(|words| !words.is_empty())?;
        let roles = || words.iter().map(|word| word.role);
        let tells = |role: &Role| {
            role.matters()
                || matches!(role, Role::Any | Role::Yes | Role::Aside | Role::Shrug | Role::Unknown)
        };
        let must = roles().any(Role::insists);
        let stance = match roles().filter(tells).dedup().collect_vec()[..] {
            [Role::Yes] | [Role::Yes, Role::Unknown] => Stance::Wanted,
            // "No idea, what is usual?" still hopes for an answer.
            [Role::Shrug] if is_whole_line => Stance::Indifferent,
            [] if must => Stance::Wanted,
            [Role::Not | Role::Never] => Stance::Unwanted,
            // "Can I ask anything?"
            [Role::Any] if roles().contains(&Role::Subject) => return None,
            [Role::Any | Role::Indifferent]
            | [Role::Any | Role::Not | Role::Yes, Role::Indifferent]
            | [Role::Indifferent, Role::Any] => Stance::Indifferent,
            _ => return None,
        };
        let span = words.first()?.span.start..words.last()?.span.end;
        Some(Mention { span, stance, must, ..Mention::default() })
    }

    fn apply_words(&mut self) {
        let (mut taken, mut is_aside, mut is_negated_phrase) = (0, false, false);
        let count = self.mentions.len();
        for (at, mention) in self.mentions.iter_mut().enumerate() {
            let (before, after) = (&self.gaps[at][taken..], &self.gaps[at + 1]);
            let has = |role| before.iter().any(|word| word.role == role);
            taken = if at + 1 == count {
                after.len()
            } else {
                modifiers::trailing_count(mention, after)
            };
            mention.is_crowded = modifiers::is_crowded(mention, before, after);
            modifiers::lead(mention, before, is_aside);
            modifiers::trail(mention, &after[..taken]);
            is_aside = (is_aside || has(Role::Aside)) && mention.stance == Stance::Void;
            // "Not a refurbished Dell" does not ask for a Dell.
            if is_negated_phrase && before.is_empty() {
                mention.stance = Stance::Unsure;
            }
            is_negated_phrase = mention.stance == Stance::Unwanted && has(Role::Article);
        }
    }

    fn follow(&mut self, context: Context<'_>, previous: &mut Self) {
        let (opener, reply) = (self.opener, self.bare_reply(false));
        let has_own_words = self.gaps[0].iter().any(|word| word.role != Role::Article);
        match (previous.mentions.last_mut(), self.mentions.first_mut()) {
            (Some(last), Some(first)) if !has_own_words => carry(context, last, opener, first),
            // "Apple? No thanks."
            (Some(last), None) => match reply.map(|reply| reply.stance) {
                Some(Stance::Unwanted) => last.cast_doubt(),
                // "Touch? Don't care."
                Some(Stance::Indifferent)
                    if last.operands.is_empty() && opener == Some(Role::Stop) =>
                {
                    last.stance = Stance::Indifferent;
                    self.gaps[0].clear();
                }
                _ => {}
            },
            (None, Some(first)) if !has_own_words => {
                let roles = previous.gaps[0].iter().map(|word| word.role).collect_vec();
                match opener {
                    // "Nothing heavy or refurbished", "whoever but Acer".
                    Some(Role::Or) if roles.contains(&Role::Not) => first.cast_doubt(),
                    Some(Role::But) if roles.ends_with(&[Role::Unknown]) => first.cast_doubt(),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// Shares a must, a negation or indifference between two mentions with only `joint` between them.
fn carry(context: Context<'_>, left: &mut Mention, joint: Option<Role>, right: &mut Mention) {
    let is_conjunction = matches!(joint, Some(Role::And | Role::Or));
    let are_names = left.operands.is_empty() && right.operands.is_empty();
    // In "any brand, touch screen" the second name is a wish of its own.
    let is_wish = right
        .names
        .iter()
        .any(|name| lexicon::yes_and_no(context.attribute(name.attribute)).is_some());
    right.must |= left.must && is_conjunction;
    match (left.stance, joint, right.stance) {
        (Stance::Indifferent, Some(Role::And | Role::Comma), Stance::Wanted)
            if are_names && !is_wish =>
        {
            right.stance = Stance::Indifferent
        }
        (Stance::Wanted, _, Stance::Indifferent) if are_names && is_conjunction => {
            left.stance = Stance::Indifferent
        }
        // "Nothing over 2 kg or 15 inch".
        (Stance::Unwanted, Some(Role::Or), Stance::Wanted) => {
            right.stance = Stance::Unwanted;
            right.comparison = right.comparison.or(left.comparison);
        }
        (_, Some(Role::Or), Stance::Wanted) => right.stance = left.stance,
        (Stance::Unwanted | Stance::Indifferent, Some(Role::And), _) => right.cast_doubt(),
        _ => {}
    }
}
