/** Runs in the page. Whatever is off the screen, spills out of its button, or lies on something else. */
export function findFaults() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1);
  const parts = [
    'button, a, input:not([type=range]), h1, [role=log], table[aria-label^=Each]',
    // The HUD's header: the goal, the note on spectators, the invite and the players.
    '[data-hud] h1 ~ :is(p, small), [data-invite] p, [aria-label=Players] li',
    // The news at its foot, the tips and the controls.
    '[data-hud] > footer :is([role=status], [data-invite]), [data-note], [data-tip], [data-usage]',
    '[aria-label=Stick], [data-talk-keys], [data-hud=upright] [aria-label=Controls]',
    // The finish screen's scores.
    'dialog :is([aria-label=Time], [aria-label=Portals])',
  ].join();
  const shown = [...(top ?? document).querySelectorAll(parts)]
    .filter((part) => part.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((part) => ({
      part,
      name: part.ariaLabel ?? (part.textContent || part.className),
      box: part.getBoundingClientRect(),
    }))
    .filter(({ box }) => box.width > 0 && box.height > 0);
  // Long lists and forms scroll up and down.
  const mayScroll =
    !document.querySelector('[data-hud]') ||
    top?.matches('[data-kind=room-options], [data-kind=settings], [data-kind=picker]');
  const isInScrollingColumn = (part) => {
    const column = part.closest('[data-column]');
    return (
      column && getComputedStyle(column).overflowY === 'auto' && column.getBoundingClientRect().bottom <= innerHeight
    );
  };
  const isCutOff = (part, { top, bottom }) =>
    (top < 0 || bottom > innerHeight) && !mayScroll && !isInScrollingColumn(part);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  return shown.flatMap(({ part, name, box }, index) => [
    ...(box.left < 0 || box.right > innerWidth || isCutOff(part, box) ? [`${name} is off the screen`] : []),
    ...(part.matches('button') && part.scrollWidth > part.clientWidth + 1 ? [`${name} spills out`] : []),
    ...shown
      .slice(index + 1)
      .filter((other) => !part.contains(other.part))
      .filter((other) => shared(box, other.box, 'left', 'right') > 1 && shared(box, other.box, 'top', 'bottom') > 1)
      .map((other) => `${name} lies on ${other.name}`),
  ]);
}

export const PHONE = { wide: { width: 844, height: 390 }, upright: { width: 360, height: 740 } };

/** The faults of what is showing, on a phone held each way and on a small one. It leaves the page upright. */
export async function faultsOnPhones(player) {
  const faults = [];
  for (const size of [PHONE.wide, { width: 667, height: 340 }, PHONE.upright]) {
    await player.page.setViewportSize(size);
    await player.frames(3);
    faults.push(...(await player.page.evaluate(findFaults)).map((fault) => `${size.width}: ${fault}`));
  }
  return faults;
}
