//! Links that say how to play and embed code, as the full page reads and writes them.

use crate::support::*;
use app::Effect;
use life::{Format, Pattern};

const POST: &str = "#N Blinker\n#C It blinks.\nx = 3, y = 1\n3o!\n#C [[ AUTOSTART GPS 2 ]]";

fn published(tab: &mut Tab, form: Form, plays: bool, loop_after: &str) -> String {
    let publication = ShareOptions { form, plays, loop_after: loop_after.into() };
    match &tab.send(Share::Send(publication)).effects[..] {
        [Effect::Copy(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    }
}

#[test]
fn a_link_plays_at_its_speed_which_never_becomes_the_visitors() {
    let mut tab = Tab::new();
    tab.enter(field::SPEED, 3);
    let frame = tab.send(Host::Navigate("#play&speed=7&pattern=3o!".into()));
    assert_eq!((frame.autoplay, &*frame.speed), (true, "7 a second"));
    assert_eq!(tab.pass(2001.0).generation, "14");
    tab.reload();
    assert_eq!((tab.field(field::SPEED), &*tab.frame.population), ("3", "3"));

    tab.send(Host::Navigate("#speed=7&later=1&pattern=3o!".into()));
    assert_eq!(tab.send(Play::ChangeSpeed(1)).speed, "10 a second");
    assert!(!tab.frame.autoplay);
}

#[test]
fn a_link_does_not_play_under_reduced_motion() {
    let mut tab = Tab::new();
    tab.send(Host::ReducedMotion(true));
    assert!(!tab.send(Host::Navigate("#play&pattern=3o!".into())).autoplay);
}

#[test]
fn a_loop_is_told_of_and_ends_on_request_or_with_its_game() {
    let looping = || {
        let mut tab = Tab::new();
        tab.send(Host::Navigate("#play&speed=1&loop=4&pattern=3o!".into()));
        assert_eq!(tab.pass(5000.0).generation, "1");
        assert_eq!(tab.frame.notice, "Autoplay starts again every 4 generations.");
        tab
    };
    let mut tab = looping();
    tab.send(Notice::Accept);
    assert_eq!((&*tab.pass(5000.0).generation.clone(), &*tab.frame.notice), ("6", ""));
    let mut tab = looping();
    tab.read("3o!");
    tab.press("p");
    assert_eq!(tab.pass(5000.0).generation, "6");
}

#[test]
fn a_visitor_is_told_of_the_loop_and_can_end_it() {
    let mut tab = Tab::new();
    tab.check(1, 1);
    let frame = tab.send(Host::Navigate("#play&loop=4&pattern=3o!".into()));
    assert!(frame.notice.contains("every 4 generations"));
    assert_eq!(frame.offer.as_deref(), Some("End the loop"));
    assert_eq!(tab.send(Notice::Accept).notice, "");
}

#[test]
fn embed_code_leaves_a_script_its_speed_and_can_keep_it_from_playing() {
    let mut tab = Tab::new();
    tab.read(POST);
    let iframe = published(&mut tab, Form::Iframe, true, "");
    assert!(iframe.contains("#embed&amp;play&amp;theme=day&amp;pattern="), "{iframe}");
    assert!(tab.send(Host::Copied(true)).notice.contains("LifeViewer"));
    let still = published(&mut tab, Form::Element, false, "");
    assert!(still.contains("<checkbox-life autoplay=\"off\" theme=\"day\">"), "{still}");
}

#[test]
fn a_bad_option_is_named_and_the_pattern_opens_all_the_same() {
    let mut tab = Tab::new();
    let frame = tab.send(Host::Navigate("#speed=NaN&loop=0&pattern=3o!".into()));
    assert!(frame.notice.contains("The speed must") && frame.notice.contains("the loop must"));
    assert_eq!(frame.population, "3");
}

#[test]
fn a_copied_link_carries_the_options_and_the_comments() {
    let mut tab = Tab::new();
    tab.read(POST);
    tab.enter(field::SPEED, 7);
    assert!(published(&mut tab, Form::Link, false, "").starts_with(&format!("{ADDRESS}#pattern=")));
    let link = published(&mut tab, Form::Link, true, "1,000");
    let fragment = link.strip_prefix(ADDRESS).unwrap();
    assert!(fragment.starts_with("#play&speed=20&loop=1000&pattern=life1."), "{link}");
    let mut friend = Tab::new();
    friend.send(Host::Navigate(fragment.into()));
    assert_eq!(friend.app.pattern(), tab.app.pattern());

    let bad = ShareOptions { form: Form::Link, plays: false, loop_after: "often".into() };
    let frame = tab.send(Share::Send(bad));
    assert!(frame.problem.contains("loop") && frame.effects.is_empty() && frame.link.is_none());
}

#[test]
fn comments_that_do_not_fit_are_left_out_and_that_is_said() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = String::from_iter((0..50_000).map(|_| random.alphanumeric()));
    let mut tab = Tab::new();
    tab.read(&format!("#N Long\n#C {noise}\n3o!"));
    let link = published(&mut tab, Form::Link, false, "");
    let about = Pattern::parse(link.as_bytes()).unwrap().about;
    assert_eq!((&*about.name, &*about.comments), ("Long", ""));
    assert!(tab.send(Host::Copied(true)).notice.ends_with("did not fit, and are left out."));
}

#[test]
fn a_script_is_out_of_the_description_in_every_export_and_does_not_start_the_page() {
    let mut tab = Tab::new();
    let frame = tab.read(POST);
    assert_eq!((&*frame.about.comments, frame.autoplay), ("It blinks.", false));
    tab.reload();
    let frame = tab.send(Files::Export(Export::Clipboard(Format::Rle)));
    assert!(
        matches!(&frame.effects[..], [Effect::Copy(it)] if it.contains("#C [[ AUTOSTART GPS 2 ]]"))
    );
}

#[test]
fn embed_code_holds_the_board_and_keeps_its_text_as_text() {
    let mut tab = Tab::new();
    tab.read("#N \"><b>&\n#C </checkbox-life><script>\nx = 3, y = 1, rule = B36/S23:T9,7\n3o!");
    tab.open_panel(Panel::Share);
    let element = published(&mut tab, Form::Element, true, "30");
    let start = format!("<script src=\"{ADDRESS}www/generated/life.js\" defer></script>\n");
    assert!(element.starts_with(
        &(start + "<checkbox-life autoplay speed=\"1\" loop=\"30\" theme=\"day\">\n")
    ));
    assert_eq!(element.matches('<').count(), 6);
    let preview = tab.frame.embed_code.clone().unwrap();
    assert_eq!(Pattern::parse(preview.text.as_bytes()).unwrap(), tab.app.pattern());

    let iframe = published(&mut tab, Form::Iframe, false, "");
    assert_eq!((iframe.matches('<').count(), iframe.matches('"').count()), (2, 12));
    let source = iframe.split('"').nth(1).unwrap().replace("&amp;", "&");
    let embed = Tab::embed(Embed::of_fragment(source.strip_prefix(ADDRESS).unwrap()).unwrap());
    assert_eq!(embed.app.pattern(), tab.app.pattern());

    tab.send(Layout::Open(Panel::World));
    assert_eq!(tab.frame.embed_code, None);
}

#[test]
fn a_copy_that_other_pages_cannot_load_says_which_file_they_need() {
    let single_file = Some("https://example.org/life.html?from=mail");
    for (address, form, source, needs_file) in [
        (None, Form::Element, "life.js\"", true),
        (None, Form::Iframe, "life.html#embed&", true),
        (single_file, Form::Element, "life.js\"", true),
        (single_file, Form::Iframe, "https://example.org/life.html#embed&", false),
        (Some("https://example.org/index.html"), Form::Element, "https://example.org/www/", false),
    ] {
        let mut tab = Tab::open_at(&Browser::default(), address);
        let code = published(&mut tab, form, false, "");
        assert!(code.contains(&format!(" src=\"{source}")), "{code}");
        assert_eq!(tab.send(Host::Copied(true)).notice.contains("beside"), needs_file);
    }
}
