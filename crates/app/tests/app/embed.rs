//! The app as an embed.

use std::sync::Arc;

use crate::support::*;
use fastrand::Rng;
use life::{Pattern, Shape};

const GLIDER_RLE: &str = "bo$2bo$3o!";

fn text(pattern: &str) -> Embed {
    Embed { source: EmbedSource::Bytes(pattern.as_bytes().into()), ..Embed::default() }
}

fn link(fragment: &str) -> Tab {
    Tab::embed(Embed::of_fragment(fragment).unwrap())
}

fn shown(tab: &Tab) -> &Bar {
    tab.frame.embed.as_ref().unwrap()
}

fn in_view(tab: &Tab) -> usize {
    tab.frame.board.picture.dots().iter().filter(|&&dot| dot).count()
}

/// The generation at the start, and after each of so many pauses.
fn generations(tab: &mut Tab, pause: f64, count: usize) -> Vec<u64> {
    let first = tab.state().generation;
    let later = (0..count).map(|_| {
        tab.pass(pause);
        tab.state().generation
    });
    [first].into_iter().chain(later).collect()
}

#[test]
fn a_speed_is_in_generations_a_second_whatever_the_slider_has() {
    for (speed, in_ten_seconds) in
        [("0.5", 5), ("7", 70), ("20", 200), ("60", 600), ("1000", 10_000)]
    {
        let mut tab = link(&format!("#embed&play&speed={speed}&pattern=3o!"));
        let seen = generations(&mut tab, 10_001.0, 1);
        assert!(
            seen[0] == 0 && seen[1].abs_diff(in_ten_seconds) <= in_ten_seconds / 500,
            "{speed}"
        );
    }
}

#[test]
fn a_loop_starts_again_from_the_pattern_or_from_the_last_edit() {
    let start = State::empty(Shape::Torus, 9, 9).with(1, 1, GLIDER).after(50);
    let code = start.pattern().to_code();
    let mut tab = link(&format!("#embed&play&speed=1&loop=3&pattern={code}"));
    for step in 1..8 {
        tab.pass(1000.0);
        assert_eq!(tab.state(), start.after(step % 3));
    }
    tab.check(7, 2);
    let edited = start.next().with(7, 2, "O");
    for step in 1..8 {
        tab.pass(1000.0);
        assert_eq!(tab.state(), edited.after(step % 3));
    }
    assert_eq!(tab.frame.notice, "");
}

#[test]
fn lifeviewers_commands_are_obeyed_unless_an_option_says_otherwise() {
    let post = text("3o!\n#C [[ AUTOSTART GPS 2 STEP 3 LOOP 12 ]]");
    assert_eq!(generations(&mut Tab::embed(post.clone()), 500.0, 5), [0, 3, 6, 9, 0, 3]);
    let options = PlayOptions {
        speed: Some("2".into()),
        loop_after: Some("3".into()),
        ..PlayOptions::default()
    };
    let mut overruled = Tab::embed(Embed { options, ..post });
    assert_eq!(generations(&mut overruled, 500.0, 4), [0, 1, 2, 0, 1]);
    assert!(!Tab::embed(text("3o!\n#C [[ GPS 2 ]]")).frame.autoplay);
}

#[test]
fn it_rests_out_of_sight_and_has_nothing_to_store_or_work_out() {
    let mut tab = link("#embed&play&speed=1&pattern=b2o$2o$bo!");
    for away in [Host::OnScreen, Host::Visible] {
        let before = tab.state();
        tab.begin(away(false));
        assert_eq!((tab.due(Timer::Step), tab.app.pending_work()), (None, None));
        assert_eq!(tab.due(Timer::Save), None);
        tab.pass(60_000.0);
        tab.begin(away(true));
        assert_eq!(tab.pass(0.0).generation, (before.generation + 1).to_string());
        assert_eq!(tab.app.pending_work(), None);
    }
}

#[test]
fn under_reduced_motion_only_the_visitor_starts_it() {
    let mut tab = Tab::embed(Embed::default());
    tab.send(Host::ReducedMotion(true));
    assert!(!tab.send(text("3o! [[ AUTOSTART ]]")).autoplay);
    assert!(tab.press("p").autoplay);
}

#[test]
fn the_view_holds_what_a_pattern_will_do() {
    let pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!";
    for (pattern, steps) in [(GLIDER_RLE, 300), (pentadecathlon, 15), ("b2o$2o$bo!", 30)] {
        let mut tab = Tab::embed(text(pattern));
        for _ in 0..steps {
            assert!(tab.press("n").board.overview.is_none());
            assert_eq!(in_view(&tab), tab.state().cells.len(), "{pattern}");
        }
    }
}

#[test]
fn a_ship_stays_in_view_in_any_world_and_any_room() {
    for rule in ["B3/S23:T12,12", "B3/S23:T60,60", "B3/S23:T200,200", "B3/S23:T0,70"] {
        let mut tab = Tab::embed(Embed { rule: Some(rule.into()), ..text(GLIDER_RLE) });
        for step in 0..150 {
            assert!(step > 60 || tab.frame.board.overview.is_none(), "{rule}");
            assert_eq!(in_view(&tab), 5, "{rule}");
            tab.press("n");
        }
    }
    let mut tab = Tab::embed(Embed::default());
    tab.send(Host::Resize([138, 66]));
    assert!(tab.send(text(GLIDER_RLE)).board.overview.is_none());
}

#[test]
fn zooming_in_keeps_to_the_cells_and_fit_leads_back() {
    let gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
               10bo5bo7bo$11bo3bo$12b2o!";
    for pattern in [gun, "2o$2o40$60b2o$60b2o!", "2o$2o900$900b2o$900b2o!", GLIDER_RLE] {
        let mut tab = Tab::embed(Embed::default());
        tab.send(Host::Resize([388, 247]));
        tab.send(text(pattern));
        let window = tab.window();
        for click in 0..20 {
            tab.send(View::Zoom(1, Anchor::LiveCells));
            assert!(in_view(&tab) > 0, "{pattern} after {click}");
        }
        tab.send(View::Fit);
        assert_eq!(tab.window(), window, "{pattern}");
    }
}

#[test]
fn a_ship_is_followed_through_the_zoom_buttons() {
    for steps in [-2, 1] {
        let mut tab = Tab::embed(text(GLIDER_RLE));
        tab.send(View::Zoom(steps, Anchor::LiveCells));
        for _ in 0..400 {
            tab.press("n");
        }
        assert_eq!(in_view(&tab), 5);
    }
}

#[test]
fn reset_is_announced() {
    let mut tab = Tab::embed(text(GLIDER_RLE));
    tab.press("n");
    tab.pass(1000.0);
    tab.send(Play::Reset);
    assert_eq!(tab.pass(1000.0).announcement, "Generation 0: 5 alive.");
}

#[test]
fn off_overrules_a_script() {
    let value = "3o!%20[[%20AUTOSTART%20GPS%201%20LOOP%202%20]]";
    assert!(!link(&format!("#embed&play=off&pattern={value}")).frame.autoplay);
    let mut tab = link(&format!("#embed&loop=off&pattern={value}"));
    assert_eq!(generations(&mut tab, 1000.0, 3), [0, 1, 2, 3]);
}

#[test]
fn reset_goes_back_to_the_hosts_pattern_and_undo_no_further() {
    let mut tab = Tab::embed(text(GLIDER_RLE));
    let (start, window) = (tab.state(), tab.window());
    assert!(!tab.frame.can_undo);
    tab.check(0, 0);
    tab.press("n = =");
    let played = tab.state();
    tab.send(Play::Reset);
    assert_eq!((tab.state(), tab.window()), (start, window));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), played);
}

#[test]
fn only_another_pattern_rule_or_world_restarts_it() {
    let mut embedding = text("3o!");
    let mut tab = Tab::embed(embedding.clone());
    tab.press("n");
    embedding.options.play = Some(String::new());
    let frame = tab.send(embedding.clone());
    assert_eq!((frame.autoplay, &*frame.generation), (true, "1"));
    tab.press("p");
    embedding.is_readonly = true;
    assert!(!tab.send(embedding.clone()).autoplay);
    embedding.rule = Some("B36/S23".into());
    assert_eq!(tab.send(embedding).generation, "0");

    let game = Pattern::parse(b"3o!").unwrap();
    for _ in 0..2 {
        let source = EmbedSource::Game(Arc::new(game.clone()));
        tab.send(Embed { source, ..Embed::default() });
        assert_eq!(tab.press("n").generation, "1");
    }
}

#[test]
fn a_world_is_made_around_the_pattern() {
    for (rule, world, expected) in [
        (None, Some("torus"), "T12,12"),
        (None, Some(" Bounded"), "P12,12"),
        (None, Some("cube"), "cube12"),
        (Some("B3/S23:K30*,20"), Some("torus"), "K30*,20"),
    ] {
        let (rule, world) = (rule.map(String::from), world.map(String::from));
        let mut tab = Tab::embed(Embed { rule, world, ..text("3o!") });
        assert_eq!(tab.state().world.to_string(), expected);
        assert_eq!(tab.press("n n n").population, "3", "it is clear of the edges");
    }
    let tab = Tab::embed(Embed { rule: Some("B3/S23:T2,2".into()), ..text("3o!") });
    assert!(shown(&tab).remarks.starts_with("1 live cell does not fit"));
}

#[test]
fn what_cannot_be_shown_says_why_until_it_is_mended() {
    let unreachable = EmbedSource::Unreachable("gun.rle".into());
    for (embedding, cause) in [
        (text("x = 3, y = 1\n2o?!"), "Line 2"),
        (Embed { rule: Some("B9".into()), ..text("3o!") }, "9 live neighbours"),
        (Embed { world: Some("moon".into()), ..text("3o!") }, "no world called moon"),
        (Embed { source: unreachable, ..text("") }, "gun.rle could not be loaded"),
        (Embed::of_fragment("#embed&play&patt").unwrap(), "cut off"),
    ] {
        let mut tab = Tab::embed(embedding);
        assert!(shown(&tab).absence.as_ref().unwrap().contains(cause), "{:?}", shown(&tab));
        tab.send(text("3o!"));
        assert_eq!((&shown(&tab).absence, in_view(&tab)), (&None, 3));
    }
    let tab = link("#embed&speed=fast&loop=-1&pattern=3o!");
    assert!(shown(&tab).remarks.contains("The speed") && shown(&tab).remarks.contains("the loop"));
    assert_eq!(in_view(&tab), 3);
}

#[test]
fn its_link_leads_to_the_board_as_it_is() {
    let mut tab = Tab::embed(text(GLIDER_RLE));
    tab.press("n n");
    tab.check(0, 0);
    tab.send(Host::RenewLink);
    let mut full_app = Tab::new();
    full_app.send(Host::Navigate(shown(&tab).fragment.as_deref().unwrap().into()));
    assert_eq!(full_app.state(), tab.state());
}

/// What the listeners of an embed can send.
fn can_reach_embed(command: &Command) -> bool {
    use Command as C;
    match command {
        C::Edit(Edit::Clear) => false,
        C::Edit(_) | C::Tools(_) | C::Pointing(_) | C::View(_) | C::Read(_) => true,
        _ => matches!(command, C::Host(Host::Resize(_)) | C::Settings(Settings::Toggle(_))),
    }
}

#[test]
fn nothing_that_a_visitor_does_changes_a_readonly_board() {
    let mut edits = 0;
    for (seed, world) in seeds(30).zip(["infinite", "torus", "cube"].into_iter().cycle()) {
        let embedding = Embed { world: Some(world.into()), ..text(GLIDER_RLE) };
        let mut open = Tab::embed(embedding.clone());
        let mut closed = Tab::embed(Embed { is_readonly: true, ..embedding });
        let (start, mut random) = (closed.state(), Rng::with_seed(seed));
        for command in (0..200).map(|_| any_command(&mut random)).filter(can_reach_embed) {
            open.begin(command.clone());
            closed.begin(command.clone());
            assert_eq!(closed.state(), start, "seed {seed}: {command:?}");
            assert!(open.frame.board.tool.is_none(), "seed {seed}: {command:?}");
        }
        edits += usize::from(open.state() != start);
    }
    assert!(edits > 20, "the same commands change a board that is not readonly");
    assert!(!Command::from(Tools::Copy).suits_embed());
}

#[test]
fn cells_that_the_host_s_world_cuts_off_are_not_blamed_on_the_pattern() {
    let source = EmbedSource::Bytes(b"100o!"[..].into());
    let tab = Tab::embed(Embed { source, world: Some("cube".into()), ..Embed::default() });
    let remarks = &tab.frame.embed.as_ref().unwrap().remarks;
    assert!(remarks.starts_with("36 live cells do not fit the world that this page asks for"));
}

#[test]
fn an_edit_that_a_readonly_board_ignores_leaves_its_notice() {
    for edit in [Edit::Set { dot: at(1, 1), alive: true }, Edit::Undo] {
        let mut tab = Tab::embed(Embed { is_readonly: true, ..text(GLIDER_RLE) });
        let notice = tab.press("r").notice.clone();
        assert!(notice.starts_with("Row "), "{notice}");
        assert_eq!(tab.send(edit).notice, notice);
    }
}
