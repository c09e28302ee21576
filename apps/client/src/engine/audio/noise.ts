/** Seconds. Long enough that nobody notices the wind's noise looping. */
const NOISE_SECONDS = 4;

/** Numbers from -1 up to 1, by Marsaglia's 32-bit xorshift. They are the same every time, so a sound can be measured. */
export function seededRandom(): () => number {
  let bits = 0x9e3779b9 | 0;
  return () => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return bits / 2 ** 31;
  };
}

/** White noise. */
export function makeNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const [samples, random] = [buffer.getChannelData(0), seededRandom()];
  for (let index = 0; index < samples.length; index++) samples[index] = random();
  return buffer;
}
