//! What a person can do with the page, one topic a file.

mod accessibility;
mod analysis;
mod appearance;
mod autoplay;
mod axe;
mod basics;
mod boards;
mod console;
mod crash_recovery;
mod cube;
mod doc_examples;
mod drawing;
mod embedding;
mod explain;
mod files;
mod harness;
mod history;
mod keyboard;
mod languages;
mod layout;
mod mobile;
mod monkey;
mod no_script;
mod no_script_games;
mod onboarding;
mod packaged;
mod places;
mod posts;
mod presentation;
mod printing;
mod puzzles;
mod rules;
mod search;
mod selection;
mod sharing;
mod startup;
mod states;
mod storage;
mod tabs;
mod tracing;
mod view;
mod workers;
mod world;

fn main() -> std::process::ExitCode {
    browser::run(&[
        startup::TESTS,
        basics::TESTS,
        drawing::TESTS,
        tracing::TESTS,
        world::TESTS,
        view::TESTS,
        history::TESTS,
        storage::TESTS,
        boards::TESTS,
        tabs::TESTS,
        sharing::TESTS,
        presentation::TESTS,
        embedding::TESTS,
        files::TESTS,
        posts::TESTS,
        states::TESTS,
        selection::TESTS,
        cube::TESTS,
        languages::TESTS,
        autoplay::TESTS,
        keyboard::TESTS,
        explain::TESTS,
        analysis::TESTS,
        places::TESTS,
        workers::TESTS,
        search::TESTS,
        printing::TESTS,
        puzzles::TESTS,
        accessibility::TESTS,
        axe::TESTS,
        appearance::TESTS,
        console::TESTS,
        doc_examples::TESTS,
        rules::TESTS,
        packaged::TESTS,
        no_script::TESTS,
        no_script_games::TESTS,
        onboarding::TESTS,
        layout::TESTS,
        mobile::TESTS,
        crash_recovery::TESTS,
        monkey::TESTS,
        harness::TESTS,
    ])
}
