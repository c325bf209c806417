//! Soft tones, synthesised on the spot.

use crate::session::Cue;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const VOLUME: f32 = 0.12;
const NOTE_GAP_S: f64 = 0.1;
const NOTE_LENGTH_S: f64 = 0.35;

/// Opens the audio device with the first sound.
#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

impl Speaker {
    /// A browser without audio stays silent.
    pub fn play(&self, cue: Cue) {
        let hertz: &[f32] = match cue {
            Cue::Move => &[523.0],
            Cue::Reply => &[392.0],
            Cue::Refusal => &[196.0, 185.0],
            Cue::Win => &[523.0, 659.0, 784.0, 1047.0],
            Cue::MatchWon => &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0, 1568.0],
            Cue::Loss => &[392.0, 330.0, 262.0],
            Cue::Draw => &[440.0, 440.0],
        };
        if let Some(audio) = self.0.get_or_init(|| AudioContext::new().ok()) {
            // One opened before the first click starts out suspended.
            let _ = audio.resume();
            for (index, &hertz) in hertz.iter().enumerate() {
                let _ = note(audio, hertz, audio.current_time() + index as f64 * NOTE_GAP_S);
            }
        }
    }
}

fn note(audio: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(hertz);
    envelope.gain().set_value(0.0);
    envelope.gain().set_target_at_time(VOLUME, start, 0.004)?;
    envelope.gain().set_target_at_time(0.0, start + 0.02, 0.06)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_LENGTH_S)
}
