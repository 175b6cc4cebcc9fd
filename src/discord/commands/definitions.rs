//! The commands as they are registered, with their descriptions in every language.

use std::ops::RangeInclusive;

use serenity::all::CommandOptionType::{self, Attachment, Boolean, Integer, SubCommand};
use serenity::all::{
    CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use crate::advisor::{DEFAULT_HOURS, MAX_HOURS, MAX_NAME_CHARS, MINUTES};
use crate::catalog::MAX_MEMBERS;
use crate::language::{Language, Text};
use crate::msg;
use crate::typed::MAX_CHARS;

/// Discord refuses commands for user installs unless the application allows those.
pub fn definitions(allows_user_installs: bool) -> Vec<CreateCommand> {
    let anywhere = |command: CreateCommand| match allows_user_installs {
        true => command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel),
        false => command,
    };
    let in_servers = |name, about| command(name, about).contexts(vec![InteractionContext::Guild]);
    let catalog = || completed("catalog", msg!("command-shop.catalog"));
    let hours = msg!("command-together.hours", hours = DEFAULT_HOURS);
    vec![
        anywhere(command("shop", msg!("command-shop")))
            .set_options(vec![catalog(), text("wishes", msg!("command-shop.wishes"), MAX_CHARS)]),
        anywhere(command("picks", msg!("command-picks"))),
        in_servers("together", msg!("command-together")).set_options(vec![
            catalog(),
            whole("people", msg!("command-together.people"), 2..=MAX_MEMBERS as u32),
            whole("hours", hours, 1..=MAX_HOURS),
            whole("minutes", msg!("command-together.minutes"), MINUTES),
            option(Boolean, "gift", msg!("command-together.gift")),
        ]),
        in_servers("catalog", msg!("command-catalog"))
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .set_options(catalog_subcommands()),
        anywhere(command("language", msg!("command-language"))).set_options(vec![
            languages(),
            option(Boolean, "server", msg!("command-language.server")),
        ]),
        anywhere(command("forget", msg!("command-forget"))),
        anywhere(command("help", msg!("command-help"))),
        anywhere(message_command(msg!("command-find"))),
    ]
}

/// Each language goes by its own name for itself.
fn languages() -> CreateCommandOption {
    let automatic = msg!("command-language.automatic");
    let option = option(CommandOptionType::String, "language", msg!("command-language.language"))
        .required(true)
        .add_string_choice_localized(automatic.in_english(), "automatic", translations(&automatic));
    Language::all().iter().fold(option, |option, language| {
        option.add_string_choice(language.render(&msg!("language-name")), language.code())
    })
}

fn catalog_subcommands() -> Vec<CreateCommandOption> {
    let subcommand =
        |name, about, options: Vec<_>| option(SubCommand, name, about).set_sub_options(options);
    let any_name = || completed("name", msg!("command-catalog.name"));
    let name = || any_name().required(true);
    let product = || completed("product", msg!("command-catalog.product")).required(true);
    let add = vec![
        text("name", msg!("command-add.name"), MAX_NAME_CHARS).required(true),
        option(Attachment, "file", msg!("command-add.file")),
        text("url", msg!("command-add.url"), 2000),
        option(Attachment, "model", msg!("command-add.model")),
        text("shop", msg!("command-add.shop"), 200),
    ];
    let samples = vec![option(Boolean, "offer", msg!("command-samples.offer")).required(true)];
    let panel = vec![
        any_name(),
        text("title", msg!("command-panel.title"), 100),
        text("text", msg!("command-panel.text"), 500),
        text("button", msg!("command-panel.button"), 40),
    ];
    let stats = vec![any_name(), whole("days", msg!("command-stats.days"), 1..=3650)];
    vec![
        subcommand("add", msg!("command-add"), add),
        subcommand("refresh", msg!("command-refresh"), vec![name()]),
        subcommand("undo", msg!("command-undo"), vec![name()]),
        subcommand("adjust", msg!("command-adjust"), vec![name()]),
        subcommand("list", msg!("command-list"), vec![]),
        subcommand("download", msg!("command-download"), vec![name()]),
        subcommand("remove", msg!("command-remove"), vec![name()]),
        subcommand("default", msg!("command-default"), vec![name()]),
        subcommand("samples", msg!("command-samples"), samples),
        subcommand("sold-out", msg!("command-sold-out"), vec![name(), product()]),
        subcommand("in-stock", msg!("command-in-stock"), vec![name(), product()]),
        subcommand("panel", msg!("command-panel"), panel),
        subcommand("stats", msg!("command-stats"), stats),
    ]
}

fn command(name: &str, about: Text) -> CreateCommand {
    let command = installed_in_servers(name).description(about.in_english());
    translations(&about)
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

fn message_command(name: Text) -> CreateCommand {
    let command = installed_in_servers(&name.in_english()).kind(CommandType::Message);
    translations(&name)
        .fold(command, |command, (locale, text)| command.name_localized(locale, text))
}

fn installed_in_servers(name: &str) -> CreateCommand {
    CreateCommand::new(name)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn option(kind: CommandOptionType, name: &str, about: Text) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, about.in_english());
    translations(&about)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

/// The text under each of Discord's locales that a language other than English claims.
fn translations(text: &Text) -> impl Iterator<Item = (String, String)> {
    Language::all()[1..].iter().flat_map(|language| {
        let locales = language.render(&msg!("discord-locales"));
        let translated = |locale: &str| (locale.into(), language.render(text));
        locales.split_whitespace().map(translated).collect::<Vec<_>>()
    })
}

fn text(name: &str, about: Text, max_chars: usize) -> CreateCommandOption {
    option(CommandOptionType::String, name, about).max_length(max_chars as u16)
}

fn completed(name: &str, about: Text) -> CreateCommandOption {
    text(name, about, 200).set_autocomplete(true)
}

fn whole(name: &str, about: Text, range: RangeInclusive<u32>) -> CreateCommandOption {
    let (least, most) = range.into_inner();
    option(Integer, name, about).min_int_value(least.into()).max_int_value(most.into())
}
