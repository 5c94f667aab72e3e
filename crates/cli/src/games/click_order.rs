//! The smallest machine: it remembers the order in which some buttons were pressed.

use life::Generation;
use stylesheet::limits::STATES;
use stylesheet::{Document, Machine, say};
use words::Catalogue;

use crate::Message;

/// A page with this many buttons, each of which can be pressed once.
pub fn click_order(buttons: u8, words: &Catalogue) -> Result<String, Message> {
    // Nothing is pressed, or one button is and the rest make a smaller machine.
    let states = (1..=buttons).fold(Generation::from(1u8), |rest, count| rest * count + 1u8);
    if states > STATES.into() {
        return Err(Message::OrderTooLarge { buttons, states, most: STATES });
    }
    let machine = Machine::explore(Vec::new(), |pressed: &Vec<u8>| {
        let unpressed = (1..=buttons).filter(|button| !pressed.contains(button));
        unpressed.map(|button| (button, [&pressed[..], &[button]].concat())).collect()
    })?;
    let mut page = Document::new(words, &words.say(Message::OrderTitle), "");
    let restart = say(words, Message::GameRestart);
    machine.write(&mut page, |pressed, links| {
        let button = |button| match links.iter().find(|link| link.action == button) {
            Some(link) => format!("<a class=button href={}>{button}</a>", link.href),
            None => format!("<s class=\"button off\">{button}</s>"),
        };
        let order = pressed.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        let state =
            if pressed.is_empty() { Message::OrderNothing } else { Message::OrderSoFar { order } };
        let buttons: String = (1..=buttons).map(button).collect();
        format!("<p class=verdict>{}</p><div class=play>{buttons}</div>", say(words, state))
    });
    page.push(&format!("<div class=play><a class=\"button quiet\" href=#s0>{restart}</a></div>\n"));
    Ok(page.finish()?)
}
