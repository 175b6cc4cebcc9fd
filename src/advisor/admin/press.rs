//! Takes each control of an admin's card to what it does.

use super::{Admin, cards, edit};
use crate::advisor::{AdminAction, Failure, Page, Response};
use crate::catalog::Fingerprint;

impl Admin<'_> {
    pub(in crate::advisor) async fn press(
        &self,
        catalog: Fingerprint,
        action: AdminAction,
    ) -> Result<Response, Failure> {
        let name = &self.offer().await?.find(catalog)?;
        match action {
            AdminAction::Overview => self.overview(name, 0).await,
            AdminAction::Page(first) => self.overview(name, first).await,
            AdminAction::Column(column) => self.show(name, Page::Column(column), 0).await,
            AdminAction::Change(column, change) => self.change_column(name, column, change).await,
            AdminAction::OpenBox(column, what) => {
                cards::column_box(&self.load(name).await?, column, what)
            }
            AdminAction::Reword(column, what, text) => self.reword(name, column, what, &text).await,
            AdminAction::OpenAddressBox => Ok(cards::address_box(name).into()),
            AdminAction::SetAddress(typed) => self.set_address(name, &typed).await,
            AdminAction::DropModel => self.drop_model(name).await,
            AdminAction::ConfirmRemoval => self.confirm_removal(name).await,
            AdminAction::Install(version) => self.install_kept(name, version).await,
            AdminAction::Discard(version) => self.discard(name, version).await,
            AdminAction::Merge(version) => self.merge_proposed(name, version).await,
            AdminAction::OpenLinkBox(what) => Ok(cards::link_box(name, what).into()),
            AdminAction::SetLinkText(what, typed) => self.set_link_text(name, what, &typed).await,
            AdminAction::Show(page, first) => self.show(name, page, first).await,
            AdminAction::Choose(page, keys) => self.choose(name, page, &keys).await,
            AdminAction::OpenPageBox(page) => Ok(edit::prompt(name, page).into()),
            AdminAction::Type(page, typed) => self.take_typed(name, page, &typed).await,
        }
    }
}
