//! Turns the chosen mentions of a line into what it asks for.

use std::cmp::Reverse;

use itertools::Itertools;

use super::chart::{self, Item};
use super::evidence::{CLOSE, POSSIBLE, SURE, WHOLE};
use super::findings::{self, Finding, Link};
use super::lexicon::{is_about, yes_and_no};
use super::line::{Line, Span};
use super::mention::{Mention, Operand, Purpose, Stance, Words};
use super::resolve::{Candidate, Outcome, Want};
use super::vocabulary::{Class, Form, Meaning, Reply};
use super::wishes::{Command, Direction, Doubt, Example, Reading, Soft, Utterance, WordWish};
use super::{context, search};
use crate::catalog::{Answer, AttributeId, Bounds, Degree, Kind, Leaning, Need, Vague};
use crate::language::{Topic, text};

/// The most readings of one doubt.
const READINGS: usize = 5;

/// A need that comes to no more wishes than this is looked for in the products' text too.
const FEW_WISHES: usize = 2;

/// What has been gathered of a line so far.
struct Gathered<'l, 'a> {
    line: &'l Line<'a>,
    reading: Reading,
    findings: Vec<Finding>,
    unclear: Vec<Span>,
    replies: Vec<(Reply, Span)>,
    commands: Vec<(Command, Span)>,
    directions: Vec<(AttributeId, Direction)>,
}

pub fn read(line: &Line<'_>) -> Utterance {
    if let Some(answer) = exact_answer(line) {
        return Utterance::Wishes(Reading { answers: vec![answer], ..Reading::default() });
    }
    let items = context::applied(line, chart::best_reading(line));
    let mut gathered = Gathered {
        line,
        reading: Reading::default(),
        findings: Vec::new(),
        unclear: context::leftovers(line, &items),
        replies: Vec::new(),
        commands: Vec::new(),
        directions: Vec::new(),
    };
    for placed in &items {
        gathered.add(placed);
    }
    gathered.finish()
}

/// The answers in a line, and the attributes that it names if it says nothing else.
pub fn named(line: &Line<'_>) -> (Vec<Answer>, Vec<AttributeId>) {
    let items = chart::best_reading(line);
    let name = items
        .iter()
        .exactly_one()
        .ok()
        .filter(|item| matches!(item.mention.operand, Operand::Name));
    let answers =
        if let Utterance::Wishes(reading) = read(line) { reading.answers } else { Vec::new() };
    (answers, name.iter().flat_map(|item| &item.mention.names).map(|name| name.0).collect())
}

/// The answer, if the line is nothing but a value of the asked attribute, however odd its name.
fn exact_answer(line: &Line<'_>) -> Option<Answer> {
    let attribute = line.attribute(line.asking?);
    let name = text::clean(line.text);
    let value = attribute.name_index(&name).filter(|_| !name.is_empty())?;
    let want = match attribute.kind() {
        Kind::Ordered => Want::Within(Bounds::bare((value as i32).into(), attribute.prefer())),
        _ => Want::OneOf(vec![value]),
    };
    Some(Answer { attribute: attribute.name().into(), wish: want.wish(attribute), must: false })
}

impl Gathered<'_, '_> {
    fn add(&mut self, placed: &context::Placed<'_>) {
        let Item { mention, candidates } = &placed.item;
        let Some(best) = candidates.first() else { return self.unclear.push(mention.span.clone()) };
        match (&best.outcome, &mention.operand) {
            (Outcome::Answer(..), _) => self.add_answer(placed),
            (Outcome::Words, Operand::Words(words)) if !placed.may_be_negated => {
                self.add_words(mention, words, placed.is_modifier)
            }
            (Outcome::Soft(soft), _) if !placed.may_be_negated => let own = if let Operand::Situation(_, span) = &mention.operand { span } else { &mention.span };
                self.reading.words.push(WordWish::soft(self.line.typed(own), soft.clone())),
            (Outcome::Vague(vague), operand) => {
                self.add_vague(*vague, matches!(operand, Operand::Quality(.., Form::Comparative)))
            }
            (Outcome::Need(at), _) => self.add_need(mention, &self.line.lexicon.needs[*at]),
            (Outcome::Leaning(leaning), _) => self.reading.leaning = Some(*leaning),
            (Outcome::Reply(reply), _) => self.replies.push((*reply, mention.span.clone())),
            (Outcome::Command(command), _) => {
                self.commands.push((command.clone(), mention.span.clone()))
            }
            (Outcome::Unclear | Outcome::Words | Outcome::Soft(_), _) => {
                self.unclear.push(mention.span.clone())
            }
            (Outcome::Nothing, _) => {}
        }
    }

    fn add_answer(
        &mut self,
        context::Placed { item, link, may_be_negated, .. }: &context::Placed<'_>,
    ) {
        let Item { mention, candidates } = item;
        if let Some(owned) = context::what_it_is_for(self.line, item) {
            return self.reading.words.push(WordWish::soft(self.line.typed(&owned), Soft::Nothing));
        }
        // An amount that could be anything continues the one before it: "at most 15 inch, but over 13".
        let last = self.findings.last().filter(|last| last.is_sure).map(|last| last.readings[0].0);
        let is_open =
            mention.comparison.is_some() && matches!(mention.operand, Operand::Amounts(_));
        let least = if item.evidence() < SURE { POSSIBLE } else { item.evidence() - CLOSE };
        let continues = |other: &&Candidate| {
            matches!(other.outcome, Outcome::Answer(id, _) if Some(id) == last)
                && other.evidence > least
        };
        if let Some(next) =
            candidates.iter().find(continues).filter(|_| is_open && candidates.len() > 1)
        {
            let item = Item {
                mention: mention.clone(),
                candidates: vec![next.outcome.clone().with(WHOLE)],
            };
            return self.add_answer(&context::Placed::new(item, *link));
        }
        let close = candidates.iter().filter(|other| other.evidence + CLOSE > item.evidence());
        let answers = close.filter_map(|other| match &other.outcome {
            Outcome::Answer(id, want) => Some((*id, want.clone(), other.is_guess)),
            _ => None,
        });
        // Two columns of one topic, such as a gearbox and its summary, are no choice for a shopper.
        let subject = |id| self.line.attribute(id).topic().map_or(Err(id), |topic| Ok(&topic.id));
        let distinct = answers
            .enumerate()
            .unique_by(|&(at, (id, _, is_guess))| (subject(id), is_guess.then_some(at)));
        let mut readings = distinct.map(|(_, (id, want, _))| (id, want)).collect_vec();
        if let (true, (id, Want::OneOf(values))) = (may_be_negated, readings[0].clone()) {
            readings.push((id, Want::NoneOf(values)));
        }
        let choice = match &mention.operand {
            Operand::Values(choices) => {
                choices.iter().find(|choice| choice.attribute == readings[0].0)
            }
            _ => None,
        };
        let (is_part, longer) =
            choice.map(|choice| (choice.is_part, choice.longer.clone())).unwrap_or_default();
        let is_sure = item.evidence() >= SURE && readings.len() == 1 && !candidates[0].is_guess;
        // No shopper can say whether "gravy" is a texture or an ingredient, and words cover both.
        let is_minor = |id| {
            self.line.attribute(id).kind() == Kind::Tags && self.line.lexicon.describes_its_things
        };
        if !is_sure
            && !may_be_negated
            && mention.is_plain()
            && readings.iter().any(|reading| is_minor(reading.0))
        {
            return self
                .reading
                .words
                .push(WordWish::soft(self.line.typed(&mention.span), Soft::Nothing));
        }
        if let [(id, want)] = &*readings {
            let is_wider = is_sure && choice.is_some_and(|choice| choice.is_wider);
            self.add_implied(mention, *id, want, is_wider);
        }
        // What follows "with" or "for" describes the thing, and is not the thing.
        let is_aside = self
            .line
            .classes_before(mention.span.start)
            .find(|class| !class.is_glue() && !class.is_content() && *class != Class::Filler)
            == Some(Class::With);
        let evidence =
            item.evidence() + mention.gain.min(POSSIBLE) - if is_aside { 2.0 * CLOSE } else { 0.0 };
        let finding = Finding {
            span: mention.span.clone(),
            readings,
            evidence,
            is_sure,
            must: mention.must,
            is_part,
            longer,
        };
        let is_type = is_about(self.line.attribute(finding.readings[0].0), &[Topic::TYPE]);
        findings::add(
            &mut self.findings,
            finding,
            if *link == Link::Compound && !is_type { Link::None } else { *link },
        );
    }

    /// What the words of an answer ask for beyond it. `is_wider` if its values hold more than they name.
    fn add_implied(&mut self, mention: &Mention<'_>, id: AttributeId, want: &Want, is_wider: bool) {
        let (line, attribute) = (self.line, self.line.attribute(id));
        let has_wish =
            |old: &Finding| matches!(*old.readings, [(other, Want::OneOf(_))] if other == id);
        let word = context::operand(line, mention).filter(|span| match want {
            // A tag is one place where a product mentions a thing, and its text is another.
            Want::NoneOf(_) if attribute.kind() == Kind::Tags => {
                self.findings.iter().any(has_wish) || search::is_in_text(line, span)
            }
            // A "Hybrid Memory Foam" mattress is filed under only one of the two.
            Want::NoneOf(_) => {
                !is_about(attribute, &[Topic::BRAND])
                    && search::is_in_names(line, span, id, &want.wish(attribute))
            }
            // Within a type that holds several things, the titles say which is the one asked for.
            Want::OneOf(_) => {
                is_wider
                    && is_about(attribute, &[Topic::TYPE])
                    && search::is_in_names(line, span, id, &want.wish(attribute))
            }
            Want::Any | Want::Within(_) => false,
        });
        let wanted = matches!(want, Want::OneOf(_));
        // Where cells are left empty, a title may still name the value.
        let titled = context::operand(line, mention).filter(|span| wanted && word.is_none() && search::is_in_names_of_blanks(line, span, id));
        self.reading.words.extend(titled.map(|span| WordWish::soft(line.typed(&span), Soft::Nothing)));
        self.reading.words.extend(word.map(|span| WordWish::firm(line.typed(&span), wanted)));

        // "Money is no object" lifts the budget, and says how to choose too.
        for phrase in line.phrases[mention.span.start].iter().filter(|p| p.end == mention.span.end)
        {
            if let (Meaning::Leaning(leaning), Want::Any) = (&phrase.entry.meaning, want) {
                self.reading.leaning = Some(*leaning);
            }
        }
    }

    fn add_words(&mut self, mention: &Mention<'_>, words: &Words, is_modifier: bool) {
        let phrase = words.spans.iter().map(|span| self.line.typed(span)).join(" / ");
        let products = || {
            words
                .spans
                .iter()
                .map(|span| search::product(self.line, span))
                .collect::<Option<Vec<_>>>()
        };
        let example = match (words.purpose, words.spans.len()) {
            _ if mention.stance != Stance::Wanted && mention.stance != Stance::Aside => None,
            (Purpose::Like, 1) => products().map(|named| Example::Like(named[0].0, Vec::new())),
            (Purpose::Describe, 1) => products().map(|named| Example::About(named[0].0)),
            (_, 1) => None,
            _ => products()
                .filter(|named| named.iter().all(|product| product.1))
                .map(|named| Example::Either(named.iter().map(|product| product.0).collect())),
        };
        match mention.stance {
            _ if example.is_some() => self.reading.example = example,
            Stance::Indifferent => {}
            Stance::Aside | Stance::Excessive => self.unclear.push(mention.span.clone()),
            _ if !words.is_found => self.reading.missing.push(phrase),
            // No product has them with the next words, which say what the thing is: "snow pants".
            Stance::Wanted if is_modifier && !mention.must => {
                self.reading.words.push(WordWish::soft(phrase, Soft::Nothing))
            }
            stance => self.reading.words.push(WordWish::firm(phrase, stance == Stance::Wanted)),
        }
    }

    /// Where few attributes bear on a need, the products' text may tell more.
    fn add_need(&mut self, mention: &Mention<'_>, need: &Need) {
        self.reading.needs.push(need.id.clone());
        let is_thin = need.is_offered && need.answers.len() + need.vague.len() <= FEW_WISHES;
        if let Some(key) = search::suited(self.line, &need.id).filter(|_| is_thin) {
            let (phrase, soft) = (self.line.typed(&mention.span), Soft::Suited(key.into()));
            self.reading.words.push(WordWish::soft(phrase, soft));
        }
    }

    fn add_vague(&mut self, vague: Vague, is_comparative: bool) {
        if is_comparative && vague.degree != Degree::Middle {
            self.directions.push((
                vague.attribute,
                if vague.degree < Degree::Middle { Direction::Lower } else { Direction::Higher },
            ));
        }
        if self.line.attribute(vague.attribute).is_price() {
            self.reading.leaning = Some(match vague.degree {
                _ if self.reading.leaning == Some(Leaning::Cheapest) => Leaning::Cheapest,
                Degree::Least => Leaning::Cheapest,
                Degree::Low | Degree::NotHigh | Degree::Middle => Leaning::Value,
                Degree::NotLow | Degree::High | Degree::Most => Leaning::Best,
            });
            // Nobody wants to pay more for its own sake, and the cheapest needs no budget.
            if !(Degree::Low..=Degree::Middle).contains(&vague.degree) {
                return;
            }
        }
        self.reading.vague.retain(|other| other.attribute != vague.attribute);
        self.reading.vague.push(vague);
    }

    /// A bare "no" or "don't care" answers the question, unless the rest of the line does.
    fn add_reply(&mut self) {
        let Some(id) = self.line.asking else { return };
        let is_answered = self
            .findings
            .iter()
            .flat_map(|finding| &finding.readings)
            .any(|reading| reading.0 == id)
            || self.reading.vague.iter().any(|vague| vague.attribute == id);
        // A "yes" or a "no" in a request is about something else.
        let is_request = !self.findings.is_empty()
            && self.line.tokens.iter().any(|token| token.class == Class::Want);
        let is_all = self.line.tokens.iter().filter(|token| !token.is_sign()).count() <= 2
            && self.line.as_a_whole().any(|meaning| matches!(meaning, Meaning::Reply(Reply::No)));
        let want = |(reply, span): &(Reply, Span)| {
            let want = match (reply, yes_and_no(self.line.attribute(id))) {
                (Reply::Any, _) => Want::Any,
                (Reply::Yes, Some((yes, _))) if !is_request => Want::OneOf(vec![yes]),
                (Reply::No, Some((yes, no))) if !is_request => {
                    no.map_or(Want::NoneOf(vec![yes]), |no| Want::OneOf(vec![no]))
                }
                (Reply::No, None) if is_all => Want::Any,
                _ => return None,
            };
            Some((want, span.clone()))
        };
        if let Some((want, span)) =
            self.replies.iter().filter_map(want).next_back().filter(|_| !is_answered)
        {
            self.findings.push(Finding {
                span,
                readings: vec![(id, want)],
                evidence: SURE,
                is_sure: true,
                must: false,
                is_part: false,
                longer: Vec::new(),
            });
        }
    }

    /// Of the several types that have a word, an unknown word beside it may well say which is meant.
    fn offer_types(&mut self) {
        let line = self.line;
        for finding in
            self.findings.iter_mut().filter(|finding| finding.is_part && !self.unclear.is_empty())
        {
            let [(id, Want::OneOf(values))] = &*finding.readings else { continue };
            if values.len() > 1 && is_about(line.attribute(*id), &[Topic::TYPE]) {
                let counts =
                    line.attribute(*id).count_names(&line.catalog.grid().strip(*id).counts);
                let commonest =
                    values.iter().sorted_by_key(|&&value| Reverse(counts[value as usize]));
                (finding.readings, finding.is_sure) =
                    (commonest.map(|&value| (*id, Want::OneOf(vec![value]))).collect(), false);
            }
        }
    }

    /// What a thing is for may say which sort of it is meant: "a bed for my dog" is a Dog bed.
    fn narrow_types(&mut self) {
        let line = self.line;
        let soft = self.reading.words.iter().filter(|word| word.soft.is_some()).collect_vec();
        for finding in self.findings.iter_mut().filter(|_| !soft.is_empty()) {
            let [(id, Want::OneOf(values))] = &mut *finding.readings else { continue };
            let types = Some(line.attribute(*id)).filter(|own| is_about(own, &[Topic::TYPE]));
            let sorts = types.map(|types| search::sorts(types, line.typed(&finding.span), &soft));
            if let Some(sorts) = sorts.filter(|sorts| !sorts.is_empty()) {
                *values = sorts;
            }
        }
    }

    fn finish(mut self) -> Utterance {
        let line = self.line;
        // "Why not" is a yes, where the question allows one.
        if let Some((_, span)) =
            self.commands.iter().find(|command| matches!(command.0, Command::WhyNot(_)))
        {
            let mut name = (span.end..line.tokens.len()).skip_while(|&at| line.class(at).is_glue());
            let name = name.next().map_or("", |at| {
                line.text[line.tokens[at].bytes.start..].trim_end_matches(['?', '!', '.', '…', ' '])
            });
            if !name.is_empty()
                || line.asking.and_then(|id| yes_and_no(line.attribute(id))).is_none()
            {
                return Utterance::Command(Command::WhyNot(name.into()));
            }
            self.replies.push((Reply::Yes, span.clone()));
        }
        self.commands.retain(|command| !matches!(command.0, Command::WhyNot(_)));
        self.add_reply();
        self.narrow_types();
        self.offer_types();
        findings::settle(&mut self.findings);

        let mut reading = self.reading;
        for Finding { span, readings, is_sure, must, .. } in self.findings {
            let first = readings[0].0;
            let guess = (!is_sure && readings.len() == 1 && readings[0].1 != Want::Any)
                .then_some((first, Want::Any));
            let answers = readings.into_iter().chain(guess).map(|(id, want)| Answer {
                attribute: line.attribute(id).name().into(),
                wish: want.wish(line.attribute(id)),
                must: must && want != Want::Any,
            });
            let readings = answers.unique().take(READINGS).collect_vec();
            if is_sure {
                reading.vague.retain(|vague| vague.attribute != first);
                reading.answers.extend(readings);
            } else if readings.len() > 1 {
                reading.doubts.push(Doubt { phrase: line.typed(&span).into(), readings });
            }
        }
        if let Some(Example::Like(_, directions)) = &mut reading.example {
            let is_cheaper =
                self.commands.extract_if(.., |command| command.0 == Command::Cheaper).count() > 0;
            directions.extend(
                line.catalog.price().filter(|_| is_cheaper).map(|id| (id, Direction::Lower)),
            );
            directions.extend(self.directions);
            reading
                .vague
                .retain(|vague| !directions.iter().any(|direction| direction.0 == vague.attribute));
        }
        reading.needs = reading.needs.into_iter().unique().collect();
        let sought = |word: &WordWish| match &word.soft {
            Some(Soft::Suited(id)) => Err(id.clone()),
            _ => Ok(word.clone()),
        };
        reading.words = reading.words.into_iter().unique_by(sought).collect();

        let is_social = |command: &Command| matches!(command, Command::Thanks | Command::Greeting);
        let may_hide_a_wish = |command: &Command| is_social(command) || *command == Command::Enough;
        let command = self
            .commands
            .into_iter()
            .map(|command| command.0)
            .max_by_key(|command| !is_social(command));
        let is_empty = reading == Reading::default();
        let unclear = context::joined(line, self.unclear);
        let typed = |span| line.typed(span).to_owned();
        reading.unclear = unclear.iter().map(typed).collect();
        reading.unanswerable =
            unclear.iter().filter(|span| context::is_a_wish(line, span)).map(typed).collect();
        match command {
            Some(command)
                if is_empty && (reading.unclear.is_empty() || !may_hide_a_wish(&command)) =>
            {
                return Utterance::Command(command);
            }
            // These would undo the wishes beside them.
            Some(Command::Back | Command::StartOver | Command::Change | Command::Help) => {}
            command => reading.then = command.filter(|command| !is_social(command)),
        }
        Utterance::Wishes(reading)
    }
}
