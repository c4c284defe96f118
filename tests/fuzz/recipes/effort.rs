//! Guesses from a recipe's text whether it asks for a long run. That is allowed, but would starve the fuzzer.

/// The keys that multiply a run's time on any map, each with the amount that takes about as long as a plain stage.
const COSTLY_KEYS: [(&str, f64); 4] = [("repeat", 1.0), ("steps", 2000.0), ("generations", 50.0), ("count", 50.0)];
/// In plain stages: some milliseconds, and enough for repeats inside repeats.
const MOST_EFFORT: f64 = 200.0;

pub fn is_slow(text: &str) -> bool {
    let factors = COSTLY_KEYS.iter().flat_map(|&(key, plain)| {
        text.split(key).skip(1).map(move |rest| (largest_value(rest, text) / plain).max(1.0))
    });
    factors.product::<f64>() > MOST_EFFORT
}

/// The most that the value at the start of `rest` can be.
fn largest_value(rest: &str, text: &str) -> f64 {
    let line = rest.lines().next().unwrap_or_default();
    let may_name_a_parameter = line.contains(char::is_alphabetic);
    let goes_on = line.matches(['[', '{']).count() > line.matches([']', '}']).count();
    largest_number(if may_name_a_parameter || goes_on { text } else { line })
}

fn largest_number(text: &str) -> f64 {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"._+-".contains(symbol));
    words.filter_map(number_in).fold(0.0, f64::max)
}

fn number_in(word: &str) -> Option<f64> {
    let digits = word.replace('_', "");
    let bases = [("0x", 16), ("0o", 8), ("0b", 2)];
    match bases.into_iter().find_map(|(prefix, base)| Some((digits.strip_prefix(prefix)?, base))) {
        Some((digits, base)) => u64::from_str_radix(digits, base).ok().map(|number| number as f64),
        None => digits.parse().ok(),
    }
}
