//! Serde's traits, for the types that cannot derive them. They carry work to another thread and
//! back, and may change with any release. To store a pattern, use [`Pattern::to_code`].

use std::rc::Rc;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Census, Grid, Identity, Object, Pattern, Point, Rect, Snapshot, Symmetry, Theme};

/// The game goes as the code of an empty board, and its cells after it.
impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let game = Pattern::from(self.with_cells(Grid::default())).to_code();
        (game, &self.cells).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (game, cells) = <(String, Grid)>::deserialize(from)?;
        Ok(Self { cells, ..Pattern::from_code(&game).map_err(D::Error::custom)?.snapshot })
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

impl Serialize for Symmetry {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Symmetry {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unknown symmetry"))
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
