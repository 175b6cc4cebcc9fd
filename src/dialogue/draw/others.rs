//! The products beside a pick: those that tie with it, other leanings' picks, and runners-up.

use itertools::Itertools;

use super::product::thumbnail;
use super::viewer::Viewer;
use crate::catalog::{Leaning, ProductId, Value};
use crate::dialogue::{Action, Card, Control, describe};
use crate::engine::Verdict;
use crate::language::{Joint, Text};
use crate::msg;

/// How many tied picks are named.
const TIES: usize = 3;

/// Among how many tied rows different products are looked for.
const COMPARED_TIES: usize = 200;

/// How many differences are given for one product.
const DIFFERENCES: usize = 3;

impl Viewer<'_> {
    /// Lists them, and returns the buttons that turn to another leaning. `close` holds the pick's
    /// [alternatives](crate::dialogue::situation::Situation::alternatives).
    pub(super) fn others(
        &self,
        card: &mut Card,
        pick: ProductId,
        close: &[ProductId],
    ) -> Vec<Control> {
        let query = &self.situation.query;
        // A row that a file repeats is no other product.
        let all = [pick].into_iter().chain(query.picks().take(COMPARED_TIES));
        let tied = all.unique_by(|&id| self.chosen(id)).skip(1).take(TIES + 1).collect_vec();
        if !tied.is_empty() {
            card.gap();
            let settled =
                self.situation.standing.as_ref().filter(|s| s.settled && tied.len() > TIES);
            card.line(settled.map_or(msg!("others-tied"), |s| {
                msg!("others-tied-many", count = s.rivals(query))
            }));
            card.lines(tied.iter().take(TIES).map(|&other| self.beside(pick, other)));
        }

        let offers = self.offers(pick);
        card.gap();
        card.lines(offers.iter().map(|&(leaning, other)| self.offer(pick, leaning, other)));

        let name = |product| self.catalog().products().get(product).name;
        let is_new = |&&other: &&ProductId| {
            query.verdict(pick, other) != Verdict::Tied
                && offers.iter().all(|&(_, offered)| name(offered) != name(other))
        };
        let room = if tied.len() + offers.len() > 1 { 1 } else { 2 };
        let close = close.iter().filter(is_new).take(room).collect_vec();
        if !close.is_empty() {
            card.gap();
            card.line(msg!("others-next"));
            card.thumbnails
                .extend(close.iter().filter_map(|&&other| thumbnail(self.situation.shop, other)));
            card.lines(close.into_iter().map(|&other| self.beside(pick, other)));
        }
        let button = |(leaning, _)| {
            Control::new(describe::leaning(leaning).capitalized(), Action::Lean(leaning))
        };
        offers.into_iter().map(button).collect()
    }

    /// How `other` differs from `base`: in price, in what the viewer wished for, then in the rest.
    pub(super) fn differences(
        &self,
        base: ProductId,
        other: ProductId,
    ) -> impl Iterator<Item = Text> {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let differing = (0..catalog.attributes().len())
            .filter(|&id| catalog.code(base, id) != catalog.code(other, id));
        let is_alike =
            |id| query.miss_share(self.seat, id, base) == query.miss_share(self.seat, id, other);
        let is_minor =
            |id| !self.attribute(id).model().asked && self.signals().all(|s| s.attribute != id);
        // On a group's public card, the order must not tell what anyone wished for.
        let ordered = differing.sorted_by_key(|&id| {
            (Some(id) != catalog.price(), self.is_alone() && is_alike(id), is_minor(id))
        });
        ordered.take(DIFFERENCES).map(move |id| describe::difference(catalog, base, other, id))
    }

    /// What a lone shopper would get with each other leaning, where that is another product.
    fn offers(&self, pick: ProductId) -> Vec<(Leaning, ProductId)> {
        let (catalog, query) = (self.catalog(), &self.situation.query);
        let Some(price) = catalog.price().filter(|_| self.is_alone()) else {
            return Vec::new();
        };
        let own = query.leaning(self.seat);
        // Without merit nothing may be called the best, so only the cheapest is worth a name.
        let others = Leaning::ALL
            .into_iter()
            .filter(|&leaning| catalog.merit().is_some() || leaning == Leaning::Cheapest);
        let offers = others.filter(|&leaning| leaning != own).filter_map(|leaning| {
            let mut query = query.clone();
            query.lean(self.seat, leaning);
            let (other, _) = query.ranking().next()?;
            let is_priced = catalog.value(other, price) != Value::Empty;
            // Without merit a dearer product may suit the wishes best, and it is no saving.
            let order = catalog.code(other, price).cmp(&catalog.code(pick, price));
            let is_thriftier = leaning > own;
            (is_priced && if is_thriftier { order.is_lt() } else { order.is_ne() })
                .then_some((leaning, other))
        });
        offers.unique_by(|&(_, other)| other).collect()
    }

    fn offer(&self, pick: ProductId, leaning: Leaning, other: ProductId) -> Text {
        let catalog = self.catalog();
        let price = catalog
            .price()
            .map(|id| describe::difference(catalog, pick, other, id))
            .unwrap_or_default();
        let (leaning, product) = (
            describe::leaning(leaning).capitalized(),
            describe::title_beside(catalog, pick, other),
        );
        match Text::list(Joint::Comma, self.drawbacks(pick, other).take(DIFFERENCES)).filled() {
            Some(drawbacks)
                if catalog
                    .price()
                    .is_some_and(|id| catalog.code(other, id) < catalog.code(pick, id)) =>
            {
                msg!(
                    "offer-with-drawbacks",
                    leaning = leaning,
                    product = product,
                    price = price,
                    drawbacks = drawbacks
                )
            }
            _ => {
                let differences = Text::list(Joint::Comma, self.differences(pick, other));
                msg!("offer", leaning = leaning, product = product, differences = differences)
            }
        }
    }

    fn beside(&self, pick: ProductId, other: ProductId) -> Text {
        let [ours, theirs] = [pick, other].map(|product| self.catalog().products().get(product));
        let product = describe::title_beside(self.catalog(), pick, other);
        match Text::list(Joint::Comma, self.differences(pick, other)).filled() {
            Some(differences) => {
                msg!("other-differs", product = product, differences = differences)
            }
            None if ours.name == theirs.name && !theirs.options.is_empty() => {
                msg!("other-variant", options = Text::short(theirs.options))
            }
            None => msg!("other-alike", product = product),
        }
    }
}
