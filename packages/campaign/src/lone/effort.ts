/** Counts a search's work in ticks. Work other than stepping is counted as the ticks that would take as long. */
export class Effort {
  spent = 0;

  spend(ticks: number): void {
    this.spent += ticks;
  }
}
