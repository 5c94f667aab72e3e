//! Reading and writing pattern files.

mod arrival;
mod code;
mod encodings;
mod informal;
mod pictures;
mod placed;
mod read;
mod refused;
mod states;
mod viewer;
mod warned;
mod written;
