//! A veto, and the reason that keeps the next pick from repeating it.

use super::visit::Visit;
use crate::catalog::{AttributeId, ProductId, Value, Wish};
use crate::dialogue::group::{Ending, Phase};
use crate::dialogue::situation::Situation;
use crate::dialogue::{Objection, PostKind, answers, describe};
use crate::language::Text;
use crate::msg;
use crate::typed::{Degree, Reading, Utterance};

/// The most reasons that a group keeps, which bounds its record.
const MAX_OBJECTIONS: usize = 20;

impl Visit<'_> {
    /// Rejects the pick of an announcement, if it still stands. `reason` is given that pick.
    pub(super) fn veto(
        &mut self,
        number: u32,
        reason: impl FnOnce(ProductId) -> Option<(AttributeId, Objection)>,
    ) {
        let (ending, pick) = match self.dialogue.phase() {
            Some(Phase::Ended { ending, pick: Some(pick), announcement })
                if announcement == number =>
            {
                (ending, pick)
            }
            _ => return self.note(msg!("note-nothing-to-veto")),
        };
        let (situation, catalog, now) = (self.situation(), &self.shop.catalog, self.now);
        let product =
            situation.find(pick).or_else(|| catalog.products().with_identity(pick).next());
        let must = product.and_then(|product| {
            let (id, objection) = reason(product)?;
            situation.remedy(id, product, objection)
        });
        let can_be_met = |must: &_| {
            answers::meeting(catalog, must).into_iter().any(|p| situation.query.allows(p))
        };
        self.note(msg!("note-vetoed"));
        let kept = must.clone().filter(can_be_met);
        self.notes.extend(must.map(|must| {
            msg!("note-veto-reason", wish = describe::answer(catalog, &must), kept = kept.is_some())
        }));
        self.update_group(|group| {
            group.vetoes.extend(product.map(|product| catalog.products().get(product).family()));
            group.objections.extend(kept.filter(|_| group.objections.len() < MAX_OBJECTIONS));
            group.reopen(None, now);
            // The announcement of the next best replaces this, if that is clear at once.
            group.post(PostKind::Vetoed);
        });
        // A group that did not wait for everyone the first time does not wait now.
        self.ending = match ending {
            Ending::Settled => None,
            Ending::Vote => Some(Ending::Early),
            Ending::Early | Ending::Deadline => Some(ending),
        };
    }

    /// A veto with a typed reason, such as "too long". It counts even if the reason is not understood.
    pub(super) fn veto_saying(&mut self, number: u32, reason: &str) {
        let reading = match self.read(reason, None) {
            Some(Utterance::Wishes(reading)) => reading,
            _ => Reading::default(),
        };
        let (situation, mut is_understood) = (self.situation(), false);
        self.veto(number, |pick| {
            objection(&situation, &reading, pick).inspect(|_| is_understood = true)
        });
        if !is_understood {
            self.note(msg!("note-unclear", phrases = Text::quoted(reason)));
        }
    }
}

/// The first thing in a reading that tells against a product.
fn objection(
    situation: &Situation<'_>,
    reading: &Reading,
    pick: ProductId,
) -> Option<(AttributeId, Objection)> {
    let catalog = situation.catalog;
    let vague = reading.vague.iter().map(|vague| {
        (
            vague.attribute,
            if vague.degree < Degree::Middle { Objection::TooHigh } else { Objection::TooLow },
        )
    });
    let stated = reading.answers.iter().filter_map(|answer| {
        let id = catalog.attribute_id(&answer.attribute)?;
        let objection = match (&answer.wish, catalog.value(pick, id)) {
            (Wish::Between(bounds), _) if bounds.hi.is_some() => Objection::TooHigh,
            (Wish::Grades(bounds), _) if bounds.hi.is_some() => Objection::TooHigh,
            (Wish::Between(_) | Wish::Grades(_), _) => Objection::TooLow,
            (Wish::OneOf(names) | Wish::NoneOf(names), Value::Tags(tags)) => {
                Objection::Name(tags.iter().position(|tag| names.iter().any(|name| name == tag))?)
            }
            (Wish::OneOf(_) | Wish::NoneOf(_), _) => Objection::Name(0),
            (Wish::Any, _) => return None,
        };
        Some((id, objection))
    });
    vague.chain(stated).next()
}
