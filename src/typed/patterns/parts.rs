//! What several patterns do alike.

use itertools::Itertools;

use crate::typed::mention::{Mention, Operand};
use crate::typed::vocabulary::{Party, PartyRole};

/// A greater number after "me" is something else: "for me, 150".
const MOST_COMPANIONS: i32 = 12;

/// A party and who else comes. The speaker counts only once.
pub(super) fn together(a: Party, others: &Mention<'_>) -> Option<Party> {
    let b = match others.operand {
        Operand::Party(b) => b,
        // "Me + 3".
        _ => Party {
            count: whole_number(others)
                .filter(|&count| a.role == PartyRole::Speaker && count <= MOST_COMPANIONS)?,
            role: PartyRole::Companions,
        },
    };
    let has_speaker =
        |party: Party| matches!(party.role, PartyRole::Speaker | PartyRole::Everybody);
    let role = if has_speaker(a) || has_speaker(b) { PartyRole::Everybody } else { a.role };
    (!has_speaker(a) || !has_speaker(b))
        .then_some(Party { count: a.count.checked_add(b.count)?, role })
}

/// A mention, narrowed to the attributes that `name` names.
pub(super) fn named<'a>(mention: &Mention<'a>, name: &Mention<'_>) -> Option<Mention<'a>> {
    let shared = name
        .names
        .iter()
        .filter_map(|&(id, evidence)| Some((id, evidence.max(mention.naming(id)?))));
    let names = shared.collect_vec();
    (!names.is_empty()).then(|| Mention { names, gain: 0.0, ..mention.clone() })
}

pub(super) fn whole_number(mention: &Mention<'_>) -> Option<i32> {
    let Operand::Amounts(amounts) = &mention.operand else { return None };
    let amount = amounts
        .iter()
        .exactly_one()
        .ok()
        .filter(|amount| amount.unit.is_none() && mention.names.is_empty())?;
    amount.digits.certain().filter(|number| number.is_whole()).map(|number| number.to_f64() as i32)
}

pub(super) fn hints(topics: &'static [String]) -> Vec<&'static str> {
    topics.iter().map(String::as_str).collect()
}
