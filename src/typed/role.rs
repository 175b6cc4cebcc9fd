//! The parts that words play in a wish.

/// What a word or phrase does in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Neither the grammar nor the catalog knows it.
    Unknown,
    Filler,
    /// Filler that can follow a wish: "M please".
    Polite,
    /// Filler that starts afresh: "no idea, maybe Dell".
    Hedge,
    /// Filler that catalogs also use for grades.
    Praise,
    Article,
    Subject,
    Copula,
    Having,
    Possessive,
    /// What the products are called.
    Noun,
    /// Leads from anything to a wish without reversing it: "honeymoon in May".
    Link,
    For,
    Of,
    From,
    Between,
    To,
    Or,
    And,
    But,
    Comma,
    Stop,
    /// What follows replaces what came before: "no wait".
    Correction,
    /// What follows is a story or a question, not a wish.
    Aside,
    /// "No idea".
    Shrug,
    Yes,
    Not,
    /// Both [`Not`](Self::Not) and [`Must`](Self::Must).
    Never,
    /// Negates what came before it.
    Rejected,
    Must,
    /// Makes a must of what came before it.
    Required,
    /// No preference, unless a wish follows: "any brand", but "any Dell".
    Any,
    Indifferent,
    Too,
    Compare(Comparison),
    /// A comparison that only follows its value: "or more".
    Trailing(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    About,
    Exactly,
    /// "Not too hard".
    Too,
    /// The value, and all on one side of it.
    Reaching(Side),
    /// All on one side of the value.
    Past(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Below,
    Above,
    Better,
    Worse,
}

impl Role {
    /// Whether leaving it out of a reading changes the meaning.
    pub fn matters(self) -> bool {
        use Role::{Compare, Indifferent, Never, Not, Rejected, Trailing};
        let is_vague = self == Compare(Comparison::About);
        !is_vague && matches!(self, Not | Never | Rejected | Indifferent | Compare(_) | Trailing(_))
    }

    pub fn insists(self) -> bool {
        matches!(self, Self::Must | Self::Required | Self::Never)
    }

    pub fn ends_clause(self) -> bool {
        matches!(
            self,
            Self::Stop | Self::Comma | Self::And | Self::Or | Self::But | Self::Correction
        )
    }
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Below => Self::Above,
            Self::Above => Self::Below,
            Self::Better => Self::Worse,
            Self::Worse => Self::Better,
        }
    }
}
