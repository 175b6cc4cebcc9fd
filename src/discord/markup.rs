//! Takes Discord's markup out of what a shopper wrote, and leaves their words.
//!
//! A link, a mention or an emoji holds names and numbers that are no wishes, and what is struck out
//! has been taken back: `~~under 900~~ under 800 <:dell:123>` is `under 800`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serenity::all::Message;

/// Each pattern and what replaces it, in order.
const RULES: [(&str, &str); 12] = [
    (r"(?s)~~.+?~~", " "),
    // A masked link shows its label.
    (r"\[([^\]]*)\]\(<?[[:alpha:]]+://[^)]*\)", "$1"),
    // Mentions of users, roles, channels and commands, a server's own emoji, and timestamps.
    (r"<(?:[@#][!&]?[0-9]+|(?:a?|sound|t|id):[^<> ]+|/[^<>]+:[0-9]+)>", " "),
    // A link ends before the punctuation that follows it.
    (
        r"(?x) <? (?: [[:alpha:]]+:// | (?i-u:\bwww\.) | (?:[[:alnum:]-]+\.)+[[:alpha:]]{2,}/ )
          (?: [^\s<>]* [^\s<>.,;!?)|*_`] )? >?",
        " ",
    ),
    // A mention or an emoji as it is typed, which is how a box delivers it.
    (r"(^|\s)(?:@[[:alpha:]][[:word:].]*|(?::[[:word:]+-]+:)+)", "$1"),
    // A keycap is its digit.
    (r"[\u{fe0f}\u{20e3}]", ""),
    // Stars and signs for "no" change a wish's meaning, and trade marks belong to a name.
    (
        r"(?x) (?: [\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u{e0020}-\u{e007f}
                    --[★⭐❌🚫👎©®™]] \u{200d}? )+",
        " ",
    ),
    // Headings and bullets. A quote's `>` stays, since it also means "over".
    (r"(?m)^ *(?:#{1,3}|-#|[-*]|>>>) +", ""),
    (r"(?s)\|\|(.+?)\|\|", " $1 "),
    (r"`+([^`]+)`+", " $1 "),
    // Only marks that start a word are formatting: "4* or 5*" has none.
    (r"(^|[\s(,;])[*_]+([^\s*_][^*_]*)[*_]+", "$1$2"),
    (r"\\([[:punct:]])", "$1"),
];

static PATTERNS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let compile = |(pattern, with)| (Regex::new(pattern).expect("a rule is a valid pattern"), with);
    RULES.map(compile).into()
});

/// The words of a message, after those of any that it forwards.
pub fn words_of(message: &Message) -> String {
    let forwarded = message.message_snapshots.iter().map(|forwarded| &forwarded.content);
    strip(&forwarded.chain([&message.content]).join("\n"))
}

pub fn strip(text: &str) -> String {
    let apply =
        |text: String, (pattern, with): &(Regex, &str)| pattern.replace_all(&text, *with).into();
    PATTERNS.iter().fold(text.into(), apply).trim().into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn words(text: &str) -> String {
        strip(text).split_whitespace().join(" ")
    }

    const NOISE: [&str; 16] = [
        "~~not hp, 16 GB~~",
        "https://shop.example/dell-14?max=900",
        "<https://shop.example/a_b>",
        "WWW.shop.example",
        "discord.gg/dell",
        "<@123>",
        "<@&123>",
        "<#123>",
        "</catalog add:123>",
        "<a:dell:123>",
        "<t:1700000000:R>",
        "@everyone",
        ":apple:",
        "👩🏽‍💻",
        "🇩🇪",
        "❤️",
    ];

    const WISHES: [&str; 11] = [
        "under 900",
        "~900",
        "<900, >500",
        "> 16 GB",
        "4* or 5*",
        "4⭐",
        "144 Hz @1080p",
        "16:9 or 16:10",
        "1.5kg/day",
        "Booking.com",
        "Core™ i7_u",
    ];

    #[test]
    fn formatting_leaves_its_words() {
        assert_eq!(
            words("- **14 inch**, _not hp_\n# ||`under 900`||"),
            "14 inch, not hp under 900"
        );
        assert_eq!(words("like [the red one](https://a.example/9)"), "like the red one");
        assert_eq!(words("see https://a.example/9, 9️⃣0️⃣💰road"), "see , 90 road");
    }

    proptest! {
        #[test]
        fn noise_goes_and_wishes_stay(parts in prop::collection::vec((0..NOISE.len(), 0..WISHES.len()), 1..4)) {
            let text = parts.iter().map(|&(n, w)| format!("{} {}", NOISE[n], WISHES[w])).join(" ");
            prop_assert_eq!(words(&text), parts.iter().map(|&(_, w)| WISHES[w]).join(" "));
        }
    }
}
