//! A survey's figures without their names, as a sample keeps them for each level.

use drunkard::Survey;

/// In the order of `Survey::FIGURES`.
pub type Values = [Option<u32>; Survey::FIGURES.len()];

pub fn measure(survey: &Survey) -> Values {
    let mut values = survey.figures().map(|(_, value)| value);
    std::array::from_fn(|_| values.next().flatten())
}

pub fn named<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = (&'static str, T)> {
    Survey::FIGURES.into_iter().zip(values)
}
