//! What a person can do with the page, one topic a file.

mod autoplay;
mod console;
mod harness;
mod keyboard;
mod look;
mod playing;
mod starting;

fn main() -> std::process::ExitCode {
    browser::run(&[
        starting::JOURNEYS,
        playing::JOURNEYS,
        autoplay::JOURNEYS,
        keyboard::JOURNEYS,
        look::JOURNEYS,
        console::JOURNEYS,
        harness::JOURNEYS,
    ])
}
