//! Puts a [`Text`] into one language. Only front ends do this.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use itertools::Itertools;

use super::{Amount, Joint, Text, Unit, files, text, unit};
use crate::msg;

/// A folder of `languages/` that has messages.
pub struct Language {
    code: &'static str,
    /// Parsed on first use.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// English first.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let codes = files::folders().filter(|code| files::messages(code).next().is_some());
    let codes = codes.sorted_by_key(|&code| (code != "en", code));
    codes.map(|code| Language { code, bundle: OnceLock::new() }).collect()
});

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The language of a locale such as "de", "es-419" or "fr_FR.UTF-8", if it has messages.
    pub fn of(locale: &str) -> Option<&'static Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Whether it has a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// Plain text, which a front end has yet to escape.
    pub fn render(&self, text: &Text) -> String {
        match text {
            Text::Literal(literal) => literal.clone(),
            Text::Message(id, arguments) => self.message(id, arguments),
            Text::Count(count) => text::count(*count as usize),
            Text::Amount(Amount { number, unit: None, is_price: true }) => {
                unit::grouped(*number, 2)
            }
            Text::Amount(Amount { number, unit, .. }) => {
                unit::show(*number, unit.as_deref(), unit.as_deref().and_then(Unit::named))
            }
            Text::List(joint, items) => self.list(*joint, items),
            Text::Capitalized(text) => text::capitalized(&self.render(text)),
        }
    }

    fn message(&self, id: &str, arguments: &[(&'static str, Text)]) -> String {
        let bundle = self.bundle();
        let pattern = match id.split_once('.') {
            Some((id, part)) => {
                bundle.get_message(id).and_then(|m| m.get_attribute(part)).map(|a| a.value())
            }
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        // `tests/languages` keeps messages and arguments from going missing.
        let Some(pattern) = pattern else { return id.into() };
        let arguments = arguments.iter().map(|(name, value)| match value {
            Text::Count(count) => (*name, FluentValue::from(*count)),
            Text::Literal(literal) => (*name, literal.as_str().into()),
            value => (*name, self.render(value).into()),
        });
        let arguments = FluentArgs::from_iter(arguments);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }

    fn list(&self, joint: Joint, items: &[Text]) -> String {
        let separator = match (joint, items) {
            (Joint::And | Joint::Or, [rest @ .., last]) if !rest.is_empty() => {
                let (rest, last) = (self.list(Joint::Comma, rest), last.clone());
                return self.render(&match joint {
                    Joint::And => msg!("list-and", rest = rest, last = last),
                    _ => msg!("list-or", rest = rest, last = last),
                });
            }
            (Joint::Dot, _) => " · ",
            (Joint::Space, _) => " ",
            _ => ", ",
        };
        items.iter().map(|item| self.render(item)).join(separator)
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => Some(text::count(count.value as usize)),
                _ => None,
            }));
            for source in files::messages(self.code) {
                let resource = FluentResource::try_new(source.into());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

impl Text {
    /// For logs, operators' errors and scripts, which are in English whoever reads them.
    pub fn in_english(&self) -> String {
        Language::english().render(self)
    }
}
