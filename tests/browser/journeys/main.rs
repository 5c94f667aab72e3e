//! What a person can do with the page, one topic a file.

mod autoplay;
mod console;
mod drawing;
mod files;
mod harness;
mod keeping;
mod keyboard;
mod look;
mod playing;
mod selecting;
mod sharing;
mod starting;
mod time;
mod view;
mod world;

fn main() -> std::process::ExitCode {
    browser::run(&[
        starting::JOURNEYS,
        playing::JOURNEYS,
        drawing::JOURNEYS,
        world::JOURNEYS,
        view::JOURNEYS,
        time::JOURNEYS,
        keeping::JOURNEYS,
        sharing::JOURNEYS,
        files::JOURNEYS,
        selecting::JOURNEYS,
        autoplay::JOURNEYS,
        keyboard::JOURNEYS,
        look::JOURNEYS,
        console::JOURNEYS,
        harness::JOURNEYS,
    ])
}
