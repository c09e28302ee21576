import { a as usePointOf, c as rightOf, d as seatsOf, i as chamberNamed, l as upOf, o as TRIGGERS, s as landingOf, t as CHAMBERS, u as playersOf } from "./chambers-Dad165ce.js";
import { B as printableJson, I as badOption, K as step, Q as startState, R as table, Z as wiringOf, _t as dot, bt as times, it as inputFrom, lt as toVec, mt as between, pt as addTimes, q as worldOf, st as bodyOf, vt as length, wt as direction, yt as sub } from "./throughline.js";
import { t as Pilot } from "./pilot-CbO8BZd0.js";
// ../../node_modules/pure-rand/lib/esm/distribution/uniformFloat64.js
var scale26 = 1.4901161193847656e-8;
var scale53 = 11102230246251565e-32;
var mask1 = 67108863;
var mask2 = 0x7ffffff;
/**
* Uniformly generate random 64-bit floating point values between 0 (included) and 1 (excluded)
*
* @remarks Generated values are multiples of 2**-53, providing 53 bits of randomness.
*
* @param rng - Instance of RandomGenerator to extract random values from
*
* @public
*/
function uniformFloat64(rng) {
	const value1 = rng.next() & mask1;
	const value2 = rng.next() & mask2;
	return value1 * scale26 + value2 * scale53;
}
// ../../node_modules/pure-rand/lib/esm/generator/mersenne.js
var N = 624;
var M = 397;
var A = 0x9908b0df;
var F = 0x6c078965;
var U = 11;
var S = 7;
var B = 0x9d2c5680;
var T = 15;
var C = 0xefc60000;
var L = 18;
var MASK_LOWER = 0x7fffffff;
var MASK_UPPER = 0x80000000;
var JUMP_COEFS = "SUSgbA\\W`E[]KN2RUSo8XVU?HKBFRl11E\\KoWOg5B]XEWG;BE;1:oVK[`B^Z9Qd23^XTnhL>]Unda4f[X;_j9H5QD=cN<5H`3bW>9bk1mjoI2fK0obmAAINOV:>Mek_V9dd<hZ\\gC3?Fm7FEk07QH_3PLm^@?^i\\QMkgP<]oLHmFnlecg5F@7U^@4jhZ?WZS0k@GHehmM36:5^9;>Hmm`co>k:KOSkSbIINb1VFf>LXgP>GUAQTD>Ci>XMGkUflLlb?_FaFUk@?5N7i70@;1o68ah@I<HFH7R2^J:G][Gf962ITWID9GWK8ElD2G5=DcHcL]cA]P2n7A=[<bInM;IHDQnJMReRXDWbVldnGEIPij`E08Xdci3@0c:IBbD4:Nk]?lEN9j^;T`0blZX7eiWE8c`<ak7j05FZi>AjUDh?M1B?^??FAXKThf<aBOXZf7jXYGK>R<;NHk3S9YhM7STJ6`:MIE`S@7298X8W>PNK=@;lLX<i\\TXLL<W@X[X54H]in8M;;n?kkQbajgAMY=Tf9b;ZKf0QUB2FHYWfnfkDoU9YkcLd95T>lK6GM1YL\\lid:J>KYS=iJ]Y>QlF>?R5_[5QeYC=66;A32Ac>OHk_ne^0g>bK:g;KFPgbGUcPR_Z=TX3H9d03bKZ2IhEPKBo>LSGWd0iFdV8C<Y:<>T[O6lC\\blaZ>GoAYP4clf^j1IfnZJ]QeDe2X<HE[LJNWnaCg[P]Co^:IRbWPY?97UePBlZNNHY6LOBM8P>=h?Ye:_f_Sb9Ki5GDYBF4dWeMfdg^ccPllNWM7G1\\UMdoYeOOD5^e@foA22G?ADYo5:FVG[bWo96;>3kc_c1Ab30>30;1@4F8g2hY?DJ4[LOL;ZLLKo2]jo>[KMDUcR279N_kF=3WL@Dd620bMTdA\\U9k``ef2iD9JgJ8CZBHS>F^Uk;<laeaeHS<15OSeS`PcSSKBRBFY]aQ=EgUXGNg=?d56`KA@2BejY0^[_DCX`L=CGMT=BW^6S1i@2ATBVk>3_ocRA>2U:4GPQ6o>5jX2HIcV3S@On6KB<[SKB?FC_AAji9agbBFkAi\\;4I\\UJ]c36Ub@[;gQACVGY<V]SDJBUU]La\\_a@JdOO8gm2T0DJMa:8Hf7>E]noQ[1Kambn??QQ]S?1i0oMGOijb\\aGY6lQ^CJ?9bFle8<eH4UUjBINX;n8@VOA5ah^URV49B[A?ONHhHAC1J5;;h0SXYlG^0W=eJdHh^K4SGe=1HZLLam;D<Q3AOdbPcdX``82\\jo0En8jRVGC73WMCF9`d:0heS?80?C188cSn7H9<daZ]MgS4Pb^1HkA:1PU^5>^h_g[RQV@PnYBRI_]`B]Bh@Uk03eXGY`I16L76H28X`R>IROMeNVUdU[:lghLhPCQZ:4a<30YBZCYnXe[?;jc8gKI2QH2MjnWBm4nGCZW`aVU2a;P<AMI25mlW_Nm][2?b6o851X@lAm]YZ`bWRF1g<Ga:T]1NXH5Veja5P9S9>:aNg:Th1Y=5o78K>LQ8hW@5S?I83Lk5Xk;j5@I3o[d:4RjE^oS30:WP9gC\\i8aSI>QRE@4lP:7lDg8g2`Ql[2I8aBU\\BQ?B4_clL9Q]S;^e1Ob5[>3JER2`c7B=o]fPOWO<DGi;Niba1PoWPPE_Q3aX0OB0mZej\\f_M[J4Y6]1`h2MkF[GiW8Q^d3^_=<I1N2Q7]2<2j[iP7V3V821FaI]A`93bC^Z\\G=WJ;^Ih?B97_iIF@\\Dl<eK1je8SNTWo_=XFMZH<<JYLZ^YQMPgYOV45K_:]kSI8^XlO0]GY=VUfe_C_F6TOcoAlVUH:o=WhhT@K`2KFhe<3\\KXQ>W:M?S_4S5d@J^`[AGA7@3]DnGSCO`\\?E8HT75^d9\\:m\\m1egIfk8cd6bD9\\eU8\\n[Pb0Cgd^S0n9kGJHb]i5XodlKHc34Fhi9K>0U5WK`>7Ff2^KL=WC6:kc?e5C^a1T1:4:^S5flXlGNIj08AfO?Dh7T7dWO>E]NI9?ob7B7P_h[4TEP[EU;GllFTnSmg9:\\[N]<SAoKP_kPlG56A:I3T6EG8Hj=XnUE`KT5U@OQ?]7[N^MFN1_NU4KO_3::Le`8IL9[1Z1H1;V3SC\\N3]S@4U[F2mhT5dYM7[4Pg_Na0_8WTH0`bgceQS8]EG;XgD4Ib4iLTP@kE79Mn>AYRJA1U5^Blhgno:aHVYc03c3J0Vc9FjEV^M75Zfd8kVC9>iJDk`AJ[6f7DK2D^DL\\AX:6b5h31XH;RQB\\N<ZSM=J;6L[`UW^eOIFc1Y]6_dfedIe4ARh72mTXC0WND_IDHVCZRDE0eODARCEETQI5TPUQE=jEH5bS?LP[ai`F5ABRYDo2o\\@=]GT?_9;hc4Lm:\\SF9k1T<0E@fX9BG[]g0nY7k[Qmi@la8`PF0j6@Q?Ii7bLkXQ<lLHf]`:DCh@9JY5>hEVLTdhL\\b1EB0lLh<=WaO@F<;8g<d:@e:LA:cFIEdmQh7hNHfSRToW?8N4:Z1K;XEDRO;OIDh<UdVln?bjgL>?VE98[B\\K<BVjkG8LiSX;fb>jf?DUK00Aih<WY6QD6cEnHBZ8iN_fd<G8Ci`11RUW2QlW]IXV:m?;J0GXXHfGNQ>:D`=fLPbO?VOTEYLj^cNj5PM>jKB5HVjJ4U7lXaTQNL9<@\\1`m\\Ug@VQHd7>jW=ca0`miF7;N0F=GjoQ`RFchKMGTmn8cF@Oh4GGCm7m2`U9j93Tb>=kSERjE_J939F01I1;`<ijk_=_Vn=7RVAI6fnQI5KlF:C44bN<<8K=Z<2TP<1]5?<dB>^LA=ebloE2Y2:9lkh0\\<YKbHD97iE`<C5oj^1>X:??`H6BXF2hG1Q[dF0Q=>W=J?7C\\k1T?<;R44oW?1hY^G8Zm]ZKnfOf0eCFYo6?=D8?<`6HU5SXh1;=:23LmV_FSi;OJfV<^?GkIDPISeHg1LaGE:V3Y3K3H<QJfbY?=;ldZRhnhQT_mGXDLFXXhSONE6Do_0iNZagB:BPGOTH;VhHUTd6LhQm^[;dO]5Hlkg<R:F<Kn\\:I:EGojgWZ2X@SYO_dlH;G8S<>oEKabY`:oU;=JW7ig?S?EYb86b7n8ce\\]IRa]koiWY<RfO;5kUI;7lVeC?[@ZaXDiF04B8R]bg@>O<mQDoUcBLcf^f>m2kMBUloD>Ze@NN^Z11TM`inXYhE_I=kA`:ZF4d\\>`L@;ZP[`ENU5cL[BV6\\Z?Di76:jg3hE6oG6jFc8kP=[GS1;WSedYQW1:U4\\OF32GgmMC<AjO]872bdBb`bKAA?8j78b>T3VfcUB2m4J^CPRU;8dScI]LU]^bBYA5_3:Y0N5i^?200000";
var MersenneTwister = class MersenneTwister {
	constructor(states, index) {
		this.states = states;
		this.index = index;
	}
	clone() {
		return new MersenneTwister(this.states.slice(), this.index);
	}
	next() {
		let y = this.states[this.index];
		y ^= y >>> U;
		y ^= y << S & B;
		y ^= y << T & C;
		y ^= y >>> L;
		this.index = twistedNext(this.states, this.index);
		return y;
	}
	getState() {
		return [this.index, ...this.states];
	}
	jump() {
		const originalStates = this.states.slice();
		const originalIndex = this.index;
		this.index = twistedNext(this.states, this.index);
		for (let i = 19932; i > 0; --i) {
			if (JUMP_COEFS.charCodeAt(i / 6 | 0) - 48 & 1 << i % 6) addState(this.states, this.index, originalStates, originalIndex);
			this.index = twistedNext(this.states, this.index);
		}
		addState(this.states, this.index, originalStates, originalIndex);
	}
};
function addState(mt, idx, originalMt, originalIdx) {
	let i = 0;
	if (originalIdx >= idx) {
		for (; i < N - originalIdx; i++) mt[i + idx] ^= originalMt[i + originalIdx];
		for (; i < N - idx; i++) mt[i + idx] ^= originalMt[i + originalIdx - N];
		for (; i < N; i++) mt[i + idx - N] ^= originalMt[i + originalIdx - N];
	} else {
		for (; i < N - idx; i++) mt[i + idx] ^= originalMt[i + originalIdx];
		for (; i < N - originalIdx; i++) mt[i + idx - N] ^= originalMt[i + originalIdx];
		for (; i < N; i++) mt[i + idx - N] ^= originalMt[i + originalIdx - N];
	}
}
function twistedNext(mt, idx) {
	if (idx < 227) {
		const y = mt[idx] & MASK_UPPER | mt[idx + 1] & MASK_LOWER;
		mt[idx] = mt[idx + M] ^ y >>> 1 ^ -(y & 1) & A;
		return idx + 1;
	} else if (idx < 623) {
		const y = mt[idx] & MASK_UPPER | mt[idx + 1] & MASK_LOWER;
		mt[idx] = mt[idx + M - N] ^ y >>> 1 ^ -(y & 1) & A;
		return idx + 1;
	} else {
		const y = mt[idx] & MASK_UPPER | mt[0] & MASK_LOWER;
		mt[idx] = mt[396] ^ y >>> 1 ^ -(y & 1) & A;
		return 0;
	}
}
function twist(mt) {
	for (let idx = 0; idx !== N; ++idx) twistedNext(mt, idx);
}
function mersenne(seed) {
	const out = [seed | 0];
	for (let idx = 1; idx !== N; ++idx) {
		const xored = out[idx - 1] ^ out[idx - 1] >>> 30;
		out.push(Math.imul(F, xored) + idx | 0);
	}
	twist(out);
	return new MersenneTwister(out, 0);
}
// ../../packages/campaign/src/random.ts
function seededRandom(seed) {
	const generator = mersenne(seed);
	const between = (low, high) => low + (high - low) * uniformFloat64(generator);
	return {
		between,
		chance: (share) => between(0, 1) < share,
		pick: (choices) => choices[Math.floor(between(0, choices.length))]
	};
}
// ../../packages/campaign/src/lone/archive.ts
/** Metres on a side of a cell: fine for a standing robot, and coarse for everything else. */
var [FINE, COARSE] = [2, 4];
/** m/s in each band of speed. The first holds a run and a jump, so a higher one means a fall or a fling. */
var SPEED_BAND = 11;
/** Cells drawn at random from a group. The least tried of them is chosen. */
var TOURNAMENT_SIZE = 3;
/** The kinds of progress. One that is listed twice is drawn twice as often. */
var PROGRESS_KINDS = [
	"place",
	"place",
	"switches",
	"switches",
	"things",
	"shots"
];
var square = ({ x, y }, side) => `${Math.floor(x / side)},${Math.floor(y / side)}`;
/**
* There are far more ways to place two portals than places to stand, so the rarest cell is nearly always just another
* pair of portals. Rarity is therefore judged in groups, each of which looks at one kind of progress.
*/
function classify(level, state) {
	const { seat, hold, footing, cable, checkpoint } = state.robots[0];
	const self = bodyOf(state, seat);
	const [{ portals }, { signals }] = [worldOf(level, state), wiringOf(level, state.statuses)];
	const shapeOf = ({ scale, down, mirrored }) => `${scale.toFixed(2)} ${down} ${mirrored}`;
	const form = `${seat % level.file.guns.length} ${shapeOf(self)}`;
	const speedBand = footing ? "stands" : Math.floor(length(self.velocity) / (SPEED_BAND * self.scale));
	const place = `${square(self.position, footing ? FINE : COARSE)} ${speedBand}`;
	const frames = portals.filter(({ owner }) => owner === null).map(({ link }) => link && square(link.exit.at, 1));
	const switches = `${signals.flatMap((isOn, index) => isOn ? index : [])} ${frames} ${hold?.body} ${cable} ${checkpoint}`;
	const shots = portals.filter(({ owner }) => owner !== null).map(({ at }) => square(at, COARSE));
	const things = state.bodies.filter(({ id }) => id !== seat && id !== hold?.body).map((thing) => `${thing.id} ${square(thing.position, COARSE)} ${shapeOf(thing)}`);
	return {
		cell: `${form} ${place} ${switches} ${shots} ${things}`,
		groups: {
			place: [`${form} ${place}`],
			switches: [`${form} ${switches}`, `${form} ${switches} ${square(self.position, 2 * COARSE)}`],
			things,
			shots
		}
	};
}
var Archive = class {
	known = /* @__PURE__ */ new Set();
	groups = new Map(PROGRESS_KINDS.map((kind) => [kind, /* @__PURE__ */ new Map()]));
	level;
	random;
	constructor(level, random) {
		this.level = level;
		this.random = random;
	}
	get size() {
		return this.known.size;
	}
	/** Keeps the entry if it is the first in its cell. */
	offer(entry) {
		const keys = classify(this.level, entry.state);
		if (this.known.has(keys.cell)) return;
		this.known.add(keys.cell);
		const cell = {
			entry,
			tries: 0
		};
		for (const [kind, groups] of this.groups) for (const key of keys.groups[kind]) {
			const group = groups.get(key) ?? {
				cells: [],
				tries: 0
			};
			group.cells.push(cell);
			groups.set(key, group);
		}
	}
	/** Picks an entry of a kind that has seldom been tried. The archive must not be empty. */
	draw() {
		const groups = this.groups.get(this.random.pick(PROGRESS_KINDS));
		if (!groups?.size) return this.draw();
		const group = this.leastTried(groups.values());
		const cell = this.leastTried(Array.from({ length: TOURNAMENT_SIZE }, () => this.random.pick(group.cells)));
		group.tries += 1;
		cell.tries += 1;
		return cell.entry;
	}
	/** Prefers the least tried candidate, with enough randomness that the others are sometimes chosen. */
	leastTried(candidates) {
		let best = {
			candidate: void 0,
			score: 1e400
		};
		for (const candidate of candidates) {
			const score = (candidate.tries + 1) ** 2 * this.random.between(0, 1);
			if (score < best.score) best = {
				candidate,
				score
			};
		}
		return best.candidate;
	}
};
// ../../packages/campaign/src/lone/moves.ts
/** Ticks that a walk lasts at most: 17 m at a run. */
var LONGEST_WALK = 150;
/** Ticks for which a fall or a fling is followed. A later move can take it up from there. */
var LONGEST_FLIGHT = 150;
/** A walk has met a wall once the robot has been slower than this, in m/s at scale 1, for this many ticks. */
var BLOCKED = {
	speed: .3,
	ticks: 8
};
/** Metres from a thing, at scale 1, at which a robot that goes to use it stops: a carried cube's distance. */
var ARMS_LENGTH = 1.4;
/** Ticks for a held thing to swing round to the aim. */
var SWING_TICKS = 12;
/** Aims that are tried in looking for a panel in sight. */
var LOOKS = 24;
var robotOf = ({ state }) => state.robots[0];
var selfOf = (context) => bodyOf(context.state, robotOf(context).seat);
var anyWay = ({ random }) => direction(random.between(0, 2 * Math.PI));
var anySide = (context) => times(rightOf(selfOf(context)), context.random.chance(.5) ? 1 : -1);
var anyEnd = ({ random }) => random.chance(.5) ? "a" : "b";
function* repeat(intent, ticks) {
	for (let tick = 0; tick < ticks; tick++) yield intent;
}
/** Falls or flies until it lands, with no key down or with one. */
function* fly(context, move) {
	for (let tick = 0; tick < LONGEST_FLIGHT && robotOf(context).footing === null; tick++) yield {
		move,
		held: ["jump"]
	};
}
/** Holds a direction until it is done or blocked, and tries one jump at whatever blocks it. */
function* stride(context, move, isDone) {
	let [blocked, hasJumped] = [0, false];
	for (let tick = 0; tick < LONGEST_WALK && !isDone(tick); tick++) {
		const { velocity, scale } = selfOf(context);
		blocked = length(velocity) < BLOCKED.speed * scale ? blocked + 1 : 0;
		const jumps = blocked > BLOCKED.ticks;
		if (jumps && hasJumped) return;
		hasJumped ||= jumps;
		yield {
			move,
			aim: move,
			held: ["jump"],
			pressed: jumps ? ["jump"] : []
		};
	}
}
/** Walks until it is within `short` metres of a point along its floor, or has been through a portal. */
function* approach(context, point, short) {
	const start = selfOf(context);
	const move = times(rightOf(start), Math.sign(dot(sub(point, start.position), rightOf(start))));
	const letsGo = context.random.chance(.5);
	yield* stride(context, move, () => {
		const { position, velocity, crossings, scale } = selfOf(context);
		const isFalling = dot(velocity, upOf(start)) < -4 * scale;
		return crossings !== start.crossings || dot(sub(point, position), move) < short * scale || letsGo && isFalling;
	});
}
/** Fires at a panel in sight, if it finds one. Aims by angle favour what is near, and aims by face what is small. */
function* shoot(context, end) {
	const { level, random, state } = context;
	const panels = level.faces.all.flatMap((face) => face.surfaces.filter(({ material }) => material === "panel").map(({ from, to }) => [addTimes(face.from, face.tangent, from), addTimes(face.from, face.tangent, to)]));
	for (let look = 0; look < LOOKS; look++) {
		const panel = random.chance(.7) ? random.pick(panels) : void 0;
		const aim = panel ? sub(between(...panel, random.between(0, 1)), selfOf(context).position) : anyWay(context);
		if (landingOf({
			level,
			state,
			robot: robotOf(context)
		}, end, aim) === null) continue;
		yield {
			aim,
			pressed: [TRIGGERS[end]]
		};
		return;
	}
}
var walk = function* (context) {
	const [move, ticks] = [anySide(context), context.random.between(5, LONGEST_WALK / 2)];
	yield* stride(context, move, (tick) => tick >= ticks);
	yield* fly(context, context.random.chance(.5) ? move : void 0);
};
var jump = function* (context) {
	const [move, ticks] = [anySide(context), context.random.between(0, 40)];
	yield* stride(context, move, (tick) => tick >= ticks || robotOf(context).footing === null);
	yield {
		move,
		held: ["jump"],
		pressed: ["jump"]
	};
	yield* fly(context, context.random.chance(.8) ? move : void 0);
};
var wait = (context) => repeat({}, context.random.between(5, 60));
var fire = (context) => shoot(context, anyEnd(context));
/** Walks into any open portal, and follows the flight that comes after. */
var enter = function* (context) {
	const { position } = selfOf(context);
	const { open } = worldOf(context.level, context.state);
	const portal = context.random.pick(open.filter(({ at, halfWidth }) => dot(sub(at, position), upOf(selfOf(context))) < halfWidth + 1));
	if (portal === void 0) return;
	yield* approach(context, portal.at, dot(portal.normal, upOf(selfOf(context))) > .9 ? .3 : -1);
	yield* repeat({}, 4);
	yield* fly(context, context.random.chance(.3) ? anySide(context) : void 0);
};
var travel = function* (context) {
	yield* shoot(context, "a");
	yield* shoot(context, "b");
	yield* enter(context);
};
/** Goes to a point, and taps the grab key at it: that picks up, puts down or presses. */
function* tapAt(context, point) {
	if (point === void 0) return;
	yield* approach(context, point, ARMS_LENGTH);
	const aim = sub(point, selfOf(context).position);
	yield* repeat({ aim }, robotOf(context).hold ? SWING_TICKS : 1);
	yield {
		aim,
		pressed: ["grab"]
	};
	yield* repeat({}, SWING_TICKS);
}
function placesOf({ file }, isWanted) {
	return file.elements.flatMap((element) => "at" in element && isWanted(element) ? toVec(element.at) : []);
}
var usePointsOf = ({ file }, type) => file.elements.flatMap((element) => element.type === type && usePointOf(element) || []);
var press = (context) => tapAt(context, context.random.pick(usePointsOf(context.level, "button")));
/** Takes a cable from one door frame to another, or plugs in the one that it has. */
var rewire = function* (context) {
	const plugs = usePointsOf(context.level, "frame");
	if (robotOf(context).cable === null) yield* tapAt(context, context.random.pick(plugs));
	if (robotOf(context).cable !== null) yield* tapAt(context, context.random.pick(plugs));
};
/** A respawn reaches the spawn or checkpoint faster than any timer runs out. */
var respawn = (context) => repeat({ pressed: ["respawn"] }, context.random.chance(.3) ? 1 : 0);
var grab = function* (context) {
	if (robotOf(context).hold) return;
	yield* tapAt(context, context.random.pick(context.state.bodies.filter(({ build }) => build.kind !== "robot"))?.position);
};
/** Takes what it holds to a switch. */
var deliver = function* (context) {
	if (robotOf(context).hold === null) return;
	yield* tapAt(context, context.random.pick(placesOf(context.level, ({ type }) => type === "plate" || type === "socket")));
};
/** Walks straight toward an exit. */
var leave = function* (context) {
	const exit = context.random.pick(placesOf(context.level, ({ type }) => type === "exit"));
	if (exit) yield* approach(context, exit, 0);
};
/** Drops or throws what it holds, any way at all. With empty hands it presses whatever lies that way. */
var release = function* (context) {
	const [aim, isHolding] = [anyWay(context), robotOf(context).hold !== null];
	if (isHolding) yield* repeat({ aim }, SWING_TICKS);
	yield {
		aim,
		pressed: [isHolding && context.random.chance(.6) ? "throw" : "grab"]
	};
	if (isHolding) yield* wait(context);
};
var WEIGHTED_MOVES = [
	[
		"walk",
		walk,
		2
	],
	[
		"jump",
		jump,
		1
	],
	[
		"wait",
		wait,
		1
	],
	[
		"fire",
		fire,
		2
	],
	[
		"enter",
		enter,
		2
	],
	[
		"travel",
		travel,
		4
	],
	[
		"press",
		press,
		3
	],
	[
		"rewire",
		rewire,
		3
	],
	[
		"respawn",
		respawn,
		1
	],
	[
		"grab",
		grab,
		2
	],
	[
		"deliver",
		deliver,
		4
	],
	[
		"release",
		release,
		1
	],
	[
		"leave",
		leave,
		1
	]
].flatMap(([name, move, share]) => Array.from({ length: share }, () => ({
	name,
	move
})));
function drawMove(context) {
	const { name, move } = context.random.pick(WEIGHTED_MOVES);
	return {
		name,
		intents: move(context)
	};
}
// ../../packages/campaign/src/lone/explore.ts
/** Moves made from one remembered state before another is drawn. */
var MOVES_IN_A_ROW = 4;
/** Ticks between the states that are offered to the archive within a move, so that it can branch in mid-air. */
var OFFER_TICKS = 12;
function exploreAlone(level, { seed, ticks: budget }) {
	const random = seededRandom(seed);
	const archive = new Archive(level, random);
	for (let seat = 0; seat < 4; seat++) archive.offer({
		state: startState(level, [seat]),
		node: null
	});
	let [ticks, escapes] = [0, 0];
	while (ticks < budget) {
		let { state, node } = archive.draw();
		const context = {
			level,
			random,
			state
		};
		const { seat } = state.robots[0];
		for (let count = 0; count < MOVES_IN_A_ROW; count++) {
			const { intents, ...move } = drawMove(context);
			for (const intent of intents) {
				const input = inputFrom(intent, node?.input.aim ?? 0);
				state = step(level, state, Array(seat + 1).fill(input));
				context.state = state;
				node = {
					before: node,
					input,
					move,
					at: bodyOf(state, seat).position
				};
				ticks += 1;
				escapes += state.events.filter(({ type }) => type === "escape").length;
				if (state.solvedTick !== null) return {
					route: routeOf(seat, node),
					ticks,
					cells: archive.size,
					escapes
				};
				if (state.tick % OFFER_TICKS === 0) archive.offer({
					state,
					node
				});
			}
			archive.offer({
				state,
				node
			});
		}
	}
	return {
		route: null,
		ticks,
		cells: archive.size,
		escapes
	};
}
function routeOf(seat, last) {
	const nodes = [];
	for (let node = last; node !== null; node = node.before) nodes.push(node);
	nodes.reverse();
	return {
		seat,
		inputs: nodes.map(({ input }) => input),
		moves: nodes.flatMap(({ move, at }, index) => move === nodes[index + 1]?.move ? [] : {
			name: move.name,
			tick: index + 1,
			at
		})
	};
}
// ../../packages/campaign/src/play.ts
/** A solution is stuck when this many ticks pass and neither seat meets a goal. */
var STUCK_TICKS = 1200;
/** Plays a chamber's solution through the real simulation, until it is solved or stuck. */
function playSolution(chamber, { seats = seatsOf(chamber), see, commands, watch } = {}) {
	const pilots = seatsOf(chamber).map((seat) => new Pilot(chamber, seat));
	const events = [];
	let state = startState(chamber.level, seats);
	let progress = {
		goals: 0,
		tick: 0
	};
	watch?.(state, pilots);
	while (state.solvedTick === null && state.tick < progress.tick + STUCK_TICKS) {
		const inputs = pilots.map((pilot, seat) => pilot.next(see?.(state, seat) ?? state));
		state = step(chamber.level, state, inputs, commands?.(state.tick + 1));
		events.push(...state.events);
		watch?.(state, pilots);
		const goals = pilots.reduce((sum, { goalsMet }) => sum + goalsMet, 0);
		if (goals !== progress.goals) progress = {
			goals,
			tick: state.tick
		};
	}
	const stuck = pilots.map(({ goal, goalsMet }, seat) => goal ? `seat ${seat} is stuck at goal ${goalsMet + 1}, ${goal.label}` : `seat ${seat} has met all of its goals`);
	return {
		state,
		events,
		stuck: state.solvedTick === null ? stuck : []
	};
}
// ../../packages/campaign/src/check.ts
/** Plays a chamber's solution, and if it is meant for two, tries to finish it with one robot. */
function checkChamber(chamber, searchBudget) {
	const { state, events, stuck } = playSolution(chamber);
	const [players, solved] = [playersOf(chamber), state.solvedTick !== null];
	const loneWay = players > 1 ? findLoneWay(chamber, searchBudget) : null;
	const faults = [
		solved ? [] : `is not solved: ${stuck.join("; ")}`,
		events.some(({ type }) => type === "escape") ? "lets a body leave the world" : [],
		loneWay === null ? [] : `can be finished alone, by ${loneWay}`
	].flat();
	const reachedExitAlone = players > 1 ? loneWay !== null : solved;
	return {
		id: chamber.id,
		name: chamber.level.file.name,
		players,
		solved,
		ticks: state.tick,
		reachedExitAlone,
		faults
	};
}
function findLoneWay(chamber, searchBudget) {
	const seat = seatsOf(chamber).find((one) => playSolution(chamber, { seats: [one] }).state.solvedTick !== null);
	if (seat !== void 0) return `the part for seat ${seat}`;
	const { route } = exploreAlone(chamber.level, searchBudget);
	if (route === null) return null;
	const moves = route.moves.map(({ name, at }) => `${name} (${at.x.toFixed(1)}, ${at.y.toFixed(1)})`);
	return `the random player in seat ${route.seat}: ${moves.join(", ")}`;
}
// src/checking/campaign.ts
var HEADINGS = [
	"Id",
	"Name",
	"Players",
	"Ticks",
	"Solved",
	"Exit reached alone"
];
function chambersFor(only) {
	if (only === void 0) return CHAMBERS;
	const chamber = chamberNamed(only);
	if (chamber) return [chamber];
	throw badOption("--only", `must be one of ${CHAMBERS.map(({ id }) => id).join(", ")}, but is "${only}"`);
}
function checkChambers(chambers, searchBudget, json) {
	const verdicts = chambers.map((chamber) => checkChamber(chamber, searchBudget));
	return {
		output: json ? `${printableJson(verdicts)}\n` : table([HEADINGS, ...verdicts.map(rowOf)], (column) => column === 2 || column === 3),
		faults: verdicts.flatMap(({ id, faults }) => faults.map((fault) => `${id} ${fault}.`))
	};
}
function rowOf({ id, name, players, ticks, solved, reachedExitAlone }) {
	return [
		id,
		name,
		String(players),
		String(ticks),
		solved ? "yes" : "no",
		reachedExitAlone ? "yes" : "no"
	];
}
export { chambersFor, checkChambers };
