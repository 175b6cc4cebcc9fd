//! Puts a [`Text`] into one language. Only front ends do this.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use itertools::Itertools;

use super::writing::Writing;
use super::{Amount, Joint, Number, Text, Unit, files, text};
use crate::msg;

/// A folder of `languages/` that has messages.
pub struct Language {
    code: &'static str,
    writing: Writing,
    /// Parsed on first use.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// English first.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let codes = files::folders().filter(|code| files::messages(code).next().is_some());
    let codes = codes.sorted_by_key(|&code| (code != "en", code));
    let language = |code| {
        let path = format!("{code}/writing.toml");
        let writing = files::read(&path).unwrap_or_else(|| panic!("languages/{path} is missing"));
        Language { code, writing, bundle: OnceLock::new() }
    };
    codes.map(language).collect()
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

    /// The same, with English for any other.
    pub fn nearest(locale: &str) -> &'static Self {
        Self::of(locale).unwrap_or(Self::english())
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
            Text::Count(count) => self.writing.grouped(*count, 0),
            Text::Amount(amount) => self.amount(amount),
            Text::List(joint, items) => self.list(*joint, items),
            Text::Capitalized(text) => text::capitalized(&self.render(text)),
            Text::Noun { written, .. } if self.writing.capital_nouns => written.clone(),
            Text::Noun { lowered, .. } => lowered.clone(),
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
        let arguments = arguments.iter().map(|(name, text)| (*name, self.argument(text)));
        let arguments = FluentArgs::from_iter(arguments);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }

    fn argument<'a>(&self, text: &'a Text) -> FluentValue<'a> {
        match text {
            Text::Literal(literal) => literal.as_str().into(),
            // Fluent's formatter cannot see the language, so a count brings its digits along in an
            // option that has no other use here. One with no marks must still equal a key like [0].
            Text::Count(count) => {
                let digits = self.render(text);
                let currency = digits.contains(|c: char| !c.is_ascii_digit()).then_some(digits);
                let options = FluentNumberOptions { currency, ..Default::default() };
                FluentNumber::new(count.to_f64(), options).into()
            }
            text => self.render(text).into(),
        }
    }

    /// "€1,299.50", "14″", "2 TB".
    fn amount(&self, &Amount { number, ref unit, is_price }: &Amount) -> String {
        let Some(written) = unit.as_deref() else {
            return if is_price {
                self.writing.grouped(number, 2)
            } else {
                self.writing.bare(number)
            };
        };
        let known = is_price.then(|| Unit::currency(written)).flatten().or(Unit::named(written));
        let (unit, number) = (known.map_or(written, |unit| unit.symbol), rounded(number));
        let terabytes = number.scaled(1, 1000).filter(|n| n.is_whole() && *n > Number::ZERO);
        self.render(&match (unit, terabytes) {
            _ if known.is_some_and(Unit::is_money) => {
                let digits = self.writing.grouped(number, 2);
                match unit.chars().count() {
                    1 => msg!("amount-money", number = digits, sign = unit),
                    _ => msg!("amount", number = digits, unit = unit),
                }
            }
            ("%", _) => msg!("amount-percent", number = Text::Count(number)),
            ("″", _) => msg!("amount-inches", number = Text::Count(number)),
            ("GB", Some(terabytes)) => msg!("amount", number = Text::Count(terabytes), unit = "TB"),
            _ => msg!("amount", number = Text::Count(number), unit = unit),
        })
    }

    fn list(&self, joint: Joint, items: &[Text]) -> String {
        let separator = match (joint, items) {
            (Joint::And | Joint::Or, [rest @ .., last]) if !rest.is_empty() => {
                let (rest, last) = (self.list(Joint::Comma, rest), self.render(last));
                let initial = text::fold(&last).chars().find(|c| c.is_alphanumeric());
                let initial = String::from_iter(initial);
                return self.render(&match joint {
                    Joint::And => msg!("list-and", rest = rest, last = last, initial = initial),
                    _ => msg!("list-or", rest = rest, last = last, initial = initial),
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
                FluentValue::Number(count) => count.options.currency.clone(),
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

/// A converted wish has more digits than anybody meant: 3 lb is 1.360777 kg.
fn rounded(number: Number) -> Number {
    let rounded = number.scaled(1, 1000).and_then(|thousandths| thousandths.scaled(1000, 1));
    rounded.filter(|_| number >= 1.into()).unwrap_or(number)
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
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
