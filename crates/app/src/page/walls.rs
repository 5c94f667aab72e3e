//! The offer to remove a world's dead edges.

use life::{Shape, World};

use crate::camera::SMALL_WORLD;
use crate::command::Command;
use crate::message::Message;
use crate::output::{Notice, Offer};
use crate::session::Session;

/// The notice that stands for as long as dead edges have changed the run.
pub fn hit(session: &Session) -> Option<Notice> {
    session.game().before_clipping()?;
    notice(Message::HitWall, session)
}

/// Carries out a zoom outward. Past the whole world there is nothing more to see, so that brings the
/// offer. A large world still shrinks, since its overview is of use.
pub fn zoom_out(command: Command, session: &mut Session) -> Result<(), Message> {
    let (world, seen) = (session.life().world(), session.camera().area());
    if world.shape() == Shape::Bounded
        && seen.encloses(world.area())
        && let Some(notice) = notice(Message::NoMoreRoom, session)
    {
        session.out.notices.show(notice);
        if seen.width().max(seen.height()) <= SMALL_WORLD {
            return Ok(());
        }
    }
    session.handle(command)
}

/// Puts the cells on the plane as they are, and shows about twice as far each way.
pub fn remove(session: &mut Session) -> Result<(), Message> {
    let seen = session.camera().area();
    session.edit(|editing| editing.remove_walls())?;
    let margin = seen.width().min(seen.height()).div_ceil(2).try_into().unwrap_or(u32::MAX);
    session.move_camera(|camera, _, _| camera.watch(seen.grown(margin), false));
    session.out.announce(Message::WallsRemoved);
    Ok(())
}

/// A puzzle's edges are part of it.
fn notice(message: Message, session: &Session) -> Option<Notice> {
    let offer = World::INFINITE.check_rule(session.life().rule()).ok().map(|()| Offer::RemoveWalls);
    session.activity().puzzle().is_none().then(|| Notice::new(message, offer))
}
