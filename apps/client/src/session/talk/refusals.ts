import { MAX_CHAT_LENGTH, TALK_RATES, type TalkRefusal, type TalkRequest } from '@throughline/netcode';

export const NOT_CONNECTED = 'Not sent: you are not connected.';
export const MAYBE_LOST = 'Your message may not have arrived. Open the chat to send it again.';

const PLURALS = { ping: 'pings', gesture: 'gestures', countdown: 'countdowns', chat: 'messages' } as const;

export function refusalText(reason: TalkRefusal['reason'], type: TalkRequest['type']): string {
  const { count, seconds } = TALK_RATES[type];
  return {
    tooOften: `Not sent: the limit is ${count} ${PLURALS[type]} in ${seconds} seconds.`,
    tooLong: `Not sent: a message can have up to ${MAX_CHAT_LENGTH} characters.`,
    empty: 'Not sent: the message is empty.',
    counting: 'A countdown is already running.',
  }[reason];
}
