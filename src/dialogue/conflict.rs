//! When a group's musts leave nothing: who is asked to give way, and what they can offer.

use super::group::Phase;
use super::member::{Member, Spent};
use super::situation::Situation;
use super::{Dialogue, describe};
use crate::catalog::{Answer, Attribute, AttributeId, Bounds, Kind, Prefer, Wish};
use crate::engine::{Concession, Relaxation, Seat};
use crate::language::Number;

/// Giving up a must on a name counts as much as moving one on a number by this share.
const GIVING_UP: f64 = 0.3;

impl Situation<'_> {
    /// Whether the group is waiting for this member.
    pub fn awaits(&self, dialogue: &Dialogue, seat: Seat) -> bool {
        match &self.standing {
            _ if matches!(dialogue.phase(), Some(Phase::Voting { .. })) => {
                dialogue.members[seat].ballot.is_none()
            }
            _ if !dialogue.members[seat].doubts.is_empty() => true,
            Some(standing) => standing.question(&self.query, seat).is_some(),
            None => self.asked_of(dialogue, seat).is_some(),
        }
    }

    /// The way out that takes the least from anyone, of those that nobody has turned down.
    pub fn request(&self, dialogue: &Dialogue) -> Option<&Relaxation> {
        let is_willing = |concession| self.owner(dialogue, concession).is_some();
        let open = self.relaxations().iter().filter(|way| way.concessions.iter().all(is_willing));
        let cost = |way: &Relaxation| {
            way.concessions.iter().map(|c| self.sacrifice(c)).fold(0.0, f64::max)
        };
        open.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The must that a member is asked to give way on, and whether it is their own rather than the
    /// host's for everyone. How far they would have to go is not theirs to know.
    pub fn asked_of<'b>(
        &'b self,
        dialogue: &'b Dialogue,
        seat: Seat,
    ) -> Option<(AttributeId, &'b Answer, bool)> {
        let concessions = &self.request(dialogue)?.concessions;
        let concession = concessions.iter().find(|&c| self.owner(dialogue, c) == Some(seat))?;
        let id = concession.attribute;
        if dialogue.is_pooled(self.catalog, id) {
            return Some((id, dialogue.offer(self.catalog, seat)?.0, true));
        }
        let name = &concession.answer.attribute;
        let is_hosts_own = || {
            dialogue.group.iter().flat_map(|group| &group.wishes).all(|set| set.attribute != *name)
                && dialogue.members[seat].answers().iter().any(|own| own.attribute == *name)
        };
        Some((
            id,
            self.query.answer_of(concession.seat, id)?,
            is_own(dialogue, concession) || is_hosts_own(),
        ))
    }

    /// Who can make a concession and has not declined to: the host, for what holds for everyone,
    /// and for a gift's budget each member who chips in, one after another.
    fn owner(&self, dialogue: &Dialogue, concession: &Concession) -> Option<Seat> {
        let is_willing = |&seat: &Seat| {
            dialogue.members.get(seat).is_some_and(|m| m.spent != Some(Spent::Declined))
        };
        if dialogue.is_pooled(self.catalog, concession.attribute) {
            let offer = |seat| dialogue.offer(self.catalog, seat).map(|(_, offer)| offer);
            let payers =
                (0..dialogue.members.len()).filter(|&seat| offer(seat) > Some(Number::ZERO));
            return payers.filter(is_willing).max_by_key(|&seat| offer(seat));
        }
        Some(if is_own(dialogue, concession) { concession.seat } else { 0 }).filter(is_willing)
    }

    /// What a concession gives up, in proportion to what was asked for.
    fn sacrifice(&self, concession: &Concession) -> f64 {
        let before = self.query.answer_of(concession.seat, concession.attribute).map(|a| &a.wish);
        let (Some(Wish::Between(before)), Wish::Between(after)) = (before, &concession.answer.wish)
        else {
            return GIVING_UP;
        };
        let ends = [before.lo.zip(after.lo), before.hi.zip(after.hi)].into_iter().flatten();
        let moved =
            ends.filter(|(a, b)| a != b).map(|(a, b)| a.distance(b).to_f64() / a.to_f64().abs());
        moved.fold(0.0, f64::max)
    }
}

/// A must widened by `percent` of its own ends, or without one, given up. `None` if it has no ends.
pub(super) fn loosened(
    attribute: &Attribute,
    must: &Answer,
    percent: Option<u8>,
) -> Option<Answer> {
    let wish = match (percent.map(i64::from), &must.wish) {
        (None, wish) if attribute.demand(wish, false).is_some_and(|d| d.has_must()) => Wish::Any,
        (None, wish) => return Some(Answer { wish: wish.clone(), must: false, ..must.clone() }),
        (Some(percent), Wish::Between(Bounds { lo, hi }))
            if attribute.kind() == Kind::Number && lo != hi =>
        {
            let moved = |end: &Option<Number>, percent, side| {
                let end = end
                    .filter(|&end| end > Number::ZERO)
                    .and_then(|end| end.scaled(100 + percent, 100));
                end.map(|end| describe::rounded(end, side))
            };
            Wish::Between(Bounds {
                lo: moved(lo, -percent, Prefer::More),
                hi: moved(hi, percent, Prefer::Less),
            })
        }
        (Some(_), _) => return None,
    };
    Some(Answer { must: must.must && wish != Wish::Any, wish, ..must.clone() })
}

fn is_own(dialogue: &Dialogue, concession: &Concession) -> bool {
    let answers = dialogue.members.get(concession.seat).map(Member::answers).unwrap_or_default();
    answers.iter().any(|answer| answer.attribute == concession.answer.attribute)
}
