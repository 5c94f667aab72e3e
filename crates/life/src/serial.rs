//! Serde's traits, for the types that cannot derive them. They carry work to another thread and
//! back, and may change with any release. To store a pattern, use [`Pattern::to_code`].

use std::rc::Rc;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cells, Census, Grid, Identity, Object, Pattern, Point, Rect, Snapshot, Theme, World};

fn code_of(snapshot: Snapshot) -> String {
    Pattern::from(snapshot).to_quick_code()
}

fn from_code<E: serde::de::Error>(code: &str) -> Result<Snapshot, E> {
    Ok(Pattern::from_code_within(code, usize::MAX).map_err(E::custom)?.snapshot)
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        code_of(Snapshot::new(self.clone(), World::INFINITE)).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(from_code(&String::deserialize(from)?)?.cells.occupied().clone())
    }
}

/// The cells go apart from the game, since a code may have none outside its world.
impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (code_of(self.with_cells(Grid::default())), self.cells.planes()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (game, planes) = <(String, Vec<Cells>)>::deserialize(from)?;
        let cells = Grid::from_planes(planes).map_err(D::Error::custom)?;
        Ok(Self { cells, ..from_code(&game)? })
    }
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Theme {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unknown theme"))
    }
}

/// An object, with the index of its identity.
type Listed = (usize, Rect, Point, u64);

/// Thousands of objects share an identity, which is written once.
impl Serialize for Census {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut identities = IndexMap::<_, &Identity, RandomState>::default();
        let mut listed: Vec<Listed> = Vec::new();
        for Object { identity, bounds, cell, population } in &self.objects {
            let index = identities.insert_full(Rc::as_ptr(identity), identity).0;
            listed.push((index, *bounds, *cell, *population));
        }
        (Vec::from_iter(identities.into_values()), listed).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Census {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (identities, listed) = <(Vec<Identity>, Vec<Listed>)>::deserialize(from)?;
        let identities = Vec::from_iter(identities.into_iter().map(Rc::new));
        let object = |(index, bounds, cell, population): Listed| {
            Some(Object { identity: Rc::clone(identities.get(index)?), bounds, cell, population })
        };
        let objects = listed.into_iter().map(object).collect::<Option<_>>();
        Ok(Self { objects: objects.ok_or_else(|| D::Error::custom("unknown identity"))? })
    }
}
