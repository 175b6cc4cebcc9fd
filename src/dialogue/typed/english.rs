//! The English that holds for every catalog. Phrases are folded, and separated by semicolons.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::role::{Comparison, Role, Side};
use super::words::{self, Word};

/// Words for one thing that many catalogs have a column for.
pub struct Concept {
    /// Any of these in a column's name makes it this concept.
    pub names: &'static str,
    /// Shoppers also say these.
    pub synonyms: &'static str,
    /// What such a column usually counts in, when it does not say.
    pub unit: Option<&'static str>,
}

#[rustfmt::skip]
const ROLES: &[(Role, &str)] = {
    use Comparison::{About, Exactly, Past, Reaching};
    use Side::{Above, Below, Better, Worse};
    &[
        (Role::Filler, "want; wants; wanna; wanted; need; needs; like; likes; love; loves; enjoy; \
            prefer; prefers; preferred; preference; fancy; would; will; can; could; should; shall; \
            do; does; having; get; getting; go; going; gonna; goes; be; being; buy; buying; look; \
            looking; search; searching; find; show; give; take; make; made; see; pick; choose; \
            keep; stay; staying; come; comes; hope; hoping; think; thinking; guess; say; said; \
            plan; planning; try; help; recommend; suggest; interested; keen; into; fan; big fan; \
            huge fan; lets; let; me; us; you; your; it; this; that; these; those; there; here; \
            which; what about; how about; is there; are there; if; so; then; also; as well; well; \
            really; very; quite; pretty; fairly; rather; still; even; actually; basically; \
            honestly; definitely; either; both; kind; sort; type; style; size; sized; range; \
            model; version; total; in total; altogether; all in; somewhere; sometime; now; today; \
            again; at all; out there; oh; ah; um; uh; hm; hmm; lol; haha; tbh; hi; hello; hey; \
            heya; howdy; greetings; good morning; good afternoon; good evening; good day; \
            good night; good luck; good question; good to know; morning; how are you; \
            hows it going; whats up; nice to meet you; bye; goodbye; sorry; a minute; a second; \
            a sec; a moment; 1 sec; 1 second; 1 moment; hang on; wait; no problem; no worries; \
            fair enough; new here; new to this; may i; may we; i may; we may; it may; you may; \
            may be; ask; question; wouldnt mind; dont mind a; works; would work; will work; \
            would be ideal; suits; sounds; feel; lasting; last; lasts; takes; bit; bit of; mark; \
            a plus; a bonus; helpful; play; plays; playing; playable; supports; fits; suitable; \
            travel; travelling; traveling; visit; trip; vacation; holiday; getaway; ' ; \" ; : ; \
            = ; ( ; ) "),
        (Role::Polite, "please; pls; plz; thanks; thanks a lot; thank you; thx; ty; cheers; \
            if possible"),
        (Role::Hedge, "maybe; perhaps; probably; possibly; preferably; ideally; hopefully; just; \
            mostly; mainly; as long as; so long as; usually; normally; sometimes; might; else; \
            otherwise"),
        (Role::Praise, "good; great; nice; fine; ok; okay; alright; cool; perfect; decent; lovely; \
            awesome; excellent; super; enough; plenty; sufficient; right; fair; best"),
        (Role::Article, "a; an; the; some; something; smth"),
        (Role::Subject, "i; we; id; wed; ill; ive; weve; he; she; they"),
        (Role::Copula, "is; are; im; i am; we are; were; its; hes; shes; youre; theyre; thats; \
            theres; am; seems; looks"),
        (Role::Having, "have; has; got; use; uses; own; owns"),
        (Role::Possessive, "my; our; his; her; their"),
        (Role::Noun, "ones; thing; things; product; products; item; items; option; options; \
            stuff"),
        (Role::Link, "in; on; at; with; w /; by; during; via; as; including; featuring"),
        (Role::For, "for; family of; group of; party of"),
        (Role::Of, "of"),
        (Role::From, "from; starting at; starting from"),
        (Role::Between, "between; btw"),
        (Role::To, "to; -; . .; . . .; through; thru; till; til; until"),
        (Role::Or, "or; /; |; and / or"),
        (Role::And, "and"),
        (Role::But, "but"),
        (Role::Comma, ","),
        (Role::Stop, ".; !; ?; \n; though; although; however; because; since"),
        (Role::Aside, "had; was; did; used to; already; currently; bought; owned; been to; went; \
            tried; last time; last year; my old; my current; my last; my previous; what is; \
            what are; what does; whats; how; who; why; when; where; should i; difference; versus; \
            vs .; unless; whether; no idea; no clue; not sure; unsure; dont know; do not know; \
            see you; idk; dunno; never mind; nevermind"),
        (Role::Yes, "yes; yeah; yep; yup; sure; of course; sure why not; true"),
        (Role::Not, "no; not; non; nope; nah; false; dont; doesnt; isnt; arent; wont; wouldnt; \
            shouldnt; couldnt; cant; cannot; nothing; none; nowhere; neither; nor; without; w / o; \
            except; excluding; exclude; other than; apart from; aside from; besides; rather than; \
            instead of; avoid; avoiding; hate; hates; dislike; dislikes; detest; despise; loathe; \
            cant stand; sick of; tired of; fed up with; done with; away from; clear of; rule out; \
            leave out; forget; drop; ditch; remove; minus; anti; against; than; scrap; ban; \
            refuse; reject; nto; outside; ! ="),
        (Role::Never, "never; no way; mustnt; absolutely no; absolutely not; \
            under no circumstances"),
        (Role::Rejected, "sucks; suck; 👎; ❌; 🚫; is out; are out; is bad; are bad; is a no; no go; \
            excluded; is a dealbreaker; is a deal breaker; - free"),
        (Role::Must, "must; has to; have to; got to; gotta; only; strictly; strict; require; \
            insist; nothing but; exclusively; absolutely; hard limit"),
        (Role::Required, "required; a must; a must have; essential; mandatory; necessary; firm; \
            non negotiable; non - negotiable; no exceptions; or nothing; nothing else"),
        (Role::Any, "any; anything; anyone; anybody; everyone; everywhere; anywhere; anytime; all; \
            every; everything; whatever; whichever; whenever; wherever"),
        (Role::Indifferent, "no preference; no preferences; no pref; dont care; do not care; \
            dont really care; couldnt care less; dont mind; do not mind; dont really mind; idc; \
            doesnt matter; does not matter; dont matter; do not matter; doesnt really matter; \
            no matter; not important; isnt important; unimportant; irrelevant; not fussed; \
            not fussy; not bothered; not picky; indifferent; flexible; no limit; unlimited; \
            no object; not an issue; no opinion; no strong feelings; either way; either is fine; \
            up to you; you choose; you decide; surprise me; surprise us; skip; pass; next; \
            dont need; do not need; dont really need; doesnt need; no need; not needed; \
            not necessary; not required; not essential; not a must; optional; doesnt have to; \
            does not have to; all the same"),
        (Role::Too, "too; overly"),
        (Role::Compare(About), "about; around; roughly; approx; approximately; circa; near; \
            close to; nearly; almost; ish; or so; give or take; more or less; ~"),
        (Role::Compare(Exactly), "exactly; precisely"),
        (Role::Compare(Reaching(Below)), "under; below; beneath; sub; up to; upto; at most; \
            at the most; max; maximum; within; tops; limit; cap; capped; ceiling; south of; <; \
            < =; ≤"),
        (Role::Compare(Reaching(Above)), "over; above; at least; atleast; at the least; min; \
            minimum; upwards of; north of; exceed; exceeding; beyond; >; > =; ≥"),
        (Role::Compare(Past(Below)), "less than; less then; fewer than; lower than; smaller than; \
            shorter than; lighter than; cheaper than; thinner than; narrower than; slower than; \
            younger than; easier than; simpler than"),
        (Role::Compare(Past(Above)), "more than; more then; greater than; higher than; \
            bigger than; larger than; longer than; heavier than; wider than; taller than; \
            faster than; harder than; more expensive than; pricier than"),
        (Role::Compare(Past(Better)), "better than"),
        (Role::Compare(Past(Worse)), "worse than"),
        (Role::Trailing(Below), "less; fewer; lower; smaller; shorter; lighter; cheaper; down"),
        (Role::Trailing(Above), "+; plus; more; up; upwards; higher; greater; bigger; larger; \
            longer; heavier; newer; faster"),
        (Role::Trailing(Better), "better"),
        (Role::Trailing(Worse), "worse"),
    ]
};

pub const PRICE: Concept =
    concept("price; cost; budget", "spend; spending; pay; paying; afford; money; priced; costing");

pub const PEOPLE: Concept = concept(
    "people; person; player; guest; traveller; traveler; passenger; sleeps",
    "ppl; pax; of us",
);

pub const AGE: Concept = concept("age", "aged; year old; years old; yo");

pub const CONCEPTS: &[Concept] = &[
    PRICE,
    PEOPLE,
    concept("brand; manufacturer; maker; vendor", "company"),
    concept("colour; color", "coloured; colored"),
    concept("processor; cpu", "chip"),
    concept("graphics; gpu", "graphics card; video card"),
    concept("touch; touchscreen", "touch display"),
    concept("condition; status", ""),
    concept("region; destination; location; country", "place"),
    AGE,
    concept("rating; rated", ""),
    Concept { unit: Some("GB"), ..concept("memory; ram", "mem") },
    Concept { unit: Some("GB"), ..concept("storage; disk", "drive; hard drive; ssd; space") },
    Concept { unit: Some("inch"), ..concept("screen; display", "inches") },
    Concept { unit: Some("kg"), ..concept("weight", "weigh; weighing") },
    Concept { unit: Some("days"), ..concept("duration", "length; long") },
    Concept { unit: Some("min"), ..concept("time; playtime", "length; long") },
];

/// Words that catalogs use as values, and people use for much else.
const EVERYDAY: &str = "may; march; new; old; used; active; ideal; light; heavy; medium; small; \
    large; big; long; short; high; low; easy; hard; simple; basic; standard; normal; regular; \
    other; open; free; home; top; back; fast; slow; clear; real; general; fun; pro; mini; air";

/// Clothing sizes, and what they are short for.
pub const SIZES: [(&str, &str); 5] =
    [("xs", "extra small"), ("s", "small"), ("m", "medium"), ("l", "large"), ("xl", "extra large")];

#[rustfmt::skip]
pub const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
];

/// The most words in any phrase of [`ROLES`].
const LONGEST: usize = 4;

static GRAMMAR: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let rows = ROLES.iter().flat_map(|&(role, list)| phrases(list).map(move |p| (p.into(), role)));
    rows.chain([(";".into(), Role::Stop)]).collect()
});

/// The longest phrase that `words` start with: how many it takes, and its role.
pub fn role(words: &[Word]) -> Option<(usize, Role)> {
    let (mut phrase, mut found) = (String::new(), None);
    for (word, length) in words.iter().zip(1..=LONGEST) {
        phrase.push_str(&word.text);
        found = GRAMMAR.get(&phrase).map(|&role| (length, role)).or(found);
        phrase.push(' ');
    }
    found
}

/// Every word of the grammar, with the role of a phrase that it is part of.
pub fn vocabulary() -> impl Iterator<Item = (&'static str, Role)> {
    let rows = ROLES.iter().copied().chain([(Role::Filler, EVERYDAY)]);
    rows.flat_map(|(role, list)| list.split([';', ' ']).map(move |word| (word, role)))
}

pub fn is_everyday(word: &str) -> bool {
    word.chars().count() == 1 || lists(EVERYDAY, words::singular(word))
}

pub fn lists(list: &str, phrase: &str) -> bool {
    phrases(list).any(|listed| listed == phrase)
}

pub fn phrases(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').map(|phrase| phrase.trim_matches(' ')).filter(|phrase| !phrase.is_empty())
}

pub fn number(word: &str) -> Option<usize> {
    const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let place = |list: &str| list.split(' ').position(|known| known == word);
    place(UNITS).or_else(|| Some(20 + 10 * place(TENS)?))
}

const fn concept(names: &'static str, synonyms: &'static str) -> Concept {
    Concept { names, synonyms, unit: None }
}
