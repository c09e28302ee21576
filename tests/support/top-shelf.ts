/** The second robot's part, while the first holds the closet: the cube to its plate, and a way up from the left wall. */
export async function fetchCube(player) {
  await player.shoot('left', 1, 11.5);
  await player.shoot('right', 27, 2);
  await player.hold('KeyD', ({ robots }) => robots[1].canGrab !== null);
  await player.aim(4, 10.6);
  await player.page.keyboard.press('KeyE');
  await player.until(({ robots }) => robots[1].hold !== null);
  await player.aim(0, 11);
  await player.hold('KeyA', ({ bodies: [, { position }] }) => position.y < 9 && position.x < 22);

  await player.shoot('right', 27, 11.5);
  await player.aim(30, 1.5);
  await player.hold('KeyD', ({ bodies }) => bodies[2].position.x > 25 && bodies[1].position.x > 24);
  await player.page.keyboard.press('KeyE');
  await player.until(({ robots }) => robots[1].hold === null);
  await player.shoot('left', 1, 2);
}
