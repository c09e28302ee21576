import type { Chapter } from '../../chamber.ts';
import { alterations } from './alterations.ts';
import { fashionablyLate } from './fashionably-late.ts';
import { forwardingAddress } from './forwarding-address.ts';
import { guestList } from './guest-list.ts';
import { inTheWash } from './in-the-wash.ts';
import { oneDoorCloses } from './one-door-closes.ts';
import { overshoot } from './overshoot.ts';
import { scenicRoute } from './scenic-route.ts';
import { secondHelping } from './second-helping.ts';
import { slowCooker } from './slow-cooker.ts';
import { thisWayUp } from './this-way-up.ts';
import { windDown } from './wind-down.ts';

export const detours: Chapter = {
  id: 'detours',
  title: 'Detours',
  place: 'The long way round the greenhouse, 9 m from the fern',
  chambers: [
    scenicRoute,
    oneDoorCloses,
    secondHelping,
    slowCooker,
    overshoot,
    forwardingAddress,
    guestList,
    windDown,
    alterations,
    thisWayUp,
    inTheWash,
    fashionablyLate,
  ],
};
