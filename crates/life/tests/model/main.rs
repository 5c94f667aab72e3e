//! The model's integration tests, linked as one binary.

mod animation;
mod board;
mod borders;
mod cells;
mod census;
mod clones;
mod cube;
mod engine_selection;
mod engines;
mod formats;
mod hashlife;
mod identities;
mod jumps;
mod limits;
mod processor;
mod profile;
mod rules;
mod shapes;
mod size_checks;
mod sizes;
mod slices;
mod soups;
mod support;
mod verdict;
mod why;
mod worlds;
