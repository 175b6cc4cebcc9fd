//! Gathers the terms that speak of one attribute: "13 to 15 inch screen", "Dell, HP or Acer".

use itertools::Itertools;

use super::amount::{Amount, Heads};
use super::english;
use super::lexicon::{Fit, Named};
use super::mention::{Joint, Loose, Mention, Piece, Stance};
use super::role::{Comparison, Role, Side};
use super::terms::{Operand, Sense, Term};
use super::{Context, allowance};
use crate::catalog::AttributeId;
use crate::language::Number;

pub fn pieces(context: Context<'_>, terms: &[Term]) -> Vec<Piece> {
    let mut gatherer = Gatherer { context, rest: terms, pieces: Vec::new() };
    while let [term, rest @ ..] = gatherer.rest {
        gatherer.rest = rest;
        let mention = Mention { span: term.span.clone(), ..Mention::default() };
        let piece = match &term.sense {
            // A slash that joins no list separates the parts of "i5/16GB/1TB".
            Sense::Role(Role::Or) if context.is_typed(term, &["/", "|"]) => {
                Piece::Word(Loose { role: Role::And, span: mention.span })
            }
            Sense::Role(role) => Piece::Word(Loose { role: *role, span: mention.span }),
            Sense::Name(names) => {
                Piece::Mention(gatherer.name(Mention { names: names.clone(), ..mention }))
            }
            Sense::Operand(first) => {
                Piece::Mention(gatherer.wish(Mention { operands: vec![first.clone()], ..mention }))
            }
        };
        gatherer.pieces.push(piece);
    }
    gatherer.pieces
}

struct Gatherer<'a> {
    context: Context<'a>,
    rest: &'a [Term],
    pieces: Vec<Piece>,
}

impl Gatherer<'_> {
    /// Takes in further names of the same attribute: "RAM memory".
    fn name(&mut self, mut mention: Mention) -> Mention {
        let is_shared =
            |names: &[Named], name: &Named| names.iter().any(|n| n.attribute == name.attribute);
        while let Some(names) = self.rest.first().and_then(Term::names)
            && names.iter().any(|name| is_shared(&mention.names, name))
        {
            mention.names.retain(|name| is_shared(names, name));
            self.advance(1, &mut mention);
        }
        mention
    }

    fn wish(&mut self, mut mention: Mention) -> Mention {
        let opener = self.pieces.last().and_then(|piece| match piece {
            Piece::Word(word) => Some(word.role),
            Piece::Mention(_) => None,
        });
        while self.extend_list(&mut mention, opener == Some(Role::Between)) {}
        if let (Some(amount), Some(Role::For)) = (&mut mention.operands[0].amount, opener)
            && amount.heads == Heads::No
        {
            amount.heads = Heads::Perhaps;
        }
        if mention.amounts().any(|amount| amount.is_least) {
            mention.comparison = Some(Comparison::Reaching(Side::Above));
        }
        self.take_comparison(&mut mention);
        let earlier = self.earlier_name(&mention);
        if !self.take_name(&mut mention, earlier.is_some())
            && let Some(Piece::Mention(name)) = earlier.map(|at| self.pieces.remove(at))
        {
            mention.cover(&name.span);
            mention.names = name.names;
        }
        self.take_comparison(&mut mention);
        if self.is_date(&mention) {
            mention.stance = Stance::Void;
        }
        mention
    }

    fn extend_list(&mut self, mention: &mut Mention, is_between: bool) -> bool {
        let is_slight = |role| matches!(role, Role::Hedge | Role::Article | Role::Link);
        let is_joint = |role| matches!(role, Role::Or | Role::And | Role::Comma | Role::To);
        let but = matches!(self.rest, [but, hedge, ..] if but.is(&[Role::But]) && hedge.is(&[Role::Hedge]));
        let fits = |&role: &Role| is_joint(role) || is_slight(role) || (but && role == Role::But);
        let roles = self.rest.iter().map_while(Term::role).take_while(fits).collect_vec();
        let joint = match roles.iter().rfind(|&&role| is_joint(role)) {
            Some(Role::To) => Joint::Range,
            Some(Role::And) if is_between && mention.joints.is_empty() => Joint::Range,
            Some(Role::Comma) => Joint::Comma,
            Some(_) => Joint::Or,
            None => Joint::Space,
        };
        let (Some(last), Some(next)) =
            (mention.operands.last(), self.rest.get(roles.len()).and_then(Term::operand))
        else {
            return false;
        };
        let is_explicit = joint == Joint::Range || roles.contains(&Role::Or);
        let is_last = self
            .rest
            .get(roles.len() + 1)
            .is_none_or(|term| term.role().is_some_and(|role| role != Role::Unknown));
        // "16GB - 512GB" lists two things, where "256GB-2TB" is a range.
        let is_dash = self.context.is_typed(&self.rest[0], &["-"]) && !self.is_glued(mention);
        let may_be_wide = joint == Joint::Range && !is_dash;
        let belongs = match (&last.amount, &next.amount) {
            (Some(last), Some(next)) => {
                // "16 GB maybe 32" and "aged 6 and 9".
                let goes_on = is_last
                    && next.units.is_empty()
                    && next.heads == last.heads
                    && (roles.contains(&Role::Hedge)
                        || (roles == [Role::And] && last.units.is_empty()));
                (is_explicit || goes_on)
                    && last.goes_with(next)
                    && (may_be_wide || last.is_near(next))
            }
            (None, None) => share_attribute(last, next, is_explicit),
            // In "4 stars and 2 people" the 2 is not a number of stars.
            _ => is_explicit && share_attribute(last, next, true),
        };
        if belongs {
            mention.joints.push(joint);
            mention.operands.push(next.clone());
            self.advance(roles.len() + 1, mention);
        }
        belongs
    }

    /// Takes a comparison that follows ("or more", "+", "max"), unless it leads on to something
    /// else, as in "16 GB and under 900".
    fn take_comparison(&mut self, mention: &mut Mention) {
        let joint =
            self.rest.first().filter(|term| term.is(&[Role::Or, Role::And])).and_then(Term::role);
        let at = usize::from(joint.is_some());
        let [word, after @ ..] = &self.rest[at..] else { return };
        let slight = [Role::Article, Role::Of, Role::Filler, Role::Copula];
        let next = after.iter().find(|term| term.names().is_none() && !term.is(&slight));
        let leads_on = next.is_some_and(|next| next.operand().is_some() || next.is_unknown());
        let name = after.first().and_then(Term::names);
        let names_other = name.is_some_and(|names| !self.suits(names, mention));

        let is_or = joint == Some(Role::Or) && !self.context.is_typed(&self.rest[0], &["/", "|"]);
        let (comparison, is_own) = match word.role() {
            Some(Role::Trailing(side)) => (
                Comparison::Reaching(side),
                is_or || self.is_glued(mention) || !(leads_on || names_other),
            ),
            Some(Role::Compare(Comparison::Past(_))) => return,
            Some(Role::Compare(said)) => (said, is_or || !leads_on || self.limits_sum(mention)),
            _ => return,
        };
        if is_own && mention.comparison.is_none() {
            mention.comparison = Some(comparison);
            self.advance(at + 1, mention);
        }
    }

    /// Whether these are the numbers of "3 to 10 August" or "June 2030".
    fn is_date(&self, mention: &Mention) -> bool {
        let before = self.context.line[..mention.span.start].split_whitespace().next_back();
        let after = self.context.line[mention.span.end..].split_whitespace().next();
        let is_month = |word: &str| {
            let word = word.to_lowercase();
            word.len() >= 3 && english::MONTHS.iter().any(|month| month.starts_with(&word))
        };
        let is_day_or_year = |amount: &Amount| {
            let number = amount.digits.certain().map_or(0.0, Number::to_f64);
            amount.heads == Heads::No && (number <= 31.0 || (2001.0..2050.0).contains(&number))
        };
        mention.is_bare_number()
            && mention.amounts().all(is_day_or_year)
            && (before.is_some_and(is_month)
                || after.is_some_and(|word| is_month(word.trim_end_matches([',', '.']))))
    }

    fn is_glued(&self, mention: &Mention) -> bool {
        self.rest.first().is_some_and(|term| term.span.start == mention.span.end)
    }

    /// Whether the next word limits the sum before it, as in "900 max 14 inch".
    fn limits_sum(&self, mention: &Mention) -> bool {
        let [word, next, ..] = self.rest else { return false };
        let is_sum = |amount: &Amount| amount.units.is_empty() || amount.is_money();
        self.context.is_typed(word, &["max", "tops", "ish"])
            && mention.names.is_empty()
            && mention.amounts().any(is_sum)
            && !next.amount().is_some_and(is_sum)
    }

    /// Where the name stands that introduces this wish: "a budget of about 900".
    fn earlier_name(&self, mention: &Mention) -> Option<usize> {
        let is_between = |piece: &Piece| match piece {
            Piece::Word(Loose { role: Role::Indifferent | Role::Unknown, .. })
            | Piece::Mention(_) => false,
            Piece::Word(word) => !word.role.ends_clause(),
        };
        let at = self.pieces.iter().rposition(|piece| !is_between(piece))?;
        // In "a good battery for under 900" the sum is not the battery's.
        let is_apart = self.pieces[at..]
            .iter()
            .any(|piece| matches!(piece, Piece::Word(Loose { role: Role::For, .. })));
        let is_free = |name: &Mention| {
            name.operands.is_empty()
                && self.suits(&name.names, mention)
                && (!is_apart || self.is_usual(&name.names, mention))
        };
        matches!(&self.pieces[at], Piece::Mention(name) if is_free(name)).then_some(at)
    }

    /// Takes the name that follows, unless it introduces the next wish: "RAM 16 screen 14".
    fn take_name(&mut self, mention: &mut Mention, has_earlier: bool) -> bool {
        let is_slight = |role: &Role| {
            matches!(role, Role::Of | Role::To) || (*role == Role::Link && !mention.is_unitless())
        };
        let at = self.rest.iter().map_while(Term::role).take(1).take_while(is_slight).count();
        let Some(names) = self.rest.get(at).and_then(|term| as_name(term, mention)) else {
            return false;
        };
        let after = &self.rest[at + 1..];
        let is_lead =
            |term: &&Term| term.compares() || term.is(&[Role::Copula, Role::Of, Role::Filler]);
        let lead = after.iter().take_while(is_lead).count();
        let introduces = after.get(lead).and_then(Term::operand).is_some_and(|next| {
            let next = Mention { operands: vec![next.clone()], ..Mention::default() };
            let is_named_itself = after.get(lead + 1).and_then(Term::names).is_some();
            let suits_better = self.is_usual(&names, &next) && !self.is_usual(&names, mention);
            has_earlier || (!is_named_itself && suits_better)
        });
        if introduces || !self.suits(&names, mention) {
            return false;
        }
        mention.names = names;
        self.advance(at + 1, mention);
        *mention = self.name(std::mem::take(mention));
        true
    }

    /// Whether one of the named attributes could be what a mention is about.
    fn suits(&self, names: &[Named], mention: &Mention) -> bool {
        let suits =
            |id: AttributeId, operand: &Operand| match (self.context.scale(id), &operand.amount) {
                (Some(scale), Some(amount)) => amount.units.is_empty() || scale.measures(amount),
                (None, Some(amount))
                    if allowance::first_enough(self.context.attribute(id), amount).is_some() =>
                {
                    true
                }
                _ => operand.choices.iter().any(|choice| choice.attribute == id),
            };
        names
            .iter()
            .any(|name| mention.operands.iter().all(|operand| suits(name.attribute, operand)))
    }

    fn is_usual(&self, names: &[Named], mention: &Mention) -> bool {
        let scales = names.iter().filter_map(|name| self.context.scale(name.attribute));
        let mut pairs = mention.amounts().cartesian_product(scales);
        pairs.any(|(amount, scale)| scale.convert(amount).is_some_and(|n| scale.is_plausible(n)))
    }

    fn advance(&mut self, count: usize, mention: &mut Mention) {
        mention.cover(&self.rest[count - 1].span);
        self.rest = &self.rest[count..];
    }
}

/// The attributes that a term names. A word that many values share is such a name in "4+ stars".
fn as_name(term: &Term, mention: &Mention) -> Option<Vec<Named>> {
    match &term.sense {
        Sense::Name(names) => Some(names.clone()),
        Sense::Operand(Operand { amount: None, choices })
            if mention.is_unitless() && mention.comparison.is_some() =>
        {
            let shared = choices.iter().filter(|c| c.fit == Fit::Part && c.values.len() > 1);
            Some(shared.map(|c| Named { attribute: c.attribute, fit: c.fit }).collect())
        }
        _ => None,
    }
}

/// Whether two operands name values of one attribute. Without an "or" between them it must be the
/// likeliest for both, or "Apple, i7" would be two processors.
fn share_attribute(a: &Operand, b: &Operand, is_explicit: bool) -> bool {
    let attributes = |operand: &Operand| {
        let best = operand.choices.iter().map(|choice| choice.fit).max();
        let likely =
            operand.choices.iter().filter(|choice| is_explicit || Some(choice.fit) == best);
        likely.map(|choice| choice.attribute).collect::<Vec<_>>()
    };
    attributes(a).iter().any(|id| attributes(b).contains(id))
}
