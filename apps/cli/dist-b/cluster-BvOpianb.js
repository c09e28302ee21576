import { setTimeout } from "node:timers/promises";
import { ServerError, matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { S as REFUSAL, v as GAME_VERSION } from "./throughline.js";
import { RedisDriver } from "@colyseus/redis-driver";
import { n as StartError, t as REDIS_DOWN } from "./serve-Bx7gaQIj.js";
import { isIP } from "node:net";
import { Redis } from "ioredis";
// ../server/src/infra/listings.ts
/** The rooms' listings in Redis. Failures here are logged through `RedisLink`. */
var Listings = class extends RedisDriver {
	redis;
	address;
	/** Whether Redis may differ from what this process has told it. */
	mayBeStale = false;
	/** The codes of saved rooms that are being opened. They open even if Redis won't list them, and are listed later. */
	adopting = /* @__PURE__ */ new Set();
	/** This process's own rooms. Colyseus changes each listing in place. */
	own = /* @__PURE__ */ new Map();
	/**
	* Colyseus's driver shares one read among callers, and caches a failed one for ever, so it is replaced after a
	* failure.
	*/
	reader;
	constructor(redis, address) {
		super(redis);
		this.redis = redis;
		this.address = address;
		this.reader = new RedisDriver(redis);
	}
	query(...question) {
		return this.read(() => this.reader.query(...question));
	}
	findOne(...question) {
		return this.read(() => this.reader.findOne(...question));
	}
	/** Colyseus wants the public address before listening, when a free port is not yet known. */
	async persist(room, isNew) {
		if (isNew) this.own.set(room.roomId, room);
		return super.persist(Object.assign(room, { publicAddress: this.address() }), isNew).catch((error) => {
			if (this.adopting.has(room.roomId)) return false;
			if (isNew) this.own.delete(room.roomId);
			throw error;
		});
	}
	/**
	* A room awaits `update` and `remove` when a player leaves and before it finishes its replay, so they don't wait for
	* Redis.
	*/
	async update(...change) {
		super.update(...change).catch(() => this.mayBeStale = true);
		return true;
	}
	async remove(roomId) {
		this.own.delete(roomId);
		super.remove(roomId).catch(() => this.mayBeStale = true);
		return true;
	}
	/**
	* Rewrites this process's listings. After a restore, a failover or a refused write, Redis may list rooms that have
	* closed or gone private.
	*/
	async correct(processId) {
		if (!this.mayBeStale) return;
		this.mayBeStale = false;
		try {
			for (const { roomId } of await this.query({ processId })) {
				const room = this.own.get(roomId);
				room ? this.update(room, {}) : this.remove(roomId);
			}
		} catch (error) {
			this.mayBeStale = true;
			throw error;
		}
	}
	async read(ask) {
		try {
			return await ask();
		} catch {
			this.reader = new RedisDriver(this.redis);
			throw new ServerError(REFUSAL.unavailable, REDIS_DOWN);
		}
	}
};
// ../server/src/infra/redis-link.ts
/** Milliseconds between a process's reports, between its pings, and between its attempts to reconnect. */
var HEARTBEAT_MS = 1e3;
/** The cause that is given when a connection closes with no error. */
var CLOSED = "the connection closed";
/** Refusals that another connection may not get: the primary is now elsewhere, or wants a password. */
var WRONG_SERVER = /\b(READONLY|MASTERDOWN|LOADING|NOAUTH)\b/;
/** ioredis sends these during a handshake, and never settles them if it fails. */
var PUB_SUB = /* @__PURE__ */ new Set([
	"publish",
	"subscribe",
	"unsubscribe"
]);
/** All of a process's connections to one Redis. They reconnect together, so that none stays on a former primary. */
var RedisLink = class {
	/** Every `duplicate` of it is part of the link. */
	redis;
	/** Called when a connection fails, with the cause. Commands wait until there is another. */
	onLost = () => {};
	/** Called when Redis refuses one command, which then rejects. */
	onRefused = () => {};
	connections = [];
	pings = setInterval(() => this.ping(), HEARTBEAT_MS).unref();
	isWatched = true;
	constructor(url) {
		const { protocol, hostname } = new URL(url);
		const isNamed = !hostname.startsWith("[") && isIP(hostname) === 0;
		this.redis = this.open(url, {
			maxRetriesPerRequest: null,
			retryStrategy: () => HEARTBEAT_MS,
			connectTimeout: 5 * HEARTBEAT_MS,
			...protocol === "rediss:" && isNamed && { tls: { servername: hostname } }
		});
	}
	get isReady() {
		return this.connections.every(({ status }) => status === "ready");
	}
	/** For when the connections are about to be closed on purpose. */
	stopWatching() {
		this.isWatched = false;
		clearInterval(this.pings);
	}
	open(...target) {
		const connection = new Connection(target, (options) => this.open(options));
		this.connections.push(connection);
		return connection.on("error", (error) => this.lose(error.message || String(error.code))).on("close", () => this.lose(CLOSED)).on("refusal", (cause) => this.onRefused(cause));
	}
	ping() {
		for (const connection of this.connections) connection.heartbeat();
	}
	lose(cause) {
		if (!this.isWatched) return;
		this.onLost(cause);
		for (const { status, stream } of this.connections) if (status === "ready") stream.destroy();
	}
};
/** One connection. It emits `error` for whatever makes it reconnect, and `refusal` for a command that rejects. */
var Connection = class extends Redis {
	open;
	missedHeartbeats = 0;
	isPinging = false;
	handshake = null;
	constructor(target, open) {
		super(...target);
		this.open = open;
		this.on("connect", () => {
			[this.missedHeartbeats, this.isPinging] = [0, false];
		});
	}
	duplicate(changes) {
		return this.open({
			...this.options,
			...changes
		});
	}
	/** Pings, and ends a socket that has been silent for too long, in its handshake or after it. */
	heartbeat() {
		if (this.status !== "connect" && this.status !== "ready") return;
		if (++this.missedHeartbeats > 5) this.stream.destroy(/* @__PURE__ */ new Error("no answer"));
		else if (this.status === "ready" && !this.isPinging) {
			this.isPinging = true;
			const onAnswer = () => {
				[this.missedHeartbeats, this.isPinging] = [0, false];
			};
			this.ping().then(onAnswer, onAnswer);
		}
	}
	sendCommand(...[command, stream]) {
		if (this.status !== "connect" || !PUB_SUB.has(command.name)) return super.sendCommand(command, stream);
		this.handshake ??= new Promise((resolve) => this.once("ready", resolve)).then(() => this.handshake = null);
		this.handshake.then(() => this.sendCommand(command, stream));
		return command.promise;
	}
	/** Despite its name, ioredis calls this with every error that Redis answers. */
	handleReconnection(...[error, { command }]) {
		removeArguments(error, command);
		if (this.status !== "ready") command.reject(error);
		else if (WRONG_SERVER.test(error.message)) {
			this.stream.destroy(error);
			this.sendCommand(command);
		} else {
			this.emit("refusal", error.message);
			command.reject(error);
		}
	}
	/** A refused password is an outage like any other, so the commands that are waiting go on waiting. */
	recoverFromFatalError(commandError, error) {
		super.recoverFromFatalError(commandError, error, { offlineQueue: false });
	}
};
/**
* Removes a command's arguments from its error, since they may be the password or a player's join options. ioredis
* attaches them, and Redis quotes those of an unknown command.
*/
function removeArguments(error, { name, args }) {
	Reflect.deleteProperty(error, "command");
	const said = error.message;
	error.message = said.replace(/,? with args beginning with.*/s, "");
	if (name === "auth") error.message = error.message.replaceAll(`'${args.at(-1)}'`, "'***'");
	error.stack = error.stack?.replace(said, () => error.message);
}
// ../server/src/infra/cluster.ts
/** A Redis sorted set of the processes, scored by how many more rooms each may open. */
var CAPACITY_KEY = "throughline:places";
/** A Redis hash of each process's `GAME_VERSION`. During an upgrade, a page can play only on some. */
var VERSIONS_KEY = "throughline:versions";
/**
* Picks a process of a version and lowers its score atomically. Colyseus's own counts are a second old, so a burst would all land on
* one process.
*/
var PICK_PROCESS = `
  for _, process in ipairs(redis.call('ZREVRANGEBYSCORE', KEYS[1], '+inf', '(0')) do
    if redis.call('HGET', KEYS[2], process) == ARGV[1] then
      redis.call('ZINCRBY', KEYS[1], -1, process)
      return process
    end
  end
  return false`;
/** Milliseconds without a successful report after which Redis counts as down, even if it answers pings. */
var SILENT_MS = 5 * HEARTBEAT_MS;
/** Milliseconds between log lines while Redis stays away or keeps refusing, so that it can't fill the log. */
var REPEAT_MS = 6e4;
/** Heartbeats after an outage before a process trusts the list. Another may not have listed its rooms again yet. */
var RECOVERY_HEARTBEATS = 3;
/** This process's part in a cluster. */
var Cluster = class Cluster {
	link;
	log;
	presence;
	driver;
	redis;
	leaving = new AbortController();
	answeredAt = -1e400;
	steadyHeartbeats = RECOVERY_HEARTBEATS;
	/** When each line was last logged, by its key. */
	warnedAt = /* @__PURE__ */ new Map();
	/** `address` is where browsers reach this very process. Throws a `StartError` if Redis doesn't take a write. */
	static async connect(url, address, log) {
		const link = new RedisLink(url);
		const cause = await Promise.race([
			new Promise((resolve) => link.onLost = resolve),
			setTimeout(2 * SILENT_MS, "no answer", { ref: false }),
			link.redis.zrem(CAPACITY_KEY, "").then(() => null, (error) => error.message)
		]);
		if (cause === null) return new Cluster(link, address, log);
		link.stopWatching();
		link.redis.disconnect();
		throw new StartError(`Cannot use Redis at ${new URL(url).host} (${cause}); check --redis, and that it is running.`);
	}
	constructor(link, address, log) {
		this.link = link;
		this.log = log;
		this.redis = link.redis;
		this.presence = new RedisPresence(link.redis);
		this.driver = new Listings(link.redis.duplicate(), address);
		link.onLost = (cause) => this.lose(cause);
		link.onRefused = (cause) => this.warn("Redis refused a command", cause);
	}
	get isUp() {
		return this.steadyHeartbeats >= RECOVERY_HEARTBEATS && performance.now() - this.answeredAt < SILENT_MS;
	}
	/** The process that should open the next room, or null if all are full. */
	async pickProcess() {
		return await this.redis.eval(PICK_PROCESS, 2, CAPACITY_KEY, VERSIONS_KEY, GAME_VERSION);
	}
	/** Reports this process's free capacity to the others, now and until `leave`. */
	async join(freeCapacity) {
		await this.report(freeCapacity());
		this.repeat(() => this.report(freeCapacity()));
		this.repeat(() => this.checkNeighbour());
	}
	/** Reports a change that can't wait for the next heartbeat. If this fails, the heartbeat says why. */
	reportCapacity(capacity) {
		if (this.isUp) this.redis.zadd(CAPACITY_KEY, "XX", capacity, matchMaker.processId).catch(() => {});
	}
	leave() {
		this.leaving.abort();
		this.link.stopWatching();
		this.forget(matchMaker.processId).catch(() => {});
	}
	async repeat(job) {
		for (;;) {
			await setTimeout(HEARTBEAT_MS, void 0, { ref: false });
			if (this.leaving.signal.aborted) return;
			await job().catch((error) => this.warn("Redis refused a command", error.message));
		}
	}
	async report(capacity) {
		await this.redis.zadd(CAPACITY_KEY, capacity, matchMaker.processId);
		await this.redis.hset(VERSIONS_KEY, matchMaker.processId, GAME_VERSION);
		await this.driver.correct(matchMaker.processId);
		await matchMaker.restoreMissingRoomCaches();
		const wasUp = this.isUp;
		if (this.link.isReady) this.steadyHeartbeats++;
		this.answeredAt = performance.now();
		if (this.warnedAt.size === 0 || wasUp || !this.isUp) return;
		this.log.info("Redis is back");
		this.warnedAt.clear();
	}
	async forget(processId) {
		await Promise.all([this.redis.zrem(CAPACITY_KEY, processId), this.redis.hdel(VERSIONS_KEY, processId)]);
	}
	lose(cause) {
		if (cause !== "the connection closed" || this.steadyHeartbeats >= RECOVERY_HEARTBEATS) this.warn("Redis is away; matches go on, but nobody can join one", cause);
		[this.steadyHeartbeats, this.driver.mayBeStale] = [0, true];
	}
	warn(message, cause) {
		const [key, now] = [message + cause, performance.now()];
		for (const [other, at] of this.warnedAt) if (now - at >= REPEAT_MS) this.warnedAt.delete(other);
		if (this.warnedAt.has(key)) return;
		this.warnedAt.set(key, now);
		this.log.warn({ cause }, message);
	}
	/** Each process watches the next in a ring. Colyseus unlists the rooms of one that doesn't answer. */
	async checkNeighbour() {
		if (!this.isUp) return;
		const others = (await this.redis.zrange(CAPACITY_KEY, 0, -1)).filter((id) => id !== matchMaker.processId).sort();
		const neighbour = others.find((id) => id > matchMaker.processId) ?? others[0];
		if (neighbour === void 0 || await matchMaker.healthCheckProcessId(neighbour)) return;
		await this.forget(neighbour);
		this.log.warn({ process: neighbour }, "Another process did not answer, so its rooms are unlisted");
	}
};
export { Cluster };
