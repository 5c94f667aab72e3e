//! What the browser offers beyond the document.

pub mod address;
pub mod catalogues;
pub mod clipboard;
pub mod crash_mark;
pub mod database;
pub mod device;
pub mod double_click;
pub mod files;
pub mod full_screen;
pub mod navigator;
pub mod numbers;
pub mod pixels;
pub mod rule_module;
pub mod sound;
pub mod storage;
pub mod workers;
