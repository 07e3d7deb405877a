// Speech, in the browser's own voices. One that needs the network is never used.

import { memory } from "./dom.js";

export const isMuted = () => Boolean(memory.get("muted"));

export function toggleMute() {
  memory.set("muted", !isMuted());
  globalThis.speechSynthesis?.cancel();
}

// Some browsers list no voices until they have been asked once.
globalThis.speechSynthesis?.getVoices();

export function speak(text) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  if (!globalThis.speechSynthesis || isMuted() || (voices.length && !own.length)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  utterance.voice = own.find((voice) => voice.default) ?? own[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
