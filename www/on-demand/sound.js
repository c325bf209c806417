// Soft tones, synthesised on the spot.

/** The notes of each cue, in hertz. @type {Record<string, number[]>} */
const TUNES = {
  move: [523],
  reply: [392],
  refusal: [196, 185],
  win: [523, 659, 784, 1047],
  matchWon: [523, 659, 784, 1047, 784, 1047, 1319, 1568],
  loss: [392, 330, 262],
  draw: [440, 440],
};

const VOLUME = 0.12;
const NOTE_GAP_S = 0.1;
const NOTE_LENGTH_S = 0.35;

/** A browser without audio stays silent. */
const audio = window.AudioContext && new AudioContext();

/** @param {string} cue */
export function play(cue) {
  if (!audio) return;
  // One opened before the first click starts out suspended.
  void audio.resume();
  TUNES[cue].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const [tone, envelope] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    envelope.gain.setTargetAtTime(VOLUME, start, 0.004).setTargetAtTime(0, start + 0.02, 0.06);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH_S);
  });
}
