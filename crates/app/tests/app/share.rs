//! Links and codes.

use crate::support::*;
use app::Effect;
use life::Shape;

fn shared() -> State {
    State::empty(Shape::Torus, 20, 9).with(3, 3, GLIDER).after(7)
}

fn copied(tab: &mut Tab) -> String {
    match &tab.send(Share::Send(Form::Link.into())).effects[..] {
        [Effect::Copy(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    }
}

fn fragment() -> String {
    copied(&mut Tab::showing(&shared())).strip_prefix(ADDRESS).unwrap().into()
}

/// A tab with a board of its own, and that board.
fn visitor() -> (Tab, State) {
    let mut tab = Tab::new();
    tab.drag(&[(1, 1), (3, 1)]);
    tab.reload();
    let own = tab.state();
    (tab, own)
}

#[test]
fn a_link_opens_paused_and_the_visitors_board_is_kept_once() {
    let (mut tab, _) = visitor();
    tab.send(Play::Autoplay(true));
    let own = tab.state();
    for _ in 0..2 {
        assert!(!tab.send(Host::Navigate(fragment())).autoplay);
        assert_eq!(tab.state(), shared());
        tab.pass(1000.0);
        assert_eq!(tab.browser.recent(), std::slice::from_ref(&own));
    }
}

#[test]
fn a_reload_brings_the_edits_and_not_the_link() {
    let mut tab = Tab::new();
    assert_eq!(tab.send(Host::Navigate(fragment())).effects, [Effect::ForgetLink]);
    tab.reload();
    assert_eq!((tab.state(), tab.names()), (shared(), vec![]));
    tab.check(0, 0);
    tab.reload();
    assert_eq!(tab.state(), shared().with(0, 0, "O"));
}

#[test]
fn a_file_shares_a_code_and_any_copy_opens_a_code_or_a_link() {
    let mut file = Tab::open_at(&Browser::default(), None);
    file.send(Files::Open(format!("{ADDRESS}{}", fragment()).into()));
    let code = copied(&mut file);
    assert!(code.starts_with("life1."));
    assert!(file.send(Host::Copied(true)).notice.starts_with("Code copied"));
    let mut tab = Tab::new();
    tab.send(Files::Open(format!(" {}\r\n{}\n", &code[..20], &code[20..]).into()));
    assert_eq!(tab.state(), shared());
}

#[test]
fn a_link_stays_on_show_for_as_long_as_it_is_true() {
    let mut tab = Tab::showing(&shared());
    let link = format!("{ADDRESS}{}", fragment());
    assert_eq!(
        tab.send(Share::Send(Form::ShareSheet.into())).effects,
        [Effect::Share(link.clone())]
    );
    let frame = tab.send(Host::Copied(false));
    assert!(frame.notice.starts_with("The browser would not copy it"));
    assert_eq!(frame.link, Some(link));
    assert_eq!(tab.send(Play::Next).link, None);
}

#[test]
fn a_link_that_must_be_copied_by_hand_stays_for_as_long_as_that_is_said() {
    let mut tab = Tab::showing(&shared());
    tab.press("p");
    let link = Some(copied(&mut tab));
    tab.pass(1500.0);
    tab.send(Host::Copied(false));
    let frame = tab.pass(5000.0);
    assert!(frame.notice.contains("from its box") && frame.link == link);
    let frame = tab.check(0, 0);
    assert!(frame.notice.is_empty() && frame.link.is_none());
}

#[test]
fn a_link_cut_off_anywhere_is_told_and_changes_nothing() {
    let ((mut tab, own), fragment) = (visitor(), fragment());
    let items = tab.browser.database.items();
    for cut in (2..fragment.len()).map(|length| &fragment[..length]) {
        // Pasted, less than the whole mark is only a comment line.
        let pasted = cut.contains('=').then(|| Files::Open(cut.into()));
        for command in
            mixed![Host::Navigate(cut.into())].into_iter().chain(pasted.map(Command::Files))
        {
            assert!(tab.send(command).problem.contains("cut off or damaged"), "{cut}");
            tab.pass(1000.0);
            assert_eq!((&tab.state(), &tab.browser.database.items()), (&own, &items));
        }
    }
}

#[test]
fn other_fragments_are_left_alone() {
    for fragment in ["", "#", "#help", "#patterns"] {
        let mut tab = Tab::new();
        let frame = tab.send(Host::Navigate(fragment.into()));
        assert!(frame.problem.is_empty() && frame.effects.is_empty(), "{fragment}");
    }
}

#[test]
fn a_board_too_large_for_a_link_is_told_so() {
    let mut tab = Tab::showing(&shared());
    tab.enter(field::WIDTH, 1000);
    tab.enter(field::HEIGHT, 1000);
    assert!(copied(&mut tab).len() < 200, "empty space costs nothing");
    tab.send(View::Fit);
    tab.send(Files::Random);
    let frame = tab.send(Share::Send(Form::Link.into()));
    assert!(frame.problem.starts_with("This board is too large for a link"));
    assert!(frame.effects.is_empty() && frame.link.is_none());
}

#[test]
fn the_link_and_the_embed_code_on_show_keep_up_with_their_options() {
    let mut tab = Tab::showing(&shared());
    tab.open_panel(Panel::Share);
    tab.send(Share::Send(Form::Iframe.into()));
    tab.send(Share::Send(Form::Link.into()));
    let options = ShareOptions { form: Form::Iframe, plays: true, loop_after: "30".into() };
    for (command, option) in [
        (Share::SetOptions(options).into(), "loop=30"),
        (field::SPEED.enter("29"), "speed=62914560"),
    ] {
        let frame = tab.send(command);
        let (link, code) = (frame.link.as_ref().unwrap(), &frame.embed_code.as_ref().unwrap().html);
        assert!(link.contains(option) && code.contains(option), "{link}");
        assert!(code.starts_with("<iframe"));
    }
}

#[test]
fn a_link_goes_with_its_board_though_the_share_sheet_never_answered() {
    let mut tab = Tab::showing(&shared());
    assert!(tab.send(Share::Send(Form::ShareSheet.into())).link.is_some());
    assert_eq!(tab.send(Files::OpenStarter(0)).link, None);
}
