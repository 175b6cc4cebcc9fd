//! "Cheaper" and "Better on…": a lone shopper's complaint about a product, as a must.

use super::situation::Situation;
use crate::catalog::{Answer, AttributeId, Bounds, Code, Prefer, ProductId, Value, Wish};

impl Situation<'_> {
    /// The must that brings products which do better than `product` on an attribute, if any do.
    pub fn improvement(&self, id: AttributeId, product: ProductId) -> Option<Answer> {
        let attribute = self.catalog.attributes().get(id)?;
        // Insisting on a missed wish comes first, as a step beyond the product would forget it.
        let missed = self.query.answer_of(0, id).filter(|_| !self.query.meets(0, id, product));
        let insisted =
            missed.map(|answer| Answer { must: true, ..answer.clone() }).filter(|answer| {
                let mut query = self.query.clone();
                query.answer(0, answer);
                query.ranking().next().is_some()
            });
        insisted.or_else(|| self.step_beyond(id, product, attribute.prefer()))
    }

    /// A must at the next value past `product`'s that the other musts allow.
    pub fn step_beyond(
        &self,
        id: AttributeId,
        product: ProductId,
        direction: Prefer,
    ) -> Option<Answer> {
        if direction == Prefer::Near {
            return None;
        }
        let (attribute, own) = (&self.catalog.attributes()[id], self.catalog.code(product, id));
        let (census, empty) = (self.query.census(id), attribute.code_count() - 1);
        let is_allowed = |code: &Code| census[*code as usize] > 0;
        let code = match direction {
            Prefer::More if own == empty => (0..empty).find(is_allowed),
            Prefer::More => (own + 1..empty).find(is_allowed),
            _ => (0..own).rfind(is_allowed),
        };
        let wish = match attribute.value(code?) {
            Value::Number(number) => Wish::Between(Bounds::bare(number, direction)),
            Value::Name(step) => Wish::Grades(Bounds::bare(step.into(), direction)),
            _ => return None,
        };
        let wish = self
            .query
            .answer_of(0, id)
            .map_or(wish.clone(), |earlier| self.keep_limit(id, earlier, wish));
        Some(Answer { attribute: attribute.name().into(), wish, must: true })
    }

    /// Fills the open end of `wish` from an earlier answer whose end there was a hard limit.
    fn keep_limit(&self, id: AttributeId, earlier: &Answer, wish: Wish) -> Wish {
        fn fill<T: Clone>(new: Bounds<T>, old: &Bounds<T>) -> Bounds<T> {
            Bounds { lo: new.lo.or(old.lo.clone()), hi: new.hi.or(old.hi.clone()) }
        }
        let demand = self.catalog.attributes()[id].demand(&earlier.wish, earlier.must);
        match (wish, &earlier.wish, demand.is_some_and(|demand| demand.has_must())) {
            (Wish::Between(new), Wish::Between(old), true) => Wish::Between(fill(new, old)),
            (Wish::Grades(new), Wish::Grades(old), true) => Wish::Grades(fill(new, old)),
            (wish, ..) => wish,
        }
    }
}
