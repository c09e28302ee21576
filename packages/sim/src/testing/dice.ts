/** Random choices from one seeded generator. */
export class Dice {
  constructor(random) {
    this.random = random;
  }
  real = (low, high) => low + this.random() * (high - low);
  whole = (low, high) => Math.floor(this.real(low, high + 1));
  pick = (...choices) => choices[this.whole(0, choices.length - 1)];
  oneIn = (many) => this.whole(1, many) === 1;
  times = (low, high, make) => Array.from({ length: this.whole(low, high) }, make);
}
