//! Cells on their way to another thread: their arrays as they are, which takes no time to read.

use std::sync::Arc;

use bytemuck::allocation::pod_collect_to_vec;
use bytemuck::cast_slice;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

use super::set::Squares;
use super::{Cells, Id, Root};

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Squares { population, bounds, root, nodes, leaves } = &*self.0;
        let [nodes, leaves] = [cast_slice(nodes), cast_slice(leaves)].map(Bytes::new);
        (population, bounds, root.id.0, root.level, nodes, leaves).serialize(to)
    }
}

/// Nothing is checked, so cells from any other source than [`Serialize`] may panic when used.
impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (population, bounds, id, level, nodes, leaves): (_, _, _, _, ByteBuf, ByteBuf) =
            Deserialize::deserialize(from)?;
        let (nodes, leaves) = (pod_collect_to_vec(&nodes), pod_collect_to_vec(&leaves));
        let root = Root { id: Id(id), level };
        Ok(Self(Arc::new(Squares { population, bounds, root, nodes, leaves })))
    }
}
