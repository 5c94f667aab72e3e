//! How rule tables and zips arrive, are remembered and travel.

use std::io::Write;

use crate::support::*;
use app::{Effect, StorageError};
use life::{Format, Point};

/// State 1 becomes `next`, whatever is around it.
fn rule(name: &str, next: u8) -> String {
    format!(
        "@RULE {name}\n@TABLE\nn_states:4\nneighborhood:oneDimensional\nsymmetries:none\n\
         var a={{0,1,2,3}}\nvar b={{0,1,2,3}}\n1,a,b,{next}\n"
    )
}

const SEED: &str = "x = 1, y = 1, rule = Ripen\nA!\n";

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Input {
    Input { name: name.into(), bytes: Some(bytes.into()) }
}

fn rule_file(next: u8) -> Input {
    file("Ripen.rule", rule("Ripen", next))
}

fn zip(members: &[(&str, &str)]) -> Input {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, text) in members {
        let (mut entry, config) = archive.new_file(*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    file("all.zip", bytes)
}

/// What the cell at the origin will be in the next generation.
#[track_caller]
fn next_state(tab: &Tab) -> u8 {
    assert_eq!(tab.frame.problem, "");
    let mut life = life::Life::new(&tab.app.pattern().snapshot).unwrap();
    life.step().unwrap();
    life.state(Point::ORIGIN)
}

fn menu(tab: &mut Tab) -> Vec<String> {
    tab.app.update(Host::Refresh, tab.now).controls.tables
}

fn choices(tab: &mut Tab) -> Vec<String> {
    tab.app.update(Host::Refresh, tab.now).choices.to_vec()
}

#[test]
fn a_rule_arrives_in_every_way_and_is_known_after_a_reload_and_in_other_tabs() {
    let (text, seed) = (rule("Ripen", 2), || file("seed.rle", SEED));
    for arrival in [
        vec![Files::OpenAll(vec![seed(), rule_file(2)])],
        vec![Files::OpenAll(vec![rule_file(2), seed()])],
        vec![Files::Open(rule_file(2)), Files::Open(seed())],
        vec![Files::Open(seed()), Files::Open(rule_file(2))],
        vec![Files::Paste(SEED.into()), Files::Paste(text.clone().into())],
        vec![
            Files::OpenLink("#pattern=x%3D1%2Cy%3D1%2Crule%3DRipen%0AA!".into()),
            Files::Open(rule_file(2)),
        ],
        vec![Files::Paste(format!("{SEED}{text}").into())],
        vec![Files::Open(zip(&[("a/seed.rle", SEED), ("b/Ripen.rule", &text)]))],
        vec![Files::Open(zip(&[("Ripen.rule", &text)])), Files::Open(seed())],
        vec![Files::Open(seed()), Files::Open(zip(&[("Ripen.rule", &text), ("other.rle", "3o!")]))],
    ] {
        let mut tab = Tab::new();
        let mut other = Tab::open(&tab.browser);
        arrival.iter().for_each(|command| _ = tab.send(command.clone()));
        assert_eq!(next_state(&tab), 2, "{arrival:?}");
        assert!(!tab.frame.notice.contains("waits"));
        tab.reload();
        other.send(Host::StorageChanged);
        for tab in [&mut tab, &mut other] {
            tab.read(SEED);
            assert_eq!((next_state(tab), menu(tab)), (2, vec!["Ripen".into()]));
        }
    }
}

#[test]
fn a_missing_rule_is_asked_for_while_the_board_stays_and_through_a_damaged_file() {
    let mut tab = Tab::new();
    tab.check(3, 3);
    let frame = tab.send(Files::Open(file("seed.rle", SEED)));
    assert!(frame.problem.contains("Ripen.rule") && frame.population == "1");
    let frame = tab.check(4, 4);
    assert_eq!(frame.notice, "The pattern needs the file Ripen.rule.");
    assert!(tab.send(Notice::Accept).effects.contains(&Effect::PickFile));
    let frame = tab.send(Files::Open(rule_file(9)));
    assert!(frame.problem.starts_with("Ripen.rule: Line 8"), "{}", frame.problem);
    tab.send(Files::Open(rule_file(3)));
    assert_eq!(next_state(&tab), 3);
    assert_eq!(tab.send(Edit::Undo).population, "2");
}

#[test]
fn a_rule_alone_is_offered_and_the_field_and_the_menu_can_name_it() {
    let mut tab = Tab::new();
    tab.check(0, 0);
    tab.send(Files::Open(rule_file(2)));
    assert_eq!(tab.field(field::RULE), "B3/S23");
    tab.send(Notice::Accept);
    assert_eq!((next_state(&tab), tab.field(Field::World(WorldField::RuleMenu))), (2, "Ripen"));
    tab.enter(field::RULE, "Life");
    tab.enter(field::RULE, "ripen:T12,12");
    assert_eq!(next_state(&tab), 2);
}

#[test]
fn a_newer_table_changes_no_stored_board_and_a_link_replaces_no_table() {
    let mut tab = Tab::new();
    tab.read(&format!("{SEED}{}", rule("Ripen", 2)));
    let old = tab.app.pattern().to_code();
    assert!(tab.send(Files::Open(rule_file(3))).notice.contains("replaces the earlier"));
    tab.reload();
    tab.enter(field::RULE, "Ripen");
    assert_eq!(next_state(&tab), 2);
    tab.read(&old);
    assert_eq!(next_state(&tab), 2);
    tab.read(SEED);
    assert_eq!(next_state(&tab), 3);
}

#[test]
fn a_table_travels_in_links_posts_embeds_and_the_file_of_boards() {
    let mut tab = Tab::new();
    tab.send(Files::OpenAll(vec![file("seed.rle", SEED), rule_file(2)]));
    let mut copy = |command: Command| match &tab.send(command).effects[..] {
        [Effect::Copy(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    };
    let (link, post) =
        (copy(Share::Send(Form::Link.into()).into()), copy(Files::Export(Export::Post).into()));
    tab.open_panel(Panel::Share);
    let element = tab.send(Share::Preview(Form::Element.into())).embed_code.clone().unwrap();
    for text in [link, post, element.text.clone()] {
        let mut stranger = Tab::new();
        stranger.read(&text);
        let source = EmbedSource::Bytes(text.as_bytes().into());
        let embed = Tab::embed(Embed { source, rule: Some("Ripen".into()), ..Embed::default() });
        assert_eq!([next_state(&stranger), next_state(&embed)], [2, 2]);
    }

    tab.send(Boards::SaveAs("Kept".into()));
    let effects = tab.send(Boards::Download).effects.clone();
    let Some(Effect::Download { bytes, .. }) = effects.last() else { panic!("{effects:?}") };
    let mut stranger = Tab::new();
    stranger.send(Files::Open(file("saves.txt", bytes.clone())));
    let list = stranger.open_panel(Panel::Boards).boards.clone().unwrap();
    stranger.send(Boards::Open(list.saved.items[0].entry.id));
    assert_eq!(next_state(&stranger), 2);

    let embed = Tab::embed(Embed {
        source: EmbedSource::Bytes(SEED.as_bytes().into()),
        ..Embed::default()
    });
    assert!(embed.frame.embed.unwrap().absence.unwrap().contains("Ripen.rule"));
}

#[test]
fn a_stored_history_holds_its_table_once() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut name = || String::from_iter((0..40).map(|_| random.alphabetic()));
    let variables = String::from_iter((0..1000).map(|_| format!("var {}={{0,1}}\n", name())));
    let mut tab = Tab::new();
    tab.read(&format!("{SEED}{}{variables}", rule("Ripen", 2)));
    let start = tab.app.pattern().snapshot;
    for x in 0..10 {
        tab.send(Play::Next);
        tab.check(x, 0);
    }
    tab.reload();
    let stored: usize = tab.browser.database.items().values().map(String::len).sum();
    assert!(stored < 3 * variables.len(), "{stored}");
    tab.jump_to(0);
    assert_eq!(tab.app.pattern().snapshot, start);
}

#[test]
fn a_rule_that_cannot_be_stored_says_so_and_serves_this_visit() {
    let mut tab = Tab::new();
    tab.browser.database.fail_with(Some(StorageError::Full));
    assert!(
        tab.send(Files::Open(rule_file(2))).problem.contains("could not save the rule “Ripen”")
    );
    tab.browser.database.fail_with(None);
    tab.send(Host::StorageChanged);
    tab.read(SEED);
    assert_eq!(next_state(&tab), 2);
}

#[test]
fn the_oldest_rule_makes_room_and_is_named() {
    let mut tab = Tab::new();
    for number in 0..=200 {
        let frame = tab.read(&rule(&format!("Ripen{number}"), 2));
        assert_eq!(frame.notice.ends_with("forgotten: Ripen0."), number == 200, "{}", frame.notice);
    }
    tab.reload();
    assert_eq!(menu(&mut tab).len(), 200);
}

#[test]
fn a_posted_table_never_hides_a_built_in_rule_from_later_patterns() {
    let mut tab = Tab::new();
    tab.read(&format!("x = 1, y = 1, rule = Seeds\nA!\n{}", rule("Seeds", 2)));
    assert_eq!(next_state(&tab), 2);
    tab.read("x = 1, y = 1, rule = Seeds\no!");
    assert_eq!(next_state(&tab), 0);
}

#[test]
fn several_patterns_give_a_choice_that_lasts() {
    let text = rule("Ripen", 2);
    let mut tab = Tab::new();
    let members = [("a/seed.rle", SEED), ("bar.rle", "3o!"), ("Ripen.rule", &text)];
    let frame = tab.send(Files::OpenAll(vec![zip(&members), file("block.cells", "OO\nOO")]));
    assert_eq!((frame.layout.panel, &*frame.population), (Some(Panel::Patterns), "0"));
    assert_eq!(choices(&mut tab), ["seed.rle (a)", "bar.rle", "block.cells"]);
    for (index, name, population) in
        [(1, "bar.rle", "3"), (2, "block.cells", "4"), (0, "seed.rle", "1")]
    {
        let frame = tab.send(Files::Choose(index));
        assert_eq!((&*frame.about.name, &*frame.population), (name, population));
    }
    assert_eq!(next_state(&tab), 2);
    assert!(tab.send(Files::Open(zip(&[("notes.pdf", "")]))).problem.starts_with("all.zip: "));
}

#[test]
fn what_has_no_room_for_states_says_so_before_it_starts() {
    let mut tab = Tab::new();
    tab.read("x = 2, y = 1, rule = LifeHistory\nAF!");
    for (command, cause) in [
        (Files::Export(Export::File(Format::Cells)).into(), "Use RLE or macrocell"),
        (Files::Export(Export::Clipboard(Format::Life106)).into(), "Use RLE or macrocell"),
        (Files::Export(Export::Replay).into(), "two-state rule"),
        (Command::from(Author::Open), "two-state rule"),
    ] {
        let frame = tab.send(command);
        assert!(frame.problem.contains(cause), "{}", frame.problem);
        assert!(frame.effects.is_empty() && frame.layout.panel.is_none());
    }
}
