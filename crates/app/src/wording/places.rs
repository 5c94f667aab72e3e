//! What Find a place looks for, and what it has found, in words.

use life::limits::PLACE_GENERATIONS;
use life::{Object, Place, PlaceOutcome, Places};

use super::objects::{ash, object_name};
use crate::message::Message;

/// Which outcomes are lit.
#[derive(Clone, Default, PartialEq)]
pub enum PlaceFilter {
    /// The first of those two that has any finds.
    #[default]
    SurvivesOrDies,
    Survives,
    Dies,
    Absorbed,
    /// An object's key, and its name.
    Leaves(String, Message),
}

impl PlaceFilter {
    pub const FIXED: [Self; 4] = [Self::SurvivesOrDies, Self::Survives, Self::Dies, Self::Absorbed];

    /// The filter for the object that is left, if one is.
    pub fn of_object(outcome: &PlaceOutcome) -> Option<Self> {
        let PlaceOutcome::Leaves(census) = outcome else { return None };
        let Object { identity, population, .. } = census.objects.first()?;
        Some(Self::Leaves(identity.key().into(), object_name(identity, *population)))
    }

    /// What it comes to for these finds. A stamp that can survive dies at far more places.
    pub fn for_finds(&self, found: &[Place]) -> &Self {
        let has_finds = |filter: &&Self| found.iter().any(|place| filter.admits(&place.outcome));
        let best = [&Self::Survives, &Self::Dies].into_iter().find(has_finds);
        best.filter(|_| *self == Self::SurvivesOrDies).unwrap_or(self)
    }

    pub fn admits(&self, outcome: &PlaceOutcome) -> bool {
        match outcome {
            PlaceOutcome::Survives | PlaceOutcome::SurvivesWithMore => {
                matches!(self, Self::Survives)
            }
            PlaceOutcome::Dies => matches!(self, Self::Dies),
            PlaceOutcome::Absorbed => matches!(self, Self::Absorbed),
            PlaceOutcome::Leaves(_) => Self::of_object(outcome).as_ref() == Some(self),
        }
    }

    pub fn name(&self) -> Message {
        match self {
            Self::SurvivesOrDies => Message::PlaceSurvivesOrDies,
            Self::Survives => Message::PlaceSurvives,
            Self::Dies => Message::PlaceDies,
            Self::Absorbed => Message::PlaceAbsorbed,
            Self::Leaves(_, name) => Message::PlaceLeaves { objects: name.clone().into() },
        }
    }
}

/// The find with this number, of `count`.
pub fn place(place: &Place, number: usize, count: usize) -> Message {
    let outcome = match &place.outcome {
        PlaceOutcome::Survives => Message::PlaceSurvives,
        PlaceOutcome::SurvivesWithMore => Message::PlaceSurvivesWithMore,
        PlaceOutcome::Dies => Message::PlaceDies,
        PlaceOutcome::Absorbed => Message::PlaceAbsorbed,
        PlaceOutcome::Leaves(census) => Message::PlaceLeaves { objects: ash(census, 1) },
    };
    Message::PlaceNumber { number, count, outcome: outcome.into() }
}

/// That there are so many finds. If there are none, it says what was tried.
pub fn places(answer: &Places, count: usize, filter: &PlaceFilter) -> Message {
    let (&Places { reach, tried, unsettled, gave_up, .. }, outcome) =
        (answer, filter.name().into());
    let finding = match count {
        1.. => Some(Message::PlacesFound { outcome, count }),
        _ if gave_up => None,
        _ => Some(Message::PlacesNone { outcome, reach, generations: PLACE_GENERATIONS }),
    };
    let gave_up = gave_up.then_some(Message::PlacesGaveUp { tried });
    let unsettled =
        (count == 0 && unsettled > 0).then_some(Message::PlacesUnsettled { count: unsettled });
    Message::joined([finding, gave_up, unsettled].into_iter().flatten())
}
