//! Reads what a shopper types, using only the catalog's own words and general English.
//!
//! A line is split into words, which become terms by the catalog's [`Lexicon`] and by
//! the grammar. Terms about one attribute form a mention, and its clause negates, compares
//! or voids it. Each mention then has no reading, one, or several. A misreading is worse than
//! a question, so every stage gives up rather than guess.

mod allowance;
mod amount;
mod clause;
mod command;
mod english;
mod everyday;
mod findings;
mod gather;
mod implied;
mod lexicon;
mod mention;
mod modifiers;
mod numbers;
mod party;
mod placed;
mod reading;
mod role;
mod scale;
mod spelling;
mod terms;
mod values;
mod wishes;
mod words;

pub use lexicon::Lexicon;
use scale::Scale;
use terms::Term;
pub use wishes::{
    Command, Degree, Direction, Doubt, Example, Need, Reading, Utterance, Vague, WordWish,
};

use crate::catalog::{Answer, Attribute, AttributeId, Bounds, Catalog, Kind, Wish};
use crate::language::text;

/// The longest line worth reading, in characters.
pub const MAX_CHARS: usize = 500;

impl Lexicon {
    /// Reads one line, for the catalog that the lexicon was built from. `asking` is the question
    /// on screen, which a bare value answers.
    pub fn read(&self, catalog: &Catalog, line: &str, asking: Option<AttributeId>) -> Utterance {
        let context = Context { lexicon: self, catalog, line, asking };
        if let Some(answer) = context.exact_answer() {
            return Utterance::Wishes(Reading { answers: vec![answer], ..Reading::default() });
        }
        let mut words = words::split(line);
        spelling::correct(self, &mut words);
        // "Why not" is a yes, where the question allows one.
        let takes_yes =
            asking.is_some_and(|id| lexicon::yes_and_no(context.attribute(id)).is_some());
        let is_yes = |command: &Command| takes_yes && *command == Command::WhyNot(String::new());
        if let Some(command) = Command::read(line, &words).filter(|command| !is_yes(command)) {
            return Utterance::Command(command);
        }
        let pieces = gather::pieces(context, &terms::scan(context, &words));
        let reading = reading::collect(context, &clause::split(context, pieces));
        match Command::opening(line, &words) {
            Some(command) if reading.answers.is_empty() && reading.doubts.is_empty() => {
                Utterance::Command(command)
            }
            _ => Utterance::Wishes(reading),
        }
    }
}

/// What every stage may consult.
#[derive(Clone, Copy)]
struct Context<'a> {
    lexicon: &'a Lexicon,
    catalog: &'a Catalog,
    line: &'a str,
    asking: Option<AttributeId>,
}

/// What one mention came to.
enum Outcome {
    Sure(AttributeId, Wish),
    Doubtful(Vec<(AttributeId, Wish)>),
    Unclear,
}

impl<'a> Context<'a> {
    fn attribute(self, id: AttributeId) -> &'a Attribute {
        &self.catalog.attributes()[id]
    }

    fn scale(self, id: AttributeId) -> Option<&'a Scale> {
        self.lexicon.scales.get(id)?.as_ref()
    }

    fn scales(self) -> impl Iterator<Item = &'a Scale> {
        self.lexicon.scales.iter().flatten()
    }

    /// Whether a term was typed as one of these, in any letter case.
    fn is_typed(self, term: &Term, spellings: &[&str]) -> bool {
        spellings.iter().any(|spelling| self.line[term.span.clone()].eq_ignore_ascii_case(spelling))
    }

    /// The answer, if the line is nothing but a value of the asked attribute, however odd its name.
    fn exact_answer(self) -> Option<Answer> {
        let attribute = self.attribute(self.asking?);
        let value = attribute.name_index(&text::clean(self.line))?;
        let name =
            Some(attribute.names()[value as usize].clone()).filter(|name| !name.is_empty())?;
        let wish = match attribute.kind() {
            Kind::Ordered => Wish::Grades(Bounds::bare(name, attribute.prefer())),
            _ => Wish::OneOf(vec![name]),
        };
        Some(Answer { attribute: attribute.name().into(), wish, must: false })
    }
}

impl Outcome {
    fn of(mut readings: Vec<(AttributeId, Wish)>, is_sure: bool) -> Self {
        readings.dedup();
        match readings.pop() {
            None => Self::Unclear,
            Some((id, wish)) if is_sure && readings.is_empty() => Self::Sure(id, wish),
            Some(last) => Self::Doubtful(readings.into_iter().chain([last]).collect()),
        }
    }
}

/// Keeps the items that pass, if any do, and tells whether any did.
fn narrow<T>(items: &mut Vec<T>, passes: impl Fn(&T) -> bool) -> bool {
    let any = items.iter().any(&passes);
    if any {
        items.retain(passes);
    }
    any
}
