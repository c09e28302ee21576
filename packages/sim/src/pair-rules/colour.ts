// A body, a beam, a light and a view each have some of red, green and blue. A pair's filter takes channels away.

import * as z from 'zod';

/** In the order that files and reports list them. */
export const CHANNELS = ['red', 'green', 'blue'] as const;

export type Channel = (typeof CHANNELS)[number];

/** A set of channels, with one bit for each: 1 for red, 2 for green and 4 for blue. */
export type Colour = number;

export const WHITE: Colour = 0b111;

/** What one direction through a pair does to a colour. */
export interface Filter {
  readonly takes: Colour;
  readonly gives: Colour;
}

export const colourSchema = z.int().min(0).max(WHITE);

/** A colour as a level file writes it. */
export const channelList = z.array(z.enum(CHANNELS)).max(CHANNELS.length);

const bitOf = (channel: Channel): Colour => 1 << CHANNELS.indexOf(channel);

export const hasChannel = (colour: Colour, channel: Channel): boolean => (colour & bitOf(channel)) !== 0;
export const colourOf = (channels: readonly Channel[]): Colour => channels.reduce((all, one) => all | bitOf(one), 0);
export const channelsOf = (colour: Colour): Channel[] => CHANNELS.filter((channel) => hasChannel(colour, channel));
export const filtered = (colour: Colour, { takes, gives }: Filter): Colour => (colour & ~takes) | gives;
