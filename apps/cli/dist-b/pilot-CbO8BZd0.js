import { _t as dot, ct as robotAt, ht as clamp, it as inputFrom, nt as IDLE, rt as aimDirection, st as bodyOf, tt as AIM_STEPS, vt as length, xt as unit } from "./throughline.js";
import { l as upOf } from "./chambers-Dad165ce.js";
// ../../packages/campaign/src/pilot.ts
/** Steps of aim in a tick: half a turn takes 0.4 s, which the eye can follow and a held cube can keep up with. */
var TURN_STEPS = Math.round(AIM_STEPS / 48);
/** Ticks for which the aim rests on its target before a press, so that a spectator sees where a shot will go. */
var STEADY_TICKS = 14;
/** The cosine of the angle past which one direction is behind another: a little over a right angle. */
var BEHIND = -.2;
/**
* Plays one seat's half of a chamber's solution. It knows nothing but the states that it is shown, so the two pilots
* can run on different machines. It starts again when the chamber does.
*/
var Pilot = class {
	level;
	seat;
	goals;
	startTick = null;
	goalIndex = 0;
	ticks = 0;
	presses = 0;
	settledTicks = 0;
	steadyTicks = 0;
	aim = 0;
	constructor(chamber, seat) {
		const goals = chamber.solution[seat];
		if (goals === void 0) throw new RangeError(`The solution of "${chamber.id}" has no part for seat ${seat}`);
		this.level = chamber.level;
		this.seat = seat;
		this.goals = goals;
	}
	get goalsMet() {
		return this.goalIndex;
	}
	/** The goal being pursued, or undefined once all are met. */
	get goal() {
		return this.goals[this.goalIndex];
	}
	/** The input for the tick that follows `state`. Call it once for each tick. */
	next(state) {
		const robot = robotAt(state, this.seat);
		if (robot === void 0) {
			this.startTick = null;
			return IDLE;
		}
		if (state.startTick !== this.startTick) {
			this.startTick = state.startTick;
			this.aim = robot.hold?.aim ?? 0;
			this.beginGoal(0);
		}
		const observation = {
			level: this.level,
			state,
			robot,
			body: bodyOf(state, this.seat),
			aim: this.aim
		};
		return this.perform(this.decide(observation), observation);
	}
	beginGoal(index) {
		this.goalIndex = index;
		this.ticks = 0;
		this.presses = 0;
		this.settledTicks = 0;
		this.steadyTicks = 0;
	}
	decide(observation) {
		const { goal } = this;
		if (goal === void 0) return {};
		const view = {
			...observation,
			ticks: this.ticks++,
			presses: this.presses
		};
		if (!goal.isMet(view)) {
			this.settledTicks = 0;
			return goal.pursue(view);
		}
		this.settledTicks += 1;
		if (this.settledTicks >= goal.settleTicks) this.beginGoal(this.goalIndex + 1);
		return goal.settleTicks === 0 ? this.decide(observation) : {};
	}
	perform({ move, jump, look, press }, observation) {
		const wanted = inputFrom({ aim: look && length(look) > 0 ? this.wayTo(look, observation) : void 0 }, this.aim).aim;
		this.aim = turnToward(this.aim, wanted);
		this.steadyTicks = (look || press) && this.aim === wanted ? this.steadyTicks + 1 : 0;
		const taps = press && this.steadyTicks >= STEADY_TICKS ? [press] : [];
		if (taps.length > 0) [this.steadyTicks, this.presses] = [0, this.presses + 1];
		const held = jump ? [...taps, "jump"] : taps;
		return inputFrom({
			move,
			held,
			pressed: observation.robot.footing ? held : taps
		}, this.aim);
	}
	/** A load is swung over the robot's head, since the other way round would drag it through the floor. */
	wayTo(look, { robot, body }) {
		const isBehind = (way) => dot(way, unit(look)) < BEHIND;
		return robot.hold && isBehind(aimDirection(this.aim)) && !isBehind(upOf(body)) ? upOf(body) : look;
	}
};
/** One tick's turn, by the shorter way round. */
function turnToward(aim, wanted) {
	const half = AIM_STEPS / 2;
	const gap = (wanted - aim + half & AIM_STEPS - 1) - half;
	return aim + clamp(gap, -TURN_STEPS, TURN_STEPS) & AIM_STEPS - 1;
}
export { Pilot as t };
