//! The slash commands as they are registered.

use serenity::all::CommandOptionType::{self, Attachment, Boolean, Integer, SubCommand};
use serenity::all::{
    CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions,
};

use crate::advisor::{DEFAULT_HOURS, MAX_HOURS};
use crate::catalog::MAX_MEMBERS;
use crate::typed::MAX_CHARS;

pub fn definitions() -> Vec<CreateCommand> {
    let anywhere = |name, description| {
        let command = CreateCommand::new(name)
            .description(description)
            .integration_types(vec![InstallationContext::Guild]);
        command.contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
    };
    let in_servers =
        |name, description| anywhere(name, description).contexts(vec![InteractionContext::Guild]);
    let catalog = || completed("catalog", "What to shop for");
    vec![
        anywhere("shop", "Find the best product for you, in private")
            .add_option(catalog())
            .add_option(
                text("wishes", "What you already know, such as: 14 inch, under 900")
                    .max_length(MAX_CHARS as u16),
            ),
        in_servers("together", "Find the best fit for a whole group")
            .add_option(catalog())
            .add_option(whole(
                "people",
                "How many will take part, you included",
                2,
                MAX_MEMBERS as u64,
            ))
            .add_option(whole(
                "hours",
                &format!("How long they have to answer; {DEFAULT_HOURS} by default"),
                1,
                MAX_HOURS.into(),
            )),
        in_servers("catalog", "Manage this server's catalogs")
            .default_member_permissions(Permissions::MANAGE_GUILD)
            .set_options(catalog_subcommands()),
        anywhere("forget", "Erase everything that I hold about you"),
        anywhere("help", "What I do, and how to use me"),
    ]
}

fn catalog_subcommands() -> Vec<CreateCommandOption> {
    let subcommand = |name, description, options: Vec<_>| {
        CreateCommandOption::new(SubCommand, name, description).set_sub_options(options)
    };
    let name = || completed("name", "The catalog").required(true);
    let product = || completed("product", "Its name").required(true);
    vec![
        subcommand(
            "add",
            "Add a catalog from a file, or replace its data",
            vec![
                text("name", "What to call it").required(true).max_length(40),
                CreateCommandOption::new(
                    Attachment,
                    "file",
                    "CSV, TSV, XLSX or JSON, as your shop exports it",
                )
                .required(true),
                CreateCommandOption::new(
                    Attachment,
                    "model",
                    "A model file, to use instead of what I infer",
                ),
                text("shop", "Your shop's web address, to link to products").max_length(200),
            ],
        ),
        subcommand("adjust", "Change which questions are asked, and how", vec![name()]),
        subcommand("list", "Show the catalogs on offer here", vec![]),
        subcommand("download", "Get a catalog's file and model", vec![name()]),
        subcommand("remove", "Remove a catalog", vec![name()]),
        subcommand("default", "Choose the catalog that /shop opens", vec![name()]),
        subcommand(
            "samples",
            "Offer or hide the built-in samples",
            vec![
                CreateCommandOption::new(Boolean, "offer", "Whether shoppers can use them")
                    .required(true),
            ],
        ),
        subcommand("sold-out", "Stop offering a product", vec![name(), product()]),
        subcommand("in-stock", "Offer a product again", vec![name(), product()]),
        subcommand(
            "panel",
            "Post a lasting “Help me choose” button here",
            vec![name().required(false)],
        ),
        subcommand("stats", "See how shoppers fare", vec![name().required(false)]),
    ]
}

fn text(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::String, name, description)
}

fn completed(name: &str, description: &str) -> CreateCommandOption {
    text(name, description).set_autocomplete(true).max_length(200)
}

fn whole(name: &str, description: &str, min: u64, max: u64) -> CreateCommandOption {
    CreateCommandOption::new(Integer, name, description).min_int_value(min).max_int_value(max)
}
