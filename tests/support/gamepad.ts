/** Runs in the page. No browser can be given a real gamepad, so this stands in for all of them. */
export function fakeGamepads() {
  Object.assign(window, { pads: [], polls: 0 });
  navigator.getGamepads = () => {
    window.polls++;
    return structuredClone(window.pads);
  };
}

const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');

/** One gamepad on a page that has run `fakeGamepads`. Each change waits until the game has looked. */
export class Gamepad {
  constructor(page, index = 0) {
    Object.assign(this, { page, index, connected: true, axes: [0, 0, 0, 0], held: [] });
  }

  async set(change = {}) {
    const { page, index, connected, axes, held } = Object.assign(this, change);
    const buttons = BUTTONS.map((name) => ({ pressed: held.includes(name) }));
    await page.evaluate(
      async (pad) => {
        window.pads[pad.index] = pad;
        for (const seen = window.polls; window.polls === seen; ) await new Promise((next) => setTimeout(next));
      },
      { index, connected, axes, buttons, id: 'Fake', mapping: 'standard' },
    );
  }

  /** A button is down for one look exactly, so that a slow machine can't make it repeat. */
  async tap(...names) {
    await this.set();
    await this.page.evaluate(
      async ([index, buttons]) => {
        const look = navigator.getGamepads;
        for (const button of buttons.flatMap((button) => [button, -1])) {
          await new Promise((seen) => {
            navigator.getGamepads = () => {
              const pads = look();
              if (button >= 0) pads[index].buttons[button].pressed = true;
              navigator.getGamepads = look;
              seen();
              return pads;
            };
          });
        }
      },
      [this.index, names.map((name) => BUTTONS.indexOf(name))],
    );
  }
}
