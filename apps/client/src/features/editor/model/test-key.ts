/** Starts and ends a play-test. It is close to the movement keys. */
export const TEST_KEY = 'G';

export const isTestKey = ({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key.toUpperCase() === TEST_KEY && !repeat && !ctrlKey && !metaKey;
