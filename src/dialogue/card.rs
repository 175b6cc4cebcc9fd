//! One screen, with no front end's types in it. A front end renders and escapes its text.

use super::{Action, Time, UserId};
use crate::language::Text;

/// What the one who acted gets back. `A` is what the controls do.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply<A = Action> {
    /// Takes the place of the card that they acted on.
    Card(Card<A>),
    /// For their eyes, leaving that card as it is.
    Aside(Card<A>),
    /// For everyone in the channel.
    Public(Card<A>),
    Prompt(Prompt<A>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card<A = Action> {
    /// What came of the last action: what was understood, or why nothing changed.
    pub notes: Vec<Text>,
    /// Where we are: "Laptops · question 3".
    pub context: Text,
    pub title: Text,
    pub body: Vec<Line>,
    pub link: Option<String>,
    pub picture: Option<String>,
    /// Further addresses, such as the cart's, each with its label.
    pub links: Vec<(Text, String)>,
    /// The pictures of other products that it names.
    pub thumbnails: Vec<Thumbnail>,
    /// At most five. Choices come before other controls.
    pub rows: Vec<Row<A>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub title: Text,
    pub picture: String,
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Text(Text),
    /// A label and the people it applies to.
    People(Text, Vec<UserId>),
    /// A label and a moment, which a front end shows in the reader's own terms.
    When(Text, Time),
    Gap,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row<A = Action> {
    /// From one to five.
    Buttons(Vec<Control<A>>),
    Menu(Menu<A>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu<A = Action> {
    pub placeholder: Text,
    /// From one to [`Menu::CAPACITY`].
    pub options: Vec<Control<A>>,
    /// Whether several options can be selected at once.
    pub several: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control<A = Action> {
    pub label: Text,
    /// A second line, for an option in a menu.
    pub detail: Option<Text>,
    pub style: Style,
    pub action: A,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Danger,
}

/// A box to type in. What is typed completes `action`.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt<A = Action> {
    pub title: Text,
    pub label: Text,
    pub hint: Text,
    pub action: A,
}

impl<A> Reply<A> {
    /// A sentence for the one who acted.
    pub fn notice(text: impl Into<Text>) -> Self {
        let mut card = Card::new("", "");
        card.line(text);
        Self::Aside(card)
    }

    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Reply<B> {
        match self {
            Self::Card(card) => Reply::Card(card.map(convert)),
            Self::Aside(card) => Reply::Aside(card.map(convert)),
            Self::Public(card) => Reply::Public(card.map(convert)),
            Self::Prompt(Prompt { title, label, hint, action }) => {
                Reply::Prompt(Prompt { title, label, hint, action: convert(action) })
            }
        }
    }
}

impl<A> Card<A> {
    pub const MAX_ROWS: usize = 5;
    pub const ROW_WIDTH: usize = 5;

    pub fn new(context: impl Into<Text>, title: impl Into<Text>) -> Self {
        let (context, title) = (context.into(), title.into());
        Self {
            notes: Vec::new(),
            context,
            title,
            body: Vec::new(),
            link: None,
            picture: None,
            links: Vec::new(),
            thumbnails: Vec::new(),
            rows: Vec::new(),
        }
    }

    pub fn line(&mut self, text: impl Into<Text>) {
        self.body.push(Line::Text(text.into()));
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl Into<Text>>) {
        self.body.extend(lines.into_iter().map(Into::into).map(Line::Text));
    }

    /// An empty line between two paragraphs.
    pub fn gap(&mut self) {
        if self.body.last().is_some_and(|line| *line != Line::Gap) {
            self.body.push(Line::Gap);
        }
    }

    /// Adds buttons in as many rows as they need.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = impl Into<Option<Control<A>>>>) {
        let mut buttons = buttons.into_iter().filter_map(Into::into).peekable();
        while buttons.peek().is_some() {
            self.rows.push(Row::Buttons(buttons.by_ref().take(Self::ROW_WIDTH).collect()));
        }
    }

    /// Adds a button to the last row if that has room, or else in a row of its own.
    pub fn button(&mut self, button: Control<A>) {
        match self.rows.last_mut() {
            Some(Row::Buttons(row)) if row.len() < Self::ROW_WIDTH => row.push(button),
            _ => self.buttons([button]),
        }
    }

    /// Adds a menu of the first options that fit, if there are any.
    pub fn menu(
        &mut self,
        placeholder: impl Into<Text>,
        several: bool,
        options: impl IntoIterator<Item = Control<A>>,
    ) {
        let options: Vec<_> = options.into_iter().take(<Menu>::CAPACITY).collect();
        if !options.is_empty() {
            self.rows.push(Row::Menu(Menu { placeholder: placeholder.into(), options, several }));
        }
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control<A>> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(controls) | Row::Menu(Menu { options: controls, .. }) => controls,
        })
    }

    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Card<B> {
        let control = |Control { label, detail, style, action }| Control {
            label,
            detail,
            style,
            action: convert(action),
        };
        let all = |controls: Vec<Control<A>>| controls.into_iter().map(control).collect();
        let rows = self.rows.into_iter().map(|row| match row {
            Row::Buttons(buttons) => Row::Buttons(all(buttons)),
            Row::Menu(Menu { placeholder, options, several }) => {
                Row::Menu(Menu { placeholder, options: all(options), several })
            }
        });
        let Self { notes, context, title, body, link, picture, links, thumbnails, .. } = self;
        Card { rows: rows.collect(), notes, context, title, body, link, picture, links, thumbnails }
    }
}

impl Menu {
    pub const CAPACITY: usize = 25;
}

impl<A> Control<A> {
    pub fn new(label: impl Into<Text>, action: impl Into<A>) -> Self {
        Self { label: label.into(), detail: None, style: Style::Plain, action: action.into() }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn detailed(self, detail: impl Into<Text>) -> Self {
        Self { detail: detail.into().filled(), ..self }
    }

    /// The control, if it applies.
    pub fn only_if(self, applies: bool) -> Option<Self> {
        applies.then_some(self)
    }
}
