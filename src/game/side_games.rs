//! Other games with a deck's cards, such as Planet with Set's.

use std::{fmt::Debug, sync::Arc};

use super::{Rules, screens::Play, teacher::Teaching};

/// A deck whose cards play other games too.
pub trait SideGames {
    /// Each game that its cards can play.
    fn all(&self) -> Vec<Arc<dyn SideGame>>;
}

/// One such game. Its rules, its teacher's page and its screen take the place of the deck's own.
pub trait SideGame: Rules + Teaching + Play + Debug + Send + Sync {
    /// What users ask for it by. It also names its kind of worksheet, and the messages
    /// `title-WORD` and `pack-plan-WORD`.
    fn word(&self) -> &'static str;
}
