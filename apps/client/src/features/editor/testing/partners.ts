import { EditorLink, RoomCopy, Upload } from '@throughline/collab';
import { newDoc } from '../../../session/levels/level-doc.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { KeptCopy } from '../together/kept-copy.ts';
import { SharedEditor } from '../together/shared-editor.ts';
import { Builder } from './builder.ts';

/** A builder on a shared level, with a socket that delivers only when it is told to. */
class Partner extends Builder {
  socket = null;

  constructor(room, code) {
    super(room.storage);
    Object.assign(this, { room, code });
  }

  /** As a page load does: from what is stored, and with no connection. */
  load(firstLevel, basedOn) {
    this.disconnect();
    const store = new LevelStore();
    this.copy = new KeptCopy(this.code, store);
    // It decides who wins a conflict, so it must follow from the test's seed, and not from the order of joining.
    this.copy.level.doc.clientID = (++this.room.loads * 7919) % 1009;
    if (firstLevel) this.copy.level.begin(firstLevel, basedOn);
    this.editor = new SharedEditor(store, this.copy);
  }

  connect() {
    this.disconnect();
    const up = [];
    const link = new EditorLink(this.copy.level.doc, (request) => up.push(request));
    this.socket = { link, up, down: [], upload: new Upload(), isWelcome: false };
  }

  /** Whatever is on its way is lost. */
  disconnect() {
    this.socket?.link.close();
    this.socket = null;
  }

  /** Has the room take what this page has sent. */
  send() {
    const { socket, room } = this;
    for (const request of socket?.up.splice(0) ?? []) {
      const message = socket.upload.add(request);
      if (message === null) continue;
      if (message !== 'batch') room.take(socket, message);
      socket.upload.allowBatch();
      socket.down.push({ type: 'ready' });
    }
  }

  receive() {
    for (const event of this.socket?.down.splice(0) ?? []) this.socket.link.receive(event);
    this.editor.update();
  }
}

/** Some editors, and a room's copy of their level between them. They start connected, and in step. */
export class Partners {
  copy = new RoomCopy();
  loads = 0;

  constructor(count, storage, level = newDoc(), basedOn = undefined) {
    this.storage = storage;
    this.all = Array.from({ length: count }, (_, index) => new Partner(this, `PAGE${index}`));
    for (const [index, partner] of this.all.entries()) partner.load(index === 0 ? level : undefined, basedOn);
    this.settle();
  }

  take(socket, message) {
    if (!socket.isWelcome) {
      socket.isWelcome = true;
      socket.down.push({ type: 'welcome', id: '', ...this.copy.welcome(message) });
      return;
    }
    for (const check of this.copy.checksOf(message)) check();
    const update = this.copy.stage(message)();
    const others = this.all.flatMap((other) =>
      other.socket?.isWelcome && other.socket !== socket ? other.socket : [],
    );
    if (update) for (const other of others) other.down.push({ type: 'update', update });
  }

  /** The room comes back with nothing. */
  restart() {
    for (const partner of this.all) partner.disconnect();
    this.copy = new RoomCopy();
  }

  /** Connects everyone, and delivers until nothing is on its way. */
  settle() {
    for (const partner of this.all) if (partner.socket === null) partner.connect();
    do {
      for (const partner of this.all) partner.send();
      for (const partner of this.all) partner.receive();
    } while (this.all.some(({ socket }) => socket.up.length > 0));
  }
}
