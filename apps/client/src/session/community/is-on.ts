import { NO_COMMUNITY_META } from '@throughline/netcode';

/** False on a server whose host has turned the community off. Its pages then offer none of it. */
export const hasCommunity = (): boolean => document.querySelector(`meta[name="${NO_COMMUNITY_META}"]`) === null;
