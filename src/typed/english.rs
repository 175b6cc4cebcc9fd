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
            which; what about; how about; is there; are there; if; then; also; as well; well; \
            really; very; quite; pretty; fairly; rather; still; even; basically; honestly; \
            definitely; either; both; kind; sort; type; style; size; sized; range; model; version; \
            total; in total; altogether; all in; somewhere; sometime; now; today; again; at all; \
            out there; oh; ah; um; uh; hm; hmm; lol; haha; tbh; hi; hello; hey; heya; howdy; \
            greetings; good morning; good afternoon; good evening; good day; good night; \
            good luck; good question; good to know; morning; how are you; hows it going; whats up; \
            nice to meet you; bye; goodbye; sorry; a minute; a second; a sec; a moment; 1 sec; \
            1 second; 1 moment; hang on; wait; no problem; no worries; fair enough; new here; \
            new to this; may i; may we; i may; we may; it may; you may; may be; ask; question; \
            wouldnt mind; dont mind a; works; would work; will work; would be ideal; suits; \
            sounds; feel; lasting; last; lasts; takes; bit; bit of; mark; a plus; a bonus; \
            helpful; play; plays; playing; playable; supports; fits; suitable; travel; travelling; \
            traveling; visit; trip; vacation; holiday; getaway; '; \"; :; =; (; ); reckon; \
            suppose; was thinking; was hoping; was looking; were thinking; were hoping; \
            were looking; been looking; been thinking; after a; after an; after something; \
            whats good; whats best; whats a good; whats the best; what is a good; \
            what is the best; what are the best; where can i; where can we; where should we; \
            is it possible; does anyone; does anything; anyone know; lower the; lower my; raise; \
            increase; change; early; late; end of; start of; beginning of; middle of; this time; \
            included; incl me; including me; take it easy; long story; long story short; \
            at a push; there are; there is; next; tonight; absolute; much; a lot; always; god; \
            omg; wow; ugh; er; erm; anyway; anyways; yet; for now; right now; these days; \
            most of the time; ftw; whole family; first week of; last week of; first half of; \
            second half of; saved; saved up; all the way; merry christmas"),
        (Role::Polite, "please; thanks; thanks a lot; thank you; cheers; if possible; pls"),
        (Role::Hedge, "maybe; perhaps; probably; possibly; preferably; ideally; hopefully; just; \
            mostly; mainly; as long as; so long as; usually; normally; sometimes; might; else; \
            otherwise; so; occasionally; stretch to; could stretch to; can stretch to"),
        (Role::Praise, "good; great; nice; fine; ok; okay; alright; cool; perfect; decent; lovely; \
            awesome; excellent; super; enough; plenty; sufficient; right; fair; best; not bad; \
            isnt bad; not too bad"),
        (Role::Article, "a; an; the; some; something"),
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
        (Role::Correction, "actually; no wait; wait no; i mean; i meant; make that; scratch that; \
            on second thought; on second thoughts"),
        (Role::Aside, "had; was; did; used to; already; currently; bought; owned; been to; went; \
            tried; last time; last year; my old; my current; my last; my previous; what is; \
            what are; what does; whats; how; who; why; when; where; should i; difference; versus; \
            vs .; unless; whether; see you; never mind; nevermind; didnt; wasnt; paid; spent; \
            do i need; do we need; idk if; not sure if; dont know if; have a nice; have a good; \
            have a great; brb; back in; back from; live in; saw 1; saw a; i saw; seen; sold; \
            heard"),
        (Role::Shrug, "no idea; no clue; not sure; unsure; dont know; do not know; idk; dunno"),
        (Role::Yes, "yes; sure; of course; true; for sure; hell yes; 👍; ✅; would be nice; \
            would be great; would be cool; id like that; i would like that; why not; nice to have"),
        (Role::Not, "no; not; non; nope; nah; false; dont; doesnt; isnt; arent; wont; wouldnt; \
            shouldnt; couldnt; cant; cannot; nothing; none; nowhere; neither; nor; without; w / o; \
            except; excluding; exclude; other than; apart from; aside from; besides; rather than; \
            instead of; avoid; avoiding; hate; hates; dislike; dislikes; detest; despise; loathe; \
            cant stand; sick of; tired of; fed up with; done with; away from; clear of; rule out; \
            leave out; forget; drop; ditch; remove; minus; anti; against; than; scrap; ban; \
            refuse; reject; outside; ! =; hell no; pass on; hard pass; hard pass on; \
            stay away from"),
        (Role::Never, "never; no way; mustnt; absolutely no; absolutely not; \
            under no circumstances"),
        (Role::Rejected, "sucks; suck; 👎; ❌; 🚫; is out; are out; is a no; no go; excluded; \
            is a dealbreaker; is a deal breaker; - free; bad"),
        (Role::Must, "must; has to; have to; got to; gotta; only; strictly; strict; require; \
            insist; nothing but; exclusively; absolutely; hard limit"),
        (Role::Required, "required; a must; a must have; essential; mandatory; necessary; firm; \
            non negotiable; non - negotiable; no exceptions; or nothing; nothing else"),
        (Role::Any, "any; anything; anyone; anybody; everyone; everywhere; anywhere; anytime; all; \
            every; everything; whatever; whichever; whenever; wherever"),
        (Role::Indifferent, "no preference; no preferences; no pref; dont care; do not care; \
            couldnt care less; dont mind; do not mind; idc; doesnt matter; does not matter; \
            dont matter; do not matter; no matter; not important; isnt important; unimportant; \
            irrelevant; not fussed; not fussy; not bothered; not picky; indifferent; flexible; \
            no limit; unlimited; no object; no issue; not an issue; no opinion; no strong feelings; \
            either way; either is fine; up to you; you choose; you decide; surprise me; \
            surprise us; skip; pass; dont need; do not need; doesnt need; no need; not needed; \
            not necessary; not required; not essential; not a must; optional; doesnt have to; \
            does not have to; all the same; n / a; ignore; with or without; can live without; \
            could live without; no biggie; never use; dont use; wont use; skys the limit; no fav; \
            no fave; no favourite; no favorite; dont have 1; doesnt bother me; either works; \
            both are fine; both are ok; both work; not a concern; isnt a concern; isnt an issue; \
            nothing in particular; take or leave it"),
        (Role::Too, "too; overly; way too"),
        (Role::Compare(About), "about; around; roughly; approx; approximately; circa; near; \
            close to; nearly; almost; ish; or so; give or take; more or less; ~"),
        (Role::Compare(Exactly), "exactly; precisely"),
        (Role::Compare(Reaching(Below)), "under; below; beneath; sub; up to; upto; at most; \
            at the most; max; maximum; within; tops; limit; cap; capped; ceiling; south of; <; \
            < =; ≤; is my max; is the max; is my limit; is the limit; is the most"),
        (Role::Compare(Reaching(Above)), "over; above; at least; atleast; at the least; min; \
            minimum; upwards of; north of; exceed; exceeding; beyond; >; > =; ≥"),
        (Role::Compare(Past(Below)), "less than; less then; fewer than; lower than; smaller than; \
            shorter than; lighter than; cheaper than; thinner than; narrower than; slower than; \
            younger than; easier than; simpler than; before; earlier than"),
        (Role::Compare(Past(Above)), "more than; more then; greater than; higher than; \
            bigger than; larger than; longer than; heavier than; wider than; taller than; \
            faster than; harder than; more expensive than; pricier than; after; later than; \
            newer than"),
        (Role::Compare(Past(Better)), "better than"),
        (Role::Compare(Past(Worse)), "worse than"),
        (Role::Trailing(Below), "less; fewer; lower; smaller; shorter; lighter; cheaper; down; \
            earlier"),
        (Role::Trailing(Above), "+; plus; more; up; upwards; higher; greater; bigger; larger; \
            longer; heavier; newer; faster; later; onwards; onward"),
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

pub const AGE: Concept = concept(
    "age",
    "aged; year old; years old; yr old; yo; kid is; kids are; children are; son is; daughter is",
);

pub const BRAND: Concept = concept("brand; manufacturer; maker; vendor", "company");

pub const CONCEPTS: &[Concept] = &[
    PRICE,
    PEOPLE,
    BRAND,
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

/// A word, and what chat has for it. A catalog's own use of these comes first: DC is a brand too.
#[rustfmt::skip]
const CHAT: &[(&str, &str)] = &[
    ("you", "u"), ("your", "ur"), ("with", "w"), ("and", "n"), ("not", "nto"), ("nah", "naw"),
    ("yes", "yeah; yep; yup; ya; yea; yah; ye; yeh; aye; ofc"),
    ("please", "pls; plz; plse"),
    ("thanks", "thx; ty; tysm; tnx"),
    ("hi", "hiya; sup; gm"),
    ("lol", "lmao; xd; bro; dude; man; guys; imo; ig; ngl; fr"),
    ("really", "rly; rlly; def; deffo; kinda"),
    ("probably", "prob; probs; prolly; pref"),
    ("something", "smth; sth; somethin"),
    ("give", "gimme"), ("let", "lemme"), ("about", "abt; bout"), ("though", "tho"),
    ("family", "fam"), ("years", "yrs"), ("christmas", "xmas"), ("tb", "tera"), ("um", "umm; uhh; ehh; eh; ew"),
    ("because", "cuz; coz; cos; cause; bc"),
    ("idc", "dc; idm; meh; whatevs"),
    ("bad", "awful; terrible; horrible; trash; garbage; junk; crap; rubbish; useless; overrated"),
    ("gray", "grey"), ("grey", "gray"),
];

/// How adverbs end, and hardly any other word. "Rarely" and "hardly" negate, so they stay unknown.
const ADVERBS: [&str; 7] = ["ously", "cally", "ially", "tally", "tely", "ably", "ntly"];

/// Words that catalogs use as values, and people use for much else.
const EVERYDAY: &str = "may; march; new; old; used; active; ideal; light; heavy; medium; small; \
    large; big; long; short; high; low; easy; hard; simple; basic; standard; normal; regular; \
    other; open; free; home; top; back; fast; slow; clear; real; general; fun; pro; mini; air";

/// The ways to write each clothing size.
pub const SIZES: [&str; 6] = [
    "xs; xsmall; x-small; extra small",
    "s; small",
    "m; medium; med",
    "l; large",
    "xl; xlarge; x-large; extra large",
    "xxl; 2xl; xxlarge; xx-large",
];

/// Letters that stand for a unit only when they touch its number: "512g".
pub const INITIALS: [(&str, &str); 5] =
    [("g", "GB"), ("t", "TB"), ("e", "€"), ("d", "days"), ("n", "nights")];

#[rustfmt::skip]
pub const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
];

/// The most words in any phrase of [`ROLES`].
const LONGEST: usize = 4;

/// Words that may interrupt a phrase: "doesn't really matter".
const STRESS: &str = "really; very; absolute; even; particularly";

static GRAMMAR: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let rows = ROLES.iter().flat_map(|&(role, list)| phrases(list).map(move |p| (p.into(), role)));
    rows.chain([(";".into(), Role::Stop)]).collect()
});

/// The longest phrase that `words` start with: how many it takes, and its role.
pub fn role(words: &[Word]) -> Option<(usize, Role)> {
    let (mut phrase, mut found) = (String::new(), None);
    let counts = |&(word, length): &(&Word, usize)| length == 1 || !lists(STRESS, &word.text);
    for (word, length) in words.iter().zip(1..).filter(counts).take(LONGEST) {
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

/// The usual way to write a word of chat.
pub fn standard(word: &str) -> Option<&'static str> {
    CHAT.iter().find(|(_, variants)| lists(variants, word)).map(|&(standard, _)| standard)
}

pub fn is_adverb(word: &str) -> bool {
    ADVERBS.iter().any(|ending| word.ends_with(ending))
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
