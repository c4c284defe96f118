//! Refusals that share an error code with others, and so need words of their own.

use crate::error::Error;

/// The level is drawn again, since a vault with stairs may be there only by chance.
pub const STAIRS_ARE_TAKEN: Error = Error::UpTaken;
/// No draw would help, so the run ends.
pub const START_IS_CRAMPED: Error = Error::Recipe;

/// What an error means when it comes from this stage, if its own message would mislead.
pub fn reason_for(error: Error) -> Option<&'static str> {
    match error {
        STAIRS_ARE_TAKEN => Some(
            "a room has stairs that the level has already, from a vault, gates, secret doors or another run of a graph; \
            take them out of the room, or run the graph first and only once",
        ),
        START_IS_CRAMPED => Some(
            "up is so near the edge of the area that the start room has too little wall for its links, each as wide as \
            body; make that room larger, give it fewer links, or move up",
        ),
        _ => None,
    }
}
