//! The ways in which a level can break a promise, and what to tell the recipe's author of each.

/// A broken promise. Where a level has several, the first is reported, as it is the likeliest cause of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    GraphGateStaysShut,
    GraphHidesWayDown,
    LostStairs,
    SecondStairs,
    LostGate,
    StrayKey,
    BlockedWay,
    NoWayDown,
    WayDownIsShut,
    KeyOutOfReach,
    UselessGate,
    ThingTooNear,
    LooseFloor,
}

impl Breach {
    const ALL: [Self; 13] = [
        Self::GraphGateStaysShut,
        Self::GraphHidesWayDown,
        Self::LostStairs,
        Self::SecondStairs,
        Self::LostGate,
        Self::StrayKey,
        Self::BlockedWay,
        Self::NoWayDown,
        Self::WayDownIsShut,
        Self::KeyOutOfReach,
        Self::UselessGate,
        Self::ThingTooNear,
        Self::LooseFloor,
    ];

    /// Whether a graph of rooms made the promise.
    pub fn is_of_a_graph(self) -> bool {
        matches!(self, Self::GraphGateStaysShut | Self::GraphHidesWayDown)
    }

    /// What was wrong with the level.
    pub fn description(self) -> &'static str {
        match self {
            Self::GraphGateStaysShut => "the player came to a gate whose key was out of reach",
            Self::GraphHidesWayDown => "the way down was behind a secret door",
            Self::LostStairs => "the up or the down stairs were gone",
            Self::SecondStairs => "the level had a second pair of stairs",
            Self::LostGate => "a gate or its key was gone",
            Self::StrayKey => "a key opened no gate",
            Self::BlockedWay => "furniture cut off some floor, stood in a doorway, or could not be walked up to",
            Self::NoWayDown => "the way down was cut off",
            Self::WayDownIsShut => "the way down needed a secret door, or a gate with no key in reach",
            Self::KeyOutOfReach => "a gate or its key was out of reach",
            Self::UselessGate => "there was a way round a gate",
            Self::ThingTooNear => "a thing was nearer to the up stairs than its from_start allows",
            Self::LooseFloor => "some of a cave was not joined to the floor that it grew from",
        }
    }

    /// What to do where moving a stage is not the answer: no later stage spoilt the level, or none can be moved.
    pub fn advice(self) -> &'static str {
        match self {
            Self::GraphGateStaysShut => "have the up stairs in the graph's start room, or use fewer graphs with gates",
            Self::GraphHidesWayDown => {
                "give the graph's rooms the up and down stairs, or use fewer graphs with secret doors"
            }
            Self::StrayKey => "give things of your own another kind than \"key\"",
            Self::BlockedWay => "run furnish after the stages that dig, or that add doors or terrain",
            Self::NoWayDown | Self::LooseFloor => "join the level with connect",
            Self::WayDownIsShut | Self::KeyOutOfReach => {
                "keep secret doors and keyless gates to side rooms, and place the stairs with add_stairs, which avoids them"
            }
            Self::LostStairs | Self::SecondStairs | Self::LostGate | Self::UselessGate | Self::ThingTooNear => {
                "run the stages that dig or place vaults before those that place stairs, gates and things"
            }
        }
    }
}

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breaches(u32);

impl Breaches {
    pub fn contains(self, breach: Breach) -> bool {
        self.0 >> breach as u32 & 1 != 0
    }

    pub fn add_if(&mut self, is_broken: bool, breach: Breach) {
        self.0 |= u32::from(is_broken) << breach as u32;
    }

    pub fn remove(&mut self, breach: Breach) {
        self.0 &= !(1 << breach as u32);
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// The one to report.
    pub fn first(self) -> Option<Breach> {
        Breach::ALL.into_iter().find(|&breach| self.contains(breach))
    }
}
