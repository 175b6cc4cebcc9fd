//! What holds for a whole group, and so is asked once, of the host, or not at all.

use itertools::Itertools;

use super::Dialogue;
use super::group::Seating;
use crate::catalog::{Answer, Attribute, Bounds, Catalog, Kind, Prefer, Wish};

impl Dialogue {
    /// What the host has set for everyone, then the host's answers on what is
    /// [shared](Self::is_shared), then the head count. All of it is public.
    pub(super) fn for_all(&self, catalog: &Catalog) -> Vec<Answer> {
        let Some(group) = &self.group else { return Vec::new() };
        let shared = catalog.attributes().iter().filter(|attribute| self.is_shared(attribute));
        let host = self.members.first().filter(|_| !group.has_new_host);
        let hosts = host.into_iter().flat_map(|host| host.answers());
        let hosts = hosts.filter(|answer| shared.clone().any(|a| a.name() == answer.attribute));
        // A gift is for somebody else.
        let counted =
            shared.clone().filter(|&a| is_head_count(a) && !group.is_gift).map(|attribute| {
                let wish = Wish::Between(Bounds::bare(
                    (self.head_count() as i32).into(),
                    attribute.prefer(),
                ));
                Answer { attribute: attribute.name().into(), wish, must: true }
            });
        let all = group.wishes.iter().chain(hosts).cloned().chain(counted);
        all.unique_by(|answer| answer.attribute.clone()).collect()
    }

    /// How many a group is, or is going to be.
    pub(super) fn head_count(&self) -> usize {
        match self.group.as_ref().map(|group| group.seating) {
            Some(Seating::Fixed(seats)) => seats,
            _ => self.members.len().max(2),
        }
    }

    /// Whether an attribute is a fact about the group rather than a taste: a head count, or a must
    /// without a direction, such as the type of product.
    pub(super) fn is_shared(&self, attribute: &Attribute) -> bool {
        let is_fact =
            attribute.model().must && attribute.prefer() == Prefer::Near && !attribute.is_price();
        self.group.as_ref().is_some_and(|group| group.seconds.is_some())
            && (is_fact || is_head_count(attribute))
    }

    /// What holds for everyone and cannot be squared with a member's answer.
    pub(super) fn clash(&self, catalog: &Catalog, answer: &Answer) -> Option<Answer> {
        // An offer for a gift is only a part of the price.
        let id = catalog.attribute_id(&answer.attribute);
        let attribute = &catalog.attributes()[id.filter(|_| id != self.gift_price(catalog))?];
        let common =
            self.for_all(catalog).into_iter().find(|own| own.attribute == answer.attribute)?;
        let (theirs, ours) =
            (attribute.demand(&answer.wish, false)?, attribute.demand(&common.wish, common.must)?);
        let overlap = || {
            (0..attribute.code_count())
                .any(|c| attribute.meets(&theirs, c) && attribute.meets(&ours, c))
        };
        let differs =
            answer.wish != common.wish && answer.wish != Wish::Any && common.wish != Wish::Any;
        (differs && (is_head_count(attribute) || ours.has_must() && !overlap())).then_some(common)
    }
}

fn is_head_count(attribute: &Attribute) -> bool {
    matches!(attribute.kind(), Kind::Number | Kind::Span)
        && attribute.topic().is_some_and(|topic| topic.head_count)
}
