import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/read-aloud.ts';
import { showNotice } from '../api.ts';
import type { RoomProps } from '../room/screen-props.ts';
import { upcoming } from '../room/time/suspense.ts';
import { speaking } from './cues.ts';
import * as css from './ReadAloud.module.css';
import { type Readable, useReading } from './use-reading.ts';
import { isReader, setReader, useClockHold, useRoomReader } from './use-room-reader.ts';
import { useVoice } from './use-voice.ts';

/** A room's switch, and the reading itself. The host's is the room's, and holds its clocks. Any other is the device's own. */
export default function ReadAloud(props: RoomProps): JSX.Element {
  // A question that has closed may still be on screen, while the show builds up to its verdict.
  const room = { ...props, view: upcoming.value ?? props.view };
  const { view, isHost, layout } = room;
  const device = useVoice(view.setup.pack?.language, isHost && isReader(room));
  const { voice, canSpeak, isWanted } = device;
  const readsHere = isHost ? isReader(room) : isWanted;
  const isOn = isHost ? view.reading !== undefined : isWanted && voice !== undefined;

  const question = view.game && 'question' in view.game ? view.game.question : null;
  const { isOver, again } = useReading(question, readsHere && canSpeak && !view.paused ? voice : undefined);
  useRoomReader(room, isWanted, canSpeak);
  useClockHold(room, question?.id, speaking.value, isOver);

  function want(on: boolean): void {
    device.want(on);
    if (isHost && (voice || !on)) void setReader(room, on);
  }

  function readAgain(): void {
    if (!readsHere) want(true);
    again();
  }

  return (
    <>
      {isOn && voice && view.status === 'playing' && <Again disabled={!question || view.paused} onClick={readAgain} />}
      <Switch
        isOn={isOn}
        want={want}
        noVoice={device.noVoice}
        status={isOn && !readsHere ? words.elsewhere() : device.fault}
        // In play the host's buttons need the room.
        hasCaption={layout === 'stage' && view.status === 'lobby'}
      />
    </>
  );
}

/** The same for somebody who plays alone, outside any room. */
export function OwnReader({ text, language }: { text: Readable | null; language: string | undefined }): JSX.Element {
  const { voice, canSpeak, isWanted, want, noVoice, fault } = useVoice(language);
  const isOn = isWanted && voice !== undefined;
  const { again } = useReading(text, isOn && canSpeak ? voice : undefined);
  return (
    <>
      {isOn && <Again disabled={!text} onClick={again} />}
      <Switch isOn={isOn} want={want} noVoice={noVoice} status={fault} />
    </>
  );
}

function Again(props: { disabled: boolean; onClick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class={`icon-button ${css.again}`}
      aria-label={words.again()}
      title={words.again()}
      {...props}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 4v5h5M4.5 9a8 8 0 1 1-.3 5" />
        <path d="M11 9.5v5l4-2.5z" fill="currentColor" />
      </svg>
    </button>
  );
}

interface SwitchProps {
  isOn: boolean;
  want(on: boolean): void;
  noVoice: string | undefined;
  status: string | undefined;
  hasCaption?: boolean;
}

function Switch({ isOn, want, noVoice, status, hasCaption }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      class={`icon-button ${css.switch}`}
      aria-checked={isOn}
      title={status ?? words.readAloud()}
      onClick={() => (noVoice && !isOn ? showNotice(noVoice) : want(!isOn))}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 4h18v13H11l-5 4v-4H3z" />
        <path d={noVoice ? 'M9.5 8l5 5m0-5l-5 5' : 'M8 9.5v2m4-4v6m4-4.5v3'} />
      </svg>
      <span class={hasCaption ? css.caption : 'visually-hidden'}>
        {words.readAloud()} {status && <small>{status}</small>}
      </span>
    </button>
  );
}
