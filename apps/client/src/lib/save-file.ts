/** Milliseconds for which a browser may still be reading a file that it is saving. */
const REVOKE_MS = 60_000;

export function saveFile(
  name: string,
  pieces: readonly (Uint8Array | Blob)[],
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob([...pieces] as BlobPart[], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
