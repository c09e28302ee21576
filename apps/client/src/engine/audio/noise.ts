/** Seconds. Long enough that nobody notices the wind's noise looping. */
const NOISE_SECONDS = 4;

/** White noise. It is the same every time, so that a sound can be measured. */
export function makeNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  // Marsaglia's 32-bit xorshift.
  for (let index = 0, bits = 0x9e3779b9; index < samples.length; index++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    samples[index] = bits / 2 ** 31;
  }
  return buffer;
}
