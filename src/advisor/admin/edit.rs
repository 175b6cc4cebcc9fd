//! Showing a page of `/catalog adjust`, and doing what is chosen or typed there.

use super::access::OwnCatalog;
use super::form::{Effect, Typing};
use super::{Admin, cards, overview, pages};
use crate::advisor::catalogs::{Adjustment, compute};
use crate::advisor::{AdminAction, Failure, Page, Response, Ticket};
use crate::catalog::Fingerprint;
use crate::dialogue::{Card, Prompt, Reply};
use crate::import::Edit;
use crate::language::{Joint, Text};
use crate::msg;

impl Admin<'_> {
    pub(super) async fn show(
        &self,
        name: &str,
        page: Page,
        first: usize,
    ) -> Result<Response, Failure> {
        Ok(card(&self.load(name).await?, page, first)?.into())
    }

    pub(super) async fn choose(
        &self,
        name: &str,
        page: Page,
        keys: &[Fingerprint],
    ) -> Result<Response, Failure> {
        let own = self.load(name).await?;
        let effects =
            compute(&own.loaded.shop, || pages::form(&own, page).map(|f| f.effects(keys)))?;
        let is_whole = effects.len() == keys.len();
        let joined = effects.into_iter().reduce(|first, next| match (first, next) {
            (Effect::Make(first), Effect::Make(next)) => Effect::Make(first.join(next)),
            (first, _) => first,
        });
        match joined.filter(|_| is_whole).ok_or_else(|| msg!("refusal-choice-gone"))? {
            Effect::Open(page) => Ok(card(&own, page, 0)?.into()),
            Effect::Make(edit) => self.make(name, page, edit).await,
            Effect::Undo(adjustments) => self.take_back(name, page, &adjustments).await,
        }
    }

    pub(super) async fn take_typed(
        &self,
        name: &str,
        page: Page,
        typed: &str,
    ) -> Result<Response, Failure> {
        let own = self.load(name).await?;
        let shop = &own.loaded.shop;
        if let Some(edit) = compute(shop, || pages::read(&own, page, typed, self.language))? {
            return self.make(name, page, edit).await;
        }
        compute(shop, || {
            let mut form = pages::form(&own, page)?;
            form.search(typed);
            match form.options.is_empty() {
                true => Err(msg!("refusal-none-found", words = Text::quoted(typed)).into()),
                false => Ok(form.card(&own, page, 0).into()),
            }
        })
    }

    async fn make(&self, name: &str, page: Page, edit: Edit) -> Result<Response, Failure> {
        let news = msg!("edit-made", change = Adjustment::Edit(edit.clone()).text());
        let own = self.change(name, |catalog| Ok(catalog.adjustments.add(edit)?)).await?;
        Ok(outcome(&own, page.after_edit(), news))
    }

    async fn take_back(
        &self,
        name: &str,
        page: Page,
        adjustments: &[Adjustment],
    ) -> Result<Response, Failure> {
        let changed = self.change(name, |catalog| {
            adjustments.iter().for_each(|adjustment| catalog.adjustments.remove(adjustment));
            Ok(())
        });
        let changes = Text::list(Joint::Dot, adjustments.iter().map(Adjustment::text));
        Ok(outcome(&changed.await?, page.after_edit(), msg!("edit-undone", change = changes)))
    }
}

pub fn prompt(name: &str, page: Page) -> Reply<Ticket> {
    let Typing { label, hint, .. } = pages::typing(page).unwrap_or_else(Typing::search);
    let action = cards::ticket_for(name)(AdminAction::Type(page, String::new()));
    Reply::Prompt(Prompt { title: name.into(), label, hint, action })
}

fn card(own: &OwnCatalog, page: Page, first: usize) -> Result<Card<Ticket>, Failure> {
    match page {
        Page::Overview => Ok(overview::card(own, first)),
        Page::Column(column) => cards::column(own, column),
        page => compute(&own.loaded.shop, || Ok(pages::form(own, page)?.card(own, page, first))),
    }
}

/// The change may have taken away what `page` is about.
fn outcome(own: &OwnCatalog, page: Page, news: Text) -> Response {
    let mut card = card(own, page, 0).unwrap_or_else(|_| overview::card(own, 0));
    card.notes.push(news);
    card.into()
}
