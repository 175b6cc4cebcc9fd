//! What the words before and after a mention do to it: negate, compare, insist, or void it.

use std::ops::Range;

use itertools::Itertools;

use super::amount::{Amount, Heads};
use super::mention::{Loose, Mention, Stance};
use super::numbers::LEAST_SUM;
use super::role::{Comparison, Role, Side};

/// What the words read so far say about the mention to come.
#[derive(Default)]
struct Lead {
    stance: Stance,
    comparison: Option<Comparison>,
    /// The first word that has a say.
    start: Option<Range<usize>>,
}

impl Lead {
    fn take(&mut self, word: &Loose, mention: &Mention) {
        let is_limit = self.comparison.is_some_and(|said| said != Comparison::About);
        match (word.role, self.stance) {
            (Role::Hedge, Stance::Void) => *self = Self::default(),
            (Role::Not | Role::Never, Stance::Wanted) => self.stance = Stance::Unwanted,
            (Role::Indifferent, Stance::Wanted) => self.stance = Stance::Indifferent,
            (Role::Any, Stance::Wanted) if mention.operands.is_empty() => {
                self.stance = Stance::Indifferent
            }
            (Role::Unknown, Stance::Wanted) if !is_limit => {}
            // "Dunno, like 900".
            (Role::Shrug, _) if mention.has_amount() => {}
            // A negation that may be meant for another word, a second one, or "not only".
            (Role::Unknown | Role::Not | Role::Never | Role::Indifferent, _)
            | (Role::Aside | Role::Shrug | Role::Rejected | Role::Trailing(_), _)
            | (Role::Too, Stance::Wanted)
            | (Role::Must, Stance::Unwanted) => self.stance = Stance::Void,
            (Role::Too, _) => self.comparison = Some(Comparison::Too),
            (Role::Compare(Comparison::About), _) if is_limit => {}
            (Role::Compare(said), _) => self.comparison = Some(said),
            (Role::From, _) if mention.has_amount() && mention.joints.is_empty() => {
                self.comparison = Some(Comparison::Reaching(Side::Above));
            }
            _ => {}
        }
        if word.role.matters() || self.stance == Stance::Void {
            self.start.get_or_insert(word.span.clone());
        }
    }
}

/// Applies the words before a mention. An aside that is under way voids it too.
pub fn lead(mention: &mut Mention, words: &[Loose], is_aside: bool) {
    let mut lead =
        Lead { stance: if is_aside { Stance::Void } else { mention.stance }, ..Lead::default() };
    words.iter().for_each(|word| lead.take(word, mention));
    if let Some(start) = &lead.start {
        mention.cover(start);
    }
    if mention.comparison.is_none_or(|said| said == Comparison::About) {
        mention.comparison = lead.comparison.or(mention.comparison);
    }
    let roles = words.iter().map(|word| word.role).collect_vec();
    mention.is_told = is_told(&roles);
    mention.must = roles.iter().any(|role| role.insists());
    mention.stance = match lead.stance {
        Stance::Wanted if is_owned(mention, &roles) => Stance::Void,
        Stance::Wanted if has_unknown_verb(mention, &roles) => Stance::Unsure,
        stance => stance,
    };
}

/// Applies the words after a mention: "is a must", "doesn't matter", "is not for me".
pub fn trail(mention: &mut Mention, words: &[Loose]) {
    let roles = words.iter().map(|word| word.role).collect_vec();
    let has_unknown = roles.contains(&Role::Unknown);
    if has_unknown && mention.stance == Stance::Wanted && is_remarked_on(mention, &roles) {
        mention.stance = Stance::Unsure;
    }
    for word in words.iter().take_while(|word| word.role != Role::Unknown) {
        let said = match word.role {
            Role::Required => Stance::Wanted,
            Role::Rejected => Stance::Unwanted,
            // The rest may be meant for the unknown word.
            _ if has_unknown => continue,
            Role::Must => Stance::Wanted,
            Role::Not | Role::Never => Stance::Unwanted,
            Role::Indifferent => Stance::Indifferent,
            Role::Any if mention.operands.is_empty() => Stance::Indifferent,
            Role::Aside => Stance::Void,
            // "1500 is too much", but "16 GB too".
            Role::Too if roles.last() != Some(&Role::Too) => Stance::Void,
            Role::Shrug if !mention.has_amount() => Stance::Void,
            _ => continue,
        };
        mention.must |= word.role.insists();
        mention.stance = match (mention.stance, said) {
            (Stance::Wanted, said) | (Stance::Unwanted, said @ Stance::Indifferent) => said,
            (stance, _) => stance,
        };
        mention.cover(&word.span);
    }
}

/// How many of the words between two mentions belong to the first.
pub fn trailing_count(mention: &Mention, gap: &[Loose]) -> usize {
    let roles = gap.iter().map(|word| word.role).collect_vec();
    let last = match roles[..] {
        // "Dell only under 900".
        [Role::Must, Role::Compare(_) | Role::Link, ..] => Some(0),
        // "Acer is awful give me a Dell".
        [Role::Copula, ..] => {
            roles.iter().position(|role| matches!(role, Role::Unknown | Role::Praise))
        }
        _ => None,
    };
    let looks_back = |role: &Role| {
        matches!(role, Role::Rejected | Role::Required)
            || (*role == Role::Indifferent && mention.operands.is_empty())
    };
    roles.iter().rposition(looks_back).or(last).map_or(0, |at| at + 1)
}

pub fn is_crowded(mention: &Mention, before: &[Loose], after: &[Loose]) -> bool {
    let mut before = before.iter().rev().map(|word| word.role);
    let mut after = after.iter().map(|word| word.role);
    if !mention.has_amount() {
        return before.chain(after).contains(&Role::Unknown);
    }
    match (mention.is_bare_number(), after.next()) {
        (_, Some(Role::Unknown)) | (true, Some(Role::Noun)) => true,
        // With nothing to say what it counts, any word before it could: "the bus leaves at 8".
        (true, _) => before
            .take_while(|role| !matches!(role, Role::For | Role::Hedge))
            .contains(&Role::Unknown),
        (false, _) => before.find(|role| !matches!(role, Role::Compare(_))) == Some(Role::Unknown),
    }
}

/// "That's a red flag" and "the sky is blue" tell, where "something that's red" wishes.
fn is_told(before: &[Role]) -> bool {
    let is_slight = |role: &&Role| matches!(role, Role::Link | Role::Article);
    let mut roles = before.iter().rev().skip_while(is_slight);
    roles.next() == Some(&Role::Copula) && matches!(roles.next(), None | Some(Role::Unknown))
}

/// "My Dell", "I have 8 GB" and "my sister has a Dell" tell what someone owns. Money, time and
/// company are had in order to spend them.
fn is_owned(mention: &Mention, before: &[Role]) -> bool {
    let is_mine = before.iter().rfind(|&&role| role != Role::Unknown) == Some(&Role::Possessive);
    let is_had = before.windows(2).contains(&[Role::Subject, Role::Having][..]);
    let is_anothers =
        |run: &[Role]| matches!(run, [Role::Possessive, Role::Unknown | Role::Noun, Role::Having]);
    let is_few = |amount: &Amount| amount.digits.certain().is_some_and(|n| n <= LEAST_SUM.into());
    let is_spent = |amount: &Amount| match amount.units.is_empty() {
        true => !(mention.is_bare_number() && is_few(amount)) || amount.heads != Heads::No,
        false => amount.is_money() || amount.is_time(),
    };
    before.windows(3).any(is_anothers)
        || match mention.has_amount() {
            true => (is_mine || is_had) && !mention.amounts().all(is_spent),
            false => (is_mine || is_had) && mention.names.is_empty(),
        }
}

/// Unknown words before a mention are harmless as adjectives ("a sturdy Dell") or at a distance
/// ("honeymoon in May"), but not where they govern it: "allergic to Apple", "shy of 900".
fn has_unknown_verb(mention: &Mention, before: &[Role]) -> bool {
    let Some(at) = before.iter().rposition(|&role| role == Role::Unknown) else { return false };
    let opener = before[..at].iter().rfind(|&&role| role != Role::Unknown);
    match before[at + 1..] {
        [Role::Of] if mention.has_amount() => mention.is_bare_number(),
        [Role::From] if mention.has_amount() => mention.joints.is_empty(),
        // A limit or a name makes a wish of an amount, whatever is said around it.
        _ if mention.has_amount() && (mention.is_limit() || !mention.names.is_empty()) => false,
        // "Leaving in 2 weeks".
        [Role::Link] if mention.amounts().any(Amount::is_time) => {
            !matches!(opener, Some(Role::For | Role::Article))
        }
        _ if mention.has_amount() => opener == Some(&Role::Subject) && before.len() - at <= 2,
        // A statement about something else: "the weather is nice in the city".
        [Role::Copula, Role::Praise, ..] => true,
        [] => matches!(opener, Some(Role::Subject | Role::Polite)),
        [Role::Of | Role::To | Role::From] => opener != Some(&Role::Article),
        [Role::Link] => matches!(opener, Some(Role::Subject | Role::Copula)),
        _ => false,
    }
}

/// Whether the unknown words after a mention say something about it, as in "wool makes me itch"
/// and "2 kids", or only stand beside it, as in "a Dell ultrabook for uni".
fn is_remarked_on(mention: &Mention, after: &[Role]) -> bool {
    let is_preposition = |role: &Role| {
        matches!(role, Role::Link | Role::For | Role::To | Role::Of | Role::Noun | Role::Polite)
    };
    let remark = after.split(is_preposition).next().unwrap_or_default();
    match remark {
        [Role::Copula | Role::Aside | Role::Too, ..] => true,
        [Role::Unknown, ..] if mention.is_bare_number() => true,
        _ if mention.has_amount() => mention.comparison.is_none() && remark.contains(&Role::Not),
        _ => {
            remark.len() > 1 && remark.iter().any(|role| matches!(role, Role::Unknown | Role::Not))
        }
    }
}
