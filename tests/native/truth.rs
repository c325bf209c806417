//! The coach's and the Machine's English, read back and checked against the rules. A sentence that these
//! tests cannot read fails.

mod small;
mod ultimate;

/// What stands for each `*` of `pattern`.
fn fit<'a>(sentence: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let mut parts = pattern.split('*');
    let (mut rest, mut gaps) = (sentence.strip_prefix(parts.next()?)?, Vec::new());
    for part in parts {
        let (gap, after) = rest.split_once(part)?;
        gaps.push(gap);
        rest = after;
    }
    rest.is_empty().then_some(gaps)
}

type Claim<'a> = (&'static str, &'a dyn Fn(&[&str]) -> bool);

/// Whether the first claim that fits holds.
fn holds(sentence: &str, claims: &[Claim]) -> Option<bool> {
    claims.iter().find_map(|(pattern, is_true)| Some(is_true(&fit(sentence, pattern)?)))
}

const CLAIMS_NOTHING: [&str; 4] = ["Power Move!", "Attack!", "Defence!", "I’ll wait and see."];
