//! Plays the app's tones through Web Audio.

use app::{Effect, Frame, Tone};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode, OscillatorType};
use words::Catalogue;

use crate::dom::Root;
use crate::runtime::Component;

/// Full volume, kept well under a screen reader's voice.
const LOUDEST: f64 = 0.3;

/// Seconds for a tone to swell, without which it would begin with a click.
const ATTACK: f64 = 0.005;

/// The audio context is made at the first tone, which always follows a press.
#[derive(Default)]
pub struct Sound(Option<AudioContext>);

impl Component for Sound {
    fn render(&mut self, _: &Root, frame: &Frame, _: &Catalogue) {
        for effect in &frame.effects {
            if let Effect::Play(tones) = effect {
                if self.0.is_none() {
                    self.0 = AudioContext::new().ok();
                }
                let Some(audio) = &self.0 else { return };
                // A browser suspends a context that began unasked, or when a call comes in.
                if audio.state() != AudioContextState::Running {
                    let _ = audio.resume();
                }
                // Sound is an extra. Where the browser refuses it, the game goes on in silence.
                let _ = tones.iter().try_for_each(|tone| play(audio, tone));
            }
        }
    }
}

fn play(audio: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let (wave, gain, panner) =
        (audio.create_oscillator()?, audio.create_gain()?, audio.create_stereo_panner()?);
    let start = audio.current_time() + tone.start;
    wave.set_type(OscillatorType::Triangle);
    wave.frequency().set_value(tone.hertz as f32);
    panner.pan().set_value(tone.pan as f32);
    gain.gain().set_value_at_time(0.0, start)?;
    gain.gain().linear_ramp_to_value_at_time((tone.volume * LOUDEST) as f32, start + ATTACK)?;
    gain.gain().linear_ramp_to_value_at_time(0.0, start + tone.length)?;
    wave.connect_with_audio_node(&gain)?
        .connect_with_audio_node(&panner)?
        .connect_with_audio_node(&audio.destination())?;
    AudioScheduledSourceNode::start_with_when(&wave, start)?;
    AudioScheduledSourceNode::stop_with_when(&wave, start + tone.length)
}
