//! The program, the English messages and their translations name the same ids and arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex::Regex;
use surepick::language::{Joint, Language, Text, files};

/// The arguments of each message, by `id` or `id.attribute`.
type Signatures = BTreeMap<String, BTreeSet<String>>;

/// Data names the messages whose ids start like this, and its own tests look for them.
const NAMED_BY_DATA: [&str; 4] = ["topic-", "need-", "unit-", "sample-"];

#[test]
fn the_program_uses_every_english_message_with_its_arguments() {
    let english = signatures("en");
    let calls = program_calls();
    for (id, arguments) in &calls {
        let wanted = english.get(id).unwrap_or_else(|| panic!("no message is called {id}"));
        assert!(wanted.is_subset(arguments), "{id} takes {wanted:?}, and gets {arguments:?}");
    }
    let is_used = |id: &&String| {
        calls.iter().any(|call| call.0 == **id) || NAMED_BY_DATA.iter().any(|p| id.starts_with(p))
    };
    assert_eq!(english.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0], "unused");
}

/// A translation may also use what every call passes and English has no need of.
#[test]
fn every_language_has_every_message_with_its_arguments() {
    let (english, calls) = (signatures("en"), program_calls());
    for code in Language::all().iter().map(Language::code) {
        let translated = signatures(code);
        for id in english.keys().chain(translated.keys()) {
            let (Some(needed), Some(used)) = (english.get(id), translated.get(id)) else {
                panic!("{id} is in only one of {code} and English")
            };
            let given: Vec<_> = calls.iter().filter(|call| call.0 == *id).collect();
            let is_given = !given.is_empty() && given.iter().all(|call| used.is_subset(&call.1));
            assert!(
                used == needed || (needed.is_subset(used) && is_given),
                "{id} in {code} takes {used:?}"
            );
        }
    }
}

#[test]
fn a_spanish_list_changes_its_last_joint_before_the_same_sound() {
    let list =
        |joint, last| Language::nearest("es").render(&Text::list(joint, ["rojo", "azul", last]));
    assert_eq!(list(Joint::And, "índigo"), "rojo, azul e índigo");
    assert_eq!(list(Joint::Or, "Oro"), "rojo, azul u Oro");
    assert_eq!(list(Joint::And, "oro"), "rojo, azul y oro");
}

fn program_calls() -> Vec<(String, BTreeSet<String>)> {
    calls(&sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")))
}

fn signatures(code: &str) -> Signatures {
    let mut all = Signatures::new();
    for source in files::messages(code) {
        let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let parts =
                message.attributes.iter().map(|a| (format!("{id}.{}", a.id.name), &a.value));
            for (id, pattern) in message.value.iter().map(|value| (id.into(), value)).chain(parts) {
                let earlier = all.insert(id.clone(), variables(pattern));
                assert_eq!(earlier, None, "{id} stands twice in {code}");
            }
        }
    }
    all
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let variable = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let within = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Vec::from_iter(variable(inline))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|v| variables(&v.value)).chain(variable(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(within).collect()
}

/// The code under a folder, without its comments.
fn sources(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let source = std::fs::read_to_string(path).unwrap();
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
    }
}

/// The id and the arguments' names of each `msg!`.
fn calls(source: &str) -> Vec<(String, BTreeSet<String>)> {
    let opening = Regex::new(r#"msg!\(\s*"([^"]+)""#).unwrap();
    let argument = Regex::new(r",\s*(\w+) =").unwrap();
    let calls = opening.captures_iter(source).map(|call| {
        let mut depth = 0;
        let outermost = source[call.get_match().end()..].chars().map_while(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            (depth >= 0).then_some(if depth == 0 { c } else { ' ' })
        });
        let outermost: String = outermost.collect();
        (call[1].to_owned(), argument.captures_iter(&outermost).map(|a| a[1].into()).collect())
    });
    calls.collect()
}
