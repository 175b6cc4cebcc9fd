//! Cards as the bodies of Discord's requests, within its limits.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, ChannelId, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateInputText, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    InputTextStyle, MessageFlags,
};

use url::Url;

use super::markdown::{self, plain};
use crate::advisor::{Attachment, Ticket};
use crate::dialogue::{Card, Control, Menu, Prompt, Row, Style, Thumbnail, UserId};
use crate::language::{Language, address};
use crate::msg;
use crate::typed::MAX_CHARS;

// Discord's limits, in characters.
const BUTTON_LABEL: usize = 80;
const OPTION_TEXT: usize = 100;
const MENU_PLACEHOLDER: usize = 150;
const MODAL_TITLE: usize = 45;
const INPUT_LABEL: usize = 45;
const INPUT_PLACEHOLDER: usize = 100;
const URL: usize = 2048;
const BUTTON_URL: usize = 512;
const EMBEDS: usize = 10;
/// Half of the limit, since escaping can double it.
const THUMBNAIL_TITLE: usize = 120;

/// Starts the id of a box that only a user's install has opened. serenity does not read which
/// install a filled-in box came by.
const ELSEWHERE: &str = "u:";

/// The body of a new message, an edit or a callback. Every part is always there, because an edit
/// keeps whatever it leaves out and inherits no `allowed_mentions`.
#[derive(Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    attachments: Vec<ListedFile>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
struct ListedFile {
    /// The `n` of its part, `files[n]`.
    id: usize,
    filename: String,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

impl Message {
    pub fn new(card: &Card<Ticket>, language: &Language) -> Self {
        let rows = card.rows.iter().take(<Card>::MAX_ROWS).enumerate().map(|(at, row)| match row {
            Row::Buttons(buttons) => CreateActionRow::Buttons(
                buttons
                    .iter()
                    .enumerate()
                    .map(|(column, b)| button(b, at, column, language))
                    .collect(),
            ),
            Row::Menu(options) => CreateActionRow::SelectMenu(menu(options, at, language)),
        });
        Self {
            content: markdown::content(card, language),
            embeds: embeds(card, language),
            components: rows.chain(link_buttons(card, language)).take(<Card>::MAX_ROWS).collect(),
            attachments: Vec::new(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
            once: None,
        }
    }

    /// Lists the files that are sent with it.
    pub(super) fn listing(self, files: &[Attachment]) -> Self {
        let listed = |(id, file): (_, &Attachment)| ListedFile { id, filename: file.name.clone() };
        Self { attachments: files.iter().enumerate().map(listed).collect(), ..self }
    }

    pub(super) fn ephemeral(self, is_ephemeral: bool) -> Self {
        Self { flags: is_ephemeral.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// Sent again within some minutes, Discord will not post it twice.
    pub(super) fn once(self, nonce: u64) -> Self {
        Self { once: Some(Once { nonce: nonce.to_string(), enforce_nonce: true }), ..self }
    }

    /// Ends with a link to a channel.
    pub(super) fn pointing_to(self, channel: ChannelId) -> Self {
        Self { content: format!("{}\n<#{channel}>", self.content), ..self }
    }

    pub(super) fn pinging(self, users: &[UserId]) -> Self {
        Self {
            allowed_mentions: CreateAllowedMentions::new().users(users.iter().map(|user| user.0)),
            ..self
        }
    }
}

pub fn modal(prompt: &Prompt<Ticket>, language: &Language, is_elsewhere: bool) -> CreateModal {
    let input = CreateInputText::new(
        InputTextStyle::Short,
        plain(&language.render(&prompt.label), INPUT_LABEL),
        "text",
    );
    let input = input
        .placeholder(plain(&language.render(&prompt.hint), INPUT_PLACEHOLDER))
        .max_length(MAX_CHARS as u16);
    let id = match is_elsewhere {
        true => format!("{ELSEWHERE}{}", prompt.action.encode()),
        false => custom_id(&prompt.action, 0, 0),
    };
    let modal = CreateModal::new(id, plain(&language.render(&prompt.title), MODAL_TITLE));
    modal.components(vec![CreateActionRow::InputText(input)])
}

pub(super) fn was_opened_elsewhere(custom_id: &str) -> bool {
    custom_id.starts_with(ELSEWHERE)
}

/// The ticket of a button or a modal.
pub fn ticket(custom_id: &str) -> Option<Ticket> {
    Ticket::decode(custom_id.split_once(':')?.1)
}

/// The position keeps two controls that do the same apart, as Discord requires.
fn custom_id(ticket: &Ticket, row: usize, column: usize) -> String {
    format!("{row}{column}:{}", ticket.encode())
}

fn button(
    control: &Control<Ticket>,
    row: usize,
    column: usize,
    language: &Language,
) -> CreateButton {
    let style = match control.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(custom_id(&control.action, row, column))
        .label(plain(&language.render(&control.label), BUTTON_LABEL))
        .style(style)
}

/// Each option's value is its ticket.
fn menu(menu: &Menu<Ticket>, row: usize, language: &Language) -> CreateSelectMenu {
    let options = menu.options.iter().map(|control| {
        let option = CreateSelectMenuOption::new(
            plain(&language.render(&control.label), OPTION_TEXT),
            control.action.encode(),
        );
        control.detail.iter().fold(option, |option, detail| {
            option.description(plain(&language.render(detail), OPTION_TEXT))
        })
    });
    let most = if menu.several { menu.options.len() as u8 } else { 1 };
    let select = CreateSelectMenu::new(
        format!("menu{row}"),
        CreateSelectMenuKind::String { options: options.collect() },
    );
    select
        .placeholder(plain(&language.render(&menu.placeholder), MENU_PLACEHOLDER))
        .min_values(1)
        .max_values(most)
}

/// A product's picture and link, then the thumbnails. The link is titled with its own host, so it
/// cannot pose as another.
fn embeds(card: &Card<Ticket>, language: &Language) -> Vec<CreateEmbed> {
    let link = card.link.as_deref().and_then(web).map(|url| {
        CreateEmbed::new()
            .title(language.render(&msg!("link-title", host = url.host_str().unwrap_or_default())))
            .url(url)
    });
    let main = match card.picture.as_deref().and_then(web) {
        Some(picture) => Some(link.unwrap_or_default().image(picture)),
        None => link,
    };
    let thumbnails = card.thumbnails.iter().filter_map(|Thumbnail { title, picture, link }| {
        let title = markdown::escape(&plain(&language.render(title), THUMBNAIL_TITLE));
        let embed = CreateEmbed::new().title(title).thumbnail(web(picture)?);
        Some(link.as_deref().and_then(web).into_iter().fold(embed, CreateEmbed::url))
    });
    main.into_iter().chain(thumbnails).take(EMBEDS).collect()
}

fn link_buttons(card: &Card<Ticket>, language: &Language) -> Option<CreateActionRow> {
    let buttons = card.links.iter().filter_map(|(label, address)| {
        let url = web(address).filter(|url| url.as_str().len() <= BUTTON_URL)?;
        Some(CreateButton::new_link(url).label(plain(&language.render(label), BUTTON_LABEL)))
    });
    let buttons: Vec<_> = buttons.take(<Card>::ROW_WIDTH).collect();
    (!buttons.is_empty()).then_some(CreateActionRow::Buttons(buttons))
}

/// An address that Discord accepts.
fn web(address: &str) -> Option<Url> {
    address::parse(address).filter(|url| {
        let is_named = url.host_str().is_some_and(|host| host.contains('.') && host.len() <= 200);
        is_named && url.username().is_empty() && url.as_str().len() <= URL
    })
}
