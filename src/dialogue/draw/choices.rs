//! The values that a question offers.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Viewer;
use super::amounts::{BUTTONS, amounts};
use crate::catalog::{Answer, Attribute, AttributeId, Kind, Prefer, Wish};
use crate::dialogue::member::Stage;
use crate::dialogue::{Action, Card, Choice, Control, Menu, Style, View, wording};

/// How many products have each code.
type Census = Vec<u32>;

impl Viewer<'_> {
    /// Adds a row of choices, and returns the buttons that lead to its other pages.
    pub(super) fn choices(&self, card: &mut Card, id: AttributeId, page: usize) -> Vec<Control> {
        let attribute = self.attribute(id);
        // Where more is better, the rivals are those that have more, so they would skew the amounts.
        let rivals = (attribute.prefer() == Prefer::Near).then(|| self.rival_census(id)).flatten();
        if let Kind::Number | Kind::Span = attribute.kind() {
            let varied = rivals
                .filter(|census| census.iter().filter(|&&n| n > 0).nth(BUTTONS - 1).is_some());
            let amounts = amounts(attribute, &varied.unwrap_or_else(|| self.allowed_census(id)));
            card.buttons(amounts.into_iter().map(|amount| {
                let label = directed(attribute, attribute.show(amount));
                Control::new(label, Action::Answer(id, Choice::Amount(amount))).styled(Style::Main)
            }));
            return Vec::new();
        }

        let rivals = rivals.map(|census| attribute.count_names(&census));
        let (names, pages) = page_of_names(
            attribute,
            &attribute.count_names(&self.allowed_census(id)),
            rivals,
            page,
        );
        let several = attribute.kind() != Kind::Ordered;
        let controls = names.iter().map(|&index| {
            let label = directed(attribute, wording::name(&attribute.names()[index]));
            Control::new(label, Action::Answer(id, Choice::Names(vec![index as u32])))
                .styled(Style::Main)
        });
        let button_limit = match attribute.kind() {
            Kind::Ordered => BUTTONS,
            Kind::Category => 2,
            _ => 1,
        };
        if pages == 1 && names.len() <= button_limit {
            card.buttons(controls);
            return Vec::new();
        }
        let page = page % pages;
        let invitation = if several { "Choose one or more" } else { "Choose one" };
        let numbering =
            if pages > 1 { format!(" (page {} of {pages})", page + 1) } else { String::new() };
        card.menu(format!("{invitation}{numbering}"), several, controls);
        let earlier =
            page.checked_sub(1).map(|page| Control::new("Earlier choices", View::Page(page)));
        earlier
            .into_iter()
            .chain(Control::new("More choices", View::Page(page + 1)).only_if(page + 1 < pages))
            .collect()
    }

    /// Over the products that the viewer's own musts on other attributes allow.
    fn allowed_census(&self, id: AttributeId) -> Census {
        let mut query = self.situation.query.alone(self.seat);
        query.answer(
            0,
            &Answer { attribute: self.attribute(id).name().into(), wish: Wish::Any, must: false },
        );
        let census = query.census(id);
        if census.iter().any(|&count| count > 0) {
            census
        } else {
            self.catalog().grid().strip(id).counts.clone()
        }
    }

    /// Over the products that can still win, where those are a fair guide and no secret.
    fn rival_census(&self, id: AttributeId) -> Option<Census> {
        let is_editing = matches!(self.member().stage, Stage::Editing(_));
        let applies = self.is_alone() && !is_editing && !self.attribute(id).model().must;
        Some(
            self.situation.standing.as_ref().filter(|_| applies)?.census(&self.situation.query, id),
        )
    }
}

fn directed(attribute: &Attribute, value: String) -> String {
    match (attribute.prefer(), attribute.kind()) {
        (Prefer::Near, _) => value,
        (Prefer::Less, Kind::Number) => format!("Up to {value}"),
        (Prefer::Less, _) => format!("At most {value}"),
        (Prefer::More, Kind::Number) => format!("{value}+"),
        (Prefer::More, _) => format!("At least {value}"),
    }
}

/// The indexes of the names on one page, and the number of pages. Steps keep their order. Other
/// names are dealt onto pages by how many rivals have them, and then go by the alphabet.
fn page_of_names(
    attribute: &Attribute,
    allowed: &Census,
    rivals: Option<Census>,
    page: usize,
) -> (Vec<usize>, usize) {
    let in_order = matches!(attribute.kind(), Kind::Ordered | Kind::Cycle);
    let rivals = |index: usize| rivals.as_ref().map_or(0, |census| census[index]);
    let mut names = allowed.iter().positions(|&count| count > 0).collect_vec();
    if !in_order {
        names.sort_unstable_by_key(|&index| (Reverse((rivals(index), allowed[index])), index));
    }
    let pages = names.len().div_ceil(Menu::CAPACITY).max(1);
    let mut names =
        names.into_iter().skip(page % pages * Menu::CAPACITY).take(Menu::CAPACITY).collect_vec();
    if !in_order {
        names.sort_by_cached_key(|&index| {
            let name = attribute.names()[index].to_lowercase();
            (name != "yes", rivals(index) == 0, name.is_empty(), name)
        });
    }
    (names, pages)
}
