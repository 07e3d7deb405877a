// Speech and short sounds, made by the browser itself. A voice that needs the network is never used.

import { memory } from "./dom.js";
import { kit, say, signName } from "./words.js";

export const isMuted = () => Boolean(memory.get("muted"));

/** @param {boolean} muted */
export function setMuted(muted) {
  memory.set("muted", muted);
  globalThis.speechSynthesis?.cancel();
}

// Some browsers list no voices until they have been asked once.
globalThis.speechSynthesis?.getVoices();

/** An iPad stays silent, and its sounds suspended, until each has been started within a tap. */
function unlock() {
  globalThis.mathdiceAudio ??= new AudioContext();
  globalThis.mathdiceAudio.resume(); // It is suspended again whenever the tablet sleeps.
  const voice = ownVoice();
  if (globalThis.mathdiceUnlocked || voice === undefined) return;
  globalThis.mathdiceUnlocked = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0 }));
}

/**
 * Call `unlock` when a tap ends, which is the only time that an iPad allows it. By then the button
 * may have left the page, and the document no longer gets the event, so listen on the target.
 * @param {Event} event
 */
function unlockAtTap(event) {
  const [target] = event.composedPath();
  if (!(target instanceof Element) || !target.closest(".mathdice, mathdice-screen")) return;
  if (event.type === "touchstart") target.addEventListener("touchend", unlock, { once: true });
  else unlock();
}
for (const kind of ["touchstart", "touchend", "mouseup", "keyup"])
  document.addEventListener(kind, unlockAtTap, { capture: true, passive: true });

/** Apple's joke voices, such as Bad News and Bubbles, and its robotic ones. They are listed first. */
const ODD_VOICE = /^com\.apple\.(speech\.synthesis\.voice\.[A-Z]|eloquence\.)/;

/**
 * The best offline voice for this language. It is null if the browser lists no voices and should
 * choose for itself, and undefined if there is none to use.
 */
export function ownVoice() {
  if (!globalThis.speechSynthesis) return undefined;
  const voices = speechSynthesis.getVoices();
  const own = voices.filter((voice) => voice.localService && voice.lang.startsWith(kit.language));
  // Safari marks every voice as the default, and then the mark says nothing.
  const marksOne = !voices.every((voice) => voice.default);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(marksOne && voice.default) +
    2 * Number(!ODD_VOICE.test(voice.voiceURI)) +
    Number(navigator.languages.includes(voice.lang));
  return voices.length ? own.sort((one, other) => merit(other) - merit(one))[0] : null;
}

/** @type {Record<string, string>} */
const PLAIN_SIGNS = { "−": "-", "×": "*", "·": "*", "÷": "/", ":": "/" };

/**
 * ":" and ")" are maths signs only after these patterns, and otherwise punctuation. This stands in
 * for lookbehind, which Safari lacks before 16.4.
 * @type {Record<string, RegExp>}
 */
const SIGN_ONLY_AFTER = { ":": /[\d)□]\s$/, ")": /[\d□]$/ };

/**
 * Replace maths signs with words, because voices skip them, or read the German ":" as a pause.
 * @param {string} text
 */
export const signsInWords = (text) =>
  text
    .replace(/[+−×÷·=<>)]|:(?=\s[\d(□])|\((?=[\d□−])/g, (sign, at) =>
      SIGN_ONLY_AFTER[sign]?.test(text.slice(0, at)) === false
        ? sign
        : ` ${signName(PLAIN_SIGNS[sign] ?? sign)} `,
    )
    .replace(/\d{1,3}(\u00a0\d{3})+/g, (number) =>
      Number(number.replace(/\D/g, "")).toLocaleString(kit.language),
    )
    .replace(/(\d) r (?=\d)/g, (_, digit) => `${digit} ${say("remainder")} `)
    .replaceAll("□", say("box"))
    .replace(/\s+/g, " ");

let spokeAt = 0;

/**
 * Say something. It cuts off earlier speech, unless that began in the last half second.
 * @param {string} text
 */
export function speak(text) {
  const voice = ownVoice();
  if (isMuted() || voice === undefined) return;
  const utterance = new SpeechSynthesisUtterance(signsInWords(text).trim());
  utterance.lang = kit.language;
  utterance.voice = voice;
  if (performance.now() - spokeAt > 500) speechSynthesis.cancel();
  spokeAt = performance.now();
  speechSynthesis.speak(utterance);
}

/**
 * Notes in hertz. A miss gets one soft note, not a buzzer.
 * @type {Record<string, number[]>}
 */
const TUNES = {
  yes: [659, 988],
  think: [392],
  roll: [220, 294, 247, 330],
  tap: [880],
  flip: [440, 587],
  slide: [392, 440, 494, 587],
  thud: [131],
  wobble: [196, 185, 196, 185],
  fall: [392, 330, 262, 196, 131],
  clash: [196, 392, 784],
  shine: [1047, 1319, 1568],
  close: [523, 587, 659],
  win: [523, 659, 784, 1047],
};

/** @param {string | null | undefined} name */
export function chime(name) {
  // Browsers allow no sound before the first touch, and log a warning if a page tries.
  if (!name || !TUNES[name] || isMuted() || navigator.userActivation?.hasBeenActive === false)
    return;
  globalThis.mathdiceAudio ??= new AudioContext();
  const audio = globalThis.mathdiceAudio;
  audio.resume();
  for (const [place, frequency] of TUNES[name].entries()) {
    const at = audio.currentTime + place * 0.09;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.25);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.25);
  }
}
