//! Reading and writing pattern files.

mod code;
mod encodings;
mod informal;
mod placed;
mod read;
mod refused;
mod viewer;
mod warned;
mod written;
