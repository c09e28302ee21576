interface Back {
  readonly to: string;
  readonly label: string;
}

/** Where the visitor last chose a level from: the workshop as it was browsed, or a contest. */
let last: Back = { to: '/workshop', label: 'Workshop' };

export const backToWorkshop = (): Back => last;

export function leadBackTo(back: Back): void {
  last = back;
}
