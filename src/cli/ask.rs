//! `surepick ask`: one turn, with nothing stored.

use std::io::{BufRead, Write};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{lines, terminal};
use crate::catalog::{Answer, Attribute, Catalog, MAX_MEMBERS, ProductId};
use crate::dialogue::{Action, Dialogue, Field, Input, Reply, Script, Shop, Time, UserId, View};
use crate::language::{Joint, Language, Text, files};

/// How many picks a reply lists.
const MAX_PICKS: usize = 100;

/// How many answers a request may hold.
const MAX_ANSWERS: usize = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    members: Option<usize>,
    #[serde(default)]
    answers: Vec<Given>,
    leader: Option<ProductId>,
    language: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Given {
    attribute: Option<String>,
    /// A string, or a bare number.
    answer: Option<serde_json::Value>,
    text: Option<String>,
    #[serde(default)]
    must: bool,
    #[serde(default)]
    member: usize,
}

#[derive(Serialize)]
struct Turn<'a> {
    state: State,
    attribute: Option<&'a str>,
    /// Whom `attribute` is for.
    member: Option<usize>,
    leader: Option<ProductId>,
    picks: Vec<ProductId>,
    rivals: usize,
    understood: Vec<Understood>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    words: Vec<Word>,
    /// Things that were asked for, and that the catalog lacks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unclear: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ambiguous: Vec<Ambiguous>,
    /// When nothing fits: the smallest changes that bring products back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    relaxations: Vec<WayOut>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Question,
    Settled,
    NothingFits,
}

#[derive(Serialize)]
struct Understood {
    attribute: String,
    answer: String,
    must: bool,
    member: usize,
}

#[derive(Serialize)]
struct Word {
    phrase: String,
    wanted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    soft: bool,
    member: usize,
}

#[derive(Serialize)]
struct Ambiguous {
    phrase: String,
    readings: Vec<Understood>,
}

#[derive(Serialize)]
struct WayOut {
    answers: Vec<Understood>,
    products: usize,
}

/// Prints the card that follows `text`. Each of its lines is one thing that the shopper says.
pub fn card(shop: &Shop, text: &str, language: &Language, out: &mut impl Write) -> Result<()> {
    let (user, now) = (UserId(0), Time(0));
    let mut dialogue = Dialogue::alone(shop, user, false, now);
    let said = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| Action::Type(Field::Wishes, line.into()));
    let actions = [View::Main.into()].into_iter().chain(said);
    let replies = actions.map(|action| {
        dialogue
            .step_in(language.code(), shop, Input { user, action, turn: None, event: None }, now)
            .reply
    });
    if let Some(Reply::Card(card) | Reply::Aside(card)) = replies.collect_vec().pop() {
        writeln!(out, "{}", terminal::draw(&card, language))?;
    }
    Ok(())
}

/// Answers each line of `input` with one line. A bad request gets an error, and the rest go on.
/// `language` is for the requests that name none.
pub fn jsonl(
    shop: &Shop,
    language: &Language,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> Result<()> {
    while let Some(line) = lines::next(&mut input)? {
        let mut reply = match turn(shop, &line, language) {
            Ok(turn) => serde_json::to_vec(&turn)?,
            Err(error) => serde_json::to_vec(
                &serde_json::json!({ "state": "error", "message": format!("{error:#}") }),
            )?,
        };
        reply.push(b'\n');
        out.write_all(&reply)?;
        out.flush()?;
    }
    Ok(())
}

fn turn<'a>(shop: &'a Shop, line: &str, language: &Language) -> Result<Turn<'a>> {
    let catalog = &shop.catalog;
    let request = parse(catalog, line)?;
    let members = request.members.unwrap_or(1);
    let mut script = Script::new(shop, members, request.leader);
    let (mut unclear, mut ambiguous) = (Vec::new(), Vec::new());
    for given in request.answers {
        ensure!(
            given.member < members,
            "there is no member {}: `members` is {members}, and they count from 0",
            given.member
        );
        match (&given.attribute, &given.answer, &given.text) {
            (Some(name), Some(notation), None) => {
                let attribute = find(catalog, name)?;
                let notation = notation.as_str().map_or_else(|| notation.to_string(), String::from);
                let wish =
                    attribute.parse_wish(&notation).with_context(|| attribute.name().to_owned())?;
                script.answer(
                    given.member,
                    Answer { attribute: attribute.name().into(), wish, must: given.must },
                );
            }
            (None, None, Some(text)) => {
                let heard = script.say(
                    given.member,
                    text,
                    given.must,
                    request.language.as_deref().unwrap_or(language.code()),
                );
                unclear.extend(heard.unclear);
                ambiguous.extend(heard.doubts.into_iter().map(|doubt| {
                    Ambiguous {
                        readings: doubt
                            .readings
                            .iter()
                            .filter_map(|answer| understood(catalog, given.member, answer))
                            .collect(),
                        phrase: doubt.phrase,
                    }
                }));
            }
            _ => bail!("each answer needs either `attribute` and `answer`, or `text`"),
        }
    }

    let (query, standing) = script.assess();
    let asked = standing.as_ref().and_then(|standing| {
        (0..members).find_map(|seat| Some((seat, standing.question(&query, seat)?)))
    });
    let relaxations = if standing.is_none() { query.relaxations() } else { Vec::new() };
    let relaxations = relaxations.iter().map(|way_out| WayOut {
        answers: way_out
            .concessions
            .iter()
            .filter_map(|c| understood(catalog, c.seat, &c.answer))
            .collect(),
        products: way_out.products,
    });
    let (missing, words): (Vec<_>, Vec<_>) = script
        .words()
        .partition(|(_, word)| word.wanted && word.soft.is_none() && shop.matches(word).is_empty());
    let words = words.into_iter().map(|(member, word)| Word {
        phrase: word.phrase.clone(),
        wanted: word.wanted,
        soft: word.soft.is_some(),
        member,
    });
    Ok(Turn {
        words: words.collect(),
        missing: missing.into_iter().map(|(_, word)| word.phrase.clone()).collect(),
        state: standing.as_ref().map_or(State::NothingFits, |s| {
            if s.settled { State::Settled } else { State::Question }
        }),
        attribute: asked.map(|(_, id)| catalog.attributes()[id].name()),
        member: asked.map(|(seat, _)| seat),
        leader: standing.as_ref().map(|standing| standing.leader),
        picks: query.picks().take(MAX_PICKS).collect(),
        rivals: standing.as_ref().map_or(0, |standing| standing.rivals(&query)),
        understood: script
            .answers()
            .filter_map(|(seat, answer)| understood(catalog, seat, answer))
            .collect(),
        relaxations: relaxations.collect(),
        unclear,
        ambiguous,
    })
}

fn parse(catalog: &Catalog, line: &str) -> Result<Request> {
    ensure!(line.len() < lines::MAX_BYTES, "a request may have at most {} bytes", lines::MAX_BYTES);
    ensure!(line.trim_start().starts_with('{'), "a request is a JSON object");
    let request: Request = serde_json::from_str(line).context("the request cannot be read")?;
    let known = || files::folders().join(", ");
    ensure!(
        request.language.as_ref().is_none_or(|code| files::folders().any(|own| own == code)),
        "`language` must be one of {}",
        known()
    );
    let products = catalog.products().ids();
    ensure!(
        request.members.is_none_or(|members| (1..=MAX_MEMBERS).contains(&members)),
        "`members` must be from 1 to {MAX_MEMBERS}"
    );
    ensure!(
        request.answers.len() <= MAX_ANSWERS,
        "a request may have at most {MAX_ANSWERS} answers"
    );
    ensure!(
        request.leader.is_none_or(|leader| products.contains(&leader)),
        "`leader` must be a product's number, below {}",
        products.end
    );
    Ok(request)
}

fn find<'a>(catalog: &'a Catalog, name: &str) -> Result<&'a Attribute> {
    let attributes = catalog.attributes();
    let loosely = || {
        attributes.iter().position(|attribute| attribute.name().eq_ignore_ascii_case(name.trim()))
    };
    catalog.attribute_id(name).or_else(loosely).map(|id| &attributes[id]).with_context(|| {
        let names = Text::list(Joint::And, attributes.iter().map(Attribute::name)).in_english();
        format!("no attribute is called \"{}\"; there are {names}", Text::short(name).in_english())
    })
}

fn understood(catalog: &Catalog, member: usize, answer: &Answer) -> Option<Understood> {
    let attribute = &catalog.attributes()[catalog.attribute_id(&answer.attribute)?];
    let must = attribute.is_must(&answer.wish, answer.must);
    Some(Understood {
        attribute: answer.attribute.clone(),
        answer: attribute.notation(&answer.wish),
        must,
        member,
    })
}

/// The arguments as one typed line. Two quoted phrases in a row are separate wishes, but a bare word
/// belongs with its neighbours: `at least "16 GB"`.
pub fn line(arguments: &[String]) -> String {
    let wishes = arguments.chunk_by(|left, right| !left.contains(' ') || !right.contains(' '));
    wishes.map(|words| words.join(" ")).collect::<Vec<_>>().join(", ")
}
