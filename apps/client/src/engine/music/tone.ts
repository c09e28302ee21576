// The parts of Tone.js that the music uses. Its index is avoided, because importing that makes a second audio context
// and starts a worker from a blob, which the page's content security policy forbids.

export { Clock } from 'tone/build/esm/core/clock/Clock.js';
export { Context } from 'tone/build/esm/core/context/Context.js';
export { setContext } from 'tone/build/esm/core/Global.js';
export { dbToGain } from 'tone/build/esm/core/type/Conversions.js';
export type { MidiNote } from 'tone/build/esm/core/type/NoteUnits.js';
export { Sampler } from 'tone/build/esm/instrument/Sampler.js';
