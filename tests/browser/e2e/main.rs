//! What a person can do with the page, one topic a file.

mod autoplay;
mod axe;
mod boards;
mod console;
mod crashing;
mod cube;
mod drawing;
mod embedding;
mod explaining;
mod files;
mod harness;
mod hearing;
mod keeping;
mod keyboard;
mod languages;
mod look;
mod manual;
mod monkey;
mod newcomer;
mod no_script;
mod no_script_games;
mod packaged;
mod phone;
mod playing;
mod presenting;
mod puzzles;
mod reach;
mod rules;
mod selecting;
mod sharing;
mod starting;
mod studying;
mod tabs;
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
        boards::JOURNEYS,
        tabs::JOURNEYS,
        sharing::JOURNEYS,
        presenting::JOURNEYS,
        embedding::JOURNEYS,
        files::JOURNEYS,
        selecting::JOURNEYS,
        cube::JOURNEYS,
        languages::JOURNEYS,
        autoplay::JOURNEYS,
        keyboard::JOURNEYS,
        explaining::JOURNEYS,
        studying::JOURNEYS,
        puzzles::JOURNEYS,
        hearing::JOURNEYS,
        axe::JOURNEYS,
        look::JOURNEYS,
        console::JOURNEYS,
        manual::JOURNEYS,
        rules::JOURNEYS,
        packaged::JOURNEYS,
        no_script::JOURNEYS,
        no_script_games::JOURNEYS,
        newcomer::JOURNEYS,
        reach::JOURNEYS,
        phone::JOURNEYS,
        crashing::JOURNEYS,
        monkey::JOURNEYS,
        harness::JOURNEYS,
    ])
}
