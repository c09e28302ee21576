/** Why the server could not start, as one sentence for whoever ran it. */
export class StartError extends Error {}
