// The campaign's story. A route planner sends two robots to water a fern, and speaks once as each chamber begins.

import type { Playable } from './chamber.ts';

export const NARRATOR = 'Planner';

/** By chamber id, in playing order. */
export const STORY: Readonly<Record<string, string>> = {
  'you-again': 'One errand today: water the fern. It is four metres away. I have found a faster route.',
  'loose-ends': 'Some robots would have used the door. Please take these two holes instead.',
  'double-duty': 'You are now sixty metres from the fern, and making excellent time.',
  greenhouse: 'None of these plants is the fern. Do not water them. They will only come to expect it.',
  strike: 'In twenty metres, keep falling.',
  'acceptable-losses': 'You have nothing to carry water in. Recalculating. I have ordered you a colleague.',

  'top-shelf': 'Two robots, one fern, no watering can. This foundry can make one. It is barely a detour.',
  'after-you': 'Each of you has been told that you are in charge.',
  'rush-hour': 'Heavy traffic ahead. It is one cube.',
  'on-three': 'The order for the can needs two signatures, at the same moment, on different balconies.',
  jackpot: 'The can is ready. It weighs 330 kg, so I have had it sent on ahead.',

  'long-way-down': 'Next, water for the fern. My map shows a river here. My map is six million years old.',
  'wait-for-it': 'Continue straight down for as long as you like.',
  'speed-limit': 'There is a speed camera ahead. It is also a laser.',
  'compound-interest': 'We are behind schedule, but with every lap we get there faster.',
  'pass-it-on': 'I have searched the whole canyon, and found one damp stone. Recalculating.',

  'return-to-sender': 'Water, as promised: eleven billion tonnes. It does not pour, but nobody specified.',
  'a-bridge-too-few': 'Take the bridge. Then take it again. We shall also need it later.',
  'throw-shade': 'I have turned the lasers up a little, to melt one cupful.',
  'back-seat-driver': 'One of you will now give the other directions. See how you like it.',
  'pull-the-rug': 'That is more than a cupful. Does anyone know what is downhill from here?',

  'little-and-large': 'A library was downhill from there. On the bright side, we have water.',
  'air-mail': 'I have looked up ferns. The page is wet, which I take as encouragement.',
  'heavy-landing': 'Land as heavily as you can. Quietly, please.',
  'mind-the-gap': 'The book says to water from above. It does not say how far above. I am taking no chances.',

  'four-floors': 'You are now four hundred kilometres above the fern. Pour when ready.',
  'lead-balloon': 'The water is not falling. It has formed a ball, and seems to be following you.',
  'looking-glass': 'Turn left. Your other left. Your original left.',
  'sole-mates': 'The can has re-entered the atmosphere without us. Make a U-turn when possible.',

  'extension-lead': 'Nearly home. No can, no water. I apologise for the rain, which is not on the route.',
  'please-hold': 'I am asking another planner for directions. Our call is important to it.',
  'multi-storey': 'It says that the fern is outdoors. I do not see how that is relevant.',
  'vanishing-point': 'One more door. You may recognise it: you began on the other side.',
};

export const EPILOGUE =
  'The door opens on a garden, four metres from where you began. It has rained all week, and the fern is enormous. ' +
  '“You have arrived,” says the Planner. Two robots stand in the light for a while. Then, for once, they walk.';

/** Undefined for a level that is not in the campaign. */
export const storyLineOf = ({ id }: Playable): string | undefined => (Object.hasOwn(STORY, id) ? STORY[id] : undefined);
