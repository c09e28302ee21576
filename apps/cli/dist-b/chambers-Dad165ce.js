import { $ as kindOf, Ct as facingVector, G as previewShots, St as vec, Tt as toRadians, W as sceneOf, Y as loadLevel, Z as wiringOf, _t as dot, at as boxAround, bt as times, ft as ZERO, gt as distance, ht as clamp, it as inputFrom, nt as IDLE, ot as encloses, q as worldOf, rt as aimDirection, vt as length, wt as direction, yt as sub } from "./throughline.js";
// ../../packages/campaign/src/chamber.ts
function isChamber(playable) {
	return "solution" in playable;
}
/** How many players the level needs. More may join. */
function playersOf(playable) {
	return isChamber(playable) ? playable.solution.length : playable.players ?? 1;
}
/** The seats that the level needs. A chamber's solution has a part for each. */
function seatsOf(playable) {
	return Array.from({ length: playersOf(playable) }, (_, seat) => seat);
}
// ../../packages/campaign/src/label.ts
/** A goal or a condition as its author wrote it, such as `fireAt(a, (3, 1))`, for saying where a solution is stuck. */
function labelFor(verb, ...parts) {
	return `${verb}(${parts.map(describe).join(", ")})`;
}
function describe(part) {
	if (typeof part === "function") return "label" in part ? String(part.label) : part.name || "…";
	return typeof part === "object" && part !== null ? labelFor("", ...Object.values(part)) : String(part);
}
// ../../packages/campaign/src/view.ts
var HEADINGS = {
	right: vec(1, 0),
	up: vec(0, 1),
	left: vec(-1, 0),
	down: vec(0, -1)
};
var area = (left, bottom, right, top) => ({
	left,
	bottom,
	right,
	top
});
var upOf = (body) => facingVector(body.down + 4);
var rightOf = (body) => facingVector(body.down + 2);
var radiusOf = (body) => body.build.size * body.scale / 2;
var partnerSeat = ({ robot }) => 1 - robot.seat;
function bodyNamed(view, who) {
	if (who === "me") return view.body;
	return view.state.bodies.find(({ id, build }) => who === "partner" ? id === partnerSeat(view) : build.name === who);
}
function centreOf(who) {
	return (view) => bodyNamed(view, who)?.position;
}
function vectorOf(heading) {
	return typeof heading === "number" ? direction(toRadians(heading)) : HEADINGS[heading];
}
/** From the robot's centre to a spot. */
function lineTo(spot, view) {
	const point = typeof spot === "function" ? spot(view) : spot;
	return point && sub(point, view.body.position);
}
/** Metres to the robot's own right at which a mark lies. NaN, which passes no comparison, if its body is missing. */
function gapTo(mark, view) {
	const [right, { position }] = [rightOf(view.body), view.body];
	if (typeof mark === "number") return right.x === 0 ? (mark - position.y) / right.y : (mark - position.x) / right.x;
	const line = lineTo(mark, view);
	return line ? dot(line, right) : NaN;
}
// ../../packages/campaign/src/conditions.ts
var ENDS = {
	a: 0,
	b: 1
};
/** Metres between a 2 m portal and the point that it was aimed at: it slides to fit, and drops onto a nearby floor. */
var PORTAL_SLACK = 1.2;
/** The share by which two scales may differ and still be the same. Widths such as 2/3 don't multiply back exactly. */
var SCALE_SLACK = .02;
/** The cosine of an angle well under the 45 degrees between two directions of gravity. */
var SAME_WAY = .95;
/** m/s below which a body looks still. */
var STILL_SPEED = .2;
var labelled = (label, holds) => Object.assign(holds, { label });
function not(condition) {
	return labelled(labelFor("not", condition), (view) => !condition(view));
}
function all(...conditions) {
	return labelled(labelFor("all", ...conditions), (view) => conditions.every((holds) => holds(view)));
}
/** True once the goal has been pursued for this many ticks. */
function after(ticks) {
	return labelled(labelFor("after", ticks), (view) => view.ticks >= ticks);
}
function indexOf({ level }, id) {
	const index = level.file.elements.findIndex((element) => element.id === id);
	if (index < 0) throw new RangeError(`"${level.file.name}" has no element with the id "${id}"`);
	return index;
}
/** Whether the output of a switch or a gate is on. */
function isOn(id) {
	const holds = (view) => wiringOf(view.level, view.state.statuses).signals[indexOf(view, id)] === true;
	return labelled(labelFor("isOn", id), holds);
}
/** Whether any input of a driven element, such as a door, is on. */
function isPowered(id) {
	const holds = (view) => wiringOf(view.level, view.state.statuses).powered[indexOf(view, id)] === true;
	return labelled(labelFor("isPowered", id), holds);
}
/** Any other test of an element, such as `statusIs<'door'>('gate', ({ shut }) => shut === 0)`. */
function statusIs(id, holds) {
	return labelled(labelFor("statusIs", id), (view) => holds(view.state.statuses[indexOf(view, id)]));
}
/** Whether two door frames lead to each other. */
function isLinked(a, b) {
	const holds = (view) => statusIs(a, ({ link }) => link === indexOf(view, b))(view);
	return labelled(labelFor("isLinked", a, b), holds);
}
/** Any test of a body. It is false while the body is missing. */
function bodyIs(who, holds, label = labelFor("bodyIs", who)) {
	return labelled(label, (view) => {
		const body = bodyNamed(view, who);
		return body !== void 0 && holds(body, view);
	});
}
/** Whether the body's centre is in the area. */
function isIn(who, area) {
	return bodyIs(who, ({ position }) => encloses(area, boxAround(position, position, 0)), labelFor("isIn", who, area));
}
var partnerIsIn = (area) => isIn("partner", area);
function isHeld(id) {
	return bodyIs(id, (body, { state }) => state.robots.some(({ hold }) => hold?.body === body.id), labelFor("isHeld", id));
}
var isLeftIn = (id, area) => all(isIn(id, area), not(isHeld(id)));
function isStanding(who) {
	const stands = (body, { state }) => state.robots.some(({ seat, footing }) => seat === body.id && footing !== null);
	return bodyIs(who, stands, labelFor("isStanding", who));
}
function isStill(who) {
	return bodyIs(who, ({ velocity }) => length(velocity) < STILL_SPEED, labelFor("isStill", who));
}
/** `speed` is in m/s. */
function isFasterThan(who, speed) {
	return bodyIs(who, ({ velocity }) => length(velocity) > speed, labelFor("isFasterThan", who, speed));
}
function hasScale(who, scale) {
	return bodyIs(who, (body) => Math.abs(body.scale / scale - 1) < SCALE_SLACK, labelFor("hasScale", who, scale));
}
function isMirrored(who) {
	return bodyIs(who, ({ mirrored }) => mirrored, labelFor("isMirrored", who));
}
/** Whether its gravity points this way. */
function falls(who, way) {
	return bodyIs(who, ({ down }) => dot(facingVector(down), vectorOf(way)) > SAME_WAY, labelFor("falls", who, way));
}
/** Whether it has been through portals at least this many times since it appeared. */
function hasCrossed(who, times) {
	return bodyIs(who, ({ crossings }) => crossings >= times, labelFor("hasCrossed", who, times));
}
function hasPortal(who, end, target) {
	return labelled(labelFor("hasPortal", who, end, target), (view) => {
		const wanted = (who === "me" ? view.robot.seat : partnerSeat(view)) * 2 + ENDS[end];
		return worldOf(view.level, view.state).portals.some(({ id, at, halfWidth }) => id === wanted && distance(at, target) < PORTAL_SLACK * Math.max(1, halfWidth));
	});
}
function partnerHasPair(a, b) {
	return all(hasPortal("partner", "a", a), hasPortal("partner", "b", b));
}
function waitUntil(isMet) {
	return {
		label: labelFor("waitUntil", isMet),
		isMet,
		pursue: () => ({}),
		settleTicks: 18
	};
}
/** The same goal with no pause after it: for a brief signal, or a timed move. */
var briskly = (goal) => ({
	...goal,
	settleTicks: 1
});
/** Metres from its mark at which a robot starts to slow: over twice what it needs to stop, so it never overshoots. */
var BRAKING_DISTANCE = .7;
/** Metres short of a higher spot at which a robot takes off: a run covers about this on the way up. */
var TAKE_OFF = 2.4;
/** Metres of height within which a robot's feet are level with a spot: under half of the lowest step. */
var LEVEL_WITH = .35;
/** A robot that is slower than this, in m/s, after this many ticks of walking has met a wall. */
var BLOCKED = {
	speed: .3,
	ticks: 6
};
/** Steers to close a gap along the floor, which is positive to the robot's right. */
function steer(gap, { robot, body }) {
	if (robot.carried !== null || !(Math.abs(gap) >= .2 * body.scale)) return {};
	const move = times(rightOf(body), clamp(gap / (BRAKING_DISTANCE * body.scale), -1, 1));
	return {
		move,
		look: move
	};
}
var headFor = (mark, view) => steer(gapTo(mark, view), view);
function standsAt(mark) {
	return (view) => view.robot.footing !== null && Math.abs(gapTo(mark, view)) < .2 * view.body.scale;
}
function walkTo(mark) {
	return {
		label: labelFor("walkTo", mark),
		isMet: standsAt(mark),
		pursue: (view) => headFor(mark, view),
		settleTicks: 10
	};
}
/** Holds a direction, and perhaps jump, through any portals on the way. The next goal follows with no pause. */
function holdKeys(way, isMet, { jump = false } = {}) {
	const move = way === null ? ZERO : vectorOf(way);
	const action = way === null ? { jump } : {
		move,
		look: move,
		jump
	};
	return {
		label: labelFor("holdKeys", way, isMet),
		isMet,
		pursue: () => action,
		settleTicks: 0
	};
}
/** Walks into a wall portal, until the robot is in an area or a condition holds. */
function walkThrough(way, end) {
	return {
		...holdKeys(way, typeof end === "function" ? end : isIn("me", end)),
		label: labelFor("walkThrough", way, end),
		settleTicks: 1
	};
}
/** Walks to a drop and lets itself fall, or fly, until it stands in an area or a condition holds. */
function dropAt(mark, end) {
	return {
		label: labelFor("dropAt", mark, end),
		isMet: typeof end === "function" ? end : all(isStanding("me"), isIn("me", end)),
		pursue: (view) => view.robot.footing ? headFor(mark, view) : { look: view.body.velocity },
		settleTicks: typeof end === "function" ? 1 : 10
	};
}
/** Jumps up to stand at a point on a ledge, or on a body given by `topOf`. */
function jumpOnto(spot) {
	const isBelow = (view) => dot(lineTo(spot, view) ?? ZERO, upOf(view.body)) + radiusOf(view.body) > LEVEL_WITH * view.body.scale;
	return {
		label: labelFor("jumpOnto", spot),
		isMet: (view) => standsAt(spot)(view) && !isBelow(view),
		pursue(view) {
			const { robot, body, ticks } = view;
			const isNear = Math.abs(gapTo(spot, view)) < TAKE_OFF * body.scale;
			const isBlocked = ticks > BLOCKED.ticks && Math.abs(dot(body.velocity, rightOf(body))) < BLOCKED.speed * body.scale;
			return {
				...headFor(spot, view),
				jump: robot.footing === null || isBelow(view) && (isNear || isBlocked)
			};
		},
		settleTicks: 10
	};
}
/** Runs to one mark, jumps there, and stops at the other. */
function jumpAcross(from, to) {
	return {
		label: labelFor("jumpAcross", from, to),
		isMet: standsAt(to),
		pursue(view) {
			const [edge, landing] = [gapTo(from, view), gapTo(to, view)];
			const isAtEdge = edge * landing <= 0 && Math.abs(edge) < Math.abs(landing);
			return {
				...headFor(to, view),
				jump: view.robot.footing === null || isAtEdge
			};
		},
		settleTicks: 10
	};
}
// ../../packages/campaign/src/goals/carrying.ts
var isEmptyHanded = ({ robot }) => robot.hold === null;
/** Walks toward a thing until it is within reach, and picks it up. */
function grab(id) {
	return {
		label: labelFor("grab", id),
		isMet: bodyIs(id, (thing, { robot }) => robot.hold?.body === thing.id),
		pursue(view) {
			const thing = bodyNamed(view, id);
			if (thing === void 0) return {};
			const look = sub(thing.position, view.body.position);
			const { robots } = sceneOf(view.level, view.state, Array(4).fill({
				...IDLE,
				aim: view.aim
			}));
			return robots.some(({ seat, canGrab }) => seat === view.robot.seat && canGrab === thing.id) || view.robot.hold ? {
				look,
				press: "grab"
			} : {
				...steer(gapTo(thing.position, view), view),
				look
			};
		},
		settleTicks: 18
	};
}
/** Brings a thing, rather than the robot, over a mark. It fetches the thing first, and again if it is dropped. */
function carryTo(id, mark) {
	const fetch = grab(id);
	const gapLeft = (view) => gapTo(mark, view) - gapTo(centreOf(id), view);
	return {
		label: labelFor("carryTo", id, mark),
		isMet: (view) => fetch.isMet(view) && Math.abs(gapLeft(view)) < .2 * view.body.scale,
		pursue(view) {
			if (!fetch.isMet(view)) return fetch.pursue(view);
			return {
				...steer(gapLeft(view), view),
				look: times(rightOf(view.body), gapTo(mark, view) < 0 ? -1 : 1)
			};
		},
		settleTicks: 10
	};
}
/** Lets go of what the robot holds: to one side, or else where it is. */
function drop(side) {
	const look = side === void 0 ? void 0 : vectorOf(side);
	return {
		label: labelFor("drop", side ?? ""),
		isMet: isEmptyHanded,
		pursue: () => ({
			look,
			press: "grab"
		}),
		settleTicks: 18
	};
}
// ../../packages/campaign/src/goals/gun.ts
var TRIGGERS = {
	a: "fireA",
	b: "fireB"
};
/** Metres from its target within which a shot has not been stopped by something on the way. */
var ON_TARGET = .5;
/** Ticks: enough for half a turn of the aim, and for what the robot holds to follow. */
var AIMING_TICKS = 36;
/** Where a shot fired now would open a portal, if it would. */
function landingOf({ level, state, robot }, end, aim) {
	const scene = sceneOf(level, state);
	const robots = scene.robots.map((seen) => ({
		...seen,
		aim: aimDirection(inputFrom({ aim }, 0).aim)
	}));
	const landing = previewShots(level, {
		...scene,
		robots
	}, robot.seat)[ENDS[end]];
	return landing && "placement" in landing ? landing.to : null;
}
function fireAt(end, target) {
	return {
		label: labelFor("fireAt", end, target),
		isMet: hasPortal("me", end, target),
		pursue: ({ body }) => ({
			look: sub(target, body.position),
			press: TRIGGERS[end]
		}),
		settleTicks: 18
	};
}
/** Keeps its aim on the target, and fires only when the shot would land there: past a shutter, or in passing. */
function fireWhenClear(end, target) {
	return {
		...fireAt(end, target),
		label: labelFor("fireWhenClear", end, target),
		pursue(view) {
			const look = sub(target, view.body.position);
			const landing = landingOf(view, end, look);
			return landing && distance(landing, target) < ON_TARGET ? {
				look,
				press: TRIGGERS[end]
			} : { look };
		}
	};
}
/** Turns the aim, and with it whatever the robot holds. It stays there until a later goal moves it. */
function aim(toward) {
	return {
		label: labelFor("aim", toward),
		isMet: after(AIMING_TICKS),
		pursue: (view) => ({ look: typeof toward === "string" || typeof toward === "number" ? vectorOf(toward) : lineTo(toward, view) }),
		settleTicks: 1
	};
}
// ../../packages/campaign/src/goals/interaction.ts
/** Metres along the floor, at scale 1, from which a robot uses an element. One at head height is then well in reach. */
var USE_DISTANCE = 1;
function usePointOf(element) {
	return kindOf(element).handle?.(element);
}
/** Walks up to an element's button or plug, and taps the grab key. */
function walkUpAndUse(id, view) {
	const handle = usePointOf(view.level.file.elements[indexOf(view, id)]);
	if (handle === void 0) throw new RangeError(`"${id}" is neither a button nor a door frame`);
	const [gap, look] = [gapTo(handle, view), lineTo(handle, view)];
	return Math.abs(gap) > USE_DISTANCE * view.body.scale ? {
		...steer(gap, view),
		look
	} : {
		look,
		press: "grab"
	};
}
/** Taps the grab key once, or until a condition holds: at a button or a plug that it walks up to, or toward a spot. */
function press(target, isMet = ({ presses }) => presses > 0) {
	return {
		label: labelFor("press", target),
		isMet,
		pursue: (view) => typeof target === "string" ? walkUpAndUse(target, view) : {
			look: lineTo(target, view),
			press: "grab"
		},
		settleTicks: 10
	};
}
/** Takes the cable from one door frame's plug to another's. */
function link(from, to) {
	return {
		label: labelFor("link", from, to),
		isMet: isLinked(from, to),
		pursue(view) {
			const { cable } = view.robot;
			if (cable === null) return walkUpAndUse(from, view);
			return cable === indexOf(view, from) ? walkUpAndUse(to, view) : { press: "throw" };
		},
		settleTicks: 10
	};
}
var acceptable_losses_default = {
	format: 1,
	name: "Acceptable losses",
	goal: "Whatever is lost here comes back. Notice where.",
	hints: ["A lost cube comes back at its dispenser, and a lost robot at its checkpoint. Both are quicker than walking."],
	par: {
		"seconds": 21,
		"portals": 2
	},
	hour: 17,
	sky: true,
	rows: [
		"XXXXXXXXXXGGGGGXXXX###XXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXGGGGGXXXX###XXXXXXXXXXXXXXXXX",
		"XXXP...................X.......G...QXXX",
		"XXP....................X.......G....QXX",
		"##.............................G.....XX",
		"##.............................G.....XX",
		"##.............................G.....XX",
		"XXXXXXXXX.........XXXXXXXXX...XXXXXXXXX",
		"XXXXXXXXX.........XXXXXXXXX...XXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXX....X.........QXXXX",
		"XXXXXXXXXXXXXXXXXXXX...............QXXX",
		"XXXXXXXXXXXXXXXXXXXX................XXX",
		"XXXXXXXXXXXXXXXXXXXX................XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...XXX",
		"XXXXXXXXXXXXXP......................XXX",
		"XXXXXXXXXXXXP......................DXXX",
		"XXXXXXXXXXXX......................DXXXX",
		"XXXXXXXXXXXX.......XXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXX.......XXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [5.3, 14.6]
		},
		{
			"type": "spawn",
			"at": [4, 14.6]
		},
		{
			"type": "spawn",
			"at": [2.7, 14.6]
		},
		{
			"type": "spawn",
			"at": [8.2, 14.6]
		},
		{
			"type": "exit",
			"at": [21.5, 9.5]
		},
		{
			"type": "cube",
			"id": "cube",
			"at": [6.8, 14.4]
		},
		{
			"type": "acid",
			"at": [13.5, 12.6],
			"width": 9,
			"height": 1.2
		},
		{
			"type": "fizzler",
			"at": [23.5, 15.5]
		},
		{
			"type": "dispenser",
			"at": [34, 17.8],
			"item": "cube"
		},
		{
			"type": "plate",
			"id": "plate",
			"at": [34, 14],
			"width": 3
		},
		{
			"type": "door",
			"id": "trapdoor",
			"at": [28.5, 13.7],
			"slides": 180,
			"inputs": ["plate"]
		},
		{
			"type": "checkpoint",
			"at": [30, 8.6]
		},
		{
			"type": "button",
			"id": "button",
			"at": [24.5, 4.2],
			"seconds": 4
		},
		{
			"type": "door",
			"id": "door",
			"at": [24.5, 9.5],
			"inputs": ["button"]
		},
		{
			"type": "acid",
			"at": [15.5, 1.7],
			"width": 7,
			"height": 1.4
		},
		{
			"type": "sign",
			"at": [13.5, 15.4],
			"text": "No swimming",
			"size": .5
		},
		{
			"type": "sign",
			"at": [27.5, 18],
			"text": "No cubes, no portals",
			"size": .5
		},
		{
			"type": "sign",
			"at": [31, 11.4],
			"text": "You come back here",
			"size": .45
		},
		{
			"type": "sign",
			"at": [17, 4.6],
			"text": "Well, just this once",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/basics/acceptable-losses.ts
var FAR_BANK = area(18, 14, 23, 19);
var LANDING$4 = area(25, 8, 33, 12);
var CELLAR$3 = area(19, 3, 36, 6);
var BUTTON$1 = vec(24.5, 4.2);
var route$5 = [
	fireAt("a", vec(2, 15)),
	fireAt("b", vec(20.5, 19)),
	grab("cube"),
	walkThrough("left", FAR_BANK),
	walkTo(25),
	dropAt(28.5, LANDING$4),
	dropAt(34, CELLAR$3),
	walkTo(24),
	press(BUTTON$1, isOn("button")),
	walkThrough("left", LANDING$4),
	walkTo(21.5)
];
var acceptableLosses = {
	id: "acceptable-losses",
	level: loadLevel(acceptable_losses_default),
	story: "You have nothing to carry water in. Recalculating. I have ordered you a colleague.",
	isTeaching: true,
	solution: [route$5]
};
var double_duty_default = {
	format: 1,
	name: "Double duty",
	goal: "There are two plates, and only one cube.",
	hints: ["The gate has done its job once you have a portal beyond it. Go back for the cube."],
	par: {
		"seconds": 20,
		"portals": 2
	},
	hour: 11,
	sky: true,
	rows: [
		"XXXXXXXXXXXXXXXXXXXGGGGXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXGGGGXX###XXXXXXX",
		"XXXXXXXXXXXXXXXXXXXGGGGXX###XXXXXXX",
		"XXXXXXXXXXXXXXXXXP.............QXXX",
		"XXXXXXXXXXXXXXXXP...............QXX",
		"XXXXXXXXXXXXXXXP.................XX",
		"XXXXXXXXXXXXXXP..................XX",
		"XXXXXXXXXXXXXX...................XX",
		"XXXP.......QXX........XXXXXXXX...XX",
		"XXP.........QX........XXXXXXXX...XX",
		"##....................##XX......DXX",
		"##....................##XX.....DXXX",
		"##....................##XX....DXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [9.6, 2.6]
		},
		{
			"type": "spawn",
			"at": [10.9, 2.6]
		},
		{
			"type": "spawn",
			"at": [12.2, 2.6]
		},
		{
			"type": "spawn",
			"at": [2.7, 2.6]
		},
		{
			"type": "exit",
			"at": [27.8, 3.5]
		},
		{
			"type": "cube",
			"id": "cube",
			"at": [7.6, 2.4]
		},
		{
			"type": "plate",
			"id": "low-plate",
			"at": [5, 2]
		},
		{
			"type": "door",
			"id": "gate",
			"at": [13.5, 3.5],
			"inputs": ["low-plate"]
		},
		{
			"type": "plate",
			"id": "high-plate",
			"at": [23.5, 7]
		},
		{
			"type": "door",
			"id": "trapdoor",
			"at": [31.5, 6.7],
			"slides": 180,
			"inputs": ["high-plate"]
		},
		{
			"type": "sign",
			"at": [7.5, 5.6],
			"text": "A cube holds a plate down",
			"size": .5
		},
		{
			"type": "sign",
			"at": [18, 7.4],
			"text": "Cubes travel too",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/basics/double-duty.ts
var SHELF$1 = area(22, 7, 33, 12);
var EXIT_ROOM$2 = area(26, 2, 33, 6);
var route$4 = [
	carryTo("cube", 5),
	drop(),
	walkTo(15.5),
	fireAt("b", vec(26, 12)),
	walkTo(8),
	fireAt("a", vec(2, 3.5)),
	grab("cube"),
	walkThrough("left", SHELF$1),
	walkTo(27),
	carryTo("cube", 23.5),
	drop(),
	dropAt(31.5, EXIT_ROOM$2),
	walkTo(27.8)
];
var doubleDuty = {
	id: "double-duty",
	level: loadLevel(double_duty_default),
	story: "You are now sixty metres from the fern, and making excellent time.",
	isTeaching: true,
	solution: [route$4]
};
var greenhouse_default = {
	format: 1,
	name: "Greenhouse",
	goal: "The button opens the door for four seconds. Have your way in ready first.",
	hints: ["Get onto the roof and shoot down through the vent. Press the button last."],
	par: {
		"seconds": 18,
		"portals": 3
	},
	hour: 13,
	sky: true,
	rows: [
		"XXXXXXXXXXGGGGGGGGXX####XXXXXXXXXXXX",
		"XXXXXXXXXXGGGGGGGGXX####XXXXXXXXXXXX",
		"XXXXXXXXP....................QXXXXXX",
		"XXXXXXXP......................QXXXXX",
		"XXXXXXP........................QXXXX",
		"XXXXXP..........................QXXX",
		"XXXXP............................QXX",
		"XXXP................GGG===GGG.....XX",
		"XXP...............GGG.......GGGGGGXX",
		"XX..............GGG.........G.....XX",
		"XX..............GGG.........G.....XX",
		"##..............G####.............XX",
		"##..............G####.............XX",
		"##..............G####.............XX",
		"XXXXXXXXXXXX^^^^XXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [8, 2.6]
		},
		{
			"type": "spawn",
			"at": [9.4, 2.6]
		},
		{
			"type": "spawn",
			"at": [10.8, 2.6]
		},
		{
			"type": "spawn",
			"at": [4, 2.6]
		},
		{
			"type": "exit",
			"at": [32, 3.5]
		},
		{
			"type": "button",
			"id": "button",
			"at": [6, 3.2],
			"seconds": 4
		},
		{
			"type": "door",
			"id": "door",
			"at": [28.5, 3.5],
			"inputs": ["button"]
		},
		{
			"type": "sign",
			"at": [12.6, 6.4],
			"text": "Glass stops shots",
			"size": .5
		},
		{
			"type": "sign",
			"at": [26, 10.8],
			"text": "Grating does not",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/basics/greenhouse.ts
var ROOF = area(20, 9, 29, 14);
var INSIDE = area(21, 2, 28, 8);
var BUTTON = vec(6, 3.2);
var route$3 = [
	fireAt("a", vec(2, 3)),
	fireAt("b", vec(21.5, 14)),
	walkThrough("left", ROOF),
	walkTo(25),
	fireAt("b", vec(21, 3.2)),
	walkTo(6.5),
	press(BUTTON, isOn("button")),
	walkThrough("left", INSIDE),
	walkThrough("right", area(30, 2, 34, 5))
];
var greenhouse = {
	id: "greenhouse",
	level: loadLevel(greenhouse_default),
	story: "None of these plants is the fern. Do not water them. They will only come to expect it.",
	isTeaching: true,
	solution: [route$3]
};
var loose_ends_default = {
	format: 1,
	name: "Loose ends",
	goal: "Fire one portal where you are, and the other where you want to be.",
	hints: ["From the ledge you can see a new panel. Keep the portal that you came out of, and move the other."],
	par: {
		"seconds": 11,
		"portals": 3
	},
	hour: 9.5,
	sky: true,
	rows: [
		"XXXXXXXXXXXXXXXGGGGGXXXXXXXXXX",
		"XXXXXXXXXXXXXXXGGGGGXXXXXXXXXX",
		"XXX#p.................QXXXXXXX",
		"XX#p...................QXXXXXX",
		"XXp.....................QXXXXX",
		"XX.......................QXXXX",
		"XX........................QXXX",
		"XX.........................QXX",
		"XX..........................XX",
		"XXXXXXXXXXXXXXXX............##",
		"XXXXXXXXXXXX###P............##",
		"XXXP........................##",
		"XXP......................XXXXX",
		"XX.......................XXXXX",
		"##.......................XXXXX",
		"##......................DXXXXX",
		"##.....................DXXXXXX",
		"XXXXXXXXXXXX###XXXXXXXXXXXXXXX",
		"XXXXXXXXXXXX###XXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [8, 2.6]
		},
		{
			"type": "spawn",
			"at": [9.5, 2.6]
		},
		{
			"type": "spawn",
			"at": [6.5, 2.6]
		},
		{
			"type": "spawn",
			"at": [11, 2.6]
		},
		{
			"type": "exit",
			"at": [11.5, 11.5]
		},
		{
			"type": "sign",
			"at": [5.2, 4.4],
			"text": "One end here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [24.6, 10],
			"text": "The other here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [20.3, 5.4],
			"text": "Only white panels take portals",
			"size": .5
		},
		{
			"type": "sign",
			"at": [13.5, 6.8],
			"text": "Just for fun",
			"size": .4
		},
		{
			"type": "sign",
			"at": [11, 15.4],
			"text": "Then move just one end",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/basics/loose-ends.ts
var LEDGE$4 = area(25, 7, 28, 10);
var LOFT$1 = area(2, 10, 16, 17);
var route$2 = [
	fireAt("a", vec(2, 3)),
	fireAt("b", vec(28, 8.4)),
	walkThrough("left", LEDGE$4),
	walkTo(26.5),
	fireAt("a", vec(3.7, 15.7)),
	walkThrough("right", LOFT$1),
	walkTo(11.5)
];
var looseEnds = {
	id: "loose-ends",
	level: loadLevel(loose_ends_default),
	story: "Some robots would have used the door. Please take these two holes instead.",
	isTeaching: true,
	solution: [route$2]
};
var strike_default = {
	format: 1,
	name: "Strike",
	goal: "The gap is too wide to jump. Fall a long way into one portal, and fly out of the other.",
	hints: ["Shoot through the board at the floor far below, put the other end high on the wall, and step off."],
	par: {
		"seconds": 11,
		"portals": 2
	},
	hour: 15,
	sky: true,
	rows: [
		"XXXXXXXXXXXGGGGGGXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXGGGGGGXXXXXXXXXXXXXXXXXXXXX",
		"XX......................QXXXXXXXXXXXXX",
		"##.......................QXXXXXXXXXXXX",
		"##........................QXXXXXXXXXXX",
		"##.........................QXXXXXXXXXX",
		"XX..........................QXXXXXXXXX",
		"XX...........................QXXXXXXXX",
		"XX............................QXXXXXXX",
		"XX.............................QXXXXXX",
		"XX..======......................QXXXXX",
		"XX..................................XX",
		"XX..................................XX",
		"XX..................................XX",
		"XX..................................XX",
		"XX..................................XX",
		"XX...................XXXXXXXXXXXX...XX",
		"XX...................XXXXXXXXXXXXXXXXX",
		"XX...................XXXXXXXXXXXXXXXXX",
		"XX.......DXXB........XXXXXXXXXXXXXXXXX",
		"XX......DXXXXB.......XXXXXXXXXXXXXXXXX",
		"XX.....DXXXXXXB......XXXXXXXXXXXXXXXXX",
		"XX##XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XX##XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [6.6, 14.6]
		},
		{
			"type": "spawn",
			"at": [7.9, 14.6]
		},
		{
			"type": "spawn",
			"at": [5.3, 14.6]
		},
		{
			"type": "spawn",
			"at": [9.2, 14.6]
		},
		{
			"type": "exit",
			"at": [31, 9.5]
		},
		{
			"type": "pair",
			"id": "way-back",
			"a": {
				"at": [21, 3],
				"facing": 180
			},
			"b": {
				"at": [7.5, 22],
				"facing": 270
			}
		},
		{
			"type": "cube",
			"at": [24.2, 8.4],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [25.1, 8.4],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [26, 8.4],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [26.9, 8.4],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [24.65, 9.21],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [25.55, 9.21],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [26.45, 9.21],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [25.1, 10.02],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [26, 10.02],
			"mass": 1
		},
		{
			"type": "cube",
			"at": [25.55, 10.83],
			"mass": 1
		},
		{
			"type": "sign",
			"at": [4.2, 3.4],
			"text": "Fall in here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [4.4, 19.5],
			"text": "Fly out here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [16, 16],
			"text": "Speed in is speed out"
		},
		{
			"type": "sign",
			"at": [18.4, 4.4],
			"text": "Way back",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/basics/strike.ts
var PIT_FLOOR$1 = vec(3, 2);
var LANE = area(21, 7, 36, 13);
var route$1 = [
	fireAt("b", vec(2, 19.5)),
	fireAt("a", PIT_FLOOR$1),
	dropAt(PIT_FLOOR$1.x, LANE),
	walkTo(31)
];
var strike = {
	id: "strike",
	level: loadLevel(strike_default),
	story: "In twenty metres, keep falling.",
	isTeaching: true,
	solution: [route$1]
};
var you_again_default = {
	format: 1,
	name: "You again",
	goal: "Find your way to the exit. What goes in one portal comes out of the other.",
	hints: ["The hall only leads back into itself. Drop through its floor, and climb the steps."],
	par: {
		"seconds": 9,
		"portals": 0
	},
	hour: 8,
	sky: true,
	guns: [{ "fires": "none" }],
	rows: [
		"XXXXXXXXXXXGGGGXXXXXXXXXXX",
		"XXXXXXXXXXXGGGGXXXXXXXXXXX",
		"XXXXXXXXXX.........XXXXXXX",
		"XXXXXXXXXX.........XXXXXXX",
		"XXXXXXXXXX.........XXXXXXX",
		"XXXXXXXXXXX..XXXXXXXXXXXXX",
		"XXXXXXXXXXX..XXXXXXXXXXXXX",
		"XXXXXXXXXXX..XXXXXXXXXXXXX",
		"XXXXXXXXXXX..XXXXXXXXXXXXX",
		"XXXXP....G............XXXX",
		"XXXP.....G............XXXX",
		"XXX......G............XXXX",
		"XXX......G.........XXXXXXX",
		"XXX......G......XXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [16.4, 11.6]
		},
		{
			"type": "spawn",
			"at": [15.1, 11.6]
		},
		{
			"type": "spawn",
			"at": [13.8, 11.6]
		},
		{
			"type": "spawn",
			"at": [17.7, 11.6]
		},
		{
			"type": "exit",
			"at": [6.8, 3.5]
		},
		{
			"type": "pair",
			"id": "hall",
			"a": {
				"at": [19, 12],
				"facing": 180
			},
			"b": {
				"at": [10, 12],
				"facing": 0
			}
		},
		{
			"type": "pair",
			"id": "way-out",
			"a": {
				"at": [22, 5],
				"facing": 180
			},
			"b": {
				"at": [3, 3],
				"facing": 0
			},
			"tint": "#9be8b4"
		},
		{
			"type": "sign",
			"at": [13.1, 13],
			"text": "Who is that ahead?",
			"size": .5
		},
		{
			"type": "sign",
			"at": [12, 10],
			"text": "Stop",
			"size": .4
		},
		{
			"type": "sign",
			"at": [12, 9.4],
			"text": "to drop",
			"size": .4
		},
		{
			"type": "sign",
			"at": [16, 5.8],
			"text": "Go right to get left",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/basics/you-again.ts
var GALLERY = area(10, 2, 22, 7);
var EXIT_ROOM$1 = area(3, 2, 9, 7);
var route = [
	walkThrough("right", hasCrossed("me", 1)),
	dropAt(12, GALLERY),
	jumpOnto(vec(17, 3)),
	jumpOnto(vec(20, 4)),
	walkThrough("right", EXIT_ROOM$1),
	walkTo(6.8)
];
// ../../packages/campaign/src/chambers/basics/index.ts
var basics = {
	id: "basics",
	title: "First steps",
	place: "The greenhouse, 4 m from the fern",
	chambers: [
		{
			id: "you-again",
			level: loadLevel(you_again_default),
			story: "One errand today: water the fern. It is four metres away. I have found a faster route.",
			isTeaching: true,
			solution: [route]
		},
		looseEnds,
		doubleDuty,
		greenhouse,
		strike,
		acceptableLosses
	]
};
var after_you_default = {
	format: 1,
	name: "After you",
	goal: "Open a trapdoor for your partner, who then brings you down by portal. Then swap.",
	hints: ["Before you drop through a trapdoor, leave one portal where your partner can reach it. Fire the other from below."],
	par: {
		"seconds": 33,
		"portals": 6
	},
	theme: "foundry",
	hour: 15.5,
	rows: [
		"XX##############XXXX##########XX",
		"#p..............XX#p..........q#",
		"#...............X#p............#",
		"#...............X#.............#",
		"#...............X#.............#",
		"###########XX...XX.........====X",
		"XXXX########X...XP.............#",
		"XXXX...........................#",
		"XXXX...........................#",
		"XXXX...........................#",
		"XXXX...........................#",
		"XXXX...X==XXXXXXXXXXXXX#########",
		"XXXX...X==X#################XXXX",
		"XXXP.........................#XX",
		"XXX..........................#XX",
		"XXX..........................#XX",
		"XXXB.........................#XX",
		"XXXXXXXXXXXXXXX###############XX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [6.5, 13.6]
		},
		{
			"type": "spawn",
			"at": [9.5, 13.6]
		},
		{
			"type": "spawn",
			"at": [8, 13.6]
		},
		{
			"type": "spawn",
			"at": [11, 13.6]
		},
		{
			"type": "exit",
			"at": [27.5, 2.5]
		},
		{
			"type": "plate",
			"id": "first-plate",
			"at": [2.5, 13],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "second-plate",
			"at": [29.5, 13],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "first-trapdoor",
			"at": [14.5, 12.7],
			"slides": 0,
			"inputs": ["first-plate"]
		},
		{
			"type": "door",
			"id": "second-trapdoor",
			"at": [5.5, 6.7],
			"slides": 180,
			"inputs": ["second-plate"]
		},
		{
			"type": "sign",
			"at": [8.5, 16.1],
			"text": "Leave one portal behind",
			"size": .5
		},
		{
			"type": "sign",
			"at": [23, 12.4],
			"text": "Now swap",
			"size": .5
		},
		{
			"type": "sign",
			"at": [11, 3.6],
			"text": "Way back: aim up the grating",
			"size": .4
		}
	]
};
// ../../packages/campaign/src/chambers/cubes/after-you.ts
var FIRST_TRAPDOOR = area(13, 13, 16, 15);
var LANDING$3 = area(4, 7, 31, 11);
var SHELF = area(27, 13, 31, 17);
var CELLAR$2 = area(3, 1, 29, 5);
var ATTIC_WALL$1 = vec(1, 14);
var LANDING_CEILING = vec(10.5, 11);
var LANDING_FLOOR = vec(25.5, 7);
var CELLAR_CEILING = vec(22, 5);
var firstHolder = [
	waitUntil(partnerIsIn(FIRST_TRAPDOOR)),
	walkTo(3),
	waitUntil(partnerHasPair(ATTIC_WALL$1, LANDING_CEILING)),
	walkThrough("left", LANDING$3),
	waitUntil(partnerIsIn(SHELF)),
	walkTo(22),
	fireAt("a", LANDING_FLOOR),
	dropAt(5.5, CELLAR$2),
	walkTo(19),
	fireAt("b", CELLAR_CEILING),
	waitUntil(partnerIsIn(CELLAR$2)),
	walkTo(26.7)
];
var secondHolder = [
	fireAt("a", ATTIC_WALL$1),
	dropAt(14.5, LANDING$3),
	fireAt("b", LANDING_CEILING),
	waitUntil(partnerIsIn(LANDING$3)),
	walkTo(23),
	fireAt("a", vec(31, 14.5)),
	fireAt("b", vec(31, 8)),
	walkThrough("right", SHELF),
	walkTo(29),
	waitUntil(partnerHasPair(LANDING_FLOOR, CELLAR_CEILING)),
	dropAt(LANDING_FLOOR.x, CELLAR$2),
	walkTo(28.2)
];
var afterYou = {
	id: "after-you",
	level: loadLevel(after_you_default),
	story: "Each of you has been told that you are in charge.",
	solution: [firstHolder, secondHolder]
};
var jackpot_default = {
	format: 1,
	name: "Jackpot",
	goal: "Load the scale with 330 kg. Each ball weighs 40.",
	hints: ["Each plate clears the way for the other robot. When the balls run out, look for something else that weighs 70 kg."],
	par: {
		"seconds": 24,
		"portals": 4
	},
	theme: "foundry",
	hour: 17.75,
	rows: [
		"XXXXXXXXXXXX##XXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXX##XXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXP.=..QXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXP..=...QXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXP...=....QXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXX....=.....QXXXXXXXXXXXXXXXXXXXXXX",
		"XXXP.......XB.............XXXXXXXXXXXXXX",
		"XXP........XXB............X........QXXXX",
		"XX.........XXXB...........X.........QXXX",
		"XX.........XXXX>>>>>>>>>..G..........QXX",
		"XX.............XXXXXXXXX..G...........XX",
		"XX.............XXXXXXXXX..G...........XX",
		"XX.............GG....GGG..............XX",
		"XX.............GG....GGG..............XX",
		"XX..==XXXXXXXXXXX....XXX..XXXXXXX====XXX",
		"XX..==XXXXXXXXXXX....XXX##XXXXXXX....XXX",
		"XX##XXXXXXXXXXXXX....XXX##XXXXXXX....XXX",
		"XX##XXXXXXXXXXXXX....XXXXXXXXXXXX....XXX",
		"XXXXXXXXXXXXXXXXX....XX..............XXX",
		"XXXXXXXXXXP...........X..............##X",
		"XXXXXXXXXP...........................##X",
		"XXXXXXXXX............................##X",
		"XXXXXXXXX............................XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [7.5, 11.6]
		},
		{
			"type": "spawn",
			"at": [31.8, 11.6]
		},
		{
			"type": "spawn",
			"at": [9, 11.6]
		},
		{
			"type": "spawn",
			"at": [36.5, 11.6]
		},
		{
			"type": "exit",
			"at": [14.5, 3.5]
		},
		{
			"type": "ball",
			"id": "ball-1",
			"at": [2.45, 9.4],
			"mass": 40,
			"restitution": .1
		},
		{
			"type": "ball",
			"id": "ball-2",
			"at": [3.3, 9.4],
			"mass": 40,
			"restitution": .1
		},
		{
			"type": "ball",
			"id": "ball-3",
			"at": [2.85, 10.2],
			"mass": 40,
			"restitution": .1
		},
		{
			"type": "ball",
			"id": "ball-4",
			"at": [2.85, 12],
			"mass": 40,
			"restitution": .1
		},
		{
			"type": "ball",
			"id": "ball-5",
			"at": [3.2, 14],
			"mass": 40,
			"restitution": .1
		},
		{
			"type": "dispenser",
			"at": [3.2, 15.5],
			"item": "ball-1"
		},
		{
			"type": "dispenser",
			"at": [3.2, 15.5],
			"item": "ball-2"
		},
		{
			"type": "dispenser",
			"at": [3.2, 15.5],
			"item": "ball-3"
		},
		{
			"type": "dispenser",
			"at": [3.2, 15.5],
			"item": "ball-4"
		},
		{
			"type": "dispenser",
			"at": [3.2, 15.5],
			"item": "ball-5"
		},
		{
			"type": "plate",
			"id": "west-plate",
			"at": [12.5, 11],
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "shutter",
			"at": [35, 9.3],
			"length": 4,
			"slides": 180,
			"inputs": ["west-plate"]
		},
		{
			"type": "plate",
			"id": "east-plate",
			"at": [29.5, 11],
			"needs": "robot"
		},
		{
			"type": "not",
			"id": "unattended",
			"at": [29.5, 16.5],
			"inputs": ["east-plate"]
		},
		{
			"type": "fizzler",
			"at": [21, 17.5],
			"inputs": ["unattended"]
		},
		{
			"type": "plate",
			"id": "scale",
			"at": [30, 2],
			"width": 14,
			"leastMass": 330
		},
		{
			"type": "latch",
			"id": "paid",
			"at": [25.5, 5.5],
			"inputs": ["scale"]
		},
		{
			"type": "door",
			"id": "gate",
			"at": [22.5, 3.5],
			"inputs": ["paid"]
		},
		{
			"type": "door",
			"id": "hatch",
			"at": [19, 6.5],
			"length": 4,
			"slides": 180,
			"inputs": ["paid"]
		},
		{
			"type": "ball",
			"at": [17.5, 7.15],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [18.4, 7.15],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [19.3, 7.15],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [20.2, 7.15],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [17.8, 7.85],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [18.7, 7.85],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [19.6, 7.85],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [20.5, 7.85],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [17.5, 8.55],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [18.4, 8.55],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [19.3, 8.55],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "ball",
			"at": [20.2, 8.55],
			"mass": .2,
			"restitution": .8,
			"size": .6
		},
		{
			"type": "sign",
			"at": [31, 5.4],
			"text": "330 kg pays out"
		},
		{
			"type": "sign",
			"at": [19, 11.6],
			"text": "Jackpot",
			"size": .7
		}
	]
};
// ../../packages/campaign/src/chambers/cubes/jackpot.ts
var CHUTE = area(12, 16, 26, 23);
var SCALE = area(23, 2, 37, 7);
var WEST_HOPPER = vec(3, 9);
var CHUTE_CEILING = vec(13, 23);
var EAST_HOPPER = vec(25, 10);
var SCALE_WALL = vec(37, 4.5);
var ballsAreWeighed = all(...[
	1,
	2,
	3,
	4,
	5
].map((ball) => isIn(`ball-${ball}`, SCALE)));
var sender$2 = [
	walkTo(12.5),
	waitUntil(hasPortal("partner", "b", SCALE_WALL)),
	walkTo(6.5),
	fireAt("b", CHUTE_CEILING),
	walkTo(5),
	waitUntil(isOn("east-plate")),
	fireAt("a", WEST_HOPPER),
	waitUntil(ballsAreWeighed),
	dropAt(WEST_HOPPER.x, isIn("me", CHUTE)),
	dropAt(EAST_HOPPER.x, isOn("paid")),
	walkTo(15.4)
];
var catcher$1 = [
	walkTo(34.5),
	fireWhenClear("b", SCALE_WALL),
	walkTo(26.2),
	fireAt("a", EAST_HOPPER),
	walkTo(29.5),
	waitUntil(ballsAreWeighed),
	dropAt(EAST_HOPPER.x, isOn("paid")),
	walkTo(13.8)
];
var jackpot = {
	id: "jackpot",
	level: loadLevel(jackpot_default),
	story: "The can is ready. It weighs 330 kg, so I have had it sent on ahead.",
	solution: [sender$2, catcher$1]
};
var on_three_default = {
	format: 1,
	name: "On three",
	goal: "Get one robot onto each balcony, and press both buttons within a second.",
	hints: ["You can only ride your partner’s portals. The first to ride should leave one of their own in the cellar."],
	par: {
		"seconds": 32,
		"portals": 4
	},
	theme: "foundry",
	hour: 17.25,
	sky: true,
	rows: [
		"XXXXXXXXXXXXXXXXXXXGGXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXP..QXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXP....QXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXP......QXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXP........QXXXXXXXXXXXXXXX",
		"XXXP................................QXXX",
		"XXP..................................QXX",
		"XX....................................XX",
		"##....................................##",
		"##....................................##",
		"##....................................##",
		"XX==========................==========XX",
		"XX....................................XX",
		"XX.............XXXXXXXXXX.............XX",
		"XX....................................XX",
		"XX....................................XX",
		"XX....................................XX",
		"XX...XXXXXXXXXXXXXX==XXXXXXXXXXXXXX...XX",
		"XX...XXXXXXXXXXXXXX==XXXXXXXXXXXXXX...XX",
		"XX........................XXXXX.......XX",
		"XXB.......................XXXXX.......XX",
		"XXXB......................XXXXX.......XX",
		"XXXXXXXXXXXXXXXXX######XXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXX######XXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [16, 7.6]
		},
		{
			"type": "spawn",
			"at": [11, 7.6]
		},
		{
			"type": "spawn",
			"at": [23, 7.6]
		},
		{
			"type": "spawn",
			"at": [25, 7.6]
		},
		{
			"type": "exit",
			"at": [32.5, 3.5]
		},
		{
			"type": "fizzler",
			"at": [3.5, 6],
			"angle": 0
		},
		{
			"type": "pair",
			"id": "way-back",
			"a": {
				"at": [26, 3],
				"facing": 180
			},
			"b": {
				"at": [26.5, 19],
				"facing": 270
			}
		},
		{
			"type": "button",
			"id": "west",
			"at": [10.5, 14.2],
			"seconds": 1
		},
		{
			"type": "button",
			"id": "east",
			"at": [29.5, 14.2],
			"seconds": 1
		},
		{
			"type": "all",
			"id": "both",
			"at": [20, 14.2],
			"inputs": ["west", "east"]
		},
		{
			"type": "latch",
			"id": "kept",
			"at": [30, 9.5],
			"inputs": ["both"]
		},
		{
			"type": "door",
			"id": "trapdoor",
			"at": [36.5, 6.7],
			"slides": 180,
			"inputs": ["kept"]
		},
		{
			"type": "sign",
			"at": [20, 18],
			"text": "One, two, three",
			"size": .7
		},
		{
			"type": "sign",
			"at": [4.4, 8.2],
			"text": "Way down",
			"size": .4
		},
		{
			"type": "sign",
			"at": [24, 4.3],
			"text": "Way back",
			"size": .4
		},
		{
			"type": "sign",
			"at": [11.5, 3.8],
			"text": "Think of the one who follows",
			"size": .45
		}
	]
};
// ../../packages/campaign/src/chambers/cubes/on-three.ts
var CELLAR$1 = area(2, 2, 26, 5);
var WEST_BALCONY = area(2, 13, 12, 17);
var EAST_BALCONY = area(28, 13, 38, 17);
var AT_WEST_BUTTON = area(9, 13, 12, 15);
var AT_EAST_BUTTON = area(28, 13, 31, 15);
var YARD$2 = area(5, 7, 38, 9);
var EXIT_ROOM = area(31, 2, 38, 6);
var UNDER_GRATING = vec(20.5, 2);
var BESIDE_IT = vec(18, 2);
var WEST_WALL$1 = vec(2, 14.3);
var EAST_WALL$1 = vec(38, 14.3);
var ferryman = [
	walkTo(20.3),
	fireAt("a", UNDER_GRATING),
	walkTo(28),
	fireAt("b", EAST_WALL$1),
	walkTo(8),
	waitUntil(partnerHasPair(BESIDE_IT, WEST_WALL$1)),
	dropAt(3.5, CELLAR$1),
	dropAt(BESIDE_IT.x, WEST_BALCONY),
	walkTo(10),
	waitUntil(partnerIsIn(AT_EAST_BUTTON)),
	press(vec(10.5, 14.2), isOn("kept")),
	dropAt(13, YARD$2),
	dropAt(36.5, EXIT_ROOM),
	walkTo(33.4)
];
var passenger = [
	dropAt(3.5, CELLAR$1),
	walkTo(15.5),
	fireAt("a", BESIDE_IT),
	waitUntil(partnerHasPair(UNDER_GRATING, EAST_WALL$1)),
	dropAt(UNDER_GRATING.x, EAST_BALCONY),
	walkTo(30),
	fireAt("b", WEST_WALL$1),
	waitUntil(partnerIsIn(AT_WEST_BUTTON)),
	press(vec(29.5, 14.2), isOn("kept")),
	dropAt(27, YARD$2),
	dropAt(36.5, EXIT_ROOM),
	walkTo(31.8)
];
var onThree = {
	id: "on-three",
	level: loadLevel(on_three_default),
	story: "The order for the can needs two signatures, at the same moment, on different balconies.",
	solution: [ferryman, passenger]
};
var rush_hour_default = {
	format: 1,
	name: "Rush hour",
	goal: "The cube opens each door as it passes. Keep it passing.",
	hints: ["Join the two ends of the belt. Whoever keeps that pair open must stay clear of the fizzler until the other can take over."],
	par: {
		"seconds": 44,
		"portals": 4
	},
	theme: "foundry",
	hour: 16.5,
	sky: true,
	rows: [
		"XXXXXXXGGGGXXXXXXXXXXGGGGXXXXXXX",
		"XXXXXXXGGGGXXXXXXXXXXGGGGXXXXXXX",
		"XXXP.........QXXXXP.........QXXX",
		"XXP...........QXXP...........QXX",
		"XX.............==.............XX",
		"XX.............==.............XX",
		"XX.............==.............XX",
		"XXXX========================XXXX",
		"XX##........................##XX",
		"XX##........................##XX",
		"XXXX<<<<<<<<<<<<<<<<<<<<<<<<XXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XX............................XX",
		"XX............................XX",
		"XX............................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [9, 10.6]
		},
		{
			"type": "spawn",
			"at": [6, 10.6]
		},
		{
			"type": "spawn",
			"at": [11, 10.6]
		},
		{
			"type": "spawn",
			"at": [13, 10.6]
		},
		{
			"type": "exit",
			"at": [20.5, 11.5]
		},
		{
			"type": "cube",
			"id": "cube",
			"at": [27, 7.4]
		},
		{
			"type": "pair",
			"id": "way-down",
			"a": {
				"at": [2, 11],
				"facing": 0
			},
			"b": {
				"at": [2, 3],
				"facing": 0
			},
			"tint": "#ffcc88"
		},
		{
			"type": "pair",
			"id": "way-up",
			"a": {
				"at": [30, 3],
				"facing": 180
			},
			"b": {
				"at": [30, 11],
				"facing": 180
			},
			"tint": "#9be8b4"
		},
		{
			"type": "fizzler",
			"at": [5.5, 3.5]
		},
		{
			"type": "plate",
			"id": "first-plate",
			"at": [10.5, 7],
			"width": 5
		},
		{
			"type": "door",
			"id": "first-door",
			"at": [10.5, 3.5],
			"inputs": ["first-plate", "way-back"]
		},
		{
			"type": "plate",
			"id": "second-plate",
			"at": [16.5, 7],
			"width": 5
		},
		{
			"type": "door",
			"id": "second-door",
			"at": [16.5, 3.5],
			"inputs": ["second-plate"]
		},
		{
			"type": "plate",
			"id": "third-plate",
			"at": [22.5, 7],
			"width": 5
		},
		{
			"type": "door",
			"id": "third-door",
			"at": [22.5, 3.5],
			"inputs": ["third-plate"]
		},
		{
			"type": "button",
			"id": "way-back",
			"at": [13, 3.2],
			"seconds": 2
		},
		{
			"type": "sign",
			"at": [14.8, 4.2],
			"text": "Way back",
			"size": .4
		},
		{
			"type": "sign",
			"at": [9, 13.6],
			"text": "One goes, one stays",
			"size": .5
		},
		{
			"type": "sign",
			"at": [23, 13.9],
			"text": "Now swap",
			"size": .5
		},
		{
			"type": "sign",
			"at": [3.9, 12.2],
			"text": "Way down",
			"size": .4
		},
		{
			"type": "sign",
			"at": [28.3, 4.4],
			"text": "Way up",
			"size": .4
		}
	]
};
// ../../packages/campaign/src/chambers/cubes/rush-hour.ts
var TUNNEL = area(2, 2, 30, 5);
var FAR_SIDE$2 = area(17, 10, 30, 15);
var BELT_END = vec(4, 8);
var BELT_START = vec(28, 8);
var loopTheBelt = [fireAt("a", BELT_END), fireAt("b", BELT_START)];
var runTheDoors = [
	walkThrough("left", TUNNEL),
	walkTo(9),
	briskly(waitUntil(isOn("first-plate"))),
	walkTo(15),
	briskly(waitUntil(isOn("second-plate"))),
	walkTo(21),
	briskly(waitUntil(isOn("third-plate"))),
	walkThrough("right", FAR_SIDE$2)
];
var stayer = [
	...loopTheBelt,
	waitUntil(partnerIsIn(FAR_SIDE$2)),
	...runTheDoors,
	walkTo(21.4)
];
var runner = [
	...runTheDoors,
	walkTo(19.8),
	waitUntil(not(partnerHasPair(BELT_END, BELT_START))),
	...loopTheBelt
];
var rushHour = {
	id: "rush-hour",
	level: loadLevel(rush_hour_default),
	story: "Heavy traffic ahead. It is one cube.",
	solution: [stayer, runner]
};
var top_shelf_default = {
	format: 1,
	name: "Top shelf",
	goal: "Fetch the cube from upstairs, leave it on the right-hand plate, and meet at the exit.",
	hints: ["Shots pass through grating. One of you holds the left plate while the other portals upstairs for the cube."],
	par: {
		"seconds": 28,
		"portals": 4
	},
	theme: "foundry",
	hour: 14,
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXP..QXXXXXXXXXXXXXXXXP..QXX",
		"XP....QXXXXXXXXXXXXXXP....QX",
		"#............XX............#",
		"#............XX............#",
		"#............XX............#",
		"X======XXXXXXXXXXXXXX======X",
		"#......Q############P......#",
		"#..........................#",
		"#..........................#",
		"#..........................#",
		"#..........................#",
		"#..........................#",
		"#..........................#",
		"#..........................#",
		"############################"
	],
	elements: [
		{
			"type": "spawn",
			"at": [12, 1.6]
		},
		{
			"type": "spawn",
			"at": [16, 1.6]
		},
		{
			"type": "spawn",
			"at": [9, 1.6]
		},
		{
			"type": "spawn",
			"at": [19, 1.6]
		},
		{
			"type": "exit",
			"at": [16.5, 11.5]
		},
		{
			"type": "cube",
			"id": "cube",
			"at": [12, 10.4]
		},
		{
			"type": "plate",
			"id": "closet-plate",
			"at": [3, 1],
			"width": 4,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "closet-release",
			"at": [8.5, 10],
			"width": 1,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "exit-plate",
			"at": [25, 1],
			"width": 4
		},
		{
			"type": "door",
			"id": "closet-door",
			"at": [7.5, 11.5],
			"inputs": ["closet-plate", "closet-release"]
		},
		{
			"type": "door",
			"id": "exit-door",
			"at": [20.5, 11.5],
			"inputs": ["exit-plate"]
		},
		{
			"type": "sign",
			"at": [14, 4.4],
			"text": "In one portal, out of the other",
			"size": .5
		},
		{
			"type": "sign",
			"at": [4, 3.8],
			"text": "One robot here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [24, 3.8],
			"text": "The cube here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [3.7, 7.4],
			"text": "Shots pass grating",
			"size": .45
		}
	]
};
// ../../packages/campaign/src/chambers/cubes/top-shelf.ts
var HALL$1 = area(1, 1, 27, 9);
var UPSTAIRS = area(1, 10, 27, 15);
var EXIT_PLATE = area(23, 1, 27, 2);
var holder = [
	walkTo(3.5),
	waitUntil(isLeftIn("cube", EXIT_PLATE)),
	walkTo(8),
	fireAt("b", vec(27, 11.5)),
	fireAt("a", vec(1, 2)),
	walkThrough("left", UPSTAIRS),
	walkTo(15.8)
];
var fetcher$1 = [
	waitUntil(isOn("closet-plate")),
	fireAt("a", vec(1, 11.5)),
	fireAt("b", vec(27, 2)),
	walkThrough("right", UPSTAIRS),
	walkTo(10.4),
	grab("cube"),
	walkThrough("left", HALL$1),
	walkTo(22.6),
	drop("right"),
	walkTo(12),
	waitUntil(partnerIsIn(UPSTAIRS)),
	walkThrough("left", UPSTAIRS),
	walkTo(17.3)
];
// ../../packages/campaign/src/chambers/cubes/index.ts
var cubes = {
	id: "cubes",
	title: "Portals and cubes",
	place: "The foundry, 12 km from the fern",
	chambers: [
		{
			id: "top-shelf",
			level: loadLevel(top_shelf_default),
			story: "Two robots, one fern, no watering can. This foundry can make one. It is barely a detour.",
			isTeaching: true,
			solution: [holder, fetcher$1]
		},
		afterYou,
		rushHour,
		onThree,
		jackpot
	]
};
var extension_lead_default = {
	format: 1,
	name: "Extension lead",
	goal: "Grab the cable at one frame’s plug, and carry it to another’s. The two become one door.",
	hints: ["Take the cable along for the ride. If a cable cannot get to a frame, perhaps that frame’s own cable can get out."],
	par: {
		"seconds": 31,
		"portals": 0
	},
	theme: "rooftops",
	hour: 17.25,
	sky: true,
	guns: [{ "fires": "none" }],
	rows: [
		"XXXXXXXXXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXX",
		"XXXXXP.................QXXXXXXXXXXXXXXXX",
		"XXXXP...................QXXXXXXXXXXXXXXX",
		"XXXP.....................QXXXXXXXXXXXXXX",
		"XXP.......................XXXXXXXXXXXXXX",
		"XX....................................XX",
		"XX....................................XX",
		"XX....................................XX",
		"XX....................................XX",
		"XXXXXXXXXX................XX..XXXXXXXXXX",
		"XXXXXXXXXX................XX..XXXXXXXXXX",
		"XXXXXXXXXX................XX..XXXXXXXXXX",
		"XXXXXXXXXX................XX..XXXXXXXXXX",
		"XXXXXXXXXX....................XXXXXXXXXX",
		"XXXXXXXXXX...................DXXXXXXXXXX",
		"XXXXXXXXXX..................DXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [19, 2.6]
		},
		{
			"type": "spawn",
			"at": [13.5, 2.6]
		},
		{
			"type": "spawn",
			"at": [20.5, 2.6]
		},
		{
			"type": "spawn",
			"at": [24.5, 2.6]
		},
		{
			"type": "exit",
			"at": [33.5, 10.5]
		},
		{
			"type": "frame",
			"id": "hall",
			"at": [10, 3],
			"facing": 0
		},
		{
			"type": "frame",
			"id": "loft",
			"at": [2, 10],
			"facing": 0
		},
		{
			"type": "frame",
			"id": "porch",
			"at": [38, 10],
			"facing": 180
		},
		{
			"type": "plate",
			"id": "pad-plate",
			"at": [22.5, 2],
			"needs": "robot"
		},
		{
			"type": "launcher",
			"at": [16, 2],
			"velocity": [-6, 19],
			"inputs": ["pad-plate"]
		},
		{
			"type": "plate",
			"id": "bridge-plate",
			"at": [6.5, 9],
			"needs": "robot"
		},
		{
			"type": "bridge",
			"at": [10, 8.7],
			"facing": 0,
			"inputs": ["bridge-plate"]
		},
		{
			"type": "fizzler",
			"at": [26.5, 11],
			"length": 4
		},
		{
			"type": "sign",
			"at": [14.2, 6.6],
			"text": "Grab a plug to take its cable",
			"size": .5
		},
		{
			"type": "sign",
			"at": [7.6, 13.3],
			"text": "Grab again to plug it in",
			"size": .5
		},
		{
			"type": "sign",
			"at": [23, 11.4],
			"text": "Fizzlers take cables",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/frames/extension-lead.ts
var LOFT = area(2, 9, 10, 13);
var PORCH = area(30, 9, 38, 13);
var fetcher = [
	walkTo(22.5),
	waitUntil(isLinked("hall", "loft")),
	walkThrough("left", LOFT),
	walkTo(3),
	waitUntil(isOn("bridge-plate")),
	jumpAcross(4, 9.3),
	walkTo(26.8),
	jumpAcross(27.8, 33.5),
	press("porch"),
	dropAt(29, area(26, 2, 30, 5)),
	link("porch", "hall"),
	walkThrough("left", PORCH),
	walkTo(32.6)
];
var flier = [
	press("hall"),
	dropAt(16, LOFT),
	link("hall", "loft"),
	walkTo(6.5),
	waitUntil(isLinked("porch", "hall")),
	dropAt(13, area(10, 2, 26, 5)),
	waitUntil(partnerIsIn(area(30, 9, 33, 13))),
	walkThrough("left", PORCH),
	walkTo(34.3)
];
var extensionLead = {
	id: "extension-lead",
	level: loadLevel(extension_lead_default),
	story: "Nearly home. No can, no water. I apologise for the rain, which is not on the route.",
	isTeaching: true,
	solution: [fetcher, flier]
};
var multi_storey_default = {
	format: 1,
	name: "Multi-storey",
	goal: "One light bridge, and a long way up.",
	hints: ["A is higher than B, so a loop through them climbs. The other shaft steps down, unless you cross it backwards."],
	par: {
		"seconds": 60,
		"portals": 0
	},
	theme: "rooftops",
	hour: 23,
	sky: true,
	guns: [{ "fires": "none" }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXGGGXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXGGGXXXXXXX",
		"XXXP..........QXXXXXXXXXP.......QXXX",
		"XXP............QXX...............QXX",
		"XX..............XX................XX",
		"XX..............XX................XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XX..............XXXXXXXX..........XX",
		"XXXXXXXXXXXX....XXXXXXXX..........XX",
		"XXXXXXXXXXXXXXXXXXXXXXXX..........XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [5, 3.6]
		},
		{
			"type": "spawn",
			"at": [11.3, 3.6]
		},
		{
			"type": "spawn",
			"at": [7.3, 3.6]
		},
		{
			"type": "spawn",
			"at": [9.1, 3.6]
		},
		{
			"type": "exit",
			"at": [19.5, 14.5]
		},
		{
			"type": "frame",
			"id": "a",
			"at": [2, 9],
			"facing": 0,
			"width": 10,
			"plug": [6.5, 3.8]
		},
		{
			"type": "frame",
			"id": "b",
			"at": [16, 7],
			"facing": 180,
			"width": 10,
			"plug": [8.2, 3.8]
		},
		{
			"type": "frame",
			"id": "c",
			"at": [24, 7],
			"facing": 0,
			"width": 10,
			"plug": [9.9, 3.8]
		},
		{
			"type": "frame",
			"id": "d",
			"at": [34, 9],
			"facing": 180,
			"width": 10,
			"plug": [5.5, 14.6]
		},
		{
			"type": "plate",
			"id": "low-plate",
			"at": [3.2, 3],
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "high-plate",
			"at": [19.2, 13],
			"needs": "robot"
		},
		{
			"type": "bridge",
			"at": [12, 2.7],
			"facing": 0,
			"inputs": ["low-plate", "high-plate"]
		},
		{
			"type": "acid",
			"at": [29, 1.4],
			"width": 10,
			"height": .8
		}
	]
};
// ../../packages/campaign/src/chambers/frames/multi-storey.ts
var GROUND = area(2, 2, 16, 4.5);
var TOP_STOREY = area(24, 12.7, 27, 15);
var LANDING$2 = vec(22.5, 13);
var first$2 = [
	walkTo(3.2),
	waitUntil(partnerIsIn(area(7, 12.7, 16, 17))),
	walkTo(11.3),
	waitUntil(isLinked("d", "b")),
	waitUntil(isOn("low-plate")),
	link("a", "c"),
	walkThrough("right", TOP_STOREY),
	jumpOnto(LANDING$2),
	walkTo(18.9)
];
var second$2 = [
	link("a", "b"),
	waitUntil(isOn("low-plate")),
	walkThrough("right", area(3, 12.7, 16, 17)),
	press("d"),
	walkTo(7.6),
	waitUntil(all(isIn("me", GROUND), partnerIsIn(area(10, 2, 16, 4.5)))),
	link("d", "b"),
	walkTo(3.2),
	waitUntil(isOn("high-plate")),
	walkThrough("right", TOP_STOREY),
	jumpOnto(LANDING$2),
	walkTo(20.5)
];
var multiStorey = {
	id: "multi-storey",
	level: loadLevel(multi_storey_default),
	story: "It says that the fern is outdoors. I do not see how that is relevant.",
	solution: [first$2, second$2]
};
var please_hold_default = {
	format: 1,
	name: "Please hold",
	goal: "Each switchboard works the other robot’s doors. Put each other through.",
	hints: ["Go into a room by one door and out by another, and you come out changed. For two quarter turns, link a room to itself."],
	par: {
		"seconds": 20,
		"portals": 0
	},
	theme: "rooftops",
	hour: 19.25,
	guns: [{ "fires": "none" }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XX.....XXX......XXX...XXX...............XX",
		"XX.....XXX......XXX...XXX...............XX",
		"XX.....XXX......XXX.....................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XX",
		"XXXP............XXXXXX......XXXXXXXXXX..XX",
		"XXP.............XXXXXX......XXXXXX......XX",
		"XX..............XXXXXX......XXXXXX......XX",
		"XX..............XXXXXXXXXXXXXXXXXX......XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [4, 3.6]
		},
		{
			"type": "spawn",
			"at": [5, 11.6]
		},
		{
			"type": "spawn",
			"at": [2.7, 3.6]
		},
		{
			"type": "spawn",
			"at": [3, 11.6]
		},
		{
			"type": "exit",
			"at": [33.7, 12.5]
		},
		{
			"type": "frame",
			"id": "a",
			"at": [7, 12],
			"facing": 180,
			"plug": [7, 4.4]
		},
		{
			"type": "frame",
			"id": "b",
			"at": [10, 12],
			"facing": 0,
			"plug": [8.5, 4.4]
		},
		{
			"type": "frame",
			"id": "c",
			"at": [16, 12.5],
			"facing": 180,
			"width": 3,
			"plug": [10, 4.4]
		},
		{
			"type": "frame",
			"id": "d",
			"at": [19, 12],
			"facing": 0,
			"plug": [11.5, 4.4]
		},
		{
			"type": "frame",
			"id": "e",
			"at": [16, 4.5],
			"facing": 180,
			"width": 3,
			"plug": [26.2, 12]
		},
		{
			"type": "frame",
			"id": "f",
			"at": [22, 5.5],
			"facing": 0,
			"width": 3,
			"plug": [27.7, 12]
		},
		{
			"type": "frame",
			"id": "g",
			"at": [26.5, 4],
			"facing": 90,
			"width": 3,
			"plug": [29.2, 12]
		},
		{
			"type": "frame",
			"id": "h",
			"at": [34, 4.5],
			"facing": 0,
			"width": 3,
			"plug": [30.7, 12]
		},
		{
			"type": "sign",
			"at": [37, 4.9],
			"text": "Stuck on the wall?",
			"size": .4
		},
		{
			"type": "sign",
			"at": [37, 4.2],
			"text": "Respawn",
			"size": .4
		}
	]
};
// ../../packages/campaign/src/chambers/frames/please-hold.ts
var DRUM = area(22, 4, 28, 7);
var TOP_FLOOR = area(25, 11, 40, 14);
var downstairs = [
	link("a", "b"),
	link("c", "d"),
	walkTo(14.5),
	waitUntil(isLinked("e", "f")),
	walkThrough("right", DRUM),
	walkTo(23.5),
	waitUntil(isLinked("f", "g")),
	walkThrough("left", falls("me", "up")),
	waitUntil(all(falls("me", "up"), isStanding("me"))),
	waitUntil(isLinked("f", "h")),
	walkThrough("left", area(34, 3, 40, 6)),
	dropAt(39.2, TOP_FLOOR),
	walkTo(34.3)
];
var upstairs = [
	waitUntil(isLinked("a", "b")),
	walkThrough("right", area(10, 11, 16, 14)),
	walkTo(14.5),
	waitUntil(isLinked("c", "d")),
	walkThrough("right", TOP_FLOOR),
	link("e", "f"),
	press("f"),
	waitUntil(partnerIsIn(DRUM)),
	link("f", "g"),
	press("f"),
	walkTo(30.2),
	waitUntil(all(falls("partner", "up"), isStanding("partner"))),
	link("f", "h"),
	walkTo(33)
];
var pleaseHold = {
	id: "please-hold",
	level: loadLevel(please_hold_default),
	story: "I am asking another planner for directions. Our call is important to it.",
	solution: [downstairs, upstairs]
};
var vanishing_point_default = {
	format: 1,
	name: "Vanishing point",
	goal: "The last door is half a metre high, and lies on its side. This corridor would make quite a drop.",
	hints: ["Fall into B and out of A, and C becomes your floor. What if the loop came back just then? The other way round, it makes giants."],
	par: {
		"seconds": 41,
		"portals": 0
	},
	camera: "carried",
	theme: "rooftops",
	hour: 5.75,
	guns: [{ "fires": "none" }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXX.............XXX",
		"XXXXXXXXXXXX.............XXX",
		"XXXXXXXXXXXX.............XXX",
		"XXX......................XXX",
		"XXX......................XXX",
		"XXX......................XXX",
		"XXX......................XXX",
		"XXX......................XXX",
		"XXX......................XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXB.XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXP.......QXXXXXX",
		"XXXXXXXXXXXXP.........QXXXXX",
		"XXXXXXXXXXXX...........XXXXX",
		"XXXXXXXXXXXX...........XXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [11.2, 9.6]
		},
		{
			"type": "spawn",
			"at": [16.8, 9.6]
		},
		{
			"type": "spawn",
			"at": [4, 9.6]
		},
		{
			"type": "spawn",
			"at": [22, 9.6]
		},
		{
			"type": "exit",
			"at": [16.5, 3.5]
		},
		{
			"type": "frame",
			"id": "a",
			"at": [3, 12],
			"facing": 0,
			"width": 6,
			"link": "c",
			"upsideDown": true,
			"plug": [12.5, 10.2]
		},
		{
			"type": "frame",
			"id": "b",
			"at": [6.5, 9],
			"facing": 90,
			"width": 3,
			"plug": [14, 10.2]
		},
		{
			"type": "frame",
			"id": "c",
			"at": [25, 13.5],
			"facing": 180,
			"width": 9,
			"plug": [15.5, 10.2]
		},
		{
			"type": "frame",
			"id": "d",
			"at": [19, 9],
			"facing": 90,
			"plug": [21, 2.7]
		},
		{
			"type": "frame",
			"id": "e",
			"at": [12, 16.5],
			"facing": 0,
			"width": 3,
			"plug": [19.5, 2.7]
		},
		{
			"type": "pair",
			"a": {
				"at": [24.75, 8],
				"facing": 90,
				"width": .5
			},
			"b": {
				"at": [23, 2.25],
				"facing": 180,
				"width": .5
			},
			"turnsGravity": true
		},
		{
			"type": "plate",
			"id": "scales",
			"at": [20, 18],
			"facing": 270,
			"width": 3,
			"needs": "robot",
			"leastMass": 150
		},
		{
			"type": "plate",
			"id": "doormat",
			"at": [18, 2],
			"width": 8,
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "hatch",
			"at": [24, 8.7],
			"length": 2,
			"slides": 180,
			"inputs": ["scales", "doormat"]
		},
		{
			"type": "sign",
			"at": [20.3, 4.2],
			"text": "End of the line",
			"size": .45
		},
		{
			"type": "sign",
			"at": [17.8, 15],
			"text": "Wrong size, or the wrong way up?",
			"size": .5
		},
		{
			"type": "sign",
			"at": [17.8, 14.2],
			"text": "Respawn",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/frames/vanishing-point.ts
var LAST_ROOM = area(12, 2, 23, 6);
var FAR_WALL = area(22, 9, 25, 18);
/** As small as the corridor can make it, and so left standing on the frame that would shrink it further. */
var hasVanished = (who) => all(bodyIs(who, ({ scale }) => scale < .35), isStanding(who), isIn(who, FAR_WALL));
var leave = [
	waitUntil(hasVanished("me")),
	walkTo(9.5),
	waitUntil(isPowered("hatch")),
	walkThrough("down", LAST_ROOM)
];
var mouse$1 = [
	waitUntil(isLinked("a", "b")),
	dropAt(6.5, FAR_WALL),
	...leave,
	link("d", "e"),
	walkTo(16.5)
];
var giant$2 = [
	link("a", "b"),
	press("a"),
	waitUntil(all(partnerIsIn(FAR_WALL), isStanding("partner"))),
	link("a", "c"),
	waitUntil(hasVanished("partner")),
	walkThrough("left", falls("me", "up")),
	walkTo(20),
	waitUntil(isOn("doormat")),
	walkThrough("right", falls("me", "down")),
	walkTo(16.5),
	waitUntil(isLinked("d", "e")),
	dropAt(19, falls("me", "right")),
	...leave,
	walkTo(17.3)
];
// ../../packages/campaign/src/chambers/frames/index.ts
var frames = {
	id: "frames",
	title: "Door frames",
	place: "The rooftops, two streets from the fern",
	chambers: [
		extensionLead,
		pleaseHold,
		multiStorey,
		{
			id: "vanishing-point",
			level: loadLevel(vanishing_point_default),
			story: "One more door. You may recognise it: you began on the other side.",
			solution: [mouse$1, giant$2]
		}
	]
};
var four_floors_default = {
	format: 1,
	name: "Four floors",
	goal: "These portals turn your gravity. Press opposite plates together, both ways.",
	hints: ["To stand on a wall, drop into your floor and come out of the wall that faces it."],
	par: {
		"seconds": 27,
		"portals": 10
	},
	theme: "orbit",
	hour: 8.5,
	guns: [{ "turnsGravity": true }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXX###XXXX###XXXXXXXXXXXXXXX",
		"XXXXXXXX........................XX",
		"XXXXXXXX........................XX",
		"XXXXXXXX............XXXXXXX.....XX",
		"XX........................XXXXXXXX",
		"X#........................#XXXXXXX",
		"X#........................#XXXXXXX",
		"X#........................#XXXXXXX",
		"XX........................XXXXXXXX",
		"XX........................XXXXXXXX",
		"XX........................XXXXXXXX",
		"XX........................XXXXXXXX",
		"X#........................#XXXXXXX",
		"X#........................#XXXXXXX",
		"X#........................#XXXXXXX",
		"XX........................XXXXXXXX",
		"XXXXXXXX............XXXXXXXXXXXXXX",
		"XXXXXXXX............XXXXXXXXXXXXXX",
		"XXXXXXXX............XXXXXXXXXXXXXX",
		"XXXXXXXXX###XXXX###XXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [12.3, 2.6]
		},
		{
			"type": "spawn",
			"at": [15.7, 2.6]
		},
		{
			"type": "spawn",
			"at": [10.5, 2.6]
		},
		{
			"type": "spawn",
			"at": [17.5, 2.6]
		},
		{
			"type": "exit",
			"at": [30, 18.5]
		},
		{
			"type": "plate",
			"id": "south",
			"at": [14, 2],
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "north",
			"at": [14, 20],
			"facing": 270,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "west",
			"at": [2, 11],
			"facing": 0,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "east",
			"at": [26, 11],
			"facing": 180,
			"needs": "robot"
		},
		{
			"type": "all",
			"id": "upright",
			"at": [14, 15.5],
			"inputs": ["south", "north"]
		},
		{
			"type": "latch",
			"id": "upright-kept",
			"at": [17.5, 15.5],
			"inputs": ["upright"]
		},
		{
			"type": "all",
			"id": "across",
			"at": [22.5, 11],
			"inputs": ["west", "east"]
		},
		{
			"type": "latch",
			"id": "across-kept",
			"at": [22.5, 14.5],
			"inputs": ["across"]
		},
		{
			"type": "door",
			"at": [21.5, 19],
			"length": 2,
			"inputs": ["upright-kept"]
		},
		{
			"type": "door",
			"at": [24.5, 19],
			"length": 2,
			"inputs": ["across-kept"]
		},
		{
			"type": "sign",
			"at": [8, 8.2],
			"text": "You keep falling the way",
			"size": .5
		},
		{
			"type": "sign",
			"at": [8, 7.4],
			"text": "that you come out",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/gravity/four-floors.ts
var standsFalling = (way) => all(falls("me", way), isStanding("me"));
var first$1 = [
	walkTo(13.2),
	waitUntil(isOn("upright-kept")),
	waitUntil(hasPortal("partner", "b", vec(26, 7.5))),
	fireAt("a", vec(10.5, 2)),
	fireAt("b", vec(2, 14.5)),
	dropAt(10.5, standsFalling("right")),
	walkTo(11),
	waitUntil(isOn("across-kept")),
	fireAt("a", vec(26, 14.5)),
	fireAt("b", vec(10.5, 2)),
	dropAt(14.5, standsFalling("up")),
	walkTo(29.3)
];
var second$1 = [
	fireAt("a", vec(17.5, 2)),
	fireAt("b", vec(10.5, 2)),
	dropAt(17.5, standsFalling("up")),
	walkTo(14),
	fireAt("a", vec(17.5, 20)),
	fireAt("b", vec(26, 7.5)),
	waitUntil(falls("partner", "right")),
	dropAt(17.5, standsFalling("left")),
	walkTo(11),
	waitUntil(isOn("across-kept")),
	fireAt("a", vec(2, 7.5)),
	fireAt("b", vec(17.5, 2)),
	dropAt(7.5, standsFalling("up")),
	walkTo(30.8)
];
var fourFloors = {
	id: "four-floors",
	level: loadLevel(four_floors_default),
	story: "You are now four hundred kilometres above the fern. Pour when ready.",
	isTeaching: true,
	solution: [first$1, second$1]
};
var lead_balloon_default = {
	format: 1,
	name: "Lead balloon",
	goal: "Only cubes fit these portals, and they turn a cube’s gravity. Fix each other’s bridge.",
	hints: ["A cube that falls sideways is a hammer. A cube that falls upward will hold up whatever it lands under."],
	par: {
		"seconds": 29,
		"portals": 4
	},
	theme: "orbit",
	hour: 11.5,
	sky: true,
	guns: [{
		"widths": [1.1, 1.1],
		"turnsGravity": true
	}],
	rows: [
		"XXXXXXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXP....................................QXX",
		"XXXP......................................#X",
		"XXP.......................................#X",
		"XX........................................#X",
		"XX.................................=======XX",
		"XXXXXX....................................XX",
		"XX........................................XX",
		"XX........................................XX",
		"XX........................................XX",
		"XXXXXXX.........XXX###X===.........XXX###XXX",
		"XXXXXXX.........XXXXXXX............XXXXXXXXX",
		"XXXXXXX.........XXXXXXX............XXXXXXXXX",
		"XXXXXXX.........XXXXXXX............XXXXXXXXX",
		"XXXXXXX.........XXXXXXX............XXXXXXXXX",
		"XXXXXXX.........XXXXXXXXXXX###X....XXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [5, 7.6]
		},
		{
			"type": "spawn",
			"at": [38.2, 7.6]
		},
		{
			"type": "spawn",
			"at": [3, 7.6]
		},
		{
			"type": "spawn",
			"at": [40, 7.6]
		},
		{
			"type": "exit",
			"at": [24.4, 8.5]
		},
		{
			"type": "plank",
			"id": "drawbridge",
			"at": [15.95, 11.15],
			"mass": 40,
			"angle": 88,
			"length": 8.6
		},
		{
			"type": "hinge",
			"at": [15.8, 6.85],
			"body": "drawbridge",
			"stops": [0, 91]
		},
		{
			"type": "plank",
			"id": "trapdoor",
			"at": [30.9, 5.03],
			"angle": 25,
			"friction": 2,
			"length": 8.6
		},
		{
			"type": "hinge",
			"at": [34.8, 6.85],
			"body": "trapdoor",
			"stops": [-25, 0]
		},
		{
			"type": "cube",
			"id": "hammer",
			"at": [36.7, 7.3],
			"mass": 60,
			"friction": 2,
			"size": .6
		},
		{
			"type": "button",
			"id": "hammer-recall",
			"at": [41, 9.6],
			"seconds": .5
		},
		{
			"type": "dispenser",
			"at": [36.7, 9.8],
			"item": "hammer",
			"inputs": ["hammer-recall"]
		},
		{
			"type": "cube",
			"id": "balloon",
			"at": [17.6, 7.3],
			"mass": 130,
			"friction": 2,
			"size": .6
		},
		{
			"type": "button",
			"id": "balloon-recall",
			"at": [20.5, 9.6],
			"seconds": .5
		},
		{
			"type": "dispenser",
			"at": [17.6, 9.8],
			"item": "balloon",
			"inputs": ["balloon-recall"]
		},
		{
			"type": "fizzler",
			"at": [35.2, 9],
			"length": 4
		},
		{
			"type": "fizzler",
			"at": [5.5, 13.5],
			"length": 5
		},
		{
			"type": "acid",
			"at": [11.5, 1.5],
			"width": 9
		},
		{
			"type": "acid",
			"at": [33, 1.4],
			"height": .8
		}
	]
};
// ../../packages/campaign/src/chambers/gravity/lead-balloon.ts
var isLevel = (plank) => all(bodyIs(plank, ({ angle }) => Math.abs(Math.sin(angle)) < .06), isStill(plank));
var west = [
	waitUntil(isLevel("drawbridge")),
	jumpAcross(6.6, 11),
	walkTo(16.4),
	grab("balloon"),
	walkTo(24.5),
	fireAt("b", vec(28.4, 2)),
	aim("left"),
	walkTo(21.6),
	waitUntil(isStill("balloon")),
	drop(),
	fireAt("a", vec(20.5, 7)),
	walkTo(23.6)
];
var east = [
	fireAt("b", vec(42, 13.5)),
	grab("hammer"),
	aim("right"),
	waitUntil(isStill("hammer")),
	drop(),
	fireAt("a", vec(39.45, 7)),
	waitUntil(isLevel("trapdoor")),
	walkTo(25.2)
];
var leadBalloon = {
	id: "lead-balloon",
	level: loadLevel(lead_balloon_default),
	story: "The water is not falling. It has formed a ball, and seems to be following you.",
	solution: [west, east]
};
var looking_glass_default = {
	format: 1,
	name: "Looking glass",
	goal: "Get the key to its lock. The first robot’s portals turn gravity, and the second’s mirror.",
	hints: ["The key fits now, but it will not when it arrives. Spoil it first."],
	par: {
		"seconds": 25,
		"portals": 4
	},
	theme: "orbit",
	hour: 14.5,
	guns: [{
		"turnsGravity": true,
		"handedness": "keep"
	}, { "handedness": "flip" }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXP...QXXXXXXXXXXXXP...QXXXXXXXXXXXXX",
		"XXXXXXP.....QXXXXXXXXXXP.....QXXXXXXXXXXXX",
		"XXXXXP.......QXXXXXXXXP.......QXXXXXXXXXXX",
		"XXXXP.........QXXXXXXP.........QXXXXXXXXXX",
		"XXXP...........QXXXXP...........QXXXXXXXXX",
		"XXP.............QXXP.............QXXXXXXXX",
		"XX...............XX...............XXXXXXXX",
		"XX...............XX...............XXXXXXXX",
		"XX...............XX...............XXXXXXXX",
		"XX...............XX...............XXXXXXXX",
		"X#......................................XX",
		"X#......................................XX",
		"X#......................................XX",
		"XXXXX##########XXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [8, 2.6]
		},
		{
			"type": "spawn",
			"at": [14.6, 2.6]
		},
		{
			"type": "spawn",
			"at": [25.5, 2.6]
		},
		{
			"type": "spawn",
			"at": [27.5, 2.6]
		},
		{
			"type": "exit",
			"at": [38, 3.5]
		},
		{
			"type": "pair",
			"a": {
				"at": [9.5, 15],
				"facing": 270,
				"width": 3
			},
			"b": {
				"at": [26.5, 15],
				"facing": 270,
				"width": 3
			},
			"turnsGravity": true,
			"handedness": "flip",
			"tint": "#cfe4ff"
		},
		{
			"type": "key",
			"id": "key",
			"at": [16, 2.4]
		},
		{
			"type": "button",
			"id": "recall",
			"at": [16, 4.3],
			"seconds": .5
		},
		{
			"type": "dispenser",
			"at": [16, 7],
			"item": "key",
			"inputs": ["recall"]
		},
		{
			"type": "fizzler",
			"at": [18, 3.5]
		},
		{
			"type": "socket",
			"id": "lock",
			"at": [22.5, 2]
		},
		{
			"type": "door",
			"at": [34.5, 3.5],
			"inputs": ["lock"]
		},
		{
			"type": "sign",
			"at": [9.5, 11.5],
			"text": "Mirror",
			"size": .7
		},
		{
			"type": "sign",
			"at": [26.5, 11.5],
			"text": "rorriM",
			"size": .7
		}
	]
};
// ../../packages/campaign/src/chambers/gravity/looking-glass.ts
var FAR_HALL = area(19, 2, 34, 15);
var [WAY_IN, WAY_UP] = [vec(6, 2), vec(9.8, 2)];
var turner = [
	waitUntil(all(isMirrored("key"), partnerIsIn(area(2, 2, 5, 4)))),
	fireAt("b", WAY_UP),
	fireAt("a", WAY_IN),
	waitUntil(isIn("key", FAR_HALL)),
	dropAt(WAY_IN, FAR_HALL),
	carryTo("key", 22.5),
	drop(),
	walkTo(38.8)
];
var flipper = [
	fireAt("a", vec(12.6, 2)),
	grab("key"),
	fireAt("b", vec(2, 3.5)),
	dropAt(12.6, area(2, 2, 8, 4)),
	walkTo(3.4),
	waitUntil(partnerHasPair(WAY_IN, WAY_UP)),
	carryTo("key", WAY_IN),
	drop(),
	waitUntil(isOn("lock")),
	dropAt(WAY_IN, FAR_HALL),
	walkTo(37.2)
];
var lookingGlass = {
	id: "looking-glass",
	level: loadLevel(looking_glass_default),
	story: "Turn left. Your other left. Your original left.",
	solution: [turner, flipper]
};
var sole_mates_default = {
	format: 1,
	name: "Sole mates",
	goal: "Only an upright robot can pass under the acid, and only an upside-down one can go up the shaft.",
	hints: ["A robot that falls upward is a lift, if it is heavier than its passenger. Meet at the hatch."],
	par: {
		"seconds": 25,
		"portals": 2
	},
	theme: "orbit",
	hour: 17.25,
	guns: [{
		"widths": [2, 2.5],
		"turnsGravity": true
	}],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXX..............XXXXXXXXXXX",
		"XXXXXXXXX..............XXXXXXXXXXX",
		"XXXX..........................XXXX",
		"XXXX..........................XXXX",
		"XXXX..XB......................XXXX",
		"XXXX..XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX..XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX..XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX..XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX..XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX..XXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX...................QXXXXXXXXXX",
		"XXXX....................XXXXXXXXXX",
		"XXXX....................XXXXXXXXXX",
		"XXXX..XXXXXXXXXXXX..DXXXXXXXXXXXXX",
		"XX.................DXXXXXXXXXXXXXX",
		"XX................DXXXXXXXXXXXXXXX",
		"XX...............DXXXXXXXXXXXXXXXX",
		"XX..............DXXXXXXXXXXXXXXXXX",
		"XXXXXXX########XXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [9, 7.6]
		},
		{
			"type": "spawn",
			"at": [14, 7.6]
		},
		{
			"type": "spawn",
			"at": [12, 7.6]
		},
		{
			"type": "spawn",
			"at": [16, 7.6]
		},
		{
			"type": "exit",
			"at": [28, 17.5]
		},
		{
			"type": "button",
			"id": "release",
			"at": [6.8, 8.6],
			"seconds": 3
		},
		{
			"type": "door",
			"id": "hatch",
			"at": [5, 6.7],
			"length": 2,
			"slides": 180,
			"inputs": ["release", "walkway"]
		},
		{
			"type": "acid",
			"at": [16, 20.5],
			"width": 14
		},
		{
			"type": "plate",
			"id": "walkway",
			"at": [28.6, 16],
			"needs": "robot"
		},
		{
			"type": "bridge",
			"at": [9, 19.3],
			"facing": 0,
			"inputs": ["walkway"]
		},
		{
			"type": "sign",
			"at": [11, 4.6],
			"text": "The wide end makes you heavier",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/gravity/sole-mates.ts
var UNDER_THE_HATCH = area(4, 4, 6, 6.5);
var rider = [
	walkTo(5),
	waitUntil(all(partnerIsIn(UNDER_THE_HATCH), isStill("partner"))),
	press(vec(6.8, 8.6), isOn("release")),
	waitUntil(isIn("me", area(4, 17.8, 6, 19))),
	walkTo(29)
];
var lift = [
	dropAt(19.5, area(16, 2, 21, 7)),
	walkTo(15.6),
	fireAt("a", vec(13, 2)),
	fireAt("b", vec(9.3, 2)),
	dropAt(13, all(falls("me", "up"), isStanding("me"))),
	walkTo(5),
	waitUntil(isOn("walkway")),
	walkTo(21),
	jumpOnto(vec(24.5, 19)),
	walkTo(27.2)
];
// ../../packages/campaign/src/chambers/gravity/index.ts
var gravity = {
	id: "gravity",
	title: "Gravity and mirrors",
	place: "In orbit, 400 km above the fern",
	chambers: [
		fourFloors,
		leadBalloon,
		lookingGlass,
		{
			id: "sole-mates",
			level: loadLevel(sole_mates_default),
			story: "The can has re-entered the atmosphere without us. Make a U-turn when possible.",
			solution: [rider, lift]
		}
	]
};
var a_bridge_too_few_default = {
	format: 1,
	name: "A bridge too few",
	goal: "One bridge has three jobs to do. Make it last.",
	hints: ["Where one pair’s bridge ends, the other pair can take it on. And a bridge that comes out of a ceiling is a wall."],
	par: {
		"seconds": 32,
		"portals": 5
	},
	theme: "glacier",
	hour: 15,
	sky: true,
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXGGGXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXGGGX####XXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXP...........XXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXP............XXXXXXX",
		"XXXXXXXXXXXXXXXXXXXX===============XXXXXXX",
		"XXXXP................................QXXXX",
		"XXXP..................................XXXX",
		"XXP...................................XXXX",
		"XX........................XX..........XXXX",
		"XX........................#X..........XXXX",
		"XXXX====XXXX..............#X..........XXXX",
		"XX......XXXX..............XX..........XXXX",
		"XX......XXXX..........X...XX..........XXXX",
		"XX......XXXXB.........X...XXXXXXXXXXXXXXXX",
		"XX......#XXXXXXXXXXXXXX...XXXXXXXXXXXXXXXX",
		"XX......#XXXXXXXXXXXXXX...XXXXXXXXXXXXXXXX",
		"XX......XXXXXXXXXXXXXXX...XXXXXXXXXXXXXXXX",
		"XX.....................................QXX",
		"XX......................................XX",
		"X#......................................#X",
		"X#......................................#X",
		"XXXXXXXX................................XX",
		"XXXXXXXXB..............................DXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [4.3, 4.6]
		},
		{
			"type": "spawn",
			"at": [7.3, 4.6]
		},
		{
			"type": "spawn",
			"at": [2.8, 4.6]
		},
		{
			"type": "spawn",
			"at": [5.8, 4.6]
		},
		{
			"type": "exit",
			"at": [30, 13.5]
		},
		{
			"type": "bridge",
			"at": [2, 9.2],
			"facing": 0
		},
		{
			"type": "acid",
			"at": [24, 2.5],
			"width": 32
		},
		{
			"type": "acid",
			"at": [17, 11.75],
			"width": 10,
			"height": 1.5
		},
		{
			"type": "checkpoint",
			"at": [10.5, 15.6]
		},
		{
			"type": "launcher",
			"at": [3, 15],
			"velocity": [34, 11.5]
		},
		{
			"type": "laser",
			"at": [36, 12],
			"facing": 90,
			"burns": true
		},
		{
			"type": "sign",
			"at": [24.5, 6.8],
			"text": "Look up",
			"size": .5
		},
		{
			"type": "sign",
			"at": [7, 19],
			"text": "No brakes",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/light/a-bridge-too-few.ts
var LANDING$1 = area(2, 15, 12, 20);
var UPPER_BRIDGE = area(12, 14, 26, 17);
var YARD$1 = area(28, 12, 35, 15);
var SOURCE = vec(8, 10);
var NEAR_SHORE = vec(2, 5);
var FAR_SHORE = vec(40, 5);
var CHIMNEY$1 = vec(26, 15);
var OVER_YARD = vec(32, 23);
var climbToLanding = [walkThrough("right", UPPER_BRIDGE), walkTo(14)];
var builder$1 = [
	fireAt("a", SOURCE),
	fireAt("b", NEAR_SHORE),
	waitUntil(partnerHasPair(FAR_SHORE, CHIMNEY$1)),
	...climbToLanding,
	jumpOnto(vec(11, 15)),
	fireAt("b", OVER_YARD),
	waitUntil(partnerIsIn(area(28, 12, 29.5, 15))),
	dropAt(3, YARD$1),
	walkTo(30.3)
];
var scout = [
	waitUntil(partnerHasPair(SOURCE, NEAR_SHORE)),
	walkTo(23.2),
	fireAt("b", CHIMNEY$1),
	fireAt("a", FAR_SHORE),
	...climbToLanding,
	jumpOnto(vec(11, 15)),
	walkTo(6),
	waitUntil(all(partnerIsIn(LANDING$1), partnerHasPair(SOURCE, OVER_YARD))),
	dropAt(3, YARD$1),
	walkTo(28.8)
];
var aBridgeTooFew = {
	id: "a-bridge-too-few",
	level: loadLevel(a_bridge_too_few_default),
	story: "Take the bridge. Then take it again. We shall also need it later.",
	solution: [builder$1, scout]
};
var back_seat_driver_default = {
	format: 1,
	name: "Back-seat driver",
	goal: "One rides the wind, and the other steers it. Then swap.",
	hints: ["Wait until your partner is pinned in a corner, then move the wind. If the driver cannot see a turn, the rider can."],
	par: {
		"seconds": 45,
		"portals": 9
	},
	theme: "glacier",
	hour: 22,
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXX.....#XXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXX.....#XXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXX=====XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XX...............................=..#X",
		"XX...............................=..#X",
		"XX...............................=..XX",
		"XX...............................=..XX",
		"XX======XXXXXXXXX...........X....=..XX",
		"XX......X.....#XXB.........DX....=..XX",
		"XX......X.....#XXXXXXXXXXXXXX....=..XX",
		"XX......X...................=....=..XX",
		"XX......X...................=....=..XX",
		"XX......X...................=....=..XX",
		"XX......X..XXX===============....=..XX",
		"XX......=........................=..XX",
		"XX......=........................=..XX",
		"X#......=........................=..#X",
		"X#......=........................=..#X",
		"XX......=........................=..XX",
		"XXXXXXXXX...................======XXXX",
		"XXXXXXXXX...................=.....XXXX",
		"XXXXXXXXXB..................=.....XXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX##XXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [15, 11.6]
		},
		{
			"type": "spawn",
			"at": [13, 11.6]
		},
		{
			"type": "spawn",
			"at": [17, 11.6]
		},
		{
			"type": "spawn",
			"at": [19, 11.6]
		},
		{
			"type": "exit",
			"at": [14.5, 18.5]
		},
		{
			"type": "wind",
			"at": [9, 15],
			"facing": 0,
			"speed": 7
		},
		{
			"type": "wind",
			"at": [3, 23],
			"facing": 0,
			"speed": 7
		},
		{
			"type": "fizzler",
			"at": [10, 10.4],
			"length": 2,
			"angle": 0
		},
		{
			"type": "acid",
			"at": [18.5, 2.6],
			"width": 19,
			"height": 1.2
		},
		{
			"type": "acid",
			"at": [22.5, 15.6],
			"width": 11,
			"height": 1.2
		},
		{
			"type": "checkpoint",
			"at": [11.7, 17.6]
		},
		{
			"type": "plate",
			"id": "plate",
			"at": [9, 17],
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "shutter",
			"at": [35, 7],
			"length": 4,
			"inputs": ["plate"]
		},
		{
			"type": "sign",
			"at": [21, 13.2],
			"text": "Wind passes grating. You do not.",
			"size": .5
		},
		{
			"type": "sign",
			"at": [6.5, 19.4],
			"text": "Steer down to get off",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/light/back-seat-driver.ts
var LOW_CORNER = area(31.5, 6, 33, 8);
var HIGH_CORNER = area(31, 19.5, 33, 21);
var OVER_DECK = area(2, 17, 14, 21);
var CAB_FAN = vec(14, 15);
var DECK_FAN = vec(8, 23);
var EASTWARD = vec(2, 7);
var UPWARD = vec(32, 2);
var WESTWARD = vec(36, 20);
var BEHIND_SHUTTER = vec(36, 7);
var HATCH_X = 10;
var getOff = [briskly(waitUntil(isIn("me", OVER_DECK))), holdKeys("down", isStanding("me"))];
var firstDriver = [
	waitUntil(partnerIsIn(area(9, 11, 12, 14))),
	walkTo(12.9),
	fireAt("a", CAB_FAN),
	walkTo(22),
	fireAt("b", EASTWARD),
	walkTo(27),
	waitUntil(partnerIsIn(LOW_CORNER)),
	fireAt("b", UPWARD),
	waitUntil(partnerIsIn(HIGH_CORNER)),
	fireAt("b", WESTWARD),
	walkTo(12),
	waitUntil(partnerHasPair(DECK_FAN, EASTWARD)),
	dropAt(HATCH_X, isIn("me", LOW_CORNER)),
	waitUntil(isOn("plate")),
	fireAt("a", BEHIND_SHUTTER),
	fireAt("b", UPWARD),
	...getOff,
	walkTo(13.7)
];
var firstRider = [
	walkTo(11.5),
	waitUntil(partnerHasPair(CAB_FAN, EASTWARD)),
	dropAt(HATCH_X, isIn("me", LOW_CORNER)),
	...getOff,
	walkTo(6),
	fireAt("a", DECK_FAN),
	fireAt("b", EASTWARD),
	walkTo(9),
	waitUntil(partnerIsIn(HIGH_CORNER)),
	fireAt("b", WESTWARD),
	walkTo(15.5)
];
var backSeatDriver = {
	id: "back-seat-driver",
	level: loadLevel(back_seat_driver_default),
	story: "One of you will now give the other directions. See how you like it.",
	solution: [firstDriver, firstRider]
};
var pull_the_rug_default = {
	format: 1,
	name: "Pull the rug",
	goal: "Three kinds of light, and only two pairs. The way up is down.",
	hints: ["The wind needs a pair to itself. Nobody said that the beam and the bridge could not share one."],
	par: {
		"seconds": 28,
		"portals": 4
	},
	theme: "glacier",
	hour: 6,
	sky: true,
	rows: [
		"XXXXXXXXXXXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXXXX",
		"XX...................................=QXXXXX",
		"XX...................................=.QXXXX",
		"XX...................................=..XXXX",
		"XX..XXXXX............................=..#XXX",
		"XX..XXXXX........................=====..#XXX",
		"XX..XXXXX............................=..XXXX",
		"XX..XXXXX............................=..XXXX",
		"XX..XXXXXB..................X=========XXXXXX",
		"XX..XXXXXXXXXXXXXXXXXXXXXXXXX.........X##XXX",
		"XX..XXXXXXXP..........................=..XXX",
		"XX..XXXXXXX...........................=..XXX",
		"XX..XXXXXXX...........................=..XXX",
		"XX..XX#...=...........................XXXXXX",
		"XX..XX#...=.....XXXXXXX...............XXXXXX",
		"XX..XXXXXXX.....XXXX..=...............XXXXXX",
		"XX..XXXXXXX.....XXXX..=...............XXXXXX",
		"XX..XXXXXXXX##XXXXX#..=...............XXXXXX",
		"XX..XXXXXXXXXXXXXXX#..=...............XXXXXX",
		"XX..XXXXXXXXXXXXXXXXXXX...............XXXXXX",
		"XX..XXXXXXXXXXXXXXXXXXX...............XXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXB.............DXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [19.3, 10.6]
		},
		{
			"type": "spawn",
			"at": [22.3, 10.6]
		},
		{
			"type": "spawn",
			"at": [17.8, 10.6]
		},
		{
			"type": "spawn",
			"at": [20.8, 10.6]
		},
		{
			"type": "exit",
			"at": [35, 20.5]
		},
		{
			"type": "laser",
			"at": [13, 14],
			"facing": 270
		},
		{
			"type": "bridge",
			"at": [16, 9.2],
			"facing": 180
		},
		{
			"type": "wind",
			"at": [40, 11],
			"facing": 90,
			"speed": 8
		},
		{
			"type": "receiver",
			"id": "eye",
			"at": [9, 19],
			"facing": 0
		},
		{
			"type": "not",
			"id": "unlit",
			"at": [11.5, 17.1],
			"inputs": ["eye"]
		},
		{
			"type": "bridge",
			"id": "rug",
			"at": [38, 9.99],
			"facing": 180,
			"inputs": ["unlit"]
		},
		{
			"type": "pair",
			"a": {
				"at": [38, 6],
				"facing": 180
			},
			"b": {
				"at": [3, 3],
				"facing": 90
			}
		},
		{
			"type": "acid",
			"at": [30.5, 2.6],
			"width": 15,
			"height": 1.2
		},
		{
			"type": "acid",
			"at": [18.5, 15.4],
			"width": 19,
			"height": .8
		},
		{
			"type": "mirror",
			"id": "mirror",
			"at": [16.6, 10.4]
		},
		{
			"type": "dispenser",
			"at": [16.6, 13],
			"item": "mirror"
		},
		{
			"type": "sign",
			"at": [14, 20.4],
			"text": "Whatever you do, do not light this",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/light/pull-the-rug.ts
var RUG = area(24, 10, 38, 12);
var SHAFT_TOP = area(2, 20.8, 4, 23);
var LEDGE$3 = area(4, 20, 9, 23);
var BRIDGE_END = vec(7, 10.4);
var ATTIC_WALL = vec(40, 19);
var OVER_FAN = vec(40, 14);
var UNDER_RUG = vec(20, 6);
var LASER_X = 13;
var rideToLedge = [briskly(waitUntil(isIn("me", SHAFT_TOP))), walkThrough("right", LEDGE$3)];
var lighter = [
	fireAt("a", BRIDGE_END),
	carryTo("mirror", LASER_X),
	drop("left"),
	jumpOnto(vec(17.5, 10)),
	walkTo(29),
	waitUntil(all(partnerHasPair(OVER_FAN, UNDER_RUG), partnerIsIn(RUG))),
	fireAt("b", ATTIC_WALL),
	...rideToLedge,
	walkTo(5.5),
	waitUntil(partnerIsIn(area(12, 18, 37, 23))),
	walkTo(30),
	jumpOnto(vec(34, 19))
];
var catcher = [
	walkTo(28),
	fireAt("b", UNDER_RUG),
	walkTo(35),
	fireAt("a", OVER_FAN),
	...rideToLedge,
	walkTo(8),
	waitUntil(partnerIsIn(LEDGE$3)),
	walkTo(31),
	jumpOnto(vec(34, 19)),
	walkTo(36)
];
var pullTheRug = {
	id: "pull-the-rug",
	level: loadLevel(pull_the_rug_default),
	story: "That is more than a cupful. Does anyone know what is downhill from here?",
	solution: [lighter, catcher]
};
var return_to_sender_default = {
	format: 1,
	name: "Return to sender",
	goal: "Pass one beam between you until both trapdoors are open.",
	hints: ["A beam can go through both of your pairs, one after the other. Whoever drops first should leave theirs open."],
	par: {
		"seconds": 19,
		"portals": 5
	},
	theme: "glacier",
	hour: 11,
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXX##XX##XXXXXXXXXXXX##XX##XXXX",
		"XXP...........QXXP...........QXX",
		"X#.............GG.............#X",
		"X#.............GG.............#X",
		"XX.............GG.............XX",
		"XX.............GG.............#X",
		"XX.............GG.............#X",
		"XX.............XX.............XX",
		"XXXXXXXXXXX...XXXX...XGGXXXXXXXX",
		"XXXXXXXXXXX...XXXX...XGGXXXXXXXX",
		"XXXXXX...................QXXXXXX",
		"XXXXXX....................QXXXXX",
		"XXXXXXB....................XXXXX",
		"XXXXXXXB...................XXXXX",
		"XXXXXXXXB..................XXXXX",
		"XXXXXXXXXB.................XXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [8.5, 10.6]
		},
		{
			"type": "spawn",
			"at": [26, 10.6]
		},
		{
			"type": "spawn",
			"at": [7, 10.6]
		},
		{
			"type": "spawn",
			"at": [27.5, 10.6]
		},
		{
			"type": "exit",
			"at": [12, 3.5]
		},
		{
			"type": "laser",
			"at": [5, 10],
			"facing": 90
		},
		{
			"type": "receiver",
			"id": "west-eye",
			"at": [2, 12],
			"facing": 0
		},
		{
			"type": "receiver",
			"id": "cellar-eye",
			"at": [27, 3],
			"facing": 180
		},
		{
			"type": "any",
			"id": "either",
			"at": [9, 7],
			"inputs": ["west-eye", "cellar-eye"]
		},
		{
			"type": "door",
			"id": "west-trapdoor",
			"at": [12.5, 9.7],
			"slides": 180,
			"inputs": ["either"]
		},
		{
			"type": "door",
			"id": "east-trapdoor",
			"at": [19.5, 9.7],
			"slides": 180,
			"inputs": ["cellar-eye"]
		},
		{
			"type": "mirror",
			"id": "mirror",
			"at": [16.5, 2.4],
			"angle": 180
		},
		{
			"type": "sign",
			"at": [10, 13.5],
			"text": "Beams pass glass. Shots do not.",
			"size": .5
		},
		{
			"type": "sign",
			"at": [17, 6.5],
			"text": "A mirror points where you aim",
			"size": .45
		}
	]
};
// ../../packages/campaign/src/chambers/light/return-to-sender.ts
var CELLAR = area(6, 2, 27, 8);
var OVER_LASER = vec(5, 17);
var WEST_WALL = vec(2, 15);
var EAST_WALL = vec(30, 15);
var FACING_RECEIVER = vec(30, 12);
var OVER_SKYLIGHT = vec(23, 17);
var sender$1 = [
	fireAt("a", OVER_LASER),
	fireAt("b", WEST_WALL),
	waitUntil(isOn("west-eye")),
	dropAt(12.5, CELLAR),
	carryTo("mirror", OVER_SKYLIGHT.x),
	drop("right"),
	walkTo(11.2)
];
var returner = [
	waitUntil(partnerHasPair(OVER_LASER, WEST_WALL)),
	fireAt("a", EAST_WALL),
	fireAt("b", FACING_RECEIVER),
	waitUntil(partnerIsIn(CELLAR)),
	fireAt("b", OVER_SKYLIGHT),
	waitUntil(all(isOn("cellar-eye"), partnerIsIn(area(6, 2, 16, 8)))),
	dropAt(19.5, CELLAR),
	walkTo(12.8)
];
var returnToSender = {
	id: "return-to-sender",
	level: loadLevel(return_to_sender_default),
	story: "Water, as promised: eleven billion tonnes. It does not pour, but nobody specified.",
	isTeaching: true,
	solution: [sender$1, returner]
};
var throw_shade_default = {
	format: 1,
	name: "Throw shade",
	goal: "The burners run while either beam gets home. Keep both in the dark.",
	hints: ["One robot can stand in two beams, if it picks its spot. Beyond the burners, steal one beam to reach the other."],
	par: {
		"seconds": 42,
		"portals": 2
	},
	theme: "glacier",
	hour: 21,
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXX...................XXXXXXXXXXX",
		"XXXXXXXXXX...................XXXXXXXXXXX",
		"XXXXXXXXXXXGXXXXXXXXXXXXXXXGXXXXXXXXXXXX",
		"XXXP.........QXXXXXXXXXXP.............XX",
		"XXP...........QXXXXXXXXP..............XX",
		"XX.............XXXXXXXX...............XX",
		"XX.............GGGGGGGG...............XX",
		"XXXXB..========XXXXXXXX...........XXXXXX",
		"XXXXXB............................X##XXX",
		"XXXXXXB...............................XX",
		"XXXXXXXXXXXXXXXXXXXXXXX...............XX",
		"XXXXXXXXXXXXXXXXXXXXXXX...............#X",
		"XXXXXXXXXXXXXXXXXXXXXXX...............#X",
		"XXXXXXXXXXXXXXXXXXXXXX#...............XX",
		"XXXXXXXXXXXXXXXXXXXXXX#...............XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...XXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [9.6, 9.6]
		},
		{
			"type": "spawn",
			"at": [8.1, 9.6]
		},
		{
			"type": "spawn",
			"at": [13.9, 9.6]
		},
		{
			"type": "spawn",
			"at": [12.6, 9.6]
		},
		{
			"type": "exit",
			"at": [36.5, 13.5]
		},
		{
			"type": "laser",
			"at": [2, 12.5],
			"facing": 0
		},
		{
			"type": "laser",
			"at": [11.5, 9],
			"facing": 90
		},
		{
			"type": "mirror",
			"at": [11.5, 17.4]
		},
		{
			"type": "mirror",
			"at": [27.5, 17.4],
			"angle": 270
		},
		{
			"type": "receiver",
			"id": "high-eye",
			"at": [38, 13],
			"facing": 180
		},
		{
			"type": "receiver",
			"id": "low-eye",
			"at": [27.5, 4],
			"facing": 90
		},
		{
			"type": "any",
			"id": "either",
			"at": [25, 9],
			"inputs": ["high-eye", "low-eye"]
		},
		{
			"type": "laser",
			"at": [17, 9],
			"facing": 90,
			"burns": true,
			"inputs": ["either"]
		},
		{
			"type": "laser",
			"at": [19, 9],
			"facing": 90,
			"burns": true,
			"inputs": ["either"]
		},
		{
			"type": "laser",
			"at": [21, 9],
			"facing": 90,
			"burns": true,
			"inputs": ["either"]
		},
		{
			"type": "receiver",
			"id": "lift-eye",
			"at": [36, 4],
			"facing": 90
		},
		{
			"type": "delay",
			"id": "later",
			"at": [34.9, 7.6],
			"inputs": ["lift-eye"],
			"seconds": 1.5
		},
		{
			"type": "platform",
			"id": "lift",
			"at": [32.5, 3.75],
			"to": [32.5, 11.75],
			"speed": 4,
			"moves": "follow",
			"inputs": ["later"]
		},
		{
			"type": "mirror",
			"id": "mirror",
			"at": [29.8, 4.4],
			"angle": 90
		},
		{
			"type": "button",
			"id": "recall",
			"at": [29.3, 6.8],
			"seconds": .5
		},
		{
			"type": "dispenser",
			"at": [29.8, 8.5],
			"item": "mirror",
			"inputs": ["recall"]
		},
		{
			"type": "sign",
			"at": [7.5, 14.3],
			"text": "You cast a shadow",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/light/throw-shade.ts
var YARD = area(2, 9, 15, 11);
var HALL = area(23, 3, 38, 9);
var LEDGE$2 = area(34, 12, 38, 16);
var CROSSING = vec(11.5, 12);
var HALL_WALL = vec(23, 5);
var UNDER_LEDGE = vec(36, 10);
var LIFT_X = 32.5;
var liftIsDown = statusIs("lift", ({ travelled }) => travelled === 0);
var liftIsUp = statusIs("lift", ({ travelled }) => travelled === 8);
var firstThrough = [
	walkTo(14),
	waitUntil(all(partnerIsIn(area(11, 12, 12, 13)), isStill("partner"), not(isOn("either")))),
	dropAt(25, HALL),
	fireAt("a", HALL_WALL),
	grab("mirror"),
	walkTo(30),
	carryTo("mirror", 27.5),
	drop("left"),
	walkTo(LIFT_X),
	fireAt("b", UNDER_LEDGE),
	waitUntil(liftIsUp),
	walkTo(37.2)
];
var firstShade = [
	walkTo(2.7),
	jumpAcross(3.6, 9),
	walkTo(CROSSING),
	waitUntil(partnerIsIn(HALL)),
	dropAt(6, area(2, 9, 8, 12)),
	walkTo(9),
	waitUntil(all(isIn("me", YARD), partnerIsIn(LEDGE$2), not(isOn("either")))),
	dropAt(25, HALL),
	walkTo(24.3),
	briskly(waitUntil(liftIsDown)),
	jumpAcross(25.5, LIFT_X),
	waitUntil(liftIsUp),
	walkTo(35.6)
];
// ../../packages/campaign/src/chambers/light/index.ts
var light = {
	id: "light",
	title: "Light",
	place: "The glacier, 4,100 km from the fern",
	chambers: [
		returnToSender,
		aBridgeTooFew,
		{
			id: "throw-shade",
			level: loadLevel(throw_shade_default),
			story: "I have turned the lasers up a little, to melt one cupful.",
			solution: [firstThrough, firstShade]
		},
		backSeatDriver,
		pullTheRug
	]
};
var compound_interest_default = {
	format: 1,
	name: "Compound interest",
	goal: "Every trip through a pair adds speed. Let it build up, but not on your own account.",
	hints: ["Bounce between two floor portals that aren't yours. Upstairs, a hard roof takes your savings and a bouncy one gives them back."],
	par: {
		"seconds": 59,
		"portals": 4
	},
	theme: "canyon",
	hour: 16,
	sky: true,
	guns: [{ "efficiency": 130 }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXGGGXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXP.........QXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXX...........QXXX",
		"XXXXXXXXXXXXXXXXXXXXXXX............XXX",
		"XXXXXXXXXXXXXXXXXXXXXXX............XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX..XXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXX^^XXXX..XXX",
		"XXXXXXXXP......QXXXXXX..XXX..XXXX..XXX",
		"XXXXXXXX........XXXXXX..XXX..XXXX..XXX",
		"XXXXXXXX...........................XXX",
		"XXXXXXXX...........................XXX",
		"XXXXXXXX...........................XXX",
		"XXXXXXXX........XXXXXX##XXX##XXXX##XXX",
		"XXXXXXXX........XXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXX........XXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXX........XXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXX........XXXXXXXXXXXXXXXXXXXXXX",
		"XX..............XXXXXXXXXXXXXXXXXXXXXX",
		"XX..............XXXXXXXXXXXXXXXXXXXXXX",
		"XX..............XXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXX##XX##XXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [5.6, 2.6]
		},
		{
			"type": "spawn",
			"at": [7.2, 2.6]
		},
		{
			"type": "spawn",
			"at": [2.8, 2.6]
		},
		{
			"type": "spawn",
			"at": [4.2, 2.6]
		},
		{
			"type": "exit",
			"at": [25.5, 21.5]
		},
		{
			"type": "plate",
			"id": "landing",
			"at": [18.5, 10],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "summit",
			"at": [25.5, 20],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "not",
			"id": "lower-guard",
			"at": [17.5, 12.2],
			"inputs": ["landing", "summit"]
		},
		{
			"type": "not",
			"id": "upper-guard",
			"at": [31, 21.5],
			"inputs": ["summit"]
		},
		{
			"type": "fizzler",
			"at": [12, 5],
			"length": 8,
			"angle": 0,
			"inputs": ["lower-guard"]
		},
		{
			"type": "fizzler",
			"at": [28.5, 13],
			"length": 13,
			"angle": 0,
			"inputs": ["upper-guard"]
		},
		{
			"type": "sign",
			"at": [12, 9],
			"text": "Out 30% faster than in",
			"size": .5
		},
		{
			"type": "sign",
			"at": [12, 9.9],
			"text": "In one floor, out of another",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/momentum/compound-interest.ts
var [HALL_LEFT, HALL_RIGHT] = [vec(10, 2), vec(14, 2)];
var [UNDER_RUBBER, UNDER_SHAFT] = [vec(28, 10), vec(34, 10)];
var LANDING = area(16, 10, 35, 13);
var SUMMIT = area(23, 20, 33, 24);
/** Bounces with no key down until it is level with the landing, and steers onto that. */
var climbHall = (well) => [dropAt(well, isIn("me", area(12, 11.5, 16, 15))), holdKeys("right", isIn("me", LANDING))];
var lender = [
	waitUntil(partnerIsIn(area(11.5, 2, 13, 4))),
	walkTo(7.5),
	fireAt("a", HALL_LEFT),
	walkTo(8),
	fireAt("b", HALL_RIGHT),
	waitUntil(isOn("landing")),
	...climbHall(HALL_LEFT.x),
	walkTo(25),
	waitUntil(partnerHasPair(UNDER_RUBBER, UNDER_SHAFT)),
	dropAt(UNDER_RUBBER.x, isIn("me", area(23, 21, 35, 24))),
	holdKeys("left", isIn("me", SUMMIT)),
	walkTo(25.3)
];
var borrower = [
	walkTo(12),
	waitUntil(partnerHasPair(HALL_LEFT, HALL_RIGHT)),
	...climbHall(HALL_RIGHT.x),
	walkTo(19.5),
	waitUntil(partnerIsIn(LANDING)),
	walkTo(31),
	fireAt("a", UNDER_RUBBER),
	fireAt("b", UNDER_SHAFT),
	waitUntil(isOn("summit")),
	dropAt(UNDER_SHAFT.x, isIn("me", area(23, 21, 35, 24))),
	holdKeys("left", isIn("me", SUMMIT)),
	walkTo(26.7)
];
var compoundInterest = {
	id: "compound-interest",
	level: loadLevel(compound_interest_default),
	story: "We are behind schedule, but with every lap we get there faster.",
	solution: [lender, borrower]
};
var long_way_down_default = {
	format: 1,
	name: "The long way down",
	goal: "Fall into one portal to fly out of the other, then hold the gate for each other.",
	hints: ["Put one portal on the floor of the pit and the other on the slope, then step off the ledge."],
	par: {
		"seconds": 18,
		"portals": 2
	},
	theme: "canyon",
	hour: 8,
	sky: true,
	rows: [
		"XX########XGGGXXXXXXXXXXXXXXXXXX",
		"#p...................QXXXXXXXXXX",
		"#.....................QXXXXXXXXX",
		"#......................QXXXXXXXX",
		"X.......................QXXXXXXX",
		"X........................QXXXXXX",
		"X=======..................XXXXXX",
		"#.........................XXXXXX",
		"#.........................XXXXXX",
		"#..............................X",
		"#..............................X",
		"#..............................X",
		"#b.................XXXXXXXXXXXXX",
		"##b................QXXXXXXXXXXXX",
		"###b................XXXXXXXXXXXX",
		"####................XXXXXXXXXXXX",
		"####................XXXXXXXXXXXX",
		"####################XXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [3.5, 12.6]
		},
		{
			"type": "spawn",
			"at": [6, 12.6]
		},
		{
			"type": "spawn",
			"at": [2.2, 12.6]
		},
		{
			"type": "spawn",
			"at": [4.75, 12.6]
		},
		{
			"type": "exit",
			"at": [29.5, 7.5]
		},
		{
			"type": "plate",
			"id": "near-plate",
			"at": [20.5, 6],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "plate",
			"id": "far-plate",
			"at": [29.5, 6],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "gate",
			"at": [26.5, 7.5],
			"inputs": ["near-plate", "far-plate"]
		},
		{
			"type": "pair",
			"id": "way-back",
			"a": {
				"at": [20, 2],
				"facing": 180
			},
			"b": {
				"at": [1, 13],
				"facing": 0
			}
		},
		{
			"type": "sign",
			"at": [15, 12.8],
			"text": "Speed in is speed out",
			"size": .5
		},
		{
			"type": "sign",
			"at": [10, 2.4],
			"text": "Fall in here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [10.6, 10.4],
			"text": "Step off, then let go",
			"size": .4
		},
		{
			"type": "sign",
			"at": [5.4, 6.6],
			"text": "Fly out here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [17.6, 3.4],
			"text": "Way back",
			"size": .5
		},
		{
			"type": "sign",
			"at": [22.5, 10],
			"text": "Take turns",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/momentum/long-way-down.ts
var PIT_FLOOR = vec(10, 1);
var LAUNCHER = vec(2.5, 4.5);
var LEDGE$1 = area(19, 6, 31, 9);
var builder = [
	fireAt("b", LAUNCHER),
	fireAt("a", PIT_FLOOR),
	walkTo(6),
	waitUntil(isOn("near-plate")),
	dropAt(PIT_FLOOR.x, LEDGE$1),
	walkTo(30.2)
];
var pioneer = [
	waitUntil(partnerHasPair(PIT_FLOOR, LAUNCHER)),
	dropAt(PIT_FLOOR.x, LEDGE$1),
	walkTo(19.8),
	waitUntil(isOn("far-plate")),
	walkTo(28.7)
];
var longWayDown = {
	id: "long-way-down",
	level: loadLevel(long_way_down_default),
	story: "Next, water for the fern. My map shows a river here. My map is six million years old.",
	isTeaching: true,
	solution: [builder, pioneer]
};
var pass_it_on_default = {
	format: 1,
	name: "Pass it on",
	goal: "Nobody gets through the glass, but speed does.",
	hints: ["What happens to the last ball in the row when the first is hit? Stand where it will go."],
	par: {
		"seconds": 26,
		"portals": 2
	},
	theme: "canyon",
	hour: 17.5,
	guns: [{ "efficiency": 120 }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXX##XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXP......................................QXX",
		"XX........................................XX",
		"XX........................................XX",
		"XX........................................XX",
		"XX....=XX===XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX...XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX...XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX...XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX...XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX...XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX...XXXXXXXXX..XXXXXXXXXXXXXXXX...XX",
		"XX.....XX.....G...........................XX",
		"XX.....XX.....G...........................XX",
		"XX.....XX.....G...........................XX",
		"XX.....XX.....G...........................XX",
		"XX.....XX.....G...........................XX",
		"XX.....X#.................................XX",
		"XX.....X#.................................XX",
		"XXXXX##XXXXXXXXXX))))~~~..................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXX..................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXX..................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXX...........XXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [10, 19.6]
		},
		{
			"type": "spawn",
			"at": [15, 19.6]
		},
		{
			"type": "spawn",
			"at": [13, 19.6]
		},
		{
			"type": "spawn",
			"at": [16.5, 19.6]
		},
		{
			"type": "exit",
			"at": [38.5, 3.5]
		},
		{
			"type": "launcher",
			"id": "way-back",
			"at": [3, 5],
			"velocity": [0, 25.5]
		},
		{
			"type": "ball",
			"id": "ball-1",
			"at": [12.02, 5.65],
			"mass": 70,
			"friction": 0,
			"restitution": 1,
			"damping": .6,
			"size": 1.1
		},
		{
			"type": "rod",
			"a": { "at": [12.02, 12] },
			"b": { "body": "ball-1" }
		},
		{
			"type": "ball",
			"id": "ball-2",
			"at": [13.26, 5.65],
			"mass": 70,
			"friction": 0,
			"restitution": 1,
			"damping": .6,
			"size": 1.1
		},
		{
			"type": "rod",
			"a": { "at": [13.26, 12] },
			"b": { "body": "ball-2" }
		},
		{
			"type": "ball",
			"id": "ball-3",
			"at": [14.5, 5.65],
			"mass": 70,
			"friction": 0,
			"restitution": 1,
			"damping": .6,
			"size": 1.1
		},
		{
			"type": "rod",
			"a": { "at": [14.5, 12] },
			"b": { "body": "ball-3" }
		},
		{
			"type": "ball",
			"id": "ball-4",
			"at": [15.74, 5.65],
			"mass": 70,
			"friction": 0,
			"restitution": 1,
			"damping": .6,
			"size": 1.1
		},
		{
			"type": "rod",
			"a": { "at": [15.74, 12] },
			"b": { "body": "ball-4" }
		},
		{
			"type": "ball",
			"id": "ball-5",
			"at": [16.98, 5.65],
			"mass": 70,
			"friction": 0,
			"restitution": 1,
			"damping": .6,
			"size": 1.1
		},
		{
			"type": "rod",
			"a": { "at": [16.98, 12] },
			"b": { "body": "ball-5" }
		},
		{
			"type": "acid",
			"at": [29.5, 1.4],
			"width": 11,
			"height": .8
		},
		{
			"type": "plate",
			"id": "landing",
			"at": [38.5, 2],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "gate",
			"at": [30.5, 21],
			"length": 4,
			"inputs": ["landing"]
		}
	]
};
// ../../packages/campaign/src/chambers/momentum/pass-it-on.ts
var WELL = vec(6, 5);
var MUZZLE$1 = vec(9, 6);
var FAR_SIDE$1 = area(35, 2, 42, 4);
var striker = [
	walkTo(11.4),
	fireAt("b", MUZZLE$1),
	walkTo(6.5),
	fireAt("a", WELL),
	waitUntil(all(partnerIsIn(area(17, 5, 19, 6)), isStill("partner"))),
	dropAt(WELL.x - 1, hasCrossed("me", 1)),
	waitUntil(partnerIsIn(FAR_SIDE$1)),
	walkThrough("left", hasCrossed("me", 2)),
	holdKeys("left", isIn("me", area(2, 19, 6, 23))),
	walkTo(17),
	jumpAcross(20, 26),
	dropAt(40.5, FAR_SIDE$1)
];
var target = [
	dropAt(22, area(17, 5, 24, 6)),
	walkTo(18.2),
	holdKeys(null, isIn("me", FAR_SIDE$1)),
	walkTo(37.8)
];
var passItOn = {
	id: "pass-it-on",
	level: loadLevel(pass_it_on_default),
	story: "I have searched the whole canyon, and found one damp stone. Recalculating.",
	solution: [striker, target]
};
var speed_limit_default = {
	format: 1,
	name: "Speed limit",
	goal: "Ride the launcher up the far shaft, slowly enough not to set off the laser.",
	hints: ["One pair takes off some of the speed, but not enough. What would two in a row do?"],
	par: {
		"seconds": 28,
		"portals": 4
	},
	theme: "canyon",
	hour: 14,
	sky: true,
	guns: [{ "efficiency": 70 }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXGGGXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXGGGXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXP.......XX",
		"XXXXXXXXXXXXXXXXXXXXXX........XX",
		"XXXXXXXXXXXXXXXXXXXXXX........XX",
		"XXXXXXXXXXXXXXXXXXXXXX........XX",
		"XXXXXXXXXXXXXXXXXXXXXX........XX",
		"XXXX##XXXXXXXXXXXXXXXX........XX",
		"XXP.....QXXXXXXXXXXXXX..XXXXXXXX",
		"XX.......XXXXXXXXXXXXX..XXXXXXXX",
		"XX.......XXXXXXXXXXXXX..XXXXXXXX",
		"XX.......XXXXXXXXXXXXX..XXXXXXXX",
		"X#.......XXXXXXXXXXXXX..XXXXXXXX",
		"X#.........QXXXXXXXXXX..XXXXXXXX",
		"XX..........QXX##XXXXX..XXXXXXXX",
		"XX......................XXXXXXXX",
		"XX......................XXXXXXXX",
		"XX..................XX..XXXXXXXX",
		"XXXX..XXXXXXXXX##XXXXX##XXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [8.2, 3.6]
		},
		{
			"type": "spawn",
			"at": [10, 3.6]
		},
		{
			"type": "spawn",
			"at": [11.4, 3.6]
		},
		{
			"type": "spawn",
			"at": [12.8, 3.6]
		},
		{
			"type": "exit",
			"at": [28.5, 14.5]
		},
		{
			"type": "button",
			"id": "fuse",
			"at": [3.7, 4],
			"seconds": .5
		},
		{
			"type": "delay",
			"id": "later",
			"at": [6.9, 6.2],
			"inputs": ["fuse"],
			"seconds": 1.5
		},
		{
			"type": "launcher",
			"id": "cannon",
			"at": [5, 2],
			"velocity": [0, 52],
			"inputs": ["later"]
		},
		{
			"type": "speedGate",
			"id": "radar",
			"at": [23, 7],
			"length": 2,
			"angle": 0,
			"energy": 2e4,
			"seconds": 1
		},
		{
			"type": "laser",
			"at": [24, 10.5],
			"facing": 180,
			"burns": true,
			"inputs": ["radar"]
		},
		{
			"type": "sign",
			"at": [5.5, 9.5],
			"text": "Press, then hold tight",
			"size": .4
		},
		{
			"type": "sign",
			"at": [15.4, 5],
			"text": "Each pair keeps 70%",
			"size": .4
		},
		{
			"type": "sign",
			"at": [21.8, 5.3],
			"text": "No speeding",
			"size": .4
		}
	]
};
// ../../packages/campaign/src/chambers/momentum/speed-limit.ts
var OVER_CANNON = vec(5, 13);
var LOW_FLOOR = vec(16, 3);
var LOW_ROOF = vec(16, 6);
var SHAFT = vec(23, 3);
var TOP = area(22, 13, 30, 19);
var ride = [
	dropAt(5, area(4, 2, 6, 3)),
	press(vec(3.7, 4), isOn("fuse")),
	holdKeys(null, isIn("me", TOP))
];
var first = [
	walkTo(7),
	fireAt("a", OVER_CANNON),
	waitUntil(hasPortal("partner", "a", LOW_ROOF)),
	walkTo(12.4),
	fireAt("b", LOW_FLOOR),
	walkTo(7),
	waitUntil(partnerHasPair(LOW_ROOF, SHAFT)),
	waitUntil(partnerIsIn(area(2, 3, 13, 8))),
	...ride,
	walkTo(29.2)
];
var second = [
	jumpOnto(vec(21.7, 4)),
	fireAt("b", SHAFT),
	walkTo(13.9),
	fireAt("a", LOW_ROOF),
	waitUntil(hasPortal("partner", "b", LOW_FLOOR)),
	walkTo(9),
	waitUntil(partnerIsIn(TOP)),
	...ride,
	walkTo(27.6)
];
var speedLimit = {
	id: "speed-limit",
	level: loadLevel(speed_limit_default),
	story: "There is a speed camera ahead. It is also a laser.",
	solution: [first, second]
};
var wait_for_it_default = {
	format: 1,
	name: "Wait for it",
	goal: "One falls without end. The other picks the moment, and moves the way out.",
	hints: ["A portal over a portal is a fall with no end. Whoever owns that pair can move its upper end while you are still falling."],
	par: {
		"seconds": 18,
		"portals": 3
	},
	theme: "canyon",
	hour: 10,
	sky: true,
	rows: [
		"XXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXGGGXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXX...........................QXXX",
		"XXXXXX#............................QXX",
		"XXXXXX#.............................XX",
		"XXXXXXX.............................XX",
		"XXX##XX.............................XX",
		"XXP.................................XX",
		"XX..................................XX",
		"XX..................................XX",
		"XX..................................XX",
		"XX.......XXXXX......................XX",
		"XXX##XXXXXXXXX......................XX",
		"XXXXXXXXXXXXXX......................XX",
		"XXXXXXXXXXXXXX.............XXXXXXXXXXX",
		"XXXXXXXXXXXXXX.............XXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXX......XXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXX......XXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXX......XXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXX......XXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [11, 10.6]
		},
		{
			"type": "spawn",
			"at": [9.6, 10.6]
		},
		{
			"type": "spawn",
			"at": [12.3, 10.6]
		},
		{
			"type": "spawn",
			"at": [13.6, 10.6]
		},
		{
			"type": "exit",
			"at": [33.5, 8.5]
		},
		{
			"type": "speedGate",
			"id": "radar",
			"at": [10, 17],
			"length": 4,
			"energy": 14e3
		},
		{
			"type": "door",
			"id": "cover",
			"at": [21, 4.7],
			"length": 6,
			"slides": 0,
			"inputs": ["radar"]
		},
		{
			"type": "door",
			"id": "barrier",
			"at": [27.3, 10],
			"length": 6,
			"slides": 270,
			"inputs": ["radar"]
		},
		{
			"type": "plank",
			"id": "trampoline",
			"at": [21, 4.1],
			"mass": 4,
			"length": 5.6
		},
		{
			"type": "hinge",
			"at": [18.3, 4.1],
			"body": "trampoline",
			"stops": [-25, 20]
		},
		{
			"type": "spring",
			"a": { "at": [23.7, 1] },
			"b": {
				"body": "trampoline",
				"at": [23.7, 4.1]
			},
			"stiffness": 6e3,
			"damping": 5
		},
		{
			"type": "launcher",
			"id": "way-back",
			"at": [15, 5],
			"velocity": [-2, 15]
		},
		{
			"type": "sign",
			"at": [4.7, 12],
			"text": "Fall for ever",
			"size": .45
		},
		{
			"type": "sign",
			"at": [13.8, 17],
			"text": "Fly out here",
			"size": .5
		},
		{
			"type": "sign",
			"at": [17, 7.6],
			"text": "Way back",
			"size": .4
		}
	]
};
// ../../packages/campaign/src/chambers/momentum/wait-for-it.ts
var FLOOR = vec(4, 9);
var CEILING = vec(4, 14);
var MUZZLE = vec(7, 17);
var FAR_SIDE = area(27, 7, 36, 9);
var gunner = [
	fireAt("a", FLOOR),
	fireAt("b", CEILING),
	waitUntil(isFasterThan("partner", 26)),
	fireAt("b", MUZZLE),
	waitUntil(isOn("radar")),
	waitUntil(partnerIsIn(FAR_SIDE)),
	walkTo(9.5),
	holdKeys("right", isIn("me", area(13.3, 0, 27, 14))),
	holdKeys("right", isIn("me", area(21, 0, 27, 14)), { jump: true }),
	holdKeys(null, bodyIs("me", ({ velocity }) => velocity.y > 5)),
	walkTo(32.5)
];
var faller = [
	waitUntil(partnerHasPair(FLOOR, CEILING)),
	dropAt(FLOOR.x, FAR_SIDE),
	walkTo(34.4)
];
// ../../packages/campaign/src/chambers/momentum/index.ts
var momentum = {
	id: "momentum",
	title: "Momentum",
	place: "The canyon, 860 km from the fern",
	chambers: [
		longWayDown,
		{
			id: "wait-for-it",
			level: loadLevel(wait_for_it_default),
			story: "Continue straight down for as long as you like.",
			solution: [gunner, faller]
		},
		speedLimit,
		compoundInterest,
		passItOn
	]
};
var air_mail_default = {
	format: 1,
	name: "Air mail",
	goal: "Get 150 kg onto the plate. All you have is a small parcel.",
	hints: ["The wind goes through portals, and drops whatever is too heavy for it. One pair is not enough to make it so."],
	par: {
		"seconds": 18,
		"portals": 4
	},
	theme: "archive",
	hour: 10,
	sky: true,
	guns: [{ "widths": [2, 4] }],
	rows: [
		"XXXXXXXXXXXXXXXGGGGXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXGGGGXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXP..........QXXXXXXXXXXXXXXXXXX",
		"XXXXXXXX............XXXXXXXXXXXXXXXXXX",
		"XXXXXXX#............XXXXXXXXXXXXXXXXXX",
		"XXXXXXX#............#XXXXX####XXXXXXXX",
		"XXXXXXX#............#XXXP.......QXXXXX",
		"XXXXXXX#............XXXX.........XXXXX",
		"XXXXXXXX............XXXX.........#XXXX",
		"XXXXXXXX............XXXX.........#XXXX",
		"XX##XXXX=========XXXXXXX.........#XXXX",
		"XX.....................X.........#XXXX",
		"XX.....................X.........XXXXX",
		"XX.....................X.........XXXXX",
		"XX.....................X.........XXXXX",
		"XX.....................XXX=======XXXXX",
		"XX..................................XX",
		"XX..................................XX",
		"XX..................................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [8.2, 1.6]
		},
		{
			"type": "spawn",
			"at": [9.6, 1.6]
		},
		{
			"type": "spawn",
			"at": [12, 1.6]
		},
		{
			"type": "spawn",
			"at": [14, 1.6]
		},
		{
			"type": "exit",
			"at": [34.5, 2.5]
		},
		{
			"type": "cube",
			"id": "parcel",
			"at": [6.5, 1.4],
			"mass": 10
		},
		{
			"type": "button",
			"id": "recall",
			"at": [10.5, 2.6],
			"seconds": .5
		},
		{
			"type": "dispenser",
			"at": [6.5, 7.5],
			"item": "parcel",
			"inputs": ["recall"]
		},
		{
			"type": "wind",
			"id": "draught",
			"at": [3, 1],
			"facing": 90,
			"lifts": 50
		},
		{
			"type": "plate",
			"id": "scale",
			"at": [29.5, 5],
			"width": 7,
			"leastMass": 150
		},
		{
			"type": "door",
			"id": "gate",
			"at": [31.5, 2.5],
			"slides": 270,
			"inputs": ["scale"]
		},
		{
			"type": "sign",
			"at": [14, 6.6],
			"text": "The parcel weighs 10 kg",
			"size": .45
		},
		{
			"type": "sign",
			"at": [14, 5.6],
			"text": "Twice as wide is four times as heavy",
			"size": .45
		},
		{
			"type": "sign",
			"at": [12.8, 3.3],
			"text": "New parcel",
			"size": .35
		}
	]
};
// ../../packages/campaign/src/chambers/size/air-mail.ts
var CHIMNEY = vec(3, 9);
var LOFT_WIDE = vec(8, 14);
var LOFT_NARROW = vec(20, 14);
var VAULT = vec(33, 10);
var sender = [
	fireAt("a", CHIMNEY),
	walkTo(13),
	fireAt("b", LOFT_WIDE),
	carryTo("parcel", 3),
	waitUntil(partnerHasPair(LOFT_NARROW, VAULT)),
	drop(),
	walkTo(28),
	waitUntil(isOn("scale")),
	walkTo(33.6)
];
var forwarder = [
	fireAt("a", LOFT_NARROW),
	walkTo(27.5),
	fireAt("b", VAULT),
	walkTo(30),
	waitUntil(isOn("scale")),
	walkTo(35.2)
];
var airMail = {
	id: "air-mail",
	level: loadLevel(air_mail_default),
	story: "I have looked up ferns. The page is wet, which I take as encouragement.",
	solution: [sender, forwarder]
};
var heavy_landing_default = {
	format: 1,
	name: "Heavy landing",
	goal: "Send one of you up by seesaw, to start the fan for the other.",
	hints: ["The giant jumps down on one end. Whoever waits on the other goes much higher if they are small."],
	par: {
		"seconds": 39,
		"portals": 2
	},
	theme: "archive",
	hour: 15.5,
	sky: true,
	guns: [{ "widths": [2, 4] }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXGGGGXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXP...........QXXXXXXXXXX",
		"XXXXXXXXXXXXXXXX.............XXXXXXXXXX",
		"XXXXXXXXXXXXXXXX.............XXXXXXXXXX",
		"XXXXXXXXXXXXXXXX.............XXXXXXXXXX",
		"XXXX####XXXXXXXX.............XXXXXXXXXX",
		"XXP..........................XXXXXXXXXX",
		"XX...........................XXXXXXXXXX",
		"X#...........................XXXXXXXXXX",
		"X#............................QXXP....X",
		"X#.............................XX.....X",
		"X#.............................XX.....X",
		"XXXXXXXXXX............................X",
		"XXXXXXXXXX...................XXXXXXXXXX",
		"XXXXXXXXXX...................XXXXXXXXXX",
		"XXXXXXXXXX...................XXXXXXXXXX",
		"XXXXXXXXXX...................XXXXXXXXXX",
		"XXXXXXXXXX...................XXXXXXXXXX",
		"XXXXXXXXXX...................#XXXXXXXXX",
		"XXXXXXXXXX...................#XXXXXXXXX",
		"XXXXXXXXXXXXX............XXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [7.6, 10.6]
		},
		{
			"type": "spawn",
			"at": [9.2, 10.6]
		},
		{
			"type": "spawn",
			"at": [4.4, 10.6]
		},
		{
			"type": "spawn",
			"at": [6, 10.6]
		},
		{
			"type": "exit",
			"at": [36, 10.5]
		},
		{
			"type": "plank",
			"id": "seesaw",
			"at": [19, 2.8],
			"mass": 60,
			"angle": -10,
			"length": 11.6,
			"thickness": .4
		},
		{
			"type": "hinge",
			"at": [19, 2.8],
			"body": "seesaw",
			"stops": [0, 20]
		},
		{
			"type": "spring",
			"a": { "at": [14, 1] },
			"b": {
				"body": "seesaw",
				"at": [14, 3.68]
			},
			"stiffness": 55e3,
			"damping": 300,
			"length": 2.7
		},
		{
			"type": "launcher",
			"id": "way-back",
			"at": [11, 2],
			"velocity": [0, 19.5]
		},
		{
			"type": "plate",
			"id": "fan-switch",
			"at": [36, 9],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "wind",
			"id": "fan",
			"at": [27.5, 2],
			"facing": 90,
			"lifts": 25,
			"inputs": ["fan-switch"]
		},
		{
			"type": "sign",
			"at": [21, 10],
			"text": "The small fall slowly",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/size/heavy-landing.ts
var WIDE$2 = vec(2, 12);
var NARROW$2 = vec(29, 3);
var LEDGE = area(29, 9, 38, 13);
var SEAT = area(23, 1, 25, 4);
var flyer = [
	fireAt("b", WIDE$2),
	waitUntil(partnerIsIn(area(13, 1, 29, 6))),
	walkTo(9.6),
	fireAt("a", NARROW$2),
	walkThrough("left", hasScale("me", .5)),
	walkTo(25.6),
	waitUntil(hasScale("partner", 2)),
	walkTo(24),
	holdKeys(null, isIn("me", area(16, 4, 29, 21))),
	holdKeys("right", isIn("me", LEDGE)),
	walkTo(36.8)
];
var giant$1 = [
	jumpAcross(9.5, 15.5),
	walkTo(22),
	waitUntil(all(partnerIsIn(area(25, 1, 26, 3)), isStill("partner"))),
	jumpAcross(23.5, 27.6),
	walkThrough("right", hasScale("me", 2)),
	walkTo(6),
	waitUntil(all(partnerIsIn(SEAT), isStill("partner"))),
	holdKeys("right", isIn("me", area(13.5, 1, 29, 16))),
	holdKeys(null, isIn("me", area(10, 1, 29, 5))),
	waitUntil(isOn("fan-switch")),
	walkThrough("left", hasScale("me", 1)),
	walkThrough("left", hasScale("me", .5)),
	dropAt(27.5, isIn("me", area(26, 10, 29, 20))),
	holdKeys("right", isIn("me", LEDGE)),
	walkTo(35.4)
];
var heavyLanding = {
	id: "heavy-landing",
	level: loadLevel(heavy_landing_default),
	story: "Land as heavily as you can. Quietly, please.",
	solution: [flyer, giant$1]
};
var little_and_large_default = {
	format: 1,
	name: "Little and large",
	goal: "One of you is too light for the plates, and the other too big for the drain.",
	hints: ["The same pair works both ways. Go through it in opposite directions, then open doors for each other."],
	par: {
		"seconds": 26,
		"portals": 2
	},
	theme: "archive",
	hour: 7.5,
	sky: true,
	guns: [{ "widths": [2, 4] }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXGGGGGXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXGGGGGXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXP...........QXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXX.............XXXXXXXXXX",
		"XXP.............QXXX.............XXXXXXXXXX",
		"XX...............XXX.............XXXXXXXXXX",
		"X#.......................................XX",
		"X#.......................................XX",
		"X#.......................................XX",
		"X#.......................................XX",
		"X#...........#XXXXXXXXX.......XXXXXXXXXXXXX",
		"X#...........#XXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXX.XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXX....................................XX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [5.5, 4.6]
		},
		{
			"type": "spawn",
			"at": [11, 4.6]
		},
		{
			"type": "spawn",
			"at": [4, 4.6]
		},
		{
			"type": "spawn",
			"at": [7, 4.6]
		},
		{
			"type": "exit",
			"at": [38, 7.5]
		},
		{
			"type": "plate",
			"id": "first-scale",
			"at": [16, 6],
			"width": 3,
			"needs": "robot",
			"leastMass": 200
		},
		{
			"type": "plate",
			"id": "second-scale",
			"at": [35, 6],
			"width": 3,
			"needs": "robot",
			"leastMass": 200
		},
		{
			"type": "plate",
			"id": "treadle",
			"at": [21.5, 2],
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "first-flap",
			"at": [14.5, 2.5],
			"length": 1,
			"slides": 270,
			"inputs": ["first-scale", "second-scale"]
		},
		{
			"type": "door",
			"id": "second-flap",
			"at": [33.5, 2.5],
			"length": 1,
			"slides": 270,
			"inputs": ["second-scale"]
		},
		{
			"type": "door",
			"id": "portcullis",
			"at": [19, 8],
			"length": 4,
			"inputs": ["treadle"]
		},
		{
			"type": "acid",
			"at": [26.5, 5.4],
			"width": 7,
			"height": .8
		},
		{
			"type": "pair",
			"id": "way-back",
			"a": {
				"at": [5, 2.5],
				"facing": 0,
				"width": 1
			},
			"b": {
				"at": [6, 12],
				"facing": 270
			}
		},
		{
			"type": "pair",
			"id": "way-up",
			"a": {
				"at": [41, 2.5],
				"facing": 180,
				"width": 1
			},
			"b": {
				"at": [41, 7],
				"facing": 180
			}
		},
		{
			"type": "sign",
			"at": [7.5, 9.6],
			"text": "Narrow to wide: grow",
			"size": .5
		},
		{
			"type": "sign",
			"at": [7.5, 8.6],
			"text": "Wide to narrow: shrink",
			"size": .5
		},
		{
			"type": "sign",
			"at": [26.5, 11.5],
			"text": "Giants jump further",
			"size": .5
		}
	]
};
// ../../packages/campaign/src/chambers/size/little-and-large.ts
var NARROW$1 = vec(13, 5);
var mouse = [
	fireAt("b", vec(2, 6)),
	fireAt("a", NARROW$1),
	walkThrough("left", hasScale("me", .5)),
	dropAt(9.5, area(5, 2, 14, 3)),
	walkTo(21.5),
	waitUntil(partnerIsIn(area(21, 6, 41, 14))),
	walkThrough("right", hasScale("me", 1)),
	walkTo(39)
];
var giant = [
	walkTo(7.5),
	waitUntil(partnerIsIn(area(5, 2, 41, 3))),
	walkThrough("right", hasScale("me", 2)),
	walkTo(8),
	jumpOnto(vec(15.5, 6)),
	waitUntil(isOn("treadle")),
	jumpAcross(22.5, 33),
	walkTo(36)
];
var littleAndLarge = {
	id: "little-and-large",
	level: loadLevel(little_and_large_default),
	story: "A library was downhill from there. On the bright side, we have water.",
	isTeaching: true,
	solution: [mouse, giant]
};
var mind_the_gap_default = {
	format: 1,
	name: "Mind the gap",
	goal: "Cross the canyon. There is nothing here to build with, except each other.",
	hints: ["Four times the size is just the height of the ledges, and has a flat head."],
	par: {
		"seconds": 19,
		"portals": 2
	},
	theme: "archive",
	hour: 17.5,
	sky: true,
	guns: [{ "widths": [2, 8] }],
	rows: [
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXGGGGGXXXXXXXXXXXX",
		"XXXXXXXXX##XXXXXXXXXXXXXXXXXGGGGGXXXXXXXXXXXX",
		"XXP...QXX.........................QXXXXXXXXXX",
		"XX.....XX..........................XXXXXXXXXX",
		"XX.....XX..........................XXXXXXXXXX",
		"XX.....XX..........................XXXXXXXXXX",
		"XX.....XX..........................XXXXXXXXXX",
		"X#.....X#..................................QX",
		"X#.....X#...................................X",
		"X#.....=======.........===.........XXXXXXX..X",
		"X#..........................................X",
		"X#..........................................X",
		"X#..........................................X",
		"X#..........................................X",
		"X#..........................................X",
		"XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
	],
	elements: [
		{
			"type": "spawn",
			"at": [11, 7.6]
		},
		{
			"type": "spawn",
			"at": [13.5, 7.6]
		},
		{
			"type": "spawn",
			"at": [9.75, 7.6]
		},
		{
			"type": "spawn",
			"at": [12.25, 7.6]
		},
		{
			"type": "plate",
			"id": "doorman",
			"at": [42.5, 1],
			"width": 3,
			"needs": "robot"
		},
		{
			"type": "door",
			"id": "hangar",
			"at": [35.5, 3.5],
			"length": 5,
			"slides": 270,
			"inputs": ["doorman"]
		},
		{
			"type": "exit",
			"at": [42.5, 2.5]
		},
		{
			"type": "pair",
			"id": "way-back",
			"a": {
				"at": [12.5, 1],
				"facing": 90
			},
			"b": {
				"at": [12.5, 14],
				"facing": 270
			}
		},
		{
			"type": "sign",
			"at": [22.5, 11.5],
			"text": "Bridge out of order",
			"size": .7
		},
		{
			"type": "sign",
			"at": [12.5, 2.4],
			"text": "Way back",
			"size": .4
		}
	]
};
// ../../packages/campaign/src/chambers/size/mind-the-gap.ts
var WIDE = vec(2, 2.5);
var NARROW = vec(9, 8);
var [FIRST_GAP, SECOND_GAP] = [19.3, 31.3];
var waitForStoneAt = (x) => waitUntil(all(partnerIsIn(area(x - 1, 1, x + 1, 5)), isStill("partner")));
var colossus = [
	fireAt("a", NARROW),
	fireAt("b", WIDE),
	walkThrough("left", hasScale("me", 4)),
	walkTo(FIRST_GAP + .5),
	waitUntil(all(partnerIsIn(area(23, 7, 26, 9)), isStanding("partner"))),
	walkTo(SECOND_GAP + .5),
	waitUntil(isOn("doorman")),
	walkTo(39.5)
];
var walker = [
	waitForStoneAt(FIRST_GAP),
	jumpAcross(13.8, centreOf("partner")),
	jumpAcross(19.9, 24),
	waitForStoneAt(SECOND_GAP),
	jumpAcross(25.8, centreOf("partner")),
	jumpAcross(31.9, 36),
	dropAt(43, area(41, 1, 44, 3))
];
// ../../packages/campaign/src/chambers/index.ts
/** In playing order. */
var CHAPTERS = [
	basics,
	cubes,
	momentum,
	light,
	{
		id: "size",
		title: "Size",
		place: "The archive, a little downhill from there",
		chambers: [
			littleAndLarge,
			airMail,
			heavyLanding,
			{
				id: "mind-the-gap",
				level: loadLevel(mind_the_gap_default),
				story: "The book says to water from above. It does not say how far above. I am taking no chances.",
				solution: [colossus, walker]
			}
		]
	},
	gravity,
	frames
];
/** In playing order. */
var CHAMBERS = CHAPTERS.flatMap(({ chambers }) => chambers);
/** Those that need two players, in playing order. */
var CO_OP_CHAMBERS = CHAMBERS.filter((chamber) => playersOf(chamber) > 1);
function chamberNamed(id) {
	return CHAMBERS.find((chamber) => chamber.id === id);
}
export { usePointOf as a, rightOf as c, seatsOf as d, chamberNamed as i, upOf as l, CHAPTERS as n, TRIGGERS as o, CO_OP_CHAMBERS as r, landingOf as s, CHAMBERS as t, playersOf as u };
