// A contest's times, in the reader's own time zone, which is always named.

const LOCAL = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});

export const writeMoment = (iso: string): string => LOCAL.format(new Date(iso));

export const writeUtc = (iso: string): string => `${iso.slice(0, 16).replace('T', ' ')} UTC`;

/** What is left of a wait, rounded up to the second, as days, hours, minutes and seconds. */
export function partsOf(ms: number): (readonly [count: number, unit: string])[] {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return [
    [Math.floor(seconds / 86_400), 'day'],
    [Math.floor(seconds / 3600) % 24, 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ];
}

/** The value of a `datetime-local` field, which is in this device's time zone. */
export function toField(time: Date): string {
  return new Date(time.getTime() - 60_000 * time.getTimezoneOffset()).toISOString().slice(0, 16);
}

/** The same time on the clock, some days later, across a change to or from summer time. */
export function daysLater(time: Date, days: number): Date {
  const later = new Date(time);
  later.setDate(later.getDate() + days);
  return later;
}
