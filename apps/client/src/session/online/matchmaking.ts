// The two steps of a join: a request for a seat, and a WebSocket to take it. The SDK's own `joinById` and `create` believe
// any status, whoever sent it, and wait for ever for the socket.

import { Client, type Room, ServerError } from '@colyseus/sdk';
import { SERVER_HEADER, STALL_MS } from '@throughline/netcode';
import { ProxyError } from '../server-api.ts';

/** A browser counts bytes as sent once the system has them, and so many may still be waiting in its buffers. */
const BUFFERED_BYTES = 256_000;

/** Bytes a millisecond at which those are given time to leave: 64 kbit/s, a phone that has run out of data. */
const SLOWEST_RATE = 8;

type Reservation = Parameters<Client['consumeSeatReservation']>[0];

/**
 * Joins through a matchmaking `path` such as `create/game`. Only the server's refusals throw an error with a refusal
 * `code`.
 */
export async function matchmake(baseUrl: string, path: string, options: object): Promise<Room> {
  const answer = await post(`${baseUrl}/matchmake/${path}`, JSON.stringify(options));
  if (answer.getResponseHeader(SERVER_HEADER) === null) throw new ProxyError(answer.status);
  const body = JSON.parse(answer.responseText);
  if (answer.status !== 200) throw new ServerError(answer.status, body.error);
  return new OneRoomClient(baseUrl).takeSeat(body);
}

/** Uses `XMLHttpRequest`, because `fetch` doesn't report an upload's progress. */
function post(url: string, body: string): Promise<XMLHttpRequest> {
  const request = new XMLHttpRequest();
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A browser has six connections to a server, and requests that hang on dead ones would come to hold them all.
  const waitAfter = (sentBytes: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), STALL_MS + Math.min(sentBytes, BUFFERED_BYTES) / SLOWEST_RATE);
  };
  return new Promise((resolve, reject) => {
    request.upload.onprogress = ({ loaded }) => waitAfter(loaded);
    request.onloadend = () => {
      clearTimeout(timer);
      if (request.status === 0) reject(new Error('The server did not answer.'));
      else resolve(request);
    };
    request.open('POST', url);
    request.setRequestHeader('content-type', 'application/json');
    waitAfter(0);
    request.send(body);
  });
}

/**
 * Keeps hold of the room being joined, so that a stalled socket can be closed. The SDK returns a room only once it is
 * joined.
 */
class OneRoomClient extends Client {
  private room: Room | undefined;

  takeSeat(reservation: Reservation): Promise<Room> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error('The WebSocket did not open.'));
        // A browser opens one WebSocket to a server at a time, so this one would hold up the next attempt.
        this.room?.connection.close();
      }, STALL_MS);
      this.consumeSeatReservation(reservation)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  protected override createRoom(name: string): Room {
    this.room = super.createRoom(name);
    return this.room;
  }
}
