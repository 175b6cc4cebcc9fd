//! Carrying out commands, and completing their options.

mod definitions;

use serenity::all::ResolvedTarget;
use serenity::all::{Attachment, CommandDataOption, CommandDataOptionValue, CommandInteraction};

pub use definitions::definitions;

use super::{Bot, markup, progress};
use crate::advisor::{Caller, Failure, GroupOptions, PanelWords, Period, Response, Stock, Upload};
use crate::dialogue::{Card, Reply};
use crate::language::Language;
use crate::msg;

/// What a fetch counts as against a server's uploads for the hour, since its size is not known.
const FETCH_BYTES: usize = 10 << 20;

/// A command's subcommand, if it has one, and its options.
struct Arguments<'a> {
    command: &'a CommandInteraction,
    subcommand: &'a str,
    options: &'a [CommandDataOption],
}

pub async fn run(
    bot: &Bot,
    caller: Caller,
    command: &CommandInteraction,
) -> Result<Response, Failure> {
    let (advisor, given) = (&bot.advisor, Arguments::of(command));
    if let Some(ResolvedTarget::Message(message)) = command.data.target() {
        return advisor.find_for(caller, &markup::words_of(message)).await;
    }
    match command.data.name.as_str() {
        "shop" => {
            advisor
                .shop(caller, given.text("catalog"), given.text("wishes").map(String::from))
                .await
        }
        "together" => {
            let [people, hours, minutes] = ["people", "hours", "minutes"].map(|n| given.whole(n));
            let options = GroupOptions { people, hours, minutes, is_gift: given.is_set("gift") };
            advisor.start_group(caller, given.text("catalog"), options).await
        }
        "catalog" => Box::pin(manage(bot, caller, &given)).await,
        "picks" => advisor.picks(caller).await,
        "forget" => advisor.forget(caller.user).await,
        "language" => choose_language(bot, caller, &given).await,
        "help" => Ok(help()),
        _ => Err(unknown()),
    }
}

/// Labels and values for the option that is being typed.
pub async fn suggest(
    bot: &Bot,
    caller: Caller,
    command: &CommandInteraction,
) -> Result<Vec<(String, String)>, Failure> {
    let (given, Some(focused)) = (Arguments::of(command), command.data.autocomplete()) else {
        return Ok(Vec::new());
    };
    let names = match (given.subcommand, focused.name) {
        (subcommand, "product") => {
            let name = given.text("name").unwrap_or_default();
            let among = if subcommand == "in-stock" { Stock::MarkedSoldOut } else { Stock::OnSale };
            return bot.advisor.admin(caller)?.suggest_products(name, focused.value, among).await;
        }
        ("" | "default" | "panel" | "stats", _) => {
            bot.advisor.catalog_names(caller, focused.value).await?
        }
        _ => bot.advisor.admin(caller)?.own_names(focused.value).await?,
    };
    Ok(names.into_iter().map(|name| (name.clone(), name)).collect())
}

async fn manage(bot: &Bot, caller: Caller, given: &Arguments<'_>) -> Result<Response, Failure> {
    let admin = bot.advisor.admin(caller)?;
    let [name, product] = ["name", "product"].map(|option| given.text(option).unwrap_or_default());
    match given.subcommand {
        "add" => {
            let upload = |file: &Attachment| {
                let (url, bytes) = (file.url.clone(), file.size as usize);
                let fetch = async move {
                    bot.throttle.admit_upload(caller, bytes)?;
                    bot.downloader.fetch(&url, bytes).await
                };
                Upload { name: file.filename.clone(), bytes, fetch }
            };
            let (model, shop) = (given.file("model").map(upload), given.text("shop"));
            match (given.file("file"), given.text("url")) {
                (Some(file), None) => admin.add(name, upload(file), model, shop).await,
                (None, Some(address)) => {
                    bot.throttle.admit_upload(caller, FETCH_BYTES)?;
                    admin.add_address(name, address, model, shop, &progress::show).await
                }
                _ => Err(msg!("refusal-file-or-url").into()),
            }
        }
        "adjust" => admin.overview(name, 0).await,
        "list" => admin.list().await,
        "download" => admin.download(name, given.command.attachment_size_limit as usize).await,
        "refresh" => {
            bot.throttle.admit_upload(caller, FETCH_BYTES)?;
            admin.refresh(name, &progress::show).await
        }
        "undo" => admin.undo(name).await,
        "remove" => admin.remove(name).await,
        "default" => admin.set_default(name).await,
        "samples" => admin.offer_samples(given.is_set("offer")).await,
        "sold-out" => admin.move_from(name, product, Stock::OnSale).await,
        "in-stock" => admin.move_from(name, product, Stock::MarkedSoldOut).await,
        "panel" => {
            let [title, text, button] = ["title", "text", "button"].map(|part| given.text(part));
            admin.panel(given.text("name"), PanelWords { title, text, button }).await
        }
        "stats" => {
            let days = given.whole("days").and_then(|days| days.try_into().ok());
            let period = days.filter(|&days| days > 0).map_or(Period::AllTime, Period::Days);
            admin.statistics(given.text("name"), period, caller.language).await
        }
        _ => Err(unknown()),
    }
}

/// Takes a language's code. Any other value goes back to following Discord's locale.
async fn choose_language(
    bot: &Bot,
    caller: Caller,
    given: &Arguments<'_>,
) -> Result<Response, Failure> {
    let chosen = given.text("language").and_then(Language::of);
    if given.is_set("server") {
        bot.advisor.set_public_language(caller, chosen).await?;
        let name = chosen.unwrap_or(caller.server_language).render(&msg!("language-name"));
        return Ok(Reply::notice(msg!("language-public", language = name)).into());
    }
    let language = chosen.unwrap_or(Language::nearest(&given.command.locale));
    bot.advisor.set_language(caller.user, language, chosen.is_some()).await?;
    let done = if chosen.is_some() { msg!("language-chosen") } else { msg!("language-followed") };
    // The answer would otherwise be in the language from before.
    Ok(Reply::notice(language.render(&done)).into())
}

fn help() -> Response {
    let mut card = Card::new("", msg!("help"));
    card.lines([
        msg!("help.idea"),
        msg!("help.shop"),
        msg!("help.typing"),
        msg!("help.picks"),
        msg!("help.together"),
        msg!("help.catalog"),
        msg!("help-language"),
        msg!("help.privacy"),
    ]);
    Reply::Aside(card).into()
}

impl<'a> Arguments<'a> {
    fn of(command: &'a CommandInteraction) -> Self {
        match command.data.options.as_slice() {
            [
                CommandDataOption {
                    name, value: CommandDataOptionValue::SubCommand(options), ..
                },
            ] => Self { command, subcommand: name, options },
            options => Self { command, subcommand: "", options },
        }
    }

    fn get(&self, name: &str) -> Option<&'a CommandDataOptionValue> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.get(name)?.as_str().filter(|text| !text.trim().is_empty())
    }

    fn whole(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    fn is_set(&self, name: &str) -> bool {
        self.get(name).and_then(CommandDataOptionValue::as_bool) == Some(true)
    }

    fn file(&self, name: &str) -> Option<&'a Attachment> {
        self.command.data.resolved.attachments.get(&self.get(name)?.as_attachment_id()?)
    }
}

fn unknown() -> Failure {
    msg!("refusal-unknown-command").into()
}
