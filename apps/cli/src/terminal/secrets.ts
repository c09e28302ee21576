/** Patterns of secrets in text that other code wrote. Each pattern's first group is kept, and the rest is redacted. */
const SECRETS: readonly RegExp[] = [
  // A Redis or PostgreSQL URL, as when it was typed after the wrong flag.
  /((?:rediss?|postgres(?:ql)?):\/\/)\S{1,1000}(?=@)/gi,
  /([?&]password=)[^\s&]+/gi,
  // Colyseus quotes the arguments of a call to a room, which are join options, and a message that it can't read.
  /(\bwith args ).*/g,
  /(couldn't decode message: ).*/gs,
  // A replay's id is all that it takes to watch it. Its first 9 characters are a time, by which a host can find the file.
  /\b([0-9a-z]{9})[0-9a-z]{20}\b/g,
];

/** Redacts secrets from text, since logs are often shown to others. */
export function withoutSecrets(text: string): string {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, '$1***'), text);
}
