//! The numbers that sum up a survey.

use drunkard::Survey;

pub struct Figure {
    pub name: &'static str,
    /// `None` for a figure of the main route, where there is none.
    pub measure: fn(&Survey) -> Option<u32>,
}

pub const FIGURES: [Figure; 9] = [
    Figure { name: "zones", measure: |survey| Some(survey.zones.len() as u32) },
    Figure {
        name: "chambers",
        measure: |survey| Some(survey.zones.iter().filter(|zone| zone.is_chamber).count() as u32),
    },
    Figure { name: "links", measure: |survey| Some(survey.links.len() as u32) },
    Figure { name: "chokepoints", measure: |survey| Some(survey.chokepoints.len() as u32) },
    Figure { name: "dead_ends", measure: |survey| Some(survey.dead_ends.len() as u32) },
    Figure { name: "loops", measure: |survey| Some(survey.loops) },
    Figure { name: "keys_needed", measure: |survey| Some(survey.keys_needed) },
    Figure { name: "route_length", measure: |survey| (survey.route.len() as u32).checked_sub(1) },
    Figure { name: "farthest_zone", measure: |survey| (!survey.route.is_empty()).then(|| survey.farthest_zone()) },
];

/// In the order of `FIGURES`.
pub type Values = [Option<u32>; FIGURES.len()];

pub fn measure(survey: &Survey) -> Values {
    FIGURES.map(|figure| (figure.measure)(survey))
}

pub fn named<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = (&'static str, T)> {
    FIGURES.iter().map(|figure| figure.name).zip(values)
}
