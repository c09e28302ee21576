// /editor/CODE, where a level is edited together.

import { computed, effect } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import type { Route } from '@throughline/campaign/lone';
import { isRoomCode, KICKED } from '@throughline/netcode';
import { type Level, loadLevel } from '@throughline/sim';
import type { JSX } from 'preact';
import type { Controls } from '../../../engine/input/controls.ts';
import type { Stage } from '../../../engine/render/view/stage.ts';
import { Notice } from '../../../kit/notice.tsx';
import { type ConnectionError, noSuchRoom, WAS_KICKED } from '../../../session/connection-error.ts';
import { pathTo, type Router, type Screen } from '../../../session/router.ts';
import { routeScreen } from '../alone/route-playback.tsx';
import { Editor, type RoomParts } from '../editor.tsx';
import { Recorded, TestBar } from '../panels/play-bars.tsx';
import type { EditorState } from '../state/editor-state.ts';
import { ownEditor } from '../state/own-editor.ts';
import { DRAFT, draftOf, PlayTest } from '../state/play-test.ts';
import { takeInvited } from './invite.ts';
import { KeptCopy } from './kept-copy.ts';
import { PartnerMarks } from './partner-marks.tsx';
import { RoomButton, RoomPanel } from './room-panel.tsx';
import type { RoomRun } from './room-run.ts';
import { Session } from './session.ts';
import type { SharedEditor } from './shared-editor.ts';

export function togetherScreen(router: Router, controls: Controls, stage: Stage): Screen {
  const code = router.roomCode ?? '';
  if (!isRoomCode(code)) return { kind: 'error', connectionError: noSuchRoom(code) };
  const invited = takeInvited(code);
  const source = new SessionScreens(invited ?? new KeptCopy(code, ownEditor.levelStore), { router, controls, stage });
  source.showsDialog.value = invited !== null;
  return { kind: 'nested', source };
}

interface Context {
  readonly router: Router;
  readonly controls: Controls;
  readonly stage: Stage;
}

/** A session, with the screen for each of its states and the ways out of it. */
class SessionScreens extends Session {
  readonly screen = computed((): Screen => {
    const [editor, run, error] = [this.editor.value, this.run.value, this.room.error.value];
    if (error && (editor === null || error.remedy === 'password')) return { kind: 'error', connectionError: error };
    if (editor === null) return { kind: 'page', view: this.waiting() };
    if (run)
      return { kind: 'room', source: run.seat, bar: <RunBar {...{ run, editor }} back={() => this.endTest()} /> };
    return this.local.value ?? { kind: 'page', view: this.editing(editor) };
  });
  private readonly stopWatching = effect(() => {
    const error = this.room.error.value;
    // Not at once, since leaving closes the connection that is reporting this.
    if (error) queueMicrotask(() => this.onError(error));
  });

  constructor(
    copy: KeptCopy,
    private readonly context: Context,
  ) {
    super(copy, context.controls);
  }

  override close(): void {
    this.stopWatching();
    super.close();
    // Invite must then give a new room, since this one would refuse the level again.
    const error = this.room.error.value;
    if (this.room.refusal.value !== null || error === WAS_KICKED || error?.isOtherPurpose) this.copy.forget();
  }

  private onError(error: ConnectionError): void {
    if (this.editor.value === null) {
      if (error.isOtherPurpose) this.context.router.replace(`/r/${this.copy.code}`);
    } else if (error === WAS_KICKED) {
      this.leave();
      ownEditor.message.value = `${KICKED} This copy of the level is yours to keep.`;
    }
  }

  private leave(): void {
    this.context.router.replace(`/editor?level=${this.editor.value?.id.value}`);
  }

  private waiting(): JSX.Element {
    const isSeated = this.room.seat.value !== null;
    const joining = this.room.isUnreachable.value ? 'The server did not answer. Trying again…' : 'Joining…';
    return (
      <Notice text={isSeated ? 'Waiting for the level, from someone who has edited it…' : joining} isWaiting>
        <button type="button" onClick={() => this.context.router.go('/')}>
          Cancel
        </button>
      </Notice>
    );
  }

  private editing(editor: SharedEditor): JSX.Element {
    const { router, stage } = this.context;
    const room: RoomParts = {
      leave: (
        <button type="button" title="Carry on alone, with your copy" onClick={() => this.leave()}>
          Leave
        </button>
      ),
      invite: <RoomButton session={this} />,
      marks: <PartnerMarks session={this} editor={editor} />,
      panel: <RoomPanel session={this} retry={() => router.open()} leave={() => this.leave()} />,
      test: () => {
        const people = 1 + this.partners.length;
        // The Publish dialog asks for a solve with a given number of robots.
        if (people === 1 || (editor.isPublishing.value && editor.robots.value !== people)) this.testAlone(editor);
        else this.startTest();
      },
    };
    const watch = (route: Route, level: Level): void =>
      this.showLocal(routeScreen(draftOf(level), route, () => this.showLocal(null)));
    return <Editor key={editor} {...{ editor, stage, router, room, watch }} />;
  }

  /** With nobody else there, it takes both robots and needs no connection. */
  private testAlone(editor: SharedEditor): void {
    const { router, controls } = this.context;
    // The pause menu leads on to the game's own levels.
    const onEnter = (next: Playable): void => {
      if (next.id !== DRAFT) queueMicrotask(() => router.go(pathTo(next, 'solo')));
    };
    const game = new PlayTest(
      draftOf(loadLevel(editor.doc.value), editor.robots.value ?? undefined),
      controls,
      onEnter,
      editor,
    );
    const bar = (
      <>
        <Recorded {...{ game, editor }} />
        <TestBar back={() => this.showLocal(null)} />
      </>
    );
    this.showLocal({ kind: 'solo', source: game, bar });
  }
}

/** A room's header has the players in it too, so there is no place for the offer of a par. The editor makes that. */
function RunBar({ run, editor, back }: { run: RoomRun; editor: EditorState; back(): void }): JSX.Element {
  const outcome = run.outcome.value;
  const isSpare = outcome !== null && 'solution' in outcome && outcome.solution !== editor.doc.value.solution;
  return (
    <>
      {isSpare && <Recorded game={run} editor={editor} />}
      <TestBar back={back} />
    </>
  );
}
