//! Refusing things that a game would take for keys or gates, in a recipe that has real ones.

use super::options::values_when_read;
use super::setting::Setting;
use super::steps::{Action, Stage, Step};
use crate::analysis::{GATE, KEY};
use crate::mistake::{Checked, Word, refuse};

/// What some steps may put in one level.
#[derive(Clone, Copy, Default)]
struct Locks<'a> {
    has_gates: bool,
    /// A step that places things of the kind `key` or `gate` by themselves, with that kind.
    lookalike: Option<(&'a Step, &'a str)>,
}

pub fn refuse_stray_keys(steps: &[Step]) -> Checked<()> {
    locks_of_all(steps).map(drop)
}

fn locks_of_all(steps: &[Step]) -> Checked<Locks<'_>> {
    let mut so_far = Locks::default();
    for step in steps {
        let locks = locks_of(step)?;
        refuse_together(so_far, locks)?;
        refuse_together(locks, so_far)?;
        so_far = so_far.or(locks);
    }
    Ok(so_far)
}

fn locks_of(step: &Step) -> Checked<Locks<'_>> {
    if step.repeat.high == 0.0 || step.odds.high == 0.0 {
        return Ok(Locks::default());
    }
    match &step.action {
        Action::Stage(stage, settings) => locks_of_stage(step, stage, settings),
        Action::Group(steps, ..) => locks_of_all(steps),
        // One alternative's keys do not meet another's gates.
        Action::OneOf(steps, _) => steps.iter().try_fold(Locks::default(), |any, step| Ok(any.or(locks_of(step)?))),
    }
}

fn locks_of_stage<'a>(step: &'a Step, stage: &Stage, settings: &'a [(Setting, u64)]) -> Checked<Locks<'a>> {
    let has_gates = (stage.manner().places_gates)(&values_when_read(settings)?);
    let mut locks = Locks { has_gates, lookalike: None };
    for (option, (setting, _)) in stage.options().zip(settings) {
        if let Some(kind) = setting.names().find(|kind| option.name == "kind" && [KEY, GATE].contains(kind)) {
            locks.lookalike = Some((step, kind));
        }
    }
    Ok(locks)
}

fn refuse_together(gates: Locks, things: Locks) -> Checked<()> {
    if let (true, Some((step, kind))) = (gates.has_gates, things.lookalike) {
        refuse!(
            step.place,
            "{} places things of kind \"{kind}\" that would belong to none of this recipe's gates; \
             give them another kind, such as \"spare_{kind}\"",
            Word(&step.name)
        );
    }
    Ok(())
}

impl Locks<'_> {
    fn or(self, other: Self) -> Self {
        Self { has_gates: self.has_gates || other.has_gates, lookalike: self.lookalike.or(other.lookalike) }
    }
}
