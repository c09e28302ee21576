/** Joins class names for a `class` attribute, leaving out those that are switched off. */
export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');
