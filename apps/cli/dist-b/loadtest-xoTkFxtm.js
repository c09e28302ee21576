import { a as __requireESM, n as __esmMin, r as __exportAll, s as __toESM, t as __commonJSMin } from "./rolldown-runtime-DYOUWt7G.js";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { A as InputSender, B as printableJson, C as ROOM_TYPE, F as print, H as UserError, K as step, M as readServerMessage, N as writeClientMessage, Q as startState, R as table, b as MESSAGE, c as Rejoiner, d as isDismissal, l as STALL_MS, nt as IDLE, o as writeRequest, u as Silence, v as GAME_VERSION, z as printable } from "./throughline.js";
import { t as SERVER_HEADER } from "./server-header-C16-9SZu.js";
import { randomUUID } from "node:crypto";
import { r as CO_OP_CHAMBERS } from "./chambers-Dad165ce.js";
import { t as Pilot } from "./pilot-CbO8BZd0.js";
import { Decoder, Reflection, decode as decode$1, encode as encode$1 } from "@colyseus/schema";
import { InputEncoder } from "@colyseus/schema/input";
import { createRequire } from "module";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// src/loadtest/figures.ts
/** Milliseconds of play below which a room's pace says nothing, since ticks arrive in batches. */
var MIN_MEASURED_MS = 500;
/** `pairs` are those whose rooms opened, and `refusals` has a cause for each of the others. */
function figuresOf(pairs, refusals, { solves }) {
	const counts = pairs.flatMap(({ bots }) => bots.map((bot) => bot.counts));
	const total = (key) => counts.reduce((sum, count) => sum + count[key], 0);
	const paces = counts.filter(({ ms }) => ms >= MIN_MEASURED_MS).map(({ ticks, ms }) => 1e3 * ticks / ms);
	const losses = pairs.flatMap(({ loss }) => loss ?? []);
	return {
		opened: pairs.length,
		refused: refusals.length,
		lost: losses.length,
		solved: solves,
		lateInputPercent: 100 * total("lateInputs") / Math.max(1, total("inputs")),
		slowestTicksPerSecond: paces.length > 0 ? Math.min(...paces) : null,
		rejoins: total("rejoins"),
		refusals: countEach(refusals),
		losses: countEach(losses)
	};
}
function countEach(causes) {
	const counts = /* @__PURE__ */ new Map();
	for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
	return Object.fromEntries(counts);
}
// src/loadtest/script.ts
/** Ticks for which a script stands still, while the news of the restart is under way. */
var WAIT_TICKS = 72;
/** Far longer than any solution. */
var MAX_TICKS = 18e3;
function scriptOf(chamber) {
	const pilots = [0, 1].map((seat) => new Pilot(chamber, seat));
	const ticks = [];
	let state = step(chamber.level, startState(chamber.level, [0, 1]), [], [{ type: "restart" }]);
	while (state.solvedTick === null) {
		if (ticks.length > MAX_TICKS) throw new Error(`The solution of ${chamber.id} does not solve it.`);
		const inputs = pilots.map((pilot) => ticks.length < WAIT_TICKS ? IDLE : pilot.next(state));
		ticks.push(inputs);
		state = step(chamber.level, state, inputs, []);
	}
	return {
		id: chamber.id,
		ticks
	};
}
/** The scripts of so many chambers, evenly spread over the campaign. */
var spreadOfScripts = (count) => Array.from({ length: count }, (_, at) => scriptOf(CO_OP_CHAMBERS[Math.floor((at + .5) * CO_OP_CHAMBERS.length / count)]));
// ../../node_modules/@colyseus/sdk/build/legacy.mjs
if (!ArrayBuffer.isView) ArrayBuffer.isView = (a) => {
	return a !== null && typeof a === "object" && a.buffer instanceof ArrayBuffer;
};
if (typeof globalThis === "undefined" && typeof window !== "undefined") window["globalThis"] = window;
if (typeof FormData === "undefined") globalThis["FormData"] = class {};
// ../../node_modules/@colyseus/shared-types/build/Protocol.mjs
var Protocol = {
	JOIN_ROOM: 10,
	ERROR: 11,
	LEAVE_ROOM: 12,
	ROOM_DATA: 13,
	ROOM_STATE: 14,
	ROOM_STATE_PATCH: 15,
	ROOM_DATA_SCHEMA: 16,
	ROOM_DATA_BYTES: 17,
	PING: 18,
	ROOM_INPUT_RELIABLE: 19,
	ROOM_INPUT_UNRELIABLE: 20,
	ROOM_REQUEST: 21,
	ROOM_RESPONSE: 22
};
var ProtocolModifier = {
	/**
	* Server-time + per-recipient last-input-ack are prepended to the message
	* body.
	*
	* Layout when set (applied to {@link Protocol.ROOM_STATE} and
	* {@link Protocol.ROOM_STATE_PATCH}):
	*
	*     [code | TIMED][uint32 sNow LE][uint32 inputSeq LE][...body]
	*
	* - `sNow` is the server clock as ms since room start
	*   (`room.clock.elapsedTime` — NOT raw `performance.now()`; portable
	*   integer, wraps at u32 ≈ 49.7 days). Shared across all recipients of
	*   this tick.
	* - `inputSeq` is the seq value of the last input CONSUMED into the
	*   authoritative state from *this specific recipient* (`0` if the client
	*   never sent an input). Per-recipient — never another client's ack.
	*
	* Authoritative field semantics: the `TIMED_PREFIX_SIZE` doc in
	* `@colyseus/core` `serializer/SchemaSerializer.ts`.
	*
	* The client SDK uses these to estimate RTT, server time, and clock offset
	* (and to prune its reconciliation replay buffer) without any
	* application-level schema cooperation.
	*
	* Emitted whenever the Room called `defineInput()`. SDK clients that
	* understand the TIMED bit decode the prefix; older clients that don't
	* support it would fail to parse — Colyseus 0.18 introduces the feature
	* alongside the first SDK release that decodes it, so the protocol bump
	* is implicit in the version.
	*
	* Also set on either client→server input opcode
	* ({@link Protocol.ROOM_INPUT_RELIABLE} / {@link Protocol.ROOM_INPUT_UNRELIABLE})
	* when the Room's lag-comp attachments require a per-client stamp. The
	* handshake tells the client which timeline(s) to send via
	* {@link InputFlags.RENDER_TIME} / {@link InputFlags.RECKON_TIME}; the prefix
	* shape follows from which flags are set — and from the channel, because the
	* two have different delivery guarantees.
	*
	* RELIABLE carries ONE stamp for its single input, DELTA-CODED: each frame
	* ships the signed change from the previous stamp via the self-describing
	* number codec (≈ one fixed step per tick → ~1 byte vs a raw 4-byte u32; the
	* first frame / post-reset ships the absolute as a one-off larger delta). The
	* server reconstructs it against a per-client baseline both sides re-zero
	* together on (re)connect:
	*
	*   - RECKON_TIME only: `[varint Δreckon]`
	*   - RENDER_TIME only: `[varint Δrender]`
	*   - BOTH:             `[varint Δreckon][uint16 renderDelta]`
	*
	* UNRELIABLE carries a SELF-CONTAINED block, one stamp per ring slot, because
	* the packet holds `k` inputs sampled at `k` different instants and a running
	* baseline cannot survive loss or reordering:
	*
	*       [varint k][uint32 newest][varint Δ]×(k−1)
	*       [uint16 rdNewest][varint Δrd]×(k−1)        ← BOTH mode only
	*
	* `newest` is absolute, and each Δ walks one slot older
	* (`stamp[i] = stamp[i+1] − Δ`) — so a packet is readable on its own and an
	* input recovered redundantly from a later packet still arrives with its own
	* instant. Stamps pair positionally with the ring's oldest→newest slots.
	*
	* BOTH mode trails the `renderDelta` series in the same shape — one value per
	* slot, not one per packet — so each input keeps the interp buffer plus
	* one-way latency it was actually sampled with. Consecutive values differ by
	* ~0–1 ms, which the number codec encodes in one byte, so per-slot exactness
	* costs `k−1` bytes over a single shared value.
	*
	* The block is all-or-nothing: every slot is stamped, or the bit is not set.
	* A client's `allowRewind` gates the RELIABLE opcode only — here the block
	* ships whole, so excluding a slot would save nothing and would make its
	* neighbour's delta swing the full absolute value. Slots sampled before the
	* client's clock synced ship as `0`, the standard "unstamped, read live"
	* sentinel.
	*
	* reckonTime (ms since room start) = the client's serverNow estimate at
	* input-sample time — what its forward-RECKONED entities display at, stamped
	* directly so the server's rewind read is immune to the client's
	* RTT-estimation error. renderTime = the snapshot-timeline instant on screen
	* (what a LERPING client shows) = `reckonTime − renderDelta`
	* (≈ `renderDelay + rtt/2`). In the BOTH case the gap is shipped as a u16
	* `renderDelta` (bounded ≪ 65 s) rather than a second delta and the server
	* derives renderTime; single-timeline rooms ship the one timeline they use.
	* See {@link HandshakeSection.INPUT_OPTIONS} / {@link InputFlags}.
	*/
	TIMED: 128,
	/**
	* The frame rode the transport's UNRELIABLE channel (a WebTransport datagram)
	* and may therefore be lost, duplicated, or reordered.
	*
	* Layout when set (applied to {@link Protocol.ROOM_STATE_PATCH}):
	*
	*     [code | UNRELIABLE][uint16 seq LE][...body]
	*
	* - `seq` is a room-wide counter incremented once per unreliable flush and
	*   shared by every recipient of that flush. It wraps at 65536, so freshness
	*   is a wrap-safe comparison — `(int16)(seq - lastApplied) > 0` — not `>`.
	*   The client drops any frame that isn't newer than the last one it applied;
	*   a reordered datagram would otherwise write a stale value that survives
	*   until the field changes again.
	*
	* Carries only fields marked `@unreliable` in the state schema. Those are
	* restricted to primitives, so every ADD/DELETE of a ref still travels the
	* reliable channel: a dropped frame costs a stale field value and can never
	* desync the ref graph.
	*
	* Never combined with {@link ProtocolModifier.TIMED}. The clock sample and the
	* input ack must arrive in order to be meaningful, so they stay exclusive to
	* the reliable patch — which already emits a per-tick heartbeat in rooms that
	* called `defineInput()`.
	*/
	UNRELIABLE: 64
};
var ResponseStatus = {
	OK: 0,
	REJECTED: 1,
	ERROR: 2
};
var HandshakeSection = {
	/**
	* Reflection bytes (`Reflection.encode`) for the Room's input schema —
	* present when the server called `defineInput()`. The SDK reconstructs a
	* constructor and uses it as the default for `conn.input()` calls that
	* don't pass an explicit `type`.
	*/
	INPUT_REFLECTION: 1,
	/**
	* Input feature flags + optional values the client mirrors — present when the
	* Room called `defineInput()`. Layout:
	* `[flags uint8][tickRate varint?][patchRate varint?][subSteps varint?]`,
	* bits per {@link InputFlags}; trailing varints appear in flag-bit order
	* when set.
	*/
	INPUT_OPTIONS: 2
};
var InputFlags = {
	/** Client auto-stamps reliable inputs with the SNAPSHOT-timeline instant it
	*  was rendering (`renderTime`, ms since room start) for lag-compensated hit
	*  registration of `mode:"snapshot"` rewind targets. Prefix shape depends on
	*  whether {@link RECKON_TIME} is also set — see {@link ProtocolModifier.TIMED}. */
	RENDER_TIME: 1,
	/** A `[tickRate varint]` (Hz) follows — the server's fixed sim/input step
	*  rate. The client predicts at dt = 1/tickRate. */
	FIXED_TIMESTEP: 2,
	/** A `[patchRate varint]` (ms) follows — the server's state-patch interval =
	*  the reconcile/correction cadence. The client tunes smoothing to it. */
	PATCH_RATE: 4,
	/** A `[subSteps varint]` (count ≥ 2) follows — physics sub-steps per input
	*  tick. The simulation integrates `subSteps` engine steps of
	*  `(1/tickRate)/subSteps` per input, identically on both sides, so the
	*  physics rate is `tickRate * subSteps` while the input/network rate stays
	*  `tickRate`. Absent ⇒ 1 (input rate == physics rate). */
	SUB_STEPS: 8,
	/** Client auto-stamps reliable inputs with the RECKON-timeline instant
	*  (`reckonTime` = its serverNow estimate, ms since room start) for
	*  lag-compensated hit registration of `mode:"reckon"` rewind targets. The
	*  stamp is DELTA-CODED (signed varint vs the previous stamp): together with
	*  {@link RENDER_TIME} the input ships `[varint Δreckon][uint16 renderDelta]`;
	*  alone it ships `[varint Δreckon]`. See {@link ProtocolModifier.TIMED}. */
	RECKON_TIME: 16
};
var CloseCode = {
	NORMAL_CLOSURE: 1e3,
	GOING_AWAY: 1001,
	NO_STATUS_RECEIVED: 1005,
	ABNORMAL_CLOSURE: 1006,
	CONSENTED: 4e3,
	SERVER_SHUTDOWN: 4001,
	WITH_ERROR: 4002,
	FAILED_TO_RECONNECT: 4003,
	MAY_TRY_RECONNECT: 4010
};
// ../../node_modules/@colyseus/sdk/build/errors/Errors.mjs
var ServerError = class extends Error {
	code;
	headers;
	status;
	response;
	data;
	constructor(code, message, opts) {
		super(message);
		this.name = "ServerError";
		this.code = code;
		if (opts) {
			this.headers = opts.headers;
			this.status = opts.status;
			this.response = opts.response;
			this.data = opts.data;
		}
	}
};
var MatchMakeError = class MatchMakeError extends Error {
	code;
	constructor(message, code) {
		super(message);
		this.code = code;
		this.name = "MatchMakeError";
		Object.setPrototypeOf(this, MatchMakeError.prototype);
	}
};
// ../../node_modules/@colyseus/sdk/build/core/utils.mjs
function now() {
	return typeof performance !== "undefined" ? performance.now() : Date.now();
}
// ../../node_modules/@colyseus/sdk/build/debug-channel.mjs
/**
* Debug channel — the order-independent handshake between the SDK core and the
* optional `@colyseus/sdk/debug` overlay.
*
* Publishers (a joined room in {@link Client}, a `Predict` instance) call
* {@link publishDebug} whenever there's something the overlay could surface. If
* the overlay is already loaded it renders immediately; if it loads LATER — the
* usual dev-only `import("@colyseus/sdk/debug")` races the first room join — a
* lightweight buffering stub captures the publishes so the overlay REPLAYS them
* on install. No app-side ordering (awaiting the import) is required, and a
* publisher that fires before the overlay loads is never dropped.
*
* Production (overlay never imported) stays effectively free: the stub is created
* only on first publish, holds WeakRefs so nothing is pinned, and is bounded — an
* app that never loads the overlay leaks neither memory nor room references.
*/
var makeRef = typeof WeakRef !== "undefined" ? (h) => new WeakRef(h) : (h) => ({ deref: () => h });
var MAX_BUFFERED = 64;
/**
* Publish a `handle` to the overlay `channel` (`"room"` | `"predict"` | …).
* Prod fast path: one property read, then either a live `publish` (overlay
* loaded) or a bounded WeakRef append (buffered for replay on install).
*/
function publishDebug(channel, handle) {
	const g = globalThis;
	let reg = g.__colyseusDebug;
	if (!reg) {
		const buffer = [];
		reg = g.__colyseusDebug = {
			__buffer: buffer,
			publish(ch, h) {
				buffer.push([ch, makeRef(h)]);
				if (buffer.length > MAX_BUFFERED) buffer.shift();
			}
		};
	}
	reg.publish(channel, handle);
}
/**
* True only when the overlay installed its LIVE receiver — NOT when
* {@link publishDebug} merely created the pre-load buffer. Diagnostics that must
* stay free in production (reconciler drift bookkeeping) gate on this.
*/
function debugOverlayActive() {
	if (typeof globalThis === "undefined") return false;
	const reg = globalThis.__colyseusDebug;
	return reg != null && reg.__buffer === void 0;
}
// ../../node_modules/@colyseus/sdk/build/core/schema-reflect.mjs
var $METADATA = Symbol.metadata ?? Symbol.for("Symbol.metadata");
function metadataOf(instance) {
	return instance.constructor[$METADATA];
}
// ../../node_modules/@colyseus/sdk/build/input/InputHandle.mjs
/** Widest a single self-describing number can encode to. */
var MAX_VARINT = 9;
/** Reliable stamp prefix: one delta-coded timeline value (+2 for BOTH's u16). */
var RELIABLE_STAMP_MAX = MAX_VARINT;
/** Unreliable stamp block: `[k][u32 anchor][Δ]×(k−1)`, twice over for BOTH. */
var ringStampMax = (historySize, both) => (both ? 2 : 1) * (13 + MAX_VARINT * historySize);
/** @internal */
var InputHandleImpl = class InputHandleImpl {
	data;
	_host;
	_encoder;
	_scratch = /* @__PURE__ */ new Uint8Array(2048);
	_framed = null;
	_sentCount = 0;
	_lastProcessed = 0;
	_epoch = 0;
	_sendTimes;
	static BUFFER_FLOOR = 64;
	static BUFFER_RTT_BUDGET_MS = 1e3;
	static BUFFER_HEADROOM = 1.5;
	_inputBufferSize;
	_inputBuffer = null;
	_reckonTimes = null;
	_pendingReckon = 0;
	_lastStamp = 0;
	_stampRing = null;
	_renderDeltaRing = null;
	_ringSlots = 0;
	static _warnedBufferOverflow = false;
	static _warnedAllowRewindIgnored = false;
	_warnedUnknownKeys = null;
	_stampRender = false;
	_stampReckon = false;
	_allowRewind;
	_sendListeners = null;
	_renderDelay = 0;
	_renderDelayExplicit = false;
	_renderDelayProvider;
	_tickRate;
	_patchRate;
	_subSteps = 1;
	constructor(host, data, encoder, opts) {
		this._host = host;
		this.data = data;
		this._encoder = encoder;
		this._stampRender = opts?.stampRender ?? false;
		this._stampReckon = opts?.stampReckon ?? false;
		this._allowRewind = opts?.allowRewind;
		if (this._allowRewind !== void 0 && encoder.mode === "unreliable" && !InputHandleImpl._warnedAllowRewindIgnored) {
			InputHandleImpl._warnedAllowRewindIgnored = true;
			console.warn("@colyseus/sdk: `allowRewind` is ignored on `mode:\"unreliable\"` — a packet stamps its whole redundancy ring or none of it, so excluding one input would cost bandwidth rather than save it. Use `mode:\"reliable\"` to gate the lag-comp stamp per input.");
		}
		this._renderDelay = opts?.renderDelay ?? 0;
		this._renderDelayExplicit = opts?.renderDelay !== void 0;
		this._tickRate = opts?.tickRate;
		this._patchRate = opts?.patchRate;
		this._subSteps = opts?.subSteps ?? 1;
		const stepMs = this._tickRate ? 1e3 / this._tickRate : 1e3 / 60;
		const window = InputHandleImpl.BUFFER_RTT_BUDGET_MS + (this._patchRate ?? 0);
		this._inputBufferSize = Math.max(InputHandleImpl.BUFFER_FLOOR, Math.ceil(window / stepMs * InputHandleImpl.BUFFER_HEADROOM));
		this._sendTimes = new Float64Array(this._inputBufferSize);
	}
	get mode() {
		return this._encoder.mode;
	}
	get tickRate() {
		return this._tickRate;
	}
	get stepSeconds() {
		return this._tickRate ? 1 / this._tickRate : void 0;
	}
	get stepMs() {
		return this._tickRate ? 1e3 / this._tickRate : void 0;
	}
	get patchRate() {
		return this._patchRate;
	}
	get subSteps() {
		return this._subSteps;
	}
	get subStepSeconds() {
		return this._tickRate ? 1 / this._tickRate / this._subSteps : void 0;
	}
	get subStepMs() {
		return this._tickRate ? 1e3 / this._tickRate / this._subSteps : void 0;
	}
	get lastProcessed() {
		return this._lastProcessed;
	}
	get sentCount() {
		return this._sentCount;
	}
	get pendingCount() {
		return this._sentCount - this._lastProcessed;
	}
	get replayBufferSize() {
		return this._inputBufferSize;
	}
	get epoch() {
		return this._epoch;
	}
	at(seq) {
		if (this._inputBuffer === null) return void 0;
		if (seq <= this._lastProcessed || seq > this._sentCount) return void 0;
		if (this._sentCount - seq >= this._inputBufferSize) {
			if (!InputHandleImpl._warnedBufferOverflow) {
				InputHandleImpl._warnedBufferOverflow = true;
				console.warn(`@colyseus/sdk: input replay buffer (${this._inputBufferSize}) overflowed — RTT exceeds its budget at this input rate; reconciliation may drift.`);
			}
			return;
		}
		return this._inputBuffer[seq % this._inputBufferSize];
	}
	reckonTimeAt(seq) {
		if (this._reckonTimes === null) return 0;
		if (seq <= this._lastProcessed || seq > this._sentCount) return 0;
		if (this._sentCount - seq >= this._inputBufferSize) return 0;
		return this._reckonTimes[seq % this._inputBufferSize];
	}
	reset() {
		this._encoder.reset();
		this._sentCount = this._lastProcessed = this._encoder.seq;
		this._framed = null;
		this._lastStamp = 0;
		this._ringSlots = 0;
		this._sendTimes.fill(0);
		this._epoch++;
	}
	/**
	* @internal Bind lag-comp's `renderDelay` to a live provider — the owning
	* Predict's lerp `delay`. Called by `predict.reconciler`/`predict.sim` when
	* they wire this handle, so the remote interp buffer and the server's rewind
	* instant are derived from ONE number and can't drift apart. No-op if the app
	* passed an explicit `renderDelay` to `room.input()` — an explicit value wins.
	*/
	bindRenderDelay(provider) {
		if (this._renderDelayExplicit) return;
		this._renderDelayProvider = provider;
	}
	/** Effective interp buffer (ms): a bound provider (the Predict lerp `delay`)
	*  when present, else the static value from `room.input()`. */
	_resolveRenderDelay() {
		return this._renderDelayProvider ? this._renderDelayProvider() : this._renderDelay;
	}
	/** Dev diagnostic (debug overlay only). An assignment to an UNDECLARED field
	*  lands as a plain own property — declared fields live behind prototype
	*  setters in the dense `$values` array and never create own keys — so any
	*  own enumerable string key missing from the schema metadata is a write
	*  that will never be encoded. Warn once per key. */
	_warnUnknownFields() {
		const meta = metadataOf(this.data);
		if (!meta) return;
		for (const key of Object.keys(this.data)) {
			if (meta[key] !== void 0 || this._warnedUnknownKeys?.has(key)) continue;
			(this._warnedUnknownKeys ??= /* @__PURE__ */ new Set()).add(key);
			console.warn(`@colyseus/sdk input: "${key}" is not a declared field on ${this.data.constructor.name} — the write is never encoded or sent. Declare it with @type(...) on the input schema, or remove the write.`);
		}
	}
	send() {
		const conn = this._host.connection;
		if (!conn?.isOpen) return 0;
		if (debugOverlayActive()) this._warnUnknownFields();
		const bytes = this._encoder.encode();
		const reliable = this._encoder.mode === "reliable";
		const stampsEnabled = this._stampReckon || this._stampRender;
		const wantStamp = stampsEnabled && reliable && (this._allowRewind === void 0 || this._allowRewind(this.data));
		const wantRingStamp = stampsEnabled && !reliable;
		const both = this._stampReckon && this._stampRender;
		const totalMax = 1 + (wantStamp ? RELIABLE_STAMP_MAX + (both ? 2 : 0) : wantRingStamp ? ringStampMax(this._encoder.historySize, both) : 0) + bytes.length;
		if (totalMax > this._scratch.byteLength) {
			this._scratch = new Uint8Array(Math.max(totalMax, this._scratch.byteLength * 2));
			this._framed = null;
		}
		this._scratch[0] = (reliable ? Protocol.ROOM_INPUT_RELIABLE : Protocol.ROOM_INPUT_UNRELIABLE) | (wantStamp || wantRingStamp ? ProtocolModifier.TIMED : 0);
		const it = { offset: 1 };
		if (wantRingStamp) this._writeRingStamps(it);
		else if (wantStamp) {
			const { stamp, renderDelta } = this._sampleStamp();
			encode$1.number(this._scratch, stamp - this._lastStamp, it);
			this._lastStamp = stamp;
			if (both) encode$1.uint16(this._scratch, renderDelta, it);
		} else this._pendingReckon = 0;
		this._scratch.set(bytes, it.offset);
		const total = it.offset + bytes.length;
		if (this._framed === null || this._framed.byteLength !== total) this._framed = this._scratch.subarray(0, total);
		const framed = this._framed;
		let seq;
		if (reliable) {
			conn.send(framed);
			seq = ++this._sentCount;
		} else {
			conn.sendUnreliable(framed);
			seq = this._sentCount = this._encoder.seq;
		}
		this._recordSent(seq);
		return seq;
	}
	/**
	* @internal Write the unreliable channel's self-contained stamp block, then
	* leave `it` at the start of the ring body.
	*
	*     [varint k][uint32 newest][varint Δ]×(k−1)
	*     [uint16 rdNewest][varint Δrd]×(k−1)        ← BOTH mode only
	*
	* `k` is the slot count of the ring this packet carries (oldest→newest, the
	* order `InputDecoder.decodeAll` yields). `newest` is THIS send's timeline
	* instant, absolute — so a packet is readable on its own and no amount of
	* loss or reordering can desync a baseline. Each Δ walks one slot older
	* (`stamp[i] = stamp[i+1] − Δ`), which is ≈ one fixed step and so ~1 byte
	* through the self-describing number codec.
	*
	* BOTH mode appends the `renderDelta` series in the same shape, so every slot
	* carries the interp buffer + one-way latency it was actually sampled with,
	* rather than the newest slot's value smeared across the ring. Consecutive
	* values differ by ~0–1 ms (`renderDelay` is app-set and constant,
	* `smoothedRtt` is smoothed), which lands in the codec's 1-byte fixnum range —
	* so exactness costs one byte per redundant slot, and a violent RTT swing
	* degrades to at most 3 (the u16 range), never more.
	*
	* All-or-nothing: every slot in the block is stamped, or the room asked for
	* no stamps and there is no block. `allowRewind` does not apply here — the
	* block ships whole, so excluding one slot would save nothing while making
	* its neighbour's delta swing the full absolute value. The one transient
	* exception is the pre-clock-sync window, where the slots genuinely have no
	* known instant and ship as 0 for the server to read live.
	*/
	_writeRingStamps(it) {
		const { stamp, renderDelta } = this._sampleStamp();
		const historySize = this._encoder.historySize;
		const seq = this._encoder.seq;
		const k = this._ringSlots = Math.min(this._ringSlots + 1, historySize);
		const ring = this._stampRing ??= new Float64Array(historySize);
		ring[seq % historySize] = stamp;
		encode$1.number(this._scratch, k, it);
		encode$1.uint32(this._scratch, stamp, it);
		this._writeSeriesDeltas(ring, seq, k, it);
		if (this._stampReckon && this._stampRender) {
			const rdRing = this._renderDeltaRing ??= new Uint16Array(historySize);
			rdRing[seq % historySize] = renderDelta;
			encode$1.uint16(this._scratch, renderDelta, it);
			this._writeSeriesDeltas(rdRing, seq, k, it);
		}
	}
	/** Walk `k` ring slots newest→oldest, emitting each step as a signed delta. */
	_writeSeriesDeltas(ring, seq, k, it) {
		const size = ring.length;
		for (let i = 1; i < k; i++) encode$1.number(this._scratch, ring[(seq - i + 1) % size] - ring[(seq - i) % size], it);
	}
	/**
	* @internal Sample this send's lag-comp instants from the clock, and record
	* the reckon one for {@link reckonTimeAt}.
	*
	* `renderDelta` is the interp buffer (`renderDelay`, app-set) plus the one-way
	* downstream latency (≈ `smoothedRtt/2`, ours). `stamp` is the timeline this
	* room actually rewinds on: reckon rooms ship the estimate directly — the
	* server reads its history at that index, so clock/RTT estimation error
	* cancels (client displayed f(est), server reads f(est)) — while snapshot
	* rooms ship `reckonTime − renderDelta`, the instant lerped remotes were on
	* screen. BOTH ships reckon plus the gap and lets the server subtract.
	*
	* Everything is 0 before the clock syncs, or when `allowRewind` excluded this
	* input: the server then falls back to live positions rather than trusting a
	* bogus instant.
	*/
	_sampleStamp() {
		const clock = this._host.clock;
		const synced = (clock?.lastServerTime?.() ?? 0) > 0;
		const rk = synced ? Math.max(0, Math.round(clock.serverNow())) >>> 0 : 0;
		const renderDelta = synced ? Math.min(65535, Math.max(0, Math.round(this._resolveRenderDelay() + (clock.smoothedRtt?.() ?? 0) / 2))) : 0;
		this._pendingReckon = rk;
		return {
			stamp: this._stampReckon ? rk : rk > renderDelta ? rk - renderDelta : 0,
			renderDelta
		};
	}
	/**
	* @internal Snapshot the just-sent input into the replay ring and stamp its
	* send time, keyed by `seq`. Lets a reconciler replay unacked inputs via
	* {@link at} and the TIMED ack sample RTT. The snapshot is alloc-free through
	* the codec's `copyInto` (no `Object.keys`), which stages every field, so
	* each slot is a full snapshot independent of the wire delta encoding.
	*/
	_recordSent(seq) {
		if (this._inputBuffer === null) {
			const Ctor = this.data.constructor;
			this._inputBuffer = Array.from({ length: this._inputBufferSize }, () => new Ctor());
		}
		this._encoder.copyInto(this._inputBuffer[seq % this._inputBufferSize]);
		this._sendTimes[seq % this._inputBufferSize] = now();
		if (this._stampReckon) (this._reckonTimes ??= new Float64Array(this._inputBufferSize))[seq % this._inputBufferSize] = this._pendingReckon;
		const ls = this._sendListeners;
		if (ls !== null) for (let i = 0; i < ls.length; i++) ls[i](seq);
	}
	onSend(listener) {
		const ls = this._sendListeners;
		this._sendListeners = ls !== null ? [...ls, listener] : [listener];
		return () => {
			const cur = this._sendListeners;
			if (cur === null) return;
			const i = cur.indexOf(listener);
			if (i < 0) return;
			const next = cur.slice();
			next.splice(i, 1);
			this._sendListeners = next.length > 0 ? next : null;
		};
	}
	/**
	* @internal Feed the server's last-PROCESSED input seq (decoded from the
	* TIMED prefix). Advances {@link lastProcessed} (monotonic) and returns the
	* round-trip time sample for that ack (`now − sendTime(seq)`), or `-1` if the
	* send time is unknown. The {@link RoomClockImpl} filters/EMA-smooths the sample.
	*/
	ackInput(seq) {
		if (seq <= this._lastProcessed) return -1;
		const aged = this._sentCount - seq >= this._inputBufferSize;
		this._lastProcessed = seq;
		if (aged) return -1;
		const sentAt = this._sendTimes[seq % this._inputBufferSize];
		return sentAt > 0 ? now() - sentAt : -1;
	}
};
// ../../node_modules/@colyseus/sdk/build/RoomClock.mjs
/**
* Stub clock returned by {@link Room.clock} until the JOIN_ROOM handshake
* reveals whether the room declared input.
*
* - `serverNow()` falls back to the client's own `performance.now()` — a
*   monotonic, non-offset-corrected timestamp. Good enough for any consumer
*   that just wants "a monotonic ms reading."
* - `rtt()` / `smoothedRtt()` return `0` (no samples available).
* - `sample()` is a no-op.
*
* Shared, frozen singleton — costs nothing to keep around for rooms that
* never call `defineInput()`. The Room replaces it with a real
* {@link RoomClockImpl} during handshake when input is declared.
*/
var NULL_CLOCK = Object.freeze({
	now: () => now(),
	serverNow: () => now(),
	renderNow: () => now(),
	rtt: () => 0,
	smoothedRtt: () => 0,
	jitter: () => 0,
	lastServerTime: () => 0,
	patchInterval: () => 0,
	setPatchInterval: (_ms) => {},
	sample: (_sNow, _rttSample) => {}
});
/**
* Per-room clock-sync + RTT estimator, fed by the {@link ProtocolModifier.TIMED}
* prefix the server prepends to state messages when the room declared input
* via `defineInput()`.
*
* Two independent estimates are tracked:
*
* - **Clock offset** (`serverNow()`): the delta between server `performance.now()`
*   and the client's. Seeded by the first sample (offset-only or RTT-valid)
*   then EMA-smoothed. Used so client-side comparisons against
*   server-stamped deadlines (`invulnUntil`, `hitTime`, etc.) line up.
*
* - **Round-trip time** (`rtt()` / `smoothedRtt()`): computed by correlating
*   the server-echoed `lastInputSeq` with the client's own send-time table.
*   Seeded *only* by the first RTT-valid sample (separate from the offset
*   seed) — otherwise the first valid sample would EMA-blend from 0 and
*   strand the smoothed value at ~10% of reality, after which the outlier
*   guard would reject every subsequent real sample.
*
* Doesn't know about transports, schemas, input, or Room internals — the Room
* calls {@link sample} when a TIMED prefix arrives, passing a pre-computed RTT
* sample (the input round-trip is tracked by the InputHandle). Pure math.
*/
var RoomClockImpl = class RoomClockImpl {
	/** Default exponential-smoothing weight for offset + RTT EMA. */
	static EMA_ALPHA = .1;
	/** Default slew time-constant (ms) for {@link renderNow}. ~250 ms: offset
	*  corrections smear over a few frames instead of popping, while the render
	*  timeline still tracks `serverNow()` closely in steady state. */
	static RENDER_TAU = 250;
	/** Gap (ms) past which {@link renderNow} SNAPS to `serverNow()` instead of
	*  slewing. Slewing a large gap (join warmup while the offset EMA is still
	*  converging, a route-change offset jump, a tab-resume stall) would render
	*  a visible standing lag; only wobble-scale gaps get smoothed. */
	static RENDER_SNAP = 250;
	/**
	* RTT samples greater than `outlierFactor × smoothedRtt` are rejected.
	* Catches tab-resume spikes once the smoothed value has converged; the
	* separate `_rttHasSample` seed prevents this from clamping early
	* legitimate samples to a stranded baseline.
	*/
	static RTT_OUTLIER_X = 4;
	/** RFC 3550 jitter EMA gain (1/16) — slower than the RTT/offset EMA so the
	*  reported jitter is a steady readout rather than a per-patch flicker. */
	static JITTER_GAIN = 1 / 16;
	/** Arrival gaps beyond `JITTER_STALL_X ×` the cadence (a tab-resume stall), and
	*  sub-cadence bursts (mult 0), are skipped so they don't spike the jitter EMA. */
	static JITTER_STALL_X = 4;
	/**
	* Clock-offset jitter gate. An offset sample is only folded into the EMA when
	* its RTT is within `RTT_GATE_FACTOR ×` the windowed-minimum RTT — i.e. the
	* packet traversed near-empty queues, so its `rtt/2` one-way estimate (and
	* thus the offset) is least corrupted by jitter. Higher-RTT samples carry
	* proportionally more jitter and are dropped (the offset just holds). This is
	* the NTP/QUIC pattern: EMA-smooth the value you report, but filter the input
	* by the low-delay floor — purely a VARIANCE reduction on `serverNow()`, which
	* is what steadies the stamped reckonTime. The held offset's small bias is
	* harmless (it cancels: predict + rewind share the stamped instant).
	*/
	static RTT_GATE_FACTOR = 1.2;
	/** Sliding window (ms) over which the RTT floor (gate reference) is tracked.
	*  Long enough to hold a good low-jitter sample; on a route change the stale
	*  floor expires within this horizon and the gate re-opens. */
	static RTT_GATE_WINDOW = 1e4;
	/** Post-reset warmup: the first `RTT_GATE_WARMUP` RTT-valid samples BYPASS the
	*  gate (pure EMA), so the offset converges at baseline speed after a reset /
	*  reconnect. The gate drops samples, which otherwise stretches convergence —
	*  worst at high RTT, where it showed as an inflated offset.std until settled.
	*  ~3× the EMA time-constant (1/α = 10) ⇒ converged before the gate engages for
	*  steady-state variance reduction. `0` disables the warmup (gate from sample 1). */
	static RTT_GATE_WARMUP = 30;
	_clockOffset = 0;
	_clockHasSample = false;
	_offsetCount = 0;
	_rttFloorT = [];
	_rttFloorV = [];
	_rtt = 0;
	_smoothedRtt = 0;
	_rttHasSample = false;
	_jitter = 0;
	_lastRecvTime = -1;
	_lastServerTime = 0;
	_patchInterval = 0;
	_renderTau = RoomClockImpl.RENDER_TAU;
	_renderSn = 0;
	_renderSnAt = 0;
	/** Estimated server clock: **milliseconds since room start** (the server's
	*  `clock.elapsedTime`, reconstructed via the wire `sNow` + local offset).
	*  NOT raw `performance.now()` — a portable integer-ms timeline the server's
	*  own time-keyed logic shares, so client-side reckon stays in phase.
	*  Returns the local clock until the first sample lands. */
	serverNow() {
		return now() + this._clockOffset;
	}
	/** Slew-limited render timeline — see {@link RoomClockLike.renderNow}.
	*  Free-runs at 1 ms/ms and servos toward {@link serverNow} with the
	*  time-constant set by {@link setRenderTau} (default {@link RENDER_TAU});
	*  `τ ≤ 0` disables the slew and returns `serverNow()` verbatim. Idempotent
	*  within a frame: it advances only on the first call each frame (guarded on
	*  the local clock), so reading it once per tracked entity doesn't over-step
	*  it. */
	renderNow() {
		const target = this.serverNow();
		if (this._renderTau <= 0) return target;
		const t = now();
		if (this._renderSn === 0) {
			this._renderSn = target;
			this._renderSnAt = t;
			return this._renderSn;
		}
		const dt = Math.min(t - this._renderSnAt, 100);
		if (dt < .5) return this._renderSn;
		this._renderSnAt = t;
		this._renderSn += dt;
		if (Math.abs(target - this._renderSn) > RoomClockImpl.RENDER_SNAP) {
			this._renderSn = target;
			return this._renderSn;
		}
		this._renderSn += (target - this._renderSn) * (1 - Math.exp(-dt / this._renderTau));
		return this._renderSn;
	}
	/** Set the {@link renderNow} slew time-constant (ms). `≤ 0` disables slewing
	*  (renderNow == serverNow). Larger = smoother, but offset corrections lag
	*  longer. */
	setRenderTau(milliseconds) {
		this._renderTau = milliseconds > 0 ? milliseconds : 0;
	}
	/** Local monotonic clock (ms): the client's own reading WITHOUT the server
	*  offset — the base {@link serverNow} adds the offset to. Use it for
	*  self-imposed relative cooldowns (`now() - lastAction >= COOLDOWN_MS`): they
	*  need only a steady rate, not clock sync, so this avoids the offset-EMA
	*  jitter `serverNow()` carries. @see RoomClockLike.now */
	now() {
		return now();
	}
	/** Most recent RTT sample (ms). `0` until the first RTT-valid sample lands. */
	rtt() {
		return this._rtt;
	}
	/** EMA-smoothed RTT (ms). `0` until the first RTT-valid sample lands. Prefer this for forward-prediction. */
	smoothedRtt() {
		return this._smoothedRtt;
	}
	/** Connection jitter (ms): RFC 3550-style interarrival jitter — see
	*  {@link RoomClockLike.jitter}. `0` until the cadence is known and two patches land. */
	jitter() {
		return this._jitter;
	}
	/** Server-encode time (raw `sNow`) of the most recent patch. Pair with
	*  {@link serverNow} for the snapshot age (`serverNow() − lastServerTime()`).
	*  `0` until the first sample. */
	lastServerTime() {
		return this._lastServerTime;
	}
	/** Server snapshot cadence (`patchRate`, ms); `0` until the handshake
	*  advertises it. @see RoomClockLike.patchInterval */
	patchInterval() {
		return this._patchInterval;
	}
	/** Set the server snapshot cadence (ms), from the input handshake's
	*  advertised `patchRate`. Non-positive values clear it back to `0`. */
	setPatchInterval(milliseconds) {
		this._patchInterval = milliseconds > 0 ? milliseconds : 0;
	}
	/**
	* Feed a decoded TIMED sample. The input round-trip lives on the
	* {@link InputHandle} now — the Room hands us a pre-computed RTT sample.
	*
	* @param sNow       Server clock (ms since room start, `clock.elapsedTime`)
	*                   → clock offset.
	* @param rttSample  Round-trip time (ms) for the input ack this packet
	*                   carried, or `< 0` if none (no matching send / no input
	*                   yet). Filtered + EMA-smoothed here.
	*/
	sample(sNow, rttSample) {
		const tNow = now();
		const a = RoomClockImpl.EMA_ALPHA;
		const PI = this._patchInterval;
		if (this._lastRecvTime >= 0 && PI > 0) {
			const gap = tNow - this._lastRecvTime;
			const mult = Math.round(gap / PI);
			if (mult >= 1 && mult <= RoomClockImpl.JITTER_STALL_X) this._jitter += (Math.abs(gap - mult * PI) - this._jitter) * RoomClockImpl.JITTER_GAIN;
		}
		this._lastRecvTime = tNow;
		this._lastServerTime = sNow;
		if (rttSample < 0) rttSample = -1;
		else if (this._smoothedRtt > 0 && rttSample > this._smoothedRtt * RoomClockImpl.RTT_OUTLIER_X) rttSample = -1;
		const offsetSample = rttSample >= 0 ? sNow + rttSample / 2 - tNow : sNow - tNow;
		if (!this._clockHasSample) {
			this._clockOffset = offsetSample;
			this._clockHasSample = true;
			if (rttSample >= 0) {
				this.pushRttFloor(rttSample, tNow);
				this._offsetCount = 1;
			}
		} else if (rttSample >= 0) {
			const floor = this.pushRttFloor(rttSample, tNow);
			const warming = this._offsetCount < RoomClockImpl.RTT_GATE_WARMUP;
			this._offsetCount++;
			if (warming || rttSample <= floor * RoomClockImpl.RTT_GATE_FACTOR) this._clockOffset = this._clockOffset * (1 - a) + offsetSample * a;
		}
		if (rttSample >= 0) {
			this._rtt = rttSample;
			if (!this._rttHasSample) {
				this._smoothedRtt = rttSample;
				this._rttHasSample = true;
			} else this._smoothedRtt = this._smoothedRtt * (1 - a) + rttSample * a;
		}
	}
	/**
	* Push an RTT sample into the sliding-window-minimum deque and return the
	* current windowed-min RTT (the jitter-free floor the offset gate references).
	* Standard monotonic-deque algorithm — O(1) amortized, the deque holds only
	* descending "record-low" candidates (typically 1–few entries).
	*/
	pushRttFloor(rttSample, tNow) {
		const T = this._rttFloorT, V = this._rttFloorV;
		while (V.length > 0 && V[V.length - 1] >= rttSample) {
			V.pop();
			T.pop();
		}
		V.push(rttSample);
		T.push(tNow);
		const cutoff = tNow - RoomClockImpl.RTT_GATE_WINDOW;
		while (T.length > 0 && T[0] < cutoff) {
			T.shift();
			V.shift();
		}
		return V[0];
	}
	/** Reset all state. Useful on reconnect when the room rebuilds context. */
	reset() {
		this._clockOffset = 0;
		this._clockHasSample = false;
		this._offsetCount = 0;
		this._rtt = 0;
		this._smoothedRtt = 0;
		this._rttHasSample = false;
		this._jitter = 0;
		this._lastRecvTime = -1;
		this._lastServerTime = 0;
		this._rttFloorT.length = 0;
		this._rttFloorV.length = 0;
		this._renderSn = 0;
		this._renderSnAt = 0;
	}
};
// ../../node_modules/@colyseus/sdk/build/input/RoomInput.mjs
/**
* Owns all per-room input state, kept off the {@link Room} class itself: the
* schema constructor recovered from the JOIN handshake, the server-advertised
* stamp/rate flags, and the lazily-created {@link InputHandle}.
*
* Created lazily by {@link Room} only when the room declares input (an
* `INPUT_*` handshake section arrives) or the app calls `room.input(...)`.
* Rooms that never use input (chat / lobby / turn-based) never allocate one.
* @internal
*/
var RoomInput = class {
	#room;
	#handle;
	#options;
	#encoder;
	#warnedIgnoredOptions = false;
	/**
	* Schema constructor recovered via Reflection from the server's handshake
	* (the `INPUT_REFLECTION` tagged section). Falls back to `undefined` when
	* the server room didn't call `defineInput()`.
	*
	* Typed as `new () => any` (not `Schema`) on purpose — pinning to this
	* SDK's Schema type would clash with user instances coming from a
	* different copy of `@colyseus/schema` under multi-version installs.
	*/
	#ctorFromReflection;
	/** `true` when the handshake advertised the SNAPSHOT-timeline stamp
	*  (`INPUT_OPTIONS`, `InputFlags.RENDER_TIME`). */
	#stampRender = false;
	/** `true` when the handshake advertised the RECKON-timeline stamp
	*  (`INPUT_OPTIONS`, `InputFlags.RECKON_TIME`). Set together with
	*  {@link #stampRender} ⇒ the 6-byte `[reckonTime][renderDelta]` prefix. */
	#stampReckon = false;
	/** Server-advertised fixed simulation/input step rate (Hz) from
	*  `defineInput({ tickRate })`. */
	#tickRate;
	/** Server-advertised state-patch interval (ms) = the reconcile cadence. */
	#patchRate;
	/** Server-advertised physics sub-steps per input tick
	*  (`setFixedTimestep(..., { subSteps })`). */
	#subSteps;
	constructor(room) {
		this.#room = room;
	}
	/** Snapshot cadence (ms), so {@link Room} can feed `clock.setPatchInterval`. */
	get patchRate() {
		return this.#patchRate;
	}
	/**
	* Decode the `INPUT_REFLECTION` handshake section: install schema-builder
	* field descriptors on the reconstructed class so {@link InputEncoder} can
	* read its `$values` and emit non-empty packets, then cache the ctor.
	*
	* INPUT_REFLECTION is also the signal that the server called `defineInput()`
	* and will emit TIMED-prefixed state messages — so swap the default stub
	* clock for a real {@link RoomClockImpl} unless the user already replaced
	* `room.clock` with their own. Advances `it`.
	*/
	applyReflection(buffer, it, sectionEnd) {
		const inputDecoder = Reflection.decode(buffer.subarray(0, sectionEnd), it);
		Reflection.makeEncodable(inputDecoder.state.constructor);
		this.#ctorFromReflection = inputDecoder.state.constructor;
		if (this.#room.clock === NULL_CLOCK) this.#room.clock = new RoomClockImpl();
	}
	/**
	* Decode the `INPUT_OPTIONS` handshake section.
	* `[flags uint8][tickRate varint?][patchRate varint?][subSteps varint?]`,
	* varints in bit order. Advances `it`.
	*/
	applyOptions(buffer, it) {
		const flags = buffer[it.offset++];
		this.#stampRender = (flags & InputFlags.RENDER_TIME) !== 0;
		this.#stampReckon = (flags & InputFlags.RECKON_TIME) !== 0;
		if (flags & InputFlags.FIXED_TIMESTEP) this.#tickRate = decode$1.number(buffer, it);
		if (flags & InputFlags.PATCH_RATE) this.#patchRate = decode$1.number(buffer, it);
		if (flags & InputFlags.SUB_STEPS) this.#subSteps = decode$1.number(buffer, it);
	}
	/** Feed the server's last-processed input seq to the handle; returns the RTT
	*  sample (or `-1` before the handle exists / when the seq aged out). */
	ackInput(inputSeq) {
		return this.#handle ? this.#handle.ackInput(inputSeq) : -1;
	}
	/** Reset the input round-trip on reconnect (see {@link Room} reconnection). */
	reset() {
		this.#handle?.reset();
	}
	/**
	* Lazily create and cache the per-room {@link InputHandle}; subsequent calls
	* return the same handle (options on later calls are ignored — a warning
	* fires once if they differ from the constructed handle's). Backs
	* `room.input(...)` — see that method for the full discovery/usage docs.
	*/
	handle(options) {
		if (this.#handle) {
			if (options !== void 0) this.#warnIfIgnored(options);
			return this.#handle;
		}
		const Ctor = options?.type ?? this.#ctorFromReflection;
		if (!Ctor) throw new Error("room.input(): no input schema available. The server room must call `defineInput(YourInput)`, or you can pass `{ type: YourInput }` explicitly.");
		const instance = new Ctor();
		const encoder = new InputEncoder(instance, options);
		this.#handle = new InputHandleImpl(this.#room, instance, encoder, {
			stampRender: this.#stampRender,
			stampReckon: this.#stampReckon,
			renderDelay: options?.renderDelay,
			allowRewind: options?.allowRewind,
			tickRate: this.#tickRate,
			patchRate: this.#patchRate,
			subSteps: this.#subSteps
		});
		this.#options = options;
		this.#encoder = encoder;
		return this.#handle;
	}
	/** Warn (once) when a later `room.input(options)` call would have produced a
	*  different handle — those options are silently ignored (first call wins),
	*  which is invisible without this. Value fields compare against the RESOLVED
	*  config (ctor/mode/historySize), not the first call's raw options, so a
	*  textually identical second call stays silent. */
	#warnIfIgnored(later) {
		if (this.#warnedIgnoredOptions) return;
		const handle = this.#handle;
		const diffs = [];
		if (later.type !== void 0 && later.type !== handle.data?.constructor) diffs.push("type");
		if (later.mode !== void 0 && later.mode !== handle.mode) diffs.push("mode");
		if (later.historySize !== void 0 && handle.mode === "unreliable" && later.historySize !== this.#encoder.historySize) diffs.push("historySize");
		if (later.renderDelay !== void 0 && later.renderDelay !== this.#options?.renderDelay) diffs.push("renderDelay");
		if (later.allowRewind !== void 0 !== (this.#options?.allowRewind !== void 0)) diffs.push("allowRewind");
		if (diffs.length === 0) return;
		this.#warnedIgnoredOptions = true;
		console.warn(`@colyseus/sdk: room.input() options ignored — the input handle was already created by an earlier call (first call wins). Differing: ${diffs.join(", ")}.`);
	}
};
// ../../node_modules/msgpackr/unpack.js
var decoder;
try {
	decoder = new TextDecoder();
} catch (error) {}
var src;
var srcEnd;
var position$1 = 0;
var EMPTY_ARRAY = [];
var EXTRACTION_FAILED = [];
var strings = EMPTY_ARRAY;
var stringPosition = 0;
var currentUnpackr = {};
var currentStructures;
var srcString;
var srcStringStart = 0;
var srcStringEnd = 0;
var bundledStrings$1;
var referenceMap;
var currentExtensions = [];
var dataView;
var arrayAllocationBudget;
var fragmentEnd = 0;
var defaultOptions = {
	useRecords: false,
	mapsAsObjects: true
};
var C1Type = class {};
var C1 = new C1Type();
C1.name = "MessagePack 0xC1";
var sequentialMode = false;
var inlineObjectReadThreshold = 2;
var Unpackr = class Unpackr {
	constructor(options) {
		if (options) {
			if (options.useRecords === false && options.mapsAsObjects === void 0) options.mapsAsObjects = true;
			if (options.sequential && options.trusted !== false) {
				options.trusted = true;
				if (!options.structures && options.useRecords != false) {
					options.structures = [];
					if (!options.maxSharedStructures) options.maxSharedStructures = 0;
				}
			}
			if (options.structures) options.structures.sharedLength = options.structures.length;
			else if (options.getStructures) {
				(options.structures = []).uninitialized = true;
				options.structures.sharedLength = 0;
			}
			if (options.int64AsNumber) options.int64AsType = "number";
		}
		Object.assign(this, options);
	}
	unpack(source, options) {
		if (src) return saveState(() => {
			clearSource();
			try {
				return this ? this.unpack(source, options) : Unpackr.prototype.unpack.call(defaultOptions, source, options);
			} catch (error) {
				if (error && typeof error == "object") nestedUnpackErrors.add(error);
				throw error;
			}
		});
		if (!source.buffer && source.constructor === ArrayBuffer) source = typeof Buffer !== "undefined" ? Buffer.from(source) : new Uint8Array(source);
		if (typeof options === "object") {
			srcEnd = options.end || source.length;
			position$1 = options.start || 0;
		} else {
			position$1 = 0;
			srcEnd = options > -1 ? options : source.length;
		}
		if (srcEnd > source.length) srcEnd = source.length;
		stringPosition = 0;
		srcStringEnd = 0;
		srcString = null;
		strings = EMPTY_ARRAY;
		bundledStrings$1 = null;
		src = source;
		try {
			dataView = source.dataView || (source.dataView = new DataView(source.buffer, source.byteOffset, source.byteLength));
		} catch (error) {
			src = null;
			if (source instanceof Uint8Array) throw error;
			throw new Error("Source must be a Uint8Array or Buffer but was a " + (source && typeof source == "object" ? source.constructor.name : typeof source));
		}
		if (this instanceof Unpackr) {
			currentUnpackr = this;
			if (this.structures) {
				currentStructures = this.structures;
				return checkedRead(options);
			} else if (!currentStructures || currentStructures.length > 0) currentStructures = [];
		} else {
			currentUnpackr = defaultOptions;
			if (!currentStructures || currentStructures.length > 0) currentStructures = [];
		}
		return checkedRead(options);
	}
	unpackMultiple(source, forEach) {
		if (src) return saveState(() => {
			clearSource();
			try {
				return this ? this.unpackMultiple(source, forEach) : defaultUnpackr.unpackMultiple(source, forEach);
			} catch (error) {
				if (error && typeof error == "object") nestedUnpackErrors.add(error);
				throw error;
			}
		});
		let values, lastPosition = 0;
		try {
			sequentialMode = true;
			let size = source.length;
			let value = this ? this.unpack(source, size) : defaultUnpackr.unpack(source, size);
			if (forEach) {
				let end = position$1;
				if (forEach(value, lastPosition, end) === false) return;
				while (end < size) {
					lastPosition = end;
					value = checkedRead();
					end = position$1;
					if (forEach(value, lastPosition, end) === false) return;
				}
			} else {
				values = [value];
				while (position$1 < size) {
					lastPosition = position$1;
					values.push(checkedRead());
				}
				return values;
			}
		} catch (error) {
			if (error && typeof error == "object") {
				error.lastPosition = lastPosition;
				error.values = values;
			}
			throw error;
		} finally {
			sequentialMode = false;
			clearSource();
		}
	}
	_mergeStructures(loadedStructures, existingStructures) {
		if (this._onLoadedStructures) loadedStructures = this._onLoadedStructures(loadedStructures);
		loadedStructures = loadedStructures || [];
		if (Object.isFrozen(loadedStructures)) loadedStructures = loadedStructures.map((structure) => structure.slice(0));
		for (let i = 0, l = loadedStructures.length; i < l; i++) {
			let structure = loadedStructures[i];
			if (structure) {
				structure.isShared = true;
				if (i >= 32) structure.highByte = i - 32 >> 5;
			}
		}
		loadedStructures.sharedLength = loadedStructures.length;
		for (let id in existingStructures || []) if (id >= 0) {
			let structure = loadedStructures[id];
			let existing = existingStructures[id];
			if (existing) {
				if (structure) (loadedStructures.restoreStructures || (loadedStructures.restoreStructures = []))[id] = structure;
				loadedStructures[id] = existing;
			}
		}
		return this.structures = loadedStructures;
	}
	decode(source, options) {
		return this.unpack(source, options);
	}
};
var nestedUnpackErrors = /* @__PURE__ */ new WeakSet();
function checkedRead(options) {
	try {
		if (!currentUnpackr.trusted && !sequentialMode) {
			let sharedLength = currentStructures.sharedLength || 0;
			if (sharedLength < currentStructures.length) currentStructures.length = sharedLength;
		}
		let result;
		arrayAllocationBudget = srcEnd - position$1;
		if (currentUnpackr._readStruct && src[position$1] < 64 && src[position$1] >= 32) {
			result = currentUnpackr._readStruct(src, position$1, srcEnd);
			src = null;
			if (!(options && options.lazy) && result) result = result.toJSON();
			position$1 = srcEnd;
		} else result = read();
		if (bundledStrings$1) {
			position$1 = bundledStrings$1.postBundlePosition;
			bundledStrings$1 = null;
		}
		if (sequentialMode && position$1 <= srcEnd) currentStructures.restoreStructures = null;
		if (position$1 == srcEnd) {
			if (currentStructures && currentStructures.restoreStructures) restoreStructures();
			currentStructures = null;
			src = null;
			if (referenceMap) referenceMap = null;
		} else if (position$1 > srcEnd) throw new Error("Unexpected end of MessagePack data");
		else if (!sequentialMode) {
			let jsonView;
			try {
				jsonView = JSON.stringify(result, (_, value) => typeof value === "bigint" ? `${value}n` : value).slice(0, 100);
			} catch (error) {
				jsonView = "(JSON view not available " + error + ")";
			}
			throw new Error("Data read, but end of buffer not reached " + jsonView);
		}
		return result;
	} catch (error) {
		if (currentStructures && currentStructures.restoreStructures) restoreStructures();
		clearSource();
		classifyIncomplete(error);
		throw error;
	}
}
function classifyIncomplete(error) {
	if (!error || typeof error != "object") return;
	if (position$1 > srcEnd) error.incomplete = true;
	else if (nestedUnpackErrors.has(error)) {
		if (error.incomplete) error.incomplete = false;
	} else if (error instanceof RangeError && position$1 + 8 > srcEnd || typeof error.message == "string" && error.message.startsWith("Unexpected end of buffer")) error.incomplete = true;
}
function restoreStructures() {
	for (let id in currentStructures.restoreStructures) currentStructures[id] = currentStructures.restoreStructures[id];
	currentStructures.restoreStructures = null;
}
function read() {
	let token = src[position$1++];
	if (token < 160) {
		if (token < 128) {
			if (token < 64) return token;
			else {
				let structure = currentStructures[token & 63] || currentUnpackr.getStructures && loadStructures()[token & 63];
				if (structure) {
					if (!structure.read) structure.read = createStructureReader(structure, token & 63);
					return structure.read();
				} else return token;
			}
		} else if (token < 144) {
			token -= 128;
			if (currentUnpackr.mapsAsObjects) {
				let object = {};
				for (let i = 0; i < token; i++) {
					let key = readKey();
					if (key === "__proto__") key = "__proto_";
					object[key] = read();
				}
				return object;
			} else {
				let map = /* @__PURE__ */ new Map();
				for (let i = 0; i < token; i++) map.set(read(), read());
				return map;
			}
		} else {
			token -= 144;
			let array = new Array(token);
			for (let i = 0; i < token; i++) array[i] = read();
			if (currentUnpackr.freezeData) return Object.freeze(array);
			return array;
		}
	} else if (token < 192) {
		let length = token - 160;
		if (srcStringEnd >= position$1) return srcString.slice(position$1 - srcStringStart, (position$1 += length) - srcStringStart);
		if (srcStringEnd == 0 && srcEnd < 140) {
			let string = length < 16 ? shortStringInJS(length) : longStringInJS(length);
			if (string != null) return string;
		}
		return readFixedString(length);
	} else {
		let value;
		switch (token) {
			case 192: return null;
			case 193:
				if (bundledStrings$1) {
					value = read();
					if (value > 0) return bundledStrings$1[1].slice(bundledStrings$1.position1, bundledStrings$1.position1 += value);
					else return bundledStrings$1[0].slice(bundledStrings$1.position0, bundledStrings$1.position0 -= value);
				}
				return C1;
			case 194: return false;
			case 195: return true;
			case 196:
				value = src[position$1++];
				if (value === void 0) throw new Error("Unexpected end of buffer");
				return readBin(value);
			case 197:
				value = dataView.getUint16(position$1);
				position$1 += 2;
				if (value > srcEnd - position$1) throw endOfMessagePackError(position$1 + value);
				return readBin(value);
			case 198:
				value = dataView.getUint32(position$1);
				position$1 += 4;
				if (value > srcEnd - position$1) throw endOfMessagePackError(position$1 + value);
				return readBin(value);
			case 199: return readExt(src[position$1++]);
			case 200:
				value = dataView.getUint16(position$1);
				position$1 += 2;
				return readExt(value);
			case 201:
				value = dataView.getUint32(position$1);
				position$1 += 4;
				return readExt(value);
			case 202:
				value = dataView.getFloat32(position$1);
				if (currentUnpackr.useFloat32 > 2) {
					let multiplier = mult10[(src[position$1] & 127) << 1 | src[position$1 + 1] >> 7];
					position$1 += 4;
					return (multiplier * value + (value > 0 ? .5 : -.5) >> 0) / multiplier;
				}
				position$1 += 4;
				return value;
			case 203:
				value = dataView.getFloat64(position$1);
				position$1 += 8;
				return value;
			case 204: return src[position$1++];
			case 205:
				value = dataView.getUint16(position$1);
				position$1 += 2;
				return value;
			case 206:
				value = dataView.getUint32(position$1);
				position$1 += 4;
				return value;
			case 207:
				if (currentUnpackr.int64AsType === "number") {
					value = dataView.getUint32(position$1) * 4294967296;
					value += dataView.getUint32(position$1 + 4);
				} else if (currentUnpackr.int64AsType === "string") value = dataView.getBigUint64(position$1).toString();
				else if (currentUnpackr.int64AsType === "auto") {
					value = dataView.getBigUint64(position$1);
					if (value <= BigInt(2) << BigInt(52)) value = Number(value);
				} else value = dataView.getBigUint64(position$1);
				position$1 += 8;
				return value;
			case 208: return dataView.getInt8(position$1++);
			case 209:
				value = dataView.getInt16(position$1);
				position$1 += 2;
				return value;
			case 210:
				value = dataView.getInt32(position$1);
				position$1 += 4;
				return value;
			case 211:
				if (currentUnpackr.int64AsType === "number") {
					value = dataView.getInt32(position$1) * 4294967296;
					value += dataView.getUint32(position$1 + 4);
				} else if (currentUnpackr.int64AsType === "string") value = dataView.getBigInt64(position$1).toString();
				else if (currentUnpackr.int64AsType === "auto") {
					value = dataView.getBigInt64(position$1);
					if (value >= BigInt(-2) << BigInt(52) && value <= BigInt(2) << BigInt(52)) value = Number(value);
				} else value = dataView.getBigInt64(position$1);
				position$1 += 8;
				return value;
			case 212:
				value = src[position$1++];
				if (value == 114) return recordDefinition(src[position$1++] & 63);
				else {
					let extension = currentExtensions[value];
					if (extension) {
						if (extension.read) {
							position$1++;
							return extension.read(read());
						} else if (extension.noBuffer) {
							position$1++;
							return extension();
						} else {
							if (position$1 >= srcEnd) throw endOfMessagePackError();
							return extension(src.subarray(position$1, ++position$1));
						}
					} else throw new Error("Unknown extension " + value);
				}
			case 213:
				value = src[position$1];
				if (value == 114) {
					position$1++;
					return recordDefinition(src[position$1++] & 63, src[position$1++]);
				} else return readExt(2);
			case 214: return readExt(4);
			case 215: return readExt(8);
			case 216: return readExt(16);
			case 217:
				value = src[position$1++];
				if (srcStringEnd >= position$1) return srcString.slice(position$1 - srcStringStart, (position$1 += value) - srcStringStart);
				return readString8(value);
			case 218:
				value = dataView.getUint16(position$1);
				position$1 += 2;
				if (value > srcEnd - position$1) throw endOfMessagePackError(position$1 + value);
				if (srcStringEnd >= position$1) return srcString.slice(position$1 - srcStringStart, (position$1 += value) - srcStringStart);
				return readString16(value);
			case 219:
				value = dataView.getUint32(position$1);
				position$1 += 4;
				if (value > srcEnd - position$1) throw endOfMessagePackError(position$1 + value);
				if (srcStringEnd >= position$1) return srcString.slice(position$1 - srcStringStart, (position$1 += value) - srcStringStart);
				return readString32(value);
			case 220:
				value = dataView.getUint16(position$1);
				position$1 += 2;
				return readArray(value);
			case 221:
				value = dataView.getUint32(position$1);
				position$1 += 4;
				return readArray(value);
			case 222:
				value = dataView.getUint16(position$1);
				position$1 += 2;
				return readMap(value);
			case 223:
				value = dataView.getUint32(position$1);
				position$1 += 4;
				return readMap(value);
			default:
				if (token >= 224) return token - 256;
				if (token === void 0) throw endOfMessagePackError();
				throw new Error("Unknown MessagePack token " + token);
		}
	}
}
var validName = /^[a-zA-Z_$][a-zA-Z\d_$]*$/;
function createStructureReader(structure, firstId) {
	function readObject() {
		if (readObject.count++ > inlineObjectReadThreshold) {
			let optimizedReadObject;
			try {
				optimizedReadObject = structure.read = new Function("r", "return function(){return " + (currentUnpackr.freezeData ? "Object.freeze" : "") + "({" + structure.map((key) => key === "__proto__" ? "__proto_:r()" : validName.test(key) ? key + ":r()" : "[" + JSON.stringify(key) + "]:r()").join(",") + "})}")(read);
			} catch (error) {
				inlineObjectReadThreshold = 1e400;
				return readObject();
			}
			structure.read0 = optimizedReadObject;
			if (structure.highByte === 0) structure.read = createSecondByteReader(firstId, structure.read);
			return optimizedReadObject();
		}
		let object = {};
		for (let i = 0, l = structure.length; i < l; i++) {
			let key = structure[i];
			if (key === "__proto__") key = "__proto_";
			object[key] = read();
		}
		if (currentUnpackr.freezeData) return Object.freeze(object);
		return object;
	}
	readObject.count = 0;
	structure.read0 = readObject;
	if (structure.highByte === 0) return createSecondByteReader(firstId, readObject);
	return readObject;
}
var createSecondByteReader = (firstId, read0) => {
	return function() {
		let highByte = src[position$1++];
		if (highByte === 0) return read0();
		let id = firstId < 32 ? -(firstId + (highByte << 5)) : firstId + (highByte << 5);
		let structure = currentStructures[id] || loadStructures()[id];
		if (!structure) throw new Error("Record id is not defined for " + id);
		if (!structure.read) structure.read = createStructureReader(structure, firstId);
		return structure.read();
	};
};
function loadStructures() {
	let loadedStructures = saveState(() => {
		src = null;
		return currentUnpackr.getStructures();
	});
	return currentStructures = currentUnpackr._mergeStructures(loadedStructures, currentStructures);
}
var readFixedString = readStringJS;
var readString8 = readStringJS;
var readString16 = readStringJS;
var readString32 = readStringJS;
function setExtractor(extractStrings) {
	readFixedString = readString(1);
	readString8 = readString(2);
	readString16 = readString(3);
	readString32 = readString(5);
	function tryExtractStrings(start, end, buffer) {
		try {
			return extractStrings(start, end, buffer);
		} catch (error) {
			return EXTRACTION_FAILED;
		}
	}
	function readString(headerLength) {
		return function readString(length) {
			let string = strings[stringPosition++];
			if (string == null) {
				if (bundledStrings$1 || strings === EXTRACTION_FAILED) return readStringJS(length);
				let byteOffset = src.byteOffset;
				let extraction = tryExtractStrings(position$1 - headerLength + byteOffset, srcEnd + byteOffset, src.buffer);
				if (extraction === EXTRACTION_FAILED) {
					strings = EXTRACTION_FAILED;
					return readStringJS(length);
				}
				if (typeof extraction == "string") {
					string = extraction;
					strings = EMPTY_ARRAY;
				} else {
					strings = extraction;
					stringPosition = 1;
					srcStringEnd = 1;
					string = strings[0];
					if (string === void 0) throw new Error("Unexpected end of buffer");
				}
			}
			let srcStringLength = string.length;
			if (srcStringLength <= length) {
				position$1 += length;
				return string;
			}
			srcString = string;
			srcStringStart = position$1;
			srcStringEnd = position$1 + srcStringLength;
			position$1 += length;
			return string.slice(0, length);
		};
	}
}
function readStringJS(length) {
	let result;
	if (length < 16) {
		if (result = shortStringInJS(length)) return result;
	}
	if (length > 64 && decoder) return decoder.decode(src.subarray(position$1, position$1 += length));
	const end = position$1 + length;
	const units = [];
	result = "";
	while (position$1 < end) {
		const byte1 = src[position$1++];
		if ((byte1 & 128) === 0) units.push(byte1);
		else if ((byte1 & 224) === 192) {
			if (byte1 < 194 || position$1 >= end || (src[position$1] & 192) !== 128) units.push(65533);
			else {
				const byte2 = src[position$1++] & 63;
				units.push((byte1 & 31) << 6 | byte2);
			}
		} else if ((byte1 & 240) === 224) {
			const byte2 = position$1 < end ? src[position$1] : 0;
			if (position$1 >= end || (byte2 & 192) !== 128 || byte1 === 224 && byte2 < 160 || byte1 === 237 && byte2 >= 160) units.push(65533);
			else {
				position$1++;
				if (position$1 >= end || (src[position$1] & 192) !== 128) units.push(65533);
				else {
					const byte3 = src[position$1++] & 63;
					units.push((byte1 & 31) << 12 | (byte2 & 63) << 6 | byte3);
				}
			}
		} else if ((byte1 & 248) === 240) {
			const byte2 = position$1 < end ? src[position$1] : 0;
			if (byte1 > 244 || position$1 >= end || (byte2 & 192) !== 128 || byte1 === 240 && byte2 < 144 || byte1 === 244 && byte2 >= 144) units.push(65533);
			else {
				position$1++;
				if (position$1 >= end || (src[position$1] & 192) !== 128) units.push(65533);
				else {
					const byte3 = src[position$1++] & 63;
					if (position$1 >= end || (src[position$1] & 192) !== 128) units.push(65533);
					else {
						const byte4 = src[position$1++] & 63;
						let unit = (byte1 & 7) << 18 | (byte2 & 63) << 12 | byte3 << 6 | byte4;
						unit -= 65536;
						units.push(unit >>> 10 & 1023 | 55296);
						units.push(56320 | unit & 1023);
					}
				}
			}
		} else units.push(65533);
		if (units.length >= 4096) {
			result += fromCharCode.apply(String, units);
			units.length = 0;
		}
	}
	if (units.length > 0) result += fromCharCode.apply(String, units);
	return result;
}
function endOfMessagePackError(end) {
	let error = /* @__PURE__ */ new Error("Unexpected end of MessagePack data");
	error.incomplete = true;
	if (end > srcEnd && position$1 <= srcEnd) error.missingBytes = end - srcEnd;
	return error;
}
function readArray(length) {
	if (length > srcEnd - position$1 || (arrayAllocationBudget -= length) < 0) throw endOfMessagePackError(position$1 + length);
	let array = new Array(length);
	for (let i = 0; i < length; i++) array[i] = read();
	if (currentUnpackr.freezeData) return Object.freeze(array);
	return array;
}
function readMap(length) {
	if (length > (srcEnd - position$1) / 2) throw endOfMessagePackError(position$1 + 2 * length);
	if (currentUnpackr.mapsAsObjects) {
		let object = {};
		for (let i = 0; i < length; i++) {
			let key = readKey();
			if (key === "__proto__") key = "__proto_";
			object[key] = read();
		}
		return object;
	} else {
		let map = /* @__PURE__ */ new Map();
		for (let i = 0; i < length; i++) map.set(read(), read());
		return map;
	}
}
var fromCharCode = String.fromCharCode;
function longStringInJS(length) {
	let start = position$1;
	if (src.latin1Slice) {
		let end = start + length;
		if (end > srcEnd) return;
		for (let i = start; i < end; i++) if ((src[i] & 128) > 0) return;
		position$1 = end;
		return src.latin1Slice(start, end);
	}
	let bytes = new Array(length);
	for (let i = 0; i < length; i++) {
		const byte = src[position$1++];
		if ((byte & 128) > 0) {
			position$1 = start;
			return;
		}
		bytes[i] = byte;
	}
	return fromCharCode.apply(String, bytes);
}
function shortStringInJS(length) {
	if (length < 4) {
		if (length < 2) {
			if (length === 0) return "";
			else {
				let a = src[position$1++];
				if ((a & 128) > 1) {
					position$1 -= 1;
					return;
				}
				return fromCharCode(a);
			}
		} else {
			let a = src[position$1++];
			let b = src[position$1++];
			if ((a & 128) > 0 || (b & 128) > 0) {
				position$1 -= 2;
				return;
			}
			if (length < 3) return fromCharCode(a, b);
			let c = src[position$1++];
			if ((c & 128) > 0) {
				position$1 -= 3;
				return;
			}
			return fromCharCode(a, b, c);
		}
	} else {
		let a = src[position$1++];
		let b = src[position$1++];
		let c = src[position$1++];
		let d = src[position$1++];
		if ((a & 128) > 0 || (b & 128) > 0 || (c & 128) > 0 || (d & 128) > 0) {
			position$1 -= 4;
			return;
		}
		if (length < 6) {
			if (length === 4) return fromCharCode(a, b, c, d);
			else {
				let e = src[position$1++];
				if ((e & 128) > 0) {
					position$1 -= 5;
					return;
				}
				return fromCharCode(a, b, c, d, e);
			}
		} else if (length < 8) {
			let e = src[position$1++];
			let f = src[position$1++];
			if ((e & 128) > 0 || (f & 128) > 0) {
				position$1 -= 6;
				return;
			}
			if (length < 7) return fromCharCode(a, b, c, d, e, f);
			let g = src[position$1++];
			if ((g & 128) > 0) {
				position$1 -= 7;
				return;
			}
			return fromCharCode(a, b, c, d, e, f, g);
		} else {
			let e = src[position$1++];
			let f = src[position$1++];
			let g = src[position$1++];
			let h = src[position$1++];
			if ((e & 128) > 0 || (f & 128) > 0 || (g & 128) > 0 || (h & 128) > 0) {
				position$1 -= 8;
				return;
			}
			if (length < 10) {
				if (length === 8) return fromCharCode(a, b, c, d, e, f, g, h);
				else {
					let i = src[position$1++];
					if ((i & 128) > 0) {
						position$1 -= 9;
						return;
					}
					return fromCharCode(a, b, c, d, e, f, g, h, i);
				}
			} else if (length < 12) {
				let i = src[position$1++];
				let j = src[position$1++];
				if ((i & 128) > 0 || (j & 128) > 0) {
					position$1 -= 10;
					return;
				}
				if (length < 11) return fromCharCode(a, b, c, d, e, f, g, h, i, j);
				let k = src[position$1++];
				if ((k & 128) > 0) {
					position$1 -= 11;
					return;
				}
				return fromCharCode(a, b, c, d, e, f, g, h, i, j, k);
			} else {
				let i = src[position$1++];
				let j = src[position$1++];
				let k = src[position$1++];
				let l = src[position$1++];
				if ((i & 128) > 0 || (j & 128) > 0 || (k & 128) > 0 || (l & 128) > 0) {
					position$1 -= 12;
					return;
				}
				if (length < 14) {
					if (length === 12) return fromCharCode(a, b, c, d, e, f, g, h, i, j, k, l);
					else {
						let m = src[position$1++];
						if ((m & 128) > 0) {
							position$1 -= 13;
							return;
						}
						return fromCharCode(a, b, c, d, e, f, g, h, i, j, k, l, m);
					}
				} else {
					let m = src[position$1++];
					let n = src[position$1++];
					if ((m & 128) > 0 || (n & 128) > 0) {
						position$1 -= 14;
						return;
					}
					if (length < 15) return fromCharCode(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
					let o = src[position$1++];
					if ((o & 128) > 0) {
						position$1 -= 15;
						return;
					}
					return fromCharCode(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o);
				}
			}
		}
	}
}
function readOnlyJSString() {
	let token = src[position$1++];
	let length;
	if (token < 192) length = token - 160;
	else switch (token) {
		case 217:
			length = src[position$1++];
			break;
		case 218:
			length = dataView.getUint16(position$1);
			position$1 += 2;
			break;
		case 219:
			length = dataView.getUint32(position$1);
			position$1 += 4;
			break;
		default: throw new Error("Expected string");
	}
	return readStringJS(length);
}
function readBin(length) {
	return currentUnpackr.copyBuffers ? Uint8Array.prototype.slice.call(src, position$1, position$1 += length) : src.subarray(position$1, position$1 += length);
}
function readExt(length) {
	if (length >= srcEnd - position$1) throw endOfMessagePackError(position$1 + 1 + length);
	let type = src[position$1++];
	if (currentExtensions[type]) {
		let end;
		return currentExtensions[type](src.subarray(position$1, end = position$1 += length), (readPosition) => {
			position$1 = readPosition;
			try {
				return read();
			} finally {
				position$1 = end;
			}
		});
	} else throw new Error("Unknown extension type " + type);
}
var keyCache = new Array(4096);
function readKey() {
	let length = src[position$1++];
	if (length >= 160 && length < 192) {
		length = length - 160;
		if (srcStringEnd >= position$1) return srcString.slice(position$1 - srcStringStart, (position$1 += length) - srcStringStart);
		else if (!(srcStringEnd == 0 && srcEnd < 180)) return readFixedString(length);
	} else {
		position$1--;
		return asSafeString(read());
	}
	if (length > srcEnd - position$1) throw endOfMessagePackError(position$1 + length);
	let key = (length << 5 ^ (length > 1 ? dataView.getUint16(position$1) : length > 0 ? src[position$1] : 0)) & 4095;
	let entry = keyCache[key];
	let checkPosition = position$1;
	let end = position$1 + length - 3;
	let chunk;
	let i = 0;
	if (entry && entry.bytes == length) {
		while (checkPosition < end) {
			chunk = dataView.getUint32(checkPosition);
			if (chunk != entry[i++]) {
				checkPosition = 0x70000000;
				break;
			}
			checkPosition += 4;
		}
		end += 3;
		while (checkPosition < end) {
			chunk = src[checkPosition++];
			if (chunk != entry[i++]) {
				checkPosition = 0x70000000;
				break;
			}
		}
		if (checkPosition === end) {
			position$1 = checkPosition;
			return entry.string;
		}
		end -= 3;
		checkPosition = position$1;
	}
	entry = [];
	keyCache[key] = entry;
	entry.bytes = length;
	while (checkPosition < end) {
		chunk = dataView.getUint32(checkPosition);
		entry.push(chunk);
		checkPosition += 4;
	}
	end += 3;
	while (checkPosition < end) {
		chunk = src[checkPosition++];
		entry.push(chunk);
	}
	let string = length < 16 ? shortStringInJS(length) : longStringInJS(length);
	if (string != null) return entry.string = string;
	return entry.string = readFixedString(length);
}
function asSafeString(property) {
	if (typeof property === "string") return property;
	if (typeof property === "number" || typeof property === "boolean" || typeof property === "bigint") return property.toString();
	if (property == null) return property + "";
	if (currentUnpackr.allowArraysInMapKeys && Array.isArray(property) && property.flat().every((item) => [
		"string",
		"number",
		"boolean",
		"bigint"
	].includes(typeof item))) return property.flat().toString();
	throw new Error(`Invalid property type for record: ${typeof property}. A MessagePack map with non-string keys can be decoded as a Map with mapsAsObjects: false`);
}
var recordDefinition = (id, highByte) => {
	let structure = read().map(asSafeString);
	let firstByte = id;
	if (highByte !== void 0) {
		id = id < 32 ? -((highByte << 5) + id) : (highByte << 5) + id;
		structure.highByte = highByte;
	}
	let existingStructure = currentStructures[id];
	if (sequentialMode || existingStructure && existingStructure.isShared) {
		let restore = currentStructures.restoreStructures || (currentStructures.restoreStructures = []);
		if (!(id in restore)) restore[id] = existingStructure;
	}
	currentStructures[id] = structure;
	structure.read = createStructureReader(structure, firstByte);
	return (structure.read0 || structure.read)();
};
currentExtensions[0] = () => {};
currentExtensions[0].noBuffer = true;
currentExtensions[66] = (data) => {
	let headLength = data.byteLength % 8 || 8;
	let head = BigInt(data[0] & 128 ? data[0] - 256 : data[0]);
	for (let i = 1; i < headLength; i++) {
		head <<= BigInt(8);
		head += BigInt(data[i]);
	}
	if (data.byteLength !== headLength) {
		let view = new DataView(data.buffer, data.byteOffset, data.byteLength);
		let decode = (start, end) => {
			let length = end - start;
			if (length <= 40) {
				let out = view.getBigUint64(start);
				for (let i = start + 8; i < end; i += 8) {
					out <<= BigInt(64);
					out |= view.getBigUint64(i);
				}
				return out;
			}
			let middle = start + (length >> 4 << 3);
			let left = decode(start, middle);
			let right = decode(middle, end);
			return left << BigInt((end - middle) * 8) | right;
		};
		head = head << BigInt((view.byteLength - headLength) * 8) | decode(headLength, view.byteLength);
	}
	return head;
};
var errors = {
	Error,
	EvalError,
	RangeError,
	ReferenceError,
	SyntaxError,
	TypeError,
	URIError,
	AggregateError: typeof AggregateError === "function" ? AggregateError : null
};
currentExtensions[101] = () => {
	let data = read();
	if (data[0] === "AggregateError" && errors.AggregateError) return new errors.AggregateError(data[3] || [], data[1], { cause: data[2] });
	if (!errors[data[0]]) {
		let error = Error(data[1], { cause: data[2] });
		error.name = data[0];
		return error;
	}
	return errors[data[0]](data[1], { cause: data[2] });
};
currentExtensions[105] = (data) => {
	if (currentUnpackr.structuredClone === false) throw new Error("Structured clone extension is disabled");
	let id = dataView.getUint32(position$1 - 4);
	if (!referenceMap) referenceMap = /* @__PURE__ */ new Map();
	let token = src[position$1];
	let target;
	if (token >= 144 && token < 160 || token == 220 || token == 221) target = [];
	else if (token >= 128 && token < 144 || token == 222 || token == 223) target = /* @__PURE__ */ new Map();
	else if ((token >= 199 && token <= 201 || token >= 212 && token <= 216) && src[position$1 + 1] === 115) target = /* @__PURE__ */ new Set();
	else target = {};
	let refEntry = { target };
	referenceMap.set(id, refEntry);
	let targetProperties = read();
	if (!refEntry.used) return refEntry.target = targetProperties;
	else Object.assign(target, targetProperties);
	if (target instanceof Map) for (let [k, v] of targetProperties.entries()) target.set(k, v);
	if (target instanceof Set) for (let i of Array.from(targetProperties)) target.add(i);
	return target;
};
currentExtensions[112] = (data) => {
	if (currentUnpackr.structuredClone === false) throw new Error("Structured clone extension is disabled");
	let id = dataView.getUint32(position$1 - 4);
	let refEntry = referenceMap.get(id);
	refEntry.used = true;
	return refEntry.target;
};
currentExtensions[115] = () => new Set(read());
var typedArrays = [
	"Int8",
	"Uint8",
	"Uint8Clamped",
	"Int16",
	"Uint16",
	"Int32",
	"Uint32",
	"Float32",
	"Float64",
	"BigInt64",
	"BigUint64"
].map((type) => type + "Array");
var glbl = typeof globalThis === "object" ? globalThis : window;
currentExtensions[116] = (data) => {
	let typeCode = data[0];
	let buffer = Uint8Array.prototype.slice.call(data, 1).buffer;
	let typedArrayName = typedArrays[typeCode];
	if (!typedArrayName) {
		if (typeCode === 16) return buffer;
		if (typeCode === 17) return new DataView(buffer);
		throw new Error("Could not find typed array for code " + typeCode);
	}
	return new glbl[typedArrayName](buffer);
};
currentExtensions[120] = () => {
	let data = read();
	return new RegExp(data[0], data[1]);
};
var TEMP_BUNDLE = [];
currentExtensions[98] = (data) => {
	let dataSize = (data[0] << 24) + (data[1] << 16) + (data[2] << 8) + data[3];
	let dataPosition = position$1;
	position$1 += dataSize - data.length;
	bundledStrings$1 = TEMP_BUNDLE;
	bundledStrings$1 = [readOnlyJSString(), readOnlyJSString()];
	bundledStrings$1.position0 = 0;
	bundledStrings$1.position1 = 0;
	bundledStrings$1.postBundlePosition = position$1;
	position$1 = dataPosition;
	return read();
};
currentExtensions[255] = (data) => {
	if (data.length == 4) return /* @__PURE__ */ new Date((data[0] * 16777216 + (data[1] << 16) + (data[2] << 8) + data[3]) * 1e3);
	else if (data.length == 8) return /* @__PURE__ */ new Date(((data[0] << 22) + (data[1] << 14) + (data[2] << 6) + (data[3] >> 2)) / 1e6 + ((data[3] & 3) * 4294967296 + data[4] * 16777216 + (data[5] << 16) + (data[6] << 8) + data[7]) * 1e3);
	else if (data.length == 12) return /* @__PURE__ */ new Date(((data[0] << 24) + (data[1] << 16) + (data[2] << 8) + data[3]) / 1e6 + ((data[4] & 128 ? -0x1000000000000 : 0) + data[6] * 0x10000000000 + data[7] * 4294967296 + data[8] * 16777216 + (data[9] << 16) + (data[10] << 8) + data[11]) * 1e3);
	else return /* @__PURE__ */ new Date("invalid");
};
function saveState(callback) {
	if (currentUnpackr && currentUnpackr._onSaveState) currentUnpackr._onSaveState();
	let savedSrcEnd = srcEnd;
	let savedPosition = position$1;
	let savedStringPosition = stringPosition;
	let savedSrcStringStart = srcStringStart;
	let savedSrcStringEnd = srcStringEnd;
	let savedSrcString = srcString;
	let savedStrings = strings;
	let savedReferenceMap = referenceMap;
	let savedBundledStrings = bundledStrings$1;
	let savedArrayAllocationBudget = arrayAllocationBudget;
	let savedSrc = new Uint8Array(src.slice(0, srcEnd));
	let savedStructures = currentStructures;
	let savedStructuresContents = currentStructures.slice(0, currentStructures.length);
	let savedPackr = currentUnpackr;
	let savedSequentialMode = sequentialMode;
	let savedFragmentEnd = fragmentEnd;
	fragmentEnd = 0;
	try {
		return callback();
	} catch (error) {
		if (error && typeof error == "object") nestedUnpackErrors.add(error);
		throw error;
	} finally {
		srcEnd = savedSrcEnd;
		position$1 = savedPosition;
		stringPosition = savedStringPosition;
		srcStringStart = savedSrcStringStart;
		srcStringEnd = savedSrcStringEnd;
		srcString = savedSrcString;
		strings = savedStrings;
		referenceMap = savedReferenceMap;
		bundledStrings$1 = savedBundledStrings;
		arrayAllocationBudget = savedArrayAllocationBudget;
		src = savedSrc;
		sequentialMode = savedSequentialMode;
		fragmentEnd = savedFragmentEnd;
		currentStructures = savedStructures;
		currentStructures.splice(0, currentStructures.length, ...savedStructuresContents);
		currentUnpackr = savedPackr;
		dataView = new DataView(src.buffer, src.byteOffset, src.byteLength);
	}
}
function clearSource() {
	src = null;
	referenceMap = null;
	currentStructures = null;
}
currentExtensions.slice(0);
var mult10 = new Array(147);
for (let i = 0; i < 256; i++) mult10[i] = +("1e" + Math.floor(45.15 - i * .30103));
var defaultUnpackr = new Unpackr({ useRecords: false });
var unpack = defaultUnpackr.unpack;
defaultUnpackr.unpackMultiple;
defaultUnpackr.unpack;
var FLOAT32_OPTIONS = {
	NEVER: 0,
	ALWAYS: 1,
	DECIMAL_ROUND: 3,
	DECIMAL_FIT: 4
};
new Uint8Array((/* @__PURE__ */ new Float32Array(1)).buffer, 0, 4);
Unpackr.SUPPORTS_STRUCT_HOOKS = true;
// ../../node_modules/msgpackr/pack.js
var textEncoder;
try {
	textEncoder = new TextEncoder();
} catch (error) {}
var extensions;
var extensionClasses;
var hasNodeBuffer = typeof Buffer !== "undefined";
var ByteArrayAllocate = hasNodeBuffer ? function(length) {
	return Buffer.allocUnsafeSlow(length);
} : Uint8Array;
var ByteArray = hasNodeBuffer ? Buffer : Uint8Array;
var MAX_BUFFER_SIZE = hasNodeBuffer ? 4294967296 : 0x7fd00000;
var target;
var keysTarget;
var targetView;
var position = 0;
var safeEnd;
var bundledStrings = null;
var packing = false;
var MAX_BUNDLE_SIZE = 21760;
var hasNonLatin = /[\u0080-\uFFFF]/;
var RECORD_SYMBOL = Symbol("record-id");
var Packr = class extends Unpackr {
	constructor(options) {
		super(options);
		this.offset = 0;
		let start;
		let hasSharedUpdate;
		let structures;
		let referenceMap;
		let encodeUtf8 = ByteArray.prototype.utf8Write ? function(string, position) {
			return target.utf8Write(string, position, target.byteLength - position);
		} : textEncoder && textEncoder.encodeInto ? function(string, position) {
			return textEncoder.encodeInto(string, target.subarray(position)).written;
		} : false;
		let packr = this;
		if (!options) options = {};
		let isSequential = options && options.sequential;
		let hasSharedStructures = options.structures || options.saveStructures;
		let maxSharedStructures = options.maxSharedStructures;
		if (maxSharedStructures == null) maxSharedStructures = hasSharedStructures ? 32 : 0;
		if (maxSharedStructures > 8160) throw new Error("Maximum maxSharedStructure is 8160");
		if (options.structuredClone && options.moreTypes == void 0) this.moreTypes = true;
		let maxOwnStructures = options.maxOwnStructures;
		if (maxOwnStructures == null) maxOwnStructures = hasSharedStructures ? 32 : 64;
		if (!this.structures && options.useRecords != false) this.structures = [];
		let useTwoByteRecords = maxSharedStructures > 32 || maxOwnStructures + maxSharedStructures > 64;
		let sharedLimitId = maxSharedStructures + 64;
		let maxStructureId = maxSharedStructures + maxOwnStructures + 64;
		if (maxStructureId > 8256) throw new Error("Maximum maxSharedStructure + maxOwnStructure is 8192");
		let recordIdsToRemove = [];
		let transitionsCount = 0;
		let serializationsSinceTransitionRebuild = 0;
		let instancePacking = false;
		let reentrantDepth = 0;
		let pendingNestedStructures = null;
		this.pack = this.encode = function(value, encodeOptions) {
			if (packing) return saveState(value, encodeOptions);
			if (!target) {
				target = new ByteArrayAllocate(8192);
				targetView = target.dataView || (target.dataView = new DataView(target.buffer, 0, 8192));
				position = 0;
			}
			safeEnd = target.length - 10;
			if (safeEnd - position < 2048) {
				target = new ByteArrayAllocate(target.length);
				targetView = target.dataView || (target.dataView = new DataView(target.buffer, 0, target.length));
				safeEnd = target.length - 10;
				position = 0;
			} else position = position + 7 & 0x7ffffff8;
			start = position;
			if (encodeOptions & 2048) position += encodeOptions & 255;
			referenceMap = packr.structuredClone ? /* @__PURE__ */ new Map() : null;
			if (packr.bundleStrings && typeof value !== "string") {
				bundledStrings = [];
				bundledStrings.size = 1e400;
			} else bundledStrings = null;
			structures = packr.structures;
			if (structures) {
				if (structures.uninitialized) structures = packr._mergeStructures(packr.getStructures());
				let sharedLength = structures.sharedLength || 0;
				if (sharedLength > maxSharedStructures) throw new Error("Shared structures is larger than maximum shared structures, try increasing maxSharedStructures to " + structures.sharedLength);
				if (!structures.transitions) {
					rebuildTransitions(reentrantDepth && packr.saveStructures ? Math.min(sharedLength, packr.lastNamedStructuresLength || 0) : sharedLength);
					if (!reentrantDepth) packr.lastNamedStructuresLength = sharedLength;
				}
				if (!isSequential || !(structures.nextId >= sharedLength + 64)) structures.nextId = sharedLength + 64;
			}
			if (hasSharedUpdate) hasSharedUpdate = false;
			if (!reentrantDepth && pendingNestedStructures) pendingNestedStructures = null;
			let encodingError;
			packing = true;
			instancePacking = true;
			try {
				if (packr._writeStruct && !(reentrantDepth && packr.saveStructures) && value && typeof value === "object") {
					if (value.constructor === Object) writeStruct(value);
					else if (value.constructor !== Map && !Array.isArray(value) && !extensionClasses.some((extClass) => value instanceof extClass)) writeStruct(packr.useToJSON !== false && value.toJSON ? value.toJSON() : value);
					else pack(value);
				} else pack(value);
				let lastBundle = bundledStrings;
				if (bundledStrings) writeBundles(start, pack, 0);
				if (referenceMap && referenceMap.idsToInsert) {
					let idsToInsert = referenceMap.idsToInsert.sort((a, b) => a.offset > b.offset ? 1 : -1);
					let i = idsToInsert.length;
					let incrementPosition = -1;
					while (lastBundle && i > 0) {
						let insertionPoint = idsToInsert[--i].offset + start;
						if (insertionPoint < lastBundle.stringsPosition + start && incrementPosition === -1) incrementPosition = 0;
						if (insertionPoint > lastBundle.position + start) {
							if (incrementPosition >= 0) incrementPosition += 6;
						} else {
							if (incrementPosition >= 0) {
								targetView.setUint32(lastBundle.position + start, targetView.getUint32(lastBundle.position + start) + incrementPosition);
								incrementPosition = -1;
							}
							lastBundle = lastBundle.previous;
							i++;
						}
					}
					if (incrementPosition >= 0 && lastBundle) targetView.setUint32(lastBundle.position + start, targetView.getUint32(lastBundle.position + start) + incrementPosition);
					position += idsToInsert.length * 6;
					if (position > safeEnd) makeRoom(position);
					packr.offset = position;
					let serialized = insertIds(target.subarray(start, position), idsToInsert);
					referenceMap = null;
					return serialized;
				}
				packr.offset = position;
				if (encodeOptions & 512) {
					target.start = start;
					target.end = position;
					return target;
				}
				return target.subarray(start, position);
			} catch (error) {
				encodingError = error;
				throw error;
			} finally {
				instancePacking = false;
				if (structures) {
					resetStructures();
					if (pendingNestedStructures && !reentrantDepth) {
						let toPromote = pendingNestedStructures;
						pendingNestedStructures = null;
						if (!encodingError && packr.saveStructures) {
							let sharedLength = structures.sharedLength || 0;
							if (!structures.transitions) rebuildTransitions(sharedLength);
							for (let i = 0, l = toPromote.length; i < l && sharedLength < maxSharedStructures; i++) {
								let keys = toPromote[i];
								let nextTransition, transition = structures.transitions;
								for (let j = 0, kl = keys.length; j < kl; j++) {
									let key = keys[j];
									nextTransition = transition[key];
									if (!nextTransition) nextTransition = transition[key] = Object.create(null);
									transition = nextTransition;
								}
								if (!transition[RECORD_SYMBOL]) {
									let recordId = sharedLength + 64;
									keys.highByte = recordId >= 96 && useTwoByteRecords ? recordId - 96 >> 5 : -1;
									keys.isShared = true;
									transition[RECORD_SYMBOL] = recordId;
									transition.__keys__ = keys;
									structures[sharedLength++] = keys;
									structures.sharedLength = sharedLength;
									hasSharedUpdate = true;
								}
							}
							if (!isSequential || !(structures.nextId >= sharedLength + 64)) structures.nextId = sharedLength + 64;
						}
					}
					if (hasSharedUpdate && !reentrantDepth && packr.saveStructures) {
						let sharedLength = structures.sharedLength || 0;
						let returnBuffer = target.subarray(start, position);
						if (!encodingError) {
							let saveSucceeded = false;
							try {
								let newSharedData = (packr._prepareStructures || prepareStructures)(structures, packr);
								if (packr.saveStructures(newSharedData, newSharedData.isCompatible) === false) {
									structures.uninitialized = true;
									saveSucceeded = true;
									packing = false;
									return packr.pack(value, encodeOptions);
								}
								saveSucceeded = true;
							} finally {
								packing = false;
								if (!saveSucceeded) {
									structures = packr.structures;
									if (packr.getStructures) structures.uninitialized = true;
									structures.length = structures.sharedLength = packr.lastNamedStructuresLength || 0;
									structures.transitions = null;
								}
							}
							packr.lastNamedStructuresLength = sharedLength;
							if (target.length > 0x40000000) target = null;
							return returnBuffer;
						}
						if (packr.getStructures) structures.uninitialized = true;
						structures.length = structures.sharedLength = packr.lastNamedStructuresLength || 0;
						structures.transitions = null;
					}
				}
				packing = false;
				if (target.length > 0x40000000) target = null;
				if (encodeOptions & 1024) position = start;
			}
		};
		const rebuildTransitions = (sharedLength) => {
			structures.transitions = Object.create(null);
			for (let i = 0; i < sharedLength; i++) {
				let keys = structures[i];
				if (!keys) continue;
				let nextTransition, transition = structures.transitions;
				for (let j = 0, l = keys.length; j < l; j++) {
					let key = keys[j];
					nextTransition = transition[key];
					if (!nextTransition) nextTransition = transition[key] = Object.create(null);
					transition = nextTransition;
				}
				transition[RECORD_SYMBOL] = i + 64;
			}
		};
		const saveState = (value, encodeOptions) => {
			let savedTarget = target;
			let savedTargetView = targetView;
			let savedPosition = position;
			let savedSafeEnd = safeEnd;
			let savedBundledStrings = bundledStrings;
			let savedStart = start;
			let savedReferenceMap = referenceMap;
			let savedHasSharedUpdate = hasSharedUpdate;
			let wasInstancePacking = instancePacking;
			let savedStructures, savedTransitions, savedNextId, savedNextOwnId, savedRecordIdsToRemove, savedRecordIds, savedOwnStructures, savedSharedLength, savedLastNamedLength, savedUnsavedShared, savedTransitionsCount, savedPendingNestedLen;
			let nestedSucceeded = false;
			if (wasInstancePacking) {
				savedPendingNestedLen = pendingNestedStructures ? pendingNestedStructures.length : 0;
				reentrantDepth++;
			}
			try {
				if (wasInstancePacking && structures) {
					savedStructures = structures;
					savedTransitions = structures.transitions;
					savedNextId = structures.nextId;
					savedNextOwnId = structures.nextOwnId;
					savedLastNamedLength = packr.lastNamedStructuresLength;
					savedSharedLength = structures.sharedLength || 0;
					savedOwnStructures = structures.slice(savedSharedLength);
					savedRecordIdsToRemove = recordIdsToRemove;
					savedRecordIds = [];
					for (let i = 0, l = recordIdsToRemove.length; i < l; i++) {
						let transition = recordIdsToRemove[i];
						let recordId = transition[RECORD_SYMBOL];
						savedRecordIds[i] = recordId;
						transition[RECORD_SYMBOL] = 0;
						if (recordId >= savedSharedLength + 64 && transition.__keys__) savedOwnStructures[recordId - savedSharedLength - 64] = transition.__keys__;
					}
					recordIdsToRemove = [];
					if (savedHasSharedUpdate && packr.saveStructures && savedTransitions) {
						savedUnsavedShared = [];
						for (let i = savedLastNamedLength || 0; i < savedSharedLength; i++) {
							let keys = structures[i];
							if (!keys) continue;
							let transition = savedTransitions;
							for (let j = 0, l = keys.length; j < l && transition; j++) transition = transition[keys[j]];
							if (transition && transition[RECORD_SYMBOL] === i + 64) {
								savedUnsavedShared.push(transition, i + 64, transition.__keys__);
								transition[RECORD_SYMBOL] = 0;
								transition.__keys__ = null;
							}
						}
					}
					structures.length = savedSharedLength;
					structures.nextId = savedSharedLength + 64;
					structures.nextOwnId = void 0;
					savedTransitionsCount = transitionsCount;
					transitionsCount = 0;
				}
				target = null;
				packing = false;
				instancePacking = false;
				let result = packr.pack(value, encodeOptions);
				nestedSucceeded = true;
				return result;
			} finally {
				if (!nestedSucceeded && wasInstancePacking && pendingNestedStructures) pendingNestedStructures.length = savedPendingNestedLen;
				packing = true;
				instancePacking = wasInstancePacking;
				target = savedTarget;
				targetView = savedTargetView;
				position = savedPosition;
				safeEnd = savedSafeEnd;
				bundledStrings = savedBundledStrings;
				start = savedStart;
				referenceMap = savedReferenceMap;
				if (wasInstancePacking) {
					reentrantDepth--;
					hasSharedUpdate = savedHasSharedUpdate || hasSharedUpdate;
					structures = packr.structures;
					if (structures && savedOwnStructures) {
						if (recordIdsToRemove !== savedRecordIdsToRemove) for (let i = 0, l = recordIdsToRemove.length; i < l; i++) recordIdsToRemove[i][RECORD_SYMBOL] = 0;
						let currentSharedLength = structures.sharedLength || 0;
						if (structures !== savedStructures) {
							if (savedHasSharedUpdate || savedOwnStructures.length > 0) {
								for (let i = 0; i < savedSharedLength; i++) if (savedStructures[i] !== void 0) structures[i] = savedStructures[i];
								currentSharedLength = structures.sharedLength = structures.length = savedSharedLength;
								packr.lastNamedStructuresLength = savedLastNamedLength;
							} else if (!reentrantDepth && !hasSharedUpdate) packr.lastNamedStructuresLength = currentSharedLength;
						}
						structures.length = Math.max(currentSharedLength, savedSharedLength + savedOwnStructures.length);
						for (let i = Math.max(0, currentSharedLength - savedSharedLength), l = savedOwnStructures.length; i < l; i++) if (savedOwnStructures[i] !== void 0) structures[savedSharedLength + i] = savedOwnStructures[i];
						if (structures.transitions !== savedTransitions || structures !== savedStructures) {
							if (structures === savedStructures && !structures.transitions && currentSharedLength === savedSharedLength) structures.transitions = savedTransitions;
							else {
								rebuildTransitions(reentrantDepth && packr.saveStructures ? Math.min(currentSharedLength, packr.lastNamedStructuresLength || 0) : currentSharedLength);
								savedUnsavedShared = null;
								savedRecordIdsToRemove = [];
								savedRecordIds = [];
								for (let i = Math.max(0, currentSharedLength - savedSharedLength), l = savedOwnStructures.length; i < l; i++) {
									let keys = savedOwnStructures[i];
									if (!keys) continue;
									let nextTransition, transition = structures.transitions;
									for (let j = 0, kl = keys.length; j < kl; j++) {
										let key = keys[j];
										nextTransition = transition[key];
										if (!nextTransition) nextTransition = transition[key] = Object.create(null);
										transition = nextTransition;
									}
									if (!transition[RECORD_SYMBOL]) {
										savedRecordIdsToRemove.push(transition);
										savedRecordIds.push(savedSharedLength + i + 64);
									}
								}
							}
						}
						if (savedUnsavedShared) for (let i = 0, l = savedUnsavedShared.length; i < l; i += 3) {
							savedUnsavedShared[i][RECORD_SYMBOL] = savedUnsavedShared[i + 1];
							savedUnsavedShared[i].__keys__ = savedUnsavedShared[i + 2];
						}
						recordIdsToRemove = savedRecordIdsToRemove;
						for (let i = 0, l = savedRecordIds.length; i < l; i++) if (!recordIdsToRemove[i][RECORD_SYMBOL]) recordIdsToRemove[i][RECORD_SYMBOL] = savedRecordIds[i];
						structures.nextId = !(savedNextId >= currentSharedLength + 64) ? currentSharedLength + 64 : savedNextId;
						structures.nextOwnId = savedNextOwnId;
						if (savedTransitionsCount !== void 0) transitionsCount += savedTransitionsCount;
					}
				} else hasSharedUpdate = savedHasSharedUpdate;
			}
		};
		const resetStructures = () => {
			if (serializationsSinceTransitionRebuild < 10) serializationsSinceTransitionRebuild++;
			let sharedLength = structures.sharedLength || 0;
			if (structures.length > sharedLength && !isSequential) structures.length = sharedLength;
			if (transitionsCount > 1e4 && !reentrantDepth) {
				structures.transitions = null;
				serializationsSinceTransitionRebuild = 0;
				transitionsCount = 0;
				if (recordIdsToRemove.length > 0) recordIdsToRemove = [];
			} else if (recordIdsToRemove.length > 0 && !isSequential) {
				for (let i = 0, l = recordIdsToRemove.length; i < l; i++) recordIdsToRemove[i][RECORD_SYMBOL] = 0;
				recordIdsToRemove = [];
			}
		};
		const packArray = (value) => {
			var length = value.length;
			if (length < 16) target[position++] = 144 | length;
			else if (length < 65536) {
				target[position++] = 220;
				target[position++] = length >> 8;
				target[position++] = length & 255;
			} else {
				target[position++] = 221;
				targetView.setUint32(position, length);
				position += 4;
			}
			for (let i = 0; i < length; i++) pack(value[i]);
		};
		const pack = (value) => {
			if (position > safeEnd) target = makeRoom(position);
			var type = typeof value;
			var length;
			if (type === "string") {
				let strLength = value.length;
				if (bundledStrings && strLength >= 4 && strLength < 4096) {
					if ((bundledStrings.size += strLength) > MAX_BUNDLE_SIZE) {
						let extStart;
						let maxBytes = (bundledStrings[0] ? bundledStrings[0].length * 3 + bundledStrings[1].length : 0) + 10;
						if (position + maxBytes > safeEnd) target = makeRoom(position + maxBytes);
						let lastBundle;
						if (bundledStrings.position) {
							lastBundle = bundledStrings;
							target[position] = 200;
							position += 3;
							target[position++] = 98;
							extStart = position - start;
							position += 4;
							writeBundles(start, pack, 0);
							targetView.setUint16(extStart + start - 3, position - start - extStart);
						} else {
							target[position++] = 214;
							target[position++] = 98;
							extStart = position - start;
							position += 4;
						}
						bundledStrings = ["", ""];
						bundledStrings.previous = lastBundle;
						bundledStrings.size = 0;
						bundledStrings.position = extStart;
					}
					let twoByte = hasNonLatin.test(value);
					bundledStrings[twoByte ? 0 : 1] += value;
					target[position++] = 193;
					pack(twoByte ? -strLength : strLength);
					return;
				}
				let headerSize;
				if (strLength < 32) headerSize = 1;
				else if (strLength < 256) headerSize = 2;
				else if (strLength < 65536) headerSize = 3;
				else headerSize = 5;
				let maxBytes = strLength * 3;
				if (position + maxBytes > safeEnd) target = makeRoom(position + maxBytes);
				if (strLength < 64 || !encodeUtf8) {
					let i, c1, c2, strPosition = position + headerSize;
					for (i = 0; i < strLength; i++) {
						c1 = value.charCodeAt(i);
						if (c1 < 128) target[strPosition++] = c1;
						else if (c1 < 2048) {
							target[strPosition++] = c1 >> 6 | 192;
							target[strPosition++] = c1 & 63 | 128;
						} else if ((c1 & 64512) === 55296 && ((c2 = value.charCodeAt(i + 1)) & 64512) === 56320) {
							c1 = 65536 + ((c1 & 1023) << 10) + (c2 & 1023);
							i++;
							target[strPosition++] = c1 >> 18 | 240;
							target[strPosition++] = c1 >> 12 & 63 | 128;
							target[strPosition++] = c1 >> 6 & 63 | 128;
							target[strPosition++] = c1 & 63 | 128;
						} else if ((c1 & 63488) === 55296) {
							target[strPosition++] = 239;
							target[strPosition++] = 191;
							target[strPosition++] = 189;
						} else {
							target[strPosition++] = c1 >> 12 | 224;
							target[strPosition++] = c1 >> 6 & 63 | 128;
							target[strPosition++] = c1 & 63 | 128;
						}
					}
					length = strPosition - position - headerSize;
				} else length = encodeUtf8(value, position + headerSize);
				if (length < 32) target[position++] = 160 | length;
				else if (length < 256) {
					if (headerSize < 2) target.copyWithin(position + 2, position + 1, position + 1 + length);
					target[position++] = 217;
					target[position++] = length;
				} else if (length < 65536) {
					if (headerSize < 3) target.copyWithin(position + 3, position + 2, position + 2 + length);
					target[position++] = 218;
					target[position++] = length >> 8;
					target[position++] = length & 255;
				} else {
					if (headerSize < 5) target.copyWithin(position + 5, position + 3, position + 3 + length);
					target[position++] = 219;
					targetView.setUint32(position, length);
					position += 4;
				}
				position += length;
			} else if (type === "number") {
				if (value >>> 0 === value) {
					if (value < 32 || value < 128 && this.useRecords === false || value < 64 && !this._writeStruct) target[position++] = value;
					else if (value < 256) {
						target[position++] = 204;
						target[position++] = value;
					} else if (value < 65536) {
						target[position++] = 205;
						target[position++] = value >> 8;
						target[position++] = value & 255;
					} else {
						target[position++] = 206;
						targetView.setUint32(position, value);
						position += 4;
					}
				} else if (value >> 0 === value) {
					if (value >= -32) target[position++] = 256 + value;
					else if (value >= -128) {
						target[position++] = 208;
						target[position++] = value + 256;
					} else if (value >= -32768) {
						target[position++] = 209;
						targetView.setInt16(position, value);
						position += 2;
					} else {
						target[position++] = 210;
						targetView.setInt32(position, value);
						position += 4;
					}
				} else {
					let useFloat32;
					if ((useFloat32 = this.useFloat32) > 0 && value < 4294967296 && value >= -0x80000000) {
						target[position++] = 202;
						targetView.setFloat32(position, value);
						let xShifted;
						if (useFloat32 < 4 || (xShifted = value * mult10[(target[position] & 127) << 1 | target[position + 1] >> 7]) >> 0 === xShifted) {
							position += 4;
							return;
						} else position--;
					}
					target[position++] = 203;
					targetView.setFloat64(position, value);
					position += 8;
				}
			} else if (type === "object" || type === "function") {
				if (!value) target[position++] = 192;
				else {
					if (referenceMap) {
						let referee = referenceMap.get(value);
						if (referee) {
							if (!referee.id) referee.id = (referenceMap.idsToInsert || (referenceMap.idsToInsert = [])).push(referee);
							target[position++] = 214;
							target[position++] = 112;
							targetView.setUint32(position, referee.id);
							position += 4;
							return;
						} else referenceMap.set(value, { offset: position - start });
					}
					let constructor = value.constructor;
					if (constructor === Object) writeObject(value);
					else if (constructor === Array) packArray(value);
					else if (constructor === Map) {
						if (this.mapAsEmptyObject) target[position++] = 128;
						else {
							length = value.size;
							if (length < 16) target[position++] = 128 | length;
							else if (length < 65536) {
								target[position++] = 222;
								target[position++] = length >> 8;
								target[position++] = length & 255;
							} else {
								target[position++] = 223;
								targetView.setUint32(position, length);
								position += 4;
							}
							for (let [key, entryValue] of value) {
								pack(key);
								pack(entryValue);
							}
						}
					} else {
						for (let i = 0, l = extensions.length; i < l; i++) {
							let extensionClass = extensionClasses[i];
							if (value instanceof extensionClass) {
								if (value.constructor !== extensionClass && i >= l - builtInExtensionCount && packr.useToJSON !== false && value.toJSON !== void 0 && value.toJSON !== dateToJSON && !ArrayBuffer.isView(value)) break;
								let extension = extensions[i];
								if (extension.write) {
									if (extension.type) {
										target[position++] = 212;
										target[position++] = extension.type;
										target[position++] = 0;
									}
									let writeResult = extension.write.call(this, value);
									if (writeResult === value) {
										if (Array.isArray(value)) packArray(value);
										else writeObject(value);
									} else pack(writeResult);
									return;
								}
								let currentTarget = target;
								let currentTargetView = targetView;
								let currentPosition = position;
								let currentBundledStrings = bundledStrings;
								target = null;
								let result;
								try {
									result = extension.pack.call(this, value, (size) => {
										target = currentTarget;
										currentTarget = null;
										position += size;
										if (position > safeEnd) makeRoom(position);
										return {
											target,
											targetView,
											position: position - size
										};
									}, pack);
								} finally {
									if (currentTarget) {
										target = currentTarget;
										targetView = currentTargetView;
										position = currentPosition;
										bundledStrings = currentBundledStrings;
										safeEnd = target.length - 10;
									}
								}
								if (result) {
									if (result.length + position > safeEnd) makeRoom(result.length + position);
									position = writeExtensionData(result, target, position, extension.type);
								}
								return;
							}
						}
						if (Array.isArray(value)) packArray(value);
						else {
							if (packr.useToJSON !== false && value.toJSON) {
								const json = value.toJSON();
								if (json !== value) return pack(json);
							}
							if (type === "function") return pack(this.writeFunction && this.writeFunction(value));
							writeObject(value);
						}
					}
				}
			} else if (type === "boolean") target[position++] = value ? 195 : 194;
			else if (type === "bigint") {
				if (value < 0x8000000000000000 && value >= -0x8000000000000000) {
					target[position++] = 211;
					targetView.setBigInt64(position, value);
				} else if (value < 0x10000000000000000 && value > 0) {
					target[position++] = 207;
					targetView.setBigUint64(position, value);
				} else if (this.largeBigIntToFloat) {
					target[position++] = 203;
					targetView.setFloat64(position, Number(value));
				} else if (this.largeBigIntToString) return pack(value.toString());
				else if (this.useBigIntExtension || this.moreTypes) {
					let empty = value < 0 ? BigInt(-1) : BigInt(0);
					let array;
					if (value >> BigInt(65536) === empty) {
						let mask = BigInt(0x10000000000000000) - BigInt(1);
						let chunks = [];
						while (true) {
							chunks.push(value & mask);
							if (value >> BigInt(63) === empty) break;
							value >>= BigInt(64);
						}
						array = new Uint8Array(new BigUint64Array(chunks).buffer);
						array.reverse();
					} else {
						let invert = value < 0;
						let string = (invert ? ~value : value).toString(16);
						if (string.length % 2) string = "0" + string;
						else if (parseInt(string.charAt(0), 16) >= 8) string = "00" + string;
						if (hasNodeBuffer) array = Buffer.from(string, "hex");
						else {
							array = new Uint8Array(string.length / 2);
							for (let i = 0; i < array.length; i++) array[i] = parseInt(string.slice(i * 2, i * 2 + 2), 16);
						}
						if (invert) for (let i = 0; i < array.length; i++) array[i] = ~array[i];
					}
					if (array.length + position > safeEnd) makeRoom(array.length + position);
					position = writeExtensionData(array, target, position, 66);
					return;
				} else throw new RangeError(value + " was too large to fit in MessagePack 64-bit integer format, use useBigIntExtension, or set largeBigIntToFloat to convert to float-64, or set largeBigIntToString to convert to string");
				position += 8;
			} else if (type === "undefined") {
				if (this.encodeUndefinedAsNil) target[position++] = 192;
				else {
					target[position++] = 212;
					target[position++] = 0;
					target[position++] = 0;
				}
			} else throw new Error("Unknown type: " + type);
		};
		const writePlainObject = this.variableMapSize || this.coercibleKeyAsNumber || this.skipValues ? (object) => {
			let keys;
			if (this.skipValues) {
				keys = [];
				for (let key in object) if ((typeof object.hasOwnProperty !== "function" || object.hasOwnProperty(key)) && !this.skipValues.includes(object[key])) keys.push(key);
			} else keys = Object.keys(object);
			let length = keys.length;
			if (length < 16) target[position++] = 128 | length;
			else if (length < 65536) {
				target[position++] = 222;
				target[position++] = length >> 8;
				target[position++] = length & 255;
			} else {
				target[position++] = 223;
				targetView.setUint32(position, length);
				position += 4;
			}
			let key;
			if (this.coercibleKeyAsNumber) for (let i = 0; i < length; i++) {
				key = keys[i];
				let num = Number(key);
				pack(isNaN(num) ? key : num);
				pack(object[key]);
			}
			else for (let i = 0; i < length; i++) {
				pack(key = keys[i]);
				pack(object[key]);
			}
		} : (object) => {
			target[position++] = 222;
			let objectOffset = position - start;
			position += 2;
			let size = 0;
			for (let key in object) if (typeof object.hasOwnProperty !== "function" || object.hasOwnProperty(key)) {
				pack(key);
				pack(object[key]);
				size++;
			}
			if (size > 65535) throw new Error("Object is too large to serialize with fast 16-bit map size, use the \"variableMapSize\" option to serialize this object");
			target[objectOffset++ + start] = size >> 8;
			target[objectOffset + start] = size & 255;
		};
		const writeRecord = this.useRecords === false ? writePlainObject : options.progressiveRecords && !useTwoByteRecords && maxOwnStructures > 0 ? (object) => {
			let nextTransition, transition = structures.transitions || (structures.transitions = Object.create(null));
			let objectOffset = position++ - start;
			let wroteKeys;
			for (let key in object) if (typeof object.hasOwnProperty !== "function" || object.hasOwnProperty(key)) {
				nextTransition = transition[key];
				if (nextTransition) transition = nextTransition;
				else {
					let keys = Object.keys(object);
					let lastTransition = transition;
					transition = structures.transitions;
					let newTransitions = 0;
					for (let i = 0, l = keys.length; i < l; i++) {
						let key = keys[i];
						nextTransition = transition[key];
						if (!nextTransition) {
							nextTransition = transition[key] = Object.create(null);
							newTransitions++;
						}
						transition = nextTransition;
					}
					if (objectOffset + start + 1 == position) {
						position--;
						newRecord(transition, keys, newTransitions);
					} else insertNewRecord(transition, keys, objectOffset, newTransitions);
					wroteKeys = true;
					transition = lastTransition[key];
				}
				pack(object[key]);
			}
			if (!wroteKeys) {
				let recordId = transition[RECORD_SYMBOL];
				if (recordId) target[objectOffset + start] = recordId;
				else insertNewRecord(transition, Object.keys(object), objectOffset, 0);
			}
		} : (object) => {
			let nextTransition, transition = structures.transitions || (structures.transitions = Object.create(null));
			let newTransitions = 0;
			for (let key in object) if (typeof object.hasOwnProperty !== "function" || object.hasOwnProperty(key)) {
				nextTransition = transition[key];
				if (!nextTransition) {
					nextTransition = transition[key] = Object.create(null);
					newTransitions++;
				}
				transition = nextTransition;
			}
			let recordId = transition[RECORD_SYMBOL];
			if (recordId) {
				if (recordId >= 96 && useTwoByteRecords) {
					target[position++] = ((recordId -= 96) & 31) + 96;
					target[position++] = recordId >> 5;
				} else target[position++] = recordId;
			} else if (newRecord(transition, transition.__keys__ || Object.keys(object), newTransitions) === false) return writePlainObject(object);
			for (let key in object) if (typeof object.hasOwnProperty !== "function" || object.hasOwnProperty(key)) pack(object[key]);
		};
		const checkUseRecords = typeof this.useRecords == "function" && this.useRecords;
		const writeObject = checkUseRecords ? (object) => {
			checkUseRecords(object) ? writeRecord(object) : writePlainObject(object);
		} : writeRecord;
		const writeStruct = (object) => {
			let newPosition = packr._writeStruct(object, target, start, position, structures, makeRoom, (value, newPosition, notifySharedUpdate) => {
				if (notifySharedUpdate) return hasSharedUpdate = true;
				position = newPosition;
				let startTarget = target;
				pack(value);
				resetStructures();
				if (startTarget !== target) return {
					position,
					targetView,
					target
				};
				return position;
			});
			if (newPosition === 0) return writeObject(object);
			position = newPosition;
		};
		const makeRoom = (end) => {
			let newSize;
			if (end > 16777216) {
				if (end - start > MAX_BUFFER_SIZE) throw new Error("Packed buffer would be larger than maximum buffer size");
				newSize = Math.min(MAX_BUFFER_SIZE, Math.round(Math.max((end - start) * (end > 67108864 ? 1.25 : 2), 4194304) / 4096) * 4096);
			} else newSize = (Math.max(end - start << 2, target.length - 1) >> 12) + 1 << 12;
			let newBuffer = new ByteArrayAllocate(newSize);
			targetView = newBuffer.dataView || (newBuffer.dataView = new DataView(newBuffer.buffer, 0, newSize));
			end = Math.min(end, target.length);
			if (target.copy) target.copy(newBuffer, 0, start, end);
			else newBuffer.set(target.slice(start, end));
			position -= start;
			start = 0;
			safeEnd = newBuffer.length - 10;
			return target = newBuffer;
		};
		const newRecord = (transition, keys, newTransitions) => {
			let recordId = structures.nextId;
			if (!recordId) recordId = 64;
			if (recordId < sharedLimitId && (reentrantDepth && this.saveStructures || this.shouldShareStructure && !this.shouldShareStructure(keys))) {
				if (reentrantDepth && this.saveStructures && !(this.shouldShareStructure && !this.shouldShareStructure(keys))) (pendingNestedStructures || (pendingNestedStructures = [])).push(keys);
				if (!maxOwnStructures) return false;
				recordId = structures.nextOwnId;
				if (!(recordId < maxStructureId)) recordId = sharedLimitId;
				structures.nextOwnId = recordId + 1;
			} else {
				if (recordId >= maxStructureId) {
					if (!maxOwnStructures) return false;
					recordId = sharedLimitId;
				}
				structures.nextId = recordId + 1;
			}
			let highByte = keys.highByte = recordId >= 96 && useTwoByteRecords ? recordId - 96 >> 5 : -1;
			transition[RECORD_SYMBOL] = recordId;
			transition.__keys__ = keys;
			structures[recordId - 64] = keys;
			if (recordId < sharedLimitId) {
				keys.isShared = true;
				structures.sharedLength = recordId - 63;
				hasSharedUpdate = true;
				if (highByte >= 0) {
					target[position++] = (recordId & 31) + 96;
					target[position++] = highByte;
				} else target[position++] = recordId;
			} else {
				if (highByte >= 0) {
					target[position++] = 213;
					target[position++] = 114;
					target[position++] = (recordId & 31) + 96;
					target[position++] = highByte;
				} else {
					target[position++] = 212;
					target[position++] = 114;
					target[position++] = recordId;
				}
				if (newTransitions) transitionsCount += serializationsSinceTransitionRebuild * newTransitions;
				if (recordIdsToRemove.length >= maxOwnStructures) recordIdsToRemove.shift()[RECORD_SYMBOL] = 0;
				recordIdsToRemove.push(transition);
				pack(keys);
			}
		};
		const insertNewRecord = (transition, keys, insertionOffset, newTransitions) => {
			let mainTarget = target;
			let mainPosition = position;
			let mainSafeEnd = safeEnd;
			let mainStart = start;
			target = keysTarget;
			position = 0;
			start = 0;
			if (!target) keysTarget = target = new ByteArrayAllocate(8192);
			safeEnd = target.length - 10;
			newRecord(transition, keys, newTransitions);
			keysTarget = target;
			let keysPosition = position;
			target = mainTarget;
			position = mainPosition;
			safeEnd = mainSafeEnd;
			start = mainStart;
			if (keysPosition > 1) {
				let newEnd = position + keysPosition - 1;
				if (newEnd > safeEnd) makeRoom(newEnd);
				let insertionPosition = insertionOffset + start;
				target.copyWithin(insertionPosition + keysPosition, insertionPosition + 1, position);
				target.set(keysTarget.slice(0, keysPosition), insertionPosition);
				position = newEnd;
			} else target[insertionOffset + start] = keysTarget[0];
		};
	}
	useBuffer(buffer) {
		target = buffer;
		target.dataView || (target.dataView = new DataView(target.buffer, target.byteOffset, target.byteLength));
		targetView = target.dataView;
		position = 0;
	}
	set position(value) {
		position = value;
	}
	get position() {
		return position;
	}
	clearSharedData() {
		if (this.structures) {
			this.structures = [];
			this.lastNamedStructuresLength = 0;
		}
		if (this.typedStructs) this.typedStructs = [];
	}
};
var dateToJSON = Date.prototype.toJSON;
extensionClasses = [
	Date,
	Set,
	Error,
	RegExp,
	ArrayBuffer,
	Object.getPrototypeOf(Uint8Array.prototype).constructor,
	DataView,
	C1Type
];
extensions = [
	{ pack(date, allocateForWrite, pack) {
		let seconds = date.getTime() / 1e3;
		if ((this.useTimestamp32 || date.getMilliseconds() === 0) && seconds >= 0 && seconds < 4294967296) {
			let { target, targetView, position } = allocateForWrite(6);
			target[position++] = 214;
			target[position++] = 255;
			targetView.setUint32(position, seconds);
		} else if (seconds > 0 && seconds < 0x400000000) {
			let { target, targetView, position } = allocateForWrite(10);
			target[position++] = 215;
			target[position++] = 255;
			targetView.setUint32(position, date.getMilliseconds() * 4e6 + (seconds / 4294967296 >> 0));
			targetView.setUint32(position + 4, seconds);
		} else if (isNaN(seconds)) {
			if (this.onInvalidDate) {
				allocateForWrite(0);
				return pack(this.onInvalidDate());
			}
			let { target, targetView, position } = allocateForWrite(3);
			target[position++] = 212;
			target[position++] = 255;
			target[position++] = 255;
		} else {
			let { target, targetView, position } = allocateForWrite(15);
			target[position++] = 199;
			target[position++] = 12;
			target[position++] = 255;
			targetView.setUint32(position, date.getMilliseconds() * 1e6);
			targetView.setBigInt64(position + 4, BigInt(Math.floor(seconds)));
		}
	} },
	{ pack(set, allocateForWrite, pack) {
		if (this.setAsEmptyObject) {
			allocateForWrite(0);
			return pack({});
		}
		let array = Array.from(set);
		let { target, position } = allocateForWrite(this.moreTypes ? 3 : 0);
		if (this.moreTypes) {
			target[position++] = 212;
			target[position++] = 115;
			target[position++] = 0;
		}
		pack(array);
	} },
	{ pack(error, allocateForWrite, pack) {
		let { target, position } = allocateForWrite(this.moreTypes ? 3 : 0);
		if (this.moreTypes) {
			target[position++] = 212;
			target[position++] = 101;
			target[position++] = 0;
		}
		let errorData = [
			error.name,
			error.message,
			error.cause
		];
		if (typeof AggregateError === "function" && error instanceof AggregateError) errorData.push(error.errors);
		pack(errorData);
	} },
	{ pack(regex, allocateForWrite, pack) {
		let { target, position } = allocateForWrite(this.moreTypes ? 3 : 0);
		if (this.moreTypes) {
			target[position++] = 212;
			target[position++] = 120;
			target[position++] = 0;
		}
		pack([regex.source, regex.flags]);
	} },
	{ pack(arrayBuffer, allocateForWrite) {
		if (this.moreTypes) writeExtBuffer(arrayBuffer, 16, allocateForWrite);
		else writeBuffer(arrayBuffer, allocateForWrite);
	} },
	{ pack(typedArray, allocateForWrite) {
		let constructor = typedArray.constructor;
		if (constructor !== ByteArray && this.moreTypes) writeExtBuffer(typedArray, typedArrays.indexOf(constructor.name), allocateForWrite);
		else writeBuffer(typedArray, allocateForWrite);
	} },
	{ pack(arrayBuffer, allocateForWrite) {
		if (this.moreTypes) writeExtBuffer(arrayBuffer, 17, allocateForWrite);
		else writeBuffer(arrayBuffer, allocateForWrite);
	} },
	{ pack(c1, allocateForWrite) {
		let { target, position } = allocateForWrite(1);
		target[position] = 193;
	} }
];
var builtInExtensionCount = extensions.length;
function writeExtBuffer(typedArray, type, allocateForWrite, encode) {
	let length = typedArray.byteLength;
	if (length + 1 < 256) {
		var { target, position } = allocateForWrite(4 + length);
		target[position++] = 199;
		target[position++] = length + 1;
	} else if (length + 1 < 65536) {
		var { target, position } = allocateForWrite(5 + length);
		target[position++] = 200;
		target[position++] = length + 1 >> 8;
		target[position++] = length + 1 & 255;
	} else {
		var { target, position, targetView } = allocateForWrite(7 + length);
		target[position++] = 201;
		targetView.setUint32(position, length + 1);
		position += 4;
	}
	target[position++] = 116;
	target[position++] = type;
	if (!typedArray.buffer) typedArray = new Uint8Array(typedArray);
	target.set(new Uint8Array(typedArray.buffer, typedArray.byteOffset, typedArray.byteLength), position);
}
function writeBuffer(buffer, allocateForWrite) {
	if (buffer.BYTES_PER_ELEMENT !== 1) buffer = buffer.buffer ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength) : new Uint8Array(buffer);
	let length = buffer.byteLength;
	var target, position;
	if (length < 256) {
		var { target, position } = allocateForWrite(length + 2);
		target[position++] = 196;
		target[position++] = length;
	} else if (length < 65536) {
		var { target, position } = allocateForWrite(length + 3);
		target[position++] = 197;
		target[position++] = length >> 8;
		target[position++] = length & 255;
	} else {
		var { target, position, targetView } = allocateForWrite(length + 5);
		target[position++] = 198;
		targetView.setUint32(position, length);
		position += 4;
	}
	target.set(buffer, position);
}
function writeExtensionData(result, target, position, type) {
	let length = result.length;
	switch (length) {
		case 1:
			target[position++] = 212;
			break;
		case 2:
			target[position++] = 213;
			break;
		case 4:
			target[position++] = 214;
			break;
		case 8:
			target[position++] = 215;
			break;
		case 16:
			target[position++] = 216;
			break;
		default: if (length < 256) {
			target[position++] = 199;
			target[position++] = length;
		} else if (length < 65536) {
			target[position++] = 200;
			target[position++] = length >> 8;
			target[position++] = length & 255;
		} else {
			target[position++] = 201;
			target[position++] = length >> 24;
			target[position++] = length >> 16 & 255;
			target[position++] = length >> 8 & 255;
			target[position++] = length & 255;
		}
	}
	target[position++] = type;
	target.set(result, position);
	position += length;
	return position;
}
function insertIds(serialized, idsToInsert) {
	let nextId;
	let distanceToMove = idsToInsert.length * 6;
	let lastEnd = serialized.length - distanceToMove;
	while (nextId = idsToInsert.pop()) {
		let offset = nextId.offset;
		let id = nextId.id;
		serialized.copyWithin(offset + distanceToMove, offset, lastEnd);
		distanceToMove -= 6;
		let position = offset + distanceToMove;
		serialized[position++] = 214;
		serialized[position++] = 105;
		serialized[position++] = id >> 24;
		serialized[position++] = id >> 16 & 255;
		serialized[position++] = id >> 8 & 255;
		serialized[position++] = id & 255;
		lastEnd = offset;
	}
	return serialized;
}
function writeBundles(start, pack, incrementPosition) {
	if (bundledStrings.length > 0) {
		targetView.setUint32(bundledStrings.position + start, position + incrementPosition - bundledStrings.position - start);
		bundledStrings.stringsPosition = position - start;
		let writeStrings = bundledStrings;
		bundledStrings = null;
		pack(writeStrings[0]);
		pack(writeStrings[1]);
	}
}
function prepareStructures(structures, packr) {
	structures.isCompatible = (existingStructures) => {
		let compatible = !existingStructures || (packr.lastNamedStructuresLength || 0) === existingStructures.length;
		if (!compatible) packr._mergeStructures(existingStructures);
		return compatible;
	};
	return structures;
}
Packr.SUPPORTS_STRUCT_HOOKS = true;
var defaultPackr = new Packr({ useRecords: false });
defaultPackr.pack;
defaultPackr.pack;
var { NEVER, ALWAYS, DECIMAL_ROUND, DECIMAL_FIT } = FLOAT32_OPTIONS;
var RESERVE_START_SPACE = 2048;
// ../../node_modules/detect-libc/lib/process.js
var require_process = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var isLinux = () => process.platform === "linux";
	var report = null;
	var getReport = () => {
		if (!report) {
			/* istanbul ignore next */
			if (isLinux() && process.report) {
				const orig = process.report.excludeNetwork;
				process.report.excludeNetwork = true;
				report = process.report.getReport();
				process.report.excludeNetwork = orig;
			} else report = {};
		}
		return report;
	};
	module.exports = {
		isLinux,
		getReport
	};
}));
// ../../node_modules/detect-libc/lib/filesystem.js
var require_filesystem = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var fs = (/* @__PURE__ */ __require())("fs");
	var LDD_PATH = "/usr/bin/ldd";
	var SELF_PATH = "/proc/self/exe";
	var MAX_LENGTH = 2048;
	/**
	* Read the content of a file synchronous
	*
	* @param {string} path
	* @returns {Buffer}
	*/
	var readFileSync = (path) => {
		const fd = fs.openSync(path, "r");
		const buffer = Buffer.alloc(MAX_LENGTH);
		const bytesRead = fs.readSync(fd, buffer, 0, MAX_LENGTH, 0);
		fs.close(fd, () => {});
		return buffer.subarray(0, bytesRead);
	};
	/**
	* Read the content of a file
	*
	* @param {string} path
	* @returns {Promise<Buffer>}
	*/
	var readFile = (path) => new Promise((resolve, reject) => {
		fs.open(path, "r", (err, fd) => {
			if (err) reject(err);
			else {
				const buffer = Buffer.alloc(MAX_LENGTH);
				fs.read(fd, buffer, 0, MAX_LENGTH, 0, (_, bytesRead) => {
					resolve(buffer.subarray(0, bytesRead));
					fs.close(fd, () => {});
				});
			}
		});
	});
	module.exports = {
		LDD_PATH,
		SELF_PATH,
		readFileSync,
		readFile
	};
}));
// ../../node_modules/detect-libc/lib/elf.js
var require_elf = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var interpreterPath = (elf) => {
		if (elf.length < 64) return null;
		if (elf.readUInt32BE(0) !== 0x7f454c46) return null;
		if (elf.readUInt8(4) !== 2) return null;
		if (elf.readUInt8(5) !== 1) return null;
		const offset = elf.readUInt32LE(32);
		const size = elf.readUInt16LE(54);
		const count = elf.readUInt16LE(56);
		for (let i = 0; i < count; i++) {
			const headerOffset = offset + i * size;
			if (elf.readUInt32LE(headerOffset) === 3) {
				const fileOffset = elf.readUInt32LE(headerOffset + 8);
				const fileSize = elf.readUInt32LE(headerOffset + 32);
				return elf.subarray(fileOffset, fileOffset + fileSize).toString().replace(/\0.*$/g, "");
			}
		}
		return null;
	};
	module.exports = { interpreterPath };
}));
// ../../node_modules/detect-libc/lib/detect-libc.js
var require_detect_libc = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var childProcess = (/* @__PURE__ */ __require())("child_process");
	var { isLinux, getReport } = require_process();
	var { LDD_PATH, SELF_PATH, readFile, readFileSync } = require_filesystem();
	var { interpreterPath } = require_elf();
	var cachedFamilyInterpreter;
	var cachedFamilyFilesystem;
	var cachedVersionFilesystem;
	var command = "getconf GNU_LIBC_VERSION 2>&1 || true; ldd --version 2>&1 || true";
	var commandOut = "";
	var safeCommand = () => {
		if (!commandOut) return new Promise((resolve) => {
			childProcess.exec(command, (err, out) => {
				commandOut = err ? " " : out;
				resolve(commandOut);
			});
		});
		return commandOut;
	};
	var safeCommandSync = () => {
		if (!commandOut) try {
			commandOut = childProcess.execSync(command, { encoding: "utf8" });
		} catch (_err) {
			commandOut = " ";
		}
		return commandOut;
	};
	/**
	* A String constant containing the value `glibc`.
	* @type {string}
	* @public
	*/
	var GLIBC = "glibc";
	/**
	* A Regexp constant to get the GLIBC Version.
	* @type {string}
	*/
	var RE_GLIBC_VERSION = /LIBC[a-z0-9 \-).]*?(\d+\.\d+)/i;
	/**
	* A String constant containing the value `musl`.
	* @type {string}
	* @public
	*/
	var MUSL = "musl";
	var isFileMusl = (f) => f.includes("libc.musl-") || f.includes("ld-musl-");
	var familyFromReport = () => {
		const report = getReport();
		if (report.header && report.header.glibcVersionRuntime) return GLIBC;
		if (Array.isArray(report.sharedObjects)) {
			if (report.sharedObjects.some(isFileMusl)) return MUSL;
		}
		return null;
	};
	var familyFromCommand = (out) => {
		const [getconf, ldd1] = out.split(/[\r\n]+/);
		if (getconf && getconf.includes(GLIBC)) return GLIBC;
		if (ldd1 && ldd1.includes(MUSL)) return MUSL;
		return null;
	};
	var familyFromInterpreterPath = (path) => {
		if (path) {
			if (path.includes("/ld-musl-")) return MUSL;
			else if (path.includes("/ld-linux-")) return GLIBC;
		}
		return null;
	};
	var getFamilyFromLddContent = (content) => {
		content = content.toString();
		if (content.includes("musl")) return MUSL;
		if (content.includes("GNU C Library")) return GLIBC;
		return null;
	};
	var familyFromFilesystem = async () => {
		if (cachedFamilyFilesystem !== void 0) return cachedFamilyFilesystem;
		cachedFamilyFilesystem = null;
		try {
			cachedFamilyFilesystem = getFamilyFromLddContent(await readFile(LDD_PATH));
		} catch (e) {}
		return cachedFamilyFilesystem;
	};
	var familyFromFilesystemSync = () => {
		if (cachedFamilyFilesystem !== void 0) return cachedFamilyFilesystem;
		cachedFamilyFilesystem = null;
		try {
			cachedFamilyFilesystem = getFamilyFromLddContent(readFileSync(LDD_PATH));
		} catch (e) {}
		return cachedFamilyFilesystem;
	};
	var familyFromInterpreter = async () => {
		if (cachedFamilyInterpreter !== void 0) return cachedFamilyInterpreter;
		cachedFamilyInterpreter = null;
		try {
			cachedFamilyInterpreter = familyFromInterpreterPath(interpreterPath(await readFile(SELF_PATH)));
		} catch (e) {}
		return cachedFamilyInterpreter;
	};
	var familyFromInterpreterSync = () => {
		if (cachedFamilyInterpreter !== void 0) return cachedFamilyInterpreter;
		cachedFamilyInterpreter = null;
		try {
			cachedFamilyInterpreter = familyFromInterpreterPath(interpreterPath(readFileSync(SELF_PATH)));
		} catch (e) {}
		return cachedFamilyInterpreter;
	};
	/**
	* Resolves with the libc family when it can be determined, `null` otherwise.
	* @returns {Promise<?string>}
	*/
	var family = async () => {
		let family = null;
		if (isLinux()) {
			family = await familyFromInterpreter();
			if (!family) {
				family = await familyFromFilesystem();
				if (!family) family = familyFromReport();
				if (!family) family = familyFromCommand(await safeCommand());
			}
		}
		return family;
	};
	/**
	* Returns the libc family when it can be determined, `null` otherwise.
	* @returns {?string}
	*/
	var familySync = () => {
		let family = null;
		if (isLinux()) {
			family = familyFromInterpreterSync();
			if (!family) {
				family = familyFromFilesystemSync();
				if (!family) family = familyFromReport();
				if (!family) family = familyFromCommand(safeCommandSync());
			}
		}
		return family;
	};
	/**
	* Resolves `true` only when the platform is Linux and the libc family is not `glibc`.
	* @returns {Promise<boolean>}
	*/
	var isNonGlibcLinux = async () => isLinux() && await family() !== GLIBC;
	/**
	* Returns `true` only when the platform is Linux and the libc family is not `glibc`.
	* @returns {boolean}
	*/
	var isNonGlibcLinuxSync = () => isLinux() && familySync() !== GLIBC;
	var versionFromFilesystem = async () => {
		if (cachedVersionFilesystem !== void 0) return cachedVersionFilesystem;
		cachedVersionFilesystem = null;
		try {
			const versionMatch = (await readFile(LDD_PATH)).match(RE_GLIBC_VERSION);
			if (versionMatch) cachedVersionFilesystem = versionMatch[1];
		} catch (e) {}
		return cachedVersionFilesystem;
	};
	var versionFromFilesystemSync = () => {
		if (cachedVersionFilesystem !== void 0) return cachedVersionFilesystem;
		cachedVersionFilesystem = null;
		try {
			const versionMatch = readFileSync(LDD_PATH).match(RE_GLIBC_VERSION);
			if (versionMatch) cachedVersionFilesystem = versionMatch[1];
		} catch (e) {}
		return cachedVersionFilesystem;
	};
	var versionFromReport = () => {
		const report = getReport();
		if (report.header && report.header.glibcVersionRuntime) return report.header.glibcVersionRuntime;
		return null;
	};
	var versionSuffix = (s) => s.trim().split(/\s+/)[1];
	var versionFromCommand = (out) => {
		const [getconf, ldd1, ldd2] = out.split(/[\r\n]+/);
		if (getconf && getconf.includes(GLIBC)) return versionSuffix(getconf);
		if (ldd1 && ldd2 && ldd1.includes(MUSL)) return versionSuffix(ldd2);
		return null;
	};
	/**
	* Resolves with the libc version when it can be determined, `null` otherwise.
	* @returns {Promise<?string>}
	*/
	var version = async () => {
		let version = null;
		if (isLinux()) {
			version = await versionFromFilesystem();
			if (!version) version = versionFromReport();
			if (!version) version = versionFromCommand(await safeCommand());
		}
		return version;
	};
	/**
	* Returns the libc version when it can be determined, `null` otherwise.
	* @returns {?string}
	*/
	var versionSync = () => {
		let version = null;
		if (isLinux()) {
			version = versionFromFilesystemSync();
			if (!version) version = versionFromReport();
			if (!version) version = versionFromCommand(safeCommandSync());
		}
		return version;
	};
	module.exports = {
		GLIBC,
		MUSL,
		family,
		familySync,
		isNonGlibcLinux,
		isNonGlibcLinuxSync,
		version,
		versionSync
	};
}));
// ../../node_modules/node-gyp-build-optional-packages/node-gyp-build.js
var require_node_gyp_build = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var fs = (/* @__PURE__ */ __require())("fs");
	var path = (/* @__PURE__ */ __require())("path");
	var url = (/* @__PURE__ */ __require())("url");
	var os = (/* @__PURE__ */ __require())("os");
	var runtimeRequire = typeof __webpack_require__ === "function" ? __non_webpack_require__ : /* @__PURE__ */ __require();
	var vars = process.config && process.config.variables || {};
	var prebuildsOnly = !!process.env.PREBUILDS_ONLY;
	var versions = process.versions;
	var abi = versions.modules;
	if (versions.deno || process.isBun) abi = "unsupported";
	var runtime = isElectron() ? "electron" : isNwjs() ? "node-webkit" : "node";
	var arch = process.env.npm_config_arch || os.arch();
	var platform = process.env.npm_config_platform || os.platform();
	var libc = process.env.LIBC || (isMusl(platform) ? "musl" : "glibc");
	var armv = process.env.ARM_VERSION || (arch === "arm64" ? "8" : vars.arm_version) || "";
	var uv = (versions.uv || "").split(".")[0];
	module.exports = load;
	function load(dir) {
		return runtimeRequire(load.resolve(dir));
	}
	load.resolve = load.path = function(dir) {
		dir = path.resolve(dir || ".");
		var packageName = "";
		var packageNameError;
		try {
			packageName = runtimeRequire(path.join(dir, "package.json")).name;
			var varName = packageName.toUpperCase().replace(/-/g, "_");
			if (process.env[varName + "_PREBUILD"]) dir = process.env[varName + "_PREBUILD"];
		} catch (err) {
			packageNameError = err;
		}
		if (!prebuildsOnly) {
			var release = getFirst(path.join(dir, "build/Release"), matchBuild);
			if (release) return release;
			var debug = getFirst(path.join(dir, "build/Debug"), matchBuild);
			if (debug) return debug;
		}
		var prebuild = resolve(dir);
		if (prebuild) return prebuild;
		var nearby = resolve(path.dirname(process.execPath));
		if (nearby) return nearby;
		var platformPackage = (packageName[0] == "@" ? "" : "@" + packageName + "/") + packageName + "-" + platform + "-" + arch;
		var packageResolutionError;
		try {
			return resolveFile(path.dirname((/* @__PURE__ */ __require())("module").createRequire(url.pathToFileURL(path.join(dir, "package.json"))).resolve(platformPackage)));
		} catch (error) {
			packageResolutionError = error;
		}
		let errMessage = "No native build was found for " + [
			"platform=" + platform,
			"arch=" + arch,
			"runtime=" + runtime,
			"abi=" + abi,
			"uv=" + uv,
			armv ? "armv=" + armv : "",
			"libc=" + libc,
			"node=" + process.versions.node,
			process.versions.electron ? "electron=" + process.versions.electron : "",
			typeof __webpack_require__ === "function" ? "webpack=true" : ""
		].filter(Boolean).join(" ") + "\n    attempted loading from: " + dir + " and package: " + platformPackage + "\n";
		if (packageNameError) errMessage += "Error finding package.json: " + packageNameError.message + "\n";
		if (packageResolutionError) errMessage += "Error resolving package: " + packageResolutionError.message + "\n";
		throw new Error(errMessage);
		function resolve(dir) {
			var tuple = readdirSync(path.join(dir, "prebuilds")).map(parseTuple).filter(matchTuple(platform, arch)).sort(compareTuples)[0];
			if (!tuple) return;
			return resolveFile(path.join(dir, "prebuilds", tuple.name));
		}
		function resolveFile(prebuilds) {
			var winner = readdirSync(prebuilds).map(parseTags).filter(matchTags(runtime, abi)).sort(compareTags(runtime))[0];
			if (winner) return path.join(prebuilds, winner.file);
		}
	};
	function readdirSync(dir) {
		try {
			return fs.readdirSync(dir);
		} catch (err) {
			return [];
		}
	}
	function getFirst(dir, filter) {
		var files = readdirSync(dir).filter(filter);
		return files[0] && path.join(dir, files[0]);
	}
	function matchBuild(name) {
		return /\.node$/.test(name);
	}
	function parseTuple(name) {
		var arr = name.split("-");
		if (arr.length !== 2) return;
		var platform = arr[0];
		var architectures = arr[1].split("+");
		if (!platform) return;
		if (!architectures.length) return;
		if (!architectures.every(Boolean)) return;
		return {
			name,
			platform,
			architectures
		};
	}
	function matchTuple(platform, arch) {
		return function(tuple) {
			if (tuple == null) return false;
			if (tuple.platform !== platform) return false;
			return tuple.architectures.includes(arch);
		};
	}
	function compareTuples(a, b) {
		return a.architectures.length - b.architectures.length;
	}
	function parseTags(file) {
		var arr = file.split(".");
		var extension = arr.pop();
		var tags = {
			file,
			specificity: 0
		};
		if (extension !== "node") return;
		for (var i = 0; i < arr.length; i++) {
			var tag = arr[i];
			if (tag === "node" || tag === "electron" || tag === "node-webkit") tags.runtime = tag;
			else if (tag === "napi") tags.napi = true;
			else if (tag.slice(0, 3) === "abi") tags.abi = tag.slice(3);
			else if (tag.slice(0, 2) === "uv") tags.uv = tag.slice(2);
			else if (tag.slice(0, 4) === "armv") tags.armv = tag.slice(4);
			else if (tag === "glibc" || tag === "musl") tags.libc = tag;
			else continue;
			tags.specificity++;
		}
		return tags;
	}
	function matchTags(runtime, abi) {
		return function(tags) {
			if (tags == null) return false;
			if (tags.runtime !== runtime && !runtimeAgnostic(tags)) return false;
			if (tags.abi !== abi && !tags.napi) return false;
			if (tags.uv && tags.uv !== uv) return false;
			if (tags.armv && tags.armv !== armv) return false;
			if (tags.libc && tags.libc !== libc) return false;
			return true;
		};
	}
	function runtimeAgnostic(tags) {
		return tags.runtime === "node" && tags.napi;
	}
	function compareTags(runtime) {
		return function(a, b) {
			if (a.runtime !== b.runtime) return a.runtime === runtime ? -1 : 1;
			else if (a.abi !== b.abi) return a.abi ? -1 : 1;
			else if (a.specificity !== b.specificity) return a.specificity > b.specificity ? -1 : 1;
			else return 0;
		};
	}
	function isNwjs() {
		return !!(process.versions && process.versions.nw);
	}
	function isElectron() {
		if (process.versions && process.versions.electron) return true;
		if (process.env.ELECTRON_RUN_AS_NODE) return true;
		return typeof window !== "undefined" && window.process && window.process.type === "renderer";
	}
	function isMusl(platform) {
		if (platform !== "linux") return false;
		const { familySync, MUSL } = require_detect_libc();
		return familySync() === MUSL;
	}
	load.parseTags = parseTags;
	load.matchTags = matchTags;
	load.compareTags = compareTags;
	load.parseTuple = parseTuple;
	load.matchTuple = matchTuple;
	load.compareTuples = compareTuples;
}));
// ../../node_modules/node-gyp-build-optional-packages/index.js
var require_node_gyp_build_optional_packages = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var runtimeRequire = typeof __webpack_require__ === "function" ? __non_webpack_require__ : /* @__PURE__ */ __require();
	if (typeof runtimeRequire.addon === "function") module.exports = runtimeRequire.addon.bind(runtimeRequire);
	else module.exports = require_node_gyp_build();
}));
// ../../node_modules/msgpackr-extract/index.js
var require_msgpackr_extract = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var __dirname = import.meta.dirname;
	module.exports = require_node_gyp_build_optional_packages()(__dirname);
}));
// ../../node_modules/msgpackr/node-index.js
if (!(process.env.MSGPACKR_NATIVE_ACCELERATION_DISABLED !== void 0 && process.env.MSGPACKR_NATIVE_ACCELERATION_DISABLED.toLowerCase() === "true")) {
	let extractor;
	try {
		if (typeof /* @__PURE__ */ __require() == "function") extractor = require_msgpackr_extract();
		else extractor = createRequire(import.meta.url)("msgpackr-extract");
		if (extractor) setExtractor(extractor.extractStrings);
	} catch (error) {}
}
// ../../node_modules/@colyseus/sdk/build/transport/H3Transport.mjs
var MAX_LENGTH_PREFIX_BYTES = 9;
/**
* Reassembles length-prefixed frames from arbitrary byte chunks.
*
* A single WebTransport `reader.read()` may:
*   - deliver multiple whole frames in one chunk
*   - split a frame (or its length prefix) across multiple chunks
*
* This reassembler buffers partial data across reads so each dispatched
* frame is exactly one complete message.
*/
var FrameReassembler = class {
	pending = /* @__PURE__ */ new Uint8Array(0);
	push(chunk) {
		if (!chunk || chunk.byteLength === 0) return [];
		const bytes = this.pending.byteLength === 0 ? chunk : concatBytes(this.pending, chunk);
		const frames = [];
		let offset = 0;
		while (offset < bytes.byteLength) {
			const it = { offset };
			let length;
			try {
				length = decode$1.number(bytes, it);
			} catch (e) {
				if (bytes.byteLength - offset <= MAX_LENGTH_PREFIX_BYTES) break;
				throw e;
			}
			const frameEnd = it.offset + length;
			if (frameEnd > bytes.byteLength) break;
			frames.push(bytes.subarray(it.offset, frameEnd));
			offset = frameEnd;
		}
		this.pending = offset < bytes.byteLength ? bytes.slice(offset) : /* @__PURE__ */ new Uint8Array(0);
		return frames;
	}
};
function concatBytes(a, b) {
	const out = new Uint8Array(a.byteLength + b.byteLength);
	out.set(a, 0);
	out.set(b, a.byteLength);
	return out;
}
var H3TransportTransport = class {
	wt;
	/** Connect URL — exposed so tooling (e.g. the debug panel) can show the
	*  endpoint, mirroring `WebSocketTransport.ws.url`. */
	url;
	isOpen = false;
	events;
	reader;
	writer;
	unreliableReader;
	unreliableWriter;
	lengthPrefixBuffer = /* @__PURE__ */ new Uint8Array(9);
	reliableReassembler = new FrameReassembler();
	unreliableReassembler = new FrameReassembler();
	constructor(events) {
		this.events = events;
	}
	connect(url, options = {}) {
		this.url = url;
		const wtOpts = options.fingerprint && { serverCertificateHashes: [{
			algorithm: "sha-256",
			value: new Uint8Array(options.fingerprint)
		}] } || void 0;
		this.wt = new WebTransport(url, wtOpts);
		this.wt.ready.then((e) => {
			console.log("WebTransport ready!", e);
			this.isOpen = true;
			this.unreliableReader = this.wt.datagrams.readable.getReader();
			const datagrams = this.wt.datagrams;
			this.unreliableWriter = (datagrams.createWritable ? datagrams.createWritable() : datagrams.writable).getWriter();
			this.wt.incomingBidirectionalStreams.getReader().read().then((stream) => {
				this.reader = stream.value.readable.getReader();
				this.writer = stream.value.writable.getWriter();
				this.sendSeatReservation(options.roomId, options.sessionId, options.reconnectionToken, options.skipHandshake);
				this.readIncomingData();
				this.readIncomingUnreliableData();
			}).catch((e) => {
				console.error("failed to read incoming stream", e);
				console.error("TODO: close the connection");
			});
		}).catch((e) => {
			console.log("WebTransport not ready!", e);
			this._close();
		});
		this.wt.closed.then((e) => {
			console.log("WebTransport closed w/ success", e);
			this.events.onclose({
				code: e.closeCode,
				reason: e.reason
			});
		}).catch((e) => {
			console.log("WebTransport closed w/ error", e);
			this.events.onerror(e);
			this.events.onclose({
				code: e.closeCode,
				reason: e.reason
			});
		}).finally(() => {
			this._close();
		});
	}
	send(data) {
		this.writer.write(this.frame(data));
	}
	sendUnreliable(data) {
		this.unreliableWriter.write(this.frame(data));
	}
	/**
	* Length-prefix a payload for the wire. Normalizes the input to a typed array
	* first: unlike `ws.send()` (which accepts an ArrayBuffer directly), we frame
	* manually — reading `.length` and copying via `.set()` — so a bare ArrayBuffer
	* (e.g. the debug panel's latency-sim clone) must be wrapped, or `.length` is
	* `undefined` and the allocation/copy goes out of bounds.
	*/
	frame(data) {
		const bytes = data instanceof Uint8Array ? data : new Uint8Array(data);
		const prefixLength = encode$1.number(this.lengthPrefixBuffer, bytes.length, { offset: 0 });
		const out = new Uint8Array(prefixLength + bytes.length);
		out.set(this.lengthPrefixBuffer.subarray(0, prefixLength), 0);
		out.set(bytes, prefixLength);
		return out;
	}
	close(code, reason) {
		this.isOpen = false;
		try {
			const ret = this.wt?.close({
				closeCode: code,
				reason
			});
			if (ret && typeof ret.catch === "function") ret.catch(() => {});
		} catch (e) {}
	}
	readIncomingData() {
		return this.readLoop(this.reader, this.reliableReassembler, "reliable");
	}
	readIncomingUnreliableData() {
		return this.readLoop(this.unreliableReader, this.unreliableReassembler, "unreliable");
	}
	async readLoop(reader, reassembler, channel) {
		while (this.isOpen) {
			let result;
			try {
				result = await reader.read();
			} catch (e) {
				await this.onChannelFailure(channel, e);
				return;
			}
			if (result.done || !result.value) return;
			for (const frame of reassembler.push(result.value)) this.events.onmessage({ data: frame });
		}
	}
	/**
	* Drops the connection after a read loop failed.
	*
	* A rejected `read()` is the end of that channel, never a hiccup: an errored
	* ReadableStream stays errored, so retrying re-raises the same rejection (a
	* busy loop) and a fresh reader taken off the same stream is born errored.
	* With nothing to recover, the only alternative to closing is a transport
	* that reports itself open but can never deliver another frame.
	*/
	async onChannelFailure(channel, e) {
		await new Promise((resolve) => setTimeout(resolve, 0));
		if (!this.isOpen) return;
		console.error(`H3Transport: stopped reading the ${channel} channel while the session was open`, e);
		this.close(CloseCode.ABNORMAL_CLOSURE, `h3 ${channel} channel failed`);
	}
	sendSeatReservation(roomId, sessionId, reconnectionToken, skipHandshake) {
		const it = { offset: 0 };
		const bytes = [];
		encode$1.string(bytes, roomId, it);
		encode$1.string(bytes, sessionId, it);
		if (reconnectionToken) encode$1.string(bytes, reconnectionToken, it);
		if (skipHandshake) encode$1.boolean(bytes, 1, it);
		this.writer.write(new Uint8Array(bytes).buffer);
	}
	_close() {
		this.isOpen = false;
	}
};
// ../../node_modules/ws/lib/constants.js
var require_constants = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var BINARY_TYPES = [
		"nodebuffer",
		"arraybuffer",
		"fragments"
	];
	var hasBlob = typeof Blob !== "undefined";
	if (hasBlob) BINARY_TYPES.push("blob");
	module.exports = {
		BINARY_TYPES,
		CLOSE_TIMEOUT: 3e4,
		EMPTY_BUFFER: Buffer.alloc(0),
		GUID: "258EAFA5-E914-47DA-95CA-C5AB0DC85B11",
		hasBlob,
		kForOnEventAttribute: Symbol("kIsForOnEventAttribute"),
		kListener: Symbol("kListener"),
		kStatusCode: Symbol("status-code"),
		kWebSocket: Symbol("websocket"),
		NOOP: () => {}
	};
}));
// __vite-optional-peer-dep:bufferutil:ws
var __vite_optional_peer_dep_bufferutil_ws_exports = /* @__PURE__ */ __exportAll({ default: () => __vite_optional_peer_dep_bufferutil_ws_default });
var __vite_optional_peer_dep_bufferutil_ws_default;
var init___vite_optional_peer_dep_bufferutil_ws = __esmMin((() => {
	__vite_optional_peer_dep_bufferutil_ws_default = {};
	throw new Error(`Could not resolve "bufferutil" imported by "ws". Is it installed?`);
}));
// ../../node_modules/ws/lib/buffer-util.js
var require_buffer_util = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { websocketMask, websocketUnmask } = (/* @__PURE__ */ __require())("http");
	var { types: { isAnyArrayBuffer } } = (/* @__PURE__ */ __require())("util");
	var { EMPTY_BUFFER } = require_constants();
	var FastBuffer = Buffer[Symbol.species];
	/**
	* Merges an array of buffers into a new buffer.
	*
	* @param {Buffer[]} list The array of buffers to concat
	* @param {Number} totalLength The total length of buffers in the list
	* @return {Buffer} The resulting buffer
	* @public
	*/
	function concat(list, totalLength) {
		if (list.length === 0) return EMPTY_BUFFER;
		if (list.length === 1) return list[0];
		const target = Buffer.allocUnsafe(totalLength);
		let offset = 0;
		for (let i = 0; i < list.length; i++) {
			const buf = list[i];
			target.set(buf, offset);
			offset += buf.length;
		}
		if (offset < totalLength) return new FastBuffer(target.buffer, target.byteOffset, offset);
		return target;
	}
	/**
	* Merges an array of buffers into a new unpooled buffer.
	*
	* @param {Buffer[]} list The array of buffers to concat
	* @param {Number} totalLength The total length of buffers in the list
	* @return {Buffer} The resulting buffer
	* @public
	*/
	function concatSlow(list, totalLength) {
		if (list.length === 0) return EMPTY_BUFFER;
		if (list.length === 1) {
			const buf = list[0];
			if (buf.length === buf.buffer.byteLength) return buf;
			const target = Buffer.allocUnsafeSlow(buf.length);
			target.set(buf);
			return target;
		}
		const target = Buffer.allocUnsafeSlow(totalLength);
		let offset = 0;
		for (let i = 0; i < list.length; i++) {
			const buf = list[i];
			target.set(buf, offset);
			offset += buf.length;
		}
		if (offset < totalLength) return new FastBuffer(target.buffer, target.byteOffset, offset);
		return target;
	}
	/**
	* Masks a buffer using the given mask.
	*
	* @param {Buffer} source The buffer to mask
	* @param {Buffer} mask The mask to use
	* @param {Buffer} output The buffer where to store the result
	* @param {Number} offset The offset at which to start writing
	* @param {Number} length The number of bytes to mask.
	* @public
	*/
	function _mask(source, mask, output, offset, length) {
		for (let i = 0; i < length; i++) output[offset + i] = source[i] ^ mask[i & 3];
	}
	/**
	* Unmasks a buffer using the given mask.
	*
	* @param {Buffer} buffer The buffer to unmask
	* @param {Buffer} mask The mask to use
	* @public
	*/
	function _unmask(buffer, mask) {
		for (let i = 0; i < buffer.length; i++) buffer[i] ^= mask[i & 3];
	}
	/**
	* Converts a buffer to an `ArrayBuffer`.
	*
	* @param {Buffer} buf The buffer to convert
	* @return {ArrayBuffer} Converted buffer
	* @public
	*/
	function toArrayBuffer(buf) {
		if (buf.length === buf.buffer.byteLength) return buf.buffer;
		return buf.buffer.slice(buf.byteOffset, buf.byteOffset + buf.length);
	}
	/**
	* Converts `data` to a `Buffer`.
	*
	* @param {*} data The data to convert
	* @return {Buffer} The buffer
	* @throws {TypeError}
	* @public
	*/
	function toBuffer(data) {
		toBuffer.readOnly = true;
		if (Buffer.isBuffer(data)) return data;
		let buf;
		if (isAnyArrayBuffer(data)) buf = new FastBuffer(data);
		else if (ArrayBuffer.isView(data)) buf = new FastBuffer(data.buffer, data.byteOffset, data.byteLength);
		else {
			buf = Buffer.from(data);
			toBuffer.readOnly = false;
		}
		return buf;
	}
	module.exports = {
		concat,
		concatSlow,
		mask: _mask,
		toArrayBuffer,
		toBuffer,
		unmask: _unmask
	};
	/* istanbul ignore else */
	if (websocketMask) {
		module.exports.mask = function(source, mask, output, offset, length) {
			if (length < 24) _mask(source, mask, output, offset, length);
			else websocketMask(source, mask, output, offset, length);
		};
		module.exports.unmask = function(buffer, mask) {
			if (buffer.length < 24) _unmask(buffer, mask);
			else websocketUnmask(buffer, mask);
		};
	} else if (!process.env.WS_NO_BUFFER_UTIL) try {
		const bufferUtil = (init___vite_optional_peer_dep_bufferutil_ws(), __requireESM(__vite_optional_peer_dep_bufferutil_ws_exports));
		module.exports.mask = function(source, mask, output, offset, length) {
			if (length < 48) _mask(source, mask, output, offset, length);
			else bufferUtil.mask(source, mask, output, offset, length);
		};
		module.exports.unmask = function(buffer, mask) {
			if (buffer.length < 32) _unmask(buffer, mask);
			else bufferUtil.unmask(buffer, mask);
		};
	} catch (e) {}
}));
// ../../node_modules/ws/lib/limiter.js
var require_limiter = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var kDone = Symbol("kDone");
	var kRun = Symbol("kRun");
	/**
	* A very simple job queue with adjustable concurrency. Adapted from
	* https://github.com/STRML/async-limiter
	*/
	var Limiter = class {
		/**
		* Creates a new `Limiter`.
		*
		* @param {Number} [concurrency=Infinity] The maximum number of jobs allowed
		*     to run concurrently
		*/
		constructor(concurrency) {
			this[kDone] = () => {
				this.pending--;
				this[kRun]();
			};
			this.concurrency = concurrency || 1e400;
			this.jobs = [];
			this.pending = 0;
		}
		/**
		* Adds a job to the queue.
		*
		* @param {Function} job The job to run
		* @public
		*/
		add(job) {
			this.jobs.push(job);
			this[kRun]();
		}
		/**
		* Removes a job from the queue and runs it if possible.
		*
		* @private
		*/
		[kRun]() {
			if (this.pending === this.concurrency) return;
			if (this.jobs.length) {
				const job = this.jobs.shift();
				this.pending++;
				job(this[kDone]);
			}
		}
	};
	module.exports = Limiter;
}));
// ../../node_modules/ws/lib/permessage-deflate.js
var require_permessage_deflate = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var zlib = (/* @__PURE__ */ __require())("zlib");
	var bufferUtil = require_buffer_util();
	var Limiter = require_limiter();
	var { kStatusCode, NOOP } = require_constants();
	var FastBuffer = Buffer[Symbol.species];
	var TRAILER = Buffer.from([
		0,
		0,
		255,
		255
	]);
	var kPerMessageDeflate = Symbol("permessage-deflate");
	var kTotalLength = Symbol("total-length");
	var kCallback = Symbol("callback");
	var kBuffers = Symbol("buffers");
	var windowBitsRegex = /^(?:[89]|1[0-5])$/;
	var zlibLimiter;
	/**
	* permessage-deflate implementation.
	*/
	var PerMessageDeflate = class {
		/**
		* Creates a PerMessageDeflate instance.
		*
		* @param {Object} [options] Configuration options
		* @param {(Boolean|Number)} [options.clientMaxWindowBits] Advertise support
		*     for, or request, a custom client window size
		* @param {Boolean} [options.clientNoContextTakeover=false] Advertise/
		*     acknowledge disabling of client context takeover
		* @param {Number} [options.concurrencyLimit=10] The number of concurrent
		*     calls to zlib
		* @param {Boolean} [options.isServer=false] Create the instance in either
		*     server or client mode
		* @param {Number} [options.maxPayload=0] The maximum allowed message length
		* @param {(Boolean|Number)} [options.serverMaxWindowBits] Request/confirm the
		*     use of a custom server window size
		* @param {Boolean} [options.serverNoContextTakeover=false] Request/accept
		*     disabling of server context takeover
		* @param {Number} [options.threshold=1024] Size (in bytes) below which
		*     messages should not be compressed if context takeover is disabled
		* @param {Object} [options.zlibDeflateOptions] Options to pass to zlib on
		*     deflate
		* @param {Object} [options.zlibInflateOptions] Options to pass to zlib on
		*     inflate
		*/
		constructor(options) {
			this._options = options || {};
			this._threshold = this._options.threshold !== void 0 ? this._options.threshold : 1024;
			this._maxPayload = this._options.maxPayload | 0;
			this._isServer = !!this._options.isServer;
			this._deflate = null;
			this._inflate = null;
			this.params = null;
			if (!zlibLimiter) zlibLimiter = new Limiter(this._options.concurrencyLimit !== void 0 ? this._options.concurrencyLimit : 10);
		}
		/**
		* @type {String}
		*/
		static get extensionName() {
			return "permessage-deflate";
		}
		/**
		* Create an extension negotiation offer.
		*
		* @return {Object} Extension parameters
		* @public
		*/
		offer() {
			const params = {};
			if (this._options.serverNoContextTakeover) params.server_no_context_takeover = true;
			if (this._options.clientNoContextTakeover) params.client_no_context_takeover = true;
			if (this._options.serverMaxWindowBits) params.server_max_window_bits = this._options.serverMaxWindowBits;
			if (this._options.clientMaxWindowBits) params.client_max_window_bits = this._options.clientMaxWindowBits;
			else if (this._options.clientMaxWindowBits == null) params.client_max_window_bits = true;
			return params;
		}
		/**
		* Accept an extension negotiation offer/response.
		*
		* @param {Array} configurations The extension negotiation offers/response
		* @return {Object} Accepted configuration
		* @public
		*/
		accept(configurations) {
			configurations = this.normalizeParams(configurations);
			this.params = this._isServer ? this.acceptAsServer(configurations) : this.acceptAsClient(configurations);
			return this.params;
		}
		/**
		* Releases all resources used by the extension.
		*
		* @public
		*/
		cleanup() {
			if (this._inflate) {
				this._inflate.close();
				this._inflate = null;
			}
			if (this._deflate) {
				const callback = this._deflate[kCallback];
				this._deflate.close();
				this._deflate = null;
				if (callback) callback(/* @__PURE__ */ new Error("The deflate stream was closed while data was being processed"));
			}
		}
		/**
		*  Accept an extension negotiation offer.
		*
		* @param {Array} offers The extension negotiation offers
		* @return {Object} Accepted configuration
		* @private
		*/
		acceptAsServer(offers) {
			const opts = this._options;
			const accepted = offers.find((params) => {
				if (opts.serverNoContextTakeover === false && params.server_no_context_takeover || params.server_max_window_bits && (opts.serverMaxWindowBits === false || typeof opts.serverMaxWindowBits === "number" && opts.serverMaxWindowBits > params.server_max_window_bits) || typeof opts.clientMaxWindowBits === "number" && (typeof params.client_max_window_bits === "number" ? opts.clientMaxWindowBits > params.client_max_window_bits : !params.client_max_window_bits)) return false;
				return true;
			});
			if (!accepted) throw new Error("None of the extension offers can be accepted");
			if (opts.serverNoContextTakeover) accepted.server_no_context_takeover = true;
			if (opts.clientNoContextTakeover) accepted.client_no_context_takeover = true;
			if (typeof opts.serverMaxWindowBits === "number") accepted.server_max_window_bits = opts.serverMaxWindowBits;
			if (typeof opts.clientMaxWindowBits === "number") accepted.client_max_window_bits = opts.clientMaxWindowBits;
			else if (accepted.client_max_window_bits === true || opts.clientMaxWindowBits === false) delete accepted.client_max_window_bits;
			return accepted;
		}
		/**
		* Accept the extension negotiation response.
		*
		* @param {Array} response The extension negotiation response
		* @return {Object} Accepted configuration
		* @private
		*/
		acceptAsClient(response) {
			if (response.length > 1) throw new Error("Multiple extension negotiation responses");
			const params = response[0];
			if (!params.client_no_context_takeover) {
				if (this._options.clientNoContextTakeover) params.client_no_context_takeover = true;
			} else if (this._options.clientNoContextTakeover === false) throw new Error("Unexpected parameter \"client_no_context_takeover\"");
			if (this._options.serverNoContextTakeover && !params.server_no_context_takeover) throw new Error("Missing parameter \"server_no_context_takeover\"");
			if (!params.client_max_window_bits) {
				if (typeof this._options.clientMaxWindowBits === "number") params.client_max_window_bits = this._options.clientMaxWindowBits;
			} else if (this._options.clientMaxWindowBits === false || typeof this._options.clientMaxWindowBits === "number" && params.client_max_window_bits > this._options.clientMaxWindowBits) throw new Error("Unexpected or invalid parameter \"client_max_window_bits\"");
			if (typeof this._options.serverMaxWindowBits === "number" && (!params.server_max_window_bits || params.server_max_window_bits > this._options.serverMaxWindowBits)) throw new Error("Missing or invalid parameter \"server_max_window_bits\"");
			return params;
		}
		/**
		* Normalize parameters.
		*
		* @param {Array} configurations The extension negotiation offers/response
		* @return {Array} The offers/response with normalized parameters
		* @private
		*/
		normalizeParams(configurations) {
			configurations.forEach((params) => {
				Object.keys(params).forEach((key) => {
					let value = params[key];
					if (value.length > 1) throw new Error(`Parameter "${key}" must have only a single value`);
					value = value[0];
					if (key === "client_max_window_bits") {
						if (value !== true) {
							if (!windowBitsRegex.test(value)) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
							value = +value;
						} else if (!this._isServer) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
					} else if (key === "server_max_window_bits") {
						if (!windowBitsRegex.test(value)) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
						value = +value;
					} else if (key === "client_no_context_takeover" || key === "server_no_context_takeover") {
						if (value !== true) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
					} else throw new Error(`Unknown parameter "${key}"`);
					params[key] = value;
				});
			});
			return configurations;
		}
		/**
		* Decompress data. Concurrency limited.
		*
		* @param {Buffer} data Compressed data
		* @param {Boolean} fin Specifies whether or not this is the last fragment
		* @param {Function} callback Callback
		* @public
		*/
		decompress(data, fin, callback) {
			zlibLimiter.add((done) => {
				this._decompress(data, fin, (err, result) => {
					done();
					callback(err, result);
				});
			});
		}
		/**
		* Compress data. Concurrency limited.
		*
		* @param {(Buffer|String)} data Data to compress
		* @param {Boolean} fin Specifies whether or not this is the last fragment
		* @param {Function} callback Callback
		* @public
		*/
		compress(data, fin, callback) {
			zlibLimiter.add((done) => {
				this._compress(data, fin, (err, result) => {
					done();
					callback(err, result);
				});
			});
		}
		/**
		* Decompress data.
		*
		* @param {Buffer} data Compressed data
		* @param {Boolean} fin Specifies whether or not this is the last fragment
		* @param {Function} callback Callback
		* @private
		*/
		_decompress(data, fin, callback) {
			const endpoint = this._isServer ? "client" : "server";
			if (!this._inflate) {
				const key = `${endpoint}_max_window_bits`;
				const windowBits = typeof this.params[key] !== "number" ? zlib.Z_DEFAULT_WINDOWBITS : this.params[key];
				this._inflate = zlib.createInflateRaw({
					...this._options.zlibInflateOptions,
					windowBits
				});
				this._inflate[kPerMessageDeflate] = this;
				this._inflate[kTotalLength] = 0;
				this._inflate[kBuffers] = [];
				this._inflate.on("error", inflateOnError);
				this._inflate.on("data", inflateOnData);
			}
			this._inflate[kCallback] = callback;
			this._inflate.write(data);
			if (fin) this._inflate.write(TRAILER);
			this._inflate.flush(() => {
				if (!this._inflate) return;
				const data = (fin ? bufferUtil.concat : bufferUtil.concatSlow)(this._inflate[kBuffers], this._inflate[kTotalLength]);
				if (this._inflate._readableState.endEmitted) {
					this._inflate.close();
					this._inflate = null;
				} else {
					this._inflate[kTotalLength] = 0;
					this._inflate[kBuffers] = [];
					if (fin && this.params[`${endpoint}_no_context_takeover`]) this._inflate.reset();
				}
				callback(null, data);
			});
		}
		/**
		* Compress data.
		*
		* @param {(Buffer|String)} data Data to compress
		* @param {Boolean} fin Specifies whether or not this is the last fragment
		* @param {Function} callback Callback
		* @private
		*/
		_compress(data, fin, callback) {
			const endpoint = this._isServer ? "server" : "client";
			if (!this._deflate) {
				const key = `${endpoint}_max_window_bits`;
				const windowBits = typeof this.params[key] !== "number" ? zlib.Z_DEFAULT_WINDOWBITS : this.params[key];
				this._deflate = zlib.createDeflateRaw({
					...this._options.zlibDeflateOptions,
					windowBits
				});
				this._deflate[kTotalLength] = 0;
				this._deflate[kBuffers] = [];
				this._deflate.on("data", deflateOnData);
			}
			this._deflate[kCallback] = callback;
			this._deflate.write(data);
			this._deflate.flush(zlib.Z_SYNC_FLUSH, () => {
				if (!this._deflate) return;
				let data = bufferUtil.concat(this._deflate[kBuffers], this._deflate[kTotalLength]);
				if (fin) data = new FastBuffer(data.buffer, data.byteOffset, data.length - 4);
				this._deflate[kCallback] = null;
				this._deflate[kTotalLength] = 0;
				this._deflate[kBuffers] = [];
				if (fin && this.params[`${endpoint}_no_context_takeover`]) this._deflate.reset();
				callback(null, data);
			});
		}
	};
	module.exports = PerMessageDeflate;
	/**
	* The listener of the `zlib.DeflateRaw` stream `'data'` event.
	*
	* @param {Buffer} chunk A chunk of data
	* @private
	*/
	function deflateOnData(chunk) {
		this[kBuffers].push(chunk);
		this[kTotalLength] += chunk.length;
	}
	/**
	* The listener of the `zlib.InflateRaw` stream `'data'` event.
	*
	* @param {Buffer} chunk A chunk of data
	* @private
	*/
	function inflateOnData(chunk) {
		this[kTotalLength] += chunk.length;
		if (this[kPerMessageDeflate]._maxPayload < 1 || this[kTotalLength] <= this[kPerMessageDeflate]._maxPayload) {
			this[kBuffers].push(chunk);
			return;
		}
		this.removeListener("data", inflateOnData);
		this.removeListener("error", inflateOnError);
		this.on("error", NOOP);
		this.close();
		this[kPerMessageDeflate]._inflate = null;
		const err = /* @__PURE__ */ new RangeError("Max payload size exceeded");
		err.code = "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";
		err[kStatusCode] = 1009;
		this[kCallback](err);
	}
	/**
	* The listener of the `zlib.InflateRaw` stream `'error'` event.
	*
	* @param {Error} err The emitted error
	* @private
	*/
	function inflateOnError(err) {
		this[kPerMessageDeflate]._inflate = null;
		err[kStatusCode] = 1007;
		this[kCallback](err);
	}
}));
// __vite-optional-peer-dep:utf-8-validate:ws
var __vite_optional_peer_dep_utf_8_validate_ws_exports = /* @__PURE__ */ __exportAll({ default: () => __vite_optional_peer_dep_utf_8_validate_ws_default });
var __vite_optional_peer_dep_utf_8_validate_ws_default;
var init___vite_optional_peer_dep_utf_8_validate_ws = __esmMin((() => {
	__vite_optional_peer_dep_utf_8_validate_ws_default = {};
	throw new Error(`Could not resolve "utf-8-validate" imported by "ws". Is it installed?`);
}));
// ../../node_modules/ws/lib/validation.js
var require_validation = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { isUtf8 } = (/* @__PURE__ */ __require())("buffer");
	var { hasBlob } = require_constants();
	/**
	* Checks if a status code is allowed in a close frame.
	*
	* @param {Number} code The status code
	* @return {Boolean} `true` if the status code is valid, else `false`
	* @public
	*/
	function isValidStatusCode(code) {
		return code >= 1e3 && code <= 1014 && code !== 1004 && code !== 1005 && code !== 1006 || code >= 3e3 && code <= 4999;
	}
	/**
	* Checks if a given buffer contains only correct UTF-8.
	* Ported from https://www.cl.cam.ac.uk/%7Emgk25/ucs/utf8_check.c by
	* Markus Kuhn.
	*
	* @param {Buffer} buf The buffer to check
	* @return {Boolean} `true` if `buf` contains only correct UTF-8, else `false`
	* @public
	*/
	function _isValidUTF8(buf) {
		const len = buf.length;
		let i = 0;
		while (i < len) if ((buf[i] & 128) === 0) i++;
		else if ((buf[i] & 224) === 192) {
			if (i + 1 === len || (buf[i + 1] & 192) !== 128 || (buf[i] & 254) === 192) return false;
			i += 2;
		} else if ((buf[i] & 240) === 224) {
			if (i + 2 >= len || (buf[i + 1] & 192) !== 128 || (buf[i + 2] & 192) !== 128 || buf[i] === 224 && (buf[i + 1] & 224) === 128 || buf[i] === 237 && (buf[i + 1] & 224) === 160) return false;
			i += 3;
		} else if ((buf[i] & 248) === 240) {
			if (i + 3 >= len || (buf[i + 1] & 192) !== 128 || (buf[i + 2] & 192) !== 128 || (buf[i + 3] & 192) !== 128 || buf[i] === 240 && (buf[i + 1] & 240) === 128 || buf[i] === 244 && buf[i + 1] > 143 || buf[i] > 244) return false;
			i += 4;
		} else return false;
		return true;
	}
	/**
	* Determines whether a value is a `Blob`.
	*
	* @param {*} value The value to be tested
	* @return {Boolean} `true` if `value` is a `Blob`, else `false`
	* @private
	*/
	function isBlob(value) {
		return hasBlob && typeof value === "object" && typeof value.arrayBuffer === "function" && typeof value.type === "string" && typeof value.stream === "function" && (value[Symbol.toStringTag] === "Blob" || value[Symbol.toStringTag] === "File");
	}
	module.exports = {
		isBlob,
		isValidStatusCode,
		isValidUTF8: _isValidUTF8,
		tokenChars: [
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			1,
			0,
			1,
			1,
			1,
			1,
			1,
			0,
			0,
			1,
			1,
			0,
			1,
			1,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			0,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			1,
			0,
			1,
			0
		]
	};
	/* istanbul ignore else */
	if (isUtf8) module.exports.isValidUTF8 = function(buf) {
		return buf.length < 24 ? _isValidUTF8(buf) : isUtf8(buf);
	};
	else if (!process.env.WS_NO_UTF_8_VALIDATE) try {
		const isValidUTF8 = (init___vite_optional_peer_dep_utf_8_validate_ws(), __requireESM(__vite_optional_peer_dep_utf_8_validate_ws_exports));
		module.exports.isValidUTF8 = function(buf) {
			return buf.length < 32 ? _isValidUTF8(buf) : isValidUTF8(buf);
		};
	} catch (e) {}
}));
// ../../node_modules/ws/lib/receiver.js
var require_receiver = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { Writable } = (/* @__PURE__ */ __require())("stream");
	var PerMessageDeflate = require_permessage_deflate();
	var { BINARY_TYPES, EMPTY_BUFFER, kStatusCode, kWebSocket } = require_constants();
	var { concat, toArrayBuffer, unmask } = require_buffer_util();
	var { isValidStatusCode, isValidUTF8 } = require_validation();
	var FastBuffer = Buffer[Symbol.species];
	var GET_INFO = 0;
	var GET_PAYLOAD_LENGTH_16 = 1;
	var GET_PAYLOAD_LENGTH_64 = 2;
	var GET_MASK = 3;
	var GET_DATA = 4;
	var INFLATING = 5;
	var DEFER_EVENT = 6;
	/**
	* HyBi Receiver implementation.
	*
	* @extends Writable
	*/
	var Receiver = class extends Writable {
		/**
		* Creates a Receiver instance.
		*
		* @param {Object} [options] Options object
		* @param {Boolean} [options.allowSynchronousEvents=true] Specifies whether
		*     any of the `'message'`, `'ping'`, and `'pong'` events can be emitted
		*     multiple times in the same tick
		* @param {String} [options.binaryType=nodebuffer] The type for binary data
		* @param {Object} [options.extensions] An object containing the negotiated
		*     extensions
		* @param {Boolean} [options.isServer=false] Specifies whether to operate in
		*     client or server mode
		* @param {Number} [options.maxBufferedChunks=0] The maximum number of
		*     buffered data chunks
		* @param {Number} [options.maxFragments=0] The maximum number of message
		*     fragments
		* @param {Number} [options.maxPayload=0] The maximum allowed message length
		* @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
		*     not to skip UTF-8 validation for text and close messages
		*/
		constructor(options = {}) {
			super();
			this._allowSynchronousEvents = options.allowSynchronousEvents !== void 0 ? options.allowSynchronousEvents : true;
			this._binaryType = options.binaryType || BINARY_TYPES[0];
			this._extensions = options.extensions || {};
			this._isServer = !!options.isServer;
			this._maxBufferedChunks = options.maxBufferedChunks | 0;
			this._maxFragments = options.maxFragments | 0;
			this._maxPayload = options.maxPayload | 0;
			this._skipUTF8Validation = !!options.skipUTF8Validation;
			this[kWebSocket] = void 0;
			this._bufferedBytes = 0;
			this._buffers = [];
			this._headIndex = 0;
			this._compressed = false;
			this._payloadLength = 0;
			this._mask = void 0;
			this._fragmented = 0;
			this._masked = false;
			this._fin = false;
			this._opcode = 0;
			this._totalPayloadLength = 0;
			this._messageLength = 0;
			this._numFragments = 0;
			this._fragments = [];
			this._errored = false;
			this._loop = false;
			this._state = GET_INFO;
		}
		/**
		* Implements `Writable.prototype._write()`.
		*
		* @param {Buffer} chunk The chunk of data to write
		* @param {String} encoding The character encoding of `chunk`
		* @param {Function} cb Callback
		* @private
		*/
		_write(chunk, encoding, cb) {
			if (this._errored || this._opcode === 8 && this._state === GET_INFO) {
				cb();
				return;
			}
			if (this._maxBufferedChunks > 0 && this._buffers.length >= this._maxBufferedChunks) {
				cb(this.createError(RangeError, "Too many buffered chunks", false, 1008, "WS_ERR_TOO_MANY_BUFFERED_PARTS"));
				return;
			}
			this._bufferedBytes += chunk.length;
			this._buffers.push(chunk);
			this.startLoop(cb);
		}
		/**
		* Consumes `n` bytes from the buffered data.
		*
		* @param {Number} n The number of bytes to consume
		* @return {Buffer} The consumed bytes
		* @private
		*/
		consume(n) {
			this._bufferedBytes -= n;
			const head = this._buffers[this._headIndex];
			if (n === head.length) {
				this._headIndex++;
				if (!this._fin && !this._compressed && this._state === GET_DATA && head.length !== head.buffer.byteLength) {
					const dst = Buffer.allocUnsafeSlow(n);
					dst.set(head);
					return dst;
				}
				return head;
			}
			if (n < head.length) {
				this._buffers[this._headIndex] = new FastBuffer(head.buffer, head.byteOffset + n, head.length - n);
				if (!this._fin && !this._compressed && this._state === GET_DATA) {
					const dst = Buffer.allocUnsafeSlow(n);
					dst.set(new Uint8Array(head.buffer, head.byteOffset, n));
					return dst;
				}
				return new FastBuffer(head.buffer, head.byteOffset, n);
			}
			let dst;
			if (!this._fin && !this._compressed && this._state === GET_DATA) dst = Buffer.allocUnsafeSlow(n);
			else dst = Buffer.allocUnsafe(n);
			do {
				const buf = this._buffers[this._headIndex];
				const offset = dst.length - n;
				if (n >= buf.length) {
					dst.set(buf, offset);
					this._headIndex++;
				} else {
					dst.set(new Uint8Array(buf.buffer, buf.byteOffset, n), offset);
					this._buffers[this._headIndex] = new FastBuffer(buf.buffer, buf.byteOffset + n, buf.length - n);
				}
				n -= buf.length;
			} while (n > 0);
			return dst;
		}
		/**
		* Flushes already consumed buffers.
		*
		* @private
		*/
		flushConsumedBuffers() {
			if (this._headIndex === 0) return;
			this._buffers.splice(0, this._headIndex);
			this._headIndex = 0;
		}
		/**
		* Starts the parsing loop.
		*
		* @param {Function} cb Callback
		* @private
		*/
		startLoop(cb) {
			this._loop = true;
			do
				switch (this._state) {
					case GET_INFO:
						this.getInfo(cb);
						break;
					case GET_PAYLOAD_LENGTH_16:
						this.getPayloadLength16(cb);
						break;
					case GET_PAYLOAD_LENGTH_64:
						this.getPayloadLength64(cb);
						break;
					case GET_MASK:
						this.getMask();
						break;
					case GET_DATA:
						this.getData(cb);
						break;
					case INFLATING:
					case DEFER_EVENT:
						this.flushConsumedBuffers();
						this._loop = false;
						return;
				}
			while (this._loop);
			this.flushConsumedBuffers();
			if (!this._errored) cb();
		}
		/**
		* Reads the first two bytes of a frame.
		*
		* @param {Function} cb Callback
		* @private
		*/
		getInfo(cb) {
			if (this._bufferedBytes < 2) {
				this._loop = false;
				return;
			}
			let buf = this._buffers[this._headIndex];
			if (buf.length > 2) {
				this._bufferedBytes -= 2;
				this._buffers[this._headIndex] = new FastBuffer(buf.buffer, buf.byteOffset + 2, buf.length - 2);
			} else buf = this.consume(2);
			if ((buf[0] & 48) !== 0) {
				cb(this.createError(RangeError, "RSV2 and RSV3 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_2_3"));
				return;
			}
			const compressed = (buf[0] & 64) === 64;
			if (compressed && !this._extensions[PerMessageDeflate.extensionName]) {
				cb(this.createError(RangeError, "RSV1 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_1"));
				return;
			}
			this._fin = (buf[0] & 128) === 128;
			this._opcode = buf[0] & 15;
			this._payloadLength = buf[1] & 127;
			if (this._opcode === 0) {
				if (compressed) {
					cb(this.createError(RangeError, "RSV1 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_1"));
					return;
				}
				if (!this._fragmented) {
					cb(this.createError(RangeError, "invalid opcode 0", true, 1002, "WS_ERR_INVALID_OPCODE"));
					return;
				}
				this._opcode = this._fragmented;
			} else if (this._opcode === 1 || this._opcode === 2) {
				if (this._fragmented) {
					cb(this.createError(RangeError, `invalid opcode ${this._opcode}`, true, 1002, "WS_ERR_INVALID_OPCODE"));
					return;
				}
				this._compressed = compressed;
			} else if (this._opcode > 7 && this._opcode < 11) {
				if (!this._fin) {
					cb(this.createError(RangeError, "FIN must be set", true, 1002, "WS_ERR_EXPECTED_FIN"));
					return;
				}
				if (compressed) {
					cb(this.createError(RangeError, "RSV1 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_1"));
					return;
				}
				if (this._payloadLength > 125 || this._opcode === 8 && this._payloadLength === 1) {
					cb(this.createError(RangeError, `invalid payload length ${this._payloadLength}`, true, 1002, "WS_ERR_INVALID_CONTROL_PAYLOAD_LENGTH"));
					return;
				}
			} else {
				cb(this.createError(RangeError, `invalid opcode ${this._opcode}`, true, 1002, "WS_ERR_INVALID_OPCODE"));
				return;
			}
			if (!this._fin && !this._fragmented) this._fragmented = this._opcode;
			this._masked = (buf[1] & 128) === 128;
			if (this._isServer) {
				if (!this._masked) {
					cb(this.createError(RangeError, "MASK must be set", true, 1002, "WS_ERR_EXPECTED_MASK"));
					return;
				}
			} else if (this._masked) {
				cb(this.createError(RangeError, "MASK must be clear", true, 1002, "WS_ERR_UNEXPECTED_MASK"));
				return;
			}
			if (this._payloadLength === 126) this._state = GET_PAYLOAD_LENGTH_16;
			else if (this._payloadLength === 127) this._state = GET_PAYLOAD_LENGTH_64;
			else this.haveLength(cb);
		}
		/**
		* Gets extended payload length (7+16).
		*
		* @param {Function} cb Callback
		* @private
		*/
		getPayloadLength16(cb) {
			if (this._bufferedBytes < 2) {
				this._loop = false;
				return;
			}
			this._payloadLength = this.consume(2).readUInt16BE(0);
			this.haveLength(cb);
		}
		/**
		* Gets extended payload length (7+64).
		*
		* @param {Function} cb Callback
		* @private
		*/
		getPayloadLength64(cb) {
			if (this._bufferedBytes < 8) {
				this._loop = false;
				return;
			}
			const buf = this.consume(8);
			const num = buf.readUInt32BE(0);
			if (num > Math.pow(2, 21) - 1) {
				cb(this.createError(RangeError, "Unsupported WebSocket frame: payload length > 2^53 - 1", false, 1009, "WS_ERR_UNSUPPORTED_DATA_PAYLOAD_LENGTH"));
				return;
			}
			this._payloadLength = num * Math.pow(2, 32) + buf.readUInt32BE(4);
			this.haveLength(cb);
		}
		/**
		* Payload length has been read.
		*
		* @param {Function} cb Callback
		* @private
		*/
		haveLength(cb) {
			if (this._payloadLength && this._opcode < 8) {
				this._totalPayloadLength += this._payloadLength;
				if (this._totalPayloadLength > this._maxPayload && this._maxPayload > 0) {
					cb(this.createError(RangeError, "Max payload size exceeded", false, 1009, "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"));
					return;
				}
			}
			if (this._masked) this._state = GET_MASK;
			else this._state = GET_DATA;
		}
		/**
		* Reads mask bytes.
		*
		* @private
		*/
		getMask() {
			if (this._bufferedBytes < 4) {
				this._loop = false;
				return;
			}
			this._mask = this.consume(4);
			this._state = GET_DATA;
		}
		/**
		* Reads data bytes.
		*
		* @param {Function} cb Callback
		* @private
		*/
		getData(cb) {
			let data = EMPTY_BUFFER;
			if (this._payloadLength) {
				if (this._bufferedBytes < this._payloadLength) {
					this._loop = false;
					return;
				}
				data = this.consume(this._payloadLength);
				if (this._masked && (this._mask[0] | this._mask[1] | this._mask[2] | this._mask[3]) !== 0) unmask(data, this._mask);
			}
			this._mask = void 0;
			if (this._opcode > 7) {
				this.controlMessage(data, cb);
				return;
			}
			if (this._maxFragments > 0 && ++this._numFragments > this._maxFragments) {
				cb(this.createError(RangeError, "Too many message fragments", false, 1008, "WS_ERR_TOO_MANY_BUFFERED_PARTS"));
				return;
			}
			if (this._compressed) {
				this._state = INFLATING;
				this.decompress(data, cb);
				return;
			}
			if (data.length) {
				this._messageLength = this._totalPayloadLength;
				this._fragments.push(data);
			}
			this.dataMessage(cb);
		}
		/**
		* Decompresses data.
		*
		* @param {Buffer} data Compressed data
		* @param {Function} cb Callback
		* @private
		*/
		decompress(data, cb) {
			this._extensions[PerMessageDeflate.extensionName].decompress(data, this._fin, (err, buf) => {
				if (err) return cb(err);
				if (buf.length) {
					this._messageLength += buf.length;
					if (this._messageLength > this._maxPayload && this._maxPayload > 0) {
						cb(this.createError(RangeError, "Max payload size exceeded", false, 1009, "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"));
						return;
					}
					this._fragments.push(buf);
				}
				this.dataMessage(cb);
				if (this._state === GET_INFO) this.startLoop(cb);
			});
		}
		/**
		* Handles a data message.
		*
		* @param {Function} cb Callback
		* @private
		*/
		dataMessage(cb) {
			if (!this._fin) {
				this._state = GET_INFO;
				return;
			}
			const messageLength = this._messageLength;
			const fragments = this._fragments;
			this._totalPayloadLength = 0;
			this._messageLength = 0;
			this._fragmented = 0;
			this._numFragments = 0;
			this._fragments = [];
			if (this._opcode === 2) {
				let data;
				if (this._binaryType === "nodebuffer") data = concat(fragments, messageLength);
				else if (this._binaryType === "arraybuffer") data = toArrayBuffer(concat(fragments, messageLength));
				else if (this._binaryType === "blob") data = new Blob(fragments);
				else data = fragments;
				if (this._allowSynchronousEvents) {
					this.emit("message", data, true);
					this._state = GET_INFO;
				} else {
					this._state = DEFER_EVENT;
					setImmediate(() => {
						this.emit("message", data, true);
						this._state = GET_INFO;
						this.startLoop(cb);
					});
				}
			} else {
				const buf = concat(fragments, messageLength);
				if (!this._skipUTF8Validation && !isValidUTF8(buf)) {
					cb(this.createError(Error, "invalid UTF-8 sequence", true, 1007, "WS_ERR_INVALID_UTF8"));
					return;
				}
				if (this._state === INFLATING || this._allowSynchronousEvents) {
					this.emit("message", buf, false);
					this._state = GET_INFO;
				} else {
					this._state = DEFER_EVENT;
					setImmediate(() => {
						this.emit("message", buf, false);
						this._state = GET_INFO;
						this.startLoop(cb);
					});
				}
			}
		}
		/**
		* Handles a control message.
		*
		* @param {Buffer} data Data to handle
		* @return {(Error|RangeError|undefined)} A possible error
		* @private
		*/
		controlMessage(data, cb) {
			if (this._opcode === 8) {
				if (data.length === 0) {
					this._loop = false;
					this.emit("conclude", 1005, EMPTY_BUFFER);
					this.end();
				} else {
					const code = data.readUInt16BE(0);
					if (!isValidStatusCode(code)) {
						cb(this.createError(RangeError, `invalid status code ${code}`, true, 1002, "WS_ERR_INVALID_CLOSE_CODE"));
						return;
					}
					const buf = new FastBuffer(data.buffer, data.byteOffset + 2, data.length - 2);
					if (!this._skipUTF8Validation && !isValidUTF8(buf)) {
						cb(this.createError(Error, "invalid UTF-8 sequence", true, 1007, "WS_ERR_INVALID_UTF8"));
						return;
					}
					this._loop = false;
					this.emit("conclude", code, buf);
					this.end();
				}
				this._state = GET_INFO;
				return;
			}
			if (this._allowSynchronousEvents) {
				this.emit(this._opcode === 9 ? "ping" : "pong", data);
				this._state = GET_INFO;
			} else {
				this._state = DEFER_EVENT;
				setImmediate(() => {
					this.emit(this._opcode === 9 ? "ping" : "pong", data);
					this._state = GET_INFO;
					this.startLoop(cb);
				});
			}
		}
		/**
		* Builds an error object.
		*
		* @param {function(new:Error|RangeError)} ErrorCtor The error constructor
		* @param {String} message The error message
		* @param {Boolean} prefix Specifies whether or not to add a default prefix to
		*     `message`
		* @param {Number} statusCode The status code
		* @param {String} errorCode The exposed error code
		* @return {(Error|RangeError)} The error
		* @private
		*/
		createError(ErrorCtor, message, prefix, statusCode, errorCode) {
			this._loop = false;
			this._errored = true;
			const err = new ErrorCtor(prefix ? `Invalid WebSocket frame: ${message}` : message);
			Error.captureStackTrace(err, this.createError);
			err.code = errorCode;
			err[kStatusCode] = statusCode;
			return err;
		}
	};
	module.exports = Receiver;
}));
// ../../node_modules/ws/lib/sender.js
var require_sender = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { Duplex } = (/* @__PURE__ */ __require())("stream");
	var { randomFillSync } = (/* @__PURE__ */ __require())("crypto");
	var { types: { isUint8Array } } = (/* @__PURE__ */ __require())("util");
	var PerMessageDeflate = require_permessage_deflate();
	var { EMPTY_BUFFER, kWebSocket, NOOP } = require_constants();
	var { isBlob, isValidStatusCode } = require_validation();
	var { mask: applyMask, toBuffer } = require_buffer_util();
	var kByteLength = Symbol("kByteLength");
	var maskBuffer = Buffer.alloc(4);
	var RANDOM_POOL_SIZE = 8192;
	var randomPool;
	var randomPoolPointer = RANDOM_POOL_SIZE;
	var DEFAULT = 0;
	var DEFLATING = 1;
	var GET_BLOB_DATA = 2;
	module.exports = class Sender {
		/**
		* Creates a Sender instance.
		*
		* @param {Duplex} socket The connection socket
		* @param {Object} [extensions] An object containing the negotiated extensions
		* @param {Function} [generateMask] The function used to generate the masking
		*     key
		*/
		constructor(socket, extensions, generateMask) {
			this._extensions = extensions || {};
			if (generateMask) {
				this._generateMask = generateMask;
				this._maskBuffer = Buffer.alloc(4);
			}
			this._socket = socket;
			this._firstFragment = true;
			this._compress = false;
			this._bufferedBytes = 0;
			this._queue = [];
			this._state = DEFAULT;
			this.onerror = NOOP;
			this[kWebSocket] = void 0;
		}
		/**
		* Frames a piece of data according to the HyBi WebSocket protocol.
		*
		* @param {(Buffer|String)} data The data to frame
		* @param {Object} options Options object
		* @param {Boolean} [options.fin=false] Specifies whether or not to set the
		*     FIN bit
		* @param {Function} [options.generateMask] The function used to generate the
		*     masking key
		* @param {Boolean} [options.mask=false] Specifies whether or not to mask
		*     `data`
		* @param {Buffer} [options.maskBuffer] The buffer used to store the masking
		*     key
		* @param {Number} options.opcode The opcode
		* @param {Boolean} [options.readOnly=false] Specifies whether `data` can be
		*     modified
		* @param {Boolean} [options.rsv1=false] Specifies whether or not to set the
		*     RSV1 bit
		* @return {(Buffer|String)[]} The framed data
		* @public
		*/
		static frame(data, options) {
			let mask;
			let merge = false;
			let offset = 2;
			let skipMasking = false;
			if (options.mask) {
				mask = options.maskBuffer || maskBuffer;
				if (options.generateMask) options.generateMask(mask);
				else {
					if (randomPoolPointer === RANDOM_POOL_SIZE) {
						/* istanbul ignore else  */
						if (randomPool === void 0) randomPool = Buffer.alloc(RANDOM_POOL_SIZE);
						randomFillSync(randomPool, 0, RANDOM_POOL_SIZE);
						randomPoolPointer = 0;
					}
					mask[0] = randomPool[randomPoolPointer++];
					mask[1] = randomPool[randomPoolPointer++];
					mask[2] = randomPool[randomPoolPointer++];
					mask[3] = randomPool[randomPoolPointer++];
				}
				skipMasking = (mask[0] | mask[1] | mask[2] | mask[3]) === 0;
				offset = 6;
			}
			let dataLength;
			if (typeof data === "string") {
				if ((!options.mask || skipMasking) && options[kByteLength] !== void 0) dataLength = options[kByteLength];
				else {
					data = Buffer.from(data);
					dataLength = data.length;
				}
			} else {
				dataLength = data.length;
				merge = options.mask && options.readOnly && !skipMasking;
			}
			let payloadLength = dataLength;
			if (dataLength >= 65536) {
				offset += 8;
				payloadLength = 127;
			} else if (dataLength > 125) {
				offset += 2;
				payloadLength = 126;
			}
			const target = Buffer.allocUnsafe(merge ? dataLength + offset : offset);
			target[0] = options.fin ? options.opcode | 128 : options.opcode;
			if (options.rsv1) target[0] |= 64;
			target[1] = payloadLength;
			if (payloadLength === 126) target.writeUInt16BE(dataLength, 2);
			else if (payloadLength === 127) {
				target[2] = target[3] = 0;
				target.writeUIntBE(dataLength, 4, 6);
			}
			if (!options.mask) return dataLength ? [target, data] : [target];
			target[1] |= 128;
			target[offset - 4] = mask[0];
			target[offset - 3] = mask[1];
			target[offset - 2] = mask[2];
			target[offset - 1] = mask[3];
			if (!dataLength) return [target];
			if (skipMasking) return [target, data];
			if (merge) {
				applyMask(data, mask, target, offset, dataLength);
				return [target];
			}
			applyMask(data, mask, data, 0, dataLength);
			return [target, data];
		}
		/**
		* Sends a close message to the other peer.
		*
		* @param {Number} [code] The status code component of the body
		* @param {(String|Buffer)} [data] The message component of the body
		* @param {Boolean} [mask=false] Specifies whether or not to mask the message
		* @param {Function} [cb] Callback
		* @public
		*/
		close(code, data, mask, cb) {
			let buf;
			if (code === void 0) buf = EMPTY_BUFFER;
			else if (typeof code !== "number" || !isValidStatusCode(code)) throw new TypeError("First argument must be a valid error code number");
			else if (data === void 0 || !data.length) {
				buf = Buffer.allocUnsafe(2);
				buf.writeUInt16BE(code, 0);
			} else {
				const length = Buffer.byteLength(data);
				if (length > 123) throw new RangeError("The message must not be greater than 123 bytes");
				buf = Buffer.allocUnsafe(2 + length);
				buf.writeUInt16BE(code, 0);
				if (typeof data === "string") buf.write(data, 2);
				else if (isUint8Array(data)) buf.set(data, 2);
				else throw new TypeError("Second argument must be a string or a Uint8Array");
			}
			const options = {
				[kByteLength]: buf.length,
				fin: true,
				generateMask: this._generateMask,
				mask,
				maskBuffer: this._maskBuffer,
				opcode: 8,
				readOnly: false,
				rsv1: false
			};
			if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				buf,
				false,
				options,
				cb
			]);
			else this.sendFrame(Sender.frame(buf, options), cb);
		}
		/**
		* Sends a ping message to the other peer.
		*
		* @param {*} data The message to send
		* @param {Boolean} [mask=false] Specifies whether or not to mask `data`
		* @param {Function} [cb] Callback
		* @public
		*/
		ping(data, mask, cb) {
			let byteLength;
			let readOnly;
			if (typeof data === "string") {
				byteLength = Buffer.byteLength(data);
				readOnly = false;
			} else if (isBlob(data)) {
				byteLength = data.size;
				readOnly = false;
			} else {
				data = toBuffer(data);
				byteLength = data.length;
				readOnly = toBuffer.readOnly;
			}
			if (byteLength > 125) throw new RangeError("The data size must not be greater than 125 bytes");
			const options = {
				[kByteLength]: byteLength,
				fin: true,
				generateMask: this._generateMask,
				mask,
				maskBuffer: this._maskBuffer,
				opcode: 9,
				readOnly,
				rsv1: false
			};
			if (isBlob(data)) {
				if (this._state !== DEFAULT) this.enqueue([
					this.getBlobData,
					data,
					false,
					options,
					cb
				]);
				else this.getBlobData(data, false, options, cb);
			} else if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				data,
				false,
				options,
				cb
			]);
			else this.sendFrame(Sender.frame(data, options), cb);
		}
		/**
		* Sends a pong message to the other peer.
		*
		* @param {*} data The message to send
		* @param {Boolean} [mask=false] Specifies whether or not to mask `data`
		* @param {Function} [cb] Callback
		* @public
		*/
		pong(data, mask, cb) {
			let byteLength;
			let readOnly;
			if (typeof data === "string") {
				byteLength = Buffer.byteLength(data);
				readOnly = false;
			} else if (isBlob(data)) {
				byteLength = data.size;
				readOnly = false;
			} else {
				data = toBuffer(data);
				byteLength = data.length;
				readOnly = toBuffer.readOnly;
			}
			if (byteLength > 125) throw new RangeError("The data size must not be greater than 125 bytes");
			const options = {
				[kByteLength]: byteLength,
				fin: true,
				generateMask: this._generateMask,
				mask,
				maskBuffer: this._maskBuffer,
				opcode: 10,
				readOnly,
				rsv1: false
			};
			if (isBlob(data)) {
				if (this._state !== DEFAULT) this.enqueue([
					this.getBlobData,
					data,
					false,
					options,
					cb
				]);
				else this.getBlobData(data, false, options, cb);
			} else if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				data,
				false,
				options,
				cb
			]);
			else this.sendFrame(Sender.frame(data, options), cb);
		}
		/**
		* Sends a data message to the other peer.
		*
		* @param {*} data The message to send
		* @param {Object} options Options object
		* @param {Boolean} [options.binary=false] Specifies whether `data` is binary
		*     or text
		* @param {Boolean} [options.compress=false] Specifies whether or not to
		*     compress `data`
		* @param {Boolean} [options.fin=false] Specifies whether the fragment is the
		*     last one
		* @param {Boolean} [options.mask=false] Specifies whether or not to mask
		*     `data`
		* @param {Function} [cb] Callback
		* @public
		*/
		send(data, options, cb) {
			const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];
			let opcode = options.binary ? 2 : 1;
			let rsv1 = options.compress;
			let byteLength;
			let readOnly;
			if (typeof data === "string") {
				byteLength = Buffer.byteLength(data);
				readOnly = false;
			} else if (isBlob(data)) {
				byteLength = data.size;
				readOnly = false;
			} else {
				data = toBuffer(data);
				byteLength = data.length;
				readOnly = toBuffer.readOnly;
			}
			if (this._firstFragment) {
				this._firstFragment = false;
				if (rsv1 && perMessageDeflate && perMessageDeflate.params[perMessageDeflate._isServer ? "server_no_context_takeover" : "client_no_context_takeover"]) rsv1 = byteLength >= perMessageDeflate._threshold;
				this._compress = rsv1;
			} else {
				rsv1 = false;
				opcode = 0;
			}
			if (options.fin) this._firstFragment = true;
			const opts = {
				[kByteLength]: byteLength,
				fin: options.fin,
				generateMask: this._generateMask,
				mask: options.mask,
				maskBuffer: this._maskBuffer,
				opcode,
				readOnly,
				rsv1
			};
			if (isBlob(data)) {
				if (this._state !== DEFAULT) this.enqueue([
					this.getBlobData,
					data,
					this._compress,
					opts,
					cb
				]);
				else this.getBlobData(data, this._compress, opts, cb);
			} else if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				data,
				this._compress,
				opts,
				cb
			]);
			else this.dispatch(data, this._compress, opts, cb);
		}
		/**
		* Gets the contents of a blob as binary data.
		*
		* @param {Blob} blob The blob
		* @param {Boolean} [compress=false] Specifies whether or not to compress
		*     the data
		* @param {Object} options Options object
		* @param {Boolean} [options.fin=false] Specifies whether or not to set the
		*     FIN bit
		* @param {Function} [options.generateMask] The function used to generate the
		*     masking key
		* @param {Boolean} [options.mask=false] Specifies whether or not to mask
		*     `data`
		* @param {Buffer} [options.maskBuffer] The buffer used to store the masking
		*     key
		* @param {Number} options.opcode The opcode
		* @param {Boolean} [options.readOnly=false] Specifies whether `data` can be
		*     modified
		* @param {Boolean} [options.rsv1=false] Specifies whether or not to set the
		*     RSV1 bit
		* @param {Function} [cb] Callback
		* @private
		*/
		getBlobData(blob, compress, options, cb) {
			this._bufferedBytes += options[kByteLength];
			this._state = GET_BLOB_DATA;
			blob.arrayBuffer().then((arrayBuffer) => {
				if (this._socket.destroyed) {
					const err = /* @__PURE__ */ new Error("The socket was closed while the blob was being read");
					process.nextTick(callCallbacks, this, err, cb);
					return;
				}
				this._bufferedBytes -= options[kByteLength];
				const data = toBuffer(arrayBuffer);
				if (!compress) {
					this._state = DEFAULT;
					this.sendFrame(Sender.frame(data, options), cb);
					this.dequeue();
				} else this.dispatch(data, compress, options, cb);
			}).catch((err) => {
				process.nextTick(onError, this, err, cb);
			});
		}
		/**
		* Dispatches a message.
		*
		* @param {(Buffer|String)} data The message to send
		* @param {Boolean} [compress=false] Specifies whether or not to compress
		*     `data`
		* @param {Object} options Options object
		* @param {Boolean} [options.fin=false] Specifies whether or not to set the
		*     FIN bit
		* @param {Function} [options.generateMask] The function used to generate the
		*     masking key
		* @param {Boolean} [options.mask=false] Specifies whether or not to mask
		*     `data`
		* @param {Buffer} [options.maskBuffer] The buffer used to store the masking
		*     key
		* @param {Number} options.opcode The opcode
		* @param {Boolean} [options.readOnly=false] Specifies whether `data` can be
		*     modified
		* @param {Boolean} [options.rsv1=false] Specifies whether or not to set the
		*     RSV1 bit
		* @param {Function} [cb] Callback
		* @private
		*/
		dispatch(data, compress, options, cb) {
			if (!compress) {
				this.sendFrame(Sender.frame(data, options), cb);
				return;
			}
			const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];
			this._bufferedBytes += options[kByteLength];
			this._state = DEFLATING;
			perMessageDeflate.compress(data, options.fin, (_, buf) => {
				if (this._socket.destroyed) {
					const err = /* @__PURE__ */ new Error("The socket was closed while data was being compressed");
					callCallbacks(this, err, cb);
					return;
				}
				this._bufferedBytes -= options[kByteLength];
				this._state = DEFAULT;
				options.readOnly = false;
				this.sendFrame(Sender.frame(buf, options), cb);
				this.dequeue();
			});
		}
		/**
		* Executes queued send operations.
		*
		* @private
		*/
		dequeue() {
			while (this._state === DEFAULT && this._queue.length) {
				const params = this._queue.shift();
				this._bufferedBytes -= params[3][kByteLength];
				Reflect.apply(params[0], this, params.slice(1));
			}
		}
		/**
		* Enqueues a send operation.
		*
		* @param {Array} params Send operation parameters.
		* @private
		*/
		enqueue(params) {
			this._bufferedBytes += params[3][kByteLength];
			this._queue.push(params);
		}
		/**
		* Sends a frame.
		*
		* @param {(Buffer | String)[]} list The frame to send
		* @param {Function} [cb] Callback
		* @private
		*/
		sendFrame(list, cb) {
			if (list.length === 2) {
				this._socket.cork();
				this._socket.write(list[0]);
				this._socket.write(list[1], cb);
				this._socket.uncork();
			} else this._socket.write(list[0], cb);
		}
	};
	/**
	* Calls queued callbacks with an error.
	*
	* @param {Sender} sender The `Sender` instance
	* @param {Error} err The error to call the callbacks with
	* @param {Function} [cb] The first callback
	* @private
	*/
	function callCallbacks(sender, err, cb) {
		if (typeof cb === "function") cb(err);
		for (let i = 0; i < sender._queue.length; i++) {
			const params = sender._queue[i];
			const callback = params[params.length - 1];
			if (typeof callback === "function") callback(err);
		}
	}
	/**
	* Handles a `Sender` error.
	*
	* @param {Sender} sender The `Sender` instance
	* @param {Error} err The error
	* @param {Function} [cb] The first pending callback
	* @private
	*/
	function onError(sender, err, cb) {
		callCallbacks(sender, err, cb);
		sender.onerror(err);
	}
}));
// ../../node_modules/ws/lib/event-target.js
var require_event_target = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { kForOnEventAttribute, kListener } = require_constants();
	var kCode = Symbol("kCode");
	var kData = Symbol("kData");
	var kError = Symbol("kError");
	var kMessage = Symbol("kMessage");
	var kReason = Symbol("kReason");
	var kTarget = Symbol("kTarget");
	var kType = Symbol("kType");
	var kWasClean = Symbol("kWasClean");
	/**
	* Class representing an event.
	*/
	var Event = class {
		/**
		* Create a new `Event`.
		*
		* @param {String} type The name of the event
		* @throws {TypeError} If the `type` argument is not specified
		*/
		constructor(type) {
			this[kTarget] = null;
			this[kType] = type;
		}
		/**
		* @type {*}
		*/
		get target() {
			return this[kTarget];
		}
		/**
		* @type {String}
		*/
		get type() {
			return this[kType];
		}
	};
	Object.defineProperty(Event.prototype, "target", { enumerable: true });
	Object.defineProperty(Event.prototype, "type", { enumerable: true });
	/**
	* Class representing a close event.
	*
	* @extends Event
	*/
	var CloseEvent = class extends Event {
		/**
		* Create a new `CloseEvent`.
		*
		* @param {String} type The name of the event
		* @param {Object} [options] A dictionary object that allows for setting
		*     attributes via object members of the same name
		* @param {Number} [options.code=0] The status code explaining why the
		*     connection was closed
		* @param {String} [options.reason=''] A human-readable string explaining why
		*     the connection was closed
		* @param {Boolean} [options.wasClean=false] Indicates whether or not the
		*     connection was cleanly closed
		*/
		constructor(type, options = {}) {
			super(type);
			this[kCode] = options.code === void 0 ? 0 : options.code;
			this[kReason] = options.reason === void 0 ? "" : options.reason;
			this[kWasClean] = options.wasClean === void 0 ? false : options.wasClean;
		}
		/**
		* @type {Number}
		*/
		get code() {
			return this[kCode];
		}
		/**
		* @type {String}
		*/
		get reason() {
			return this[kReason];
		}
		/**
		* @type {Boolean}
		*/
		get wasClean() {
			return this[kWasClean];
		}
	};
	Object.defineProperty(CloseEvent.prototype, "code", { enumerable: true });
	Object.defineProperty(CloseEvent.prototype, "reason", { enumerable: true });
	Object.defineProperty(CloseEvent.prototype, "wasClean", { enumerable: true });
	/**
	* Class representing an error event.
	*
	* @extends Event
	*/
	var ErrorEvent = class extends Event {
		/**
		* Create a new `ErrorEvent`.
		*
		* @param {String} type The name of the event
		* @param {Object} [options] A dictionary object that allows for setting
		*     attributes via object members of the same name
		* @param {*} [options.error=null] The error that generated this event
		* @param {String} [options.message=''] The error message
		*/
		constructor(type, options = {}) {
			super(type);
			this[kError] = options.error === void 0 ? null : options.error;
			this[kMessage] = options.message === void 0 ? "" : options.message;
		}
		/**
		* @type {*}
		*/
		get error() {
			return this[kError];
		}
		/**
		* @type {String}
		*/
		get message() {
			return this[kMessage];
		}
	};
	Object.defineProperty(ErrorEvent.prototype, "error", { enumerable: true });
	Object.defineProperty(ErrorEvent.prototype, "message", { enumerable: true });
	/**
	* Class representing a message event.
	*
	* @extends Event
	*/
	var MessageEvent = class extends Event {
		/**
		* Create a new `MessageEvent`.
		*
		* @param {String} type The name of the event
		* @param {Object} [options] A dictionary object that allows for setting
		*     attributes via object members of the same name
		* @param {*} [options.data=null] The message content
		*/
		constructor(type, options = {}) {
			super(type);
			this[kData] = options.data === void 0 ? null : options.data;
		}
		/**
		* @type {*}
		*/
		get data() {
			return this[kData];
		}
	};
	Object.defineProperty(MessageEvent.prototype, "data", { enumerable: true });
	module.exports = {
		CloseEvent,
		ErrorEvent,
		Event,
		EventTarget: {
			/**
			* Register an event listener.
			*
			* @param {String} type A string representing the event type to listen for
			* @param {(Function|Object)} handler The listener to add
			* @param {Object} [options] An options object specifies characteristics about
			*     the event listener
			* @param {Boolean} [options.once=false] A `Boolean` indicating that the
			*     listener should be invoked at most once after being added. If `true`,
			*     the listener would be automatically removed when invoked.
			* @public
			*/
			addEventListener(type, handler, options = {}) {
				for (const listener of this.listeners(type)) if (!options[kForOnEventAttribute] && listener[kListener] === handler && !listener[kForOnEventAttribute]) return;
				let wrapper;
				if (type === "message") wrapper = function onMessage(data, isBinary) {
					const event = new MessageEvent("message", { data: isBinary ? data : data.toString() });
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else if (type === "close") wrapper = function onClose(code, message) {
					const event = new CloseEvent("close", {
						code,
						reason: message.toString(),
						wasClean: this._closeFrameReceived && this._closeFrameSent
					});
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else if (type === "error") wrapper = function onError(error) {
					const event = new ErrorEvent("error", {
						error,
						message: error.message
					});
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else if (type === "open") wrapper = function onOpen() {
					const event = new Event("open");
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else return;
				wrapper[kForOnEventAttribute] = !!options[kForOnEventAttribute];
				wrapper[kListener] = handler;
				if (options.once) this.once(type, wrapper);
				else this.on(type, wrapper);
			},
			/**
			* Remove an event listener.
			*
			* @param {String} type A string representing the event type to remove
			* @param {(Function|Object)} handler The listener to remove
			* @public
			*/
			removeEventListener(type, handler) {
				for (const listener of this.listeners(type)) if (listener[kListener] === handler && !listener[kForOnEventAttribute]) {
					this.removeListener(type, listener);
					break;
				}
			}
		},
		MessageEvent
	};
	/**
	* Call an event listener
	*
	* @param {(Function|Object)} listener The listener to call
	* @param {*} thisArg The value to use as `this`` when calling the listener
	* @param {Event} event The event to pass to the listener
	* @private
	*/
	function callListener(listener, thisArg, event) {
		if (typeof listener === "object" && listener.handleEvent) listener.handleEvent.call(listener, event);
		else listener.call(thisArg, event);
	}
}));
// ../../node_modules/ws/lib/extension.js
var require_extension = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { tokenChars } = require_validation();
	/**
	* Adds an offer to the map of extension offers or a parameter to the map of
	* parameters.
	*
	* @param {Object} dest The map of extension offers or parameters
	* @param {String} name The extension or parameter name
	* @param {(Object|Boolean|String)} elem The extension parameters or the
	*     parameter value
	* @private
	*/
	function push(dest, name, elem) {
		if (dest[name] === void 0) dest[name] = [elem];
		else dest[name].push(elem);
	}
	/**
	* Parses the `Sec-WebSocket-Extensions` header into an object.
	*
	* @param {String} header The field value of the header
	* @return {Object} The parsed object
	* @public
	*/
	function parse(header) {
		const offers = Object.create(null);
		let params = Object.create(null);
		let mustUnescape = false;
		let isEscaping = false;
		let inQuotes = false;
		let extensionName;
		let paramName;
		let start = -1;
		let code = -1;
		let end = -1;
		let i = 0;
		for (; i < header.length; i++) {
			code = header.charCodeAt(i);
			if (extensionName === void 0) {
				if (end === -1 && tokenChars[code] === 1) {
					if (start === -1) start = i;
				} else if (i !== 0 && (code === 32 || code === 9)) {
					if (end === -1 && start !== -1) end = i;
				} else if (code === 59 || code === 44) {
					if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
					if (end === -1) end = i;
					const name = header.slice(start, end);
					if (code === 44) {
						push(offers, name, params);
						params = Object.create(null);
					} else extensionName = name;
					start = end = -1;
				} else throw new SyntaxError(`Unexpected character at index ${i}`);
			} else if (paramName === void 0) {
				if (end === -1 && tokenChars[code] === 1) {
					if (start === -1) start = i;
				} else if (code === 32 || code === 9) {
					if (end === -1 && start !== -1) end = i;
				} else if (code === 59 || code === 44) {
					if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
					if (end === -1) end = i;
					push(params, header.slice(start, end), true);
					if (code === 44) {
						push(offers, extensionName, params);
						params = Object.create(null);
						extensionName = void 0;
					}
					start = end = -1;
				} else if (code === 61 && start !== -1 && end === -1) {
					paramName = header.slice(start, i);
					start = end = -1;
				} else throw new SyntaxError(`Unexpected character at index ${i}`);
			} else if (isEscaping) {
				if (tokenChars[code] !== 1) throw new SyntaxError(`Unexpected character at index ${i}`);
				if (start === -1) start = i;
				else if (!mustUnescape) mustUnescape = true;
				isEscaping = false;
			} else if (inQuotes) {
				if (tokenChars[code] === 1) {
					if (start === -1) start = i;
				} else if (code === 34 && start !== -1) {
					inQuotes = false;
					end = i;
				} else if (code === 92) isEscaping = true;
				else throw new SyntaxError(`Unexpected character at index ${i}`);
			} else if (code === 34 && header.charCodeAt(i - 1) === 61) inQuotes = true;
			else if (end === -1 && tokenChars[code] === 1) {
				if (start === -1) start = i;
			} else if (start !== -1 && (code === 32 || code === 9)) {
				if (end === -1) end = i;
			} else if (code === 59 || code === 44) {
				if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
				if (end === -1) end = i;
				let value = header.slice(start, end);
				if (mustUnescape) {
					value = value.replace(/\\/g, "");
					mustUnescape = false;
				}
				push(params, paramName, value);
				if (code === 44) {
					push(offers, extensionName, params);
					params = Object.create(null);
					extensionName = void 0;
				}
				paramName = void 0;
				start = end = -1;
			} else throw new SyntaxError(`Unexpected character at index ${i}`);
		}
		if (start === -1 || inQuotes || code === 32 || code === 9) throw new SyntaxError("Unexpected end of input");
		if (end === -1) end = i;
		const token = header.slice(start, end);
		if (extensionName === void 0) push(offers, token, params);
		else {
			if (paramName === void 0) push(params, token, true);
			else if (mustUnescape) push(params, paramName, token.replace(/\\/g, ""));
			else push(params, paramName, token);
			push(offers, extensionName, params);
		}
		return offers;
	}
	/**
	* Builds the `Sec-WebSocket-Extensions` header field value.
	*
	* @param {Object} extensions The map of extensions and parameters to format
	* @return {String} A string representing the given object
	* @public
	*/
	function format(extensions) {
		return Object.keys(extensions).map((extension) => {
			let configurations = extensions[extension];
			if (!Array.isArray(configurations)) configurations = [configurations];
			return configurations.map((params) => {
				return [extension].concat(Object.keys(params).map((k) => {
					let values = params[k];
					if (!Array.isArray(values)) values = [values];
					return values.map((v) => v === true ? k : `${k}=${v}`).join("; ");
				})).join("; ");
			}).join(", ");
		}).join(", ");
	}
	module.exports = {
		format,
		parse
	};
}));
// ../../node_modules/ws/lib/websocket.js
var require_websocket = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var EventEmitter = (/* @__PURE__ */ __require())("events");
	var https = (/* @__PURE__ */ __require())("https");
	var http = (/* @__PURE__ */ __require())("http");
	var net = (/* @__PURE__ */ __require())("net");
	var querystring = (/* @__PURE__ */ __require())("querystring");
	var tls = (/* @__PURE__ */ __require())("tls");
	var { randomBytes, createHash } = (/* @__PURE__ */ __require())("crypto");
	var { Duplex, Readable } = (/* @__PURE__ */ __require())("stream");
	var { URL } = (/* @__PURE__ */ __require())("url");
	var PerMessageDeflate = require_permessage_deflate();
	var Receiver = require_receiver();
	var Sender = require_sender();
	var { isBlob } = require_validation();
	var { BINARY_TYPES, CLOSE_TIMEOUT, EMPTY_BUFFER, GUID, kForOnEventAttribute, kListener, kStatusCode, kWebSocket, NOOP } = require_constants();
	var { EventTarget: { addEventListener, removeEventListener } } = require_event_target();
	var { format, parse } = require_extension();
	var { toBuffer } = require_buffer_util();
	var kAborted = Symbol("kAborted");
	var protocolVersions = [8, 13];
	var readyStates = [
		"CONNECTING",
		"OPEN",
		"CLOSING",
		"CLOSED"
	];
	var subprotocolRegex = /^[!#$%&'*+\-.0-9A-Z^_`|a-z~]+$/;
	/**
	* Class representing a WebSocket.
	*
	* @extends EventEmitter
	*/
	var WebSocket = class WebSocket extends EventEmitter {
		/**
		* Create a new `WebSocket`.
		*
		* @param {(String|URL)} address The URL to which to connect
		* @param {(String|String[])} [protocols] The subprotocols
		* @param {Object} [options] Connection options
		*/
		constructor(address, protocols, options) {
			super();
			this._binaryType = BINARY_TYPES[0];
			this._closeCode = 1006;
			this._closeFrameReceived = false;
			this._closeFrameSent = false;
			this._closeMessage = EMPTY_BUFFER;
			this._closeTimer = null;
			this._errorEmitted = false;
			this._extensions = {};
			this._paused = false;
			this._protocol = "";
			this._readyState = WebSocket.CONNECTING;
			this._receiver = null;
			this._sender = null;
			this._socket = null;
			if (address !== null) {
				this._bufferedAmount = 0;
				this._isServer = false;
				this._redirects = 0;
				if (protocols === void 0) {
					if (!options || options.protocols === void 0) protocols = [];
					else if (Array.isArray(options.protocols)) protocols = options.protocols;
					else protocols = [options.protocols];
				} else if (!Array.isArray(protocols)) {
					if (typeof protocols === "object" && protocols !== null) {
						options = protocols;
						if (options.protocols === void 0) protocols = [];
						else if (Array.isArray(options.protocols)) protocols = options.protocols;
						else protocols = [options.protocols];
					} else protocols = [protocols];
				}
				options = initAsClient(this, address, protocols, options);
			} else this._isServer = true;
			if (options.autoPong) {
				this._autoPong = true;
				this._autoPongComplete = () => autoPongComplete(this);
				this._pendingAutoPongs = 0;
				this._maxPendingAutoPongs = options.maxPendingAutoPongs | 0;
			}
			this._closeTimeout = options.closeTimeout;
		}
		/**
		* For historical reasons, the custom "nodebuffer" type is used by the default
		* instead of "blob".
		*
		* @type {String}
		*/
		get binaryType() {
			return this._binaryType;
		}
		set binaryType(type) {
			if (!BINARY_TYPES.includes(type)) return;
			this._binaryType = type;
			if (this._receiver) this._receiver._binaryType = type;
		}
		/**
		* @type {Number}
		*/
		get bufferedAmount() {
			if (!this._socket) return this._bufferedAmount;
			return this._socket._writableState.length + this._sender._bufferedBytes;
		}
		/**
		* @type {String}
		*/
		get extensions() {
			return Object.keys(this._extensions).join();
		}
		/**
		* @type {Boolean}
		*/
		get isPaused() {
			return this._paused;
		}
		/**
		* @type {Function}
		*/
		/* istanbul ignore next */
		get onclose() {
			return null;
		}
		/**
		* @type {Function}
		*/
		/* istanbul ignore next */
		get onerror() {
			return null;
		}
		/**
		* @type {Function}
		*/
		/* istanbul ignore next */
		get onopen() {
			return null;
		}
		/**
		* @type {Function}
		*/
		/* istanbul ignore next */
		get onmessage() {
			return null;
		}
		/**
		* @type {String}
		*/
		get protocol() {
			return this._protocol;
		}
		/**
		* @type {Number}
		*/
		get readyState() {
			return this._readyState;
		}
		/**
		* @type {String}
		*/
		get url() {
			return this._url;
		}
		/**
		* Set up the socket and the internal resources.
		*
		* @param {Duplex} socket The network socket between the server and client
		* @param {Buffer} head The first packet of the upgraded stream
		* @param {Object} options Options object
		* @param {Boolean} [options.allowSynchronousEvents=false] Specifies whether
		*     any of the `'message'`, `'ping'`, and `'pong'` events can be emitted
		*     multiple times in the same tick
		* @param {Function} [options.generateMask] The function used to generate the
		*     masking key
		* @param {Number} [options.maxBufferedChunks=0] The maximum number of
		*     buffered data chunks
		* @param {Number} [options.maxFragments=0] The maximum number of message
		*     fragments
		* @param {Number} [options.maxPayload=0] The maximum allowed message size
		* @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
		*     not to skip UTF-8 validation for text and close messages
		* @private
		*/
		setSocket(socket, head, options) {
			const receiver = new Receiver({
				allowSynchronousEvents: options.allowSynchronousEvents,
				binaryType: this.binaryType,
				extensions: this._extensions,
				isServer: this._isServer,
				maxBufferedChunks: options.maxBufferedChunks,
				maxFragments: options.maxFragments,
				maxPayload: options.maxPayload,
				skipUTF8Validation: options.skipUTF8Validation
			});
			const sender = new Sender(socket, this._extensions, options.generateMask);
			this._receiver = receiver;
			this._sender = sender;
			this._socket = socket;
			receiver[kWebSocket] = this;
			sender[kWebSocket] = this;
			socket[kWebSocket] = this;
			receiver.on("conclude", receiverOnConclude);
			receiver.on("drain", receiverOnDrain);
			receiver.on("error", receiverOnError);
			receiver.on("message", receiverOnMessage);
			receiver.on("ping", receiverOnPing);
			receiver.on("pong", receiverOnPong);
			sender.onerror = senderOnError;
			if (socket.setTimeout) socket.setTimeout(0);
			if (socket.setNoDelay) socket.setNoDelay();
			if (head.length > 0) socket.unshift(head);
			socket.on("close", socketOnClose);
			socket.on("data", socketOnData);
			socket.on("end", socketOnEnd);
			socket.on("error", socketOnError);
			this._readyState = WebSocket.OPEN;
			this.emit("open");
		}
		/**
		* Emit the `'close'` event.
		*
		* @private
		*/
		emitClose() {
			if (!this._socket) {
				this._readyState = WebSocket.CLOSED;
				this.emit("close", this._closeCode, this._closeMessage);
				return;
			}
			if (this._extensions[PerMessageDeflate.extensionName]) this._extensions[PerMessageDeflate.extensionName].cleanup();
			this._receiver.removeAllListeners();
			this._readyState = WebSocket.CLOSED;
			this.emit("close", this._closeCode, this._closeMessage);
		}
		/**
		* Start a closing handshake.
		*
		*          +----------+   +-----------+   +----------+
		*     - - -|ws.close()|-->|close frame|-->|ws.close()|- - -
		*    |     +----------+   +-----------+   +----------+     |
		*          +----------+   +-----------+         |
		* CLOSING  |ws.close()|<--|close frame|<--+-----+       CLOSING
		*          +----------+   +-----------+   |
		*    |           |                        |   +---+        |
		*                +------------------------+-->|fin| - - - -
		*    |         +---+                      |   +---+
		*     - - - - -|fin|<---------------------+
		*              +---+
		*
		* @param {Number} [code] Status code explaining why the connection is closing
		* @param {(String|Buffer)} [data] The reason why the connection is
		*     closing
		* @public
		*/
		close(code, data) {
			if (this.readyState === WebSocket.CLOSED) return;
			if (this.readyState === WebSocket.CONNECTING) {
				abortHandshake(this, this._req, "WebSocket was closed before the connection was established");
				return;
			}
			if (this.readyState === WebSocket.CLOSING) {
				if (this._closeFrameSent && (this._closeFrameReceived || this._receiver._writableState.errorEmitted)) this._socket.end();
				return;
			}
			this._sender.close(code, data, !this._isServer, (err) => {
				if (err) return;
				this._closeFrameSent = true;
				if (this._closeFrameReceived || this._receiver._writableState.errorEmitted) this._socket.end();
			});
			this._readyState = WebSocket.CLOSING;
			setCloseTimer(this);
		}
		/**
		* Pause the socket.
		*
		* @public
		*/
		pause() {
			if (this.readyState === WebSocket.CONNECTING || this.readyState === WebSocket.CLOSED) return;
			this._paused = true;
			this._socket.pause();
		}
		/**
		* Send a ping.
		*
		* @param {*} [data] The data to send
		* @param {Boolean} [mask] Indicates whether or not to mask `data`
		* @param {Function} [cb] Callback which is executed when the ping is sent
		* @public
		*/
		ping(data, mask, cb) {
			if (this.readyState === WebSocket.CONNECTING) throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");
			if (typeof data === "function") {
				cb = data;
				data = mask = void 0;
			} else if (typeof mask === "function") {
				cb = mask;
				mask = void 0;
			}
			if (typeof data === "number") data = data.toString();
			if (this.readyState !== WebSocket.OPEN) {
				sendAfterClose(this, data, cb);
				return;
			}
			if (mask === void 0) mask = !this._isServer;
			this._sender.ping(data || EMPTY_BUFFER, mask, cb);
		}
		/**
		* Send a pong.
		*
		* @param {*} [data] The data to send
		* @param {Boolean} [mask] Indicates whether or not to mask `data`
		* @param {Function} [cb] Callback which is executed when the pong is sent
		* @public
		*/
		pong(data, mask, cb) {
			if (this.readyState === WebSocket.CONNECTING) throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");
			if (typeof data === "function") {
				cb = data;
				data = mask = void 0;
			} else if (typeof mask === "function") {
				cb = mask;
				mask = void 0;
			}
			if (typeof data === "number") data = data.toString();
			if (this.readyState !== WebSocket.OPEN) {
				sendAfterClose(this, data, cb);
				return;
			}
			if (mask === void 0) mask = !this._isServer;
			this._sender.pong(data || EMPTY_BUFFER, mask, cb);
		}
		/**
		* Resume the socket.
		*
		* @public
		*/
		resume() {
			if (this.readyState === WebSocket.CONNECTING || this.readyState === WebSocket.CLOSED) return;
			this._paused = false;
			if (!this._receiver._writableState.needDrain) this._socket.resume();
		}
		/**
		* Send a data message.
		*
		* @param {*} data The message to send
		* @param {Object} [options] Options object
		* @param {Boolean} [options.binary] Specifies whether `data` is binary or
		*     text
		* @param {Boolean} [options.compress] Specifies whether or not to compress
		*     `data`
		* @param {Boolean} [options.fin=true] Specifies whether the fragment is the
		*     last one
		* @param {Boolean} [options.mask] Specifies whether or not to mask `data`
		* @param {Function} [cb] Callback which is executed when data is written out
		* @public
		*/
		send(data, options, cb) {
			if (this.readyState === WebSocket.CONNECTING) throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");
			if (typeof options === "function") {
				cb = options;
				options = {};
			}
			if (typeof data === "number") data = data.toString();
			if (this.readyState !== WebSocket.OPEN) {
				sendAfterClose(this, data, cb);
				return;
			}
			const opts = {
				binary: typeof data !== "string",
				mask: !this._isServer,
				compress: true,
				fin: true,
				...options
			};
			if (!this._extensions[PerMessageDeflate.extensionName]) opts.compress = false;
			this._sender.send(data || EMPTY_BUFFER, opts, cb);
		}
		/**
		* Forcibly close the connection.
		*
		* @public
		*/
		terminate() {
			if (this.readyState === WebSocket.CLOSED) return;
			if (this.readyState === WebSocket.CONNECTING) {
				abortHandshake(this, this._req, "WebSocket was closed before the connection was established");
				return;
			}
			if (this._socket) {
				this._readyState = WebSocket.CLOSING;
				this._socket.destroy();
			}
		}
	};
	/**
	* @constant {Number} CONNECTING
	* @memberof WebSocket
	*/
	Object.defineProperty(WebSocket, "CONNECTING", {
		enumerable: true,
		value: readyStates.indexOf("CONNECTING")
	});
	/**
	* @constant {Number} CONNECTING
	* @memberof WebSocket.prototype
	*/
	Object.defineProperty(WebSocket.prototype, "CONNECTING", {
		enumerable: true,
		value: readyStates.indexOf("CONNECTING")
	});
	/**
	* @constant {Number} OPEN
	* @memberof WebSocket
	*/
	Object.defineProperty(WebSocket, "OPEN", {
		enumerable: true,
		value: readyStates.indexOf("OPEN")
	});
	/**
	* @constant {Number} OPEN
	* @memberof WebSocket.prototype
	*/
	Object.defineProperty(WebSocket.prototype, "OPEN", {
		enumerable: true,
		value: readyStates.indexOf("OPEN")
	});
	/**
	* @constant {Number} CLOSING
	* @memberof WebSocket
	*/
	Object.defineProperty(WebSocket, "CLOSING", {
		enumerable: true,
		value: readyStates.indexOf("CLOSING")
	});
	/**
	* @constant {Number} CLOSING
	* @memberof WebSocket.prototype
	*/
	Object.defineProperty(WebSocket.prototype, "CLOSING", {
		enumerable: true,
		value: readyStates.indexOf("CLOSING")
	});
	/**
	* @constant {Number} CLOSED
	* @memberof WebSocket
	*/
	Object.defineProperty(WebSocket, "CLOSED", {
		enumerable: true,
		value: readyStates.indexOf("CLOSED")
	});
	/**
	* @constant {Number} CLOSED
	* @memberof WebSocket.prototype
	*/
	Object.defineProperty(WebSocket.prototype, "CLOSED", {
		enumerable: true,
		value: readyStates.indexOf("CLOSED")
	});
	[
		"binaryType",
		"bufferedAmount",
		"extensions",
		"isPaused",
		"protocol",
		"readyState",
		"url"
	].forEach((property) => {
		Object.defineProperty(WebSocket.prototype, property, { enumerable: true });
	});
	[
		"open",
		"error",
		"close",
		"message"
	].forEach((method) => {
		Object.defineProperty(WebSocket.prototype, `on${method}`, {
			enumerable: true,
			get() {
				for (const listener of this.listeners(method)) if (listener[kForOnEventAttribute]) return listener[kListener];
				return null;
			},
			set(handler) {
				for (const listener of this.listeners(method)) if (listener[kForOnEventAttribute]) {
					this.removeListener(method, listener);
					break;
				}
				if (typeof handler !== "function") return;
				this.addEventListener(method, handler, { [kForOnEventAttribute]: true });
			}
		});
	});
	WebSocket.prototype.addEventListener = addEventListener;
	WebSocket.prototype.removeEventListener = removeEventListener;
	module.exports = WebSocket;
	/**
	* Initialize a WebSocket client.
	*
	* @param {WebSocket} websocket The client to initialize
	* @param {(String|URL)} address The URL to which to connect
	* @param {Array} protocols The subprotocols
	* @param {Object} [options] Connection options
	* @param {Boolean} [options.allowSynchronousEvents=true] Specifies whether any
	*     of the `'message'`, `'ping'`, and `'pong'` events can be emitted multiple
	*     times in the same tick
	* @param {Boolean} [options.autoPong=true] Specifies whether or not to
	*     automatically send a pong in response to a ping
	* @param {Number} [options.closeTimeout=30000] Duration in milliseconds to wait
	*     for the closing handshake to finish after `websocket.close()` is called
	* @param {Function} [options.finishRequest] A function which can be used to
	*     customize the headers of each http request before it is sent
	* @param {Boolean} [options.followRedirects=false] Whether or not to follow
	*     redirects
	* @param {Function} [options.generateMask] The function used to generate the
	*     masking key
	* @param {Number} [options.handshakeTimeout] Timeout in milliseconds for the
	*     handshake request
	* @param {Number} [options.maxBufferedChunks=262144] The maximum number of
	*     buffered data chunks
	* @param {Number} [options.maxFragments=16384] The maximum number of message
	*     fragments
	* @param {Number} [options.maxPayload=104857600] The maximum allowed message
	*     size
	* @param {Number} [options.maxPendingAutoPongs=60] The maximum number of
	*     pending automatic pongs
	* @param {Number} [options.maxRedirects=10] The maximum number of redirects
	*     allowed
	* @param {String} [options.origin] Value of the `Origin` or
	*     `Sec-WebSocket-Origin` header
	* @param {(Boolean|Object)} [options.perMessageDeflate=true] Enable/disable
	*     permessage-deflate
	* @param {Number} [options.protocolVersion=13] Value of the
	*     `Sec-WebSocket-Version` header
	* @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
	*     not to skip UTF-8 validation for text and close messages
	* @return {Object} The resolved options object used for initialization
	* @private
	*/
	function initAsClient(websocket, address, protocols, options) {
		const opts = {
			allowSynchronousEvents: true,
			autoPong: true,
			closeTimeout: CLOSE_TIMEOUT,
			protocolVersion: protocolVersions[1],
			maxBufferedChunks: 262144,
			maxFragments: 16384,
			maxPayload: 0x6400000,
			maxPendingAutoPongs: 60,
			skipUTF8Validation: false,
			perMessageDeflate: true,
			followRedirects: false,
			maxRedirects: 10,
			...options,
			socketPath: void 0,
			hostname: void 0,
			protocol: void 0,
			protocols: void 0,
			timeout: void 0,
			method: "GET",
			host: void 0,
			path: void 0,
			port: void 0
		};
		if (!protocolVersions.includes(opts.protocolVersion)) throw new RangeError(`Unsupported protocol version: ${opts.protocolVersion} (supported versions: ${protocolVersions.join(", ")})`);
		let parsedUrl;
		if (address instanceof URL) parsedUrl = address;
		else try {
			parsedUrl = new URL(address);
		} catch {
			throw new SyntaxError(`Invalid URL: ${address}`);
		}
		if (parsedUrl.protocol === "http:" || parsedUrl.protocol === "https:") {
			parsedUrl = new URL(parsedUrl);
			parsedUrl.protocol = parsedUrl.protocol === "http:" ? "ws:" : "wss:";
		}
		websocket._url = parsedUrl.href;
		const isSecure = parsedUrl.protocol === "wss:";
		const isIpcUrl = parsedUrl.protocol === "ws+unix:";
		let invalidUrlMessage;
		if (parsedUrl.protocol !== "ws:" && !isSecure && !isIpcUrl) invalidUrlMessage = "The URL's protocol must be one of \"ws:\", \"wss:\", \"http:\", \"https:\", or \"ws+unix:\"";
		else if (isIpcUrl && !parsedUrl.pathname) invalidUrlMessage = "The URL's pathname is empty";
		else if (parsedUrl.hash) invalidUrlMessage = "The URL contains a fragment identifier";
		if (invalidUrlMessage) {
			const err = new SyntaxError(invalidUrlMessage);
			if (websocket._redirects === 0) throw err;
			else {
				emitErrorAndClose(websocket, err);
				return;
			}
		}
		const defaultPort = isSecure ? 443 : 80;
		const key = randomBytes(16).toString("base64");
		const request = isSecure ? https.request : http.request;
		const protocolSet = /* @__PURE__ */ new Set();
		let perMessageDeflate;
		opts.createConnection = opts.createConnection || (isSecure ? tlsConnect : netConnect);
		opts.defaultPort = opts.defaultPort || defaultPort;
		opts.port = parsedUrl.port || defaultPort;
		opts.host = parsedUrl.hostname.startsWith("[") ? parsedUrl.hostname.slice(1, -1) : parsedUrl.hostname;
		opts.headers = {
			...opts.headers,
			"Sec-WebSocket-Version": opts.protocolVersion,
			"Sec-WebSocket-Key": key,
			Connection: "Upgrade",
			Upgrade: "websocket"
		};
		opts.path = parsedUrl.pathname + parsedUrl.search;
		opts.timeout = opts.handshakeTimeout;
		if (opts.perMessageDeflate) {
			perMessageDeflate = new PerMessageDeflate({
				...opts.perMessageDeflate,
				isServer: false,
				maxPayload: opts.maxPayload
			});
			opts.headers["Sec-WebSocket-Extensions"] = format({ [PerMessageDeflate.extensionName]: perMessageDeflate.offer() });
		}
		if (protocols.length) {
			for (const protocol of protocols) {
				if (typeof protocol !== "string" || !subprotocolRegex.test(protocol) || protocolSet.has(protocol)) throw new SyntaxError("An invalid or duplicated subprotocol was specified");
				protocolSet.add(protocol);
			}
			opts.headers["Sec-WebSocket-Protocol"] = protocols.join(",");
		}
		if (opts.origin) {
			if (opts.protocolVersion < 13) opts.headers["Sec-WebSocket-Origin"] = opts.origin;
			else opts.headers.Origin = opts.origin;
		}
		if (parsedUrl.username || parsedUrl.password) opts.auth = `${querystring.unescape(parsedUrl.username)}:${querystring.unescape(parsedUrl.password)}`;
		if (isIpcUrl) {
			const i = opts.path.indexOf(":");
			if (i === -1) {
				opts.socketPath = opts.path;
				opts.path = "";
			} else {
				opts.socketPath = opts.path.slice(0, i);
				opts.path = opts.path.slice(i + 1);
			}
		}
		let req;
		if (opts.followRedirects) {
			if (websocket._redirects === 0) {
				websocket._originalIpc = isIpcUrl;
				websocket._originalSecure = isSecure;
				websocket._originalHostOrSocketPath = isIpcUrl ? opts.socketPath : parsedUrl.host;
				const headers = options && options.headers;
				options = {
					...options,
					headers: {}
				};
				if (headers) for (const [key, value] of Object.entries(headers)) options.headers[key.toLowerCase()] = value;
			} else if (websocket.listenerCount("redirect") === 0) {
				const isSameHost = isIpcUrl ? websocket._originalIpc ? opts.socketPath === websocket._originalHostOrSocketPath : false : websocket._originalIpc ? false : parsedUrl.host === websocket._originalHostOrSocketPath;
				if (!isSameHost || websocket._originalSecure && !isSecure) {
					delete opts.headers.authorization;
					delete opts.headers.cookie;
					if (!isSameHost) delete opts.headers.host;
					opts.auth = void 0;
				}
			}
			if (opts.auth && !options.headers.authorization) options.headers.authorization = "Basic " + Buffer.from(opts.auth).toString("base64");
			try {
				req = websocket._req = request(opts);
			} catch (err) {
				if (websocket._redirects === 0) throw err;
				emitErrorAndClose(websocket, err);
				return;
			}
			if (websocket._redirects) websocket.emit("redirect", websocket.url, req);
		} else req = websocket._req = request(opts);
		if (opts.timeout) req.on("timeout", () => {
			abortHandshake(websocket, req, "Opening handshake has timed out");
		});
		req.on("error", (err) => {
			if (req === null || req[kAborted]) return;
			req = websocket._req = null;
			emitErrorAndClose(websocket, err);
		});
		req.on("information", (info) => {
			if (req[kAborted]) return;
			abortHandshake(websocket, req, `Unexpected server response: ${info.statusCode}`);
		});
		req.on("response", (res) => {
			if (req[kAborted]) return;
			const location = res.headers.location;
			const statusCode = res.statusCode;
			if (location && opts.followRedirects && statusCode >= 300 && statusCode < 400) {
				if (++websocket._redirects > opts.maxRedirects) {
					abortHandshake(websocket, req, "Maximum redirects exceeded");
					return;
				}
				req.abort();
				let addr;
				try {
					addr = new URL(location, address);
				} catch (e) {
					emitErrorAndClose(websocket, /* @__PURE__ */ new SyntaxError(`Invalid URL: ${location}`));
					return;
				}
				initAsClient(websocket, addr, protocols, options);
			} else if (!websocket.emit("unexpected-response", req, res)) abortHandshake(websocket, req, `Unexpected server response: ${res.statusCode}`);
		});
		req.on("upgrade", (res, socket, head) => {
			if (req[kAborted]) return;
			websocket.emit("upgrade", res);
			if (websocket.readyState !== WebSocket.CONNECTING) return;
			req = websocket._req = null;
			const upgrade = res.headers.upgrade;
			if (upgrade === void 0 || upgrade.toLowerCase() !== "websocket") {
				abortHandshake(websocket, socket, "Invalid Upgrade header");
				return;
			}
			const digest = createHash("sha1").update(key + GUID).digest("base64");
			if (res.headers["sec-websocket-accept"] !== digest) {
				abortHandshake(websocket, socket, "Invalid Sec-WebSocket-Accept header");
				return;
			}
			const serverProt = res.headers["sec-websocket-protocol"];
			let protError;
			if (serverProt !== void 0) {
				if (!protocolSet.size) protError = "Server sent a subprotocol but none was requested";
				else if (!protocolSet.has(serverProt)) protError = "Server sent an invalid subprotocol";
			} else if (protocolSet.size) protError = "Server sent no subprotocol";
			if (protError) {
				abortHandshake(websocket, socket, protError);
				return;
			}
			if (serverProt) websocket._protocol = serverProt;
			const secWebSocketExtensions = res.headers["sec-websocket-extensions"];
			if (secWebSocketExtensions !== void 0) {
				if (!perMessageDeflate) {
					abortHandshake(websocket, socket, "Server sent a Sec-WebSocket-Extensions header but no extension was requested");
					return;
				}
				let extensions;
				try {
					extensions = parse(secWebSocketExtensions);
				} catch (err) {
					abortHandshake(websocket, socket, "Invalid Sec-WebSocket-Extensions header");
					return;
				}
				const extensionNames = Object.keys(extensions);
				if (extensionNames.length !== 1 || extensionNames[0] !== PerMessageDeflate.extensionName) {
					abortHandshake(websocket, socket, "Server indicated an extension that was not requested");
					return;
				}
				try {
					perMessageDeflate.accept(extensions[PerMessageDeflate.extensionName]);
				} catch (err) {
					abortHandshake(websocket, socket, "Invalid Sec-WebSocket-Extensions header");
					return;
				}
				websocket._extensions[PerMessageDeflate.extensionName] = perMessageDeflate;
			}
			websocket.setSocket(socket, head, {
				allowSynchronousEvents: opts.allowSynchronousEvents,
				generateMask: opts.generateMask,
				maxBufferedChunks: opts.maxBufferedChunks,
				maxFragments: opts.maxFragments,
				maxPayload: opts.maxPayload,
				skipUTF8Validation: opts.skipUTF8Validation
			});
		});
		if (opts.finishRequest) opts.finishRequest(req, websocket);
		else req.end();
		return opts;
	}
	/**
	* Emit the `'error'` and `'close'` events.
	*
	* @param {WebSocket} websocket The WebSocket instance
	* @param {Error} err The error to emit
	* @private
	*/
	function emitErrorAndClose(websocket, err) {
		websocket._readyState = WebSocket.CLOSING;
		websocket._errorEmitted = true;
		websocket.emit("error", err);
		websocket.emitClose();
	}
	/**
	* Create a `net.Socket` and initiate a connection.
	*
	* @param {Object} options Connection options
	* @return {net.Socket} The newly created socket used to start the connection
	* @private
	*/
	function netConnect(options) {
		options.path = options.socketPath;
		return net.connect(options);
	}
	/**
	* Create a `tls.TLSSocket` and initiate a connection.
	*
	* @param {Object} options Connection options
	* @return {tls.TLSSocket} The newly created socket used to start the connection
	* @private
	*/
	function tlsConnect(options) {
		options.path = void 0;
		if (!options.servername && options.servername !== "") options.servername = net.isIP(options.host) ? "" : options.host;
		return tls.connect(options);
	}
	/**
	* Abort the handshake and emit an error.
	*
	* @param {WebSocket} websocket The WebSocket instance
	* @param {(http.ClientRequest|net.Socket|tls.Socket)} stream The request to
	*     abort or the socket to destroy
	* @param {String} message The error message
	* @private
	*/
	function abortHandshake(websocket, stream, message) {
		websocket._readyState = WebSocket.CLOSING;
		const err = new Error(message);
		Error.captureStackTrace(err, abortHandshake);
		if (stream.setHeader) {
			stream[kAborted] = true;
			stream.abort();
			if (stream.socket && !stream.socket.destroyed) stream.socket.destroy();
			process.nextTick(emitErrorAndClose, websocket, err);
		} else {
			stream.destroy(err);
			stream.once("error", websocket.emit.bind(websocket, "error"));
			stream.once("close", websocket.emitClose.bind(websocket));
		}
	}
	/**
	* Handle cases where the `ping()`, `pong()`, or `send()` methods are called
	* when the `readyState` attribute is `CLOSING` or `CLOSED`.
	*
	* @param {WebSocket} websocket The WebSocket instance
	* @param {*} [data] The data to send
	* @param {Function} [cb] Callback
	* @private
	*/
	function sendAfterClose(websocket, data, cb) {
		if (data) {
			const length = isBlob(data) ? data.size : toBuffer(data).length;
			if (websocket._socket) websocket._sender._bufferedBytes += length;
			else websocket._bufferedAmount += length;
		}
		if (cb) {
			const err = /* @__PURE__ */ new Error(`WebSocket is not open: readyState ${websocket.readyState} (${readyStates[websocket.readyState]})`);
			process.nextTick(cb, err);
		}
	}
	/**
	* The listener of the `Receiver` `'conclude'` event.
	*
	* @param {Number} code The status code
	* @param {Buffer} reason The reason for closing
	* @private
	*/
	function receiverOnConclude(code, reason) {
		const websocket = this[kWebSocket];
		websocket._closeFrameReceived = true;
		websocket._closeCode = code;
		if (reason.length === 0) websocket._closeMessage = EMPTY_BUFFER;
		else {
			websocket._closeMessage = Buffer.allocUnsafeSlow(reason.length);
			websocket._closeMessage.set(reason);
		}
		if (websocket._socket[kWebSocket] === void 0) return;
		websocket._socket.removeListener("data", socketOnData);
		process.nextTick(resume, websocket._socket);
		if (code === 1005) websocket.close();
		else websocket.close(code, reason);
	}
	/**
	* The listener of the `Receiver` `'drain'` event.
	*
	* @private
	*/
	function receiverOnDrain() {
		const websocket = this[kWebSocket];
		if (!websocket.isPaused) websocket._socket.resume();
	}
	/**
	* The listener of the `Receiver` `'error'` event.
	*
	* @param {(RangeError|Error)} err The emitted error
	* @private
	*/
	function receiverOnError(err) {
		const websocket = this[kWebSocket];
		if (websocket._socket[kWebSocket] !== void 0) {
			websocket._socket.removeListener("data", socketOnData);
			process.nextTick(resume, websocket._socket);
			websocket.close(err[kStatusCode]);
		}
		if (!websocket._errorEmitted) {
			websocket._errorEmitted = true;
			websocket.emit("error", err);
		}
	}
	/**
	* The listener of the `Receiver` `'finish'` event.
	*
	* @private
	*/
	function receiverOnFinish() {
		this[kWebSocket].emitClose();
	}
	/**
	* The listener of the `Receiver` `'message'` event.
	*
	* @param {Buffer|ArrayBuffer|Buffer[])} data The message
	* @param {Boolean} isBinary Specifies whether the message is binary or not
	* @private
	*/
	function receiverOnMessage(data, isBinary) {
		this[kWebSocket].emit("message", data, isBinary);
	}
	/**
	* The listener of the `Receiver` `'ping'` event.
	*
	* @param {Buffer} data The data included in the ping frame
	* @private
	*/
	function receiverOnPing(data) {
		const websocket = this[kWebSocket];
		if (websocket._autoPong && websocket.readyState === WebSocket.OPEN) {
			if (websocket._maxPendingAutoPongs > 0 && websocket._pendingAutoPongs >= websocket._maxPendingAutoPongs) websocket.terminate();
			else {
				websocket._pendingAutoPongs++;
				websocket.pong(data, !this._isServer, websocket._autoPongComplete);
			}
		}
		websocket.emit("ping", data);
	}
	/**
	* The callback for automatic pong responses.
	*
	* @param {WebSocket} websocket The WebSocket instance
	* @private
	*/
	function autoPongComplete(websocket) {
		websocket._pendingAutoPongs--;
	}
	/**
	* The listener of the `Receiver` `'pong'` event.
	*
	* @param {Buffer} data The data included in the pong frame
	* @private
	*/
	function receiverOnPong(data) {
		this[kWebSocket].emit("pong", data);
	}
	/**
	* Resume a readable stream
	*
	* @param {Readable} stream The readable stream
	* @private
	*/
	function resume(stream) {
		stream.resume();
	}
	/**
	* The `Sender` error event handler.
	*
	* @param {Error} err The error
	* @private
	*/
	function senderOnError(err) {
		const websocket = this[kWebSocket];
		if (websocket.readyState === WebSocket.CLOSED) return;
		if (websocket.readyState === WebSocket.OPEN) {
			websocket._readyState = WebSocket.CLOSING;
			setCloseTimer(websocket);
		}
		this._socket.end();
		if (!websocket._errorEmitted) {
			websocket._errorEmitted = true;
			websocket.emit("error", err);
		}
	}
	/**
	* Set a timer to destroy the underlying raw socket of a WebSocket.
	*
	* @param {WebSocket} websocket The WebSocket instance
	* @private
	*/
	function setCloseTimer(websocket) {
		websocket._closeTimer = setTimeout(websocket._socket.destroy.bind(websocket._socket), websocket._closeTimeout);
	}
	/**
	* The listener of the socket `'close'` event.
	*
	* @private
	*/
	function socketOnClose() {
		const websocket = this[kWebSocket];
		this.removeListener("close", socketOnClose);
		this.removeListener("data", socketOnData);
		this.removeListener("end", socketOnEnd);
		websocket._readyState = WebSocket.CLOSING;
		if (!this._readableState.endEmitted && !websocket._closeFrameReceived && !websocket._receiver._writableState.errorEmitted && this._readableState.length !== 0) {
			const chunk = this.read(this._readableState.length);
			websocket._receiver.write(chunk);
		}
		websocket._receiver.end();
		this[kWebSocket] = void 0;
		clearTimeout(websocket._closeTimer);
		if (websocket._receiver._writableState.finished || websocket._receiver._writableState.errorEmitted) websocket.emitClose();
		else {
			websocket._receiver.on("error", receiverOnFinish);
			websocket._receiver.on("finish", receiverOnFinish);
		}
	}
	/**
	* The listener of the socket `'data'` event.
	*
	* @param {Buffer} chunk A chunk of data
	* @private
	*/
	function socketOnData(chunk) {
		if (!this[kWebSocket]._receiver.write(chunk)) this.pause();
	}
	/**
	* The listener of the socket `'end'` event.
	*
	* @private
	*/
	function socketOnEnd() {
		const websocket = this[kWebSocket];
		websocket._readyState = WebSocket.CLOSING;
		websocket._receiver.end();
		this.end();
	}
	/**
	* The listener of the socket `'error'` event.
	*
	* @private
	*/
	function socketOnError() {
		const websocket = this[kWebSocket];
		this.removeListener("error", socketOnError);
		this.on("error", NOOP);
		if (websocket) {
			websocket._readyState = WebSocket.CLOSING;
			this.destroy();
		}
	}
}));
// ../../node_modules/ws/lib/stream.js
var require_stream = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	require_websocket();
	var { Duplex } = (/* @__PURE__ */ __require())("stream");
	/**
	* Emits the `'close'` event on a stream.
	*
	* @param {Duplex} stream The stream.
	* @private
	*/
	function emitClose(stream) {
		stream.emit("close");
	}
	/**
	* The listener of the `'end'` event.
	*
	* @private
	*/
	function duplexOnEnd() {
		if (!this.destroyed && this._writableState.finished) this.destroy();
	}
	/**
	* The listener of the `'error'` event.
	*
	* @param {Error} err The error
	* @private
	*/
	function duplexOnError(err) {
		this.removeListener("error", duplexOnError);
		this.destroy();
		if (this.listenerCount("error") === 0) this.emit("error", err);
	}
	/**
	* Wraps a `WebSocket` in a duplex stream.
	*
	* @param {WebSocket} ws The `WebSocket` to wrap
	* @param {Object} [options] The options for the `Duplex` constructor
	* @return {Duplex} The duplex stream
	* @public
	*/
	function createWebSocketStream(ws, options) {
		let terminateOnDestroy = true;
		const duplex = new Duplex({
			...options,
			autoDestroy: false,
			emitClose: false,
			objectMode: false,
			writableObjectMode: false
		});
		ws.on("message", function message(msg, isBinary) {
			const data = !isBinary && duplex._readableState.objectMode ? msg.toString() : msg;
			if (!duplex.push(data)) ws.pause();
		});
		ws.once("error", function error(err) {
			if (duplex.destroyed) return;
			terminateOnDestroy = false;
			duplex.destroy(err);
		});
		ws.once("close", function close() {
			if (duplex.destroyed) return;
			duplex.push(null);
		});
		duplex._destroy = function(err, callback) {
			if (ws.readyState === ws.CLOSED) {
				callback(err);
				process.nextTick(emitClose, duplex);
				return;
			}
			let called = false;
			ws.once("error", function error(err) {
				called = true;
				callback(err);
			});
			ws.once("close", function close() {
				if (!called) callback(err);
				process.nextTick(emitClose, duplex);
			});
			if (terminateOnDestroy) ws.terminate();
		};
		duplex._final = function(callback) {
			if (ws.readyState === ws.CONNECTING) {
				ws.once("open", function open() {
					duplex._final(callback);
				});
				return;
			}
			if (ws._socket === null) return;
			if (ws._socket._writableState.finished) {
				callback();
				if (duplex._readableState.endEmitted) duplex.destroy();
			} else {
				ws._socket.once("finish", function finish() {
					callback();
				});
				ws.close();
			}
		};
		duplex._read = function() {
			if (ws.isPaused) ws.resume();
		};
		duplex._write = function(chunk, encoding, callback) {
			if (ws.readyState === ws.CONNECTING) {
				ws.once("open", function open() {
					duplex._write(chunk, encoding, callback);
				});
				return;
			}
			ws.send(chunk, callback);
		};
		duplex.on("end", duplexOnEnd);
		duplex.on("error", duplexOnError);
		return duplex;
	}
	module.exports = createWebSocketStream;
}));
// ../../node_modules/ws/lib/subprotocol.js
var require_subprotocol = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var { tokenChars } = require_validation();
	/**
	* Parses the `Sec-WebSocket-Protocol` header into a set of subprotocol names.
	*
	* @param {String} header The field value of the header
	* @return {Set} The subprotocol names
	* @public
	*/
	function parse(header) {
		const protocols = /* @__PURE__ */ new Set();
		let start = -1;
		let end = -1;
		let i = 0;
		for (; i < header.length; i++) {
			const code = header.charCodeAt(i);
			if (end === -1 && tokenChars[code] === 1) {
				if (start === -1) start = i;
			} else if (i !== 0 && (code === 32 || code === 9)) {
				if (end === -1 && start !== -1) end = i;
			} else if (code === 44) {
				if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
				if (end === -1) end = i;
				const protocol = header.slice(start, end);
				if (protocols.has(protocol)) throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);
				protocols.add(protocol);
				start = end = -1;
			} else throw new SyntaxError(`Unexpected character at index ${i}`);
		}
		if (start === -1 || end !== -1) throw new SyntaxError("Unexpected end of input");
		const protocol = header.slice(start, i);
		if (protocols.has(protocol)) throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);
		protocols.add(protocol);
		return protocols;
	}
	module.exports = { parse };
}));
// ../../node_modules/ws/lib/websocket-server.js
var require_websocket_server = /* @__PURE__ */ __commonJSMin(((exports, module) => {
	var EventEmitter = (/* @__PURE__ */ __require())("events");
	var http = (/* @__PURE__ */ __require())("http");
	var { Duplex } = (/* @__PURE__ */ __require())("stream");
	var { createHash } = (/* @__PURE__ */ __require())("crypto");
	var extension = require_extension();
	var PerMessageDeflate = require_permessage_deflate();
	var subprotocol = require_subprotocol();
	var WebSocket = require_websocket();
	var { CLOSE_TIMEOUT, GUID, kWebSocket } = require_constants();
	var keyRegex = /^[+/0-9A-Za-z]{22}==$/;
	var RUNNING = 0;
	var CLOSING = 1;
	var CLOSED = 2;
	/**
	* Class representing a WebSocket server.
	*
	* @extends EventEmitter
	*/
	var WebSocketServer = class extends EventEmitter {
		/**
		* Create a `WebSocketServer` instance.
		*
		* @param {Object} options Configuration options
		* @param {Boolean} [options.allowSynchronousEvents=true] Specifies whether
		*     any of the `'message'`, `'ping'`, and `'pong'` events can be emitted
		*     multiple times in the same tick
		* @param {Boolean} [options.autoPong=true] Specifies whether or not to
		*     automatically send a pong in response to a ping
		* @param {Number} [options.backlog=511] The maximum length of the queue of
		*     pending connections
		* @param {Boolean} [options.clientTracking=true] Specifies whether or not to
		*     track clients
		* @param {Number} [options.closeTimeout=30000] Duration in milliseconds to
		*     wait for the closing handshake to finish after `websocket.close()` is
		*     called
		* @param {Function} [options.handleProtocols] A hook to handle protocols
		* @param {String} [options.host] The hostname where to bind the server
		* @param {Number} [options.maxBufferedChunks=262144] The maximum number of
		*     buffered data chunks
		* @param {Number} [options.maxFragments=16384] The maximum number of message
		*     fragments
		* @param {Number} [options.maxPayload=104857600] The maximum allowed message
		*     size
		* @param {Number} [options.maxPendingAutoPongs=60] The maximum number of
		*     pending automatic pongs
		* @param {Boolean} [options.noServer=false] Enable no server mode
		* @param {String} [options.path] Accept only connections matching this path
		* @param {(Boolean|Object)} [options.perMessageDeflate=false] Enable/disable
		*     permessage-deflate
		* @param {Number} [options.port] The port where to bind the server
		* @param {(http.Server|https.Server)} [options.server] A pre-created HTTP/S
		*     server to use
		* @param {Boolean} [options.skipUTF8Validation=false] Specifies whether or
		*     not to skip UTF-8 validation for text and close messages
		* @param {Function} [options.verifyClient] A hook to reject connections
		* @param {Function} [options.WebSocket=WebSocket] Specifies the `WebSocket`
		*     class to use. It must be the `WebSocket` class or class that extends it
		* @param {Function} [callback] A listener for the `listening` event
		*/
		constructor(options, callback) {
			super();
			options = {
				allowSynchronousEvents: true,
				autoPong: true,
				maxBufferedChunks: 262144,
				maxFragments: 16384,
				maxPayload: 0x6400000,
				maxPendingAutoPongs: 60,
				skipUTF8Validation: false,
				perMessageDeflate: false,
				handleProtocols: null,
				clientTracking: true,
				closeTimeout: CLOSE_TIMEOUT,
				verifyClient: null,
				noServer: false,
				backlog: null,
				server: null,
				host: null,
				path: null,
				port: null,
				WebSocket,
				...options
			};
			if (options.port == null && !options.server && !options.noServer || options.port != null && (options.server || options.noServer) || options.server && options.noServer) throw new TypeError("One and only one of the \"port\", \"server\", or \"noServer\" options must be specified");
			if (options.port != null) {
				this._server = http.createServer((req, res) => {
					const body = http.STATUS_CODES[426];
					res.writeHead(426, {
						Connection: "Upgrade",
						"Content-Length": body.length,
						"Content-Type": "text/plain",
						Upgrade: "websocket"
					});
					res.end(body);
				});
				this._server.listen(options.port, options.host, options.backlog, callback);
			} else if (options.server) this._server = options.server;
			if (this._server) {
				const emitConnection = this.emit.bind(this, "connection");
				this._removeListeners = addListeners(this._server, {
					listening: this.emit.bind(this, "listening"),
					error: this.emit.bind(this, "error"),
					upgrade: (req, socket, head) => {
						this.handleUpgrade(req, socket, head, emitConnection);
					}
				});
			}
			if (options.perMessageDeflate === true) options.perMessageDeflate = {};
			if (options.clientTracking) {
				this.clients = /* @__PURE__ */ new Set();
				this._shouldEmitClose = false;
			}
			this.options = options;
			this._state = RUNNING;
		}
		/**
		* Returns the bound address, the address family name, and port of the server
		* as reported by the operating system if listening on an IP socket.
		* If the server is listening on a pipe or UNIX domain socket, the name is
		* returned as a string.
		*
		* @return {(Object|String|null)} The address of the server
		* @public
		*/
		address() {
			if (this.options.noServer) throw new Error("The server is operating in \"noServer\" mode");
			if (!this._server) return null;
			return this._server.address();
		}
		/**
		* Stop the server from accepting new connections and emit the `'close'` event
		* when all existing connections are closed.
		*
		* @param {Function} [cb] A one-time listener for the `'close'` event
		* @public
		*/
		close(cb) {
			if (this._state === CLOSED) {
				if (cb) this.once("close", () => {
					cb(/* @__PURE__ */ new Error("The server is not running"));
				});
				process.nextTick(emitClose, this);
				return;
			}
			if (cb) this.once("close", cb);
			if (this._state === CLOSING) return;
			this._state = CLOSING;
			if (this.options.noServer || this.options.server) {
				if (this._server) {
					this._removeListeners();
					this._removeListeners = this._server = null;
				}
				if (this.clients) {
					if (!this.clients.size) process.nextTick(emitClose, this);
					else this._shouldEmitClose = true;
				} else process.nextTick(emitClose, this);
			} else {
				const server = this._server;
				this._removeListeners();
				this._removeListeners = this._server = null;
				server.close(() => {
					emitClose(this);
				});
			}
		}
		/**
		* See if a given request should be handled by this server instance.
		*
		* @param {http.IncomingMessage} req Request object to inspect
		* @return {Boolean} `true` if the request is valid, else `false`
		* @public
		*/
		shouldHandle(req) {
			if (this.options.path) {
				const index = req.url.indexOf("?");
				if ((index !== -1 ? req.url.slice(0, index) : req.url) !== this.options.path) return false;
			}
			return true;
		}
		/**
		* Handle a HTTP Upgrade request.
		*
		* @param {http.IncomingMessage} req The request object
		* @param {Duplex} socket The network socket between the server and client
		* @param {Buffer} head The first packet of the upgraded stream
		* @param {Function} cb Callback
		* @public
		*/
		handleUpgrade(req, socket, head, cb) {
			socket.on("error", socketOnError);
			const key = req.headers["sec-websocket-key"];
			const upgrade = req.headers.upgrade;
			const version = req.headers["sec-websocket-version"];
			if (req.method !== "GET") {
				abortHandshakeOrEmitwsClientError(this, req, socket, 405, "Invalid HTTP method", { Allow: "GET" });
				return;
			}
			if (upgrade === void 0 || upgrade.toLowerCase() !== "websocket") {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Invalid Upgrade header");
				return;
			}
			if (key === void 0 || !keyRegex.test(key)) {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Missing or invalid Sec-WebSocket-Key header");
				return;
			}
			if (version !== "13" && version !== "8") {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Missing or invalid Sec-WebSocket-Version header", { "Sec-WebSocket-Version": "13, 8" });
				return;
			}
			if (!this.shouldHandle(req)) {
				abortHandshake(socket, 400);
				return;
			}
			const secWebSocketProtocol = req.headers["sec-websocket-protocol"];
			let protocols = /* @__PURE__ */ new Set();
			if (secWebSocketProtocol !== void 0) try {
				protocols = subprotocol.parse(secWebSocketProtocol);
			} catch (err) {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Invalid Sec-WebSocket-Protocol header");
				return;
			}
			const secWebSocketExtensions = req.headers["sec-websocket-extensions"];
			const extensions = {};
			if (this.options.perMessageDeflate && secWebSocketExtensions !== void 0) {
				const perMessageDeflate = new PerMessageDeflate({
					...this.options.perMessageDeflate,
					isServer: true,
					maxPayload: this.options.maxPayload
				});
				try {
					const offers = extension.parse(secWebSocketExtensions);
					if (offers[PerMessageDeflate.extensionName]) {
						perMessageDeflate.accept(offers[PerMessageDeflate.extensionName]);
						extensions[PerMessageDeflate.extensionName] = perMessageDeflate;
					}
				} catch (err) {
					abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Invalid or unacceptable Sec-WebSocket-Extensions header");
					return;
				}
			}
			if (this.options.verifyClient) {
				const info = {
					origin: req.headers[`${version === "8" ? "sec-websocket-origin" : "origin"}`],
					secure: !!(req.socket.authorized || req.socket.encrypted),
					req
				};
				if (this.options.verifyClient.length === 2) {
					this.options.verifyClient(info, (verified, code, message, headers) => {
						if (!verified) return abortHandshake(socket, code || 401, message, headers);
						this.completeUpgrade(extensions, key, protocols, req, socket, head, cb);
					});
					return;
				}
				if (!this.options.verifyClient(info)) return abortHandshake(socket, 401);
			}
			this.completeUpgrade(extensions, key, protocols, req, socket, head, cb);
		}
		/**
		* Upgrade the connection to WebSocket.
		*
		* @param {Object} extensions The accepted extensions
		* @param {String} key The value of the `Sec-WebSocket-Key` header
		* @param {Set} protocols The subprotocols
		* @param {http.IncomingMessage} req The request object
		* @param {Duplex} socket The network socket between the server and client
		* @param {Buffer} head The first packet of the upgraded stream
		* @param {Function} cb Callback
		* @throws {Error} If called more than once with the same socket
		* @private
		*/
		completeUpgrade(extensions, key, protocols, req, socket, head, cb) {
			if (!socket.readable || !socket.writable) return socket.destroy();
			if (socket[kWebSocket]) throw new Error("server.handleUpgrade() was called more than once with the same socket, possibly due to a misconfiguration");
			if (this._state > RUNNING) return abortHandshake(socket, 503);
			const headers = [
				"HTTP/1.1 101 Switching Protocols",
				"Upgrade: websocket",
				"Connection: Upgrade",
				`Sec-WebSocket-Accept: ${createHash("sha1").update(key + GUID).digest("base64")}`
			];
			const ws = new this.options.WebSocket(null, void 0, this.options);
			if (protocols.size) {
				const protocol = this.options.handleProtocols ? this.options.handleProtocols(protocols, req) : protocols.values().next().value;
				if (protocol) {
					headers.push(`Sec-WebSocket-Protocol: ${protocol}`);
					ws._protocol = protocol;
				}
			}
			if (extensions[PerMessageDeflate.extensionName]) {
				const params = extensions[PerMessageDeflate.extensionName].params;
				const value = extension.format({ [PerMessageDeflate.extensionName]: [params] });
				headers.push(`Sec-WebSocket-Extensions: ${value}`);
				ws._extensions = extensions;
			}
			this.emit("headers", headers, req);
			socket.write(headers.concat("\r\n").join("\r\n"));
			socket.removeListener("error", socketOnError);
			ws.setSocket(socket, head, {
				allowSynchronousEvents: this.options.allowSynchronousEvents,
				maxBufferedChunks: this.options.maxBufferedChunks,
				maxFragments: this.options.maxFragments,
				maxPayload: this.options.maxPayload,
				skipUTF8Validation: this.options.skipUTF8Validation
			});
			if (this.clients) {
				this.clients.add(ws);
				ws.on("close", () => {
					this.clients.delete(ws);
					if (this._shouldEmitClose && !this.clients.size) process.nextTick(emitClose, this);
				});
			}
			cb(ws, req);
		}
	};
	module.exports = WebSocketServer;
	/**
	* Add event listeners on an `EventEmitter` using a map of <event, listener>
	* pairs.
	*
	* @param {EventEmitter} server The event emitter
	* @param {Object.<String, Function>} map The listeners to add
	* @return {Function} A function that will remove the added listeners when
	*     called
	* @private
	*/
	function addListeners(server, map) {
		for (const event of Object.keys(map)) server.on(event, map[event]);
		return function removeListeners() {
			for (const event of Object.keys(map)) server.removeListener(event, map[event]);
		};
	}
	/**
	* Emit a `'close'` event on an `EventEmitter`.
	*
	* @param {EventEmitter} server The event emitter
	* @private
	*/
	function emitClose(server) {
		server._state = CLOSED;
		server.emit("close");
	}
	/**
	* Handle socket errors.
	*
	* @private
	*/
	function socketOnError() {
		this.destroy();
	}
	/**
	* Close the connection when preconditions are not fulfilled.
	*
	* @param {Duplex} socket The socket of the upgrade request
	* @param {Number} code The HTTP response status code
	* @param {String} [message] The HTTP response body
	* @param {Object} [headers] Additional HTTP response headers
	* @private
	*/
	function abortHandshake(socket, code, message, headers) {
		message = message || http.STATUS_CODES[code];
		headers = {
			Connection: "close",
			"Content-Type": "text/html",
			"Content-Length": Buffer.byteLength(message),
			...headers
		};
		socket.once("finish", socket.destroy);
		socket.end(`HTTP/1.1 ${code} ${http.STATUS_CODES[code]}\r\n` + Object.keys(headers).map((h) => `${h}: ${headers[h]}`).join("\r\n") + "\r\n\r\n" + message);
	}
	/**
	* Emit a `'wsClientError'` event on a `WebSocketServer` if there is at least
	* one listener for it, otherwise call `abortHandshake()`.
	*
	* @param {WebSocketServer} server The WebSocket server
	* @param {http.IncomingMessage} req The request object
	* @param {Duplex} socket The socket of the upgrade request
	* @param {Number} code The HTTP response status code
	* @param {String} message The HTTP response body
	* @param {Object} [headers] The HTTP response headers
	* @private
	*/
	function abortHandshakeOrEmitwsClientError(server, req, socket, code, message, headers) {
		if (server.listenerCount("wsClientError")) {
			const err = new Error(message);
			Error.captureStackTrace(err, abortHandshakeOrEmitwsClientError);
			server.emit("wsClientError", err, socket, req);
		} else abortHandshake(socket, code, message, headers);
	}
}));
require_stream();
require_extension();
require_permessage_deflate();
require_receiver();
require_sender();
require_subprotocol();
var import_websocket = /* @__PURE__ */ __toESM(require_websocket(), 1);
require_websocket_server();
var wrapper_default = import_websocket.default;
// ../../node_modules/@colyseus/sdk/build/transport/WebSocketTransport.mjs
var WebSocket = globalThis.WebSocket || wrapper_default;
var warnedNoUnreliableChannel = false;
var WebSocketTransport = class {
	ws;
	protocols;
	events;
	constructor(events) {
		this.events = events;
	}
	send(data) {
		this.ws.send(data);
	}
	/**
	* WebSocket has no unreliable channel, so this falls back to the reliable
	* one — which is what every caller is written against (see `sendRequest`,
	* and the input handle's redundancy ring). Dropping instead loses every
	* `mode:"unreliable"` input and request silently: the server never sees
	* them, and the client's pending set grows without bound because nothing
	* is ever acked.
	*
	* The cost of falling back is bandwidth, not correctness — an input ring
	* carries `historySize` redundant slots the ordered channel doesn't need,
	* and the server dedupes them by wire seq exactly as it would over
	* datagrams. Use `@colyseus/h3-transport` for real unreliable delivery.
	*/
	sendUnreliable(data) {
		if (!warnedNoUnreliableChannel) {
			warnedNoUnreliableChannel = true;
			console.warn("@colyseus/sdk: the WebSocket transport has no unreliable channel — sending `mode:\"unreliable\"` traffic reliably instead. Use @colyseus/h3-transport (WebTransport) for datagram delivery.");
		}
		this.send(data);
	}
	/**
	* @param url URL to connect to
	* @param headers custom headers to send with the connection (only supported in Node.js. Web Browsers do not allow setting custom headers)
	*/
	connect(url, headers) {
		try {
			this.ws = new WebSocket(url, {
				headers,
				protocols: this.protocols
			});
		} catch (e) {
			this.ws = new WebSocket(url, this.protocols);
		}
		this.ws.binaryType = "arraybuffer";
		this.ws.onopen = (event) => this.events.onopen?.(event);
		this.ws.onmessage = (event) => this.events.onmessage?.(event);
		this.ws.onclose = (event) => this.events.onclose?.(event);
		this.ws.onerror = (event) => this.events.onerror?.(event);
	}
	close(code, reason) {
		if (code === CloseCode.MAY_TRY_RECONNECT && this.events.onclose) {
			this.ws.onclose = null;
			this.events.onclose({
				code,
				reason
			});
		}
		this.ws.close(code, reason);
	}
	get isOpen() {
		return this.ws.readyState === WebSocket.OPEN;
	}
};
// ../../node_modules/@colyseus/sdk/build/Connection.mjs
var onOfflineListeners = [];
var hasGlobalEventListeners = typeof addEventListener === "function" && typeof removeEventListener === "function";
if (hasGlobalEventListeners)
 /**
* Detects when the network is offline and closes all connections.
* (When switching wifi networks, etc.)
*/
addEventListener("offline", () => {
	console.warn(`@colyseus/sdk: 🛑 Network offline. Closing ${onOfflineListeners.length} connection(s)`);
	onOfflineListeners.forEach((listener) => listener());
}, false);
var Connection = class {
	transport;
	events = {};
	url;
	options;
	#_offlineListener = hasGlobalEventListeners ? () => this.close(CloseCode.MAY_TRY_RECONNECT) : null;
	constructor(protocol) {
		switch (protocol) {
			case "h3":
				this.transport = new H3TransportTransport(this.events);
				break;
			default: this.transport = new WebSocketTransport(this.events);
		}
	}
	connect(url, options) {
		if (hasGlobalEventListeners) {
			const onOpen = this.events.onopen;
			this.events.onopen = (ev) => {
				onOfflineListeners.push(this.#_offlineListener);
				onOpen?.(ev);
			};
			const onClose = this.events.onclose;
			this.events.onclose = (ev) => {
				onOfflineListeners.splice(onOfflineListeners.indexOf(this.#_offlineListener), 1);
				onClose?.(ev);
			};
		}
		this.url = url;
		this.options = options;
		this.transport.connect(url, options);
	}
	send(data) {
		this.transport.send(data);
	}
	sendUnreliable(data) {
		this.transport.sendUnreliable(data);
	}
	reconnect(queryParams) {
		if (this.transport instanceof H3TransportTransport) {
			this.transport.connect(this.url, {
				...this.options,
				...queryParams
			});
			return;
		}
		const url = new URL(this.url);
		for (const key in queryParams) url.searchParams.set(key, queryParams[key]);
		this.transport.connect(url.toString(), this.options);
	}
	close(code, reason) {
		this.transport.close(code, reason);
	}
	get isOpen() {
		return this.transport.isOpen;
	}
};
// ../../node_modules/@colyseus/sdk/build/serializer/Serializer.mjs
var serializers = {};
function registerSerializer(id, serializer) {
	serializers[id] = serializer;
}
function getSerializer(id) {
	const serializer = serializers[id];
	if (!serializer) throw new Error("missing serializer: " + id);
	return serializer;
}
// ../../node_modules/@colyseus/sdk/build/core/nanoevents.mjs
/**
* The MIT License (MIT)
*
* Copyright 2016 Andrey Sitnik <andrey@sitnik.ru>
*
* Permission is hereby granted, free of charge, to any person obtaining a copy of
* this software and associated documentation files (the "Software"), to deal in
* the Software without restriction, including without limitation the rights to
* use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of
* the Software, and to permit persons to whom the Software is furnished to do so,
* subject to the following conditions:
*
* The above copyright notice and this permission notice shall be included in all
* copies or substantial portions of the Software.
*
* THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
* IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS
* FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
* COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER
* IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN
* CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
var createNanoEvents = () => ({
	emit(event, ...args) {
		let callbacks = this.events[event] || [];
		for (let i = 0, length = callbacks.length; i < length; i++) callbacks[i](...args);
	},
	events: {},
	on(event, cb) {
		this.events[event]?.push(cb) || (this.events[event] = [cb]);
		return () => {
			this.events[event] = this.events[event]?.filter((i) => cb !== i);
		};
	}
});
// ../../node_modules/@colyseus/sdk/build/core/signal.mjs
var EventEmitter = class {
	handlers = [];
	register(cb, once = false) {
		this.handlers.push(cb);
		return this;
	}
	invoke(...args) {
		this.handlers.forEach((handler) => handler.apply(this, args));
	}
	invokeAsync(...args) {
		return Promise.all(this.handlers.map((handler) => handler.apply(this, args)));
	}
	remove(cb) {
		const index = this.handlers.indexOf(cb);
		this.handlers[index] = this.handlers[this.handlers.length - 1];
		this.handlers.pop();
	}
	clear() {
		this.handlers = [];
	}
};
function createSignal() {
	const emitter = new EventEmitter();
	function register(cb) {
		return emitter.register(cb, this === null);
	}
	register.once = (cb) => {
		const callback = function(...args) {
			cb.apply(this, args);
			emitter.remove(callback);
		};
		emitter.register(callback);
	};
	register.remove = (cb) => emitter.remove(cb);
	register.invoke = (...args) => emitter.invoke(...args);
	register.invokeAsync = (...args) => emitter.invokeAsync(...args);
	register.clear = () => emitter.clear();
	return register;
}
// ../../node_modules/@colyseus/sdk/build/serializer/SchemaSerializer.mjs
var SchemaSerializer = class {
	state;
	decoder;
	setState(encodedState, it) {
		if (this.decoder.root.refs.size > 1 && typeof this.decoder.decodeResync === "function") this.decoder.decodeResync(encodedState, it);
		else this.decoder.decode(encodedState, it);
	}
	getState() {
		return this.state;
	}
	patch(patches, it) {
		return this.decoder.decode(patches, it);
	}
	teardown() {
		this.decoder.root.clearRefs();
	}
	handshake(bytes, it) {
		if (this.state) {
			Reflection.decode(bytes, it);
			this.decoder = new Decoder(this.state);
		} else {
			this.decoder = Reflection.decode(bytes, it);
			this.state = this.decoder.state;
		}
	}
};
// ../../node_modules/@colyseus/sdk/build/Reconnection.mjs
/** Fresh per-room reconnection config + buffer state (defaults). One per `Room`
*  instance — `enqueuedMessages` must not be shared. */
function createReconnection() {
	return {
		enabled: true,
		retryCount: 0,
		maxRetries: 15,
		delay: 100,
		minDelay: 100,
		maxDelay: 5e3,
		minUptime: 5e3,
		backoff: exponentialBackoff,
		maxEnqueuedMessages: 10,
		enqueuedMessages: [],
		isReconnecting: false
	};
}
var exponentialBackoff = (attempt, delay) => {
	return Math.floor(Math.pow(2, attempt) * delay);
};
/** Buffer a message to flush on (re)connect, evicting the oldest past the cap. */
function enqueueMessage(room, message) {
	room.reconnection.enqueuedMessages.push({ data: message });
	if (room.reconnection.enqueuedMessages.length > room.reconnection.maxEnqueuedMessages) room.reconnection.enqueuedMessages.shift();
}
// ../../node_modules/@colyseus/sdk/build/RoomRequest.mjs
/** Build the Error a rejected `request` throws. `faulted:false` → a deliberate
*  `ctx.reject(reason)`: `name:"rejected"`, `.reason` = the raw typed reason.
*  `faulted:true` → a server fault: an Error rebuilt from the sanitized
*  `{ name, message, code }` payload. */
function toRequestError(payload, faulted) {
	if (!faulted) {
		const error = /* @__PURE__ */ new Error("request rejected");
		error.name = "rejected";
		error.reason = payload;
		return error;
	}
	const error = new Error(payload?.message ?? "request failed");
	if (payload?.name) error.name = payload.name;
	if (payload?.code !== void 0) error.code = payload.code;
	return error;
}
// ../../node_modules/@colyseus/sdk/build/Room.mjs
var Room = class Room {
	roomId;
	sessionId;
	reconnectionToken;
	name;
	connection;
	onStateChange = createSignal();
	onError = createSignal();
	onLeave = createSignal();
	onReconnect = createSignal();
	onDrop = createSignal();
	onJoin = createSignal();
	serializerId;
	serializer;
	reconnection = createReconnection();
	joinedAtTime = 0;
	/**
	* Server-time + RTT estimator, driven by the {@link ProtocolModifier.TIMED}
	* prefix that servers emit when `defineInput()` was called.
	*
	* PRESENCE CONTRACT: `clock` is never `undefined` and always satisfies
	* {@link RoomClock} — every member, including `renderNow()`, is callable
	* with no optional chaining and no fallback.
	*
	* - Defaults to a shared frozen {@link NULL_CLOCK} so `room.clock.serverNow()`
	*   always works. The shim returns the client's own `performance.now()` and
	*   reports `0` for RTT. Rooms that never call `defineInput()` keep this
	*   stub for the whole session — zero allocation cost for chat / lobby /
	*   turn-based rooms.
	* - After handshake on an input room, a default {@link RoomClockImpl} is
	*   instantiated. Users can swap their own implementation in via
	*   `room.clock = new MyClock()` between `await joinOrCreate(...)` and
	*   the first state message (any state-message arrival is on a future
	*   microtask, so a synchronous swap is race-free). A custom clock with no
	*   slew state of its own satisfies the `renderNow` guarantee by aliasing:
	*   `renderNow() { return this.serverNow(); }`.
	*/
	clock = NULL_CLOCK;
	onMessageHandlers = createNanoEvents();
	packr;
	sharedBuffer;
	#lastPingTime = 0;
	#pingCallback = void 0;
	/**
	* Default time (ms) a `room.request()` / `room.send(..., callback)` waits
	* for a reply before rejecting. Class-level default — tune globally via
	* `Room.defaultRequestTimeout = ms`; override per-call with the `timeout` option.
	*/
	static defaultRequestTimeout = 1e4;
	/** Monotonic id correlating a {@link Protocol.ROOM_REQUEST} with its reply. @internal */
	#nextRequestId = 0;
	/**
	* In-flight round-trips awaiting a {@link Protocol.ROOM_RESPONSE}, keyed by the
	* monotonic request id. `onReply` receives the decoded outcome `(ok, payload,
	* faulted)`; `onClose` (optional) rejects on disconnect — its absence drops the
	* registration silently. @internal
	*/
	#pending = /* @__PURE__ */ new Map();
	/**
	* Per-room input state — schema ctor, server-advertised stamp/rate flags,
	* and the cached {@link InputHandle} — all grouped in {@link RoomInput}.
	* Lazily created only when the room declares input (an `INPUT_*` handshake
	* section arrives) or `input()` is called; stays `undefined` for chat /
	* lobby / turn-based rooms — zero allocation.
	* @internal
	*/
	#input;
	/**
	* Seq of the newest {@link ProtocolModifier.UNRELIABLE} patch applied, so a
	* reordered datagram can be dropped rather than write a stale value. Wraps
	* at 65536; `0` is the post-`ROOM_STATE` baseline. Stays `0` forever on
	* rooms whose state declares no `@unreliable` field.
	* @internal
	*/
	#lastUnreliableSeq = 0;
	constructor(name, rootSchema) {
		this.name = name;
		this.packr = new Packr();
		this.sharedBuffer = /* @__PURE__ */ new Uint8Array(8192);
		if (rootSchema) {
			const serializer = new (getSerializer("schema"))();
			this.serializer = serializer;
			const state = new rootSchema();
			serializer.state = state;
			serializer.decoder = new Decoder(state);
		}
		this.onLeave(() => {
			this.removeAllListeners();
			this.destroy();
		});
	}
	connect(endpoint, options, headers) {
		this.connection = new Connection(options.protocol);
		this.connection.events.onmessage = this.onMessageCallback.bind(this);
		this.connection.events.onclose = (e) => {
			this.#rejectAllPending("connection closed before a response was received.");
			if (this.joinedAtTime === 0) {
				console.warn?.(`Room connection was closed unexpectedly (${e.code}): ${e.reason}`);
				this.onError.invoke(e.code, e.reason);
				return;
			}
			if (e.code === CloseCode.NO_STATUS_RECEIVED || e.code === CloseCode.ABNORMAL_CLOSURE || e.code === CloseCode.GOING_AWAY || e.code === CloseCode.MAY_TRY_RECONNECT) {
				this.onDrop.invoke(e.code, e.reason);
				this.handleReconnection(e.code, e.reason);
			} else this.onLeave.invoke(e.code, e.reason);
		};
		this.connection.events.onerror = (e) => {
			this.onError.invoke(e.code, e.reason);
		};
		/**
		* if local serializer has state, it means we don't need to receive the
		* handshake from the server
		*/
		const skipHandshake = this.serializer?.getState() !== void 0;
		if (options.protocol === "h3") {
			const url = new URL(endpoint);
			this.connection.connect(url.origin, {
				...options,
				skipHandshake
			});
		} else this.connection.connect(`${endpoint}${skipHandshake ? "&skipHandshake=1" : ""}`, headers);
	}
	leave(consented = true) {
		return new Promise((resolve) => {
			this.onLeave((code) => resolve(code));
			if (this.connection) {
				if (consented) {
					this.sharedBuffer[0] = Protocol.LEAVE_ROOM;
					this.connection.send(this.sharedBuffer.subarray(0, 1));
				} else this.connection.close();
			} else this.onLeave.invoke(CloseCode.CONSENTED);
		});
	}
	onMessage(type, callback) {
		return this.onMessageHandlers.on(this.getMessageHandlerKey(type), callback);
	}
	ping(callback) {
		if (!this.connection?.isOpen) return;
		this.#lastPingTime = now();
		this.#pingCallback = callback;
		this.sharedBuffer[0] = Protocol.PING;
		this.connection.send(this.sharedBuffer.subarray(0, 1));
	}
	send(messageType, payload, callback) {
		if (callback !== void 0) {
			this.request(messageType, payload).then((response) => callback(response, void 0), (error) => callback(void 0, error));
			return;
		}
		const it = { offset: 1 };
		this.sharedBuffer[0] = Protocol.ROOM_DATA;
		if (typeof messageType === "string") encode$1.string(this.sharedBuffer, messageType, it);
		else encode$1.number(this.sharedBuffer, messageType, it);
		const headerLength = it.offset;
		let data;
		if (payload !== void 0) {
			data = this.packr.pack(payload, RESERVE_START_SPACE | headerLength);
			data.set(this.sharedBuffer.subarray(0, headerLength), 0);
		} else data = this.sharedBuffer.subarray(0, headerLength);
		if (!this.connection.isOpen) enqueueMessage(this, new Uint8Array(data));
		else this.connection.send(data);
	}
	request(messageType, payload, options) {
		if (!this.connection.isOpen) return Promise.reject(/* @__PURE__ */ new Error(`cannot send request "${messageType}": connection is not open.`));
		const timeoutMs = options?.timeout ?? Room.defaultRequestTimeout;
		return new Promise((resolve, reject) => {
			let timer;
			const id = this.sendRequest(messageType, payload, { mode: options?.mode }, (ok, replyPayload, faulted) => {
				clearTimeout(timer);
				if (ok) resolve(replyPayload);
				else reject(toRequestError(replyPayload, faulted));
			}, (reason) => {
				clearTimeout(timer);
				reject(new Error(reason));
			});
			timer = setTimeout(() => {
				this.cancelRequest(id);
				reject(/* @__PURE__ */ new Error(`request "${messageType}" timed out after ${timeoutMs}ms.`));
			}, timeoutMs);
		});
	}
	/** Next correlation id (uint32) for a round-trip. @internal */
	#mintRequestId() {
		const id = this.#nextRequestId;
		this.#nextRequestId = this.#nextRequestId + 1 >>> 0;
		return id;
	}
	/** Encode a {@link Protocol.ROOM_REQUEST} frame (shared by `request` + `sendRequest`).
	*  The returned buffer aliases `sharedBuffer` for the payload-less case, so
	*  it must be transmitted (or copied) before the next encode. @internal */
	#encodeRequestFrame(requestId, messageType, payload) {
		const it = { offset: 1 };
		this.sharedBuffer[0] = Protocol.ROOM_REQUEST;
		encode$1.number(this.sharedBuffer, requestId, it);
		if (typeof messageType === "string") encode$1.string(this.sharedBuffer, messageType, it);
		else encode$1.number(this.sharedBuffer, messageType, it);
		const headerLength = it.offset;
		if (payload !== void 0) {
			const data = this.packr.pack(payload, RESERVE_START_SPACE | headerLength);
			data.set(this.sharedBuffer.subarray(0, headerLength), 0);
			return data;
		}
		return this.sharedBuffer.subarray(0, headerLength);
	}
	/**
	* Low-level round-trip primitive: register `onReply` (called once with the
	* decoded outcome when the server replies) and transmit a
	* {@link Protocol.ROOM_REQUEST} (`mode` picks the channel). {@link request}
	* wraps it with a promise + timeout. `onClose` (optional) is invoked on
	* disconnect — omit it to drop the registration silently. Returns the request
	* id, or `-1` if an unreliable send couldn't be transmitted (offline). @internal
	*/
	sendRequest(messageType, payload, opts, onReply, onClose) {
		const requestId = this.#mintRequestId();
		const data = this.#encodeRequestFrame(requestId, messageType, payload);
		if (opts.mode === "unreliable") {
			if (!this.connection.isOpen) return -1;
			this.connection.sendUnreliable(data);
		} else if (this.connection.isOpen) this.connection.send(data);
		else enqueueMessage(this, new Uint8Array(data));
		this.#pending.set(requestId, {
			onReply,
			onClose
		});
		return requestId;
	}
	/** Drop a pending round-trip (request timeout, or the predict layer's TTL/cancel
	*  path). Idempotent. @internal */
	cancelRequest(id) {
		this.#pending.delete(id);
	}
	#rejectAllPending(reason) {
		if (this.#pending.size === 0) return;
		for (const entry of this.#pending.values()) entry.onClose?.(reason);
		this.#pending.clear();
	}
	sendUnreliable(type, message) {
		if (!this.connection.isOpen) return;
		const it = { offset: 1 };
		this.sharedBuffer[0] = Protocol.ROOM_DATA;
		if (typeof type === "string") encode$1.string(this.sharedBuffer, type, it);
		else encode$1.number(this.sharedBuffer, type, it);
		const headerLength = it.offset;
		let data;
		if (message !== void 0) {
			data = this.packr.pack(message, RESERVE_START_SPACE | headerLength);
			data.set(this.sharedBuffer.subarray(0, headerLength), 0);
		} else data = this.sharedBuffer.subarray(0, headerLength);
		this.connection.sendUnreliable(data);
	}
	sendBytes(type, bytes) {
		const it = { offset: 1 };
		this.sharedBuffer[0] = Protocol.ROOM_DATA_BYTES;
		if (typeof type === "string") encode$1.string(this.sharedBuffer, type, it);
		else encode$1.number(this.sharedBuffer, type, it);
		const headerLength = it.offset;
		if (headerLength + bytes.byteLength > this.sharedBuffer.byteLength) {
			const newBuffer = new Uint8Array(headerLength + bytes.byteLength);
			newBuffer.set(this.sharedBuffer.subarray(0, headerLength));
			this.sharedBuffer = newBuffer;
		}
		this.sharedBuffer.set(bytes, headerLength);
		if (!this.connection.isOpen) enqueueMessage(this, this.sharedBuffer.subarray(0, headerLength + bytes.byteLength));
		else this.connection.send(this.sharedBuffer.subarray(0, headerLength + bytes.byteLength));
	}
	/**
	* Get the per-room input handle. Lazily created on first call and cached;
	* subsequent calls return the same handle (options on later calls are
	* ignored — a warning fires once if they differ from the handle's config).
	*
	* Schema discovery, in order:
	* 1. `options.type` — explicit constructor (overrides everything).
	* 2. Server-sent reflection from the JOIN handshake — populated when the
	*    server room called `defineInput()`. The synthesized class has the
	*    same fields as the server's input schema; `instanceof YourInput`
	*    won't pass on it.
	*
	* Throws if neither source has produced a constructor.
	*
	* Inputs are always delta-encoded; every `send()` transmits one input
	* (a body-less frame when nothing changed). For rollback netcode, prefer
	* `{ mode: "unreliable", historySize: 4 }`: tiny per-tick payloads,
	* redundancy across drops, idempotent under reordering.
	*
	* @example
	* ```typescript
	* const room = await client.joinOrCreate<typeof FpsRoom>("fps");
	* const input = room.input({ mode: "unreliable" });   // type from server
	* // each simulation tick:
	* input.data.seq++;
	* input.data.vx = vx;
	* input.data.vy = vy;
	* input.send();
	* ```
	*/
	input(options) {
		return (this.#input ??= new RoomInput(this)).handle(options);
	}
	get state() {
		return this.serializer.getState();
	}
	removeAllListeners() {
		this.onJoin.clear();
		this.onStateChange.clear();
		this.onError.clear();
		this.onLeave.clear();
		this.onReconnect.clear();
		this.onDrop.clear();
		this.onMessageHandlers.events = {};
		if (this.serializer instanceof SchemaSerializer) this.serializer.decoder.root.callbacks = {};
	}
	onMessageCallback(event) {
		this.#dispatchFrame(new Uint8Array(event.data));
	}
	/** Decode + dispatch a single protocol frame. */
	#dispatchFrame(buffer) {
		const it = { offset: 1 };
		const rawByte = buffer[0];
		const code = rawByte & 31;
		if (rawByte & ProtocolModifier.TIMED) {
			const sNow = decode$1.uint32(buffer, it);
			const inputSeq = decode$1.uint32(buffer, it);
			const rttSample = this.#input ? this.#input.ackInput(inputSeq) : -1;
			this.clock.sample(sNow, rttSample);
		}
		if (code === Protocol.JOIN_ROOM) {
			const reconnectionToken = decode$1.utf8Read(buffer, it, buffer[it.offset++]);
			this.serializerId = decode$1.utf8Read(buffer, it, buffer[it.offset++]);
			if (!this.serializer) {
				const serializer = getSerializer(this.serializerId);
				this.serializer = new serializer();
			}
			const stateReflectionLen = decode$1.number(buffer, it);
			if (stateReflectionLen > 0 && this.serializer.handshake) {
				const stateReflectionEnd = it.offset + stateReflectionLen;
				this.serializer.handshake(buffer.subarray(0, stateReflectionEnd), it);
				it.offset = stateReflectionEnd;
			}
			while (it.offset < buffer.byteLength) {
				const tag = buffer[it.offset++];
				const sectionLen = decode$1.number(buffer, it);
				const sectionEnd = it.offset + sectionLen;
				if (tag === HandshakeSection.INPUT_REFLECTION) (this.#input ??= new RoomInput(this)).applyReflection(buffer, it, sectionEnd);
				else if (tag === HandshakeSection.INPUT_OPTIONS) (this.#input ??= new RoomInput(this)).applyOptions(buffer, it);
				it.offset = sectionEnd;
			}
			const patchRate = this.#input?.patchRate;
			if (patchRate !== void 0) this.clock.setPatchInterval?.(patchRate);
			if (this.joinedAtTime === 0) {
				this.joinedAtTime = Date.now();
				this.onJoin.invoke();
			} else {
				console.info(`[Colyseus reconnection]: ${String.fromCodePoint(9989)} reconnection successful!`);
				this.reconnection.isReconnecting = false;
				this.onReconnect.invoke();
			}
			this.reconnectionToken = `${this.roomId}:${reconnectionToken}`;
			this.sharedBuffer[0] = Protocol.JOIN_ROOM;
			this.connection.send(this.sharedBuffer.subarray(0, 1));
			if (this.reconnection.enqueuedMessages.length > 0) {
				for (const message of this.reconnection.enqueuedMessages) this.connection.send(message.data);
				this.reconnection.enqueuedMessages = [];
			}
		} else if (code === Protocol.ERROR) {
			const code = decode$1.number(buffer, it);
			const message = decode$1.string(buffer, it);
			this.onError.invoke(code, message);
		} else if (code === Protocol.LEAVE_ROOM) this.leave();
		else if (code === Protocol.ROOM_STATE) {
			this.#lastUnreliableSeq = 0;
			this.serializer.setState(buffer, it);
			this.onStateChange.invoke(this.serializer.getState());
		} else if (code === Protocol.ROOM_STATE_PATCH) {
			if (rawByte & ProtocolModifier.UNRELIABLE) {
				const seq = decode$1.uint16(buffer, it);
				if (seq - this.#lastUnreliableSeq << 16 >> 16 <= 0) return;
				this.#lastUnreliableSeq = seq;
			}
			this.serializer.patch(buffer, it);
			this.onStateChange.invoke(this.serializer.getState());
		} else if (code === Protocol.ROOM_DATA) {
			const type = decode$1.stringCheck(buffer, it) ? decode$1.string(buffer, it) : decode$1.number(buffer, it);
			const message = buffer.byteLength > it.offset ? unpack(buffer, { start: it.offset }) : void 0;
			this.dispatchMessage(type, message);
		} else if (code === Protocol.ROOM_DATA_BYTES) {
			const type = decode$1.stringCheck(buffer, it) ? decode$1.string(buffer, it) : decode$1.number(buffer, it);
			this.dispatchMessage(type, buffer.subarray(it.offset));
		} else if (code === Protocol.ROOM_RESPONSE) {
			const requestId = decode$1.number(buffer, it);
			const status = buffer[it.offset++];
			const payload = buffer.byteLength > it.offset ? unpack(buffer, { start: it.offset }) : void 0;
			const entry = this.#pending.get(requestId);
			if (entry !== void 0) {
				this.#pending.delete(requestId);
				entry.onReply(status === ResponseStatus.OK, payload, status === ResponseStatus.ERROR);
			}
		} else if (code === Protocol.PING) {
			this.#pingCallback?.(Math.round(now() - this.#lastPingTime));
			this.#pingCallback = void 0;
		}
	}
	dispatchMessage(type, message) {
		const messageType = this.getMessageHandlerKey(type);
		if (this.onMessageHandlers.events[messageType]) this.onMessageHandlers.emit(messageType, message);
		else if (this.onMessageHandlers.events["*"]) this.onMessageHandlers.emit("*", type, message);
		else if (!messageType.startsWith("__")) console.warn?.(`@colyseus/sdk: onMessage() not registered for type '${type}'.`);
	}
	destroy() {
		if (this.serializer) this.serializer.teardown();
	}
	getMessageHandlerKey(type) {
		switch (typeof type) {
			case "string": return type;
			case "number": return `i${type}`;
			default: throw new Error("invalid message type.");
		}
	}
	handleReconnection(code, reason) {
		if (!this.reconnection.enabled) {
			this.onLeave.invoke(code, reason);
			return;
		}
		if (Date.now() - this.joinedAtTime < this.reconnection.minUptime) {
			console.info(`[Colyseus reconnection]: ${String.fromCodePoint(10060)} Room has not been up for long enough for automatic reconnection. (min uptime: ${this.reconnection.minUptime}ms)`);
			this.onLeave.invoke(CloseCode.ABNORMAL_CLOSURE, "Room uptime too short for reconnection.");
			return;
		}
		if (!this.reconnection.isReconnecting) {
			this.reconnection.retryCount = 0;
			this.reconnection.isReconnecting = true;
			this.#input?.reset();
		}
		this.retryReconnection();
	}
	retryReconnection() {
		if (this.reconnection.retryCount >= this.reconnection.maxRetries) {
			console.info(`[Colyseus reconnection]: ${String.fromCodePoint(10060)} ❌ Reconnection failed after ${this.reconnection.maxRetries} attempts.`);
			this.reconnection.isReconnecting = false;
			this.onLeave.invoke(CloseCode.FAILED_TO_RECONNECT, "No more retries. Reconnection failed.");
			return;
		}
		this.reconnection.retryCount++;
		const delay = Math.min(this.reconnection.maxDelay, Math.max(this.reconnection.minDelay, this.reconnection.backoff(this.reconnection.retryCount, this.reconnection.delay)));
		console.info(`[Colyseus reconnection]: ${String.fromCodePoint(9203)} will retry in ${(delay / 1e3).toFixed(1)} seconds...`);
		setTimeout(() => {
			try {
				console.info(`[Colyseus reconnection]: ${String.fromCodePoint(128260)} Re-establishing sessionId '${this.sessionId}' with roomId '${this.roomId}'... (attempt ${this.reconnection.retryCount} of ${this.reconnection.maxRetries})`);
				this.connection.reconnect({
					reconnectionToken: this.reconnectionToken.split(":")[1],
					skipHandshake: true
				});
			} catch (e) {
				this.retryReconnection();
			}
		}, delay);
	}
};
// ../../node_modules/@colyseus/sdk/build/fetchXHR.mjs
/**
* Minimal fetch-compatible wrapper around XMLHttpRequest.
* Used as an automatic fallback when globalThis.fetch is unavailable
* (e.g. Cocos Creator Native).
*/
function xhrFetch(url, init) {
	return new Promise((resolve, reject) => {
		const xhr = new XMLHttpRequest();
		const method = init?.method || "GET";
		xhr.open(method, url.toString());
		xhr.withCredentials = init?.credentials === "include";
		if (init?.headers) (init.headers instanceof Headers ? init.headers : new Headers(init.headers)).forEach((value, key) => {
			xhr.setRequestHeader(key, value);
		});
		xhr.onload = () => {
			const headers = new Headers();
			const rawHeaders = xhr.getAllResponseHeaders().trim();
			if (rawHeaders) for (const line of rawHeaders.split(/[\r\n]+/)) {
				const idx = line.indexOf(": ");
				if (idx > 0) headers.append(line.substring(0, idx), line.substring(idx + 2));
			}
			resolve(new XHRResponse(xhr.response ?? xhr.responseText, {
				status: xhr.status,
				statusText: xhr.statusText,
				headers
			}));
		};
		xhr.onerror = () => reject(/* @__PURE__ */ new TypeError("Network request failed"));
		xhr.ontimeout = () => reject(/* @__PURE__ */ new TypeError("Network request timed out"));
		xhr.send(init?.body ?? null);
	});
}
/**
* Minimal Response-compatible class backed by XHR response data.
* Implements only the surface used by HTTP.executeRequest().
*/
var XHRResponse = class {
	status;
	statusText;
	headers;
	ok;
	body;
	constructor(body, init) {
		this.body = body;
		this.status = init.status;
		this.statusText = init.statusText;
		this.headers = init.headers;
		this.ok = init.status >= 200 && init.status < 300;
	}
	async json() {
		return typeof this.body === "string" ? JSON.parse(this.body) : this.body;
	}
	async text() {
		return typeof this.body === "string" ? this.body : JSON.stringify(this.body);
	}
	async blob() {
		return new Blob([this.body]);
	}
};
// ../../node_modules/@colyseus/sdk/build/HTTP.mjs
function isJSONSerializable(value) {
	if (value === void 0) return false;
	const t = typeof value;
	if (t === "string" || t === "number" || t === "boolean" || t === null) return true;
	if (t !== "object") return false;
	if (Array.isArray(value)) return true;
	if (value.buffer) return false;
	return value.constructor && value.constructor.name === "Object" || typeof value.toJSON === "function";
}
function getURLWithQueryParams(url, option) {
	const { params, query } = option || {};
	const [urlPath, urlQuery] = url.split("?");
	let path = urlPath;
	if (params) {
		if (Array.isArray(params)) {
			const paramPaths = path.split("/").filter((p) => p.startsWith(":"));
			for (const [index, key] of paramPaths.entries()) {
				const value = params[index];
				path = path.replace(key, value);
			}
		} else for (const [key, value] of Object.entries(params)) path = path.replace(`:${key}`, String(value));
	}
	const queryParams = new URLSearchParams(urlQuery);
	if (query) for (const [key, value] of Object.entries(query)) {
		if (value == null) continue;
		queryParams.set(key, String(value));
	}
	let queryParamString = queryParams.toString();
	queryParamString = queryParamString.length > 0 ? `?${queryParamString}`.replace(/\+/g, "%20") : "";
	return `${path}${queryParamString}`;
}
var HTTP = class {
	authToken;
	options;
	sdk;
	_fetchFn;
	del = this.delete;
	constructor(sdk, baseOptions, fetchFn) {
		this.sdk = sdk;
		this.options = baseOptions;
		this._fetchFn = fetchFn;
	}
	/**
	* Lazily resolve the fetch implementation.
	* Falls back to XMLHttpRequest when fetch is unavailable (e.g. Cocos Creator Native).
	*/
	get fetchFn() {
		if (!this._fetchFn) this._fetchFn = typeof globalThis.fetch !== "undefined" ? globalThis.fetch.bind(globalThis) : xhrFetch;
		return this._fetchFn;
	}
	async request(method, path, options) {
		return this.executeRequest(method, path, options);
	}
	get(path, options) {
		return this.request("GET", path, options);
	}
	post(path, options) {
		return this.request("POST", path, options);
	}
	delete(path, options) {
		return this.request("DELETE", path, options);
	}
	patch(path, options) {
		return this.request("PATCH", path, options);
	}
	put(path, options) {
		return this.request("PUT", path, options);
	}
	async executeRequest(method, path, requestOptions) {
		let body = this.options.body ? {
			...this.options.body,
			...requestOptions?.body || {}
		} : requestOptions?.body;
		const query = this.options.query ? {
			...this.options.query,
			...requestOptions?.query || {}
		} : requestOptions?.query;
		const params = this.options.params ? {
			...this.options.params,
			...requestOptions?.params || {}
		} : requestOptions?.params;
		const headers = new Headers(this.options.headers ? {
			...this.options.headers,
			...requestOptions?.headers || {}
		} : requestOptions?.headers);
		if (this.authToken && !headers.has("authorization")) headers.set("authorization", `Bearer ${this.authToken}`);
		if (isJSONSerializable(body) && typeof body === "object" && body !== null) {
			if (!headers.has("content-type")) headers.set("content-type", "application/json");
			for (const [key, value] of Object.entries(body)) if (value instanceof Date) body[key] = value.toISOString();
			body = JSON.stringify(body);
		}
		const mergedOptions = {
			credentials: requestOptions?.credentials || "include",
			...this.options,
			...requestOptions,
			query,
			params,
			headers,
			body,
			method
		};
		const url = getURLWithQueryParams(this.sdk["getHttpEndpoint"](path.toString()), mergedOptions);
		let raw;
		try {
			raw = await this.fetchFn(url, mergedOptions);
		} catch (err) {
			if (err.name === "AbortError") throw err;
			const networkError = new ServerError(err.cause?.code || err.code, err.message);
			networkError.response = raw;
			networkError.cause = err.cause;
			throw networkError;
		}
		const contentType = raw.headers.get("content-type");
		let data;
		if (contentType?.includes("json")) data = await raw.json();
		else if (contentType?.includes("text")) data = await raw.text();
		else data = await raw.blob();
		if (!raw.ok) throw new ServerError(raw.status, data.message ?? data.error ?? raw.statusText, {
			headers: raw.headers,
			status: raw.status,
			response: raw,
			data
		});
		return {
			raw,
			data,
			headers: raw.headers,
			status: raw.status,
			statusText: raw.statusText
		};
	}
};
// ../../node_modules/@colyseus/sdk/build/Storage.mjs
/**
* We do not assign 'storage' to window.localStorage immediatelly for React
* Native compatibility. window.localStorage is not present when this module is
* loaded.
*/
var storage;
function getStorage() {
	if (!storage) try {
		storage = typeof cc !== "undefined" && cc.sys && cc.sys.localStorage ? cc.sys.localStorage : window.localStorage;
	} catch (e) {}
	if (!storage && typeof globalThis.indexedDB !== "undefined") storage = new IndexedDBStorage();
	if (!storage) storage = {
		cache: {},
		setItem: function(key, value) {
			this.cache[key] = value;
		},
		getItem: function(key) {
			return this.cache[key];
		},
		removeItem: function(key) {
			delete this.cache[key];
		}
	};
	return storage;
}
function setItem(key, value) {
	getStorage().setItem(key, value);
}
function removeItem(key) {
	getStorage().removeItem(key);
}
function getItem(key, callback) {
	const value = getStorage().getItem(key);
	if (typeof Promise === "undefined" || !(value instanceof Promise)) callback(value);
	else value.then((id) => callback(id));
}
/**
* When running in a Web Worker, we need to use IndexedDB to store data.
*/
var IndexedDBStorage = class {
	dbPromise = new Promise((resolve) => {
		const request = indexedDB.open("_colyseus_storage", 1);
		request.onupgradeneeded = () => request.result.createObjectStore("store");
		request.onsuccess = () => resolve(request.result);
	});
	async tx(mode, fn) {
		return fn((await this.dbPromise).transaction("store", mode).objectStore("store"));
	}
	setItem(key, value) {
		return this.tx("readwrite", (store) => store.put(value, key)).then();
	}
	async getItem(key) {
		const request = await this.tx("readonly", (store) => store.get(key));
		return new Promise((resolve) => {
			request.onsuccess = () => resolve(request.result);
		});
	}
	removeItem(key) {
		return this.tx("readwrite", (store) => store.delete(key)).then();
	}
};
// ../../node_modules/@colyseus/sdk/build/Auth.mjs
var Auth = class {
	settings = {
		path: "/auth",
		key: "colyseus-auth-token"
	};
	#_initialized = false;
	#_signInWindow = null;
	#_events = createNanoEvents();
	http;
	constructor(http) {
		this.http = http;
		getItem(this.settings.key, (token) => this.token = token);
	}
	set token(token) {
		this.http.authToken = token;
	}
	get token() {
		return this.http.authToken;
	}
	onChange(callback) {
		const unbindChange = this.#_events.on("change", callback);
		if (!this.#_initialized) this.getUserData().then((userData) => {
			this.emitChange({
				...userData,
				token: this.token
			});
		}).catch((e) => {
			this.emitChange({
				user: null,
				token: void 0
			});
		});
		this.#_initialized = true;
		return unbindChange;
	}
	async getUserData() {
		if (this.token) return (await this.http.get(`${this.settings.path}/userdata`)).data;
		else throw new Error("missing auth.token");
	}
	async registerWithEmailAndPassword(email, password, options) {
		const data = (await this.http.post(`${this.settings.path}/register`, { body: {
			email,
			password,
			options
		} })).data;
		this.emitChange(data);
		return data;
	}
	async signInWithEmailAndPassword(email, password) {
		const data = (await this.http.post(`${this.settings.path}/login`, { body: {
			email,
			password
		} })).data;
		this.emitChange(data);
		return data;
	}
	async signInAnonymously(options) {
		const data = (await this.http.post(`${this.settings.path}/anonymous`, { body: { options } })).data;
		this.emitChange(data);
		return data;
	}
	async sendPasswordResetEmail(email) {
		return (await this.http.post(`${this.settings.path}/forgot-password`, { body: { email } })).data;
	}
	async signInWithProvider(providerName, settings = {}) {
		return new Promise((resolve, reject) => {
			const w = settings.width || 480;
			const h = settings.height || 768;
			const upgradingToken = this.token ? `?token=${this.token}` : "";
			const title = `Login with ${providerName[0].toUpperCase() + providerName.substring(1)}`;
			const url = this.http["sdk"]["getHttpEndpoint"](`${settings.prefix || `${this.settings.path}/provider`}/${providerName}${upgradingToken}`);
			const left = screen.width / 2 - w / 2;
			const top = screen.height / 2 - h / 2;
			this.#_signInWindow = window.open(url, title, "toolbar=no, location=no, directories=no, status=no, menubar=no, scrollbars=no, resizable=no, copyhistory=no, width=" + w + ", height=" + h + ", top=" + top + ", left=" + left);
			const onMessage = (event) => {
				if (event.data.user === void 0 && event.data.token === void 0) return;
				clearInterval(rejectionChecker);
				this.#_signInWindow?.close();
				this.#_signInWindow = null;
				window.removeEventListener("message", onMessage);
				if (event.data.error !== void 0) {
					const err = new Error(String(event.data.error));
					err.code = event.data.error;
					if (event.data.reason !== void 0) err.reason = event.data.reason;
					if (event.data.until !== void 0) err.until = event.data.until;
					reject(err);
				} else {
					resolve(event.data);
					this.emitChange(event.data);
				}
			};
			const rejectionChecker = setInterval(() => {
				if (!this.#_signInWindow || this.#_signInWindow.closed) {
					this.#_signInWindow = null;
					reject("cancelled");
					window.removeEventListener("message", onMessage);
				}
			}, 200);
			window.addEventListener("message", onMessage);
		});
	}
	async signOut() {
		this.emitChange({
			user: null,
			token: null
		});
	}
	emitChange(authData) {
		if (authData.token !== void 0) {
			this.token = authData.token;
			if (authData.token === null) removeItem(this.settings.key);
			else setItem(this.settings.key, authData.token);
		}
		this.#_events.emit("change", authData);
	}
};
// ../../node_modules/@colyseus/sdk/build/3rd_party/discord.mjs
/**
* Discord Embedded App SDK
* https://github.com/colyseus/colyseus/issues/707
*
* All URLs must go through the local proxy from
* https://<app_id>.discordsays.com/.proxy/<mapped_url>/...
*
* URL Mapping Examples:
*
* 1. Using Colyseus Cloud:
*   - /colyseus/{subdomain} -> {subdomain}.colyseus.cloud
*
*   Example:
*     const client = new Client("https://xxxx.colyseus.cloud");
*
* -------------------------------------------------------------
*
* 2. Using `cloudflared` tunnel:
*   - /colyseus/ -> <your-cloudflared-url>.trycloudflare.com
*
*   Example:
*     const client = new Client("https://<your-cloudflared-url>.trycloudflare.com");
*
* -------------------------------------------------------------
*
* 3. Providing a manual /.proxy/your-mapping:
*   - /your-mapping/ -> your-endpoint.com
*
*   Example:
*     const client = new Client("/.proxy/your-mapping");
*
*/
function discordURLBuilder(url) {
	const localHostname = window?.location?.hostname || "localhost";
	const remoteHostnameSplitted = url.hostname.split(".");
	const subdomain = !url.hostname.includes("trycloudflare.com") && !url.hostname.includes("discordsays.com") && remoteHostnameSplitted.length > 2 ? `/${remoteHostnameSplitted[0]}` : "";
	return url.pathname.startsWith("/.proxy") ? `${url.protocol}//${localHostname}${subdomain}${url.pathname}${url.search}` : `${url.protocol}//${localHostname}/.proxy/colyseus${subdomain}${url.pathname}${url.search}`;
}
// ../../node_modules/@colyseus/sdk/build/Client.mjs
var DEFAULT_ENDPOINT = typeof window !== "undefined" && typeof window?.location?.hostname !== "undefined" ? `${window.location.protocol.replace("http", "ws")}//${window.location.hostname}${window.location.port && `:${window.location.port}`}` : "ws://127.0.0.1:2567";
var Client = class ColyseusSDK {
	static VERSION = "0.18";
	/**
	* The HTTP client to make requests to the server.
	*/
	http;
	/**
	* The authentication module to authenticate into requests and rooms.
	*/
	auth;
	/**
	* The settings used to connect to the server.
	*/
	settings;
	urlBuilder;
	constructor(settings = DEFAULT_ENDPOINT, options) {
		if (typeof settings === "string") {
			const url = settings.startsWith("/") ? new URL(settings, DEFAULT_ENDPOINT) : new URL(settings);
			const secure = url.protocol === "https:" || url.protocol === "wss:";
			const port = Number(url.port || (secure ? 443 : 80));
			this.settings = {
				hostname: url.hostname,
				pathname: url.pathname,
				port,
				secure,
				searchParams: url.searchParams.toString() || void 0
			};
		} else {
			if (settings.port === void 0) settings.port = settings.secure ? 443 : 80;
			if (settings.pathname === void 0) settings.pathname = "";
			this.settings = settings;
		}
		if (this.settings.pathname.endsWith("/")) this.settings.pathname = this.settings.pathname.slice(0, -1);
		if (options?.protocol) this.settings.protocol = options.protocol;
		this.http = new HTTP(this, { headers: options?.headers || {} }, options?.fetchFn);
		this.auth = new Auth(this.http);
		this.urlBuilder = options?.urlBuilder;
		if (!this.urlBuilder && typeof window !== "undefined" && window?.location?.hostname?.includes("discordsays.com")) {
			this.urlBuilder = discordURLBuilder;
			console.log("Colyseus SDK: Discord Embedded SDK detected. Using custom URL builder.");
		}
	}
	/**
	* Select the endpoint with the lowest latency.
	* @param endpoints Array of endpoints to select from.
	* @param options Client options.
	* @param latencyOptions Latency measurement options (protocol, pingCount, timeout) — forwarded to each {@link getLatency} call.
	* @returns The client with the lowest latency.
	*/
	static async selectByLatency(endpoints, options, latencyOptions = {}) {
		const clients = endpoints.map((endpoint) => new ColyseusSDK(endpoint, options));
		const latencies = (await Promise.allSettled(clients.map((client, index) => client.getLatency(latencyOptions).then((latency) => {
			const settings = clients[index].settings;
			console.log(`🛜 Endpoint Latency: ${latency}ms - ${settings.hostname}:${settings.port}${settings.pathname}`);
			return [index, latency];
		})))).filter((result) => result.status === "fulfilled").map((result) => result.value);
		if (latencies.length === 0) throw new Error("All endpoints failed to respond");
		return clients[latencies.sort((a, b) => a[1] - b[1])[0][0]];
	}
	async joinOrCreate(roomName, options = {}, rootSchema) {
		return await this.createMatchMakeRequest("joinOrCreate", roomName, options, rootSchema);
	}
	async create(roomName, options = {}, rootSchema) {
		return await this.createMatchMakeRequest("create", roomName, options, rootSchema);
	}
	async join(roomName, options = {}, rootSchema) {
		return await this.createMatchMakeRequest("join", roomName, options, rootSchema);
	}
	async joinById(roomId, options = {}, rootSchema) {
		return await this.createMatchMakeRequest("joinById", roomId, options, rootSchema);
	}
	async reconnect(reconnectionToken, rootSchema) {
		if (typeof reconnectionToken === "string" && typeof rootSchema === "string") throw new Error("DEPRECATED: .reconnect() now only accepts 'reconnectionToken' as argument.\nYou can get this token from previously connected `room.reconnectionToken`");
		const [roomId, token] = reconnectionToken.split(":");
		if (!roomId || !token) throw new Error("Invalid reconnection token format.\nThe format should be roomId:reconnectionToken");
		return await this.createMatchMakeRequest("reconnect", roomId, { reconnectionToken: token }, rootSchema);
	}
	async consumeSeatReservation(response, rootSchema) {
		const room = this.createRoom(response.name, rootSchema);
		room.roomId = response.roomId;
		room.sessionId = response.sessionId;
		const options = { sessionId: room.sessionId };
		if (response.reconnectionToken) options.reconnectionToken = response.reconnectionToken;
		room.connect(this.buildEndpoint(response, options), {
			...response,
			protocol: this.settings.protocol
		}, this.http.options.headers);
		return new Promise((resolve, reject) => {
			const onError = (code, message) => reject(new ServerError(code, message));
			room.onError.once(onError);
			room["onJoin"].once(() => {
				room.onError.remove(onError);
				publishDebug("room", room);
				resolve(room);
			});
		});
	}
	/**
	* Create a new connection with the server, and measure the latency.
	*
	* Always settles: resolves with the (average) round-trip time, or rejects on
	* connection error, server-side close before all pongs arrive, or timeout.
	*
	* @param options Latency measurement options (protocol, pingCount, timeout).
	*/
	getLatency(options = {}) {
		const protocol = options.protocol ?? "ws";
		const pingCount = options.pingCount ?? 1;
		const timeout = options.timeout ?? 1500;
		return new Promise((resolve, reject) => {
			const conn = new Connection(protocol);
			const latencies = [];
			let pingStart = 0;
			let settled = false;
			let timeoutId;
			const settle = (run) => {
				if (settled) return;
				settled = true;
				clearTimeout(timeoutId);
				try {
					conn.close();
				} catch (e) {}
				run();
			};
			const fail = (message) => settle(() => reject(new ServerError(CloseCode.ABNORMAL_CLOSURE, `Failed to get latency: ${message}`)));
			timeoutId = setTimeout(() => fail(`timed out after ${timeout}ms`), timeout);
			conn.events.onopen = () => {
				pingStart = Date.now();
				conn.send(new Uint8Array([Protocol.PING]));
			};
			conn.events.onmessage = (_) => {
				latencies.push(Date.now() - pingStart);
				if (latencies.length < pingCount) {
					pingStart = Date.now();
					conn.send(new Uint8Array([Protocol.PING]));
				} else {
					const average = latencies.reduce((sum, l) => sum + l, 0) / latencies.length;
					settle(() => resolve(average));
				}
			};
			conn.events.onclose = (event) => fail(`connection closed${event?.code ? ` (${event.code})` : ""}${event?.reason ? `: ${event.reason}` : ""}`);
			conn.events.onerror = (event) => fail(event.message);
			try {
				conn.connect(this.getHttpEndpoint());
			} catch (e) {
				fail(e?.message ?? "failed to connect");
			}
		});
	}
	async createMatchMakeRequest(method, roomName, options = {}, rootSchema) {
		try {
			if (!roomName) throw new Error("Must provide a room name");
			const response = (await this.http.post(`/matchmake/${method}/${roomName}`, {
				headers: {
					"Accept": "application/json",
					"Content-Type": "application/json"
				},
				body: options
			})).data;
			if (method === "reconnect") response.reconnectionToken = options.reconnectionToken;
			return await this.consumeSeatReservation(response, rootSchema);
		} catch (error) {
			if (error instanceof ServerError) throw new MatchMakeError(error.message, error.code);
			throw error;
		}
	}
	createRoom(roomName, rootSchema) {
		return new Room(roomName, rootSchema);
	}
	buildEndpoint(seatReservation, options = {}) {
		let protocol = this.settings.protocol || "ws";
		let searchParams = this.settings.searchParams || "";
		if (this.http.authToken) options["_authToken"] = this.http.authToken;
		for (const name in options) {
			if (!options.hasOwnProperty(name)) continue;
			searchParams += (searchParams ? "&" : "") + `${name}=${options[name]}`;
		}
		if (protocol === "h3") protocol = "http";
		let endpoint = this.settings.secure ? `${protocol}s://` : `${protocol}://`;
		if (seatReservation.publicAddress) endpoint += `${seatReservation.publicAddress}`;
		else endpoint += `${this.settings.hostname}${this.getEndpointPort()}${this.settings.pathname}`;
		const endpointURL = `${endpoint}/${seatReservation.processId}/${seatReservation.roomId}?${searchParams}`;
		return this.urlBuilder ? this.urlBuilder(new URL(endpointURL)) : endpointURL;
	}
	getHttpEndpoint(segments = "") {
		const path = segments.startsWith("/") ? segments : `/${segments}`;
		let endpointURL = `${this.settings.secure ? "https" : "http"}://${this.settings.hostname}${this.getEndpointPort()}${this.settings.pathname}${path}`;
		if (this.settings.searchParams) endpointURL += `?${this.settings.searchParams}`;
		return this.urlBuilder ? this.urlBuilder(new URL(endpointURL)) : endpointURL;
	}
	getEndpointPort() {
		return this.settings.port !== 80 && this.settings.port !== 443 ? `:${this.settings.port}` : "";
	}
};
// ../../node_modules/@colyseus/sdk/build/serializer/NoneSerializer.mjs
var NoneSerializer = class {
	setState(rawState) {}
	getState() {
		return null;
	}
	patch(patches) {}
	teardown() {}
	handshake(bytes) {}
};
// ../../node_modules/@colyseus/sdk/build/index.mjs
registerSerializer("schema", SchemaSerializer);
registerSerializer("none", NoneSerializer);
// src/loadtest/target.ts
/** Milliseconds for each step of a join. A server that is asked for hundreds of rooms at once answers the last late. */
var JOIN_MS = 3e4;
/** Why a request failed. `fetch` keeps the system's own words in `cause`, and OpenSSL its own in `reason`. */
function causeOf(error) {
	const { name, message, cause } = error;
	if (name === "TimeoutError") return "no answer";
	return cause?.reason || cause?.message || cause?.code || message || "no answer";
}
function adviceFor(errorCode) {
	if (/CERT|SIGNATURE/.test(errorCode)) return "if the certificate is your own, name its file in NODE_EXTRA_CA_CERTS";
	return errorCode.startsWith("ERR_SSL") ? "check that it speaks HTTPS" : "check that the server is running";
}
/** Throws a `UserError` unless this version of the game is served at `url`. */
async function checkTarget(url) {
	const answer = await fetch(`${url}/healthz`, {
		redirect: "manual",
		signal: AbortSignal.timeout(STALL_MS)
	}).catch((error) => {
		const advice = adviceFor(String(Object(error).cause?.code));
		throw new UserError([`Cannot reach ${url} (${causeOf(error)}); ${advice}.`]);
	});
	await answer.body?.cancel();
	const [version, location] = [answer.headers.get(SERVER_HEADER), answer.headers.get("location")];
	if (location !== null) throw new UserError([`${url} redirects to ${location}; give the game's final address.`]);
	if (version === null || answer.status === 404) throw new UserError([`The game is not served at ${url} (status ${answer.status}); give the address of its home screen, with any sub-path.`]);
	if (version !== GAME_VERSION) {
		const versions = `The server plays version ${version} of the rules and messages, and this command ${GAME_VERSION}`;
		throw new UserError([`${versions}; run the command that came with the server.`]);
	}
}
/** Joins the room with this code, or with null creates one. Only the game's own refusals have a `code`. */
async function joinRoom(url, code, claim, name) {
	const answer = await fetch(`${url}/matchmake/${code === null ? `create/${ROOM_TYPE}` : `joinById/${code}`}`, {
		method: "POST",
		headers: { "content-type": "application/json" },
		body: JSON.stringify({
			version: GAME_VERSION,
			claim,
			name
		}),
		redirect: "manual",
		signal: AbortSignal.timeout(JOIN_MS)
	});
	const text = await answer.text();
	if (!answer.headers.has("throughline-version")) throw new Error(`a proxy answered with status ${answer.status}`);
	if (!answer.ok) throw new ServerError(answer.status, text.startsWith("{") ? JSON.parse(text).error : text);
	const room = await Promise.race([new Client(url).consumeSeatReservation(JSON.parse(text)), setTimeout$1(JOIN_MS, null, { ref: false })]);
	if (room === null) throw new Error("the WebSocket did not open");
	room.reconnection.enabled = false;
	return room;
}
// src/loadtest/bot.ts
/** Milliseconds of silence after which a bot asks for the state, as a page does. The server may take it for asleep. */
var RESYNC_MS = 1e3;
/** Ticks by which a room may have gone back when a bot rejoins, and still count as the same. */
var MAX_SETBACK_TICKS = 300;
/** One player with no game of its own. It sends what it is given, and rejoins as a page does. */
var Bot = class {
	url;
	name;
	listener;
	/** Ticks that the room has played with this bot connected, the time that they took, and those that lacked its input. */
	counts = {
		ticks: 0,
		ms: 0,
		inputs: 0,
		lateInputs: 0,
		rejoins: 0
	};
	code = null;
	room = null;
	claim = {
		pass: randomUUID(),
		page: randomUUID(),
		attempt: 0,
		isSecond: false
	};
	/** The seat, and the tick at which it was taken, which tells it from a new seat of the same number. */
	seat = null;
	heard = {
		tick: 0,
		at: 0
	};
	/** The first and the last tick for which this socket has sent an input. Null until it has had a state. */
	sent = null;
	askedAt = 0;
	hasLeft = false;
	silence = new Silence(performance.now());
	rejoiner = new Rejoiner({
		join: (attempt) => joinRoom(this.url, this.code, {
			...this.claim,
			attempt
		}, this.name),
		onJoin: (room) => {
			this.counts.rejoins++;
			this.listenTo(room);
		},
		discard: (room) => void room.leave(this.hasLeft),
		onRefusal: (error) => this.listener.onLoss(`rejoining was refused: ${causeOf(error).replace(`${this.code}`, "…")}`),
		setTimer: (action, ms) => clearTimeout.bind(null, setTimeout(action, ms))
	});
	constructor(url, name, listener) {
		this.url = url;
		this.name = name;
		this.listener = listener;
	}
	/** Whether it is connected, and has lately heard from the room. */
	get isPlaying() {
		return this.sent !== null && this.silence.ms < RESYNC_MS;
	}
	/** The id of the room's level, as the lobby gives it. */
	get chamber() {
		return this.room?.state.chamber;
	}
	/** Joins the room with this code, or with null creates one. */
	async join(code) {
		const room = await joinRoom(this.url, code, this.claim, this.name);
		this.code = room.roomId;
		if (this.hasLeft) room.leave();
		else this.listenTo(room);
	}
	/** Sends the inputs that are due, at a page's cadence. */
	update(now, inputAt) {
		const { sent, heard, seat, silence } = this;
		silence.update(now);
		if (this.room === null) return;
		if (silence.isDead) {
			this.rejoin();
			return;
		}
		if (silence.ms > RESYNC_MS && now - this.askedAt > RESYNC_MS) this.askForState();
		if (sent === null || seat === null) return;
		const due = heard.tick + Math.min(24, Math.floor((now - heard.at) * 60 / 1e3)) + 24;
		for (let tick = Math.max(sent.last, heard.tick) + 1; tick <= due; tick++) {
			sent.sender.add(tick, inputAt(tick, seat.number));
			sent.last = tick;
		}
		sent.sender.sendIfDue(heard.tick);
	}
	vote(id) {
		this.send(MESSAGE.request, writeRequest({
			type: "vote",
			id
		}));
	}
	/** It asks for the level too, or the server would count a repair and warn of it. */
	askForState() {
		this.askedAt = performance.now();
		this.send(MESSAGE.stream, writeClientMessage({
			type: "resync",
			needsLevel: true
		}));
	}
	/** Gives up the seat, and resolves once the socket has closed. */
	async leave() {
		const { room } = this;
		[this.hasLeft, this.room, this.sent] = [
			true,
			null,
			null
		];
		this.rejoiner.stop();
		if (room?.connection.isOpen) await room.leave();
	}
	send(type, bytes) {
		if (this.room?.connection.isOpen) this.room.sendBytes(type, bytes);
	}
	listenTo(room) {
		this.room = room;
		this.silence.end();
		room.onMessage("*", () => {});
		room.onMessage(MESSAGE.stream, (bytes) => {
			const message = room === this.room ? readServerMessage(bytes) : null;
			if (message?.type === "state") this.receiveState(message, room);
			else if (message) this.receiveTicks(message);
		});
		room.onLeave((code) => {
			if (room !== this.room) return;
			if (isDismissal(code)) this.listener.onLoss(`the room closed the connection, with code ${code}`);
			else this.rejoin();
		});
	}
	rejoin() {
		const { room } = this;
		[this.room, this.sent] = [null, null];
		if (room?.connection.isOpen) room.connection.close();
		this.rejoiner.start();
	}
	receiveState(message, room) {
		const [{ tick }, isFirst] = [message.state, this.sent === null];
		if (isFirst) {
			const seat = {
				number: message.seat,
				joinedTick: room.state.players.get(String(message.seat))?.joinedTick
			};
			this.seat ??= seat;
			if (seat.number !== this.seat.number || seat.joinedTick !== this.seat.joinedTick) this.listener.onLoss("a seat was not held");
			else if (tick < this.heard.tick - MAX_SETBACK_TICKS) this.listener.onLoss("the game went back over 5 s");
			if (this.hasLeft) return;
			this.heard = {
				tick,
				at: performance.now()
			};
			const sender = new InputSender((inputs) => this.send(MESSAGE.stream, writeClientMessage(inputs)));
			this.sent = {
				first: tick + 24,
				last: tick + 24 - 1,
				sender
			};
			this.rejoiner.resetBackoff();
		}
		this.hear(tick);
		this.listener.onState(message, isFirst);
	}
	receiveTicks(message) {
		if (this.sent === null) return;
		const { tick, settled, tickInputs } = message;
		const played = Math.max(0, Math.min(tickInputs.length, tick - this.sent.first + 1));
		this.counts.inputs += played;
		this.counts.lateInputs += Math.max(0, Math.min(played, tick - settled));
		this.hear(tick);
		this.listener.onTicks(message);
	}
	hear(tick) {
		const at = performance.now();
		this.counts.ticks += tick - this.heard.tick;
		this.counts.ms += at - this.heard.at;
		this.heard = {
			tick,
			at
		};
		this.silence.end();
	}
};
// src/loadtest/pair.ts
/** Milliseconds between a bot's updates, as between a page's frames. */
var UPDATE_MS = 1e3 / 60;
/** Ticks after which a vote that has had no effect is cast again. A player who drops clears the votes. */
var VOTE_AGAIN_TICKS = 120;
/** Ticks within which a change of level may be undone by a crash, since saving it takes a moment. */
var UNSAVED_TICKS = 60;
/** Two bots in a room of their own, who solve one chamber again and again. */
var Pair = class {
	script;
	tally;
	bots;
	/** Why the room didn't last, or null while it does. */
	loss = null;
	/** Called at each restart of the chamber. */
	onStart = () => {};
	phase = {
		name: "voting",
		tick: -1e400
	};
	/** The tick at which the room was first seen in the script's chamber. */
	loadedTick = 1e400;
	timer;
	constructor(url, script, tally, guestUrl = url) {
		this.script = script;
		this.tally = tally;
		const onLoss = (cause) => this.lose(cause);
		this.bots = [new Bot(url, "Host bot", {
			onLoss,
			onState: this.onState.bind(this),
			onTicks: this.onTicks.bind(this)
		}), new Bot(guestUrl, "Guest bot", {
			onLoss,
			onState() {},
			onTicks() {}
		})];
	}
	get isPlaying() {
		return this.bots.every(({ isPlaying }) => isPlaying);
	}
	/** Resolves once both bots have a seat. Throws if either is refused. */
	async open() {
		const [host, guest] = this.bots;
		const inputAt = this.inputAt.bind(this);
		this.timer = setInterval(() => {
			for (const bot of this.bots) bot.update(performance.now(), inputAt);
		}, UPDATE_MS);
		try {
			await host.join(null);
			await guest.join(host.code);
		} catch (error) {
			this.leave();
			throw error;
		}
	}
	async leave() {
		clearInterval(this.timer);
		await Promise.all(this.bots.map((bot) => bot.leave()));
	}
	lose(cause) {
		this.loss ??= cause;
		this.leave();
	}
	inputAt(tick, seat) {
		return this.phase.name === "playing" && this.script.ticks[tick - this.phase.tick - 1]?.[seat] || IDLE;
	}
	onState({ state }, isFirstOnSocket) {
		const { phase, tally } = this;
		if (isFirstOnSocket && state.tick > this.loadedTick + UNSAVED_TICKS && this.bots[0].chamber !== this.script.id) this.lose("the room came back in another chamber");
		else if (isFirstOnSocket && phase.name !== "voting" && state.startTick > phase.tick) this.lose("the chamber started over");
		else if (phase.name === "checking" && !isFirstOnSocket) {
			tally.runs++;
			tally.solves += Number(state.solvedTick !== null);
		}
		if (phase.name !== "playing" || isFirstOnSocket) this.phase = {
			name: "voting",
			tick: -1e400
		};
	}
	onTicks({ tick, tickInputs }) {
		const { phase, script, bots } = this;
		const restart = tickInputs.findLastIndex(({ commands }) => commands.some(({ type }) => type === "restart"));
		const isLoaded = bots[0].chamber === script.id;
		if (isLoaded) this.loadedTick = Math.min(this.loadedTick, tick);
		if (restart >= 0 && isLoaded) {
			this.phase = {
				name: "playing",
				tick: tick - (tickInputs.length - 1 - restart)
			};
			this.onStart();
		} else if (phase.name === "playing" && tick > phase.tick + script.ticks.length) {
			this.phase = {
				...phase,
				name: "checking"
			};
			bots[0].askForState();
		} else if (phase.name === "voting" && tick > phase.tick + VOTE_AGAIN_TICKS && this.isPlaying) {
			this.phase = {
				name: "voting",
				tick
			};
			for (const bot of bots) bot.vote(script.id);
		}
	}
};
// src/loadtest/report.ts
/** A room that runs below 95% of its pace is in slow motion that players notice. */
var MIN_TICKS_PER_SECOND = 57;
/** Players notice more late inputs than this as corrections. */
var MAX_LATE_PERCENT = 1;
/** The limits that the bots meet only because they share an address, by words of the server's refusal. */
var ADDRESS_LIMITS = [
	{
		words: /may create \d+ rooms/,
		flag: "--max-creations",
		perRoom: 1
	},
	{
		words: /has \d+ connections|response: 429/,
		flag: "--max-connections",
		perRoom: 2
	},
	{
		words: /over \d+ requests/,
		flag: "--max-requests",
		perRoom: 4
	}
];
var rooms = (count) => `${count} ${count === 1 ? "room" : "rooms"}`;
var paceOf = ({ slowestTicksPerSecond }) => slowestTicksPerSecond?.toFixed(1) ?? "-";
function progressLine(figures, playing, elapsed) {
	const { opened, refused, lost, solved, lateInputPercent } = figures;
	return `${elapsed}: ${`${playing} playing, ${opened - lost - playing} waiting, ${refused} refused, ${lost} lost`}, ${solved} solved, ${lateInputPercent.toFixed(1)}% late, slowest ${paceOf(figures)} ticks/s\n`;
}
function resultTable(result) {
	const rows = [
		["Rooms opened", String(result.opened)],
		["Rooms refused", String(result.refused)],
		["Rooms lost", String(result.lost)],
		["Rejoins", String(result.rejoins)],
		["Chambers solved", String(result.solved)],
		["Late inputs, %", result.lateInputPercent.toFixed(2)],
		["Slowest room, ticks/s", paceOf(result)]
	];
	return table(rows, (column) => column === 1);
}
/** What the result means, a sentence or two for each finding. */
function findingsOf(result) {
	const asked = result.opened + result.refused;
	return [
		...result.interrupted ? ["The test was interrupted, so these figures cover only the time until then."] : [],
		...Object.entries(result.refusals).map(([cause, count]) => explainRefusal(cause, count, asked)),
		...Object.entries(result.losses).map(([cause, count]) => `Lost ${rooms(count)}: ${cause}.`),
		...judgePace(result)
	];
}
function explainRefusal(cause, count, asked) {
	const limit = ADDRESS_LIMITS.find(({ words }) => words.test(cause));
	if (limit) {
		const advice = `For the test, start the server with ${limit.flag} ${2 * limit.perRoom * asked}`;
		return `A limit on one address refused ${rooms(count)}, which says nothing of the server's capacity. ${advice}.`;
	}
	if (/as many rooms as/.test(cause)) return `The server was full, and refused ${rooms(count)}. Unless it is busy, raise its --max-rooms, which counts empty rooms too.`;
	if (/busy/.test(cause)) return `The server refused ${rooms(count)} that it had no time to run. For more, add a process.`;
	return `Could not open ${rooms(count)}: ${cause.replace(/\.$/, "")}.`;
}
function judgePace(result) {
	const { opened, refused, lost, slowestTicksPerSecond: pace, lateInputPercent } = result;
	if (result.generatorOverloaded) return [`The load test itself could not keep up, so the server may do better than this. Run it on another machine, or share the rooms among several load tests.`];
	if (pace === null) return [];
	if (pace < MIN_TICKS_PER_SECOND) return [`The server could not keep ${rooms(opened)} at 60 ticks a second. Try fewer, or add a process.`];
	if (lateInputPercent > MAX_LATE_PERCENT) return ["The rooms kept their pace, but inputs came late: the server or the network stalls at times."];
	const more = refused + lost === 0 ? " To find its limit, ask for more." : "";
	return lost < opened ? [`The server ran ${rooms(opened - lost)} at full speed.${more}`] : [];
}
// src/loadtest/loadtest.ts
/** Chambers that the rooms share out. Working out each one's script takes a moment. */
var CHAMBERS = 4;
/** Milliseconds between lines of progress, and between looks at whether the rooms are back. */
var [PROGRESS_MS, POLL_MS] = [2e3, 100];
/** Milliseconds after the end for which rooms that are rejoining may still come back: a crash's delay, and two tries. */
var RETURN_MS = 15e3;
/** Milliseconds for which the bots wait for their goodbyes to be answered. */
var LEAVE_MS = 3e3;
/** This process is the bottleneck if it is busy for this share of the time, or if 1% of its timers are this late. */
var OVERLOAD = {
	utilization: .9,
	delayMs: 200
};
/** The shell's code for a command that Ctrl+C has ended. */
var INTERRUPTED = 130;
/** Runs the test, prints its result, and ends the process. Ctrl+C cuts it short. */
async function loadtest(plan, isJson) {
	await checkTarget(plan.url);
	const scripts = spreadOfScripts(CHAMBERS);
	console.warn = () => {};
	const interruption = new AbortController();
	for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interruption.abort());
	const say = (text) => void (isJson ? process.stderr : process.stdout).write(text);
	const result = await new LoadTest(plan, interruption.signal).run(scripts, say);
	await print([isJson ? `${printableJson(result)}\n` : `\n${resultTable(result)}\n`]);
	for (const finding of findingsOf(result)) say(`${printable(finding)}\n`);
	process.stdout.write("", () => process.stderr.write("", () => process.exit(result.interrupted ? INTERRUPTED : 0)));
}
var LoadTest = class {
	plan;
	interruption;
	opened = [];
	refusals = [];
	tally = {
		runs: 0,
		solves: 0
	};
	constructor(plan, interruption) {
		this.plan = plan;
		this.interruption = interruption;
	}
	async run(scripts, say) {
		const { url, rooms, seconds } = this.plan;
		const pairs = Array.from({ length: rooms }, (_, at) => new Pair(url, scripts[at % CHAMBERS], this.tally));
		say(`Asking ${url} for ${rooms} ${rooms === 1 ? "room" : "rooms"}, to play for ${seconds} s.\n`);
		let startedAt = null;
		const progress = setInterval(() => {
			const elapsed = startedAt === null ? "opening" : `${Math.round((performance.now() - startedAt) / 1e3)} s`;
			say(progressLine(this.figures, this.opened.filter(({ isPlaying }) => isPlaying).length, elapsed));
		}, PROGRESS_MS);
		for (const pair of pairs) this.open(pair);
		await this.waitFor(() => this.opened.length + this.refusals.length === rooms, 1e400);
		startedAt = performance.now();
		const isOverloaded = watchOwnLoad();
		await this.waitFor(() => this.opened.every(({ loss }) => loss !== null), 1e3 * seconds);
		const generatorOverloaded = isOverloaded();
		await this.waitForReturns();
		clearInterval(progress);
		const result = {
			...this.figures,
			generatorOverloaded,
			interrupted: this.interruption.aborted
		};
		await Promise.race([Promise.all(pairs.map((pair) => pair.leave())), setTimeout$1(LEAVE_MS)]);
		return result;
	}
	get figures() {
		return figuresOf(this.opened, this.refusals, this.tally);
	}
	open(pair) {
		pair.open().then(() => this.opened.push(pair), (error) => this.refusals.push(causeOf(error)));
	}
	async waitForReturns() {
		let away = this.opened;
		await this.waitFor(() => {
			away = away.filter(({ isPlaying, loss }) => !isPlaying && loss === null);
			return away.length === 0;
		}, RETURN_MS);
		if (!this.interruption.aborted) for (const pair of away) pair.lose("the server did not come back in time");
	}
	/** Also ends when the time is up, or the test is interrupted. */
	async waitFor(isDone, ms) {
		const end = performance.now() + ms;
		while (!isDone() && performance.now() < end && !this.interruption.aborted) await setTimeout$1(POLL_MS);
	}
};
/** Returns a function that tells whether this process has been overloaded since. */
function watchOwnLoad() {
	const [start, delays] = [performance.eventLoopUtilization(), monitorEventLoopDelay()];
	delays.enable();
	return () => {
		delays.disable();
		const { utilization, idle, active } = performance.eventLoopUtilization(start);
		return idle + active > POLL_MS && utilization > OVERLOAD.utilization || delays.percentile(99) / 1e6 > OVERLOAD.delayMs;
	};
}
export { loadtest };
